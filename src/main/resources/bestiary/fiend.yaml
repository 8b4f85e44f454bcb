# Figures from SRD 5.1 (CC-BY-4.0). docs/content.md has the format and the full credit.

balor:
  name: Balor
  size: huge
  type: fiend (demon)
  alignment: chaotic evil
  challenge: {rating: 19, xp: 22000, proficiency: 6}
  armorClass: {total: 19, natural: natural armor}
  hitPoints: {average: 262, dice: 21d12+126}
  speeds: {walk: 40, fly: 80}
  abilities: {str: 26, dex: 15, con: 22, int: 20, wis: 16, cha: 22}
  saves: {str: 14, con: 12, wis: 9, cha: 12}
  resistances: {anything: [cold, lightning], nonmagical: [bludgeoning, piercing, slashing]}
  immunities: {anything: [fire, poison]}
  conditionImmunities: [poisoned]
  senses: {truesight: 120}
  passivePerception: 13
  languages: Abyssal, telepathy 120 ft.
  attacks:
    Longsword: {toHit: 14, ability: str, reach: 10, weapon: longsword, damage: [3d8+8 slashing, 3d8 lightning], potency: magic-weapon,
      note: "a critical hit triples the dice"}
    Whip: {toHit: 14, ability: str, reach: 30, weapon: whip, damage: [2d6+8 slashing, 3d6 fire], potency: magic-weapon,
      note: "DC 20 STR save or pulled up to 25 ft. closer"}
  multiattack:
    - {Longsword: 1, Whip: 1}
  countedTraits: [Magic Weapons]
  traits: [Death Throes, Fire Aura, Magic Resistance]
  actions: [Teleport]

