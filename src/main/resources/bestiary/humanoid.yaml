# Figures from SRD 5.1 (CC-BY-4.0). docs/reference/content.md has the format and the full credit.

acolyte:
  name: Acolyte
  size: medium
  type: humanoid (any race)
  alignment: any alignment
  challenge: {rating: 1/4, xp: 50, proficiency: 2}
  armorClass: {total: 10}
  hitPoints: {average: 9, dice: 2d8}
  speeds: {walk: 30}
  abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 14, cha: 11}
  skills: {medicine: 4, religion: 2}
  passivePerception: 12
  languages: any one language (usually Common)
  attacks:
    Club: {toHit: 2, ability: str, reach: 5, weapon: club, damage: [1d4 bludgeoning]}
  spellcasting:
    ability: wis
    dc: 12
    attack: 4
    level: 1
    list: cleric
    slots: [3]
    spells: [Light, Sacred Flame, Thaumaturgy, Bless, Cure Wounds, Sanctuary]

archmage:
  name: Archmage
  size: medium
  type: humanoid (any race)
  alignment: any alignment
  challenge: {rating: 12, xp: 8400, proficiency: 4}
  armorClass: {total: 12}
  hitPoints: {average: 99, dice: 18d8+18}
  speeds: {walk: 30}
  abilities: {str: 10, dex: 14, con: 12, int: 20, wis: 15, cha: 16}
  saves: {int: 9, wis: 6}
  skills: {arcana: 13, history: 13}
  resistances:
    spells:
      - acid
      - bludgeoning
      - cold
      - fire
      - force
      - lightning
      - necrotic
      - piercing
      - poison
      - psychic
      - radiant
      - slashing
      - thunder
  passivePerception: 12
  languages: any six languages
  attacks:
    Dagger: {toHit: 6, ability: dex, reach: 5, range: 20/60, weapon: dagger, damage: [1d4+2 piercing]}
  spellcasting:
    ability: int
    dc: 17
    attack: 9
    level: 18
    list: wizard
    spells:
      [Fire Bolt, Light, Mage Hand, Prestidigitation, Shocking Grasp, Detect Magic, Identify, Mage Armor, Magic Missile,
       Detect Thoughts, Mirror Image, Misty Step, Counterspell, Fly, Lightning Bolt, Banishment, Fire Shield, Stoneskin,
       Cone of Cold, Scrying, Wall of Force, Globe of Invulnerability, Teleport, Mind Blank, Time Stop]
    innate: [Disguise Self, Invisibility]
  features:
    - Magic Resistance
  remarks:
    - Given warning, it casts Mage Armor, Stoneskin and Mind Blank before a fight

assassin:
  name: Assassin
  size: medium
  type: humanoid (any race)
  alignment: any non-good alignment
  challenge: {rating: 8, xp: 3900, proficiency: 3}
  armorClass: {total: 15, armor: studded-leather-armor}
  hitPoints: {average: 78, dice: 12d8+24}
  speeds: {walk: 30}
  abilities: {str: 11, dex: 16, con: 14, int: 13, wis: 11, cha: 10}
  saves: {dex: 6, int: 4}
  skills: {acrobatics: 6, deception: 3, perception: 3, stealth: 9}
  resistances: {anything: [poison]}
  passivePerception: 13
  languages: Thieves' cant plus any two languages
  attacks:
    Shortsword: {toHit: 6, ability: dex, reach: 5, weapon: shortsword, damage: [1d6+3 piercing]}
    Light Crossbow: {toHit: 6, ability: dex, range: 80/320, weapon: crossbow-light, damage: [1d8+3 piercing]}
  multiattack:
    - {Shortsword: 2}
  features:
    - name: Assassinate
      requires: [is: first-round, is: own-turn, is: target-yet-to-act]
      modifiers: {advantage: attacks}
    - {name: Assassinate, requires: {is: target-surprised}, modifiers: {has: always-critical}}
    - {name: Evasion, modifiers: {has: evasion}}
    - name: Sneak Attack
      trigger: hit
      limit: once-a-turn
      requires: [is: weapon-attack, any: [is: advantage, is: ally-beside-target], not: {is: disadvantage}]
      outcomes: {damage: 4d6 untyped}
    - {name: Shortsword, use: attack, outcomes: {save: {ability: con, dc: 15, damage: 7d6 poison, halfOnSuccess: true}}}
    - name: Light Crossbow
      use: attack
      outcomes: {save: {ability: con, dc: 15, damage: 7d6 poison, halfOnSuccess: true}}

bandit:
  name: Bandit
  size: medium
  type: humanoid (any race)
  alignment: any non-lawful alignment
  challenge: {rating: 1/8, xp: 25, proficiency: 2}
  armorClass: {total: 12, armor: leather-armor}
  hitPoints: {average: 11, dice: 2d8+2}
  speeds: {walk: 30}
  abilities: {str: 11, dex: 12, con: 12, int: 10, wis: 10, cha: 10}
  passivePerception: 10
  languages: any one language (usually Common)
  attacks:
    Scimitar: {toHit: 3, ability: dex, reach: 5, weapon: scimitar, damage: [1d6+1 slashing]}
    Light Crossbow: {toHit: 3, ability: dex, range: 80/320, weapon: crossbow-light, damage: [1d8+1 piercing]}

