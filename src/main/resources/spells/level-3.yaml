animate-dead:
  name: Animate Dead
  level: 3
  school: necromancy
  classes: [cleric, wizard]
  time: minute
  range: 10 feet
  components: [verbal, somatic, material]
  description: >-
    Humanoid remains rise as a skeleton or zombie that obeys you for 24 hours. Casting again in time keeps hold of up to
    four.
  higherLevels: Two more for each level above 3rd.
  outcomes:
    from-level:
      level: 9
      then: {summon: {choices: [{creature: skeleton, count: 13}, {creature: zombie, count: 13}]}}
      otherwise:
        from-level:
          level: 8
          then: {summon: {choices: [{creature: skeleton, count: 11}, {creature: zombie, count: 11}]}}
          otherwise:
            from-level:
              level: 7
              then: {summon: {choices: [{creature: skeleton, count: 9}, {creature: zombie, count: 9}]}}
              otherwise:
                from-level:
                  level: 6
                  then: {summon: {choices: [{creature: skeleton, count: 7}, {creature: zombie, count: 7}]}}
                  otherwise:
                    from-level:
                      level: 5
                      then: {summon: {choices: [{creature: skeleton, count: 5}, {creature: zombie, count: 5}]}}
                      otherwise:
                        from-level:
                          level: 4
                          then: {summon: {choices: [{creature: skeleton, count: 3}, {creature: zombie, count: 3}]}}
                          otherwise: {summon: {choices: [creature: skeleton, creature: zombie]}}

beacon-of-hope:
  name: Beacon of Hope
  level: 3
  school: abjuration
  classes: cleric
  time: action
  range: 30 feet
  components: [verbal, somatic]
  duration: 1 minute
  concentration: true
  description: "Hope steels your companions, and all healing does its utmost for them."
  affects: {around: {within: 30, whom: itself-or-allies}}
  outcomes: {effect: {modifiers: [advantage: wisdom-saves, has: death-save-advantage, has: maximum-healing]}}

bestow-curse:
  name: Bestow Curse
  level: 3
  school: necromancy
  classes: [bard, cleric, wizard]
  time: action
  range: Touch
  components: [verbal, somatic]
  duration: 1 minute
  concentration: true
  description: "Your touch lays a curse of your choosing, which Remove Curse lifts."
  affects: {picked: {within: 5}}
  outcomes:
    save:
      ability: wis
      failure:
        one-of:
          options:
            - name: Wasted turns
              outcomes:
                effect:
                  name: Cursed
                  turnStart:
                    save:
                      ability: wis
                      failure: {effect: {name: Idle, modifiers: {has: no-actions}, ends: {at: end-of-this-turn}}}
            - name: Poor attacks on you
              outcomes:
                effect:
                  name: Cursed
                  modifiers: {when: {requires: {is: target-afflicts-it}, modifiers: {disadvantage: attacks}}}
            - name: Deeper wounds from you
              outcomes:
                - effect: {name: Cursed}
                - itself:
                    effect:
                      features:
                        name: Curse
                        trigger: hit
                        requires: {target-marked: Cursed}
                        outcomes: {damage: 1d8 necrotic}
            - name: Weak Strength
              outcomes: {effect: {name: Cursed, modifiers: {disadvantage: [strength-checks, strength-saves]}}}
            - name: Weak Dexterity
              outcomes: {effect: {name: Cursed, modifiers: {disadvantage: [dexterity-checks, dexterity-saves]}}}
            - name: Weak Constitution
              outcomes: {effect: {name: Cursed, modifiers: {disadvantage: [constitution-checks, constitution-saves]}}}
            - name: Weak Intelligence
              outcomes: {effect: {name: Cursed, modifiers: {disadvantage: [intelligence-checks, intelligence-saves]}}}
            - name: Weak Wisdom
              outcomes: {effect: {name: Cursed, modifiers: {disadvantage: [wisdom-checks, wisdom-saves]}}}
            - name: Weak Charisma
              outcomes: {effect: {name: Cursed, modifiers: {disadvantage: [charisma-checks, charisma-saves]}}}
  scaling:
    lasts:
      - {level: 4, duration: 10 minutes}
      - {level: 5, duration: 8 hours, byItself: true}
      - {level: 7, duration: 24 hours, byItself: true}
      - {level: 9, duration: Until dispelled, byItself: true}
  revisions:
    - when: spell-revisions
      note: The touch takes a melee spell attack.
      outcomes:
        spell-attack:
          melee: true
          hit:
            save:
              ability: wis
              failure:
                one-of:
                  options:
                    - name: Wasted turns
                      outcomes:
                        effect:
                          name: Cursed
                          turnStart:
                            save:
                              ability: wis
                              failure:
                                effect: {name: Idle, modifiers: {has: no-actions}, ends: {at: end-of-this-turn}}
                    - name: Poor attacks on you
                      outcomes:
                        effect:
                          name: Cursed
                          modifiers: {when: {requires: {is: target-afflicts-it}, modifiers: {disadvantage: attacks}}}
                    - name: Deeper wounds from you
                      outcomes:
                        - effect: {name: Cursed}
                        - itself:
                            effect:
                              features:
                                name: Curse
                                trigger: hit
                                requires: {target-marked: Cursed}
                                outcomes: {damage: 1d8 necrotic}
                    - name: Weak Strength
                      outcomes: {effect: {name: Cursed, modifiers: {disadvantage: [strength-checks, strength-saves]}}}
                    - name: Weak Dexterity
                      outcomes: {effect: {name: Cursed, modifiers: {disadvantage: [dexterity-checks, dexterity-saves]}}}
                    - name: Weak Constitution
                      outcomes:
                        effect: {name: Cursed, modifiers: {disadvantage: [constitution-checks, constitution-saves]}}
                    - name: Weak Intelligence
                      outcomes:
                        effect: {name: Cursed, modifiers: {disadvantage: [intelligence-checks, intelligence-saves]}}
                    - name: Weak Wisdom
                      outcomes: {effect: {name: Cursed, modifiers: {disadvantage: [wisdom-checks, wisdom-saves]}}}
                    - name: Weak Charisma
                      outcomes: {effect: {name: Cursed, modifiers: {disadvantage: [charisma-checks, charisma-saves]}}}

