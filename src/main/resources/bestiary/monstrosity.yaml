# Figures from SRD 5.1 (CC-BY-4.0). docs/content.md has the format and the full credit.

androsphinx:
  name: Androsphinx
  size: large
  type: monstrosity
  alignment: lawful neutral
  challenge: {rating: 17, xp: 18000, proficiency: 6}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 199, dice: 19d10+95}
  speeds: {walk: 40, fly: 60}
  abilities: {str: 22, dex: 10, con: 20, int: 16, wis: 18, cha: 23}
  saves: {dex: 6, con: 11, int: 9, wis: 10}
  skills: {arcana: 9, perception: 10, religion: 15}
  immunities: {anything: [psychic], nonmagical: [bludgeoning, piercing, slashing]}
  conditionImmunities: [charmed, frightened]
  senses: {truesight: 120}
  passivePerception: 20
  languages: Common, Sphinx
  attacks:
    Claw: {toHit: 12, ability: str, reach: 5, damage: [2d10+6 slashing], potency: magic-weapon}
  multiattack:
    - {Claw: 2}
  countedTraits: [Magic Weapons]
  traits: [Inscrutable, Spellcasting]
  actions: [Roar (3/day)]
  legendaryActions: [Claw Attack, Teleport (Costs 2 Actions), Cast a Spell (Costs 3 Actions)]

ankheg:
  name: Ankheg
  size: large
  type: monstrosity
  alignment: unaligned
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 14, natural: natural armor}
  hitPoints: {average: 39, dice: 6d10+6}
  speeds: {walk: 30, burrow: 10}
  abilities: {str: 17, dex: 11, con: 13, int: 1, wis: 13, cha: 6}
  senses: {darkvision: 60, tremorsense: 60}
  passivePerception: 11
  attacks:
    Bite: {toHit: 5, ability: str, reach: 5, damage: [2d6+3 slashing, 1d6 acid],
      note: "Large or smaller: grappled, escape DC 13; then bites only that target, with advantage"}
  actions: [Acid Spray (recharge 6)]
  remarks:
    - AC 11 while prone

basilisk:
  name: Basilisk
  size: medium
  type: monstrosity
  alignment: unaligned
  challenge: {rating: 3, xp: 700, proficiency: 2}
  armorClass: {total: 12, natural: natural armor}
  hitPoints: {average: 52, dice: 8d8+16}
  speeds: {walk: 20}
  abilities: {str: 16, dex: 8, con: 15, int: 2, wis: 8, cha: 7}
  senses: {darkvision: 60}
  passivePerception: 9
  attacks:
    Bite: {toHit: 5, ability: str, reach: 5, damage: [2d6+3 piercing, 2d6 poison]}
  traits: [Petrifying Gaze]

behir:
  name: Behir
  size: huge
  type: monstrosity
  alignment: neutral evil
  challenge: {rating: 11, xp: 7200, proficiency: 4}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 168, dice: 16d12+64}
  speeds: {walk: 50, climb: 40}
  abilities: {str: 23, dex: 16, con: 18, int: 7, wis: 14, cha: 12}
  skills: {perception: 6, stealth: 7}
  immunities: {anything: [lightning]}
  senses: {darkvision: 90}
  passivePerception: 16
  languages: Draconic
  attacks:
    Bite: {toHit: 10, ability: str, reach: 10, damage: [3d10+6 piercing]}
    Constrict: {toHit: 10, ability: str, reach: 5, damage: [2d10+6 bludgeoning, 2d10+6 slashing],
      note: "only on a Large or smaller target; grappled and restrained, escape DC 16; one target at a time"}
  multiattack:
    - {Bite: 1, Constrict: 1}
  actions: [Lightning Breath (recharge 5-6), Swallow]

bulette:
  name: Bulette
  size: large
  type: monstrosity
  alignment: unaligned
  challenge: {rating: 5, xp: 1800, proficiency: 3}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 94, dice: 9d10+45}
  speeds: {walk: 40, burrow: 40}
  abilities: {str: 19, dex: 11, con: 21, int: 2, wis: 10, cha: 5}
  skills: {perception: 6}
  senses: {darkvision: 60, tremorsense: 60}
  passivePerception: 16
  attacks:
    Bite: {toHit: 7, ability: str, reach: 5, damage: [4d12+4 piercing]}
  traits: [Standing Leap]
  actions: [Deadly Leap]

