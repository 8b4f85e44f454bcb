# Figures from SRD 5.1 (CC-BY-4.0). docs/reference/content.md has the format and the full credit.

adult-black-dragon:
  name: Adult Black Dragon
  size: huge
  type: dragon
  alignment: chaotic evil
  challenge: {rating: 14, xp: 11500, proficiency: 5}
  armorClass: {total: 19, natural: natural armor}
  hitPoints: {average: 195, dice: 17d12+85}
  speeds: {walk: 40, fly: 80, swim: 40}
  abilities: {str: 23, dex: 14, con: 21, int: 14, wis: 13, cha: 17}
  saves: {dex: 7, con: 10, wis: 6, cha: 8}
  skills: {perception: 11, stealth: 7}
  immunities: {anything: [acid]}
  senses: {blindsight: 60, darkvision: 120}
  passivePerception: 21
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 11, ability: str, reach: 10, damage: [2d10+6 piercing, 1d8 acid]}
    Claw: {toHit: 11, ability: str, reach: 5, damage: [2d6+6 slashing]}
    Tail: {toHit: 11, ability: str, reach: 15, damage: [2d8+6 bludgeoning]}
  multiattack:
    - {Frightful Presence: 1, Bite: 1, Claw: 2}
  features:
    - Amphibious
    - Legendary Resistance
    - name: Frightful Presence
      use: action
      affects: {around: {within: 120, whom: enemies}}
      outcomes:
        save:
          ability: wis
          dc: 16
          failure: {effect: {conditions: frightened, ends: [save, rounds: 10]}}
          immuneAfter: true
    - name: Acid Breath
      use: action
      limit: {recharge: 5}
      affects: {area: {shape: line, feet: 60, width: 5}}
      outcomes: {save: {ability: dex, dc: 18, damage: 12d8 acid, halfOnSuccess: true}}
    - Detect
    - Tail Attack
    - name: Wing Attack
      use: legendary-action
      cost: 2
      affects: {around: 10}
      outcomes: [save: {ability: dex, dc: 19, damage: 2d6+6 bludgeoning, failure: {condition: prone}}, move: {feet: 40}]

adult-blue-dragon:
  name: Adult Blue Dragon
  size: huge
  type: dragon
  alignment: lawful evil
  challenge: {rating: 16, xp: 15000, proficiency: 5}
  armorClass: {total: 19, natural: natural armor}
  hitPoints: {average: 225, dice: 18d12+108}
  speeds: {walk: 40, burrow: 30, fly: 80}
  abilities: {str: 25, dex: 10, con: 23, int: 16, wis: 15, cha: 19}
  saves: {dex: 5, con: 11, wis: 7, cha: 9}
  skills: {perception: 12, stealth: 5}
  immunities: {anything: [lightning]}
  senses: {blindsight: 60, darkvision: 120}
  passivePerception: 22
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 12, ability: str, reach: 10, damage: [2d10+7 piercing, 1d10 lightning]}
    Claw: {toHit: 12, ability: str, reach: 5, damage: [2d6+7 slashing]}
    Tail: {toHit: 12, ability: str, reach: 15, damage: [2d8+7 bludgeoning]}
  multiattack:
    - {Frightful Presence: 1, Bite: 1, Claw: 2}
  features:
    - Legendary Resistance
    - name: Frightful Presence
      use: action
      affects: {around: {within: 120, whom: enemies}}
      outcomes:
        save:
          ability: wis
          dc: 17
          failure: {effect: {conditions: frightened, ends: [save, rounds: 10]}}
          immuneAfter: true
    - name: Lightning Breath
      use: action
      limit: {recharge: 5}
      affects: {area: {shape: line, feet: 90, width: 5}}
      outcomes: {save: {ability: dex, dc: 19, damage: 12d10 lightning, halfOnSuccess: true}}
    - Detect
    - Tail Attack
    - name: Wing Attack
      use: legendary-action
      cost: 2
      affects: {around: 10}
      outcomes: [save: {ability: dex, dc: 20, damage: 2d6+7 bludgeoning, failure: {condition: prone}}, move: {feet: 40}]

adult-brass-dragon:
  name: Adult Brass Dragon
  size: huge
  type: dragon
  alignment: chaotic good
  challenge: {rating: 13, xp: 10000, proficiency: 5}
  armorClass: {total: 18, natural: natural armor}
  hitPoints: {average: 172, dice: 15d12+75}
  speeds: {walk: 40, burrow: 40, fly: 80}
  abilities: {str: 23, dex: 10, con: 21, int: 14, wis: 13, cha: 17}
  saves: {dex: 5, con: 10, wis: 6, cha: 8}
  skills: {history: 7, perception: 11, persuasion: 8, stealth: 5}
  immunities: {anything: [fire]}
  senses: {blindsight: 60, darkvision: 120}
  passivePerception: 21
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 11, ability: str, reach: 10, damage: [2d10+6 piercing]}
    Claw: {toHit: 11, ability: str, reach: 5, damage: [2d6+6 slashing]}
    Tail: {toHit: 11, ability: str, reach: 15, damage: [2d8+6 bludgeoning]}
  multiattack:
    - {Frightful Presence: 1, Bite: 1, Claw: 2}
  features:
    - Legendary Resistance
    - name: Frightful Presence
      use: action
      affects: {around: {within: 120, whom: enemies}}
      outcomes:
        save:
          ability: wis
          dc: 16
          failure: {effect: {conditions: frightened, ends: [save, rounds: 10]}}
          immuneAfter: true
    - name: Fire Breath
      use: action
      limit: {recharge: 5}
      affects: {area: {shape: line, feet: 60, width: 5}}
      outcomes: {save: {ability: dex, dc: 18, damage: 13d6 fire, halfOnSuccess: true}}
    - name: Sleep Breath
      use: action
      limit: {shared-with: Fire Breath}
      affects: {area: {shape: cone, feet: 60}}
      outcomes:
        save:
          ability: con
          dc: 18
          failure: {effect: {name: Asleep, conditions: unconscious, ends: [rounds: 100, at: target-is-damaged, action]}}
    - Detect
    - Tail Attack
    - name: Wing Attack
      use: legendary-action
      cost: 2
      affects: {around: 10}
      outcomes: [save: {ability: dex, dc: 19, damage: 2d6+6 bludgeoning, failure: {condition: prone}}, move: {feet: 40}]

adult-bronze-dragon:
  name: Adult Bronze Dragon
  size: huge
  type: dragon
  alignment: lawful good
  challenge: {rating: 15, xp: 13000, proficiency: 5}
  armorClass: {total: 19, natural: natural armor}
  hitPoints: {average: 212, dice: 17d12+102}
  speeds: {walk: 40, fly: 80, swim: 40}
  abilities: {str: 25, dex: 10, con: 23, int: 16, wis: 15, cha: 19}
  saves: {dex: 5, con: 11, wis: 7, cha: 9}
  skills: {insight: 7, perception: 12, stealth: 5}
  immunities: {anything: [lightning]}
  senses: {blindsight: 60, darkvision: 120}
  passivePerception: 22
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 12, ability: str, reach: 10, damage: [2d10+7 piercing]}
    Claw: {toHit: 12, ability: str, reach: 5, damage: [2d6+7 slashing]}
    Tail: {toHit: 12, ability: str, reach: 15, damage: [2d8+7 bludgeoning]}
  multiattack:
    - {Frightful Presence: 1, Bite: 1, Claw: 2}
  features:
    - Amphibious
    - Legendary Resistance
    - name: Frightful Presence
      use: action
      affects: {around: {within: 120, whom: enemies}}
      outcomes:
        save:
          ability: wis
          dc: 17
          failure: {effect: {conditions: frightened, ends: [save, rounds: 10]}}
          immuneAfter: true
    - name: Lightning Breath
      use: action
      limit: {recharge: 5}
      affects: {area: {shape: line, feet: 90, width: 5}}
      outcomes: {save: {ability: dex, dc: 19, damage: 12d10 lightning, halfOnSuccess: true}}
    - name: Repulsion Breath
      use: action
      limit: {shared-with: Lightning Breath}
      affects: {area: {shape: cone, feet: 30}}
      outcomes: {save: {ability: str, dc: 19, failure: {push: 60}}}
    - Detect
    - Tail Attack
    - name: Wing Attack
      use: legendary-action
      cost: 2
      affects: {around: 10}
      outcomes: [save: {ability: dex, dc: 20, damage: 2d6+7 bludgeoning, failure: {condition: prone}}, move: {feet: 40}]

