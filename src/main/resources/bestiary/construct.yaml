# Figures from SRD 5.1 (CC-BY-4.0). docs/reference/content.md has the format and the full credit.

animated-armor:
  name: Animated Armor
  size: medium
  type: construct
  alignment: unaligned
  challenge: {rating: 1, xp: 200, proficiency: 2}
  armorClass: {total: 18, natural: natural armor}
  hitPoints: {average: 33, dice: 6d8+6}
  speeds: {walk: 25}
  abilities: {str: 14, dex: 11, con: 13, int: 1, wis: 3, cha: 1}
  immunities: {anything: [poison, psychic]}
  conditionImmunities: [blinded, charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned]
  senses: {blindsight: 60}
  blindBeyondSenses: true
  passivePerception: 6
  attacks:
    Slam: {toHit: 4, ability: str, reach: 5, damage: [1d6+2 bludgeoning]}
  multiattack:
    - {Slam: 2}
  features: [Antimagic Susceptibility, False Appearance]

# What Animate Objects makes. The spell gives them hit points, for which these dice stand.
animated-tiny-object:
  name: Animated Tiny Object
  size: tiny
  type: construct
  alignment: unaligned
  challenge: {rating: 0, xp: 0, proficiency: 2}
  armorClass: {total: 18, natural: natural armor}
  hitPoints: {average: 20, dice: 8d4}
  speeds: {walk: 30}
  abilities: {str: 4, dex: 18, con: 10, int: 3, wis: 3, cha: 1}
  senses: {blindsight: 30}
  blindBeyondSenses: true
  passivePerception: 6
  attacks:
    Slam: {toHit: 8, ability: dex, reach: 5, damage: [1d4+4 bludgeoning]}

animated-small-object:
  name: Animated Small Object
  size: small
  type: construct
  alignment: unaligned
  challenge: {rating: 0, xp: 0, proficiency: 2}
  armorClass: {total: 16, natural: natural armor}
  hitPoints: {average: 25, dice: 10d4}
  speeds: {walk: 30}
  abilities: {str: 6, dex: 14, con: 10, int: 3, wis: 3, cha: 1}
  senses: {blindsight: 30}
  blindBeyondSenses: true
  passivePerception: 6
  attacks:
    Slam: {toHit: 6, ability: dex, reach: 5, damage: [1d8+2 bludgeoning]}

animated-medium-object:
  name: Animated Medium Object
  size: medium
  type: construct
  alignment: unaligned
  challenge: {rating: 0, xp: 0, proficiency: 2}
  armorClass: {total: 13, natural: natural armor}
  hitPoints: {average: 40, dice: 9d8}
  speeds: {walk: 30}
  abilities: {str: 10, dex: 12, con: 10, int: 3, wis: 3, cha: 1}
  senses: {blindsight: 30}
  blindBeyondSenses: true
  passivePerception: 6
  attacks:
    Slam: {toHit: 5, ability: dex, reach: 5, damage: [2d6+1 bludgeoning]}

animated-large-object:
  name: Animated Large Object
  size: large
  type: construct
  alignment: unaligned
  challenge: {rating: 0, xp: 0, proficiency: 2}
  armorClass: {total: 10}
  hitPoints: {average: 50, dice: 20d4}
  speeds: {walk: 30}
  abilities: {str: 14, dex: 10, con: 10, int: 3, wis: 3, cha: 1}
  senses: {blindsight: 30}
  blindBeyondSenses: true
  passivePerception: 6
  attacks:
    Slam: {toHit: 6, ability: str, reach: 5, damage: [2d10+2 bludgeoning]}

animated-huge-object:
  name: Animated Huge Object
  size: huge
  type: construct
  alignment: unaligned
  challenge: {rating: 0, xp: 0, proficiency: 2}
  armorClass: {total: 10, natural: natural armor}
  hitPoints: {average: 80, dice: 23d6}
  speeds: {walk: 30}
  abilities: {str: 18, dex: 6, con: 10, int: 3, wis: 3, cha: 1}
  senses: {blindsight: 30}
  blindBeyondSenses: true
  passivePerception: 6
  attacks:
    Slam: {toHit: 8, ability: str, reach: 5, damage: [2d12+4 bludgeoning]}

