# Figures from SRD 5.1 (CC-BY-4.0). docs/reference/content.md has the format and the full credit.

ape:
  name: Ape
  size: medium
  type: beast
  alignment: unaligned
  challenge: {rating: 1/2, xp: 100, proficiency: 2}
  armorClass: {total: 12}
  hitPoints: {average: 19, dice: 3d8+6}
  speeds: {walk: 30, climb: 30}
  abilities: {str: 16, dex: 14, con: 14, int: 6, wis: 12, cha: 7}
  skills: {athletics: 5, perception: 3}
  passivePerception: 13
  attacks:
    Fist: {toHit: 5, ability: str, reach: 5, damage: [1d6+3 bludgeoning]}
    Rock: {toHit: 5, ability: str, range: 25/50, damage: [1d6+3 bludgeoning]}
  multiattack:
    - {Fist: 2}

axe-beak:
  name: Axe Beak
  size: large
  type: beast
  alignment: unaligned
  challenge: {rating: 1/4, xp: 50, proficiency: 2}
  armorClass: {total: 11}
  hitPoints: {average: 19, dice: 3d10+3}
  speeds: {walk: 50}
  abilities: {str: 14, dex: 12, con: 12, int: 2, wis: 10, cha: 5}
  passivePerception: 10
  attacks:
    Beak: {toHit: 4, ability: str, reach: 5, damage: [1d8+2 slashing]}

baboon:
  name: Baboon
  size: small
  type: beast
  alignment: unaligned
  challenge: {rating: 0, xp: 10, proficiency: 2}
  armorClass: {total: 12}
  hitPoints: {average: 3, dice: 1d6}
  speeds: {walk: 30, climb: 30}
  abilities: {str: 8, dex: 14, con: 11, int: 4, wis: 12, cha: 6}
  passivePerception: 11
  attacks:
    Bite: {toHit: 1, ability: str, reach: 5, damage: [1d4-1 piercing]}
  features: [Pack Tactics]

badger:
  name: Badger
  size: tiny
  type: beast
  alignment: unaligned
  challenge: {rating: 0, xp: 10, proficiency: 2}
  armorClass: {total: 10}
  hitPoints: {average: 3, dice: 1d4+1}
  speeds: {walk: 20, burrow: 5}
  abilities: {str: 4, dex: 11, con: 12, int: 2, wis: 12, cha: 5}
  senses: {darkvision: 30}
  passivePerception: 11
  attacks:
    Bite: {toHit: 2, ability: dex, reach: 5, damage: [1 piercing]}
  features: [Keen Smell]

bat:
  name: Bat
  size: tiny
  type: beast
  alignment: unaligned
  challenge: {rating: 0, xp: 10, proficiency: 2}
  armorClass: {total: 12}
  hitPoints: {average: 1, dice: 1d4-1}
  speeds: {walk: 5, fly: 30}
  movesBy: fly
  abilities: {str: 2, dex: 15, con: 8, int: 2, wis: 12, cha: 4}
  senses: {blindsight: 60}
  passivePerception: 11
  attacks:
    Bite: {toHit: 0, ability: str, reach: 5, damage: [1 piercing]}
  features: [Echolocation, Keen Hearing]

black-bear:
  name: Black Bear
  size: medium
  type: beast
  alignment: unaligned
  challenge: {rating: 1/2, xp: 100, proficiency: 2}
  armorClass: {total: 11, natural: natural armor}
  hitPoints: {average: 19, dice: 3d8+6}
  speeds: {walk: 40, climb: 30}
  abilities: {str: 15, dex: 10, con: 14, int: 2, wis: 12, cha: 7}
  passivePerception: 13
  attacks:
    Bite: {toHit: 3, ability: str, reach: 5, damage: [1d6+2 piercing]}
    Claws: {toHit: 3, ability: str, reach: 5, damage: [2d4+2 slashing]}
  multiattack:
    - {Bite: 1, Claws: 1}
  features: [Keen Smell]

blood-hawk:
  name: Blood Hawk
  size: small
  type: beast
  alignment: unaligned
  challenge: {rating: 1/8, xp: 25, proficiency: 2}
  armorClass: {total: 12}
  hitPoints: {average: 7, dice: 2d6}
  speeds: {walk: 10, fly: 60}
  movesBy: fly
  abilities: {str: 6, dex: 14, con: 10, int: 3, wis: 14, cha: 5}
  skills: {perception: 4}
  passivePerception: 14
  attacks:
    Beak: {toHit: 4, ability: dex, reach: 5, damage: [1d4+2 piercing]}
  features: [Keen Sight, Pack Tactics]

boar:
  name: Boar
  size: medium
  type: beast
  alignment: unaligned
  challenge: {rating: 1/4, xp: 50, proficiency: 2}
  armorClass: {total: 11, natural: natural armor}
  hitPoints: {average: 11, dice: 2d8+2}
  speeds: {walk: 40}
  abilities: {str: 13, dex: 11, con: 12, int: 2, wis: 9, cha: 5}
  passivePerception: 9
  attacks:
    Tusk: {toHit: 3, ability: str, reach: 5, damage: [1d6+1 slashing]}
  features:
    - name: Charge
      trigger: hit
      requires: [with: Tusk, charged: 20]
      outcomes: [damage: 1d6 slashing, save: {ability: str, dc: 11, failure: {condition: prone}}]
    - name: Relentless
      trigger: would-drop
      limit: {per-rest: 1}
      requires: {damage-at-most: 7}
      outcomes: {fate: keeps-one-hit-point}

brown-bear:
  name: Brown Bear
  size: large
  type: beast
  alignment: unaligned
  challenge: {rating: 1, xp: 200, proficiency: 2}
  armorClass: {total: 11, natural: natural armor}
  hitPoints: {average: 34, dice: 4d10+12}
  speeds: {walk: 40, climb: 30}
  abilities: {str: 19, dex: 10, con: 16, int: 2, wis: 13, cha: 7}
  skills: {perception: 3}
  passivePerception: 13
  attacks:
    Bite: {toHit: 5, ability: str, reach: 5, damage: [1d8+4 piercing]}
    Claws: {toHit: 5, ability: str, reach: 5, damage: [2d6+4 slashing]}
  multiattack:
    - {Bite: 1, Claws: 1}
  features: [Keen Smell]

camel:
  name: Camel
  size: large
  type: beast
  alignment: unaligned
  challenge: {rating: 1/8, xp: 25, proficiency: 2}
  armorClass: {total: 9}
  hitPoints: {average: 15, dice: 2d10+4}
  speeds: {walk: 50}
  abilities: {str: 16, dex: 8, con: 14, int: 2, wis: 8, cha: 5}
  passivePerception: 9
  attacks:
    Bite: {toHit: 5, ability: str, reach: 5, damage: [1d4 bludgeoning]}

cat:
  name: Cat
  size: tiny
  type: beast
  alignment: unaligned
  challenge: {rating: 0, xp: 10, proficiency: 2}
  armorClass: {total: 12}
  hitPoints: {average: 2, dice: 1d4}
  speeds: {walk: 40, climb: 30}
  abilities: {str: 3, dex: 15, con: 10, int: 3, wis: 12, cha: 7}
  skills: {perception: 3, stealth: 4}
  passivePerception: 13
  attacks:
    Claws: {toHit: 0, ability: str, reach: 5, damage: [1 slashing]}
  features: [Keen Smell]

constrictor-snake:
  name: Constrictor Snake
  size: large
  type: beast
  alignment: unaligned
  challenge: {rating: 1/4, xp: 50, proficiency: 2}
  armorClass: {total: 12}
  hitPoints: {average: 13, dice: 2d10+2}
  speeds: {walk: 30, swim: 30}
  abilities: {str: 15, dex: 14, con: 12, int: 1, wis: 10, cha: 3}
  senses: {blindsight: 10}
  passivePerception: 10
  attacks:
    Bite: {toHit: 4, ability: str, reach: 5, damage: [1d6+2 piercing]}
    Constrict: {toHit: 4, ability: str, reach: 5, damage: [1d8+2 bludgeoning]}
  features:
    - {name: Constrict, use: attack, outcomes: {grapple: {escape: 14, conditions: restrained, occupies: true}}}

crab:
  name: Crab
  size: tiny
  type: beast
  alignment: unaligned
  challenge: {rating: 0, xp: 10, proficiency: 2}
  armorClass: {total: 11, natural: natural armor}
  hitPoints: {average: 2, dice: 1d4}
  speeds: {walk: 20, swim: 20}
  abilities: {str: 2, dex: 11, con: 10, int: 1, wis: 8, cha: 2}
  skills: {stealth: 2}
  senses: {blindsight: 30}
  passivePerception: 9
  attacks:
    Claw: {toHit: 0, ability: str, reach: 5, damage: [1 bludgeoning]}
  features: [Amphibious]

crocodile:
  name: Crocodile
  size: large
  type: beast
  alignment: unaligned
  challenge: {rating: 1/2, xp: 100, proficiency: 2}
  armorClass: {total: 12, natural: natural armor}
  hitPoints: {average: 19, dice: 3d10+3}
  speeds: {walk: 20, swim: 20}
  abilities: {str: 15, dex: 10, con: 13, int: 2, wis: 10, cha: 5}
  skills: {stealth: 2}
  passivePerception: 10
  attacks:
    Bite: {toHit: 4, ability: str, reach: 5, damage: [1d10+2 piercing]}
  features:
    - {name: Hold Breath, use: flavor, outcomes: {note: Goes 15 minutes without breathing.}}
    - {name: Bite, use: attack, outcomes: {grapple: {escape: 12, conditions: restrained, occupies: true}}}

