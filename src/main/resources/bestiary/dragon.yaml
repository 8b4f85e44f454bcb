# Figures from SRD 5.1 (CC-BY-4.0). docs/content.md has the format and the full credit.

adult-black-dragon:
  name: Adult Black Dragon
  size: huge
  type: dragon
  alignment: chaotic evil
  challenge: {rating: 14, xp: 11500, proficiency: 5}
  armorClass: {total: 19, natural: natural armor}
  hitPoints: {average: 195, dice: 17d12+85}
  speeds: {walk: 40, fly: 80, swim: 40}
  abilities: {str: 23, dex: 14, con: 21, int: 14, wis: 13, cha: 17}
  saves: {dex: 7, con: 10, wis: 6, cha: 8}
  skills: {perception: 11, stealth: 7}
  immunities: {anything: [acid]}
  senses: {blindsight: 60, darkvision: 120}
  passivePerception: 21
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 11, ability: str, reach: 10, damage: [2d10+6 piercing, 1d8 acid]}
    Claw: {toHit: 11, ability: str, reach: 5, damage: [2d6+6 slashing]}
    Tail: {toHit: 11, ability: str, reach: 15, damage: [2d8+6 bludgeoning]}
  multiattack:
    - {Bite: 1, Claw: 2}
  traits: [Amphibious, Legendary Resistance (3/day)]
  actions: [Frightful Presence, Acid Breath (recharge 5-6)]
  legendaryActions: [Detect, Tail Attack, Wing Attack (Costs 2 Actions)]
  remarks:
    - "Multiattack: may open with Frightful Presence"

adult-blue-dragon:
  name: Adult Blue Dragon
  size: huge
  type: dragon
  alignment: lawful evil
  challenge: {rating: 16, xp: 15000, proficiency: 5}
  armorClass: {total: 19, natural: natural armor}
  hitPoints: {average: 225, dice: 18d12+108}
  speeds: {walk: 40, burrow: 30, fly: 80}
  abilities: {str: 25, dex: 10, con: 23, int: 16, wis: 15, cha: 19}
  saves: {dex: 5, con: 11, wis: 7, cha: 9}
  skills: {perception: 12, stealth: 5}
  immunities: {anything: [lightning]}
  senses: {blindsight: 60, darkvision: 120}
  passivePerception: 22
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 12, ability: str, reach: 10, damage: [2d10+7 piercing, 1d10 lightning]}
    Claw: {toHit: 12, ability: str, reach: 5, damage: [2d6+7 slashing]}
    Tail: {toHit: 12, ability: str, reach: 15, damage: [2d8+7 bludgeoning]}
  multiattack:
    - {Bite: 1, Claw: 2}
  traits: [Legendary Resistance (3/day)]
  actions: [Frightful Presence, Lightning Breath (recharge 5-6)]
  legendaryActions: [Detect, Tail Attack, Wing Attack (Costs 2 Actions)]
  remarks:
    - "Multiattack: may open with Frightful Presence"

adult-brass-dragon:
  name: Adult Brass Dragon
  size: huge
  type: dragon
  alignment: chaotic good
  challenge: {rating: 13, xp: 10000, proficiency: 5}
  armorClass: {total: 18, natural: natural armor}
  hitPoints: {average: 172, dice: 15d12+75}
  speeds: {walk: 40, burrow: 40, fly: 80}
  abilities: {str: 23, dex: 10, con: 21, int: 14, wis: 13, cha: 17}
  saves: {dex: 5, con: 10, wis: 6, cha: 8}
  skills: {history: 7, perception: 11, persuasion: 8, stealth: 5}
  immunities: {anything: [fire]}
  senses: {blindsight: 60, darkvision: 120}
  passivePerception: 21
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 11, ability: str, reach: 10, damage: [2d10+6 piercing]}
    Claw: {toHit: 11, ability: str, reach: 5, damage: [2d6+6 slashing]}
    Tail: {toHit: 11, ability: str, reach: 15, damage: [2d8+6 bludgeoning]}
  multiattack:
    - {Bite: 1, Claw: 2}
  traits: [Legendary Resistance (3/day)]
  actions: [Frightful Presence, Breath Weapons (recharge 5-6)]
  legendaryActions: [Detect, Tail Attack, Wing Attack (Costs 2 Actions)]
  remarks:
    - "Multiattack: may open with Frightful Presence"

adult-bronze-dragon:
  name: Adult Bronze Dragon
  size: huge
  type: dragon
  alignment: lawful good
  challenge: {rating: 15, xp: 13000, proficiency: 5}
  armorClass: {total: 19, natural: natural armor}
  hitPoints: {average: 212, dice: 17d12+102}
  speeds: {walk: 40, fly: 80, swim: 40}
  abilities: {str: 25, dex: 10, con: 23, int: 16, wis: 15, cha: 19}
  saves: {dex: 5, con: 11, wis: 7, cha: 9}
  skills: {insight: 7, perception: 12, stealth: 5}
  immunities: {anything: [lightning]}
  senses: {blindsight: 60, darkvision: 120}
  passivePerception: 22
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 12, ability: str, reach: 10, damage: [2d10+7 piercing]}
    Claw: {toHit: 12, ability: str, reach: 5, damage: [2d6+7 slashing]}
    Tail: {toHit: 12, ability: str, reach: 15, damage: [2d8+7 bludgeoning]}
  multiattack:
    - {Bite: 1, Claw: 2}
  traits: [Amphibious, Legendary Resistance (3/day)]
  actions: [Frightful Presence, Breath Weapons (recharge 5-6)]
  legendaryActions: [Detect, Tail Attack, Wing Attack (Costs 2 Actions)]
  remarks:
    - "Multiattack: may open with Frightful Presence"

