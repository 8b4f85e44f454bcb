- name: Ability Score Improvement
  text: Raise one ability score by 2 or two by 1, to 20 at most, or take a feat.
  gives: {choose: improvement}

- name: Extra Attack
  text: You attack twice with the Attack action.
  gives: {attacks: 2}

- name: Evasion
  text: A Dexterity save for half damage leaves you unhurt if you make it, and half hurt if you fail.
  features: {name: Evasion, modifiers: {has: evasion}}

- name: Uncanny Dodge
  text: Spend your reaction to halve the damage of a hit from an attacker in your sight.
  features: {name: Uncanny Dodge, use: reaction, trigger: taking-hit, requires: {is: sees-target}, outcomes: lessen}

- key: lands-stride
  name: Land's Stride
  text: Natural rough ground and undergrowth neither slow nor hurt you. You save with advantage against magical plants that would hold you.
  features: {name: Land's Stride, modifiers: {has: ignores-difficult-terrain}}

# A cleric who is also a paladin has the cleric's number of uses.
- name: Channel Divinity
  text: "Uses between rests, shared by everything that channels divinity: $(1 + (cleric/6 atmost 1) + cleric/18)."
  features: {name: Channel Divinity, limit: {per-rest: $(1 + (cleric/6 atmost 1) + cleric/18)}}
