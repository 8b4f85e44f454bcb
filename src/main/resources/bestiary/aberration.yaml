# Figures from SRD 5.1 (CC-BY-4.0). docs/reference/content.md has the format and the full credit.

aboleth:
  name: Aboleth
  size: large
  type: aberration
  alignment: lawful evil
  challenge: {rating: 10, xp: 5900, proficiency: 4}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 135, dice: 18d10+36}
  speeds: {walk: 10, swim: 40}
  movesBy: swim
  abilities: {str: 21, dex: 9, con: 15, int: 18, wis: 15, cha: 18}
  saves: {con: 6, int: 8, wis: 6}
  skills: {history: 12, perception: 10}
  senses: {darkvision: 120}
  passivePerception: 20
  languages: Deep Speech, telepathy 120 ft.
  attacks:
    Tentacle: {toHit: 9, ability: str, reach: 10, damage: [2d6+5 bludgeoning]}
    Tail: {toHit: 9, ability: str, reach: 10, damage: [3d6+5 bludgeoning]}
  multiattack:
    - {Tentacle: 3}
  features:
    - Amphibious
    - name: Mucous Cloud
      trigger: was-hit
      requires: [is: melee, within: 5, while: underwater]
      outcomes: {save: {ability: con, dc: 14, failure: {effect: {name: Breathes only water (1d4 hours)}}}}
    - name: Probing Telepathy
      use: flavor
      outcomes: {note: Learns the deepest wants of anyone in sight who speaks to it mind to mind.}
    - name: Tentacle
      use: attack
      outcomes: {save: {ability: con, dc: 14, failure: {effect: {name: Aboleth disease}}}}
    - name: Tentacle (Disease)
      use: flavor
      outcomes:
        note: >-
          After a minute the diseased heal only underwater and take 1d12 acid damage for each 10 dry minutes. By then a
          cure needs a spell of 6th level.
    - name: Enslave
      use: action
      limit: {per-day: 3}
      magical: true
      requires: {is: sees-target}
      affects: {picked: 30}
      outcomes:
        save:
          ability: wis
          dc: 14
          failure:
            - effect:
                name: Enslaved
                conditions: charmed
                modifiers: {has: no-reactions}
                ends: [save: {whenDamaged: true}, at: it-dies]
            - note: The aboleth decides what the target does.
    - Detect
    - {name: Tail Swipe, use: legendary-action, outcomes: {attack: Tail}}
    - name: Psychic Drain
      use: legendary-action
      cost: 2
      requires: {is: target-charmed}
      affects: {picked: 5280}
      outcomes: [damage: 3d6 psychic, feed]

chuul:
  name: Chuul
  size: large
  type: aberration
  alignment: chaotic evil
  challenge: {rating: 4, xp: 1100, proficiency: 2}
  armorClass: {total: 16, natural: natural armor}
  hitPoints: {average: 93, dice: 11d10+33}
  speeds: {walk: 30, swim: 30}
  abilities: {str: 19, dex: 10, con: 16, int: 5, wis: 11, cha: 5}
  skills: {perception: 4}
  immunities: {anything: [poison]}
  conditionImmunities: [poisoned]
  senses: {darkvision: 60}
  passivePerception: 14
  languages: understands Deep Speech but can't speak
  attacks:
    Pincer: {toHit: 6, ability: str, reach: 10, damage: [2d6+4 bludgeoning]}
  multiattack:
    - {Pincer: 2, Tentacles: 1}
  features:
    - Amphibious
    - {name: Sense Magic, use: flavor, outcomes: {note: Senses magic within 120 ft.}}
    - name: Pincer
      use: attack
      outcomes: {if: {requires: {target-size: large}, then: {grapple: {escape: 14, limit: 2}}}}
    - name: Tentacles
      use: action
      requires: {is: target-held}
      affects: {picked: 10}
      outcomes:
        save: {ability: con, dc: 13, failure: {effect: {conditions: [poisoned, paralyzed], ends: [save, rounds: 10]}}}

