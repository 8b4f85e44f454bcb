animate-objects:
  name: Animate Objects
  level: 5
  school: transmutation
  classes: [bard, sorcerer, wizard]
  time: action
  range: 120 feet
  components: [verbal, somatic]
  duration: 1 minute
  concentration: true
  description: Ten loose objects fight at your order. A Medium one counts as 2, a Large as 4 and a Huge as 8.
  higherLevels: Two more objects for each level above 5th.
  outcomes:
    from-level:
      level: 9
      then:
        summon:
          choices:
            - {creature: animated-tiny-object, count: 18}
            - {creature: animated-small-object, count: 18}
            - {creature: animated-medium-object, count: 9}
            - {creature: animated-large-object, count: 4}
            - {creature: animated-huge-object, count: 2}
      otherwise:
        from-level:
          level: 8
          then:
            summon:
              choices:
                - {creature: animated-tiny-object, count: 16}
                - {creature: animated-small-object, count: 16}
                - {creature: animated-medium-object, count: 8}
                - {creature: animated-large-object, count: 4}
                - {creature: animated-huge-object, count: 2}
          otherwise:
            from-level:
              level: 7
              then:
                summon:
                  choices:
                    - {creature: animated-tiny-object, count: 14}
                    - {creature: animated-small-object, count: 14}
                    - {creature: animated-medium-object, count: 7}
                    - {creature: animated-large-object, count: 3}
                    - {creature: animated-huge-object, count: 1}
              otherwise:
                from-level:
                  level: 6
                  then:
                    summon:
                      choices:
                        - {creature: animated-tiny-object, count: 12}
                        - {creature: animated-small-object, count: 12}
                        - {creature: animated-medium-object, count: 6}
                        - {creature: animated-large-object, count: 3}
                        - {creature: animated-huge-object, count: 1}
                  otherwise:
                    summon:
                      choices:
                        - {creature: animated-tiny-object, count: 10}
                        - {creature: animated-small-object, count: 10}
                        - {creature: animated-medium-object, count: 5}
                        - {creature: animated-large-object, count: 2}
                        - {creature: animated-huge-object, count: 1}

antilife-shell:
  name: Antilife Shell
  level: 5
  school: abjuration
  classes: druid
  time: action
  range: Self
  components: [verbal, somatic]
  duration: 1 hour
  concentration: true
  description: >-
    The living can't come or reach within 10 ft. of you, though missiles, long weapons and spells can. Pressing it
    against one of them ends it.
  affects: {around: {within: 10}}
  outcomes:
    zone:
      follows: true
      barrier:
        types:
          [aberration, beast, celestial, dragon, elemental, fey, fiend, giant, humanoid, monstrosity, ooze, plant,
           swarm of tiny beasts]

arcane-hand:
  name: Arcane Hand
  level: 5
  school: evocation
  classes: wizard
  time: action
  range: 120 feet
  components: [verbal, somatic, material]
  duration: 1 minute
  concentration: true
  description: >-
    A Large hand of force (AC 20, your hit point maximum, Strength 26) flies 60 ft. a turn to punch, shove, crush or
    give you half cover.
  affects: {picked: {within: 120}}
  outcomes:
    - one-of:
        options:
          - {name: Punch, outcomes: {scaled: {dice: 2d8, outcomes: {spell-attack: {melee: true, damage: 4d8 force}}}}}
          - name: Shove
            outcomes:
              contest:
                ability: str
                bonus: 8
                skills: athletics
                advantageIf: {target-size: medium}
                outcomes: {push: {feet: 5, perModifier: 5}}
          - name: Grasp
            outcomes:
              if:
                requires: {target-size: huge}
                then:
                  contest:
                    ability: str
                    bonus: 8
                    skills: [athletics, acrobatics]
                    advantageIf: {target-size: medium}
                    outcomes:
                      effect:
                        name: Grasped
                        conditions: grappled
                        ends: [action: {skill: athletics, dc: 18}, at: used-again]
          - {name: Interpose, outcomes: {effect: {name: Held off, ends: {at: used-again}}}}
    - itself:
        effect:
          modifiers:
            when:
              requires: {target-marked: Held off}
              modifiers: [armor-class: 2, bonus: {amount: 2, rolls: dexterity-saves}]
          features:
            - name: Arcane Hand
              use: bonus-action
              affects: {picked: {within: 120}}
              outcomes:
                one-of:
                  options:
                    - {name: Punch, outcomes: {scaled: {dice: 2d8, outcomes: {spell-attack: {melee: true, damage: 4d8 force}}}}}
                    - name: Shove
                      outcomes:
                        contest:
                          ability: str
                          bonus: 8
                          skills: athletics
                          advantageIf: {target-size: medium}
                          outcomes: {push: {feet: 5, perModifier: 5}}
                    - name: Grasp
                      outcomes:
                        if:
                          requires: {target-size: huge}
                          then:
                            contest:
                              ability: str
                              bonus: 8
                              skills: [athletics, acrobatics]
                              advantageIf: {target-size: medium}
                              outcomes:
                                effect:
                                  name: Grasped
                                  conditions: grappled
                                  ends: [action: {skill: athletics, dc: 18}, at: used-again]
                    - {name: Interpose, outcomes: {effect: {name: Held off, ends: {at: used-again}}}}
            - name: Crush
              use: bonus-action
              requires: {target-marked: Grasped}
              affects: {picked: {within: 120}}
              outcomes: {scaled: {dice: 2d6, addsModifier: true, outcomes: {damage: 2d6 bludgeoning}}}

