arcane-sword:
  name: Arcane Sword
  level: 7
  school: evocation
  classes: [bard, wizard]
  time: action
  range: 60 feet
  components: [verbal, somatic, material]
  material: {text: a tiny platinum sword, cost: 250}
  duration: 1 minute
  concentration: true
  description: "A blade of force hovers where you send it, 20 ft. a turn, and cuts at your word."
  affects: {picked: {within: 60}}
  outcomes:
    - spell-attack: {melee: true, damage: 3d10 force}
    - itself:
        effect:
          features:
            name: Arcane Sword
            use: bonus-action
            affects: {picked: {within: 60}}
            outcomes: {spell-attack: {melee: true, damage: 3d10 force}}

conjure-celestial:
  name: Conjure Celestial
  level: 7
  school: conjuration
  classes: cleric
  time: minute
  range: 90 feet
  components: [verbal, somatic]
  duration: 1 hour
  concentration: true
  description: A celestial of up to challenge 4 aids you as far as its conscience allows.
  higherLevels: Challenge 5 at 9th level.
  outcomes:
    from-level:
      level: 9
      then: {summon: {choices: [creature: unicorn, creature: couatl, creature: pegasus]}}
      otherwise: {summon: {choices: [creature: couatl, creature: pegasus]}}

delayed-blast-fireball:
  name: Delayed Blast Fireball
  level: 7
  school: evocation
  classes: [sorcerer, wizard]
  time: action
  range: 150 feet
  components: [verbal, somatic, material]
  duration: 1 minute
  concentration: true
  description: >-
    A glowing bead waits until you let go of it, gaining 1d6 at the end of each of your turns. Whoever touches it must
    make a Dexterity save to throw it 40 ft., or set it off.
  outcomes:
    effect:
      turnEnd: {effect: {name: Swelling bead, stacks: true}}
      features:
        name: Let the bead burst
        use: free
        outcomes:
          - aim:
              affects: {area: {shape: sphere, feet: 20, range: 150}}
              outcomes:
                mounting:
                  effect: Swelling bead
                  dice: 1d6
                  outcomes: {save: {ability: dex, damage: 12d6 fire, halfOnSuccess: true}}
          - end-spell
  scaling: {dice: 1d6}

divine-word:
  name: Divine Word
  level: 7
  school: evocation
  classes: cleric
  time: bonus-action
  range: 30 feet
  components: verbal
  description: >-
    A syllable of creation overwhelms the weak, and drives celestials, elementals, fey and fiends home for a day.
  requires: [is: sees-target, is: target-hears-it]
  affects: {picked: {within: 30, count: 20}}
  outcomes:
    save:
      ability: cha
      failure:
        - if:
            requires: {target-hit-points: 20}
            then: {fate: dies}
            otherwise:
              if:
                requires: {target-hit-points: 30}
                then: {effect: {conditions: [stunned, blinded, deafened], ends: {rounds: 600}}}
                otherwise:
                  if:
                    requires: {target-hit-points: 40}
                    then: {effect: {conditions: [blinded, deafened], ends: {rounds: 100}}}
                    otherwise:
                      if:
                        requires: {target-hit-points: 50}
                        then: {effect: {conditions: deafened, ends: {rounds: 10}}}
        - if:
            requires: {target-type: [celestial, elemental, fey, fiend]}
            then: {fate: leaves}

etherealness:
  name: Etherealness
  level: 7
  school: transmutation
  classes: [bard, cleric, sorcerer, warlock, wizard]
  time: action
  range: Self
  components: [verbal, somatic]
  duration: 8 hours
  description: >-
    You walk the Border Ethereal, through walls and in any direction, seeing 60 ft. of a gray world that can't touch
    you. Returning inside something costs 2 force damage for each foot that you are shoved.
  higherLevels: Three willing creatures for each level above 7th.
  outcomes:
    - from-level:
        level: 9
        then:
          aim:
            affects: {picked: {within: 10, count: 5, whom: allies}}
            outcomes: {effect: {name: Ethereal, modifiers: {has: out-of-reach}}}
        otherwise:
          from-level:
            level: 8
            then:
              aim:
                affects: {picked: {within: 10, count: 2, whom: allies}}
                outcomes: {effect: {name: Ethereal, modifiers: {has: out-of-reach}}}
    - effect:
        name: Ethereal
        modifiers: {has: out-of-reach}
        features: {name: Return, use: action, outcomes: end-spell}

