- name: Ranger
  kind: class
  text: A hunter and tracker of the borderlands, with a little of nature's magic.
  needs: {scores: {dex: 13, wis: 13}}
  gives:
    - hit-die: 10
    - favors: [dex, wis, con, str, int, cha]
    - armor: [light, medium, shields]
    - weapons: [simple, martial]
    - first:
        - saves: [str, dex]
        - choose:
            kind: skill
            count: 3
            from: [animal-handling, athletics, insight, investigation, nature, perception, stealth, survival]
            usual: [perception, stealth, survival, nature]
        - gear: [longbow, 20 arrow]
        - choose-gear: [scale-mail, leather-armor]
        - choose-gear: [2 shortsword, "simple-melee:handaxe + simple-melee:handaxe"]
        - choose-gear: [explorers-pack, dungeoneers-pack]
    - later:
        - choose:
            kind: skill
            key: later-skill
            from: [animal-handling, athletics, insight, investigation, nature, perception, stealth, survival]
            usual: [survival, perception]
  levels:
    1: [favored-enemy, natural-explorer]
    2: [ranger-fighting-style, spellcasting-ranger]
    3: [ranger-archetype, primeval-awareness]
    4: ability-score-improvement
    5: extra-attack
    6: [favored-enemy, natural-explorer]
    8: [ability-score-improvement, lands-stride]
    10: [natural-explorer, hide-in-plain-sight]
    12: ability-score-improvement
    14: [favored-enemy, vanish]
    16: ability-score-improvement
    18: feral-senses
    19: ability-score-improvement
    20: foe-slayer

- name: Favored Enemy
  text: You have advantage on checks to track your favored enemies and to recall lore of them, and learn a language of theirs. For humanoids, name two peoples.
  gives:
    - choose:
        kind: word
        label: Favored enemy
        from: [aberration, beast, celestial, construct, dragon, elemental, fey, fiend, giant, humanoid, monstrosity, ooze, plant, undead]
        usual: [monstrosity, undead, giant]
    - choose: language

- name: Natural Explorer
  text: >-
    In favored terrain, Intelligence and Wisdom skills about it add your proficiency twice. Your group is neither slowed
    nor lost there, and you stay alert, forage double and read tracks exactly.
  gives:
    choose:
      kind: word
      label: Favored terrain
      from: [arctic, coast, desert, forest, grassland, mountain, swamp]
      usual: [forest, mountain, grassland]

- key: ranger-fighting-style
  name: Fighting Style
  gives: {choose: {kind: style, among: ranger, usual: archery}}

- key: spellcasting-ranger
  name: Spellcasting
  text: You cast the ranger spells that you know with Wisdom.
  gives: {casting: {ability: wis, progression: half, known: $((level+3)/2)}}

- name: Ranger Archetype
  gives: {choose: subclass}

- name: Primeval Awareness
  text: Spend an action and a spell slot to sense which kinds of unnatural creature are within a mile, or six in favored terrain.

- name: Hide in Plain Sight
  text: A minute of camouflage gives you +10 to Stealth for as long as you keep still against something solid.
  features: {name: Hide in Plain Sight, requires: {while: camouflaged}, modifiers: {bonus: {amount: 10, rolls: stealth}}}

- name: Vanish
  text: You can Hide as a bonus action, and only magic can track you.
  features: {name: Vanish, use: bonus-action, outcomes: {take: hide}}

- name: Feral Senses
  text: Not seeing a creature gives your attacks on it no disadvantage, and you know where the invisible are within 30 feet.
  features: {name: Feral Senses, modifiers: {has: sees-invisible}}

- name: Foe Slayer
  text: Once on each of your turns, add your Wisdom to an attack roll against a favored enemy, or to its damage.

- name: Hunter
  kind: subclass
  of: ranger
  text: Tactics against the foes that you meet most, be they giants or hordes.
  levels: {3: hunters-prey, 7: defensive-tactics, 11: multiattack, 15: superior-hunters-defense}

- key: hunters-prey
  name: Hunter's Prey
  gives: {choose: {kind: option, usual: colossus-slayer}}

- name: Colossus Slayer
  kind: option
  of: hunters-prey
  text: Once a turn, your weapon deals 1d8 more to a creature that is already hurt.
  features:
    name: Colossus Slayer
    trigger: hit
    limit: once-a-turn
    requires: [is: weapon-attack, is: target-hurt]
    outcomes: {damage: 1d8 untyped}

- name: Giant Killer
  kind: option
  of: hunters-prey
  text: When a Large or larger creature beside you has attacked you, spend your reaction to attack it.
  features:
    name: Giant Killer
    use: reaction
    trigger: was-attacked
    requires: [within: 5, is: sees-target, not: {target-size: medium}]
    outcomes: {attack: {attacks: any weapon}}

- name: Horde Breaker
  kind: option
  of: hunters-prey
  text: Once on each of your turns, follow a weapon attack with another at a creature beside the first target.

- name: Defensive Tactics
  gives: {choose: {kind: option, usual: multiattack-defense}}

- name: Escape the Horde
  kind: option
  of: defensive-tactics
  text: Opportunity attacks on you have disadvantage.
  features: {name: Escape the Horde, requires: {is: opportunity-attack}, modifiers: {disadvantage: attacks-against-it}}

- name: Multiattack Defense
  kind: option
  of: defensive-tactics
  text: Once a creature has hit you, you have +4 Armor Class against it for the rest of the turn.

- name: Steel Will
  kind: option
  of: defensive-tactics
  text: You save against fear with advantage.
  features: {name: Steel Will, requires: {against: frightened}, modifiers: {advantage: saves}}

- name: Multiattack
  gives: {choose: {kind: option, usual: multiattack-volley}}

- key: multiattack-volley
  name: Volley
  kind: option
  of: multiattack
  text: As an action, shoot once at each enemy within 10 feet of a point in range.
  features:
    name: Hunter's Volley
    use: action
    requires: {is: target-hostile}
    affects: {area: {shape: sphere, feet: 10, range: 600}}
    outcomes: {attack: {attacks: any ranged}}

- name: Whirlwind Attack
  kind: option
  of: multiattack
  text: As an action, attack each enemy within 5 feet once in melee.
  features:
    name: Whirlwind Attack
    use: action
    affects: {around: {within: 5, whom: enemies}}
    outcomes: {attack: {attacks: any melee}}

- key: superior-hunters-defense
  name: Superior Hunter's Defense
  gives: {choose: {kind: option, usual: hunters-uncanny-dodge}}

- key: hunters-evasion
  name: Evasion
  kind: option
  of: superior-hunters-defense
  text: You dodge blasts as a rogue does.
  gives: {talents: evasion}

- name: Stand Against the Tide
  kind: option
  of: superior-hunters-defense
  text: When an enemy misses you in melee, spend your reaction to make it repeat the attack on another creature.

- key: hunters-uncanny-dodge
  name: Uncanny Dodge
  kind: option
  of: superior-hunters-defense
  text: You roll with a blow as a rogue does.
  gives: {talents: uncanny-dodge}
