- name: Wizard
  kind: class
  text: A scholar of magic, whose spellbook can grow without end.
  needs: {scores: {int: 13}}
  gives:
    - hit-die: 6
    - favors: [int, con, dex, wis, cha, str]
    - first:
        - weapons: [dagger, dart, sling, quarterstaff, crossbow-light]
        - saves: [int, wis]
        - choose:
            kind: skill
            count: 2
            from: [arcana, history, insight, investigation, medicine, religion]
            usual: [arcana, investigation, history]
        - choose-gear: [quarterstaff, dagger]
        - choose-gear: [component-pouch, crystal, orb, rod, staff, wand]
        - choose-gear: [scholars-pack, explorers-pack]
        - gear: spellbook
  levels:
    1: [spellcasting-wizard, arcane-recovery]
    2: arcane-tradition
    4: ability-score-improvement
    8: ability-score-improvement
    12: ability-score-improvement
    16: ability-score-improvement
    18: spell-mastery
    19: ability-score-improvement
    20: signature-spell

- key: spellcasting-wizard
  name: Spellcasting
  columns: {cantrips: {1: 3, 4: 4, 10: 5}}
  text: After each long rest you prepare $(int+level atleast 1) spells from your book, which you cast with Intelligence. Its rituals need no preparing.
  gives:
    casting: {ability: int, progression: full, cantrips: $(cantrips), prepared: $(int+level atleast 1), book: $(4+2*level)}

- name: Arcane Recovery
  text: "Once between long rests, a short rest gives back spell slots of level 5 or less. Their levels add up to at most $((level+1)/2)."
  features: {name: Arcane Recovery, limit: {per-day: 1}}

- name: Arcane Tradition
  gives: {choose: subclass}

- name: Spell Mastery
  text: You cast one spell of level 1 and one of level 2 at will.
  gives: {talents: [spell-mastery-1, spell-mastery-2]}

- key: spell-mastery-1
  name: Mastered spell of level 1
  gives: {choose-spells: {count: 1, lists: wizard, level: 1, ability: int, atWill: true, usual: [magic-missile]}}

- key: spell-mastery-2
  name: Mastered spell of level 2
  gives: {choose-spells: {count: 1, lists: wizard, level: 2, ability: int, atWill: true, usual: [misty-step]}}

- key: signature-spell
  name: Signature Spells
  text: Two spells of level 3 are always prepared, and you can cast each once between rests without a slot.
  gives: {choose-spells: {count: 2, lists: wizard, level: 3, ability: int, perRest: 1, usual: [fireball, counterspell]}}

- key: evocation
  name: School of Evocation
  kind: subclass
  of: wizard
  text: Fire, frost and lightning, placed with care.
  levels: {2: [evocation-savant, sculpt-spells], 6: potent-cantrip, 10: empowered-evocation, 14: overchannel}

- name: Evocation Savant
  text: Copying an evocation into your book takes half the time and gold.

- name: Sculpt Spells
  text: Your evocations spare one creature of your choice, and one more for each of their levels.

- name: Potent Cantrip
  text: A creature that saves against your cantrip still takes half its damage.

- name: Empowered Evocation
  text: Your wizard evocations add your Intelligence to one damage roll.

- name: Overchannel
  text: >-
    A wizard spell of level 1 to 5 can deal its maximum damage. The first time between long rests is free. The next costs
    you 2d12 necrotic damage for each of its levels, and each after that 1d12 more a level.