blink:
  name: Blink
  level: 3
  school: transmutation
  classes: [sorcerer, wizard]
  time: action
  range: Self
  components: [verbal, somatic]
  duration: 1 minute
  description: >-
    You flicker in and out of the Ethereal Plane between your turns, returning within 10 ft. of where you left.
  outcomes:
    effect:
      turnEnd:
        chance:
          sides: 20
          from: 11
          then: {effect: {name: Ethereal, modifiers: {has: out-of-reach}, ends: {at: start-of-targets-next-turn}}}

call-lightning:
  name: Call Lightning
  level: 3
  school: conjuration
  classes: druid
  time: action
  range: 120 feet
  components: [verbal, somatic]
  duration: 10 minutes
  concentration: true
  description: >-
    A thundercloud gathers 100 ft. overhead, if there is room, and strikes where you point. In a real storm each bolt
    deals 1d10 more.
  affects: {area: {shape: sphere, feet: 5, range: 120}}
  outcomes:
    - save: {ability: dex, damage: 3d10 lightning, halfOnSuccess: true}
    - itself:
        effect:
          features:
            name: Call a bolt
            use: action
            affects: {area: {shape: sphere, feet: 5, range: 120}}
            outcomes: {save: {ability: dex, damage: 3d10 lightning, halfOnSuccess: true}}
  scaling: {dice: 1d10}
  revisions:
    - when: spell-revisions
      note: Later bolts take a bonus action.
      outcomes:
        - save: {ability: dex, damage: 3d10 lightning, halfOnSuccess: true}
        - itself:
            effect:
              features:
                name: Call a bolt
                use: bonus-action
                affects: {area: {shape: sphere, feet: 5, range: 120}}
                outcomes: {save: {ability: dex, damage: 3d10 lightning, halfOnSuccess: true}}

clairvoyance:
  name: Clairvoyance
  level: 3
  school: divination
  classes: [bard, cleric, sorcerer, wizard]
  time: ten-minutes
  range: 1 mile
  components: [verbal, somatic, material]
  material: {text: a jeweled horn or glass eye, cost: 100}
  duration: 10 minutes
  concentration: true
  description: >-
    You see or hear through an unseen sensor at a place that you know or can plainly infer. An action switches senses.