bandit-captain:
  name: Bandit Captain
  size: medium
  type: humanoid (any race)
  alignment: any non-lawful alignment
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 15, armor: studded-leather-armor}
  hitPoints: {average: 65, dice: 10d8+20}
  speeds: {walk: 30}
  abilities: {str: 15, dex: 16, con: 14, int: 14, wis: 11, cha: 14}
  saves: {str: 4, dex: 5, wis: 2}
  skills: {athletics: 4, deception: 4}
  passivePerception: 10
  languages: any two languages
  attacks:
    Scimitar: {toHit: 5, ability: dex, reach: 5, weapon: scimitar, damage: [1d6+3 slashing]}
    Dagger: {toHit: 5, ability: dex, reach: 5, range: 20/60, weapon: dagger, damage: [1d4+3 piercing]}
  multiattack:
    - {attacks: {Scimitar: 2, Dagger: 1}, kind: melee}
    - {attacks: {Dagger: 2}, kind: ranged}
  features:
    - name: Parry
      use: reaction
      trigger: would-be-hit
      requires: [is: melee, is: sees-target, is: armed]
      outcomes: {deflect: 2}

berserker:
  name: Berserker
  size: medium
  type: humanoid (any race)
  alignment: any chaotic alignment
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 13, armor: hide-armor}
  hitPoints: {average: 67, dice: 9d8+27}
  speeds: {walk: 30}
  abilities: {str: 16, dex: 12, con: 17, int: 9, wis: 11, cha: 9}
  passivePerception: 10
  languages: any one language (usually Common)
  attacks:
    Greataxe: {toHit: 5, ability: str, reach: 5, weapon: greataxe, damage: [1d12+3 slashing]}
  features: [Reckless]

bugbear:
  name: Bugbear
  size: medium
  type: humanoid (goblinoid)
  alignment: chaotic evil
  challenge: {rating: 1, xp: 200, proficiency: 2}
  armorClass: {total: 16, armor: hide-armor, shield: shield}
  hitPoints: {average: 27, dice: 5d8+5}
  speeds: {walk: 30}
  abilities: {str: 15, dex: 14, con: 13, int: 8, wis: 11, cha: 9}
  skills: {stealth: 6, survival: 2}
  senses: {darkvision: 60}
  passivePerception: 10
  languages: Common, Goblin
  attacks:
    Morningstar: {toHit: 4, ability: str, reach: 5, weapon: morningstar, damage: [2d8+2 piercing]}
    Javelin: {toHit: 4, ability: str, reach: 5, range: 30/120, weapon: javelin, damage: [2d6+2 piercing],
      atRange: 1d6+2}
  features:
    - Brute
    - name: Surprise Attack
      trigger: hit
      requires: [is: first-round, is: target-surprised]
      outcomes: {damage: 2d6 untyped}

commoner:
  name: Commoner
  size: medium
  type: humanoid (any race)
  alignment: any alignment
  challenge: {rating: 0, xp: 10, proficiency: 2}
  armorClass: {total: 10}
  hitPoints: {average: 4, dice: 1d8}
  speeds: {walk: 30}
  abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}
  passivePerception: 10
  languages: any one language (usually Common)
  attacks:
    Club: {toHit: 2, ability: str, reach: 5, weapon: club, damage: [1d4 bludgeoning]}

cult-fanatic:
  name: Cult Fanatic
  size: medium
  type: humanoid (any race)
  alignment: any non-good alignment
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 13, armor: leather-armor}
  hitPoints: {average: 33, dice: 6d8+6}
  speeds: {walk: 30}
  abilities: {str: 11, dex: 14, con: 12, int: 10, wis: 13, cha: 14}
  skills: {deception: 4, persuasion: 4, religion: 2}
  passivePerception: 11
  languages: any one language (usually Common)
  attacks:
    Dagger: {toHit: 4, ability: dex, reach: 5, range: 20/60, weapon: dagger, damage: [1d4+2 piercing]}
  multiattack:
    - {attacks: {Dagger: 2}, kind: melee}
  spellcasting:
    ability: wis
    dc: 11
    attack: 3
    level: 4
    list: cleric
    spells: [Light, Sacred Flame, Thaumaturgy, Command, Inflict Wounds, Shield of Faith, Hold Person, Spiritual Weapon]
  features:
    - Dark Devotion

cultist:
  name: Cultist
  size: medium
  type: humanoid (any race)
  alignment: any non-good alignment
  challenge: {rating: 1/8, xp: 25, proficiency: 2}
  armorClass: {total: 12, armor: leather-armor}
  hitPoints: {average: 9, dice: 2d8}
  speeds: {walk: 30}
  abilities: {str: 11, dex: 12, con: 10, int: 10, wis: 11, cha: 10}
  skills: {deception: 2, religion: 2}
  passivePerception: 10
  languages: any one language (usually Common)
  attacks:
    Scimitar: {toHit: 3, ability: dex, reach: 5, weapon: scimitar, damage: [1d6+1 slashing]}
  features: [Dark Devotion]

deep-gnome-svirfneblin:
  name: Deep Gnome (Svirfneblin)
  size: small
  type: humanoid (gnome)
  alignment: neutral good
  challenge: {rating: 1/2, xp: 100, proficiency: 2}
  armorClass: {total: 15, armor: chain-shirt}
  hitPoints: {average: 16, dice: 3d6+6}
  speeds: {walk: 20}
  abilities: {str: 15, dex: 14, con: 14, int: 12, wis: 10, cha: 9}
  skills: {investigation: 3, perception: 2, stealth: 4}
  senses: {darkvision: 120}
  passivePerception: 12
  languages: Gnomish, Terran, Undercommon
  attacks:
    War Pick: {toHit: 4, ability: str, reach: 5, weapon: war-pick, damage: [1d8+2 piercing]}
    Poisoned Dart: {toHit: 4, ability: dex, range: 30/120, weapon: dart, damage: [1d4+2 piercing]}
  spellcasting:
    ability: int
    dc: 11
    innate:
      [{spell: Nondetection, selfOnly: true}, {spell: Blindness/Deafness, perDay: 1}, {spell: Blur, perDay: 1},
       {spell: Disguise Self, perDay: 1}]
  features:
    - Stone Camouflage
    - name: Gnome Cunning
      requires: {is: magical}
      modifiers: {advantage: [intelligence-saves, wisdom-saves, charisma-saves]}
    - name: Poisoned Dart
      use: attack
      outcomes: {save: {ability: con, dc: 12, failure: {effect: {conditions: poisoned, ends: [save, rounds: 10]}}}}

