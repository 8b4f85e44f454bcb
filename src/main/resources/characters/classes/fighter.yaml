- name: Fighter
  kind: class
  text: A master of weapons and armor, who attacks more often than anyone.
  needs: {any-score: {str: 13, dex: 13}}
  gives:
    - hit-die: 10
    - favors: [str, con, dex, wis, cha, int]
    - armor: [light, medium, shields]
    - weapons: [simple, martial]
    - first:
        - armor: heavy
        - saves: [str, con]
        - choose:
            kind: skill
            count: 2
            from: [acrobatics, animal-handling, athletics, history, insight, intimidation, perception, survival]
            usual: [athletics, perception]
        - choose-gear: [chain-mail, leather-armor + longbow + 20 arrow]
        - choose-gear: ["martial:longsword + shield", "martial:greatsword + martial:longsword"]
        - choose-gear: [crossbow-light + 20 crossbow-bolt, 2 handaxe]
        - choose-gear: [dungeoneers-pack, explorers-pack]
  levels:
    1: [fighter-fighting-style, second-wind]
    2: action-surge
    3: martial-archetype
    4: ability-score-improvement
    5: fighter-extra-attack
    6: ability-score-improvement
    8: ability-score-improvement
    9: indomitable
    12: ability-score-improvement
    14: ability-score-improvement
    16: ability-score-improvement
    19: ability-score-improvement

- key: fighter-fighting-style
  name: Fighting Style
  gives: {choose: {kind: style, among: fighter, usual: defense}}

- name: Second Wind
  text: As a bonus action, regain 1d10+$(level) hit points, once between rests.
  features: {name: Second Wind, use: bonus-action, limit: {per-rest: 1}, outcomes: {heal: 1d10+$(level)}}

- name: Action Surge
  columns: {uses: {2: 1, 17: 2}}
  text: "Take one more action on your turn. Uses between rests: $(uses), and one a turn."
  features:
    name: Action Surge
    use: free
    limit: {per-rest: $(uses)}
    requires: {not: {is: had-extra-action}}
    outcomes: extra-action

- key: fighter-extra-attack
  name: Extra Attack
  columns: {attacks: {5: 2, 11: 3, 20: 4}}
  text: You attack $(attacks) times with the Attack action.
  gives: {attacks: $(attacks)}

- name: Indomitable
  columns: {uses: {9: 1, 13: 2, 17: 3}}
  text: "Roll a failed save again. Uses between long rests: $(uses)."
  features: {name: Indomitable, limit: {per-day: $(uses)}, modifiers: {rerolls: saves}}

- name: Martial Archetype
  gives: {choose: {kind: subclass, usual: champion}}

- name: Champion
  kind: subclass
  of: fighter
  text: Raw physical excellence, and critical hits more often.
  levels: {3: improved-critical, 7: remarkable-athlete, 10: additional-fighting-style, 15: superior-critical, 18: survivor}

- name: Improved Critical
  columns: {face: {3: 19, 15: 18}}
  text: Your weapon attacks are critical hits on a $(face) or more.
  features: {name: Improved Critical, requires: {is: weapon-attack}, modifiers: {critical-from: $(face)}}

- name: Remarkable Athlete
  text: Strength, Dexterity and Constitution checks that lack your proficiency bonus get half of it, rounded up. Your Strength modifier adds feet to a running long jump.
  features: {name: Remarkable Athlete, modifiers: {half-proficiency: {abilities: [str, dex, con], roundsUp: true}}}

- name: Additional Fighting Style
  gives: {choose: {kind: style, among: fighter, usual: [dueling, defense, archery]}}

- name: Superior Critical
  text: Your Improved Critical now starts at 18.

- name: Survivor
  text: You regain $(5+con) hit points as your turn starts, if you are up but at half or less.
  features:
    name: Survivor
    trigger: turn-start
    requires: [is: half-hit-points, not: {hit-points: 0}]
    outcomes: {heal: $(5+con)}
