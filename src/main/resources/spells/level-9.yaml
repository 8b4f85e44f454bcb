astral-projection:
  name: Astral Projection
  level: 9
  school: necromancy
  classes: [cleric, warlock, wizard]
  time: hour
  range: 10 feet
  components: [verbal, somatic, material]
  material: {text: a jacinth and a silver bar for each traveler, cost: 1100, consumed: true}
  duration: Special
  description: >-
    You and eight others leave your bodies asleep and roam the Astral Plane, and the planes beyond it, on silver cords.
    At 0 hit points a traveler wakes; a cut cord kills.

foresight:
  name: Foresight
  level: 9
  school: divination
  classes: [bard, druid, warlock, wizard]
  time: minute
  range: Touch
  components: [verbal, somatic, material]
  duration: 8 hours
  description: "A willing creature sees a heartbeat ahead, and can't be surprised."
  affects: {picked: {within: 5, whom: itself-or-allies}}
  outcomes:
    effect: {modifiers: [has: never-surprised, advantage: [attacks, checks, saves], disadvantage: attacks-against-it]}

gate:
  name: Gate
  level: 9
  school: conjuration
  classes: [cleric, sorcerer, wizard]
  time: action
  range: 60 feet
  components: [verbal, somatic, material]
  material: {text: a diamond, cost: 5000}
  duration: 1 minute
  concentration: true
  description: >-
    A portal up to 20 ft. wide opens on an exact spot of another plane, if its ruler allows. Speaking a true name drags
    that creature through, but gives you no hold on it.

imprisonment:
  name: Imprisonment
  level: 9
  school: abjuration
  classes: [warlock, wizard]
  time: minute
  range: 30 feet
  components: [verbal, somatic, material]
  material: {text: "a likeness and a token of the prison, for each Hit Die", cost: 500}
  duration: Until dispelled
  description: >-
    A creature that fails a Wisdom save is buried, chained, walled in a demiplane, shrunk into a gem or put to sleep,
    ageless and hidden, until a condition that you set or a 9th-level Dispel Magic frees it.
  requires: {is: sees-target}
  affects: {picked: {within: 30}}
  outcomes:
    save:
      ability: wis
      failure:
        one-of:
          options:
            - {name: Chains, outcomes: {effect: {conditions: restrained}}}
            - {name: Slumber, outcomes: {effect: {conditions: unconscious}}}
            - {name: "Burial, demiplane or gem", outcomes: {effect: {name: Imprisoned, modifiers: {has: out-of-reach}}}}

invulnerability:
  name: Invulnerability
  level: 9
  school: abjuration
  classes: wizard
  time: action
  range: Self
  components: [verbal, somatic, material]
  material: {text: adamantine, cost: 500, consumed: true}
  duration: 10 minutes
  concentration: true
  description: Nothing can hurt you.
  outcomes:
    effect:
      modifiers:
        ignores-damage:
          [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic, radiant, slashing,
           thunder]
  revisions: {when: spell-revisions, note: It lasts 1 minute., duration: 1 minute}

mass-heal:
  name: Mass Heal
  level: 9
  school: conjuration
  classes: cleric
  time: action
  range: 60 feet
  components: [verbal, somatic]
  description: "A tide of healing, shared out among those whom you pick, which also clears away disease."
  requires: [is: sees-target, not: {target-type: [undead, construct]}]
  affects: {picked: {within: 60, count: 20, whom: itself-or-allies}}
  outcomes: [share-healing: 700, cure: [blinded, deafened], end: Diseased]

meteor-swarm:
  name: Meteor Swarm
  level: 9
  school: evocation
  classes: [sorcerer, wizard]
  time: action
  range: 1 mile
  components: [verbal, somatic]
  description: "Four burning stones fall from the sky. Where their blasts overlap, a creature suffers only once."
  outcomes:
    - aim:
        affects: {area: {shape: sphere, feet: 40, range: 5280}}
        outcomes:
          if:
            requires: {not: {target-under: Struck}}
            then:
              - effect: {name: Struck, ends: {at: end-of-this-turn}}
              - save: {ability: dex, damage: [20d6 fire, 20d6 bludgeoning], halfOnSuccess: true}
    - aim:
        affects: {area: {shape: sphere, feet: 40, range: 5280}}
        outcomes:
          if:
            requires: {not: {target-under: Struck}}
            then:
              - effect: {name: Struck, ends: {at: end-of-this-turn}}
              - save: {ability: dex, damage: [20d6 fire, 20d6 bludgeoning], halfOnSuccess: true}
    - aim:
        affects: {area: {shape: sphere, feet: 40, range: 5280}}
        outcomes:
          if:
            requires: {not: {target-under: Struck}}
            then:
              - effect: {name: Struck, ends: {at: end-of-this-turn}}
              - save: {ability: dex, damage: [20d6 fire, 20d6 bludgeoning], halfOnSuccess: true}
    - aim:
        affects: {area: {shape: sphere, feet: 40, range: 5280}}
        outcomes:
          if:
            requires: {not: {target-under: Struck}}
            then:
              - effect: {name: Struck, ends: {at: end-of-this-turn}}
              - save: {ability: dex, damage: [20d6 fire, 20d6 bludgeoning], halfOnSuccess: true}