adult-copper-dragon:
  name: Adult Copper Dragon
  size: huge
  type: dragon
  alignment: chaotic good
  challenge: {rating: 14, xp: 11500, proficiency: 5}
  armorClass: {total: 18, natural: natural armor}
  hitPoints: {average: 184, dice: 16d12+80}
  speeds: {walk: 40, climb: 40, fly: 80}
  abilities: {str: 23, dex: 12, con: 21, int: 18, wis: 15, cha: 17}
  saves: {dex: 6, con: 10, wis: 7, cha: 8}
  skills: {deception: 8, perception: 12, stealth: 6}
  immunities: {anything: [acid]}
  senses: {blindsight: 60, darkvision: 120}
  passivePerception: 22
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 11, ability: str, reach: 10, damage: [2d10+6 piercing]}
    Claw: {toHit: 11, ability: str, reach: 5, damage: [2d6+6 slashing]}
    Tail: {toHit: 11, ability: str, reach: 15, damage: [2d8+6 bludgeoning]}
  multiattack:
    - {Bite: 1, Claw: 2}
  traits: [Legendary Resistance (3/day)]
  actions: [Frightful Presence, Breath Weapons (recharge 5-6)]
  legendaryActions: [Detect, Tail Attack, Wing Attack (Costs 2 Actions)]
  remarks:
    - "Multiattack: may open with Frightful Presence"

adult-gold-dragon:
  name: Adult Gold Dragon
  size: huge
  type: dragon
  alignment: lawful good
  challenge: {rating: 17, xp: 18000, proficiency: 6}
  armorClass: {total: 19, natural: natural armor}
  hitPoints: {average: 256, dice: 19d12+133}
  speeds: {walk: 40, fly: 80, swim: 40}
  abilities: {str: 27, dex: 14, con: 25, int: 16, wis: 15, cha: 24}
  saves: {dex: 8, con: 13, wis: 8, cha: 13}
  skills: {insight: 8, perception: 14, persuasion: 13, stealth: 8}
  immunities: {anything: [fire]}
  senses: {blindsight: 60, darkvision: 120}
  passivePerception: 24
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 14, ability: str, reach: 10, damage: [2d10+8 piercing]}
    Claw: {toHit: 14, ability: str, reach: 5, damage: [2d6+8 slashing]}
    Tail: {toHit: 14, ability: str, reach: 15, damage: [2d8+8 bludgeoning]}
  multiattack:
    - {Bite: 1, Claw: 2}
  traits: [Amphibious, Legendary Resistance (3/day)]
  actions: [Frightful Presence, Breath Weapons (recharge 5-6)]
  legendaryActions: [Detect, Tail Attack, Wing Attack (Costs 2 Actions)]
  remarks:
    - "Multiattack: may open with Frightful Presence"

adult-green-dragon:
  name: Adult Green Dragon
  size: huge
  type: dragon
  alignment: lawful evil
  challenge: {rating: 15, xp: 13000, proficiency: 5}
  armorClass: {total: 19, natural: natural armor}
  hitPoints: {average: 207, dice: 18d12+90}
  speeds: {walk: 40, fly: 80, swim: 40}
  abilities: {str: 23, dex: 12, con: 21, int: 18, wis: 15, cha: 17}
  saves: {dex: 6, con: 10, wis: 7, cha: 8}
  skills: {deception: 8, insight: 7, perception: 12, persuasion: 8, stealth: 6}
  immunities: {anything: [poison]}
  conditionImmunities: [poisoned]
  senses: {blindsight: 60, darkvision: 120}
  passivePerception: 22
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 11, ability: str, reach: 10, damage: [2d10+6 piercing, 2d6 poison]}
    Claw: {toHit: 11, ability: str, reach: 5, damage: [2d6+6 slashing]}
    Tail: {toHit: 11, ability: str, reach: 15, damage: [2d8+6 bludgeoning]}
  multiattack:
    - {Bite: 1, Claw: 2}
  traits: [Amphibious, Legendary Resistance (3/day)]
  actions: [Frightful Presence, Poison Breath (recharge 5-6)]
  legendaryActions: [Detect, Tail Attack, Wing Attack (Costs 2 Actions)]
  remarks:
    - "Multiattack: may open with Frightful Presence"

adult-red-dragon:
  name: Adult Red Dragon
  size: huge
  type: dragon
  alignment: chaotic evil
  challenge: {rating: 17, xp: 18000, proficiency: 6}
  armorClass: {total: 19, natural: natural armor}
  hitPoints: {average: 256, dice: 19d12+133}
  speeds: {walk: 40, climb: 40, fly: 80}
  abilities: {str: 27, dex: 10, con: 25, int: 16, wis: 13, cha: 21}
  saves: {dex: 6, con: 13, wis: 7, cha: 11}
  skills: {perception: 13, stealth: 6}
  immunities: {anything: [fire]}
  senses: {blindsight: 60, darkvision: 120}
  passivePerception: 23
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 14, ability: str, reach: 10, damage: [2d10+8 piercing, 2d6 fire]}
    Claw: {toHit: 14, ability: str, reach: 5, damage: [2d6+8 slashing]}
    Tail: {toHit: 14, ability: str, reach: 15, damage: [2d8+8 bludgeoning]}
  multiattack:
    - {Bite: 1, Claw: 2}
  traits: [Legendary Resistance (3/day)]
  actions: [Frightful Presence, Fire Breath (recharge 5-6)]
  legendaryActions: [Detect, Tail Attack, Wing Attack (Costs 2 Actions)]
  remarks:
    - "Multiattack: may open with Frightful Presence"

adult-silver-dragon:
  name: Adult Silver Dragon
  size: huge
  type: dragon
  alignment: lawful good
  challenge: {rating: 16, xp: 15000, proficiency: 5}
  armorClass: {total: 19, natural: natural armor}
  hitPoints: {average: 243, dice: 18d12+126}
  speeds: {walk: 40, fly: 80}
  abilities: {str: 27, dex: 10, con: 25, int: 16, wis: 13, cha: 21}
  saves: {dex: 5, con: 12, wis: 6, cha: 10}
  skills: {arcana: 8, history: 8, perception: 11, stealth: 5}
  immunities: {anything: [cold]}
  senses: {blindsight: 60, darkvision: 120}
  passivePerception: 21
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 13, ability: str, reach: 10, damage: [2d10+8 piercing]}
    Claw: {toHit: 13, ability: str, reach: 5, damage: [2d6+8 slashing]}
    Tail: {toHit: 13, ability: str, reach: 15, damage: [2d8+8 bludgeoning]}
  multiattack:
    - {Bite: 1, Claw: 2}
  traits: [Legendary Resistance (3/day)]
  actions: [Frightful Presence, Breath Weapons (recharge 5-6)]
  legendaryActions: [Detect, Tail Attack, Wing Attack (Costs 2 Actions)]
  remarks:
    - "Multiattack: may open with Frightful Presence"

