acid-arrow:
  name: Acid Arrow
  level: 2
  school: evocation
  classes: wizard
  time: action
  range: 90 feet
  components: [verbal, somatic, material]
  description: "A bolt of acid that goes on eating, and spatters the target even on a miss."
  affects: {picked: {within: 90}}
  outcomes:
    spell-attack:
      damage: 4d4 acid
      halfOnMiss: true
      hit: {effect: {turnEnd: [damage: 2d4 acid, end], ends: {rounds: 2}}}
  scaling: {dice: 1d4}

aid:
  name: Aid
  level: 2
  school: abjuration
  classes: [cleric, paladin]
  time: action
  range: 30 feet
  components: [verbal, somatic, material]
  duration: 8 hours
  description: Your companions grow hardier for the day.
  affects: {picked: {within: 30, count: 3, whom: itself-or-allies}}
  outcomes: {effect: {hitPoints: 5}}
  scaling: {dice: 5}
  revisions:
    - when: spell-revisions
      note: A target whose hit point maximum falls to 0 when it ends dies.
      outcomes: {effect: {hitPoints: 5, afterward: {fate: dies-if-drained}}}

alter-self:
  name: Alter Self
  level: 2
  school: transmutation
  classes: [sorcerer, wizard]
  time: action
  range: Self
  components: [verbal, somatic]
  duration: 1 hour
  concentration: true
  description: >-
    Your body takes on gills and a swimming speed, or another face and build of the same size, or magical claws or fangs
    (1d6, +1 to hit and damage). An action switches among these.
  outcomes:
    one-of:
      options:
        - name: Natural weapons
          outcomes:
            effect:
              modifiers:
                - wields: {attacks: Unarmed strike, die: 1d6, ability: str}
                - magic-attacks: Unarmed strike
                - when:
                    requires: {is: unarmed}
                    modifiers: [bonus: {amount: 1, rolls: attacks}, extra-damage: {amount: 1}]
        - {name: Gills, outcomes: {effect: {modifiers: {moves: {gait: swim}}}}}
        - {name: Another face, outcomes: {effect: {name: Disguised}}}

animal-messenger:
  name: Animal Messenger
  level: 2
  school: enchantment
  classes: [bard, druid, ranger]
  time: action
  range: 30 feet
  components: [verbal, somatic, material]
  duration: 24 hours
  ritual: true
  description: >-
    A Tiny beast takes 25 words to someone you describe at a place you have been, covering 25 miles a day, or 50 on the
    wing.
  scaling:
    lasts:
      - {level: 3, duration: 3 days}
      - {level: 4, duration: 5 days}
      - {level: 5, duration: 7 days}
      - {level: 6, duration: 9 days}
      - {level: 7, duration: 11 days}
      - {level: 8, duration: 13 days}
      - {level: 9, duration: 15 days}

arcane-lock:
  name: Arcane Lock
  level: 2
  school: abjuration
  classes: wizard
  time: action
  range: Touch
  components: [verbal, somatic, material]
  material: {text: gold dust, cost: 25, consumed: true}
  duration: Until dispelled
  description: >-
    Seals a door, lid or gate against all but those you name or who know a password. Forcing or picking it is 10 harder.
    Knock lifts it for 10 minutes.

arcanists-magic-aura:
  name: Arcanist's Magic Aura
  level: 2
  school: illusion
  classes: wizard
  time: action
  range: Touch
  components: [verbal, somatic, material]
  duration: 24 hours
  description: >-
    Divinations misread an object or a willing creature: as magical or not, or as another school, type or alignment.
    Thirty daily castings make it last.

augury:
  name: Augury
  level: 2
  school: divination
  classes: cleric
  time: minute
  range: Self
  components: [verbal, somatic, material]
  material: {text: marked sticks or bones, cost: 25}
  ritual: true
  description: >-
    An omen says whether a plan for the next half hour bodes well, ill, both or neither. Each further casting before a
    long rest adds a 25% chance of a random answer.

