- title: Moving
  chapter: Movement
  rules: [5e.move]
  text: |
    You can split your movement around whatever else you do. On a map, a square is 5 ft., diagonals too, and you cannot
    cut the corner of a wall.

    - You can pass an ally, anyone who is down, and an enemy two sizes larger or smaller than you. You cannot stop in
      anyone's space.
    - If you have several speeds, what you spend by one comes off all of them.
    - Dragging a creature that you hold halves your speed, unless it is two sizes smaller.
    - While you are frightened, no step may bring you closer to what you fear.
  decided: >
    Pick a square, and you take the cheapest way there; of equal ways, the one that provokes least. To go another way,
    move in several legs. The map has no height: a flier passes over terrain, but not over walls or enemies, and is
    always within reach. If you walk into a hidden enemy, you stop and it is revealed. With no map you only name a distance.

- title: Difficult terrain
  chapter: Movement
  text: |
    Each of these adds 1 ft. to the cost of every foot that you move.

    - **Difficult terrain,** however many kinds of it a square has: rubble, undergrowth, mud, snow, ice, webs, a steep
      slope, shallow water, a current, a low obstacle, or another creature's space.
    - **Swimming** in deep water without a swimming speed, or **climbing** a cliff without a climbing speed.
    - **Crawling** while prone.
    - **Squeezing** through a gap one size too small for you. While you are in it, your attacks and Dexterity saves have
      disadvantage, and attacks on you have advantage.
  decided: A creature that covers several squares is slowed if any of them slows it.

- title: Lying prone
  chapter: Movement
  rules: [5e.prone]
  text: |
    Dropping prone is free. Getting up costs half your speed. You cannot do it with less than that left, or with a speed of 0.

- title: Opportunity attacks
  chapter: Movement
  rules: [5e.opportunity]
  text: |
    When an enemy that you can see moves out of your reach, you can use your reaction for one melee attack, just before
    it leaves. It provokes nothing if it has taken Disengage, or if it is pushed, dragged or teleported.

    On a map you are asked at that moment. With no map, choose **React** after the enemy has moved.
  decided: >
    Each of your attacks has its own reach to leave. The move ends early if the attack drops, holds, slows or shifts the
    mover. With no map, only those who are fighting hand to hand get the offer.

- title: Ready
  chapter: Turns
  rules: [5e.ready]
  text: |
    As an action, hold one attack, a move of up to your speed, or anything else that you describe, and tell the DM what
    will set it off. When that happens, choose **React** to do it. It is lost when your next turn starts.
  decided: On a map you are also offered a readied attack whenever an enemy steps within its reach or range.

- title: Cover
  chapter: Defense
  text: |
    Half cover adds **2** to your Dexterity saves, and three-quarters cover adds **5**. Unless your defense rules say
    otherwise, an attack on you needs that much more to hit. Behind total cover you cannot be targeted. Only the best
    cover counts.

    With no map, the DM gives you cover by hand.
  decided: >
    On a map, four lines run from the attacker's best corner to the corners of your most exposed square. One or two
    through a wall are half cover, three are three-quarters, and four are total. An obstacle on the line between you
    gives its own cover, unless the attacker is beside it and you are not. A creature standing on that line gives half
    cover if it is at most one size smaller than you.

- title: Areas
  chapter: Attacks
  text: |
    On a map, a cone, line, sphere or cube catches you if it holds the center of any square of yours and no wall cuts you
    off. A cone is as wide as it is long. A sphere is centered on the northwest corner of the square that you pick.

    With no map, its user says who is in it.
  decided: >
    With no map, a bot catches one enemy for each 10 ft. of a cone, 30 ft. of a line, or 5 ft. of a radius or a cube. An
    aura of 30 ft. or more reaches everyone, and a smaller one reaches those who are fighting hand to hand.

- title: Mounts
  chapter: Movement
  rules: [5e.mount]
  text: |
    Once a turn, for half your speed, you can mount a larger ally within 5 ft., or dismount.

    - A **controlled** mount moves on your turn with its own speed, and can only Dash, Disengage or Dodge.
    - An **independent** mount keeps its own turn, and takes you with it.
    - If your mount is moved against its will, or you are knocked prone, make a **DC 10 Dexterity save** or fall prone
      beside it.
    - If your mount goes down, use your reaction to land on your feet, or fall prone.
    - An opportunity attack that your mount provokes can be made at either of you.
  decided: >
    You share your mount's whole space, and cannot step out of it to dodge. A mount with Intelligence 6 or more is always
    independent. Humanoids, giants, oozes, plants, elementals and swarms cannot be ridden. Being pushed yourself calls for
    the same save, and a success leaves you upright in the saddle. A controlled mount can Dash under any turn rules.