adult-copper-dragon:
  name: Adult Copper Dragon
  size: huge
  type: dragon
  alignment: chaotic good
  challenge: {rating: 14, xp: 11500, proficiency: 5}
  armorClass: {total: 18, natural: natural armor}
  hitPoints: {average: 184, dice: 16d12+80}
  speeds: {walk: 40, climb: 40, fly: 80}
  abilities: {str: 23, dex: 12, con: 21, int: 18, wis: 15, cha: 17}
  saves: {dex: 6, con: 10, wis: 7, cha: 8}
  skills: {deception: 8, perception: 12, stealth: 6}
  immunities: {anything: [acid]}
  senses: {blindsight: 60, darkvision: 120}
  passivePerception: 22
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 11, ability: str, reach: 10, damage: [2d10+6 piercing]}
    Claw: {toHit: 11, ability: str, reach: 5, damage: [2d6+6 slashing]}
    Tail: {toHit: 11, ability: str, reach: 15, damage: [2d8+6 bludgeoning]}
  multiattack:
    - {Frightful Presence: 1, Bite: 1, Claw: 2}
  features:
    - Legendary Resistance
    - name: Frightful Presence
      use: action
      affects: {around: {within: 120, whom: enemies}}
      outcomes:
        save:
          ability: wis
          dc: 16
          failure: {effect: {conditions: frightened, ends: [save, rounds: 10]}}
          immuneAfter: true
    - name: Acid Breath
      use: action
      limit: {recharge: 5}
      affects: {area: {shape: line, feet: 60, width: 5}}
      outcomes: {save: {ability: dex, dc: 18, damage: 12d8 acid, halfOnSuccess: true}}
    - name: Slowing Breath
      use: action
      limit: {shared-with: Acid Breath}
      affects: {area: {shape: cone, feet: 60}}
      outcomes:
        save:
          ability: con
          dc: 18
          failure:
            effect:
              name: Slowed
              modifiers: [has: no-reactions, has: half-speed, has: one-attack, has: action-or-bonus-action]
              ends: [save, rounds: 10]
    - Detect
    - Tail Attack
    - name: Wing Attack
      use: legendary-action
      cost: 2
      affects: {around: 10}
      outcomes: [save: {ability: dex, dc: 19, damage: 2d6+6 bludgeoning, failure: {condition: prone}}, move: {feet: 40}]

adult-gold-dragon:
  name: Adult Gold Dragon
  size: huge
  type: dragon
  alignment: lawful good
  challenge: {rating: 17, xp: 18000, proficiency: 6}
  armorClass: {total: 19, natural: natural armor}
  hitPoints: {average: 256, dice: 19d12+133}
  speeds: {walk: 40, fly: 80, swim: 40}
  abilities: {str: 27, dex: 14, con: 25, int: 16, wis: 15, cha: 24}
  saves: {dex: 8, con: 13, wis: 8, cha: 13}
  skills: {insight: 8, perception: 14, persuasion: 13, stealth: 8}
  immunities: {anything: [fire]}
  senses: {blindsight: 60, darkvision: 120}
  passivePerception: 24
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 14, ability: str, reach: 10, damage: [2d10+8 piercing]}
    Claw: {toHit: 14, ability: str, reach: 5, damage: [2d6+8 slashing]}
    Tail: {toHit: 14, ability: str, reach: 15, damage: [2d8+8 bludgeoning]}
  multiattack:
    - {Frightful Presence: 1, Bite: 1, Claw: 2}
  features:
    - Amphibious
    - Legendary Resistance
    - name: Frightful Presence
      use: action
      affects: {around: {within: 120, whom: enemies}}
      outcomes:
        save:
          ability: wis
          dc: 21
          failure: {effect: {conditions: frightened, ends: [save, rounds: 10]}}
          immuneAfter: true
    - name: Fire Breath
      use: action
      limit: {recharge: 5}
      affects: {area: {shape: cone, feet: 60}}
      outcomes: {save: {ability: dex, dc: 21, damage: 12d10 fire, halfOnSuccess: true}}
    - name: Weakening Breath
      use: action
      limit: {shared-with: Fire Breath}
      affects: {area: {shape: cone, feet: 60}}
      outcomes:
        save:
          ability: str
          dc: 21
          failure:
            effect:
              name: Weakened
              modifiers: {disadvantage: [strength-attacks, strength-checks, strength-saves]}
              ends: [save, rounds: 10]
    - Detect
    - Tail Attack
    - name: Wing Attack
      use: legendary-action
      cost: 2
      affects: {around: 10}
      outcomes: [save: {ability: dex, dc: 22, damage: 2d6+8 bludgeoning, failure: {condition: prone}}, move: {feet: 40}]

adult-green-dragon:
  name: Adult Green Dragon
  size: huge
  type: dragon
  alignment: lawful evil
  challenge: {rating: 15, xp: 13000, proficiency: 5}
  armorClass: {total: 19, natural: natural armor}
  hitPoints: {average: 207, dice: 18d12+90}
  speeds: {walk: 40, fly: 80, swim: 40}
  abilities: {str: 23, dex: 12, con: 21, int: 18, wis: 15, cha: 17}
  saves: {dex: 6, con: 10, wis: 7, cha: 8}
  skills: {deception: 8, insight: 7, perception: 12, persuasion: 8, stealth: 6}
  immunities: {anything: [poison]}
  conditionImmunities: [poisoned]
  senses: {blindsight: 60, darkvision: 120}
  passivePerception: 22
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 11, ability: str, reach: 10, damage: [2d10+6 piercing, 2d6 poison]}
    Claw: {toHit: 11, ability: str, reach: 5, damage: [2d6+6 slashing]}
    Tail: {toHit: 11, ability: str, reach: 15, damage: [2d8+6 bludgeoning]}
  multiattack:
    - {Frightful Presence: 1, Bite: 1, Claw: 2}
  features:
    - Amphibious
    - Legendary Resistance
    - name: Frightful Presence
      use: action
      affects: {around: {within: 120, whom: enemies}}
      outcomes:
        save:
          ability: wis
          dc: 16
          failure: {effect: {conditions: frightened, ends: [save, rounds: 10]}}
          immuneAfter: true
    - name: Poison Breath
      use: action
      limit: {recharge: 5}
      affects: {area: {shape: cone, feet: 60}}
      outcomes: {save: {ability: con, dc: 18, damage: 16d6 poison, halfOnSuccess: true}}
    - Detect
    - Tail Attack
    - name: Wing Attack
      use: legendary-action
      cost: 2
      affects: {around: 10}
      outcomes: [save: {ability: dex, dc: 19, damage: 2d6+6 bludgeoning, failure: {condition: prone}}, move: {feet: 40}]

adult-red-dragon:
  name: Adult Red Dragon
  size: huge
  type: dragon
  alignment: chaotic evil
  challenge: {rating: 17, xp: 18000, proficiency: 6}
  armorClass: {total: 19, natural: natural armor}
  hitPoints: {average: 256, dice: 19d12+133}
  speeds: {walk: 40, climb: 40, fly: 80}
  abilities: {str: 27, dex: 10, con: 25, int: 16, wis: 13, cha: 21}
  saves: {dex: 6, con: 13, wis: 7, cha: 11}
  skills: {perception: 13, stealth: 6}
  immunities: {anything: [fire]}
  senses: {blindsight: 60, darkvision: 120}
  passivePerception: 23
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 14, ability: str, reach: 10, damage: [2d10+8 piercing, 2d6 fire]}
    Claw: {toHit: 14, ability: str, reach: 5, damage: [2d6+8 slashing]}
    Tail: {toHit: 14, ability: str, reach: 15, damage: [2d8+8 bludgeoning]}
  multiattack:
    - {Frightful Presence: 1, Bite: 1, Claw: 2}
  features:
    - Legendary Resistance
    - name: Frightful Presence
      use: action
      affects: {around: {within: 120, whom: enemies}}
      outcomes:
        save:
          ability: wis
          dc: 19
          failure: {effect: {conditions: frightened, ends: [save, rounds: 10]}}
          immuneAfter: true
    - name: Fire Breath
      use: action
      limit: {recharge: 5}
      affects: {area: {shape: cone, feet: 60}}
      outcomes: {save: {ability: dex, dc: 21, damage: 18d6 fire, halfOnSuccess: true}}
    - Detect
    - Tail Attack
    - name: Wing Attack
      use: legendary-action
      cost: 2
      affects: {around: 10}
      outcomes: [save: {ability: dex, dc: 22, damage: 2d6+8 bludgeoning, failure: {condition: prone}}, move: {feet: 40}]

adult-silver-dragon:
  name: Adult Silver Dragon
  size: huge
  type: dragon
  alignment: lawful good
  challenge: {rating: 16, xp: 15000, proficiency: 5}
  armorClass: {total: 19, natural: natural armor}
  hitPoints: {average: 243, dice: 18d12+126}
  speeds: {walk: 40, fly: 80}
  abilities: {str: 27, dex: 10, con: 25, int: 16, wis: 13, cha: 21}
  saves: {dex: 5, con: 12, wis: 6, cha: 10}
  skills: {arcana: 8, history: 8, perception: 11, stealth: 5}
  immunities: {anything: [cold]}
  senses: {blindsight: 60, darkvision: 120}
  passivePerception: 21
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 13, ability: str, reach: 10, damage: [2d10+8 piercing]}
    Claw: {toHit: 13, ability: str, reach: 5, damage: [2d6+8 slashing]}
    Tail: {toHit: 13, ability: str, reach: 15, damage: [2d8+8 bludgeoning]}
  multiattack:
    - {Frightful Presence: 1, Bite: 1, Claw: 2}
  features:
    - Legendary Resistance
    - name: Frightful Presence
      use: action
      affects: {around: {within: 120, whom: enemies}}
      outcomes:
        save:
          ability: wis
          dc: 18
          failure: {effect: {conditions: frightened, ends: [save, rounds: 10]}}
          immuneAfter: true
    - name: Cold Breath
      use: action
      limit: {recharge: 5}
      affects: {area: {shape: cone, feet: 60}}
      outcomes: {save: {ability: con, dc: 20, damage: 13d8 cold, halfOnSuccess: true}}
    - name: Paralyzing Breath
      use: action
      limit: {shared-with: Cold Breath}
      affects: {area: {shape: cone, feet: 60}}
      outcomes: {save: {ability: con, dc: 20, failure: {effect: {conditions: paralyzed, ends: [save, rounds: 10]}}}}
    - Detect
    - Tail Attack
    - name: Wing Attack
      use: legendary-action
      cost: 2
      affects: {around: 10}
      outcomes: [save: {ability: dex, dc: 22, damage: 2d6+8 bludgeoning, failure: {condition: prone}}, move: {feet: 40}]

