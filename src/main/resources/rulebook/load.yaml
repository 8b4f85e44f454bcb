- title: Carrying capacity
  chapter: Equipment
  when: [encumbrance=5e]
  rules: [5e.load]
  text: |
    You carry up to **15 lb. for each point of Strength** with no ill effect. Up to twice that you can drag, at a speed
    of 5 ft. Each size above Medium doubles these weights, and Tiny halves them. Fifty coins weigh a pound.
  decided: With more than you can drag, your speed is 0. A creature's own gear never burdens it.

- title: Variant encumbrance
  chapter: Equipment
  when: [encumbrance=5e-variant]
  rules: [5e.load-variant]
  text: |
    - With more than **5 lb. for each point of Strength**, you lose 10 ft. of speed.
    - With more than **10 lb.**, you lose 20 ft., and your attacks, checks and saves that use Strength, Dexterity or
      Constitution have disadvantage.
    - More than **15 lb.** you can only drag, at a speed of 5 ft., and more than 30 lb. you cannot move.

    Heavy armor asks for no Strength score. Each size above Medium doubles these weights, and Tiny halves them. Fifty
    coins weigh a pound.
  decided: A load that you can carry never slows you to less than 5 ft. A creature's own gear never burdens it.
