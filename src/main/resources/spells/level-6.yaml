blade-barrier:
  name: Blade Barrier
  level: 6
  school: evocation
  classes: cleric
  time: action
  range: 90 feet
  components: [verbal, somatic]
  duration: 10 minutes
  concentration: true
  description: >-
    A wall of spinning knives, 20 ft. high, gives three-quarters cover. It can also be a ring 60 ft. across.
  affects: {wall: {feet: 100, range: 90}}
  outcomes:
    zone:
      difficult: true
      when: [enters, starts-turn]
      outcomes: {save: {ability: dex, damage: 6d10 slashing, halfOnSuccess: true}}

chain-lightning:
  name: Chain Lightning
  level: 6
  school: evocation
  classes: [sorcerer, wizard]
  time: action
  range: 150 feet
  components: [verbal, somatic, material]
  description: A bolt strikes one target and forks to others within 30 ft. of it.
  requires: {is: sees-target}
  affects: {picked: {within: 150, count: 4}}
  outcomes: {save: {ability: dex, damage: 10d8 lightning, halfOnSuccess: true}}
  scaling: {targets: 1}

circle-of-death:
  name: Circle of Death
  level: 6
  school: necromancy
  classes: [sorcerer, warlock, wizard]
  time: action
  range: 150 feet
  components: [verbal, somatic, material]
  material: {text: black pearl dust, cost: 500}
  description: A wide ripple of killing force.
  affects: {area: {shape: sphere, feet: 60, range: 150}}
  outcomes: {save: {ability: con, damage: 8d6 necrotic, halfOnSuccess: true}}
  scaling: {dice: 2d6}

conjure-fey:
  name: Conjure Fey
  level: 6
  school: conjuration
  classes: [druid, warlock]
  time: minute
  range: 90 feet
  components: [verbal, somatic]
  duration: 1 hour
  concentration: true
  description: >-
    A fey or spirit beast of up to challenge 6 serves you. If your concentration breaks, it turns on you for the rest of
    the hour.
  higherLevels: The challenge rises by 1 for each level above 6th.
  outcomes:
    from-level:
      level: 8
      then:
        summon: {choices: [creature: tyrannosaurus-rex, creature: giant-ape, creature: mammoth, creature: green-hag]}
      otherwise:
        from-level:
          level: 7
          then:
            summon: {choices: [creature: giant-ape, creature: mammoth, creature: giant-crocodile, creature: green-hag]}
          otherwise:
            summon:
              choices:
                - creature: mammoth
                - creature: giant-crocodile
                - creature: triceratops
                - creature: giant-shark
                - creature: green-hag

contingency:
  name: Contingency
  level: 6
  school: evocation
  classes: wizard
  time: ten-minutes
  range: Self
  components: [verbal, somatic, material]
  material: {text: a jeweled ivory statuette of you, cost: 1500}
  duration: 10 days
  description: >-
    You also cast a one-action spell of up to 5th level on yourself, which waits for an event that you describe. You can
    hold one, and must keep the statuette with you.

create-undead:
  name: Create Undead
  level: 6
  school: necromancy
  classes: [cleric, warlock, wizard]
  time: minute
  range: 10 feet
  components: [verbal, somatic, material]
  material: {text: an onyx for each corpse, cost: 150}
  description: >-
    By night, three humanoid corpses rise as ghouls that obey you for 24 hours. Casting again in time keeps hold of
    them.
  higherLevels: >-
    7th level: four ghouls. 8th: five, or two ghasts or wights. 9th: six, or three ghasts or wights, or two mummies.
  outcomes:
    from-level:
      level: 9
      then:
        summon:
          choices:
            - {creature: ghoul, count: 6}
            - {creature: ghast, count: 3}
            - {creature: wight, count: 3}
            - {creature: mummy, count: 2}
      otherwise:
        from-level:
          level: 8
          then:
            summon: {choices: [{creature: ghoul, count: 5}, {creature: ghast, count: 2}, {creature: wight, count: 2}]}
          otherwise:
            from-level:
              level: 7
              then: {summon: {choices: {creature: ghoul, count: 4}}}
              otherwise: {summon: {choices: {creature: ghoul, count: 3}}}