awaken:
  name: Awaken
  level: 5
  school: transmutation
  classes: [bard, druid]
  time: eight-hours
  range: Touch
  components: [verbal, somatic, material]
  material: {text: an agate, cost: 1000, consumed: true}
  description: >-
    A beast or plant, Huge or smaller and of Intelligence 3 or less, gains Intelligence 10 and one of your languages. It
    is charmed by you for 30 days unless mistreated.

cloudkill:
  name: Cloudkill
  level: 5
  school: conjuration
  classes: [sorcerer, wizard]
  time: action
  range: 120 feet
  components: [verbal, somatic]
  duration: 10 minutes
  concentration: true
  description: >-
    A deadly fog hugs the ground, blocks sight, and rolls 10 ft. away from you each turn. A strong wind ends it.
  affects: {area: {shape: sphere, feet: 20, range: 120}}
  outcomes:
    - zone:
        blocks: sight
        when: [enters, starts-turn]
        outcomes: {save: {ability: con, damage: 5d8 poison, halfOnSuccess: true}}
    - itself:
        effect:
          features:
            name: Let the cloud drift
            use: free
            limit: once-a-turn
            affects: {area: {shape: sphere, feet: 20, range: 250}}
            outcomes: move-zone
  scaling: {dice: 1d8}

commune:
  name: Commune
  level: 5
  school: divination
  classes: cleric
  time: minute
  range: Self
  components: [verbal, somatic, material]
  duration: 1 minute
  ritual: true
  description: >-
    Your god answers three questions with yes or no, as far as it knows. Each further casting before a long rest adds a
    25% chance of silence.

commune-with-nature:
  name: Commune with Nature
  level: 5
  school: divination
  classes: [druid, ranger]
  time: minute
  range: Self
  components: [verbal, somatic]
  ritual: true
  description: >-
    The wild tells you three facts about its land, waters, life, mighty beings or buildings within 3 miles, or 300 ft.
    underground.

cone-of-cold:
  name: Cone of Cold
  level: 5
  school: evocation
  classes: [sorcerer, wizard]
  time: action
  range: Self
  components: [verbal, somatic, material]
  description: "A killing frost, which leaves the slain frozen solid."
  affects: {area: {shape: cone, feet: 60}}
  outcomes: {save: {ability: con, damage: 8d8 cold, halfOnSuccess: true}}
  scaling: {dice: 1d8}

conjure-elemental:
  name: Conjure Elemental
  level: 5
  school: conjuration
  classes: [druid, wizard]
  time: minute
  range: 90 feet
  components: [verbal, somatic, material]
  duration: 1 hour
  concentration: true
  description: >-
    An elemental of up to challenge 5 rises from a mass of its element to serve you. If your concentration breaks, it
    turns on you for the rest of the hour.
  higherLevels: The challenge rises by 1 for each level above 5th.
  outcomes:
    from-level:
      level: 6
      then:
        summon:
          choices:
            - creature: invisible-stalker
            - creature: air-elemental
            - creature: earth-elemental
            - creature: fire-elemental
            - creature: water-elemental
            - creature: salamander
            - creature: xorn
      otherwise:
        summon:
          choices:
            - creature: air-elemental
            - creature: earth-elemental
            - creature: fire-elemental
            - creature: water-elemental
            - creature: salamander
            - creature: xorn

