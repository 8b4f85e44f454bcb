# Figures from SRD 5.1 (CC-BY-4.0). docs/reference/content.md has the format and the full credit.

balor:
  name: Balor
  size: huge
  type: fiend (demon)
  alignment: chaotic evil
  challenge: {rating: 19, xp: 22000, proficiency: 6}
  armorClass: {total: 19, natural: natural armor}
  hitPoints: {average: 262, dice: 21d12+126}
  speeds: {walk: 40, fly: 80}
  abilities: {str: 26, dex: 15, con: 22, int: 20, wis: 16, cha: 22}
  saves: {str: 14, con: 12, wis: 9, cha: 12}
  resistances: {anything: [cold, lightning], nonmagical: [bludgeoning, piercing, slashing]}
  immunities: {anything: [fire, poison]}
  conditionImmunities: [poisoned]
  senses: {truesight: 120}
  passivePerception: 13
  languages: Abyssal, telepathy 120 ft.
  attacks:
    Longsword: {toHit: 14, ability: str, reach: 10, weapon: longsword, damage: [3d8+8 slashing, 3d8 lightning],
      potency: magic-weapon}
    Whip: {toHit: 14, ability: str, reach: 30, weapon: whip, damage: [2d6+8 slashing, 3d6 fire], potency: magic-weapon}
  multiattack:
    - {Longsword: 1, Whip: 1}
  features:
    - name: Death Throes
      trigger: death
      affects: {around: 30}
      outcomes: {save: {ability: dex, dc: 20, damage: 20d6 fire, halfOnSuccess: true}}
    - {name: Fire Aura, trigger: turn-start, affects: {around: 5}, outcomes: {damage: 3d6 fire}}
    - {name: Fire Aura, trigger: was-hit, requires: [is: melee, within: 5], outcomes: {damage: 3d6 fire}}
    - Magic Resistance
    - Magic Weapons
    - name: Longsword
      use: attack
      outcomes: {if: {requires: {is: critical}, then: {damage: [3d8 slashing, 3d8 lightning]}}}
    - {name: Whip, use: attack, outcomes: {save: {ability: str, dc: 20, failure: {pull: 25}}}}
    - {name: Teleport, use: action, magical: true, outcomes: {teleport: 120}}

barbed-devil:
  name: Barbed Devil
  size: medium
  type: fiend (devil)
  alignment: lawful evil
  challenge: {rating: 5, xp: 1800, proficiency: 3}
  armorClass: {total: 15, natural: natural armor}
  hitPoints: {average: 110, dice: 13d8+52}
  speeds: {walk: 30}
  abilities: {str: 16, dex: 17, con: 18, int: 12, wis: 14, cha: 14}
  saves: {str: 6, con: 7, wis: 5, cha: 5}
  skills: {deception: 5, insight: 5, perception: 8}
  resistances: {anything: [cold], nonmagical-unless-silvered: [bludgeoning, piercing, slashing]}
  immunities: {anything: [fire, poison]}
  conditionImmunities: [poisoned]
  senses: {darkvision: 120}
  passivePerception: 18
  languages: Infernal, telepathy 120 ft.
  attacks:
    Claw: {toHit: 6, ability: str, reach: 5, damage: [1d6+3 piercing]}
    Tail: {toHit: 6, ability: str, reach: 5, damage: [2d6+3 piercing]}
    Hurl Flame: {toHit: 5, ability: cha, range: 150, damage: [3d6 fire], potency: spell}
  multiattack:
    - {Tail: 1, Claw: 2}
    - {Hurl Flame: 2}
  features:
    - name: Barbed Hide
      trigger: turn-start
      requires: {is: target-holds-it}
      affects: {around: 5}
      outcomes: {damage: 1d10 piercing}
    - Devil's Sight
    - Magic Resistance

bearded-devil:
  name: Bearded Devil
  size: medium
  type: fiend (devil)
  alignment: lawful evil
  challenge: {rating: 3, xp: 700, proficiency: 2}
  armorClass: {total: 13, natural: natural armor}
  hitPoints: {average: 52, dice: 8d8+16}
  speeds: {walk: 30}
  abilities: {str: 16, dex: 15, con: 15, int: 9, wis: 11, cha: 11}
  saves: {str: 5, con: 4, wis: 2}
  resistances: {anything: [cold], nonmagical-unless-silvered: [bludgeoning, piercing, slashing]}
  immunities: {anything: [fire, poison]}
  conditionImmunities: [poisoned]
  senses: {darkvision: 120}
  passivePerception: 10
  languages: Infernal, telepathy 120 ft.
  attacks:
    Beard: {toHit: 5, ability: dex, reach: 5, damage: [1d8+2 piercing]}
    Glaive: {toHit: 5, ability: str, reach: 10, weapon: glaive, damage: [1d10+3 slashing]}
  multiattack:
    - {Beard: 1, Glaive: 1}
  features:
    - Devil's Sight
    - Magic Resistance
    - {name: Steadfast, requires: {ally-within: 30}, modifiers: {immune: frightened}}
    - name: Beard
      use: attack
      outcomes:
        save:
          ability: con
          dc: 12
          failure: {effect: {conditions: poisoned, modifiers: {has: no-healing}, ends: [save, rounds: 10]}}
    - name: Glaive
      use: attack
      outcomes:
        if:
          requires: {target-under: Infernal wound}
          then:
            effect:
              name: Infernal wound
              ongoing: 1d10 untyped
              stacks: true
              ends: [action: {skill: medicine, dc: 12}, at: target-is-healed]
          otherwise:
            if:
              requires: {not: {target-type: [undead, construct]}}
              then:
                save:
                  ability: con
                  dc: 12
                  failure:
                    effect:
                      name: Infernal wound
                      ongoing: 1d10 untyped
                      stacks: true
                      ends: [action: {skill: medicine, dc: 12}, at: target-is-healed]

