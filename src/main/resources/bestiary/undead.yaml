# Figures from SRD 5.1 (CC-BY-4.0). docs/reference/content.md has the format and the full credit.

ghast:
  name: Ghast
  size: medium
  type: undead
  alignment: chaotic evil
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 13}
  hitPoints: {average: 36, dice: 8d8}
  speeds: {walk: 30}
  abilities: {str: 16, dex: 17, con: 10, int: 11, wis: 10, cha: 8}
  resistances: {anything: [necrotic]}
  immunities: {anything: [poison]}
  conditionImmunities: [charmed, exhaustion, poisoned]
  senses: {darkvision: 60}
  passivePerception: 10
  languages: Common
  attacks:
    Bite: {toHit: 3, ability: str, reach: 5, damage: [2d8+3 piercing]}
    Claws: {toHit: 5, ability: str, reach: 5, damage: [2d6+3 slashing]}
  features:
    - name: Stench
      trigger: others-turn-start
      requires: {within: 5}
      outcomes:
        save:
          ability: con
          dc: 10
          failure: {effect: {conditions: poisoned, ends: {at: start-of-targets-next-turn}}}
          immuneOnSuccess: true
    - name: Turn Defiance
      outcomes: {note: "It has advantage on saves against being turned, as do ghouls within 30 ft."}
    - name: Claws
      use: attack
      outcomes:
        if:
          requires: {not: {target-type: undead}}
          then: {save: {ability: con, dc: 10, failure: {effect: {conditions: paralyzed, ends: [save, rounds: 10]}}}}

ghost:
  name: Ghost
  size: medium
  type: undead
  alignment: any alignment
  challenge: {rating: 4, xp: 1100, proficiency: 2}
  armorClass: {total: 11}
  hitPoints: {average: 45, dice: 10d8}
  speeds: {walk: 0, fly: 40}
  movesBy: fly
  hovers: true
  abilities: {str: 7, dex: 13, con: 10, int: 10, wis: 12, cha: 17}
  resistances: {anything: [acid, fire, lightning, thunder], nonmagical: [bludgeoning, piercing, slashing]}
  immunities: {anything: [cold, necrotic, poison]}
  conditionImmunities: [charmed, exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained]
  senses: {darkvision: 60}
  passivePerception: 11
  languages: any languages it knew in life
  attacks:
    Withering Touch: {toHit: 5, ability: cha, reach: 5, damage: [4d6+3 necrotic]}
  features:
    - {name: Ethereal Sight, use: flavor, outcomes: {note: "Sees 60 ft. into the Ethereal Plane, or out of it."}}
    - {name: Incorporeal Movement, modifiers: {has: shares-spaces}}
    - name: Incorporeal Movement
      outcomes:
        note: It also passes through objects at half pace, and takes 1d10 force damage if its turn ends inside one.
    - Etherealness
    - name: Horrifying Visage
      use: action
      requires: [is: target-sees-it, not: {target-type: undead}]
      affects: {around: 60}
      outcomes:
        save:
          ability: wis
          dc: 13
          failure: {effect: {conditions: frightened, ends: [save, rounds: 10]}}
          badFailure: {effect: {name: Aged 1d4 × 10 years}}
          immuneAfter: true
    - name: Possession
      use: action
      limit: {recharge: 6}
      requires: {target-type: humanoid}
      affects: {picked: 5}
      outcomes:
        save:
          ability: cha
          dc: 13
          failure:
            - effect: {name: Possessed, conditions: incapacitated, ends: {at: it-dies}}
            - note: >-
                The ghost is inside, acts with this body and can be targeted only by turning. It comes out when the body
                drops to 0, when turned, or as a bonus action.
          immuneAfter: true

