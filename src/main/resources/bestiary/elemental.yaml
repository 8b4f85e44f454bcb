# Figures from SRD 5.1 (CC-BY-4.0). docs/reference/content.md has the format and the full credit.

air-elemental:
  name: Air Elemental
  size: large
  type: elemental
  alignment: neutral
  challenge: {rating: 5, xp: 1800, proficiency: 3}
  armorClass: {total: 15}
  hitPoints: {average: 90, dice: 12d10+24}
  speeds: {fly: 90}
  movesBy: fly
  hovers: true
  abilities: {str: 14, dex: 20, con: 14, int: 6, wis: 10, cha: 6}
  resistances: {anything: [lightning, thunder], nonmagical: [bludgeoning, piercing, slashing]}
  immunities: {anything: [poison]}
  conditionImmunities: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  senses: {darkvision: 60}
  passivePerception: 10
  languages: Auran
  attacks:
    Slam: {toHit: 8, ability: dex, reach: 5, damage: [2d8+5 bludgeoning]}
  multiattack:
    - {Slam: 2}
  features:
    - {name: Air Form, modifiers: {has: shares-spaces}}
    - name: Whirlwind
      use: action
      limit: {recharge: 4}
      affects: {picked: {within: 5, count: 4}}
      outcomes:
        save:
          ability: str
          dc: 13
          damage: 3d8+2 bludgeoning
          halfOnSuccess: true
          failure:
            - push: 20
            - condition: prone
            - note: >-
                If it is flung into something, it takes 1d6 bludgeoning per 10 ft. A creature that it strikes makes a DC
                13 DEX save, or takes the same and is prone.

azer:
  name: Azer
  size: medium
  type: elemental
  alignment: lawful neutral
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 17, natural: natural armor, shield: shield}
  hitPoints: {average: 39, dice: 6d8+12}
  speeds: {walk: 30}
  abilities: {str: 17, dex: 12, con: 15, int: 12, wis: 13, cha: 10}
  saves: {con: 4}
  immunities: {anything: [fire, poison]}
  conditionImmunities: [poisoned]
  passivePerception: 11
  languages: Ignan
  attacks:
    Warhammer: {toHit: 5, ability: str, reach: 5, weapon: warhammer, damage: [1d8+3 bludgeoning, 1d6 fire],
      twoHanded: 1d10+3}
  features:
    - {name: Heated Body, trigger: was-hit, requires: [is: melee, within: 5], outcomes: {damage: 1d10 fire}}
    - {name: Heated Weapons, use: included, outcomes: {note: Its metal melee weapons add 1d6 fire damage.}}
    - {name: Illumination, use: flavor, outcomes: {note: "Gives bright light for 10 ft., and dim light as far again."}}
  remarks:
    - AC 15 without its shield

djinni:
  name: Djinni
  size: large
  type: elemental
  alignment: chaotic good
  challenge: {rating: 11, xp: 7200, proficiency: 4}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 161, dice: 14d10+84}
  speeds: {walk: 30, fly: 90}
  abilities: {str: 21, dex: 15, con: 22, int: 15, wis: 16, cha: 20}
  saves: {dex: 6, wis: 7, cha: 9}
  immunities: {anything: [lightning, thunder]}
  senses: {darkvision: 120}
  passivePerception: 13
  languages: Auran
  attacks:
    Scimitar: {toHit: 9, ability: str, reach: 5, weapon: scimitar, damage: [2d6+5 slashing, 1d6 lightning]}
  multiattack:
    - {Scimitar: 3}
  spellcasting:
    ability: cha
    dc: 17
    attack: 9
    innate:
      [Detect Evil and Good, Detect Magic, Thunderwave, {spell: Create Food and Water, perDay: 3},
       {spell: Tongues, perDay: 3}, {spell: Wind Walk, perDay: 3}, {spell: Conjure Elemental, perDay: 1},
       {spell: Creation, perDay: 1}, {spell: Gaseous Form, perDay: 1}, {spell: Invisibility, perDay: 1},
       {spell: Major Image, perDay: 1}, {spell: Plane Shift, perDay: 1}]
  features:
    - Elemental Demise
    - {name: Scimitar (Thunder), outcomes: {note: It may deal thunder damage in place of the lightning.}}
    - name: Create Whirlwind
      use: action
      magical: true
      affects: {area: {shape: sphere, feet: 5, range: 120}}
      outcomes:
        - save:
            ability: str
            dc: 18
            failure:
              effect:
                name: In the whirlwind
                conditions: restrained
                ends: [action: {ability: str, dc: 18}, concentration]
        - note: The whirlwind stays, and whoever enters it saves too. An action moves it 60 ft. with those in it.

