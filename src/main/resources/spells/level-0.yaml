acid-splash:
  name: Acid Splash
  level: 0
  school: conjuration
  classes: [sorcerer, wizard]
  time: action
  range: 60 feet
  components: [verbal, somatic]
  description: "A glob of acid, thrown at one creature or at two that stand side by side."
  affects: {picked: {within: 60, count: 2}}
  outcomes: {save: {ability: dex, damage: 1d6 acid}}
  scaling: {dice: 1d6}

chill-touch:
  name: Chill Touch
  level: 0
  school: necromancy
  classes: [sorcerer, warlock, wizard]
  time: action
  range: 120 feet
  components: [verbal, somatic]
  duration: 1 round
  description: A spectral hand latches on and stops wounds from closing. The undead flinch from you under its grip.
  affects: {picked: {within: 120}}
  outcomes:
    spell-attack:
      damage: 1d8 necrotic
      hit:
        - effect: {modifiers: {has: no-healing}, ends: {at: start-of-its-next-turn}}
        - if:
            requires: {target-type: undead}
            then:
              effect:
                name: Grave chill
                modifiers: {when: {requires: {is: target-afflicts-it}, modifiers: {disadvantage: attacks}}}
                ends: {at: end-of-its-next-turn}
  scaling: {dice: 1d8}

control-flames:
  name: Control Flames
  level: 0
  school: transmutation
  classes: [druid, sorcerer, wizard]
  time: action
  range: 60 feet
  components: somatic
  duration: 1 hour
  description: "You spread, douse, brighten, dim, tint or shape an ordinary fire within a 5-ft. cube."
  revisions:
    - when: spell-revisions
      note: "It is a 1st-level spell, and can also make a torch's flame for 8 hours."
      level: 1
      duration: 8 hours
      description: >-
        You spread, douse, brighten, dim, tint or shape an ordinary fire within a 5-ft. cube, the last four for an hour.
        Or you kindle an ordinary flame like a torch's, which burns for 8 hours.
      outcomes:
        one-of:
          options:
            - {name: Kindle a flame, outcomes: {effect: {name: Torch flame, modifiers: {has: sheds-light}}}}
            - {name: "Brighten, dim, tint or shape", outcomes: {effect: {name: Altered flame, ends: {rounds: 600}}}}
            - {name: Spread or douse, outcomes: {note: The fire spreads 5 ft. or goes out.}}

dancing-lights:
  name: Dancing Lights
  level: 0
  school: evocation
  classes: [bard, sorcerer, wizard]
  time: action
  range: 120 feet
  components: [verbal, somatic, material]
  duration: 1 minute
  concentration: true
  description: >-
    Up to four floating lights, or one glowing figure, each dim out to 10 ft. A bonus action moves them 60 ft.; they
    must stay within 20 ft. of one another.
  revisions:
    - {when: spell-revisions, note: "It is a 1st-level spell, and lasts up to an hour.", level: 1, duration: 1 hour}

druidcraft:
  name: Druidcraft
  level: 0
  school: transmutation
  classes: druid
  time: action
  range: 30 feet
  components: [verbal, somatic]
  description: >-
    A small sign of nature: tomorrow's weather, a bud that opens, a passing scent or sound, or a little fire lit or put
    out.

eldritch-blast:
  name: Eldritch Blast
  level: 0
  school: evocation
  classes: warlock
  time: action
  range: 120 feet
  components: [verbal, somatic]
  description: Raw force lances from your hand. Each beam is aimed separately.
  affects: {shots: {within: 120, count: 1}}
  outcomes: {spell-attack: {damage: 1d10 force}}
  scaling: {targets: 1}
  revisions: {when: jinxes, note: "It gains a second beam at 5th level, and no more."}

fire-bolt:
  name: Fire Bolt
  level: 0
  school: evocation
  classes: [sorcerer, wizard]
  time: action
  range: 120 feet
  components: [verbal, somatic]
  description: A flung spark. It also sets fire to unattended things that burn.
  affects: {picked: {within: 120}}
  outcomes: {spell-attack: {damage: 1d10 fire}}
  scaling: {dice: 1d10}

