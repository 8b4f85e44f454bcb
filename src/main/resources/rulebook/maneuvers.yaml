- title: Grapple
  chapter: Maneuvers
  when: [maneuvers=5e]
  rules: [5e.grapple]
  text: |
    In place of one attack, and with a free hand, pit your Athletics against the Athletics or Acrobatics of a creature in
    reach that is at most one size larger. If you win, it is grappled and its speed is 0.
  decided: |
    The target uses its better skill, and a tie changes nothing. An incapacitated target cannot resist. You can free one
    hand from a two-handed weapon, but cannot attack with it until you let go.

- title: Shove
  chapter: Maneuvers
  when: [maneuvers=5e]
  rules: [5e.shove]
  text: |
    In place of one attack, pit your Athletics against the Athletics or Acrobatics of a creature in reach that is at most
    one size larger. If you win, knock it prone or push it 5 feet away.

- title: Escaping a grapple
  chapter: Maneuvers
  rules: [5e.grapple.escape]
  text: |
    As an action, pit your Athletics or Acrobatics against the holder's Athletics, or against the escape DC if its
    attack lists one.

    The holder can let go at any point of its turn, for free. A grapple also ends when the holder is incapacitated, or
    when one of the two is moved out of reach.

- title: Pinning
  chapter: Feats
  rules: [5e.grappler]
  text: |
    A Grappler can spend an action on a second grapple check against a creature that it holds. If it wins, the creature is
    pinned, and **restrained** until the grapple ends.

- title: Shield Master
  chapter: Feats
  when: [shield-master=5e|revised]
  rules: [5e.shield-master]
  text: |
    With a shield in hand, a Shield Master can shove as a **bonus action**, in plain 5e only after the Attack action. The
    shield's bonus adds to Dexterity saves against what targets its bearer alone. After a successful Dexterity save for
    half damage, a **reaction** makes it none.
  decided: An effect targets you alone if it does not fill an area.