centaur:
  name: Centaur
  size: large
  type: monstrosity
  alignment: neutral good
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 12}
  hitPoints: {average: 45, dice: 6d10+12}
  speeds: {walk: 50}
  abilities: {str: 18, dex: 14, con: 14, int: 9, wis: 13, cha: 11}
  skills: {athletics: 6, perception: 3, survival: 3}
  passivePerception: 13
  languages: Elvish, Sylvan
  attacks:
    Pike: {toHit: 6, ability: str, reach: 10, weapon: pike, damage: [1d10+4 piercing]}
    Hooves: {toHit: 6, ability: str, reach: 5, damage: [2d6+4 bludgeoning]}
    Longbow: {toHit: 4, ability: dex, range: 150/600, weapon: longbow, damage: [1d8+2 piercing]}
  multiattack:
    - {Pike: 1, Hooves: 1}
    - {Longbow: 2}
  traits: [Charge]

chimera:
  name: Chimera
  size: large
  type: monstrosity
  alignment: chaotic evil
  challenge: {rating: 6, xp: 2300, proficiency: 3}
  armorClass: {total: 14, natural: natural armor}
  hitPoints: {average: 114, dice: 12d10+48}
  speeds: {walk: 30, fly: 60}
  abilities: {str: 19, dex: 11, con: 19, int: 3, wis: 14, cha: 10}
  skills: {perception: 8}
  senses: {darkvision: 60}
  passivePerception: 18
  languages: understands Draconic but can't speak
  attacks:
    Bite: {toHit: 7, ability: str, reach: 5, damage: [2d6+4 piercing]}
    Horns: {toHit: 7, ability: str, reach: 5, damage: [1d12+4 bludgeoning]}
    Claws: {toHit: 7, ability: str, reach: 5, damage: [2d6+4 slashing]}
  multiattack:
    - {Bite: 1, Horns: 1, Claws: 1}
  actions: [Fire Breath (recharge 5-6)]
  remarks:
    - "Multiattack: Fire Breath can stand in for the bite or the horns"

cockatrice:
  name: Cockatrice
  size: small
  type: monstrosity
  alignment: unaligned
  challenge: {rating: 1/2, xp: 100, proficiency: 2}
  armorClass: {total: 11}
  hitPoints: {average: 27, dice: 6d6+6}
  speeds: {walk: 20, fly: 40}
  abilities: {str: 6, dex: 12, con: 12, int: 2, wis: 13, cha: 5}
  senses: {darkvision: 60}
  passivePerception: 11
  attacks:
    Bite: {toHit: 3, ability: dex, reach: 5, damage: [1d4+1 piercing],
      note: "DC 11 CON save or restrained; a second failure after its next turn petrifies for 24 hours"}

darkmantle:
  name: Darkmantle
  size: small
  type: monstrosity
  alignment: unaligned
  challenge: {rating: 1/2, xp: 100, proficiency: 2}
  armorClass: {total: 11}
  hitPoints: {average: 22, dice: 5d6+5}
  speeds: {walk: 10, fly: 30}
  movesBy: fly
  abilities: {str: 16, dex: 12, con: 13, int: 2, wis: 10, cha: 5}
  skills: {stealth: 3}
  senses: {blindsight: 60}
  passivePerception: 10
  attacks:
    Crush: {toHit: 5, ability: str, reach: 5, damage: [1d6+3 bludgeoning],
      note: "attaches (DC 13 STR check to remove), then attacks only that target, with advantage; a hit made with advantage also blinds and smothers a Medium or smaller target"}
  traits: [Echolocation, False Appearance]
  actions: [Darkness Aura (1/day)]

death-dog:
  name: Death Dog
  size: medium
  type: monstrosity
  alignment: neutral evil
  challenge: {rating: 1, xp: 200, proficiency: 2}
  armorClass: {total: 12}
  hitPoints: {average: 39, dice: 6d8+12}
  speeds: {walk: 40}
  abilities: {str: 15, dex: 14, con: 14, int: 3, wis: 13, cha: 6}
  skills: {perception: 5, stealth: 4}
  senses: {darkvision: 120}
  passivePerception: 15
  attacks:
    Bite: {toHit: 4, ability: str, reach: 5, damage: [1d6+2 piercing],
      note: "DC 12 CON save or diseased: poisoned until cured; daily save or hp maximum drops 1d10 (dead at 0)"}
  multiattack:
    - {Bite: 2}
  traits: [Two-Headed]

doppelganger:
  name: Doppelganger
  size: medium
  type: monstrosity (shapechanger)
  alignment: unaligned
  challenge: {rating: 3, xp: 700, proficiency: 2}
  armorClass: {total: 14}
  hitPoints: {average: 52, dice: 8d8+16}
  speeds: {walk: 30}
  abilities: {str: 11, dex: 18, con: 14, int: 11, wis: 12, cha: 14}
  skills: {deception: 6, insight: 3}
  conditionImmunities: [charmed]
  senses: {darkvision: 60}
  passivePerception: 11
  languages: Common
  attacks:
    Slam: {toHit: 6, ability: dex, reach: 5, damage: [1d6+4 bludgeoning]}
  multiattack:
    - {Slam: 2}
  traits: [Shapechanger, Ambusher, Surprise Attack]
  actions: [Read Thoughts]

