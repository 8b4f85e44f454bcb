# The sample campaign. Characters and the encounter have the fields that the JSON API takes.
name: The Toll at Heron Ford
preset: speed

characters:
  - name: Brenna Oakhallow
    race: human
    background: own-background
    classes: [{class: fighter, subclass: battle-master, level: 3}]
    choices: [survival, intimidation, "tool:water-vehicles", "tool:dice-set", dueling, 2 handaxe, explorers-pack]
    startingGear: true
    notes: |
      A ferry guard who ran out of ferries. Her shield blocks, her sword parries, and her maneuvers trip the slow.

  - name: Tamsin Quickwater
    race: lightfoot-halfling
    background: own-background
    classes: [{class: rogue, level: 3}]
    abilities: {str: 12, dex: 17, con: 14, int: 10, wis: 13, cha: 9}
    choices: [deception, investigation, "tool:playing-card-set", "language:goblin", shortsword]
    startingGear: true
    notes: |
      Has never paid a toll. She is the party's best at dodging, and Sneak Attack rewards a target that a friend stands beside.

  - name: Korrag Ashmantle
    race: hill-dwarf
    classes: [{class: cleric, level: 3}]
    choices: [warhammer, emblem]
    startingGear: true
    notes: |
      A charcoal burner turned priest, with opinions about bandits. Healing Word lifts a fallen friend from across the ford.

  - name: Ilvane Duskwhistle
    race: high-elf
    background: own-background
    classes: [{class: wizard, level: 3}]
    choices: [history, nature, "tool:cartographers-tools", "tool:navigators-tools"]
    startingGear: true
    notes: |
      Maps rivers, and resents detours. Armor does nothing against Fire Bolt. Cast Mage Armor from the sheet before a fight.

# The last is the newest, and so comes first in the lists.
encounters:
  - name: The ruined watchtower
    notes: |
      Four skeletons still guard the tower, and a zombie waits by the door. The ruin's low walls give cover.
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
      - {creature: skeleton, count: 4, squares: [N5, P7, P4, N8]}
      - {creature: zombie, squares: [L7]}
      - {creature: wolf, count: 2, wave: Wolves, squares: [B12, C11]}

  - name: Ambush at the ford
    notes: |
      A hobgoblin has chained off the ford and asks a gold piece a leg. Two bandits and a dire wolf back her up.
      Two goblins lie hidden in the reeds until they attack or you reveal them.
      The hobgoblin blocks with her shield and has thick armor, so fire works better on her than steel.
      The bandits run once she falls: remove them from the fight.
    groups:
      - {creature: hobgoblin, shownAs: Toll keeper}
      - {creature: bandit, count: 2}
      - {creature: dire-wolf}
      - {creature: goblin, count: 2, hidden: true}