conjure-animals:
  name: Conjure Animals
  level: 3
  school: conjuration
  classes: [druid, ranger]
  time: action
  range: 60 feet
  components: [verbal, somatic]
  duration: 1 hour
  concentration: true
  description: >-
    Fey spirits fight for you in the shape of beasts: one of challenge 2, two of 1, four of 1/2 or eight of 1/4.
  higherLevels: "Twice as many from 5th level, three times from 7th and four times at 9th."
  outcomes:
    from-level:
      level: 9
      then:
        summon:
          choices:
            - {creature: giant-constrictor-snake, count: 4}
            - {creature: polar-bear, count: 4}
            - {creature: saber-toothed-tiger, count: 4}
            - {creature: giant-elk, count: 4}
            - {creature: dire-wolf, count: 8}
            - {creature: brown-bear, count: 8}
            - {creature: giant-eagle, count: 8}
            - {creature: giant-spider, count: 8}
            - {creature: ape, count: 16}
            - {creature: black-bear, count: 16}
            - {creature: crocodile, count: 16}
            - {creature: reef-shark, count: 16}
            - {creature: wolf, count: 32}
            - {creature: elk, count: 32}
            - {creature: giant-owl, count: 32}
            - {creature: giant-poisonous-snake, count: 32}
      otherwise:
        from-level:
          level: 7
          then:
            summon:
              choices:
                - {creature: giant-constrictor-snake, count: 3}
                - {creature: polar-bear, count: 3}
                - {creature: saber-toothed-tiger, count: 3}
                - {creature: giant-elk, count: 3}
                - {creature: dire-wolf, count: 6}
                - {creature: brown-bear, count: 6}
                - {creature: giant-eagle, count: 6}
                - {creature: giant-spider, count: 6}
                - {creature: ape, count: 12}
                - {creature: black-bear, count: 12}
                - {creature: crocodile, count: 12}
                - {creature: reef-shark, count: 12}
                - {creature: wolf, count: 24}
                - {creature: elk, count: 24}
                - {creature: giant-owl, count: 24}
                - {creature: giant-poisonous-snake, count: 24}
          otherwise:
            from-level:
              level: 5
              then:
                summon:
                  choices:
                    - {creature: giant-constrictor-snake, count: 2}
                    - {creature: polar-bear, count: 2}
                    - {creature: saber-toothed-tiger, count: 2}
                    - {creature: giant-elk, count: 2}
                    - {creature: dire-wolf, count: 4}
                    - {creature: brown-bear, count: 4}
                    - {creature: giant-eagle, count: 4}
                    - {creature: giant-spider, count: 4}
                    - {creature: ape, count: 8}
                    - {creature: black-bear, count: 8}
                    - {creature: crocodile, count: 8}
                    - {creature: reef-shark, count: 8}
                    - {creature: wolf, count: 16}
                    - {creature: elk, count: 16}
                    - {creature: giant-owl, count: 16}
                    - {creature: giant-poisonous-snake, count: 16}
              otherwise:
                summon:
                  choices:
                    - creature: giant-constrictor-snake
                    - creature: polar-bear
                    - creature: saber-toothed-tiger
                    - creature: giant-elk
                    - {creature: dire-wolf, count: 2}
                    - {creature: brown-bear, count: 2}
                    - {creature: giant-eagle, count: 2}
                    - {creature: giant-spider, count: 2}
                    - {creature: ape, count: 4}
                    - {creature: black-bear, count: 4}
                    - {creature: crocodile, count: 4}
                    - {creature: reef-shark, count: 4}
                    - {creature: wolf, count: 8}
                    - {creature: elk, count: 8}
                    - {creature: giant-owl, count: 8}
                    - {creature: giant-poisonous-snake, count: 8}

counterspell:
  name: Counterspell
  level: 3
  school: abjuration
  classes: [sorcerer, warlock, wizard]
  time: reaction
  range: 60 feet
  components: somatic
  description: You unravel a spell as it is being cast.
  cue: sees-a-spell
  affects: {picked: {within: 60}}
  outcomes: dispel
  revisions:
    - when: spell-revisions
      note: "It always takes a spellcasting check, at DC 8 + twice the other spell's level."
      higherLevels: +1 on the check for each level above 3rd.
      outcomes: {dispel: {alwaysChecks: true, dc: 8, perLevel: 2}}

create-food-and-water:
  name: Create Food and Water
  level: 3
  school: conjuration
  classes: [cleric, druid, paladin]
  time: action
  range: 30 feet
  components: [verbal, somatic]
  description: >-
    Makes 45 lb. of plain food, which keeps for a day, and 30 gallons of water: a day's fare for fifteen people or five
    mounts.

daylight:
  name: Daylight
  level: 3
  school: evocation
  classes: [cleric, druid, paladin, ranger, sorcerer]
  time: action
  range: 60 feet
  components: [verbal, somatic]
  duration: 1 hour
  description: >-
    Bright light for 60 ft. and dim for 60 more, from a point or an object. It ends magical darkness of up to 3rd level.
  affects: {area: {shape: sphere, feet: 60, range: 60}}
  outcomes: [lift-darkness: 3, zone]

dispel-magic:
  name: Dispel Magic
  level: 3
  school: abjuration
  classes: [bard, cleric, druid, paladin, sorcerer, warlock, wizard]
  time: action
  range: 120 feet
  components: [verbal, somatic]
  description: "You strip the spells from a creature, an object or a place."
  affects: {picked: {within: 120, whom: anyone}}
  outcomes: dispel
  revisions:
    - when: spell-revisions
      note: "It always takes a spellcasting check, at DC 8 + twice the other spell's level."
      higherLevels: +1 on the check for each level above 3rd.
      outcomes: {dispel: {alwaysChecks: true, dc: 8, perLevel: 2}}