guidance:
  name: Guidance
  level: 0
  school: divination
  classes: [cleric, druid]
  time: action
  range: Touch
  components: [verbal, somatic]
  duration: 1 minute
  concentration: true
  description: A touch steadies a companion for one task.
  affects: {picked: {within: 5, whom: itself-or-allies}}
  outcomes: {effect: {modifiers: {spare-die: {amount: 1d4, rolls: checks}}}}
  revisions:
    - when: spell-revisions
      note: A creature benefits once between rests.
      requires: {not: {target-under: Guided}}
      outcomes:
        - effect: {modifiers: {spare-die: {amount: 1d4, rolls: checks}}}
        - effect: {name: Guided, ends: {at: target-rests}}

light:
  name: Light
  level: 0
  school: evocation
  classes: [bard, cleric, sorcerer, wizard]
  time: action
  range: Touch
  components: [verbal, material]
  duration: 1 hour
  description: >-
    An object up to 10 ft. across shines in any color: bright for 20 ft., dim for 20 more. An enemy who holds it avoids
    this with a Dexterity save. You can keep one going at a time.
  outcomes: {effect: {name: Light, modifiers: {has: sheds-light}}}
  revisions:
    - when: spell-revisions
      note: "It is a 1st-level spell that lasts 8 hours, can hang in the air, and can blind."
      level: 1
      duration: 8 hours
      description: >-
        An object up to 10 ft. across, or a fixed point within your reach, shines in any color: bright for 20 ft., dim
        for 20 more. Or you flash it in the eyes of a creature within reach.
      outcomes:
        one-of:
          options:
            - {name: Shine, outcomes: {effect: {name: Light, modifiers: {has: sheds-light}}}}
            - name: Blind a creature
              outcomes:
                aim:
                  affects: {picked: {within: 5}}
                  outcomes:
                    save:
                      ability: dex
                      failure: {effect: {conditions: blinded, ends: {rolled-rounds: 1d4}, afterward: end-spell}}
                      success: end-spell

mage-hand:
  name: Mage Hand
  level: 0
  school: conjuration
  classes: [bard, sorcerer, warlock, wizard]
  time: action
  range: 30 feet
  components: [verbal, somatic]
  duration: 1 minute
  description: >-
    A ghostly hand within 30 ft. opens, fetches, pours and carries up to 10 lb. Using it takes an action and moves it 30
    ft. It can neither attack nor work a magic item.

magic-stone:
  name: Magic Stone
  level: 0
  school: transmutation
  classes: [druid, warlock]
  time: bonus-action
  range: Touch
  components: [verbal, somatic]
  duration: 1 minute
  description: "Three pebbles strike with your magic behind them, whoever throws or slings them."
  addsModifier: true
  outcomes:
    effect:
      features:
        name: Loose a magic stone
        use: action
        limit: {per-day: 3}
        affects: {picked: {within: 60}}
        outcomes: {spell-attack: {damage: 1d6 bludgeoning}}
  revisions:
    - when: jinxes
      jinx: true
      note: "It also works on arrows, bolts and sling bullets, and on four from 5th level."
      description: >-
        Three stones, arrows, bolts or sling bullets strike with your magic behind them, whoever looses them.
      outcomes:
        from-level:
          level: 5
          then:
            one-of:
              options:
                - name: Stones
                  outcomes:
                    effect:
                      features:
                        name: Loose a magic stone
                        use: action
                        limit: {per-day: 4}
                        affects: {picked: {within: 60}}
                        outcomes: {spell-attack: {damage: 1d6 bludgeoning}}
                - name: Arrows, bolts or sling bullets
                  outcomes:
                    effect:
                      name: Magic ammunition
                      modifiers:
                        - wields:
                            attacks: [shortbow, longbow, crossbow-light, crossbow-hand, crossbow-heavy, sling]
                            die: 1d6
                        - magic-attacks: [shortbow, longbow, crossbow-light, crossbow-hand, crossbow-heavy, sling]
                      features:
                        name: Magic shots
                        trigger: attacking
                        limit: {per-day: 4}
                        requires: {with: [shortbow, longbow, crossbow-light, crossbow-hand, crossbow-heavy, sling]}
                        outcomes: {itself: {if: {requires: {spent: Magic shots}, then: {end: Magic ammunition}}}}
          otherwise:
            one-of:
              options:
                - name: Stones
                  outcomes:
                    effect:
                      features:
                        name: Loose a magic stone
                        use: action
                        limit: {per-day: 3}
                        affects: {picked: {within: 60}}
                        outcomes: {spell-attack: {damage: 1d6 bludgeoning}}
                - name: Arrows, bolts or sling bullets
                  outcomes:
                    effect:
                      name: Magic ammunition
                      modifiers:
                        - wields:
                            attacks: [shortbow, longbow, crossbow-light, crossbow-hand, crossbow-heavy, sling]
                            die: 1d6
                        - magic-attacks: [shortbow, longbow, crossbow-light, crossbow-hand, crossbow-heavy, sling]
                      features:
                        name: Magic shots
                        trigger: attacking
                        limit: {per-day: 3}
                        requires: {with: [shortbow, longbow, crossbow-light, crossbow-hand, crossbow-heavy, sling]}
                        outcomes: {itself: {if: {requires: {spent: Magic shots}, then: {end: Magic ammunition}}}}