disintegrate:
  name: Disintegrate
  level: 6
  school: transmutation
  classes: [sorcerer, wizard]
  time: action
  range: 60 feet
  components: [verbal, somatic, material]
  description: >-
    A green ray leaves dust of whatever it fells, and of up to 10 ft. of any ordinary object or wall of force.
  requires: {is: sees-target}
  affects: {picked: {within: 60}}
  outcomes:
    save: {ability: dex, damage: 10d6+40 force, failure: {if: {requires: {is: target-at-zero}, then: {fate: dies}}}}
  scaling: {dice: 3d6}

eyebite:
  name: Eyebite
  level: 6
  school: necromancy
  classes: [bard, sorcerer, warlock, wizard]
  time: action
  range: Self
  components: [verbal, somatic]
  duration: 1 minute
  concentration: true
  description: "Your gaze turns black, and each turn brings sleep, panic or sickness to one more victim."
  requires: {is: sees-target}
  affects: {picked: {within: 60}}
  outcomes:
    - save:
        ability: wis
        immuneOnSuccess: true
        failure:
          one-of:
            options:
              - name: Asleep
                outcomes:
                  if:
                    requires: {not: {is: target-sleepless}}
                    then: {effect: {conditions: unconscious, ends: [at: target-is-damaged, action]}}
              - name: Panicked
                outcomes:
                  effect: {name: Fleeing, conditions: frightened, modifiers: [has: no-actions, has: double-speed]}
              - name: Sickened
                outcomes: {effect: {name: Sickened, modifiers: {disadvantage: [attacks, checks]}, ends: save}}
    - itself:
        effect:
          features:
            name: Eyebite
            use: action
            affects: {picked: {within: 60}}
            outcomes:
              save:
                ability: wis
                immuneOnSuccess: true
                failure:
                  one-of:
                    options:
                      - name: Asleep
                        outcomes:
                          if:
                            requires: {not: {is: target-sleepless}}
                            then: {effect: {conditions: unconscious, ends: [at: target-is-damaged, action]}}
                      - name: Panicked
                        outcomes:
                          effect:
                            name: Fleeing
                            conditions: frightened
                            modifiers: [has: no-actions, has: double-speed]
                      - name: Sickened
                        outcomes: {effect: {name: Sickened, modifiers: {disadvantage: [attacks, checks]}, ends: save}}

find-the-path:
  name: Find the Path
  level: 6
  school: divination
  classes: [bard, cleric, druid]
  time: minute
  range: Self
  components: [verbal, somatic, material]
  material: {text: "divining tools, and something from the place", cost: 100}
  duration: 24 hours
  concentration: true
  description: >-
    You know the bearing, the distance and the shortest way to a fixed place on this plane that you are familiar with.

flesh-to-stone:
  name: Flesh to Stone
  level: 6
  school: transmutation
  classes: [warlock, wizard]
  time: action
  range: 60 feet
  components: [verbal, somatic, material]
  duration: 1 minute
  concentration: true
  description: >-
    The target stiffens. Three failed saves make it a statue, for good if you hold on for the full minute; three
    successes free it.
  requires: {is: sees-target}
  affects: {picked: {within: 60}}
  outcomes:
    save:
      ability: con
      failure:
        effect:
          name: Turning to stone
          conditions: restrained
          ends: {save: {times: 3, failure: {condition: petrified}}}

forbiddance:
  name: Forbiddance
  level: 6
  school: abjuration
  classes: cleric
  time: ten-minutes
  range: Touch
  components: [verbal, somatic, material]
  material: {text: incense and ruby dust, cost: 1000}
  duration: 24 hours
  ritual: true
  description: >-
    Up to 40,000 square feet are closed to teleportation and planar travel. Celestials, elementals, fey, fiends or
    undead, as you choose, take 5d10 radiant or necrotic damage each turn there, unless they know the password. Thirty
    daily castings make it last.
  outcomes:
    effect:
      name: Forbiddance
      features:
        name: Mark the forbidden ground
        use: free
        outcomes:
          aim:
            affects: {area: {shape: cube, feet: 200, range: 5}}
            outcomes:
              one-of:
                options:
                  - name: Radiant
                    outcomes:
                      zone:
                        whom: enemies
                        when: [enters, starts-turn]
                        outcomes:
                          if:
                            requires: {target-type: [celestial, elemental, fey, fiend, undead]}
                            then: {damage: 5d10 radiant}
                  - name: Necrotic
                    outcomes:
                      zone:
                        whom: enemies
                        when: [enters, starts-turn]
                        outcomes:
                          if:
                            requires: {target-type: [celestial, elemental, fey, fiend, undead]}
                            then: {damage: 5d10 necrotic}

