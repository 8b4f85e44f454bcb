# The wording of the editor of magic items, beside that of the vocabulary in platform/labels.yaml.

Powers:
  bonus: {text: Magic bonus, hint: "To hit and damage, or to Armor Class."}
  attunement: Requires attunement
  attunedBy: {text: Only by, example: Anyone, hint: "Such as: a spellcaster, a dwarf, a cleric or paladin."}
  charges: Charges when full
  regains: {text: Regained at dawn, example: 1d6+1}
  usedUp: One use spends the item
  gives: {text: Changes to its bearer's figures, item: Change}
  features: {text: Its bearer's traits and actions, item: Trait or action, folded: true}
  onAttack: {text: Only for attacks made with it, item: Trait, folded: true}
  spellDc: It uses its bearer's spell save DC
  partly: Its description has more that the DM applies