deer:
  name: Deer
  size: medium
  type: beast
  alignment: unaligned
  challenge: {rating: 0, xp: 10, proficiency: 2}
  armorClass: {total: 13}
  hitPoints: {average: 4, dice: 1d8}
  speeds: {walk: 50}
  abilities: {str: 11, dex: 16, con: 11, int: 2, wis: 14, cha: 5}
  passivePerception: 12
  attacks:
    Bite: {toHit: 2, ability: str, reach: 5, damage: [1d4 piercing]}

dire-wolf:
  name: Dire Wolf
  size: large
  type: beast
  alignment: unaligned
  challenge: {rating: 1, xp: 200, proficiency: 2}
  armorClass: {total: 14, natural: natural armor}
  hitPoints: {average: 37, dice: 5d10+10}
  speeds: {walk: 50}
  abilities: {str: 17, dex: 15, con: 15, int: 3, wis: 12, cha: 7}
  skills: {perception: 3, stealth: 4}
  passivePerception: 13
  attacks:
    Bite: {toHit: 5, ability: str, reach: 5, damage: [2d6+3 piercing]}
  features:
    - Keen Hearing and Smell
    - Pack Tactics
    - {name: Bite, use: attack, outcomes: {save: {ability: str, dc: 13, failure: {condition: prone}}}}

draft-horse:
  name: Draft Horse
  size: large
  type: beast
  alignment: unaligned
  challenge: {rating: 1/4, xp: 50, proficiency: 2}
  armorClass: {total: 10}
  hitPoints: {average: 19, dice: 3d10+3}
  speeds: {walk: 40}
  abilities: {str: 18, dex: 10, con: 12, int: 2, wis: 11, cha: 7}
  passivePerception: 10
  attacks:
    Hooves: {toHit: 6, ability: str, reach: 5, damage: [2d4+4 bludgeoning]}

eagle:
  name: Eagle
  size: small
  type: beast
  alignment: unaligned
  challenge: {rating: 0, xp: 10, proficiency: 2}
  armorClass: {total: 12}
  hitPoints: {average: 3, dice: 1d6}
  speeds: {walk: 10, fly: 60}
  movesBy: fly
  abilities: {str: 6, dex: 15, con: 10, int: 2, wis: 14, cha: 7}
  skills: {perception: 4}
  passivePerception: 14
  attacks:
    Talons: {toHit: 4, ability: dex, reach: 5, damage: [1d4+2 slashing]}
  features: [Keen Sight]

elephant:
  name: Elephant
  size: huge
  type: beast
  alignment: unaligned
  challenge: {rating: 4, xp: 1100, proficiency: 2}
  armorClass: {total: 12, natural: natural armor}
  hitPoints: {average: 76, dice: 8d12+24}
  speeds: {walk: 40}
  abilities: {str: 22, dex: 9, con: 17, int: 3, wis: 11, cha: 6}
  passivePerception: 10
  attacks:
    Gore: {toHit: 8, ability: str, reach: 5, damage: [3d8+6 piercing]}
    Stomp: {toHit: 8, ability: str, reach: 5, damage: [3d10+6 bludgeoning]}
  features:
    - name: Trampling Charge
      trigger: hit
      requires: [with: Gore, charged: 20]
      outcomes: {save: {ability: str, dc: 12, failure: {condition: prone}}}
    - name: Trampling Charge (Stomp)
      use: bonus-action
      trigger: hit
      requires: [with: Gore, charged: 20, target-has: prone]
      outcomes: {attack: Stomp}
    - {name: Stomp, use: attack, requires: {target-has: prone}}

elk:
  name: Elk
  size: large
  type: beast
  alignment: unaligned
  challenge: {rating: 1/4, xp: 50, proficiency: 2}
  armorClass: {total: 10}
  hitPoints: {average: 13, dice: 2d10+2}
  speeds: {walk: 50}
  abilities: {str: 16, dex: 10, con: 12, int: 2, wis: 10, cha: 6}
  passivePerception: 10
  attacks:
    Ram: {toHit: 5, ability: str, reach: 5, damage: [1d6+3 bludgeoning]}
    Hooves: {toHit: 5, ability: str, reach: 5, damage: [2d4+3 bludgeoning]}
  features:
    - name: Charge
      trigger: hit
      requires: [with: Ram, charged: 20]
      outcomes: [damage: 2d6 bludgeoning, save: {ability: str, dc: 13, failure: {condition: prone}}]
    - {name: Hooves, use: attack, requires: {target-has: prone}}

flying-snake:
  name: Flying Snake
  size: tiny
  type: beast
  alignment: unaligned
  challenge: {rating: 1/8, xp: 25, proficiency: 2}
  armorClass: {total: 14}
  hitPoints: {average: 5, dice: 2d4}
  speeds: {walk: 30, fly: 60, swim: 30}
  abilities: {str: 4, dex: 18, con: 11, int: 2, wis: 12, cha: 5}
  senses: {blindsight: 10}
  passivePerception: 11
  attacks:
    Bite: {toHit: 6, ability: dex, reach: 5, damage: [1 piercing, 3d4 poison]}
  features: [Flyby]

frog:
  name: Frog
  size: tiny
  type: beast
  alignment: unaligned
  challenge: {rating: 0, xp: 0, proficiency: 2}
  armorClass: {total: 11}
  hitPoints: {average: 1, dice: 1d4-1}
  speeds: {walk: 20, swim: 20}
  abilities: {str: 1, dex: 13, con: 8, int: 1, wis: 8, cha: 3}
  skills: {perception: 1, stealth: 3}
  senses: {darkvision: 30}
  passivePerception: 11
  features:
    - Amphibious
    - {name: Standing Leap, use: flavor, outcomes: {note: Jumps 10 ft. far or 5 ft. high from a standstill.}}

giant-ape:
  name: Giant Ape
  size: huge
  type: beast
  alignment: unaligned
  challenge: {rating: 7, xp: 2900, proficiency: 3}
  armorClass: {total: 12}
  hitPoints: {average: 157, dice: 15d12+60}
  speeds: {walk: 40, climb: 40}
  abilities: {str: 23, dex: 14, con: 18, int: 7, wis: 12, cha: 7}
  skills: {athletics: 9, perception: 4}
  passivePerception: 14
  attacks:
    Fist: {toHit: 9, ability: str, reach: 10, damage: [3d10+6 bludgeoning]}
    Rock: {toHit: 9, ability: str, range: 50/100, damage: [7d6+6 bludgeoning]}
  multiattack:
    - {Fist: 2}

giant-badger:
  name: Giant Badger
  size: medium
  type: beast
  alignment: unaligned
  challenge: {rating: 1/4, xp: 50, proficiency: 2}
  armorClass: {total: 10}
  hitPoints: {average: 13, dice: 2d8+4}
  speeds: {walk: 30, burrow: 10}
  abilities: {str: 13, dex: 10, con: 15, int: 2, wis: 12, cha: 5}
  senses: {darkvision: 30}
  passivePerception: 11
  attacks:
    Bite: {toHit: 3, ability: str, reach: 5, damage: [1d6+1 piercing]}
    Claws: {toHit: 3, ability: str, reach: 5, damage: [2d4+1 slashing]}
  multiattack:
    - {Bite: 1, Claws: 1}
  features: [Keen Smell]

giant-bat:
  name: Giant Bat
  size: large
  type: beast
  alignment: unaligned
  challenge: {rating: 1/4, xp: 50, proficiency: 2}
  armorClass: {total: 13}
  hitPoints: {average: 22, dice: 4d10}
  speeds: {walk: 10, fly: 60}
  movesBy: fly
  abilities: {str: 15, dex: 16, con: 11, int: 2, wis: 12, cha: 6}
  senses: {blindsight: 60}
  passivePerception: 11
  attacks:
    Bite: {toHit: 4, ability: str, reach: 5, damage: [1d6+2 piercing]}
  features: [Echolocation, Keen Hearing]

giant-boar:
  name: Giant Boar
  size: large
  type: beast
  alignment: unaligned
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 12, natural: natural armor}
  hitPoints: {average: 42, dice: 5d10+15}
  speeds: {walk: 40}
  abilities: {str: 17, dex: 10, con: 16, int: 2, wis: 7, cha: 5}
  passivePerception: 8
  attacks:
    Tusk: {toHit: 5, ability: str, reach: 5, damage: [2d6+3 slashing]}
  features:
    - name: Charge
      trigger: hit
      requires: [with: Tusk, charged: 20]
      outcomes: [damage: 2d6 slashing, save: {ability: str, dc: 13, failure: {condition: prone}}]
    - name: Relentless
      trigger: would-drop
      limit: {per-rest: 1}
      requires: {damage-at-most: 10}
      outcomes: {fate: keeps-one-hit-point}

giant-centipede:
  name: Giant Centipede
  size: small
  type: beast
  alignment: unaligned
  challenge: {rating: 1/4, xp: 50, proficiency: 2}
  armorClass: {total: 13, natural: natural armor}
  hitPoints: {average: 4, dice: 1d6+1}
  speeds: {walk: 30, climb: 30}
  abilities: {str: 5, dex: 14, con: 12, int: 1, wis: 7, cha: 3}
  senses: {blindsight: 30}
  passivePerception: 8
  attacks:
    Bite: {toHit: 4, ability: dex, reach: 5, damage: [1d4+2 piercing]}
  features:
    - name: Bite
      use: attack
      outcomes:
        if:
          requires: {not: {is: target-at-zero}}
          then:
            - save: {ability: con, dc: 11, damage: 3d6 poison}
            - if:
                requires: {is: target-at-zero}
                then: [fate: is-stable, effect: {conditions: [poisoned, paralyzed], ends: {rounds: 600}}]