power-word-kill:
  name: Power Word Kill
  level: 9
  school: enchantment
  classes: [bard, sorcerer, warlock, wizard]
  time: action
  range: 60 feet
  components: verbal
  description: "One word stops a heart, with no save."
  requires: {is: sees-target}
  affects: {picked: {within: 60}}
  outcomes: {if: {requires: {target-hit-points: 100}, then: {fate: dies}}}

prismatic-wall:
  name: Prismatic Wall
  level: 9
  school: abjuration
  classes: wizard
  time: action
  range: 60 feet
  components: [verbal, somatic]
  duration: 10 minutes
  description: >-
    A wall of seven colors, 90 ft. long and 30 ft. high, blinds those within 20 ft. (Constitution save). Each layer
    crossed takes a Dexterity save: five deal 10d6 fire, acid, lightning, poison and cold damage, the sixth petrifies
    and the last banishes. Those you name pass freely.
  affects: {wall: {feet: 90, range: 60}}
  outcomes:
    - zone:
        whom: enemies
        blocks: sight
        when: enters
        outcomes:
          - save: {ability: dex, damage: 10d6 fire, halfOnSuccess: true}
          - save: {ability: dex, damage: 10d6 acid, halfOnSuccess: true}
          - save: {ability: dex, damage: 10d6 lightning, halfOnSuccess: true}
          - save: {ability: dex, damage: 10d6 poison, halfOnSuccess: true}
          - save: {ability: dex, damage: 10d6 cold, halfOnSuccess: true}
          - save:
              ability: dex
              failure:
                effect:
                  name: Turning to stone
                  conditions: restrained
                  ends: {save: {ability: con, times: 3, failure: {condition: petrified}}}
          - save:
              ability: dex
              failure:
                effect:
                  conditions: blinded
                  ends: {at: start-of-its-next-turn}
                  afterward: {save: {ability: wis, failure: {fate: leaves}}}
    - zone:
        whom: enemies
        margin: 20
        when: [enters, starts-turn]
        outcomes: {save: {ability: con, failure: {effect: {name: Dazzled, conditions: blinded, ends: {rounds: 10}}}}}

shapechange:
  name: Shapechange
  level: 9
  school: transmutation
  classes: [druid, wizard]
  time: action
  range: Self
  components: [verbal, somatic, material]
  material: {text: a jade circlet, cost: 1500}
  duration: 1 hour
  concentration: true
  description: >-
    You become any creature you have seen, other than a construct or undead, of a challenge up to your level. You keep
    your mind and features and use its hit points. An action changes you again.
  outcomes:
    transform:
      [adult-gold-dragon, adult-red-dragon, planetar, storm-giant, purple-worm, roc, djinni, young-red-dragon,
        treant, tyrannosaurus-rex, earth-elemental, troll, unicorn, giant-eagle]

storm-of-vengeance:
  name: Storm of Vengeance
  level: 9
  school: conjuration
  classes: druid
  time: action
  range: Sight
  components: [verbal, somatic]
  duration: 1 minute
  concentration: true
  description: >-
    A tempest builds as you hold it. Round 2: 1d6 acid damage to all. Round 3: six bolts of 10d6 lightning (Dexterity
    save for half). Round 4: 2d6 bludgeoning. After that: 1d6 cold each round, no sight, hard going and no shooting.
  affects: {area: {shape: sphere, feet: 360, range: 5280}}
  outcomes:
    - save: {ability: con, damage: 2d6 thunder, failure: {effect: {conditions: deafened, ends: {rounds: 50}}}}
    - itself:
        effect:
          name: Acid rain to come
          turnStart:
            - aim:
                affects: {around: {within: 360, whom: enemies}}
                outcomes: {damage: 1d6 acid}
            - end: Acid rain to come
            - effect:
                name: Lightning to come
                turnStart:
                  - aim:
                      affects: {picked: {within: 360, count: 6}}
                      outcomes: {save: {ability: dex, damage: 10d6 lightning, halfOnSuccess: true}}
                  - end: Lightning to come
                  - effect:
                      name: Hail to come
                      turnStart:
                        - aim:
                            affects: {around: {within: 360, whom: enemies}}
                            outcomes: {damage: 2d6 bludgeoning}
                        - end: Hail to come
                        - effect:
                            name: Freezing rain
                            turnStart:
                              - aim:
                                  affects: {around: {within: 360, whom: enemies}}
                                  outcomes: {damage: 1d6 cold}

