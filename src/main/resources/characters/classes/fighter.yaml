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
    3: martial-archetype
    4: ability-score-improvement
    5: fighter-extra-attack
    6: ability-score-improvement
    8: ability-score-improvement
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

- key: fighter-extra-attack
  name: Extra Attack
  columns: {attacks: {5: 2, 11: 3, 20: 4}}
  text: You attack $(attacks) times with the Attack action.
  gives: {attacks: $(attacks)}

- name: Martial Archetype
  gives: {choose: subclass}

- name: Champion
  kind: subclass
  of: fighter
  text: Raw physical excellence, and critical hits more often.
  levels: {3: improved-critical}

- name: Improved Critical
  text: Your weapon attacks are critical hits on a 19 or 20.