bone-devil:
  name: Bone Devil
  size: large
  type: fiend (devil)
  alignment: lawful evil
  challenge: {rating: 9, xp: 5000, proficiency: 4}
  armorClass: {total: 19, natural: natural armor}
  hitPoints: {average: 142, dice: 15d10+60}
  speeds: {walk: 40, fly: 40}
  abilities: {str: 18, dex: 16, con: 18, int: 13, wis: 14, cha: 16}
  saves: {int: 5, wis: 6, cha: 7}
  skills: {deception: 7, insight: 6}
  resistances: {anything: [cold], nonmagical-unless-silvered: [bludgeoning, piercing, slashing]}
  immunities: {anything: [fire, poison]}
  conditionImmunities: [poisoned]
  senses: {darkvision: 120}
  passivePerception: 12
  languages: Infernal, telepathy 120 ft.
  attacks:
    Claw: {toHit: 8, ability: str, reach: 10, damage: [1d8+4 slashing]}
    Sting: {toHit: 8, ability: str, reach: 10, damage: [2d8+4 piercing, 5d6 poison]}
  multiattack:
    - {Claw: 2, Sting: 1}
  features:
    - Devil's Sight
    - Magic Resistance
    - name: Sting
      use: attack
      outcomes: {save: {ability: con, dc: 14, failure: {effect: {conditions: poisoned, ends: [save, rounds: 10]}}}}

chain-devil:
  name: Chain Devil
  size: medium
  type: fiend (devil)
  alignment: lawful evil
  challenge: {rating: 8, xp: 3900, proficiency: 3}
  armorClass: {total: 16, natural: natural armor}
  hitPoints: {average: 85, dice: 10d8+40}
  speeds: {walk: 30}
  abilities: {str: 18, dex: 15, con: 18, int: 11, wis: 12, cha: 14}
  saves: {con: 7, wis: 4, cha: 5}
  resistances: {anything: [cold], nonmagical-unless-silvered: [bludgeoning, piercing, slashing]}
  immunities: {anything: [fire, poison]}
  conditionImmunities: [poisoned]
  senses: {darkvision: 120}
  passivePerception: 11
  languages: Infernal, telepathy 120 ft.
  attacks:
    Chain: {toHit: 8, ability: str, reach: 10, weapon: whip, damage: [2d6+4 slashing]}
  multiattack:
    - {Chain: 2}
  features:
    - Devil's Sight
    - Magic Resistance
    - name: Chain
      use: attack
      outcomes: {grapple: {escape: 14, conditions: restrained, ongoing: 2d6 piercing, limit: 1}}
    - name: Animate Chains
      use: action
      limit: {per-rest: 1}
      magical: true
      outcomes:
        note: >-
          Up to four loose chains within 60 ft. come alive (AC 20, 20 hit points). Each adds a Chain attack to its
          Multiattack, or holds one creature.
    - name: Unnerving Mask
      use: reaction
      trigger: others-turn-start
      requires: [within: 30, is: target-hostile, is: sees-target, is: target-sees-it]
      outcomes:
        save: {ability: wis, dc: 14, failure: {effect: {conditions: frightened, ends: {at: end-of-this-turn}}}}