adult-white-dragon:
  name: Adult White Dragon
  size: huge
  type: dragon
  alignment: chaotic evil
  challenge: {rating: 13, xp: 10000, proficiency: 5}
  armorClass: {total: 18, natural: natural armor}
  hitPoints: {average: 200, dice: 16d12+96}
  speeds: {walk: 40, burrow: 30, fly: 80, swim: 40}
  abilities: {str: 22, dex: 10, con: 22, int: 8, wis: 12, cha: 12}
  saves: {dex: 5, con: 11, wis: 6, cha: 6}
  skills: {perception: 11, stealth: 5}
  immunities: {anything: [cold]}
  senses: {blindsight: 60, darkvision: 120}
  passivePerception: 21
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 11, ability: str, reach: 10, damage: [2d10+6 piercing, 1d8 cold]}
    Claw: {toHit: 11, ability: str, reach: 5, damage: [2d6+6 slashing]}
    Tail: {toHit: 11, ability: str, reach: 15, damage: [2d8+6 bludgeoning]}
  multiattack:
    - {Bite: 1, Claw: 2}
  traits: [Ice Walk, Legendary Resistance (3/day)]
  actions: [Frightful Presence, Cold Breath (recharge 5-6)]
  legendaryActions: [Detect, Tail Attack, Wing Attack (Costs 2 Actions)]
  remarks:
    - "Multiattack: may open with Frightful Presence"

ancient-black-dragon:
  name: Ancient Black Dragon
  size: gargantuan
  type: dragon
  alignment: chaotic evil
  challenge: {rating: 21, xp: 33000, proficiency: 7}
  armorClass: {total: 22, natural: natural armor}
  hitPoints: {average: 367, dice: 21d20+147}
  speeds: {walk: 40, fly: 80, swim: 40}
  abilities: {str: 27, dex: 14, con: 25, int: 16, wis: 15, cha: 19}
  saves: {dex: 9, con: 14, wis: 9, cha: 11}
  skills: {perception: 16, stealth: 9}
  immunities: {anything: [acid]}
  senses: {blindsight: 60, darkvision: 120}
  passivePerception: 26
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 15, ability: str, reach: 15, damage: [2d10+8 piercing, 2d8 acid]}
    Claw: {toHit: 15, ability: str, reach: 10, damage: [2d6+8 slashing]}
    Tail: {toHit: 15, ability: str, reach: 20, damage: [2d8+8 bludgeoning]}
  multiattack:
    - {Bite: 1, Claw: 2}
  traits: [Amphibious, Legendary Resistance (3/day)]
  actions: [Frightful Presence, Acid Breath (recharge 5-6)]
  legendaryActions: [Detect, Tail Attack, Wing Attack (Costs 2 Actions)]
  remarks:
    - "Multiattack: may open with Frightful Presence"

ancient-blue-dragon:
  name: Ancient Blue Dragon
  size: gargantuan
  type: dragon
  alignment: lawful evil
  challenge: {rating: 23, xp: 50000, proficiency: 7}
  armorClass: {total: 22, natural: natural armor}
  hitPoints: {average: 481, dice: 26d20+208}
  speeds: {walk: 40, burrow: 40, fly: 80}
  abilities: {str: 29, dex: 10, con: 27, int: 18, wis: 17, cha: 21}
  saves: {dex: 7, con: 15, wis: 10, cha: 12}
  skills: {perception: 17, stealth: 7}
  immunities: {anything: [lightning]}
  senses: {blindsight: 60, darkvision: 120}
  passivePerception: 27
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 16, ability: str, reach: 15, damage: [2d10+9 piercing, 2d10 lightning]}
    Claw: {toHit: 16, ability: str, reach: 10, damage: [2d6+9 slashing]}
    Tail: {toHit: 16, ability: str, reach: 20, damage: [2d8+9 bludgeoning]}
  multiattack:
    - {Bite: 1, Claw: 2}
  traits: [Legendary Resistance (3/day)]
  actions: [Frightful Presence, Lightning Breath (recharge 5-6)]
  legendaryActions: [Detect, Tail Attack, Wing Attack (Costs 2 Actions)]
  remarks:
    - "Multiattack: may open with Frightful Presence"

ancient-brass-dragon:
  name: Ancient Brass Dragon
  size: gargantuan
  type: dragon
  alignment: chaotic good
  challenge: {rating: 20, xp: 25000, proficiency: 6}
  armorClass: {total: 20, natural: natural armor}
  hitPoints: {average: 297, dice: 17d20+119}
  speeds: {walk: 40, burrow: 40, fly: 80}
  abilities: {str: 27, dex: 10, con: 25, int: 16, wis: 15, cha: 19}
  saves: {dex: 6, con: 13, wis: 8, cha: 10}
  skills: {history: 9, perception: 14, persuasion: 10, stealth: 6}
  immunities: {anything: [fire]}
  senses: {blindsight: 60, darkvision: 120}
  passivePerception: 24
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 14, ability: str, reach: 15, damage: [2d10+8 piercing]}
    Claw: {toHit: 14, ability: str, reach: 10, damage: [2d6+8 slashing]}
    Tail: {toHit: 14, ability: str, reach: 20, damage: [2d8+8 bludgeoning]}
  multiattack:
    - {Bite: 1, Claw: 2}
  traits: [Legendary Resistance (3/day)]
  actions: [Frightful Presence, Breath Weapons (recharge 5-6), Change Shape]
  legendaryActions: [Detect, Tail Attack, Wing Attack (Costs 2 Actions)]
  remarks:
    - "Multiattack: may open with Frightful Presence"