drider:
  name: Drider
  size: large
  type: monstrosity
  alignment: chaotic evil
  challenge: {rating: 6, xp: 2300, proficiency: 3}
  armorClass: {total: 19, natural: natural armor}
  hitPoints: {average: 123, dice: 13d10+52}
  speeds: {walk: 30, climb: 30}
  abilities: {str: 16, dex: 16, con: 18, int: 13, wis: 14, cha: 12}
  skills: {perception: 5, stealth: 9}
  senses: {darkvision: 120}
  passivePerception: 15
  languages: Elvish, Undercommon
  attacks:
    Bite: {toHit: 6, ability: str, reach: 5, damage: [1d4 piercing, 2d8 poison]}
    Longsword: {toHit: 6, ability: str, reach: 5, weapon: longsword, damage: [1d8+3 slashing], twoHanded: 1d10+3}
    Longbow: {toHit: 6, ability: dex, range: 150/600, weapon: longbow, damage: [1d8+3 piercing, 1d8 poison]}
  multiattack:
    - {Longsword: 2, Longsword or Bite: 1}
    - {Longbow: 2, Longbow or Bite: 1}
  traits: [Fey Ancestry, Innate Spellcasting, Spider Climb, Sunlight Sensitivity, Web Walker]

ettercap:
  name: Ettercap
  size: medium
  type: monstrosity
  alignment: neutral evil
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 13, natural: natural armor}
  hitPoints: {average: 44, dice: 8d8+8}
  speeds: {walk: 30, climb: 30}
  abilities: {str: 14, dex: 15, con: 13, int: 7, wis: 12, cha: 8}
  skills: {perception: 3, stealth: 4, survival: 3}
  senses: {darkvision: 60}
  passivePerception: 13
  attacks:
    Bite: {toHit: 4, ability: str, reach: 5, damage: [1d8+2 piercing, 1d8 poison],
      note: "DC 11 CON save or poisoned for 1 minute; new save after each of its turns"}
    Claws: {toHit: 4, ability: str, reach: 5, damage: [2d4+2 slashing]}
    Web: {toHit: 4, ability: dex, range: 30/60,
      note: "recharge 5-6; only on a Large or smaller target; restrained, DC 11 STR check to escape (web: AC 10, 5 hp)"}
  multiattack:
    - {Bite: 1, Claws: 1}
  traits: [Spider Climb, Web Sense, Web Walker]

gorgon:
  name: Gorgon
  size: large
  type: monstrosity
  alignment: unaligned
  challenge: {rating: 5, xp: 1800, proficiency: 3}
  armorClass: {total: 19, natural: natural armor}
  hitPoints: {average: 114, dice: 12d10+48}
  speeds: {walk: 40}
  abilities: {str: 20, dex: 11, con: 18, int: 2, wis: 12, cha: 7}
  skills: {perception: 4}
  conditionImmunities: [petrified]
  senses: {darkvision: 60}
  passivePerception: 14
  attacks:
    Gore: {toHit: 8, ability: str, reach: 5, damage: [2d12+5 piercing]}
    Hooves: {toHit: 8, ability: str, reach: 5, damage: [2d10+5 bludgeoning]}
  traits: [Trampling Charge]
  actions: [Petrifying Breath (recharge 5-6)]

grick:
  name: Grick
  size: medium
  type: monstrosity
  alignment: neutral
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 14, natural: natural armor}
  hitPoints: {average: 27, dice: 6d8}
  speeds: {walk: 30, climb: 30}
  abilities: {str: 14, dex: 14, con: 11, int: 3, wis: 14, cha: 5}
  resistances: {nonmagical: [bludgeoning, piercing, slashing]}
  senses: {darkvision: 60}
  passivePerception: 12
  attacks:
    Tentacles: {toHit: 4, ability: str, reach: 5, damage: [2d6+2 slashing]}
    Beak: {toHit: 4, ability: str, reach: 5, damage: [1d6+2 piercing],
      note: "in a Multiattack, only on a target that the tentacles just hit"}
  multiattack:
    - {Tentacles: 1, Beak: 1}
  traits: [Stone Camouflage]