fear:
  name: Fear
  level: 3
  school: illusion
  classes: [bard, sorcerer, warlock, wizard]
  time: action
  range: Self
  components: [verbal, somatic, material]
  duration: 1 minute
  concentration: true
  description: >-
    A vision of their worst dread makes creatures drop what they hold and run. Only out of your sight can they try to
    recover.
  affects: {area: {shape: cone, feet: 30}}
  outcomes:
    save:
      ability: wis
      failure:
        effect:
          name: Fleeing
          conditions: frightened
          modifiers: [has: no-actions, has: double-speed]
          turnEnd: {if: {requires: {not: {is: target-sees-it}}, then: {save: {ability: wis, success: end}}}}

fireball:
  name: Fireball
  level: 3
  school: evocation
  classes: [sorcerer, wizard]
  time: action
  range: 150 feet
  components: [verbal, somatic, material]
  description: "A bead of flame bursts with a roar, curling around corners and lighting unattended things that burn."
  affects: {area: {shape: sphere, feet: 20, range: 150}}
  outcomes: {save: {ability: dex, damage: 8d6 fire, halfOnSuccess: true}}
  scaling: {dice: 1d6}

fly:
  name: Fly
  level: 3
  school: transmutation
  classes: [sorcerer, warlock, wizard]
  time: action
  range: Touch
  components: [verbal, somatic, material]
  duration: 10 minutes
  concentration: true
  description: "A willing creature takes to the air, and falls if it is still up there at the end."
  affects: {picked: {within: 5, whom: itself-or-allies}}
  outcomes: {effect: {modifiers: {moves: {gait: fly, feet: 60}}}}
  scaling: {targets: 1}
  revisions:
    - when: spell-revisions
      note: "The speed is twice the target's walking speed, if that is more than 60 ft."
      outcomes: {effect: {modifiers: {moves: {gait: fly, feet: 60, times: 2}}}}

gaseous-form:
  name: Gaseous Form
  level: 3
  school: transmutation
  classes: [sorcerer, warlock, wizard]
  time: action
  range: Touch
  components: [verbal, somatic, material]
  duration: 1 hour
  concentration: true
  description: >-
    A willing creature becomes a drifting mist that flies 10 ft. a turn and seeps through cracks, but can't speak,
    handle things, attack or cast.
  affects: {picked: {within: 5, whom: itself-or-allies}}
  outcomes:
    effect:
      modifiers:
        - has: no-actions
        - has: shares-spaces
        - moves: {gait: fly, feet: 10}
        - advantage: [strength-saves, dexterity-saves, constitution-saves]
        - when:
            requires: {not: {is: magical}}
            modifiers:
              resists:
                [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic, radiant,
                 slashing, thunder]

glyph-of-warding:
  name: Glyph of Warding
  level: 3
  school: abjuration
  classes: [bard, cleric, wizard]
  time: hour
  range: Touch
  components: [verbal, somatic, material]
  material: {text: incense and diamond dust, cost: 200, consumed: true}
  duration: Until dispelled
  description: >-
    A hidden rune on a surface or in a container waits for a trigger that you set. It then releases a stored spell of up
    to 3rd level, or bursts over a 20-ft. radius for 5d8 acid, cold, fire, lightning or thunder damage (Dexterity save
    for half). Moving it 10 ft. spoils it.
  higherLevels: A stored spell can be one level higher for each level above 3rd.
  outcomes:
    effect:
      name: Glyph
      features:
        name: The glyph goes off
        use: free
        outcomes:
          - aim:
              affects: {area: {shape: sphere, feet: 20, range: 300}}
              outcomes:
                one-of:
                  options:
                    - {name: Acid, outcomes: {save: {ability: dex, damage: 5d8 acid, halfOnSuccess: true}}}
                    - {name: Cold, outcomes: {save: {ability: dex, damage: 5d8 cold, halfOnSuccess: true}}}
                    - {name: Fire, outcomes: {save: {ability: dex, damage: 5d8 fire, halfOnSuccess: true}}}
                    - {name: Lightning, outcomes: {save: {ability: dex, damage: 5d8 lightning, halfOnSuccess: true}}}
                    - {name: Thunder, outcomes: {save: {ability: dex, damage: 5d8 thunder, halfOnSuccess: true}}}
          - end-spell
  scaling: {dice: 1d8}