giant-constrictor-snake:
  name: Giant Constrictor Snake
  size: huge
  type: beast
  alignment: unaligned
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 12}
  hitPoints: {average: 60, dice: 8d12+8}
  speeds: {walk: 30, swim: 30}
  abilities: {str: 19, dex: 14, con: 12, int: 1, wis: 10, cha: 3}
  skills: {perception: 2}
  senses: {blindsight: 10}
  passivePerception: 12
  attacks:
    Bite: {toHit: 6, ability: str, reach: 10, damage: [2d6+4 piercing]}
    Constrict: {toHit: 6, ability: str, reach: 5, damage: [2d8+4 bludgeoning]}
  features:
    - {name: Constrict, use: attack, outcomes: {grapple: {escape: 16, conditions: restrained, occupies: true}}}

giant-crab:
  name: Giant Crab
  size: medium
  type: beast
  alignment: unaligned
  challenge: {rating: 1/8, xp: 25, proficiency: 2}
  armorClass: {total: 15, natural: natural armor}
  hitPoints: {average: 13, dice: 3d8}
  speeds: {walk: 30, swim: 30}
  abilities: {str: 13, dex: 15, con: 11, int: 1, wis: 9, cha: 3}
  skills: {stealth: 4}
  senses: {blindsight: 30}
  passivePerception: 9
  attacks:
    Claw: {toHit: 3, ability: str, reach: 5, damage: [1d6+1 bludgeoning]}
  features:
    - Amphibious
    - {name: Claw, use: attack, outcomes: {grapple: {escape: 11, limit: 2}}}

giant-crocodile:
  name: Giant Crocodile
  size: huge
  type: beast
  alignment: unaligned
  challenge: {rating: 5, xp: 1800, proficiency: 3}
  armorClass: {total: 14, natural: natural armor}
  hitPoints: {average: 85, dice: 9d12+27}
  speeds: {walk: 30, swim: 50}
  abilities: {str: 21, dex: 9, con: 17, int: 2, wis: 10, cha: 7}
  skills: {stealth: 5}
  passivePerception: 10
  attacks:
    Bite: {toHit: 8, ability: str, reach: 5, damage: [3d10+5 piercing]}
    Tail: {toHit: 8, ability: str, reach: 10, damage: [2d8+5 bludgeoning]}
  multiattack:
    - {Bite: 1, Tail: 1}
  features:
    - {name: Hold Breath, use: flavor, outcomes: {note: Goes 30 minutes without breathing.}}
    - {name: Bite, use: attack, outcomes: {grapple: {escape: 16, conditions: restrained, occupies: true}}}
    - name: Tail
      use: attack
      requires: {not: {is: target-held}}
      outcomes: {save: {ability: str, dc: 16, failure: {condition: prone}}}

giant-eagle:
  name: Giant Eagle
  size: large
  type: beast
  alignment: neutral good
  challenge: {rating: 1, xp: 200, proficiency: 2}
  armorClass: {total: 13}
  hitPoints: {average: 26, dice: 4d10+4}
  speeds: {walk: 10, fly: 80}
  movesBy: fly
  abilities: {str: 16, dex: 17, con: 13, int: 8, wis: 14, cha: 10}
  skills: {perception: 4}
  passivePerception: 14
  languages: Giant Eagle, understands Common and Auran but can't speak
  attacks:
    Beak: {toHit: 5, ability: str, reach: 5, damage: [1d6+3 piercing]}
    Talons: {toHit: 5, ability: str, reach: 5, damage: [2d6+3 slashing]}
  multiattack:
    - {Beak: 1, Talons: 1}
  features: [Keen Sight]

giant-elk:
  name: Giant Elk
  size: huge
  type: beast
  alignment: unaligned
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 14, natural: natural armor}
  hitPoints: {average: 42, dice: 5d12+10}
  speeds: {walk: 60}
  abilities: {str: 19, dex: 16, con: 14, int: 7, wis: 14, cha: 10}
  skills: {perception: 4}
  passivePerception: 14
  languages: Giant Elk, understands Common, Elvish, and Sylvan but can't speak
  attacks:
    Ram: {toHit: 6, ability: str, reach: 10, damage: [2d6+4 bludgeoning]}
    Hooves: {toHit: 6, ability: str, reach: 5, damage: [4d8+4 bludgeoning]}
  features:
    - name: Charge
      trigger: hit
      requires: [with: Ram, charged: 20]
      outcomes: [damage: 2d6 bludgeoning, save: {ability: str, dc: 14, failure: {condition: prone}}]
    - {name: Hooves, use: attack, requires: {target-has: prone}}

giant-fire-beetle:
  name: Giant Fire Beetle
  size: small
  type: beast
  alignment: unaligned
  challenge: {rating: 0, xp: 10, proficiency: 2}
  armorClass: {total: 13, natural: natural armor}
  hitPoints: {average: 4, dice: 1d6+1}
  speeds: {walk: 30}
  abilities: {str: 8, dex: 10, con: 12, int: 1, wis: 7, cha: 3}
  senses: {blindsight: 30}
  passivePerception: 8
  attacks:
    Bite: {toHit: 1, ability: str, reach: 5, damage: [1d6-1 slashing]}
  features:
    - {name: Illumination, use: flavor, outcomes: {note: "Gives bright light for 10 ft., and dim light as far again."}}

giant-frog:
  name: Giant Frog
  size: medium
  type: beast
  alignment: unaligned
  challenge: {rating: 1/4, xp: 50, proficiency: 2}
  armorClass: {total: 11}
  hitPoints: {average: 18, dice: 4d8}
  speeds: {walk: 30, swim: 30}
  abilities: {str: 12, dex: 13, con: 11, int: 2, wis: 10, cha: 3}
  skills: {perception: 2, stealth: 3}
  senses: {darkvision: 30}
  passivePerception: 12
  attacks:
    Bite: {toHit: 3, ability: str, reach: 5, damage: [1d6+1 piercing]}
  features:
    - Amphibious
    - {name: Standing Leap, use: flavor, outcomes: {note: Jumps 20 ft. far or 10 ft. high from a standstill.}}
    - {name: Bite, use: attack, outcomes: {grapple: {escape: 11, conditions: restrained, occupies: true}}}
    - name: Swallow
      use: action
      requires: [is: target-held, target-size: small]
      affects: {picked: 5}
      outcomes: {attack: {attacks: Bite, hit: [release, swallow: {ongoing: 2d4 acid, limit: 1}]}}

giant-goat:
  name: Giant Goat
  size: large
  type: beast
  alignment: unaligned
  challenge: {rating: 1/2, xp: 100, proficiency: 2}
  armorClass: {total: 11, natural: natural armor}
  hitPoints: {average: 19, dice: 3d10+3}
  speeds: {walk: 40}
  abilities: {str: 17, dex: 11, con: 12, int: 3, wis: 12, cha: 6}
  passivePerception: 11
  attacks:
    Ram: {toHit: 5, ability: str, reach: 5, damage: [2d4+3 bludgeoning]}
  features:
    - name: Charge
      trigger: hit
      requires: [with: Ram, charged: 20]
      outcomes: [damage: 2d4 bludgeoning, save: {ability: str, dc: 13, failure: {condition: prone}}]
    - Sure-Footed

giant-hyena:
  name: Giant Hyena
  size: large
  type: beast
  alignment: unaligned
  challenge: {rating: 1, xp: 200, proficiency: 2}
  armorClass: {total: 12}
  hitPoints: {average: 45, dice: 6d10+12}
  speeds: {walk: 50}
  abilities: {str: 16, dex: 14, con: 14, int: 2, wis: 12, cha: 7}
  skills: {perception: 3}
  passivePerception: 13
  attacks:
    Bite: {toHit: 5, ability: str, reach: 5, damage: [2d6+3 piercing]}
  features: [Rampage]

giant-lizard:
  name: Giant Lizard
  size: large
  type: beast
  alignment: unaligned
  challenge: {rating: 1/4, xp: 50, proficiency: 2}
  armorClass: {total: 12, natural: natural armor}
  hitPoints: {average: 19, dice: 3d10+3}
  speeds: {walk: 30, climb: 30}
  abilities: {str: 15, dex: 12, con: 13, int: 2, wis: 10, cha: 5}
  senses: {darkvision: 30}
  passivePerception: 10
  attacks:
    Bite: {toHit: 4, ability: str, reach: 5, damage: [1d8+2 piercing]}

giant-octopus:
  name: Giant Octopus
  size: large
  type: beast
  alignment: unaligned
  challenge: {rating: 1, xp: 200, proficiency: 2}
  armorClass: {total: 11}
  hitPoints: {average: 52, dice: 8d10+8}
  speeds: {walk: 10, swim: 60}
  movesBy: swim
  abilities: {str: 17, dex: 13, con: 13, int: 4, wis: 10, cha: 4}
  skills: {perception: 4, stealth: 5}
  senses: {darkvision: 60}
  passivePerception: 14
  attacks:
    Tentacles: {toHit: 5, ability: str, reach: 15, damage: [2d6+3 bludgeoning]}
  features:
    - {name: Hold Breath, use: flavor, outcomes: {note: Goes 1 hour without breathing.}}
    - Underwater Camouflage
    - Water Breathing
    - {name: Tentacles, use: attack, outcomes: {grapple: {escape: 16, conditions: restrained, occupies: true}}}
    - name: Ink Cloud
      use: action
      limit: {per-rest: 1}
      requires: {while: underwater}
      outcomes:
        - note: Ink heavily obscures everything within 20 ft. for a minute. The Dash takes its bonus action.
        - take: dash

