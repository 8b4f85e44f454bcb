- title: Traits and actions
  chapter: Creatures
  rules: [features.use]
  text: |
    A creature's traits and actions work as its stat block says. Everyone who must save against one rolls at the same
    time, and its damage is rolled once for all of them. Whatever Tablewright cannot work out is shown to the DM at the
    moment when it applies.

    A Multiattack may hold an action that is not an attack, such as Frightful Presence. Its parts come in any order.

    Players are not told the names of a creature's passive traits, or how many uses it has left.
  decided: |
    A creature's aura does nothing while the creature is hidden. With no map, an aura of under 30 feet reaches those who
    fight hand to hand, and a larger one reaches everybody. No trait sets itself off again, however indirectly.

- title: Recharge and limited uses
  chapter: Creatures
  rules: [features.recharge]
  text: |
    A spent action with a recharge comes back when a d6, rolled as the creature's turn starts, shows one of its numbers.
    A creature joins a fight with all its uses. The DM gives uses back by removing the chip that counts them.

    A magic item's charges are counted the same way, but a fight starts with those that the inventory shows. Drinking a
    potion, or giving one to an ally within 5 feet, takes an action and uses it up.

- title: Second chances
  chapter: Checks
  rules: [features.second-chance]
  text: |
    Some features add a die to a roll once it is seen, or roll a failed save again. Tablewright offers them when an attack
    would miss, when a save has failed, and after an ability check. A new roll stands, even if it is lower.
  decided: |
    They are offered only when the attack or save has failed, so none is wasted on a success. A die that is added to an
    attack roll is shown as taken off the number to beat.

- title: Legendary actions and resistance
  chapter: Creatures
  rules: [features.legendary]
  text: |
    As another creature's turn ends, a legendary creature may take one legendary action that it can pay for. It has them
    all again when its own turn starts, and takes none while it is incapacitated or surprised.

    Legendary Resistance turns a failed save into a success, a few times a day.
  decided: Where a round has several cycles, the chance comes once for each other creature, in the first cycle.

- title: Lasting effects
  chapter: Creatures
  rules: [features.effect]
  text: |
    An effect stays until its time is up or something named in it happens. Many allow another save at the end of each of
    the victim's turns. Some end when the victim or a neighbor spends an action, perhaps with a check.

    The same effect does not apply twice, unless it says that it adds up. One that lasts an hour or more, or has no end,
    stays with a character after the fight.
  decided: |
    A creature that is immune to an effect's first condition is spared the whole effect. An effect of an hour ends with
    any rest, and one of up to a day with a long rest. An immunity won by a save lasts for the rest of the fight.

- title: Charges
  chapter: Creatures
  rules: [features.charge]
  text: |
    A charge or pounce needs a run-up on the same turn. On a map, the creature must have come that much nearer to its
    target. With no map it declares the run, with Charge or an ordinary move.

- title: Being pushed, pulled or outrun
  chapter: Creatures
  rules: [features.movement]
  text: |
    A creature that is pushed or pulled goes in a straight line as far as there is room, and provokes no opportunity
    attack. Nor does one that teleports, which also leaves any grapple behind.

- title: Held and swallowed
  chapter: Creatures
  rules: [features.hold]
  text: |
    Some attacks grapple on a hit, with a fixed DC to escape. A creature that clings does not stop its victim moving, and
    takes an action to pull off.

    A swallowed or engulfed creature is restrained, usually blinded, and out of everyone else's reach. It can attack only
    what holds it, and takes damage as that creature's turns start. It gets out when that creature dies or, after enough
    damage from inside, fails a Constitution save.
  decided: That save is made as soon as the damage is reached, and not at the end of the turn.

- title: Regeneration and other healing
  chapter: Creatures
  rules: [features.healing, features.absorb]
  text: |
    A creature that regenerates heals as its turn starts, unless it has taken the kind of damage that stops it since its
    last turn. One that absorbs a kind of damage is healed by it instead.

- title: Hard to kill
  chapter: Creatures
  rules: [features.felled, features.heads]
  text: |
    Some creatures keep 1 hit point when they would drop. A troll falls, and dies only if its turn starts and it cannot
    regenerate; the fight goes on until then.

    A creature with many heads loses one to heavy damage in a single turn, and grows two for each as its own turn ends,
    unless the stumps were seared.
  decided: A fallen troll is listed with 1 hit point. No creature has more than 20 heads.

- title: Drained
  chapter: Creatures
  rules: [features.drain]
  text: |
    A drained hit point maximum returns after a long rest, and a drained ability score after any rest. A creature dies
    if either reaches 0.

- title: Shapechangers
  chapter: Creatures
  rules: [features.form]
  text: |
    A shapechanger takes on the figures, attacks and traits of its new form. It keeps its hit points and whatever is
    affecting it.

- title: Sunlight, water and other situations
  chapter: Creatures
  rules: [features.situation]
  text: |
    Some traits depend on where a creature is. The DM switches such a situation on from the creature's row, for it alone
    or for everyone that it matters to.
