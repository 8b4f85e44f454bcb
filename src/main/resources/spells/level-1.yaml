alarm:
  name: Alarm
  level: 1
  school: abjuration
  classes: [ranger, wizard]
  time: minute
  range: 30 feet
  components: [verbal, somatic, material]
  duration: 8 hours
  ritual: true
  description: >-
    Guards a door, a window or a 20-ft. cube against anyone you have not exempted. It rings a bell heard for 60 ft., or
    wakes and warns you silently within a mile.

animal-friendship:
  name: Animal Friendship
  level: 1
  school: enchantment
  classes: [bard, druid, ranger]
  time: action
  range: 30 feet
  components: [verbal, somatic, material]
  duration: 24 hours
  description: A beast of Intelligence 3 or less takes you for a friend until your side hurts it.
  requires: [is: sees-target, target-type: beast]
  affects: {picked: {within: 30}}
  outcomes:
    if:
      requires: {target-score: {ability: int, atMost: 3}}
      then: {save: {ability: wis, failure: {effect: {conditions: charmed, ends: {at: target-is-damaged}}}}}
  scaling: {targets: 1}

bane:
  name: Bane
  level: 1
  school: enchantment
  classes: [bard, cleric]
  time: action
  range: 30 feet
  components: [verbal, somatic, material]
  duration: 1 minute
  concentration: true
  description: Ill luck dogs your foes.
  requires: {is: sees-target}
  affects: {picked: {within: 30, count: 3}}
  outcomes: {save: {ability: cha, failure: {effect: {modifiers: {bonus: {amount: -1d4, rolls: [attacks, saves]}}}}}}
  scaling: {targets: 1}

bless:
  name: Bless
  level: 1
  school: enchantment
  classes: [cleric, paladin]
  time: action
  range: 30 feet
  components: [verbal, somatic, material]
  duration: 1 minute
  concentration: true
  description: Good fortune attends your friends.
  affects: {picked: {within: 30, count: 3, whom: itself-or-allies}}
  outcomes: {effect: {modifiers: {bonus: {amount: 1d4, rolls: [attacks, saves]}}}}
  scaling: {targets: 1}

burning-hands:
  name: Burning Hands
  level: 1
  school: evocation
  classes: [sorcerer, wizard]
  time: action
  range: Self
  components: [verbal, somatic]
  description: "A fan of flame from your fingers, which also lights unattended things that burn."
  affects: {area: {shape: cone, feet: 15}}
  outcomes: {save: {ability: dex, damage: 3d6 fire, halfOnSuccess: true}}
  scaling: {dice: 1d6}

charm-person:
  name: Charm Person
  level: 1
  school: enchantment
  classes: [bard, druid, sorcerer, warlock, wizard]
  time: action
  range: 30 feet
  components: [verbal, somatic]
  duration: 1 hour
  description: A humanoid thinks of you as a friend until your side hurts it. Afterward it knows what you did.
  requires: [is: sees-target, target-type: humanoid]
  affects: {picked: {within: 30}}
  outcomes:
    save:
      ability: wis
      advantageIf: {is: target-hostile}
      failure: {effect: {conditions: charmed, ends: {at: target-is-damaged}}}
  scaling: {targets: 1}

color-spray:
  name: Color Spray
  level: 1
  school: illusion
  classes: [sorcerer, wizard]
  time: action
  range: Self
  components: [verbal, somatic, material]
  duration: 1 round
  description: A burst of clashing colors dazzles the weakest first.
  requires: {not: [target-has: [unconscious, blinded], target-immune: blinded]}
  affects: {area: {shape: cone, feet: 15}}
  outcomes:
    hit-point-pool: {amount: 6d10, outcomes: {effect: {conditions: blinded, ends: {at: end-of-its-next-turn}}}}
  scaling: {dice: 2d10}

