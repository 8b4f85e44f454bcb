- name: Darkvision
  text: Out to 60 ft., dim light hides nothing from you, and darkness looks dim and gray.

- name: Dragonborn
  kind: race
  text: +2 STR, +1 CHA. A dragon's breath, and resistance to its element.
  gives: [scores: {str: 2, cha: 1}, languages: [common, draconic], talents: draconic-ancestry]

- name: Draconic Ancestry
  gives: {choose: {kind: option, usual: red-dragon-ancestry}}

- name: Black Dragon Ancestry
  kind: option
  of: draconic-ancestry
  text: >-
    You resist acid damage. Once between rests you breathe it in a 30-ft. line: $((level+9)/5)d6, halved by a DC
    $(8+pb+con) DEX save.
  gives: {resists: acid}
  features:
    name: Breath Weapon
    use: action
    limit: {per-rest: 1}
    affects: {area: {shape: line, feet: 30, width: 5}}
    outcomes: {save: {ability: dex, dc: $(8+pb+con), damage: $((level+9)/5)d6 acid, halfOnSuccess: true}}

- name: Blue Dragon Ancestry
  kind: option
  of: draconic-ancestry
  text: >-
    You resist lightning damage. Once between rests you breathe it in a 30-ft. line: $((level+9)/5)d6, halved by a DC
    $(8+pb+con) DEX save.
  gives: {resists: lightning}
  features:
    name: Breath Weapon
    use: action
    limit: {per-rest: 1}
    affects: {area: {shape: line, feet: 30, width: 5}}
    outcomes: {save: {ability: dex, dc: $(8+pb+con), damage: $((level+9)/5)d6 lightning, halfOnSuccess: true}}

- name: Brass Dragon Ancestry
  kind: option
  of: draconic-ancestry
  text: >-
    You resist fire damage. Once between rests you breathe it in a 30-ft. line: $((level+9)/5)d6, halved by a DC
    $(8+pb+con) DEX save.
  gives: {resists: fire}
  features:
    name: Breath Weapon
    use: action
    limit: {per-rest: 1}
    affects: {area: {shape: line, feet: 30, width: 5}}
    outcomes: {save: {ability: dex, dc: $(8+pb+con), damage: $((level+9)/5)d6 fire, halfOnSuccess: true}}

- name: Bronze Dragon Ancestry
  kind: option
  of: draconic-ancestry
  text: >-
    You resist lightning damage. Once between rests you breathe it in a 30-ft. line: $((level+9)/5)d6, halved by a DC
    $(8+pb+con) DEX save.
  gives: {resists: lightning}
  features:
    name: Breath Weapon
    use: action
    limit: {per-rest: 1}
    affects: {area: {shape: line, feet: 30, width: 5}}
    outcomes: {save: {ability: dex, dc: $(8+pb+con), damage: $((level+9)/5)d6 lightning, halfOnSuccess: true}}

- name: Copper Dragon Ancestry
  kind: option
  of: draconic-ancestry
  text: >-
    You resist acid damage. Once between rests you breathe it in a 30-ft. line: $((level+9)/5)d6, halved by a DC
    $(8+pb+con) DEX save.
  gives: {resists: acid}
  features:
    name: Breath Weapon
    use: action
    limit: {per-rest: 1}
    affects: {area: {shape: line, feet: 30, width: 5}}
    outcomes: {save: {ability: dex, dc: $(8+pb+con), damage: $((level+9)/5)d6 acid, halfOnSuccess: true}}

- name: Gold Dragon Ancestry
  kind: option
  of: draconic-ancestry
  text: >-
    You resist fire damage. Once between rests you breathe it in a 15-ft. cone: $((level+9)/5)d6, halved by a DC
    $(8+pb+con) DEX save.
  gives: {resists: fire}
  features:
    name: Breath Weapon
    use: action
    limit: {per-rest: 1}
    affects: {area: {shape: cone, feet: 15}}
    outcomes: {save: {ability: dex, dc: $(8+pb+con), damage: $((level+9)/5)d6 fire, halfOnSuccess: true}}

