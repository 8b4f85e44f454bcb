- title: Dexterity is speed
  chapter: Movement
  when: [walking-speed=dex]
  rules: [individual-speed.dex.*]
  text: |
    Your walking speed is your race's, and **5 ft. more or less for each point of your Dexterity modifier**. A dwarf
    with a modifier of -1 walks 20 ft. Bonuses from your class come on top.
  decided: Only walking changes, and never to less than 5 ft.

- title: Matched speed
  chapter: Movement
  when: [walking-speed=matched]
  rules: [individual-speed.matched.*]
  text: |
    You walk **5 ft. faster for each point that your Strength and Dexterity modifiers share**. With +1 and +3 that is
    5 ft. A negative Dexterity modifier costs 5 ft. a point.
  decided: Only walking changes, and never to less than 5 ft. A negative Strength or Constitution costs nothing.
  rulings: [individual-speed.excess, individual-speed.constitution]

- title: Individual monster speed
  chapter: Creatures
  when: [monster-speed]
  rules: [individual-speed.monster.*]
  text: |
    A monster's listed speed already counts its listed Dexterity. As it enters a fight, each monster rolls a score of
    its own, and walks as much faster or slower as that score would make a character.

    Constructs, creatures that magic moves, and those that mostly fly or swim keep their listed speed.
  decided: >
    A creature mostly flies or swims if it hovers, or if that speed is at least its walking speed. The DM can change
    this for any creature. A rolled score stays between 1 and 30.
  rulings: [individual-speed.rolled-dexterity]
  tables: [individual-speed.monster-roll]

- title: Speed itself
  chapter: Movement
  when: [walking-speed=ability]
  rules: [individual-speed.ability.*]
  text: |
    A **seventh ability** governs mobility. Your walking speed is 5 ft. more or less for each point of its modifier. The
    DM may call for it in checks, contests and saves where pace matters most, such as a race or a chase, and may add an
    eighth ability to keep the count even.
  decided: >
    Each further ability adds a 12 to the standard array and 4 points to a point buy. A creature's seventh score is its
    Dexterity, and so is a character's until it is given one. It changes no speed roll, Dodging roll or block pool. What
    helps or hinders Dexterity rolls applies to the seventh ability's, and what does so to Charisma rolls to the eighth's.
  tables: [individual-speed.abilities]

- title: Initiative by the seventh ability
  chapter: Turns
  when: [initiative=individual-speed]
  rules: [individual-speed.ability.initiative]
  text: |
    Initiative adds the modifier of the seventh ability in place of Dexterity.