command:
  name: Command
  level: 1
  school: enchantment
  classes: [cleric, paladin]
  time: action
  range: 60 feet
  components: verbal
  duration: 1 round
  description: >-
    One word that the target obeys on its next turn. It fails on the undead, on those who don't know your language, and
    if obeying would plainly hurt.
  requires: [is: sees-target, not: {target-type: undead}]
  affects: {picked: {within: 60}}
  outcomes:
    one-of:
      options:
        - name: Halt
          outcomes:
            save:
              ability: wis
              failure:
                effect: {name: Halt, modifiers: [has: no-actions, has: no-speed], ends: {at: end-of-targets-next-turn}}
        - name: Grovel
          outcomes:
            save:
              ability: wis
              failure:
                effect:
                  name: Grovel
                  modifiers: [has: no-actions, has: no-speed]
                  turnStart: {condition: prone}
                  ends: {at: end-of-targets-next-turn}
        - name: Approach
          outcomes:
            save:
              ability: wis
              failure:
                effect: {name: Must approach, modifiers: {has: no-actions}, ends: {at: end-of-targets-next-turn}}
        - name: Flee
          outcomes:
            save:
              ability: wis
              failure:
                effect:
                  name: Must flee
                  modifiers: [has: no-actions, has: double-speed]
                  ends: {at: end-of-targets-next-turn}
        - name: Drop
          outcomes:
            save:
              ability: wis
              failure:
                effect:
                  name: Must drop what it holds
                  modifiers: [has: no-actions, has: no-speed]
                  ends: {at: end-of-targets-next-turn}
  scaling: {targets: 1}

comprehend-languages:
  name: Comprehend Languages
  level: 1
  school: divination
  classes: [bard, sorcerer, warlock, wizard]
  time: action
  range: Self
  components: [verbal, somatic, material]
  duration: 1 hour
  ritual: true
  description: >-
    You follow the plain sense of any speech, and of any writing that you touch, at a page a minute. Ciphers and sigils
    stay closed to you.
  outcomes: effect

create-or-destroy-water:
  name: Create or Destroy Water
  level: 1
  school: transmutation
  classes: [cleric, druid]
  time: action
  range: 30 feet
  components: [verbal, somatic, material]
  description: >-
    Makes or unmakes 10 gallons of water in an open vessel, or brings rain to a 30-ft. cube, or clears it of fog.
  higherLevels: "10 more gallons, or 5 ft. more to a side, for each level above 1st."

cure-wounds:
  name: Cure Wounds
  level: 1
  school: evocation
  classes: [bard, cleric, druid, paladin, ranger]
  time: action
  range: Touch
  components: [verbal, somatic]
  description: Wounds close under your hand.
  addsModifier: true
  requires: {not: {target-type: [undead, construct]}}
  affects: {picked: {within: 5, whom: itself-or-allies}}
  outcomes: {heal: 1d8}
  scaling: {dice: 1d8}

detect-evil-and-good:
  name: Detect Evil and Good
  level: 1
  school: divination
  classes: [cleric, paladin]
  time: action
  range: Self
  components: [verbal, somatic]
  duration: 10 minutes
  concentration: true
  description: >-
    You can place any aberration, celestial, elemental, fey, fiend or undead within 30 ft., and anything hallowed or
    defiled. Lead, 1 in. of metal, 1 ft. of stone or 3 ft. of wood or earth blocks it.

detect-magic:
  name: Detect Magic
  level: 1
  school: divination
  classes: [bard, cleric, druid, paladin, ranger, sorcerer, wizard]
  time: action
  range: Self
  components: [verbal, somatic]
  duration: 10 minutes
  concentration: true
  ritual: true
  description: >-
    You feel any magic within 30 ft. An action shows its glow on what you can see, and names its school. Lead, 1 in. of
    metal, 1 ft. of stone or 3 ft. of wood or earth blocks it.

detect-poison-and-disease:
  name: Detect Poison and Disease
  level: 1
  school: divination
  classes: [cleric, druid, paladin, ranger]
  time: action
  range: Self
  components: [verbal, somatic, material]
  duration: 10 minutes
  concentration: true
  ritual: true
  description: >-
    You can place and name every poison, venomous creature and disease within 30 ft. Lead, 1 in. of metal, 1 ft. of
    stone or 3 ft. of wood or earth blocks it.

disguise-self:
  name: Disguise Self
  level: 1
  school: illusion
  classes: [bard, sorcerer, wizard]
  time: action
  range: Self
  components: [verbal, somatic]
  duration: 1 hour
  description: >-
    You and your gear look like someone else of the same shape, within a foot of your height. Touch gives it away, and
    so does an action and an Investigation check against your spell save DC.

divine-favor:
  name: Divine Favor
  level: 1
  school: evocation
  classes: paladin
  time: bonus-action
  range: Self
  components: [verbal, somatic]
  duration: 1 minute
  concentration: true
  description: A prayer sets your weapons shining.
  outcomes: {effect: {modifiers: {extra-damage: {amount: 1d4, type: radiant}}}}