ghoul:
  name: Ghoul
  size: medium
  type: undead
  alignment: chaotic evil
  challenge: {rating: 1, xp: 200, proficiency: 2}
  armorClass: {total: 12}
  hitPoints: {average: 22, dice: 5d8}
  speeds: {walk: 30}
  abilities: {str: 13, dex: 15, con: 10, int: 7, wis: 10, cha: 6}
  immunities: {anything: [poison]}
  conditionImmunities: [charmed, exhaustion, poisoned]
  senses: {darkvision: 60}
  passivePerception: 10
  languages: Common
  attacks:
    Bite: {toHit: 2, ability: dex, reach: 5, damage: [2d6+2 piercing]}
    Claws: {toHit: 4, ability: dex, reach: 5, damage: [2d4+2 slashing]}
  features:
    - name: Claws
      use: attack
      outcomes:
        if:
          requires: {not: {target-type: undead}}
          then:
            save:
              ability: con
              dc: 10
              failure:
                choose:
                  question: Is the target paralyzed? An elf is not.
                  then: {effect: {conditions: paralyzed, ends: [save, rounds: 10]}}

lich:
  name: Lich
  size: medium
  type: undead
  alignment: any evil alignment
  challenge: {rating: 21, xp: 33000, proficiency: 7}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 135, dice: 18d8+54}
  speeds: {walk: 30}
  abilities: {str: 11, dex: 16, con: 16, int: 20, wis: 14, cha: 16}
  saves: {con: 10, int: 12, wis: 9}
  skills: {arcana: 18, history: 12, insight: 9, perception: 9}
  resistances: {anything: [cold, lightning, necrotic]}
  immunities: {anything: [poison], nonmagical: [bludgeoning, piercing, slashing]}
  conditionImmunities: [charmed, exhaustion, frightened, paralyzed, poisoned]
  senses: {truesight: 120}
  passivePerception: 19
  languages: Common plus up to five other languages
  attacks:
    Paralyzing Touch: {toHit: 12, ability: int, reach: 5, damage: [3d6 cold], potency: spell}
  spellcasting:
    ability: int
    dc: 20
    attack: 12
    level: 18
    list: wizard
    spells:
      [Mage Hand, Prestidigitation, Ray of Frost, Detect Magic, Magic Missile, Shield, Thunderwave, Acid Arrow,
       Detect Thoughts, Invisibility, Mirror Image, Animate Dead, Counterspell, Dispel Magic, Fireball, Blight,
       Dimension Door, Cloudkill, Scrying, Disintegrate, Globe of Invulnerability, Finger of Death, Plane Shift,
       Dominate Monster, Power Word Stun, Power Word Kill]
  features:
    - Legendary Resistance
    - name: Rejuvenation
      use: flavor
      outcomes: {note: "While its phylactery lasts, it has a new body beside it in 1d10 days."}
    - {name: Turn Resistance, outcomes: {note: It has advantage on saves against being turned.}}
    - name: Paralyzing Touch
      use: attack
      magical: true
      outcomes: {save: {ability: con, dc: 18, failure: {effect: {conditions: paralyzed, ends: [save, rounds: 10]}}}}
    - {name: Cantrip, use: legendary-action, outcomes: {cast: 0}}
    - {name: Touch Attack, use: legendary-action, cost: 2, outcomes: {attack: Paralyzing Touch}}
    - name: Frightening Gaze
      use: legendary-action
      cost: 2
      magical: true
      requires: {is: sees-target}
      affects: {picked: 10}
      outcomes:
        save:
          ability: wis
          dc: 18
          failure: {effect: {conditions: frightened, ends: [save, rounds: 10]}}
          immuneAfter: true
    - name: Disrupt Life
      use: legendary-action
      cost: 3
      magical: true
      requires: {not: {target-type: [undead, construct]}}
      affects: {around: 20}
      outcomes: {save: {ability: con, dc: 18, damage: 6d6 necrotic, halfOnSuccess: true}}