dretch:
  name: Dretch
  size: small
  type: fiend (demon)
  alignment: chaotic evil
  challenge: {rating: 1/4, xp: 50, proficiency: 2}
  armorClass: {total: 11, natural: natural armor}
  hitPoints: {average: 18, dice: 4d6+4}
  speeds: {walk: 20}
  abilities: {str: 11, dex: 11, con: 12, int: 5, wis: 8, cha: 3}
  resistances: {anything: [cold, fire, lightning]}
  immunities: {anything: [poison]}
  conditionImmunities: [poisoned]
  senses: {darkvision: 60}
  passivePerception: 9
  languages: Abyssal, telepathy 60 ft. (works only with creatures that understand Abyssal)
  attacks:
    Bite: {toHit: 2, ability: str, reach: 5, damage: [1d6 piercing]}
    Claws: {toHit: 2, ability: str, reach: 5, damage: [2d4 slashing]}
  multiattack:
    - {Bite: 1, Claws: 1}
  features:
    - {name: Fetid Cloud, use: action, limit: {per-day: 1}, outcomes: {effect: {name: Fetid Cloud, ends: {rounds: 10}}}}
    - name: Fetid Cloud (Gas)
      trigger: others-turn-start
      requires: [under: Fetid Cloud, within: 10]
      outcomes:
        save:
          ability: con
          dc: 11
          failure:
            effect:
              conditions: poisoned
              modifiers: [has: action-or-bonus-action, has: no-reactions]
              ends: {at: start-of-targets-next-turn}

erinyes:
  name: Erinyes
  size: medium
  type: fiend (devil)
  alignment: lawful evil
  challenge: {rating: 12, xp: 8400, proficiency: 4}
  armorClass: {total: 18, armor: plate-armor}
  hitPoints: {average: 153, dice: 18d8+72}
  speeds: {walk: 30, fly: 60}
  abilities: {str: 18, dex: 16, con: 18, int: 14, wis: 14, cha: 18}
  saves: {dex: 7, con: 8, wis: 6, cha: 8}
  resistances: {anything: [cold], nonmagical-unless-silvered: [bludgeoning, piercing, slashing]}
  immunities: {anything: [fire, poison]}
  conditionImmunities: [poisoned]
  senses: {truesight: 120}
  passivePerception: 12
  languages: Infernal, telepathy 120 ft.
  attacks:
    Longsword: {toHit: 8, ability: str, reach: 5, weapon: longsword, damage: [1d8+4 slashing, 3d8 poison],
      twoHanded: 1d10+4, potency: magic-weapon}
    Longbow: {toHit: 7, ability: dex, range: 150/600, weapon: longbow, damage: [1d8+3 piercing, 3d8 poison],
      potency: magic-weapon}
  multiattack:
    - {Longsword or Longbow: 3}
  features:
    - name: Hellish Weapons
      use: included
      outcomes: {note: Its weapon attacks count as magical and add 3d8 poison damage.}
    - Magic Resistance
    - {name: Longbow, use: attack, outcomes: {save: {ability: con, dc: 14, failure: {effect: {conditions: poisoned}}}}}
    - name: Parry
      use: reaction
      trigger: would-be-hit
      requires: [is: melee, is: sees-target, is: armed]
      outcomes: {deflect: 4}

glabrezu:
  name: Glabrezu
  size: large
  type: fiend (demon)
  alignment: chaotic evil
  challenge: {rating: 9, xp: 5000, proficiency: 4}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 157, dice: 15d10+75}
  speeds: {walk: 40}
  abilities: {str: 20, dex: 15, con: 21, int: 19, wis: 17, cha: 16}
  saves: {str: 9, con: 9, wis: 7, cha: 7}
  resistances: {anything: [cold, fire, lightning], nonmagical: [bludgeoning, piercing, slashing]}
  immunities: {anything: [poison]}
  conditionImmunities: [poisoned]
  senses: {truesight: 120}
  passivePerception: 13
  languages: Abyssal, telepathy 120 ft.
  attacks:
    Pincer: {toHit: 9, ability: str, reach: 10, damage: [2d10+5 bludgeoning]}
    Fist: {toHit: 9, ability: dex, reach: 5, damage: [2d4+2 bludgeoning]}
  multiattack:
    - {Pincer: 2, Fist: 2}
  spellcasting:
    ability: int
    dc: 16
    innate:
      [Darkness, Detect Magic, Dispel Magic, {spell: Confusion, perDay: 1}, {spell: Fly, perDay: 1},
       {spell: Power Word Stun, perDay: 1}]
  features:
    - Magic Resistance
    - name: Pincer
      use: attack
      outcomes: {if: {requires: {target-size: medium}, then: {grapple: {escape: 15, limit: 2}}}}
    - {name: Multiattack, trigger: turn-start, outcomes: {note: It may cast a spell in place of both Fist attacks.}}

hell-hound:
  name: Hell Hound
  size: medium
  type: fiend
  alignment: lawful evil
  challenge: {rating: 3, xp: 700, proficiency: 2}
  armorClass: {total: 15, natural: natural armor}
  hitPoints: {average: 45, dice: 7d8+14}
  speeds: {walk: 50}
  abilities: {str: 17, dex: 12, con: 14, int: 6, wis: 13, cha: 6}
  skills: {perception: 5}
  immunities: {anything: [fire]}
  senses: {darkvision: 60}
  passivePerception: 15
  languages: understands Infernal but can't speak it
  attacks:
    Bite: {toHit: 5, ability: str, reach: 5, damage: [1d8+3 piercing, 2d6 fire]}
  features:
    - Keen Hearing and Smell
    - Pack Tactics
    - name: Fire Breath
      use: action
      limit: {recharge: 5}
      affects: {area: {shape: cone, feet: 15}}
      outcomes: {save: {ability: dex, dc: 12, damage: 6d6 fire, halfOnSuccess: true}}