- name: Green Dragon Ancestry
  kind: option
  of: draconic-ancestry
  text: >-
    You resist poison damage. Once between rests you breathe it in a 15-ft. cone: $((level+9)/5)d6, halved by a DC
    $(8+pb+con) CON save.
  gives: {resists: poison}
  features:
    name: Breath Weapon
    use: action
    limit: {per-rest: 1}
    affects: {area: {shape: cone, feet: 15}}
    outcomes: {save: {ability: con, dc: $(8+pb+con), damage: $((level+9)/5)d6 poison, halfOnSuccess: true}}

- name: Red Dragon Ancestry
  kind: option
  of: draconic-ancestry
  text: >-
    You resist fire damage. Once between rests you breathe it in a 15-ft. cone: $((level+9)/5)d6, halved by a DC
    $(8+pb+con) DEX save.
  gives: {resists: fire}
  features:
    name: Breath Weapon
    use: action
    limit: {per-rest: 1}
    affects: {area: {shape: cone, feet: 15}}
    outcomes: {save: {ability: dex, dc: $(8+pb+con), damage: $((level+9)/5)d6 fire, halfOnSuccess: true}}

- name: Silver Dragon Ancestry
  kind: option
  of: draconic-ancestry
  text: >-
    You resist cold damage. Once between rests you breathe it in a 15-ft. cone: $((level+9)/5)d6, halved by a DC
    $(8+pb+con) CON save.
  gives: {resists: cold}
  features:
    name: Breath Weapon
    use: action
    limit: {per-rest: 1}
    affects: {area: {shape: cone, feet: 15}}
    outcomes: {save: {ability: con, dc: $(8+pb+con), damage: $((level+9)/5)d6 cold, halfOnSuccess: true}}

- name: White Dragon Ancestry
  kind: option
  of: draconic-ancestry
  text: >-
    You resist cold damage. Once between rests you breathe it in a 15-ft. cone: $((level+9)/5)d6, halved by a DC
    $(8+pb+con) CON save.
  gives: {resists: cold}
  features:
    name: Breath Weapon
    use: action
    limit: {per-rest: 1}
    affects: {area: {shape: cone, feet: 15}}
    outcomes: {save: {ability: con, dc: $(8+pb+con), damage: $((level+9)/5)d6 cold, halfOnSuccess: true}}

- name: Dwarf
  kind: race
  text: +2 CON. Hardy against poison, and never slowed by armor.
  gives:
    - scores: {con: 2}
    - speed: 25
    - setting: {slowed-by-armor: "no"}
    - languages: [common, dwarvish]
    - weapons: [battleaxe, handaxe, light-hammer, warhammer]
    - choose: {kind: tool, from: [smiths-tools, brewers-supplies, masons-tools]}
    - talents: [darkvision, dwarven-resilience, stonecunning]

- name: Dwarven Resilience
  text: You resist poison damage, and save against poison with advantage.
  gives: {resists: poison}
  features: {name: Dwarven Resilience, requires: {any: [against: poisoned, damage-type: poison]}, modifiers: {advantage: saves}}

- name: Stonecunning
  text: A History check about stonework adds twice your proficiency bonus, $(2*pb), whether or not you have the skill.

- name: Hill Dwarf
  kind: subrace
  of: dwarf
  text: +1 WIS, and a hit point more with each level.
  gives: [scores: {wis: 1}, talents: dwarven-toughness]

- name: Dwarven Toughness
  text: Each of your levels gives 1 more hit point.
  gives: {hit-points: {amount: 1, eachLevel: true}}

- name: Elf
  kind: race
  text: +2 DEX. Keen senses, and a mind that is hard to charm.
  gives:
    - scores: {dex: 2}
    - languages: [common, elvish]
    - skills: perception
    - talents: [darkvision, fey-ancestry, trance]

- name: Fey Ancestry
  text: You save against being charmed with advantage, and no magic puts you to sleep.
  features:
    - {name: Fey Ancestry, requires: {against: charmed}, modifiers: {advantage: saves}}
    - {name: Fey Ancestry (Sleep), modifiers: {has: sleepless}}

- name: Trance
  text: Four hours of meditation rest you as eight hours of sleep rest a human.

- name: High Elf
  kind: subrace
  of: elf
  text: +1 INT, a wizard's cantrip, another language, and training with swords and bows.
  gives:
    - scores: {int: 1}
    - weapons: [longsword, shortsword, shortbow, longbow]
    - choose: {kind: language, usual: draconic}
    - choose-spells: {count: 1, lists: wizard, level: 0, ability: int}