cloaker:
  name: Cloaker
  size: large
  type: aberration
  alignment: chaotic neutral
  challenge: {rating: 8, xp: 3900, proficiency: 3}
  armorClass: {total: 14, natural: natural armor}
  hitPoints: {average: 78, dice: 12d10+12}
  speeds: {walk: 10, fly: 40}
  movesBy: fly
  abilities: {str: 17, dex: 15, con: 12, int: 13, wis: 12, cha: 14}
  skills: {stealth: 5}
  senses: {darkvision: 60}
  passivePerception: 11
  languages: Deep Speech, Undercommon
  attacks:
    Bite: {toHit: 6, ability: str, reach: 5, damage: [2d6+3 piercing]}
    Tail: {toHit: 6, ability: str, reach: 10, damage: [1d8+3 slashing]}
  multiattack:
    - {Bite: 1, Tail: 1}
  features:
    - Damage Transfer
    - False Appearance
    - name: Light Sensitivity
      requires: {any: [while: in bright light, while: in sunlight]}
      modifiers: {disadvantage: [attacks, perception]}
    - name: Bite
      use: attack
      outcomes:
        if:
          requires: {target-size: large}
          then:
            if:
              requires: {is: advantage}
              then: {grapple: {escape: 16, conditions: blinded, occupies: true, attaches: true}}
              otherwise: {grapple: {escape: 16, occupies: true, attaches: true}}
    - {name: Bite (Attached), requires: [with: Bite, is: target-held], modifiers: {advantage: attacks}}
    - name: Moan
      use: action
      requires: [is: target-hears-it, not: {target-type: aberration}]
      affects: {around: 60}
      outcomes:
        save:
          ability: wis
          dc: 13
          failure: {effect: {conditions: frightened, ends: {at: end-of-its-next-turn}}}
          immuneOnSuccess: true
    - name: Phantasms
      use: action
      limit: {per-rest: 1}
      magical: true
      requires: {not: [while: in bright light, while: in sunlight]}
      outcomes:
        - effect: {name: Three duplicates}
        - note: >-
            An attacker who relies on sight picks at random among it and three duplicates. A hit, a failed save against
            damage or bright light ends a duplicate.

gibbering-mouther:
  name: Gibbering Mouther
  size: medium
  type: aberration
  alignment: neutral
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 9}
  hitPoints: {average: 67, dice: 9d8+27}
  speeds: {walk: 10, swim: 10}
  abilities: {str: 10, dex: 8, con: 16, int: 3, wis: 10, cha: 6}
  conditionImmunities: [prone]
  senses: {darkvision: 60}
  passivePerception: 10
  attacks:
    Bites: {toHit: 2, ability: str, reach: 5, damage: [5d6 piercing]}
  multiattack:
    - {Bites: 1, Blinding Spittle: 1}
  features:
    - name: Aberrant Ground
      trigger: others-turn-start
      requires: {within: 10}
      outcomes:
        save:
          ability: str
          dc: 10
          failure: {effect: {name: Mired, modifiers: {has: no-speed}, ends: {at: start-of-targets-next-turn}}}
    - {name: Aberrant Ground, outcomes: {note: The ground within 10 ft. of it is difficult terrain.}}
    - name: Gibbering
      trigger: others-turn-start
      requires: [within: 20, is: able, is: target-hears-it]
      outcomes:
        save:
          ability: wis
          dc: 10
          failure:
            - effect: {name: Bewildered, modifiers: {has: no-reactions}, ends: {at: start-of-targets-next-turn}}
            - chance:
                sides: 8
                from: 5
                then:
                  note: >-
                    It only runs in a random direction (5 or 6), or makes one melee attack on a random creature in reach
                    (7 or 8).
                otherwise:
                  effect:
                    name: Does nothing
                    modifiers: [has: no-actions, has: no-speed]
                    ends: {at: end-of-this-turn}
    - name: Bites
      use: attack
      outcomes:
        if: {requires: {target-size: medium}, then: {save: {ability: str, dc: 10, failure: {condition: prone}}}}
    - name: Blinding Spittle
      use: action
      limit: {recharge: 5}
      affects: {area: {shape: sphere, feet: 5, range: 15}}
      outcomes:
        save: {ability: dex, dc: 13, failure: {effect: {conditions: blinded, ends: {at: end-of-its-next-turn}}}}

otyugh:
  name: Otyugh
  size: large
  type: aberration
  alignment: neutral
  challenge: {rating: 5, xp: 1800, proficiency: 3}
  armorClass: {total: 14, natural: natural armor}
  hitPoints: {average: 114, dice: 12d10+48}
  speeds: {walk: 30}
  abilities: {str: 16, dex: 11, con: 19, int: 6, wis: 13, cha: 6}
  saves: {con: 7}
  senses: {darkvision: 120}
  passivePerception: 11
  languages: Otyugh
  attacks:
    Bite: {toHit: 6, ability: str, reach: 5, damage: [2d8+3 piercing]}
    Tentacle: {toHit: 6, ability: str, reach: 10, damage: [1d8+3 bludgeoning, 1d8 piercing]}
  multiattack:
    - {Bite: 1, Tentacle: 2}
  features:
    - name: Limited Telepathy
      use: flavor
      outcomes: {note: Sends simple thoughts 120 ft. to anyone who knows a language.}
    - name: Bite
      use: attack
      outcomes: {save: {ability: con, dc: 15, failure: {effect: {name: Diseased, conditions: poisoned}}}}
    - name: Bite (Disease)
      use: flavor
      outcomes:
        note: A daily save ends the disease. Each failure takes 1d10 from the hit point maximum, which kills at 0.
    - name: Tentacle
      use: attack
      outcomes: {if: {requires: {target-size: medium}, then: {grapple: {escape: 13, conditions: restrained, limit: 2}}}}
    - name: Tentacle Slam
      use: action
      requires: {is: target-held}
      affects: {around: 10}
      outcomes:
        save:
          ability: con
          dc: 14
          damage: 2d6+3 bludgeoning
          halfOnSuccess: true
          failure: {effect: {conditions: stunned, ends: {at: end-of-its-next-turn}}}