contact-other-plane:
  name: Contact Other Plane
  level: 5
  school: divination
  classes: [warlock, wizard]
  time: minute
  range: Self
  components: verbal
  duration: 1 minute
  ritual: true
  description: >-
    An alien mind gives one-word answers to five questions, if yours can bear the meeting. If not, you rave until a long
    rest.
  outcomes:
    save:
      ability: int
      dc: 15
      damage: 6d6 psychic
      failure: {effect: {name: Insane, modifiers: {has: no-actions}, ends: {rounds: 4800}}}
      success: {note: Answer five questions with a word each.}

contagion:
  name: Contagion
  level: 5
  school: necromancy
  classes: [cleric, druid]
  time: action
  range: Touch
  components: [verbal, somatic]
  duration: 7 days
  description: >-
    Your touch plants a disease. Three failed Constitution saves fix it for the week; three successes throw it off.
  affects: {picked: {within: 5}}
  outcomes:
    spell-attack:
      melee: true
      hit:
        one-of:
          options:
            - name: Blinding sickness
              outcomes:
                effect:
                  name: Diseased
                  conditions: blinded
                  modifiers: {disadvantage: [wisdom-checks, wisdom-saves]}
                  ends:
                    save:
                      ability: con
                      times: 3
                      failure:
                        effect:
                          name: Diseased
                          conditions: blinded
                          modifiers: {disadvantage: [wisdom-checks, wisdom-saves]}
            - name: Filth fever
              outcomes:
                effect:
                  name: Diseased
                  modifiers: {disadvantage: [strength-checks, strength-saves, strength-attacks]}
                  ends:
                    save:
                      ability: con
                      times: 3
                      failure:
                        effect:
                          name: Diseased
                          modifiers: {disadvantage: [strength-checks, strength-saves, strength-attacks]}
            - name: Flesh rot
              outcomes:
                effect:
                  name: Diseased
                  modifiers:
                    - disadvantage: charisma-checks
                    - vulnerable:
                        [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic, radiant,
                         slashing, thunder]
                  ends:
                    save:
                      ability: con
                      times: 3
                      failure:
                        effect:
                          name: Diseased
                          modifiers:
                            - disadvantage: charisma-checks
                            - vulnerable:
                                [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic,
                                 radiant, slashing, thunder]
            - name: Mindfire
              outcomes:
                effect:
                  name: Diseased
                  modifiers: [disadvantage: [intelligence-checks, intelligence-saves], has: no-reactions]
                  turnStart:
                    chance:
                      sides: 10
                      from: 9
                      then: {end: Bewildered}
                      otherwise:
                        chance:
                          sides: 8
                          from: 7
                          then:
                            effect:
                              name: Must strike at random
                              modifiers: [has: one-attack, has: no-speed]
                              ends: {at: end-of-this-turn}
                          otherwise:
                            chance:
                              sides: 6
                              from: 6
                              then:
                                effect: {name: Must wander, modifiers: {has: no-actions}, ends: {at: end-of-this-turn}}
                              otherwise:
                                effect:
                                  name: Bewildered
                                  modifiers: [has: no-actions, has: no-speed]
                                  ends: {at: end-of-this-turn}
                  ends:
                    save:
                      ability: con
                      times: 3
                      failure:
                        effect:
                          name: Diseased
                          modifiers: [disadvantage: [intelligence-checks, intelligence-saves], has: no-reactions]
                          turnStart:
                            chance:
                              sides: 10
                              from: 9
                              then: {end: Bewildered}
                              otherwise:
                                chance:
                                  sides: 8
                                  from: 7
                                  then:
                                    effect:
                                      name: Must strike at random
                                      modifiers: [has: one-attack, has: no-speed]
                                      ends: {at: end-of-this-turn}
                                  otherwise:
                                    chance:
                                      sides: 6
                                      from: 6
                                      then:
                                        effect:
                                          name: Must wander
                                          modifiers: {has: no-actions}
                                          ends: {at: end-of-this-turn}
                                      otherwise:
                                        effect:
                                          name: Bewildered
                                          modifiers: [has: no-actions, has: no-speed]
                                          ends: {at: end-of-this-turn}
            - name: Seizure
              outcomes:
                effect:
                  name: Diseased
                  modifiers:
                    - disadvantage: [dexterity-checks, dexterity-saves]
                    - when:
                        requires: [is: weapon-attack, not: {is: strength-attack}]
                        modifiers: {disadvantage: attacks}
                  ends:
                    save:
                      ability: con
                      times: 3
                      failure:
                        effect:
                          name: Diseased
                          modifiers:
                            - disadvantage: [dexterity-checks, dexterity-saves]
                            - when:
                                requires: [is: weapon-attack, not: {is: strength-attack}]
                                modifiers: {disadvantage: attacks}
            - name: Slimy doom
              outcomes:
                effect:
                  name: Diseased
                  modifiers: {disadvantage: [constitution-checks, constitution-saves]}
                  features:
                    name: Slimy doom
                    trigger: damaged
                    outcomes: {effect: {conditions: stunned, ends: {at: end-of-targets-next-turn}}}
                  ends:
                    save:
                      ability: con
                      times: 3
                      failure:
                        effect:
                          name: Diseased
                          modifiers: {disadvantage: [constitution-checks, constitution-saves]}
                          features:
                            name: Slimy doom
                            trigger: damaged
                            outcomes: {effect: {conditions: stunned, ends: {at: end-of-targets-next-turn}}}

