- name: Rogue
  kind: class
  text: An expert in stealth and skills, deadly against a distracted foe.
  needs: {scores: {dex: 13}}
  gives:
    - hit-die: 8
    - favors: [dex, con, wis, int, cha, str]
    - armor: light
    - tools: thieves-tools
    - first:
        - weapons: [simple, crossbow-hand, longsword, rapier, shortsword]
        - saves: [dex, int]
        - choose:
            kind: skill
            count: 4
            from: [acrobatics, athletics, deception, insight, intimidation, investigation, perception, performance, persuasion, sleight-of-hand, stealth]
            usual: [stealth, perception, acrobatics, sleight-of-hand, investigation]
        - choose-gear: [rapier, shortsword]
        - choose-gear: [shortbow + 20 arrow, shortsword]
        - choose-gear: [burglars-pack, dungeoneers-pack, explorers-pack]
        - gear: [leather-armor, 2 dagger, thieves-tools]
    - later:
        - choose:
            kind: skill
            key: later-skill
            from: [acrobatics, athletics, deception, insight, intimidation, investigation, perception, performance, persuasion, sleight-of-hand, stealth]
            usual: [stealth, acrobatics]
  levels:
    1: [rogue-expertise, sneak-attack, thieves-cant]
    2: cunning-action
    3: roguish-archetype
    4: ability-score-improvement
    5: uncanny-dodge
    6: rogue-expertise
    7: evasion
    8: ability-score-improvement
    10: ability-score-improvement
    11: reliable-talent
    12: ability-score-improvement
    14: blindsense
    15: slippery-mind
    16: ability-score-improvement
    18: elusive
    19: ability-score-improvement
    20: stroke-of-luck

- key: rogue-expertise
  name: Expertise
  text: Two of your skills, or one and your thieves' tools, add your proficiency bonus twice.
  gives: {choose: {kind: expertise, count: 2, from: thieves-tools, usual: [stealth, perception, thieves-tools, acrobatics]}}

- name: Sneak Attack
  text: >-
    Once a turn, a finesse or ranged weapon deals $((level+1)/2)d6 more, if you have advantage, or have an ally beside the
    target and no disadvantage.
  features:
    name: Sneak Attack
    trigger: hit
    limit: once-a-turn
    requires:
      - any: [is: finesse, is: ranged-weapon]
      - any: [is: advantage, is: ally-beside-target]
      - not: {is: disadvantage}
    outcomes: {damage: $((level+1)/2)d6 untyped}

- key: thieves-cant
  name: Thieves' Cant
  text: You can hide a message in small talk, and read the underworld's signs.

- name: Cunning Action
  text: You can Dash, Disengage or Hide as a bonus action.
  features: {name: Cunning Action, use: bonus-action, outcomes: {take: [dash, disengage, hide]}}

- name: Roguish Archetype
  gives: {choose: subclass}

- name: Reliable Talent
  text: On a check with a skill that you are proficient in, a d20 below 10 counts as 10.
  features: {name: Reliable Talent, modifiers: {has: reliable}}

- name: Blindsense
  text: While you can hear, you know where everything hidden or invisible is within 10 feet.
  features: {name: Blindsense, outcomes: {note: "Reveal any hidden or invisible creature that comes within 10 feet, unless the rogue is deafened."}}

- name: Slippery Mind
  text: You are proficient in Wisdom saves.
  gives: {saves: wis}

- name: Elusive
  text: No attack has advantage on you unless you are incapacitated.
  features: {name: Elusive, requires: {is: able}, modifiers: {has: no-advantage-against-it}}

- name: Stroke of Luck
  text: Once between rests, turn a miss into a hit, or the die of a check into a 20.
  features: {name: Stroke of Luck, limit: {per-rest: 1}}

- name: Thief
  kind: subclass
  of: rogue
  text: Quick hands, high windows and other people's magic.
  levels: {3: [fast-hands, second-story-work], 9: supreme-sneak, 13: use-magic-device, 17: thiefs-reflexes}

- name: Fast Hands
  text: Sleight of Hand, thieves' tools and Use an Object take you only a bonus action.
  features:
    name: Fast Hands
    use: bonus-action
    outcomes: {note: "Apply a Sleight of Hand check, a use of thieves' tools or the use of an object."}

- name: Second-Story Work
  text: Climbing costs you no extra movement, and your Dexterity modifier adds feet to a running jump.

- name: Supreme Sneak
  text: You have advantage on Stealth in a turn in which you move half your speed or less.
  features: {name: Supreme Sneak, requires: {not: {is: moved-far}}, modifiers: {advantage: stealth}}

- name: Use Magic Device
  text: You can use magic items that are meant for another class, race or level.

- key: thiefs-reflexes
  name: Thief's Reflexes
  text: Unless you are surprised, you have a second turn in the first round of a fight. Its action and movement follow your first.
  features:
    name: Thief's Reflexes
    use: free
    trigger: turn-start
    requires: {is: first-round}
    outcomes:
      - extra-action
      - take: dash
      - note: The second turn's action and move are added to this one. Allow a second bonus action and Sneak Attack by hand.
