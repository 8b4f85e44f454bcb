# Figures from SRD 5.1 (CC-BY-4.0). docs/reference/content.md has the format and the full credit.

androsphinx:
  name: Androsphinx
  size: large
  type: monstrosity
  alignment: lawful neutral
  challenge: {rating: 17, xp: 18000, proficiency: 6}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 199, dice: 19d10+95}
  speeds: {walk: 40, fly: 60}
  abilities: {str: 22, dex: 10, con: 20, int: 16, wis: 18, cha: 23}
  saves: {dex: 6, con: 11, int: 9, wis: 10}
  skills: {arcana: 9, perception: 10, religion: 15}
  immunities: {anything: [psychic], nonmagical: [bludgeoning, piercing, slashing]}
  conditionImmunities: [charmed, frightened]
  senses: {truesight: 120}
  passivePerception: 20
  languages: Common, Sphinx
  attacks:
    Claw: {toHit: 12, ability: str, reach: 5, damage: [2d10+6 slashing], potency: magic-weapon}
  multiattack:
    - {Claw: 2}
  spellcasting:
    ability: wis
    dc: 18
    attack: 10
    level: 12
    list: cleric
    spells:
      [Sacred Flame, Spare the Dying, Thaumaturgy, Command, Detect Evil and Good, Detect Magic, Lesser Restoration,
       Zone of Truth, Dispel Magic, Tongues, Banishment, Freedom of Movement, Flame Strike, Greater Restoration,
       Heroes' Feast]
  features:
    - Inscrutable
    - Magic Weapons
    - name: Roar (First)
      use: action
      limit: {per-day: 1}
      magical: true
      requires: {is: target-hears-it}
      affects: {around: 500}
      outcomes: {save: {ability: wis, dc: 18, failure: {effect: {conditions: frightened, ends: [save, rounds: 10]}}}}
    - name: Roar (Second)
      use: action
      limit: {per-day: 1}
      magical: true
      requires: [spent: Roar (First), is: target-hears-it]
      affects: {around: 500}
      outcomes:
        save:
          ability: wis
          dc: 18
          failure: {effect: {conditions: [frightened, deafened, paralyzed], ends: [save, rounds: 10]}}
    - name: Roar (Third)
      use: action
      limit: {per-day: 1}
      magical: true
      requires: [spent: Roar (Second), is: target-hears-it]
      affects: {around: 500}
      outcomes: {save: {ability: con, dc: 18, damage: 8d10 thunder, halfOnSuccess: true, failure: {condition: prone}}}
    - {name: Claw Attack, use: legendary-action, outcomes: {attack: Claw}}
    - {name: Teleport, use: legendary-action, cost: 2, magical: true, outcomes: {teleport: 120}}
    - name: Cast a Spell
      use: legendary-action
      cost: 3
      outcomes: {cast: 9}

ankheg:
  name: Ankheg
  size: large
  type: monstrosity
  alignment: unaligned
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 14, natural: natural armor}
  hitPoints: {average: 39, dice: 6d10+6}
  speeds: {walk: 30, burrow: 10}
  abilities: {str: 17, dex: 11, con: 13, int: 1, wis: 13, cha: 6}
  senses: {darkvision: 60, tremorsense: 60}
  passivePerception: 11
  attacks:
    Bite: {toHit: 5, ability: str, reach: 5, damage: [2d6+3 slashing, 1d6 acid]}
  features:
    - name: Bite
      use: attack
      outcomes: {if: {requires: {target-size: large}, then: {grapple: {escape: 13, occupies: true}}}}
    - {name: Bite (Firm Grip), requires: [with: Bite, is: target-held], modifiers: {advantage: attacks}}
    - name: Acid Spray
      use: action
      limit: {recharge: 6}
      requires: {not: {is: holding}}
      affects: {area: {shape: line, feet: 30, width: 5}}
      outcomes: {save: {ability: dex, dc: 13, damage: 3d6 acid, halfOnSuccess: true}}
    - {name: Soft Belly, requires: {it-has: prone}, modifiers: {armor-class: -3}}

basilisk:
  name: Basilisk
  size: medium
  type: monstrosity
  alignment: unaligned
  challenge: {rating: 3, xp: 700, proficiency: 2}
  armorClass: {total: 12, natural: natural armor}
  hitPoints: {average: 52, dice: 8d8+16}
  speeds: {walk: 20}
  abilities: {str: 16, dex: 8, con: 15, int: 2, wis: 8, cha: 7}
  senses: {darkvision: 60}
  passivePerception: 9
  attacks:
    Bite: {toHit: 5, ability: str, reach: 5, damage: [2d6+3 piercing, 2d6 poison]}
  features:
    - name: Petrifying Gaze
      trigger: others-turn-start
      magical: true
      requires: [within: 30, is: able, is: target-hostile, is: sees-target, is: target-sees-it]
      outcomes:
        - if:
            requires: {not: {is: target-surprised}}
            then:
              choose:
                question: Avert your eyes?
                byTarget: true
                then:
                  effect: {name: Eyes averted, modifiers: {has: looks-away}, ends: {at: start-of-targets-next-turn}}
        - if:
            requires: {is: target-sees-it}
            then:
              save:
                ability: con
                dc: 12
                failure:
                  effect:
                    name: Turning to stone
                    conditions: restrained
                    ends: {save: {failure: {condition: petrified}}}
    - name: Petrifying Gaze
      outcomes: {note: "In bright light, its own reflection within 30 ft. turns the gaze on it."}

behir:
  name: Behir
  size: huge
  type: monstrosity
  alignment: neutral evil
  challenge: {rating: 11, xp: 7200, proficiency: 4}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 168, dice: 16d12+64}
  speeds: {walk: 50, climb: 40}
  abilities: {str: 23, dex: 16, con: 18, int: 7, wis: 14, cha: 12}
  skills: {perception: 6, stealth: 7}
  immunities: {anything: [lightning]}
  senses: {darkvision: 90}
  passivePerception: 16
  languages: Draconic
  attacks:
    Bite: {toHit: 10, ability: str, reach: 10, damage: [3d10+6 piercing]}
    Constrict: {toHit: 10, ability: str, reach: 5, damage: [2d10+6 bludgeoning, 2d10+6 slashing]}
  multiattack:
    - {Bite: 1, Constrict: 1}
  features:
    - name: Constrict
      use: attack
      requires: {target-size: large}
      outcomes: {grapple: {escape: 16, conditions: restrained, limit: 1}}
    - name: Lightning Breath
      use: action
      limit: {recharge: 5}
      affects: {area: {shape: line, feet: 20, width: 5}}
      outcomes: {save: {ability: dex, dc: 16, damage: 12d10 lightning, halfOnSuccess: true}}
    - name: Swallow
      use: action
      requires: [is: target-held, target-size: medium]
      affects: {picked: 10}
      outcomes:
        attack: {attacks: Bite, hit: [release, swallow: {ongoing: 6d6 acid, limit: 1, coughsUpAfter: 30, coughDc: 14}]}

