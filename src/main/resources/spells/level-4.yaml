arcane-eye:
  name: Arcane Eye
  level: 4
  school: divination
  classes: [cleric, wizard]
  time: action
  range: 30 feet
  components: [verbal, somatic, material]
  duration: 1 hour
  concentration: true
  description: >-
    You see through an invisible floating eye with 30 ft. of darkvision. An action moves it 30 ft., through any gap of
    an inch.

banishment:
  name: Banishment
  level: 4
  school: abjuration
  classes: [cleric, paladin, sorcerer, warlock, wizard]
  time: action
  range: 60 feet
  components: [verbal, somatic, material]
  duration: 1 minute
  concentration: true
  description: >-
    The target is cast out of the world for a while. A native of another plane stays gone if you hold on for the full
    minute.
  requires: {is: sees-target}
  affects: {picked: {within: 60}}
  outcomes:
    save: {ability: cha, failure: {effect: {name: Banished, conditions: incapacitated, modifiers: {has: out-of-reach}}}}
  scaling: {targets: 1}

black-tentacles:
  name: Black Tentacles
  level: 4
  school: conjuration
  classes: wizard
  time: action
  range: 90 feet
  components: [verbal, somatic, material]
  duration: 1 minute
  concentration: true
  description: Rubbery limbs writhe out of the ground to seize and crush.
  affects: {area: {shape: cube, feet: 20, range: 90}}
  outcomes:
    zone:
      difficult: true
      when: [enters, starts-turn]
      outcomes:
        if:
          requires: {target-under: Tentacles}
          then: {damage: 3d6 bludgeoning}
          otherwise:
            save:
              ability: dex
              damage: 3d6 bludgeoning
              failure:
                effect:
                  name: Tentacles
                  conditions: restrained
                  ends: [action: {ability: str}, action: {ability: dex}]

blight:
  name: Blight
  level: 4
  school: necromancy
  classes: [druid, sorcerer, warlock, wizard]
  time: action
  range: 30 feet
  components: [verbal, somatic]
  description: "The target dries and withers. Plants fare worst of all, and ordinary ones simply die."
  requires: [is: sees-target, not: {target-type: [undead, construct]}]
  affects: {picked: {within: 30}}
  outcomes:
    if:
      requires: {not: {target-type: plant}}
      then: {scaled: {dice: 1d8, outcomes: {save: {ability: con, damage: 8d8 necrotic, halfOnSuccess: true}}}}
      otherwise:
        scaled:
          dice: 8
          outcomes:
            save: {ability: con, damage: 64 necrotic, halfOnSuccess: true, disadvantageIf: {target-type: plant}}

compulsion:
  name: Compulsion
  level: 4
  school: enchantment
  classes: bard
  time: action
  range: 30 feet
  components: [verbal, somatic]
  duration: 1 minute
  concentration: true
  description: >-
    Listeners must spend their movement going the way that you point with a bonus action, short of obvious death. Those
    who can't be charmed ignore it.
  requires: [is: sees-target, is: target-hears-it]
  affects: {picked: {within: 30, count: 20}}
  outcomes:
    if:
      requires: {not: {target-immune: charmed}}
      then:
        save:
          ability: wis
          failure:
            effect:
              name: Must move as directed
              ends: save

confusion:
  name: Confusion
  level: 4
  school: enchantment
  classes: [bard, druid, sorcerer, wizard]
  time: action
  range: 90 feet
  components: [verbal, somatic, material]
  duration: 1 minute
  concentration: true
  description: "Minds reel, so that each turn is left to chance."
  affects: {area: {shape: sphere, feet: 10, range: 90}}
  outcomes:
    save:
      ability: wis
      failure:
        effect:
          name: Confused
          modifiers: {has: no-reactions}
          turnStart:
            chance:
              sides: 10
              from: 9
              then: {end: Bewildered}
              otherwise:
                chance:
                  sides: 8
                  from: 7
                  then:
                    effect:
                      name: Must strike at random
                      modifiers: [has: one-attack, has: no-speed]
                      ends: {at: end-of-this-turn}
                  otherwise:
                    chance:
                      sides: 6
                      from: 6
                      then: {effect: {name: Must wander, modifiers: {has: no-actions}, ends: {at: end-of-this-turn}}}
                      otherwise:
                        effect:
                          name: Bewildered
                          modifiers: [has: no-actions, has: no-speed]
                          ends: {at: end-of-this-turn}
          ends: save
  scaling: {feet: 5}