griffon:
  name: Griffon
  size: large
  type: monstrosity
  alignment: unaligned
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 12}
  hitPoints: {average: 59, dice: 7d10+21}
  speeds: {walk: 30, fly: 80}
  abilities: {str: 18, dex: 15, con: 16, int: 2, wis: 13, cha: 8}
  skills: {perception: 5}
  senses: {darkvision: 60}
  passivePerception: 15
  attacks:
    Beak: {toHit: 6, ability: str, reach: 5, damage: [1d8+4 piercing]}
    Claws: {toHit: 6, ability: str, reach: 5, damage: [2d6+4 slashing]}
  multiattack:
    - {Beak: 1, Claws: 1}
  traits: [Keen Sight]

guardian-naga:
  name: Guardian Naga
  size: large
  type: monstrosity
  alignment: lawful good
  challenge: {rating: 10, xp: 5900, proficiency: 4}
  armorClass: {total: 18, natural: natural armor}
  hitPoints: {average: 127, dice: 15d10+45}
  speeds: {walk: 40}
  abilities: {str: 19, dex: 18, con: 16, int: 16, wis: 19, cha: 18}
  saves: {dex: 8, con: 7, int: 7, wis: 8, cha: 8}
  immunities: {anything: [poison]}
  conditionImmunities: [charmed, poisoned]
  senses: {darkvision: 60}
  passivePerception: 14
  languages: Celestial, Common
  attacks:
    Bite: {toHit: 8, ability: str, reach: 10, damage: [1d8+4 piercing],
      note: "DC 15 CON save or 10d8 poison, half on a success"}
    Spit Poison: {toHit: 8, ability: dex, range: 15/30,
      note: "DC 15 CON save or 10d8 poison, half on a success"}
  traits: [Rejuvenation, Spellcasting]

gynosphinx:
  name: Gynosphinx
  size: large
  type: monstrosity
  alignment: lawful neutral
  challenge: {rating: 11, xp: 7200, proficiency: 4}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 136, dice: 16d10+48}
  speeds: {walk: 40, fly: 60}
  abilities: {str: 18, dex: 15, con: 16, int: 18, wis: 18, cha: 18}
  skills: {arcana: 12, history: 12, perception: 8, religion: 8}
  resistances: {nonmagical: [bludgeoning, piercing, slashing]}
  immunities: {anything: [psychic]}
  conditionImmunities: [charmed, frightened]
  senses: {truesight: 120}
  passivePerception: 18
  languages: Common, Sphinx
  attacks:
    Claw: {toHit: 9, ability: str, reach: 5, damage: [2d8+4 slashing], potency: magic-weapon}
  multiattack:
    - {Claw: 2}
  countedTraits: [Magic Weapons]
  traits: [Inscrutable, Spellcasting]
  legendaryActions: [Claw Attack, Teleport (Costs 2 Actions), Cast a Spell (Costs 3 Actions)]

harpy:
  name: Harpy
  size: medium
  type: monstrosity
  alignment: chaotic evil
  challenge: {rating: 1, xp: 200, proficiency: 2}
  armorClass: {total: 11}
  hitPoints: {average: 38, dice: 7d8+7}
  speeds: {walk: 20, fly: 40}
  abilities: {str: 12, dex: 13, con: 12, int: 7, wis: 10, cha: 13}
  passivePerception: 10
  languages: Common
  attacks:
    Claws: {toHit: 3, ability: str, reach: 5, damage: [2d4+1 slashing]}
    Club: {toHit: 3, ability: str, reach: 5, weapon: club, damage: [1d4+1 bludgeoning]}
  multiattack:
    - {Claws: 1, Club: 1}
  actions: [Luring Song]

hippogriff:
  name: Hippogriff
  size: large
  type: monstrosity
  alignment: unaligned
  challenge: {rating: 1, xp: 200, proficiency: 2}
  armorClass: {total: 11}
  hitPoints: {average: 19, dice: 3d10+3}
  speeds: {walk: 40, fly: 60}
  abilities: {str: 17, dex: 13, con: 13, int: 2, wis: 12, cha: 8}
  skills: {perception: 5}
  passivePerception: 15
  attacks:
    Beak: {toHit: 5, ability: str, reach: 5, damage: [1d10+3 piercing]}
    Claws: {toHit: 5, ability: str, reach: 5, damage: [2d6+3 slashing]}
  multiattack:
    - {Beak: 1, Claws: 1}
  traits: [Keen Sight]

hydra:
  name: Hydra
  size: huge
  type: monstrosity
  alignment: unaligned
  challenge: {rating: 8, xp: 3900, proficiency: 3}
  armorClass: {total: 15, natural: natural armor}
  hitPoints: {average: 172, dice: 15d12+75}
  speeds: {walk: 30, swim: 30}
  abilities: {str: 20, dex: 12, con: 20, int: 2, wis: 10, cha: 7}
  skills: {perception: 6}
  senses: {darkvision: 60}
  passivePerception: 16
  attacks:
    Bite: {toHit: 8, ability: str, reach: 10, damage: [1d10+5 piercing]}
  multiattack:
    - {Bite: 5}
  traits: [Hold Breath, Multiple Heads, Reactive Heads, Wakeful]
  remarks:
    - "Multiattack: one bite a head, counted here as five"