bulette:
  name: Bulette
  size: large
  type: monstrosity
  alignment: unaligned
  challenge: {rating: 5, xp: 1800, proficiency: 3}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 94, dice: 9d10+45}
  speeds: {walk: 40, burrow: 40}
  abilities: {str: 19, dex: 11, con: 21, int: 2, wis: 10, cha: 5}
  skills: {perception: 6}
  senses: {darkvision: 60, tremorsense: 60}
  passivePerception: 16
  attacks:
    Bite: {toHit: 7, ability: str, reach: 5, damage: [4d12+4 piercing]}
  features:
    - {name: Standing Leap, use: flavor, outcomes: {note: Jumps 30 ft. far or 15 ft. high from a standstill.}}
    - name: Deadly Leap
      use: action
      requires: {charged: 15}
      affects: {picked: {within: 5, count: 4}}
      outcomes:
        save:
          ability: str
          dc: 16
          damage: [3d6+4 bludgeoning, 3d6+4 slashing]
          halfOnSuccess: true
          failure: {condition: prone}
          success: {push: 5}
          orAbility: dex

centaur:
  name: Centaur
  size: large
  type: monstrosity
  alignment: neutral good
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 12}
  hitPoints: {average: 45, dice: 6d10+12}
  speeds: {walk: 50}
  abilities: {str: 18, dex: 14, con: 14, int: 9, wis: 13, cha: 11}
  skills: {athletics: 6, perception: 3, survival: 3}
  passivePerception: 13
  languages: Elvish, Sylvan
  attacks:
    Pike: {toHit: 6, ability: str, reach: 10, weapon: pike, damage: [1d10+4 piercing]}
    Hooves: {toHit: 6, ability: str, reach: 5, damage: [2d6+4 bludgeoning]}
    Longbow: {toHit: 4, ability: dex, range: 150/600, weapon: longbow, damage: [1d8+2 piercing]}
  multiattack:
    - {Pike: 1, Hooves: 1}
    - {Longbow: 2}
  features:
    - {name: Charge, trigger: hit, requires: [with: Pike, charged: 30], outcomes: {damage: 3d6 piercing}}

chimera:
  name: Chimera
  size: large
  type: monstrosity
  alignment: chaotic evil
  challenge: {rating: 6, xp: 2300, proficiency: 3}
  armorClass: {total: 14, natural: natural armor}
  hitPoints: {average: 114, dice: 12d10+48}
  speeds: {walk: 30, fly: 60}
  abilities: {str: 19, dex: 11, con: 19, int: 3, wis: 14, cha: 10}
  skills: {perception: 8}
  senses: {darkvision: 60}
  passivePerception: 18
  languages: understands Draconic but can't speak
  attacks:
    Bite: {toHit: 7, ability: str, reach: 5, damage: [2d6+4 piercing]}
    Horns: {toHit: 7, ability: str, reach: 5, damage: [1d12+4 bludgeoning]}
    Claws: {toHit: 7, ability: str, reach: 5, damage: [2d6+4 slashing]}
  multiattack:
    - {Bite: 1, Horns: 1, Claws: 1}
    - {Fire Breath: 1, Bite or Horns: 1, Claws: 1}
  features:
    - name: Fire Breath
      use: action
      limit: {recharge: 5}
      affects: {area: {shape: cone, feet: 15}}
      outcomes: {save: {ability: dex, dc: 15, damage: 7d8 fire, halfOnSuccess: true}}

cockatrice:
  name: Cockatrice
  size: small
  type: monstrosity
  alignment: unaligned
  challenge: {rating: 1/2, xp: 100, proficiency: 2}
  armorClass: {total: 11}
  hitPoints: {average: 27, dice: 6d6+6}
  speeds: {walk: 20, fly: 40}
  abilities: {str: 6, dex: 12, con: 12, int: 2, wis: 13, cha: 5}
  senses: {darkvision: 60}
  passivePerception: 11
  attacks:
    Bite: {toHit: 3, ability: dex, reach: 5, damage: [1d4+1 piercing]}
  features:
    - name: Bite
      use: attack
      magical: true
      outcomes:
        save:
          ability: con
          dc: 11
          failure:
            effect:
              name: Turning to stone
              conditions: restrained
              ends: {save: {failure: {effect: {conditions: petrified, ends: {rounds: 14400}}}}}

darkmantle:
  name: Darkmantle
  size: small
  type: monstrosity
  alignment: unaligned
  challenge: {rating: 1/2, xp: 100, proficiency: 2}
  armorClass: {total: 11}
  hitPoints: {average: 22, dice: 5d6+5}
  speeds: {walk: 10, fly: 30}
  movesBy: fly
  abilities: {str: 16, dex: 12, con: 13, int: 2, wis: 10, cha: 5}
  skills: {stealth: 3}
  senses: {blindsight: 60}
  passivePerception: 10
  attacks:
    Crush: {toHit: 5, ability: str, reach: 5, damage: [1d6+3 bludgeoning]}
  features:
    - Echolocation
    - False Appearance
    - name: Crush
      use: attack
      outcomes:
        if:
          requires: [target-size: medium, is: advantage]
          then: {grapple: {escape: 13, conditions: blinded, occupies: true, attaches: true}}
          otherwise: {grapple: {escape: 13, occupies: true, attaches: true}}
    - {name: Crush (Attached), requires: {is: holding}, modifiers: [advantage: attacks, has: no-speed]}
    - name: Darkness Aura
      use: action
      limit: {per-day: 1}
      magical: true
      outcomes:
        - effect: {name: Darkness Aura, ends: [concentration, rounds: 100]}
        - note: Magical darkness fills 15 ft. around it and moves with it. Darkvision does not help.

death-dog:
  name: Death Dog
  size: medium
  type: monstrosity
  alignment: neutral evil
  challenge: {rating: 1, xp: 200, proficiency: 2}
  armorClass: {total: 12}
  hitPoints: {average: 39, dice: 6d8+12}
  speeds: {walk: 40}
  abilities: {str: 15, dex: 14, con: 14, int: 3, wis: 13, cha: 6}
  skills: {perception: 5, stealth: 4}
  senses: {darkvision: 120}
  passivePerception: 15
  attacks:
    Bite: {toHit: 4, ability: str, reach: 5, damage: [1d6+2 piercing]}
  multiattack:
    - {Bite: 2}
  features:
    - {name: Two-Headed, modifiers: {advantage: perception}}
    - name: Two-Headed
      requires: {against: [blinded, charmed, deafened, frightened, stunned, unconscious]}
      modifiers: {advantage: saves}
    - name: Bite
      use: attack
      outcomes: {save: {ability: con, dc: 12, failure: {effect: {name: Diseased, conditions: poisoned}}}}
    - name: Bite (Disease)
      use: flavor
      outcomes:
        note: Each day until cured, another failed save takes 1d10 from the hit point maximum, which kills at 0.