giant-owl:
  name: Giant Owl
  size: large
  type: beast
  alignment: neutral
  challenge: {rating: 1/4, xp: 50, proficiency: 2}
  armorClass: {total: 12}
  hitPoints: {average: 19, dice: 3d10+3}
  speeds: {walk: 5, fly: 60}
  movesBy: fly
  abilities: {str: 13, dex: 15, con: 12, int: 8, wis: 13, cha: 10}
  skills: {perception: 5, stealth: 4}
  senses: {darkvision: 120}
  passivePerception: 15
  languages: Giant Owl, understands Common, Elvish, and Sylvan but can't speak
  attacks:
    Talons: {toHit: 3, ability: str, reach: 5, damage: [2d6+1 slashing]}
  features: [Flyby, Keen Hearing and Sight]

giant-poisonous-snake:
  name: Giant Poisonous Snake
  size: medium
  type: beast
  alignment: unaligned
  challenge: {rating: 1/4, xp: 50, proficiency: 2}
  armorClass: {total: 14}
  hitPoints: {average: 11, dice: 2d8+2}
  speeds: {walk: 30, swim: 30}
  abilities: {str: 10, dex: 18, con: 13, int: 2, wis: 10, cha: 3}
  skills: {perception: 2}
  senses: {blindsight: 10}
  passivePerception: 12
  attacks:
    Bite: {toHit: 6, ability: dex, reach: 10, damage: [1d4+4 piercing]}
  features:
    - {name: Bite, use: attack, outcomes: {save: {ability: con, dc: 11, damage: 3d6 poison, halfOnSuccess: true}}}

giant-rat:
  name: Giant Rat
  size: small
  type: beast
  alignment: unaligned
  challenge: {rating: 1/8, xp: 25, proficiency: 2}
  armorClass: {total: 12}
  hitPoints: {average: 7, dice: 2d6}
  speeds: {walk: 30}
  abilities: {str: 7, dex: 15, con: 11, int: 2, wis: 10, cha: 4}
  senses: {darkvision: 60}
  passivePerception: 10
  attacks:
    Bite: {toHit: 4, ability: dex, reach: 5, damage: [1d4+2 piercing]}
  features: [Keen Smell, Pack Tactics]

giant-rat-diseased:
  name: Giant Rat (Diseased)
  size: small
  type: beast
  alignment: unaligned
  challenge: {rating: 1/8, xp: 25, proficiency: 2}
  armorClass: {total: 12}
  hitPoints: {average: 7, dice: 2d6}
  speeds: {walk: 30}
  abilities: {str: 7, dex: 15, con: 11, int: 2, wis: 10, cha: 4}
  senses: {darkvision: 60}
  passivePerception: 10
  attacks:
    Bite: {toHit: 4, ability: dex, reach: 5, damage: [1d4+2 piercing]}
  features:
    - Keen Smell
    - Pack Tactics
    - {name: Bite, use: attack, outcomes: {save: {ability: con, dc: 10, failure: {effect: {name: Diseased}}}}}
    - name: Bite (Disease)
      use: flavor
      outcomes:
        note: >-
          Until cured, only magic heals the diseased, and each day takes 1d6 from the hit point maximum, which kills at
          0.

giant-scorpion:
  name: Giant Scorpion
  size: large
  type: beast
  alignment: unaligned
  challenge: {rating: 3, xp: 700, proficiency: 2}
  armorClass: {total: 15, natural: natural armor}
  hitPoints: {average: 52, dice: 7d10+14}
  speeds: {walk: 40}
  abilities: {str: 15, dex: 13, con: 15, int: 1, wis: 9, cha: 3}
  senses: {blindsight: 60}
  passivePerception: 9
  attacks:
    Claw: {toHit: 4, ability: str, reach: 5, damage: [1d8+2 bludgeoning]}
    Sting: {toHit: 4, ability: str, reach: 5, damage: [1d10+2 piercing]}
  multiattack:
    - {Claw: 2, Sting: 1}
  features:
    - {name: Claw, use: attack, outcomes: {grapple: {escape: 12, limit: 2}}}
    - {name: Sting, use: attack, outcomes: {save: {ability: con, dc: 12, damage: 4d10 poison, halfOnSuccess: true}}}

giant-sea-horse:
  name: Giant Sea Horse
  size: large
  type: beast
  alignment: unaligned
  challenge: {rating: 1/2, xp: 100, proficiency: 2}
  armorClass: {total: 13, natural: natural armor}
  hitPoints: {average: 16, dice: 3d10}
  speeds: {walk: 0, swim: 40}
  movesBy: swim
  abilities: {str: 12, dex: 15, con: 11, int: 2, wis: 12, cha: 5}
  passivePerception: 11
  attacks:
    Ram: {toHit: 3, ability: str, reach: 5, damage: [1d6+1 bludgeoning]}
  features:
    - name: Charge
      trigger: hit
      requires: [with: Ram, charged: 20]
      outcomes: [damage: 2d6 bludgeoning, save: {ability: str, dc: 11, failure: {condition: prone}}]
    - Water Breathing

giant-shark:
  name: Giant Shark
  size: huge
  type: beast
  alignment: unaligned
  challenge: {rating: 5, xp: 1800, proficiency: 3}
  armorClass: {total: 13, natural: natural armor}
  hitPoints: {average: 126, dice: 11d12+55}
  speeds: {swim: 50}
  movesBy: swim
  abilities: {str: 23, dex: 11, con: 21, int: 1, wis: 10, cha: 5}
  skills: {perception: 3}
  senses: {blindsight: 60}
  passivePerception: 13
  attacks:
    Bite: {toHit: 9, ability: str, reach: 5, damage: [3d10+6 piercing]}
  features: [Blood Frenzy, Water Breathing]

giant-spider:
  name: Giant Spider
  size: large
  type: beast
  alignment: unaligned
  challenge: {rating: 1, xp: 200, proficiency: 2}
  armorClass: {total: 14, natural: natural armor}
  hitPoints: {average: 26, dice: 4d10+4}
  speeds: {walk: 30, climb: 30}
  abilities: {str: 14, dex: 16, con: 12, int: 2, wis: 11, cha: 4}
  skills: {stealth: 7}
  senses: {blindsight: 10, darkvision: 60}
  passivePerception: 10
  attacks:
    Bite: {toHit: 5, ability: dex, reach: 5, damage: [1d8+3 piercing]}
    Web: {toHit: 5, ability: dex, range: 30/60}
  features:
    - Spider Climb
    - Web Sense
    - Web Walker
    - name: Bite
      use: attack
      outcomes:
        if:
          requires: {not: {is: target-at-zero}}
          then:
            - save: {ability: con, dc: 11, damage: 2d8 poison, halfOnSuccess: true}
            - if:
                requires: {is: target-at-zero}
                then: [fate: is-stable, effect: {conditions: [poisoned, paralyzed], ends: {rounds: 600}}]
    - name: Web
      use: attack
      limit: {recharge: 5}
      outcomes:
        - effect: {name: Webbed, conditions: restrained, ends: {action: {ability: str, dc: 12}}}
        - note: >-
            The web can also be cut or burned away: AC 10, 5 hit points, vulnerable to fire, immune to bludgeoning.

giant-toad:
  name: Giant Toad
  size: large
  type: beast
  alignment: unaligned
  challenge: {rating: 1, xp: 200, proficiency: 2}
  armorClass: {total: 11}
  hitPoints: {average: 39, dice: 6d10+6}
  speeds: {walk: 20, swim: 40}
  abilities: {str: 15, dex: 13, con: 13, int: 2, wis: 10, cha: 3}
  senses: {darkvision: 30}
  passivePerception: 10
  attacks:
    Bite: {toHit: 4, ability: str, reach: 5, damage: [1d10+2 piercing, 1d10 poison]}
  features:
    - Amphibious
    - {name: Standing Leap, use: flavor, outcomes: {note: Jumps 20 ft. far or 10 ft. high from a standstill.}}
    - {name: Bite, use: attack, outcomes: {grapple: {escape: 13, conditions: restrained, occupies: true}}}
    - name: Swallow
      use: action
      requires: [is: target-held, target-size: medium]
      affects: {picked: 5}
      outcomes: {attack: {attacks: Bite, hit: [release, swallow: {ongoing: 3d6 acid, limit: 1}]}}

giant-vulture:
  name: Giant Vulture
  size: large
  type: beast
  alignment: neutral evil
  challenge: {rating: 1, xp: 200, proficiency: 2}
  armorClass: {total: 10}
  hitPoints: {average: 22, dice: 3d10+6}
  speeds: {walk: 10, fly: 60}
  movesBy: fly
  abilities: {str: 15, dex: 10, con: 15, int: 6, wis: 12, cha: 7}
  skills: {perception: 3}
  passivePerception: 13
  languages: understands Common but can't speak
  attacks:
    Beak: {toHit: 4, ability: str, reach: 5, damage: [2d4+2 piercing]}
    Talons: {toHit: 4, ability: str, reach: 5, damage: [2d6+2 slashing]}
  multiattack:
    - {Beak: 1, Talons: 1}
  features: [Keen Sight and Smell, Pack Tactics]