conjure-minor-elementals:
  name: Conjure Minor Elementals
  level: 4
  school: conjuration
  classes: [druid, wizard]
  time: minute
  range: 90 feet
  components: [verbal, somatic]
  duration: 1 hour
  concentration: true
  description: "Elementals fight for you: one of challenge 2, two of 1, four of 1/2 or eight of 1/4."
  higherLevels: "Twice as many from 6th level, and three times from 8th."
  outcomes:
    from-level:
      level: 8
      then:
        summon:
          choices:
            - {creature: azer, count: 3}
            - {creature: gargoyle, count: 3}
            - {creature: dust-mephit, count: 12}
            - {creature: ice-mephit, count: 12}
            - {creature: magma-mephit, count: 12}
            - {creature: magmin, count: 12}
            - {creature: steam-mephit, count: 24}
      otherwise:
        from-level:
          level: 6
          then:
            summon:
              choices:
                - {creature: azer, count: 2}
                - {creature: gargoyle, count: 2}
                - {creature: dust-mephit, count: 8}
                - {creature: ice-mephit, count: 8}
                - {creature: magma-mephit, count: 8}
                - {creature: magmin, count: 8}
                - {creature: steam-mephit, count: 16}
          otherwise:
            summon:
              choices:
                - creature: azer
                - creature: gargoyle
                - {creature: dust-mephit, count: 4}
                - {creature: ice-mephit, count: 4}
                - {creature: magma-mephit, count: 4}
                - {creature: magmin, count: 4}
                - {creature: steam-mephit, count: 8}

conjure-woodland-beings:
  name: Conjure Woodland Beings
  level: 4
  school: conjuration
  classes: [druid, ranger]
  time: action
  range: 60 feet
  components: [verbal, somatic, material]
  duration: 1 hour
  concentration: true
  description: "Fey fight for you: one of challenge 2, two of 1, four of 1/2 or eight of 1/4."
  higherLevels: "Twice as many from 6th level, and three times from 8th."
  outcomes:
    from-level:
      level: 8
      then:
        summon:
          choices:
            - {creature: sea-hag, count: 3}
            - {creature: dryad, count: 6}
            - {creature: satyr, count: 12}
            - {creature: blink-dog, count: 24}
            - {creature: sprite, count: 24}
      otherwise:
        from-level:
          level: 6
          then:
            summon:
              choices:
                - {creature: sea-hag, count: 2}
                - {creature: dryad, count: 4}
                - {creature: satyr, count: 8}
                - {creature: blink-dog, count: 16}
                - {creature: sprite, count: 16}
          otherwise:
            summon:
              choices:
                - creature: sea-hag
                - {creature: dryad, count: 2}
                - {creature: satyr, count: 4}
                - {creature: blink-dog, count: 8}
                - {creature: sprite, count: 8}

control-water:
  name: Control Water
  level: 4
  school: transmutation
  classes: [cleric, druid, wizard]
  time: action
  range: 300 feet
  components: [verbal, somatic, material]
  duration: 10 minutes
  concentration: true
  description: >-
    In a 100-ft. cube you raise water by 20 ft., part it, turn its current, or spin a whirlpool that deals 2d8
    bludgeoning damage and holds swimmers (Strength save for half, and to stay free). An action changes the effect.
  outcomes:
    one-of:
      options:
        - name: Whirlpool
          outcomes:
            aim:
              affects: {area: {shape: sphere, feet: 25, range: 300}}
              outcomes:
                zone:
                  when: [enters, starts-turn]
                  outcomes:
                    save:
                      ability: str
                      damage: 2d8 bludgeoning
                      halfOnSuccess: true
                      failure: {effect: {name: In the vortex, modifiers: {has: no-speed}, ends: {action: {skill: athletics}}}}
        - {name: "Flood, part or turn it", outcomes: {effect: {name: Controlling water}}}

death-ward:
  name: Death Ward
  level: 4
  school: abjuration
  classes: [cleric, paladin]
  time: action
  range: Touch
  components: [verbal, somatic]
  duration: 8 hours
  description: The next blow or spell that would fell the target fails to.
  affects: {picked: {within: 5, whom: itself-or-allies}}
  outcomes:
    effect: {features: {name: Death Ward, trigger: would-drop, outcomes: [fate: keeps-one-hit-point, end-spell]}}