doppelganger:
  name: Doppelganger
  size: medium
  type: monstrosity (shapechanger)
  alignment: unaligned
  challenge: {rating: 3, xp: 700, proficiency: 2}
  armorClass: {total: 14}
  hitPoints: {average: 52, dice: 8d8+16}
  speeds: {walk: 30}
  abilities: {str: 11, dex: 18, con: 14, int: 11, wis: 12, cha: 14}
  skills: {deception: 6, insight: 3}
  conditionImmunities: [charmed]
  senses: {darkvision: 60}
  passivePerception: 11
  languages: Common
  attacks:
    Slam: {toHit: 6, ability: dex, reach: 5, damage: [1d6+4 bludgeoning]}
  multiattack:
    - {Slam: 2}
  features:
    - name: Shapechanger
      use: flavor
      outcomes: {note: An action makes it look like any Small or Medium humanoid that it has seen.}
    - {name: Ambusher, requires: [is: first-round, is: target-surprised], modifiers: {advantage: attacks}}
    - name: Surprise Attack
      trigger: hit
      requires: [is: first-round, is: target-surprised]
      outcomes: {damage: 3d6 untyped}
    - name: Read Thoughts
      use: flavor
      outcomes:
        note: >-
          An action reads the surface thoughts of someone within 60 ft., for advantage on Insight and social checks
          against them.

drider:
  name: Drider
  size: large
  type: monstrosity
  alignment: chaotic evil
  challenge: {rating: 6, xp: 2300, proficiency: 3}
  armorClass: {total: 19, natural: natural armor}
  hitPoints: {average: 123, dice: 13d10+52}
  speeds: {walk: 30, climb: 30}
  abilities: {str: 16, dex: 16, con: 18, int: 13, wis: 14, cha: 12}
  skills: {perception: 5, stealth: 9}
  senses: {darkvision: 120}
  passivePerception: 15
  languages: Elvish, Undercommon
  attacks:
    Bite: {toHit: 6, ability: str, reach: 5, damage: [1d4 piercing, 2d8 poison]}
    Longsword: {toHit: 6, ability: str, reach: 5, weapon: longsword, damage: [1d8+3 slashing], twoHanded: 1d10+3}
    Longbow: {toHit: 6, ability: dex, range: 150/600, weapon: longbow, damage: [1d8+3 piercing, 1d8 poison]}
  multiattack:
    - {Longsword: 2, Longsword or Bite: 1}
    - {Longbow: 2, Longbow or Bite: 1}
  spellcasting:
    ability: wis
    dc: 13
    innate: [Dancing Lights, {spell: Darkness, perDay: 1}, {spell: Faerie Fire, perDay: 1}]
  features:
    - {name: Fey Ancestry, requires: {against: charmed}, modifiers: {advantage: saves}}
    - {name: Fey Ancestry (Sleep), modifiers: {has: sleepless}}
    - Spider Climb
    - Sunlight Sensitivity
    - Web Walker

ettercap:
  name: Ettercap
  size: medium
  type: monstrosity
  alignment: neutral evil
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 13, natural: natural armor}
  hitPoints: {average: 44, dice: 8d8+8}
  speeds: {walk: 30, climb: 30}
  abilities: {str: 14, dex: 15, con: 13, int: 7, wis: 12, cha: 8}
  skills: {perception: 3, stealth: 4, survival: 3}
  senses: {darkvision: 60}
  passivePerception: 13
  attacks:
    Bite: {toHit: 4, ability: str, reach: 5, damage: [1d8+2 piercing, 1d8 poison]}
    Claws: {toHit: 4, ability: str, reach: 5, damage: [2d4+2 slashing]}
    Web: {toHit: 4, ability: dex, range: 30/60}
  multiattack:
    - {Bite: 1, Claws: 1}
  features:
    - Spider Climb
    - Web Sense
    - Web Walker
    - name: Bite
      use: attack
      outcomes: {save: {ability: con, dc: 11, failure: {effect: {conditions: poisoned, ends: [save, rounds: 10]}}}}
    - name: Web
      use: attack
      limit: {recharge: 5}
      requires: {target-size: large}
      outcomes:
        - effect: {name: Webbed, conditions: restrained, ends: {action: {ability: str, dc: 11}}}
        - note: >-
            The web can also be cut or burned away: AC 10, 5 hit points, vulnerable to fire, immune to bludgeoning.

gorgon:
  name: Gorgon
  size: large
  type: monstrosity
  alignment: unaligned
  challenge: {rating: 5, xp: 1800, proficiency: 3}
  armorClass: {total: 19, natural: natural armor}
  hitPoints: {average: 114, dice: 12d10+48}
  speeds: {walk: 40}
  abilities: {str: 20, dex: 11, con: 18, int: 2, wis: 12, cha: 7}
  skills: {perception: 4}
  conditionImmunities: [petrified]
  senses: {darkvision: 60}
  passivePerception: 14
  attacks:
    Gore: {toHit: 8, ability: str, reach: 5, damage: [2d12+5 piercing]}
    Hooves: {toHit: 8, ability: str, reach: 5, damage: [2d10+5 bludgeoning]}
  features:
    - name: Trampling Charge
      trigger: hit
      requires: [with: Gore, charged: 20]
      outcomes: {save: {ability: str, dc: 16, failure: {condition: prone}}}
    - name: Trampling Charge (Hooves)
      use: bonus-action
      trigger: hit
      requires: [with: Gore, charged: 20, target-has: prone]
      outcomes: {attack: Hooves}
    - name: Petrifying Breath
      use: action
      limit: {recharge: 5}
      affects: {area: {shape: cone, feet: 30}}
      outcomes:
        save:
          ability: con
          dc: 13
          failure:
            effect: {name: Turning to stone, conditions: restrained, ends: {save: {failure: {condition: petrified}}}}

grick:
  name: Grick
  size: medium
  type: monstrosity
  alignment: neutral
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 14, natural: natural armor}
  hitPoints: {average: 27, dice: 6d8}
  speeds: {walk: 30, climb: 30}
  abilities: {str: 14, dex: 14, con: 11, int: 3, wis: 14, cha: 5}
  resistances: {nonmagical: [bludgeoning, piercing, slashing]}
  senses: {darkvision: 60}
  passivePerception: 12
  attacks:
    Tentacles: {toHit: 4, ability: str, reach: 5, damage: [2d6+2 slashing]}
    Beak: {toHit: 4, ability: str, reach: 5, damage: [1d6+2 piercing]}
  features:
    - Stone Camouflage
    - {name: Multiattack, use: action, outcomes: {attack: {attacks: Tentacles, hit: {attack: Beak}}}}

