# Feats

- {key: lightly-armored, under: armor-proficiency=speed, mode: adds, text: "Inactive: the proficiency, since armor goes by Strength."}
- {key: moderately-armored, under: armor-proficiency=speed, mode: adds, text: "Inactive: the proficiency, since armor goes by Strength."}
- {key: heavily-armored, under: armor-proficiency=speed, mode: adds, text: "Inactive: the proficiency, since armor goes by Strength."}
- {key: weapon-master, under: weapon-proficiency=speed, mode: adds, text: "Inactive: the proficiencies, since weapons go by Strength."}
- {key: medium-armor-master, under: armor=speed, mode: adds, text: "Inactive: the higher limit, since armor gives no Armor Class."}
- {key: medium-armor-master, under: armor=acless, mode: adds, text: "Inactive: the higher limit, since armor gives no Armor Class."}
- {key: medium-armor-master, under: armor=revised, mode: adds, text: "Inactive: the higher limit, since medium armor has none."}

- {key: lightly-armored, under: speed.feats, mode: removes}
- {key: moderately-armored, under: speed.feats, mode: removes}
- {key: heavily-armored, under: speed.feats, mode: removes}
- {key: medium-armor-master, under: speed.feats, mode: removes}
- {key: heavy-armor-master, under: speed.feats, mode: removes}

- name: Armor Master
  kind: feat
  under: speed.feats
  text: >-
    +1 Strength, Dexterity or Constitution. Armor does not hinder your Stealth, and while you wear any, attacks deal you
    $(pb) less damage.
  gives: {choose: {kind: ability, from: [str, dex, con]}}

- name: Elemental Warrior
  kind: feat
  under: speed.feats
  text: >-
    You learn an Elemental Fighting Style; with two, you choose before each attack. Once between rests, a failed save
    against one counts as failed by 5 more.
  gives: {choose: {kind: style, label: Elemental Fighting Style, from: [flame-style, frost-style, storm-style, stone-style]}}
  features: {name: Elemental Surge, limit: {per-rest: 1}}

- name: Defensive Duelist
  kind: feat
  under: speed.feats
  text: >-
    Your parries have +$(pb) to speed and take off $(pb) more, and work against ranged attacks. Once between rests, your
    reaction parries every attack from within your reach for a round, with no speed roll.
  features: {name: Flawless Parry, limit: {per-rest: 1}}

- name: Dual Wielder
  kind: feat
  under: speed.feats
  text: >-
    You can fight with any two one-handed melee weapons, light or not, and draw or stow both at once. A parry with both
    adds their dice together.

- name: Resilient
  kind: feat
  under: speed.feats
  text: >-
    +1 to an ability of your choice, and proficiency in its saving throw, which counts twice if you had it already. Once
    between long rests, you can roll that save again and keep the better.
  gives: {choose: {kind: ability, usual: [con, wis, dex]}}
  features: {name: Resilient Reroll, limit: {per-day: 1}}

- name: Shield Master
  kind: feat
  under: shield-master=speed
  text: >-
    With a shield in hand: after the Attack action, a bonus action shoves a creature within 5 feet. Your speed rolls to
    block area spells have advantage. Once between rests, your reaction makes a raised shield block its maximum.
  features: {name: Full Block, limit: {per-rest: 1}}

- key: shield-master
  under: [shield-master=speed, weapon-properties=revised]
  mode: adds
  text: Your shield bash has no disadvantage.

- name: Weapon Master
  kind: feat
  under: speed.feats
  text: You learn a fighting style, and either gain +1 Strength or Dexterity or learn a second.
  gives: [choose: style, choose: {kind: option, label: And also, usual: weapon-master-ability}]

- {key: weapon-master, under: [speed.feats, revised.feats], mode: adds, repeatable: true}

- key: weapon-master-ability
  name: +1 Strength or Dexterity
  kind: option
  of: weapon-master
  under: speed.feats
  repeatable: true
  gives: {choose: {kind: ability, from: [str, dex]}}

- key: weapon-master-style
  name: A second fighting style
  kind: option
  of: weapon-master
  under: speed.feats
  repeatable: true
  gives: {choose: style}

# Fighting styles

- key: archery
  name: Precise Shooter
  kind: style
  of: [fighter, ranger]
  under: speed.feats
  text: Your Precise Shot has +2 to hit and +2 damage.

- {key: archery, under: [speed.feats, weapon-properties=5e], mode: adds, text: "Inactive: this campaign's weapons have no Precise Shot."}
- {key: archery, under: [speed.feats, weapon-properties=revised], mode: adds, text: "Inactive: this campaign's weapons have no Precise Shot."}