finger-of-death:
  name: Finger of Death
  level: 7
  school: necromancy
  classes: [sorcerer, warlock, wizard]
  time: action
  range: 60 feet
  components: [verbal, somatic]
  description: Agony at a gesture. A humanoid that it kills rises as your zombie for good.
  requires: {is: sees-target}
  affects: {picked: {within: 60}}
  outcomes: {save: {ability: con, damage: 7d8+30 necrotic, halfOnSuccess: true}}

fire-storm:
  name: Fire Storm
  level: 7
  school: evocation
  classes: [cleric, druid, sorcerer]
  time: action
  range: 150 feet
  components: [verbal, somatic]
  description: "Sheets of flame fill ten adjoining 10-ft. cubes, sparing plants if you wish."
  outcomes:
    one-of:
      options:
        - name: In a block
          outcomes:
            aim:
              affects: {area: {shape: cube, feet: 30, range: 150}}
              outcomes: {save: {ability: dex, damage: 7d10 fire, halfOnSuccess: true}}
        - name: In a row
          outcomes:
            aim:
              affects: {wall: {feet: 100, range: 150}}
              outcomes: {save: {ability: dex, damage: 7d10 fire, halfOnSuccess: true}}

forcecage:
  name: Forcecage
  level: 7
  school: evocation
  classes: [bard, warlock, wizard]
  time: action
  range: 100 feet
  components: [verbal, somatic, material]
  material: {text: ruby dust, cost: 1500}
  duration: 1 hour
  description: >-
    An invisible cage of 20 ft., or a sealed box of 10 ft., that can't be dispelled. Only teleporting gets a prisoner
    out, and that takes a Charisma save.
  outcomes:
    one-of:
      options:
        - name: Cage
          outcomes:
            aim:
              affects: {area: {shape: cube, feet: 20, range: 100}}
              outcomes:
                if:
                  requires: {target-size: huge}
                  then:
                    effect:
                      name: Caged
                      modifiers: {has: no-speed}
                      features: {name: Try to teleport out, use: free, outcomes: {save: {ability: cha, success: end}}}
        - name: Sealed box
          outcomes:
            aim:
              affects: {area: {shape: cube, feet: 10, range: 100}}
              outcomes:
                if:
                  requires: {target-size: large}
                  then:
                    effect:
                      name: Boxed in
                      modifiers: [has: no-speed, has: out-of-reach]
                      features: {name: Try to teleport out, use: free, outcomes: {save: {ability: cha, success: end}}}

magnificent-mansion:
  name: Magnificent Mansion
  level: 7
  school: conjuration
  classes: [bard, wizard]
  time: minute
  range: 300 feet
  components: [verbal, somatic, material]
  material: {text: "miniatures of ivory, marble and silver", cost: 15}
  duration: 24 hours
  description: >-
    A door opens, for those you invite, on a furnished house of fifty 10-ft. cubes, with a hundred ghostly servants and
    a banquet for as many guests.

mirage-arcane:
  name: Mirage Arcane
  level: 7
  school: illusion
  classes: [bard, druid, wizard]
  time: ten-minutes
  range: Sight
  components: [verbal, somatic]
  duration: 10 days
  description: >-
    A square mile looks, sounds, smells and feels like other country, buildings and hard going included. Truesight sees
    the truth, but still has to walk through the lie.

