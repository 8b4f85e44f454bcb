- name: Crossbow Expert
  kind: feat
  text: >-
    Loading does not slow your crossbows, and an enemy beside you does not hinder your ranged attacks. After the Attack
    action with a one-handed weapon, a bonus action shoots a hand crossbow.

- name: Defensive Duelist
  kind: feat
  needs: {scores: {dex: 13}}
  text: While you hold a finesse weapon, your reaction adds $(pb) to your Armor Class against one melee attack that would hit.

- name: Dragon Hide
  kind: feat
  needs: {has: dragonborn}
  text: >-
    +1 Strength, Constitution or Charisma. Without armor your Armor Class is 13 + Dexterity, and your unarmed strikes are
    claws that deal 1d4 slashing.
  gives:
    - choose: {kind: ability, from: [str, con, cha]}
    - unarmed: {dice: 1d4, type: slashing}
  features: {name: Dragon Hide, modifiers: {base-armor-class: 13}}

- name: Dual Wielder
  kind: feat
  text: >-
    You can fight with any two one-handed melee weapons, light or not, and draw or stow both at once. With one in each
    hand you have +1 Armor Class.

- name: Durable
  kind: feat
  text: +1 Constitution. A Hit Die that you spend heals at least twice your Constitution modifier, and never less than 2.
  gives: {scores: {by: {con: 1}}}

- name: Elemental Adept
  kind: feat
  needs: caster
  repeatable: true
  text: Choose a type of damage, another each time. Your spells ignore resistance to it, and a 1 on their dice of that type counts as 2.
  gives: {choose: {kind: word, label: Damage type, from: [acid, cold, fire, lightning, thunder], usual: [fire, cold]}}

- name: Flames of Phlegethos
  kind: feat
  needs: {has: tiefling}
  text: >-
    +1 Intelligence or Charisma. A 1 on your spells' fire dice is rolled once more. Casting a fire spell wreathes you in
    flames until your next turn ends, and whoever hits you in melee from within 5 feet takes 1d4 fire.
  gives: {choose: {kind: ability, from: [cha, int]}}

- name: Grappler
  kind: feat
  needs: {scores: {str: 13}}
  text: >-
    Your attacks on a creature that you grapple have advantage. With an action and another grapple check you pin it, and
    you are both restrained until the grapple ends.

- name: Lightly Armored
  kind: feat
  text: +1 Strength or Dexterity, and proficiency with light armor.
  gives: [choose: {kind: ability, from: [dex, str]}, armor: light]

- name: Moderately Armored
  kind: feat
  needs: {armor: light}
  text: +1 Strength or Dexterity, and proficiency with medium armor and shields.
  gives: [choose: {kind: ability, from: [dex, str]}, armor: [medium, shields]]

- name: Heavily Armored
  kind: feat
  needs: {armor: medium}
  text: +1 Strength, and proficiency with heavy armor.
  gives: [scores: {by: {str: 1}}, armor: heavy]

- name: Medium Armor Master
  kind: feat
  needs: {armor: medium}
  text: Medium armor does not hinder your Stealth, and lets up to 3 of your Dexterity modifier count for Armor Class.

- name: Heavy Armor Master
  kind: feat
  needs: {armor: heavy}
  text: +1 Strength. In heavy armor, nonmagical attacks deal you 3 less bludgeoning, piercing or slashing damage.
  gives: {scores: {by: {str: 1}}}

- name: Linguist
  kind: feat
  text: +1 Intelligence and three languages. You can write ciphers, which others break only with magic or a hard Intelligence check.
  gives: [scores: {by: {int: 1}}, choose: {kind: language, count: 3}]

- name: Magic Initiate
  kind: feat
  text: From one class's list you learn two cantrips, and a level 1 spell that you can cast once between long rests.
  gives: {choose: {kind: option, label: Class, usual: magic-initiate-wizard}}