haste:
  name: Haste
  level: 3
  school: transmutation
  classes: [sorcerer, wizard]
  time: action
  range: 30 feet
  components: [verbal, somatic, material]
  duration: 1 minute
  concentration: true
  description: "A willing creature moves in a blur, and is left spent for a turn afterward."
  requires: {is: sees-target}
  affects: {picked: {within: 30, whom: itself-or-allies}}
  outcomes:
    effect:
      modifiers: [has: double-speed, armor-class: 2, advantage: dexterity-saves, has: hastened]
      afterward:
        effect: {name: Lethargy, modifiers: [has: no-actions, has: no-speed], ends: {at: end-of-targets-next-turn}}

hypnotic-pattern:
  name: Hypnotic Pattern
  level: 3
  school: illusion
  classes: [bard, sorcerer, warlock, wizard]
  time: action
  range: 120 feet
  components: [somatic, material]
  duration: 1 minute
  concentration: true
  description: Swirling colors leave onlookers entranced until they are hurt or shaken.
  requires: {not: {target-has: blinded}}
  affects: {area: {shape: cube, feet: 30, range: 120}}
  outcomes:
    save:
      ability: wis
      failure:
        effect:
          conditions: [charmed, incapacitated]
          modifiers: {has: no-speed}
          ends: [at: target-is-damaged, action]

lightning-bolt:
  name: Lightning Bolt
  level: 3
  school: evocation
  classes: [sorcerer, wizard]
  time: action
  range: Self
  components: [verbal, somatic, material]
  description: A bolt tears along a line and lights unattended things that burn.
  affects: {area: {shape: line, feet: 100}}
  outcomes: {save: {ability: dex, damage: 8d6 lightning, halfOnSuccess: true}}
  scaling: {dice: 1d6}

magic-circle:
  name: Magic Circle
  level: 3
  school: abjuration
  classes: [cleric, paladin, warlock, wizard]
  time: minute
  range: 10 feet
  components: [verbal, somatic, material]
  material: {text: "holy water, or silver and iron dust", cost: 100, consumed: true}
  duration: 1 hour
  description: >-
    A 10-ft. radius that celestials, elementals, fey, fiends or undead, as you choose, can't walk into; magical entry
    takes a Charisma save. They attack those inside with disadvantage and can't charm, frighten or possess them. It can
    face inward as a prison.
  outcomes:
    effect:
      features:
        name: Place the circle
        use: free
        limit: {per-day: 1}
        outcomes:
          aim:
            affects: {area: {shape: sphere, feet: 10, range: 10}}
            outcomes:
              one-of:
                options:
                  - name: Keep out all five kinds
                    outcomes:
                      zone:
                        barrier: {types: [celestial, elemental, fey, fiend, undead], save: cha}
                        inside:
                          modifiers:
                            - when:
                                requires: {target-type: [celestial, elemental, fey, fiend, undead]}
                                modifiers: {disadvantage: attacks-against-it}
                            - when:
                                requires: [target-type: [celestial, elemental, fey, fiend, undead], against: [charmed, frightened]]
                                modifiers: {has: always-saves}
                  - name: Keep out celestials
                    outcomes:
                      zone:
                        barrier: {types: celestial, save: cha}
                        inside:
                          modifiers:
                            - when:
                                requires: {target-type: celestial}
                                modifiers: {disadvantage: attacks-against-it}
                            - when:
                                requires: [target-type: celestial, against: [charmed, frightened]]
                                modifiers: {has: always-saves}
                  - name: Keep out elementals
                    outcomes:
                      zone:
                        barrier: {types: elemental, save: cha}
                        inside:
                          modifiers:
                            - when:
                                requires: {target-type: elemental}
                                modifiers: {disadvantage: attacks-against-it}
                            - when:
                                requires: [target-type: elemental, against: [charmed, frightened]]
                                modifiers: {has: always-saves}
                  - name: Keep out fey
                    outcomes:
                      zone:
                        barrier: {types: fey, save: cha}
                        inside:
                          modifiers:
                            - when:
                                requires: {target-type: fey}
                                modifiers: {disadvantage: attacks-against-it}
                            - when:
                                requires: [target-type: fey, against: [charmed, frightened]]
                                modifiers: {has: always-saves}
                  - name: Keep out fiends
                    outcomes:
                      zone:
                        barrier: {types: fiend, save: cha}
                        inside:
                          modifiers:
                            - when:
                                requires: {target-type: fiend}
                                modifiers: {disadvantage: attacks-against-it}
                            - when:
                                requires: [target-type: fiend, against: [charmed, frightened]]
                                modifiers: {has: always-saves}
                  - name: Keep out undead
                    outcomes:
                      zone:
                        barrier: {types: undead, save: cha}
                        inside:
                          modifiers:
                            - when:
                                requires: {target-type: undead}
                                modifiers: {disadvantage: attacks-against-it}
                            - when:
                                requires: [target-type: undead, against: [charmed, frightened]]
                                modifiers: {has: always-saves}
                  - name: Keep them in
                    outcomes:
                      zone:
                        barrier: {types: [celestial, elemental, fey, fiend, undead], inward: true, save: cha}
  scaling:
    lasts:
      - {level: 4, duration: 2 hours}
      - {level: 5, duration: 3 hours}
      - {level: 6, duration: 4 hours}
      - {level: 7, duration: 5 hours}
      - {level: 8, duration: 6 hours}
      - {level: 9, duration: 7 hours}

