- name: Monk
  kind: class
  text: A swift, unarmored fighter who spends ki on flurries, stunning blows and escapes.
  needs: {scores: {dex: 13, wis: 13}}
  gives:
    - hit-die: 8
    - favors: [dex, wis, con, str, int, cha]
    - weapons: [simple, shortsword]
    - first:
        - saves: [str, dex]
        - choose: {kind: skill, count: 2, from: [acrobatics, athletics, history, insight, religion, stealth], usual: [acrobatics, stealth, athletics]}
        - choose: {kind: tool, from: [artisan, instrument], usual: calligraphers-supplies}
        - choose-gear: [shortsword, "simple:quarterstaff"]
        - choose-gear: [explorers-pack, dungeoneers-pack]
        - gear: 10 dart
  levels:
    1: [monk-unarmored-defense, martial-arts]
    2: [ki, flurry-of-blows, patient-defense, step-of-the-wind, unarmored-movement]
    3: [monastic-tradition, deflect-missiles]
    4: [ability-score-improvement, slow-fall]
    5: [extra-attack, stunning-strike]
    6: ki-empowered-strikes
    7: [evasion, stillness-of-mind]
    8: ability-score-improvement
    10: purity-of-body
    12: ability-score-improvement
    13: tongue-of-the-sun-and-moon
    14: diamond-soul
    15: monk-timeless-body
    16: ability-score-improvement
    18: empty-body
    19: ability-score-improvement
    20: perfect-self

- key: monk-unarmored-defense
  name: Unarmored Defense
  text: With no armor and no shield, your Wisdom adds to your Armor Class.
  features: {name: Unarmored Defense (Wisdom), requires: {not: {is: shield}}, modifiers: {unarmored-defense: wis}}

- name: Martial Arts
  columns: {die: {1: d4, 5: d6, 11: d8, 17: d10}}
  text: >-
    With no armor and no shield, your unarmed strikes, shortswords and one-handed simple melee weapons can use Dexterity
    and deal 1$(die). After attacking with one, strike unarmed as a bonus action.
  gives: {unarmed: 1$(die)}

- name: Ki
  text: You have $(level) ki points between rests. Saves against your ki have DC $(8+pb+wis).
  features: {name: Ki, limit: {per-rest: $(level)}}

- name: Flurry of Blows
  text: After the Attack action, spend 1 ki and a bonus action on two unarmed strikes.
  features:
    name: Flurry of Blows
    use: bonus-action
    limit: {spends: Ki}
    requires: {is: took-attack-action}
    outcomes: {attack: {attacks: Unarmed Strike, times: 2}}

- name: Patient Defense
  text: Spend 1 ki to Dodge as a bonus action.
  features: {name: Patient Defense, use: bonus-action, limit: {spends: Ki}, outcomes: {take: dodge}}

- name: Step of the Wind
  text: Spend 1 ki to Dash or Disengage as a bonus action, and to jump twice as far that turn.
  features:
    name: Step of the Wind
    use: bonus-action
    limit: {spends: Ki}
    outcomes: [take: [dash, disengage], effect: {modifiers: {has: double-jumps}, ends: {at: end-of-this-turn}}]

- name: Unarmored Movement
  columns: {feet: {2: 10, 6: 15, 10: 20, 14: 25, 18: 30}}
  text: With no armor and no shield you are $(feet) feet faster. From level 9 you can run up walls and over water.
  features: {name: Unarmored Movement, requires: {not: [is: armored, is: shield]}, modifiers: {speed: $(feet)}}

- name: Monastic Tradition
  gives: {choose: subclass}

- name: Deflect Missiles
  text: Spend your reaction to take 1d10+$(dex+level) off a ranged weapon's hit. If nothing is left, 1 ki throws the missile back (20/60 feet).

- name: Slow Fall
  text: Spend your reaction to take $(5*level) off the damage of a fall.

- name: Stunning Strike
  text: When you hit in melee, spend 1 ki to stun the target until your next turn ends (Constitution, DC $(8+pb+wis)).
  features:
    name: Stunning Strike
    use: free
    trigger: hit
    limit: {spends: Ki}
    requires: [is: melee, is: weapon-attack, not: {target-has: stunned}]
    outcomes:
      save:
        ability: con
        dc: $(8+pb+wis)
        failure: {effect: {conditions: stunned, ends: {at: end-of-its-next-turn}}}

- name: Ki-Empowered Strikes
  text: Your unarmed strikes count as magical.
  features: {name: Ki-Empowered Strikes, modifiers: {magic-attacks: Unarmed Strike}}