griffon:
  name: Griffon
  size: large
  type: monstrosity
  alignment: unaligned
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 12}
  hitPoints: {average: 59, dice: 7d10+21}
  speeds: {walk: 30, fly: 80}
  abilities: {str: 18, dex: 15, con: 16, int: 2, wis: 13, cha: 8}
  skills: {perception: 5}
  senses: {darkvision: 60}
  passivePerception: 15
  attacks:
    Beak: {toHit: 6, ability: str, reach: 5, damage: [1d8+4 piercing]}
    Claws: {toHit: 6, ability: str, reach: 5, damage: [2d6+4 slashing]}
  multiattack:
    - {Beak: 1, Claws: 1}
  features: [Keen Sight]

guardian-naga:
  name: Guardian Naga
  size: large
  type: monstrosity
  alignment: lawful good
  challenge: {rating: 10, xp: 5900, proficiency: 4}
  armorClass: {total: 18, natural: natural armor}
  hitPoints: {average: 127, dice: 15d10+45}
  speeds: {walk: 40}
  abilities: {str: 19, dex: 18, con: 16, int: 16, wis: 19, cha: 18}
  saves: {dex: 8, con: 7, int: 7, wis: 8, cha: 8}
  immunities: {anything: [poison]}
  conditionImmunities: [charmed, poisoned]
  senses: {darkvision: 60}
  passivePerception: 14
  languages: Celestial, Common
  attacks:
    Bite: {toHit: 8, ability: str, reach: 10, damage: [1d8+4 piercing]}
    Spit Poison: {toHit: 8, ability: dex, range: 15/30}
  spellcasting:
    ability: wis
    dc: 16
    attack: 8
    level: 11
    list: cleric
    spells:
      [Mending, Sacred Flame, Thaumaturgy, Command, Cure Wounds, Shield of Faith, Calm Emotions, Hold Person,
       Bestow Curse, Clairvoyance, Banishment, Freedom of Movement, Flame Strike, Geas, True Seeing]
  features:
    - {name: Rejuvenation, use: flavor, outcomes: {note: "Comes back to life in 1d6 days, unless a wish stops it."}}
    - {name: Bite, use: attack, outcomes: {save: {ability: con, dc: 15, damage: 10d8 poison, halfOnSuccess: true}}}
    - name: Spit Poison
      use: attack
      outcomes: {save: {ability: con, dc: 15, damage: 10d8 poison, halfOnSuccess: true}}

gynosphinx:
  name: Gynosphinx
  size: large
  type: monstrosity
  alignment: lawful neutral
  challenge: {rating: 11, xp: 7200, proficiency: 4}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 136, dice: 16d10+48}
  speeds: {walk: 40, fly: 60}
  abilities: {str: 18, dex: 15, con: 16, int: 18, wis: 18, cha: 18}
  skills: {arcana: 12, history: 12, perception: 8, religion: 8}
  resistances: {nonmagical: [bludgeoning, piercing, slashing]}
  immunities: {anything: [psychic]}
  conditionImmunities: [charmed, frightened]
  senses: {truesight: 120}
  passivePerception: 18
  languages: Common, Sphinx
  attacks:
    Claw: {toHit: 9, ability: str, reach: 5, damage: [2d8+4 slashing], potency: magic-weapon}
  multiattack:
    - {Claw: 2}
  spellcasting:
    ability: int
    dc: 16
    attack: 8
    level: 9
    list: wizard
    spells:
      [Mage Hand, Minor Illusion, Prestidigitation, Detect Magic, Identify, Shield, Darkness, Locate Object, Suggestion,
       Dispel Magic, Remove Curse, Tongues, Banishment, Greater Invisibility, Legend Lore]
  features:
    - Inscrutable
    - Magic Weapons
    - {name: Claw Attack, use: legendary-action, outcomes: {attack: Claw}}
    - {name: Teleport, use: legendary-action, cost: 2, magical: true, outcomes: {teleport: 120}}
    - name: Cast a Spell
      use: legendary-action
      cost: 3
      outcomes: {cast: 9}

harpy:
  name: Harpy
  size: medium
  type: monstrosity
  alignment: chaotic evil
  challenge: {rating: 1, xp: 200, proficiency: 2}
  armorClass: {total: 11}
  hitPoints: {average: 38, dice: 7d8+7}
  speeds: {walk: 20, fly: 40}
  abilities: {str: 12, dex: 13, con: 12, int: 7, wis: 10, cha: 13}
  passivePerception: 10
  languages: Common
  attacks:
    Claws: {toHit: 3, ability: str, reach: 5, damage: [2d4+1 slashing]}
    Club: {toHit: 3, ability: str, reach: 5, weapon: club, damage: [1d4+1 bludgeoning]}
  multiattack:
    - {Claws: 1, Club: 1}
  features:
    - name: Luring Song
      use: action
      magical: true
      requires: [target-type: [humanoid, giant], is: target-hears-it]
      affects: {around: 300}
      outcomes:
        save:
          ability: wis
          dc: 11
          failure:
            - effect:
                name: Lured
                conditions: [charmed, incapacitated]
                ends: [save, save: {whenDamaged: true}, at: it-is-incapacitated]
            - note: It walks straight to the harpy on its turns. The song takes the harpy's bonus action each turn.
          immuneAfter: true

hippogriff:
  name: Hippogriff
  size: large
  type: monstrosity
  alignment: unaligned
  challenge: {rating: 1, xp: 200, proficiency: 2}
  armorClass: {total: 11}
  hitPoints: {average: 19, dice: 3d10+3}
  speeds: {walk: 40, fly: 60}
  abilities: {str: 17, dex: 13, con: 13, int: 2, wis: 12, cha: 8}
  skills: {perception: 5}
  passivePerception: 15
  attacks:
    Beak: {toHit: 5, ability: str, reach: 5, damage: [1d10+3 piercing]}
    Claws: {toHit: 5, ability: str, reach: 5, damage: [2d6+3 slashing]}
  multiattack:
    - {Beak: 1, Claws: 1}
  features: [Keen Sight]