major-image:
  name: Major Image
  level: 3
  school: illusion
  classes: [bard, sorcerer, warlock, wizard]
  time: action
  range: 120 feet
  components: [verbal, somatic, material]
  duration: 10 minutes
  concentration: true
  description: >-
    An illusion with sound, smell and warmth that fits in a 20-ft. cube; an action moves it. Touch gives it away, and so
    does an action and an Investigation check against your spell save DC.
  scaling:
    lasts:
      - {level: 6, duration: Until dispelled, byItself: true}

mass-healing-word:
  name: Mass Healing Word
  level: 3
  school: evocation
  classes: cleric
  time: bonus-action
  range: 60 feet
  components: verbal
  description: One call puts heart into the whole party.
  addsModifier: true
  requires: [is: sees-target, not: {target-type: [undead, construct]}]
  affects: {picked: {within: 60, count: 6, whom: itself-or-allies}}
  outcomes: {heal: 1d4}
  scaling: {dice: 1d4}

meld-into-stone:
  name: Meld into Stone
  level: 3
  school: transmutation
  classes: [cleric, druid]
  time: action
  range: Touch
  components: [verbal, somatic]
  duration: 8 hours
  ritual: true
  description: >-
    You hide inside a mass of stone, blind and hard of hearing. If it is broken up you are thrown out prone with 6d6
    bludgeoning damage, or 50 if it is destroyed.
  outcomes:
    effect:
      name: In the stone
      modifiers: [has: out-of-reach, has: no-speed, disadvantage: perception]
      features:
        - {name: Step out of the stone, use: free, outcomes: end}
        - {name: The stone is broken up, use: free, outcomes: [damage: 6d6 bludgeoning, condition: prone, end]}
        - {name: The stone is destroyed, use: free, outcomes: [damage: 50 bludgeoning, condition: prone, end]}

nondetection:
  name: Nondetection
  level: 3
  school: abjuration
  classes: [bard, ranger, wizard]
  time: action
  range: Touch
  components: [verbal, somatic, material]
  material: {text: diamond dust, cost: 25, consumed: true}
  duration: 8 hours
  description: >-
    A willing creature, or a place or object up to 10 ft. across, is beyond the reach of divination and scrying.
  affects: {picked: {within: 5, whom: itself-or-allies}}
  outcomes: effect

phantom-steed:
  name: Phantom Steed
  level: 3
  school: illusion
  classes: wizard
  time: minute
  range: 30 feet
  components: [verbal, somatic]
  duration: 1 hour
  ritual: true
  description: >-
    A saddled, half-real horse with a speed of 100 ft. covers 10 miles an hour, or 13 when pushed. Any damage ends it.

plant-growth:
  name: Plant Growth
  level: 3
  school: transmutation
  classes: [bard, druid, ranger]
  time: action
  range: 150 feet
  components: [verbal, somatic]
  description: >-
    Plants in a 100-ft. radius thicken until each foot of movement costs 4. Cast over 8 hours, it instead doubles a
    year's harvest for half a mile around.
  affects: {area: {shape: sphere, feet: 100, range: 150}}
  outcomes: {zone: {difficult: true, inside: {modifiers: {has: half-speed}}}}

protection-from-energy:
  name: Protection from Energy
  level: 3
  school: abjuration
  classes: [cleric, druid, ranger, sorcerer, wizard]
  time: action
  range: Touch
  components: [verbal, somatic]
  duration: 1 hour
  concentration: true
  description: A willing creature shrugs off one element.
  affects: {picked: {within: 5, whom: itself-or-allies}}
  outcomes:
    one-of:
      options:
        - {name: Acid, outcomes: {effect: {modifiers: {resists: acid}}}}
        - {name: Cold, outcomes: {effect: {modifiers: {resists: cold}}}}
        - {name: Fire, outcomes: {effect: {modifiers: {resists: fire}}}}
        - {name: Lightning, outcomes: {effect: {modifiers: {resists: lightning}}}}
        - {name: Thunder, outcomes: {effect: {modifiers: {resists: thunder}}}}

remove-curse:
  name: Remove Curse
  level: 3
  school: abjuration
  classes: [cleric, paladin, warlock, wizard]
  time: action
  range: Touch
  components: [verbal, somatic]
  description: "Lifts every curse from a creature. A cursed item stays cursed, but lets its owner go."
  affects: {picked: {within: 5, whom: itself-or-allies}}
  outcomes: {end: Cursed}

