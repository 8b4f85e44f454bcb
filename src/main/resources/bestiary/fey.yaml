# Figures from SRD 5.1 (CC-BY-4.0). docs/content.md has the format and the full credit.

blink-dog:
  name: Blink Dog
  size: medium
  type: fey
  alignment: lawful good
  challenge: {rating: 1/4, xp: 50, proficiency: 2}
  armorClass: {total: 13}
  hitPoints: {average: 22, dice: 4d8+4}
  speeds: {walk: 40}
  abilities: {str: 12, dex: 17, con: 12, int: 10, wis: 13, cha: 11}
  skills: {perception: 3, stealth: 5}
  passivePerception: 10
  languages: Blink Dog, understands Sylvan but can't speak it
  attacks:
    Bite: {toHit: 3, ability: str, reach: 5, damage: [1d6+1 piercing]}
  traits: [Keen Hearing and Smell]
  actions: [Teleport (recharge 4-6)]

dryad:
  name: Dryad
  size: medium
  type: fey
  alignment: neutral
  challenge: {rating: 1, xp: 200, proficiency: 2}
  armorClass: {total: 11}
  hitPoints: {average: 22, dice: 5d8}
  speeds: {walk: 30}
  abilities: {str: 10, dex: 12, con: 11, int: 14, wis: 15, cha: 18}
  skills: {perception: 4, stealth: 5}
  senses: {darkvision: 60}
  passivePerception: 14
  languages: Elvish, Sylvan
  attacks:
    Club: {toHit: 2, ability: str, reach: 5, weapon: club, damage: [1d4 bludgeoning],
      note: "with shillelagh: +6 to hit, 1d8+4"}
  traits: [Innate Spellcasting, Magic Resistance, Speak with Beasts and Plants, Tree Stride]
  actions: [Fey Charm]
  remarks:
    - AC 16 with barkskin

green-hag:
  name: Green Hag
  size: medium
  type: fey
  alignment: neutral evil
  challenge: {rating: 3, xp: 700, proficiency: 2}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 82, dice: 11d8+33}
  speeds: {walk: 30}
  abilities: {str: 18, dex: 12, con: 16, int: 13, wis: 14, cha: 14}
  skills: {arcana: 3, deception: 4, perception: 4, stealth: 3}
  senses: {darkvision: 60}
  passivePerception: 14
  languages: Common, Draconic, Sylvan
  attacks:
    Claws: {toHit: 6, ability: str, reach: 5, damage: [2d8+4 slashing]}
  traits: [Amphibious, Innate Spellcasting, Mimicry]
  actions: [Illusory Appearance, Invisible Passage]

satyr:
  name: Satyr
  size: medium
  type: fey
  alignment: chaotic neutral
  challenge: {rating: 1/2, xp: 100, proficiency: 2}
  armorClass: {total: 14, armor: leather-armor}
  hitPoints: {average: 31, dice: 7d8}
  speeds: {walk: 40}
  abilities: {str: 12, dex: 16, con: 11, int: 12, wis: 10, cha: 14}
  skills: {perception: 2, performance: 6, stealth: 5}
  passivePerception: 12
  languages: Common, Elvish, Sylvan
  attacks:
    Ram: {toHit: 3, ability: str, reach: 5, damage: [2d4+1 bludgeoning]}
    Shortsword: {toHit: 5, ability: dex, reach: 5, weapon: shortsword, damage: [1d6+3 piercing]}
    Shortbow: {toHit: 5, ability: dex, range: 80/320, weapon: shortbow, damage: [1d6+3 piercing]}
  traits: [Magic Resistance]

sea-hag:
  name: Sea Hag
  size: medium
  type: fey
  alignment: chaotic evil
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 14, natural: natural armor}
  hitPoints: {average: 52, dice: 7d8+21}
  speeds: {walk: 30, swim: 40}
  abilities: {str: 16, dex: 13, con: 16, int: 12, wis: 12, cha: 13}
  senses: {darkvision: 60}
  passivePerception: 11
  languages: Aquan, Common, Giant
  attacks:
    Claws: {toHit: 5, ability: str, reach: 5, damage: [2d6+3 slashing]}
  traits: [Amphibious, Horrific Appearance]
  actions: [Death Glare, Illusory Appearance]

sprite:
  name: Sprite
  size: tiny
  type: fey
  alignment: neutral good
  challenge: {rating: 1/4, xp: 50, proficiency: 2}
  armorClass: {total: 15, armor: leather-armor}
  hitPoints: {average: 2, dice: 1d4}
  speeds: {walk: 10, fly: 40}
  movesBy: fly
  abilities: {str: 3, dex: 18, con: 10, int: 14, wis: 13, cha: 11}
  skills: {perception: 3, stealth: 8}
  passivePerception: 13
  languages: Common, Elvish, Sylvan
  attacks:
    Longsword: {toHit: 2, ability: str, reach: 5, weapon: longsword, damage: [1 slashing]}
    Shortbow: {toHit: 6, ability: dex, range: 40/160, weapon: shortbow, damage: [1 piercing],
      note: "DC 10 CON save or poisoned for 1 minute; a total of 5 or less: also unconscious until hurt or woken"}
  actions: [Heart Sight, Invisibility]
