- name: Bard
  kind: class
  text: A performer whose magic lifts friends and unsettles foes, and who is good at nearly everything.
  needs: {scores: {cha: 13}}
  gives:
    - hit-die: 8
    - favors: [cha, dex, con, wis, int, str]
    - armor: light
    - first:
        - weapons: [simple, crossbow-hand, longsword, rapier, shortsword]
        - saves: [dex, cha]
        - choose: {kind: skill, count: 3, usual: [persuasion, performance, deception, perception]}
        - choose: {kind: tool, count: 3, from: instrument, usual: [lute, flute, drum]}
        - choose-gear: [rapier, longsword, "simple:quarterstaff"]
        - choose-gear: [entertainers-pack, diplomats-pack]
        - choose-gear: ["instrument:lute"]
        - gear: [leather-armor, dagger]
    - later:
        - choose: {kind: skill, key: later-skill, usual: [performance, persuasion]}
        - choose: {kind: tool, key: later-tool, from: instrument, usual: lute}
  levels:
    1: [spellcasting-bard, bardic-inspiration]
    2: [jack-of-all-trades, song-of-rest]
    3: [bard-college, bard-expertise]
    4: ability-score-improvement
    5: font-of-inspiration
    6: countercharm
    8: ability-score-improvement
    10: [bard-expertise, magical-secrets]
    12: ability-score-improvement
    14: magical-secrets
    16: ability-score-improvement
    18: magical-secrets
    19: ability-score-improvement
    20: superior-inspiration

# The class table's count of spells known includes the Magical Secrets, which are chosen apart here.
- key: spellcasting-bard
  name: Spellcasting
  columns:
    cantrips: {1: 2, 4: 3, 10: 4}
    known: {1: 4, 2: 5, 3: 6, 4: 7, 5: 8, 6: 9, 7: 10, 8: 11, 9: 12, 11: 13, 13: 14, 15: 15, 17: 16}
  text: You cast the bard spells that you know with Charisma, and can cast their rituals.
  gives: {casting: {ability: cha, progression: full, cantrips: $(cantrips), known: $(known)}}

- name: Bardic Inspiration
  columns: {die: {1: d6, 5: d8, 10: d10, 15: d12}}
  text: "As a bonus action, give an ally within 60 feet a $(die) to add to one attack, save or check in the next 10 minutes. Uses: $(cha atleast 1)."
  features:
    - {name: Bardic Inspiration, limit: {per-day: $(cha atleast 1)}}
    - name: Inspire
      use: bonus-action
      limit: {spends: Bardic Inspiration}
      requires: [is: target-hears-it, not: {target-under: Bardic Inspiration}]
      affects: {picked: {within: 60, whom: allies}}
      outcomes:
        effect:
          name: Bardic Inspiration
          modifiers: {spare-die: {amount: 1$(die), rolls: [attacks, saves, checks]}}
          ends: {rounds: 100}

- name: Jack of All Trades
  text: Checks that lack your proficiency bonus get half of it.
  features: {name: Jack of All Trades, modifiers: half-proficiency}

- name: Song of Rest
  columns: {die: {2: d6, 9: d8, 13: d10, 17: d12}}
  text: Whoever spends Hit Dice in a short rest with you regains 1$(die) more.

- name: Bard College
  gives: {choose: subclass}

- key: bard-expertise
  name: Expertise
  text: Two of your skills add your proficiency bonus twice.
  gives: {choose: {kind: expertise, count: 2, usual: [persuasion, performance, deception, perception]}}

- name: Font of Inspiration
  text: A short rest brings back your Bardic Inspiration too.
  features: {name: Bardic Inspiration, limit: {per-rest: $(cha atleast 1)}}

- name: Countercharm
  text: As an action, perform until your next turn ends. You and allies within 30 feet who hear you save with advantage against fear and charm.
  features:
    - name: Countercharm
      use: action
      outcomes: {effect: {name: Countercharm, ends: [at: end-of-its-next-turn, at: it-is-incapacitated]}}
    - name: Countercharm's song
      requires: [under: Countercharm, against: [charmed, frightened], is: target-hears-it]
      affects: {around: {within: 30, whom: itself-or-allies}}
      modifiers: {advantage: saves}

- name: Magical Secrets
  text: Two spells from any class become bard spells for you.
  gives: {choose-spells: {count: 2, usual: [fireball, counterspell, cone-of-cold, haste, heal, chain-lightning]}}

- name: Superior Inspiration
  text: If you roll initiative with no Bardic Inspiration left, you regain one use.
  features:
    name: Superior Inspiration
    trigger: fight-start
    requires: {spent: Bardic Inspiration}
    outcomes: {regain: {counter: Bardic Inspiration, amount: 1}}

- key: lore
  name: College of Lore
  kind: subclass
  of: bard
  text: Wide learning and a sharp tongue.
  levels: {3: [bonus-proficiencies, cutting-words], 6: additional-magical-secrets, 14: peerless-skill}

- name: Bonus Proficiencies
  text: You learn three more skills.
  gives: {choose: {kind: skill, count: 3, usual: [arcana, history, investigation, insight, stealth]}}

- name: Cutting Words
  text: >-
    Spend your reaction and a Bardic Inspiration to take its die off the attack, damage or check of a creature within 60
    feet that you see. It must hear you, and not be immune to charm.
  features:
    name: Cutting Words on a check
    use: reaction
    limit: {spends: Bardic Inspiration}
    outcomes: {note: Take a Bardic Inspiration die off the ability check that was just rolled.}

- name: Additional Magical Secrets
  text: Two more spells from any class become bard spells for you.
  gives: {choose-spells: {count: 2, usual: [lightning-bolt, guiding-bolt]}}

- name: Peerless Skill
  columns: {die: {14: d10, 15: d12}}
  text: You can spend a Bardic Inspiration on a check of your own.
  features:
    name: Peerless Skill
    limit: {spends: Bardic Inspiration}
    modifiers: {spare-die: {amount: 1$(die), rolls: checks}}