minotaur-skeleton:
  name: Minotaur Skeleton
  size: large
  type: undead
  alignment: lawful evil
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 12, natural: natural armor}
  hitPoints: {average: 67, dice: 9d10+18}
  speeds: {walk: 40}
  abilities: {str: 18, dex: 11, con: 15, int: 6, wis: 8, cha: 5}
  vulnerabilities: {anything: [bludgeoning]}
  immunities: {anything: [poison]}
  conditionImmunities: [exhaustion, poisoned]
  senses: {darkvision: 60}
  passivePerception: 9
  languages: understands Abyssal but can't speak
  attacks:
    Greataxe: {toHit: 6, ability: str, reach: 5, weapon: greataxe, damage: [2d12+4 slashing]}
    Gore: {toHit: 6, ability: str, reach: 5, damage: [2d8+4 piercing]}
  features:
    - name: Charge
      trigger: hit
      requires: [with: Gore, charged: 10]
      outcomes: [damage: 2d8 piercing, save: {ability: str, dc: 14, failure: [push: 10, condition: prone]}]

mummy:
  name: Mummy
  size: medium
  type: undead
  alignment: lawful evil
  challenge: {rating: 3, xp: 700, proficiency: 2}
  armorClass: {total: 11, natural: natural armor}
  hitPoints: {average: 58, dice: 9d8+18}
  speeds: {walk: 20}
  abilities: {str: 16, dex: 8, con: 15, int: 6, wis: 10, cha: 12}
  saves: {wis: 2}
  vulnerabilities: {anything: [fire]}
  resistances: {nonmagical: [bludgeoning, piercing, slashing]}
  immunities: {anything: [necrotic, poison]}
  conditionImmunities: [charmed, exhaustion, frightened, paralyzed, poisoned]
  senses: {darkvision: 60}
  passivePerception: 10
  languages: the languages it knew in life
  attacks:
    Rotting Fist: {toHit: 5, ability: str, reach: 5, damage: [2d6+3 bludgeoning, 3d6 necrotic]}
  multiattack:
    - {Dreadful Glare: 1, Rotting Fist: 1}
  features:
    - name: Rotting Fist
      use: attack
      outcomes: {save: {ability: con, dc: 12, failure: {effect: {name: Mummy rot, modifiers: {has: no-healing}}}}}
    - name: Rotting Fist (Mummy Rot)
      use: flavor
      outcomes: {note: "Each day the rot takes 3d6 from the hit point maximum, and kills at 0. Remove curse ends it."}
    - name: Dreadful Glare
      use: action
      magical: true
      requires: [is: sees-target, is: target-sees-it]
      affects: {picked: 60}
      outcomes:
        save:
          ability: wis
          dc: 11
          failure: {effect: {conditions: frightened, ends: {at: end-of-its-next-turn}}}
          badFailure: {effect: {conditions: paralyzed, ends: {at: end-of-its-next-turn}}}
          immuneOnSuccess: true