dimension-door:
  name: Dimension Door
  level: 4
  school: conjuration
  classes: [bard, sorcerer, warlock, wizard]
  time: action
  range: 500 feet
  components: verbal
  description: >-
    You step to any spot in range that you can see, picture or describe, and may take along a willing neighbor of your
    size or smaller. If the spot is filled, you stay put and each take 4d6 force damage.
  outcomes: {teleport: {feet: 500, passenger: 0}}
  revisions:
    - when: spell-revisions
      note: Your passenger may be one size larger than you.
      outcomes: {teleport: {feet: 500, passenger: 1}}
      description: >-
        You step to any spot in range that you can see, picture or describe, and may take along a willing neighbor of up
        to one size larger than you. If the spot is filled, you stay put and each take 4d6 force damage.

divination:
  name: Divination
  level: 4
  school: divination
  classes: [cleric, druid]
  time: action
  range: Self
  components: [verbal, somatic, material]
  material: {text: incense and an offering, cost: 25, consumed: true}
  ritual: true
  description: >-
    Your god gives a true, if cryptic, answer to one question about the next 7 days. Each further casting before a long
    rest adds a 25% chance of a random answer.

dominate-beast:
  name: Dominate Beast
  level: 4
  school: enchantment
  classes: [druid, sorcerer]
  time: action
  range: 60 feet
  components: [verbal, somatic]
  duration: 1 minute
  concentration: true
  description: "A beast obeys your silent orders, and your action can steer it exactly. Each wound lets it fight back."
  requires: [is: sees-target, target-type: beast]
  affects: {picked: {within: 60}}
  outcomes:
    save:
      ability: wis
      advantageIf: {is: target-hostile}
      failure: {effect: {name: Dominated, conditions: charmed, ends: {save: {whenDamaged: true}}}}
  scaling:
    lasts:
      - {level: 5, duration: 10 minutes}
      - {level: 6, duration: 1 hour}
      - {level: 7, duration: 8 hours}

fabricate:
  name: Fabricate
  level: 4
  school: transmutation
  classes: wizard
  time: ten-minutes
  range: 120 feet
  components: [verbal, somatic]
  description: >-
    Raw stuff becomes a finished, ordinary thing up to Large, or Medium in stone or metal. Fine work needs proficiency
    with the trade's tools.

faithful-hound:
  name: Faithful Hound
  level: 4
  school: conjuration
  classes: wizard
  time: action
  range: 30 feet
  components: [verbal, somatic, material]
  duration: 8 hours
  description: >-
    An unseen, untouchable watchdog barks at strangers within 30 ft., invisible ones too, and bites enemies next to it.
    It fades if you go 100 ft. away.
  outcomes:
    effect:
      features:
        name: The hound bites
        use: free
        trigger: turn-start
        affects: {picked: {within: 100}}
        outcomes: {spell-attack: {melee: true, damage: 4d8 piercing}}

fire-shield:
  name: Fire Shield
  level: 4
  school: evocation
  classes: wizard
  time: action
  range: Self
  components: [verbal, somatic, material]
  duration: 10 minutes
  description: "Warm or chill flames wrap you, give light for 10 ft., and lash back at those who strike you."
  outcomes:
    one-of:
      options:
        - name: Warm
          outcomes:
            effect:
              modifiers: {resists: cold}
              features:
                name: Fire Shield
                trigger: was-hit
                requires: [is: melee, within: 5]
                outcomes: {damage: 2d8 fire}
        - name: Chill
          outcomes:
            effect:
              modifiers: {resists: fire}
              features:
                name: Fire Shield
                trigger: was-hit
                requires: [is: melee, within: 5]
                outcomes: {damage: 2d8 cold}

freedom-of-movement:
  name: Freedom of Movement
  level: 4
  school: abjuration
  classes: [bard, cleric, druid, ranger]
  time: action
  range: Touch
  components: [verbal, somatic, material]
  duration: 1 hour
  description: >-
    Nothing hinders the target: not rough ground, water or magic. It slips bonds and grapples for 5 ft. of movement.
  affects: {picked: {within: 5, whom: itself-or-allies}}
  outcomes:
    effect:
      modifiers:
        - has: ignores-difficult-terrain
        - when: {requires: {is: magical}, modifiers: {immune: [paralyzed, restrained]}}
      features:
        name: Slip free
        use: free
        requires: {it-has: [grappled, restrained]}
        outcomes: {cure: [grappled, restrained]}