mending:
  name: Mending
  level: 0
  school: transmutation
  classes: [bard, cleric, druid, sorcerer, wizard]
  time: minute
  range: Touch
  components: [verbal, somatic, material]
  description: Closes one crack or tear of up to a foot without a trace. Lost magic does not come back.

message:
  name: Message
  level: 0
  school: transmutation
  classes: [bard, sorcerer, wizard]
  time: action
  range: 120 feet
  components: [verbal, somatic, material]
  duration: 1 round
  description: >-
    A whisper that one creature alone hears, and can answer. It bends around corners, but not through magical silence,
    lead, 1 in. of metal, 1 ft. of stone or 3 ft. of wood.

minor-illusion:
  name: Minor Illusion
  level: 0
  school: illusion
  classes: [bard, sorcerer, warlock, wizard]
  time: action
  range: 30 feet
  components: [somatic, material]
  duration: 1 minute
  description: >-
    Either a sound, or a still picture of an object that fits in a 5-ft. cube. Touch gives it away, and so does an
    action and an Investigation check against your spell save DC.

poison-spray:
  name: Poison Spray
  level: 0
  school: conjuration
  classes: [druid, sorcerer, warlock, wizard]
  time: action
  range: 10 feet
  components: [verbal, somatic]
  description: A breath of toxic vapor at close quarters.
  requires: {is: sees-target}
  affects: {picked: {within: 10}}
  outcomes: {save: {ability: con, damage: 1d12 poison}}
  scaling: {dice: 1d12}

prestidigitation:
  name: Prestidigitation
  level: 0
  school: transmutation
  classes: [bard, sorcerer, warlock, wizard]
  time: action
  range: 10 feet
  components: [verbal, somatic]
  duration: 1 hour
  description: >-
    A parlor trick: sparks or a smell, a small flame lit or snuffed, a cubic foot cleaned, soiled, warmed, chilled or
    flavored, a mark, or a fleeting trinket. Three can last at once.

produce-flame:
  name: Produce Flame
  level: 0
  school: conjuration
  classes: druid
  time: action
  range: Self
  components: [verbal, somatic]
  duration: 10 minutes
  description: "A harmless flame in your palm, bright for 10 ft. and dim for 10 more, until you throw it."
  outcomes:
    one-of:
      options:
        - name: Throw it
          outcomes: [aim: {affects: {picked: {within: 30}}, outcomes: {spell-attack: {damage: 1d8 fire}}}, end-spell]
        - name: Hold it
          outcomes:
            effect:
              features:
                name: Throw the flame
                use: action
                affects: {picked: {within: 30}}
                outcomes: [spell-attack: {damage: 1d8 fire}, end-spell]
  scaling: {dice: 1d8}

ray-of-frost:
  name: Ray of Frost
  level: 0
  school: evocation
  classes: [sorcerer, wizard]
  time: action
  range: 60 feet
  components: [verbal, somatic]
  description: A pale ray that numbs the legs.
  affects: {picked: {within: 60}}
  outcomes:
    spell-attack: {damage: 1d8 cold, hit: {effect: {modifiers: {speed: -10}, ends: {at: start-of-its-next-turn}}}}
  scaling: {dice: 1d8}

resistance:
  name: Resistance
  level: 0
  school: abjuration
  classes: [cleric, druid]
  time: action
  range: Touch
  components: [verbal, somatic, material]
  duration: 1 minute
  concentration: true
  description: A touch braces a companion against one danger.
  affects: {picked: {within: 5, whom: itself-or-allies}}
  outcomes: {effect: {modifiers: {spare-die: {amount: 1d4, rolls: saves}}}}

