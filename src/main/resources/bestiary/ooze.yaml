# Figures from SRD 5.1 (CC-BY-4.0). docs/reference/content.md has the format and the full credit.

black-pudding:
  name: Black Pudding
  size: large
  type: ooze
  alignment: unaligned
  challenge: {rating: 4, xp: 1100, proficiency: 2}
  armorClass: {total: 7}
  hitPoints: {average: 85, dice: 10d10+30}
  speeds: {walk: 20, climb: 20}
  abilities: {str: 16, dex: 5, con: 16, int: 1, wis: 6, cha: 1}
  immunities: {anything: [acid, cold, lightning, slashing]}
  conditionImmunities: [blinded, charmed, exhaustion, frightened, prone]
  senses: {blindsight: 60}
  blindBeyondSenses: true
  passivePerception: 8
  attacks:
    Pseudopod: {toHit: 5, ability: str, reach: 5, damage: [1d6+3 bludgeoning, 4d8 acid]}
  features:
    - Amorphous
    - {name: Corrosive Form, trigger: was-hit, requires: [is: melee, within: 5], outcomes: {damage: 1d8 acid}}
    - name: Corrosive Form
      trigger: was-hit
      requires: [is: weapon-attack, not: {is: magical}]
      outcomes:
        note: >-
          A nonmagical metal or wooden weapon that hit it deals 1 less damage from now on, and is ruined at -5.
          Ammunition is ruined at once.
    - Spider Climb
    - name: Pseudopod
      use: attack
      outcomes:
        if:
          requires: {is: target-armored}
          then:
            - effect: {name: Corroded armor, modifiers: {armor-class: -1}, stacks: true}
            - note: Armor that is down to AC 10 is destroyed.
    - Split

gelatinous-cube:
  name: Gelatinous Cube
  size: large
  type: ooze
  alignment: unaligned
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 6}
  hitPoints: {average: 84, dice: 8d10+40}
  speeds: {walk: 15}
  abilities: {str: 14, dex: 3, con: 20, int: 1, wis: 6, cha: 1}
  conditionImmunities: [blinded, charmed, deafened, exhaustion, frightened, prone]
  senses: {blindsight: 60}
  blindBeyondSenses: true
  passivePerception: 8
  attacks:
    Pseudopod: {toHit: 4, ability: str, reach: 5, damage: [3d6 acid]}
  features:
    - name: Ooze Cube
      outcomes:
        note: >-
          Whoever walks into it is engulfed unless they make the save, with disadvantage. Pulling someone out takes an
          action and a DC 12 STR check, and costs 3d6 acid damage. It holds one Large creature or four smaller.
    - name: Transparent
      use: flavor
      outcomes:
        note: Until it moves or attacks it takes DC 15 Perception to notice, and whoever blunders into it is surprised.
    - name: Engulf
      use: action
      requires: {target-size: large}
      affects: {picked: {within: 5, count: 4}}
      outcomes:
        - move
        - save:
            ability: dex
            dc: 12
            damage: 3d6 acid
            failure: {swallow: {ongoing: 6d6 acid, limit: 4, escape: 12, seesOut: true}}
            success: {push: 5}

gray-ooze:
  name: Gray Ooze
  size: medium
  type: ooze
  alignment: unaligned
  challenge: {rating: 1/2, xp: 100, proficiency: 2}
  armorClass: {total: 8}
  hitPoints: {average: 22, dice: 3d8+9}
  speeds: {walk: 10, climb: 10}
  abilities: {str: 12, dex: 6, con: 16, int: 1, wis: 6, cha: 2}
  skills: {stealth: 2}
  resistances: {anything: [acid, cold, fire]}
  conditionImmunities: [blinded, charmed, deafened, exhaustion, frightened, prone]
  senses: {blindsight: 60}
  blindBeyondSenses: true
  passivePerception: 8
  attacks:
    Pseudopod: {toHit: 3, ability: str, reach: 5, damage: [1d6+1 bludgeoning, 2d6 acid]}
  features:
    - Amorphous
    - name: Corrode Metal
      trigger: was-hit
      requires: [is: weapon-attack, not: {is: magical}]
      outcomes:
        note: >-
          A nonmagical metal weapon that hit it deals 1 less damage from now on, and is ruined at -5. Ammunition is
          ruined at once.
    - False Appearance
    - name: Pseudopod
      use: attack
      outcomes:
        if:
          requires: {is: target-armored}
          then:
            - effect: {name: Corroded armor, modifiers: {armor-class: -1}, stacks: true}
            - note: Only metal armor corrodes. At AC 10 it is destroyed.

ochre-jelly:
  name: Ochre Jelly
  size: large
  type: ooze
  alignment: unaligned
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 8}
  hitPoints: {average: 45, dice: 6d10+12}
  speeds: {walk: 10, climb: 10}
  abilities: {str: 15, dex: 6, con: 14, int: 2, wis: 6, cha: 1}
  resistances: {anything: [acid]}
  immunities: {anything: [lightning, slashing]}
  conditionImmunities: [blinded, charmed, exhaustion, frightened, prone]
  senses: {blindsight: 60}
  blindBeyondSenses: true
  passivePerception: 8
  attacks:
    Pseudopod: {toHit: 4, ability: str, reach: 5, damage: [2d6+2 bludgeoning, 1d6 acid]}
  features: [Amorphous, Spider Climb, Split]