adult-white-dragon:
  name: Adult White Dragon
  size: huge
  type: dragon
  alignment: chaotic evil
  challenge: {rating: 13, xp: 10000, proficiency: 5}
  armorClass: {total: 18, natural: natural armor}
  hitPoints: {average: 200, dice: 16d12+96}
  speeds: {walk: 40, burrow: 30, fly: 80, swim: 40}
  abilities: {str: 22, dex: 10, con: 22, int: 8, wis: 12, cha: 12}
  saves: {dex: 5, con: 11, wis: 6, cha: 6}
  skills: {perception: 11, stealth: 5}
  immunities: {anything: [cold]}
  senses: {blindsight: 60, darkvision: 120}
  passivePerception: 21
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 11, ability: str, reach: 10, damage: [2d10+6 piercing, 1d8 cold]}
    Claw: {toHit: 11, ability: str, reach: 5, damage: [2d6+6 slashing]}
    Tail: {toHit: 11, ability: str, reach: 15, damage: [2d8+6 bludgeoning]}
  multiattack:
    - {Frightful Presence: 1, Bite: 1, Claw: 2}
  features:
    - Ice Walk
    - Legendary Resistance
    - name: Frightful Presence
      use: action
      affects: {around: {within: 120, whom: enemies}}
      outcomes:
        save:
          ability: wis
          dc: 14
          failure: {effect: {conditions: frightened, ends: [save, rounds: 10]}}
          immuneAfter: true
    - name: Cold Breath
      use: action
      limit: {recharge: 5}
      affects: {area: {shape: cone, feet: 60}}
      outcomes: {save: {ability: con, dc: 19, damage: 12d8 cold, halfOnSuccess: true}}
    - Detect
    - Tail Attack
    - name: Wing Attack
      use: legendary-action
      cost: 2
      affects: {around: 10}
      outcomes: [save: {ability: dex, dc: 19, damage: 2d6+6 bludgeoning, failure: {condition: prone}}, move: {feet: 40}]

ancient-black-dragon:
  name: Ancient Black Dragon
  size: gargantuan
  type: dragon
  alignment: chaotic evil
  challenge: {rating: 21, xp: 33000, proficiency: 7}
  armorClass: {total: 22, natural: natural armor}
  hitPoints: {average: 367, dice: 21d20+147}
  speeds: {walk: 40, fly: 80, swim: 40}
  abilities: {str: 27, dex: 14, con: 25, int: 16, wis: 15, cha: 19}
  saves: {dex: 9, con: 14, wis: 9, cha: 11}
  skills: {perception: 16, stealth: 9}
  immunities: {anything: [acid]}
  senses: {blindsight: 60, darkvision: 120}
  passivePerception: 26
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 15, ability: str, reach: 15, damage: [2d10+8 piercing, 2d8 acid]}
    Claw: {toHit: 15, ability: str, reach: 10, damage: [2d6+8 slashing]}
    Tail: {toHit: 15, ability: str, reach: 20, damage: [2d8+8 bludgeoning]}
  multiattack:
    - {Frightful Presence: 1, Bite: 1, Claw: 2}
  features:
    - Amphibious
    - Legendary Resistance
    - name: Frightful Presence
      use: action
      affects: {around: {within: 120, whom: enemies}}
      outcomes:
        save:
          ability: wis
          dc: 19
          failure: {effect: {conditions: frightened, ends: [save, rounds: 10]}}
          immuneAfter: true
    - name: Acid Breath
      use: action
      limit: {recharge: 5}
      affects: {area: {shape: line, feet: 90, width: 10}}
      outcomes: {save: {ability: dex, dc: 22, damage: 15d8 acid, halfOnSuccess: true}}
    - Detect
    - Tail Attack
    - name: Wing Attack
      use: legendary-action
      cost: 2
      affects: {around: 15}
      outcomes: [save: {ability: dex, dc: 23, damage: 2d6+8 bludgeoning, failure: {condition: prone}}, move: {feet: 40}]

ancient-blue-dragon:
  name: Ancient Blue Dragon
  size: gargantuan
  type: dragon
  alignment: lawful evil
  challenge: {rating: 23, xp: 50000, proficiency: 7}
  armorClass: {total: 22, natural: natural armor}
  hitPoints: {average: 481, dice: 26d20+208}
  speeds: {walk: 40, burrow: 40, fly: 80}
  abilities: {str: 29, dex: 10, con: 27, int: 18, wis: 17, cha: 21}
  saves: {dex: 7, con: 15, wis: 10, cha: 12}
  skills: {perception: 17, stealth: 7}
  immunities: {anything: [lightning]}
  senses: {blindsight: 60, darkvision: 120}
  passivePerception: 27
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 16, ability: str, reach: 15, damage: [2d10+9 piercing, 2d10 lightning]}
    Claw: {toHit: 16, ability: str, reach: 10, damage: [2d6+9 slashing]}
    Tail: {toHit: 16, ability: str, reach: 20, damage: [2d8+9 bludgeoning]}
  multiattack:
    - {Frightful Presence: 1, Bite: 1, Claw: 2}
  features:
    - Legendary Resistance
    - name: Frightful Presence
      use: action
      affects: {around: {within: 120, whom: enemies}}
      outcomes:
        save:
          ability: wis
          dc: 20
          failure: {effect: {conditions: frightened, ends: [save, rounds: 10]}}
          immuneAfter: true
    - name: Lightning Breath
      use: action
      limit: {recharge: 5}
      affects: {area: {shape: line, feet: 120, width: 10}}
      outcomes: {save: {ability: dex, dc: 23, damage: 16d10 lightning, halfOnSuccess: true}}
    - Detect
    - Tail Attack
    - name: Wing Attack
      use: legendary-action
      cost: 2
      affects: {around: 15}
      outcomes: [save: {ability: dex, dc: 24, damage: 2d6+9 bludgeoning, failure: {condition: prone}}, move: {feet: 40}]

ancient-brass-dragon:
  name: Ancient Brass Dragon
  size: gargantuan
  type: dragon
  alignment: chaotic good
  challenge: {rating: 20, xp: 25000, proficiency: 6}
  armorClass: {total: 20, natural: natural armor}
  hitPoints: {average: 297, dice: 17d20+119}
  speeds: {walk: 40, burrow: 40, fly: 80}
  abilities: {str: 27, dex: 10, con: 25, int: 16, wis: 15, cha: 19}
  saves: {dex: 6, con: 13, wis: 8, cha: 10}
  skills: {history: 9, perception: 14, persuasion: 10, stealth: 6}
  immunities: {anything: [fire]}
  senses: {blindsight: 60, darkvision: 120}
  passivePerception: 24
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 14, ability: str, reach: 15, damage: [2d10+8 piercing]}
    Claw: {toHit: 14, ability: str, reach: 10, damage: [2d6+8 slashing]}
    Tail: {toHit: 14, ability: str, reach: 20, damage: [2d8+8 bludgeoning]}
  multiattack:
    - {Frightful Presence: 1, Bite: 1, Claw: 2}
  features:
    - Legendary Resistance
    - name: Frightful Presence
      use: action
      affects: {around: {within: 120, whom: enemies}}
      outcomes:
        save:
          ability: wis
          dc: 18
          failure: {effect: {conditions: frightened, ends: [save, rounds: 10]}}
          immuneAfter: true
    - name: Fire Breath
      use: action
      limit: {recharge: 5}
      affects: {area: {shape: line, feet: 90, width: 10}}
      outcomes: {save: {ability: dex, dc: 21, damage: 16d6 fire, halfOnSuccess: true}}
    - name: Sleep Breath
      use: action
      limit: {shared-with: Fire Breath}
      affects: {area: {shape: cone, feet: 90}}
      outcomes:
        save:
          ability: con
          dc: 21
          failure: {effect: {name: Asleep, conditions: unconscious, ends: [rounds: 100, at: target-is-damaged, action]}}
    - name: Change Shape
      use: action
      magical: true
      outcomes:
        note: >-
          Becomes a humanoid or beast of its own challenge or less, or itself again. It keeps its hit points and mind;
          use the new body for the rest.
    - Detect
    - Tail Attack
    - name: Wing Attack
      use: legendary-action
      cost: 2
      affects: {around: 15}
      outcomes: [save: {ability: dex, dc: 22, damage: 2d6+8 bludgeoning, failure: {condition: prone}}, move: {feet: 40}]

