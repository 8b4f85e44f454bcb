# Figures from SRD 5.1 (CC-BY-4.0). docs/content.md has the format and the full credit.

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
  traits: [Spellcasting]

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
  resistances: {spells: [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic, radiant, slashing, thunder]}
  passivePerception: 12
  languages: any six languages
  attacks:
    Dagger: {toHit: 6, ability: dex, reach: 5, range: 20/60, weapon: dagger, damage: [1d4+2 piercing]}
  traits: [Magic Resistance, Spellcasting]
  remarks:
    - AC 15 with mage armor
    - Resists nonmagical bludgeoning, piercing and slashing with stoneskin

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
    Shortsword: {toHit: 6, ability: dex, reach: 5, weapon: shortsword, damage: [1d6+3 piercing],
      note: "DC 15 CON save or 7d6 poison, half on a success"}
    Light Crossbow: {toHit: 6, ability: dex, range: 80/320, weapon: crossbow-light, damage: [1d8+3 piercing],
      note: "DC 15 CON save or 7d6 poison, half on a success"}
  multiattack:
    - {Shortsword: 2}
  traits: [Assassinate, Evasion, Sneak Attack (1/Turn)]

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
    - {Scimitar: 2, Dagger: 1}
    - {Dagger: 2}
  reactions: [Parry]
  remarks:
    - "Multiattack: two dagger attacks when thrown, three attacks only in melee"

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
  traits: [Reckless]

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
    Javelin: {toHit: 4, ability: str, reach: 5, range: 30/120, weapon: javelin, damage: [2d6+2 piercing], atRange: 1d6+2}
  countedTraits: [Brute]
  traits: [Surprise Attack]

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
    - {Dagger: 2}
  traits: [Dark Devotion, Spellcasting]
  remarks:
    - "Multiattack: melee only"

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
  traits: [Dark Devotion]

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
    Poisoned Dart: {toHit: 4, ability: dex, range: 30/120, weapon: dart, damage: [1d4+2 piercing],
      note: "DC 12 CON save or poisoned for 1 minute; new save after each of its turns"}
  traits: [Stone Camouflage, Gnome Cunning, Innate Spellcasting]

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
    Hand Crossbow: {toHit: 4, ability: dex, range: 30/120, weapon: crossbow-hand, damage: [1d6+2 piercing],
      note: "DC 13 CON save or poisoned for 1 hour; failed by 5 or more: also unconscious until hurt or woken"}
  traits: [Fey Ancestry, Innate Spellcasting, Sunlight Sensitivity]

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
    Quarterstaff: {toHit: 2, ability: str, reach: 5, weapon: quarterstaff, damage: [1d6 bludgeoning], twoHanded: 1d8,
      note: "with shillelagh: +4 to hit, 1d8+2"}
  traits: [Spellcasting]
  remarks:
    - AC 16 with barkskin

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
    War Pick: {toHit: 4, ability: str, reach: 5, weapon: war-pick, damage: [1d8+2 piercing],
      note: "2d8+2 when enlarged"}
    Javelin: {toHit: 4, ability: str, reach: 5, range: 30/120, weapon: javelin, damage: [1d6+2 piercing],
      note: "2d6+2 when enlarged"}
  traits: [Duergar Resilience, Sunlight Sensitivity]
  actions: [Enlarge (once per rest), Invisibility (once per rest)]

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
    Shield Bash: {toHit: 7, ability: str, reach: 5, damage: [2d4+4 bludgeoning],
      note: "Medium or smaller: DC 15 STR save or prone"}
  multiattack:
    - {Spear or Shield Bash: 3}
    - {Spear: 2}
  countedTraits: [Brute]
  traits: [Brave]
  reactions: [Parry]
  remarks:
    - "Multiattack: two attacks when throwing, three only in melee"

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
  traits: [Rampage]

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
  traits: [Nimble Escape]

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
  traits: [Blind Senses, Keen Hearing and Smell, Stone Camouflage]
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
  actions: [Fire Breath (recharge 5-6)]
  remarks:
    - "Multiattack: the shortsword only if drawn"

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
  traits: [Martial Advantage]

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
  traits: [Brave]
  actions: [Leadership (once per rest)]
  reactions: [Parry]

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
  traits: [Sunlight Sensitivity, Pack Tactics]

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
    - {Bite: 1, Heavy Club or Javelin or Spiked Shield: 1}
    - {Heavy Club: 1, Javelin or Spiked Shield: 1}
    - {Javelin: 1, Spiked Shield: 1}
  traits: [Hold Breath]
  remarks:
    - AC 13 without its shield
    - "Multiattack: melee only"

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
  traits: [Spellcasting]
  remarks:
    - AC 15 with mage armor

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
  traits: [Amphibious]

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
  reactions: [Parry]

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
  traits: [Aggressive]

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
  traits: [Divine Eminence, Spellcasting]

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
    - {Bite: 1, Claws or Spear: 1}
  traits: [Blood Frenzy, Limited Amphibiousness, Shark Telepathy]
  remarks:
    - "Multiattack: melee only"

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
  traits: [Keen Hearing and Sight]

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
  traits: [Cunning Action, Sneak Attack (1/Turn)]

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
  traits: [Pack Tactics]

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
  traits: [Pack Tactics]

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
  remarks:
    - "Multiattack: the shortsword only if drawn"