barbed-devil:
  name: Barbed Devil
  size: medium
  type: fiend (devil)
  alignment: lawful evil
  challenge: {rating: 5, xp: 1800, proficiency: 3}
  armorClass: {total: 15, natural: natural armor}
  hitPoints: {average: 110, dice: 13d8+52}
  speeds: {walk: 30}
  abilities: {str: 16, dex: 17, con: 18, int: 12, wis: 14, cha: 14}
  saves: {str: 6, con: 7, wis: 5, cha: 5}
  skills: {deception: 5, insight: 5, perception: 8}
  resistances: {anything: [cold], nonmagical-unless-silvered: [bludgeoning, piercing, slashing]}
  immunities: {anything: [fire, poison]}
  conditionImmunities: [poisoned]
  senses: {darkvision: 120}
  passivePerception: 18
  languages: Infernal, telepathy 120 ft.
  attacks:
    Claw: {toHit: 6, ability: str, reach: 5, damage: [1d6+3 piercing]}
    Tail: {toHit: 6, ability: str, reach: 5, damage: [2d6+3 piercing]}
    Hurl Flame: {toHit: 5, ability: cha, range: 150, damage: [3d6 fire], potency: spell,
      note: "ignites unattended flammable objects"}
  multiattack:
    - {Tail: 1, Claw: 2}
    - {Hurl Flame: 2}
  traits: [Barbed Hide, Devil's Sight, Magic Resistance]

bearded-devil:
  name: Bearded Devil
  size: medium
  type: fiend (devil)
  alignment: lawful evil
  challenge: {rating: 3, xp: 700, proficiency: 2}
  armorClass: {total: 13, natural: natural armor}
  hitPoints: {average: 52, dice: 8d8+16}
  speeds: {walk: 30}
  abilities: {str: 16, dex: 15, con: 15, int: 9, wis: 11, cha: 11}
  saves: {str: 5, con: 4, wis: 2}
  resistances: {anything: [cold], nonmagical-unless-silvered: [bludgeoning, piercing, slashing]}
  immunities: {anything: [fire, poison]}
  conditionImmunities: [poisoned]
  senses: {darkvision: 120}
  passivePerception: 10
  languages: Infernal, telepathy 120 ft.
  attacks:
    Beard: {toHit: 5, ability: dex, reach: 5, damage: [1d8+2 piercing],
      note: "DC 12 CON save or poisoned and unable to heal for 1 minute; new save after each of its turns"}
    Glaive: {toHit: 5, ability: str, reach: 10, weapon: glaive, damage: [1d10+3 slashing],
      note: "DC 12 CON save or a wound costs 1d10 hp at the start of each of its turns, 1d10 more per later hit; DC 12 Medicine or magical healing closes it; undead and constructs are immune"}
  multiattack:
    - {Beard: 1, Glaive: 1}
  traits: [Devil's Sight, Magic Resistance, Steadfast]

bone-devil:
  name: Bone Devil
  size: large
  type: fiend (devil)
  alignment: lawful evil
  challenge: {rating: 9, xp: 5000, proficiency: 4}
  armorClass: {total: 19, natural: natural armor}
  hitPoints: {average: 142, dice: 15d10+60}
  speeds: {walk: 40, fly: 40}
  abilities: {str: 18, dex: 16, con: 18, int: 13, wis: 14, cha: 16}
  saves: {int: 5, wis: 6, cha: 7}
  skills: {deception: 7, insight: 6}
  resistances: {anything: [cold], nonmagical-unless-silvered: [bludgeoning, piercing, slashing]}
  immunities: {anything: [fire, poison]}
  conditionImmunities: [poisoned]
  senses: {darkvision: 120}
  passivePerception: 12
  languages: Infernal, telepathy 120 ft.
  attacks:
    Claw: {toHit: 8, ability: str, reach: 10, damage: [1d8+4 slashing]}
    Sting: {toHit: 8, ability: str, reach: 10, damage: [2d8+4 piercing, 5d6 poison],
      note: "DC 14 CON save or poisoned for 1 minute; new save after each of its turns"}
  multiattack:
    - {Claw: 2, Sting: 1}
  traits: [Devil's Sight, Magic Resistance]

chain-devil:
  name: Chain Devil
  size: medium
  type: fiend (devil)
  alignment: lawful evil
  challenge: {rating: 8, xp: 3900, proficiency: 3}
  armorClass: {total: 16, natural: natural armor}
  hitPoints: {average: 85, dice: 10d8+40}
  speeds: {walk: 30}
  abilities: {str: 18, dex: 15, con: 18, int: 11, wis: 12, cha: 14}
  saves: {con: 7, wis: 4, cha: 5}
  resistances: {anything: [cold], nonmagical-unless-silvered: [bludgeoning, piercing, slashing]}
  immunities: {anything: [fire, poison]}
  conditionImmunities: [poisoned]
  senses: {darkvision: 120}
  passivePerception: 11
  languages: Infernal, telepathy 120 ft.
  attacks:
    Chain: {toHit: 8, ability: str, reach: 10, weapon: whip, damage: [2d6+4 slashing],
      note: "grappled and restrained, escape DC 14, with 2d6 piercing at the start of each of its turns; one target at a time"}
  multiattack:
    - {Chain: 2}
  traits: [Devil's Sight, Magic Resistance]
  actions: [Animate Chains (once per rest)]
  reactions: [Unnerving Mask]

dretch:
  name: Dretch
  size: small
  type: fiend (demon)
  alignment: chaotic evil
  challenge: {rating: 1/4, xp: 50, proficiency: 2}
  armorClass: {total: 11, natural: natural armor}
  hitPoints: {average: 18, dice: 4d6+4}
  speeds: {walk: 20}
  abilities: {str: 11, dex: 11, con: 12, int: 5, wis: 8, cha: 3}
  resistances: {anything: [cold, fire, lightning]}
  immunities: {anything: [poison]}
  conditionImmunities: [poisoned]
  senses: {darkvision: 60}
  passivePerception: 9
  languages: Abyssal, telepathy 60 ft. (works only with creatures that understand Abyssal)
  attacks:
    Bite: {toHit: 2, ability: str, reach: 5, damage: [1d6 piercing]}
    Claws: {toHit: 2, ability: str, reach: 5, damage: [2d4 slashing]}
  multiattack:
    - {Bite: 1, Claws: 1}
  actions: [Fetid Cloud (1/day)]

erinyes:
  name: Erinyes
  size: medium
  type: fiend (devil)
  alignment: lawful evil
  challenge: {rating: 12, xp: 8400, proficiency: 4}
  armorClass: {total: 18, armor: plate-armor}
  hitPoints: {average: 153, dice: 18d8+72}
  speeds: {walk: 30, fly: 60}
  abilities: {str: 18, dex: 16, con: 18, int: 14, wis: 14, cha: 18}
  saves: {dex: 7, con: 8, wis: 6, cha: 8}
  resistances: {anything: [cold], nonmagical-unless-silvered: [bludgeoning, piercing, slashing]}
  immunities: {anything: [fire, poison]}
  conditionImmunities: [poisoned]
  senses: {truesight: 120}
  passivePerception: 12
  languages: Infernal, telepathy 120 ft.
  attacks:
    Longsword: {toHit: 8, ability: str, reach: 5, weapon: longsword, damage: [1d8+4 slashing, 3d8 poison], twoHanded: 1d10+4, potency: magic-weapon}
    Longbow: {toHit: 7, ability: dex, range: 150/600, weapon: longbow, damage: [1d8+3 piercing, 3d8 poison], potency: magic-weapon,
      note: "DC 14 CON save or poisoned until cured by magic"}
  multiattack:
    - {Longsword or Longbow: 3}
  countedTraits: [Hellish Weapons]
  traits: [Magic Resistance]
  reactions: [Parry]

glabrezu:
  name: Glabrezu
  size: large
  type: fiend (demon)
  alignment: chaotic evil
  challenge: {rating: 9, xp: 5000, proficiency: 4}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 157, dice: 15d10+75}
  speeds: {walk: 40}
  abilities: {str: 20, dex: 15, con: 21, int: 19, wis: 17, cha: 16}
  saves: {str: 9, con: 9, wis: 7, cha: 7}
  resistances: {anything: [cold, fire, lightning], nonmagical: [bludgeoning, piercing, slashing]}
  immunities: {anything: [poison]}
  conditionImmunities: [poisoned]
  senses: {truesight: 120}
  passivePerception: 13
  languages: Abyssal, telepathy 120 ft.
  attacks:
    Pincer: {toHit: 9, ability: str, reach: 10, damage: [2d10+5 bludgeoning],
      note: "Medium or smaller: grappled, escape DC 15; up to two targets"}
    Fist: {toHit: 9, ability: dex, reach: 5, damage: [2d4+2 bludgeoning]}
  multiattack:
    - {Pincer: 2, Fist: 2}
  traits: [Innate Spellcasting, Magic Resistance]
  remarks:
    - "Multiattack: a spell can stand in for both fists"

hell-hound:
  name: Hell Hound
  size: medium
  type: fiend
  alignment: lawful evil
  challenge: {rating: 3, xp: 700, proficiency: 2}
  armorClass: {total: 15, natural: natural armor}
  hitPoints: {average: 45, dice: 7d8+14}
  speeds: {walk: 50}
  abilities: {str: 17, dex: 12, con: 14, int: 6, wis: 13, cha: 6}
  skills: {perception: 5}
  immunities: {anything: [fire]}
  senses: {darkvision: 60}
  passivePerception: 15
  languages: understands Infernal but can't speak it
  attacks:
    Bite: {toHit: 5, ability: str, reach: 5, damage: [1d8+3 piercing, 2d6 fire]}
  traits: [Keen Hearing and Smell, Pack Tactics]
  actions: [Fire Breath (recharge 5-6)]

hezrou:
  name: Hezrou
  size: large
  type: fiend (demon)
  alignment: chaotic evil
  challenge: {rating: 8, xp: 3900, proficiency: 3}
  armorClass: {total: 16, natural: natural armor}
  hitPoints: {average: 136, dice: 13d10+65}
  speeds: {walk: 30}
  abilities: {str: 19, dex: 17, con: 20, int: 5, wis: 12, cha: 13}
  saves: {str: 7, con: 8, wis: 4}
  resistances: {anything: [cold, fire, lightning], nonmagical: [bludgeoning, piercing, slashing]}
  immunities: {anything: [poison]}
  conditionImmunities: [poisoned]
  senses: {darkvision: 120}
  passivePerception: 11
  languages: Abyssal, telepathy 120 ft.
  attacks:
    Bite: {toHit: 7, ability: str, reach: 5, damage: [2d10+4 piercing]}
    Claws: {toHit: 7, ability: str, reach: 5, damage: [2d6+4 slashing]}
  multiattack:
    - {Bite: 1, Claws: 2}
  traits: [Magic Resistance, Stench]

horned-devil:
  name: Horned Devil
  size: large
  type: fiend (devil)
  alignment: lawful evil
  challenge: {rating: 11, xp: 7200, proficiency: 4}
  armorClass: {total: 18, natural: natural armor}
  hitPoints: {average: 178, dice: 17d10+85}
  speeds: {walk: 20, fly: 60}
  abilities: {str: 22, dex: 17, con: 21, int: 12, wis: 16, cha: 17}
  saves: {str: 10, dex: 7, wis: 7, cha: 7}
  resistances: {anything: [cold], nonmagical-unless-silvered: [bludgeoning, piercing, slashing]}
  immunities: {anything: [fire, poison]}
  conditionImmunities: [poisoned]
  senses: {darkvision: 120}
  passivePerception: 13
  languages: Infernal, telepathy 120 ft.
  attacks:
    Fork: {toHit: 10, ability: str, reach: 10, weapon: trident, damage: [2d8+6 piercing]}
    Tail: {toHit: 10, ability: str, reach: 10, damage: [1d8+6 piercing],
      note: "DC 17 CON save or a wound costs 3d6 hp at the start of each of its turns, 3d6 more per later hit; DC 12 Medicine or magical healing closes it; undead and constructs are immune"}
    Hurl Flame: {toHit: 7, ability: cha, range: 150, damage: [4d6 fire], potency: spell,
      note: "ignites unattended flammable objects"}
  multiattack:
    - {Fork or Hurl Flame: 2, Tail or Hurl Flame: 1}
  traits: [Devil's Sight, Magic Resistance]

ice-devil:
  name: Ice Devil
  size: large
  type: fiend (devil)
  alignment: lawful evil
  challenge: {rating: 14, xp: 11500, proficiency: 5}
  armorClass: {total: 18, natural: natural armor}
  hitPoints: {average: 180, dice: 19d10+76}
  speeds: {walk: 40}
  abilities: {str: 21, dex: 14, con: 18, int: 18, wis: 15, cha: 18}
  saves: {dex: 7, con: 9, wis: 7, cha: 9}
  resistances: {nonmagical-unless-silvered: [bludgeoning, piercing, slashing]}
  immunities: {anything: [fire, poison]}
  conditionImmunities: [poisoned]
  senses: {blindsight: 60, darkvision: 120}
  passivePerception: 12
  languages: Infernal, telepathy 120 ft.
  attacks:
    Bite: {toHit: 10, ability: str, reach: 5, damage: [2d6+5 piercing, 3d6 cold]}
    Claws: {toHit: 10, ability: str, reach: 5, damage: [2d4+5 slashing, 3d6 cold]}
    Tail: {toHit: 10, ability: str, reach: 10, damage: [2d6+5 bludgeoning, 3d6 cold]}
  multiattack:
    - {Bite: 1, Claws: 1, Tail: 1}
  traits: [Devil's Sight, Magic Resistance]
  actions: [Wall of Ice]

imp:
  name: Imp
  size: tiny
  type: fiend (devil)
  alignment: lawful evil
  challenge: {rating: 1, xp: 200, proficiency: 2}
  armorClass: {total: 13}
  hitPoints: {average: 10, dice: 3d4+3}
  speeds: {walk: 20, fly: 40}
  abilities: {str: 6, dex: 17, con: 13, int: 11, wis: 12, cha: 14}
  skills: {deception: 4, insight: 3, persuasion: 4, stealth: 5}
  resistances: {anything: [cold], nonmagical-unless-silvered: [bludgeoning, piercing, slashing]}
  immunities: {anything: [fire, poison]}
  conditionImmunities: [poisoned]
  senses: {darkvision: 120}
  passivePerception: 11
  languages: Infernal, Common
  attacks:
    Sting (Bite in Beast Form): {toHit: 5, ability: dex, reach: 5, damage: [1d4+3 piercing],
      note: "DC 11 CON save or 3d6 poison, half on a success"}
  traits: [Shapechanger, Devil's Sight, Magic Resistance]
  actions: [Invisibility]

lemure:
  name: Lemure
  size: medium
  type: fiend (devil)
  alignment: lawful evil
  challenge: {rating: 0, xp: 10, proficiency: 2}
  armorClass: {total: 7}
  hitPoints: {average: 13, dice: 3d8}
  speeds: {walk: 15}
  abilities: {str: 10, dex: 5, con: 11, int: 1, wis: 11, cha: 3}
  resistances: {anything: [cold]}
  immunities: {anything: [fire, poison]}
  conditionImmunities: [charmed, frightened, poisoned]
  senses: {darkvision: 120}
  passivePerception: 10
  languages: understands Infernal but can't speak
  attacks:
    Fist: {toHit: 3, ability: str, reach: 5, damage: [1d4 bludgeoning]}
  traits: [Devil's Sight, Hellish Rejuvenation]

marilith:
  name: Marilith
  size: large
  type: fiend (demon)
  alignment: chaotic evil
  challenge: {rating: 16, xp: 15000, proficiency: 5}
  armorClass: {total: 18, natural: natural armor}
  hitPoints: {average: 189, dice: 18d10+90}
  speeds: {walk: 40}
  abilities: {str: 18, dex: 20, con: 20, int: 18, wis: 16, cha: 20}
  saves: {str: 9, con: 10, wis: 8, cha: 10}
  resistances: {anything: [cold, fire, lightning], nonmagical: [bludgeoning, piercing, slashing]}
  immunities: {anything: [poison]}
  conditionImmunities: [poisoned]
  senses: {truesight: 120}
  passivePerception: 13
  languages: Abyssal, telepathy 120 ft.
  attacks:
    Longsword: {toHit: 9, ability: str, reach: 5, weapon: longsword, damage: [2d8+4 slashing], potency: magic-weapon}
    Tail: {toHit: 9, ability: str, reach: 10, damage: [2d10+4 bludgeoning], potency: magic-weapon,
      note: "Medium or smaller: grappled and restrained, escape DC 19; the tail then hits only that target, with no roll"}
  multiattack:
    - {Longsword: 6, Tail: 1}
  countedTraits: [Magic Weapons]
  traits: [Magic Resistance, Reactive]
  actions: [Teleport]
  reactions: [Parry]

nalfeshnee:
  name: Nalfeshnee
  size: large
  type: fiend (demon)
  alignment: chaotic evil
  challenge: {rating: 13, xp: 10000, proficiency: 5}
  armorClass: {total: 18, natural: natural armor}
  hitPoints: {average: 184, dice: 16d10+96}
  speeds: {walk: 20, fly: 30}
  abilities: {str: 21, dex: 10, con: 22, int: 19, wis: 12, cha: 15}
  saves: {con: 11, int: 9, wis: 6, cha: 7}
  resistances: {anything: [cold, fire, lightning], nonmagical: [bludgeoning, piercing, slashing]}
  immunities: {anything: [poison]}
  conditionImmunities: [poisoned]
  senses: {truesight: 120}
  passivePerception: 11
  languages: Abyssal, telepathy 120 ft.
  attacks:
    Bite: {toHit: 10, ability: str, reach: 5, damage: [5d10+5 piercing]}
    Claw: {toHit: 10, ability: str, reach: 10, damage: [3d6+5 slashing]}
  multiattack:
    - {Bite: 1, Claw: 2}
  traits: [Magic Resistance]
  actions: [Horror Nimbus (recharge 5-6), Teleport]
  remarks:
    - "Multiattack: opens with Horror Nimbus"

night-hag:
  name: Night Hag
  size: medium
  type: fiend
  alignment: neutral evil
  challenge: {rating: 5, xp: 1800, proficiency: 3}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 112, dice: 15d8+45}
  speeds: {walk: 30}
  abilities: {str: 18, dex: 15, con: 16, int: 16, wis: 14, cha: 16}
  skills: {deception: 7, insight: 6, perception: 6, stealth: 6}
  resistances: {anything: [cold, fire], nonmagical-unless-silvered: [bludgeoning, piercing, slashing]}
  conditionImmunities: [charmed]
  senses: {darkvision: 120}
  passivePerception: 16
  languages: Abyssal, Common, Infernal, Primordial
  attacks:
    Claws (Hag Form Only): {toHit: 7, ability: str, reach: 5, damage: [2d8+4 slashing]}
  traits: [Innate Spellcasting, Magic Resistance, Night Hag Items]
  actions: [Change Shape, Etherealness, Nightmare Haunting (1/day)]

nightmare:
  name: Nightmare
  size: large
  type: fiend
  alignment: neutral evil
  challenge: {rating: 3, xp: 700, proficiency: 2}
  armorClass: {total: 13, natural: natural armor}
  hitPoints: {average: 68, dice: 8d10+24}
  speeds: {walk: 60, fly: 90}
  abilities: {str: 18, dex: 15, con: 16, int: 10, wis: 13, cha: 15}
  immunities: {anything: [fire]}
  passivePerception: 11
  languages: understands Abyssal, Common, and Infernal but can't speak
  attacks:
    Hooves: {toHit: 6, ability: str, reach: 5, damage: [2d8+4 bludgeoning, 2d6 fire]}
  traits: [Confer Fire Resistance, Illumination]
  actions: [Ethereal Stride]

pit-fiend:
  name: Pit Fiend
  size: large
  type: fiend (devil)
  alignment: lawful evil
  challenge: {rating: 20, xp: 25000, proficiency: 6}
  armorClass: {total: 19, natural: natural armor}
  hitPoints: {average: 300, dice: 24d10+168}
  speeds: {walk: 30, fly: 60}
  abilities: {str: 26, dex: 14, con: 24, int: 22, wis: 18, cha: 24}
  saves: {dex: 8, con: 13, wis: 10}
  resistances: {anything: [cold], nonmagical-unless-silvered: [bludgeoning, piercing, slashing]}
  immunities: {anything: [fire, poison]}
  conditionImmunities: [poisoned]
  senses: {truesight: 120}
  passivePerception: 14
  languages: Infernal, telepathy 120 ft.
  attacks:
    Bite: {toHit: 14, ability: str, reach: 5, damage: [4d6+8 piercing], potency: magic-weapon,
      note: "DC 21 CON save or poisoned: no healing, 6d6 poison at the start of each of its turns; new save after each of its turns"}
    Claw: {toHit: 14, ability: str, reach: 10, damage: [2d8+8 slashing], potency: magic-weapon}
    Mace: {toHit: 14, ability: str, reach: 10, weapon: mace, damage: [2d6+8 bludgeoning, 6d6 fire], potency: magic-weapon}
    Tail: {toHit: 14, ability: str, reach: 10, damage: [3d10+8 bludgeoning], potency: magic-weapon}
  multiattack:
    - {Bite: 1, Claw: 1, Mace: 1, Tail: 1}
  countedTraits: [Magic Weapons]
  traits: [Fear Aura, Magic Resistance, Innate Spellcasting]

quasit:
  name: Quasit
  size: tiny
  type: fiend (demon)
  alignment: chaotic evil
  challenge: {rating: 1, xp: 200, proficiency: 2}
  armorClass: {total: 13}
  hitPoints: {average: 7, dice: 3d4}
  speeds: {walk: 40}
  abilities: {str: 5, dex: 17, con: 10, int: 7, wis: 10, cha: 10}
  skills: {stealth: 5}
  resistances: {anything: [cold, fire, lightning], nonmagical: [bludgeoning, piercing, slashing]}
  immunities: {anything: [poison]}
  conditionImmunities: [poisoned]
  senses: {darkvision: 120}
  passivePerception: 10
  languages: Abyssal, Common
  attacks:
    Claw (Bite in Beast Form): {toHit: 4, ability: dex, reach: 5, damage: [1d4+3 piercing],
      note: "DC 10 CON save or 2d4 poison and poisoned for 1 minute; new save after each of its turns"}
  traits: [Shapechanger, Magic Resistance]
  actions: [Scare (1/day), Invisibility]

rakshasa:
  name: Rakshasa
  size: medium
  type: fiend
  alignment: lawful evil
  challenge: {rating: 13, xp: 10000, proficiency: 5}
  armorClass: {total: 16, natural: natural armor}
  hitPoints: {average: 110, dice: 13d8+52}
  speeds: {walk: 40}
  abilities: {str: 14, dex: 17, con: 18, int: 13, wis: 16, cha: 20}
  skills: {deception: 10, insight: 8}
  vulnerabilities: {magic-weapons: [piercing]}
  immunities: {nonmagical: [bludgeoning, piercing, slashing]}
  senses: {darkvision: 60}
  passivePerception: 13
  languages: Common, Infernal
  attacks:
    Claw: {toHit: 7, ability: str, reach: 5, damage: [2d6+2 slashing],
      note: "cursed: rests do it no good until remove curse"}
  multiattack:
    - {Claw: 2}
  traits: [Limited Magic Immunity, Innate Spellcasting]
  remarks:
    - Vulnerable to piercing only when the wielder is good

succubus-incubus:
  name: Succubus/Incubus
  size: medium
  type: fiend (shapechanger)
  alignment: neutral evil
  challenge: {rating: 4, xp: 1100, proficiency: 2}
  armorClass: {total: 15, natural: natural armor}
  hitPoints: {average: 66, dice: 12d8+12}
  speeds: {walk: 30, fly: 60}
  abilities: {str: 8, dex: 17, con: 13, int: 15, wis: 12, cha: 20}
  skills: {deception: 9, insight: 5, perception: 5, persuasion: 9, stealth: 7}
  resistances: {anything: [cold, fire, lightning, poison], nonmagical: [bludgeoning, piercing, slashing]}
  senses: {darkvision: 60}
  passivePerception: 15
  languages: Abyssal, Common, Infernal, telepathy 60 ft.
  attacks:
    Claw (Fiend Form Only): {toHit: 5, ability: dex, reach: 5, damage: [1d6+3 slashing]}
  traits: [Telepathic Bond, Shapechanger]
  actions: [Charm, Draining Kiss, Etherealness]

vrock:
  name: Vrock
  size: large
  type: fiend (demon)
  alignment: chaotic evil
  challenge: {rating: 6, xp: 2300, proficiency: 3}
  armorClass: {total: 15, natural: natural armor}
  hitPoints: {average: 104, dice: 11d10+44}
  speeds: {walk: 40, fly: 60}
  abilities: {str: 17, dex: 15, con: 18, int: 8, wis: 13, cha: 8}
  saves: {dex: 5, wis: 4, cha: 2}
  resistances: {anything: [cold, fire, lightning], nonmagical: [bludgeoning, piercing, slashing]}
  immunities: {anything: [poison]}
  conditionImmunities: [poisoned]
  senses: {darkvision: 120}
  passivePerception: 11
  languages: Abyssal, telepathy 120 ft.
  attacks:
    Beak: {toHit: 6, ability: str, reach: 5, damage: [2d6+3 piercing]}
    Talons: {toHit: 6, ability: str, reach: 5, damage: [2d10+3 slashing]}
  multiattack:
    - {Beak: 1, Talons: 1}
  traits: [Magic Resistance]
  actions: [Spores (recharge 6), Stunning Screech (1/day)]