ancient-bronze-dragon:
  name: Ancient Bronze Dragon
  size: gargantuan
  type: dragon
  alignment: lawful good
  challenge: {rating: 22, xp: 41000, proficiency: 7}
  armorClass: {total: 22, natural: natural armor}
  hitPoints: {average: 444, dice: 24d20+192}
  speeds: {walk: 40, fly: 80, swim: 40}
  abilities: {str: 29, dex: 10, con: 27, int: 18, wis: 17, cha: 21}
  saves: {dex: 7, con: 15, wis: 10, cha: 12}
  skills: {insight: 10, perception: 17, stealth: 7}
  immunities: {anything: [lightning]}
  senses: {blindsight: 60, darkvision: 120}
  passivePerception: 27
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 16, ability: str, reach: 15, damage: [2d10+9 piercing]}
    Claw: {toHit: 16, ability: str, reach: 10, damage: [2d6+9 slashing]}
    Tail: {toHit: 16, ability: str, reach: 20, damage: [2d8+9 bludgeoning]}
  multiattack:
    - {Bite: 1, Claw: 2}
  traits: [Amphibious, Legendary Resistance (3/day)]
  actions: [Frightful Presence, Breath Weapons (recharge 5-6), Change Shape]
  legendaryActions: [Detect, Tail Attack, Wing Attack (Costs 2 Actions)]
  remarks:
    - "Multiattack: may open with Frightful Presence"

ancient-copper-dragon:
  name: Ancient Copper Dragon
  size: gargantuan
  type: dragon
  alignment: chaotic good
  challenge: {rating: 21, xp: 33000, proficiency: 7}
  armorClass: {total: 21, natural: natural armor}
  hitPoints: {average: 350, dice: 20d20+140}
  speeds: {walk: 40, climb: 40, fly: 80}
  abilities: {str: 27, dex: 12, con: 25, int: 20, wis: 17, cha: 19}
  saves: {dex: 8, con: 14, wis: 10, cha: 11}
  skills: {deception: 11, perception: 17, stealth: 8}
  immunities: {anything: [acid]}
  senses: {blindsight: 60, darkvision: 120}
  passivePerception: 27
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 15, ability: str, reach: 15, damage: [2d10+8 piercing]}
    Claw: {toHit: 15, ability: str, reach: 10, damage: [2d6+8 slashing]}
    Tail: {toHit: 15, ability: str, reach: 20, damage: [2d8+8 bludgeoning]}
  multiattack:
    - {Bite: 1, Claw: 2}
  traits: [Legendary Resistance (3/day)]
  actions: [Frightful Presence, Breath Weapons (recharge 5-6), Change Shape]
  legendaryActions: [Detect, Tail Attack, Wing Attack (Costs 2 Actions)]
  remarks:
    - "Multiattack: may open with Frightful Presence"

ancient-gold-dragon:
  name: Ancient Gold Dragon
  size: gargantuan
  type: dragon
  alignment: lawful good
  challenge: {rating: 24, xp: 62000, proficiency: 7}
  armorClass: {total: 22, natural: natural armor}
  hitPoints: {average: 546, dice: 28d20+252}
  speeds: {walk: 40, fly: 80, swim: 40}
  abilities: {str: 30, dex: 14, con: 29, int: 18, wis: 17, cha: 28}
  saves: {dex: 9, con: 16, wis: 10, cha: 16}
  skills: {insight: 10, perception: 17, persuasion: 16, stealth: 9}
  immunities: {anything: [fire]}
  senses: {blindsight: 60, darkvision: 120}
  passivePerception: 27
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 17, ability: str, reach: 15, damage: [2d10+10 piercing]}
    Claw: {toHit: 17, ability: str, reach: 10, damage: [2d6+10 slashing]}
    Tail: {toHit: 17, ability: str, reach: 20, damage: [2d8+10 bludgeoning]}
  multiattack:
    - {Bite: 1, Claw: 2}
  traits: [Amphibious, Legendary Resistance (3/day)]
  actions: [Frightful Presence, Breath Weapons (recharge 5-6), Change Shape]
  legendaryActions: [Detect, Tail Attack, Wing Attack (Costs 2 Actions)]
  remarks:
    - "Multiattack: may open with Frightful Presence"

ancient-green-dragon:
  name: Ancient Green Dragon
  size: gargantuan
  type: dragon
  alignment: lawful evil
  challenge: {rating: 22, xp: 41000, proficiency: 7}
  armorClass: {total: 21, natural: natural armor}
  hitPoints: {average: 385, dice: 22d20+154}
  speeds: {walk: 40, fly: 80, swim: 40}
  abilities: {str: 27, dex: 12, con: 25, int: 20, wis: 17, cha: 19}
  saves: {dex: 8, con: 14, wis: 10, cha: 11}
  skills: {deception: 11, insight: 10, perception: 17, persuasion: 11, stealth: 8}
  immunities: {anything: [poison]}
  conditionImmunities: [poisoned]
  senses: {blindsight: 60, darkvision: 120}
  passivePerception: 27
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 15, ability: str, reach: 15, damage: [2d10+8 piercing, 3d6 poison]}
    Claw: {toHit: 15, ability: str, reach: 10, damage: [4d6+8 slashing]}
    Tail: {toHit: 15, ability: str, reach: 20, damage: [2d8+8 bludgeoning]}
  multiattack:
    - {Bite: 1, Claw: 2}
  traits: [Amphibious, Legendary Resistance (3/day)]
  actions: [Frightful Presence, Poison Breath (recharge 5-6)]
  legendaryActions: [Detect, Tail Attack, Wing Attack (Costs 2 Actions)]
  remarks:
    - "Multiattack: may open with Frightful Presence"

ancient-red-dragon:
  name: Ancient Red Dragon
  size: gargantuan
  type: dragon
  alignment: chaotic evil
  challenge: {rating: 24, xp: 62000, proficiency: 7}
  armorClass: {total: 22, natural: natural armor}
  hitPoints: {average: 546, dice: 28d20+252}
  speeds: {walk: 40, climb: 40, fly: 80}
  abilities: {str: 30, dex: 10, con: 29, int: 18, wis: 15, cha: 23}
  saves: {dex: 7, con: 16, wis: 9, cha: 13}
  skills: {perception: 16, stealth: 7}
  immunities: {anything: [fire]}
  senses: {blindsight: 60, darkvision: 120}
  passivePerception: 26
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 17, ability: str, reach: 15, damage: [2d10+10 piercing, 4d6 fire]}
    Claw: {toHit: 17, ability: str, reach: 10, damage: [2d6+10 slashing]}
    Tail: {toHit: 17, ability: str, reach: 20, damage: [2d8+10 bludgeoning]}
  multiattack:
    - {Bite: 1, Claw: 2}
  traits: [Legendary Resistance (3/day)]
  actions: [Frightful Presence, Fire Breath (recharge 5-6)]
  legendaryActions: [Detect, Tail Attack, Wing Attack (Costs 2 Actions)]
  remarks:
    - "Multiattack: may open with Frightful Presence"