barkskin:
  name: Barkskin
  level: 2
  school: transmutation
  classes: [druid, ranger]
  time: action
  range: Touch
  components: [verbal, somatic, material]
  duration: 1 hour
  concentration: true
  description: The target's skin hardens like an oak's.
  affects: {picked: {within: 5, whom: itself-or-allies}}
  outcomes: {effect: {modifiers: {least-armor-class: 16}}}
  revisions:
    - when: spell-revisions
      note: "It gives DR in place of Armor Class, which does not add to armor's."
      higherLevels: "DR 1 more for each level above 2nd, up to 6."
      outcomes:
        from-level:
          level: 5
          then: {effect: {modifiers: {damage-reduction: {amount: 6, except: [fire, psychic]}}}}
          otherwise:
            from-level:
              level: 4
              then: {effect: {modifiers: {damage-reduction: {amount: 5, except: [fire, psychic]}}}}
              otherwise:
                from-level:
                  level: 3
                  then: {effect: {modifiers: {damage-reduction: {amount: 4, except: [fire, psychic]}}}}
                  otherwise: {effect: {modifiers: {damage-reduction: {amount: 3, except: [fire, psychic]}}}}
    - when: barkskin-critical
      note: The DR counts only against critical hits.
      outcomes:
        from-level:
          level: 5
          then:
            effect:
              modifiers:
                when: {requires: {is: critical}, modifiers: {damage-reduction: {amount: 6, except: [fire, psychic]}}}
          otherwise:
            from-level:
              level: 4
              then:
                effect:
                  modifiers:
                    when:
                      requires: {is: critical}
                      modifiers: {damage-reduction: {amount: 5, except: [fire, psychic]}}
              otherwise:
                from-level:
                  level: 3
                  then:
                    effect:
                      modifiers:
                        when:
                          requires: {is: critical}
                          modifiers: {damage-reduction: {amount: 4, except: [fire, psychic]}}
                  otherwise:
                    effect:
                      modifiers:
                        when:
                          requires: {is: critical}
                          modifiers: {damage-reduction: {amount: 3, except: [fire, psychic]}}

blindness-deafness:
  name: Blindness/Deafness
  level: 2
  school: necromancy
  classes: [bard, cleric, sorcerer, wizard]
  time: action
  range: 30 feet
  components: verbal
  duration: 1 minute
  description: You take away a foe's sight or its hearing.
  requires: {is: sees-target}
  affects: {picked: {within: 30}}
  outcomes:
    one-of:
      options:
        - {name: Blindness, outcomes: {save: {ability: con, failure: {effect: {conditions: blinded, ends: save}}}}}
        - {name: Deafness, outcomes: {save: {ability: con, failure: {effect: {conditions: deafened, ends: save}}}}}
  scaling: {targets: 1}

blur:
  name: Blur
  level: 2
  school: illusion
  classes: [sorcerer, wizard]
  time: action
  range: Self
  components: verbal
  duration: 1 minute
  concentration: true
  description: Your outline swims. Blindsight and truesight are not fooled.
  outcomes:
    effect:
      modifiers: {when: {requires: {not: {is: target-senses-unseen}}, modifiers: {disadvantage: attacks-against-it}}}

branding-smite:
  name: Branding Smite
  level: 2
  school: evocation
  classes: paladin
  time: bonus-action
  range: Self
  components: verbal
  duration: 1 minute
  concentration: true
  description: "Your next blow flares with starlight, and leaves the target aglow and unable to be invisible."
  outcomes:
    effect:
      features:
        name: Branding Smite
        trigger: hit
        requires: {is: weapon-attack}
        outcomes: [damage: 2d6 radiant, effect: {name: Branded, modifiers: {has: never-invisible}}]
      ends: {at: target-hits}
  scaling: {dice: 1d6}

calm-emotions:
  name: Calm Emotions
  level: 2
  school: enchantment
  classes: [bard, cleric]
  time: action
  range: 60 feet
  components: [verbal, somatic]
  duration: 1 minute
  concentration: true
  description: >-
    Humanoids who give in either shake off charms and fear for the while, or lose their enmity until they or their
    friends are harmed.
  requires: {target-type: humanoid}
  affects: {area: {shape: sphere, feet: 20, range: 60}}
  outcomes:
    one-of:
      options:
        - name: End charms and fear
          outcomes:
            if:
              requires: {is: target-hostile}
              then:
                save:
                  ability: cha
                  failure: [cure: [charmed, frightened], effect: {modifiers: {immune: [charmed, frightened]}}]
              otherwise: [cure: [charmed, frightened], effect: {modifiers: {immune: [charmed, frightened]}}]
        - name: End enmity
          outcomes:
            save:
              ability: cha
              failure: {effect: {name: Indifferent, ends: [at: target-is-attacked, at: target-is-damaged]}}