plane-shift:
  name: Plane Shift
  level: 7
  school: conjuration
  classes: [cleric, druid, sorcerer, warlock, wizard]
  time: action
  range: Touch
  components: [verbal, somatic, material]
  material: {text: a tuning fork for the plane, cost: 250}
  description: >-
    You and eight willing creatures travel to another plane, near a place that you name. Or your touch sends a foe there
    alone.
  outcomes:
    one-of:
      options:
        - name: Banish a foe
          outcomes:
            aim:
              affects: {picked: {within: 5}}
              outcomes: {spell-attack: {melee: true, hit: {save: {ability: cha, failure: {fate: leaves}}}}}
        - name: Travel
          outcomes:
            - aim: {affects: {picked: {within: 5, count: 8, whom: allies}}, outcomes: {fate: leaves}}
            - itself: {fate: leaves}

prismatic-spray:
  name: Prismatic Spray
  level: 7
  school: evocation
  classes: [sorcerer, wizard]
  time: action
  range: Self
  components: [verbal, somatic]
  description: "Rays of eight colors fan out, and chance decides which strikes whom."
  affects: {area: {shape: cone, feet: 60}}
  outcomes:
    chance:
      sides: 8
      from: 8
      then:
        - one-of:
            rolled: true
            options:
              - {name: Red, outcomes: {save: {ability: dex, damage: 10d6 fire, halfOnSuccess: true}}}
              - {name: Orange, outcomes: {save: {ability: dex, damage: 10d6 acid, halfOnSuccess: true}}}
              - {name: Yellow, outcomes: {save: {ability: dex, damage: 10d6 lightning, halfOnSuccess: true}}}
              - {name: Green, outcomes: {save: {ability: dex, damage: 10d6 poison, halfOnSuccess: true}}}
              - {name: Blue, outcomes: {save: {ability: dex, damage: 10d6 cold, halfOnSuccess: true}}}
              - name: Indigo
                outcomes:
                  save:
                    ability: dex
                    failure:
                      effect:
                        name: Turning to stone
                        conditions: restrained
                        ends: {save: {ability: con, times: 3, failure: {condition: petrified}}}
              - name: Violet
                outcomes:
                  save:
                    ability: dex
                    failure:
                      effect:
                        conditions: blinded
                        ends: {at: start-of-its-next-turn}
                        afterward:
                          save:
                            ability: wis
                            failure: {fate: leaves}
        - one-of:
            rolled: true
            options:
              - {name: Red, outcomes: {save: {ability: dex, damage: 10d6 fire, halfOnSuccess: true}}}
              - {name: Orange, outcomes: {save: {ability: dex, damage: 10d6 acid, halfOnSuccess: true}}}
              - {name: Yellow, outcomes: {save: {ability: dex, damage: 10d6 lightning, halfOnSuccess: true}}}
              - {name: Green, outcomes: {save: {ability: dex, damage: 10d6 poison, halfOnSuccess: true}}}
              - {name: Blue, outcomes: {save: {ability: dex, damage: 10d6 cold, halfOnSuccess: true}}}
              - name: Indigo
                outcomes:
                  save:
                    ability: dex
                    failure:
                      effect:
                        name: Turning to stone
                        conditions: restrained
                        ends: {save: {ability: con, times: 3, failure: {condition: petrified}}}
              - name: Violet
                outcomes:
                  save:
                    ability: dex
                    failure:
                      effect:
                        conditions: blinded
                        ends: {at: start-of-its-next-turn}
                        afterward:
                          save:
                            ability: wis
                            failure: {fate: leaves}
      otherwise:
        one-of:
          rolled: true
          options:
            - {name: Red, outcomes: {save: {ability: dex, damage: 10d6 fire, halfOnSuccess: true}}}
            - {name: Orange, outcomes: {save: {ability: dex, damage: 10d6 acid, halfOnSuccess: true}}}
            - {name: Yellow, outcomes: {save: {ability: dex, damage: 10d6 lightning, halfOnSuccess: true}}}
            - {name: Green, outcomes: {save: {ability: dex, damage: 10d6 poison, halfOnSuccess: true}}}
            - {name: Blue, outcomes: {save: {ability: dex, damage: 10d6 cold, halfOnSuccess: true}}}
            - name: Indigo
              outcomes:
                save:
                  ability: dex
                  failure:
                    effect:
                      name: Turning to stone
                      conditions: restrained
                      ends: {save: {ability: con, times: 3, failure: {condition: petrified}}}
            - name: Violet
              outcomes:
                save:
                  ability: dex
                  failure:
                    effect:
                      conditions: blinded
                      ends: {at: start-of-its-next-turn}
                      afterward:
                        save:
                          ability: wis
                          failure: {fate: leaves}