hezrou:
  name: Hezrou
  size: large
  type: fiend (demon)
  alignment: chaotic evil
  challenge: {rating: 8, xp: 3900, proficiency: 3}
  armorClass: {total: 16, natural: natural armor}
  hitPoints: {average: 136, dice: 13d10+65}
  speeds: {walk: 30}
  abilities: {str: 19, dex: 17, con: 20, int: 5, wis: 12, cha: 13}
  saves: {str: 7, con: 8, wis: 4}
  resistances: {anything: [cold, fire, lightning], nonmagical: [bludgeoning, piercing, slashing]}
  immunities: {anything: [poison]}
  conditionImmunities: [poisoned]
  senses: {darkvision: 120}
  passivePerception: 11
  languages: Abyssal, telepathy 120 ft.
  attacks:
    Bite: {toHit: 7, ability: str, reach: 5, damage: [2d10+4 piercing]}
    Claws: {toHit: 7, ability: str, reach: 5, damage: [2d6+4 slashing]}
  multiattack:
    - {Bite: 1, Claws: 2}
  features:
    - Magic Resistance
    - name: Stench
      trigger: others-turn-start
      requires: {within: 10}
      outcomes:
        save:
          ability: con
          dc: 14
          failure: {effect: {conditions: poisoned, ends: {at: start-of-targets-next-turn}}}
          immuneOnSuccess: true

horned-devil:
  name: Horned Devil
  size: large
  type: fiend (devil)
  alignment: lawful evil
  challenge: {rating: 11, xp: 7200, proficiency: 4}
  armorClass: {total: 18, natural: natural armor}
  hitPoints: {average: 178, dice: 17d10+85}
  speeds: {walk: 20, fly: 60}
  abilities: {str: 22, dex: 17, con: 21, int: 12, wis: 16, cha: 17}
  saves: {str: 10, dex: 7, wis: 7, cha: 7}
  resistances: {anything: [cold], nonmagical-unless-silvered: [bludgeoning, piercing, slashing]}
  immunities: {anything: [fire, poison]}
  conditionImmunities: [poisoned]
  senses: {darkvision: 120}
  passivePerception: 13
  languages: Infernal, telepathy 120 ft.
  attacks:
    Fork: {toHit: 10, ability: str, reach: 10, weapon: trident, damage: [2d8+6 piercing]}
    Tail: {toHit: 10, ability: str, reach: 10, damage: [1d8+6 piercing]}
    Hurl Flame: {toHit: 7, ability: cha, range: 150, damage: [4d6 fire], potency: spell}
  multiattack:
    - {Fork or Hurl Flame: 2, Tail or Hurl Flame: 1}
  features:
    - Devil's Sight
    - Magic Resistance
    - name: Tail
      use: attack
      outcomes:
        if:
          requires: {target-under: Infernal wound}
          then:
            effect:
              name: Infernal wound
              ongoing: 3d6 untyped
              stacks: true
              ends: [action: {skill: medicine, dc: 12}, at: target-is-healed]
          otherwise:
            if:
              requires: {not: {target-type: [undead, construct]}}
              then:
                save:
                  ability: con
                  dc: 17
                  failure:
                    effect:
                      name: Infernal wound
                      ongoing: 3d6 untyped
                      stacks: true
                      ends: [action: {skill: medicine, dc: 12}, at: target-is-healed]

ice-devil:
  name: Ice Devil
  size: large
  type: fiend (devil)
  alignment: lawful evil
  challenge: {rating: 14, xp: 11500, proficiency: 5}
  armorClass: {total: 18, natural: natural armor}
  hitPoints: {average: 180, dice: 19d10+76}
  speeds: {walk: 40}
  abilities: {str: 21, dex: 14, con: 18, int: 18, wis: 15, cha: 18}
  saves: {dex: 7, con: 9, wis: 7, cha: 9}
  resistances: {nonmagical-unless-silvered: [bludgeoning, piercing, slashing]}
  immunities: {anything: [fire, poison]}
  conditionImmunities: [poisoned]
  senses: {blindsight: 60, darkvision: 120}
  passivePerception: 12
  languages: Infernal, telepathy 120 ft.
  attacks:
    Bite: {toHit: 10, ability: str, reach: 5, damage: [2d6+5 piercing, 3d6 cold]}
    Claws: {toHit: 10, ability: str, reach: 5, damage: [2d4+5 slashing, 3d6 cold]}
    Tail: {toHit: 10, ability: str, reach: 10, damage: [2d6+5 bludgeoning, 3d6 cold]}
  multiattack:
    - {Bite: 1, Claws: 1, Tail: 1}
  features:
    - Devil's Sight
    - Magic Resistance
    - name: Wall of Ice
      use: action
      limit: {recharge: 6}
      magical: true
      affects: {picked: {within: 60, count: 6}}
      outcomes:
        - save: {ability: dex, dc: 17, damage: 10d6 cold, halfOnSuccess: true}
        - note: >-
            A 30-foot wall or 20-foot dome stands for a minute, with these creatures pushed out of it. Each 10 ft. has
            AC 5 and 30 hit points, and is vulnerable to fire. Crossing a breach: DC 17 CON save, 5d6 cold, half on a
            success.

