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