drow:
  name: Drow
  size: medium
  type: humanoid (elf)
  alignment: neutral evil
  challenge: {rating: 1/4, xp: 50, proficiency: 2}
  armorClass: {total: 15, armor: chain-shirt}
  hitPoints: {average: 13, dice: 3d8}
  speeds: {walk: 30}
  abilities: {str: 10, dex: 14, con: 10, int: 11, wis: 11, cha: 12}
  skills: {perception: 2, stealth: 4}
  senses: {darkvision: 120}
  passivePerception: 12
  languages: Elvish, Undercommon
  attacks:
    Shortsword: {toHit: 4, ability: dex, reach: 5, weapon: shortsword, damage: [1d6+2 piercing]}
    Hand Crossbow: {toHit: 4, ability: dex, range: 30/120, weapon: crossbow-hand, damage: [1d6+2 piercing]}
  spellcasting:
    ability: cha
    dc: 11
    innate: [Dancing Lights, {spell: Darkness, perDay: 1}, {spell: Faerie Fire, perDay: 1}]
  features:
    - {name: Fey Ancestry, requires: {against: charmed}, modifiers: {advantage: saves}}
    - {name: Fey Ancestry (Sleep), modifiers: {has: sleepless}}
    - Sunlight Sensitivity
    - name: Hand Crossbow
      use: attack
      outcomes:
        save:
          ability: con
          dc: 13
          failure: {effect: {conditions: poisoned, ends: {rounds: 600}}}
          badFailure: {effect: {conditions: unconscious, ends: [rounds: 600, at: target-is-damaged, action]}}

druid:
  name: Druid
  size: medium
  type: humanoid (any race)
  alignment: any alignment
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 11}
  hitPoints: {average: 27, dice: 5d8+5}
  speeds: {walk: 30}
  abilities: {str: 10, dex: 12, con: 13, int: 12, wis: 15, cha: 11}
  skills: {medicine: 4, nature: 3, perception: 4}
  passivePerception: 14
  languages: Druidic plus any two languages
  attacks:
    Quarterstaff: {toHit: 2, ability: str, reach: 5, weapon: quarterstaff, damage: [1d6 bludgeoning], twoHanded: 1d8}
  spellcasting:
    ability: wis
    dc: 12
    attack: 4
    level: 4
    list: druid
    spells:
      [Druidcraft, Produce Flame, Shillelagh, Entangle, Longstrider, Speak with Animals, Thunderwave, Animal Messenger,
       Barkskin]

duergar:
  name: Duergar
  size: medium
  type: humanoid (dwarf)
  alignment: lawful evil
  challenge: {rating: 1, xp: 200, proficiency: 2}
  armorClass: {total: 16, armor: scale-mail, shield: shield}
  hitPoints: {average: 26, dice: 4d8+8}
  speeds: {walk: 25}
  abilities: {str: 14, dex: 11, con: 14, int: 11, wis: 10, cha: 9}
  resistances: {anything: [poison]}
  senses: {darkvision: 120}
  passivePerception: 10
  languages: Dwarvish, Undercommon
  attacks:
    War Pick: {toHit: 4, ability: str, reach: 5, weapon: war-pick, damage: [1d8+2 piercing]}
    Javelin: {toHit: 4, ability: str, reach: 5, range: 30/120, weapon: javelin, damage: [1d6+2 piercing]}
  features:
    - name: Duergar Resilience
      requires: {any: [is: magical, damage-type: poison, against: [poisoned, charmed, paralyzed]]}
      modifiers: {advantage: saves}
    - Sunlight Sensitivity
    - name: Enlarge
      use: action
      limit: {per-rest: 1}
      magical: true
      outcomes:
        - cure: invisible
        - effect:
            name: Enlarged
            modifiers: [size: large, has: double-damage-dice, advantage: [strength-checks, strength-saves]]
            ends: {rounds: 10}
    - name: Invisibility
      use: action
      limit: {per-rest: 1}
      magical: true
      outcomes: {effect: {conditions: invisible, ends: [at: target-attacks, concentration]}}

gladiator:
  name: Gladiator
  size: medium
  type: humanoid (any race)
  alignment: any alignment
  challenge: {rating: 5, xp: 1800, proficiency: 3}
  armorClass: {total: 16, armor: studded-leather-armor, shield: shield}
  hitPoints: {average: 112, dice: 15d8+45}
  speeds: {walk: 30}
  abilities: {str: 18, dex: 15, con: 16, int: 10, wis: 12, cha: 15}
  saves: {str: 7, dex: 5, con: 6}
  skills: {athletics: 10, intimidation: 5}
  passivePerception: 11
  languages: any one language (usually Common)
  attacks:
    Spear: {toHit: 7, ability: str, reach: 5, range: 20/60, weapon: spear, damage: [2d6+4 piercing], twoHanded: 2d8+4}
    Shield Bash: {toHit: 7, ability: str, reach: 5, damage: [2d4+4 bludgeoning]}
  multiattack:
    - {attacks: {Spear or Shield Bash: 3}, kind: melee}
    - {attacks: {Spear: 2}, kind: ranged}
  features:
    - Brave
    - Brute
    - name: Shield Bash
      use: attack
      outcomes:
        if: {requires: {target-size: medium}, then: {save: {ability: str, dc: 15, failure: {condition: prone}}}}
    - name: Parry
      use: reaction
      trigger: would-be-hit
      requires: [is: melee, is: sees-target, is: armed]
      outcomes: {deflect: 3}