dust-mephit:
  name: Dust Mephit
  size: small
  type: elemental
  alignment: neutral evil
  challenge: {rating: 1/2, xp: 100, proficiency: 2}
  armorClass: {total: 12}
  hitPoints: {average: 17, dice: 5d6}
  speeds: {walk: 30, fly: 30}
  abilities: {str: 5, dex: 14, con: 10, int: 9, wis: 11, cha: 10}
  skills: {perception: 2, stealth: 4}
  vulnerabilities: {anything: [fire]}
  immunities: {anything: [poison]}
  conditionImmunities: [poisoned]
  senses: {darkvision: 60}
  passivePerception: 12
  languages: Auran, Terran
  attacks:
    Claws: {toHit: 4, ability: dex, reach: 5, damage: [1d4+2 slashing]}
  spellcasting:
    ability: cha
    dc: 10
    innate: [{spell: Sleep, perDay: 1}]
  features:
    - name: Death Burst
      trigger: death
      affects: {around: 5}
      outcomes: {save: {ability: con, dc: 10, failure: {effect: {conditions: blinded, ends: [save, rounds: 10]}}}}
    - name: Blinding Breath
      use: action
      limit: {recharge: 6}
      affects: {area: {shape: cone, feet: 15}}
      outcomes: {save: {ability: dex, dc: 10, failure: {effect: {conditions: blinded, ends: [save, rounds: 10]}}}}

earth-elemental:
  name: Earth Elemental
  size: large
  type: elemental
  alignment: neutral
  challenge: {rating: 5, xp: 1800, proficiency: 3}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 126, dice: 12d10+60}
  speeds: {walk: 30, burrow: 30}
  abilities: {str: 20, dex: 8, con: 20, int: 5, wis: 10, cha: 5}
  vulnerabilities: {anything: [thunder]}
  resistances: {nonmagical: [bludgeoning, piercing, slashing]}
  immunities: {anything: [poison]}
  conditionImmunities: [exhaustion, paralyzed, petrified, poisoned, unconscious]
  senses: {darkvision: 60, tremorsense: 60}
  passivePerception: 10
  languages: Terran
  attacks:
    Slam: {toHit: 8, ability: str, reach: 10, damage: [2d8+5 bludgeoning]}
  multiattack:
    - {Slam: 2}
  features: [Earth Glide, Siege Monster]

efreeti:
  name: Efreeti
  size: large
  type: elemental
  alignment: lawful evil
  challenge: {rating: 11, xp: 7200, proficiency: 4}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 200, dice: 16d10+112}
  speeds: {walk: 40, fly: 60}
  abilities: {str: 22, dex: 12, con: 24, int: 16, wis: 15, cha: 16}
  saves: {int: 7, wis: 6, cha: 7}
  immunities: {anything: [fire]}
  senses: {darkvision: 120}
  passivePerception: 12
  languages: Ignan
  attacks:
    Scimitar: {toHit: 10, ability: str, reach: 5, weapon: scimitar, damage: [2d6+6 slashing, 2d6 fire]}
    Hurl Flame: {toHit: 7, ability: cha, range: 120, damage: [5d6 fire], potency: spell}
  multiattack:
    - {Scimitar: 2}
    - {Hurl Flame: 2}
  spellcasting:
    ability: cha
    dc: 15
    attack: 7
    innate:
      [Detect Magic, {spell: Enlarge/Reduce, perDay: 3}, {spell: Tongues, perDay: 3},
       {spell: Conjure Elemental, perDay: 1}, {spell: Gaseous Form, perDay: 1}, {spell: Invisibility, perDay: 1},
       {spell: Major Image, perDay: 1}, {spell: Plane Shift, perDay: 1}, {spell: Wall of Fire, perDay: 1}]
  features:
    - Elemental Demise