werebear-bear:
  name: Werebear, Bear Form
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
  attacks:
    Bite: {toHit: 7, ability: str, reach: 5, damage: [2d10+4 piercing],
      note: "humanoid: DC 14 CON save or cursed with lycanthropy"}
    Claw: {toHit: 7, ability: str, reach: 5, damage: [2d8+4 slashing]}
  multiattack:
    - {Claw: 2}
  traits: [Shapechanger, Keen Smell]

werebear-human:
  name: Werebear, Human Form
  size: medium
  type: humanoid (human)
  alignment: neutral good
  challenge: {rating: 5, xp: 1800, proficiency: 3}
  armorClass: {total: 10}
  hitPoints: {average: 135, dice: 18d8+54}
  speeds: {walk: 30}
  abilities: {str: 19, dex: 10, con: 17, int: 11, wis: 12, cha: 12}
  skills: {perception: 7}
  immunities: {nonmagical-unless-silvered: [bludgeoning, piercing, slashing]}
  passivePerception: 17
  languages: Common
  attacks:
    Greataxe: {toHit: 7, ability: str, reach: 5, weapon: greataxe, damage: [1d12+4 slashing]}
  multiattack:
    - {Greataxe: 2}
  traits: [Shapechanger, Keen Smell]

werebear-hybrid:
  name: Werebear, Hybrid Form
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
    Bite: {toHit: 7, ability: str, reach: 5, damage: [2d10+4 piercing],
      note: "humanoid: DC 14 CON save or cursed with lycanthropy"}
    Claw: {toHit: 7, ability: str, reach: 5, damage: [2d8+4 slashing]}
    Greataxe: {toHit: 7, ability: str, reach: 5, weapon: greataxe, damage: [1d12+4 slashing]}
  multiattack:
    - {Claw: 2}
    - {Greataxe: 2}
  traits: [Shapechanger, Keen Smell]

wereboar-boar:
  name: Wereboar, Boar Form
  size: medium
  type: humanoid (human)
  alignment: neutral evil
  challenge: {rating: 4, xp: 1100, proficiency: 2}
  armorClass: {total: 11, natural: natural armor}
  hitPoints: {average: 78, dice: 12d8+24}
  speeds: {walk: 40}
  abilities: {str: 17, dex: 10, con: 15, int: 10, wis: 11, cha: 8}
  skills: {perception: 2}
  immunities: {nonmagical-unless-silvered: [bludgeoning, piercing, slashing]}
  passivePerception: 12
  attacks:
    Tusks: {toHit: 5, ability: str, reach: 5, damage: [2d6+3 slashing],
      note: "humanoid: DC 12 CON save or cursed with lycanthropy"}
  traits: [Shapechanger, Charge (Boar or Hybrid Form Only), Relentless (once per rest)]

