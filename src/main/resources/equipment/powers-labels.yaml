# The wording of the editor of magic items, beside that of the vocabulary in platform/labels.yaml.

Powers:
  bonus: {text: Magic bonus, hint: "To hit and damage, or to Armor Class."}
  attunement: Requires attunement
  attunedBy: {text: Only by, example: Anyone, hint: "Such as: a spellcaster, a dwarf, a cleric or paladin."}
  charges: Charges when full
  regains: {text: Regained at dawn, example: 1d6+1}
  usedUp: One use spends the item
  gives: {text: Changes to its bearer's figures, item: Change to a number}
  features: {text: Its bearer's traits and actions, item: Trait or action of its bearer, folded: true}
  onAttack: {text: Only for attacks made with it, item: Trait of its attacks, folded: true}
  casts: {text: Spells that it casts, item: Spell}
  scroll: Only for a reader whose class has the spell
  partly: Its description has more that the DM applies

ItemSpell:
  spell: {example: Fireball}
  atMost: {text: "Most charges, for higher levels", rare: true}
  level: {text: Cast at level, example: own}
  dc: {text: DC, example: user's}
  attack: {text: To hit, example: user's}
  selfOnly: {text: Only on its bearer, rare: true}