creation:
  name: Creation
  level: 5
  school: illusion
  classes: [sorcerer, wizard]
  time: minute
  range: 30 feet
  components: [verbal, somatic, material]
  duration: Special
  description: >-
    Shadow becomes a lifeless object within a 5-ft. cube. Wood or cloth lasts a day, stone 12 hours, precious metal an
    hour, gems 10 minutes, and adamantine or mithral 1 minute. It is no use as a component.
  higherLevels: 5 ft. more to a side for each level above 5th.

dispel-evil-and-good:
  name: Dispel Evil and Good
  level: 5
  school: abjuration
  classes: [cleric, paladin]
  time: action
  range: Self
  components: [verbal, somatic, material]
  duration: 1 minute
  concentration: true
  description: >-
    Celestials, elementals, fey, fiends and undead strike poorly at you. You can spend the spell to free someone from
    their sway, or to send one of them home.
  outcomes:
    effect:
      modifiers:
        when:
          requires: {target-type: [celestial, elemental, fey, fiend, undead]}
          modifiers: {disadvantage: attacks-against-it}
      features:
        - name: Break enchantment
          use: action
          requires: {target-has: [charmed, frightened]}
          affects: {picked: {within: 5, whom: itself-or-allies}}
          outcomes: [cure: [charmed, frightened], end-spell]
        - name: Dismissal
          use: action
          requires: {target-type: [celestial, elemental, fey, fiend, undead]}
          affects: {picked: {within: 5}}
          outcomes:
            - spell-attack:
                melee: true
                hit:
                  save:
                    ability: cha
                    failure: {fate: leaves}
            - end-spell

dominate-person:
  name: Dominate Person
  level: 5
  school: enchantment
  classes: [bard, sorcerer, wizard]
  time: action
  range: 60 feet
  components: [verbal, somatic]
  duration: 1 minute
  concentration: true
  description: >-
    A humanoid obeys your silent orders, and your action can steer it exactly. Each wound lets it fight back.
  requires: [is: sees-target, target-type: humanoid]
  affects: {picked: {within: 60}}
  outcomes:
    save:
      ability: wis
      advantageIf: {is: target-hostile}
      failure: {effect: {name: Dominated, conditions: charmed, ends: {save: {whenDamaged: true}}}}
  scaling:
    lasts:
      - {level: 6, duration: 10 minutes}
      - {level: 7, duration: 1 hour}
      - {level: 8, duration: 8 hours}

dream:
  name: Dream
  level: 5
  school: illusion
  classes: [bard, warlock, wizard]
  time: minute
  range: Special
  components: [verbal, somatic, material]
  duration: 8 hours
  description: >-
    You or a messenger talk with a sleeper on your plane, in a dream of your making. As a nightmare of ten words, it
    costs the sleeper its rest and 3d6 psychic damage unless it makes a Wisdom save.