revivify:
  name: Revivify
  level: 3
  school: conjuration
  classes: [cleric, paladin]
  time: action
  range: Touch
  components: [verbal, somatic, material]
  material: {text: diamonds, cost: 300, consumed: true}
  description: "Calls back someone who died within the last minute, though not of old age. Lost limbs stay lost."
  affects: {dead: {within: 5}}
  outcomes: revive
  revisions:
    - when: revised-dying
      note: "The target returns unconscious and stable, with six levels of exhaustion."
      outcomes: {revive: {exhaustion: 6}}

sending:
  name: Sending
  level: 3
  school: evocation
  classes: [bard, cleric, wizard]
  time: action
  range: Unlimited
  components: [verbal, somatic, material]
  duration: 1 round
  description: >-
    25 words reach someone you know, anywhere, who can answer as briefly. Across planes it fails one time in twenty.

sleet-storm:
  name: Sleet Storm
  level: 3
  school: conjuration
  classes: [druid, sorcerer, wizard]
  time: action
  range: 150 feet
  components: [verbal, somatic, material]
  duration: 1 minute
  concentration: true
  description: "Freezing rain blinds, douses flames, glazes the ground and breaks concentration."
  affects: {area: {shape: sphere, feet: 40, range: 150}}
  outcomes:
    zone:
      difficult: true
      blocks: sight
      when: [enters, starts-turn]
      outcomes:
        - save: {ability: dex, failure: {condition: prone}}
        - if:
            requires: {is: target-concentrates}
            then: {save: {ability: con, failure: {fate: loses-concentration}}}

slow:
  name: Slow
  level: 3
  school: transmutation
  classes: [sorcerer, wizard]
  time: action
  range: 120 feet
  components: [verbal, somatic, material]
  duration: 1 minute
  concentration: true
  description: >-
    Time drags for foes within a 40-ft. cube. On a d20 of 11 or more, a spell that takes one of them an action takes its
    next one too.
  affects: {picked: {within: 120, count: 6}}
  outcomes:
    save:
      ability: wis
      failure:
        effect:
          modifiers:
            - has: half-speed
            - armor-class: -2
            - bonus: {amount: -2, rolls: dexterity-saves}
            - has: no-reactions
            - has: action-or-bonus-action
            - has: one-attack
          ends: save

speak-with-dead:
  name: Speak with Dead
  level: 3
  school: necromancy
  classes: [bard, cleric]
  time: action
  range: 10 feet
  components: [verbal, somatic, material]
  duration: 10 minutes
  description: >-
    A corpse with a mouth answers five questions from what it knew in life, tersely and not always honestly. It will not
    do so again for 10 days.

speak-with-plants:
  name: Speak with Plants
  level: 3
  school: transmutation
  classes: [bard, druid, ranger]
  time: action
  range: Self
  components: [verbal, somatic]
  duration: 10 minutes
  description: >-
    Plants within 30 ft. tell you of the past day and do small favors, such as opening or choking a path or letting go
    of the entangled.

spirit-guardians:
  name: Spirit Guardians
  level: 3
  school: conjuration
  classes: cleric
  time: action
  range: Self
  components: [verbal, somatic, material]
  duration: 10 minutes
  concentration: true
  description: "Spirits wheel about you and harry your enemies: radiant ones, or necrotic if you are evil."
  affects: {around: {within: 15, whom: enemies}}
  outcomes:
    one-of:
      options:
        - name: Radiant
          outcomes:
            zone:
              follows: true
              whom: enemies
              inside: {modifiers: {has: half-speed}}
              when: [enters, starts-turn]
              outcomes: {save: {ability: wis, damage: 3d8 radiant, halfOnSuccess: true}}
        - name: Necrotic
          outcomes:
            zone:
              follows: true
              whom: enemies
              inside: {modifiers: {has: half-speed}}
              when: [enters, starts-turn]
              outcomes: {save: {ability: wis, damage: 3d8 necrotic, halfOnSuccess: true}}
  scaling: {dice: 1d8}
  revisions: {when: spell-revisions, note: The area moves with you.}

stinking-cloud:
  name: Stinking Cloud
  level: 3
  school: conjuration
  classes: [bard, sorcerer, wizard]
  time: action
  range: 90 feet
  components: [verbal, somatic, material]
  duration: 1 minute
  concentration: true
  description: "A thick yellow reek leaves those in it retching. Wind clears it in 4 rounds, or a strong one in 1."
  affects: {area: {shape: sphere, feet: 20, range: 90}}
  outcomes:
    zone:
      blocks: sight
      when: starts-turn
      outcomes:
        if:
          requires: {not: {target-immune: poisoned}}
          then:
            save:
              ability: con
              failure: {effect: {name: Retching, modifiers: {has: no-actions}, ends: {at: end-of-this-turn}}}

