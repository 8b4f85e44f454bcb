# Figures from SRD 5.1 (CC-BY-4.0). docs/content.md has the format and the full credit.

ghast:
  name: Ghast
  size: medium
  type: undead
  alignment: chaotic evil
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 13}
  hitPoints: {average: 36, dice: 8d8}
  speeds: {walk: 30}
  abilities: {str: 16, dex: 17, con: 10, int: 11, wis: 10, cha: 8}
  resistances: {anything: [necrotic]}
  immunities: {anything: [poison]}
  conditionImmunities: [charmed, exhaustion, poisoned]
  senses: {darkvision: 60}
  passivePerception: 10
  languages: Common
  attacks:
    Bite: {toHit: 3, ability: str, reach: 5, damage: [2d8+3 piercing]}
    Claws: {toHit: 5, ability: str, reach: 5, damage: [2d6+3 slashing],
      note: "DC 10 CON save or paralyzed for 1 minute; new save after each of its turns; undead are immune"}
  traits: [Stench, Turn Defiance]

ghost:
  name: Ghost
  size: medium
  type: undead
  alignment: any alignment
  challenge: {rating: 4, xp: 1100, proficiency: 2}
  armorClass: {total: 11}
  hitPoints: {average: 45, dice: 10d8}
  speeds: {walk: 0, fly: 40}
  movesBy: fly
  hovers: true
  abilities: {str: 7, dex: 13, con: 10, int: 10, wis: 12, cha: 17}
  resistances: {anything: [acid, fire, lightning, thunder], nonmagical: [bludgeoning, piercing, slashing]}
  immunities: {anything: [cold, necrotic, poison]}
  conditionImmunities: [charmed, exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained]
  senses: {darkvision: 60}
  passivePerception: 11
  languages: any languages it knew in life
  attacks:
    Withering Touch: {toHit: 5, ability: cha, reach: 5, damage: [4d6+3 necrotic]}
  traits: [Ethereal Sight, Incorporeal Movement]
  actions: [Etherealness, Horrifying Visage, Possession (recharge 6)]

ghoul:
  name: Ghoul
  size: medium
  type: undead
  alignment: chaotic evil
  challenge: {rating: 1, xp: 200, proficiency: 2}
  armorClass: {total: 12}
  hitPoints: {average: 22, dice: 5d8}
  speeds: {walk: 30}
  abilities: {str: 13, dex: 15, con: 10, int: 7, wis: 10, cha: 6}
  immunities: {anything: [poison]}
  conditionImmunities: [charmed, exhaustion, poisoned]
  senses: {darkvision: 60}
  passivePerception: 10
  languages: Common
  attacks:
    Bite: {toHit: 2, ability: dex, reach: 5, damage: [2d6+2 piercing]}
    Claws: {toHit: 4, ability: dex, reach: 5, damage: [2d4+2 slashing],
      note: "DC 10 CON save or paralyzed for 1 minute; new save after each of its turns; elves and undead are immune"}

lich:
  name: Lich
  size: medium
  type: undead
  alignment: any evil alignment
  challenge: {rating: 21, xp: 33000, proficiency: 7}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 135, dice: 18d8+54}
  speeds: {walk: 30}
  abilities: {str: 11, dex: 16, con: 16, int: 20, wis: 14, cha: 16}
  saves: {con: 10, int: 12, wis: 9}
  skills: {arcana: 18, history: 12, insight: 9, perception: 9}
  resistances: {anything: [cold, lightning, necrotic]}
  immunities: {anything: [poison], nonmagical: [bludgeoning, piercing, slashing]}
  conditionImmunities: [charmed, exhaustion, frightened, paralyzed, poisoned]
  senses: {truesight: 120}
  passivePerception: 19
  languages: Common plus up to five other languages
  attacks:
    Paralyzing Touch: {toHit: 12, ability: int, reach: 5, damage: [3d6 cold], potency: spell,
      note: "DC 18 CON save or paralyzed for 1 minute; new save after each of its turns"}
  traits: [Legendary Resistance (3/day), Rejuvenation, Spellcasting, Turn Resistance]
  legendaryActions: [Cantrip, Paralyzing Touch (Costs 2 Actions), Frightening Gaze (Costs 2 Actions), Disrupt Life (Costs 3 Actions)]