kraken:
  name: Kraken
  size: gargantuan
  type: monstrosity (titan)
  alignment: chaotic evil
  challenge: {rating: 23, xp: 50000, proficiency: 7}
  armorClass: {total: 18, natural: natural armor}
  hitPoints: {average: 472, dice: 27d20+189}
  speeds: {walk: 20, swim: 60}
  abilities: {str: 30, dex: 11, con: 25, int: 22, wis: 18, cha: 20}
  saves: {str: 17, dex: 7, con: 14, int: 13, wis: 11}
  immunities: {anything: [lightning], nonmagical: [bludgeoning, piercing, slashing]}
  conditionImmunities: [frightened, paralyzed]
  senses: {truesight: 120}
  passivePerception: 14
  languages: understands Abyssal, Celestial, Infernal, and Primordial but can't speak, telepathy 120 ft.
  attacks:
    Bite: {toHit: 7, ability: str, reach: 5, damage: [3d8+10 piercing],
      note: "swallows a Large or smaller target that it grapples: blinded, restrained, 12d6 acid as each kraken turn starts; 50 damage from inside in a turn: DC 25 CON save or it spits all out"}
    Tentacle: {toHit: 7, ability: str, reach: 30, damage: [3d6+10 bludgeoning],
      note: "grappled and restrained, escape DC 18; up to ten targets"}
  multiattack:
    - {Tentacle: 3}
  traits: [Amphibious, Freedom of Movement, Siege Monster]
  actions: [Fling, Lightning Storm]
  legendaryActions: [Tentacle Attack or Fling, Lightning Storm (Costs 2 Actions), Ink Cloud (Costs 3 Actions)]
  remarks:
    - "Multiattack: Fling can stand in for any tentacle"

lamia:
  name: Lamia
  size: large
  type: monstrosity
  alignment: chaotic evil
  challenge: {rating: 4, xp: 1100, proficiency: 2}
  armorClass: {total: 13, natural: natural armor}
  hitPoints: {average: 97, dice: 13d10+26}
  speeds: {walk: 30}
  abilities: {str: 16, dex: 13, con: 15, int: 14, wis: 15, cha: 16}
  skills: {deception: 7, insight: 4, stealth: 3}
  senses: {darkvision: 60}
  passivePerception: 12
  languages: Abyssal, Common
  attacks:
    Claws: {toHit: 5, ability: str, reach: 5, damage: [2d10+3 slashing]}
    Dagger: {toHit: 5, ability: str, reach: 5, weapon: dagger, damage: [1d4+3 piercing]}
    Intoxicating Touch: {toHit: 5, ability: cha, reach: 5, potency: spell,
      note: "cursed for 1 hour: disadvantage on ability checks and WIS saves"}
  multiattack:
    - {Claws: 1, Dagger or Intoxicating Touch: 1}
  traits: [Innate Spellcasting]

manticore:
  name: Manticore
  size: large
  type: monstrosity
  alignment: lawful evil
  challenge: {rating: 3, xp: 700, proficiency: 2}
  armorClass: {total: 14, natural: natural armor}
  hitPoints: {average: 68, dice: 8d10+24}
  speeds: {walk: 30, fly: 50}
  abilities: {str: 17, dex: 16, con: 17, int: 7, wis: 12, cha: 8}
  senses: {darkvision: 60}
  passivePerception: 11
  attacks:
    Bite: {toHit: 5, ability: str, reach: 5, damage: [1d8+3 piercing]}
    Claw: {toHit: 5, ability: str, reach: 5, damage: [1d6+3 slashing]}
    Tail Spike: {toHit: 5, ability: dex, range: 100/200, damage: [1d8+3 piercing]}
  multiattack:
    - {Bite: 1, Claw: 2}
    - {Tail Spike: 3}
  traits: [Tail Spike Regrowth]