mummy-lord:
  name: Mummy Lord
  size: medium
  type: undead
  alignment: lawful evil
  challenge: {rating: 15, xp: 13000, proficiency: 5}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 97, dice: 13d8+39}
  speeds: {walk: 20}
  abilities: {str: 18, dex: 10, con: 17, int: 11, wis: 18, cha: 16}
  saves: {con: 8, int: 5, wis: 9, cha: 8}
  skills: {history: 5, religion: 5}
  vulnerabilities: {anything: [fire]}
  immunities: {anything: [necrotic, poison], nonmagical: [bludgeoning, piercing, slashing]}
  conditionImmunities: [charmed, exhaustion, frightened, paralyzed, poisoned]
  senses: {darkvision: 60}
  passivePerception: 14
  languages: the languages it knew in life
  attacks:
    Rotting Fist: {toHit: 9, ability: str, reach: 5, damage: [3d6+4 bludgeoning, 6d6 necrotic]}
  multiattack:
    - {Dreadful Glare: 1, Rotting Fist: 1}
  spellcasting:
    ability: wis
    dc: 17
    attack: 9
    level: 10
    list: cleric
    spells:
      [Sacred Flame, Thaumaturgy, Command, Guiding Bolt, Shield of Faith, Hold Person, Silence, Spiritual Weapon,
       Animate Dead, Dispel Magic, Divination, Guardian of Faith, Contagion, Insect Plague, Harm]
  features:
    - Magic Resistance
    - name: Rejuvenation
      use: flavor
      outcomes: {note: "While its heart lasts, it has a new body beside it in a day."}
    - name: Rotting Fist
      use: attack
      outcomes: {save: {ability: con, dc: 16, failure: {effect: {name: Mummy rot, modifiers: {has: no-healing}}}}}
    - name: Rotting Fist (Mummy Rot)
      use: flavor
      outcomes: {note: "Each day the rot takes 3d6 from the hit point maximum, and kills at 0. Remove curse ends it."}
    - name: Dreadful Glare
      use: action
      magical: true
      requires: [is: sees-target, is: target-sees-it]
      affects: {picked: 60}
      outcomes:
        save:
          ability: wis
          dc: 16
          failure: {effect: {conditions: frightened, ends: {at: end-of-its-next-turn}}}
          badFailure: {effect: {conditions: paralyzed, ends: {at: end-of-its-next-turn}}}
          immuneOnSuccess: true
    - {name: Attack (Fist), use: legendary-action, outcomes: {attack: Rotting Fist}}
    - {name: Attack (Glare), use: legendary-action, outcomes: {use: Dreadful Glare}}
    - name: Blinding Dust
      use: legendary-action
      magical: true
      affects: {around: 5}
      outcomes:
        save: {ability: con, dc: 16, failure: {effect: {conditions: blinded, ends: {at: end-of-targets-next-turn}}}}
    - name: Blasphemous Word
      use: legendary-action
      cost: 2
      magical: true
      requires: [is: target-hears-it, not: {target-type: undead}]
      affects: {around: 10}
      outcomes:
        save: {ability: con, dc: 16, failure: {effect: {conditions: stunned, ends: {at: end-of-its-next-turn}}}}
    - name: Channel Negative Energy
      use: legendary-action
      cost: 2
      magical: true
      affects: {around: 60}
      outcomes: {effect: {modifiers: {has: no-healing}, ends: {at: end-of-its-next-turn}}}
    - name: Whirlwind of Sand
      use: legendary-action
      cost: 2
      magical: true
      outcomes: {move: {feet: 60, unprovoking: true}}

ogre-zombie:
  name: Ogre Zombie
  size: large
  type: undead
  alignment: neutral evil
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 8}
  hitPoints: {average: 85, dice: 9d10+36}
  speeds: {walk: 30}
  abilities: {str: 19, dex: 6, con: 18, int: 3, wis: 6, cha: 5}
  saves: {wis: 0}
  immunities: {anything: [poison]}
  conditionImmunities: [poisoned]
  senses: {darkvision: 60}
  passivePerception: 8
  languages: understands Common and Giant but can't speak
  attacks:
    Morningstar: {toHit: 6, ability: str, reach: 5, weapon: morningstar, damage: [2d8+4 bludgeoning]}
  features: [Undead Fortitude]

shadow:
  name: Shadow
  size: medium
  type: undead
  alignment: chaotic evil
  challenge: {rating: 1/2, xp: 100, proficiency: 2}
  armorClass: {total: 12}
  hitPoints: {average: 16, dice: 3d8+3}
  speeds: {walk: 40}
  abilities: {str: 6, dex: 14, con: 13, int: 6, wis: 10, cha: 8}
  skills: {stealth: 4}
  vulnerabilities: {anything: [radiant]}
  resistances: {anything: [acid, cold, fire, lightning, thunder], nonmagical: [bludgeoning, piercing, slashing]}
  immunities: {anything: [necrotic, poison]}
  conditionImmunities: [exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained]
  senses: {darkvision: 60}
  passivePerception: 10
  attacks:
    Strength Drain: {toHit: 4, ability: dex, reach: 5, damage: [2d6+2 necrotic]}
  features:
    - Amorphous
    - {name: Shadow Stealth, use: bonus-action, requires: {while: in dim light or darkness}, outcomes: {take: hide}}
    - name: Shadow Stealth (Bonus)
      requires: {while: in dim light or darkness}
      modifiers: {bonus: {amount: 2, rolls: stealth}}
    - {name: Sunlight Weakness, requires: {while: in sunlight}, modifiers: {disadvantage: [attacks, checks, saves]}}
    - {name: Strength Drain, use: attack, outcomes: {weaken: {ability: str, amount: 1d4}}}
    - name: Strength Drain (Spawn)
      use: flavor
      outcomes: {note: "A humanoid that it kills, unless evil, rises as a shadow in 1d4 hours."}