entangle:
  name: Entangle
  level: 1
  school: conjuration
  classes: druid
  time: action
  range: 90 feet
  components: [verbal, somatic]
  duration: 1 minute
  concentration: true
  description: Vines burst from the ground and snatch at legs.
  affects: {area: {shape: cube, feet: 20, range: 90}}
  outcomes:
    zone:
      difficult: true
      when: appears
      outcomes: {save: {ability: str, failure: {effect: {conditions: restrained, ends: {action: {ability: str}}}}}}

expeditious-retreat:
  name: Expeditious Retreat
  level: 1
  school: transmutation
  classes: [sorcerer, warlock, wizard]
  time: bonus-action
  range: Self
  components: [verbal, somatic]
  duration: 10 minutes
  concentration: true
  description: "You can Dash at once, and again as a bonus action on every turn."
  outcomes: [take: dash, effect: {features: {name: Retreat, use: bonus-action, outcomes: {take: dash}}}]

faerie-fire:
  name: Faerie Fire
  level: 1
  school: evocation
  classes: [bard, druid]
  time: action
  range: 60 feet
  components: verbal
  duration: 1 minute
  concentration: true
  description: "A colored glow clings to all it touches, so that nothing marked can hide or turn invisible."
  affects: {area: {shape: cube, feet: 20, range: 60}}
  outcomes:
    save: {ability: dex, failure: {effect: {modifiers: [advantage: attacks-against-it, has: never-invisible]}}}

false-life:
  name: False Life
  level: 1
  school: necromancy
  classes: [sorcerer, wizard]
  time: action
  range: Self
  components: [verbal, somatic, material]
  duration: 1 hour
  description: A borrowed semblance of vigor soaks up the first blows.
  outcomes: {grant: {pool: temporary-hit-points, amount: 1d4+4}}
  scaling: {dice: 5}

feather-fall:
  name: Feather Fall
  level: 1
  school: transmutation
  classes: [bard, sorcerer, wizard]
  time: reaction
  range: 60 feet
  components: [verbal, material]
  duration: 1 minute
  description: Cast as someone falls. Up to five creatures drift down at 60 ft. a round and land upright and unhurt.
  affects: {picked: {within: 60, count: 5, whom: itself-or-allies}}
  outcomes: effect

find-familiar:
  name: Find Familiar
  level: 1
  school: conjuration
  classes: wizard
  time: hour
  range: 10 feet
  components: [verbal, somatic, material]
  material: {text: incense and herbs for a brazier, cost: 10, consumed: true}
  ritual: true
  description: >-
    A spirit serves you as a small animal, such as a bat, cat, owl, rat or raven. It takes its own turns but never
    attacks. Within 100 ft. you share thoughts, can borrow its senses with an action, and can deliver touch spells
    through its reaction. You can have one, and can send it away and call it back.

floating-disk:
  name: Floating Disk
  level: 1
  school: conjuration
  classes: wizard
  time: action
  range: 30 feet
  components: [verbal, somatic, material]
  duration: 1 hour
  ritual: true
  description: >-
    A 3-ft. platter of force bears 500 lb. and trails 20 ft. behind you. It can't rise or drop 10 ft. at a step, and
    fades if overloaded or left 100 ft. behind.

fog-cloud:
  name: Fog Cloud
  level: 1
  school: conjuration
  classes: [druid, ranger, sorcerer, wizard]
  time: action
  range: 120 feet
  components: [verbal, somatic]
  duration: 1 hour
  concentration: true
  description: A bank of fog that nobody can see through. A wind of 10 mph clears it.
  affects: {area: {shape: sphere, feet: 20, range: 120}}
  outcomes:
    zone:
      blocks: sight
  scaling: {feet: 20}