continual-flame:
  name: Continual Flame
  level: 2
  school: evocation
  classes: [cleric, wizard]
  time: action
  range: Touch
  components: [verbal, somatic, material]
  material: {text: ruby dust, cost: 50, consumed: true}
  duration: Until dispelled
  description: "An object burns like a torch forever, without heat or air. It can be covered but not put out."
  outcomes: {effect: {modifiers: {has: sheds-light}}}

darkness:
  name: Darkness
  level: 2
  school: evocation
  classes: [sorcerer, warlock, wizard]
  time: action
  range: 60 feet
  components: [verbal, material]
  duration: 10 minutes
  concentration: true
  description: >-
    A blackness that defeats darkvision, ordinary flames and light spells up to 2nd level. Set on an object, it travels
    with it and can be covered.
  affects: {area: {shape: sphere, feet: 15, range: 60}}
  outcomes:
    zone:
      blocks: light

darkvision:
  name: Darkvision
  level: 2
  school: transmutation
  classes: [druid, ranger, sorcerer, wizard]
  time: action
  range: Touch
  components: [verbal, somatic, material]
  duration: 8 hours
  description: A willing creature sees 60 ft. in the dark.
  affects: {picked: {within: 5, whom: itself-or-allies}}
  outcomes: {effect: {modifiers: {has: darkvision}}}

detect-thoughts:
  name: Detect Thoughts
  level: 2
  school: divination
  classes: [bard, sorcerer, wizard]
  time: action
  range: Self
  components: [verbal, somatic, material]
  duration: 1 minute
  concentration: true
  description: >-
    With an action each turn you read the surface of one mind within 30 ft., or sense minds that you can't see. Digging
    deeper alerts it and allows a Wisdom save that ends the spell. It needs a language and Intelligence 4 or more.

enhance-ability:
  name: Enhance Ability
  level: 2
  school: transmutation
  classes: [bard, cleric, druid, sorcerer]
  time: action
  range: Touch
  components: [verbal, somatic, material]
  duration: 1 hour
  concentration: true
  description: >-
    The target excels at checks with one ability. Strength also doubles what it can carry, and Dexterity spares it falls
    of up to 20 ft.
  affects: {picked: {within: 5, whom: itself-or-allies}}
  outcomes:
    one-of:
      options:
        - {name: Strength, outcomes: {effect: {modifiers: {advantage: strength-checks}}}}
        - {name: Dexterity, outcomes: {effect: {modifiers: {advantage: dexterity-checks}}}}
        - name: Constitution
          outcomes:
            - effect: {modifiers: {advantage: constitution-checks}}
            - grant: {pool: temporary-hit-points, amount: 2d6}
        - {name: Intelligence, outcomes: {effect: {modifiers: {advantage: intelligence-checks}}}}
        - {name: Wisdom, outcomes: {effect: {modifiers: {advantage: wisdom-checks}}}}
        - {name: Charisma, outcomes: {effect: {modifiers: {advantage: charisma-checks}}}}
  scaling: {targets: 1}

enlarge-reduce:
  name: Enlarge/Reduce
  level: 2
  school: transmutation
  classes: [sorcerer, wizard]
  time: action
  range: 30 feet
  components: [verbal, somatic, material]
  duration: 1 minute
  concentration: true
  description: "A creature or loose object doubles or halves in height, gear and all."
  outcomes:
    one-of:
      options:
        - name: Enlarge
          outcomes:
            aim:
              affects: {picked: {within: 30, whom: itself-or-allies}}
              outcomes:
                effect:
                  name: Enlarged
                  modifiers: [grows: 1, advantage: [strength-checks, strength-saves], extra-damage: {amount: 1d4}]
        - name: Reduce
          outcomes:
            aim:
              affects: {picked: {within: 30, whom: anyone}}
              outcomes:
                if:
                  requires: {is: target-hostile}
                  then:
                    save:
                      ability: con
                      failure:
                        effect:
                          name: Reduced
                          modifiers:
                            - grows: -1
                            - disadvantage: [strength-checks, strength-saves]
                            - extra-damage: {amount: -1d4}
                  otherwise:
                    effect:
                      name: Reduced
                      modifiers:
                        - grows: -1
                        - disadvantage: [strength-checks, strength-saves]
                        - extra-damage: {amount: -1d4}
  revisions:
    - when: spell-revisions
      note: "It is a 1st-level spell, and Enlarge adds a weapon die in place of 1d4."
      level: 1
      outcomes:
        one-of:
          options:
            - name: Enlarge
              outcomes:
                aim:
                  affects: {picked: {within: 30, whom: itself-or-allies}}
                  outcomes:
                    effect:
                      name: Enlarged
                      modifiers: [grows: 1, advantage: [strength-checks, strength-saves], weapon-dice: 1]
            - name: Reduce
              outcomes:
                aim:
                  affects: {picked: {within: 30, whom: anyone}}
                  outcomes:
                    if:
                      requires: {is: target-hostile}
                      then:
                        save:
                          ability: con
                          failure:
                            effect:
                              name: Reduced
                              modifiers:
                                - grows: -1
                                - disadvantage: [strength-checks, strength-saves]
                                - extra-damage: {amount: -1d4}
                      otherwise:
                        effect:
                          name: Reduced
                          modifiers:
                            - grows: -1
                            - disadvantage: [strength-checks, strength-saves]
                            - extra-damage: {amount: -1d4}