ancient-silver-dragon:
  name: Ancient Silver Dragon
  size: gargantuan
  type: dragon
  alignment: lawful good
  challenge: {rating: 23, xp: 50000, proficiency: 7}
  armorClass: {total: 22, natural: natural armor}
  hitPoints: {average: 487, dice: 25d20+225}
  speeds: {walk: 40, fly: 80}
  abilities: {str: 30, dex: 10, con: 29, int: 18, wis: 15, cha: 23}
  saves: {dex: 7, con: 16, wis: 9, cha: 13}
  skills: {arcana: 11, history: 11, perception: 16, stealth: 7}
  immunities: {anything: [cold]}
  senses: {blindsight: 60, darkvision: 120}
  passivePerception: 26
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 17, ability: str, reach: 15, damage: [2d10+10 piercing]}
    Claw: {toHit: 17, ability: str, reach: 10, damage: [2d6+10 slashing]}
    Tail: {toHit: 17, ability: str, reach: 20, damage: [2d8+10 bludgeoning]}
  multiattack:
    - {Bite: 1, Claw: 2}
  traits: [Legendary Resistance (3/day)]
  actions: [Frightful Presence, Breath Weapons (recharge 5-6), Change Shape]
  legendaryActions: [Detect, Tail Attack, Wing Attack (Costs 2 Actions)]
  remarks:
    - "Multiattack: may open with Frightful Presence"

ancient-white-dragon:
  name: Ancient White Dragon
  size: gargantuan
  type: dragon
  alignment: chaotic evil
  challenge: {rating: 20, xp: 25000, proficiency: 6}
  armorClass: {total: 20, natural: natural armor}
  hitPoints: {average: 333, dice: 18d20+144}
  speeds: {walk: 40, burrow: 40, fly: 80, swim: 40}
  abilities: {str: 26, dex: 10, con: 26, int: 10, wis: 13, cha: 14}
  saves: {dex: 6, con: 14, wis: 7, cha: 8}
  skills: {perception: 13, stealth: 6}
  immunities: {anything: [cold]}
  senses: {blindsight: 60, darkvision: 120}
  passivePerception: 23
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 14, ability: str, reach: 15, damage: [2d10+8 piercing, 2d8 cold]}
    Claw: {toHit: 14, ability: str, reach: 10, damage: [2d6+8 slashing]}
    Tail: {toHit: 14, ability: str, reach: 20, damage: [2d8+8 bludgeoning]}
  multiattack:
    - {Bite: 1, Claw: 2}
  traits: [Ice Walk, Legendary Resistance (3/day)]
  actions: [Frightful Presence, Cold Breath (recharge 5-6)]
  legendaryActions: [Detect, Tail Attack, Wing Attack (Costs 2 Actions)]
  remarks:
    - "Multiattack: may open with Frightful Presence"

black-dragon-wyrmling:
  name: Black Dragon Wyrmling
  size: medium
  type: dragon
  alignment: chaotic evil
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 33, dice: 6d8+6}
  speeds: {walk: 30, fly: 60, swim: 30}
  abilities: {str: 15, dex: 14, con: 13, int: 10, wis: 11, cha: 13}
  saves: {dex: 4, con: 3, wis: 2, cha: 3}
  skills: {perception: 4, stealth: 4}
  immunities: {anything: [acid]}
  senses: {blindsight: 10, darkvision: 60}
  passivePerception: 14
  languages: Draconic
  attacks:
    Bite: {toHit: 4, ability: str, reach: 5, damage: [1d10+2 piercing, 1d4 acid]}
  traits: [Amphibious]
  actions: [Acid Breath (recharge 5-6)]

blue-dragon-wyrmling:
  name: Blue Dragon Wyrmling
  size: medium
  type: dragon
  alignment: lawful evil
  challenge: {rating: 3, xp: 700, proficiency: 2}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 52, dice: 8d8+16}
  speeds: {walk: 30, burrow: 15, fly: 60}
  abilities: {str: 17, dex: 10, con: 15, int: 12, wis: 11, cha: 15}
  saves: {dex: 2, con: 4, wis: 2, cha: 4}
  skills: {perception: 4, stealth: 2}
  immunities: {anything: [lightning]}
  senses: {blindsight: 10, darkvision: 60}
  passivePerception: 14
  languages: Draconic
  attacks:
    Bite: {toHit: 5, ability: str, reach: 5, damage: [1d10+3 piercing, 1d6 lightning]}
  actions: [Lightning Breath (recharge 5-6)]

brass-dragon-wyrmling:
  name: Brass Dragon Wyrmling
  size: medium
  type: dragon
  alignment: chaotic good
  challenge: {rating: 1, xp: 200, proficiency: 2}
  armorClass: {total: 16, natural: natural armor}
  hitPoints: {average: 16, dice: 3d8+3}
  speeds: {walk: 30, burrow: 15, fly: 60}
  abilities: {str: 15, dex: 10, con: 13, int: 10, wis: 11, cha: 13}
  saves: {dex: 2, con: 3, wis: 2, cha: 3}
  skills: {perception: 4, stealth: 2}
  immunities: {anything: [fire]}
  senses: {blindsight: 10, darkvision: 60}
  passivePerception: 14
  languages: Draconic
  attacks:
    Bite: {toHit: 4, ability: str, reach: 5, damage: [1d10+2 piercing]}
  actions: [Breath Weapons (recharge 5-6)]

bronze-dragon-wyrmling:
  name: Bronze Dragon Wyrmling
  size: medium
  type: dragon
  alignment: lawful good
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 32, dice: 5d8+10}
  speeds: {walk: 30, fly: 60, swim: 30}
  abilities: {str: 17, dex: 10, con: 15, int: 12, wis: 11, cha: 15}
  saves: {dex: 2, con: 4, wis: 2, cha: 4}
  skills: {perception: 4, stealth: 2}
  immunities: {anything: [lightning]}
  senses: {blindsight: 10, darkvision: 60}
  passivePerception: 14
  languages: Draconic
  attacks:
    Bite: {toHit: 5, ability: str, reach: 5, damage: [1d10+3 piercing]}
  traits: [Amphibious]
  actions: [Breath Weapons (recharge 5-6)]