sacred-flame:
  name: Sacred Flame
  level: 0
  school: evocation
  classes: cleric
  time: action
  range: 60 feet
  components: [verbal, somatic]
  description: "Holy light falls from above, so cover is no help against it."
  requires: {is: sees-target}
  affects: {picked: {within: 60}}
  outcomes: {save: {ability: dex, damage: 1d8 radiant}}
  scaling: {dice: 1d8}

shillelagh:
  name: Shillelagh
  level: 0
  school: transmutation
  classes: druid
  time: bonus-action
  range: Touch
  components: [verbal, somatic, material]
  duration: 1 minute
  description: >-
    Your club or quarterstaff turns magical and strikes with a d8, guided by your spellcasting ability, for as long as
    you hold it.
  outcomes:
    effect: {modifiers: [wields: {attacks: [Club, Quarterstaff], die: 1d8}, magic-attacks: [Club, Quarterstaff]]}
  revisions:
    - when: jinxes
      jinx: true
      note: From 5th level it gives +1 to hit and damage.
      outcomes:
        from-level:
          level: 5
          then:
            effect:
              modifiers:
                - wields: {attacks: [Club, Quarterstaff], die: 1d8}
                - magic-attacks: [Club, Quarterstaff]
                - when:
                    requires: {with: [Club, Quarterstaff]}
                    modifiers: [bonus: {amount: 1, rolls: attacks}, extra-damage: {amount: 1}]
          otherwise:
            effect:
              modifiers: [wields: {attacks: [Club, Quarterstaff], die: 1d8}, magic-attacks: [Club, Quarterstaff]]

shocking-grasp:
  name: Shocking Grasp
  level: 0
  school: evocation
  classes: [sorcerer, wizard]
  time: action
  range: Touch
  components: [verbal, somatic]
  description: A jolt from your hand leaves the target too shaken to react. Metal armor draws it in.
  affects: {picked: {within: 5}}
  outcomes:
    spell-attack:
      melee: true
      damage: 1d8 lightning
      advantageIf: {is: target-armored}
      hit: {effect: {modifiers: {has: no-reactions}, ends: {at: start-of-targets-next-turn}}}
  scaling: {dice: 1d8}

spare-the-dying:
  name: Spare the Dying
  level: 0
  school: necromancy
  classes: cleric
  time: action
  range: Touch
  components: [verbal, somatic]
  description: Your touch stops a dying creature from slipping away.
  requires: [is: target-at-zero, not: {target-type: [undead, construct]}]
  affects: {picked: {within: 5, whom: itself-or-allies}}
  outcomes: {fate: is-stable}

thaumaturgy:
  name: Thaumaturgy
  level: 0
  school: transmutation
  classes: cleric
  time: action
  range: 30 feet
  components: verbal
  duration: 1 minute
  description: >-
    A show of divine power: a voice three times as loud, guttering flames, a tremor, an eerie noise, a door flung open,
    or strange eyes. Three can last at once.

true-strike:
  name: True Strike
  level: 0
  school: divination
  classes: [bard, sorcerer, warlock, wizard]
  time: action
  range: 30 feet
  components: somatic
  duration: 1 round
  concentration: true
  description: A moment's study finds the gap in one foe's guard.
  affects: {picked: {within: 30}}
  outcomes:
    - effect: {name: Studied, ends: {at: end-of-its-next-turn}}
    - itself:
        effect:
          modifiers: {when: {requires: {target-marked: Studied}, modifiers: {advantage: attacks}}}
          ends: [at: target-rolls-an-attack, at: end-of-its-next-turn]

vicious-mockery:
  name: Vicious Mockery
  level: 0
  school: enchantment
  classes: bard
  time: action
  range: 60 feet
  components: verbal
  description: "An insult with a barb of enchantment. It need only be heard, not understood."
  requires: [is: sees-target, is: target-hears-it]
  affects: {picked: {within: 60}}
  outcomes:
    save:
      ability: wis
      damage: 1d4 psychic
      failure:
        effect: {modifiers: {disadvantage: attacks}, ends: [at: target-rolls-an-attack, at: end-of-targets-next-turn]}
  scaling: {dice: 1d4}