giant-insect:
  name: Giant Insect
  level: 4
  school: transmutation
  classes: druid
  time: action
  range: 30 feet
  components: [verbal, somatic]
  duration: 10 minutes
  concentration: true
  description: "Ten centipedes, five wasps, three spiders or one scorpion grow giant and do as you say."
  outcomes:
    summon:
      choices:
        - {creature: giant-centipede, count: 10}
        - {creature: giant-wasp, count: 5}
        - {creature: giant-spider, count: 3}
        - creature: giant-scorpion

greater-invisibility:
  name: Greater Invisibility
  level: 4
  school: illusion
  classes: [bard, sorcerer, wizard]
  time: action
  range: Touch
  components: [verbal, somatic]
  duration: 1 minute
  concentration: true
  description: The target stays unseen whatever it does.
  affects: {picked: {within: 5, whom: itself-or-allies}}
  outcomes: {effect: {conditions: invisible}}

guardian-of-faith:
  name: Guardian of Faith
  level: 4
  school: conjuration
  classes: cleric
  time: action
  range: 30 feet
  components: verbal
  duration: 8 hours
  description: "A Large spectral sentinel smites enemies that come near, and departs once it has dealt 60 damage."
  affects: {area: {shape: sphere, feet: 15, range: 30}}
  outcomes:
    zone: {whom: enemies, when: enters, outcomes: {save: {ability: dex, damage: 20 radiant, halfOnSuccess: true}}}

hallucinatory-terrain:
  name: Hallucinatory Terrain
  level: 4
  school: illusion
  classes: [bard, druid, warlock, wizard]
  time: ten-minutes
  range: 300 feet
  components: [verbal, somatic, material]
  duration: 24 hours
  description: >-
    A 150-ft. cube of country looks, sounds and smells like another kind, but feels the same. An Investigation check
    against your spell save DC sees through it.

ice-storm:
  name: Ice Storm
  level: 4
  school: evocation
  classes: [druid, sorcerer, wizard]
  time: action
  range: 300 feet
  components: [verbal, somatic, material]
  description: Hail batters the area, and litters the ground until your next turn ends.
  affects: {area: {shape: sphere, feet: 20, range: 300}}
  outcomes:
    - save: {ability: dex, damage: [2d8 bludgeoning, 4d6 cold], halfOnSuccess: true}
    - zone: {difficult: true}
    - itself: {effect: {name: Hail lies, ends: {at: end-of-its-next-turn}, afterward: end-spell}}
  scaling: {dice: 1d8}

locate-creature:
  name: Locate Creature
  level: 4
  school: divination
  classes: [bard, cleric, druid, paladin, ranger, wizard]
  time: action
  range: Self
  components: [verbal, somatic, material]
  duration: 1 hour
  concentration: true
  description: >-
    You feel the bearing of a creature you know, or the nearest of a kind you have seen, within 1,000 ft. A change of
    shape, or 10 ft. of running water, foils it.

phantasmal-killer:
  name: Phantasmal Killer
  level: 4
  school: illusion
  classes: wizard
  time: action
  range: 120 feet
  components: [verbal, somatic]
  duration: 1 minute
  concentration: true
  description: A nightmare that only the target sees stalks it.
  requires: {is: sees-target}
  affects: {picked: {within: 120}}
  outcomes:
    save:
      ability: wis
      failure: {effect: {conditions: frightened, turnStart: {save: {ability: wis, damage: 4d10 psychic, success: end}}}}
  scaling: {dice: 1d10}

polymorph:
  name: Polymorph
  level: 4
  school: transmutation
  classes: [bard, druid, sorcerer, wizard]
  time: action
  range: 60 feet
  components: [verbal, somatic, material]
  duration: 1 hour
  concentration: true
  description: >-
    The target becomes a beast whose challenge is no more than its own challenge or level, in mind as well as body,
    until that shape runs out of hit points. Shapechangers are proof against it.
  requires: {is: sees-target}
  affects: {picked: {within: 60, whom: anyone}}
  outcomes:
    if:
      requires: {is: target-hostile}
      then:
        if:
          requires: {not: {is: target-shapechanger}}
          then: {save: {ability: wis, failure: {transform: [frog, rat, crab, cat, quipper]}}}
      otherwise:
        transform:
          [tyrannosaurus-rex, giant-ape, mammoth, giant-crocodile, giant-shark, elephant, giant-scorpion, polar-bear,
           giant-constrictor-snake, giant-eagle, brown-bear, dire-wolf, giant-octopus, riding-horse, owl, rat]