ancient-bronze-dragon:
  name: Ancient Bronze Dragon
  size: gargantuan
  type: dragon
  alignment: lawful good
  challenge: {rating: 22, xp: 41000, proficiency: 7}
  armorClass: {total: 22, natural: natural armor}
  hitPoints: {average: 444, dice: 24d20+192}
  speeds: {walk: 40, fly: 80, swim: 40}
  abilities: {str: 29, dex: 10, con: 27, int: 18, wis: 17, cha: 21}
  saves: {dex: 7, con: 15, wis: 10, cha: 12}
  skills: {insight: 10, perception: 17, stealth: 7}
  immunities: {anything: [lightning]}
  senses: {blindsight: 60, darkvision: 120}
  passivePerception: 27
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 16, ability: str, reach: 15, damage: [2d10+9 piercing]}
    Claw: {toHit: 16, ability: str, reach: 10, damage: [2d6+9 slashing]}
    Tail: {toHit: 16, ability: str, reach: 20, damage: [2d8+9 bludgeoning]}
  multiattack:
    - {Frightful Presence: 1, Bite: 1, Claw: 2}
  features:
    - Amphibious
    - Legendary Resistance
    - name: Frightful Presence
      use: action
      affects: {around: {within: 120, whom: enemies}}
      outcomes:
        save:
          ability: wis
          dc: 20
          failure: {effect: {conditions: frightened, ends: [save, rounds: 10]}}
          immuneAfter: true
    - name: Lightning Breath
      use: action
      limit: {recharge: 5}
      affects: {area: {shape: line, feet: 120, width: 10}}
      outcomes: {save: {ability: dex, dc: 23, damage: 16d10 lightning, halfOnSuccess: true}}
    - name: Repulsion Breath
      use: action
      limit: {shared-with: Lightning Breath}
      affects: {area: {shape: cone, feet: 30}}
      outcomes: {save: {ability: str, dc: 23, failure: {push: 60}}}
    - name: Change Shape
      use: action
      magical: true
      outcomes:
        note: >-
          Becomes a humanoid or beast of its own challenge or less, or itself again. It keeps its hit points and mind;
          use the new body for the rest.
    - Detect
    - Tail Attack
    - name: Wing Attack
      use: legendary-action
      cost: 2
      affects: {around: 15}
      outcomes: [save: {ability: dex, dc: 24, damage: 2d6+9 bludgeoning, failure: {condition: prone}}, move: {feet: 40}]

ancient-copper-dragon:
  name: Ancient Copper Dragon
  size: gargantuan
  type: dragon
  alignment: chaotic good
  challenge: {rating: 21, xp: 33000, proficiency: 7}
  armorClass: {total: 21, natural: natural armor}
  hitPoints: {average: 350, dice: 20d20+140}
  speeds: {walk: 40, climb: 40, fly: 80}
  abilities: {str: 27, dex: 12, con: 25, int: 20, wis: 17, cha: 19}
  saves: {dex: 8, con: 14, wis: 10, cha: 11}
  skills: {deception: 11, perception: 17, stealth: 8}
  immunities: {anything: [acid]}
  senses: {blindsight: 60, darkvision: 120}
  passivePerception: 27
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 15, ability: str, reach: 15, damage: [2d10+8 piercing]}
    Claw: {toHit: 15, ability: str, reach: 10, damage: [2d6+8 slashing]}
    Tail: {toHit: 15, ability: str, reach: 20, damage: [2d8+8 bludgeoning]}
  multiattack:
    - {Frightful Presence: 1, Bite: 1, Claw: 2}
  features:
    - Legendary Resistance
    - name: Frightful Presence
      use: action
      affects: {around: {within: 120, whom: enemies}}
      outcomes:
        save:
          ability: wis
          dc: 19
          failure: {effect: {conditions: frightened, ends: [save, rounds: 10]}}
          immuneAfter: true
    - name: Acid Breath
      use: action
      limit: {recharge: 5}
      affects: {area: {shape: line, feet: 90, width: 10}}
      outcomes: {save: {ability: dex, dc: 22, damage: 14d8 acid, halfOnSuccess: true}}
    - name: Slowing Breath
      use: action
      limit: {shared-with: Acid Breath}
      affects: {area: {shape: cone, feet: 90}}
      outcomes:
        save:
          ability: con
          dc: 22
          failure:
            effect:
              name: Slowed
              modifiers: [has: no-reactions, has: half-speed, has: one-attack, has: action-or-bonus-action]
              ends: [save, rounds: 10]
    - name: Change Shape
      use: action
      magical: true
      outcomes:
        note: >-
          Becomes a humanoid or beast of its own challenge or less, or itself again. It keeps its hit points and mind;
          use the new body for the rest.
    - Detect
    - Tail Attack
    - name: Wing Attack
      use: legendary-action
      cost: 2
      affects: {around: 15}
      outcomes: [save: {ability: dex, dc: 23, damage: 2d6+8 bludgeoning, failure: {condition: prone}}, move: {feet: 40}]

ancient-gold-dragon:
  name: Ancient Gold Dragon
  size: gargantuan
  type: dragon
  alignment: lawful good
  challenge: {rating: 24, xp: 62000, proficiency: 7}
  armorClass: {total: 22, natural: natural armor}
  hitPoints: {average: 546, dice: 28d20+252}
  speeds: {walk: 40, fly: 80, swim: 40}
  abilities: {str: 30, dex: 14, con: 29, int: 18, wis: 17, cha: 28}
  saves: {dex: 9, con: 16, wis: 10, cha: 16}
  skills: {insight: 10, perception: 17, persuasion: 16, stealth: 9}
  immunities: {anything: [fire]}
  senses: {blindsight: 60, darkvision: 120}
  passivePerception: 27
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 17, ability: str, reach: 15, damage: [2d10+10 piercing]}
    Claw: {toHit: 17, ability: str, reach: 10, damage: [2d6+10 slashing]}
    Tail: {toHit: 17, ability: str, reach: 20, damage: [2d8+10 bludgeoning]}
  multiattack:
    - {Frightful Presence: 1, Bite: 1, Claw: 2}
  features:
    - Amphibious
    - Legendary Resistance
    - name: Frightful Presence
      use: action
      affects: {around: {within: 120, whom: enemies}}
      outcomes:
        save:
          ability: wis
          dc: 24
          failure: {effect: {conditions: frightened, ends: [save, rounds: 10]}}
          immuneAfter: true
    - name: Fire Breath
      use: action
      limit: {recharge: 5}
      affects: {area: {shape: cone, feet: 90}}
      outcomes: {save: {ability: dex, dc: 24, damage: 13d10 fire, halfOnSuccess: true}}
    - name: Weakening Breath
      use: action
      limit: {shared-with: Fire Breath}
      affects: {area: {shape: cone, feet: 90}}
      outcomes:
        save:
          ability: str
          dc: 24
          failure:
            effect:
              name: Weakened
              modifiers: {disadvantage: [strength-attacks, strength-checks, strength-saves]}
              ends: [save, rounds: 10]
    - name: Change Shape
      use: action
      magical: true
      outcomes:
        note: >-
          Becomes a humanoid or beast of its own challenge or less, or itself again. It keeps its hit points and mind;
          use the new body for the rest.
    - Detect
    - Tail Attack
    - name: Wing Attack
      use: legendary-action
      cost: 2
      affects: {around: 15}
      outcomes:
        - save: {ability: dex, dc: 25, damage: 2d6+10 bludgeoning, failure: {condition: prone}}
        - move: {feet: 40}

ancient-green-dragon:
  name: Ancient Green Dragon
  size: gargantuan
  type: dragon
  alignment: lawful evil
  challenge: {rating: 22, xp: 41000, proficiency: 7}
  armorClass: {total: 21, natural: natural armor}
  hitPoints: {average: 385, dice: 22d20+154}
  speeds: {walk: 40, fly: 80, swim: 40}
  abilities: {str: 27, dex: 12, con: 25, int: 20, wis: 17, cha: 19}
  saves: {dex: 8, con: 14, wis: 10, cha: 11}
  skills: {deception: 11, insight: 10, perception: 17, persuasion: 11, stealth: 8}
  immunities: {anything: [poison]}
  conditionImmunities: [poisoned]
  senses: {blindsight: 60, darkvision: 120}
  passivePerception: 27
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 15, ability: str, reach: 15, damage: [2d10+8 piercing, 3d6 poison]}
    Claw: {toHit: 15, ability: str, reach: 10, damage: [4d6+8 slashing]}
    Tail: {toHit: 15, ability: str, reach: 20, damage: [2d8+8 bludgeoning]}
  multiattack:
    - {Frightful Presence: 1, Bite: 1, Claw: 2}
  features:
    - Amphibious
    - Legendary Resistance
    - name: Frightful Presence
      use: action
      affects: {around: {within: 120, whom: enemies}}
      outcomes:
        save:
          ability: wis
          dc: 19
          failure: {effect: {conditions: frightened, ends: [save, rounds: 10]}}
          immuneAfter: true
    - name: Poison Breath
      use: action
      limit: {recharge: 5}
      affects: {area: {shape: cone, feet: 90}}
      outcomes: {save: {ability: con, dc: 22, damage: 22d6 poison, halfOnSuccess: true}}
    - Detect
    - Tail Attack
    - name: Wing Attack
      use: legendary-action
      cost: 2
      affects: {around: 15}
      outcomes: [save: {ability: dex, dc: 23, damage: 2d6+8 bludgeoning, failure: {condition: prone}}, move: {feet: 40}]