flame-strike:
  name: Flame Strike
  level: 5
  school: evocation
  classes: cleric
  time: action
  range: 60 feet
  components: [verbal, somatic, material]
  description: A pillar of holy fire crashes down.
  affects: {area: {shape: sphere, feet: 10, range: 60}}
  outcomes: {save: {ability: dex, damage: [4d6 fire, 4d6 radiant], halfOnSuccess: true}}
  scaling: {dice: 1d6}

geas:
  name: Geas
  level: 5
  school: enchantment
  classes: [bard, cleric, druid, paladin, wizard]
  time: minute
  range: 60 feet
  components: verbal
  duration: 30 days
  description: >-
    You lay a task or a ban, short of suicide, on a creature that understands you. Defying it costs 5d10 psychic damage,
    at most once a day. Remove Curse, Greater Restoration or Wish ends it.
  requires: {is: sees-target}
  affects: {picked: {within: 60}}
  outcomes:
    save:
      ability: wis
      failure:
        effect:
          name: Geas
          conditions: charmed
          features: {name: Defy the geas, use: free, limit: {per-day: 1}, outcomes: {damage: 5d10 psychic}}
  scaling:
    lasts:
      - {level: 7, duration: 365 days}
      - {level: 9, duration: Until dispelled}

greater-restoration:
  name: Greater Restoration
  level: 5
  school: abjuration
  classes: [bard, cleric, druid]
  time: action
  range: Touch
  components: [verbal, somatic, material]
  material: {text: diamond dust, cost: 100, consumed: true}
  description: >-
    Undoes one deep affliction: a level of exhaustion, a charm, petrification, a curse, or a drained ability or hit
    point maximum.
  affects: {picked: {within: 5, whom: itself-or-allies}}
  outcomes:
    one-of:
      options:
        - {name: Exhaustion, outcomes: {exhaustion: {levels: -1}}}
        - {name: Charm, outcomes: {cure: charmed}}
        - {name: Petrification, outcomes: {cure: petrified}}
        - {name: Curse, outcomes: [end: Cursed, end: Geas, end: Feeblemind]}
        - {name: Drained scores or hit points, outcomes: restore}
  revisions:
    - when: revised-dying
      note: It removes a level of exhaustion only from a creature that has five or fewer.
      higherLevels: It works on one more level of exhaustion for each level above 5th.
      outcomes:
        one-of:
          options:
            - {name: Exhaustion, outcomes: {exhaustion: {levels: -1, limit: 5}}}
            - {name: Charm, outcomes: {cure: charmed}}
            - {name: Petrification, outcomes: {cure: petrified}}
            - {name: Curse, outcomes: [end: Cursed, end: Geas, end: Feeblemind]}
            - {name: Drained scores or hit points, outcomes: restore}

