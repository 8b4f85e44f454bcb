- name: Sorcerer
  kind: class
  text: Born with magic, and able to bend a spell as it is cast.
  needs: {scores: {cha: 13}}
  gives:
    - hit-die: 6
    - favors: [cha, con, dex, wis, int, str]
    - first:
        - weapons: [dagger, dart, sling, quarterstaff, crossbow-light]
        - saves: [con, cha]
        - choose:
            kind: skill
            count: 2
            from: [arcana, deception, insight, intimidation, persuasion, religion]
            usual: [arcana, persuasion, deception]
        - choose-gear: [crossbow-light + 20 crossbow-bolt, "simple:quarterstaff"]
        - choose-gear: [component-pouch, crystal, orb, rod, staff, wand]
        - choose-gear: [explorers-pack, dungeoneers-pack]
        - gear: 2 dagger
  levels:
    1: [spellcasting-sorcerer, sorcerous-origin]
    2: font-of-magic
    3: metamagic
    4: ability-score-improvement
    8: ability-score-improvement
    12: ability-score-improvement
    16: ability-score-improvement
    19: ability-score-improvement
    20: sorcerous-restoration

- key: spellcasting-sorcerer
  name: Spellcasting
  columns:
    cantrips: {1: 4, 4: 5, 10: 6}
    known: {1: 2, 2: 3, 3: 4, 4: 5, 5: 6, 6: 7, 7: 8, 8: 9, 9: 10, 10: 11, 11: 12, 13: 13, 15: 14, 17: 15}
  text: You cast the sorcerer spells that you know with Charisma.
  gives: {casting: {ability: cha, progression: full, cantrips: $(cantrips), known: $(known)}}

- name: Sorcerous Origin
  gives: {choose: subclass}

- name: Font of Magic
  text: >-
    You have $(level) sorcery points between long rests. As a bonus action, turn a spell slot into as many points as its
    level, or make a slot of level 1 to 5 for 2, 3, 5, 6 or 7 points.
  features: {name: Sorcery Points, limit: {per-day: $(level)}}

- name: Metamagic
  columns: {known: {3: 2, 10: 3, 17: 4}}
  text: You know $(known) ways to change a spell with sorcery points.
  gives:
    choose:
      kind: option
      count: $(known)
      usual: [metamagic-quickened-spell, metamagic-twinned-spell, metamagic-empowered-spell, metamagic-careful-spell]

- {key: metamagic-careful-spell, name: Careful Spell, kind: option, of: metamagic, text: "For 1 point, $(cha atleast 1) of your choice make their saves against the spell."}
- {key: metamagic-distant-spell, name: Distant Spell, kind: option, of: metamagic, text: "For 1 point, the range doubles, or a touch reaches 30 feet."}
- {key: metamagic-empowered-spell, name: Empowered Spell, kind: option, of: metamagic, text: "For 1 point, roll up to $(cha atleast 1) of the damage dice again."}
- {key: metamagic-extended-spell, name: Extended Spell, kind: option, of: metamagic, text: "For 1 point, a minute or more lasts twice as long, up to a day."}
- {key: metamagic-heightened-spell, name: Heightened Spell, kind: option, of: metamagic, text: "For 3 points, one target has disadvantage on its first save."}
- {key: metamagic-quickened-spell, name: Quickened Spell, kind: option, of: metamagic, text: "For 2 points, a bonus action does in place of an action."}
- {key: metamagic-subtle-spell, name: Subtle Spell, kind: option, of: metamagic, text: "For 1 point, the spell needs no words or gestures."}
- {key: metamagic-twinned-spell, name: Twinned Spell, kind: option, of: metamagic, text: "For a point a level, and at least 1, a spell for one creature takes two."}

- name: Sorcerous Restoration
  text: A short rest gives back 4 sorcery points.
  features: {name: Sorcerous Restoration, trigger: short-rest, outcomes: {regain: {counter: Sorcery Points, amount: 4}}}

- key: draconic
  name: Draconic Bloodline
  kind: subclass
  of: sorcerer
  text: A dragon among your forebears has left you scales, an element and at last wings.
  levels: {1: [dragon-ancestor, draconic-resilience], 6: elemental-affinity, 14: dragon-wings, 18: draconic-presence}

- name: Dragon Ancestor
  text: You speak Draconic, and Charisma skills add your proficiency twice when you deal with dragons.
  gives:
    - languages: draconic
    - choose: {kind: word, label: Your ancestor's element, from: [acid, cold, fire, lightning, poison], usual: fire}

- name: Draconic Resilience
  text: You have $(level) more hit points, and scales that make your Armor Class 13 + Dexterity without armor.
  gives: {hit-points: $(level)}
  features: {name: Draconic Resilience, modifiers: {base-armor-class: 13}}

- name: Elemental Affinity
  text: A spell of your ancestor's element adds your Charisma to one damage roll. For 1 sorcery point you then resist that element for an hour.

- name: Dragon Wings
  text: As a bonus action, grow or fold wings that fly at your speed. Armor must be made for them.
  features:
    name: Dragon Wings
    use: bonus-action
    outcomes: {effect: {name: Dragon Wings, modifiers: {moves: fly}, ends: {at: used-again}}}

- name: Draconic Presence
  text: >-
    As an action, spend 5 sorcery points and concentrate for up to a minute. Enemies that start a turn within 60 feet are
    frightened or, if you prefer, charmed (Wisdom, DC $(8+pb+cha)). One success is enough for the day.
  features:
    - name: Draconic Presence
      use: action
      limit: {spends: {from: Sorcery Points, cost: 5}}
      outcomes:
        choose:
          question: Fear? If not, awe.
          then: {effect: {name: Aura of fear, ends: [rounds: 10, concentration]}}
          otherwise: {effect: {name: Aura of awe, ends: [rounds: 10, concentration]}}
    - name: Draconic fear
      trigger: others-turn-start
      requires: [under: Aura of fear, is: target-hostile, within: 60, not: {target-marked: Draconic fear}]
      outcomes:
        save:
          ability: wis
          dc: $(8+pb+cha)
          immuneOnSuccess: true
          failure: {effect: {conditions: frightened, ends: [rounds: 10, at: it-is-incapacitated]}}
    - name: Draconic awe
      trigger: others-turn-start
      requires: [under: Aura of awe, is: target-hostile, within: 60, not: {target-marked: Draconic awe}]
      outcomes:
        save:
          ability: wis
          dc: $(8+pb+cha)
          immuneOnSuccess: true
          failure: {effect: {conditions: charmed, ends: [rounds: 10, at: it-is-incapacitated]}}
    - name: End of the presence
      trigger: others-turn-start
      requires:
        - not: [under: Aura of fear, under: Aura of awe]
        - any: [target-marked: Draconic fear, target-marked: Draconic awe]
      outcomes: [end: Draconic fear, end: Draconic awe]