goodberry:
  name: Goodberry
  level: 1
  school: transmutation
  classes: [druid, ranger]
  time: action
  range: Touch
  components: [verbal, somatic, material]
  description: >-
    Ten berries that keep for 24 hours. Eating one takes an action, heals 1 hit point and is food for a day.
  outcomes:
    effect:
      name: Goodberries
      features:
        name: Eat a goodberry
        use: action
        limit: {per-day: 10}
        affects: {picked: {within: 5, whom: itself-or-allies}}
        outcomes: [heal: 1, effect: {name: Fed for a day, stacks: true, ends: {rounds: 14400}}]
      ends: {rounds: 14400}
  revisions:
    - when: spell-revisions
      note: "The berries keep for 8 hours, and each is half a ration."
      description: >-
        Ten berries that keep for 8 hours. Eating one takes an action, heals 1 hit point and counts as half a day's food
        or water.
      outcomes:
        effect:
          name: Goodberries
          features:
            name: Eat a goodberry
            use: action
            limit: {per-day: 10}
            affects: {picked: {within: 5, whom: itself-or-allies}}
            outcomes: [heal: 1, effect: {name: Ate half a ration, stacks: true, ends: {rounds: 14400}}]
          ends: {rounds: 4800}

grease:
  name: Grease
  level: 1
  school: conjuration
  classes: wizard
  time: action
  range: 60 feet
  components: [verbal, somatic, material]
  duration: 1 minute
  description: The ground turns slick underfoot.
  affects: {area: {shape: cube, feet: 10, range: 60}}
  outcomes:
    zone:
      difficult: true
      when: [appears, enters, ends-turn]
      outcomes: {save: {ability: dex, failure: {condition: prone}}}

guiding-bolt:
  name: Guiding Bolt
  level: 1
  school: evocation
  classes: cleric
  time: action
  range: 120 feet
  components: [verbal, somatic]
  duration: 1 round
  description: A shaft of light that leaves its victim glittering for the next attacker.
  affects: {picked: {within: 120}}
  outcomes:
    spell-attack:
      damage: 4d6 radiant
      hit:
        effect: {modifiers: {advantage: attacks-against-it}, ends: [at: target-is-attacked, at: end-of-its-next-turn]}
  scaling: {dice: 1d6}

healing-word:
  name: Healing Word
  level: 1
  school: evocation
  classes: [bard, cleric, druid]
  time: bonus-action
  range: 60 feet
  components: verbal
  description: A word of comfort mends wounds from afar.
  addsModifier: true
  requires: [is: sees-target, not: {target-type: [undead, construct]}]
  affects: {picked: {within: 60, whom: itself-or-allies}}
  outcomes: {heal: 1d4}
  scaling: {dice: 1d4}

hellish-rebuke:
  name: Hellish Rebuke
  level: 1
  school: evocation
  classes: warlock
  time: reaction
  range: 60 feet
  components: [verbal, somatic]
  description: Whoever hurts you is wrapped in infernal fire.
  cue: hurt-by-another
  affects: {picked: {within: 60}}
  outcomes: {save: {ability: dex, damage: 2d10 fire, halfOnSuccess: true}}
  scaling: {dice: 1d10}

heroism:
  name: Heroism
  level: 1
  school: enchantment
  classes: [bard, paladin]
  time: action
  range: Touch
  components: [verbal, somatic]
  duration: 1 minute
  concentration: true
  description: Courage wells up anew with every turn.
  addsModifier: true
  affects: {picked: {within: 5, whom: itself-or-allies}}
  outcomes: {effect: {modifiers: {immune: frightened}, turnStart: {grant: {pool: temporary-hit-points, amount: 0}}}}
  scaling: {targets: 1}

hideous-laughter:
  name: Hideous Laughter
  level: 1
  school: enchantment
  classes: [bard, wizard]
  time: action
  range: 30 feet
  components: [verbal, somatic, material]
  duration: 1 minute
  concentration: true
  description: The target collapses in helpless mirth. Creatures of Intelligence 4 or less miss the joke.
  requires: {is: sees-target}
  affects: {picked: {within: 30}}
  outcomes:
    if:
      requires: {not: {target-score: {ability: int, atMost: 4}}}
      then:
        save:
          ability: wis
          failure:
            - condition: prone
            - effect:
                conditions: incapacitated
                modifiers: {has: no-speed}
                ends: [save, save: {whenDamaged: true, advantage: true}]

hunters-mark:
  name: Hunter's Mark
  level: 1
  school: divination
  classes: ranger
  time: bonus-action
  range: 90 feet
  components: verbal
  duration: 1 hour
  concentration: true
  description: >-
    You single out a quarry, and have advantage on Perception and Survival checks to find it. When it falls, a bonus
    action marks another.
  requires: {is: sees-target}
  affects: {picked: {within: 90}}
  outcomes:
    - effect: {name: Quarry}
    - itself:
        effect:
          modifiers: {when: {requires: {target-marked: Quarry}, modifiers: {extra-damage: {amount: 1d6}}}}
          features:
            name: Mark another quarry
            use: bonus-action
            affects: {picked: {within: 90}}
            outcomes: {effect: {name: Quarry, ends: {at: used-again}}}
  scaling:
    lasts:
      - {level: 3, duration: 8 hours}
      - {level: 5, duration: 24 hours}