- key: magic-initiate-bard
  name: Bard spells
  kind: option
  of: magic-initiate
  repeatable: true
  gives:
    - choose-spells: {count: 2, lists: bard, level: 0, ability: cha}
    - choose-spells: {count: 1, lists: bard, level: 1, ability: cha, perDay: 1}

- key: magic-initiate-cleric
  name: Cleric spells
  kind: option
  of: magic-initiate
  repeatable: true
  gives:
    - choose-spells: {count: 2, lists: cleric, level: 0, ability: wis}
    - choose-spells: {count: 1, lists: cleric, level: 1, ability: wis, perDay: 1}

- key: magic-initiate-druid
  name: Druid spells
  kind: option
  of: magic-initiate
  repeatable: true
  gives:
    - choose-spells: {count: 2, lists: druid, level: 0, ability: wis}
    - choose-spells: {count: 1, lists: druid, level: 1, ability: wis, perDay: 1}

- key: magic-initiate-sorcerer
  name: Sorcerer spells
  kind: option
  of: magic-initiate
  repeatable: true
  gives:
    - choose-spells: {count: 2, lists: sorcerer, level: 0, ability: cha}
    - choose-spells: {count: 1, lists: sorcerer, level: 1, ability: cha, perDay: 1}

- key: magic-initiate-warlock
  name: Warlock spells
  kind: option
  of: magic-initiate
  repeatable: true
  gives:
    - choose-spells: {count: 2, lists: warlock, level: 0, ability: cha}
    - choose-spells: {count: 1, lists: warlock, level: 1, ability: cha, perDay: 1}

- key: magic-initiate-wizard
  name: Wizard spells
  kind: option
  of: magic-initiate
  repeatable: true
  gives:
    - choose-spells: {count: 2, lists: wizard, level: 0, ability: int}
    - choose-spells: {count: 1, lists: wizard, level: 1, ability: int, perDay: 1}

- name: Polearm Master
  kind: feat
  text: >-
    After attacking with only a glaive, halberd, quarterstaff or spear, a bonus action strikes with its other end for 1d4
    bludgeoning. With any of them or a pike, an enemy that comes within your reach provokes an opportunity attack.

- name: Prodigy
  kind: feat
  needs: {has: [human, half-elf, half-orc]}
  text: You learn a skill, a tool and a language, and your proficiency bonus counts twice for one of your skills.
  gives: [choose: skill, choose: tool, choose: language, choose: expertise]

- name: Resilient
  kind: feat
  text: +1 to an ability of your choice, and proficiency in its saving throw.
  gives: {choose: {kind: ability, usual: [con, wis, dex]}}

- name: Ritual Caster
  kind: feat
  needs: {any-score: {int: 13, wis: 13}}
  text: >-
    You keep a book of one class's rituals, two of level 1 to begin with, and cast them only as rituals. You can copy in
    others of that class that you find, up to level $((total+1)/2 atmost 9), for 2 hours and 50 gp a level.
  gives: {choose: {kind: option, label: Class, usual: ritual-caster-wizard}}

- key: ritual-caster-bard
  name: Bard rituals
  kind: option
  of: ritual-caster
  gives:
    - choose-spells: {count: 2, lists: bard, level: 1, ritual: true, ability: cha}
    - copy-rituals: {lists: bard, upTo: $((total+1)/2 atmost 9), ability: cha}

- key: ritual-caster-cleric
  name: Cleric rituals
  kind: option
  of: ritual-caster
  gives:
    - choose-spells: {count: 2, lists: cleric, level: 1, ritual: true, ability: wis}
    - copy-rituals: {lists: cleric, upTo: $((total+1)/2 atmost 9), ability: wis}

- key: ritual-caster-druid
  name: Druid rituals
  kind: option
  of: ritual-caster
  gives:
    - choose-spells: {count: 2, lists: druid, level: 1, ritual: true, ability: wis}
    - copy-rituals: {lists: druid, upTo: $((total+1)/2 atmost 9), ability: wis}

