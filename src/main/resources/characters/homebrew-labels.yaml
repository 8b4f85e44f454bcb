# The homebrew editor's wording, on top of platform/labels.yaml.

any:
  gives: {text: Gives, item: Benefit}
  ability: {example: The class's own}
  perDay: Times a day without a slot
  perRest: {text: Times between rests, rare: true}
  atWill: At will
  usual: {text: Suggested, item: Suggestion, rare: true}
  lists: {text: From the lists of, item: Class, example: wizard}
  least: {text: At least, item: Score, key: Ability, value: Score}

Talent.Kind:
  style: Fighting style
  option: Option of a feature

Brew:
  of: {text: Belongs to, catalog: parent, example: Nothing}
  text: {text: Description, prose: true}
  features: {text: In a fight, item: Trait or action, folded: true}
  parts: {text: Features, item: Feature, hint: "Words and a number of uses are enough for the sheet and fights to count one."}
  needs: {text: Prerequisites, item: Prerequisite}
  repeatable: It can be taken more than once

Brew.Part:
  level: {text: From level, example: 1}
  text: {text: What it does, prose: true, example: "They save against DC $(8+pb+wis) or take $(level)d4 damage."}
  uses: {text: Uses, example: "3, pb, wis or level/2"}
  shortRest: A short rest renews them
  gives: {text: Gives, item: Benefit, rare: true}
  features: {text: In a fight, item: Trait or action, folded: true, rare: true}

Grant:
  scores: Ability scores
  size: Size
  armor: Armor
  never: Condition immunity
  immune: Damage immunity
  resists: Damage resistance
  counter: Uses to count
  talents: Other features
  from: From a level on
  choose: A choice
  first: As the first class
  later: As a later class

Grant.Scores:
  by: {text: Raises, item: Ability, key: Ability, value: By, start: one}
  upTo: {text: Up to, example: 20, rare: true}
Grant.HitPoints:
  amount: {example: 1}
  eachLevel: For each level
Grant.Skills:
  orExpertise: {text: Expertise if already proficient, rare: true}
Grant.Languages:
  keys: {text: Languages, catalog: language}
Grant.Tools:
  keys: {text: Tools, catalog: tool}
Grant.Weapons:
  keys: {text: Weapons, catalog: weapon}
Grant.Armors:
  keys: {text: Armor, catalog: armor}
Grant.Counter:
  shortRest: A short rest renews them
  use: {text: Takes, example: No action}
Grant.Others:
  keys: {text: Features, item: Feature, example: darkvision, start: one}
Grant.Spells:
  keys: {text: Spells, item: Spell, example: Misty Step, start: one}
  castAt: {text: Cast at level, rare: true}
Grant.SpellList:
  keys: {text: Spells, item: Spell, example: Misty Step, start: one}
Grant.Choose:
  count: {text: How many, example: 1}
  from: {text: Only these, item: Option, example: stealth}
  among: {rare: true}
  key: {rare: true}
  label: {rare: true}