enthrall:
  name: Enthrall
  level: 2
  school: enchantment
  classes: [bard, warlock]
  time: action
  range: 60 feet
  components: [verbal, somatic]
  duration: 1 minute
  description: Your patter holds listeners so that they overlook everyone else. Those who can't be charmed ignore it.
  requires: [is: sees-target, is: target-hears-it]
  affects: {picked: {within: 60, count: 20}}
  outcomes:
    if:
      requires: {not: {target-immune: charmed}}
      then:
        save:
          ability: wis
          advantageIf: {is: target-hostile}
          failure: {effect: {modifiers: {disadvantage: perception}, ends: {at: it-is-incapacitated}}}

find-steed:
  name: Find Steed
  level: 2
  school: conjuration
  classes: paladin
  time: ten-minutes
  range: 30 feet
  components: [verbal, somatic]
  description: >-
    A loyal spirit serves as your warhorse, pony, camel, elk or mastiff, with Intelligence of at least 6. You share
    thoughts within a mile, and spells on yourself while you ride. Casting again brings it back whole.
  outcomes: {summon: {choices: [creature: warhorse, creature: pony, creature: camel, creature: elk, creature: mastiff]}}

find-traps:
  name: Find Traps
  level: 2
  school: divination
  classes: [cleric, druid, ranger]
  time: action
  range: 120 feet
  components: [verbal, somatic]
  description: "You learn whether a deliberate trap is in sight and what sort of harm it holds, but not where it is."

flame-blade:
  name: Flame Blade
  level: 2
  school: evocation
  classes: druid
  time: bonus-action
  range: Self
  components: [verbal, somatic, material]
  duration: 10 minutes
  concentration: true
  description: "A scimitar of fire in your free hand, bright for 10 ft. and dim for 10 more."
  outcomes:
    effect:
      features:
        name: Flame Blade
        use: action
        affects: {picked: {within: 5}}
        outcomes: {spell-attack: {melee: true, damage: 3d6 fire}}
  scaling: {dice: 1d6, every: 2}

flaming-sphere:
  name: Flaming Sphere
  level: 2
  school: conjuration
  classes: [druid, wizard]
  time: action
  range: 60 feet
  components: [verbal, somatic, material]
  duration: 1 minute
  concentration: true
  description: "A rolling ball of fire, 5 ft. wide, scorches those who linger by it and those you drive it into."
  affects: {area: {shape: sphere, feet: 5, range: 60}}
  outcomes:
    - zone:
        inside: {name: Within ramming reach}
        when: ends-turn
        outcomes: {save: {ability: dex, damage: 2d6 fire, halfOnSuccess: true}}
    - itself:
        effect:
          features:
            name: Roll the sphere
            use: bonus-action
            affects: {area: {shape: sphere, feet: 5, range: 90}}
            outcomes:
              - move-zone
              - aim:
                  affects: {picked: {within: 90}}
                  outcomes:
                    if:
                      requires: {target-under: Within ramming reach}
                      then: {save: {ability: dex, damage: 2d6 fire, halfOnSuccess: true}}
  scaling: {dice: 1d6}

gentle-repose:
  name: Gentle Repose
  level: 2
  school: necromancy
  classes: [cleric, wizard]
  time: action
  range: Touch
  components: [verbal, somatic, material]
  duration: 10 days
  ritual: true
  description: >-
    A body neither rots nor rises as undead, and these days don't count against the time limit for raising it.