- key: ritual-caster-wizard
  name: Wizard rituals
  kind: option
  of: ritual-caster
  gives:
    - choose-spells: {count: 2, lists: wizard, level: 1, ritual: true, ability: int}
    - copy-rituals: {lists: wizard, upTo: $((total+1)/2 atmost 9), ability: int}

- name: Sharpshooter
  kind: feat
  text: >-
    With a ranged weapon you have no disadvantage at long range, ignore half and three-quarters cover, and can take -5 to
    hit for +10 damage.

- name: Shield Master
  kind: feat
  text: >-
    With a shield in hand: after the Attack action, a bonus action shoves a creature within 5 feet. The shield's bonus adds
    to Dexterity saves against what targets you alone. When you make a Dexterity save for half damage, your reaction makes
    it none.

- name: Skilled
  kind: feat
  text: You learn any three skills or tools.
  gives: {choose: {kind: proficiency, count: 3, from: [skill, tool]}}

- name: Weapon Master
  kind: feat
  text: +1 Strength or Dexterity, and proficiency with four weapons.
  gives: [choose: {kind: ability, from: [str, dex]}, choose: {kind: weapon, count: 4}]

- name: Battle Master
  kind: subclass
  of: fighter
  text: A student of tactics, who spends superiority dice on maneuvers.
  levels: {3: [combat-superiority, student-of-war], 7: know-your-enemy, 15: relentless-tactician}

- name: Combat Superiority
  columns: {dice: {3: 4, 7: 5, 15: 6}, die: {3: d8, 10: d10, 18: d12}, known: {3: 3, 7: 5, 10: 7, 15: 9}}
  text: >-
    You have $(dice) superiority dice ($(die)) between rests, and know $(known) maneuvers. Each spends a die, and their saves
    have DC $(8+pb+(str atleast dex)).
  gives:
    choose:
      kind: option
      label: Maneuvers
      count: $(known)
      usual: [trip-attack, precision-attack, riposte, menacing-attack, parrying-maneuver, rally, pushing-attack, goading-attack, distracting-strike]
  features: {name: Superiority Dice, limit: {per-rest: $(dice)}}

- name: Student of War
  text: You are proficient with one kind of artisan's tools.
  gives: {choose: {kind: tool, from: artisan, usual: smiths-tools}}

- name: Know Your Enemy
  text: After a minute's study outside a fight, the DM tells you how a creature compares with you in two of its figures.

- key: relentless-tactician
  name: Relentless
  text: If you have no superiority dice when a fight starts, you regain one.
  features:
    name: Relentless
    trigger: fight-start
    requires: {spent: Superiority Dice}
    outcomes: {regain: {counter: Superiority Dice, amount: 1}}

- name: Distracting Strike
  kind: option
  of: combat-superiority
  columns: {die: {3: d8, 10: d10, 18: d12}}
  text: A weapon's hit deals 1$(die) more, and attacks on the target have advantage until one damages it or your next turn starts.
  features:
    name: Distracting Strike
    limit: {spends: Superiority Dice}
    use: free
    trigger: hit
    requires: [is: weapon-attack]
    outcomes:
      - damage: 1$(die) untyped
      - effect: {name: Distracted, modifiers: {advantage: attacks-against-it}, ends: [at: start-of-its-next-turn, at: target-is-damaged]}

- name: Goading Attack
  kind: option
  of: combat-superiority
  columns: {die: {3: d8, 10: d10, 18: d12}}
  text: A weapon's hit deals 1$(die) more, and the target makes a Wisdom save or has disadvantage against everyone else until your next turn ends.
  features:
    name: Goading Attack
    limit: {spends: Superiority Dice}
    use: free
    trigger: hit
    requires: [is: weapon-attack]
    outcomes:
      - damage: 1$(die) untyped
      - save:
          ability: wis
          dc: $(8+pb+(str atleast dex))
          failure:
            effect:
              name: Goaded
              modifiers: {when: {requires: {not: {is: target-afflicts-it}}, modifiers: {disadvantage: attacks}}}
              ends: {at: end-of-its-next-turn}

