animal-shapes:
  name: Animal Shapes
  level: 8
  school: transmutation
  classes: druid
  time: action
  range: 30 feet
  components: [verbal, somatic]
  duration: 24 hours
  concentration: true
  description: >-
    Willing creatures become Large or smaller beasts of up to challenge 4, with their own minds, until those shapes run
    out of hit points. An action changes them again.
  requires: {is: sees-target}
  affects: {picked: {within: 30, count: 20, whom: itself-or-allies}}
  outcomes:
    transform:
      [giant-scorpion, polar-bear, saber-toothed-tiger, rhinoceros, giant-eagle, brown-bear, dire-wolf, giant-spider,
       giant-octopus, hunter-shark, warhorse, owl, rat]

antimagic-field:
  name: Antimagic Field
  level: 8
  school: abjuration
  classes: [cleric, wizard]
  time: action
  range: Self
  components: [verbal, somatic, material]
  duration: 1 hour
  concentration: true
  description: >-
    Within 10 ft. of you no spell can be cast or take hold, magic items are ordinary, and summoned creatures wink out.
    Only artifacts and gods are exempt.
  affects: {around: {within: 10}}
  outcomes:
    - zone: {follows: true, inside: {modifiers: {has: no-magic}}}
    - itself: {effect: {modifiers: {has: no-magic}}}

antipathy-sympathy:
  name: Antipathy/Sympathy
  level: 8
  school: enchantment
  classes: [druid, wizard]
  time: hour
  range: 60 feet
  components: [verbal, somatic, material]
  duration: 10 days
  description: >-
    A thing or a 200-ft. cube repels or lures one kind of thinking creature. Those within 60 ft. or in sight of it that
    fail a Wisdom save flee in fear, or are drawn to it and can't leave.
  outcomes:
    effect:
      name: Antipathy/Sympathy
      features:
        name: Mark what repels or lures
        use: free
        outcomes:
          aim:
            affects: {area: {shape: sphere, feet: 60, range: 300}}
            outcomes:
              one-of:
                options:
                  - name: Antipathy
                    outcomes:
                      zone:
                        whom: enemies
                        when: [appears, enters]
                        outcomes: {save: {ability: wis, failure: {effect: {conditions: frightened, ends: save}}}}
                  - name: Sympathy
                    outcomes:
                      zone:
                        whom: enemies
                        when: [appears, enters]
                        outcomes: {save: {ability: wis, failure: {effect: {name: Must approach, ends: save}}}}

clone:
  name: Clone
  level: 8
  school: necromancy
  classes: wizard
  time: hour
  range: Touch
  components: [verbal, somatic, material]
  material: {text: "a diamond and some flesh, with a 2,000 gp vessel that is kept", cost: 1000, consumed: true}
  description: >-
    A spare body ripens in a sealed vessel over 120 days. When the original dies, its willing soul wakes there.

control-weather:
  name: Control Weather
  level: 8
  school: transmutation
  classes: [cleric, druid, wizard]
  time: ten-minutes
  range: Self
  components: [verbal, somatic, material]
  duration: 8 hours
  concentration: true
  description: "Under open sky, you shift the rain, warmth and wind within 5 miles by one step every 1d4 × 10 minutes."

demiplane:
  name: Demiplane
  level: 8
  school: conjuration
  classes: [warlock, wizard]
  time: action
  range: 60 feet
  components: somatic
  duration: 1 hour
  description: >-
    A shadowy door leads to a bare 30-ft. room outside the world: a new one, or one that you know of. What is inside
    stays there when the door fades.

dominate-monster:
  name: Dominate Monster
  level: 8
  school: enchantment
  classes: [bard, sorcerer, warlock, wizard]
  time: action
  range: 60 feet
  components: [verbal, somatic]
  duration: 1 hour
  concentration: true
  description: >-
    Any creature obeys your silent orders, and your action can steer it exactly. Each wound lets it fight back.
  requires: {is: sees-target}
  affects: {picked: {within: 60}}
  outcomes:
    save:
      ability: wis
      advantageIf: {is: target-hostile}
      failure: {effect: {name: Dominated, conditions: charmed, ends: {save: {whenDamaged: true}}}}
  scaling:
    lasts:
      - {level: 9, duration: 8 hours}

earthquake:
  name: Earthquake
  level: 8
  school: evocation
  classes: [cleric, druid, sorcerer]
  time: action
  range: 500 feet
  components: [verbal, somatic, material]
  duration: 1 minute
  concentration: true
  description: >-
    The ground heaves, breaking concentration. Buildings take 50 bludgeoning damage a round, and the DM may open 1d6
    fissures, each 1d10 × 10 ft. deep.
  affects: {area: {shape: sphere, feet: 100, range: 500}}
  outcomes:
    zone:
      difficult: true
      when: [appears, starts-turn]
      outcomes:
        - if:
            requires: {is: target-concentrates}
            then: {save: {ability: con, failure: {fate: loses-concentration}}}
        - save: {ability: dex, failure: {condition: prone}}

