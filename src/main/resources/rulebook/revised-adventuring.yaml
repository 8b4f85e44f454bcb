- title: Skills
  chapter: Checks
  when: [skills=revised]
  rules: [revised.skill.*]
  text: |
    - **Strength:** Athletics to climb, jump, sprint and swim; Brawn to lift, break and bend; Grapple to wrestle.
    - **Dexterity:** Acrobatics, Sleight of Hand, Stealth.
    - **Intelligence:** Arcana & Multiverse, History & Geography, Investigation, Nature, Religion, Strategy & Tactics.
      Knowledge and languages go by Intelligence too.
    - **Wisdom:** Animal Handling, Insight, Medicine, Perception, Survival. Medicine is also called Healing: it
      stabilizes, treats disease and rouses the unconscious.
    - **Charisma:** Influence, Intimidation, Performance, Protocol. Whatever grants Deception or Persuasion grants
      Influence.
  decided: >
    A creature whose stat block lists Athletics has that bonus in Brawn and Grapple too. A character learns each of the
    three by itself.
  rulings: [revised.skill-lists]

- title: Ability checks
  chapter: Checks
  when: [skills=revised]
  rules: [revised.check.*]
  text: |
    Roll one d20 and add the ability modifier, and your proficiency bonus if you have the skill. Only the total counts,
    even on a 1 or a 20.

    - **Miss by 1 to 5:** the DM may let you try again, or grant progress at a cost.
    - **Miss by 6 or more:** the check is locked. You cannot try again until your modifier or proficiency bonus has
      risen, or the DM rules that the situation has changed.

    A **passive score** is 7 plus all that you would add to the roll, with 3 more for each source of advantage and 3
    less for each source of disadvantage. To hide and move quietly at once, you roll Stealth with disadvantage.

    Where a misunderstanding would cost something, the DM calls for an **Intelligence (Language)** check: DC 5 for
    food and money, 10 for limited talk, 15 for fluent talk, 20 for obscure matters and 25 for flawless speech.
  decided: >
    Only a check whose task was given a name is locked, and only for that task and skill. Proficiency in the language
    adds your proficiency bonus.

- title: Rests
  chapter: Adventuring
  when: [rests=revised]
  rules: [revised.rest.*, 5e.rest]
  text: |
    - A **short rest** takes 4 hours, and only two count between long rests. You regain 1 hit point for each level,
      and may spend Hit Dice as well.
    - A **long rest** takes 24 hours. First make a DC 20 Constitution save to lose a level of exhaustion. Then you
      regain all your hit points, half your Hit Dice (at least one) and 1 point of each lowered ability score.

    You regain no hit points while you have any exhaustion, or if the rest saw combat or spellcasting. Without
    exhaustion you wake from 0 hit points.

    An **attendant** who makes a DC 15 Wisdom (Medicine) check doubles the hit points for each level, the Hit Dice and the
    ability points.
  decided: >
    Hit Dice, ability points, spell slots and features come back even when hit points do not. Hit Dice cannot be spent
    then. An attendant rolls once for each other character who has something to recover.

- title: Terrain and special movement
  chapter: Movement
  when: [terrain=revised]
  rules: [revised.move.*]
  text: |
    Each **kind of difficult terrain** adds 1 ft. to the cost of each foot and 3 to the DC of a check. Kinds add up, and
    squeezing is one.

    - **Climbing** costs 2 ft. a foot. Few hand-holds are one kind of difficult terrain, and almost none are two.
    - **Crawling** costs 3 ft. a foot.
    - **Swimming** costs 2 ft. a foot, or 1 with a current that is not rough. Rough water, great cold or heat, and a
      current against you are a kind each. A DC 15 Athletics check adds 5 ft. times half your proficiency bonus to your
      speed for the round.
  decided: >
    On a map, a current has no direction and always hinders. The 3 is added to the DCs of climbing, swimming, jumping and
    tasks outside a fight, and in a fight to the DC of swimming hard.