project-image:
  name: Project Image
  level: 7
  school: illusion
  classes: [bard, wizard]
  time: action
  range: 500 miles
  components: [verbal, somatic, material]
  material: {text: a figurine of you, cost: 5}
  duration: 24 hours
  concentration: true
  description: >-
    A bodiless double appears at a place you have seen. An action walks it at twice your speed, and a bonus action lends
    you its eyes and ears. Any damage ends it.

regenerate:
  name: Regenerate
  level: 7
  school: transmutation
  classes: [bard, cleric, druid]
  time: minute
  range: Touch
  components: [verbal, somatic, material]
  duration: 1 hour
  description: "The target's body keeps mending, and regrows lost limbs in 2 minutes."
  affects: {picked: {within: 5, whom: itself-or-allies}}
  outcomes: [heal: 4d8+15, effect: {turnStart: {heal: 1}}]

resurrection:
  name: Resurrection
  level: 7
  school: necromancy
  classes: [bard, cleric]
  time: hour
  range: Touch
  components: [verbal, somatic, material]
  material: {text: a diamond, cost: 1000, consumed: true}
  description: >-
    A willing soul up to a century dead returns to a body made whole. It has −4 on attacks, saves and checks, which
    eases by 1 with each long rest. If it was gone a year, you can't cast and have disadvantage on those rolls until you
    rest.
  affects: {dead: {within: 5}}
  outcomes:
    - revive: {allHitPoints: true}
    - effect:
        name: Back from the dead
        stacks: true
        modifiers: {bonus: {amount: -1, rolls: [attacks, saves, checks]}}
        ends: {rounds: 14400}
    - effect:
        name: Back from the dead
        stacks: true
        modifiers: {bonus: {amount: -1, rolls: [attacks, saves, checks]}}
        ends: {rounds: 28800}
    - effect:
        name: Back from the dead
        stacks: true
        modifiers: {bonus: {amount: -1, rolls: [attacks, saves, checks]}}
        ends: {rounds: 43200}
    - effect:
        name: Back from the dead
        stacks: true
        modifiers: {bonus: {amount: -1, rolls: [attacks, saves, checks]}}
        ends: {rounds: 57600}

reverse-gravity:
  name: Reverse Gravity
  level: 7
  school: transmutation
  classes: [druid, sorcerer, wizard]
  time: action
  range: 100 feet
  components: [verbal, somatic, material]
  duration: 1 minute
  concentration: true
  description: >-
    In a 50-ft. radius everything loose falls 100 ft. upward, and down again at the end. A Dexterity save catches hold
    of something fixed.
  affects: {area: {shape: sphere, feet: 50, range: 100}}
  outcomes:
    save:
      ability: dex
      failure:
        effect: {name: Aloft, modifiers: {has: no-speed}, afterward: [damage: 10d6 bludgeoning, condition: prone]}

sequester:
  name: Sequester
  level: 7
  school: transmutation
  classes: wizard
  time: action
  range: Touch
  components: [verbal, somatic, material]
  material: {text: mixed gem dust, cost: 5000, consumed: true}
  duration: Until dispelled
  description: >-
    An object or a willing creature lies invisible, ageless and beyond divination until it is damaged or an event that
    you name comes about.
  affects: {picked: {within: 5, whom: allies}}
  outcomes: {effect: {conditions: [unconscious, invisible], ends: {at: target-is-damaged}}}