hallow:
  name: Hallow
  level: 5
  school: evocation
  classes: cleric
  time: day
  range: Touch
  components: [verbal, somatic, material]
  material: {text: "herbs, oils and incense", cost: 1000, consumed: true}
  duration: Until dispelled
  description: >-
    Ground within 60 ft. is closed to celestials, elementals, fey, fiends and undead, and to their sway. You add one
    more boon or bane, such as courage, fear, light, dark, silence, shared speech, a resistance, a vulnerability or a
    bar on teleporting, which a Charisma save ignores.
  outcomes:
    effect:
      name: Hallow
      features:
        name: Mark the hallowed ground
        use: free
        limit: {per-day: 1}
        outcomes:
          aim:
            affects: {area: {shape: sphere, feet: 60, range: 5}}
            outcomes:
              - zone: {barrier: {types: [celestial, elemental, fey, fiend, undead]}}
              - one-of:
                  options:
                    - {name: Courage, outcomes: {zone: {whom: allies, inside: {modifiers: {immune: frightened}}}}}
                    - name: Fear
                      outcomes:
                        zone:
                          whom: enemies
                          when: [enters, starts-turn]
                          outcomes:
                            save:
                              ability: cha
                              immuneOnSuccess: true
                              failure: {effect: {conditions: frightened, ends: {at: end-of-targets-next-turn}}}
                    - {name: Darkness, outcomes: {zone: {blocks: light}}}
                    - {name: Silence, outcomes: {zone: {inside: {name: Silenced, modifiers: {has: no-speech}}}}}
                    - name: A resistance for allies
                      outcomes:
                        one-of:
                          options:
                            - {name: Acid, outcomes: {zone: {whom: allies, inside: {modifiers: {resists: acid}}}}}
                            - {name: Cold, outcomes: {zone: {whom: allies, inside: {modifiers: {resists: cold}}}}}
                            - {name: Fire, outcomes: {zone: {whom: allies, inside: {modifiers: {resists: fire}}}}}
                            - {name: Force, outcomes: {zone: {whom: allies, inside: {modifiers: {resists: force}}}}}
                            - {name: Lightning, outcomes: {zone: {whom: allies, inside: {modifiers: {resists: lightning}}}}}
                            - {name: Necrotic, outcomes: {zone: {whom: allies, inside: {modifiers: {resists: necrotic}}}}}
                            - {name: Poison, outcomes: {zone: {whom: allies, inside: {modifiers: {resists: poison}}}}}
                            - {name: Psychic, outcomes: {zone: {whom: allies, inside: {modifiers: {resists: psychic}}}}}
                            - {name: Radiant, outcomes: {zone: {whom: allies, inside: {modifiers: {resists: radiant}}}}}
                            - {name: Thunder, outcomes: {zone: {whom: allies, inside: {modifiers: {resists: thunder}}}}}
                    - name: A vulnerability for enemies
                      outcomes:
                        one-of:
                          options:
                            - {name: Acid, outcomes: {zone: {whom: enemies, inside: {modifiers: {vulnerable: acid}}}}}
                            - {name: Cold, outcomes: {zone: {whom: enemies, inside: {modifiers: {vulnerable: cold}}}}}
                            - {name: Fire, outcomes: {zone: {whom: enemies, inside: {modifiers: {vulnerable: fire}}}}}
                            - {name: Force, outcomes: {zone: {whom: enemies, inside: {modifiers: {vulnerable: force}}}}}
                            - {name: Lightning, outcomes: {zone: {whom: enemies, inside: {modifiers: {vulnerable: lightning}}}}}
                            - {name: Necrotic, outcomes: {zone: {whom: enemies, inside: {modifiers: {vulnerable: necrotic}}}}}
                            - {name: Poison, outcomes: {zone: {whom: enemies, inside: {modifiers: {vulnerable: poison}}}}}
                            - {name: Psychic, outcomes: {zone: {whom: enemies, inside: {modifiers: {vulnerable: psychic}}}}}
                            - {name: Radiant, outcomes: {zone: {whom: enemies, inside: {modifiers: {vulnerable: radiant}}}}}
                            - {name: Thunder, outcomes: {zone: {whom: enemies, inside: {modifiers: {vulnerable: thunder}}}}}
                    - {name: Another boon or bane, outcomes: {itself: {effect: {name: Hallowed ground}}}}

hold-monster:
  name: Hold Monster
  level: 5
  school: enchantment
  classes: [bard, sorcerer, warlock, wizard]
  time: action
  range: 90 feet
  components: [verbal, somatic, material]
  duration: 1 minute
  concentration: true
  description: Any creature but the undead freezes where it stands.
  requires: [is: sees-target, not: {target-type: undead}]
  affects: {picked: {within: 90}}
  outcomes: {save: {ability: wis, failure: {effect: {conditions: paralyzed, ends: save}}}}
  scaling: {targets: 1}

insect-plague:
  name: Insect Plague
  level: 5
  school: conjuration
  classes: [cleric, druid, sorcerer]
  time: action
  range: 300 feet
  components: [verbal, somatic, material]
  duration: 10 minutes
  concentration: true
  description: A cloud of biting locusts.
  affects: {area: {shape: sphere, feet: 20, range: 300}}
  outcomes:
    zone:
      difficult: true
      when: [appears, enters, ends-turn]
      outcomes: {save: {ability: con, damage: 4d10 piercing, halfOnSuccess: true}}
  scaling: {dice: 1d10}

legend-lore:
  name: Legend Lore
  level: 5
  school: divination
  classes: [bard, cleric, wizard]
  time: ten-minutes
  range: Self
  components: [verbal, somatic, material]
  material: {text: "incense, with 200 gp of ivory that is kept", cost: 250, consumed: true}
  description: >-
    You recall the true tales, perhaps in riddles, of a famous person, place or thing. The more you knew, the more you
    learn.