copper-dragon-wyrmling:
  name: Copper Dragon Wyrmling
  size: medium
  type: dragon
  alignment: chaotic good
  challenge: {rating: 1, xp: 200, proficiency: 2}
  armorClass: {total: 16, natural: natural armor}
  hitPoints: {average: 22, dice: 4d8+4}
  speeds: {walk: 30, climb: 30, fly: 60}
  abilities: {str: 15, dex: 12, con: 13, int: 14, wis: 11, cha: 13}
  saves: {dex: 3, con: 3, wis: 2, cha: 3}
  skills: {perception: 4, stealth: 3}
  immunities: {anything: [acid]}
  senses: {blindsight: 10, darkvision: 60}
  passivePerception: 14
  languages: Draconic
  attacks:
    Bite: {toHit: 4, ability: str, reach: 5, damage: [1d10+2 piercing]}
  actions: [Breath Weapons (recharge 5-6)]

dragon-turtle:
  name: Dragon Turtle
  size: gargantuan
  type: dragon
  alignment: neutral
  challenge: {rating: 17, xp: 18000, proficiency: 6}
  armorClass: {total: 20, natural: natural armor}
  hitPoints: {average: 341, dice: 22d20+110}
  speeds: {walk: 20, swim: 40}
  abilities: {str: 25, dex: 10, con: 20, int: 10, wis: 12, cha: 12}
  saves: {dex: 6, con: 11, wis: 7}
  resistances: {anything: [fire]}
  senses: {darkvision: 120}
  passivePerception: 11
  languages: Aquan, Draconic
  attacks:
    Bite: {toHit: 13, ability: str, reach: 15, damage: [3d12+7 piercing]}
    Claw: {toHit: 13, ability: str, reach: 10, damage: [2d8+7 slashing]}
    Tail: {toHit: 13, ability: str, reach: 15, damage: [3d12+7 bludgeoning],
      note: "DC 20 STR save or pushed up to 10 ft. and prone"}
  multiattack:
    - {Bite: 1, Claw: 2}
    - {Bite: 1, Tail: 1}
  traits: [Amphibious]
  actions: [Steam Breath (recharge 5-6)]

gold-dragon-wyrmling:
  name: Gold Dragon Wyrmling
  size: medium
  type: dragon
  alignment: lawful good
  challenge: {rating: 3, xp: 700, proficiency: 2}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 60, dice: 8d8+24}
  speeds: {walk: 30, fly: 60, swim: 30}
  abilities: {str: 19, dex: 14, con: 17, int: 14, wis: 11, cha: 16}
  saves: {dex: 4, con: 5, wis: 2, cha: 5}
  skills: {perception: 4, stealth: 4}
  immunities: {anything: [fire]}
  senses: {blindsight: 10, darkvision: 60}
  passivePerception: 14
  languages: Draconic
  attacks:
    Bite: {toHit: 6, ability: str, reach: 5, damage: [1d10+4 piercing]}
  traits: [Amphibious]
  actions: [Breath Weapons (recharge 5-6)]

green-dragon-wyrmling:
  name: Green Dragon Wyrmling
  size: medium
  type: dragon
  alignment: lawful evil
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 38, dice: 7d8+7}
  speeds: {walk: 30, fly: 60, swim: 30}
  abilities: {str: 15, dex: 12, con: 13, int: 14, wis: 11, cha: 13}
  saves: {dex: 3, con: 3, wis: 2, cha: 3}
  skills: {perception: 4, stealth: 3}
  immunities: {anything: [poison]}
  conditionImmunities: [poisoned]
  senses: {blindsight: 10, darkvision: 60}
  passivePerception: 14
  languages: Draconic
  attacks:
    Bite: {toHit: 4, ability: str, reach: 5, damage: [1d10+2 piercing, 1d6 poison]}
  traits: [Amphibious]
  actions: [Poison Breath (recharge 5-6)]

pseudodragon:
  name: Pseudodragon
  size: tiny
  type: dragon
  alignment: neutral good
  challenge: {rating: 1/4, xp: 50, proficiency: 2}
  armorClass: {total: 13, natural: natural armor}
  hitPoints: {average: 7, dice: 2d4+2}
  speeds: {walk: 15, fly: 60}
  abilities: {str: 6, dex: 15, con: 13, int: 10, wis: 12, cha: 10}
  skills: {perception: 3, stealth: 4}
  senses: {blindsight: 10, darkvision: 60}
  passivePerception: 13
  languages: understands Common and Draconic but can't speak
  attacks:
    Bite: {toHit: 4, ability: dex, reach: 5, damage: [1d4+2 piercing]}
    Sting: {toHit: 4, ability: dex, reach: 5, damage: [1d4+2 piercing],
      note: "DC 11 CON save or poisoned for 1 hour; failed by 5 or more: also unconscious until hurt or woken"}
  traits: [Keen Senses, Magic Resistance, Limited Telepathy]

red-dragon-wyrmling:
  name: Red Dragon Wyrmling
  size: medium
  type: dragon
  alignment: chaotic evil
  challenge: {rating: 4, xp: 1100, proficiency: 2}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 75, dice: 10d8+30}
  speeds: {walk: 30, climb: 30, fly: 60}
  abilities: {str: 19, dex: 10, con: 17, int: 12, wis: 11, cha: 15}
  saves: {dex: 2, con: 5, wis: 2, cha: 4}
  skills: {perception: 4, stealth: 2}
  immunities: {anything: [fire]}
  senses: {blindsight: 10, darkvision: 60}
  passivePerception: 14
  languages: Draconic
  attacks:
    Bite: {toHit: 6, ability: str, reach: 5, damage: [1d10+4 piercing, 1d6 fire]}
  actions: [Fire Breath (recharge 5-6)]