- name: Defense
  kind: style
  of: [fighter, paladin, ranger]
  under: speed.feats
  text: Your blocks, dodges and parries have +1 to speed, and your blocks and parries take off 2 more.

- key: dueling
  name: Duelist
  kind: style
  of: [fighter, paladin, ranger]
  under: speed.feats
  text: A melee weapon in one hand has +2 to damage, parry speed and what its parry takes off, while you hold no other. A shield is allowed.

- {key: great-weapon-fighting, under: speed.feats, mode: adds, text: So are the dice of its parries.}

- name: Protection
  kind: style
  of: [fighter, paladin]
  under: speed.feats
  text: A shield that you have raised turns to meet any attack that you perceive, and rolls its block twice for the better.

- key: protection
  under: [speed.feats, shields=acless]
  mode: adds
  text: "Inactive: the second roll, since this campaign's shields have no block dice."

- {key: protection, under: [speed.feats, shields=5e], mode: adds, text: "Inactive: this campaign's shields do not block."}

- {key: two-weapon-fighting, under: speed.feats, mode: adds, text: A parry with two weapons adds your Strength modifier twice.}

- name: Skirmisher
  kind: style
  of: [fighter, paladin, ranger]
  under: speed.feats
  text: You are 5 feet faster, and your attacks have +1 to speed.

- name: Mariner
  kind: style
  of: [fighter, paladin, ranger]
  under: speed.feats
  text: You climb and swim as fast as you walk, and neither hinders your attacks or defenses.
  features: {name: Mariner, modifiers: [moves: climb, moves: swim]}

- name: Close-Quarters Shooter
  kind: style
  of: [fighter, paladin, ranger]
  under: speed.feats
  text: >-
    Your ranged attacks have +1 to speed and to hit, are not hindered by an enemy beside you, and within 30 feet ignore half
    and three-quarters cover.

- name: Phalanx
  kind: style
  of: [fighter, paladin, ranger]
  under: speed.feats
  text: >-
    A bonus action makes the squares within 5 feet difficult for enemies until your next turn, and lets you shove back each
    that steps in. If one returns, shove with advantage, or spend your reaction on an attack that it defends against with
    disadvantage. A failed shove or that attack ends the shoving.

- name: Flame Style
  kind: style
  of: [fighter, paladin, ranger]
  under: speed.feats
  text: Elemental. Once a turn, your weapon's hit forces a save against the campaign's Flame effect, usually 1d4 fire, and twice that on a bad failure.

- name: Frost Style
  kind: style
  of: [fighter, paladin, ranger]
  under: speed.feats
  text: Elemental. Once a turn, your weapon's hit forces a save against the campaign's Frost effect, usually 1d4 cold, and 10 feet of speed on a bad failure.

- name: Storm Style
  kind: style
  of: [fighter, paladin, ranger]
  under: speed.feats
  text: Elemental. Once a turn, your weapon's hit forces a save against the campaign's Storm effect, usually 1d4 lightning, and no reaction on a bad failure.

- name: Stone Style
  kind: style
  of: [fighter, paladin, ranger]
  under: speed.feats
  text: Elemental. Once a turn, your weapon's hit forces a save against the campaign's Stone effect, usually 1d4 bludgeoning, and prone on a bad failure.

# Barbarian

- {key: barbarian-unarmored-defense, under: speed.classes, mode: removes}
- {key: barbarian, under: speed.classes, mode: adds, levels: {1: barbarian-fighting-style}}

- key: barbarian-fighting-style
  name: Fighting Style
  under: speed.classes
  gives: {choose: {kind: style, usual: [great-weapon-fighting, defense]}}

- name: Rage
  under: speed.classes
  columns: {rages: {1: 2, 3: 3, 6: 4, 12: 5, 17: 6}, damage: {1: 2, 9: 3, 16: 4}}
  text: >-
    As a bonus action, $(rages) times between long rests, you rage for up to a minute, in any armor. You then resist
    bludgeoning, piercing and slashing, have advantage on Strength checks and saves, and add $(damage) to Strength damage in
    melee and to what your blocks and parries take off. You cannot cast or concentrate. It fades after a turn with no attack
    made and no damage taken.
  features:
    - {name: Rage, limit: {per-day: $(rages)}}
    - name: Raging
      requires: {under: Raging}
      modifiers:
        - advantage: [strength-checks, strength-saves]
        - resists: [bludgeoning, piercing, slashing]
        - adjust: {figure: guard-reduction, bonus: $(damage)}
        - when: {requires: [is: melee, is: strength-attack], modifiers: {extra-damage: $(damage)}}

- key: reckless-attack
  under: speed.classes
  mode: adds
  text: Their speed rolls have advantage too, and those of your defenses have disadvantage.