mass-cure-wounds:
  name: Mass Cure Wounds
  level: 5
  school: conjuration
  classes: [bard, cleric, druid]
  time: action
  range: 60 feet
  components: [verbal, somatic]
  description: Healing washes over companions within 30 ft. of a point.
  addsModifier: true
  requires: {not: {target-type: [undead, construct]}}
  affects: {picked: {within: 60, count: 6, whom: itself-or-allies}}
  outcomes: {heal: 3d8}
  scaling: {dice: 1d8}

mislead:
  name: Mislead
  level: 5
  school: illusion
  classes: [bard, wizard]
  time: action
  range: Self
  components: somatic
  duration: 1 hour
  concentration: true
  description: >-
    You vanish and leave a double behind. An action walks it at twice your speed, and a bonus action lends you its eyes
    and ears in place of your own.
  outcomes: {effect: {conditions: invisible, ends: {at: target-attacks}}}

modify-memory:
  name: Modify Memory
  level: 5
  school: enchantment
  classes: [bard, wizard]
  time: action
  range: 30 feet
  components: [verbal, somatic]
  duration: 1 minute
  concentration: true
  description: >-
    While the target stands entranced, you erase, sharpen or rewrite 10 minutes of its last day. Remove Curse or Greater
    Restoration brings back the truth.
  higherLevels: "Reaches back 7 days at 6th level, 30 at 7th, a year at 8th and a lifetime at 9th."
  requires: {is: sees-target}
  affects: {picked: {within: 30}}
  outcomes:
    save:
      ability: wis
      advantageIf: {is: target-hostile}
      failure: {effect: {conditions: [charmed, incapacitated], ends: {at: target-is-damaged}}}

passwall:
  name: Passwall
  level: 5
  school: transmutation
  classes: wizard
  time: action
  range: 30 feet
  components: [verbal, somatic, material]
  duration: 1 hour
  description: >-
    Opens a tunnel 5 ft. wide, 8 ft. high and 20 ft. deep through wood, plaster or stone. It closes harmlessly.

planar-binding:
  name: Planar Binding
  level: 5
  school: abjuration
  classes: [bard, cleric, druid, wizard]
  time: hour
  range: 60 feet
  components: [verbal, somatic, material]
  material: {text: a jewel, cost: 1000, consumed: true}
  duration: 24 hours
  description: >-
    A celestial, elemental, fey or fiend, kept in range for the whole casting, must serve you to the letter unless it
    makes a Charisma save.
  scaling:
    lasts:
      - {level: 6, duration: 10 days}
      - {level: 7, duration: 30 days}
      - {level: 8, duration: 180 days}
      - {level: 9, duration: 366 days}

raise-dead:
  name: Raise Dead
  level: 5
  school: necromancy
  classes: [bard, cleric, paladin]
  time: hour
  range: Touch
  components: [verbal, somatic, material]
  material: {text: a diamond, cost: 500, consumed: true}
  description: >-
    A willing soul returns to a whole body up to 10 days dead. It has −4 on attacks, saves and checks, which eases by 1
    with each long rest.
  affects: {dead: {within: 5}}
  outcomes:
    - revive
    - effect:
        name: Back from the dead
        stacks: true
        modifiers: {bonus: {amount: -1, rolls: [attacks, saves, checks]}}
        ends: {rounds: 14400}
    - effect:
        name: Back from the dead
        stacks: true
        modifiers: {bonus: {amount: -1, rolls: [attacks, saves, checks]}}
        ends: {rounds: 28800}
    - effect:
        name: Back from the dead
        stacks: true
        modifiers: {bonus: {amount: -1, rolls: [attacks, saves, checks]}}
        ends: {rounds: 43200}
    - effect:
        name: Back from the dead
        stacks: true
        modifiers: {bonus: {amount: -1, rolls: [attacks, saves, checks]}}
        ends: {rounds: 57600}

reincarnate:
  name: Reincarnate
  level: 5
  school: transmutation
  classes: druid
  time: hour
  range: Touch
  components: [verbal, somatic, material]
  material: {text: rare oils, cost: 1000, consumed: true}
  description: >-
    A willing humanoid up to 10 days dead wakes in a new adult body, of a race that the DM rolls or picks. It keeps its
    memories and skills.
  requires: {target-type: humanoid}
  affects: {dead: {within: 5}}
  outcomes: [revive: {allHitPoints: true}, note: "Roll or pick the new body's race, and change it on the sheet."]