gust-of-wind:
  name: Gust of Wind
  level: 2
  school: evocation
  classes: [druid, sorcerer, wizard]
  time: action
  range: Self
  components: [verbal, somatic, material]
  duration: 1 minute
  concentration: true
  description: "A gale blows from you, scattering vapors and small flames. Walking into it costs double."
  affects: {area: {shape: line, feet: 60, width: 10}}
  outcomes:
    - zone: {difficult: true, when: starts-turn, outcomes: {save: {ability: str, failure: {push: 15}}}}
    - itself:
        effect:
          features:
            name: Turn the wind
            use: bonus-action
            affects: {area: {shape: line, feet: 60, width: 10}}
            outcomes: move-zone

heat-metal:
  name: Heat Metal
  level: 2
  school: transmutation
  classes: [bard, druid]
  time: action
  range: 60 feet
  components: [verbal, somatic, material]
  duration: 1 minute
  concentration: true
  description: "A foe's metal weapon or armor glows red, again and again if you wish."
  requires: {is: sees-target}
  affects: {picked: {within: 60}}
  outcomes:
    - effect: {name: Hot metal}
    - damage: 2d8 fire
    - save:
        ability: con
        failure:
          effect: {name: Seared, modifiers: {disadvantage: [attacks, checks]}, ends: {at: start-of-its-next-turn}}
    - itself:
        effect:
          features:
            name: Heat it again
            use: bonus-action
            requires: {target-marked: Hot metal}
            affects: {picked: {within: 60}}
            outcomes:
              - damage: 2d8 fire
              - save:
                  ability: con
                  failure:
                    effect:
                      name: Seared
                      modifiers: {disadvantage: [attacks, checks]}
                      ends: {at: start-of-its-next-turn}
  scaling: {dice: 1d8}

hold-person:
  name: Hold Person
  level: 2
  school: enchantment
  classes: [bard, cleric, druid, sorcerer, warlock, wizard]
  time: action
  range: 60 feet
  components: [verbal, somatic, material]
  duration: 1 minute
  concentration: true
  description: A humanoid freezes where it stands.
  requires: [is: sees-target, target-type: humanoid]
  affects: {picked: {within: 60}}
  outcomes: {save: {ability: wis, failure: {effect: {conditions: paralyzed, ends: save}}}}
  scaling: {targets: 1}

invisibility:
  name: Invisibility
  level: 2
  school: illusion
  classes: [bard, sorcerer, warlock, wizard]
  time: action
  range: Touch
  components: [verbal, somatic, material]
  duration: 1 hour
  concentration: true
  description: The target and its gear vanish until it attacks or casts a spell.
  affects: {picked: {within: 5, whom: itself-or-allies}}
  outcomes: {effect: {conditions: invisible, ends: {at: target-attacks}}}
  scaling: {targets: 1}

knock:
  name: Knock
  level: 2
  school: transmutation
  classes: [bard, sorcerer, wizard]
  time: action
  range: 60 feet
  components: verbal
  description: "Undoes one lock, bar or jam, or lifts an Arcane Lock for 10 minutes, with a bang heard 300 ft. away."

lesser-restoration:
  name: Lesser Restoration
  level: 2
  school: abjuration
  classes: [bard, cleric, druid, paladin, ranger]
  time: action
  range: Touch
  components: [verbal, somatic]
  description: Your touch lifts one disease or one ailment.
  affects: {picked: {within: 5, whom: itself-or-allies}}
  outcomes:
    one-of:
      options:
        - {name: Poisoned, outcomes: {cure: poisoned}}
        - {name: Paralyzed, outcomes: {cure: paralyzed}}
        - {name: Blinded, outcomes: {cure: blinded}}
        - {name: Deafened, outcomes: {cure: deafened}}
        - {name: Disease, outcomes: {end: Diseased}}
  revisions:
    - when: revised-dying
      note: It can remove a level of exhaustion from a creature that has one or two.
      higherLevels: It works on one more level of exhaustion for each level above 2nd.
      outcomes:
        one-of:
          options:
            - {name: Exhaustion, outcomes: {exhaustion: {levels: -1, limit: 2}}}
            - {name: Poisoned, outcomes: {cure: poisoned}}
            - {name: Paralyzed, outcomes: {cure: paralyzed}}
            - {name: Blinded, outcomes: {cure: blinded}}
            - {name: Deafened, outcomes: {cure: deafened}}
            - {name: Disease, outcomes: {end: Diseased}}

