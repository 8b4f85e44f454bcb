- name: Paladin
  kind: class
  text: A knight bound by an oath, who smites, heals by touch and shields those nearby.
  needs: {scores: {str: 13, cha: 13}}
  gives:
    - hit-die: 10
    - favors: [str, cha, con, wis, dex, int]
    - armor: [light, medium, shields]
    - weapons: [simple, martial]
    - first:
        - armor: heavy
        - saves: [wis, cha]
        - choose:
            kind: skill
            count: 2
            from: [athletics, insight, intimidation, medicine, persuasion, religion]
            usual: [athletics, persuasion, intimidation]
        - choose-gear: ["martial:longsword + shield", "martial:greatsword + martial:longsword"]
        - choose-gear: [5 javelin, "simple-melee:mace"]
        - choose-gear: [priests-pack, explorers-pack]
        - choose-gear: [emblem, amulet, reliquary]
        - gear: chain-mail
  levels:
    1: [divine-sense, lay-on-hands]
    2: [paladin-fighting-style, spellcasting-paladin, divine-smite]
    3: [divine-health, sacred-oath, channel-divinity]
    4: ability-score-improvement
    5: extra-attack
    6: aura-of-protection
    8: ability-score-improvement
    10: aura-of-courage
    11: improved-divine-smite
    12: ability-score-improvement
    14: cleansing-touch
    16: ability-score-improvement
    19: ability-score-improvement

- name: Divine Sense
  text: "As an action, sense celestials, fiends, undead and hallowed or unhallowed places within 60 feet. Uses between long rests: $(1+cha atleast 1)."
  features:
    name: Divine Sense
    use: action
    limit: {per-day: $(1+cha atleast 1)}
    outcomes:
      note: Tell where each celestial, fiend and undead within 60 feet is, and which of those it is, unless it has total cover. Holy and unholy places show too.

- name: Lay on Hands
  text: You have $(5*level) points of healing between long rests. As an action, touch a living creature to give it some, or spend 5 to cure a poison or disease.
  features: {name: Lay on Hands, limit: {per-day: $(5*level)}}

- key: paladin-fighting-style
  name: Fighting Style
  gives: {choose: {kind: style, among: paladin, usual: [defense, dueling]}}

- key: spellcasting-paladin
  name: Spellcasting
  text: After each long rest you prepare $(cha+level/2 atleast 1) paladin spells, which you cast with Charisma.
  gives: {casting: {ability: cha, progression: half, prepared: $(cha+level/2 atleast 1)}}

- name: Divine Smite
  text: When you hit in melee, spend a spell slot for 1d8 radiant damage and 1d8 for each of its levels, up to 5d8. Fiends and undead take 1d8 more.

- name: Divine Health
  text: Disease cannot touch you.

- name: Sacred Oath
  gives: {choose: subclass}

- name: Aura of Protection
  columns: {feet: {6: 10, 18: 30}}
  text: While you are conscious, you and allies within $(feet) feet add $(cha atleast 1) to saves.
  features:
    name: Aura of Protection
    requires: {not: {it-has: unconscious}}
    affects: {around: {within: $(feet), whom: itself-or-allies}}
    modifiers: {bonus: {amount: $(cha atleast 1), rolls: saves}}

- name: Aura of Courage
  columns: {feet: {10: 10, 18: 30}}
  text: While you are conscious, you and allies within $(feet) feet cannot be frightened.
  features:
    name: Aura of Courage
    requires: {not: {it-has: unconscious}}
    affects: {around: {within: $(feet), whom: itself-or-allies}}
    modifiers: {immune: frightened}

- name: Improved Divine Smite
  text: Every melee hit of yours deals 1d8 more radiant damage.
  features: {name: Improved Divine Smite, requires: {is: melee}, modifiers: {extra-damage: {amount: 1d8, type: radiant}}}