imp:
  name: Imp
  size: tiny
  type: fiend (devil)
  alignment: lawful evil
  challenge: {rating: 1, xp: 200, proficiency: 2}
  armorClass: {total: 13}
  hitPoints: {average: 10, dice: 3d4+3}
  speeds: {walk: 20, fly: 40}
  abilities: {str: 6, dex: 17, con: 13, int: 11, wis: 12, cha: 14}
  skills: {deception: 4, insight: 3, persuasion: 4, stealth: 5}
  resistances: {anything: [cold], nonmagical-unless-silvered: [bludgeoning, piercing, slashing]}
  immunities: {anything: [fire, poison]}
  conditionImmunities: [poisoned]
  senses: {darkvision: 120}
  passivePerception: 11
  languages: Infernal, Common
  attacks:
    Sting: {toHit: 5, ability: dex, reach: 5, damage: [1d4+3 piercing]}
  features:
    - {name: Shapechanger, use: action, outcomes: change-form}
    - Devil's Sight
    - Magic Resistance
    - {name: Sting, use: attack, outcomes: {save: {ability: con, dc: 11, damage: 3d6 poison, halfOnSuccess: true}}}
    - name: Invisibility
      use: action
      magical: true
      outcomes: {effect: {conditions: invisible, ends: [at: target-attacks, concentration]}}
  forms:
    Imp: {}
    Rat: {speeds: {walk: 20}}
    Raven: {speeds: {walk: 20, fly: 60}}
    Spider: {speeds: {walk: 20, climb: 20}}

lemure:
  name: Lemure
  size: medium
  type: fiend (devil)
  alignment: lawful evil
  challenge: {rating: 0, xp: 10, proficiency: 2}
  armorClass: {total: 7}
  hitPoints: {average: 13, dice: 3d8}
  speeds: {walk: 15}
  abilities: {str: 10, dex: 5, con: 11, int: 1, wis: 11, cha: 3}
  resistances: {anything: [cold]}
  immunities: {anything: [fire, poison]}
  conditionImmunities: [charmed, frightened, poisoned]
  senses: {darkvision: 120}
  passivePerception: 10
  languages: understands Infernal but can't speak
  attacks:
    Fist: {toHit: 3, ability: str, reach: 5, damage: [1d4 bludgeoning]}
  features:
    - Devil's Sight
    - name: Hellish Rejuvenation
      use: flavor
      outcomes:
        note: Slain in the Nine Hells, it returns in 1d10 days, unless holy water or a blessed, good slayer prevents it.

marilith:
  name: Marilith
  size: large
  type: fiend (demon)
  alignment: chaotic evil
  challenge: {rating: 16, xp: 15000, proficiency: 5}
  armorClass: {total: 18, natural: natural armor}
  hitPoints: {average: 189, dice: 18d10+90}
  speeds: {walk: 40}
  abilities: {str: 18, dex: 20, con: 20, int: 18, wis: 16, cha: 20}
  saves: {str: 9, con: 10, wis: 8, cha: 10}
  resistances: {anything: [cold, fire, lightning], nonmagical: [bludgeoning, piercing, slashing]}
  immunities: {anything: [poison]}
  conditionImmunities: [poisoned]
  senses: {truesight: 120}
  passivePerception: 13
  languages: Abyssal, telepathy 120 ft.
  attacks:
    Longsword: {toHit: 9, ability: str, reach: 5, weapon: longsword, damage: [2d8+4 slashing], potency: magic-weapon}
    Tail: {toHit: 9, ability: str, reach: 10, damage: [2d10+4 bludgeoning], potency: magic-weapon}
  multiattack:
    - {Longsword: 6, Tail: 1}
  features:
    - Magic Resistance
    - Magic Weapons
    - {name: Reactive, modifiers: {has: reaction-every-turn}}
    - name: Tail
      use: attack
      outcomes:
        if: {requires: {target-size: medium}, then: {grapple: {escape: 19, conditions: restrained, occupies: true}}}
    - {name: Tail (Coils), requires: [with: Tail, is: target-held], modifiers: {has: always-hits}}
    - {name: Teleport, use: action, magical: true, outcomes: {teleport: 120}}
    - name: Parry
      use: reaction
      trigger: would-be-hit
      requires: [is: melee, is: sees-target, is: armed]
      outcomes: {deflect: 5}