levitate:
  name: Levitate
  level: 2
  school: transmutation
  classes: [sorcerer, wizard]
  time: action
  range: 60 feet
  components: [verbal, somatic, material]
  duration: 10 minutes
  concentration: true
  description: >-
    A creature or object of up to 500 lb. hangs as much as 20 ft. up, and can only pull itself along. You shift it 20
    ft. up or down each turn, and it sinks gently at the end.
  requires: {is: sees-target}
  affects: {picked: {within: 60, whom: anyone}}
  outcomes:
    if:
      requires: {is: target-hostile}
      then: {save: {ability: con, failure: {effect: {modifiers: {has: no-speed}}}}}
      otherwise: {effect: {modifiers: {has: no-speed}}}

locate-animals-or-plants:
  name: Locate Animals or Plants
  level: 2
  school: divination
  classes: [bard, druid, ranger]
  time: action
  range: Self
  components: [verbal, somatic, material]
  ritual: true
  description: >-
    You learn the bearing and distance of the nearest beast or plant of a kind that you name, within 5 miles.

locate-object:
  name: Locate Object
  level: 2
  school: divination
  classes: [bard, cleric, druid, paladin, ranger, wizard]
  time: action
  range: Self
  components: [verbal, somatic, material]
  duration: 10 minutes
  concentration: true
  description: >-
    You feel the bearing of a thing you know, or the nearest of its kind, within 1,000 ft. Any lead in between blocks
    it.

magic-mouth:
  name: Magic Mouth
  level: 2
  school: illusion
  classes: [bard, wizard]
  time: minute
  range: 30 feet
  components: [verbal, somatic, material]
  material: {text: jade dust, cost: 10, consumed: true}
  duration: Until dispelled
  ritual: true
  description: >-
    An object speaks up to 25 words in your voice, once or every time, when something that you specify is seen or heard
    within 30 ft. of it.

magic-weapon:
  name: Magic Weapon
  level: 2
  school: transmutation
  classes: [paladin, wizard]
  time: bonus-action
  range: Touch
  components: [verbal, somatic]
  duration: 1 hour
  concentration: true
  description: An ordinary weapon is enchanted for a while.
  higherLevels: "+2 from 4th level, and +3 from 6th."
  affects: {picked: {within: 5, whom: itself-or-allies}}
  outcomes:
    from-level:
      level: 6
      then:
        effect:
          modifiers:
            - magic-attacks: any weapon
            - when:
                requires: {is: weapon-attack}
                modifiers: [bonus: {amount: 3, rolls: attacks}, extra-damage: {amount: 3}]
      otherwise:
        from-level:
          level: 4
          then:
            effect:
              modifiers:
                - magic-attacks: any weapon
                - when:
                    requires: {is: weapon-attack}
                    modifiers: [bonus: {amount: 2, rolls: attacks}, extra-damage: {amount: 2}]
          otherwise:
            effect:
              modifiers:
                - magic-attacks: any weapon
                - when:
                    requires: {is: weapon-attack}
                    modifiers: [bonus: {amount: 1, rolls: attacks}, extra-damage: {amount: 1}]

mirror-image:
  name: Mirror Image
  level: 2
  school: illusion
  classes: [sorcerer, warlock, wizard]
  time: action
  range: Self
  components: [verbal, somatic]
  duration: 1 minute
  description: >-
    Three doubles weave around you and draw attacks until each is struck. Those who don't rely on sight, or have
    truesight, are not fooled.
  outcomes: {effect: {modifiers: {decoys: 3}}}

misty-step:
  name: Misty Step
  level: 2
  school: conjuration
  classes: [sorcerer, warlock, wizard]
  time: bonus-action
  range: Self
  components: verbal
  description: You vanish in silver haze and reappear at a spot that you can see.
  outcomes: {teleport: 30}

moonbeam:
  name: Moonbeam
  level: 2
  school: evocation
  classes: druid
  time: action
  range: 120 feet
  components: [verbal, somatic, material]
  duration: 1 minute
  concentration: true
  description: >-
    A column of cold light sears those in it. Shapechangers resist it poorly and are forced into their true form.
  affects: {area: {shape: sphere, feet: 5, range: 120}}
  outcomes:
    - zone:
        when: [enters, starts-turn]
        outcomes:
          save: {ability: con, damage: 2d10 radiant, halfOnSuccess: true, disadvantageIf: {is: target-shapechanger}}
    - itself:
        effect:
          features:
            name: Move the beam
            use: action
            affects: {area: {shape: sphere, feet: 5, range: 120}}
            outcomes: move-zone
  scaling: {dice: 1d10}