- name: Cleansing Touch
  text: "As an action, end one spell on yourself or on a willing creature that you touch. Uses between long rests: $(cha atleast 1)."
  features:
    name: Cleansing Touch
    use: action
    limit: {per-day: $(cha atleast 1)}
    affects: {picked: {within: 5, whom: itself-or-allies}}
    outcomes: {note: Remove the chip of one spell of the paladin's choice.}

- key: devotion
  name: Oath of Devotion
  kind: subclass
  of: paladin
  text: Honesty, courage and mercy.
  gives:
    - spells: [protection-from-evil-and-good, sanctuary]
    - from: {level: 5, gives: {spells: [lesser-restoration, zone-of-truth]}}
    - from: {level: 9, gives: {spells: [beacon-of-hope, dispel-magic]}}
    - from: {level: 13, gives: {spells: [freedom-of-movement, guardian-of-faith]}}
    - from: {level: 17, gives: {spells: [commune, flame-strike]}}
  levels:
    3: [channel-divinity-sacred-weapon, channel-divinity-turn-the-unholy]
    7: aura-of-devotion
    15: purity-of-spirit
    20: holy-nimbus

- key: channel-divinity-sacred-weapon
  name: Sacred Weapon
  text: As an action, channel divinity. For a minute your weapon shines, is magical and has +$(cha atleast 1) to hit.
  features:
    name: Sacred Weapon
    use: action
    limit: {spends: Channel Divinity}
    outcomes:
      effect:
        name: Sacred Weapon
        modifiers:
          - magic-attacks: any weapon
          - when: {requires: {is: weapon-attack}, modifiers: {bonus: {amount: $(cha atleast 1), rolls: attacks}}}
        ends: [rounds: 10, at: it-is-incapacitated]

- key: channel-divinity-turn-the-unholy
  name: Turn the Unholy
  text: As an action, channel divinity. Fiends and undead within 30 feet flee for a minute, or until they are hurt (Wisdom, DC $(8+pb+cha)).
  features:
    name: Turn the Unholy
    use: action
    limit: {spends: Channel Divinity}
    requires: [target-type: [fiend, undead], any: [is: target-sees-it, is: target-hears-it]]
    affects: {around: {within: 30, whom: enemies}}
    outcomes:
      save:
        ability: wis
        dc: $(8+pb+cha)
        failure:
          - effect: {name: Turned, modifiers: [has: no-actions, has: no-reactions], ends: [rounds: 10, at: target-is-damaged]}
          - note: "It moves away as far as it can, and may Dash. If it has nowhere to go, it may Dodge."

- name: Aura of Devotion
  columns: {feet: {7: 10, 18: 30}}
  text: While you are conscious, you and allies within $(feet) feet cannot be charmed.
  features:
    name: Aura of Devotion
    requires: {not: {it-has: unconscious}}
    affects: {around: {within: $(feet), whom: itself-or-allies}}
    modifiers: {immune: charmed}

- name: Purity of Spirit
  text: Aberrations, celestials, elementals, fey, fiends and undead attack you with disadvantage, and cannot charm, frighten or possess you.
  features:
    name: Purity of Spirit
    requires: {target-type: [aberration, celestial, elemental, fey, fiend, undead]}
    modifiers:
      - disadvantage: attacks-against-it
      - when: {requires: {against: [charmed, frightened]}, modifiers: {has: always-saves}}

- name: Holy Nimbus
  text: >-
    As an action, once between long rests, shine like the sun for a minute. Enemies that start a turn within 30 feet take
    10 radiant damage, and you save with advantage against the spells of fiends and undead.
  features:
    - name: Holy Nimbus
      use: action
      limit: {per-day: 1}
      outcomes:
        effect:
          name: Holy Nimbus
          modifiers: {when: {requires: [is: spell, target-type: [fiend, undead]], modifiers: {advantage: saves}}}
          ends: {rounds: 10}
    - name: Holy light
      trigger: others-turn-start
      requires: [under: Holy Nimbus, is: target-hostile, within: 30]
      outcomes: {damage: 10 radiant}