hydra:
  name: Hydra
  size: huge
  type: monstrosity
  alignment: unaligned
  challenge: {rating: 8, xp: 3900, proficiency: 3}
  armorClass: {total: 15, natural: natural armor}
  hitPoints: {average: 172, dice: 15d12+75}
  speeds: {walk: 30, swim: 30}
  abilities: {str: 20, dex: 12, con: 20, int: 2, wis: 10, cha: 7}
  skills: {perception: 6}
  senses: {darkvision: 60}
  passivePerception: 16
  attacks:
    Bite: {toHit: 8, ability: str, reach: 10, damage: [1d10+5 piercing]}
  multiattack:
    - {Bite: 5}
  features:
    - {name: Hold Breath, use: flavor, outcomes: {note: Goes 1 hour without breathing.}}
    - {name: Multiple Heads, modifiers: {heads: {count: 5, diesAfter: 25, healsEach: 10, stoppedBy: fire}}}
    - name: Multiple Heads
      requires: {against: [blinded, charmed, deafened, frightened, stunned, unconscious]}
      modifiers: {advantage: saves}
    - {name: Reactive Heads, use: included, outcomes: {note: Each head can make an opportunity attack.}}
    - Wakeful

kraken:
  name: Kraken
  size: gargantuan
  type: monstrosity (titan)
  alignment: chaotic evil
  challenge: {rating: 23, xp: 50000, proficiency: 7}
  armorClass: {total: 18, natural: natural armor}
  hitPoints: {average: 472, dice: 27d20+189}
  speeds: {walk: 20, swim: 60}
  abilities: {str: 30, dex: 11, con: 25, int: 22, wis: 18, cha: 20}
  saves: {str: 17, dex: 7, con: 14, int: 13, wis: 11}
  immunities: {anything: [lightning], nonmagical: [bludgeoning, piercing, slashing]}
  conditionImmunities: [frightened, paralyzed]
  senses: {truesight: 120}
  passivePerception: 14
  languages: understands Abyssal, Celestial, Infernal, and Primordial but can't speak, telepathy 120 ft.
  attacks:
    Bite: {toHit: 7, ability: str, reach: 5, damage: [3d8+10 piercing]}
    Tentacle: {toHit: 7, ability: str, reach: 30, damage: [3d6+10 bludgeoning]}
  multiattack:
    - {Tentacle or Fling: 3}
  features:
    - Amphibious
    - {name: Freedom of Movement, modifiers: {has: ignores-difficult-terrain}}
    - name: Freedom of Movement
      outcomes:
        note: Magic cannot slow or restrain it, and 5 ft. of movement frees it from a grapple or other bonds.
    - Siege Monster
    - name: Bite
      use: attack
      outcomes:
        if:
          requires: [is: target-held, target-size: large]
          then: [release, swallow: {ongoing: 12d6 acid, coughsUpAfter: 50, coughDc: 25}]
    - {name: Tentacle, use: attack, outcomes: {grapple: {escape: 18, conditions: restrained, limit: 10}}}
    - name: Fling
      use: action
      requires: [is: target-held, target-size: large]
      affects: {picked: 30}
      outcomes:
        - release
        - push: 60
        - condition: prone
        - note: >-
            If it is flung into something, it takes 1d6 bludgeoning per 10 ft. A creature that it strikes makes a DC 18
            DEX save, or takes the same and is prone.
    - name: Lightning Storm
      use: action
      magical: true
      requires: {is: sees-target}
      affects: {picked: {within: 120, count: 3}}
      outcomes: {save: {ability: dex, dc: 23, damage: 4d10 lightning, halfOnSuccess: true}}
    - {name: Attack (Tentacle), use: legendary-action, outcomes: {attack: Tentacle}}
    - {name: Attack (Fling), use: legendary-action, outcomes: {use: Fling}}
    - {name: Call the Storm, use: legendary-action, cost: 2, outcomes: {use: Lightning Storm}}
    - name: Ink Cloud
      use: legendary-action
      cost: 3
      requires: {while: underwater}
      outcomes:
        - effect: {name: Ink Cloud, ends: {at: end-of-its-next-turn}}
        - note: Ink heavily obscures 60 ft. around it, for everyone else.
    - name: Ink Cloud (Poison)
      trigger: others-turn-end
      requires: [under: Ink Cloud, within: 60]
      outcomes: {save: {ability: con, dc: 23, damage: 3d10 poison, halfOnSuccess: true}}

lamia:
  name: Lamia
  size: large
  type: monstrosity
  alignment: chaotic evil
  challenge: {rating: 4, xp: 1100, proficiency: 2}
  armorClass: {total: 13, natural: natural armor}
  hitPoints: {average: 97, dice: 13d10+26}
  speeds: {walk: 30}
  abilities: {str: 16, dex: 13, con: 15, int: 14, wis: 15, cha: 16}
  skills: {deception: 7, insight: 4, stealth: 3}
  senses: {darkvision: 60}
  passivePerception: 12
  languages: Abyssal, Common
  attacks:
    Claws: {toHit: 5, ability: str, reach: 5, damage: [2d10+3 slashing]}
    Dagger: {toHit: 5, ability: str, reach: 5, weapon: dagger, damage: [1d4+3 piercing]}
    Intoxicating Touch: {toHit: 5, ability: cha, reach: 5, potency: spell}
  multiattack:
    - {Claws: 1, Dagger or Intoxicating Touch: 1}
  spellcasting:
    ability: cha
    dc: 13
    innate:
      [Disguise Self, Major Image, {spell: Charm Person, perDay: 3}, {spell: Mirror Image, perDay: 3},
       {spell: Scrying, perDay: 3}, {spell: Suggestion, perDay: 3}, {spell: Geas, perDay: 1}]
  features:
    - name: Intoxicating Touch
      use: attack
      magical: true
      outcomes: {effect: {name: Intoxicated, modifiers: {disadvantage: [wisdom-saves, checks]}, ends: {rounds: 600}}}

manticore:
  name: Manticore
  size: large
  type: monstrosity
  alignment: lawful evil
  challenge: {rating: 3, xp: 700, proficiency: 2}
  armorClass: {total: 14, natural: natural armor}
  hitPoints: {average: 68, dice: 8d10+24}
  speeds: {walk: 30, fly: 50}
  abilities: {str: 17, dex: 16, con: 17, int: 7, wis: 12, cha: 8}
  senses: {darkvision: 60}
  passivePerception: 11
  attacks:
    Bite: {toHit: 5, ability: str, reach: 5, damage: [1d8+3 piercing]}
    Claw: {toHit: 5, ability: str, reach: 5, damage: [1d6+3 slashing]}
    Tail Spike: {toHit: 5, ability: dex, range: 100/200, damage: [1d8+3 piercing]}
  multiattack:
    - {Bite: 1, Claw: 2}
    - {Tail Spike: 3}
  features:
    - {name: Tail Spike Regrowth, use: included, outcomes: {note: "It has 24 spikes, which grow back overnight."}}
    - {name: Tail Spike, use: attack, limit: {per-day: 24}}