pass-without-trace:
  name: Pass without Trace
  level: 2
  school: abjuration
  classes: [druid, ranger]
  time: action
  range: Self
  components: [verbal, somatic, material]
  duration: 1 hour
  concentration: true
  description: "Shadow and hush cloak you and your companions within 30 ft., who leave no tracks."
  affects: {around: {within: 30, whom: itself-or-allies}}
  outcomes: {effect: {modifiers: {bonus: {amount: 10, rolls: stealth}}}}

prayer-of-healing:
  name: Prayer of Healing
  level: 2
  school: evocation
  classes: cleric
  time: ten-minutes
  range: 30 feet
  components: verbal
  description: A long prayer mends a whole company.
  addsModifier: true
  requires: [is: sees-target, not: {target-type: [undead, construct]}]
  affects: {picked: {within: 30, count: 6, whom: itself-or-allies}}
  outcomes: {heal: 2d8}
  scaling: {dice: 1d8}

protection-from-poison:
  name: Protection from Poison
  level: 2
  school: abjuration
  classes: [cleric, druid, paladin, ranger]
  time: action
  range: Touch
  components: [verbal, somatic]
  duration: 1 hour
  description: "Purges one poison, and fortifies the target against more."
  affects: {picked: {within: 5, whom: itself-or-allies}}
  outcomes:
    - cure: poisoned
    - effect: {modifiers: [resists: poison, when: {requires: {against: poisoned}, modifiers: {advantage: saves}}]}

ray-of-enfeeblement:
  name: Ray of Enfeeblement
  level: 2
  school: necromancy
  classes: [warlock, wizard]
  time: action
  range: 60 feet
  components: [verbal, somatic]
  duration: 1 minute
  concentration: true
  description: A dark ray saps the strength from a foe's blows.
  affects: {picked: {within: 60}}
  outcomes:
    spell-attack:
      hit:
        effect:
          modifiers: {when: {requires: {is: strength-attack}, modifiers: {has: half-damage-dice}}}
          ends: {save: {ability: con}}

rope-trick:
  name: Rope Trick
  level: 2
  school: transmutation
  classes: wizard
  time: action
  range: Touch
  components: [verbal, somatic, material]
  duration: 1 hour
  description: >-
    A rope of up to 60 ft. stands on end and leads to a hidden pocket of space for eight Medium creatures. They can look
    out, but no attack or spell passes either way.
  affects: {picked: {within: 60, count: 8, whom: itself-or-allies}}
  outcomes:
    effect:
      name: May climb the rope
      features:
        name: Climb into hiding
        use: action
        outcomes:
          effect:
            name: Up the rope
            modifiers: [has: out-of-reach, has: no-speed]
            features: {name: Climb down, use: free, outcomes: {end: Up the rope}}

scorching-ray:
  name: Scorching Ray
  level: 2
  school: evocation
  classes: [sorcerer, wizard]
  time: action
  range: 120 feet
  components: [verbal, somatic]
  description: "Rays of fire, each aimed separately."
  affects: {shots: {within: 120, count: 3}}
  outcomes: {spell-attack: {damage: 2d6 fire}}
  scaling: {targets: 1}

see-invisibility:
  name: See Invisibility
  level: 2
  school: divination
  classes: [bard, sorcerer, wizard]
  time: action
  range: Self
  components: [verbal, somatic, material]
  duration: 1 hour
  description: "Invisible things are plain to you, and ethereal ones show as ghosts."
  outcomes: {effect: {modifiers: {has: sees-invisible}}}

shatter:
  name: Shatter
  level: 2
  school: evocation
  classes: [bard, sorcerer, warlock, wizard]
  time: action
  range: 60 feet
  components: [verbal, somatic, material]
  description: "A piercing note cracks bodies and unattended objects. Things of stone, metal or crystal suffer worst."
  affects: {area: {shape: sphere, feet: 10, range: 60}}
  outcomes: {save: {ability: con, damage: 3d8 thunder, halfOnSuccess: true, disadvantageIf: {target-type: construct}}}
  scaling: {dice: 1d8}

silence:
  name: Silence
  level: 2
  school: illusion
  classes: [bard, cleric, ranger]
  time: action
  range: 120 feet
  components: [verbal, somatic]
  duration: 10 minutes
  concentration: true
  ritual: true
  description: "No sound exists in the sphere, so nobody inside can speak a spell."
  affects: {area: {shape: sphere, feet: 20, range: 120}}
  outcomes:
    zone: {inside: {name: Silenced, conditions: deafened, modifiers: [ignores-damage: thunder, has: no-speech]}}

