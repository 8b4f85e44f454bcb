- title: Flanking
  chapter: Attacks
  when: [flanking]
  text: |
    Your melee attack has **advantage** when you and an ally are next to the target, on opposite sides or opposite
    corners of its space. Both of you must be able to act and to see it. A Large creature flanks from any of its
    squares.
  decided: A fight with no map has no flanks. A hidden creature helps nobody flank.
  rulings: [flanking.reward]