freezing-sphere:
  name: Freezing Sphere
  level: 6
  school: evocation
  classes: wizard
  time: action
  range: 300 feet
  components: [verbal, somatic, material]
  description: >-
    A globe of cold bursts, and ices over 30 ft. of water for a minute. You may hold it back for up to a minute, for
    anyone to throw.
  affects: {area: {shape: sphere, feet: 60, range: 300}}
  outcomes: {save: {ability: con, damage: 10d6 cold, halfOnSuccess: true}}
  scaling: {dice: 1d6}

globe-of-invulnerability:
  name: Globe of Invulnerability
  level: 6
  school: abjuration
  classes: [sorcerer, wizard]
  time: action
  range: Self
  components: [verbal, somatic, material]
  duration: 1 minute
  concentration: true
  description: "A fixed bubble of 10-ft. radius keeps out spells of up to 5th level, whatever slot they use."
  higherLevels: It stops one level more for each level above 6th.
  affects: {area: {shape: sphere, feet: 10, range: 5}}
  outcomes:
    from-level:
      level: 9
      then: {zone: {inside: {modifiers: {when: {requires: {is: target-hostile}, modifiers: {ignores-spells: 8}}}}}}
      otherwise:
        from-level:
          level: 8
          then: {zone: {inside: {modifiers: {when: {requires: {is: target-hostile}, modifiers: {ignores-spells: 7}}}}}}
          otherwise:
            from-level:
              level: 7
              then:
                zone: {inside: {modifiers: {when: {requires: {is: target-hostile}, modifiers: {ignores-spells: 6}}}}}
              otherwise:
                zone: {inside: {modifiers: {when: {requires: {is: target-hostile}, modifiers: {ignores-spells: 5}}}}}

guards-and-wards:
  name: Guards and Wards
  level: 6
  school: abjuration
  classes: [bard, wizard]
  time: ten-minutes
  range: Touch
  components: [verbal, somatic, material]
  material: {text: a silver rod, cost: 10}
  duration: 24 hours
  description: >-
    Fills 2,500 square feet of a building with fog, misleading turns, locked and hidden doors and webbed stairs, and one
    more trick of lights, voices, stench, wind or suggestion. Those you name pass freely.

harm:
  name: Harm
  level: 6
  school: necromancy
  classes: cleric
  time: action
  range: 60 feet
  components: [verbal, somatic]
  description: "A wasting sickness ravages the target, but never takes its last hit point."
  requires: {is: sees-target}
  affects: {picked: {within: 60}}
  outcomes:
    - effect:
        name: Spared
        features: {name: Harm, trigger: would-drop, outcomes: {fate: keeps-one-hit-point}}
        ends: {at: end-of-this-turn}
    - save: {ability: con, damage: 14d6 necrotic, halfOnSuccess: true, failure: {drain: necrotic}}
    - end: Spared

heal:
  name: Heal
  level: 6
  school: evocation
  classes: [cleric, druid]
  time: action
  range: 60 feet
  components: [verbal, somatic]
  description: "A flood of vitality, which also clears away disease."
  requires: [is: sees-target, not: {target-type: [undead, construct]}]
  affects: {picked: {within: 60, whom: itself-or-allies}}
  outcomes: [heal: 70, cure: [blinded, deafened], end: Diseased, end: Feeblemind]
  scaling: {dice: 10}

heroes-feast:
  name: Heroes' Feast
  level: 6
  school: conjuration
  classes: [cleric, druid]
  time: ten-minutes
  range: 30 feet
  components: [verbal, somatic, material]
  material: {text: a jeweled bowl, cost: 1000, consumed: true}
  description: An hour's banquet for you and twelve guests cures disease and poison and fortifies all for 24 hours.
  affects: {picked: {within: 30, count: 13, whom: itself-or-allies}}
  outcomes:
    - cure: poisoned
    - end: Diseased
    - effect:
        hitPoints: 2d10
        modifiers: [immune: [poisoned, frightened], ignores-damage: poison, advantage: wisdom-saves]
        ends: {rounds: 14400}

