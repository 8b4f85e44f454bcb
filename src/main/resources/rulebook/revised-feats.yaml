- title: Feats of 5E Revised
  chapter: Feats
  when: [revised.feats]
  rules: [revised.feat, revised.feat.*]
  text: |
    You can take Elemental Adept (for another type), Linguist, Magic Initiate, Prodigy, Skilled and Weapon Master more than
    once, and no others.

    | Feat | What it does, or what changes |
    |---|---|
    | Combat Caster | With jinxes: one more, of any class, and they recharge sooner. |
    | Long Thrower | Each throw has one of: normal range x3 and long range x2; partial cover ignored; -5 to hit for +10 damage. |
    | Reactive | Two reactions a round, never both on one trigger. |
    | Crossbow Expert | Loading stays, but the object interaction or a bonus action loads a hand or light crossbow. Ranged spells are still hindered beside an enemy. |
    | Dragon Hide | Also DR 3 against the nonmagical physical damage of critical hits. |
    | Durable | Also advantage on Constitution saves against exhaustion. |
    | Elemental Adept | You resist one type, and ignore resistance to it. |
    | Flames of Phlegethos | The flames last until the next round ends. |
    | Grappler | A grapple deals 1d4 bludgeoning, or your unarmed damage if that is more. A pin halves your speed, and restrains only its target. |
    | Prodigy | A skill, a language and a tool, and +3 with one that you know. |
    | Ritual Caster | Rituals that you find can be of any class. |
    | Sharpshooter | One benefit an attack. |
  decided: >
    Of Dragon Hide and other DR, only the highest counts. Reactive gives an ordinary reaction, once the attack or move that
    drew the first is over. Sharpshooter ignores long range or cover by itself, and asks only when both apply.

- title: Shield Master's shove
  chapter: Feats
  when: [shield-master=revised]
  rules: [revised.feat.shield-master]
  text: A Shield Master's bonus-action shove needs no Attack action.