medusa:
  name: Medusa
  size: medium
  type: monstrosity
  alignment: lawful evil
  challenge: {rating: 6, xp: 2300, proficiency: 3}
  armorClass: {total: 15, natural: natural armor}
  hitPoints: {average: 127, dice: 17d8+51}
  speeds: {walk: 30}
  abilities: {str: 10, dex: 15, con: 16, int: 12, wis: 13, cha: 15}
  skills: {deception: 5, insight: 4, perception: 4, stealth: 5}
  senses: {darkvision: 60}
  passivePerception: 14
  languages: Common
  attacks:
    Snake Hair: {toHit: 5, ability: dex, reach: 5, damage: [1d4+2 piercing, 4d6 poison]}
    Shortsword: {toHit: 5, ability: dex, reach: 5, weapon: shortsword, damage: [1d6+2 piercing]}
    Longbow: {toHit: 5, ability: dex, range: 150/600, weapon: longbow, damage: [1d8+2 piercing, 2d6 poison]}
  multiattack:
    - {Snake Hair: 1, Shortsword: 2}
    - {Longbow: 2}
  features:
    - name: Petrifying Gaze
      trigger: others-turn-start
      requires: [within: 30, is: able, is: target-hostile, is: sees-target, is: target-sees-it]
      outcomes:
        - if:
            requires: {not: {is: target-surprised}}
            then:
              choose:
                question: Avert your eyes?
                byTarget: true
                then:
                  effect: {name: Eyes averted, modifiers: {has: looks-away}, ends: {at: start-of-targets-next-turn}}
        - if:
            requires: {is: target-sees-it}
            then:
              save:
                ability: con
                dc: 14
                failure:
                  effect:
                    name: Turning to stone
                    conditions: restrained
                    ends: {save: {failure: {condition: petrified}}}
                badFailure: {condition: petrified}
    - name: Petrifying Gaze
      outcomes: {note: "In bright light, its own reflection within 30 ft. turns the gaze on it."}

merrow:
  name: Merrow
  size: large
  type: monstrosity
  alignment: chaotic evil
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 13, natural: natural armor}
  hitPoints: {average: 45, dice: 6d10+12}
  speeds: {walk: 10, swim: 40}
  movesBy: swim
  abilities: {str: 18, dex: 10, con: 15, int: 8, wis: 10, cha: 9}
  senses: {darkvision: 60}
  passivePerception: 10
  languages: Abyssal, Aquan
  attacks:
    Bite: {toHit: 6, ability: str, reach: 5, damage: [1d8+4 piercing]}
    Claws: {toHit: 6, ability: str, reach: 5, damage: [2d4+4 slashing]}
    Harpoon: {toHit: 6, ability: str, reach: 5, range: 20/60, weapon: spear, damage: [2d6+4 piercing]}
  multiattack:
    - {Bite: 1, Claws or Harpoon: 1}
  features:
    - Amphibious
    - name: Harpoon
      use: attack
      outcomes: {if: {requires: {target-size: huge}, then: {contest: {ability: str, outcomes: {pull: 20}}}}}

mimic:
  name: Mimic
  size: medium
  type: monstrosity (shapechanger)
  alignment: neutral
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 12, natural: natural armor}
  hitPoints: {average: 58, dice: 9d8+18}
  speeds: {walk: 15}
  abilities: {str: 17, dex: 12, con: 15, int: 5, wis: 13, cha: 8}
  skills: {stealth: 5}
  immunities: {anything: [acid]}
  conditionImmunities: [prone]
  senses: {darkvision: 60}
  passivePerception: 11
  attacks:
    Pseudopod: {toHit: 5, ability: str, reach: 5, damage: [1d8+3 bludgeoning]}
    Bite: {toHit: 5, ability: str, reach: 5, damage: [1d8+3 piercing, 1d8 acid]}
  features:
    - {name: Shapechanger, use: action, outcomes: change-form}
    - name: Adhesive
      trigger: hit
      requires: [with: Pseudopod, target-size: huge]
      outcomes: [grapple: {escape: 13}, note: Checks to escape have disadvantage. Whatever else touches it sticks too.]
    - False Appearance
    - {name: Grappler, requires: {is: target-held}, modifiers: {advantage: attacks}}
  forms:
    Object: {}
    Amorphous: {lacks: [Adhesive, False Appearance]}

minotaur:
  name: Minotaur
  size: large
  type: monstrosity
  alignment: chaotic evil
  challenge: {rating: 3, xp: 700, proficiency: 2}
  armorClass: {total: 14, natural: natural armor}
  hitPoints: {average: 76, dice: 9d10+27}
  speeds: {walk: 40}
  abilities: {str: 18, dex: 11, con: 16, int: 6, wis: 16, cha: 9}
  skills: {perception: 7}
  senses: {darkvision: 60}
  passivePerception: 17
  languages: Abyssal
  attacks:
    Greataxe: {toHit: 6, ability: str, reach: 5, weapon: greataxe, damage: [2d12+4 slashing]}
    Gore: {toHit: 6, ability: str, reach: 5, damage: [2d8+4 piercing]}
  features:
    - name: Charge
      trigger: hit
      requires: [with: Gore, charged: 10]
      outcomes: [damage: 2d8 piercing, save: {ability: str, dc: 14, failure: [push: 10, condition: prone]}]
    - {name: Labyrinthine Recall, use: flavor, outcomes: {note: Never forgets a route.}}
    - Reckless

owlbear:
  name: Owlbear
  size: large
  type: monstrosity
  alignment: unaligned
  challenge: {rating: 3, xp: 700, proficiency: 2}
  armorClass: {total: 13, natural: natural armor}
  hitPoints: {average: 59, dice: 7d10+21}
  speeds: {walk: 40}
  abilities: {str: 20, dex: 12, con: 17, int: 3, wis: 12, cha: 7}
  skills: {perception: 3}
  senses: {darkvision: 60}
  passivePerception: 13
  attacks:
    Beak: {toHit: 7, ability: str, reach: 5, damage: [1d10+5 piercing]}
    Claws: {toHit: 7, ability: str, reach: 5, damage: [2d8+5 slashing]}
  multiattack:
    - {Beak: 1, Claws: 1}
  features: [Keen Sight and Smell]

