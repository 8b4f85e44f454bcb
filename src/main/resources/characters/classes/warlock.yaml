- name: Warlock
  kind: class
  text: Bound to a patron for a few strong spells that any rest renews, and gifts of your own choosing.
  needs: {scores: {cha: 13}}
  gives:
    - hit-die: 8
    - favors: [cha, con, dex, wis, int, str]
    - armor: light
    - weapons: simple
    - first:
        - saves: [wis, cha]
        - choose:
            kind: skill
            count: 2
            from: [arcana, deception, history, intimidation, investigation, nature, religion]
            usual: [arcana, intimidation, deception]
        - choose-gear: [crossbow-light + 20 crossbow-bolt, "simple:spear"]
        - choose-gear: [component-pouch, crystal, orb, rod, staff, wand]
        - choose-gear: [scholars-pack, dungeoneers-pack]
        - choose-gear: ["simple:quarterstaff"]
        - gear: [leather-armor, 2 dagger]
  levels:
    1: [otherworldly-patron, pact-magic]
    2: eldritch-invocations
    3: pact-boon
    4: ability-score-improvement
    8: ability-score-improvement
    11: mystic-arcanum-6th-level
    12: ability-score-improvement
    13: mystic-arcanum-7th-level
    15: mystic-arcanum-8th-level
    16: ability-score-improvement
    17: mystic-arcanum-9th-level
    19: ability-score-improvement
    20: eldritch-master

- name: Otherworldly Patron
  gives: {choose: subclass}

- name: Pact Magic
  columns:
    cantrips: {1: 2, 4: 3, 10: 4}
    known: {1: 2, 2: 3, 3: 4, 4: 5, 5: 6, 6: 7, 7: 8, 8: 9, 9: 10, 11: 11, 13: 12, 15: 13, 17: 14, 19: 15}
  text: You cast the warlock spells that you know with Charisma. Your slots are all of one level, and any rest renews them.
  gives: {casting: {ability: cha, progression: pact, cantrips: $(cantrips), known: $(known)}}

- name: Eldritch Invocations
  columns: {known: {2: 2, 5: 3, 7: 4, 9: 5, 12: 6, 15: 7, 18: 8}}
  text: You know $(known) invocations.
  gives:
    choose:
      kind: option
      count: $(known)
      usual:
        - eldritch-invocation-agonizing-blast
        - eldritch-invocation-armor-of-shadows
        - eldritch-invocation-repelling-blast
        - eldritch-invocation-fiendish-vigor
        - eldritch-invocation-devils-sight
        - eldritch-invocation-eldritch-sight
        - eldritch-invocation-beguiling-influence
        - eldritch-invocation-mask-of-many-faces

- name: Pact Boon
  gives: {choose: {kind: option, usual: pact-of-the-tome}}