identify:
  name: Identify
  level: 1
  school: divination
  classes: [bard, wizard]
  time: minute
  range: Touch
  components: [verbal, somatic, material]
  material: {text: a pearl, cost: 100}
  ritual: true
  description: >-
    Handling a thing tells you its powers, how to use them, its charges, whether it needs attunement, and any spell that
    made it or lies on it. On a creature, it names the spells at work.

illusory-script:
  name: Illusory Script
  level: 1
  school: illusion
  classes: [bard, warlock, wizard]
  time: minute
  range: Touch
  components: [somatic, material]
  material: {text: leaden ink, cost: 10, consumed: true}
  duration: 10 days
  ritual: true
  description: >-
    Only the readers you choose, and those with truesight, see what you really wrote. Others see gibberish or a decoy
    text.

inflict-wounds:
  name: Inflict Wounds
  level: 1
  school: necromancy
  classes: cleric
  time: action
  range: Touch
  components: [verbal, somatic]
  description: Flesh withers where you touch it.
  affects: {picked: {within: 5}}
  outcomes: {spell-attack: {melee: true, damage: 3d10 necrotic}}
  scaling: {dice: 1d10}

jump:
  name: Jump
  level: 1
  school: transmutation
  classes: [druid, ranger, sorcerer, wizard]
  time: action
  range: Touch
  components: [verbal, somatic, material]
  duration: 1 minute
  description: The target leaps three times as far.
  affects: {picked: {within: 5, whom: itself-or-allies}}
  outcomes: {effect: {modifiers: {has: triple-jumps}}}

longstrider:
  name: Longstrider
  level: 1
  school: transmutation
  classes: [bard, druid, ranger, wizard]
  time: action
  range: Touch
  components: [verbal, somatic, material]
  duration: 1 hour
  description: The target's stride lengthens.
  affects: {picked: {within: 5, whom: itself-or-allies}}
  outcomes: {effect: {modifiers: {speed: 10}}}
  scaling: {targets: 1}

mage-armor:
  name: Mage Armor
  level: 1
  school: abjuration
  classes: [sorcerer, wizard]
  time: action
  range: Touch
  components: [verbal, somatic, material]
  duration: 8 hours
  description: A skin of force for someone who wears no armor. Putting armor on ends it.
  requires: {not: {is: target-armored}}
  affects: {picked: {within: 5, whom: itself-or-allies}}
  outcomes: {effect: {modifiers: {base-armor-class: 13}}}
  revisions:
    - when: spell-revisions
      note: It also gives DR 3 against critical hits.
      outcomes:
        effect:
          modifiers:
            - base-armor-class: 13
            - when: {requires: {is: critical}, modifiers: {damage-reduction: {amount: 3}}}

magic-missile:
  name: Magic Missile
  level: 1
  school: evocation
  classes: [sorcerer, wizard]
  time: action
  range: 120 feet
  components: [verbal, somatic]
  description: "Darts of force that never miss, shared among targets as you like."
  requires: {is: sees-target}
  affects: {shots: {within: 120, count: 3}}
  outcomes: {damage: 1d4+1 force}
  scaling: {targets: 1}

protection-from-evil-and-good:
  name: Protection from Evil and Good
  level: 1
  school: abjuration
  classes: [cleric, paladin, warlock, wizard]
  time: action
  range: Touch
  components: [verbal, somatic, material]
  material: {text: "holy water, or silver and iron dust", consumed: true}
  duration: 10 minutes
  concentration: true
  description: >-
    A ward against aberrations, celestials, elementals, fey, fiends and undead. They strike poorly at the target and
    can't charm, frighten or possess it.
  affects: {picked: {within: 5, whom: itself-or-allies}}
  outcomes:
    effect:
      modifiers:
        when:
          requires: {target-type: [aberration, celestial, elemental, fey, fiend, undead]}
          modifiers: [disadvantage: attacks-against-it, immune: [charmed, frightened]]

