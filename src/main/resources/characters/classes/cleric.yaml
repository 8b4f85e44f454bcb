- name: Cleric
  kind: class
  text: A god's champion, who heals, protects and drives off the undead.
  needs: {scores: {wis: 13}}
  gives:
    - hit-die: 8
    - favors: [wis, con, str, dex, cha, int]
    - armor: [light, medium, shields]
    - first:
        - weapons: simple
        - saves: [wis, cha]
        - choose: {kind: skill, count: 2, from: [history, insight, medicine, persuasion, religion], usual: [medicine, persuasion, history]}
        - choose-gear: [mace, warhammer]
        - choose-gear: [scale-mail, leather-armor, chain-mail]
        - choose-gear: [crossbow-light + 20 crossbow-bolt, "simple:spear"]
        - choose-gear: [priests-pack, explorers-pack]
        - choose-gear: [amulet, emblem, reliquary]
        - gear: shield
  levels:
    1: [spellcasting-cleric, divine-domain]
    2: [channel-divinity, channel-divinity-turn-undead]
    4: ability-score-improvement
    5: destroy-undead
    8: ability-score-improvement
    10: divine-intervention
    12: ability-score-improvement
    16: ability-score-improvement
    19: ability-score-improvement
    20: divine-intervention-improvement

- key: spellcasting-cleric
  name: Spellcasting
  columns: {cantrips: {1: 3, 4: 4, 10: 5}}
  text: After each long rest you prepare $(cast+level atleast 1) cleric spells, and can cast their rituals.
  gives: {casting: {ability: wis, progression: full, cantrips: $(cantrips), prepared: $(cast+level atleast 1)}}

- name: Divine Domain
  gives: {choose: subclass}

- key: channel-divinity-turn-undead
  name: Turn Undead
  text: As an action, channel divinity. Undead within 30 feet flee for a minute, or until they are hurt (Wisdom, DC $(8+pb+cast)).
  features:
    name: Turn Undead
    use: action
    limit: {spends: Channel Divinity}
    requires: [target-type: undead, any: [is: target-sees-it, is: target-hears-it]]
    affects: {around: {within: 30, whom: enemies}}
    outcomes:
      save:
        ability: wis
        dc: $(8+pb+cast)
        failure:
          - effect: {name: Turned, modifiers: [has: no-actions, has: no-reactions], ends: [rounds: 10, at: target-is-damaged]}
          - note: "It moves away as far as it can, and may Dash. If it has nowhere to go, it may Dodge."

- name: Destroy Undead
  columns: {challenge: {5: 1/2, 8: 1, 11: 2, 14: 3, 17: 4}}
  text: Undead of challenge $(challenge) or less that you turn are destroyed.
  features:
    name: Turn Undead
    use: action
    limit: {spends: Channel Divinity}
    requires: [target-type: undead, any: [is: target-sees-it, is: target-hears-it]]
    affects: {around: {within: 30, whom: enemies}}
    outcomes:
      save:
        ability: wis
        dc: $(8+pb+cast)
        failure:
          if:
            requires: {target-challenge: $(challenge)}
            then: {fate: dies}
            otherwise:
              - effect: {name: Turned, modifiers: [has: no-actions, has: no-reactions], ends: [rounds: 10, at: target-is-damaged]}
              - note: "It moves away as far as it can, and may Dash. If it has nowhere to go, it may Dodge."

- name: Divine Intervention
  text: As an action, call on your god, who answers $(level) times in 100. Try again after a long rest, or after 7 days if you were answered.
  features:
    name: Divine Intervention
    use: action
    limit: {per-day: 1}
    outcomes:
      chance:
        sides: 100
        from: $(101-level)
        then: {note: "The god steps in, about as a cleric spell would. It cannot be called on again for 7 days."}

- key: divine-intervention-improvement
  name: Sure Intervention
  text: Your god always answers.
  features:
    name: Divine Intervention
    use: action
    limit: {per-day: 1}
    outcomes: {note: "The god steps in, about as a cleric spell would. It cannot be called on again for 7 days."}

- key: life
  name: Life Domain
  kind: subclass
  of: cleric
  text: The best of healers, in heavy armor.
  gives:
    - armor: heavy
    - spells: [bless, cure-wounds]
    - from: {level: 3, gives: {spells: [lesser-restoration, spiritual-weapon]}}
    - from: {level: 5, gives: {spells: [beacon-of-hope, revivify]}}
    - from: {level: 7, gives: {spells: [death-ward, guardian-of-faith]}}
    - from: {level: 9, gives: {spells: [mass-cure-wounds, raise-dead]}}
  levels: {1: disciple-of-life, 2: channel-divinity-preserve-life, 6: blessed-healer, 8: divine-strike, 17: supreme-healing}

- name: Disciple of Life
  text: Your healing spells restore 2 more hit points, and 1 more for each of their levels.

- key: channel-divinity-preserve-life
  name: Preserve Life
  text: As an action, channel divinity to share $(5*level) hit points among the living within 30 feet, raising none past half its maximum.

- name: Blessed Healer
  text: When your spell heals another, you regain 2 hit points and 1 for each of its levels.

- name: Divine Strike
  columns: {dice: {8: 1, 14: 2}}
  text: Once on each of your turns, a weapon hit deals $(dice)d8 more radiant damage.
  features:
    name: Divine Strike
    trigger: hit
    limit: once-a-turn
    requires: [is: weapon-attack, is: own-turn]
    outcomes: {damage: $(dice)d8 radiant}

- name: Supreme Healing
  text: The dice of your healing spells always count at their highest.