fire-elemental:
  name: Fire Elemental
  size: large
  type: elemental
  alignment: neutral
  challenge: {rating: 5, xp: 1800, proficiency: 3}
  armorClass: {total: 13}
  hitPoints: {average: 102, dice: 12d10+36}
  speeds: {walk: 50}
  abilities: {str: 10, dex: 17, con: 16, int: 6, wis: 10, cha: 7}
  resistances: {nonmagical: [bludgeoning, piercing, slashing]}
  immunities: {anything: [fire, poison]}
  conditionImmunities: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  senses: {darkvision: 60}
  passivePerception: 10
  languages: Ignan
  attacks:
    Touch: {toHit: 6, ability: dex, reach: 5, damage: [2d6+3 fire]}
  multiattack:
    - {Touch: 2}
  features:
    - {name: Fire Form, trigger: was-hit, requires: [is: melee, within: 5], outcomes: {damage: 1d10 fire}}
    - {name: Fire Form (Spaces), modifiers: {has: shares-spaces}}
    - name: Fire Form (Pass Through)
      use: free
      limit: once-a-turn
      affects: {picked: {within: 5, count: 4}}
      outcomes: [damage: 1d10 fire, effect: {name: On fire, ongoing: 1d10 fire, ends: action}]
    - {name: Illumination, use: flavor, outcomes: {note: "Gives bright light for 30 ft., and dim light as far again."}}
    - name: Water Susceptibility
      outcomes:
        note: It takes 1 cold damage for each gallon of water thrown on it, and for each 5 ft. that it moves in water.
    - {name: Touch, use: attack, outcomes: {effect: {name: On fire, ongoing: 1d10 fire, ends: action}}}

gargoyle:
  name: Gargoyle
  size: medium
  type: elemental
  alignment: chaotic evil
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 15, natural: natural armor}
  hitPoints: {average: 52, dice: 7d8+21}
  speeds: {walk: 30, fly: 60}
  abilities: {str: 15, dex: 11, con: 16, int: 6, wis: 11, cha: 7}
  resistances: {nonmagical-unless-adamantine: [bludgeoning, piercing, slashing]}
  immunities: {anything: [poison]}
  conditionImmunities: [exhaustion, petrified, poisoned]
  senses: {darkvision: 60}
  passivePerception: 10
  languages: Terran
  attacks:
    Bite: {toHit: 4, ability: str, reach: 5, damage: [1d6+2 piercing]}
    Claws: {toHit: 4, ability: str, reach: 5, damage: [1d6+2 slashing]}
  multiattack:
    - {Bite: 1, Claws: 1}
  features: [False Appearance]

ice-mephit:
  name: Ice Mephit
  size: small
  type: elemental
  alignment: neutral evil
  challenge: {rating: 1/2, xp: 100, proficiency: 2}
  armorClass: {total: 11}
  hitPoints: {average: 21, dice: 6d6}
  speeds: {walk: 30, fly: 30}
  abilities: {str: 7, dex: 13, con: 10, int: 9, wis: 11, cha: 12}
  skills: {perception: 2, stealth: 3}
  vulnerabilities: {anything: [bludgeoning, fire]}
  immunities: {anything: [cold, poison]}
  conditionImmunities: [poisoned]
  senses: {darkvision: 60}
  passivePerception: 12
  languages: Aquan, Auran
  attacks:
    Claws: {toHit: 3, ability: dex, reach: 5, damage: [1d4+1 slashing, 1d4 cold]}
  spellcasting:
    ability: cha
    innate: [{spell: Fog Cloud, perDay: 1}]
  features:
    - name: Death Burst
      trigger: death
      affects: {around: 5}
      outcomes: {save: {ability: dex, dc: 10, damage: 1d8 slashing, halfOnSuccess: true}}
    - False Appearance
    - name: Frost Breath
      use: action
      limit: {recharge: 6}
      affects: {area: {shape: cone, feet: 15}}
      outcomes: {save: {ability: dex, dc: 10, damage: 2d4 cold, halfOnSuccess: true}}