gnoll:
  name: Gnoll
  size: medium
  type: humanoid (gnoll)
  alignment: chaotic evil
  challenge: {rating: 1/2, xp: 100, proficiency: 2}
  armorClass: {total: 15, armor: hide-armor, shield: shield}
  hitPoints: {average: 22, dice: 5d8}
  speeds: {walk: 30}
  abilities: {str: 14, dex: 12, con: 11, int: 6, wis: 10, cha: 7}
  senses: {darkvision: 60}
  passivePerception: 10
  languages: Gnoll
  attacks:
    Bite: {toHit: 4, ability: str, reach: 5, damage: [1d4+2 piercing]}
    Spear: {toHit: 4, ability: str, reach: 5, range: 20/60, weapon: spear, damage: [1d6+2 piercing], twoHanded: 1d8+2}
    Longbow: {toHit: 3, ability: dex, range: 150/600, weapon: longbow, damage: [1d8+1 piercing]}
  features: [Rampage]

goblin:
  name: Goblin
  size: small
  type: humanoid (goblinoid)
  alignment: neutral evil
  challenge: {rating: 1/4, xp: 50, proficiency: 2}
  armorClass: {total: 15, armor: leather-armor, shield: shield}
  hitPoints: {average: 7, dice: 2d6}
  speeds: {walk: 30}
  abilities: {str: 8, dex: 14, con: 10, int: 10, wis: 8, cha: 8}
  skills: {stealth: 6}
  senses: {darkvision: 60}
  passivePerception: 9
  languages: Common, Goblin
  attacks:
    Scimitar: {toHit: 4, ability: dex, reach: 5, weapon: scimitar, damage: [1d6+2 slashing]}
    Shortbow: {toHit: 4, ability: dex, range: 80/320, weapon: shortbow, damage: [1d6+2 piercing]}
  features:
    - {name: Nimble Escape, use: bonus-action, outcomes: {take: [disengage, hide]}}

grimlock:
  name: Grimlock
  size: medium
  type: humanoid (grimlock)
  alignment: neutral evil
  challenge: {rating: 1/4, xp: 50, proficiency: 2}
  armorClass: {total: 11}
  hitPoints: {average: 11, dice: 2d8+2}
  speeds: {walk: 30}
  abilities: {str: 16, dex: 12, con: 12, int: 9, wis: 8, cha: 6}
  skills: {athletics: 5, perception: 3, stealth: 3}
  conditionImmunities: [blinded]
  senses: {blindsight: 30}
  blindBeyondSenses: true
  passivePerception: 13
  languages: Undercommon
  attacks:
    Spiked Bone Club: {toHit: 5, ability: str, reach: 5, weapon: club, damage: [1d4+3 bludgeoning, 1d4 piercing]}
  features:
    - {name: Blind Senses, requires: [it-has: deafened, while: unable to smell], modifiers: {has: no-blindsight}}
    - Keen Hearing and Smell
    - Stone Camouflage
  remarks:
    - While deafened, blindsight reaches only 10 feet

guard:
  name: Guard
  size: medium
  type: humanoid (any race)
  alignment: any alignment
  challenge: {rating: 1/8, xp: 25, proficiency: 2}
  armorClass: {total: 16, armor: chain-shirt, shield: shield}
  hitPoints: {average: 11, dice: 2d8+2}
  speeds: {walk: 30}
  abilities: {str: 13, dex: 12, con: 12, int: 10, wis: 11, cha: 10}
  skills: {perception: 2}
  passivePerception: 12
  languages: any one language (usually Common)
  attacks:
    Spear: {toHit: 3, ability: str, reach: 5, range: 20/60, weapon: spear, damage: [1d6+1 piercing], twoHanded: 1d8+1}

half-red-dragon-veteran:
  name: Half-Red Dragon Veteran
  size: medium
  type: humanoid (human)
  alignment: any alignment
  challenge: {rating: 5, xp: 1800, proficiency: 3}
  armorClass: {total: 18, armor: plate-armor}
  hitPoints: {average: 65, dice: 10d8+20}
  speeds: {walk: 30}
  abilities: {str: 16, dex: 13, con: 14, int: 10, wis: 11, cha: 10}
  resistances: {anything: [fire]}
  senses: {blindsight: 10, darkvision: 60}
  passivePerception: 12
  languages: Common, Draconic
  attacks:
    Longsword: {toHit: 5, ability: str, reach: 5, weapon: longsword, damage: [1d8+3 slashing], twoHanded: 1d10+3}
    Shortsword: {toHit: 5, ability: str, reach: 5, weapon: shortsword, damage: [1d6+3 piercing]}
    Heavy Crossbow: {toHit: 3, ability: dex, range: 100/400, weapon: crossbow-heavy, damage: [1d10+1 piercing]}
  multiattack:
    - {Longsword: 2, Shortsword: 1}
  features:
    - name: Fire Breath
      use: action
      limit: {recharge: 5}
      affects: {area: {shape: cone, feet: 15}}
      outcomes: {save: {ability: dex, dc: 15, damage: 7d6 fire, halfOnSuccess: true}}

hobgoblin:
  name: Hobgoblin
  size: medium
  type: humanoid (goblinoid)
  alignment: lawful evil
  challenge: {rating: 1/2, xp: 100, proficiency: 2}
  armorClass: {total: 18, armor: chain-mail, shield: shield}
  hitPoints: {average: 11, dice: 2d8+2}
  speeds: {walk: 30}
  abilities: {str: 13, dex: 12, con: 12, int: 10, wis: 10, cha: 9}
  senses: {darkvision: 60}
  passivePerception: 10
  languages: Common, Goblin
  attacks:
    Longsword: {toHit: 3, ability: str, reach: 5, weapon: longsword, damage: [1d8+1 slashing], twoHanded: 1d10+1}
    Longbow: {toHit: 3, ability: dex, range: 150/600, weapon: longbow, damage: [1d8+1 piercing]}
  features:
    - name: Martial Advantage
      trigger: hit
      limit: once-a-turn
      requires: [is: weapon-attack, is: ally-beside-target]
      outcomes: {damage: 2d6 untyped}