ancient-red-dragon:
  name: Ancient Red Dragon
  size: gargantuan
  type: dragon
  alignment: chaotic evil
  challenge: {rating: 24, xp: 62000, proficiency: 7}
  armorClass: {total: 22, natural: natural armor}
  hitPoints: {average: 546, dice: 28d20+252}
  speeds: {walk: 40, climb: 40, fly: 80}
  abilities: {str: 30, dex: 10, con: 29, int: 18, wis: 15, cha: 23}
  saves: {dex: 7, con: 16, wis: 9, cha: 13}
  skills: {perception: 16, stealth: 7}
  immunities: {anything: [fire]}
  senses: {blindsight: 60, darkvision: 120}
  passivePerception: 26
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 17, ability: str, reach: 15, damage: [2d10+10 piercing, 4d6 fire]}
    Claw: {toHit: 17, ability: str, reach: 10, damage: [2d6+10 slashing]}
    Tail: {toHit: 17, ability: str, reach: 20, damage: [2d8+10 bludgeoning]}
  multiattack:
    - {Frightful Presence: 1, Bite: 1, Claw: 2}
  features:
    - Legendary Resistance
    - name: Frightful Presence
      use: action
      affects: {around: {within: 120, whom: enemies}}
      outcomes:
        save:
          ability: wis
          dc: 21
          failure: {effect: {conditions: frightened, ends: [save, rounds: 10]}}
          immuneAfter: true
    - name: Fire Breath
      use: action
      limit: {recharge: 5}
      affects: {area: {shape: cone, feet: 90}}
      outcomes: {save: {ability: dex, dc: 24, damage: 26d6 fire, halfOnSuccess: true}}
    - Detect
    - Tail Attack
    - name: Wing Attack
      use: legendary-action
      cost: 2
      affects: {around: 15}
      outcomes:
        - save: {ability: dex, dc: 25, damage: 2d6+10 bludgeoning, failure: {condition: prone}}
        - move: {feet: 40}

ancient-silver-dragon:
  name: Ancient Silver Dragon
  size: gargantuan
  type: dragon
  alignment: lawful good
  challenge: {rating: 23, xp: 50000, proficiency: 7}
  armorClass: {total: 22, natural: natural armor}
  hitPoints: {average: 487, dice: 25d20+225}
  speeds: {walk: 40, fly: 80}
  abilities: {str: 30, dex: 10, con: 29, int: 18, wis: 15, cha: 23}
  saves: {dex: 7, con: 16, wis: 9, cha: 13}
  skills: {arcana: 11, history: 11, perception: 16, stealth: 7}
  immunities: {anything: [cold]}
  senses: {blindsight: 60, darkvision: 120}
  passivePerception: 26
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 17, ability: str, reach: 15, damage: [2d10+10 piercing]}
    Claw: {toHit: 17, ability: str, reach: 10, damage: [2d6+10 slashing]}
    Tail: {toHit: 17, ability: str, reach: 20, damage: [2d8+10 bludgeoning]}
  multiattack:
    - {Frightful Presence: 1, Bite: 1, Claw: 2}
  features:
    - Legendary Resistance
    - name: Frightful Presence
      use: action
      affects: {around: {within: 120, whom: enemies}}
      outcomes:
        save:
          ability: wis
          dc: 21
          failure: {effect: {conditions: frightened, ends: [save, rounds: 10]}}
          immuneAfter: true
    - name: Cold Breath
      use: action
      limit: {recharge: 5}
      affects: {area: {shape: cone, feet: 90}}
      outcomes: {save: {ability: con, dc: 24, damage: 15d8 cold, halfOnSuccess: true}}
    - name: Paralyzing Breath
      use: action
      limit: {shared-with: Cold Breath}
      affects: {area: {shape: cone, feet: 90}}
      outcomes: {save: {ability: con, dc: 24, failure: {effect: {conditions: paralyzed, ends: [save, rounds: 10]}}}}
    - name: Change Shape
      use: action
      magical: true
      outcomes:
        note: >-
          Becomes a humanoid or beast of its own challenge or less, or itself again. It keeps its hit points and mind;
          use the new body for the rest.
    - Detect
    - Tail Attack
    - name: Wing Attack
      use: legendary-action
      cost: 2
      affects: {around: 15}
      outcomes:
        - save: {ability: dex, dc: 25, damage: 2d6+10 bludgeoning, failure: {condition: prone}}
        - move: {feet: 40}

ancient-white-dragon:
  name: Ancient White Dragon
  size: gargantuan
  type: dragon
  alignment: chaotic evil
  challenge: {rating: 20, xp: 25000, proficiency: 6}
  armorClass: {total: 20, natural: natural armor}
  hitPoints: {average: 333, dice: 18d20+144}
  speeds: {walk: 40, burrow: 40, fly: 80, swim: 40}
  abilities: {str: 26, dex: 10, con: 26, int: 10, wis: 13, cha: 14}
  saves: {dex: 6, con: 14, wis: 7, cha: 8}
  skills: {perception: 13, stealth: 6}
  immunities: {anything: [cold]}
  senses: {blindsight: 60, darkvision: 120}
  passivePerception: 23
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 14, ability: str, reach: 15, damage: [2d10+8 piercing, 2d8 cold]}
    Claw: {toHit: 14, ability: str, reach: 10, damage: [2d6+8 slashing]}
    Tail: {toHit: 14, ability: str, reach: 20, damage: [2d8+8 bludgeoning]}
  multiattack:
    - {Frightful Presence: 1, Bite: 1, Claw: 2}
  features:
    - Ice Walk
    - Legendary Resistance
    - name: Frightful Presence
      use: action
      affects: {around: {within: 120, whom: enemies}}
      outcomes:
        save:
          ability: wis
          dc: 16
          failure: {effect: {conditions: frightened, ends: [save, rounds: 10]}}
          immuneAfter: true
    - name: Cold Breath
      use: action
      limit: {recharge: 5}
      affects: {area: {shape: cone, feet: 90}}
      outcomes: {save: {ability: con, dc: 22, damage: 16d8 cold, halfOnSuccess: true}}
    - Detect
    - Tail Attack
    - name: Wing Attack
      use: legendary-action
      cost: 2
      affects: {around: 15}
      outcomes: [save: {ability: dex, dc: 22, damage: 2d6+8 bludgeoning, failure: {condition: prone}}, move: {feet: 40}]

black-dragon-wyrmling:
  name: Black Dragon Wyrmling
  size: medium
  type: dragon
  alignment: chaotic evil
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 33, dice: 6d8+6}
  speeds: {walk: 30, fly: 60, swim: 30}
  abilities: {str: 15, dex: 14, con: 13, int: 10, wis: 11, cha: 13}
  saves: {dex: 4, con: 3, wis: 2, cha: 3}
  skills: {perception: 4, stealth: 4}
  immunities: {anything: [acid]}
  senses: {blindsight: 10, darkvision: 60}
  passivePerception: 14
  languages: Draconic
  attacks:
    Bite: {toHit: 4, ability: str, reach: 5, damage: [1d10+2 piercing, 1d4 acid]}
  features:
    - Amphibious
    - name: Acid Breath
      use: action
      limit: {recharge: 5}
      affects: {area: {shape: line, feet: 15, width: 5}}
      outcomes: {save: {ability: dex, dc: 11, damage: 5d8 acid, halfOnSuccess: true}}

blue-dragon-wyrmling:
  name: Blue Dragon Wyrmling
  size: medium
  type: dragon
  alignment: lawful evil
  challenge: {rating: 3, xp: 700, proficiency: 2}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 52, dice: 8d8+16}
  speeds: {walk: 30, burrow: 15, fly: 60}
  abilities: {str: 17, dex: 10, con: 15, int: 12, wis: 11, cha: 15}
  saves: {dex: 2, con: 4, wis: 2, cha: 4}
  skills: {perception: 4, stealth: 2}
  immunities: {anything: [lightning]}
  senses: {blindsight: 10, darkvision: 60}
  passivePerception: 14
  languages: Draconic
  attacks:
    Bite: {toHit: 5, ability: str, reach: 5, damage: [1d10+3 piercing, 1d6 lightning]}
  features:
    - name: Lightning Breath
      use: action
      limit: {recharge: 5}
      affects: {area: {shape: line, feet: 30, width: 5}}
      outcomes: {save: {ability: dex, dc: 12, damage: 4d10 lightning, halfOnSuccess: true}}