skeleton:
  name: Skeleton
  size: medium
  type: undead
  alignment: lawful evil
  challenge: {rating: 1/4, xp: 50, proficiency: 2}
  armorClass: {total: 13, natural: armor scraps}
  hitPoints: {average: 13, dice: 2d8+4}
  speeds: {walk: 30}
  abilities: {str: 10, dex: 14, con: 15, int: 6, wis: 8, cha: 5}
  vulnerabilities: {anything: [bludgeoning]}
  immunities: {anything: [poison]}
  conditionImmunities: [exhaustion, poisoned]
  senses: {darkvision: 60}
  passivePerception: 9
  languages: understands all languages it spoke in life but can't speak
  attacks:
    Shortsword: {toHit: 4, ability: dex, reach: 5, weapon: shortsword, damage: [1d6+2 piercing]}
    Shortbow: {toHit: 4, ability: dex, range: 80/320, weapon: shortbow, damage: [1d6+2 piercing]}

specter:
  name: Specter
  size: medium
  type: undead
  alignment: chaotic evil
  challenge: {rating: 1, xp: 200, proficiency: 2}
  armorClass: {total: 12}
  hitPoints: {average: 22, dice: 5d8}
  speeds: {walk: 0, fly: 50}
  movesBy: fly
  hovers: true
  abilities: {str: 1, dex: 14, con: 11, int: 10, wis: 10, cha: 11}
  resistances: {anything: [acid, cold, fire, lightning, thunder], nonmagical: [bludgeoning, piercing, slashing]}
  immunities: {anything: [necrotic, poison]}
  conditionImmunities: [charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  senses: {darkvision: 60}
  passivePerception: 10
  languages: understands all languages it knew in life but can't speak
  attacks:
    Life Drain: {toHit: 4, ability: dex, reach: 5, damage: [3d6 necrotic], potency: spell}
  features:
    - {name: Incorporeal Movement, modifiers: {has: shares-spaces}}
    - name: Incorporeal Movement
      outcomes:
        note: It also passes through objects at half pace, and takes 1d10 force damage if its turn ends inside one.
    - Sunlight Sensitivity
    - {name: Life Drain, use: attack, outcomes: {save: {ability: con, dc: 10, failure: drain}}}

vampire:
  name: Vampire
  size: medium
  type: undead (shapechanger)
  alignment: lawful evil
  challenge: {rating: 13, xp: 10000, proficiency: 5}
  armorClass: {total: 16, natural: natural armor}
  hitPoints: {average: 144, dice: 17d8+68}
  speeds: {walk: 30}
  abilities: {str: 18, dex: 18, con: 18, int: 17, wis: 15, cha: 18}
  saves: {dex: 9, wis: 7, cha: 9}
  skills: {perception: 7, stealth: 9}
  resistances: {anything: [necrotic], nonmagical: [bludgeoning, piercing, slashing]}
  senses: {darkvision: 120}
  passivePerception: 17
  languages: the languages it knew in life
  attacks:
    Unarmed Strike: {toHit: 9, ability: str, reach: 5, damage: [1d8+4 bludgeoning]}
    Unarmed Strike (Grab): {toHit: 9, ability: str, reach: 5}
    Bite: {toHit: 9, ability: str, reach: 5, damage: [1d6+4 piercing, 3d6 necrotic]}
  multiattack:
    - {Unarmed Strike or Unarmed Strike (Grab): 1, Unarmed Strike or Unarmed Strike (Grab) or Bite: 1}
  features:
    - name: Shapechanger
      use: action
      requires: {not: [while: in sunlight, while: in running water]}
      outcomes: change-form
    - Legendary Resistance
    - name: Misty Escape
      trigger: death
      outcomes:
        note: >-
          Unless it is in sunlight or running water, it is not destroyed: it turns to mist, and has 2 hours to reach its
          resting place.
    - name: Regeneration
      trigger: turn-start
      requires: {not: [hit-points: 0, recently-took: radiant, while: in sunlight, while: in running water]}
      outcomes: {heal: 20}
    - Spider Climb
    - name: Vampire Weaknesses (Sunlight)
      trigger: turn-start
      magical: true
      requires: {while: in sunlight}
      outcomes: {damage: 20 radiant}
    - {name: Vampire Weaknesses (Dazzled), requires: {while: in sunlight}, modifiers: {disadvantage: [attacks, checks]}}
    - name: Vampire Weaknesses (Running Water)
      trigger: turn-end
      magical: true
      requires: {while: in running water}
      outcomes: {damage: 20 acid}
    - name: Vampire Weaknesses (Lore)
      use: flavor
      outcomes:
        note: >-
          Needs an invitation to enter a home. A wooden stake through the heart, while it lies helpless in its resting
          place, paralyzes it.
    - {name: Unarmed Strike (Grab), use: attack, outcomes: {grapple: {escape: 18}}}
    - name: Bite
      use: attack
      requires: {any: [is: target-held, is: target-charmed, target-has: [incapacitated, restrained]]}
      outcomes: [drain: necrotic, feed: necrotic]
    - name: Bite (Spawn)
      use: flavor
      outcomes: {note: A humanoid drained to death and buried rises the next night as its spawn.}
    - name: Charm
      use: action
      magical: true
      requires: [target-type: humanoid, is: sees-target, is: target-sees-it]
      affects: {picked: 30}
      outcomes:
        save:
          ability: wis
          dc: 17
          failure: {effect: {conditions: charmed, ends: [save: {whenDamaged: true}, at: it-dies, rounds: 14400]}}
    - name: Children of the Night
      use: action
      limit: {per-day: 1}
      magical: true
      requires: {not: {while: in sunlight}}
      outcomes: {note: "In 1d4 rounds, add 2d4 swarms of bats or rats, or outdoors 3d6 wolves. Only at night."}
    - {name: Move, use: legendary-action, outcomes: {move: {unprovoking: true}}}
    - {name: Unarmed Attack, use: legendary-action, outcomes: {attack: [Unarmed Strike, Unarmed Strike (Grab)]}}
    - {name: Bite Attack, use: legendary-action, cost: 2, outcomes: {attack: Bite}}
  forms:
    Vampire: {}
    Bat:
      size: tiny
      speeds: {walk: 5, fly: 30}
      movesBy: fly
      lacks: [Unarmed Strike, Unarmed Strike (Grab), Unarmed Attack]
    Mist:
      speeds: {fly: 20}
      movesBy: fly
      hovers: true
      immunities:
        nonmagical:
          - acid
          - bludgeoning
          - cold
          - fire
          - force
          - lightning
          - necrotic
          - piercing
          - poison
          - psychic
          - radiant
          - slashing
          - thunder
      lacks: [Unarmed Strike, Bite, Unarmed Strike (Grab), Unarmed Attack, Charm, Children of the Night, Bite Attack]
      features:
        - name: Shapechanger (Mist)
          modifiers: [advantage: [strength-saves, dexterity-saves, constitution-saves], has: shares-spaces]

vampire-spawn:
  name: Vampire Spawn
  size: medium
  type: undead
  alignment: neutral evil
  challenge: {rating: 5, xp: 1800, proficiency: 3}
  armorClass: {total: 15, natural: natural armor}
  hitPoints: {average: 82, dice: 11d8+33}
  speeds: {walk: 30}
  abilities: {str: 16, dex: 16, con: 16, int: 11, wis: 10, cha: 12}
  saves: {dex: 6, wis: 3}
  skills: {perception: 3, stealth: 6}
  resistances: {anything: [necrotic], nonmagical: [bludgeoning, piercing, slashing]}
  senses: {darkvision: 60}
  passivePerception: 13
  languages: the languages it knew in life
  attacks:
    Bite: {toHit: 6, ability: str, reach: 5, damage: [1d6+3 piercing, 2d6 necrotic]}
    Claws: {toHit: 6, ability: str, reach: 5, damage: [2d4+3 slashing]}
    Claws (Grab): {toHit: 6, ability: str, reach: 5}
  multiattack:
    - {Claws or Claws (Grab): 1, Claws or Claws (Grab) or Bite: 1}
  features:
    - name: Regeneration
      trigger: turn-start
      requires: {not: [hit-points: 0, recently-took: radiant, while: in sunlight, while: in running water]}
      outcomes: {heal: 10}
    - Spider Climb
    - name: Vampire Weaknesses (Sunlight)
      trigger: turn-start
      magical: true
      requires: {while: in sunlight}
      outcomes: {damage: 20 radiant}
    - {name: Vampire Weaknesses (Dazzled), requires: {while: in sunlight}, modifiers: {disadvantage: [attacks, checks]}}
    - name: Vampire Weaknesses (Running Water)
      trigger: turn-end
      magical: true
      requires: {while: in running water}
      outcomes: {damage: 20 acid}
    - name: Vampire Weaknesses (Lore)
      use: flavor
      outcomes:
        note: >-
          Needs an invitation to enter a home. A wooden stake through the heart, while it lies helpless in its resting
          place, destroys it.
    - name: Bite
      use: attack
      requires: {any: [is: target-held, is: target-charmed, target-has: [incapacitated, restrained]]}
      outcomes: [drain: necrotic, feed: necrotic]
    - {name: Claws (Grab), use: attack, outcomes: {grapple: {escape: 13}}}

warhorse-skeleton:
  name: Warhorse Skeleton
  size: large
  type: undead
  alignment: lawful evil
  challenge: {rating: 1/2, xp: 100, proficiency: 2}
  armorClass: {total: 13, natural: barding scraps}
  hitPoints: {average: 22, dice: 3d10+6}
  speeds: {walk: 60}
  abilities: {str: 18, dex: 12, con: 15, int: 2, wis: 8, cha: 5}
  vulnerabilities: {anything: [bludgeoning]}
  immunities: {anything: [poison]}
  conditionImmunities: [exhaustion, poisoned]
  senses: {darkvision: 60}
  passivePerception: 9
  attacks:
    Hooves: {toHit: 6, ability: str, reach: 5, damage: [2d6+4 bludgeoning]}

wight:
  name: Wight
  size: medium
  type: undead
  alignment: neutral evil
  challenge: {rating: 3, xp: 700, proficiency: 2}
  armorClass: {total: 14, armor: studded-leather-armor}
  hitPoints: {average: 45, dice: 6d8+18}
  speeds: {walk: 30}
  abilities: {str: 15, dex: 14, con: 16, int: 10, wis: 13, cha: 15}
  skills: {perception: 3, stealth: 4}
  resistances: {anything: [necrotic], nonmagical-unless-silvered: [bludgeoning, piercing, slashing]}
  immunities: {anything: [poison]}
  conditionImmunities: [exhaustion, poisoned]
  senses: {darkvision: 60}
  passivePerception: 13
  languages: the languages it knew in life
  attacks:
    Life Drain: {toHit: 4, ability: str, reach: 5, damage: [1d6+2 necrotic]}
    Longsword: {toHit: 4, ability: str, reach: 5, weapon: longsword, damage: [1d8+2 slashing], twoHanded: 1d10+2}
    Longbow: {toHit: 4, ability: dex, range: 150/600, weapon: longbow, damage: [1d8+2 piercing]}
  multiattack:
    - {Longsword: 1, Longsword or Life Drain: 1}
    - {Longbow: 2}
  features:
    - Sunlight Sensitivity
    - {name: Life Drain, use: attack, outcomes: {save: {ability: con, dc: 13, failure: drain}}}
    - name: Life Drain (Spawn)
      use: flavor
      outcomes: {note: A humanoid that this kills rises in a day as its zombie. It keeps up to twelve.}

will-o-wisp:
  name: Will-o'-Wisp
  size: tiny
  type: undead
  alignment: chaotic evil
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 19}
  hitPoints: {average: 22, dice: 9d4}
  speeds: {walk: 0, fly: 50}
  movesBy: fly
  hovers: true
  abilities: {str: 1, dex: 28, con: 10, int: 13, wis: 14, cha: 11}
  resistances: {anything: [acid, cold, fire, necrotic, thunder], nonmagical: [bludgeoning, piercing, slashing]}
  immunities: {anything: [lightning, poison]}
  conditionImmunities: [exhaustion, grappled, paralyzed, poisoned, prone, restrained, unconscious]
  senses: {darkvision: 120}
  passivePerception: 12
  languages: the languages it knew in life
  attacks:
    Shock: {toHit: 4, ability: wis, reach: 5, damage: [2d8 lightning], potency: spell}
  features:
    - name: Consume Life
      use: bonus-action
      magical: true
      requires: {is: target-at-zero}
      affects: {picked: 5}
      outcomes: [itself: {cure: invisible}, save: {ability: con, dc: 10, failure: [fate: dies, itself: {heal: 3d6}]}]
    - {name: Ephemeral, use: flavor, outcomes: {note: Can carry and wear nothing.}}
    - {name: Incorporeal Movement, modifiers: {has: shares-spaces}}
    - name: Incorporeal Movement
      outcomes:
        note: It also passes through objects at half pace, and takes 1d10 force damage if its turn ends inside one.
    - name: Variable Illumination
      use: flavor
      outcomes: {note: "Gives bright light for 5 to 20 ft. as it likes, and dim light as far again."}
    - name: Invisibility
      use: action
      magical: true
      outcomes: {effect: {conditions: invisible, ends: [at: target-attacks, concentration]}}