feeblemind:
  name: Feeblemind
  level: 8
  school: enchantment
  classes: [bard, druid, warlock, wizard]
  time: action
  range: 150 feet
  components: [verbal, somatic, material]
  description: >-
    The target's Intelligence and Charisma fall to 1, and speech and magic are lost to it. It saves again every 30 days;
    Greater Restoration, Heal or Wish cures it.
  requires: {is: sees-target}
  affects: {picked: {within: 150}}
  outcomes:
    - damage: 4d6 psychic
    - save:
        ability: int
        failure:
          effect:
            name: Feeblemind
            modifiers:
              - has: no-spells
              - has: no-speech
              - score-cap: {ability: int, atMost: 1}
              - score-cap: {ability: cha, atMost: 1}
            ends: {rounds: 432000}

glibness:
  name: Glibness
  level: 8
  school: transmutation
  classes: [bard, warlock]
  time: action
  range: Self
  components: verbal
  duration: 1 hour
  description: "Any Charisma check can count its die as 15, and magic finds you truthful whatever you say."
  outcomes: {effect: {modifiers: {has: glib}}}

holy-aura:
  name: Holy Aura
  level: 8
  school: abjuration
  classes: cleric
  time: action
  range: Self
  components: [verbal, somatic, material]
  material: {text: a reliquary, cost: 1000}
  duration: 1 minute
  concentration: true
  description: "Radiance guards your companions, and blinds fiends and undead that strike them."
  affects: {around: {within: 30, whom: itself-or-allies}}
  outcomes:
    effect:
      modifiers: [advantage: saves, disadvantage: attacks-against-it]
      features:
        name: Holy flash
        trigger: was-hit
        requires: [is: melee, target-type: [fiend, undead]]
        outcomes: {save: {ability: con, failure: {effect: {conditions: blinded}}}}

incendiary-cloud:
  name: Incendiary Cloud
  level: 8
  school: conjuration
  classes: [sorcerer, wizard]
  time: action
  range: 150 feet
  components: [verbal, somatic]
  duration: 1 minute
  concentration: true
  description: "Smoke and embers block sight, and roll 10 ft. away from you each turn. A wind of 10 mph clears them."
  affects: {area: {shape: sphere, feet: 20, range: 150}}
  outcomes:
    - zone:
        blocks: sight
        when: [appears, enters, ends-turn]
        outcomes: {save: {ability: dex, damage: 10d8 fire, halfOnSuccess: true}}
    - itself:
        effect:
          features:
            name: Let the cloud drift
            use: free
            limit: once-a-turn
            affects: {area: {shape: sphere, feet: 20, range: 250}}
            outcomes: move-zone

maze:
  name: Maze
  level: 8
  school: conjuration
  classes: wizard
  time: action
  range: 60 feet
  components: [verbal, somatic]
  duration: 10 minutes
  concentration: true
  description: >-
    The target wanders a labyrinth outside the world until it puzzles its way out. A minotaur does so at once.
  requires: {is: sees-target}
  affects: {picked: {within: 60}}
  outcomes: {effect: {name: In the maze, modifiers: {has: out-of-reach}, ends: {action: {ability: int, dc: 20}}}}

mind-blank:
  name: Mind Blank
  level: 8
  school: abjuration
  classes: [bard, wizard]
  time: action
  range: Touch
  components: [verbal, somatic]
  duration: 24 hours
  description: "A willing creature's mind can't be hurt, read, charmed or divined, even by Wish."
  affects: {picked: {within: 5, whom: itself-or-allies}}
  outcomes: {effect: {modifiers: [ignores-damage: psychic, immune: charmed]}}

power-word-stun:
  name: Power Word Stun
  level: 8
  school: enchantment
  classes: [bard, sorcerer, warlock, wizard]
  time: action
  range: 60 feet
  components: verbal
  description: "One word overwhelms a mind, with no save at first."
  requires: {is: sees-target}
  affects: {picked: {within: 60}}
  outcomes:
    if: {requires: {target-hit-points: 150}, then: {effect: {conditions: stunned, ends: {save: {ability: con}}}}}

sunburst:
  name: Sunburst
  level: 8
  school: evocation
  classes: [druid, sorcerer, wizard]
  time: action
  range: 150 feet
  components: [verbal, somatic, material]
  description: "A flash of true sunlight, which also ends darkness made by spells."
  affects: {area: {shape: sphere, feet: 60, range: 150}}
  outcomes:
    - lift-darkness: 9
    - save:
        ability: con
        damage: 12d6 radiant
        halfOnSuccess: true
        disadvantageIf: {target-type: [undead, ooze]}
        failure: {effect: {conditions: blinded, ends: [rounds: 10, save]}}