silver-dragon-wyrmling:
  name: Silver Dragon Wyrmling
  size: medium
  type: dragon
  alignment: lawful good
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 45, dice: 6d8+18}
  speeds: {walk: 30, fly: 60}
  abilities: {str: 19, dex: 10, con: 17, int: 12, wis: 11, cha: 15}
  saves: {dex: 2, con: 5, wis: 2, cha: 4}
  skills: {perception: 4, stealth: 2}
  immunities: {anything: [cold]}
  senses: {blindsight: 10, darkvision: 60}
  passivePerception: 14
  languages: Draconic
  attacks:
    Bite: {toHit: 6, ability: str, reach: 5, damage: [1d10+4 piercing]}
  actions: [Breath Weapons (recharge 5-6)]

white-dragon-wyrmling:
  name: White Dragon Wyrmling
  size: medium
  type: dragon
  alignment: chaotic evil
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 16, natural: natural armor}
  hitPoints: {average: 32, dice: 5d8+10}
  speeds: {walk: 30, burrow: 15, fly: 60, swim: 30}
  abilities: {str: 14, dex: 10, con: 14, int: 5, wis: 10, cha: 11}
  saves: {dex: 2, con: 4, wis: 2, cha: 2}
  skills: {perception: 4, stealth: 2}
  immunities: {anything: [cold]}
  senses: {blindsight: 10, darkvision: 60}
  passivePerception: 14
  languages: Draconic
  attacks:
    Bite: {toHit: 4, ability: str, reach: 5, damage: [1d10+2 piercing, 1d4 cold]}
  actions: [Cold Breath (recharge 5-6)]

wyvern:
  name: Wyvern
  size: large
  type: dragon
  alignment: unaligned
  challenge: {rating: 6, xp: 2300, proficiency: 3}
  armorClass: {total: 13, natural: natural armor}
  hitPoints: {average: 110, dice: 13d10+39}
  speeds: {walk: 20, fly: 80}
  abilities: {str: 19, dex: 10, con: 16, int: 5, wis: 12, cha: 6}
  skills: {perception: 4}
  senses: {darkvision: 60}
  passivePerception: 14
  attacks:
    Bite: {toHit: 7, ability: str, reach: 10, damage: [2d6+4 piercing]}
    Claws: {toHit: 7, ability: str, reach: 5, damage: [2d8+4 slashing]}
    Stinger: {toHit: 7, ability: str, reach: 10, damage: [2d6+4 piercing],
      note: "DC 15 CON save or 7d6 poison, half on a success"}
  multiattack:
    - {Bite: 1, Stinger: 1}
    - {Claws: 1, Bite or Stinger: 1}
  remarks:
    - "Multiattack: claws only while flying"

young-black-dragon:
  name: Young Black Dragon
  size: large
  type: dragon
  alignment: chaotic evil
  challenge: {rating: 7, xp: 2900, proficiency: 3}
  armorClass: {total: 18, natural: natural armor}
  hitPoints: {average: 127, dice: 15d10+45}
  speeds: {walk: 40, fly: 80, swim: 40}
  abilities: {str: 19, dex: 14, con: 17, int: 12, wis: 11, cha: 15}
  saves: {dex: 5, con: 6, wis: 3, cha: 5}
  skills: {perception: 6, stealth: 5}
  immunities: {anything: [acid]}
  senses: {blindsight: 30, darkvision: 120}
  passivePerception: 16
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 7, ability: str, reach: 10, damage: [2d10+4 piercing, 1d8 acid]}
    Claw: {toHit: 7, ability: str, reach: 5, damage: [2d6+4 slashing]}
  multiattack:
    - {Bite: 1, Claw: 2}
  traits: [Amphibious]
  actions: [Acid Breath (recharge 5-6)]

young-blue-dragon:
  name: Young Blue Dragon
  size: large
  type: dragon
  alignment: lawful evil
  challenge: {rating: 9, xp: 5000, proficiency: 4}
  armorClass: {total: 18, natural: natural armor}
  hitPoints: {average: 152, dice: 16d10+64}
  speeds: {walk: 40, burrow: 20, fly: 80}
  abilities: {str: 21, dex: 10, con: 19, int: 14, wis: 13, cha: 17}
  saves: {dex: 4, con: 8, wis: 5, cha: 7}
  skills: {perception: 9, stealth: 4}
  immunities: {anything: [lightning]}
  senses: {blindsight: 30, darkvision: 120}
  passivePerception: 19
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 9, ability: str, reach: 10, damage: [2d10+5 piercing, 1d10 lightning]}
    Claw: {toHit: 9, ability: str, reach: 5, damage: [2d6+5 slashing]}
  multiattack:
    - {Bite: 1, Claw: 2}
  actions: [Lightning Breath (recharge 5-6)]

young-brass-dragon:
  name: Young Brass Dragon
  size: large
  type: dragon
  alignment: chaotic good
  challenge: {rating: 6, xp: 2300, proficiency: 3}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 110, dice: 13d10+39}
  speeds: {walk: 40, burrow: 20, fly: 80}
  abilities: {str: 19, dex: 10, con: 17, int: 12, wis: 11, cha: 15}
  saves: {dex: 3, con: 6, wis: 3, cha: 5}
  skills: {perception: 6, persuasion: 5, stealth: 3}
  immunities: {anything: [fire]}
  senses: {blindsight: 30, darkvision: 120}
  passivePerception: 16
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 7, ability: str, reach: 10, damage: [2d10+4 piercing]}
    Claw: {toHit: 7, ability: str, reach: 5, damage: [2d6+4 slashing]}
  multiattack:
    - {Bite: 1, Claw: 2}
  actions: [Breath Weapons (recharge 5-6)]

young-bronze-dragon:
  name: Young Bronze Dragon
  size: large
  type: dragon
  alignment: lawful good
  challenge: {rating: 8, xp: 3900, proficiency: 3}
  armorClass: {total: 18, natural: natural armor}
  hitPoints: {average: 142, dice: 15d10+60}
  speeds: {walk: 40, fly: 80, swim: 40}
  abilities: {str: 21, dex: 10, con: 19, int: 14, wis: 13, cha: 17}
  saves: {dex: 3, con: 7, wis: 4, cha: 6}
  skills: {insight: 4, perception: 7, stealth: 3}
  immunities: {anything: [lightning]}
  senses: {blindsight: 30, darkvision: 120}
  passivePerception: 17
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 8, ability: str, reach: 10, damage: [2d10+5 piercing]}
    Claw: {toHit: 8, ability: str, reach: 5, damage: [2d6+5 slashing]}
  multiattack:
    - {Bite: 1, Claw: 2}
  traits: [Amphibious]
  actions: [Breath Weapons (recharge 5-6)]