medusa:
  name: Medusa
  size: medium
  type: monstrosity
  alignment: lawful evil
  challenge: {rating: 6, xp: 2300, proficiency: 3}
  armorClass: {total: 15, natural: natural armor}
  hitPoints: {average: 127, dice: 17d8+51}
  speeds: {walk: 30}
  abilities: {str: 10, dex: 15, con: 16, int: 12, wis: 13, cha: 15}
  skills: {deception: 5, insight: 4, perception: 4, stealth: 5}
  senses: {darkvision: 60}
  passivePerception: 14
  languages: Common
  attacks:
    Snake Hair: {toHit: 5, ability: dex, reach: 5, damage: [1d4+2 piercing, 4d6 poison]}
    Shortsword: {toHit: 5, ability: dex, reach: 5, weapon: shortsword, damage: [1d6+2 piercing]}
    Longbow: {toHit: 5, ability: dex, range: 150/600, weapon: longbow, damage: [1d8+2 piercing, 2d6 poison]}
  multiattack:
    - {Snake Hair: 1, Shortsword: 2}
    - {Longbow: 2}
  traits: [Petrifying Gaze]

merrow:
  name: Merrow
  size: large
  type: monstrosity
  alignment: chaotic evil
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 13, natural: natural armor}
  hitPoints: {average: 45, dice: 6d10+12}
  speeds: {walk: 10, swim: 40}
  movesBy: swim
  abilities: {str: 18, dex: 10, con: 15, int: 8, wis: 10, cha: 9}
  senses: {darkvision: 60}
  passivePerception: 10
  languages: Abyssal, Aquan
  attacks:
    Bite: {toHit: 6, ability: str, reach: 5, damage: [1d8+4 piercing]}
    Claws: {toHit: 6, ability: str, reach: 5, damage: [2d4+4 slashing]}
    Harpoon: {toHit: 6, ability: str, reach: 5, range: 20/60, weapon: spear, damage: [2d6+4 piercing],
      note: "Huge or smaller: STR contest or pulled up to 20 ft. closer"}
  multiattack:
    - {Bite: 1, Claws or Harpoon: 1}
  traits: [Amphibious]

mimic:
  name: Mimic
  size: medium
  type: monstrosity (shapechanger)
  alignment: neutral
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 12, natural: natural armor}
  hitPoints: {average: 58, dice: 9d8+18}
  speeds: {walk: 15}
  abilities: {str: 17, dex: 12, con: 15, int: 5, wis: 13, cha: 8}
  skills: {stealth: 5}
  immunities: {anything: [acid]}
  conditionImmunities: [prone]
  senses: {darkvision: 60}
  passivePerception: 11
  attacks:
    Pseudopod: {toHit: 5, ability: str, reach: 5, damage: [1d8+3 bludgeoning],
      note: "in object form, Adhesive: Huge or smaller is grappled, escape DC 13 with disadvantage"}
    Bite: {toHit: 5, ability: str, reach: 5, damage: [1d8+3 piercing, 1d8 acid]}
  traits: [Shapechanger, Adhesive (Object Form Only), False Appearance (Object Form Only), Grappler]

minotaur:
  name: Minotaur
  size: large
  type: monstrosity
  alignment: chaotic evil
  challenge: {rating: 3, xp: 700, proficiency: 2}
  armorClass: {total: 14, natural: natural armor}
  hitPoints: {average: 76, dice: 9d10+27}
  speeds: {walk: 40}
  abilities: {str: 18, dex: 11, con: 16, int: 6, wis: 16, cha: 9}
  skills: {perception: 7}
  senses: {darkvision: 60}
  passivePerception: 17
  languages: Abyssal
  attacks:
    Greataxe: {toHit: 6, ability: str, reach: 5, weapon: greataxe, damage: [2d12+4 slashing]}
    Gore: {toHit: 6, ability: str, reach: 5, damage: [2d8+4 piercing]}
  traits: [Charge, Labyrinthine Recall, Reckless]

owlbear:
  name: Owlbear
  size: large
  type: monstrosity
  alignment: unaligned
  challenge: {rating: 3, xp: 700, proficiency: 2}
  armorClass: {total: 13, natural: natural armor}
  hitPoints: {average: 59, dice: 7d10+21}
  speeds: {walk: 40}
  abilities: {str: 20, dex: 12, con: 17, int: 3, wis: 12, cha: 7}
  skills: {perception: 3}
  senses: {darkvision: 60}
  passivePerception: 13
  attacks:
    Beak: {toHit: 7, ability: str, reach: 5, damage: [1d10+5 piercing]}
    Claws: {toHit: 7, ability: str, reach: 5, damage: [2d8+5 slashing]}
  multiattack:
    - {Beak: 1, Claws: 1}
  traits: [Keen Sight and Smell]