clay-golem:
  name: Clay Golem
  size: large
  type: construct
  alignment: unaligned
  challenge: {rating: 9, xp: 5000, proficiency: 4}
  armorClass: {total: 14, natural: natural armor}
  hitPoints: {average: 133, dice: 14d10+56}
  speeds: {walk: 20}
  abilities: {str: 20, dex: 9, con: 18, int: 3, wis: 8, cha: 1}
  immunities: {anything: [acid, poison, psychic], nonmagical-unless-adamantine: [bludgeoning, piercing, slashing]}
  conditionImmunities: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
  senses: {darkvision: 60}
  passivePerception: 9
  languages: understands the languages of its creator but can't speak
  attacks:
    Slam: {toHit: 8, ability: str, reach: 5, damage: [2d10+5 bludgeoning], potency: magic-weapon}
  multiattack:
    - {Slam: 2}
  features:
    - {name: Acid Absorption, modifiers: {absorbs: acid}}
    - name: Berserk
      trigger: turn-start
      requires: [hit-points: 60, not: {under: Berserk}]
      outcomes:
        chance:
          sides: 6
          from: 6
          then:
            - effect: {name: Berserk}
            - note: It attacks whatever is nearest, until it is destroyed or fully healed.
    - Immutable Form
    - Magic Resistance
    - Magic Weapons
    - {name: Slam, use: attack, outcomes: {save: {ability: con, dc: 15, failure: drain}}}
    - name: Haste
      use: action
      limit: {recharge: 5}
      magical: true
      outcomes:
        effect: {name: Haste, modifiers: [armor-class: 2, advantage: dexterity-saves], ends: {at: end-of-its-next-turn}}
    - {name: Haste (Slam), use: bonus-action, requires: {under: Haste}, outcomes: {attack: Slam}}

flesh-golem:
  name: Flesh Golem
  size: medium
  type: construct
  alignment: neutral
  challenge: {rating: 5, xp: 1800, proficiency: 3}
  armorClass: {total: 9}
  hitPoints: {average: 93, dice: 11d8+44}
  speeds: {walk: 30}
  abilities: {str: 19, dex: 9, con: 18, int: 6, wis: 10, cha: 5}
  immunities: {anything: [lightning, poison], nonmagical-unless-adamantine: [bludgeoning, piercing, slashing]}
  conditionImmunities: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
  senses: {darkvision: 60}
  passivePerception: 10
  languages: understands the languages of its creator but can't speak
  attacks:
    Slam: {toHit: 7, ability: str, reach: 5, damage: [2d8+4 bludgeoning], potency: magic-weapon}
  multiattack:
    - {Slam: 2}
  features:
    - name: Berserk
      trigger: turn-start
      requires: [hit-points: 40, not: {under: Berserk}]
      outcomes:
        chance:
          sides: 6
          from: 6
          then:
            - effect: {name: Berserk}
            - note: >-
                It attacks whatever is nearest, until it is destroyed or fully healed. Its maker, within 60 ft., can
                calm it with an action and DC 15 Persuasion.
    - name: Aversion of Fire
      trigger: damaged
      requires: {damage-type: fire}
      outcomes:
        effect: {name: Afraid of fire, modifiers: {disadvantage: [attacks, checks]}, ends: {at: end-of-its-next-turn}}
    - Immutable Form
    - Lightning Absorption
    - Magic Resistance
    - Magic Weapons

flying-sword:
  name: Flying Sword
  size: small
  type: construct
  alignment: unaligned
  challenge: {rating: 1/4, xp: 50, proficiency: 2}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 17, dice: 5d6}
  speeds: {walk: 0, fly: 50}
  movesBy: fly
  hovers: true
  abilities: {str: 12, dex: 15, con: 11, int: 1, wis: 5, cha: 1}
  saves: {dex: 4}
  immunities: {anything: [poison, psychic]}
  conditionImmunities: [blinded, charmed, frightened, paralyzed, petrified, poisoned]
  senses: {blindsight: 60}
  blindBeyondSenses: true
  passivePerception: 7
  attacks:
    Longsword: {toHit: 3, ability: str, reach: 5, damage: [1d8+1 slashing]}
  features: [Antimagic Susceptibility, False Appearance]

homunculus:
  name: Homunculus
  size: tiny
  type: construct
  alignment: neutral
  challenge: {rating: 0, xp: 10, proficiency: 2}
  armorClass: {total: 13, natural: natural armor}
  hitPoints: {average: 5, dice: 2d4}
  speeds: {walk: 20, fly: 40}
  abilities: {str: 4, dex: 15, con: 11, int: 10, wis: 10, cha: 7}
  immunities: {anything: [poison]}
  conditionImmunities: [charmed, poisoned]
  senses: {darkvision: 60}
  passivePerception: 10
  languages: understands the languages of its creator but can't speak
  attacks:
    Bite: {toHit: 4, ability: dex, reach: 5, damage: [1 piercing]}
  features:
    - name: Telepathic Bond
      use: flavor
      outcomes: {note: Shares thoughts and senses with its master anywhere on the same plane.}
    - name: Bite
      use: attack
      outcomes:
        save:
          ability: con
          dc: 10
          failure: {effect: {conditions: poisoned, ends: {rounds: 10}}}
          badFailure: {effect: {conditions: [poisoned, unconscious], ends: {rounds: 50}}}

