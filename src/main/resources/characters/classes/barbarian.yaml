- name: Barbarian
  kind: class
  text: A warrior whose rage shrugs off wounds and hits harder.
  needs: {scores: {str: 13}}
  gives:
    - hit-die: 12
    - favors: [str, con, dex, wis, cha, int]
    - armor: shields
    - weapons: [simple, martial]
    - first:
        - armor: [light, medium]
        - saves: [str, con]
        - choose:
            kind: skill
            count: 2
            from: [animal-handling, athletics, intimidation, nature, perception, survival]
            usual: [athletics, perception, survival]
        - choose-gear: ["martial-melee:greataxe"]
        - choose-gear: [2 handaxe, "simple:spear"]
        - gear: [explorers-pack, 4 javelin]
  levels:
    1: [rage, barbarian-unarmored-defense]
    2: [reckless-attack, danger-sense]
    3: primal-path
    4: ability-score-improvement
    5: [extra-attack, fast-movement]
    7: feral-instinct
    8: ability-score-improvement
    9: brutal-critical
    11: relentless-rage
    12: ability-score-improvement
    15: persistent-rage
    16: ability-score-improvement
    18: indomitable-might
    19: ability-score-improvement
    20: primal-champion

- name: Rage
  columns: {rages: {1: 2, 3: 3, 6: 4, 12: 5, 17: 6}, damage: {1: 2, 9: 3, 16: 4}}
  text: >-
    As a bonus action, $(rages) times between long rests, you rage for up to a minute. Outside heavy armor you then
    resist bludgeoning, piercing and slashing, have advantage on Strength checks and saves, and deal +$(damage) with
    Strength in melee. You cannot cast or concentrate. It fades after a turn with no attack made and no damage taken.
  features:
    - {name: Rage, limit: {per-day: $(rages)}}
    - name: Raging
      requires: [under: Raging, not: {is: heavy-armor}]
      modifiers:
        - advantage: [strength-checks, strength-saves]
        - resists: [bludgeoning, piercing, slashing]
        - when: {requires: [is: melee, is: strength-attack], modifiers: {extra-damage: $(damage)}}

- key: barbarian-unarmored-defense
  name: Unarmored Defense
  text: Without armor, your Constitution adds to your Armor Class. A shield is allowed.
  features: {name: Unarmored Defense (Constitution), modifiers: {unarmored-defense: con}}

- name: Reckless Attack
  text: Decide with your first attack of a turn. Your Strength attacks in melee have advantage for that turn, and attacks on you have it until your next.
  features:
    - name: Reckless Attack
      use: free
      trigger: attacking
      requires: [is: own-turn, is: first-attack, is: melee, is: strength-attack]
      affects: self
      outcomes:
        effect: {name: Reckless, modifiers: [advantage: attacks-against-it, has: reckless], ends: {at: start-of-its-next-turn}}
    - name: Recklessness
      requires: [under: Reckless, is: own-turn, is: melee, is: strength-attack]
      modifiers: {advantage: attacks}

- name: Danger Sense
  text: You have advantage on Dexterity saves against what you can see, unless you are blinded, deafened or incapacitated.
  features:
    name: Danger Sense
    requires: [is: able, is: sees-target, not: {it-has: [blinded, deafened]}]
    modifiers: {advantage: dexterity-saves}

- name: Primal Path
  gives: {choose: subclass}

- name: Fast Movement
  text: You are 10 feet faster outside heavy armor.
  features: {name: Fast Movement, requires: {not: {is: heavy-armor}}, modifiers: {speed: 10}}

- name: Feral Instinct
  text: You have advantage on initiative, and can throw off surprise by raging at once.
  features: {name: Feral Instinct, modifiers: {advantage: initiative}}

- name: Brutal Critical
  columns: {dice: {9: 1, 13: 2, 17: 3}}
  text: "Extra weapon dice on a critical hit in melee: $(dice)."
  features: {name: Brutal Critical, requires: [is: melee, is: weapon-attack], modifiers: {critical-dice: $(dice)}}

- name: Relentless Rage
  text: When you would drop while raging, a DC 10 Constitution save leaves you 1 hit point. The DC climbs by 5 each time until you rest.

- name: Persistent Rage
  text: Your rage no longer fades for want of fighting.

- name: Indomitable Might
  text: A Strength check never totals less than your Strength score.

- name: Primal Champion
  text: Strength and Constitution rise by 4, to 24 at most, and your rages are no longer counted.
  gives: {scores: {by: {str: 4, con: 4}, upTo: 24}}

- key: berserker
  name: Path of the Berserker
  kind: subclass
  of: barbarian
  text: Rage for its own sake, at a price.
  levels: {3: frenzy, 6: mindless-rage, 10: intimidating-presence, 14: retaliation}

- name: Frenzy
  text: A rage can be a frenzy. From your next turn on it gives a melee attack as a bonus action, and when it ends you gain a level of exhaustion.
  features: {name: Frenzied attack, use: bonus-action, requires: {under: Frenzied}, outcomes: {attack: {attacks: any melee}}}

- name: Mindless Rage
  text: While you rage, charm and fear have no hold on you.
  features: {name: Mindless Rage, requires: {under: Raging}, modifiers: {immune: [charmed, frightened]}}

- name: Intimidating Presence
  text: As an action, frighten a creature within 30 feet until your next turn ends (Wisdom, DC $(8+pb+cha)). Further actions keep it frightened.
  features:
    name: Intimidating Presence
    use: action
    requires: [is: sees-target, any: [is: target-sees-it, is: target-hears-it]]
    affects: {picked: {within: 30}}
    outcomes:
      if:
        requires: {target-marked: Intimidating Presence}
        then: {effect: {conditions: frightened, ends: {at: end-of-its-next-turn}}}
        otherwise:
          save:
            ability: wis
            dc: $(8+pb+cha)
            immuneOnSuccess: true
            failure: {effect: {conditions: frightened, ends: {at: end-of-its-next-turn}}}

- name: Retaliation
  text: When a creature within 5 feet damages you, spend your reaction to attack it in melee.
  features: {name: Retaliation, use: reaction, trigger: hurt-by, requires: {within: 5}, outcomes: {attack: {attacks: any melee}}}
