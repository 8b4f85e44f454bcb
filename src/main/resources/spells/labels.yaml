# The wording of the editor of spells, beside that of the vocabulary in platform/labels.yaml.

Spell:
  level: {example: "0"}
  classes: {text: "On the lists of (with none, only you see it)", catalog: class}
  description: {prose: true, example: "What it looks like, and whatever the effects below do not say"}
  higherLevels: {text: "At higher levels, beyond what it gains below", prose: true}
  time: Casting time
  cue: {text: As a reaction to, example: Nothing, hint: The caster is asked at that moment.}
  range: {text: Range as printed, example: 60 feet}
  duration: {example: 1 minute, suggest: durations}
  material: {text: Costly material, item: Costly material}
  affects: {text: Targets, item: Targets, hint: "With none, the caster."}
  outcomes: {text: What happens, item: Outcome, hint: "With none, it spends its slot and asks you."}
  addsModifier: Add the spellcasting modifier to its damage or healing
  scaling: {text: Gains at higher levels, item: Gain at higher levels, hint: "For each slot level or, in a cantrip, at 5th, 11th and 17th level."}

Spell.Material:
  text: {text: What, example: a diamond}
  cost: Cost (gp)
  consumed: Used up

Spell.Cue:
  would-be-hit: Being hit
  hurt-by-another: Being damaged by a creature
  sees-a-spell: Seeing a spell cast

Scaling:
  dice: {text: More dice, example: 1d6}
  targets: More targets
  feet: Larger area (ft.)
  lasts: {text: Longer durations, item: Longer duration}
  every: {text: Levels for each gain, example: 1}

Scaling.Longer:
  level: From slot level
  duration: {example: 8 hours, suggest: durations}
  byItself: Without concentration

Affects: {self: The caster, picked: Picked creatures, around: Creatures around the caster}
Outcome: {itself: To the caster}
Rolled.Save: {dc: {text: DC, example: auto}}
Magical.Zone:
  blocks: {example: Nothing}
  margin: {text: Only the ground beside the wall (ft.), rare: true}
  barrier: {text: An edge that stops creatures, rare: true}
  oneSide: {text: Only on one side of the wall, rare: true}
Branching.Mounting: {effect: For each stack of, dice: {text: More dice, example: 1d6}}
Magical.Band:
  creature: {text: Creature's key, example: dire-wolf}
  growth: {text: Gains at higher levels, rare: true}
  arrival: {text: What it does as it arrives, rare: true}
Rolled.Contest:
  bonus: {text: Bonus of what rolls in its place, rare: true}
  skills: {text: The target's skills, rare: true}
Motion.Push: {perModifier: {text: More for each point of the spellcasting modifier (ft.), rare: true}}
Magical.Growth: {above: For each slot level above, armorClass: More AC, hitPoints: More hit points}
Branching.Scaled: {dice: {text: More dice for each level, example: 1d6}, addsModifier: Add the spellcasting modifier}
Magical.Barrier: {types: Creature types that cannot cross, inward: Keeps them in, save: Save to teleport across}
