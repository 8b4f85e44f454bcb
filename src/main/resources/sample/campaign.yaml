# The sample campaign. Characters and the encounter have the fields that the JSON API takes.
# Scores are the standard array plus racial bonuses; hit points are the fixed values for each level.
name: The Toll at Heron Ford
preset: speed

characters:
  - name: Brenna Oakhallow
    race: Human
    characterClass: Fighter
    level: 3
    abilities: {str: 16, dex: 13, con: 15, int: 9, wis: 14, cha: 11}
    maxHitPoints: 28
    worn: {armor: chain-mail, shields: [shield]}
    training: {saves: [str, con], skills: [athletics, insight, intimidation, perception]}
    attacks:
      - {weapon: longsword, damage: 1d8+5}
      - {weapon: javelin}
    notes: |
      A ferry guard who ran out of ferries. Her shield blocks and her sword parries.
      Dueling: the +2 is in the longsword's damage.
      By hand: Second Wind (heal 1d10+3), Action Surge, critical hits on a 19.

  - name: Tamsin Quickwater
    race: Halfling
    characterClass: Rogue
    level: 3
    size: small
    speed: 25
    abilities: {str: 8, dex: 17, con: 14, int: 12, wis: 13, cha: 11}
    maxHitPoints: 24
    worn: {armor: studded-leather-armor}
    training:
      saves: [dex, int]
      skills: [acrobatics, deception, investigation, perception, sleight-of-hand, stealth]
      expertise: [acrobatics, stealth]
    attacks:
      - {weapon: shortsword}
      - {weapon: dagger}
      - {weapon: shortbow}
    notes: |
      Has never paid a toll. Two light blades give her an off-hand attack, and she is the party's best at dodging.
      By hand: Sneak Attack (2d6, once a turn), Cunning Action, Lucky.

  - name: Korrag Ashmantle
    race: Half-orc
    characterClass: Fighter
    level: 3
    abilities: {str: 17, dex: 12, con: 15, int: 8, wis: 13, cha: 10}
    maxHitPoints: 28
    worn: {armor: scale-mail, otherBonus: 1}
    training: {saves: [str, con], skills: [animal-handling, athletics, intimidation, perception, survival]}
    attacks:
      - {weapon: greataxe}
      - {weapon: handaxe}
    notes: |
      A charcoal burner with opinions about bandits. His greataxe is slow and hits hardest; the handaxe is quick.
      Defense: the +1 is his other AC bonus.
      By hand: Second Wind (heal 1d10+3), Action Surge, critical hits on a 19, Relentless Endurance, Savage Attacks.

  - name: Ilvane Duskwhistle
    race: High elf
    characterClass: Wizard
    level: 3
    abilities: {str: 10, dex: 15, con: 14, int: 16, wis: 12, cha: 8}
    maxHitPoints: 20
    worn: {baseArmorClass: 13}
    training: {saves: [int, wis], skills: [arcana, history, insight, investigation, perception]}
    attacks:
      - {weapon: quarterstaff}
      - {name: Fire Bolt, ranged: true, spell: true, range: 120, damage: 1d10 fire}
    notes: |
      Maps rivers, and resents detours. Armor does nothing against Fire Bolt, and the staff can parry.
      Mage Armor is already cast. Spell save DC 13.
      By hand: three 1st-level and two 2nd-level slots are left, for Burning Hands, Magic Missile and Scorching Ray.

# The last is the newest, and so comes first in the lists.
encounters:
  - name: The ruined watchtower
    notes: |
      Two skeletons still guard the tower, and a zombie waits by the door. The ruin's low walls give cover.
      When the first skeleton falls, bring in the wolves from the trees.
    map:
      width: 18
      height: 12
      paint:
        wall: [L3:Q3, Q4:Q9, L9:P9, L4:L5, L8]
        half-cover: [J4, J8:J9, E3]
        three-quarters-cover: [O6]
        rubble: [K5:K7, M4, L10:M10]
        undergrowth: [A1:C2, A3, A11:D12, A10, O11:R12]
        shallow-water: [G1:G4, H3:H5, H8:H10, G9:G12]
        mud: [H6:H7, G5]
    groups:
      - {creature: skeleton, count: 2, squares: [N5, P7]}
      - {creature: zombie, squares: [L7]}
      - {creature: wolf, count: 2, wave: Wolves, squares: [B12, C11]}

  - name: Ambush at the ford
    notes: |
      A hobgoblin has chained off the ford and asks a gold piece a leg. Two bandits and a wolf back her up.
      A goblin lies hidden in the reeds until it attacks or you reveal it.
      The hobgoblin blocks with her shield and has thick armor, so fire works better on her than steel.
      The bandits run once she falls: remove them from the fight.
    groups:
      - {creature: hobgoblin, shownAs: Toll keeper}
      - {creature: bandit, count: 2}
      - {creature: wolf}
      - {creature: goblin, hidden: true}