instant-summons:
  name: Instant Summons
  level: 6
  school: conjuration
  classes: wizard
  time: minute
  range: Touch
  components: [verbal, somatic, material]
  material: {text: a sapphire, cost: 1000}
  duration: Until dispelled
  ritual: true
  description: >-
    Crushing the sapphire brings a marked object of up to 10 lb. to your hand from anywhere, or tells you who has it and
    about where.

irresistible-dance:
  name: Irresistible Dance
  level: 6
  school: enchantment
  classes: [bard, wizard]
  time: action
  range: 30 feet
  components: verbal
  duration: 1 minute
  concentration: true
  description: >-
    The target capers on the spot until it spends an action to master itself. Those who can't be charmed ignore it.
  requires: {is: sees-target}
  affects: {picked: {within: 30}}
  outcomes:
    if:
      requires: {not: {target-immune: charmed}}
      then:
        effect:
          name: Dancing
          modifiers: [has: no-speed, disadvantage: [attacks, dexterity-saves], advantage: attacks-against-it]
          features: {name: Stop dancing, use: action, outcomes: {save: {ability: wis, success: end-spell}}}

magic-jar:
  name: Magic Jar
  level: 6
  school: necromancy
  classes: wizard
  time: minute
  range: Self
  components: [verbal, somatic, material]
  material: {text: a gem or reliquary, cost: 500}
  duration: Until dispelled
  description: >-
    Your soul moves into a vessel, and from there can seize a humanoid within 100 ft. that fails a Charisma save. You
    use its body and your own mind. You die if you are cast out with neither vessel nor body within 100 ft.

mass-suggestion:
  name: Mass Suggestion
  level: 6
  school: enchantment
  classes: [bard, sorcerer, warlock, wizard]
  time: action
  range: 60 feet
  components: [verbal, material]
  duration: 24 hours
  description: >-
    Up to twelve creatures that understand you follow one reasonable-sounding proposal, each until it is done or your
    side hurts it. Those who can't be charmed ignore it.
  requires: [is: sees-target, is: target-hears-it]
  affects: {picked: {within: 60, count: 12}}
  outcomes:
    if:
      requires: {not: {target-immune: charmed}}
      then:
        save:
          ability: wis
          failure:
            - effect: {ends: {at: target-is-damaged}}
            - note: "Decide whether the proposal sounds reasonable, and play it out."
  scaling:
    lasts:
      - {level: 7, duration: 10 days}
      - {level: 8, duration: 30 days}
      - {level: 9, duration: 366 days}

move-earth:
  name: Move Earth
  level: 6
  school: transmutation
  classes: [druid, sorcerer, wizard]
  time: action
  range: 120 feet
  components: [verbal, somatic, material]
  duration: 2 hours
  concentration: true
  description: >-
    Every 10 minutes you reshape a 40-ft. square of soil, sand or clay by up to 20 ft., too slowly to trap anyone. Stone
    is unmoved.

planar-ally:
  name: Planar Ally
  level: 6
  school: conjuration
  classes: cleric
  time: ten-minutes
  range: 60 feet
  components: [verbal, somatic]
  description: >-
    A great power lends you a celestial, elemental or fiend, which bargains for its help: about 100 gp a minute, 1,000
    gp an hour or 10,000 gp a day.

programmed-illusion:
  name: Programmed Illusion
  level: 6
  school: illusion
  classes: [bard, wizard]
  time: action
  range: 120 feet
  components: [verbal, somatic, material]
  material: {text: jade dust, cost: 25}
  duration: Until dispelled
  description: >-
    A scene of up to 5 minutes, with sound, plays in a 30-ft. cube whenever something that you specify happens within 30
    ft., then rests for 10 minutes. Touch, or an Investigation check against your spell save DC, gives it away.