- name: Menacing Attack
  kind: option
  of: combat-superiority
  columns: {die: {3: d8, 10: d10, 18: d12}}
  text: A weapon's hit deals 1$(die) more, and the target makes a Wisdom save or is frightened until your next turn ends.
  features:
    name: Menacing Attack
    limit: {spends: Superiority Dice}
    use: free
    trigger: hit
    requires: [is: weapon-attack]
    outcomes:
      - damage: 1$(die) untyped
      - save: {ability: wis, dc: $(8+pb+(str atleast dex)), failure: {effect: {conditions: frightened, ends: {at: end-of-its-next-turn}}}}

- name: Pushing Attack
  kind: option
  of: combat-superiority
  columns: {die: {3: d8, 10: d10, 18: d12}}
  text: A weapon's hit deals 1$(die) more, and a Large or smaller target makes a Strength save or is pushed 15 feet.
  features:
    name: Pushing Attack
    limit: {spends: Superiority Dice}
    use: free
    trigger: hit
    requires: [is: weapon-attack, target-size: large]
    outcomes:
      - damage: 1$(die) untyped
      - save: {ability: str, dc: $(8+pb+(str atleast dex)), failure: {push: 15}}

- name: Trip Attack
  kind: option
  of: combat-superiority
  columns: {die: {3: d8, 10: d10, 18: d12}}
  text: A weapon's hit deals 1$(die) more, and a Large or smaller target makes a Strength save or falls prone.
  features:
    name: Trip Attack
    limit: {spends: Superiority Dice}
    use: free
    trigger: hit
    requires: [is: weapon-attack, target-size: large]
    outcomes:
      - damage: 1$(die) untyped
      - save: {ability: str, dc: $(8+pb+(str atleast dex)), failure: {condition: prone}}

- name: Parry
  key: parrying-maneuver
  kind: option
  of: combat-superiority
  columns: {die: {3: d8, 10: d10, 18: d12}}
  text: Your reaction takes 1$(die)+$(dex) off the damage of a melee attack.
  features:
    name: Parrying Maneuver
    limit: {spends: Superiority Dice}
    use: reaction
    trigger: taking-hit
    requires: {is: melee}
    outcomes: {lessen: 1$(die)+$(dex)}

- name: Precision Attack
  kind: option
  of: combat-superiority
  columns: {die: {3: d8, 10: d10, 18: d12}}
  text: Add 1$(die) to a weapon's attack roll that would miss.
  features:
    name: Precision Attack
    limit: {spends: Superiority Dice}
    requires: {is: weapon-attack}
    modifiers: {spare-die: {amount: 1$(die), rolls: attacks}}

- name: Rally
  kind: option
  of: combat-superiority
  columns: {die: {3: d8, 10: d10, 18: d12}}
  text: As a bonus action, an ally who can hear you gains 1$(die)+$(cha) temporary hit points.
  features:
    name: Rally
    limit: {spends: Superiority Dice}
    use: bonus-action
    requires: {is: target-hears-it}
    affects: {picked: {within: 60, whom: allies}}
    outcomes: {grant: {pool: temporary-hit-points, amount: 1$(die)+$(cha)}}

- name: Riposte
  kind: option
  of: combat-superiority
  columns: {die: {3: d8, 10: d10, 18: d12}}
  text: When a melee attack misses you, your reaction attacks back for 1$(die) more damage.
  features:
    name: Riposte
    limit: {spends: Superiority Dice}
    use: reaction
    trigger: was-missed
    requires: {is: melee}
    outcomes: {attack: {attacks: any melee, hit: {damage: 1$(die) untyped}}}