wraith:
  name: Wraith
  size: medium
  type: undead
  alignment: neutral evil
  challenge: {rating: 5, xp: 1800, proficiency: 3}
  armorClass: {total: 13}
  hitPoints: {average: 67, dice: 9d8+27}
  speeds: {walk: 0, fly: 60}
  movesBy: fly
  hovers: true
  abilities: {str: 6, dex: 16, con: 16, int: 12, wis: 14, cha: 15}
  resistances:
    anything: [acid, cold, fire, lightning, thunder]
    nonmagical-unless-silvered: [bludgeoning, piercing, slashing]
  immunities: {anything: [necrotic, poison]}
  conditionImmunities: [charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained]
  senses: {darkvision: 60}
  passivePerception: 12
  languages: the languages it knew in life
  attacks:
    Life Drain: {toHit: 6, ability: dex, reach: 5, damage: [4d8+3 necrotic]}
  features:
    - {name: Incorporeal Movement, modifiers: {has: shares-spaces}}
    - name: Incorporeal Movement
      outcomes:
        note: It also passes through objects at half pace, and takes 1d10 force damage if its turn ends inside one.
    - Sunlight Sensitivity
    - {name: Life Drain, use: attack, outcomes: {save: {ability: con, dc: 14, failure: drain}}}
    - name: Create Specter
      use: action
      outcomes:
        note: >-
          A humanoid within 10 ft. that died by violence in the last minute rises as its specter: add one. It keeps up
          to seven.

zombie:
  name: Zombie
  size: medium
  type: undead
  alignment: neutral evil
  challenge: {rating: 1/4, xp: 50, proficiency: 2}
  armorClass: {total: 8}
  hitPoints: {average: 22, dice: 3d8+9}
  speeds: {walk: 20}
  abilities: {str: 13, dex: 6, con: 16, int: 3, wis: 6, cha: 5}
  saves: {wis: 0}
  immunities: {anything: [poison]}
  conditionImmunities: [poisoned]
  senses: {darkvision: 60}
  passivePerception: 8
  languages: understands all languages it spoke in life but can't speak
  attacks:
    Slam: {toHit: 3, ability: str, reach: 5, damage: [1d6+1 bludgeoning]}
  features: [Undead Fortitude]