minotaur-skeleton:
  name: Minotaur Skeleton
  size: large
  type: undead
  alignment: lawful evil
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 12, natural: natural armor}
  hitPoints: {average: 67, dice: 9d10+18}
  speeds: {walk: 40}
  abilities: {str: 18, dex: 11, con: 15, int: 6, wis: 8, cha: 5}
  vulnerabilities: {anything: [bludgeoning]}
  immunities: {anything: [poison]}
  conditionImmunities: [exhaustion, poisoned]
  senses: {darkvision: 60}
  passivePerception: 9
  languages: understands Abyssal but can't speak
  attacks:
    Greataxe: {toHit: 6, ability: str, reach: 5, weapon: greataxe, damage: [2d12+4 slashing]}
    Gore: {toHit: 6, ability: str, reach: 5, damage: [2d8+4 piercing]}
  traits: [Charge]

mummy:
  name: Mummy
  size: medium
  type: undead
  alignment: lawful evil
  challenge: {rating: 3, xp: 700, proficiency: 2}
  armorClass: {total: 11, natural: natural armor}
  hitPoints: {average: 58, dice: 9d8+18}
  speeds: {walk: 20}
  abilities: {str: 16, dex: 8, con: 15, int: 6, wis: 10, cha: 12}
  saves: {wis: 2}
  vulnerabilities: {anything: [fire]}
  resistances: {nonmagical: [bludgeoning, piercing, slashing]}
  immunities: {anything: [necrotic, poison]}
  conditionImmunities: [charmed, exhaustion, frightened, paralyzed, poisoned]
  senses: {darkvision: 60}
  passivePerception: 10
  languages: the languages it knew in life
  attacks:
    Rotting Fist: {toHit: 5, ability: str, reach: 5, damage: [2d6+3 bludgeoning, 3d6 necrotic],
      note: "DC 12 CON save or mummy rot (a curse): no healing, hp maximum drops 3d6 a day (dead at 0)"}
  actions: [Dreadful Glare]
  remarks:
    - One action covers both Dreadful Glare and Rotting Fist

mummy-lord:
  name: Mummy Lord
  size: medium
  type: undead
  alignment: lawful evil
  challenge: {rating: 15, xp: 13000, proficiency: 5}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 97, dice: 13d8+39}
  speeds: {walk: 20}
  abilities: {str: 18, dex: 10, con: 17, int: 11, wis: 18, cha: 16}
  saves: {con: 8, int: 5, wis: 9, cha: 8}
  skills: {history: 5, religion: 5}
  vulnerabilities: {anything: [fire]}
  immunities: {anything: [necrotic, poison], nonmagical: [bludgeoning, piercing, slashing]}
  conditionImmunities: [charmed, exhaustion, frightened, paralyzed, poisoned]
  senses: {darkvision: 60}
  passivePerception: 14
  languages: the languages it knew in life
  attacks:
    Rotting Fist: {toHit: 9, ability: str, reach: 5, damage: [3d6+4 bludgeoning, 6d6 necrotic],
      note: "DC 16 CON save or mummy rot (a curse): no healing, hp maximum drops 3d6 a day (dead at 0)"}
  traits: [Magic Resistance, Rejuvenation, Spellcasting]
  actions: [Dreadful Glare]
  legendaryActions: [Attack, Blinding Dust, Blasphemous Word (Costs 2 Actions), Channel Negative Energy (Costs 2 Actions), Whirlwind of Sand (Costs 2 Actions)]
  remarks:
    - One action covers both Dreadful Glare and Rotting Fist

ogre-zombie:
  name: Ogre Zombie
  size: large
  type: undead
  alignment: neutral evil
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 8}
  hitPoints: {average: 85, dice: 9d10+36}
  speeds: {walk: 30}
  abilities: {str: 19, dex: 6, con: 18, int: 3, wis: 6, cha: 5}
  saves: {wis: 0}
  immunities: {anything: [poison]}
  conditionImmunities: [poisoned]
  senses: {darkvision: 60}
  passivePerception: 8
  languages: understands Common and Giant but can't speak
  attacks:
    Morningstar: {toHit: 6, ability: str, reach: 5, weapon: morningstar, damage: [2d8+4 bludgeoning]}
  traits: [Undead Fortitude]

