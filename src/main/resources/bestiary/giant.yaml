# Figures from SRD 5.1 (CC-BY-4.0). docs/reference/content.md has the format and the full credit.

cloud-giant:
  name: Cloud Giant
  size: huge
  type: giant
  alignment: neutral good (50%) or neutral evil (50%)
  challenge: {rating: 9, xp: 5000, proficiency: 4}
  armorClass: {total: 14, natural: natural armor}
  hitPoints: {average: 200, dice: 16d12+96}
  speeds: {walk: 40}
  abilities: {str: 27, dex: 10, con: 22, int: 12, wis: 16, cha: 16}
  saves: {con: 10, wis: 7, cha: 7}
  skills: {insight: 7, perception: 7}
  passivePerception: 17
  languages: Common, Giant
  attacks:
    Morningstar: {toHit: 12, ability: str, reach: 10, weapon: morningstar, damage: [3d8+8 piercing]}
    Rock: {toHit: 12, ability: str, range: 60/240, damage: [4d10+8 bludgeoning]}
  multiattack:
    - {Morningstar: 2}
  spellcasting:
    ability: cha
    innate:
      [Detect Magic, Fog Cloud, Light, {spell: Feather Fall, perDay: 3}, {spell: Fly, perDay: 3},
       {spell: Misty Step, perDay: 3}, {spell: Telekinesis, perDay: 3}, {spell: Control Weather, perDay: 1},
       {spell: Gaseous Form, perDay: 1}]
  features:
    - Keen Smell

ettin:
  name: Ettin
  size: large
  type: giant
  alignment: chaotic evil
  challenge: {rating: 4, xp: 1100, proficiency: 2}
  armorClass: {total: 12, natural: natural armor}
  hitPoints: {average: 85, dice: 10d10+30}
  speeds: {walk: 40}
  abilities: {str: 21, dex: 8, con: 17, int: 6, wis: 10, cha: 8}
  skills: {perception: 4}
  senses: {darkvision: 60}
  passivePerception: 14
  languages: Giant, Orc
  attacks:
    Battleaxe: {toHit: 7, ability: str, reach: 5, weapon: battleaxe, damage: [2d8+5 slashing]}
    Morningstar: {toHit: 7, ability: str, reach: 5, weapon: morningstar, damage: [2d8+5 piercing]}
  multiattack:
    - {Battleaxe: 1, Morningstar: 1}
  features:
    - {name: Two Heads, modifiers: {advantage: perception}}
    - name: Two Heads
      requires: {against: [blinded, charmed, deafened, frightened, stunned, unconscious]}
      modifiers: {advantage: saves}
    - Wakeful

fire-giant:
  name: Fire Giant
  size: huge
  type: giant
  alignment: lawful evil
  challenge: {rating: 9, xp: 5000, proficiency: 4}
  armorClass: {total: 18, armor: plate-armor}
  hitPoints: {average: 162, dice: 13d12+78}
  speeds: {walk: 30}
  abilities: {str: 25, dex: 9, con: 23, int: 10, wis: 14, cha: 13}
  saves: {dex: 3, con: 10, cha: 5}
  skills: {athletics: 11, perception: 6}
  immunities: {anything: [fire]}
  passivePerception: 16
  languages: Giant
  attacks:
    Greatsword: {toHit: 11, ability: str, reach: 10, weapon: greatsword, damage: [6d6+7 slashing]}
    Rock: {toHit: 11, ability: str, range: 60/240, damage: [4d10+7 bludgeoning]}
  multiattack:
    - {Greatsword: 2}