phase-spider:
  name: Phase Spider
  size: large
  type: monstrosity
  alignment: unaligned
  challenge: {rating: 3, xp: 700, proficiency: 2}
  armorClass: {total: 13, natural: natural armor}
  hitPoints: {average: 32, dice: 5d10+5}
  speeds: {walk: 30, climb: 30}
  abilities: {str: 15, dex: 15, con: 12, int: 6, wis: 10, cha: 6}
  skills: {stealth: 6}
  senses: {darkvision: 60}
  passivePerception: 10
  attacks:
    Bite: {toHit: 4, ability: str, reach: 5, damage: [1d10+2 piercing],
      note: "DC 11 CON save or 4d8 poison, half on a success; at 0 hp from the poison: stable, but poisoned and paralyzed for 1 hour"}
  traits: [Ethereal Jaunt, Spider Climb, Web Walker]

purple-worm:
  name: Purple Worm
  size: gargantuan
  type: monstrosity
  alignment: unaligned
  challenge: {rating: 15, xp: 13000, proficiency: 5}
  armorClass: {total: 18, natural: natural armor}
  hitPoints: {average: 247, dice: 15d20+90}
  speeds: {walk: 50, burrow: 30}
  abilities: {str: 28, dex: 7, con: 22, int: 1, wis: 8, cha: 4}
  saves: {con: 11, wis: 4}
  senses: {blindsight: 30, tremorsense: 60}
  passivePerception: 9
  attacks:
    Bite: {toHit: 9, ability: str, reach: 10, damage: [3d8+9 piercing],
      note: "Large or smaller: DC 19 DEX save or swallowed: blinded, restrained, 6d6 acid as each worm turn starts; 30 damage from inside in a turn: DC 21 CON save or it spits all out"}
    Tail Stinger: {toHit: 9, ability: str, reach: 10, damage: [3d6+9 piercing],
      note: "DC 19 CON save or 12d6 poison, half on a success"}
  multiattack:
    - {Bite: 1, Tail Stinger: 1}
  traits: [Tunneler]

remorhaz:
  name: Remorhaz
  size: huge
  type: monstrosity
  alignment: unaligned
  challenge: {rating: 11, xp: 7200, proficiency: 4}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 195, dice: 17d12+85}
  speeds: {walk: 30, burrow: 20}
  abilities: {str: 24, dex: 13, con: 21, int: 4, wis: 10, cha: 5}
  immunities: {anything: [cold, fire]}
  senses: {darkvision: 60, tremorsense: 60}
  passivePerception: 10
  attacks:
    Bite: {toHit: 11, ability: str, reach: 10, damage: [6d10+7 piercing, 3d6 fire],
      note: "grappled and restrained, escape DC 17; one target at a time"}
  traits: [Heated Body]
  actions: [Swallow]

roc:
  name: Roc
  size: gargantuan
  type: monstrosity
  alignment: unaligned
  challenge: {rating: 11, xp: 7200, proficiency: 4}
  armorClass: {total: 15, natural: natural armor}
  hitPoints: {average: 248, dice: 16d20+80}
  speeds: {walk: 20, fly: 120}
  abilities: {str: 28, dex: 10, con: 20, int: 3, wis: 10, cha: 9}
  saves: {dex: 4, con: 9, wis: 4, cha: 3}
  skills: {perception: 4}
  passivePerception: 14
  attacks:
    Beak: {toHit: 13, ability: str, reach: 10, damage: [4d8+9 piercing]}
    Talons: {toHit: 13, ability: str, reach: 5, damage: [4d6+9 slashing],
      note: "grappled and restrained, escape DC 19; one target at a time"}
  multiattack:
    - {Beak: 1, Talons: 1}
  traits: [Keen Sight]

roper:
  name: Roper
  size: large
  type: monstrosity
  alignment: neutral evil
  challenge: {rating: 5, xp: 1800, proficiency: 3}
  armorClass: {total: 20, natural: natural armor}
  hitPoints: {average: 93, dice: 11d10+33}
  speeds: {walk: 10, climb: 10}
  abilities: {str: 18, dex: 8, con: 17, int: 7, wis: 16, cha: 6}
  skills: {perception: 6, stealth: 5}
  senses: {darkvision: 60}
  passivePerception: 16
  attacks:
    Bite: {toHit: 7, ability: str, reach: 5, damage: [4d8+4 piercing]}
    Tendril: {toHit: 7, ability: str, reach: 50,
      note: "grappled and restrained, escape DC 15, with disadvantage on STR checks and saves; one target a tendril"}
  multiattack:
    - {Tendril: 4, Bite: 1}
  traits: [False Appearance, Grasping Tendrils, Spider Climb]
  actions: [Reel]
  remarks:
    - "Multiattack: Reel comes before the bite"