phase-spider:
  name: Phase Spider
  size: large
  type: monstrosity
  alignment: unaligned
  challenge: {rating: 3, xp: 700, proficiency: 2}
  armorClass: {total: 13, natural: natural armor}
  hitPoints: {average: 32, dice: 5d10+5}
  speeds: {walk: 30, climb: 30}
  abilities: {str: 15, dex: 15, con: 12, int: 6, wis: 10, cha: 6}
  skills: {stealth: 6}
  senses: {darkvision: 60}
  passivePerception: 10
  attacks:
    Bite: {toHit: 4, ability: str, reach: 5, damage: [1d10+2 piercing]}
  features:
    - name: Ethereal Jaunt
      use: bonus-action
      magical: true
      outcomes: {effect: {name: Ethereal, modifiers: {has: out-of-reach}, ends: {at: used-again}}}
    - Spider Climb
    - Web Walker
    - name: Bite
      use: attack
      outcomes:
        if:
          requires: {not: {is: target-at-zero}}
          then:
            - save: {ability: con, dc: 11, damage: 4d8 poison, halfOnSuccess: true}
            - if:
                requires: {is: target-at-zero}
                then: [fate: is-stable, effect: {conditions: [poisoned, paralyzed], ends: {rounds: 600}}]

purple-worm:
  name: Purple Worm
  size: gargantuan
  type: monstrosity
  alignment: unaligned
  challenge: {rating: 15, xp: 13000, proficiency: 5}
  armorClass: {total: 18, natural: natural armor}
  hitPoints: {average: 247, dice: 15d20+90}
  speeds: {walk: 50, burrow: 30}
  abilities: {str: 28, dex: 7, con: 22, int: 1, wis: 8, cha: 4}
  saves: {con: 11, wis: 4}
  senses: {blindsight: 30, tremorsense: 60}
  passivePerception: 9
  attacks:
    Bite: {toHit: 9, ability: str, reach: 10, damage: [3d8+9 piercing]}
    Tail Stinger: {toHit: 9, ability: str, reach: 10, damage: [3d6+9 piercing]}
  multiattack:
    - {Bite: 1, Tail Stinger: 1}
  features:
    - name: Tunneler
      use: flavor
      outcomes: {note: "Bores through rock at half its burrowing speed, leaving a tunnel 10 ft. wide."}
    - name: Bite
      use: attack
      outcomes:
        if:
          requires: {target-size: large}
          then: {save: {ability: dex, dc: 19, failure: {swallow: {ongoing: 6d6 acid, coughsUpAfter: 30, coughDc: 21}}}}
    - name: Tail Stinger
      use: attack
      outcomes: {save: {ability: con, dc: 19, damage: 12d6 poison, halfOnSuccess: true}}

remorhaz:
  name: Remorhaz
  size: huge
  type: monstrosity
  alignment: unaligned
  challenge: {rating: 11, xp: 7200, proficiency: 4}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 195, dice: 17d12+85}
  speeds: {walk: 30, burrow: 20}
  abilities: {str: 24, dex: 13, con: 21, int: 4, wis: 10, cha: 5}
  immunities: {anything: [cold, fire]}
  senses: {darkvision: 60, tremorsense: 60}
  passivePerception: 10
  attacks:
    Bite: {toHit: 11, ability: str, reach: 10, damage: [6d10+7 piercing, 3d6 fire]}
  features:
    - {name: Heated Body, trigger: was-hit, requires: [is: melee, within: 5], outcomes: {damage: 3d6 fire}}
    - {name: Bite, use: attack, outcomes: {grapple: {escape: 17, conditions: restrained, occupies: true}}}
    - name: Swallow
      use: action
      requires: [is: target-held, target-size: medium]
      affects: {picked: 10}
      outcomes: {attack: {attacks: Bite, hit: [release, swallow: {ongoing: 6d6 acid, coughsUpAfter: 30, coughDc: 15}]}}

roc:
  name: Roc
  size: gargantuan
  type: monstrosity
  alignment: unaligned
  challenge: {rating: 11, xp: 7200, proficiency: 4}
  armorClass: {total: 15, natural: natural armor}
  hitPoints: {average: 248, dice: 16d20+80}
  speeds: {walk: 20, fly: 120}
  abilities: {str: 28, dex: 10, con: 20, int: 3, wis: 10, cha: 9}
  saves: {dex: 4, con: 9, wis: 4, cha: 3}
  skills: {perception: 4}
  passivePerception: 14
  attacks:
    Beak: {toHit: 13, ability: str, reach: 10, damage: [4d8+9 piercing]}
    Talons: {toHit: 13, ability: str, reach: 5, damage: [4d6+9 slashing]}
  multiattack:
    - {Beak: 1, Talons: 1}
  features:
    - Keen Sight
    - {name: Talons, use: attack, outcomes: {grapple: {escape: 19, conditions: restrained, occupies: true}}}

roper:
  name: Roper
  size: large
  type: monstrosity
  alignment: neutral evil
  challenge: {rating: 5, xp: 1800, proficiency: 3}
  armorClass: {total: 20, natural: natural armor}
  hitPoints: {average: 93, dice: 11d10+33}
  speeds: {walk: 10, climb: 10}
  abilities: {str: 18, dex: 8, con: 17, int: 7, wis: 16, cha: 6}
  skills: {perception: 6, stealth: 5}
  senses: {darkvision: 60}
  passivePerception: 16
  attacks:
    Bite: {toHit: 7, ability: str, reach: 5, damage: [4d8+4 piercing]}
    Tendril: {toHit: 7, ability: str, reach: 50}
  multiattack:
    - {Tendril: 4, Reel: 1, Bite: 1}
  features:
    - False Appearance
    - name: Grasping Tendrils
      outcomes:
        note: >-
          A tendril can be cut (AC 20, 10 hit points, immune to poison and psychic) or broken with an action and a DC 15
          STR check. It grows back next turn.
    - Spider Climb
    - name: Tendril
      use: attack
      outcomes:
        grapple:
          escape: 15
          conditions: restrained
          modifiers: {disadvantage: [strength-checks, strength-saves]}
          limit: 6
    - {name: Reel, use: action, requires: {is: target-held}, affects: {around: 50}, outcomes: {pull: 25}}

rust-monster:
  name: Rust Monster
  size: medium
  type: monstrosity
  alignment: unaligned
  challenge: {rating: 1/2, xp: 100, proficiency: 2}
  armorClass: {total: 14, natural: natural armor}
  hitPoints: {average: 27, dice: 5d8+5}
  speeds: {walk: 40}
  abilities: {str: 13, dex: 12, con: 13, int: 2, wis: 13, cha: 6}
  senses: {darkvision: 60}
  passivePerception: 11
  attacks:
    Bite: {toHit: 3, ability: str, reach: 5, damage: [1d8+1 piercing]}
  features:
    - {name: Iron Scent, use: flavor, outcomes: {note: Smells iron within 30 ft.}}
    - name: Rust Metal
      trigger: was-hit
      requires: [is: weapon-attack, not: {is: magical}]
      outcomes:
        note: >-
          A nonmagical metal weapon that hit it deals 1 less damage from now on, and is ruined at -5. Ammunition is
          ruined at once.
    - name: Antennae
      use: action
      affects: {picked: 5}
      outcomes:
        save:
          ability: dex
          dc: 11
          failure:
            note: >-
              One nonmagical iron thing rusts for good: armor or a shield gives 1 less AC, or a weapon deals 1 less
              damage. It is ruined at AC 10, +0 or -5.

