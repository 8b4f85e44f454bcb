- title: Class features
  chapter: Classes
  rules: [classes.use]
  text: |
    Each feature works as the character's sheet describes it. Its uses or points are counted, stay spent from one fight to
    the next, and come back with the rest that it names. One that takes a reaction is offered at its moment.
  decided: |
    Cutting Words is offered against an attack roll only if its die could make the attack miss. Foe Slayer is used without
    asking: on the first near miss or hit of the turn. Of two auras of one name, a creature has its own or else the first
    that reaches it. A thief's second turn adds its action and move to the first. A warlock's pact weapon is whichever
    melee weapon it fights with.

- title: Rage
  chapter: Classes
  rules: [classes.rage]
  text: |
    A rage lasts 10 rounds. It ends early if the barbarian falls unconscious, ends it with a bonus action, or has neither
    attacked nor been hurt since its last turn. A frenzy ends in a level of exhaustion. With Relentless Rage, a barbarian
    who would drop but not die outright keeps 1 hit point on a Constitution save: DC 10, and 5 more for each try since a rest.
  decided: |
    A rage ends with the fight. Where a round has several cycles, it fades as the next round's first turn starts. Feral
    Instinct's rage begins before initiative is rolled.

- title: Wild Shape
  chapter: Classes
  rules: [classes.wild-shape]
  text: |
    The druid has the beast's size, speed, defenses, attacks, traits and physical scores, and keeps its own mental scores,
    proficiencies and features. Damage and healing go to the beast's hit points. When those run out, the druid is itself
    again and takes what is left of the damage. Otherwise a shape lasts an hour for every two druid levels.
  decided: The beasts that a druid has seen are those chosen with its levels.

- title: Lay on Hands and Preserve Life
  chapter: Classes
  rules: [classes.healing]
  text: |
    Lay on Hands gives one creature in reach as much of its pool as the paladin likes, or spends 5 on a poison or disease.
    Preserve Life shares five hit points a cleric level among those within 30 feet, up to half of each one's maximum.
    Neither helps undead or constructs.

- title: Features that make spell slots
  chapter: Classes
  rules: [classes.slots]
  text: |
    Arcane Recovery and Natural Recovery are offered after a short rest, once between long rests. The slots' levels add up
    to half the class level, rounded up, and none is above 5. A sorcerer buys slots of level 1 to 5 for 2, 3, 5, 6 or 7
    points, and sells one for its level.
  decided: Where slots are one pool, a slot of some level is that many of the pool's.