- title: Running
  chapter: Movement
  when: [terrain=revised]
  rules: [revised.move.run*]
  text: |
    At a run, each foot of speed takes you 2 ft., but never through difficult terrain. Each round of it takes a
    Constitution save, **DC 5 and 1 more for each further round**, or you gain a level of exhaustion. A minute without
    running resets the DC. Until your next turn you have disadvantage on Dexterity saves and Perception checks.

    To **sprint**, make a DC 15 Athletics check as you run. A success adds 5 ft. times your proficiency bonus to your
    speed for the round.
  decided: The DC goes back to 5, where it began, though the document says 10. A mount runs and saves for its rider.

- title: Quick march
  chapter: Adventuring
  when: [terrain=revised]
  rules: [revised.travel.*]
  text: |
    A quick march covers 6 miles an hour, twice the normal pace. Each hour ends with a Constitution save, **DC 10 and 1
    more for each further hour**, or you gain a level of exhaustion. Any rest resets the DC.

- title: Jumping
  chapter: Adventuring
  when: [terrain=revised]
  rules: [revised.jump.*]
  text: |
    - A **running jump** covers your Strength score in feet, at half a foot of speed a foot. A DC 15 Athletics check adds
      your bonus on the check. A run-up of less than twice the jump is a kind of difficult terrain.
    - A **standing jump** covers half your Strength score, at 1 ft. a foot. A DC 15 check adds half your bonus.
    - A **high jump** rises 3 ft. plus your Strength modifier, at 2 ft. a foot, or half of that without a run-up as long as
      the height. A DC 10 check adds half your bonus. You can grab something 3 ft. higher, or 2 ft. if you are Small.

    For running and standing jumps, each degree of encumbrance is a kind of difficult terrain. If you land in difficult
    terrain, make a DC 10 Dexterity (Athletics) check or fall prone.
  decided: Difficult terrain raises a jump's cost and DC, and does not shorten it. Halves round down.

- title: Falls and lingering injuries
  chapter: Adventuring
  when: [terrain=revised]
  rules: [revised.environment.fall-*]
  text: |
    When you fall, make an Acrobatics check at **DC 10 plus the number of dice**. On a success the damage is ordinary. On
    a failure it comes off your **hit point maximum**, and you roll a d20 for a lingering injury.

    - **Cracked skull:** disadvantage on Intelligence, Wisdom and Charisma checks. Greater Restoration ends it.
    - **Broken leg:** half speed, and no running. Greater Restoration ends it.
    - **Broken arm:** you cannot use that arm. Greater Restoration ends it.
    - **Cracked ribs:** disadvantage on Constitution saves. Either Restoration ends it.
    - **Twisted ankle:** 5 ft. less speed. Any healing spell ends it.
    - **Heavy bruising:** disadvantage on Strength checks, until a long rest.
    - **Scar:** no effect.
  decided: >
    The document has no table of injuries, so this one is Tablewright's. The maximum returns with a long rest that
    restores hit points, or with Greater Restoration, and a maximum of 0 is death. Whoever cannot act fails the check.
    An even roll breaks the left limb and an odd roll the right.
  tables: [revised.lingering-injuries]

- title: Shadowsight
  chapter: Checks
  when: [terrain=revised]
  rules: [revised.environment.shadowsight]
  text: |
    Within its range, shadowsight makes dim light count as bright. It does nothing in darkness.

- title: Heavy loads and power moves
  chapter: Adventuring
  when: [encumbrance=revised]
  rules:
    - revised.load.brawn-check
    - revised.load.exhaustion
    - revised.load.failed
    - revised.load.block-and-tackle
    - revised.load.power-moves
  text: |
    To take up more than your unencumbered limit, make a **Brawn check** at the DC for that multiple of it, with
    advantage if the load is well balanced. If you fail, you gain a level of exhaustion and can try only a lesser
    multiple until you rest. After each period of carrying it, make a Constitution save at the same DC. If you fail, drop
    the excess at once or gain a level of exhaustion.

    With no check you can **press** your limit overhead, **lift** twice that, and **drag or push** four times that. More
    takes the same Brawn check, by the multiple of that figure. Dragging has disadvantage uphill and advantage downhill.

    - A **block and tackle** lifts four times as much, after a DC 10 Intelligence check.
    - **Grease** on flat ground moves three times as much, with disadvantage if you stand in it.
    - **Wheels or runners** move five times as much.
  decided: >
    Only one aid counts. The penalty for being encumbered does not apply to these Brawn checks. One check for your own
    gear holds until you rest or take on a further degree.