giant-wasp:
  name: Giant Wasp
  size: medium
  type: beast
  alignment: unaligned
  challenge: {rating: 1/2, xp: 100, proficiency: 2}
  armorClass: {total: 12}
  hitPoints: {average: 13, dice: 3d8}
  speeds: {walk: 10, fly: 50, swim: 50}
  movesBy: fly
  abilities: {str: 10, dex: 14, con: 10, int: 1, wis: 10, cha: 3}
  passivePerception: 10
  attacks:
    Sting: {toHit: 4, ability: dex, reach: 5, damage: [1d6+2 piercing]}
  features:
    - name: Sting
      use: attack
      outcomes:
        if:
          requires: {not: {is: target-at-zero}}
          then:
            - save: {ability: con, dc: 11, damage: 3d6 poison, halfOnSuccess: true}
            - if:
                requires: {is: target-at-zero}
                then: [fate: is-stable, effect: {conditions: [poisoned, paralyzed], ends: {rounds: 600}}]

giant-weasel:
  name: Giant Weasel
  size: medium
  type: beast
  alignment: unaligned
  challenge: {rating: 1/8, xp: 25, proficiency: 2}
  armorClass: {total: 13}
  hitPoints: {average: 9, dice: 2d8}
  speeds: {walk: 40}
  abilities: {str: 11, dex: 16, con: 10, int: 4, wis: 12, cha: 5}
  skills: {perception: 3, stealth: 5}
  senses: {darkvision: 60}
  passivePerception: 13
  attacks:
    Bite: {toHit: 5, ability: dex, reach: 5, damage: [1d4+3 piercing]}
  features: [Keen Hearing and Smell]

giant-wolf-spider:
  name: Giant Wolf Spider
  size: medium
  type: beast
  alignment: unaligned
  challenge: {rating: 1/4, xp: 50, proficiency: 2}
  armorClass: {total: 13}
  hitPoints: {average: 11, dice: 2d8+2}
  speeds: {walk: 40, climb: 40}
  abilities: {str: 12, dex: 16, con: 13, int: 3, wis: 12, cha: 4}
  skills: {perception: 3, stealth: 7}
  senses: {blindsight: 10, darkvision: 60}
  passivePerception: 13
  attacks:
    Bite: {toHit: 3, ability: str, reach: 5, damage: [1d6+1 piercing]}
  features:
    - Spider Climb
    - Web Sense
    - Web Walker
    - name: Bite
      use: attack
      outcomes:
        if:
          requires: {not: {is: target-at-zero}}
          then:
            - save: {ability: con, dc: 11, damage: 2d6 poison, halfOnSuccess: true}
            - if:
                requires: {is: target-at-zero}
                then: [fate: is-stable, effect: {conditions: [poisoned, paralyzed], ends: {rounds: 600}}]

goat:
  name: Goat
  size: medium
  type: beast
  alignment: unaligned
  challenge: {rating: 0, xp: 10, proficiency: 2}
  armorClass: {total: 10}
  hitPoints: {average: 4, dice: 1d8}
  speeds: {walk: 40}
  abilities: {str: 12, dex: 10, con: 11, int: 2, wis: 10, cha: 5}
  passivePerception: 10
  attacks:
    Ram: {toHit: 3, ability: str, reach: 5, damage: [1d4+1 bludgeoning]}
  features:
    - name: Charge
      trigger: hit
      requires: [with: Ram, charged: 20]
      outcomes: [damage: 1d4 bludgeoning, save: {ability: str, dc: 10, failure: {condition: prone}}]
    - Sure-Footed

hawk:
  name: Hawk
  size: tiny
  type: beast
  alignment: unaligned
  challenge: {rating: 0, xp: 10, proficiency: 2}
  armorClass: {total: 13}
  hitPoints: {average: 1, dice: 1d4-1}
  speeds: {walk: 10, fly: 60}
  movesBy: fly
  abilities: {str: 5, dex: 16, con: 8, int: 2, wis: 14, cha: 6}
  skills: {perception: 4}
  passivePerception: 14
  attacks:
    Talons: {toHit: 5, ability: dex, reach: 5, damage: [1 slashing]}
  features: [Keen Sight]

hunter-shark:
  name: Hunter Shark
  size: large
  type: beast
  alignment: unaligned
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 12, natural: natural armor}
  hitPoints: {average: 45, dice: 6d10+12}
  speeds: {swim: 40}
  movesBy: swim
  abilities: {str: 18, dex: 13, con: 15, int: 1, wis: 10, cha: 4}
  skills: {perception: 2}
  senses: {darkvision: 30}
  passivePerception: 12
  attacks:
    Bite: {toHit: 6, ability: str, reach: 5, damage: [2d8+4 piercing]}
  features: [Blood Frenzy, Water Breathing]

hyena:
  name: Hyena
  size: medium
  type: beast
  alignment: unaligned
  challenge: {rating: 0, xp: 10, proficiency: 2}
  armorClass: {total: 11}
  hitPoints: {average: 5, dice: 1d8+1}
  speeds: {walk: 50}
  abilities: {str: 11, dex: 13, con: 12, int: 2, wis: 12, cha: 5}
  skills: {perception: 3}
  passivePerception: 13
  attacks:
    Bite: {toHit: 2, ability: str, reach: 5, damage: [1d6 piercing]}
  features: [Pack Tactics]

jackal:
  name: Jackal
  size: small
  type: beast
  alignment: unaligned
  challenge: {rating: 0, xp: 10, proficiency: 2}
  armorClass: {total: 12}
  hitPoints: {average: 3, dice: 1d6}
  speeds: {walk: 40}
  abilities: {str: 8, dex: 15, con: 11, int: 3, wis: 12, cha: 6}
  skills: {perception: 3}
  passivePerception: 13
  attacks:
    Bite: {toHit: 1, ability: str, reach: 5, damage: [1d4-1 piercing]}
  features: [Keen Hearing and Smell, Pack Tactics]

killer-whale:
  name: Killer Whale
  size: huge
  type: beast
  alignment: unaligned
  challenge: {rating: 3, xp: 700, proficiency: 2}
  armorClass: {total: 12, natural: natural armor}
  hitPoints: {average: 90, dice: 12d12+12}
  speeds: {swim: 60}
  movesBy: swim
  abilities: {str: 19, dex: 10, con: 13, int: 3, wis: 12, cha: 7}
  skills: {perception: 3}
  senses: {blindsight: 120}
  passivePerception: 13
  attacks:
    Bite: {toHit: 6, ability: str, reach: 5, damage: [5d6+4 piercing]}
  features:
    - Echolocation
    - {name: Hold Breath, use: flavor, outcomes: {note: Goes 30 minutes without breathing.}}
    - Keen Hearing

lion:
  name: Lion
  size: large
  type: beast
  alignment: unaligned
  challenge: {rating: 1, xp: 200, proficiency: 2}
  armorClass: {total: 12}
  hitPoints: {average: 26, dice: 4d10+4}
  speeds: {walk: 50}
  abilities: {str: 17, dex: 15, con: 13, int: 3, wis: 12, cha: 8}
  skills: {perception: 3, stealth: 6}
  passivePerception: 13
  attacks:
    Bite: {toHit: 5, ability: str, reach: 5, damage: [1d8+3 piercing]}
    Claw: {toHit: 5, ability: str, reach: 5, damage: [1d6+3 slashing]}
  features:
    - Keen Smell
    - Pack Tactics
    - name: Pounce
      trigger: hit
      requires: [with: Claw, charged: 20]
      outcomes: {save: {ability: str, dc: 13, failure: {condition: prone}}}
    - name: Pounce (Bite)
      use: bonus-action
      trigger: hit
      requires: [with: Claw, charged: 20, target-has: prone]
      outcomes: {attack: Bite}
    - {name: Running Leap, use: flavor, outcomes: {note: Jumps 25 ft. after a 10-foot run.}}

lizard:
  name: Lizard
  size: tiny
  type: beast
  alignment: unaligned
  challenge: {rating: 0, xp: 10, proficiency: 2}
  armorClass: {total: 10}
  hitPoints: {average: 2, dice: 1d4}
  speeds: {walk: 20, climb: 20}
  abilities: {str: 2, dex: 11, con: 10, int: 1, wis: 8, cha: 3}
  senses: {darkvision: 30}
  passivePerception: 9
  attacks:
    Bite: {toHit: 0, ability: str, reach: 5, damage: [1 piercing]}

mammoth:
  name: Mammoth
  size: huge
  type: beast
  alignment: unaligned
  challenge: {rating: 6, xp: 2300, proficiency: 3}
  armorClass: {total: 13, natural: natural armor}
  hitPoints: {average: 126, dice: 11d12+55}
  speeds: {walk: 40}
  abilities: {str: 24, dex: 9, con: 21, int: 3, wis: 11, cha: 6}
  passivePerception: 10
  attacks:
    Gore: {toHit: 10, ability: str, reach: 10, damage: [4d8+7 piercing]}
    Stomp: {toHit: 10, ability: str, reach: 5, damage: [4d10+7 bludgeoning]}
  features:
    - name: Trampling Charge
      trigger: hit
      requires: [with: Gore, charged: 20]
      outcomes: {save: {ability: str, dc: 18, failure: {condition: prone}}}
    - name: Trampling Charge (Stomp)
      use: bonus-action
      trigger: hit
      requires: [with: Gore, charged: 20, target-has: prone]
      outcomes: {attack: Stomp}
    - {name: Stomp, use: attack, requires: {target-has: prone}}