sunbeam:
  name: Sunbeam
  level: 6
  school: evocation
  classes: [druid, sorcerer, wizard]
  time: action
  range: Self
  components: [verbal, somatic, material]
  duration: 1 minute
  concentration: true
  description: "True sunlight shines in your hand for 30 ft., and you can loose it as a beam on every turn."
  affects: {area: {shape: line, feet: 60}}
  outcomes:
    - save:
        ability: con
        damage: 6d8 radiant
        halfOnSuccess: true
        disadvantageIf: {target-type: [undead, ooze]}
        failure: {effect: {conditions: blinded, ends: {at: start-of-its-next-turn}}}
    - itself:
        effect:
          features:
            name: Sunbeam
            use: action
            affects: {area: {shape: line, feet: 60}}
            outcomes:
              save:
                ability: con
                damage: 6d8 radiant
                halfOnSuccess: true
                disadvantageIf: {target-type: [undead, ooze]}
                failure: {effect: {conditions: blinded, ends: {at: start-of-its-next-turn}}}

transport-via-plants:
  name: Transport via Plants
  level: 6
  school: conjuration
  classes: druid
  time: action
  range: 10 feet
  components: [verbal, somatic]
  duration: 1 round
  description: >-
    For a round, anyone can step into a Large plant and out of another that you know, anywhere on the plane.

true-seeing:
  name: True Seeing
  level: 6
  school: divination
  classes: [bard, cleric, sorcerer, warlock, wizard]
  time: action
  range: Touch
  components: [verbal, somatic, material]
  material: {text: an eye ointment, cost: 25, consumed: true}
  duration: 1 hour
  description: >-
    A willing creature sees through darkness, illusion, changed shapes and magically hidden doors, and into the Ethereal
    Plane, out to 120 ft.
  affects: {picked: {within: 5, whom: itself-or-allies}}
  outcomes: {effect: {modifiers: [has: sees-invisible, has: sees-in-darkness]}}

wall-of-ice:
  name: Wall of Ice
  level: 6
  school: evocation
  classes: wizard
  time: action
  range: 120 feet
  components: [verbal, somatic, material]
  duration: 10 minutes
  concentration: true
  description: >-
    Ten 10-ft. panels of ice, or a dome (AC 12, 30 hit points each, vulnerable to fire). A broken panel leaves freezing
    air: 5d6 cold damage to pass, with a Constitution save for half.
  higherLevels: The freezing air deals 1d6 more for each level above 6th.
  affects: {wall: {feet: 100, range: 120}}
  outcomes:
    zone: {blocks: passage, when: appears, outcomes: {save: {ability: dex, damage: 10d6 cold, halfOnSuccess: true}}}
  scaling: {dice: 2d6}

wall-of-thorns:
  name: Wall of Thorns
  level: 6
  school: conjuration
  classes: druid
  time: action
  range: 120 feet
  components: [verbal, somatic, material]
  duration: 10 minutes
  concentration: true
  description: >-
    A hedge, 10 ft. high, blocks sight and costs 4 ft. for each foot pushed through it. It can also be a ring 20 ft.
    across.
  affects: {wall: {feet: 60, range: 120}}
  outcomes:
    - save: {ability: dex, damage: 7d8 piercing, halfOnSuccess: true}
    - zone:
        difficult: true
        inside: {modifiers: {has: half-speed}}
        blocks: sight
        when: [enters, ends-turn]
        outcomes: {save: {ability: dex, damage: 7d8 slashing, halfOnSuccess: true}}
  scaling: {dice: 1d8}

wind-walk:
  name: Wind Walk
  level: 6
  school: transmutation
  classes: druid
  time: minute
  range: 30 feet
  components: [verbal, somatic, material]
  duration: 8 hours
  description: >-
    You and ten others become clouds that fly 300 ft. a turn and resist ordinary weapons, but can only Dash. Changing
    either way takes a helpless minute.
  requires: {is: sees-target}
  affects: {picked: {within: 30, count: 11, whom: itself-or-allies}}
  outcomes:
    effect:
      modifiers:
        - has: no-actions
        - moves: {gait: fly, feet: 300}
        - when:
            requires: [is: weapon-attack, not: {is: magical}]
            modifiers: {resists: [bludgeoning, piercing, slashing]}

word-of-recall:
  name: Word of Recall
  level: 6
  school: conjuration
  classes: cleric
  time: action
  range: 5 feet
  components: verbal
  description: >-
    You and five willing neighbors are whisked to a shrine of your god that you marked earlier with this spell.
  affects: {picked: {within: 5, count: 6, whom: itself-or-allies}}
  outcomes: {fate: leaves}