- name: Gnome
  kind: race
  text: +2 INT. Small, and hard to fool with magic.
  gives:
    - scores: {int: 2}
    - size: small
    - speed: 25
    - languages: [common, gnomish]
    - talents: [darkvision, gnome-cunning]

- name: Gnome Cunning
  text: Your INT, WIS and CHA saves against magic have advantage.
  features:
    name: Gnome Cunning
    requires: {is: magical}
    modifiers: {advantage: [intelligence-saves, wisdom-saves, charisma-saves]}

- name: Rock Gnome
  kind: subrace
  of: gnome
  text: +1 CON, and a knack for devices.
  gives: [scores: {con: 1}, tools: tinkers-tools, talents: [artificers-lore, tinker]]

- name: Artificer's Lore
  text: A History check about magic items, alchemy or devices adds twice your proficiency bonus, $(2*pb).

- name: Tinker
  text: >-
    An hour and 10 gp make a Tiny clockwork toy, fire starter or music box, which runs for a day unless you keep it up.
    You can have three at a time.

- name: Half-Elf
  kind: race
  text: +2 CHA and +1 to two other abilities. Two skills of your choice.
  gives:
    - scores: {cha: 2}
    - choose: {kind: ability, count: 2, from: [str, dex, con, int, wis]}
    - languages: [common, elvish]
    - choose: language
    - choose: {kind: skill, count: 2}
    - talents: [darkvision, fey-ancestry]

- name: Half-Orc
  kind: race
  text: +2 STR, +1 CON. Hard to fell, with brutal critical hits.
  gives:
    - scores: {str: 2, con: 1}
    - languages: [common, orc]
    - skills: intimidation
    - talents: [darkvision, relentless-endurance, savage-attacks]

- name: Relentless Endurance
  text: Once a day, damage that would drop you to 0 hit points without killing you leaves you at 1.
  features:
    name: Relentless Endurance
    trigger: would-drop
    limit: {per-day: 1}
    outcomes: {fate: keeps-one-hit-point}

- name: Savage Attacks
  text: A critical hit with a melee weapon rolls one more of the weapon's damage dice.
  features: {name: Savage Attacks, requires: [is: melee, is: weapon-attack], modifiers: {critical-dice: 1}}

- name: Halfling
  kind: race
  text: +2 DEX. Small, brave and lucky.
  gives:
    - scores: {dex: 2}
    - size: small
    - speed: 25
    - languages: [common, halfling]
    - talents: [halfling-luck, brave, halfling-nimbleness]

- key: halfling-luck
  name: Lucky
  text: A natural 1 on an attack roll, check or save is rolled again, once.
  features: {name: Lucky, modifiers: {has: lucky}}

- name: Brave
  text: You save against being frightened with advantage.
  features: {name: Brave, requires: {against: frightened}, modifiers: {advantage: saves}}

- name: Halfling Nimbleness
  text: Larger creatures do not block your way.
  features: {name: Halfling Nimbleness, modifiers: {has: passes-larger}}

- name: Lightfoot Halfling
  kind: subrace
  of: halfling
  text: +1 CHA, and good at going unnoticed.
  gives: [scores: {cha: 1}, talents: naturally-stealthy]

- name: Naturally Stealthy
  text: A creature that is larger than you is enough to hide behind.

- name: Human
  kind: race
  text: +1 to every ability, and another language.
  gives:
    - scores: {str: 1, dex: 1, con: 1, int: 1, wis: 1, cha: 1}
    - languages: common
    - choose: language

- name: Tiefling
  kind: race
  text: +2 CHA, +1 INT. Resistance to fire, and a little infernal magic.
  gives:
    - scores: {cha: 2, int: 1}
    - languages: [common, infernal]
    - talents: [darkvision, hellish-resistance, infernal-legacy]

- name: Hellish Resistance
  text: You resist fire damage.
  gives: {resists: fire}

- name: Infernal Legacy
  text: >-
    You know Thaumaturgy. From level 3 you cast Hellish Rebuke at 2nd level once a day, and from level 5 Darkness too, all
    with Charisma.
  gives:
    - spells: {keys: thaumaturgy, ability: cha, atWill: true}
    - from: {level: 3, gives: {spells: {keys: hellish-rebuke, ability: cha, perDay: 1, castAt: 2}}}
    - from: {level: 5, gives: {spells: {keys: darkness, ability: cha, perDay: 1}}}