wereboar-human:
  name: Wereboar, Human Form
  size: medium
  type: humanoid (human)
  alignment: neutral evil
  challenge: {rating: 4, xp: 1100, proficiency: 2}
  armorClass: {total: 10}
  hitPoints: {average: 78, dice: 12d8+24}
  speeds: {walk: 30}
  abilities: {str: 17, dex: 10, con: 15, int: 10, wis: 11, cha: 8}
  skills: {perception: 2}
  immunities: {nonmagical-unless-silvered: [bludgeoning, piercing, slashing]}
  passivePerception: 12
  languages: Common (can't speak in boar form)
  attacks:
    Maul: {toHit: 5, ability: str, reach: 5, weapon: maul, damage: [2d6+3 bludgeoning]}
  multiattack:
    - {Maul: 2}
  traits: [Shapechanger, Relentless (once per rest)]

wereboar-hybrid:
  name: Wereboar, Hybrid Form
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
    Tusks: {toHit: 5, ability: str, reach: 5, damage: [2d6+3 slashing],
      note: "humanoid: DC 12 CON save or cursed with lycanthropy"}
  multiattack:
    - {Maul: 1, Maul or Tusks: 1}
  traits: [Shapechanger, Charge (Boar or Hybrid Form Only), Relentless (once per rest)]

wererat-human:
  name: Wererat, Human Form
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
    Shortsword: {toHit: 4, ability: dex, reach: 5, weapon: shortsword, damage: [1d6+2 piercing]}
    Hand Crossbow: {toHit: 4, ability: dex, range: 30/120, weapon: crossbow-hand, damage: [1d6+2 piercing]}
  multiattack:
    - {Shortsword or Hand Crossbow: 2}
  traits: [Shapechanger, Keen Smell]

wererat-hybrid:
  name: Wererat, Hybrid Form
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
    Bite: {toHit: 4, ability: dex, reach: 5, damage: [1d4+2 piercing],
      note: "humanoid: DC 11 CON save or cursed with lycanthropy"}
    Shortsword: {toHit: 4, ability: dex, reach: 5, weapon: shortsword, damage: [1d6+2 piercing]}
    Hand Crossbow: {toHit: 4, ability: dex, range: 30/120, weapon: crossbow-hand, damage: [1d6+2 piercing]}
  multiattack:
    - {Shortsword or Hand Crossbow: 1, Bite or Shortsword or Hand Crossbow: 1}
  traits: [Shapechanger, Keen Smell]

wererat-rat:
  name: Wererat, Rat Form
  size: small
  type: humanoid (human)
  alignment: lawful evil
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 12}
  hitPoints: {average: 33, dice: 6d8+6}
  speeds: {walk: 30}
  abilities: {str: 10, dex: 15, con: 12, int: 11, wis: 10, cha: 8}
  skills: {perception: 2, stealth: 4}
  immunities: {nonmagical-unless-silvered: [bludgeoning, piercing, slashing]}
  senses: {darkvision: 60}
  passivePerception: 12
  attacks:
    Bite: {toHit: 4, ability: dex, reach: 5, damage: [1d4+2 piercing],
      note: "humanoid: DC 11 CON save or cursed with lycanthropy"}
  traits: [Shapechanger, Keen Smell]

weretiger-human:
  name: Weretiger, Human Form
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
    Scimitar: {toHit: 5, ability: str, reach: 5, weapon: scimitar, damage: [1d6+3 slashing]}
    Longbow: {toHit: 4, ability: dex, range: 150/600, weapon: longbow, damage: [1d8+2 piercing]}
  multiattack:
    - {Scimitar: 2}
    - {Longbow: 2}
  traits: [Shapechanger, Keen Hearing and Smell]