purify-food-and-drink:
  name: Purify Food and Drink
  level: 1
  school: transmutation
  classes: [cleric, druid, paladin]
  time: action
  range: 10 feet
  components: [verbal, somatic]
  ritual: true
  description: Rids ordinary food and drink within 5 ft. of a point of all poison and disease.

sanctuary:
  name: Sanctuary
  level: 1
  school: abjuration
  classes: cleric
  time: bonus-action
  range: 30 feet
  components: [verbal, somatic, material]
  duration: 1 minute
  description: >-
    Foes must master a Wisdom save to aim an attack or harmful spell at the target. Areas still catch it, and the ward
    breaks if it attacks or casts at an enemy.
  affects: {picked: {within: 30, whom: itself-or-allies}}
  outcomes:
    effect:
      features: {name: Sanctuary, trigger: attacked, outcomes: {save: {ability: wis, failure: foil}}}
      ends: {at: target-does-harm}

shield:
  name: Shield
  level: 1
  school: abjuration
  classes: [sorcerer, wizard]
  time: reaction
  range: Self
  components: [verbal, somatic]
  duration: 1 round
  description: "A flash of force turns the blow that was about to land, and stops Magic Missile."
  cue: would-be-hit
  affects: self
  outcomes:
    - deflect: 5
    - effect: {modifiers: {armor-class: 5}, stops: Magic Missile, ends: {at: start-of-its-next-turn}}
  revisions:
    - when: spell-revisions
      note: It lasts until your first turn of the next round.
      outcomes:
        - deflect: 5
        - effect: {modifiers: {armor-class: 5}, stops: Magic Missile, ends: {at: targets-first-turn-of-next-round}}

shield-of-faith:
  name: Shield of Faith
  level: 1
  school: abjuration
  classes: [cleric, paladin]
  time: bonus-action
  range: 60 feet
  components: [verbal, somatic, material]
  duration: 10 minutes
  concentration: true
  description: A glimmering aura turns blows aside.
  affects: {picked: {within: 60, whom: itself-or-allies}}
  outcomes: {effect: {modifiers: {armor-class: 2}}}

silent-image:
  name: Silent Image
  level: 1
  school: illusion
  classes: [bard, sorcerer, wizard]
  time: action
  range: 60 feet
  components: [verbal, somatic, material]
  duration: 10 minutes
  concentration: true
  description: >-
    A soundless moving picture that fits in a 15-ft. cube; an action moves it. Touch gives it away, and so does an
    action and an Investigation check against your spell save DC.

sleep:
  name: Sleep
  level: 1
  school: enchantment
  classes: [bard, sorcerer, wizard]
  time: action
  range: 90 feet
  components: [verbal, somatic, material]
  duration: 1 minute
  description: >-
    Drowsiness takes the weakest first. Pain or a shake wakes a sleeper. The undead, and those who can't be charmed,
    stay awake.
  requires: {not: [target-type: undead, target-has: unconscious, target-immune: charmed, is: target-sleepless]}
  affects: {area: {shape: sphere, feet: 20, range: 90}}
  outcomes:
    hit-point-pool: {amount: 5d8, outcomes: {effect: {conditions: unconscious, ends: [at: target-is-damaged, action]}}}
  scaling: {dice: 2d8}

speak-with-animals:
  name: Speak with Animals
  level: 1
  school: divination
  classes: [bard, druid, ranger]
  time: action
  range: Self
  components: [verbal, somatic]
  duration: 10 minutes
  ritual: true
  description: >-
    You can talk with beasts, which can tell of their surroundings and the past day, and may do a small favor.
  outcomes: effect

thunderwave:
  name: Thunderwave
  level: 1
  school: evocation
  classes: [bard, druid, sorcerer, wizard]
  time: action
  range: Self
  components: [verbal, somatic]
  description: "A clap, heard 300 ft. off, hurls creatures and loose things away from you."
  affects: {area: {shape: cube, feet: 15}}
  outcomes: {save: {ability: con, damage: 2d8 thunder, halfOnSuccess: true, failure: {push: 10}}}
  scaling: {dice: 1d8}

unseen-servant:
  name: Unseen Servant
  level: 1
  school: conjuration
  classes: [bard, warlock, wizard]
  time: action
  range: 60 feet
  components: [verbal, somatic, material]
  duration: 1 hour
  ritual: true
  description: >-
    An invisible helper (AC 10, 1 hit point, Strength 2) does simple chores within 60 ft. A bonus action moves it 15 ft.
    and gives it a task. It can't attack.