shadow:
  name: Shadow
  size: medium
  type: undead
  alignment: chaotic evil
  challenge: {rating: 1/2, xp: 100, proficiency: 2}
  armorClass: {total: 12}
  hitPoints: {average: 16, dice: 3d8+3}
  speeds: {walk: 40}
  abilities: {str: 6, dex: 14, con: 13, int: 6, wis: 10, cha: 8}
  skills: {stealth: 4}
  vulnerabilities: {anything: [radiant]}
  resistances: {anything: [acid, cold, fire, lightning, thunder], nonmagical: [bludgeoning, piercing, slashing]}
  immunities: {anything: [necrotic, poison]}
  conditionImmunities: [exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained]
  senses: {darkvision: 60}
  passivePerception: 10
  attacks:
    Strength Drain: {toHit: 4, ability: dex, reach: 5, damage: [2d6+2 necrotic],
      note: "STR score drops 1d4 until a rest (dead at 0); a slain non-evil humanoid becomes a shadow in 1d4 hours"}
  traits: [Amorphous, Shadow Stealth, Sunlight Weakness]

skeleton:
  name: Skeleton
  size: medium
  type: undead
  alignment: lawful evil
  challenge: {rating: 1/4, xp: 50, proficiency: 2}
  armorClass: {total: 13, natural: armor scraps}
  hitPoints: {average: 13, dice: 2d8+4}
  speeds: {walk: 30}
  abilities: {str: 10, dex: 14, con: 15, int: 6, wis: 8, cha: 5}
  vulnerabilities: {anything: [bludgeoning]}
  immunities: {anything: [poison]}
  conditionImmunities: [exhaustion, poisoned]
  senses: {darkvision: 60}
  passivePerception: 9
  languages: understands all languages it spoke in life but can't speak
  attacks:
    Shortsword: {toHit: 4, ability: dex, reach: 5, weapon: shortsword, damage: [1d6+2 piercing]}
    Shortbow: {toHit: 4, ability: dex, range: 80/320, weapon: shortbow, damage: [1d6+2 piercing]}

