# Features that many creatures share. A creature lists one by its name alone. docs/reference/effects.md has the words.

- {name: Aggressive, use: bonus-action, outcomes: move}
- {name: Amorphous, use: flavor, outcomes: {note: Flows through gaps an inch wide.}}
- {name: Amphibious, use: flavor, outcomes: {note: Breathes both air and water.}}
- name: Antimagic Susceptibility
  outcomes:
    note: An antimagic field incapacitates it. Against dispel magic it makes a CON save or is unconscious for a minute.
- {name: Blood Frenzy, requires: {is: target-hurt}, modifiers: {advantage: melee-attacks}}
- {name: Brave, requires: {against: frightened}, modifiers: {advantage: saves}}
- {name: Brute, use: included, outcomes: {note: Its melee weapons roll one more damage die.}}
- {name: Damage Transfer, modifiers: {has: shares-damage-with-held}}
- {name: Dark Devotion, requires: {against: [charmed, frightened]}, modifiers: {advantage: saves}}
- {name: Detect, use: legendary-action, outcomes: {take: search}}
- {name: Devil's Sight, use: flavor, outcomes: {note: Its darkvision works in magical darkness too.}}
- {name: Divine Awareness, use: flavor, outcomes: {note: Can tell when it is lied to.}}
- {name: Earth Glide, use: flavor, outcomes: {note: Burrows through natural earth and rock and leaves no trace.}}
- {name: Echolocation, requires: {it-has: deafened}, modifiers: {has: no-blindsight}}
- {name: Elemental Demise, use: flavor, outcomes: {note: "Leaves no body when it dies, only its gear."}}
- name: Etherealness
  use: action
  magical: true
  outcomes: {effect: {name: Ethereal, modifiers: {has: out-of-reach}, ends: {at: used-again}}}
- name: False Appearance
  use: flavor
  outcomes: {note: Passes for a lifeless thing or an ordinary plant until it moves.}
- {name: Flyby, modifiers: {has: no-opportunity-attacks}}
- {name: Ice Walk, modifiers: {has: ignores-ice}}
- {name: Immutable Form, outcomes: {note: Nothing can change its shape.}}
- name: Inscrutable
  use: flavor
  outcomes:
    note: >-
      Its thoughts and feelings cannot be read, it may refuse any divination, and Insight against it has disadvantage.
- {name: Keen Hearing, modifiers: {advantage: perception}}
- {name: Keen Hearing and Sight, modifiers: {advantage: perception}}
- {name: Keen Hearing and Smell, modifiers: {advantage: perception}}
- {name: Keen Senses, modifiers: {advantage: perception}}
- {name: Keen Sight, modifiers: {advantage: perception}}
- {name: Keen Sight and Smell, modifiers: {advantage: perception}}
- {name: Keen Smell, modifiers: {advantage: perception}}
- {name: Legendary Resistance, use: free, trigger: failed-save, limit: {per-day: 3}, outcomes: {fate: succeeds}}
- {name: Lightning Absorption, modifiers: {absorbs: lightning}}
- {name: Magic Resistance, requires: {is: magical}, modifiers: {advantage: saves}}
- {name: Magic Weapons, use: included, outcomes: {note: Its weapon attacks count as magical.}}
- {name: Pack Tactics, requires: {is: ally-beside-target}, modifiers: {advantage: attacks}}
- name: Rampage
  use: bonus-action
  trigger: fells
  requires: [is: melee, is: own-turn]
  affects: self
  outcomes: [move: {halfSpeed: true}, attack: Bite]
- name: Reckless
  use: free
  trigger: turn-start
  outcomes:
    - effect: {name: Reckless attacks, modifiers: {advantage: melee-attacks}, ends: {at: end-of-this-turn}}
    - effect:
        name: Wide open
        modifiers: [advantage: attacks-against-it, has: reckless]
        ends: {at: start-of-its-next-turn}
- {name: Siege Monster, use: flavor, outcomes: {note: Its damage is doubled against objects and buildings.}}
- {name: Spider Climb, use: flavor, outcomes: {note: Climbs sheer walls and ceilings with no check.}}
- name: Split
  use: reaction
  trigger: subjected
  requires: [damage-type: [lightning, slashing], not: {hit-points: 9}]
  outcomes: {note: "If it is Medium or larger, it becomes two of the next size down, each with half its hit points."}
- {name: Stone Camouflage, requires: {while: in rocky terrain}, modifiers: {advantage: stealth}}
- {name: Sunlight Sensitivity, requires: {while: in sunlight}, modifiers: {disadvantage: [attacks, perception]}}
- {name: Sure-Footed, requires: {against: prone}, modifiers: {advantage: [strength-saves, dexterity-saves]}}
- {name: Swarm, modifiers: [has: shares-spaces, has: no-healing]}
- {name: Swarm, requires: {is: half-hit-points}, modifiers: {has: half-damage-dice}}
- {name: Tail Attack, use: legendary-action, outcomes: {attack: Tail}}
- name: Undead Fortitude
  trigger: would-drop
  requires: {not: [is: critical, damage-type: radiant]}
  outcomes: {save: {ability: con, dc: 5, success: {fate: keeps-one-hit-point}, plusDamage: true}}
- {name: Underwater Camouflage, requires: {while: underwater}, modifiers: {advantage: stealth}}
- {name: Wakeful, use: flavor, outcomes: {note: One head is always awake.}}
- {name: Water Breathing, use: flavor, outcomes: {note: "Breathes water, and not air."}}
- {name: Web Sense, use: flavor, outcomes: {note: Knows where everything is that touches the web it is on.}}
- {name: Web Walker, modifiers: {has: ignores-webs}}