mastiff:
  name: Mastiff
  size: medium
  type: beast
  alignment: unaligned
  challenge: {rating: 1/8, xp: 25, proficiency: 2}
  armorClass: {total: 12}
  hitPoints: {average: 5, dice: 1d8+1}
  speeds: {walk: 40}
  abilities: {str: 13, dex: 14, con: 12, int: 3, wis: 12, cha: 7}
  skills: {perception: 3}
  passivePerception: 13
  attacks:
    Bite: {toHit: 3, ability: str, reach: 5, damage: [1d6+1 piercing]}
  features:
    - Keen Hearing and Smell
    - {name: Bite, use: attack, outcomes: {save: {ability: str, dc: 11, failure: {condition: prone}}}}

mule:
  name: Mule
  size: medium
  type: beast
  alignment: unaligned
  challenge: {rating: 1/8, xp: 25, proficiency: 2}
  armorClass: {total: 10}
  hitPoints: {average: 11, dice: 2d8+2}
  speeds: {walk: 40}
  abilities: {str: 14, dex: 10, con: 13, int: 2, wis: 10, cha: 5}
  passivePerception: 10
  attacks:
    Hooves: {toHit: 2, ability: str, reach: 5, damage: [1d4+2 bludgeoning]}
  features:
    - {name: Beast of Burden, use: flavor, outcomes: {note: Carries as much as a Large animal.}}
    - Sure-Footed

octopus:
  name: Octopus
  size: small
  type: beast
  alignment: unaligned
  challenge: {rating: 0, xp: 10, proficiency: 2}
  armorClass: {total: 12}
  hitPoints: {average: 3, dice: 1d6}
  speeds: {walk: 5, swim: 30}
  movesBy: swim
  abilities: {str: 4, dex: 15, con: 11, int: 3, wis: 10, cha: 4}
  skills: {perception: 2, stealth: 4}
  senses: {darkvision: 30}
  passivePerception: 12
  attacks:
    Tentacles: {toHit: 4, ability: dex, reach: 5, damage: [1 bludgeoning]}
  features:
    - {name: Hold Breath, use: flavor, outcomes: {note: Goes 30 minutes without breathing.}}
    - Underwater Camouflage
    - Water Breathing
    - {name: Tentacles, use: attack, outcomes: {grapple: {escape: 10, occupies: true}}}
    - name: Ink Cloud
      use: action
      limit: {per-rest: 1}
      requires: {while: underwater}
      outcomes:
        - note: Ink heavily obscures everything within 5 ft. for a minute. The Dash takes its bonus action.
        - take: dash

owl:
  name: Owl
  size: tiny
  type: beast
  alignment: unaligned
  challenge: {rating: 0, xp: 10, proficiency: 2}
  armorClass: {total: 11}
  hitPoints: {average: 1, dice: 1d4-1}
  speeds: {walk: 5, fly: 60}
  movesBy: fly
  abilities: {str: 3, dex: 13, con: 8, int: 2, wis: 12, cha: 7}
  skills: {perception: 3, stealth: 3}
  senses: {darkvision: 120}
  passivePerception: 13
  attacks:
    Talons: {toHit: 3, ability: dex, reach: 5, damage: [1 slashing]}
  features: [Flyby, Keen Hearing and Sight]

panther:
  name: Panther
  size: medium
  type: beast
  alignment: unaligned
  challenge: {rating: 1/4, xp: 50, proficiency: 2}
  armorClass: {total: 12}
  hitPoints: {average: 13, dice: 3d8}
  speeds: {walk: 50, climb: 40}
  abilities: {str: 14, dex: 15, con: 10, int: 3, wis: 14, cha: 7}
  skills: {perception: 4, stealth: 6}
  passivePerception: 14
  attacks:
    Bite: {toHit: 4, ability: str, reach: 5, damage: [1d6+2 piercing]}
    Claw: {toHit: 4, ability: str, reach: 5, damage: [1d4+2 slashing]}
  features:
    - Keen Smell
    - name: Pounce
      trigger: hit
      requires: [with: Claw, charged: 20]
      outcomes: {save: {ability: str, dc: 12, failure: {condition: prone}}}
    - name: Pounce (Bite)
      use: bonus-action
      trigger: hit
      requires: [with: Claw, charged: 20, target-has: prone]
      outcomes: {attack: Bite}

plesiosaurus:
  name: Plesiosaurus
  size: large
  type: beast
  alignment: unaligned
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 13, natural: natural armor}
  hitPoints: {average: 68, dice: 8d10+24}
  speeds: {walk: 20, swim: 40}
  abilities: {str: 18, dex: 15, con: 16, int: 2, wis: 12, cha: 5}
  skills: {perception: 3, stealth: 4}
  passivePerception: 13
  attacks:
    Bite: {toHit: 6, ability: str, reach: 10, damage: [3d6+4 piercing]}
  features:
    - {name: Hold Breath, use: flavor, outcomes: {note: Goes 1 hour without breathing.}}

poisonous-snake:
  name: Poisonous Snake
  size: tiny
  type: beast
  alignment: unaligned
  challenge: {rating: 1/8, xp: 25, proficiency: 2}
  armorClass: {total: 13}
  hitPoints: {average: 2, dice: 1d4}
  speeds: {walk: 30, swim: 30}
  abilities: {str: 2, dex: 16, con: 11, int: 1, wis: 10, cha: 3}
  senses: {blindsight: 10}
  passivePerception: 10
  attacks:
    Bite: {toHit: 5, ability: dex, reach: 5, damage: [1 piercing]}
  features:
    - {name: Bite, use: attack, outcomes: {save: {ability: con, dc: 10, damage: 2d4 poison, halfOnSuccess: true}}}

polar-bear:
  name: Polar Bear
  size: large
  type: beast
  alignment: unaligned
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 12, natural: natural armor}
  hitPoints: {average: 42, dice: 5d10+15}
  speeds: {walk: 40, swim: 30}
  abilities: {str: 20, dex: 10, con: 16, int: 2, wis: 13, cha: 7}
  skills: {perception: 3}
  passivePerception: 13
  attacks:
    Bite: {toHit: 7, ability: str, reach: 5, damage: [1d8+5 piercing]}
    Claws: {toHit: 7, ability: str, reach: 5, damage: [2d6+5 slashing]}
  multiattack:
    - {Bite: 1, Claws: 1}
  features: [Keen Smell]

pony:
  name: Pony
  size: medium
  type: beast
  alignment: unaligned
  challenge: {rating: 1/8, xp: 25, proficiency: 2}
  armorClass: {total: 10}
  hitPoints: {average: 11, dice: 2d8+2}
  speeds: {walk: 40}
  abilities: {str: 15, dex: 10, con: 13, int: 2, wis: 11, cha: 7}
  passivePerception: 10
  attacks:
    Hooves: {toHit: 4, ability: str, reach: 5, damage: [2d4+2 bludgeoning]}

quipper:
  name: Quipper
  size: tiny
  type: beast
  alignment: unaligned
  challenge: {rating: 0, xp: 10, proficiency: 2}
  armorClass: {total: 13}
  hitPoints: {average: 1, dice: 1d4-1}
  speeds: {swim: 40}
  movesBy: swim
  abilities: {str: 2, dex: 16, con: 9, int: 1, wis: 7, cha: 2}
  senses: {darkvision: 60}
  passivePerception: 8
  attacks:
    Bite: {toHit: 5, ability: dex, reach: 5, damage: [1 piercing]}
  features: [Blood Frenzy, Water Breathing]

rat:
  name: Rat
  size: tiny
  type: beast
  alignment: unaligned
  challenge: {rating: 0, xp: 10, proficiency: 2}
  armorClass: {total: 10}
  hitPoints: {average: 1, dice: 1d4-1}
  speeds: {walk: 20}
  abilities: {str: 2, dex: 11, con: 9, int: 2, wis: 10, cha: 4}
  senses: {darkvision: 30}
  passivePerception: 10
  attacks:
    Bite: {toHit: 0, ability: str, reach: 5, damage: [1 piercing]}
  features: [Keen Smell]

raven:
  name: Raven
  size: tiny
  type: beast
  alignment: unaligned
  challenge: {rating: 0, xp: 10, proficiency: 2}
  armorClass: {total: 12}
  hitPoints: {average: 1, dice: 1d4-1}
  speeds: {walk: 10, fly: 50}
  movesBy: fly
  abilities: {str: 2, dex: 14, con: 8, int: 2, wis: 12, cha: 6}
  skills: {perception: 3}
  passivePerception: 13
  attacks:
    Beak: {toHit: 4, ability: dex, reach: 5, damage: [1 piercing]}
  features:
    - {name: Mimicry, use: flavor, outcomes: {note: Imitates sounds and voices. DC 10 Insight sees through it.}}

reef-shark:
  name: Reef Shark
  size: medium
  type: beast
  alignment: unaligned
  challenge: {rating: 1/2, xp: 100, proficiency: 2}
  armorClass: {total: 12, natural: natural armor}
  hitPoints: {average: 22, dice: 4d8+4}
  speeds: {swim: 40}
  movesBy: swim
  abilities: {str: 14, dex: 13, con: 13, int: 1, wis: 10, cha: 4}
  skills: {perception: 2}
  senses: {blindsight: 30}
  passivePerception: 12
  attacks:
    Bite: {toHit: 4, ability: str, reach: 5, damage: [1d8+2 piercing]}
  features: [Pack Tactics, Water Breathing]

