- name: Archery
  kind: style
  of: [fighter, ranger]
  text: Ranged weapons have +2 to hit in your hands.

- name: Defense
  kind: style
  of: [fighter, paladin, ranger]
  text: Any armor that you wear gives 1 more Armor Class.

- name: Dueling
  kind: style
  of: [fighter, paladin, ranger]
  text: A melee weapon in one hand deals 2 more damage while you hold no other. A shield is allowed.

- name: Great Weapon Fighting
  kind: style
  of: [fighter, paladin]
  text: With both hands on a two-handed or versatile melee weapon, its damage dice that show 1 or 2 are rolled once more.

- name: Protection
  kind: style
  of: [fighter, paladin]
  text: While you hold a shield, your reaction gives disadvantage to an attack that you see made on an ally within 5 feet.

- name: Two-Weapon Fighting
  kind: style
  of: [fighter, ranger]
  text: Your off-hand attack adds the ability modifier to its damage.