specter:
  name: Specter
  size: medium
  type: undead
  alignment: chaotic evil
  challenge: {rating: 1, xp: 200, proficiency: 2}
  armorClass: {total: 12}
  hitPoints: {average: 22, dice: 5d8}
  speeds: {walk: 0, fly: 50}
  movesBy: fly
  hovers: true
  abilities: {str: 1, dex: 14, con: 11, int: 10, wis: 10, cha: 11}
  resistances: {anything: [acid, cold, fire, lightning, thunder], nonmagical: [bludgeoning, piercing, slashing]}
  immunities: {anything: [necrotic, poison]}
  conditionImmunities: [charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  senses: {darkvision: 60}
  passivePerception: 10
  languages: understands all languages it knew in life but can't speak
  attacks:
    Life Drain: {toHit: 4, ability: dex, reach: 5, damage: [3d6 necrotic], potency: spell,
      note: "DC 10 CON save or hp maximum drops by the damage until a long rest (dead at 0)"}
  traits: [Incorporeal Movement, Sunlight Sensitivity]

vampire-vampire:
  name: Vampire, Vampire Form
  size: medium
  type: undead (shapechanger)
  alignment: lawful evil
  challenge: {rating: 13, xp: 10000, proficiency: 5}
  armorClass: {total: 16, natural: natural armor}
  hitPoints: {average: 144, dice: 17d8+68}
  speeds: {walk: 30}
  abilities: {str: 18, dex: 18, con: 18, int: 17, wis: 15, cha: 18}
  saves: {dex: 9, wis: 7, cha: 9}
  skills: {perception: 7, stealth: 9}
  resistances: {anything: [necrotic], nonmagical: [bludgeoning, piercing, slashing]}
  senses: {darkvision: 120}
  passivePerception: 17
  languages: the languages it knew in life
  attacks:
    Unarmed Strike: {toHit: 9, ability: str, reach: 5, damage: [1d8+4 bludgeoning],
      note: "may grapple (escape DC 18) in place of the damage"}
    Bite: {toHit: 9, ability: str, reach: 5, damage: [1d6+4 piercing, 3d6 necrotic],
      note: "only on a willing, grappled, incapacitated or restrained target; the necrotic damage heals the vampire and lowers the hp maximum until a long rest (dead at 0)"}
  multiattack:
    - {Unarmed Strike: 1, Unarmed Strike or Bite: 1}
  traits: [Shapechanger, Legendary Resistance (3/day), Misty Escape, Regeneration, Spider Climb, Vampire Weaknesses]
  actions: [Charm, Children of the Night (1/day)]
  legendaryActions: [Move, Unarmed Strike, Bite (Costs 2 Actions)]

vampire-bat:
  name: Vampire, Bat Form
  size: tiny
  type: undead (shapechanger)
  alignment: lawful evil
  challenge: {rating: 13, xp: 10000, proficiency: 5}
  armorClass: {total: 16, natural: natural armor}
  hitPoints: {average: 144, dice: 17d8+68}
  speeds: {walk: 5, fly: 30}
  movesBy: fly
  abilities: {str: 18, dex: 18, con: 18, int: 17, wis: 15, cha: 18}
  saves: {dex: 9, wis: 7, cha: 9}
  skills: {perception: 7, stealth: 9}
  resistances: {anything: [necrotic], nonmagical: [bludgeoning, piercing, slashing]}
  senses: {darkvision: 120}
  passivePerception: 17
  languages: the languages it knew in life
  attacks:
    Bite: {toHit: 9, ability: str, reach: 5, damage: [1d6+4 piercing, 3d6 necrotic],
      note: "only on a willing, grappled, incapacitated or restrained target; the necrotic damage heals the vampire and lowers the hp maximum until a long rest (dead at 0)"}
  traits: [Shapechanger, Legendary Resistance (3/day), Misty Escape, Regeneration, Spider Climb, Vampire Weaknesses]
  actions: [Charm, Children of the Night (1/day)]
  legendaryActions: [Move, Unarmed Strike, Bite (Costs 2 Actions)]

vampire-mist:
  name: Vampire, Mist Form
  size: medium
  type: undead (shapechanger)
  alignment: lawful evil
  challenge: {rating: 13, xp: 10000, proficiency: 5}
  armorClass: {total: 16, natural: natural armor}
  hitPoints: {average: 144, dice: 17d8+68}
  speeds: {fly: 20}
  movesBy: fly
  abilities: {str: 18, dex: 18, con: 18, int: 17, wis: 15, cha: 18}
  saves: {dex: 9, wis: 7, cha: 9}
  skills: {perception: 7, stealth: 9}
  resistances: {anything: [necrotic], nonmagical: [bludgeoning, piercing, slashing]}
  senses: {darkvision: 120}
  passivePerception: 17
  languages: the languages it knew in life
  traits: [Shapechanger, Legendary Resistance (3/day), Misty Escape, Regeneration, Spider Climb, Vampire Weaknesses]
  legendaryActions: [Move, Unarmed Strike, Bite (Costs 2 Actions)]

vampire-spawn:
  name: Vampire Spawn
  size: medium
  type: undead
  alignment: neutral evil
  challenge: {rating: 5, xp: 1800, proficiency: 3}
  armorClass: {total: 15, natural: natural armor}
  hitPoints: {average: 82, dice: 11d8+33}
  speeds: {walk: 30}
  abilities: {str: 16, dex: 16, con: 16, int: 11, wis: 10, cha: 12}
  saves: {dex: 6, wis: 3}
  skills: {perception: 3, stealth: 6}
  resistances: {anything: [necrotic], nonmagical: [bludgeoning, piercing, slashing]}
  senses: {darkvision: 60}
  passivePerception: 13
  languages: the languages it knew in life
  attacks:
    Bite: {toHit: 6, ability: str, reach: 5, damage: [1d6+3 piercing, 2d6 necrotic],
      note: "only on a willing, grappled, incapacitated or restrained target; the necrotic damage heals the vampire and lowers the hp maximum until a long rest (dead at 0)"}
    Claws: {toHit: 6, ability: str, reach: 5, damage: [2d4+3 slashing],
      note: "may grapple (escape DC 13) in place of the damage"}
  multiattack:
    - {Claws: 1, Claws or Bite: 1}
  traits: [Regeneration, Spider Climb, Vampire Weaknesses]

warhorse-skeleton:
  name: Warhorse Skeleton
  size: large
  type: undead
  alignment: lawful evil
  challenge: {rating: 1/2, xp: 100, proficiency: 2}
  armorClass: {total: 13, natural: barding scraps}
  hitPoints: {average: 22, dice: 3d10+6}
  speeds: {walk: 60}
  abilities: {str: 18, dex: 12, con: 15, int: 2, wis: 8, cha: 5}
  vulnerabilities: {anything: [bludgeoning]}
  immunities: {anything: [poison]}
  conditionImmunities: [exhaustion, poisoned]
  senses: {darkvision: 60}
  passivePerception: 9
  attacks:
    Hooves: {toHit: 6, ability: str, reach: 5, damage: [2d6+4 bludgeoning]}

wight:
  name: Wight
  size: medium
  type: undead
  alignment: neutral evil
  challenge: {rating: 3, xp: 700, proficiency: 2}
  armorClass: {total: 14, armor: studded-leather-armor}
  hitPoints: {average: 45, dice: 6d8+18}
  speeds: {walk: 30}
  abilities: {str: 15, dex: 14, con: 16, int: 10, wis: 13, cha: 15}
  skills: {perception: 3, stealth: 4}
  resistances: {anything: [necrotic], nonmagical-unless-silvered: [bludgeoning, piercing, slashing]}
  immunities: {anything: [poison]}
  conditionImmunities: [exhaustion, poisoned]
  senses: {darkvision: 60}
  passivePerception: 13
  languages: the languages it knew in life
  attacks:
    Life Drain: {toHit: 4, ability: str, reach: 5, damage: [1d6+2 necrotic],
      note: "DC 13 CON save or hp maximum drops by the damage until a long rest (dead at 0); a slain humanoid becomes a zombie in 24 hours"}
    Longsword: {toHit: 4, ability: str, reach: 5, weapon: longsword, damage: [1d8+2 slashing], twoHanded: 1d10+2}
    Longbow: {toHit: 4, ability: dex, range: 150/600, weapon: longbow, damage: [1d8+2 piercing]}
  multiattack:
    - {Longsword: 1, Longsword or Life Drain: 1}
    - {Longbow: 2}
  traits: [Sunlight Sensitivity]

will-o-wisp:
  name: Will-o'-Wisp
  size: tiny
  type: undead
  alignment: chaotic evil
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 19}
  hitPoints: {average: 22, dice: 9d4}
  speeds: {walk: 0, fly: 50}
  movesBy: fly
  hovers: true
  abilities: {str: 1, dex: 28, con: 10, int: 13, wis: 14, cha: 11}
  resistances: {anything: [acid, cold, fire, necrotic, thunder], nonmagical: [bludgeoning, piercing, slashing]}
  immunities: {anything: [lightning, poison]}
  conditionImmunities: [exhaustion, grappled, paralyzed, poisoned, prone, restrained, unconscious]
  senses: {darkvision: 120}
  passivePerception: 12
  languages: the languages it knew in life
  attacks:
    Shock: {toHit: 4, ability: wis, reach: 5, damage: [2d8 lightning], potency: spell}
  traits: [Consume Life, Ephemeral, Incorporeal Movement, Variable Illumination]
  actions: [Invisibility]