invisible-stalker:
  name: Invisible Stalker
  size: medium
  type: elemental
  alignment: neutral
  challenge: {rating: 6, xp: 2300, proficiency: 3}
  armorClass: {total: 14}
  hitPoints: {average: 104, dice: 16d8+32}
  speeds: {walk: 50, fly: 50}
  hovers: true
  abilities: {str: 16, dex: 19, con: 14, int: 10, wis: 15, cha: 11}
  skills: {perception: 8, stealth: 10}
  resistances: {nonmagical: [bludgeoning, piercing, slashing]}
  immunities: {anything: [poison]}
  conditionImmunities: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  senses: {darkvision: 60}
  passivePerception: 18
  languages: Auran, understands Common but doesn't speak it
  attacks:
    Slam: {toHit: 6, ability: str, reach: 5, damage: [2d6+3 bludgeoning]}
  multiattack:
    - {Slam: 2}
  features:
    - {name: Invisibility, trigger: fight-start, outcomes: {effect: {conditions: invisible}}}
    - {name: Faultless Tracker, use: flavor, outcomes: {note: Always knows the way to its quarry and to its summoner.}}

magma-mephit:
  name: Magma Mephit
  size: small
  type: elemental
  alignment: neutral evil
  challenge: {rating: 1/2, xp: 100, proficiency: 2}
  armorClass: {total: 11}
  hitPoints: {average: 22, dice: 5d6+5}
  speeds: {walk: 30, fly: 30}
  abilities: {str: 8, dex: 12, con: 12, int: 7, wis: 10, cha: 10}
  skills: {stealth: 3}
  vulnerabilities: {anything: [cold]}
  immunities: {anything: [fire, poison]}
  conditionImmunities: [poisoned]
  senses: {darkvision: 60}
  passivePerception: 10
  languages: Ignan, Terran
  attacks:
    Claws: {toHit: 3, ability: dex, reach: 5, damage: [1d4+1 slashing, 1d4 fire]}
  spellcasting:
    ability: cha
    dc: 10
    innate: [{spell: Heat Metal, perDay: 1}]
  features:
    - name: Death Burst
      trigger: death
      affects: {around: 5}
      outcomes: {save: {ability: dex, dc: 11, damage: 2d6 fire, halfOnSuccess: true}}
    - False Appearance
    - name: Fire Breath
      use: action
      limit: {recharge: 6}
      affects: {area: {shape: cone, feet: 15}}
      outcomes: {save: {ability: dex, dc: 11, damage: 2d6 fire, halfOnSuccess: true}}

magmin:
  name: Magmin
  size: small
  type: elemental
  alignment: chaotic neutral
  challenge: {rating: 1/2, xp: 100, proficiency: 2}
  armorClass: {total: 14, natural: natural armor}
  hitPoints: {average: 9, dice: 2d6+2}
  speeds: {walk: 30}
  abilities: {str: 7, dex: 15, con: 12, int: 8, wis: 11, cha: 10}
  resistances: {nonmagical: [bludgeoning, piercing, slashing]}
  immunities: {anything: [fire]}
  senses: {darkvision: 60}
  passivePerception: 10
  languages: Ignan
  attacks:
    Touch: {toHit: 4, ability: dex, reach: 5, damage: [2d6 fire]}
  features:
    - name: Death Burst
      trigger: death
      affects: {around: 10}
      outcomes: {save: {ability: dex, dc: 11, damage: 2d6 fire, halfOnSuccess: true}}
    - name: Ignited Illumination
      use: flavor
      outcomes:
        note: "A bonus action lights or snuffs its flames: bright light for 10 ft., and dim light as far again."
    - {name: Touch, use: attack, outcomes: {effect: {name: On fire, ongoing: 1d6 fire, ends: action}}}

salamander:
  name: Salamander
  size: large
  type: elemental
  alignment: neutral evil
  challenge: {rating: 5, xp: 1800, proficiency: 3}
  armorClass: {total: 15, natural: natural armor}
  hitPoints: {average: 90, dice: 12d10+24}
  speeds: {walk: 30}
  abilities: {str: 18, dex: 14, con: 15, int: 11, wis: 10, cha: 12}
  vulnerabilities: {anything: [cold]}
  resistances: {nonmagical: [bludgeoning, piercing, slashing]}
  immunities: {anything: [fire]}
  senses: {darkvision: 60}
  passivePerception: 10
  languages: Ignan
  attacks:
    Spear: {toHit: 7, ability: str, reach: 5, range: 20/60, weapon: spear, damage: [2d6+4 piercing, 1d6 fire],
      twoHanded: 2d8+4}
    Tail: {toHit: 7, ability: str, reach: 10, damage: [2d6+4 bludgeoning, 2d6 fire]}
  multiattack:
    - {Spear: 1, Tail: 1}
  features:
    - {name: Heated Body, trigger: was-hit, requires: [is: melee, within: 5], outcomes: {damage: 2d6 fire}}
    - {name: Heated Weapons, use: included, outcomes: {note: Its metal melee weapons add 1d6 fire damage.}}
    - {name: Tail, use: attack, outcomes: {grapple: {escape: 14, conditions: restrained, occupies: true}}}
    - {name: Tail (Coils), requires: [with: Tail, is: target-held], modifiers: {has: always-hits}}

