# Figures from SRD 5.1 (CC-BY-4.0). docs/content.md has the format and the full credit.

couatl:
  name: Couatl
  size: medium
  type: celestial
  alignment: lawful good
  challenge: {rating: 4, xp: 1100, proficiency: 2}
  armorClass: {total: 19, natural: natural armor}
  hitPoints: {average: 97, dice: 13d8+39}
  speeds: {walk: 30, fly: 90}
  abilities: {str: 16, dex: 20, con: 17, int: 18, wis: 20, cha: 18}
  saves: {con: 5, wis: 7, cha: 6}
  resistances: {anything: [radiant]}
  immunities: {anything: [psychic], nonmagical: [bludgeoning, piercing, slashing]}
  senses: {truesight: 120}
  passivePerception: 15
  languages: all, telepathy 120 ft.
  attacks:
    Bite: {toHit: 8, ability: dex, reach: 5, damage: [1d6+5 piercing], potency: magic-weapon,
      note: "DC 13 CON save or poisoned and unconscious for 24 hours; an action wakes it"}
    Constrict: {toHit: 6, ability: str, reach: 10, damage: [2d6+3 bludgeoning], potency: magic-weapon,
      note: "only on a Medium or smaller target; grappled and restrained, escape DC 15; one target at a time"}
  countedTraits: [Magic Weapons]
  traits: [Innate Spellcasting, Shielded Mind]
  actions: [Change Shape]

deva:
  name: Deva
  size: medium
  type: celestial
  alignment: lawful good
  challenge: {rating: 10, xp: 5900, proficiency: 4}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 136, dice: 16d8+64}
  speeds: {walk: 30, fly: 90}
  abilities: {str: 18, dex: 18, con: 18, int: 17, wis: 20, cha: 20}
  saves: {wis: 9, cha: 9}
  skills: {insight: 9, perception: 9}
  resistances: {anything: [radiant], nonmagical: [bludgeoning, piercing, slashing]}
  conditionImmunities: [charmed, exhaustion, frightened]
  senses: {darkvision: 120}
  passivePerception: 19
  languages: all, telepathy 120 ft.
  attacks:
    Mace: {toHit: 8, ability: str, reach: 5, weapon: mace, damage: [1d6+4 bludgeoning, 4d8 radiant], potency: magic-weapon}
  multiattack:
    - {Mace: 2}
  countedTraits: [Angelic Weapons]
  traits: [Innate Spellcasting, Magic Resistance]
  actions: [Healing Touch (3/day), Change Shape]

pegasus:
  name: Pegasus
  size: large
  type: celestial
  alignment: chaotic good
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 12}
  hitPoints: {average: 59, dice: 7d10+21}
  speeds: {walk: 60, fly: 90}
  abilities: {str: 18, dex: 15, con: 16, int: 10, wis: 15, cha: 13}
  saves: {dex: 4, wis: 4, cha: 3}
  skills: {perception: 6}
  passivePerception: 16
  languages: understands Celestial, Common, Elvish, and Sylvan but can't speak
  attacks:
    Hooves: {toHit: 6, ability: str, reach: 5, damage: [2d6+4 bludgeoning]}

planetar:
  name: Planetar
  size: large
  type: celestial
  alignment: lawful good
  challenge: {rating: 16, xp: 15000, proficiency: 5}
  armorClass: {total: 19, natural: natural armor}
  hitPoints: {average: 200, dice: 16d10+112}
  speeds: {walk: 40, fly: 120}
  abilities: {str: 24, dex: 20, con: 24, int: 19, wis: 22, cha: 25}
  saves: {con: 12, wis: 11, cha: 12}
  skills: {perception: 11}
  resistances: {anything: [radiant], nonmagical: [bludgeoning, piercing, slashing]}
  conditionImmunities: [charmed, exhaustion, frightened]
  senses: {truesight: 120}
  passivePerception: 21
  languages: all, telepathy 120 ft.
  attacks:
    Greatsword: {toHit: 12, ability: str, reach: 5, weapon: greatsword, damage: [4d6+7 slashing, 5d8 radiant], potency: magic-weapon}
  multiattack:
    - {Greatsword: 2}
  countedTraits: [Angelic Weapons]
  traits: [Divine Awareness, Innate Spellcasting, Magic Resistance]
  actions: [Healing Touch (4/day)]

solar:
  name: Solar
  size: large
  type: celestial
  alignment: lawful good
  challenge: {rating: 21, xp: 33000, proficiency: 7}
  armorClass: {total: 21, natural: natural armor}
  hitPoints: {average: 243, dice: 18d10+144}
  speeds: {walk: 50, fly: 150}
  abilities: {str: 26, dex: 22, con: 26, int: 25, wis: 25, cha: 30}
  saves: {int: 14, wis: 14, cha: 17}
  skills: {perception: 14}
  resistances: {anything: [radiant], nonmagical: [bludgeoning, piercing, slashing]}
  immunities: {anything: [necrotic, poison]}
  conditionImmunities: [charmed, exhaustion, frightened, poisoned]
  senses: {truesight: 120}
  passivePerception: 24
  languages: all, telepathy 120 ft.
  attacks:
    Greatsword: {toHit: 15, ability: str, reach: 5, weapon: greatsword, damage: [4d6+8 slashing, 6d8 radiant], potency: magic-weapon}
    Slaying Longbow: {toHit: 13, ability: dex, range: 150/600, weapon: longbow, damage: [2d8+6 piercing, 6d8 radiant], potency: magic-weapon,
      note: "at 190 hp or less (100 in some printings): DC 15 CON save or die"}
  multiattack:
    - {Greatsword: 2}
  countedTraits: [Angelic Weapons]
  traits: [Divine Awareness, Innate Spellcasting, Magic Resistance]
  actions: [Flying Sword, Healing Touch (4/day)]
  legendaryActions: [Teleport, Searing Burst (Costs 2 Actions), Blinding Gaze (Costs 3 Actions)]

unicorn:
  name: Unicorn
  size: large
  type: celestial
  alignment: lawful good
  challenge: {rating: 5, xp: 1800, proficiency: 3}
  armorClass: {total: 12}
  hitPoints: {average: 67, dice: 9d10+18}
  speeds: {walk: 50}
  abilities: {str: 18, dex: 14, con: 15, int: 11, wis: 17, cha: 16}
  immunities: {anything: [poison]}
  conditionImmunities: [charmed, paralyzed, poisoned]
  senses: {darkvision: 60}
  passivePerception: 13
  languages: Celestial, Elvish, Sylvan, telepathy 60 ft.
  attacks:
    Hooves: {toHit: 7, ability: str, reach: 5, damage: [2d6+4 bludgeoning], potency: magic-weapon}
    Horn: {toHit: 7, ability: str, reach: 5, damage: [1d8+4 piercing], potency: magic-weapon}
  multiattack:
    - {Hooves: 1, Horn: 1}
  countedTraits: [Magic Weapons]
  traits: [Charge, Innate Spellcasting, Magic Resistance]
  actions: [Healing Touch (3/day), Teleport (1/day)]
  legendaryActions: [Hooves, Shimmering Shield (Costs 2 Actions), Heal Self (Costs 3 Actions)]