rhinoceros:
  name: Rhinoceros
  size: large
  type: beast
  alignment: unaligned
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 11, natural: natural armor}
  hitPoints: {average: 45, dice: 6d10+12}
  speeds: {walk: 40}
  abilities: {str: 21, dex: 8, con: 15, int: 2, wis: 12, cha: 6}
  passivePerception: 11
  attacks:
    Gore: {toHit: 7, ability: str, reach: 5, damage: [2d8+5 bludgeoning]}
  features:
    - name: Charge
      trigger: hit
      requires: [with: Gore, charged: 20]
      outcomes: [damage: 2d8 bludgeoning, save: {ability: str, dc: 15, failure: {condition: prone}}]

riding-horse:
  name: Riding Horse
  size: large
  type: beast
  alignment: unaligned
  challenge: {rating: 1/4, xp: 50, proficiency: 2}
  armorClass: {total: 10}
  hitPoints: {average: 13, dice: 2d10+2}
  speeds: {walk: 60}
  abilities: {str: 16, dex: 10, con: 12, int: 2, wis: 11, cha: 7}
  passivePerception: 10
  attacks:
    Hooves: {toHit: 5, ability: str, reach: 5, damage: [2d4+3 bludgeoning]}

saber-toothed-tiger:
  name: Saber-Toothed Tiger
  size: large
  type: beast
  alignment: unaligned
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 12}
  hitPoints: {average: 52, dice: 7d10+14}
  speeds: {walk: 40}
  abilities: {str: 18, dex: 14, con: 15, int: 3, wis: 12, cha: 8}
  skills: {perception: 3, stealth: 6}
  passivePerception: 13
  attacks:
    Bite: {toHit: 6, ability: str, reach: 5, damage: [1d10+5 piercing]}
    Claw: {toHit: 6, ability: str, reach: 5, damage: [2d6+5 slashing]}
  features:
    - Keen Smell
    - name: Pounce
      trigger: hit
      requires: [with: Claw, charged: 20]
      outcomes: {save: {ability: str, dc: 14, failure: {condition: prone}}}
    - name: Pounce (Bite)
      use: bonus-action
      trigger: hit
      requires: [with: Claw, charged: 20, target-has: prone]
      outcomes: {attack: Bite}

scorpion:
  name: Scorpion
  size: tiny
  type: beast
  alignment: unaligned
  challenge: {rating: 0, xp: 10, proficiency: 2}
  armorClass: {total: 11, natural: natural armor}
  hitPoints: {average: 1, dice: 1d4-1}
  speeds: {walk: 10}
  abilities: {str: 2, dex: 11, con: 8, int: 1, wis: 8, cha: 2}
  senses: {blindsight: 10}
  passivePerception: 9
  attacks:
    Sting: {toHit: 2, ability: dex, reach: 5, damage: [1 piercing]}
  features:
    - {name: Sting, use: attack, outcomes: {save: {ability: con, dc: 9, damage: 1d8 poison, halfOnSuccess: true}}}

sea-horse:
  name: Sea Horse
  size: tiny
  type: beast
  alignment: unaligned
  challenge: {rating: 0, xp: 0, proficiency: 2}
  armorClass: {total: 11}
  hitPoints: {average: 1, dice: 1d4-1}
  speeds: {swim: 20}
  movesBy: swim
  abilities: {str: 1, dex: 12, con: 8, int: 1, wis: 10, cha: 2}
  passivePerception: 10
  features: [Water Breathing]

spider:
  name: Spider
  size: tiny
  type: beast
  alignment: unaligned
  challenge: {rating: 0, xp: 10, proficiency: 2}
  armorClass: {total: 12}
  hitPoints: {average: 1, dice: 1d4-1}
  speeds: {walk: 20, climb: 20}
  abilities: {str: 2, dex: 14, con: 8, int: 1, wis: 10, cha: 2}
  skills: {stealth: 4}
  senses: {darkvision: 30}
  passivePerception: 12
  attacks:
    Bite: {toHit: 4, ability: dex, reach: 5, damage: [1 piercing]}
  features:
    - Spider Climb
    - Web Sense
    - Web Walker
    - {name: Bite, use: attack, outcomes: {save: {ability: con, dc: 9, damage: 1d4 poison}}}

stirge:
  name: Stirge
  size: tiny
  type: beast
  alignment: unaligned
  challenge: {rating: 1/8, xp: 25, proficiency: 2}
  armorClass: {total: 14, natural: natural armor}
  hitPoints: {average: 2, dice: 1d4}
  speeds: {walk: 10, fly: 40}
  movesBy: fly
  abilities: {str: 4, dex: 16, con: 11, int: 2, wis: 8, cha: 6}
  senses: {darkvision: 60}
  passivePerception: 9
  attacks:
    Blood Drain: {toHit: 5, ability: dex, reach: 5, damage: [1d4+3 piercing]}
  features:
    - name: Blood Drain
      use: attack
      requires: {not: {is: holding}}
      outcomes:
        - grapple: {ongoing: 1d4+3 untyped, onItsTurn: true, limit: 1, attaches: true}
        - note: It lets go once it has drunk 10 hit points.

swarm-of-bats:
  name: Swarm of Bats
  size: medium
  type: swarm of Tiny beasts
  alignment: unaligned
  challenge: {rating: 1/4, xp: 50, proficiency: 2}
  armorClass: {total: 12}
  hitPoints: {average: 22, dice: 5d8}
  speeds: {walk: 0, fly: 30}
  movesBy: fly
  abilities: {str: 5, dex: 15, con: 10, int: 2, wis: 12, cha: 4}
  resistances: {anything: [bludgeoning, piercing, slashing]}
  conditionImmunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  senses: {blindsight: 60}
  passivePerception: 11
  attacks:
    Bites: {toHit: 4, ability: dex, reach: 5, damage: [2d4 piercing]}
  features: [Echolocation, Keen Hearing, Swarm]

swarm-of-beetles:
  name: Swarm of Beetles
  size: medium
  type: swarm of Tiny beasts
  alignment: unaligned
  challenge: {rating: 1/2, xp: 100, proficiency: 2}
  armorClass: {total: 12, natural: natural armor}
  hitPoints: {average: 22, dice: 5d8}
  speeds: {walk: 20, burrow: 5, climb: 20}
  abilities: {str: 3, dex: 13, con: 10, int: 1, wis: 7, cha: 1}
  resistances: {anything: [bludgeoning, piercing, slashing]}
  conditionImmunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  senses: {blindsight: 10}
  passivePerception: 8
  attacks:
    Bites: {toHit: 3, ability: dex, reach: 5, damage: [4d4 piercing]}
  features: [Swarm]

swarm-of-centipedes:
  name: Swarm of Centipedes
  size: medium
  type: swarm of Tiny beasts
  alignment: unaligned
  challenge: {rating: 1/2, xp: 100, proficiency: 2}
  armorClass: {total: 12, natural: natural armor}
  hitPoints: {average: 22, dice: 5d8}
  speeds: {walk: 20, climb: 20}
  abilities: {str: 3, dex: 13, con: 10, int: 1, wis: 7, cha: 1}
  resistances: {anything: [bludgeoning, piercing, slashing]}
  conditionImmunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  senses: {blindsight: 10}
  passivePerception: 8
  attacks:
    Bites: {toHit: 3, ability: dex, reach: 5, damage: [4d4 piercing]}
  features:
    - Swarm
    - name: Bites
      use: attack
      outcomes:
        if:
          requires: {is: target-at-zero}
          then: [fate: is-stable, effect: {conditions: [poisoned, paralyzed], ends: {rounds: 600}}]

swarm-of-insects:
  name: Swarm of Insects
  size: medium
  type: swarm of Tiny beasts
  alignment: unaligned
  challenge: {rating: 1/2, xp: 100, proficiency: 2}
  armorClass: {total: 12, natural: natural armor}
  hitPoints: {average: 22, dice: 5d8}
  speeds: {walk: 20, climb: 20}
  abilities: {str: 3, dex: 13, con: 10, int: 1, wis: 7, cha: 1}
  resistances: {anything: [bludgeoning, piercing, slashing]}
  conditionImmunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  senses: {blindsight: 10}
  passivePerception: 8
  attacks:
    Bites: {toHit: 3, ability: dex, reach: 5, damage: [4d4 piercing]}
  features: [Swarm]

swarm-of-poisonous-snakes:
  name: Swarm of Poisonous Snakes
  size: medium
  type: swarm of Tiny beasts
  alignment: unaligned
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 14}
  hitPoints: {average: 36, dice: 8d8}
  speeds: {walk: 30, swim: 30}
  abilities: {str: 8, dex: 18, con: 11, int: 1, wis: 10, cha: 3}
  resistances: {anything: [bludgeoning, piercing, slashing]}
  conditionImmunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  senses: {blindsight: 10}
  passivePerception: 10
  attacks:
    Bites: {toHit: 6, ability: dex, reach: 5, damage: [2d6 piercing]}
  features:
    - Swarm
    - {name: Bites, use: attack, outcomes: {save: {ability: con, dc: 10, damage: 4d6 poison, halfOnSuccess: true}}}

swarm-of-quippers:
  name: Swarm of Quippers
  size: medium
  type: swarm of Tiny beasts
  alignment: unaligned
  challenge: {rating: 1, xp: 200, proficiency: 2}
  armorClass: {total: 13}
  hitPoints: {average: 28, dice: 8d8-8}
  speeds: {walk: 0, swim: 40}
  movesBy: swim
  abilities: {str: 13, dex: 16, con: 9, int: 1, wis: 7, cha: 2}
  resistances: {anything: [bludgeoning, piercing, slashing]}
  conditionImmunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  senses: {darkvision: 60}
  passivePerception: 8
  attacks:
    Bites: {toHit: 5, ability: dex, reach: 5, damage: [4d6 piercing]}
  features: [Blood Frenzy, Swarm, Water Breathing]

