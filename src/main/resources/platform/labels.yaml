# The editors' wording, by type and then by field, word or constant. `any` holds fields of any type.
# What is not here is labeled with its own name. The Label record describes the settings.

any:
  dc: DC
  damage: {example: 2d6+3 fire}
  ongoing: {text: Damage each turn, example: 2d6 acid}
  onItsTurn: {text: "That damage comes on its turn, not the target's", rare: true}
  amount: {example: 2d6+3}
  attack: {suggest: names}
  attacks: {text: Attacks, item: Attack, suggest: names, start: one}
  feature: {text: Trait or action, suggest: names}
  outcomes: {text: What happens, item: Outcome}
  modifiers: {item: Modifier}
  requires: {text: Only if, item: Requirement}
  requirements: {item: Requirement}
  within: Within (ft.)
  only: {text: Only damage of type, example: Any}
  speeds: Speed (ft.)
  senses: Senses (ft.)
  movesBy: {text: Speed that fights use, example: Walk}
  immunities:
    text: Damage immunities
    item: Immunity
    key: {text: From, start: anything}
    value: Damage types
  features: {text: Traits and actions, item: Trait or action, folded: true}

DamageTrait.Against:
  nonmagical: Nonmagical attacks
  nonmagical-unless-silvered: Nonmagical, unless silvered
  nonmagical-unless-adamantine: Nonmagical, unless adamantine

Feature:
  name: {headline: true}
  use: {text: Kind, headline: true, start: action}
  cost: {text: Legendary cost, example: 1, rare: true}
  trigger: {text: Happens, example: No trigger}
  limit: {text: Uses, item: Limit on uses}
  affects: {item: Targets}
  modifiers: {text: Always in force, item: Lasting modifier}
  magical: {rare: true}
  spellLevel: {rare: true}

Use:
  passive: Trait
  free: Trait, if it chooses
  attack: Part of the attack of this name
  included: Already in its figures
  flavor: No effect on a fight

Trigger:
  fight-start: When it joins a fight
  turn-start: At the start of its turn
  turn-end: At the end of its turn
  others-turn-start: When another's turn starts
  others-turn-end: When another's turn ends
  hit: When it hits
  fells: When it drops a creature
  would-be-hit: When it would be hit
  was-hit: When it is hit
  damaged: When it takes damage
  failed-save: When it fails a save
  would-drop: When it would drop to 0
  death: When it dies

Limit: {shared-with: Shared with another}
Limit.Recharge: {from: {text: On a roll of at least, start: 5}}
Limit.PerDay: {uses: {start: 1}}
Limit.PerRest: {uses: {start: 1}}

Affects: {self: Itself, picked: Creatures that it picks, around: Creatures around it, area: An area}
Affects.Picked: {count: {text: How many, start: 1}, whom: {start: enemies}}
Affects.Around: {whom: {start: anyone}}
Affects.Area:
  feet: Size (ft.)
  width: {text: Width of a line (ft.), rare: true}
  range: {text: Range of a sphere or cube (ft.), rare: true}

Outcome:
  damage: Damage
  save: Saving throw
  use: Use another action
  effect: Lasting effect
  fate: Fate
  take: Take an ordinary action
  itself: To itself
  note: Note for the DM
Bodily.DealDamage: {damage: {example: 2d6+3 fire, start: one}}
Rolled.Save:
  halfOnSuccess: Half damage on a success
  failure: {text: On a failure, item: Outcome on a failure}
  badFailure: {text: On a failure by 5 or more, rare: true}
  success: {text: On a success, rare: true}
  immuneAfter: {text: Immune after a success or its end, rare: true}
  immuneOnSuccess: {text: Immune after a success, rare: true}
  orAbility: {text: "Or, if better", rare: true}
  plusDamage: {text: Add the damage taken to the DC, rare: true}
Rolled.MakeAttack: {times: {example: 1}, hit: {text: On a hit, rare: true}}
Abiding.Effect:
  name: {text: Shown as, rare: true}
  ends: {item: How it ends}
  stacks: {text: Adds to an earlier one, rare: true}
  features: {text: Traits and actions that it gives, item: Trait or action that it gives, folded: true, rare: true}
  turnStart: {text: As the target's turn starts, rare: true}
  turnEnd: {text: As the target's turn ends, rare: true}
  afterward: {text: When it ends, rare: true}
  hitPoints: {text: Added hit points, rare: true}
  stops: {text: Spells that it stops, item: Spell that it stops, rare: true}
Abiding.Grapple:
  escape: Escape DC
  limit: {text: Most held at once, example: any}
  occupies: {text: Then attacks only those held, rare: true}
  attaches: {text: Clings instead of holding, rare: true}
Abiding.Swallow:
  limit: {text: Most inside at once, example: any}
  escape: Escape DC
  coughsUpAfter: Damage that forces a save
  coughDc: DC of that save
  seesOut: The target sees out
Bodily.Grant: {pool: {start: temporary-hit-points}}
Motion.Move: {unprovoking: Provokes no opportunity attacks}
Branching.Chance: {sides: {text: Sides of the die, start: 6}, from: On at least}
Branching.Choose: {byTarget: The target chooses}
Acting.Note: {text: {text: Note, prose: true}}

Ending: {at: At a moment, rounds: After some rounds, action: By an action}
Ending.At: {event: When}
Ending.Rounds: {count: {text: Rounds, start: 10}}
Ending.RepeatedSave:
  whenDamaged: When damaged, not each turn
  disadvantage: {text: With disadvantage, rare: true}
  failure: {text: On a second failure, rare: true}

Requirement: {is: A fact holds, not: None of these, any: Any of these, while: In a situation, against: Saving against a condition}
Requirement.TargetType: {types: {item: Type, suggest: types, start: one}}
Requirement.Situation: {situation: {example: in sunlight}}

Modifier: {has: Special quality, armor-class: Armor Class, adjust: House rule figure}
Modifier.ExtraDamage: {type: {example: The weapon's}}
Modifier.Heads:
  diesAfter: Damage that kills one
  healsEach: Hit points for a new one
  stoppedBy: Regrowth is stopped by