scrying:
  name: Scrying
  level: 5
  school: divination
  classes: [bard, cleric, druid, warlock, wizard]
  time: ten-minutes
  range: Self
  components: [verbal, somatic, material]
  material: {text: "a crystal ball, mirror or font", cost: 1000}
  duration: 10 minutes
  concentration: true
  description: >-
    You watch and hear a place you have seen, or a creature on your plane that fails a Wisdom save: +5 if you know it by
    hearsay, −5 if well; −2 with a likeness, −4 with a possession, −10 with part of its body. A success shields it for a
    day.

seeming:
  name: Seeming
  level: 5
  school: illusion
  classes: [bard, sorcerer, wizard]
  time: action
  range: 30 feet
  components: [verbal, somatic]
  duration: 8 hours
  description: >-
    Everyone you choose looks like someone else of the same shape; the unwilling get a Charisma save. Touch gives it
    away, and so does an action and an Investigation check against your spell save DC.

telekinesis:
  name: Telekinesis
  level: 5
  school: transmutation
  classes: [sorcerer, wizard]
  time: action
  range: 60 feet
  components: [verbal, somatic]
  duration: 10 minutes
  concentration: true
  description: >-
    Each turn your mind can lift and move 30 ft. a Huge or smaller creature, or an object of up to 1,000 lb.
  requires: [is: sees-target, target-size: huge]
  affects: {picked: {within: 60}}
  outcomes:
    - contest:
        ability: str
        spellcasting: true
        outcomes: {effect: {name: Gripped, conditions: restrained, ends: [at: end-of-its-next-turn, at: used-again]}}
    - itself:
        effect:
          features:
            name: Telekinesis
            use: action
            requires: [is: sees-target, target-size: huge]
            affects: {picked: {within: 60}}
            outcomes:
              contest:
                ability: str
                spellcasting: true
                outcomes:
                  effect: {name: Gripped, conditions: restrained, ends: [at: end-of-its-next-turn, at: used-again]}

telepathic-bond:
  name: Telepathic Bond
  level: 5
  school: divination
  classes: wizard
  time: action
  range: 30 feet
  components: [verbal, somatic, material]
  duration: 1 hour
  ritual: true
  description: >-
    Up to eight willing creatures of Intelligence 3 or more share thoughts anywhere on one plane, whatever their
    languages.
  affects: {picked: {within: 30, count: 8, whom: itself-or-allies}}
  outcomes: effect

teleportation-circle:
  name: Teleportation Circle
  level: 5
  school: conjuration
  classes: [bard, sorcerer, wizard]
  time: minute
  range: 10 feet
  components: [verbal, material]
  material: {text: gem-laced chalks and inks, cost: 50, consumed: true}
  duration: 1 round
  description: >-
    A 10-ft. ring opens, until your next turn ends, on a permanent circle of this plane whose sigils you know. A year of
    daily castings makes a new one.

tree-stride:
  name: Tree Stride
  level: 5
  school: conjuration
  classes: [druid, ranger]
  time: action
  range: Self
  components: [verbal, somatic]
  duration: 1 minute
  concentration: true
  description: >-
    Once a round, for 10 ft. of movement, you walk into one living tree and out of another of its kind within 500 ft.

wall-of-force:
  name: Wall of Force
  level: 5
  school: evocation
  classes: wizard
  time: action
  range: 120 feet
  components: [verbal, somatic, material]
  duration: 10 minutes
  concentration: true
  description: >-
    Ten invisible 10-ft. panels, or a dome or globe of 10-ft. radius, that nothing passes, even ethereally. Only
    Disintegrate brings it down.
  affects: {wall: {feet: 100, range: 120}}
  outcomes: {zone: {blocks: passage}}

wall-of-stone:
  name: Wall of Stone
  level: 5
  school: evocation
  classes: [druid, sorcerer, wizard]
  time: action
  range: 120 feet
  components: [verbal, somatic, material]
  duration: 10 minutes
  concentration: true
  description: >-
    Ten 10-ft. panels of rock (AC 15, 180 hit points each) grow from existing stone in any shape. A Dexterity save lets
    a creature slip out before it is walled in. Held for the full time, it stays.
  affects: {wall: {feet: 100, range: 120}}
  outcomes: {zone: {blocks: passage}}