frost-giant:
  name: Frost Giant
  size: huge
  type: giant
  alignment: neutral evil
  challenge: {rating: 8, xp: 3900, proficiency: 3}
  armorClass: {total: 15, natural: patchwork armor}
  hitPoints: {average: 138, dice: 12d12+60}
  speeds: {walk: 40}
  abilities: {str: 23, dex: 9, con: 21, int: 9, wis: 10, cha: 12}
  saves: {con: 8, wis: 3, cha: 4}
  skills: {athletics: 9, perception: 3}
  immunities: {anything: [cold]}
  passivePerception: 13
  languages: Giant
  attacks:
    Greataxe: {toHit: 9, ability: str, reach: 10, weapon: greataxe, damage: [3d12+6 slashing]}
    Rock: {toHit: 9, ability: str, range: 60/240, damage: [4d10+6 bludgeoning]}
  multiattack:
    - {Greataxe: 2}

hill-giant:
  name: Hill Giant
  size: huge
  type: giant
  alignment: chaotic evil
  challenge: {rating: 5, xp: 1800, proficiency: 3}
  armorClass: {total: 13, natural: natural armor}
  hitPoints: {average: 105, dice: 10d12+40}
  speeds: {walk: 40}
  abilities: {str: 21, dex: 8, con: 19, int: 5, wis: 9, cha: 6}
  skills: {perception: 2}
  passivePerception: 12
  languages: Giant
  attacks:
    Greatclub: {toHit: 8, ability: str, reach: 10, weapon: greatclub, damage: [3d8+5 bludgeoning]}
    Rock: {toHit: 8, ability: str, range: 60/240, damage: [3d10+5 bludgeoning]}
  multiattack:
    - {Greatclub: 2}

ogre:
  name: Ogre
  size: large
  type: giant
  alignment: chaotic evil
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 11, armor: hide-armor}
  hitPoints: {average: 59, dice: 7d10+21}
  speeds: {walk: 40}
  abilities: {str: 19, dex: 8, con: 16, int: 5, wis: 7, cha: 7}
  senses: {darkvision: 60}
  passivePerception: 8
  languages: Common, Giant
  attacks:
    Greatclub: {toHit: 6, ability: str, reach: 5, weapon: greatclub, damage: [2d8+4 bludgeoning]}
    Javelin: {toHit: 6, ability: str, reach: 5, range: 30/120, weapon: javelin, damage: [2d6+4 piercing]}

oni:
  name: Oni
  size: large
  type: giant
  alignment: lawful evil
  challenge: {rating: 7, xp: 2900, proficiency: 3}
  armorClass: {total: 16, armor: chain-mail}
  hitPoints: {average: 110, dice: 13d10+39}
  speeds: {walk: 30, fly: 30}
  abilities: {str: 19, dex: 11, con: 16, int: 14, wis: 12, cha: 15}
  saves: {dex: 3, con: 6, wis: 4, cha: 5}
  skills: {arcana: 5, deception: 8, perception: 4}
  senses: {darkvision: 60}
  passivePerception: 14
  languages: Common, Giant
  attacks:
    Claw: {toHit: 7, ability: str, reach: 5, damage: [1d8+4 slashing], potency: magic-weapon}
    Glaive: {toHit: 7, ability: str, reach: 10, weapon: glaive, damage: [2d10+4 slashing], potency: magic-weapon}
  multiattack:
    - {Claw: 2}
    - {Glaive: 2}
  spellcasting:
    ability: cha
    dc: 13
    innate:
      [Darkness, Invisibility, {spell: Charm Person, perDay: 1}, {spell: Cone of Cold, perDay: 1},
       {spell: Gaseous Form, perDay: 1}, {spell: Sleep, perDay: 1}]
  features:
    - Magic Weapons
    - {name: Regeneration, trigger: turn-start, requires: {not: {hit-points: 0}}, outcomes: {heal: 10}}
    - {name: Change Shape, use: action, magical: true, outcomes: change-form}
  forms:
    Oni: {}
    Humanoid:
      size: medium
      lacks: [Claw]
      features: [{name: Change Shape (Small Glaive), requires: {with: Glaive}, modifiers: {has: half-damage-dice}}]
    Giant: {lacks: [Claw]}

