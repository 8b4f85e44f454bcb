# Figures from SRD 5.1 (CC-BY-4.0). docs/content.md has the format and the full credit.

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
    Pseudopod: {toHit: 5, ability: str, reach: 5, damage: [1d6+3 bludgeoning, 4d8 acid],
      note: "nonmagical armor loses 1 AC for good, ruined at AC 10"}
  traits: [Amorphous, Corrosive Form, Spider Climb]
  reactions: [Split]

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
  traits: [Ooze Cube, Transparent]
  actions: [Engulf]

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
    Pseudopod: {toHit: 3, ability: str, reach: 5, damage: [1d6+1 bludgeoning, 2d6 acid],
      note: "nonmagical metal armor loses 1 AC for good, ruined at AC 10"}
  traits: [Amorphous, Corrode Metal, False Appearance]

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
  traits: [Amorphous, Spider Climb]
  reactions: [Split]