knight:
  name: Knight
  size: medium
  type: humanoid (any race)
  alignment: any alignment
  challenge: {rating: 3, xp: 700, proficiency: 2}
  armorClass: {total: 18, armor: plate-armor}
  hitPoints: {average: 52, dice: 8d8+16}
  speeds: {walk: 30}
  abilities: {str: 16, dex: 11, con: 14, int: 11, wis: 11, cha: 15}
  saves: {con: 4, wis: 2}
  passivePerception: 10
  languages: any one language (usually Common)
  attacks:
    Greatsword: {toHit: 5, ability: str, reach: 5, weapon: greatsword, damage: [2d6+3 slashing]}
    Heavy Crossbow: {toHit: 2, ability: dex, range: 100/400, weapon: crossbow-heavy, damage: [1d10 piercing]}
  multiattack:
    - {Greatsword: 2}
  features:
    - Brave
    - name: Leadership
      use: action
      limit: {per-rest: 1}
      requires: {is: target-hears-it}
      affects: {around: {within: 30, whom: allies}}
      outcomes:
        - effect:
            name: Leadership
            modifiers: {bonus: {amount: 1d4, rolls: [attacks, saves]}}
            ends: [rounds: 10, at: it-is-incapacitated]
        - note: The die counts only while the ally is within 30 ft.
    - name: Parry
      use: reaction
      trigger: would-be-hit
      requires: [is: melee, is: sees-target, is: armed]
      outcomes: {deflect: 2}

kobold:
  name: Kobold
  size: small
  type: humanoid (kobold)
  alignment: lawful evil
  challenge: {rating: 1/8, xp: 25, proficiency: 2}
  armorClass: {total: 12}
  hitPoints: {average: 5, dice: 2d6-2}
  speeds: {walk: 30}
  abilities: {str: 7, dex: 15, con: 9, int: 8, wis: 7, cha: 8}
  senses: {darkvision: 60}
  passivePerception: 8
  languages: Common, Draconic
  attacks:
    Dagger: {toHit: 4, ability: dex, reach: 5, weapon: dagger, damage: [1d4+2 piercing]}
    Sling: {toHit: 4, ability: dex, range: 30/120, weapon: sling, damage: [1d4+2 bludgeoning]}
  features: [Sunlight Sensitivity, Pack Tactics]

lizardfolk:
  name: Lizardfolk
  size: medium
  type: humanoid (lizardfolk)
  alignment: neutral
  challenge: {rating: 1/2, xp: 100, proficiency: 2}
  armorClass: {total: 15, natural: natural armor, shield: shield}
  hitPoints: {average: 22, dice: 4d8+4}
  speeds: {walk: 30, swim: 30}
  abilities: {str: 15, dex: 10, con: 13, int: 7, wis: 12, cha: 7}
  skills: {perception: 3, stealth: 4, survival: 5}
  passivePerception: 13
  languages: Draconic
  attacks:
    Bite: {toHit: 4, ability: str, reach: 5, damage: [1d6+2 piercing]}
    Heavy Club: {toHit: 4, ability: str, reach: 5, weapon: mace, damage: [1d6+2 bludgeoning]}
    Javelin: {toHit: 4, ability: str, reach: 5, range: 30/120, weapon: javelin, damage: [1d6+2 piercing]}
    Spiked Shield: {toHit: 4, ability: str, reach: 5, damage: [1d6+2 piercing]}
  multiattack:
    - {attacks: {Bite or Heavy Club or Javelin or Spiked Shield: 2}, kind: melee, distinct: true}
  features:
    - {name: Hold Breath, use: flavor, outcomes: {note: Goes 15 minutes without breathing.}}
  remarks:
    - AC 13 without its shield

mage:
  name: Mage
  size: medium
  type: humanoid (any race)
  alignment: any alignment
  challenge: {rating: 6, xp: 2300, proficiency: 3}
  armorClass: {total: 12}
  hitPoints: {average: 40, dice: 9d8}
  speeds: {walk: 30}
  abilities: {str: 9, dex: 14, con: 11, int: 17, wis: 12, cha: 11}
  saves: {int: 6, wis: 4}
  skills: {arcana: 6, history: 6}
  passivePerception: 11
  languages: any four languages
  attacks:
    Dagger: {toHit: 5, ability: dex, reach: 5, range: 20/60, weapon: dagger, damage: [1d4+2 piercing]}
  spellcasting:
    ability: int
    dc: 14
    attack: 6
    level: 9
    list: wizard
    spells:
      [Fire Bolt, Light, Mage Hand, Prestidigitation, Detect Magic, Mage Armor, Magic Missile, Shield, Misty Step,
       Suggestion, Counterspell, Fireball, Fly, Greater Invisibility, Ice Storm, Cone of Cold]

merfolk:
  name: Merfolk
  size: medium
  type: humanoid (merfolk)
  alignment: neutral
  challenge: {rating: 1/8, xp: 25, proficiency: 2}
  armorClass: {total: 11}
  hitPoints: {average: 11, dice: 2d8+2}
  speeds: {walk: 10, swim: 40}
  movesBy: swim
  abilities: {str: 10, dex: 13, con: 12, int: 11, wis: 11, cha: 12}
  skills: {perception: 2}
  passivePerception: 12
  languages: Aquan, Common
  attacks:
    Spear: {toHit: 2, ability: str, reach: 5, range: 20/60, weapon: spear, damage: [1d6 piercing], twoHanded: 1d8}
  features: [Amphibious]

