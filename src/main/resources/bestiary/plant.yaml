# Figures from SRD 5.1 (CC-BY-4.0). docs/content.md has the format and the full credit.

awakened-shrub:
  name: Awakened Shrub
  size: small
  type: plant
  alignment: unaligned
  challenge: {rating: 0, xp: 10, proficiency: 2}
  armorClass: {total: 9}
  hitPoints: {average: 10, dice: 3d6}
  speeds: {walk: 20}
  abilities: {str: 3, dex: 8, con: 11, int: 10, wis: 10, cha: 6}
  vulnerabilities: {anything: [fire]}
  resistances: {anything: [piercing]}
  passivePerception: 10
  languages: one language known by its creator
  attacks:
    Rake: {toHit: 1, ability: dex, reach: 5, damage: [1d4-1 slashing]}
  traits: [False Appearance]

awakened-tree:
  name: Awakened Tree
  size: huge
  type: plant
  alignment: unaligned
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 13, natural: natural armor}
  hitPoints: {average: 59, dice: 7d12+14}
  speeds: {walk: 20}
  abilities: {str: 19, dex: 6, con: 15, int: 10, wis: 10, cha: 7}
  vulnerabilities: {anything: [fire]}
  resistances: {anything: [bludgeoning, piercing]}
  passivePerception: 10
  languages: one language known by its creator
  attacks:
    Slam: {toHit: 6, ability: str, reach: 10, damage: [3d6+4 bludgeoning]}
  traits: [False Appearance]

shambling-mound:
  name: Shambling Mound
  size: large
  type: plant
  alignment: unaligned
  challenge: {rating: 5, xp: 1800, proficiency: 3}
  armorClass: {total: 15, natural: natural armor}
  hitPoints: {average: 136, dice: 16d10+48}
  speeds: {walk: 20, swim: 20}
  abilities: {str: 18, dex: 8, con: 16, int: 5, wis: 10, cha: 5}
  skills: {stealth: 2}
  resistances: {anything: [cold, fire]}
  immunities: {anything: [lightning]}
  conditionImmunities: [blinded, exhaustion]
  senses: {blindsight: 60}
  blindBeyondSenses: true
  passivePerception: 10
  attacks:
    Slam: {toHit: 7, ability: str, reach: 5, damage: [2d8+4 bludgeoning],
      note: "if both slams hit one Medium or smaller target: grappled, escape DC 14, and Engulf"}
  multiattack:
    - {Slam: 2}
  traits: [Lightning Absorption]
  actions: [Engulf]

shrieker:
  name: Shrieker
  size: medium
  type: plant
  alignment: unaligned
  challenge: {rating: 0, xp: 10, proficiency: 2}
  armorClass: {total: 5}
  hitPoints: {average: 13, dice: 3d8}
  speeds: {walk: 0}
  abilities: {str: 1, dex: 1, con: 10, int: 1, wis: 3, cha: 1}
  conditionImmunities: [blinded, frightened]
  senses: {blindsight: 30}
  blindBeyondSenses: true
  passivePerception: 6
  traits: [False Appearance]
  reactions: [Shriek]

treant:
  name: Treant
  size: huge
  type: plant
  alignment: chaotic good
  challenge: {rating: 9, xp: 5000, proficiency: 4}
  armorClass: {total: 16, natural: natural armor}
  hitPoints: {average: 138, dice: 12d12+60}
  speeds: {walk: 30}
  abilities: {str: 23, dex: 8, con: 21, int: 12, wis: 16, cha: 12}
  vulnerabilities: {anything: [fire]}
  resistances: {anything: [bludgeoning, piercing]}
  passivePerception: 13
  languages: Common, Druidic, Elvish, Sylvan
  attacks:
    Slam: {toHit: 10, ability: str, reach: 5, damage: [3d6+6 bludgeoning]}
    Rock: {toHit: 10, ability: str, range: 60/180, damage: [4d10+6 bludgeoning]}
  multiattack:
    - {Slam: 2}
  traits: [False Appearance, Siege Monster]
  actions: [Animate Trees (1/day)]

violet-fungus:
  name: Violet Fungus
  size: medium
  type: plant
  alignment: unaligned
  challenge: {rating: 1/4, xp: 50, proficiency: 2}
  armorClass: {total: 5}
  hitPoints: {average: 18, dice: 4d8}
  speeds: {walk: 5}
  abilities: {str: 3, dex: 1, con: 10, int: 1, wis: 3, cha: 1}
  conditionImmunities: [blinded, frightened]
  senses: {blindsight: 30}
  blindBeyondSenses: true
  passivePerception: 6
  attacks:
    Rotting Touch: {toHit: 2, ability: con, reach: 10, damage: [1d8 necrotic]}
  multiattack:
    - {Rotting Touch: 2}
  traits: [False Appearance]
  remarks:
    - "Multiattack: 1d4 touches, counted here as two"