nalfeshnee:
  name: Nalfeshnee
  size: large
  type: fiend (demon)
  alignment: chaotic evil
  challenge: {rating: 13, xp: 10000, proficiency: 5}
  armorClass: {total: 18, natural: natural armor}
  hitPoints: {average: 184, dice: 16d10+96}
  speeds: {walk: 20, fly: 30}
  abilities: {str: 21, dex: 10, con: 22, int: 19, wis: 12, cha: 15}
  saves: {con: 11, int: 9, wis: 6, cha: 7}
  resistances: {anything: [cold, fire, lightning], nonmagical: [bludgeoning, piercing, slashing]}
  immunities: {anything: [poison]}
  conditionImmunities: [poisoned]
  senses: {truesight: 120}
  passivePerception: 11
  languages: Abyssal, telepathy 120 ft.
  attacks:
    Bite: {toHit: 10, ability: str, reach: 5, damage: [5d10+5 piercing]}
    Claw: {toHit: 10, ability: str, reach: 10, damage: [3d6+5 slashing]}
  multiattack:
    - {Horror Nimbus: 1, Bite: 1, Claw: 2}
  features:
    - Magic Resistance
    - name: Horror Nimbus
      use: action
      limit: {recharge: 5}
      magical: true
      requires: {is: target-sees-it}
      affects: {around: 15}
      outcomes:
        save:
          ability: wis
          dc: 15
          failure: {effect: {conditions: frightened, ends: [save, rounds: 10]}}
          immuneAfter: true
    - {name: Teleport, use: action, magical: true, outcomes: {teleport: 120}}

night-hag:
  name: Night Hag
  size: medium
  type: fiend
  alignment: neutral evil
  challenge: {rating: 5, xp: 1800, proficiency: 3}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 112, dice: 15d8+45}
  speeds: {walk: 30}
  abilities: {str: 18, dex: 15, con: 16, int: 16, wis: 14, cha: 16}
  skills: {deception: 7, insight: 6, perception: 6, stealth: 6}
  resistances: {anything: [cold, fire], nonmagical-unless-silvered: [bludgeoning, piercing, slashing]}
  conditionImmunities: [charmed]
  senses: {darkvision: 120}
  passivePerception: 16
  languages: Abyssal, Common, Infernal, Primordial
  attacks:
    Claws: {toHit: 7, ability: str, reach: 5, damage: [2d8+4 slashing]}
  spellcasting:
    ability: cha
    dc: 14
    attack: 6
    innate:
      [Detect Magic, Magic Missile, {spell: Plane Shift, perDay: 2, selfOnly: true},
       {spell: Ray of Enfeeblement, perDay: 2}, {spell: Sleep, perDay: 2}]
  features:
    - Magic Resistance
    - name: Night Hag Items
      use: flavor
      outcomes:
        note: Carries a heartstone, which cures disease and lets it turn ethereal, and a bag for one evil soul.
    - {name: Change Shape, use: action, magical: true, outcomes: change-form}
    - Etherealness
    - name: Nightmare Haunting
      use: flavor
      outcomes:
        note: >-
          Once a day, from the Ethereal Plane, an hour of nightmares spoils a sleeper's rest and takes 1d10 from their
          hit point maximum.
  forms:
    Hag: {}
    Humanoid: {lacks: [Claws]}

nightmare:
  name: Nightmare
  size: large
  type: fiend
  alignment: neutral evil
  challenge: {rating: 3, xp: 700, proficiency: 2}
  armorClass: {total: 13, natural: natural armor}
  hitPoints: {average: 68, dice: 8d10+24}
  speeds: {walk: 60, fly: 90}
  abilities: {str: 18, dex: 15, con: 16, int: 10, wis: 13, cha: 15}
  immunities: {anything: [fire]}
  passivePerception: 11
  languages: understands Abyssal, Common, and Infernal but can't speak
  attacks:
    Hooves: {toHit: 6, ability: str, reach: 5, damage: [2d8+4 bludgeoning, 2d6 fire]}
  features:
    - {name: Confer Fire Resistance, outcomes: {note: Its rider can have resistance to fire damage.}}
    - {name: Illumination, use: flavor, outcomes: {note: "Gives bright light for 10 ft., and dim light as far again."}}
    - name: Ethereal Stride
      use: action
      magical: true
      outcomes:
        - effect: {name: Ethereal, modifiers: {has: out-of-reach}, ends: {at: used-again}}
        - note: Up to three willing creatures within 5 ft. go with it.