brass-dragon-wyrmling:
  name: Brass Dragon Wyrmling
  size: medium
  type: dragon
  alignment: chaotic good
  challenge: {rating: 1, xp: 200, proficiency: 2}
  armorClass: {total: 16, natural: natural armor}
  hitPoints: {average: 16, dice: 3d8+3}
  speeds: {walk: 30, burrow: 15, fly: 60}
  abilities: {str: 15, dex: 10, con: 13, int: 10, wis: 11, cha: 13}
  saves: {dex: 2, con: 3, wis: 2, cha: 3}
  skills: {perception: 4, stealth: 2}
  immunities: {anything: [fire]}
  senses: {blindsight: 10, darkvision: 60}
  passivePerception: 14
  languages: Draconic
  attacks:
    Bite: {toHit: 4, ability: str, reach: 5, damage: [1d10+2 piercing]}
  features:
    - name: Fire Breath
      use: action
      limit: {recharge: 5}
      affects: {area: {shape: line, feet: 20, width: 5}}
      outcomes: {save: {ability: dex, dc: 11, damage: 4d6 fire, halfOnSuccess: true}}
    - name: Sleep Breath
      use: action
      limit: {shared-with: Fire Breath}
      affects: {area: {shape: cone, feet: 15}}
      outcomes:
        save:
          ability: con
          dc: 11
          failure: {effect: {name: Asleep, conditions: unconscious, ends: [rounds: 10, at: target-is-damaged, action]}}

bronze-dragon-wyrmling:
  name: Bronze Dragon Wyrmling
  size: medium
  type: dragon
  alignment: lawful good
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 32, dice: 5d8+10}
  speeds: {walk: 30, fly: 60, swim: 30}
  abilities: {str: 17, dex: 10, con: 15, int: 12, wis: 11, cha: 15}
  saves: {dex: 2, con: 4, wis: 2, cha: 4}
  skills: {perception: 4, stealth: 2}
  immunities: {anything: [lightning]}
  senses: {blindsight: 10, darkvision: 60}
  passivePerception: 14
  languages: Draconic
  attacks:
    Bite: {toHit: 5, ability: str, reach: 5, damage: [1d10+3 piercing]}
  features:
    - Amphibious
    - name: Lightning Breath
      use: action
      limit: {recharge: 5}
      affects: {area: {shape: line, feet: 40, width: 5}}
      outcomes: {save: {ability: dex, dc: 12, damage: 3d10 lightning, halfOnSuccess: true}}
    - name: Repulsion Breath
      use: action
      limit: {shared-with: Lightning Breath}
      affects: {area: {shape: cone, feet: 30}}
      outcomes: {save: {ability: str, dc: 12, failure: {push: 30}}}

copper-dragon-wyrmling:
  name: Copper Dragon Wyrmling
  size: medium
  type: dragon
  alignment: chaotic good
  challenge: {rating: 1, xp: 200, proficiency: 2}
  armorClass: {total: 16, natural: natural armor}
  hitPoints: {average: 22, dice: 4d8+4}
  speeds: {walk: 30, climb: 30, fly: 60}
  abilities: {str: 15, dex: 12, con: 13, int: 14, wis: 11, cha: 13}
  saves: {dex: 3, con: 3, wis: 2, cha: 3}
  skills: {perception: 4, stealth: 3}
  immunities: {anything: [acid]}
  senses: {blindsight: 10, darkvision: 60}
  passivePerception: 14
  languages: Draconic
  attacks:
    Bite: {toHit: 4, ability: str, reach: 5, damage: [1d10+2 piercing]}
  features:
    - name: Acid Breath
      use: action
      limit: {recharge: 5}
      affects: {area: {shape: line, feet: 20, width: 5}}
      outcomes: {save: {ability: dex, dc: 11, damage: 4d8 acid, halfOnSuccess: true}}
    - name: Slowing Breath
      use: action
      limit: {shared-with: Acid Breath}
      affects: {area: {shape: cone, feet: 15}}
      outcomes:
        save:
          ability: con
          dc: 11
          failure:
            effect:
              name: Slowed
              modifiers: [has: no-reactions, has: half-speed, has: one-attack, has: action-or-bonus-action]
              ends: [save, rounds: 10]

dragon-turtle:
  name: Dragon Turtle
  size: gargantuan
  type: dragon
  alignment: neutral
  challenge: {rating: 17, xp: 18000, proficiency: 6}
  armorClass: {total: 20, natural: natural armor}
  hitPoints: {average: 341, dice: 22d20+110}
  speeds: {walk: 20, swim: 40}
  abilities: {str: 25, dex: 10, con: 20, int: 10, wis: 12, cha: 12}
  saves: {dex: 6, con: 11, wis: 7}
  resistances: {anything: [fire]}
  senses: {darkvision: 120}
  passivePerception: 11
  languages: Aquan, Draconic
  attacks:
    Bite: {toHit: 13, ability: str, reach: 15, damage: [3d12+7 piercing]}
    Claw: {toHit: 13, ability: str, reach: 10, damage: [2d8+7 slashing]}
    Tail: {toHit: 13, ability: str, reach: 15, damage: [3d12+7 bludgeoning]}
  multiattack:
    - {Bite: 1, Claw: 2}
    - {Bite: 1, Tail: 1}
  features:
    - Amphibious
    - {name: Tail, use: attack, outcomes: {save: {ability: str, dc: 20, failure: [push: 10, condition: prone]}}}
    - name: Steam Breath
      use: action
      limit: {recharge: 5}
      affects: {area: {shape: cone, feet: 60}}
      outcomes: {save: {ability: con, dc: 18, damage: 15d6 fire, halfOnSuccess: true}}

gold-dragon-wyrmling:
  name: Gold Dragon Wyrmling
  size: medium
  type: dragon
  alignment: lawful good
  challenge: {rating: 3, xp: 700, proficiency: 2}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 60, dice: 8d8+24}
  speeds: {walk: 30, fly: 60, swim: 30}
  abilities: {str: 19, dex: 14, con: 17, int: 14, wis: 11, cha: 16}
  saves: {dex: 4, con: 5, wis: 2, cha: 5}
  skills: {perception: 4, stealth: 4}
  immunities: {anything: [fire]}
  senses: {blindsight: 10, darkvision: 60}
  passivePerception: 14
  languages: Draconic
  attacks:
    Bite: {toHit: 6, ability: str, reach: 5, damage: [1d10+4 piercing]}
  features:
    - Amphibious
    - name: Fire Breath
      use: action
      limit: {recharge: 5}
      affects: {area: {shape: cone, feet: 15}}
      outcomes: {save: {ability: dex, dc: 13, damage: 4d10 fire, halfOnSuccess: true}}
    - name: Weakening Breath
      use: action
      limit: {shared-with: Fire Breath}
      affects: {area: {shape: cone, feet: 15}}
      outcomes:
        save:
          ability: str
          dc: 13
          failure:
            effect:
              name: Weakened
              modifiers: {disadvantage: [strength-attacks, strength-checks, strength-saves]}
              ends: [save, rounds: 10]

green-dragon-wyrmling:
  name: Green Dragon Wyrmling
  size: medium
  type: dragon
  alignment: lawful evil
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 38, dice: 7d8+7}
  speeds: {walk: 30, fly: 60, swim: 30}
  abilities: {str: 15, dex: 12, con: 13, int: 14, wis: 11, cha: 13}
  saves: {dex: 3, con: 3, wis: 2, cha: 3}
  skills: {perception: 4, stealth: 3}
  immunities: {anything: [poison]}
  conditionImmunities: [poisoned]
  senses: {blindsight: 10, darkvision: 60}
  passivePerception: 14
  languages: Draconic
  attacks:
    Bite: {toHit: 4, ability: str, reach: 5, damage: [1d10+2 piercing, 1d6 poison]}
  features:
    - Amphibious
    - name: Poison Breath
      use: action
      limit: {recharge: 5}
      affects: {area: {shape: cone, feet: 15}}
      outcomes: {save: {ability: con, dc: 11, damage: 6d6 poison, halfOnSuccess: true}}

pseudodragon:
  name: Pseudodragon
  size: tiny
  type: dragon
  alignment: neutral good
  challenge: {rating: 1/4, xp: 50, proficiency: 2}
  armorClass: {total: 13, natural: natural armor}
  hitPoints: {average: 7, dice: 2d4+2}
  speeds: {walk: 15, fly: 60}
  abilities: {str: 6, dex: 15, con: 13, int: 10, wis: 12, cha: 10}
  skills: {perception: 3, stealth: 4}
  senses: {blindsight: 10, darkvision: 60}
  passivePerception: 13
  languages: understands Common and Draconic but can't speak
  attacks:
    Bite: {toHit: 4, ability: dex, reach: 5, damage: [1d4+2 piercing]}
    Sting: {toHit: 4, ability: dex, reach: 5, damage: [1d4+2 piercing]}
  features:
    - Keen Senses
    - Magic Resistance
    - name: Limited Telepathy
      use: flavor
      outcomes: {note: Sends simple thoughts 100 ft. to anyone who knows a language.}
    - name: Sting
      use: attack
      outcomes:
        save:
          ability: con
          dc: 11
          failure: {effect: {conditions: poisoned, ends: {rounds: 600}}}
          badFailure: {effect: {conditions: unconscious, ends: [rounds: 600, at: target-is-damaged, action]}}