private-sanctum:
  name: Private Sanctum
  level: 4
  school: abjuration
  classes: wizard
  time: ten-minutes
  range: 120 feet
  components: [verbal, somatic, material]
  duration: 24 hours
  description: >-
    Seals a cube of up to 100 ft. against any of sound, sight, divination, teleportation and planar travel. A year of
    daily castings makes it permanent.
  higherLevels: 100 ft. more to a side for each level above 4th.

resilient-sphere:
  name: Resilient Sphere
  level: 4
  school: evocation
  classes: wizard
  time: action
  range: 30 feet
  components: [verbal, somatic, material]
  duration: 1 minute
  concentration: true
  description: >-
    A bubble of force shuts in a Large or smaller target, and nothing passes either way. It can be rolled at half speed.
    Only Disintegrate breaks it.
  requires: {target-size: large}
  affects: {picked: {within: 30, whom: anyone}}
  outcomes:
    if:
      requires: {is: target-hostile}
      then: {save: {ability: dex, failure: {effect: {modifiers: [has: out-of-reach, has: half-speed]}}}}
      otherwise: {effect: {modifiers: [has: out-of-reach, has: half-speed]}}

secret-chest:
  name: Secret Chest
  level: 4
  school: conjuration
  classes: wizard
  time: action
  range: Touch
  components: [verbal, somatic, material]
  material: {text: a fine chest and its miniature, cost: 5050}
  description: >-
    A chest of 12 cubic feet waits on the Ethereal Plane; an action with its replica calls it or sends it back. After 60
    days, a chance of losing it grows by 5% a day.

sickening-radiance:
  name: Sickening Radiance
  level: 4
  school: evocation
  classes: [sorcerer, warlock, wizard]
  time: action
  range: 120 feet
  components: [verbal, somatic]
  duration: 10 minutes
  concentration: true
  description: A sickly green glow burns and wearies those in it. The exhaustion lifts when the spell ends.
  affects: {area: {shape: sphere, feet: 30, range: 120}}
  outcomes:
    zone:
      when: [enters, starts-turn]
      outcomes:
        save:
          ability: con
          damage: 4d10 radiant
          failure:
            - exhaustion: {levels: 1}
            - effect:
                name: Glowing
                modifiers: {has: never-invisible}
                stacks: true
                afterward: {exhaustion: {levels: -1}}
  revisions:
    - when: revised-dying
      note: "Its exhaustion stops at six levels, so it never kills."
      outcomes:
        zone:
          when: [enters, starts-turn]
          outcomes:
            save:
              ability: con
              damage: 4d10 radiant
              failure:
                - exhaustion: {levels: 1, limit: 6}
                - effect:
                    name: Glowing
                    modifiers: {has: never-invisible}
                    stacks: true
                    afterward: {exhaustion: {levels: -1}}

stone-shape:
  name: Stone Shape
  level: 4
  school: transmutation
  classes: [cleric, druid, wizard]
  time: action
  range: Touch
  components: [verbal, somatic, material]
  description: "You mold up to 5 ft. of stone like clay, into anything no finer than two hinges and a latch."

stoneskin:
  name: Stoneskin
  level: 4
  school: abjuration
  classes: [druid, ranger, sorcerer, wizard]
  time: action
  range: Touch
  components: [verbal, somatic, material]
  material: {text: diamond dust, cost: 100, consumed: true}
  duration: 1 hour
  concentration: true
  description: A willing creature's flesh turns aside ordinary weapons.
  affects: {picked: {within: 5, whom: itself-or-allies}}
  outcomes:
    effect:
      modifiers: {when: {requires: {not: {is: magical}}, modifiers: {resists: [bludgeoning, piercing, slashing]}}}

wall-of-fire:
  name: Wall of Fire
  level: 4
  school: evocation
  classes: [druid, sorcerer, wizard]
  time: action
  range: 120 feet
  components: [verbal, somatic, material]
  duration: 1 minute
  concentration: true
  description: >-
    A blazing curtain, 20 ft. high, blocks sight and throws its heat 10 ft. to one side. It can also be a ring 20 ft.
    across.
  affects: {wall: {feet: 60, range: 120}}
  outcomes:
    - save: {ability: dex, damage: 5d8 fire, halfOnSuccess: true}
    - zone: {blocks: sight, when: [enters, ends-turn], outcomes: {damage: 5d8 fire}}
    - zone: {margin: 10, oneSide: true, when: ends-turn, outcomes: {damage: 5d8 fire}}
  scaling: {dice: 1d8}