pit-fiend:
  name: Pit Fiend
  size: large
  type: fiend (devil)
  alignment: lawful evil
  challenge: {rating: 20, xp: 25000, proficiency: 6}
  armorClass: {total: 19, natural: natural armor}
  hitPoints: {average: 300, dice: 24d10+168}
  speeds: {walk: 30, fly: 60}
  abilities: {str: 26, dex: 14, con: 24, int: 22, wis: 18, cha: 24}
  saves: {dex: 8, con: 13, wis: 10}
  resistances: {anything: [cold], nonmagical-unless-silvered: [bludgeoning, piercing, slashing]}
  immunities: {anything: [fire, poison]}
  conditionImmunities: [poisoned]
  senses: {truesight: 120}
  passivePerception: 14
  languages: Infernal, telepathy 120 ft.
  attacks:
    Bite: {toHit: 14, ability: str, reach: 5, damage: [4d6+8 piercing], potency: magic-weapon}
    Claw: {toHit: 14, ability: str, reach: 10, damage: [2d8+8 slashing], potency: magic-weapon}
    Mace: {toHit: 14, ability: str, reach: 10, weapon: mace, damage: [2d6+8 bludgeoning, 6d6 fire],
      potency: magic-weapon}
    Tail: {toHit: 14, ability: str, reach: 10, damage: [3d10+8 bludgeoning], potency: magic-weapon}
  multiattack:
    - {Bite: 1, Claw: 1, Mace: 1, Tail: 1}
  spellcasting:
    ability: cha
    dc: 21
    innate: [Detect Magic, Fireball, {spell: Hold Monster, perDay: 3}, {spell: Wall of Fire, perDay: 3}]
  features:
    - name: Fear Aura
      trigger: others-turn-start
      requires: [within: 20, is: able, is: target-hostile]
      outcomes:
        save:
          ability: wis
          dc: 21
          failure: {effect: {conditions: frightened, ends: {at: start-of-targets-next-turn}}}
          immuneOnSuccess: true
    - Magic Resistance
    - Magic Weapons
    - name: Bite
      use: attack
      outcomes:
        save:
          ability: con
          dc: 21
          failure: {effect: {conditions: poisoned, modifiers: {has: no-healing}, ongoing: 6d6 poison, ends: save}}

quasit:
  name: Quasit
  size: tiny
  type: fiend (demon)
  alignment: chaotic evil
  challenge: {rating: 1, xp: 200, proficiency: 2}
  armorClass: {total: 13}
  hitPoints: {average: 7, dice: 3d4}
  speeds: {walk: 40}
  abilities: {str: 5, dex: 17, con: 10, int: 7, wis: 10, cha: 10}
  skills: {stealth: 5}
  resistances: {anything: [cold, fire, lightning], nonmagical: [bludgeoning, piercing, slashing]}
  immunities: {anything: [poison]}
  conditionImmunities: [poisoned]
  senses: {darkvision: 120}
  passivePerception: 10
  languages: Abyssal, Common
  attacks:
    Claw: {toHit: 4, ability: dex, reach: 5, damage: [1d4+3 piercing]}
  features:
    - {name: Shapechanger, use: action, outcomes: change-form}
    - Magic Resistance
    - name: Claw
      use: attack
      outcomes:
        save:
          ability: con
          dc: 10
          damage: 2d4 poison
          failure: {effect: {conditions: poisoned, ends: [save, rounds: 10]}}
    - name: Scare
      use: action
      limit: {per-day: 1}
      affects: {picked: 20}
      outcomes:
        - itself: {cure: invisible}
        - save:
            ability: wis
            dc: 10
            failure: {effect: {conditions: frightened, ends: [save: {disadvantage: true}, rounds: 10]}}
    - name: Invisibility
      use: action
      magical: true
      outcomes: {effect: {conditions: invisible, ends: [at: target-attacks, concentration]}}
  forms:
    Quasit: {}
    Bat: {speeds: {walk: 10, fly: 40}, movesBy: fly}
    Centipede: {speeds: {walk: 40, climb: 40}}
    Toad: {speeds: {walk: 40, swim: 40}}