red-dragon-wyrmling:
  name: Red Dragon Wyrmling
  size: medium
  type: dragon
  alignment: chaotic evil
  challenge: {rating: 4, xp: 1100, proficiency: 2}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 75, dice: 10d8+30}
  speeds: {walk: 30, climb: 30, fly: 60}
  abilities: {str: 19, dex: 10, con: 17, int: 12, wis: 11, cha: 15}
  saves: {dex: 2, con: 5, wis: 2, cha: 4}
  skills: {perception: 4, stealth: 2}
  immunities: {anything: [fire]}
  senses: {blindsight: 10, darkvision: 60}
  passivePerception: 14
  languages: Draconic
  attacks:
    Bite: {toHit: 6, ability: str, reach: 5, damage: [1d10+4 piercing, 1d6 fire]}
  features:
    - name: Fire Breath
      use: action
      limit: {recharge: 5}
      affects: {area: {shape: cone, feet: 15}}
      outcomes: {save: {ability: dex, dc: 13, damage: 7d6 fire, halfOnSuccess: true}}

silver-dragon-wyrmling:
  name: Silver Dragon Wyrmling
  size: medium
  type: dragon
  alignment: lawful good
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 45, dice: 6d8+18}
  speeds: {walk: 30, fly: 60}
  abilities: {str: 19, dex: 10, con: 17, int: 12, wis: 11, cha: 15}
  saves: {dex: 2, con: 5, wis: 2, cha: 4}
  skills: {perception: 4, stealth: 2}
  immunities: {anything: [cold]}
  senses: {blindsight: 10, darkvision: 60}
  passivePerception: 14
  languages: Draconic
  attacks:
    Bite: {toHit: 6, ability: str, reach: 5, damage: [1d10+4 piercing]}
  features:
    - name: Cold Breath
      use: action
      limit: {recharge: 5}
      affects: {area: {shape: cone, feet: 15}}
      outcomes: {save: {ability: con, dc: 13, damage: 4d8 cold, halfOnSuccess: true}}
    - name: Paralyzing Breath
      use: action
      limit: {shared-with: Cold Breath}
      affects: {area: {shape: cone, feet: 15}}
      outcomes: {save: {ability: con, dc: 13, failure: {effect: {conditions: paralyzed, ends: [save, rounds: 10]}}}}

white-dragon-wyrmling:
  name: White Dragon Wyrmling
  size: medium
  type: dragon
  alignment: chaotic evil
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 16, natural: natural armor}
  hitPoints: {average: 32, dice: 5d8+10}
  speeds: {walk: 30, burrow: 15, fly: 60, swim: 30}
  abilities: {str: 14, dex: 10, con: 14, int: 5, wis: 10, cha: 11}
  saves: {dex: 2, con: 4, wis: 2, cha: 2}
  skills: {perception: 4, stealth: 2}
  immunities: {anything: [cold]}
  senses: {blindsight: 10, darkvision: 60}
  passivePerception: 14
  languages: Draconic
  attacks:
    Bite: {toHit: 4, ability: str, reach: 5, damage: [1d10+2 piercing, 1d4 cold]}
  features:
    - name: Cold Breath
      use: action
      limit: {recharge: 5}
      affects: {area: {shape: cone, feet: 15}}
      outcomes: {save: {ability: con, dc: 12, damage: 5d8 cold, halfOnSuccess: true}}

wyvern:
  name: Wyvern
  size: large
  type: dragon
  alignment: unaligned
  challenge: {rating: 6, xp: 2300, proficiency: 3}
  armorClass: {total: 13, natural: natural armor}
  hitPoints: {average: 110, dice: 13d10+39}
  speeds: {walk: 20, fly: 80}
  abilities: {str: 19, dex: 10, con: 16, int: 5, wis: 12, cha: 6}
  skills: {perception: 4}
  senses: {darkvision: 60}
  passivePerception: 14
  attacks:
    Bite: {toHit: 7, ability: str, reach: 10, damage: [2d6+4 piercing]}
    Claws: {toHit: 7, ability: str, reach: 5, damage: [2d8+4 slashing]}
    Stinger: {toHit: 7, ability: str, reach: 10, damage: [2d6+4 piercing]}
  multiattack:
    - {Bite: 1, Stinger: 1}
    - {Claws: 1, Bite or Stinger: 1}
  features:
    - {name: Stinger, use: attack, outcomes: {save: {ability: con, dc: 15, damage: 7d6 poison, halfOnSuccess: true}}}
    - name: Multiattack
      trigger: turn-start
      outcomes: {note: Its Claws can be one of the two attacks only while it flies.}

young-black-dragon:
  name: Young Black Dragon
  size: large
  type: dragon
  alignment: chaotic evil
  challenge: {rating: 7, xp: 2900, proficiency: 3}
  armorClass: {total: 18, natural: natural armor}
  hitPoints: {average: 127, dice: 15d10+45}
  speeds: {walk: 40, fly: 80, swim: 40}
  abilities: {str: 19, dex: 14, con: 17, int: 12, wis: 11, cha: 15}
  saves: {dex: 5, con: 6, wis: 3, cha: 5}
  skills: {perception: 6, stealth: 5}
  immunities: {anything: [acid]}
  senses: {blindsight: 30, darkvision: 120}
  passivePerception: 16
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 7, ability: str, reach: 10, damage: [2d10+4 piercing, 1d8 acid]}
    Claw: {toHit: 7, ability: str, reach: 5, damage: [2d6+4 slashing]}
  multiattack:
    - {Bite: 1, Claw: 2}
  features:
    - Amphibious
    - name: Acid Breath
      use: action
      limit: {recharge: 5}
      affects: {area: {shape: line, feet: 30, width: 5}}
      outcomes: {save: {ability: dex, dc: 14, damage: 11d8 acid, halfOnSuccess: true}}

young-blue-dragon:
  name: Young Blue Dragon
  size: large
  type: dragon
  alignment: lawful evil
  challenge: {rating: 9, xp: 5000, proficiency: 4}
  armorClass: {total: 18, natural: natural armor}
  hitPoints: {average: 152, dice: 16d10+64}
  speeds: {walk: 40, burrow: 20, fly: 80}
  abilities: {str: 21, dex: 10, con: 19, int: 14, wis: 13, cha: 17}
  saves: {dex: 4, con: 8, wis: 5, cha: 7}
  skills: {perception: 9, stealth: 4}
  immunities: {anything: [lightning]}
  senses: {blindsight: 30, darkvision: 120}
  passivePerception: 19
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 9, ability: str, reach: 10, damage: [2d10+5 piercing, 1d10 lightning]}
    Claw: {toHit: 9, ability: str, reach: 5, damage: [2d6+5 slashing]}
  multiattack:
    - {Bite: 1, Claw: 2}
  features:
    - name: Lightning Breath
      use: action
      limit: {recharge: 5}
      affects: {area: {shape: line, feet: 60, width: 5}}
      outcomes: {save: {ability: dex, dc: 16, damage: 10d10 lightning, halfOnSuccess: true}}

young-brass-dragon:
  name: Young Brass Dragon
  size: large
  type: dragon
  alignment: chaotic good
  challenge: {rating: 6, xp: 2300, proficiency: 3}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 110, dice: 13d10+39}
  speeds: {walk: 40, burrow: 20, fly: 80}
  abilities: {str: 19, dex: 10, con: 17, int: 12, wis: 11, cha: 15}
  saves: {dex: 3, con: 6, wis: 3, cha: 5}
  skills: {perception: 6, persuasion: 5, stealth: 3}
  immunities: {anything: [fire]}
  senses: {blindsight: 30, darkvision: 120}
  passivePerception: 16
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 7, ability: str, reach: 10, damage: [2d10+4 piercing]}
    Claw: {toHit: 7, ability: str, reach: 5, damage: [2d6+4 slashing]}
  multiattack:
    - {Bite: 1, Claw: 2}
  features:
    - name: Fire Breath
      use: action
      limit: {recharge: 5}
      affects: {area: {shape: line, feet: 40, width: 5}}
      outcomes: {save: {ability: dex, dc: 14, damage: 12d6 fire, halfOnSuccess: true}}
    - name: Sleep Breath
      use: action
      limit: {shared-with: Fire Breath}
      affects: {area: {shape: cone, feet: 30}}
      outcomes:
        save:
          ability: con
          dc: 14
          failure: {effect: {name: Asleep, conditions: unconscious, ends: [rounds: 50, at: target-is-damaged, action]}}