time-stop:
  name: Time Stop
  level: 9
  school: transmutation
  classes: [sorcerer, wizard]
  time: action
  range: Self
  components: verbal
  description: >-
    You take 1d4 + 1 turns while the world stands still. It ends early if you affect another creature or its gear, or go
    1,000 ft. away.

true-polymorph:
  name: True Polymorph
  level: 9
  school: transmutation
  classes: [bard, warlock, wizard]
  time: action
  range: 30 feet
  components: [verbal, somatic, material]
  duration: 1 hour
  concentration: true
  description: >-
    Turns a creature into another of no higher challenge or into an object, or an object into a creature of up to
    challenge 9. The unwilling get a Wisdom save. Held for the full hour, it lasts.
  requires: {is: sees-target}
  affects: {picked: {within: 30, whom: anyone}}
  outcomes:
    if:
      requires: {is: target-hostile}
      then: {save: {ability: wis, failure: {transform: [frog, rat, crab, cat, quipper, commoner, awakened-shrub]}}}
      otherwise:
        transform:
          [adult-gold-dragon, adult-red-dragon, planetar, storm-giant, purple-worm, roc, djinni, young-red-dragon,
            treant, tyrannosaurus-rex, earth-elemental, troll, unicorn, giant-eagle]

true-resurrection:
  name: True Resurrection
  level: 9
  school: necromancy
  classes: [cleric, druid]
  time: hour
  range: Touch
  components: [verbal, somatic, material]
  material: {text: diamonds, cost: 25000, consumed: true}
  description: "A willing soul up to 200 years dead returns in perfect health, in a new body if need be."
  affects: {dead: {within: 5}}
  outcomes: {revive: {allHitPoints: true}}

weird:
  name: Weird
  level: 9
  school: illusion
  classes: wizard
  time: action
  range: 120 feet
  components: [verbal, somatic]
  duration: 1 minute
  concentration: true
  description: Each creature is stalked by its own worst nightmare.
  affects: {area: {shape: sphere, feet: 30, range: 120}}
  outcomes:
    save:
      ability: wis
      failure: {effect: {conditions: frightened, turnStart: {save: {ability: wis, damage: 4d10 psychic, success: end}}}}

wish:
  name: Wish
  level: 9
  school: conjuration
  classes: [sorcerer, wizard]
  time: action
  range: Self
  components: verbal
  description: >-
    Copies any spell of up to 8th level, with no components, or bends reality as the DM allows. Anything but a copy
    drains you for 2d4 days, and one time in three you can never cast it again.
  outcomes:
    one-of:
      options:
        - name: Heal up to twenty
          outcomes:
            - aim:
                affects: {picked: {within: 300, count: 20, whom: itself-or-allies}}
                outcomes:
                  [restore, share-healing: 10000, cure: [charmed, petrified], end: Cursed, exhaustion: {levels: -1}]
            - note: "The caster is drained for 2d4 days, and on a 1 to 33 of d100 can never cast it again."
        - name: Give ten a resistance
          outcomes:
            - aim:
                affects: {picked: {within: 300, count: 10, whom: itself-or-allies}}
                outcomes:
                  one-of:
                    options:
                      - {name: Acid, outcomes: {effect: {modifiers: {resists: acid}}}}
                      - {name: Bludgeoning, outcomes: {effect: {modifiers: {resists: bludgeoning}}}}
                      - {name: Cold, outcomes: {effect: {modifiers: {resists: cold}}}}
                      - {name: Fire, outcomes: {effect: {modifiers: {resists: fire}}}}
                      - {name: Force, outcomes: {effect: {modifiers: {resists: force}}}}
                      - {name: Lightning, outcomes: {effect: {modifiers: {resists: lightning}}}}
                      - {name: Necrotic, outcomes: {effect: {modifiers: {resists: necrotic}}}}
                      - {name: Piercing, outcomes: {effect: {modifiers: {resists: piercing}}}}
                      - {name: Poison, outcomes: {effect: {modifiers: {resists: poison}}}}
                      - {name: Psychic, outcomes: {effect: {modifiers: {resists: psychic}}}}
                      - {name: Radiant, outcomes: {effect: {modifiers: {resists: radiant}}}}
                      - {name: Slashing, outcomes: {effect: {modifiers: {resists: slashing}}}}
                      - {name: Thunder, outcomes: {effect: {modifiers: {resists: thunder}}}}
            - note: "The caster is drained for 2d4 days, and on a 1 to 33 of d100 can never cast it again."
        - name: Copy a spell, or anything else
          outcomes: {note: Apply what is wished for.}