swarm-of-rats:
  name: Swarm of Rats
  size: medium
  type: swarm of Tiny beasts
  alignment: unaligned
  challenge: {rating: 1/4, xp: 50, proficiency: 2}
  armorClass: {total: 10}
  hitPoints: {average: 24, dice: 7d8-7}
  speeds: {walk: 30}
  abilities: {str: 9, dex: 11, con: 9, int: 2, wis: 10, cha: 3}
  resistances: {anything: [bludgeoning, piercing, slashing]}
  conditionImmunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  senses: {darkvision: 30}
  passivePerception: 10
  attacks:
    Bites: {toHit: 2, ability: dex, reach: 5, damage: [2d6 piercing]}
  features: [Keen Smell, Swarm]

swarm-of-ravens:
  name: Swarm of Ravens
  size: medium
  type: swarm of Tiny beasts
  alignment: unaligned
  challenge: {rating: 1/4, xp: 50, proficiency: 2}
  armorClass: {total: 12}
  hitPoints: {average: 24, dice: 7d8-7}
  speeds: {walk: 10, fly: 50}
  movesBy: fly
  abilities: {str: 6, dex: 14, con: 8, int: 3, wis: 12, cha: 6}
  resistances: {anything: [bludgeoning, piercing, slashing]}
  conditionImmunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  passivePerception: 15
  attacks:
    Beaks: {toHit: 4, ability: dex, reach: 5, damage: [2d6 piercing]}
  features: [Swarm]

swarm-of-spiders:
  name: Swarm of Spiders
  size: medium
  type: swarm of Tiny beasts
  alignment: unaligned
  challenge: {rating: 1/2, xp: 100, proficiency: 2}
  armorClass: {total: 12, natural: natural armor}
  hitPoints: {average: 22, dice: 5d8}
  speeds: {walk: 20, climb: 20}
  abilities: {str: 3, dex: 13, con: 10, int: 1, wis: 7, cha: 1}
  resistances: {anything: [bludgeoning, piercing, slashing]}
  conditionImmunities: [charmed, frightened, paralyzed, petrified, prone, restrained, stunned]
  senses: {blindsight: 10}
  passivePerception: 8
  attacks:
    Bites: {toHit: 3, ability: dex, reach: 5, damage: [4d4 piercing]}
  features: [Swarm, Spider Climb, Web Sense, Web Walker]

swarm-of-wasps:
  name: Swarm of Wasps
  size: medium
  type: swarm of Tiny beasts
  alignment: unaligned
  challenge: {rating: 1/2, xp: 100, proficiency: 2}
  armorClass: {total: 12, natural: natural armor}
  hitPoints: {average: 22, dice: 5d8}
  speeds: {walk: 5, fly: 30}
  movesBy: fly
  abilities: {str: 3, dex: 13, con: 10, int: 1, wis: 7, cha: 1}
  resistances: {anything: [bludgeoning, piercing, slashing]}
  conditionImmunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  senses: {blindsight: 10}
  passivePerception: 8
  attacks:
    Bites: {toHit: 3, ability: dex, reach: 5, damage: [4d4 piercing]}
  features: [Swarm]

tiger:
  name: Tiger
  size: large
  type: beast
  alignment: unaligned
  challenge: {rating: 1, xp: 200, proficiency: 2}
  armorClass: {total: 12}
  hitPoints: {average: 37, dice: 5d10+10}
  speeds: {walk: 40}
  abilities: {str: 17, dex: 15, con: 14, int: 3, wis: 12, cha: 8}
  skills: {perception: 3, stealth: 6}
  senses: {darkvision: 60}
  passivePerception: 13
  attacks:
    Bite: {toHit: 5, ability: str, reach: 5, damage: [1d10+3 piercing]}
    Claw: {toHit: 5, ability: str, reach: 5, damage: [1d8+3 slashing]}
  features:
    - Keen Smell
    - name: Pounce
      trigger: hit
      requires: [with: Claw, charged: 20]
      outcomes: {save: {ability: str, dc: 13, failure: {condition: prone}}}
    - name: Pounce (Bite)
      use: bonus-action
      trigger: hit
      requires: [with: Claw, charged: 20, target-has: prone]
      outcomes: {attack: Bite}

triceratops:
  name: Triceratops
  size: huge
  type: beast
  alignment: unaligned
  challenge: {rating: 5, xp: 1800, proficiency: 3}
  armorClass: {total: 13, natural: natural armor}
  hitPoints: {average: 95, dice: 10d12+30}
  speeds: {walk: 50}
  abilities: {str: 22, dex: 9, con: 17, int: 2, wis: 11, cha: 5}
  passivePerception: 10
  attacks:
    Gore: {toHit: 9, ability: str, reach: 5, damage: [4d8+6 piercing]}
    Stomp: {toHit: 9, ability: str, reach: 5, damage: [3d10+6 bludgeoning]}
  features:
    - name: Trampling Charge
      trigger: hit
      requires: [with: Gore, charged: 20]
      outcomes: {save: {ability: str, dc: 13, failure: {condition: prone}}}
    - name: Trampling Charge (Stomp)
      use: bonus-action
      trigger: hit
      requires: [with: Gore, charged: 20, target-has: prone]
      outcomes: {attack: Stomp}
    - {name: Stomp, use: attack, requires: {target-has: prone}}

tyrannosaurus-rex:
  name: Tyrannosaurus Rex
  size: huge
  type: beast
  alignment: unaligned
  challenge: {rating: 8, xp: 3900, proficiency: 3}
  armorClass: {total: 13, natural: natural armor}
  hitPoints: {average: 136, dice: 13d12+52}
  speeds: {walk: 50}
  abilities: {str: 25, dex: 10, con: 19, int: 2, wis: 12, cha: 9}
  skills: {perception: 4}
  passivePerception: 14
  attacks:
    Bite: {toHit: 10, ability: str, reach: 10, damage: [4d12+7 piercing]}
    Tail: {toHit: 10, ability: str, reach: 10, damage: [3d8+7 bludgeoning]}
  multiattack:
    - {Bite: 1, Tail: 1}
  features:
    - name: Bite
      use: attack
      requires: {not: {is: target-attacked}}
      outcomes:
        if: {requires: {target-size: medium}, then: {grapple: {escape: 17, conditions: restrained, occupies: true}}}
    - {name: Tail, use: attack, requires: {not: {is: target-attacked}}}

vulture:
  name: Vulture
  size: medium
  type: beast
  alignment: unaligned
  challenge: {rating: 0, xp: 10, proficiency: 2}
  armorClass: {total: 10}
  hitPoints: {average: 5, dice: 1d8+1}
  speeds: {walk: 10, fly: 50}
  movesBy: fly
  abilities: {str: 7, dex: 10, con: 13, int: 2, wis: 12, cha: 4}
  skills: {perception: 3}
  passivePerception: 13
  attacks:
    Beak: {toHit: 2, ability: dex, reach: 5, damage: [1d4 piercing]}
  features: [Keen Sight and Smell, Pack Tactics]

warhorse:
  name: Warhorse
  size: large
  type: beast
  alignment: unaligned
  challenge: {rating: 1/2, xp: 100, proficiency: 2}
  armorClass: {total: 11}
  hitPoints: {average: 19, dice: 3d10+3}
  speeds: {walk: 60}
  abilities: {str: 18, dex: 12, con: 13, int: 2, wis: 12, cha: 7}
  passivePerception: 11
  attacks:
    Hooves: {toHit: 6, ability: str, reach: 5, damage: [2d6+4 bludgeoning]}
  features:
    - name: Trampling Charge
      trigger: hit
      requires: [with: Hooves, charged: 20]
      outcomes: {save: {ability: str, dc: 14, failure: {condition: prone}}}
    - name: Trampling Charge (Hooves)
      use: bonus-action
      trigger: hit
      requires: [with: Hooves, charged: 20, target-has: prone]
      outcomes: {attack: Hooves}

weasel:
  name: Weasel
  size: tiny
  type: beast
  alignment: unaligned
  challenge: {rating: 0, xp: 10, proficiency: 2}
  armorClass: {total: 13}
  hitPoints: {average: 1, dice: 1d4-1}
  speeds: {walk: 30}
  abilities: {str: 3, dex: 16, con: 8, int: 2, wis: 12, cha: 3}
  skills: {perception: 3, stealth: 5}
  passivePerception: 13
  attacks:
    Bite: {toHit: 5, ability: dex, reach: 5, damage: [1 piercing]}
  features: [Keen Hearing and Smell]

wolf:
  name: Wolf
  size: medium
  type: beast
  alignment: unaligned
  challenge: {rating: 1/4, xp: 50, proficiency: 2}
  armorClass: {total: 13, natural: natural armor}
  hitPoints: {average: 11, dice: 2d8+2}
  speeds: {walk: 40}
  abilities: {str: 12, dex: 15, con: 12, int: 3, wis: 12, cha: 6}
  skills: {perception: 3, stealth: 4}
  passivePerception: 13
  attacks:
    Bite: {toHit: 4, ability: dex, reach: 5, damage: [2d4+2 piercing]}
  features:
    - Keen Hearing and Smell
    - Pack Tactics
    - {name: Bite, use: attack, outcomes: {save: {ability: str, dc: 11, failure: {condition: prone}}}}