noble:
  name: Noble
  size: medium
  type: humanoid (any race)
  alignment: any alignment
  challenge: {rating: 1/8, xp: 25, proficiency: 2}
  armorClass: {total: 15, armor: breastplate}
  hitPoints: {average: 9, dice: 2d8}
  speeds: {walk: 30}
  abilities: {str: 11, dex: 12, con: 11, int: 12, wis: 14, cha: 16}
  skills: {deception: 5, insight: 4, persuasion: 5}
  passivePerception: 12
  languages: any two languages
  attacks:
    Rapier: {toHit: 3, ability: dex, reach: 5, weapon: rapier, damage: [1d8+1 piercing]}
  features:
    - name: Parry
      use: reaction
      trigger: would-be-hit
      requires: [is: melee, is: sees-target, is: armed]
      outcomes: {deflect: 2}

orc:
  name: Orc
  size: medium
  type: humanoid (orc)
  alignment: chaotic evil
  challenge: {rating: 1/2, xp: 100, proficiency: 2}
  armorClass: {total: 13, armor: hide-armor}
  hitPoints: {average: 15, dice: 2d8+6}
  speeds: {walk: 30}
  abilities: {str: 16, dex: 12, con: 16, int: 7, wis: 11, cha: 10}
  skills: {intimidation: 2}
  senses: {darkvision: 60}
  passivePerception: 10
  languages: Common, Orc
  attacks:
    Greataxe: {toHit: 5, ability: str, reach: 5, weapon: greataxe, damage: [1d12+3 slashing]}
    Javelin: {toHit: 5, ability: str, reach: 5, range: 30/120, weapon: javelin, damage: [1d6+3 piercing]}
  features: [Aggressive]

priest:
  name: Priest
  size: medium
  type: humanoid (any race)
  alignment: any alignment
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 13, armor: chain-shirt}
  hitPoints: {average: 27, dice: 5d8+5}
  speeds: {walk: 25}
  abilities: {str: 10, dex: 10, con: 12, int: 13, wis: 16, cha: 13}
  skills: {medicine: 7, persuasion: 3, religion: 4}
  passivePerception: 13
  languages: any two languages
  attacks:
    Mace: {toHit: 2, ability: str, reach: 5, weapon: mace, damage: [1d6 bludgeoning]}
  spellcasting:
    ability: wis
    dc: 13
    attack: 5
    level: 5
    list: cleric
    spells:
      [Light, Sacred Flame, Thaumaturgy, Cure Wounds, Guiding Bolt, Sanctuary, Lesser Restoration, Spiritual Weapon,
       Dispel Magic, Spirit Guardians]
  features:
    - name: Divine Eminence
      use: bonus-action
      limit: {per-day: 9}
      magical: true
      outcomes:
        - effect: {modifiers: {extra-damage: {amount: 3d6, type: radiant}}, ends: {at: end-of-this-turn}}
        - note: This spends a spell slot. Each level above 1st adds 1d6.

sahuagin:
  name: Sahuagin
  size: medium
  type: humanoid (sahuagin)
  alignment: lawful evil
  challenge: {rating: 1/2, xp: 100, proficiency: 2}
  armorClass: {total: 12, natural: natural armor}
  hitPoints: {average: 22, dice: 4d8+4}
  speeds: {walk: 30, swim: 40}
  abilities: {str: 13, dex: 11, con: 12, int: 12, wis: 13, cha: 9}
  skills: {perception: 5}
  senses: {darkvision: 120}
  passivePerception: 15
  languages: Sahuagin
  attacks:
    Bite: {toHit: 3, ability: str, reach: 5, damage: [1d4+1 piercing]}
    Claws: {toHit: 3, ability: str, reach: 5, damage: [1d4+1 slashing]}
    Spear: {toHit: 3, ability: str, reach: 5, range: 20/60, weapon: spear, damage: [1d6+1 piercing], twoHanded: 1d8+1}
  multiattack:
    - {attacks: {Bite: 1, Claws or Spear: 1}, kind: melee}
  features:
    - Blood Frenzy
    - name: Limited Amphibiousness
      use: flavor
      outcomes: {note: "Breathes air too, but must get under water every 4 hours."}
    - {name: Shark Telepathy, use: flavor, outcomes: {note: Commands sharks within 120 ft. by thought.}}

scout:
  name: Scout
  size: medium
  type: humanoid (any race)
  alignment: any alignment
  challenge: {rating: 1/2, xp: 100, proficiency: 2}
  armorClass: {total: 13, armor: leather-armor}
  hitPoints: {average: 16, dice: 3d8+3}
  speeds: {walk: 30}
  abilities: {str: 11, dex: 14, con: 12, int: 11, wis: 13, cha: 11}
  skills: {nature: 4, perception: 5, stealth: 6, survival: 5}
  passivePerception: 15
  languages: any one language (usually Common)
  attacks:
    Shortsword: {toHit: 4, ability: dex, reach: 5, weapon: shortsword, damage: [1d6+2 piercing]}
    Longbow: {toHit: 4, ability: dex, range: 150/600, weapon: longbow, damage: [1d8+2 piercing]}
  multiattack:
    - {Shortsword: 2}
    - {Longbow: 2}
  features: [Keen Hearing and Sight]

spy:
  name: Spy
  size: medium
  type: humanoid (any race)
  alignment: any alignment
  challenge: {rating: 1, xp: 200, proficiency: 2}
  armorClass: {total: 12}
  hitPoints: {average: 27, dice: 6d8}
  speeds: {walk: 30}
  abilities: {str: 10, dex: 15, con: 10, int: 12, wis: 14, cha: 16}
  skills: {deception: 5, insight: 4, investigation: 5, perception: 6, persuasion: 5, stealth: 4}
  passivePerception: 16
  languages: any two languages
  attacks:
    Shortsword: {toHit: 4, ability: dex, reach: 5, weapon: shortsword, damage: [1d6+2 piercing]}
    Hand Crossbow: {toHit: 4, ability: dex, range: 30/120, weapon: crossbow-hand, damage: [1d6+2 piercing]}
  multiattack:
    - {Shortsword: 2}
  features:
    - {name: Cunning Action, use: bonus-action, outcomes: {take: [dash, disengage, hide]}}
    - name: Sneak Attack
      trigger: hit
      limit: once-a-turn
      requires: [is: weapon-attack, any: [is: advantage, is: ally-beside-target], not: {is: disadvantage}]
      outcomes: {damage: 2d6 untyped}