- name: Danger Sense
  under: speed.classes
  text: Your dodges and dives have +$(wis atleast 0) to speed, from Wisdom. You can try them against attacks that you are unaware of, with disadvantage.

- key: berserker
  name: Path of the Berserker
  kind: subclass
  of: barbarian
  under: speed.classes
  text: A rage that strikes again and again.
  levels: {3: [bloodlust, intimidating-presence], 6: mindless-rage, 10: retaliation, 14: reckless-frenzy}

- name: Bloodlust
  under: speed.classes
  text: Once on your turn, when a reckless melee attack of your Attack action misses, you can make another.

- name: Intimidating Presence
  under: speed.classes
  text: You are proficient in Intimidation. If you were already, your proficiency bonus counts twice for it.
  gives: {skills: {skills: intimidation, orExpertise: true}}

- key: reckless-frenzy
  name: Frenzy
  under: speed.classes
  text: While you are raging and reckless, a bonus action is a melee attack, or one with each of two weapons.

# Fighter

- key: second-wind
  under: speed.classes
  mode: adds
  text: When an attack would drop you to 0 hit points, it can be your reaction instead, and the healing comes first.

- name: Improved Critical
  under: speed.classes
  columns: {face: {3: 19, 15: 18}}
  text: Your attacks, spells included, are critical on a $(face) or more, on the speed roll and on the roll to hit.
  features: {name: Improved Critical, modifiers: {critical-from: $(face)}}

- key: remarkable-athlete
  under: speed.classes
  mode: adds
  text: It counts twice in a high jump. Speed rolls and saves gain nothing.

- name: Student of War
  under: speed.classes
  text: >-
    You learn as many skills, languages, vehicles or artisan's tools as your Intelligence modifier, and one more whenever it
    rises for good.
  gives: {choose: {kind: proficiency, count: $(int atleast 0), from: [skill, language, vehicle, artisan]}}

# Monk

- {key: monk-unarmored-defense, under: speed.classes, mode: removes}
- {key: patient-defense, under: speed.classes, mode: removes}
- {key: deflect-missiles, under: speed.classes, mode: removes}

- key: monk
  under: speed.classes
  mode: adds
  levels: {1: [danger-sense, early-stillness-of-mind], 2: patient-ready-dodge, 3: deflect-missiles-and-spells}

- key: early-stillness-of-mind
  name: Stillness of Mind
  under: speed.classes
  text: >-
    When your turn starts charmed or frightened, make a Wisdom save with advantage. If you succeed, an action ends one such
    effect. Until level 7 you can do that $(wis atleast 0) times between long rests.

- key: stillness-of-mind
  name: Endless Stillness
  under: speed.classes
  text: Stillness of Mind no longer needs rests.

- name: Martial Arts
  under: speed.classes
  columns: {die: {1: d4, 5: d6, 11: d8, 17: d10}}
  text: >-
    Your unarmed strikes, shortswords and one-handed simple melee weapons can use Dexterity and deal 1$(die). After
    attacking with one, strike unarmed as a bonus action.
  gives: [unarmed: 1$(die), talents: armored-martial-arts]

- key: armored-martial-arts
  name: Martial Arts in Armor
  under: speed.classes
  text: Neither armor nor a shield hinders your Martial Arts.

- key: unarmored-movement
  name: Fast Movement
  under: speed.classes
  columns: {feet: {2: 10, 6: 15, 10: 20, 14: 25, 18: 30}}
  text: You are $(feet) feet faster, or $(feet-10) in heavy armor.  From level 9 you can run up walls and over water.
  features:
    - {name: Fast Movement of a monk, requires: {not: {is: heavy-armor}}, modifiers: {speed: $(feet)}}
    - {name: Fast Movement in heavy armor, requires: {is: heavy-armor}, modifiers: {speed: $(feet-10)}}

- key: patient-ready-dodge
  name: Patient Defense
  under: speed.classes
  text: Spend 1 ki to take Ready Dodge as a bonus action.

- key: deflect-missiles-and-spells
  name: Deflect Missiles
  under: speed.classes
  text: >-
    Spend your reaction to take 1d10+$(level+(dex atleast str)) off a ranged weapon's hit, or 1d10+$(level+wis) off a ranged
    spell attack's. A spell with no damage left does nothing to you. If nothing is left, 1 ki sends the missile or spell
    back.

# Evasion and the sorcerer

- key: evasion
  under: speed.classes
  mode: adds
  text: >-
    You always keep your feet after a dodge, and can spring up after a dive. Overextending against you has disadvantage,
    and being prone gives your attackers no advantage.

- name: Draconic Resilience
  under: speed.classes
  text: You have $(level) more hit points, and DR $(pb) against all damage that is not physical.
  gives: {hit-points: $(level)}