steam-mephit:
  name: Steam Mephit
  size: small
  type: elemental
  alignment: neutral evil
  challenge: {rating: 1/4, xp: 50, proficiency: 2}
  armorClass: {total: 10}
  hitPoints: {average: 21, dice: 6d6}
  speeds: {walk: 30, fly: 30}
  abilities: {str: 5, dex: 11, con: 10, int: 11, wis: 10, cha: 12}
  immunities: {anything: [fire, poison]}
  conditionImmunities: [poisoned]
  senses: {darkvision: 60}
  passivePerception: 10
  languages: Aquan, Ignan
  attacks:
    Claws: {toHit: 2, ability: dex, reach: 5, damage: [1d4 slashing, 1d4 fire]}
  spellcasting:
    ability: cha
    dc: 11
    innate: [{spell: Blur, perDay: 1}]
  features:
    - name: Death Burst
      trigger: death
      affects: {around: 5}
      outcomes: {save: {ability: dex, dc: 10, damage: 1d8 fire}}
    - name: Steam Breath
      use: action
      limit: {recharge: 6}
      affects: {area: {shape: cone, feet: 15}}
      outcomes: {save: {ability: dex, dc: 10, damage: 1d8 fire, halfOnSuccess: true}}

water-elemental:
  name: Water Elemental
  size: large
  type: elemental
  alignment: neutral
  challenge: {rating: 5, xp: 1800, proficiency: 3}
  armorClass: {total: 14, natural: natural armor}
  hitPoints: {average: 114, dice: 12d10+48}
  speeds: {walk: 30, swim: 90}
  abilities: {str: 18, dex: 14, con: 18, int: 5, wis: 10, cha: 8}
  resistances: {anything: [acid], nonmagical: [bludgeoning, piercing, slashing]}
  immunities: {anything: [poison]}
  conditionImmunities: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  senses: {darkvision: 60}
  passivePerception: 10
  languages: Aquan
  attacks:
    Slam: {toHit: 7, ability: str, reach: 5, damage: [2d8+4 bludgeoning]}
  multiattack:
    - {Slam: 2}
  features:
    - {name: Water Form, modifiers: {has: shares-spaces}}
    - name: Freeze
      trigger: damaged
      requires: {damage-type: cold}
      outcomes: {effect: {name: Partly frozen, modifiers: {speed: -20}, ends: {at: end-of-its-next-turn}}}
    - name: Whelm
      use: action
      limit: {recharge: 4}
      affects: {picked: {within: 5, count: 4}}
      outcomes:
        save:
          ability: str
          dc: 15
          damage: 2d8+4 bludgeoning
          failure:
            if:
              requires: {target-size: large}
              then:
                grapple: {escape: 14, conditions: restrained, ongoing: 2d8+4 bludgeoning, onItsTurn: true, limit: 2}
          success: {push: 5}

xorn:
  name: Xorn
  size: medium
  type: elemental
  alignment: neutral
  challenge: {rating: 5, xp: 1800, proficiency: 3}
  armorClass: {total: 19, natural: natural armor}
  hitPoints: {average: 73, dice: 7d8+42}
  speeds: {walk: 20, burrow: 20}
  abilities: {str: 17, dex: 10, con: 22, int: 11, wis: 10, cha: 11}
  skills: {perception: 6, stealth: 3}
  resistances: {nonmagical-unless-adamantine: [piercing, slashing]}
  senses: {darkvision: 60, tremorsense: 60}
  passivePerception: 16
  languages: Terran
  attacks:
    Bite: {toHit: 6, ability: str, reach: 5, damage: [3d6+3 piercing]}
    Claw: {toHit: 6, ability: str, reach: 5, damage: [1d6+3 slashing]}
  multiattack:
    - {Claw: 3, Bite: 1}
  features:
    - Earth Glide
    - Stone Camouflage
    - {name: Treasure Sense, use: flavor, outcomes: {note: Smells gems and precious metal within 60 ft.}}