thug:
  name: Thug
  size: medium
  type: humanoid (any race)
  alignment: any non-good alignment
  challenge: {rating: 1/2, xp: 100, proficiency: 2}
  armorClass: {total: 11, armor: leather-armor}
  hitPoints: {average: 32, dice: 5d8+10}
  speeds: {walk: 30}
  abilities: {str: 15, dex: 11, con: 14, int: 10, wis: 10, cha: 11}
  skills: {intimidation: 2}
  passivePerception: 10
  languages: any one language (usually Common)
  attacks:
    Mace: {toHit: 4, ability: str, reach: 5, weapon: mace, damage: [1d6+2 bludgeoning]}
    Heavy Crossbow: {toHit: 2, ability: dex, range: 100/400, weapon: crossbow-heavy, damage: [1d10 piercing]}
  multiattack:
    - {Mace: 2}
  features: [Pack Tactics]

tribal-warrior:
  name: Tribal Warrior
  size: medium
  type: humanoid (any race)
  alignment: any alignment
  challenge: {rating: 1/8, xp: 25, proficiency: 2}
  armorClass: {total: 12, armor: hide-armor}
  hitPoints: {average: 11, dice: 2d8+2}
  speeds: {walk: 30}
  abilities: {str: 13, dex: 11, con: 12, int: 8, wis: 11, cha: 8}
  passivePerception: 10
  languages: any one language
  attacks:
    Spear: {toHit: 3, ability: str, reach: 5, range: 20/60, weapon: spear, damage: [1d6+1 piercing], twoHanded: 1d8+1}
  features: [Pack Tactics]

veteran:
  name: Veteran
  size: medium
  type: humanoid (any race)
  alignment: any alignment
  challenge: {rating: 3, xp: 700, proficiency: 2}
  armorClass: {total: 17, armor: splint-armor}
  hitPoints: {average: 58, dice: 9d8+18}
  speeds: {walk: 30}
  abilities: {str: 16, dex: 13, con: 14, int: 10, wis: 11, cha: 10}
  skills: {athletics: 5, perception: 2}
  passivePerception: 12
  languages: any one language (usually Common)
  attacks:
    Longsword: {toHit: 5, ability: str, reach: 5, weapon: longsword, damage: [1d8+3 slashing], twoHanded: 1d10+3}
    Shortsword: {toHit: 5, ability: str, reach: 5, weapon: shortsword, damage: [1d6+3 piercing]}
    Heavy Crossbow: {toHit: 3, ability: dex, range: 100/400, weapon: crossbow-heavy, damage: [1d10+1 piercing]}
  multiattack:
    - {Longsword: 2, Shortsword: 1}

werebear:
  name: Werebear
  size: large
  type: humanoid (human)
  alignment: neutral good
  challenge: {rating: 5, xp: 1800, proficiency: 3}
  armorClass: {total: 11, natural: natural armor}
  hitPoints: {average: 135, dice: 18d8+54}
  speeds: {walk: 40, climb: 30}
  abilities: {str: 19, dex: 10, con: 17, int: 11, wis: 12, cha: 12}
  skills: {perception: 7}
  immunities: {nonmagical-unless-silvered: [bludgeoning, piercing, slashing]}
  passivePerception: 17
  languages: Common
  attacks:
    Bite: {toHit: 7, ability: str, reach: 5, damage: [2d10+4 piercing]}
    Claw: {toHit: 7, ability: str, reach: 5, damage: [2d8+4 slashing]}
    Greataxe: {toHit: 7, ability: str, reach: 5, weapon: greataxe, damage: [1d12+4 slashing]}
  multiattack:
    - {Claw: 2}
    - {Greataxe: 2}
  features:
    - {name: Shapechanger, use: action, outcomes: change-form}
    - Keen Smell
    - name: Bite
      use: attack
      outcomes:
        if:
          requires: {target-type: humanoid}
          then: {save: {ability: con, dc: 14, failure: {effect: {name: Cursed with lycanthropy}}}}
  forms:
    Hybrid: {}
    Human: {size: medium, armorClass: {total: 10}, speeds: {walk: 30}, lacks: [Bite, Claw]}
    Bear: {lacks: [Greataxe]}

wereboar:
  name: Wereboar
  size: medium
  type: humanoid (human)
  alignment: neutral evil
  challenge: {rating: 4, xp: 1100, proficiency: 2}
  armorClass: {total: 11, natural: natural armor}
  hitPoints: {average: 78, dice: 12d8+24}
  speeds: {walk: 30}
  abilities: {str: 17, dex: 10, con: 15, int: 10, wis: 11, cha: 8}
  skills: {perception: 2}
  immunities: {nonmagical-unless-silvered: [bludgeoning, piercing, slashing]}
  passivePerception: 12
  languages: Common
  attacks:
    Maul: {toHit: 5, ability: str, reach: 5, weapon: maul, damage: [2d6+3 bludgeoning]}
    Tusks: {toHit: 5, ability: str, reach: 5, damage: [2d6+3 slashing]}
  multiattack:
    - {Maul: 1, Maul or Tusks: 1}
  features:
    - {name: Shapechanger, use: action, outcomes: change-form}
    - name: Charge
      trigger: hit
      requires: [with: Tusks, charged: 15]
      outcomes: [damage: 2d6 slashing, save: {ability: str, dc: 13, failure: {condition: prone}}]
    - name: Relentless
      trigger: would-drop
      limit: {per-rest: 1}
      requires: {damage-at-most: 14}
      outcomes: {fate: keeps-one-hit-point}
    - name: Tusks
      use: attack
      outcomes:
        if:
          requires: {target-type: humanoid}
          then: {save: {ability: con, dc: 12, failure: {effect: {name: Cursed with lycanthropy}}}}
  forms:
    Hybrid: {}
    Human: {armorClass: {total: 10}, lacks: [Tusks, Charge]}
    Boar: {speeds: {walk: 40}, lacks: [Maul]}