stone-giant:
  name: Stone Giant
  size: huge
  type: giant
  alignment: neutral
  challenge: {rating: 7, xp: 2900, proficiency: 3}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 126, dice: 11d12+55}
  speeds: {walk: 40}
  abilities: {str: 23, dex: 15, con: 20, int: 10, wis: 12, cha: 9}
  saves: {dex: 5, con: 8, wis: 4}
  skills: {athletics: 12, perception: 4}
  senses: {darkvision: 60}
  passivePerception: 14
  languages: Giant
  attacks:
    Greatclub: {toHit: 9, ability: str, reach: 15, weapon: greatclub, damage: [3d8+6 bludgeoning]}
    Rock: {toHit: 9, ability: str, range: 60/240, damage: [4d10+6 bludgeoning]}
  multiattack:
    - {Greatclub: 2}
  features:
    - Stone Camouflage
    - {name: Rock, use: attack, outcomes: {save: {ability: str, dc: 17, failure: {condition: prone}}}}
    - name: Rock Catching
      use: reaction
      trigger: would-be-hit
      requires: {with: Rock}
      outcomes:
        itself: {save: {ability: dex, dc: 10, success: {note: "It catches the rock, and takes none of the damage."}}}

storm-giant:
  name: Storm Giant
  size: huge
  type: giant
  alignment: chaotic good
  challenge: {rating: 13, xp: 10000, proficiency: 5}
  armorClass: {total: 16, armor: scale-mail}
  hitPoints: {average: 230, dice: 20d12+100}
  speeds: {walk: 50, swim: 50}
  abilities: {str: 29, dex: 14, con: 20, int: 16, wis: 18, cha: 18}
  saves: {str: 14, con: 10, wis: 9, cha: 9}
  skills: {arcana: 8, athletics: 14, history: 8, perception: 9}
  resistances: {anything: [cold]}
  immunities: {anything: [lightning, thunder]}
  passivePerception: 19
  languages: Common, Giant
  attacks:
    Greatsword: {toHit: 14, ability: str, reach: 10, weapon: greatsword, damage: [6d6+9 slashing]}
    Rock: {toHit: 14, ability: str, range: 60/240, damage: [4d12+9 bludgeoning]}
  multiattack:
    - {Greatsword: 2}
  spellcasting:
    ability: cha
    dc: 17
    innate:
      [Detect Magic, Feather Fall, Levitate, Light, {spell: Control Weather, perDay: 3},
       {spell: Water Breathing, perDay: 3}]
  features:
    - Amphibious
    - name: Lightning Strike
      use: action
      limit: {recharge: 5}
      magical: true
      affects: {area: {shape: sphere, feet: 10, range: 500}}
      outcomes: {save: {ability: dex, dc: 17, damage: 12d8 lightning, halfOnSuccess: true}}

troll:
  name: Troll
  size: large
  type: giant
  alignment: chaotic evil
  challenge: {rating: 5, xp: 1800, proficiency: 3}
  armorClass: {total: 15, natural: natural armor}
  hitPoints: {average: 84, dice: 8d10+40}
  speeds: {walk: 30}
  abilities: {str: 18, dex: 13, con: 20, int: 7, wis: 9, cha: 7}
  skills: {perception: 2}
  senses: {darkvision: 60}
  passivePerception: 12
  languages: Giant
  attacks:
    Bite: {toHit: 7, ability: str, reach: 5, damage: [1d6+4 piercing]}
    Claw: {toHit: 7, ability: str, reach: 5, damage: [2d6+4 slashing]}
  multiattack:
    - {Bite: 1, Claw: 2}
  features:
    - Keen Smell
    - {name: Regeneration, trigger: turn-start, requires: {not: {recently-took: [acid, fire]}}, outcomes: {heal: 10}}
    - {name: Regeneration, modifiers: {has: dies-at-turn-start}}
