- title: Fighting styles
  chapter: Feats
  rules: [5e.style]
  text: |
    A fighting style comes from a class, and nobody has the same one twice. Your sheet says what yours does. Its bonuses
    are added for you, and the log names them.
  decided: >
    Great Weapon Fighting always rolls a low die again, and only the weapon's own dice. Dueling counts the weapons in your
    hands, so put a second one away first.

- title: Feats
  chapter: Feats
  rules: [5e.feat]
  text: |
    You can take a feat in place of an ability score improvement. Your sheet says what yours do.

    A feat's reaction is offered when its moment comes, and its bonus action is among your turn's options. Sharpshooter's
    shot at **-5 to hit for +10 damage** is under *Special attacks*.
  decided: >
    Defensive Duelist is offered only where it would turn the hit. With no map, the DM says whether a move comes within a
    Polearm Master's reach.