wererat:
  name: Wererat
  size: medium
  type: humanoid (human)
  alignment: lawful evil
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 12}
  hitPoints: {average: 33, dice: 6d8+6}
  speeds: {walk: 30}
  abilities: {str: 10, dex: 15, con: 12, int: 11, wis: 10, cha: 8}
  skills: {perception: 2, stealth: 4}
  immunities: {nonmagical-unless-silvered: [bludgeoning, piercing, slashing]}
  passivePerception: 12
  languages: Common
  attacks:
    Bite: {toHit: 4, ability: dex, reach: 5, damage: [1d4+2 piercing]}
    Shortsword: {toHit: 4, ability: dex, reach: 5, weapon: shortsword, damage: [1d6+2 piercing]}
    Hand Crossbow: {toHit: 4, ability: dex, range: 30/120, weapon: crossbow-hand, damage: [1d6+2 piercing]}
  multiattack:
    - {Shortsword or Hand Crossbow: 1, Bite or Shortsword or Hand Crossbow: 1}
  features:
    - {name: Shapechanger, use: action, outcomes: change-form}
    - Keen Smell
    - name: Bite
      use: attack
      outcomes:
        if:
          requires: {target-type: humanoid}
          then: {save: {ability: con, dc: 11, failure: {effect: {name: Cursed with lycanthropy}}}}
  forms:
    Hybrid: {}
    Human: {lacks: [Bite]}
    Rat: {size: small, senses: {darkvision: 60}, lacks: [Shortsword, Hand Crossbow]}

weretiger:
  name: Weretiger
  size: medium
  type: humanoid (human)
  alignment: neutral
  challenge: {rating: 4, xp: 1100, proficiency: 2}
  armorClass: {total: 12}
  hitPoints: {average: 120, dice: 16d8+48}
  speeds: {walk: 30}
  abilities: {str: 17, dex: 15, con: 16, int: 10, wis: 13, cha: 11}
  skills: {perception: 5, stealth: 4}
  immunities: {nonmagical-unless-silvered: [bludgeoning, piercing, slashing]}
  senses: {darkvision: 60}
  passivePerception: 15
  languages: Common
  attacks:
    Bite: {toHit: 5, ability: str, reach: 5, damage: [1d10+3 piercing]}
    Claw: {toHit: 5, ability: str, reach: 5, damage: [1d8+3 slashing]}
    Scimitar: {toHit: 5, ability: str, reach: 5, weapon: scimitar, damage: [1d6+3 slashing]}
    Longbow: {toHit: 4, ability: dex, range: 150/600, weapon: longbow, damage: [1d8+2 piercing]}
  multiattack:
    - {Scimitar: 2}
    - {Longbow: 2}
    - {Claw: 2}
  features:
    - {name: Shapechanger, use: action, outcomes: change-form}
    - Keen Hearing and Smell
    - name: Pounce
      trigger: hit
      requires: [with: Claw, charged: 15]
      outcomes: {save: {ability: str, dc: 14, failure: {condition: prone}}}
    - name: Pounce (Bite)
      use: bonus-action
      trigger: hit
      requires: [with: Claw, charged: 15, target-has: prone]
      outcomes: {attack: Bite}
    - name: Bite
      use: attack
      outcomes:
        if:
          requires: {target-type: humanoid}
          then: {save: {ability: con, dc: 13, failure: {effect: {name: Cursed with lycanthropy}}}}
  forms:
    Hybrid: {}
    Human: {lacks: [Bite, Claw, Pounce]}
    Tiger: {size: large, speeds: {walk: 40}, lacks: [Scimitar, Longbow, Multiattack]}

werewolf:
  name: Werewolf
  size: medium
  type: humanoid (human)
  alignment: chaotic evil
  challenge: {rating: 3, xp: 700, proficiency: 2}
  armorClass: {total: 12, natural: natural armor}
  hitPoints: {average: 58, dice: 9d8+18}
  speeds: {walk: 30}
  abilities: {str: 15, dex: 13, con: 14, int: 10, wis: 11, cha: 10}
  skills: {perception: 4}
  immunities: {nonmagical-unless-silvered: [bludgeoning, piercing, slashing]}
  passivePerception: 14
  languages: Common
  attacks:
    Bite: {toHit: 4, ability: str, reach: 5, damage: [1d8+2 piercing]}
    Claws: {toHit: 4, ability: str, reach: 5, damage: [2d4+2 slashing]}
    Spear: {toHit: 4, ability: str, reach: 5, range: 20/60, weapon: spear, damage: [1d6+2 piercing], twoHanded: 1d8+2}
  multiattack:
    - {Bite: 1, Claws: 1}
    - {Spear: 2}
  features:
    - {name: Shapechanger, use: action, outcomes: change-form}
    - Keen Hearing and Smell
    - name: Bite
      use: attack
      outcomes:
        if:
          requires: {target-type: humanoid}
          then: {save: {ability: con, dc: 12, failure: {effect: {name: Cursed with lycanthropy}}}}
  forms:
    Hybrid: {lacks: [Spear]}
    Human: {armorClass: {total: 11}, lacks: [Bite, Claws]}
    Wolf: {speeds: {walk: 40}, lacks: [Claws, Spear]}