wraith:
  name: Wraith
  size: medium
  type: undead
  alignment: neutral evil
  challenge: {rating: 5, xp: 1800, proficiency: 3}
  armorClass: {total: 13}
  hitPoints: {average: 67, dice: 9d8+27}
  speeds: {walk: 0, fly: 60}
  movesBy: fly
  hovers: true
  abilities: {str: 6, dex: 16, con: 16, int: 12, wis: 14, cha: 15}
  resistances: {anything: [acid, cold, fire, lightning, thunder], nonmagical-unless-silvered: [bludgeoning, piercing, slashing]}
  immunities: {anything: [necrotic, poison]}
  conditionImmunities: [charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained]
  senses: {darkvision: 60}
  passivePerception: 12
  languages: the languages it knew in life
  attacks:
    Life Drain: {toHit: 6, ability: dex, reach: 5, damage: [4d8+3 necrotic],
      note: "DC 14 CON save or hp maximum drops by the damage until a long rest (dead at 0)"}
  traits: [Incorporeal Movement, Sunlight Sensitivity]
  actions: [Create Specter]

zombie:
  name: Zombie
  size: medium
  type: undead
  alignment: neutral evil
  challenge: {rating: 1/4, xp: 50, proficiency: 2}
  armorClass: {total: 8}
  hitPoints: {average: 22, dice: 3d8+9}
  speeds: {walk: 20}
  abilities: {str: 13, dex: 6, con: 16, int: 3, wis: 6, cha: 5}
  saves: {wis: 0}
  immunities: {anything: [poison]}
  conditionImmunities: [poisoned]
  senses: {darkvision: 60}
  passivePerception: 8
  languages: understands all languages it spoke in life but can't speak
  attacks:
    Slam: {toHit: 3, ability: str, reach: 5, damage: [1d6+1 bludgeoning]}
  traits: [Undead Fortitude]