weretiger-hybrid:
  name: Weretiger, Hybrid Form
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
    Bite: {toHit: 5, ability: str, reach: 5, damage: [1d10+3 piercing],
      note: "humanoid: DC 13 CON save or cursed with lycanthropy"}
    Claw: {toHit: 5, ability: str, reach: 5, damage: [1d8+3 slashing]}
    Scimitar: {toHit: 5, ability: str, reach: 5, weapon: scimitar, damage: [1d6+3 slashing]}
    Longbow: {toHit: 4, ability: dex, range: 150/600, weapon: longbow, damage: [1d8+2 piercing]}
  multiattack:
    - {Scimitar: 2}
    - {Longbow: 2}
    - {Claw: 2}
  traits: [Shapechanger, Keen Hearing and Smell, Pounce]

weretiger-tiger:
  name: Weretiger, Tiger Form
  size: large
  type: humanoid (human)
  alignment: neutral
  challenge: {rating: 4, xp: 1100, proficiency: 2}
  armorClass: {total: 12}
  hitPoints: {average: 120, dice: 16d8+48}
  speeds: {walk: 40}
  abilities: {str: 17, dex: 15, con: 16, int: 10, wis: 13, cha: 11}
  skills: {perception: 5, stealth: 4}
  immunities: {nonmagical-unless-silvered: [bludgeoning, piercing, slashing]}
  senses: {darkvision: 60}
  passivePerception: 15
  attacks:
    Bite: {toHit: 5, ability: str, reach: 5, damage: [1d10+3 piercing],
      note: "humanoid: DC 13 CON save or cursed with lycanthropy"}
    Claw: {toHit: 5, ability: str, reach: 5, damage: [1d8+3 slashing]}
  traits: [Shapechanger, Keen Hearing and Smell, Pounce]

werewolf-human:
  name: Werewolf, Human Form
  size: medium
  type: humanoid (human)
  alignment: chaotic evil
  challenge: {rating: 3, xp: 700, proficiency: 2}
  armorClass: {total: 11}
  hitPoints: {average: 58, dice: 9d8+18}
  speeds: {walk: 30}
  abilities: {str: 15, dex: 13, con: 14, int: 10, wis: 11, cha: 10}
  skills: {perception: 4}
  immunities: {nonmagical-unless-silvered: [bludgeoning, piercing, slashing]}
  passivePerception: 14
  languages: Common
  attacks:
    Spear: {toHit: 4, ability: str, reach: 5, range: 20/60, weapon: spear, damage: [1d6+2 piercing], twoHanded: 1d8+2}
  multiattack:
    - {Spear: 2}
  traits: [Shapechanger, Keen Hearing and Smell]

werewolf-hybrid:
  name: Werewolf, Hybrid Form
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
    Bite: {toHit: 4, ability: str, reach: 5, damage: [1d8+2 piercing],
      note: "humanoid: DC 12 CON save or cursed with lycanthropy"}
    Claws: {toHit: 4, ability: str, reach: 5, damage: [2d4+2 slashing]}
  multiattack:
    - {Bite: 1, Claws: 1}
  traits: [Shapechanger, Keen Hearing and Smell]

werewolf-wolf:
  name: Werewolf, Wolf Form
  size: medium
  type: humanoid (human)
  alignment: chaotic evil
  challenge: {rating: 3, xp: 700, proficiency: 2}
  armorClass: {total: 12, natural: natural armor}
  hitPoints: {average: 58, dice: 9d8+18}
  speeds: {walk: 40}
  abilities: {str: 15, dex: 13, con: 14, int: 10, wis: 11, cha: 10}
  skills: {perception: 4}
  immunities: {nonmagical-unless-silvered: [bludgeoning, piercing, slashing]}
  passivePerception: 14
  attacks:
    Bite: {toHit: 4, ability: str, reach: 5, damage: [1d8+2 piercing],
      note: "humanoid: DC 12 CON save or cursed with lycanthropy"}
  traits: [Shapechanger, Keen Hearing and Smell]
