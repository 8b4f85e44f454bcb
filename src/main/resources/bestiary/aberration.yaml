# Figures from SRD 5.1 (CC-BY-4.0). docs/content.md has the format and the full credit.

aboleth:
  name: Aboleth
  size: large
  type: aberration
  alignment: lawful evil
  challenge: {rating: 10, xp: 5900, proficiency: 4}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 135, dice: 18d10+36}
  speeds: {walk: 10, swim: 40}
  movesBy: swim
  abilities: {str: 21, dex: 9, con: 15, int: 18, wis: 15, cha: 18}
  saves: {con: 6, int: 8, wis: 6}
  skills: {history: 12, perception: 10}
  senses: {darkvision: 120}
  passivePerception: 20
  languages: Deep Speech, telepathy 120 ft.
  attacks:
    Tentacle: {toHit: 9, ability: str, reach: 10, damage: [2d6+5 bludgeoning],
      note: "DC 14 CON save or diseased after 1 minute: heals only underwater, 1d12 acid per 10 dry minutes"}
    Tail: {toHit: 9, ability: str, reach: 10, damage: [3d6+5 bludgeoning]}
  multiattack:
    - {Tentacle: 3}
  traits: [Amphibious, Mucous Cloud, Probing Telepathy]
  actions: [Enslave (3/day)]
  legendaryActions: [Detect, Tail Swipe, Psychic Drain (Costs 2 Actions)]

chuul:
  name: Chuul
  size: large
  type: aberration
  alignment: chaotic evil
  challenge: {rating: 4, xp: 1100, proficiency: 2}
  armorClass: {total: 16, natural: natural armor}
  hitPoints: {average: 93, dice: 11d10+33}
  speeds: {walk: 30, swim: 30}
  abilities: {str: 19, dex: 10, con: 16, int: 5, wis: 11, cha: 5}
  skills: {perception: 4}
  immunities: {anything: [poison]}
  conditionImmunities: [poisoned]
  senses: {darkvision: 60}
  passivePerception: 14
  languages: understands Deep Speech but can't speak
  attacks:
    Pincer: {toHit: 6, ability: str, reach: 10, damage: [2d6+4 bludgeoning],
      note: "Large or smaller: grappled, escape DC 14; up to two targets"}
  multiattack:
    - {Pincer: 2}
  traits: [Amphibious, Sense Magic]
  actions: [Tentacles]
  remarks:
    - "Multiattack: adds Tentacles while it grapples"

cloaker:
  name: Cloaker
  size: large
  type: aberration
  alignment: chaotic neutral
  challenge: {rating: 8, xp: 3900, proficiency: 3}
  armorClass: {total: 14, natural: natural armor}
  hitPoints: {average: 78, dice: 12d10+12}
  speeds: {walk: 10, fly: 40}
  movesBy: fly
  abilities: {str: 17, dex: 15, con: 12, int: 13, wis: 12, cha: 14}
  skills: {stealth: 5}
  senses: {darkvision: 60}
  passivePerception: 11
  languages: Deep Speech, Undercommon
  attacks:
    Bite: {toHit: 6, ability: str, reach: 5, damage: [2d6+3 piercing],
      note: "Large or smaller: attaches (DC 16 STR check to remove), then bites only that target, with advantage; a hit made with advantage also blinds and smothers"}
    Tail: {toHit: 6, ability: str, reach: 10, damage: [1d8+3 slashing]}
  multiattack:
    - {Bite: 1, Tail: 1}
  traits: [Damage Transfer, False Appearance, Light Sensitivity]
  actions: [Moan, Phantasms (once per rest)]

gibbering-mouther:
  name: Gibbering Mouther
  size: medium
  type: aberration
  alignment: neutral
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 9}
  hitPoints: {average: 67, dice: 9d8+27}
  speeds: {walk: 10, swim: 10}
  abilities: {str: 10, dex: 8, con: 16, int: 3, wis: 10, cha: 6}
  conditionImmunities: [prone]
  senses: {darkvision: 60}
  passivePerception: 10
  attacks:
    Bites: {toHit: 2, ability: str, reach: 5, damage: [5d6 piercing],
      note: "Medium or smaller: DC 10 STR save or prone; absorbs what it kills"}
  traits: [Aberrant Ground, Gibbering]
  actions: [Blinding Spittle (recharge 5-6)]
  remarks:
    - One action covers both Bites and Blinding Spittle

otyugh:
  name: Otyugh
  size: large
  type: aberration
  alignment: neutral
  challenge: {rating: 5, xp: 1800, proficiency: 3}
  armorClass: {total: 14, natural: natural armor}
  hitPoints: {average: 114, dice: 12d10+48}
  speeds: {walk: 30}
  abilities: {str: 16, dex: 11, con: 19, int: 6, wis: 13, cha: 6}
  saves: {con: 7}
  senses: {darkvision: 120}
  passivePerception: 11
  languages: Otyugh
  attacks:
    Bite: {toHit: 6, ability: str, reach: 5, damage: [2d8+3 piercing],
      note: "DC 15 CON save or diseased: poisoned; a daily save cures it, a failure drops hp maximum 1d10 (dead at 0)"}
    Tentacle: {toHit: 6, ability: str, reach: 10, damage: [1d8+3 bludgeoning, 1d8 piercing],
      note: "Medium or smaller: grappled and restrained, escape DC 13; up to two targets"}
  multiattack:
    - {Bite: 1, Tentacle: 2}
  traits: [Limited Telepathy]
  actions: [Tentacle Slam]