young-bronze-dragon:
  name: Young Bronze Dragon
  size: large
  type: dragon
  alignment: lawful good
  challenge: {rating: 8, xp: 3900, proficiency: 3}
  armorClass: {total: 18, natural: natural armor}
  hitPoints: {average: 142, dice: 15d10+60}
  speeds: {walk: 40, fly: 80, swim: 40}
  abilities: {str: 21, dex: 10, con: 19, int: 14, wis: 13, cha: 17}
  saves: {dex: 3, con: 7, wis: 4, cha: 6}
  skills: {insight: 4, perception: 7, stealth: 3}
  immunities: {anything: [lightning]}
  senses: {blindsight: 30, darkvision: 120}
  passivePerception: 17
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 8, ability: str, reach: 10, damage: [2d10+5 piercing]}
    Claw: {toHit: 8, ability: str, reach: 5, damage: [2d6+5 slashing]}
  multiattack:
    - {Bite: 1, Claw: 2}
  features:
    - Amphibious
    - name: Lightning Breath
      use: action
      limit: {recharge: 5}
      affects: {area: {shape: line, feet: 60, width: 5}}
      outcomes: {save: {ability: dex, dc: 15, damage: 10d10 lightning, halfOnSuccess: true}}
    - name: Repulsion Breath
      use: action
      limit: {shared-with: Lightning Breath}
      affects: {area: {shape: cone, feet: 30}}
      outcomes: {save: {ability: str, dc: 15, failure: {push: 40}}}

young-copper-dragon:
  name: Young Copper Dragon
  size: large
  type: dragon
  alignment: chaotic good
  challenge: {rating: 7, xp: 2900, proficiency: 3}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 119, dice: 14d10+42}
  speeds: {walk: 40, climb: 40, fly: 80}
  abilities: {str: 19, dex: 12, con: 17, int: 16, wis: 13, cha: 15}
  saves: {dex: 4, con: 6, wis: 4, cha: 5}
  skills: {deception: 5, perception: 7, stealth: 4}
  immunities: {anything: [acid]}
  senses: {blindsight: 30, darkvision: 120}
  passivePerception: 17
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 7, ability: str, reach: 10, damage: [2d10+4 piercing]}
    Claw: {toHit: 7, ability: str, reach: 5, damage: [2d6+4 slashing]}
  multiattack:
    - {Bite: 1, Claw: 2}
  features:
    - name: Acid Breath
      use: action
      limit: {recharge: 5}
      affects: {area: {shape: line, feet: 40, width: 5}}
      outcomes: {save: {ability: dex, dc: 14, damage: 9d8 acid, halfOnSuccess: true}}
    - name: Slowing Breath
      use: action
      limit: {shared-with: Acid Breath}
      affects: {area: {shape: cone, feet: 30}}
      outcomes:
        save:
          ability: con
          dc: 14
          failure:
            effect:
              name: Slowed
              modifiers: [has: no-reactions, has: half-speed, has: one-attack, has: action-or-bonus-action]
              ends: [save, rounds: 10]

young-gold-dragon:
  name: Young Gold Dragon
  size: large
  type: dragon
  alignment: lawful good
  challenge: {rating: 10, xp: 5900, proficiency: 4}
  armorClass: {total: 18, natural: natural armor}
  hitPoints: {average: 178, dice: 17d10+85}
  speeds: {walk: 40, fly: 80, swim: 40}
  abilities: {str: 23, dex: 14, con: 21, int: 16, wis: 13, cha: 20}
  saves: {dex: 6, con: 9, wis: 5, cha: 9}
  skills: {insight: 5, perception: 9, persuasion: 9, stealth: 6}
  immunities: {anything: [fire]}
  senses: {blindsight: 30, darkvision: 120}
  passivePerception: 19
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 10, ability: str, reach: 10, damage: [2d10+6 piercing]}
    Claw: {toHit: 10, ability: str, reach: 5, damage: [2d6+6 slashing]}
  multiattack:
    - {Bite: 1, Claw: 2}
  features:
    - Amphibious
    - name: Fire Breath
      use: action
      limit: {recharge: 5}
      affects: {area: {shape: cone, feet: 30}}
      outcomes: {save: {ability: dex, dc: 17, damage: 10d10 fire, halfOnSuccess: true}}
    - name: Weakening Breath
      use: action
      limit: {shared-with: Fire Breath}
      affects: {area: {shape: cone, feet: 30}}
      outcomes:
        save:
          ability: str
          dc: 17
          failure:
            effect:
              name: Weakened
              modifiers: {disadvantage: [strength-attacks, strength-checks, strength-saves]}
              ends: [save, rounds: 10]

young-green-dragon:
  name: Young Green Dragon
  size: large
  type: dragon
  alignment: lawful evil
  challenge: {rating: 8, xp: 3900, proficiency: 3}
  armorClass: {total: 18, natural: natural armor}
  hitPoints: {average: 136, dice: 16d10+48}
  speeds: {walk: 40, fly: 80, swim: 40}
  abilities: {str: 19, dex: 12, con: 17, int: 16, wis: 13, cha: 15}
  saves: {dex: 4, con: 6, wis: 4, cha: 5}
  skills: {deception: 5, perception: 7, stealth: 4}
  immunities: {anything: [poison]}
  conditionImmunities: [poisoned]
  senses: {blindsight: 30, darkvision: 120}
  passivePerception: 17
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 7, ability: str, reach: 10, damage: [2d10+4 piercing, 2d6 poison]}
    Claw: {toHit: 7, ability: str, reach: 5, damage: [2d6+4 slashing]}
  multiattack:
    - {Bite: 1, Claw: 2}
  features:
    - Amphibious
    - name: Poison Breath
      use: action
      limit: {recharge: 5}
      affects: {area: {shape: cone, feet: 30}}
      outcomes: {save: {ability: con, dc: 14, damage: 12d6 poison, halfOnSuccess: true}}

young-red-dragon:
  name: Young Red Dragon
  size: large
  type: dragon
  alignment: chaotic evil
  challenge: {rating: 10, xp: 5900, proficiency: 4}
  armorClass: {total: 18, natural: natural armor}
  hitPoints: {average: 178, dice: 17d10+85}
  speeds: {walk: 40, climb: 40, fly: 80}
  abilities: {str: 23, dex: 10, con: 21, int: 14, wis: 11, cha: 19}
  saves: {dex: 4, con: 9, wis: 4, cha: 8}
  skills: {perception: 8, stealth: 4}
  immunities: {anything: [fire]}
  senses: {blindsight: 30, darkvision: 120}
  passivePerception: 18
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 10, ability: str, reach: 10, damage: [2d10+6 piercing, 1d6 fire]}
    Claw: {toHit: 10, ability: str, reach: 5, damage: [2d6+6 slashing]}
  multiattack:
    - {Bite: 1, Claw: 2}
  features:
    - name: Fire Breath
      use: action
      limit: {recharge: 5}
      affects: {area: {shape: cone, feet: 30}}
      outcomes: {save: {ability: dex, dc: 17, damage: 16d6 fire, halfOnSuccess: true}}

young-silver-dragon:
  name: Young Silver Dragon
  size: large
  type: dragon
  alignment: lawful good
  challenge: {rating: 9, xp: 5000, proficiency: 4}
  armorClass: {total: 18, natural: natural armor}
  hitPoints: {average: 168, dice: 16d10+80}
  speeds: {walk: 40, fly: 80}
  abilities: {str: 23, dex: 10, con: 21, int: 14, wis: 11, cha: 19}
  saves: {dex: 4, con: 9, wis: 4, cha: 8}
  skills: {arcana: 6, history: 6, perception: 8, stealth: 4}
  immunities: {anything: [cold]}
  senses: {blindsight: 30, darkvision: 120}
  passivePerception: 18
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 10, ability: str, reach: 10, damage: [2d10+6 piercing]}
    Claw: {toHit: 10, ability: str, reach: 5, damage: [2d6+6 slashing]}
  multiattack:
    - {Bite: 1, Claw: 2}
  features:
    - name: Cold Breath
      use: action
      limit: {recharge: 5}
      affects: {area: {shape: cone, feet: 30}}
      outcomes: {save: {ability: con, dc: 17, damage: 12d8 cold, halfOnSuccess: true}}
    - name: Paralyzing Breath
      use: action
      limit: {shared-with: Cold Breath}
      affects: {area: {shape: cone, feet: 30}}
      outcomes: {save: {ability: con, dc: 17, failure: {effect: {conditions: paralyzed, ends: [save, rounds: 10]}}}}

young-white-dragon:
  name: Young White Dragon
  size: large
  type: dragon
  alignment: chaotic evil
  challenge: {rating: 6, xp: 2300, proficiency: 3}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 133, dice: 14d10+56}
  speeds: {walk: 40, burrow: 20, fly: 80, swim: 40}
  abilities: {str: 18, dex: 10, con: 18, int: 6, wis: 11, cha: 12}
  saves: {dex: 3, con: 7, wis: 3, cha: 4}
  skills: {perception: 6, stealth: 3}
  immunities: {anything: [cold]}
  senses: {blindsight: 30, darkvision: 120}
  passivePerception: 16
  languages: Common, Draconic
  attacks:
    Bite: {toHit: 7, ability: str, reach: 10, damage: [2d10+4 piercing, 1d8 cold]}
    Claw: {toHit: 7, ability: str, reach: 5, damage: [2d6+4 slashing]}
  multiattack:
    - {Bite: 1, Claw: 2}
  features:
    - Ice Walk
    - name: Cold Breath
      use: action
      limit: {recharge: 5}
      affects: {area: {shape: cone, feet: 30}}
      outcomes: {save: {ability: con, dc: 15, damage: 10d8 cold, halfOnSuccess: true}}