spirit-naga:
  name: Spirit Naga
  size: large
  type: monstrosity
  alignment: chaotic evil
  challenge: {rating: 8, xp: 3900, proficiency: 3}
  armorClass: {total: 15, natural: natural armor}
  hitPoints: {average: 75, dice: 10d10+20}
  speeds: {walk: 40}
  abilities: {str: 18, dex: 17, con: 14, int: 16, wis: 15, cha: 16}
  saves: {dex: 6, con: 5, wis: 5, cha: 6}
  immunities: {anything: [poison]}
  conditionImmunities: [charmed, poisoned]
  senses: {darkvision: 60}
  passivePerception: 12
  languages: Abyssal, Common
  attacks:
    Bite: {toHit: 7, ability: str, reach: 10, damage: [1d6+4 piercing]}
  spellcasting:
    ability: int
    dc: 14
    attack: 6
    level: 10
    list: wizard
    spells:
      [Mage Hand, Minor Illusion, Ray of Frost, Charm Person, Detect Magic, Sleep, Detect Thoughts, Hold Person,
       Lightning Bolt, Water Breathing, Blight, Dimension Door, Dominate Person]
  features:
    - {name: Rejuvenation, use: flavor, outcomes: {note: "Comes back to life in 1d6 days, unless a wish stops it."}}
    - {name: Bite, use: attack, outcomes: {save: {ability: con, dc: 13, damage: 7d8 poison, halfOnSuccess: true}}}

tarrasque:
  name: Tarrasque
  size: gargantuan
  type: monstrosity (titan)
  alignment: unaligned
  challenge: {rating: 30, xp: 155000, proficiency: 9}
  armorClass: {total: 25, natural: natural armor}
  hitPoints: {average: 676, dice: 33d20+330}
  speeds: {walk: 40}
  abilities: {str: 30, dex: 11, con: 30, int: 3, wis: 11, cha: 11}
  saves: {int: 5, wis: 9, cha: 9}
  immunities: {anything: [fire, poison], nonmagical: [bludgeoning, piercing, slashing]}
  conditionImmunities: [charmed, frightened, paralyzed, poisoned]
  senses: {blindsight: 120}
  passivePerception: 10
  attacks:
    Bite: {toHit: 19, ability: str, reach: 10, damage: [4d12+10 piercing]}
    Claw: {toHit: 19, ability: str, reach: 15, damage: [4d8+10 slashing]}
    Horns: {toHit: 19, ability: str, reach: 10, damage: [4d10+10 piercing]}
    Tail: {toHit: 19, ability: str, reach: 20, damage: [4d6+10 bludgeoning]}
  multiattack:
    - {Frightful Presence: 1, Bite or Swallow: 1, Claw: 2, Horns: 1, Tail: 1}
  features:
    - Legendary Resistance
    - Magic Resistance
    - name: Reflective Carapace
      outcomes:
        note: >-
          Magic missile, line spells and ranged spell attacks do nothing to it. On a 6 on a d6 they strike the caster.
    - Siege Monster
    - {name: Bite, use: attack, outcomes: {grapple: {escape: 20, conditions: restrained, occupies: true}}}
    - {name: Tail, use: attack, outcomes: {save: {ability: str, dc: 20, failure: {condition: prone}}}}
    - name: Frightful Presence
      use: action
      affects: {around: {within: 120, whom: enemies}}
      outcomes:
        save:
          ability: wis
          dc: 17
          failure: {effect: {conditions: frightened, ends: [save: {disadvantage: true}, rounds: 10]}}
          immuneAfter: true
    - name: Swallow
      use: action
      requires: [is: target-held, target-size: large]
      affects: {picked: 10}
      outcomes: {attack: {attacks: Bite, hit: [release, swallow: {ongoing: 16d6 acid, coughsUpAfter: 60, coughDc: 20}]}}
    - {name: Attack, use: legendary-action, outcomes: {attack: [Claw, Tail]}}
    - {name: Move, use: legendary-action, outcomes: {move: {halfSpeed: true}}}
    - {name: Chomp (Bite), use: legendary-action, cost: 2, outcomes: {attack: Bite}}
    - {name: Chomp (Swallow), use: legendary-action, cost: 2, outcomes: {use: Swallow}}

winter-wolf:
  name: Winter Wolf
  size: large
  type: monstrosity
  alignment: neutral evil
  challenge: {rating: 3, xp: 700, proficiency: 2}
  armorClass: {total: 13, natural: natural armor}
  hitPoints: {average: 75, dice: 10d10+20}
  speeds: {walk: 50}
  abilities: {str: 18, dex: 13, con: 14, int: 7, wis: 12, cha: 8}
  skills: {perception: 5, stealth: 3}
  immunities: {anything: [cold]}
  passivePerception: 15
  languages: Common, Giant, Winter Wolf
  attacks:
    Bite: {toHit: 6, ability: str, reach: 5, damage: [2d6+4 piercing]}
  features:
    - Keen Hearing and Smell
    - Pack Tactics
    - {name: Snow Camouflage, requires: {while: in snow}, modifiers: {advantage: stealth}}
    - {name: Bite, use: attack, outcomes: {save: {ability: str, dc: 14, failure: {condition: prone}}}}
    - name: Cold Breath
      use: action
      limit: {recharge: 5}
      affects: {area: {shape: cone, feet: 15}}
      outcomes: {save: {ability: dex, dc: 12, damage: 4d8 cold, halfOnSuccess: true}}

worg:
  name: Worg
  size: large
  type: monstrosity
  alignment: neutral evil
  challenge: {rating: 1/2, xp: 100, proficiency: 2}
  armorClass: {total: 13, natural: natural armor}
  hitPoints: {average: 26, dice: 4d10+4}
  speeds: {walk: 50}
  abilities: {str: 16, dex: 13, con: 13, int: 7, wis: 11, cha: 8}
  skills: {perception: 4}
  senses: {darkvision: 60}
  passivePerception: 14
  languages: Goblin, Worg
  attacks:
    Bite: {toHit: 5, ability: str, reach: 5, damage: [2d6+3 piercing]}
  features:
    - Keen Hearing and Smell
    - {name: Bite, use: attack, outcomes: {save: {ability: str, dc: 13, failure: {condition: prone}}}}