spider-climb:
  name: Spider Climb
  level: 2
  school: transmutation
  classes: [sorcerer, warlock, wizard]
  time: action
  range: Touch
  components: [verbal, somatic, material]
  duration: 1 hour
  concentration: true
  description: "A willing creature walks on walls and ceilings at its usual speed, with its hands free."
  affects: {picked: {within: 5, whom: itself-or-allies}}
  outcomes: {effect: {modifiers: {moves: {gait: climb}}}}

spike-growth:
  name: Spike Growth
  level: 2
  school: transmutation
  classes: [druid, ranger]
  time: action
  range: 150 feet
  components: [verbal, somatic, material]
  duration: 10 minutes
  concentration: true
  description: >-
    Thorns hide in the ground. Anyone who missed the casting needs a Perception check against your spell save DC to
    notice them.
  affects: {area: {shape: sphere, feet: 20, range: 150}}
  outcomes: {zone: {difficult: true, when: moves-five-feet, outcomes: {damage: 2d4 piercing}}}

spiritual-weapon:
  name: Spiritual Weapon
  level: 2
  school: evocation
  classes: cleric
  time: bonus-action
  range: 60 feet
  components: [verbal, somatic]
  duration: 1 minute
  description: "A ghostly weapon floats where you send it, 20 ft. a turn, and strikes at your word."
  addsModifier: true
  affects: {picked: {within: 60}}
  outcomes:
    - spell-attack: {melee: true, damage: 1d8 force}
    - itself:
        effect:
          features:
            name: Spiritual Weapon
            use: bonus-action
            affects: {picked: {within: 60}}
            outcomes: {spell-attack: {melee: true, damage: 1d8 force}}
  scaling: {dice: 1d8, every: 2}

suggestion:
  name: Suggestion
  level: 2
  school: enchantment
  classes: [bard, sorcerer, warlock, wizard]
  time: action
  range: 30 feet
  components: [verbal, material]
  duration: 8 hours
  concentration: true
  description: >-
    A creature that understands you follows one reasonable-sounding proposal until it is done, or until your side hurts
    it. Those who can't be charmed ignore it.
  requires: [is: sees-target, is: target-hears-it]
  affects: {picked: {within: 30}}
  outcomes:
    if:
      requires: {not: {target-immune: charmed}}
      then:
        save:
          ability: wis
          failure:
            - effect: {ends: {at: target-is-damaged}}
            - note: "Decide whether the proposal sounds reasonable, and play it out."

warding-bond:
  name: Warding Bond
  level: 2
  school: abjuration
  classes: cleric
  time: action
  range: Touch
  components: [verbal, somatic, material]
  material: {text: "two platinum rings, worn throughout", cost: 100}
  duration: 1 hour
  description: >-
    You shelter a companion and share its every wound. The bond breaks if you part by more than 60 ft. or you drop to 0
    hit points.
  affects: {picked: {within: 5, whom: allies}}
  outcomes:
    effect:
      modifiers:
        - armor-class: 1
        - bonus: {amount: 1, rolls: saves}
        - resists:
            [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic, radiant, slashing,
             thunder]
      features: {name: Warding Bond, trigger: damaged, outcomes: share-damage}

web:
  name: Web
  level: 2
  school: conjuration
  classes: [sorcerer, wizard]
  time: action
  range: 60 feet
  components: [verbal, somatic, material]
  duration: 1 hour
  concentration: true
  description: >-
    Sticky strands fill the space, and need something to hang from. Fire clears a 5-ft. cube in a round, for 2d4 fire
    damage to anyone who starts a turn in it.
  affects: {area: {shape: cube, feet: 20, range: 60}}
  outcomes:
    zone:
      difficult: true
      when: [enters, starts-turn]
      outcomes:
        if:
          requires: {not: {target-under: Web}}
          then:
            save: {ability: dex, failure: {effect: {name: Web, conditions: restrained, ends: {action: {ability: str}}}}}

zone-of-truth:
  name: Zone of Truth
  level: 2
  school: enchantment
  classes: [bard, cleric, paladin]
  time: action
  range: 60 feet
  components: [verbal, somatic]
  duration: 10 minutes
  description: >-
    Within a 15-ft. radius, those who fail a Charisma save can't knowingly lie, though they may evade. You know who
    failed, and they know of the spell.
  affects: {area: {shape: sphere, feet: 15, range: 60}}
  outcomes:
    zone:
      when: [enters, starts-turn]
      outcomes:
        if:
          requires: {not: {target-under: Cannot lie}}
          then: {save: {ability: cha, failure: {effect: {name: Cannot lie}}}}