young-copper-dragon:
  name: Young Copper Dragon
  size: large
  type: dragon
  alignment: chaotic good
  challenge: {rating: 7, xp: 2900, proficiency: 3}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 119, dice: 14d10+42}
  speeds: {walk: 40, climb: 40, fly: 80}
  abilities: {str: 19, dex: 12, con: 17, int: 16, wis: 13, cha: 15}
  saves: {dex: 4, con: 6, wis: 4, cha: 5}
  skills: {deception: 5, perception: 7, stealth: 4}
  immunities: {anything: [acid]}
  senses: {blindsight: 30, darkvision: 120}
  passivePerception: 17
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 7, ability: str, reach: 10, damage: [2d10+4 piercing]}
    Claw: {toHit: 7, ability: str, reach: 5, damage: [2d6+4 slashing]}
  multiattack:
    - {Bite: 1, Claw: 2}
  actions: [Breath Weapons (recharge 5-6)]

young-gold-dragon:
  name: Young Gold Dragon
  size: large
  type: dragon
  alignment: lawful good
  challenge: {rating: 10, xp: 5900, proficiency: 4}
  armorClass: {total: 18, natural: natural armor}
  hitPoints: {average: 178, dice: 17d10+85}
  speeds: {walk: 40, fly: 80, swim: 40}
  abilities: {str: 23, dex: 14, con: 21, int: 16, wis: 13, cha: 20}
  saves: {dex: 6, con: 9, wis: 5, cha: 9}
  skills: {insight: 5, perception: 9, persuasion: 9, stealth: 6}
  immunities: {anything: [fire]}
  senses: {blindsight: 30, darkvision: 120}
  passivePerception: 19
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 10, ability: str, reach: 10, damage: [2d10+6 piercing]}
    Claw: {toHit: 10, ability: str, reach: 5, damage: [2d6+6 slashing]}
  multiattack:
    - {Bite: 1, Claw: 2}
  traits: [Amphibious]
  actions: [Breath Weapons (recharge 5-6)]

young-green-dragon:
  name: Young Green Dragon
  size: large
  type: dragon
  alignment: lawful evil
  challenge: {rating: 8, xp: 3900, proficiency: 3}
  armorClass: {total: 18, natural: natural armor}
  hitPoints: {average: 136, dice: 16d10+48}
  speeds: {walk: 40, fly: 80, swim: 40}
  abilities: {str: 19, dex: 12, con: 17, int: 16, wis: 13, cha: 15}
  saves: {dex: 4, con: 6, wis: 4, cha: 5}
  skills: {deception: 5, perception: 7, stealth: 4}
  immunities: {anything: [poison]}
  conditionImmunities: [poisoned]
  senses: {blindsight: 30, darkvision: 120}
  passivePerception: 17
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 7, ability: str, reach: 10, damage: [2d10+4 piercing, 2d6 poison]}
    Claw: {toHit: 7, ability: str, reach: 5, damage: [2d6+4 slashing]}
  multiattack:
    - {Bite: 1, Claw: 2}
  traits: [Amphibious]
  actions: [Poison Breath (recharge 5-6)]

young-red-dragon:
  name: Young Red Dragon
  size: large
  type: dragon
  alignment: chaotic evil
  challenge: {rating: 10, xp: 5900, proficiency: 4}
  armorClass: {total: 18, natural: natural armor}
  hitPoints: {average: 178, dice: 17d10+85}
  speeds: {walk: 40, climb: 40, fly: 80}
  abilities: {str: 23, dex: 10, con: 21, int: 14, wis: 11, cha: 19}
  saves: {dex: 4, con: 9, wis: 4, cha: 8}
  skills: {perception: 8, stealth: 4}
  immunities: {anything: [fire]}
  senses: {blindsight: 30, darkvision: 120}
  passivePerception: 18
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 10, ability: str, reach: 10, damage: [2d10+6 piercing, 1d6 fire]}
    Claw: {toHit: 10, ability: str, reach: 5, damage: [2d6+6 slashing]}
  multiattack:
    - {Bite: 1, Claw: 2}
  actions: [Fire Breath (recharge 5-6)]

young-silver-dragon:
  name: Young Silver Dragon
  size: large
  type: dragon
  alignment: lawful good
  challenge: {rating: 9, xp: 5000, proficiency: 4}
  armorClass: {total: 18, natural: natural armor}
  hitPoints: {average: 168, dice: 16d10+80}
  speeds: {walk: 40, fly: 80}
  abilities: {str: 23, dex: 10, con: 21, int: 14, wis: 11, cha: 19}
  saves: {dex: 4, con: 9, wis: 4, cha: 8}
  skills: {arcana: 6, history: 6, perception: 8, stealth: 4}
  immunities: {anything: [cold]}
  senses: {blindsight: 30, darkvision: 120}
  passivePerception: 18
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 10, ability: str, reach: 10, damage: [2d10+6 piercing]}
    Claw: {toHit: 10, ability: str, reach: 5, damage: [2d6+6 slashing]}
  multiattack:
    - {Bite: 1, Claw: 2}
  actions: [Breath Weapons (recharge 5-6)]

young-white-dragon:
  name: Young White Dragon
  size: large
  type: dragon
  alignment: chaotic evil
  challenge: {rating: 6, xp: 2300, proficiency: 3}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 133, dice: 14d10+56}
  speeds: {walk: 40, burrow: 20, fly: 80, swim: 40}
  abilities: {str: 18, dex: 10, con: 18, int: 6, wis: 11, cha: 12}
  saves: {dex: 3, con: 7, wis: 3, cha: 4}
  skills: {perception: 6, stealth: 3}
  immunities: {anything: [cold]}
  senses: {blindsight: 30, darkvision: 120}
  passivePerception: 16
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 7, ability: str, reach: 10, damage: [2d10+4 piercing, 1d8 cold]}
    Claw: {toHit: 7, ability: str, reach: 5, damage: [2d6+4 slashing]}
  multiattack:
    - {Bite: 1, Claw: 2}
  traits: [Ice Walk]
  actions: [Cold Breath (recharge 5-6)]
