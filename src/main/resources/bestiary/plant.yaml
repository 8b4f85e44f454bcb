# Figures from SRD 5.1 (CC-BY-4.0). docs/reference/content.md has the format and the full credit.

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
  features: [False Appearance]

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
  features: [False Appearance]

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
    Slam: {toHit: 7, ability: str, reach: 5, damage: [2d8+4 bludgeoning]}
  multiattack:
    - {Slam: 2}
  features:
    - Lightning Absorption
    - name: Slam
      use: attack
      outcomes:
        if:
          requires: [already-hit: {attack: Slam, times: 2}, target-size: medium]
          then: {grapple: {escape: 14, conditions: [blinded, restrained], limit: 1}}
    - name: Engulf
      use: action
      requires: [is: target-held, target-size: medium, not: {target-has: blinded}]
      affects: {picked: 5}
      outcomes: [release, grapple: {escape: 14, conditions: [blinded, restrained], limit: 1}]
    - name: Engulf (Crush)
      trigger: turn-start
      requires: [is: target-held, target-has: blinded]
      affects: {around: 5}
      outcomes: {save: {ability: con, dc: 14, damage: 2d8+4 bludgeoning}}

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
  features:
    - False Appearance
    - name: Shriek
      use: flavor
      outcomes:
        note: >-
          Light or a creature within 30 ft. sets off a shriek that carries 300 ft. and goes on for 1d4 turns afterward.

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
  features:
    - False Appearance
    - Siege Monster
    - name: Animate Trees
      use: action
      limit: {per-day: 1}
      magical: true
      outcomes:
        note: >-
          One or two trees within 60 ft. join the fight: add them as treants that can only Slam. They stop if it dies or
          is over 120 ft. away.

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
  features:
    - False Appearance
    - {name: Multiattack, use: action, outcomes: {attack: {attacks: Rotting Touch, times: 1d4}}}