iron-golem:
  name: Iron Golem
  size: large
  type: construct
  alignment: unaligned
  challenge: {rating: 16, xp: 15000, proficiency: 5}
  armorClass: {total: 20, natural: natural armor}
  hitPoints: {average: 210, dice: 20d10+100}
  speeds: {walk: 30}
  abilities: {str: 24, dex: 9, con: 20, int: 3, wis: 11, cha: 1}
  immunities: {anything: [fire, poison, psychic], nonmagical-unless-adamantine: [bludgeoning, piercing, slashing]}
  conditionImmunities: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
  senses: {darkvision: 120}
  passivePerception: 10
  languages: understands the languages of its creator but can't speak
  attacks:
    Slam: {toHit: 13, ability: str, reach: 5, damage: [3d8+7 bludgeoning], potency: magic-weapon}
    Sword: {toHit: 13, ability: str, reach: 10, weapon: longsword, damage: [3d10+7 slashing], potency: magic-weapon}
  multiattack:
    - {Slam or Sword: 2}
  features:
    - {name: Fire Absorption, modifiers: {absorbs: fire}}
    - Immutable Form
    - Magic Resistance
    - Magic Weapons
    - name: Poison Breath
      use: action
      limit: {recharge: 6}
      affects: {area: {shape: cone, feet: 15}}
      outcomes: {save: {ability: con, dc: 19, damage: 10d8 poison, halfOnSuccess: true}}

rug-of-smothering:
  name: Rug of Smothering
  size: large
  type: construct
  alignment: unaligned
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 12}
  hitPoints: {average: 33, dice: 6d10}
  speeds: {walk: 10}
  abilities: {str: 17, dex: 14, con: 10, int: 1, wis: 3, cha: 1}
  immunities: {anything: [poison, psychic]}
  conditionImmunities: [blinded, charmed, frightened, paralyzed, petrified, poisoned]
  senses: {blindsight: 60}
  blindBeyondSenses: true
  passivePerception: 6
  attacks:
    Smother: {toHit: 5, ability: str, reach: 5}
  features:
    - Antimagic Susceptibility
    - Damage Transfer
    - False Appearance
    - name: Smother
      use: attack
      requires: {target-size: medium}
      outcomes: {grapple: {escape: 13, conditions: [restrained, blinded], ongoing: 2d6+3 bludgeoning, occupies: true}}

shield-guardian:
  name: Shield Guardian
  size: large
  type: construct
  alignment: unaligned
  challenge: {rating: 7, xp: 2900, proficiency: 3}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 142, dice: 15d10+60}
  speeds: {walk: 30}
  abilities: {str: 18, dex: 8, con: 18, int: 7, wis: 10, cha: 3}
  immunities: {anything: [poison]}
  conditionImmunities: [charmed, exhaustion, frightened, paralyzed, poisoned]
  senses: {blindsight: 10, darkvision: 60}
  passivePerception: 10
  languages: understands commands given in any language but can't speak
  attacks:
    Fist: {toHit: 7, ability: str, reach: 5, damage: [2d6+4 bludgeoning]}
  multiattack:
    - {Fist: 2}
  features:
    - name: Bound
      outcomes: {note: "Within 60 ft. of whoever wears its amulet, it takes half of their damage for them, rounded up."}
    - {name: Regeneration, trigger: turn-start, requires: {not: {hit-points: 0}}, outcomes: {heal: 10}}
    - name: Spell Storing
      outcomes: {note: "It may hold one spell of up to 4th level, cast on command or at a set trigger."}
    - name: Shield
      use: reaction
      affects: {picked: {within: 5, whom: allies}}
      outcomes:
        - effect: {name: Shielded, modifiers: {armor-class: 2}, ends: {at: end-of-this-turn}}
        - note: Only for the wearer of its amulet, and against one attack.

stone-golem:
  name: Stone Golem
  size: large
  type: construct
  alignment: unaligned
  challenge: {rating: 10, xp: 5900, proficiency: 4}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 178, dice: 17d10+85}
  speeds: {walk: 30}
  abilities: {str: 22, dex: 9, con: 20, int: 3, wis: 11, cha: 1}
  immunities: {anything: [poison, psychic], nonmagical-unless-adamantine: [bludgeoning, piercing, slashing]}
  conditionImmunities: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
  senses: {darkvision: 120}
  passivePerception: 10
  languages: understands the languages of its creator but can't speak
  attacks:
    Slam: {toHit: 10, ability: str, reach: 5, damage: [3d8+6 bludgeoning], potency: magic-weapon}
  multiattack:
    - {Slam: 2}
  features:
    - Immutable Form
    - Magic Resistance
    - Magic Weapons
    - name: Slow
      use: action
      limit: {recharge: 5}
      magical: true
      requires: {is: sees-target}
      affects: {around: {within: 10, whom: enemies}}
      outcomes:
        save:
          ability: wis
          dc: 17
          failure:
            effect:
              name: Slowed
              modifiers: [has: no-reactions, has: half-speed, has: one-attack, has: action-or-bonus-action]
              ends: [save, rounds: 10]

tiny-hut:
  name: Tiny Hut
  size: large
  type: construct
  alignment: unaligned
  challenge: {rating: 0, xp: 0, proficiency: 2}
  armorClass: {total: 15, natural: natural armor}
  hitPoints: {average: 100, dice: 40d4}
  speeds: {walk: 0}
  abilities: {str: 10, dex: 10, con: 10, int: 1, wis: 1, cha: 1}
  immunities: {anything: [poison, psychic]}
  conditionImmunities:
    [blinded, charmed, deafened, exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained, stunned]
  passivePerception: 5