- name: Pact of the Blade
  kind: option
  of: pact-boon
  text: As an action, call up a melee weapon. It is magical, and you are proficient with it.
  gives: {choose: {kind: weapon, label: Your pact weapon's usual form, usual: [rapier, longsword]}}
  features: {name: Pact weapon, modifiers: {magic-attacks: any melee}}

- name: Pact of the Chain
  kind: option
  of: pact-boon
  text: You know Find Familiar, and can call an imp, pseudodragon, quasit or sprite. It can attack with its reaction in place of one attack of yours.
  gives: {spells: find-familiar}

- name: Pact of the Tome
  kind: option
  of: pact-boon
  text: Your patron's book holds three cantrips from any class.
  gives: {choose-spells: {count: 3, level: 0, usual: [guidance, sacred-flame, light]}}

- key: mystic-arcanum-6th-level
  name: Mystic Arcanum, level 6
  text: You cast one warlock spell of level 6 without a slot, once between long rests.
  gives: {choose-spells: {count: 1, lists: warlock, level: 6, ability: cha, perDay: 1, usual: circle-of-death}}

- key: mystic-arcanum-7th-level
  name: Mystic Arcanum, level 7
  text: You cast one warlock spell of level 7 without a slot, once between long rests.
  gives: {choose-spells: {count: 1, lists: warlock, level: 7, ability: cha, perDay: 1, usual: finger-of-death}}

- key: mystic-arcanum-8th-level
  name: Mystic Arcanum, level 8
  text: You cast one warlock spell of level 8 without a slot, once between long rests.
  gives: {choose-spells: {count: 1, lists: warlock, level: 8, ability: cha, perDay: 1, usual: power-word-stun}}

- key: mystic-arcanum-9th-level
  name: Mystic Arcanum, level 9
  text: You cast one warlock spell of level 9 without a slot, once between long rests.
  gives: {choose-spells: {count: 1, lists: warlock, level: 9, ability: cha, perDay: 1, usual: power-word-kill}}

- name: Eldritch Master
  text: Once between long rests, a minute's plea to your patron renews your pact slots.
  features: {name: Eldritch Master, limit: {per-day: 1}}

- key: fiend
  name: The Fiend
  kind: subclass
  of: warlock
  text: A bargain with the lower planes, paid in fire.
  gives:
    spell-list: [burning-hands, command, blindness-deafness, scorching-ray, fireball, stinking-cloud, fire-shield, wall-of-fire, flame-strike, hallow]
  levels: {1: dark-ones-blessing, 6: dark-ones-own-luck, 10: fiendish-resilience, 14: hurl-through-hell}

- key: dark-ones-blessing
  name: Dark One's Blessing
  text: Dropping an enemy gives you $(cha+level atleast 1) temporary hit points.
  features:
    name: Dark One's Blessing
    trigger: drops-enemy
    affects: self
    outcomes: {grant: {pool: temporary-hit-points, amount: $(cha+level atleast 1)}}

- key: dark-ones-own-luck
  name: Dark One's Own Luck
  text: Once between rests, add 1d10 to a check or save that you have seen.
  features: {name: Dark One's Own Luck, limit: {per-rest: 1}, modifiers: {spare-die: {amount: 1d10, rolls: [checks, saves]}}}

- name: Fiendish Resilience
  text: After each rest, choose a type of damage to resist. Magic and silvered weapons get through.

- name: Hurl Through Hell
  text: Once between long rests, a creature that you hit is gone until your next turn ends, and takes 10d10 psychic damage unless it is a fiend.
  features:
    name: Hurl Through Hell
    use: free
    trigger: hit
    limit: {per-day: 1}
    requires: {not: {is: target-at-zero}}
    outcomes:
      - if: {requires: {not: {target-type: fiend}}, then: {damage: 10d10 psychic}}
      - effect: {name: In the lower planes, modifiers: [has: out-of-reach, has: no-actions, has: no-speed], ends: {at: end-of-its-next-turn}}

- key: eldritch-invocation-agonizing-blast
  name: Agonizing Blast
  kind: option
  of: eldritch-invocations
  needs: [spell: eldritch-blast]
  text: Each hit of your Eldritch Blast adds your Charisma to its damage.

- key: eldritch-invocation-armor-of-shadows
  name: Armor of Shadows
  kind: option
  of: eldritch-invocations
  text: You cast Mage Armor at will, on yourself.
  gives: {spells: {keys: mage-armor, ability: cha, atWill: true}}

- key: eldritch-invocation-ascendant-step
  name: Ascendant Step
  kind: option
  of: eldritch-invocations
  needs: [level: 9]
  text: You cast Levitate at will, on yourself.
  gives: {spells: {keys: levitate, ability: cha, atWill: true}}

- key: eldritch-invocation-beast-speech
  name: Beast Speech
  kind: option
  of: eldritch-invocations
  text: You cast Speak with Animals at will.
  gives: {spells: {keys: speak-with-animals, ability: cha, atWill: true}}

- key: eldritch-invocation-beguiling-influence
  name: Beguiling Influence
  kind: option
  of: eldritch-invocations
  text: You are proficient in Deception and Persuasion.
  gives: {skills: [deception, persuasion]}

- key: eldritch-invocation-bewitching-whispers
  name: Bewitching Whispers
  kind: option
  of: eldritch-invocations
  needs: [level: 7]
  text: You can cast Compulsion with a pact slot, once between long rests.
  gives: {spells: compulsion}
  features: {name: Bewitching Whispers, limit: {per-day: 1}}

- key: eldritch-invocation-book-of-ancient-secrets
  name: Book of Ancient Secrets
  kind: option
  of: eldritch-invocations
  needs: [has: pact-of-the-tome]
  text: Your book holds two rituals of level 1 from any class. You can copy in more, up to level $((level+1)/2 atmost 9).
  gives: {choose-spells: {count: 2, level: 1, ritual: true, usual: [find-familiar, identify]}}

- key: eldritch-invocation-chains-of-carceri
  name: Chains of Carceri
  kind: option
  of: eldritch-invocations
  needs: [level: 15, has: pact-of-the-chain]
  text: You cast Hold Monster at will on celestials, elementals and fiends, but on each only once between long rests.
  gives: {spells: {keys: hold-monster, ability: cha, atWill: true}}

- key: eldritch-invocation-devils-sight
  name: Devil's Sight
  kind: option
  of: eldritch-invocations
  text: You see 120 feet in any darkness, even that of magic.
  features: {name: Devil's Sight, modifiers: {has: sees-in-darkness}}

- key: eldritch-invocation-dreadful-word
  name: Dreadful Word
  kind: option
  of: eldritch-invocations
  needs: [level: 7]
  text: You can cast Confusion with a pact slot, once between long rests.
  gives: {spells: confusion}
  features: {name: Dreadful Word, limit: {per-day: 1}}

- key: eldritch-invocation-eldritch-sight
  name: Eldritch Sight
  kind: option
  of: eldritch-invocations
  text: You cast Detect Magic at will.
  gives: {spells: {keys: detect-magic, ability: cha, atWill: true}}

- key: eldritch-invocation-eldritch-spear
  name: Eldritch Spear
  kind: option
  of: eldritch-invocations
  needs: [spell: eldritch-blast]
  text: Your Eldritch Blast reaches 300 feet.

- key: eldritch-invocation-eyes-of-the-rune-keeper
  name: Eyes of the Rune Keeper
  kind: option
  of: eldritch-invocations
  text: No writing is closed to you.

- key: eldritch-invocation-fiendish-vigor
  name: Fiendish Vigor
  kind: option
  of: eldritch-invocations
  text: You cast False Life at will, on yourself.
  gives: {spells: {keys: false-life, ability: cha, atWill: true}}

- key: eldritch-invocation-gaze-of-two-minds
  name: Gaze of Two Minds
  kind: option
  of: eldritch-invocations
  text: With a touch and an action each turn, you borrow a willing humanoid's senses in place of your own.

- key: eldritch-invocation-lifedrinker
  name: Lifedrinker
  kind: option
  of: eldritch-invocations
  needs: [level: 12, has: pact-of-the-blade]
  text: Your pact weapon deals $(cha atleast 1) more necrotic damage.
  features:
    name: Lifedrinker
    requires: [is: melee, not: {is: unarmed}]
    modifiers: {extra-damage: {amount: $(cha atleast 1), type: necrotic}}

- key: eldritch-invocation-mask-of-many-faces
  name: Mask of Many Faces
  kind: option
  of: eldritch-invocations
  text: You cast Disguise Self at will.
  gives: {spells: {keys: disguise-self, ability: cha, atWill: true}}

- key: eldritch-invocation-master-of-myriad-forms
  name: Master of Myriad Forms
  kind: option
  of: eldritch-invocations
  needs: [level: 15]
  text: You cast Alter Self at will.
  gives: {spells: {keys: alter-self, ability: cha, atWill: true}}

- key: eldritch-invocation-minions-of-chaos
  name: Minions of Chaos
  kind: option
  of: eldritch-invocations
  needs: [level: 9]
  text: You can cast Conjure Elemental with a pact slot, once between long rests.
  gives: {spells: conjure-elemental}
  features: {name: Minions of Chaos, limit: {per-day: 1}}

- key: eldritch-invocation-mire-the-mind
  name: Mire the Mind
  kind: option
  of: eldritch-invocations
  needs: [level: 5]
  text: You can cast Slow with a pact slot, once between long rests.
  gives: {spells: slow}
  features: {name: Mire the Mind, limit: {per-day: 1}}

- key: eldritch-invocation-misty-visions
  name: Misty Visions
  kind: option
  of: eldritch-invocations
  text: You cast Silent Image at will.
  gives: {spells: {keys: silent-image, ability: cha, atWill: true}}

- key: eldritch-invocation-one-with-shadows
  name: One with Shadows
  kind: option
  of: eldritch-invocations
  needs: [level: 5]
  text: In dim light or darkness, an action makes you invisible until you move or act.
  features:
    name: One with Shadows
    use: action
    requires: {while: in shadow}
    outcomes:
      - effect: {name: One with Shadows, conditions: invisible, ends: {at: target-attacks}}
      - note: Remove the chip when the warlock moves, or takes any action or reaction.

- key: eldritch-invocation-otherworldly-leap
  name: Otherworldly Leap
  kind: option
  of: eldritch-invocations
  needs: [level: 9]
  text: You cast Jump at will, on yourself.
  gives: {spells: {keys: jump, ability: cha, atWill: true}}

- key: eldritch-invocation-repelling-blast
  name: Repelling Blast
  kind: option
  of: eldritch-invocations
  needs: [spell: eldritch-blast]
  text: Each hit of your Eldritch Blast can push the target 10 feet away.

- key: eldritch-invocation-sculptor-of-flesh
  name: Sculptor of Flesh
  kind: option
  of: eldritch-invocations
  needs: [level: 7]
  text: You can cast Polymorph with a pact slot, once between long rests.
  gives: {spells: polymorph}
  features: {name: Sculptor of Flesh, limit: {per-day: 1}}

- key: eldritch-invocation-sign-of-ill-omen
  name: Sign of Ill Omen
  kind: option
  of: eldritch-invocations
  needs: [level: 5]
  text: You can cast Bestow Curse with a pact slot, once between long rests.
  gives: {spells: bestow-curse}
  features: {name: Sign of Ill Omen, limit: {per-day: 1}}

- key: eldritch-invocation-thief-of-five-fates
  name: Thief of Five Fates
  kind: option
  of: eldritch-invocations
  text: You can cast Bane with a pact slot, once between long rests.
  gives: {spells: bane}
  features: {name: Thief of Five Fates, limit: {per-day: 1}}

- key: eldritch-invocation-thirsting-blade
  name: Thirsting Blade
  kind: option
  of: eldritch-invocations
  needs: [level: 5, has: pact-of-the-blade]
  text: You attack twice with your pact weapon.
  gives: {attacks: 2}

- key: eldritch-invocation-visions-of-distant-realms
  name: Visions of Distant Realms
  kind: option
  of: eldritch-invocations
  needs: [level: 15]
  text: You cast Arcane Eye at will.
  gives: {spells: {keys: arcane-eye, ability: cha, atWill: true}}

- key: eldritch-invocation-voice-of-the-chain-master
  name: Voice of the Chain Master
  kind: option
  of: eldritch-invocations
  needs: [has: pact-of-the-chain]
  text: Anywhere on one plane, you share your familiar's thoughts and senses, and can speak through it.

- key: eldritch-invocation-whispers-of-the-grave
  name: Whispers of the Grave
  kind: option
  of: eldritch-invocations
  needs: [level: 9]
  text: You cast Speak with Dead at will.
  gives: {spells: {keys: speak-with-dead, ability: cha, atWill: true}}

- key: eldritch-invocation-witch-sight
  name: Witch Sight
  kind: option
  of: eldritch-invocations
  needs: [level: 15]
  text: Within 30 feet you see the true form of shapechangers, and of what illusion or transmutation disguises.
  features: {name: Witch Sight, outcomes: {note: The warlock sees the true form of any disguised creature within 30 feet.}}