rust-monster:
  name: Rust Monster
  size: medium
  type: monstrosity
  alignment: unaligned
  challenge: {rating: 1/2, xp: 100, proficiency: 2}
  armorClass: {total: 14, natural: natural armor}
  hitPoints: {average: 27, dice: 5d8+5}
  speeds: {walk: 40}
  abilities: {str: 13, dex: 12, con: 13, int: 2, wis: 13, cha: 6}
  senses: {darkvision: 60}
  passivePerception: 11
  attacks:
    Bite: {toHit: 3, ability: str, reach: 5, damage: [1d8+1 piercing]}
  traits: [Iron Scent, Rust Metal]
  actions: [Antennae]

spirit-naga:
  name: Spirit Naga
  size: large
  type: monstrosity
  alignment: chaotic evil
  challenge: {rating: 8, xp: 3900, proficiency: 3}
  armorClass: {total: 15, natural: natural armor}
  hitPoints: {average: 75, dice: 10d10+20}
  speeds: {walk: 40}
  abilities: {str: 18, dex: 17, con: 14, int: 16, wis: 15, cha: 16}
  saves: {dex: 6, con: 5, wis: 5, cha: 6}
  immunities: {anything: [poison]}
  conditionImmunities: [charmed, poisoned]
  senses: {darkvision: 60}
  passivePerception: 12
  languages: Abyssal, Common
  attacks:
    Bite: {toHit: 7, ability: str, reach: 10, damage: [1d6+4 piercing],
      note: "DC 13 CON save or 7d8 poison, half on a success"}
  traits: [Rejuvenation, Spellcasting]

tarrasque:
  name: Tarrasque
  size: gargantuan
  type: monstrosity (titan)
  alignment: unaligned
  challenge: {rating: 30, xp: 155000, proficiency: 9}
  armorClass: {total: 25, natural: natural armor}
  hitPoints: {average: 676, dice: 33d20+330}
  speeds: {walk: 40}
  abilities: {str: 30, dex: 11, con: 30, int: 3, wis: 11, cha: 11}
  saves: {int: 5, wis: 9, cha: 9}
  immunities: {anything: [fire, poison], nonmagical: [bludgeoning, piercing, slashing]}
  conditionImmunities: [charmed, frightened, paralyzed, poisoned]
  senses: {blindsight: 120}
  passivePerception: 10
  attacks:
    Bite: {toHit: 19, ability: str, reach: 10, damage: [4d12+10 piercing],
      note: "grappled and restrained, escape DC 20; one target at a time"}
    Claw: {toHit: 19, ability: str, reach: 15, damage: [4d8+10 slashing]}
    Horns: {toHit: 19, ability: str, reach: 10, damage: [4d10+10 piercing]}
    Tail: {toHit: 19, ability: str, reach: 20, damage: [4d6+10 bludgeoning],
      note: "DC 20 STR save or prone"}
  multiattack:
    - {Bite: 1, Claw: 2, Horns: 1, Tail: 1}
  traits: [Legendary Resistance (3/day), Magic Resistance, Reflective Carapace, Siege Monster]
  actions: [Frightful Presence, Swallow]
  legendaryActions: [Attack, Move, Chomp (Costs 2 Actions)]
  remarks:
    - "Multiattack: may open with Frightful Presence"
    - "Multiattack: Swallow can stand in for the bite"

winter-wolf:
  name: Winter Wolf
  size: large
  type: monstrosity
  alignment: neutral evil
  challenge: {rating: 3, xp: 700, proficiency: 2}
  armorClass: {total: 13, natural: natural armor}
  hitPoints: {average: 75, dice: 10d10+20}
  speeds: {walk: 50}
  abilities: {str: 18, dex: 13, con: 14, int: 7, wis: 12, cha: 8}
  skills: {perception: 5, stealth: 3}
  immunities: {anything: [cold]}
  passivePerception: 15
  languages: Common, Giant, Winter Wolf
  attacks:
    Bite: {toHit: 6, ability: str, reach: 5, damage: [2d6+4 piercing],
      note: "DC 14 STR save or prone"}
  traits: [Keen Hearing and Smell, Pack Tactics, Snow Camouflage]
  actions: [Cold Breath (recharge 5-6)]

worg:
  name: Worg
  size: large
  type: monstrosity
  alignment: neutral evil
  challenge: {rating: 1/2, xp: 100, proficiency: 2}
  armorClass: {total: 13, natural: natural armor}
  hitPoints: {average: 26, dice: 4d10+4}
  speeds: {walk: 50}
  abilities: {str: 16, dex: 13, con: 13, int: 7, wis: 11, cha: 8}
  skills: {perception: 4}
  senses: {darkvision: 60}
  passivePerception: 14
  languages: Goblin, Worg
  attacks:
    Bite: {toHit: 5, ability: str, reach: 5, damage: [2d6+3 piercing],
      note: "DC 13 STR save or prone"}
  traits: [Keen Hearing and Smell]