rakshasa:
  name: Rakshasa
  size: medium
  type: fiend
  alignment: lawful evil
  challenge: {rating: 13, xp: 10000, proficiency: 5}
  armorClass: {total: 16, natural: natural armor}
  hitPoints: {average: 110, dice: 13d8+52}
  speeds: {walk: 40}
  abilities: {str: 14, dex: 17, con: 18, int: 13, wis: 16, cha: 20}
  skills: {deception: 10, insight: 8}
  vulnerabilities: {magic-weapons: [piercing]}
  immunities: {nonmagical: [bludgeoning, piercing, slashing]}
  senses: {darkvision: 60}
  passivePerception: 13
  languages: Common, Infernal
  attacks:
    Claw: {toHit: 7, ability: str, reach: 5, damage: [2d6+2 slashing]}
  multiattack:
    - {Claw: 2}
  spellcasting:
    ability: cha
    dc: 18
    attack: 10
    innate:
      [Detect Thoughts, Disguise Self, Mage Hand, Minor Illusion, {spell: Charm Person, perDay: 3},
       {spell: Detect Magic, perDay: 3}, {spell: Invisibility, perDay: 3}, {spell: Major Image, perDay: 3},
       {spell: Suggestion, perDay: 3}, {spell: Dominate Person, perDay: 1}, {spell: Fly, perDay: 1},
       {spell: Plane Shift, perDay: 1}, {spell: True Seeing, perDay: 1}]
  features:
    - {name: Limited Magic Immunity, modifiers: {ignores-spells: 6}}
    - {name: Limited Magic Immunity, requires: {is: magical}, modifiers: {advantage: saves}}
    - {name: Claw, use: attack, outcomes: {effect: {name: Rakshasa curse}}}
    - name: Claw (Curse)
      use: flavor
      outcomes: {note: Rest does the cursed no good until remove curse is cast on them.}
  remarks:
    - Vulnerable to piercing only when the wielder is good

succubus-incubus:
  name: Succubus/Incubus
  size: medium
  type: fiend (shapechanger)
  alignment: neutral evil
  challenge: {rating: 4, xp: 1100, proficiency: 2}
  armorClass: {total: 15, natural: natural armor}
  hitPoints: {average: 66, dice: 12d8+12}
  speeds: {walk: 30, fly: 60}
  abilities: {str: 8, dex: 17, con: 13, int: 15, wis: 12, cha: 20}
  skills: {deception: 9, insight: 5, perception: 5, persuasion: 9, stealth: 7}
  resistances: {anything: [cold, fire, lightning, poison], nonmagical: [bludgeoning, piercing, slashing]}
  senses: {darkvision: 60}
  passivePerception: 15
  languages: Abyssal, Common, Infernal, telepathy 60 ft.
  attacks:
    Claw: {toHit: 5, ability: dex, reach: 5, damage: [1d6+3 slashing]}
  features:
    - {name: Telepathic Bond, use: flavor, outcomes: {note: "Its telepathy reaches whoever it has charmed, anywhere."}}
    - {name: Shapechanger, use: action, outcomes: change-form}
    - name: Charm
      use: action
      magical: true
      requires: [target-type: humanoid, is: sees-target]
      affects: {picked: 30}
      outcomes:
        save:
          ability: wis
          dc: 15
          failure:
            - effect: {conditions: charmed, ends: [save: {whenDamaged: true}, at: used-again, rounds: 14400]}
            - note: The target does as the fiend says. A suicidal order gives it a new save.
          immuneAfter: true
    - name: Draining Kiss
      use: action
      magical: true
      requires: {is: target-charmed}
      affects: {picked: 5}
      outcomes: [save: {ability: con, dc: 15, damage: 5d10+5 psychic, halfOnSuccess: true}, drain]
    - Etherealness
  forms:
    Fiend: {}
    Humanoid: {speeds: {walk: 30}, lacks: [Claw]}

vrock:
  name: Vrock
  size: large
  type: fiend (demon)
  alignment: chaotic evil
  challenge: {rating: 6, xp: 2300, proficiency: 3}
  armorClass: {total: 15, natural: natural armor}
  hitPoints: {average: 104, dice: 11d10+44}
  speeds: {walk: 40, fly: 60}
  abilities: {str: 17, dex: 15, con: 18, int: 8, wis: 13, cha: 8}
  saves: {dex: 5, wis: 4, cha: 2}
  resistances: {anything: [cold, fire, lightning], nonmagical: [bludgeoning, piercing, slashing]}
  immunities: {anything: [poison]}
  conditionImmunities: [poisoned]
  senses: {darkvision: 120}
  passivePerception: 11
  languages: Abyssal, telepathy 120 ft.
  attacks:
    Beak: {toHit: 6, ability: str, reach: 5, damage: [2d6+3 piercing]}
    Talons: {toHit: 6, ability: str, reach: 5, damage: [2d10+3 slashing]}
  multiattack:
    - {Beak: 1, Talons: 1}
  features:
    - Magic Resistance
    - name: Spores
      use: action
      limit: {recharge: 6}
      affects: {around: 15}
      outcomes:
        save:
          ability: con
          dc: 14
          failure:
            - effect: {conditions: poisoned, ongoing: 1d10 poison, ends: save}
            - note: A vial of holy water also ends this.
    - name: Stunning Screech
      use: action
      limit: {per-day: 1}
      requires: {is: target-hears-it}
      affects: {around: 20}
      outcomes:
        save:
          ability: con
          dc: 14
          failure:
            if:
              requires: {target-type: fiend}
              then:
                choose:
                  question: Is the target stunned? A demon is not.
                  then: {effect: {conditions: stunned, ends: {at: end-of-its-next-turn}}}
              otherwise: {effect: {conditions: stunned, ends: {at: end-of-its-next-turn}}}