tiny-hut:
  name: Tiny Hut
  level: 3
  school: evocation
  classes: [bard, wizard]
  time: minute
  range: Self
  components: [verbal, somatic, material]
  duration: 8 hours
  ritual: true
  description: >-
    A snug dome of 10-ft. radius shelters you and nine Medium creatures while you stay in it. Nothing else, and no
    spell, gets through, and it can be seen through only from inside.
  affects: {picked: {within: 10, count: 10, whom: itself-or-allies}}
  outcomes:
    - effect:
        name: In the hut
        modifiers: {has: out-of-reach}
        features:
          name: Leave the hut
          use: free
          requires: {not: {under: Keeps the hut}}
          outcomes: {end: In the hut}
    - itself:
        effect:
          name: Keeps the hut
          features: {name: Leave and end the hut, use: free, outcomes: end-spell}
  revisions:
    - when: spell-revisions
      note: The hut can be destroyed.
      description: >-
        A snug dome of 10-ft. radius, with AC 15 and 100 hit points, shelters you and nine Medium creatures while you
        stay in it. Nothing else, and no spell, gets through while it stands, and it can be seen through only from
        inside.
      higherLevels: +1 AC and 25 more hit points for each level above 3rd.
      affects: self
      outcomes:
        - summon:
            choices:
              creature: tiny-hut
              growth: {above: 3, armorClass: 1, hitPoints: 25}
              arrival:
                - effect: {name: Object, modifiers: [has: no-actions, has: no-reactions]}
                - aim:
                    affects: {picked: {within: 10, count: 10, whom: allies}}
                    outcomes:
                      effect:
                        name: In the hut
                        modifiers: {has: out-of-reach}
                        features:
                          name: Leave the hut
                          use: free
                          requires: {not: {under: Keeps the hut}}
                          outcomes: {end: In the hut}
                        ends: {at: it-dies}
        - effect:
            name: Keeps the hut
            features: {name: Leave and end the hut, use: free, outcomes: end-spell}

tongues:
  name: Tongues
  level: 3
  school: divination
  classes: [bard, cleric, sorcerer, warlock, wizard]
  time: action
  range: Touch
  components: [verbal, material]
  duration: 1 hour
  description: "The target understands all speech, and anyone who has a language understands it."
  affects: {picked: {within: 5, whom: itself-or-allies}}
  outcomes: effect

vampiric-touch:
  name: Vampiric Touch
  level: 3
  school: necromancy
  classes: [warlock, wizard]
  time: action
  range: Self
  components: [verbal, somatic]
  duration: 1 minute
  concentration: true
  description: "Your shadowed hand drinks life, turn after turn."
  affects: {picked: {within: 5}}
  outcomes:
    - spell-attack: {melee: true, damage: 3d6 necrotic, hit: {feed: {only: necrotic, half: true}}}
    - itself:
        effect:
          features:
            name: Vampiric Touch
            use: action
            affects: {picked: {within: 5}}
            outcomes: {spell-attack: {melee: true, damage: 3d6 necrotic, hit: {feed: {only: necrotic, half: true}}}}
  scaling: {dice: 1d6}

water-breathing:
  name: Water Breathing
  level: 3
  school: transmutation
  classes: [druid, ranger, sorcerer, wizard]
  time: action
  range: 30 feet
  components: [verbal, somatic, material]
  duration: 24 hours
  ritual: true
  description: Up to ten willing creatures breathe water as well as air.
  requires: {is: sees-target}
  affects: {picked: {within: 30, count: 10, whom: itself-or-allies}}
  outcomes: effect

water-walk:
  name: Water Walk
  level: 3
  school: transmutation
  classes: [cleric, druid, ranger, sorcerer]
  time: action
  range: 30 feet
  components: [verbal, somatic, material]
  duration: 1 hour
  ritual: true
  description: >-
    Up to ten willing creatures tread on any liquid as on firm ground, and bob up 60 ft. a round if they are under it.
  requires: {is: sees-target}
  affects: {picked: {within: 30, count: 10, whom: itself-or-allies}}
  outcomes: effect

wind-wall:
  name: Wind Wall
  level: 3
  school: evocation
  classes: [druid, ranger]
  time: action
  range: 120 feet
  components: [verbal, somatic, material]
  duration: 1 minute
  concentration: true
  description: "A sheet of rising air, 15 ft. high, stops arrows, bolts, gases and Small flyers."
  affects: {wall: {feet: 50, range: 120}}
  outcomes: {zone: {when: appears, outcomes: {save: {ability: str, damage: 3d8 bludgeoning, halfOnSuccess: true}}}}