- name: Stillness of Mind
  text: As an action, shake off charm or fear.
  features:
    name: Stillness of Mind
    use: action
    requires: {it-has: [charmed, frightened]}
    outcomes: {cure: [charmed, frightened]}

- name: Purity of Body
  text: Poison and disease cannot touch you.
  gives: [immune: poison, never: poisoned]

- name: Tongue of the Sun and Moon
  text: You understand all speech, and anyone who has a language understands you.

- name: Diamond Soul
  text: You are proficient in every save, and can spend 1 ki to roll a failed one again.
  gives: {saves: [str, dex, con, int, wis, cha]}
  features: {name: Diamond Soul, limit: {spends: Ki}, modifiers: {rerolls: saves}}

- key: monk-timeless-body
  name: Timeless Body
  text: Age does not weaken you, magic cannot age you, and you need no food or water.

- name: Empty Body
  text: As an action, spend 4 ki to be invisible for a minute and resist all damage but force. For 8 ki you can project yourself astrally, alone.
  features:
    - name: Empty Body
      use: action
      limit: {spends: {from: Ki, cost: 4}}
      outcomes:
        effect:
          name: Empty Body
          conditions: invisible
          modifiers:
            resists: [bludgeoning, piercing, slashing, acid, cold, fire, lightning, necrotic, poison, psychic, radiant, thunder]
          ends: {rounds: 10}
    - name: Astral Projection
      use: action
      limit: {spends: {from: Ki, cost: 8}}
      outcomes: {note: "The monk casts Astral Projection, alone and with no materials."}

- name: Perfect Self
  text: If you roll initiative with no ki left, you regain 4.
  features: {name: Perfect Self, trigger: fight-start, requires: {spent: Ki}, outcomes: {regain: {counter: Ki, amount: 4}}}

- key: open-hand
  name: Way of the Open Hand
  kind: subclass
  of: monk
  text: Unarmed fighting at its height.
  levels: {3: open-hand-technique, 6: wholeness-of-body, 11: tranquility, 17: quivering-palm}

- name: Open Hand Technique
  text: Each hit of your Flurry of Blows can topple the target (Dexterity), push it 15 feet (Strength), or cost it its reactions until your next turn ends.
  features:
    name: Open Hand Technique
    trigger: hit
    requires: [with: Flurry of Blows, not: {is: target-at-zero}]
    outcomes:
      one-of:
        options:
          - {name: Knock it prone, outcomes: {save: {ability: dex, dc: $(8+pb+wis), failure: {condition: prone}}}}
          - {name: Push it 15 feet, outcomes: {save: {ability: str, dc: $(8+pb+wis), failure: {push: 15}}}}
          - name: Take its reactions
            outcomes: {effect: {name: No reactions, modifiers: {has: no-reactions}, ends: {at: end-of-its-next-turn}}}

- name: Wholeness of Body
  text: As an action, regain $(3*level) hit points, once between long rests.
  features: {name: Wholeness of Body, use: action, limit: {per-day: 1}, outcomes: {heal: $(3*level)}}

- name: Tranquility
  text: From a long rest until you next attack, whoever attacks you misses unless it makes a DC $(8+pb+wis) Wisdom save.
  features:
    - {name: Tranquility, limit: {per-day: 1}}
    - name: Aura of peace
      trigger: attacked
      requires: {not: {spent: Tranquility}}
      outcomes: {save: {ability: wis, dc: $(8+pb+wis), failure: foil}}
    - {name: End of tranquility, trigger: attacking, limit: {spends: Tranquility}, affects: self, outcomes: {end: Tranquility}}

- name: Quivering Palm
  text: >-
    On an unarmed hit, spend 3 ki to leave a tremor in one creature. Later, an action drops it to 0 hit points, or deals
    10d10 necrotic damage if it makes a DC $(8+pb+wis) Constitution save.
  features:
    - name: Quivering Palm
      use: free
      trigger: hit
      limit: {spends: {from: Ki, cost: 3}}
      requires: [is: unarmed, not: [is: target-at-zero, target-marked: Quivering]]
      outcomes: {effect: {name: Quivering, ends: {at: used-again}}}
    - name: End the quivering
      use: action
      requires: {target-marked: Quivering}
      outcomes:
        - end: Quivering
        - save: {ability: con, dc: $(8+pb+wis), failure: {fate: drops-to-zero}, success: {damage: 10d10 necrotic}}
