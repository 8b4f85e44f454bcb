# The creature editor's wording, beside that of the vocabulary in platform/labels.yaml.

any:
  features: {text: Traits and actions, item: Trait or action, folded: true, picked: true}

CreatureEntry:
  type: {suggest: types, example: humanoid (goblinoid)}
  alignment: {suggest: alignments}
  abilities: Ability scores
  saves: {text: Saving throws, hint: "The whole bonus, where it is more than the ability modifier."}
  skills: {item: Skill, key: Skill, value: {text: Bonus, example: "+4"}}
  resistances: {text: Damage resistances, item: Resistance, key: {text: From, start: anything}, value: Damage types}
  vulnerabilities:
    {text: Damage vulnerabilities, item: Vulnerability, key: {text: From, start: anything}, value: Damage types}
  blindBeyondSenses: Blind beyond its blindsight
  passivePerception: {text: Passive Perception, example: auto}
  attacks: {item: Attack, folded: true, key: {text: Name, headline: true}}
  multiattack: {hint: Each is one way to spend its action.}
  forms:
    item: Form
    folded: true
    key: {text: Name, headline: true, example: Wolf}
    hint: For a shapechanger. It starts in the first form, and each form gives only what differs.
  remarks: {item: Remark, example: AC 15 with mage armor, prose: true}

CreatureEntry.Challenge:
  rating: {text: Challenge, example: 1/2}
  xp: {text: XP, example: auto}
  proficiency: {text: Proficiency, example: auto}

CreatureEntry.HitPoints:
  dice: {text: Hit dice, example: 2d8+2}
  average: {text: Hit points, example: auto}

ArmorClassEntry:
  total: Armor Class
  armor: {text: Wears, catalog: armor, example: No armor}
  natural: {text: Or other protection, example: natural armor}
  shield: {catalog: shield, example: None}

AttackEntry:
  toHit: {example: "+5"}
  ability: {example: "STR, or DEX at range", rare: true}
  reach: {text: Reach (ft.), start: 5}
  range: {text: Range (ft.), example: 80/320}
  weapon: {catalog: weapon, example: None}
  damage: {example: 1d8+3 slashing, start: one, headline: true}
  twoHanded: {text: Dice in two hands, example: 1d10+3, rare: true}
  atRange: {text: Dice at range, example: 1d6+3, rare: true}
  potency: {text: Counts as, example: Mundane, rare: true}
  note: {text: Note for the DM, rare: true, prose: true}

RoutineEntry:
  attacks:
    item: Attack
    start: one
    key: {text: Attack or action, suggest: names, example: Claws or Spear}
    value: {text: Times, start: 1}
  kind: {text: Melee or ranged, example: Either way, rare: true}
  distinct: {text: Each a different attack, rare: true}

Routine.Kind: {any: Either way, melee: In melee, ranged: At range}

FormEntry:
  size: {example: The same}
  armorClass: {text: Armor Class}
  senses: {text: Further senses (ft.), rare: true}
  movesBy: {text: Speed that fights use, example: Walk, rare: true}
  hovers: {rare: true}
  lacks: {text: Is without, item: Something that it lacks, suggest: names}

SpellcastingEntry:
  dc: {text: Save DC, example: auto}
  attack: {text: To hit, example: auto}
  level: {text: Caster level, example: none}
  list: {text: Class, example: wizard}
  slots: {text: Slots from 1st level up, item: Slots of the next level, hint: Those of its level if left out., rare: true}
  spells: {text: Cantrips and prepared spells, item: Prepared spell, suggest: spells}
  innate: {text: Innate spells, item: Innate spell}

SpellcastingEntry.InnateSpell:
  spell: {suggest: spells}
  perDay: {text: Uses a day, example: any}