simulacrum:
  name: Simulacrum
  level: 7
  school: illusion
  classes: wizard
  time: twelve-hours
  range: Touch
  components: [verbal, somatic, material]
  material: {text: "snow, a piece of the original, and ruby dust", cost: 1500, consumed: true}
  duration: Until dispelled
  description: >-
    A double of a beast or humanoid, made of snow, obeys you. It has half the hit points and no gear, never learns or
    regains spell slots, and costs 100 gp a hit point to mend. You can have one.

symbol:
  name: Symbol
  level: 7
  school: abjuration
  classes: [bard, cleric, wizard]
  time: minute
  range: Touch
  components: [verbal, somatic, material]
  material: {text: diamond and opal dust, cost: 1000, consumed: true}
  duration: Until dispelled
  description: >-
    A hidden glyph waits for a trigger that you set, then fills a 60-ft. radius for 10 minutes with death (10d10
    necrotic damage, Constitution save for half), discord, fear, despair, madness, pain, sleep or stunning.
  outcomes:
    effect:
      name: Symbol
      features:
        name: The symbol goes off
        use: free
        outcomes:
          - aim:
              affects: {area: {shape: sphere, feet: 60, range: 300}}
              outcomes:
                one-of:
                  options:
                    - name: Death
                      outcomes:
                        zone:
                          when: [appears, enters, ends-turn]
                          outcomes:
                            save:
                              ability: con
                              damage: 10d10 necrotic
                              halfOnSuccess: true
                    - name: Discord
                      outcomes:
                        zone:
                          when: [appears, enters, ends-turn]
                          outcomes:
                            save:
                              ability: con
                              failure:
                                effect: {name: Discord, modifiers: {disadvantage: [attacks, checks]}, ends: {rounds: 10}}
                    - name: Fear
                      outcomes:
                        zone:
                          when: [appears, enters, ends-turn]
                          outcomes:
                            save:
                              ability: wis
                              failure:
                                effect: {conditions: frightened, ends: {rounds: 10}}
                    - name: Despair
                      outcomes:
                        zone:
                          when: [appears, enters, ends-turn]
                          outcomes:
                            save:
                              ability: cha
                              failure:
                                effect: {name: Despair, modifiers: {has: no-actions}, ends: {rounds: 10}}
                    - name: Madness
                      outcomes:
                        zone:
                          when: [appears, enters, ends-turn]
                          outcomes:
                            save:
                              ability: int
                              failure:
                                effect: {name: Madness, modifiers: {has: no-actions}, ends: {rounds: 10}}
                    - name: Pain
                      outcomes:
                        zone:
                          when: [appears, enters, ends-turn]
                          outcomes:
                            save:
                              ability: con
                              failure:
                                effect: {conditions: incapacitated, ends: {rounds: 10}}
                    - name: Sleep
                      outcomes:
                        zone:
                          when: [appears, enters, ends-turn]
                          outcomes:
                            save:
                              ability: wis
                              failure:
                                effect: {conditions: unconscious, ends: [rounds: 100, at: target-is-damaged, action]}
                    - name: Stunning
                      outcomes:
                        zone:
                          when: [appears, enters, ends-turn]
                          outcomes:
                            save:
                              ability: wis
                              failure:
                                effect: {conditions: stunned, ends: {rounds: 10}}
          - end: Symbol

teleport:
  name: Teleport
  level: 7
  school: conjuration
  classes: [bard, sorcerer, wizard]
  time: action
  range: 10 feet
  components: verbal
  description: >-
    You and eight willing creatures, or one object, cross the plane at once. A permanent circle or a keepsake of the
    place makes it sure. Otherwise a d100 must reach 25 for a place that you know well, 54 for one seen now and then, or
    74; less lands you astray, or deals 3d10 force damage.
  affects: {picked: {within: 10, count: 9, whom: itself-or-allies}}
  outcomes:
    - choose: {question: "Is there a mishap on the way?", then: {damage: 3d10 force}}
    - note: Say where they arrive.
    - fate: leaves
