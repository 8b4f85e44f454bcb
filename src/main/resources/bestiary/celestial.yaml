# Figures from SRD 5.1 (CC-BY-4.0). docs/reference/content.md has the format and the full credit.

couatl:
  name: Couatl
  size: medium
  type: celestial
  alignment: lawful good
  challenge: {rating: 4, xp: 1100, proficiency: 2}
  armorClass: {total: 19, natural: natural armor}
  hitPoints: {average: 97, dice: 13d8+39}
  speeds: {walk: 30, fly: 90}
  abilities: {str: 16, dex: 20, con: 17, int: 18, wis: 20, cha: 18}
  saves: {con: 5, wis: 7, cha: 6}
  resistances: {anything: [radiant]}
  immunities: {anything: [psychic], nonmagical: [bludgeoning, piercing, slashing]}
  senses: {truesight: 120}
  passivePerception: 15
  languages: all, telepathy 120 ft.
  attacks:
    Bite: {toHit: 8, ability: dex, reach: 5, damage: [1d6+5 piercing], potency: magic-weapon}
    Constrict: {toHit: 6, ability: str, reach: 10, damage: [2d6+3 bludgeoning], potency: magic-weapon}
  spellcasting:
    ability: cha
    dc: 14
    innate:
      [Detect Evil and Good, Detect Magic, Detect Thoughts, {spell: Bless, perDay: 3},
       {spell: Create Food and Water, perDay: 3}, {spell: Cure Wounds, perDay: 3},
       {spell: Lesser Restoration, perDay: 3}, {spell: Protection from Poison, perDay: 3},
       {spell: Sanctuary, perDay: 3}, {spell: Shield, perDay: 3}, {spell: Dream, perDay: 1},
       {spell: Greater Restoration, perDay: 1}, {spell: Scrying, perDay: 1}]
  features:
    - Magic Weapons
    - name: Shielded Mind
      use: flavor
      outcomes: {note: "It cannot be scried or located, and its mind cannot be read."}
    - name: Bite
      use: attack
      outcomes:
        save:
          ability: con
          dc: 13
          failure:
            - effect: {conditions: poisoned, ends: {rounds: 14400}}
            - effect: {conditions: unconscious, ends: [rounds: 14400, action]}
    - name: Constrict
      use: attack
      requires: {target-size: medium}
      outcomes: {grapple: {escape: 15, conditions: restrained, occupies: true}}
    - name: Change Shape
      use: action
      magical: true
      outcomes:
        note: >-
          Becomes a humanoid or beast of its own challenge or less, or itself again. It keeps its hit points and mind;
          use the new body for the rest.

deva:
  name: Deva
  size: medium
  type: celestial
  alignment: lawful good
  challenge: {rating: 10, xp: 5900, proficiency: 4}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 136, dice: 16d8+64}
  speeds: {walk: 30, fly: 90}
  abilities: {str: 18, dex: 18, con: 18, int: 17, wis: 20, cha: 20}
  saves: {wis: 9, cha: 9}
  skills: {insight: 9, perception: 9}
  resistances: {anything: [radiant], nonmagical: [bludgeoning, piercing, slashing]}
  conditionImmunities: [charmed, exhaustion, frightened]
  senses: {darkvision: 120}
  passivePerception: 19
  languages: all, telepathy 120 ft.
  attacks:
    Mace: {toHit: 8, ability: str, reach: 5, weapon: mace, damage: [1d6+4 bludgeoning, 4d8 radiant],
      potency: magic-weapon}
  multiattack:
    - {Mace: 2}
  spellcasting:
    ability: cha
    dc: 17
    innate: [Detect Evil and Good, {spell: Commune, perDay: 1}, {spell: Raise Dead, perDay: 1}]
  features:
    - name: Angelic Weapons
      use: included
      outcomes: {note: Its weapon attacks count as magical and add 4d8 radiant damage.}
    - Magic Resistance
    - name: Healing Touch
      use: action
      limit: {per-day: 3}
      magical: true
      affects: {picked: {within: 5, whom: allies}}
      outcomes: [heal: 4d8+2, cure: [poisoned, blinded, deafened]]
    - name: Change Shape
      use: action
      magical: true
      outcomes:
        note: >-
          Becomes a humanoid or beast of its own challenge or less, or itself again. It keeps its hit points and mind;
          use the new body for the rest.

pegasus:
  name: Pegasus
  size: large
  type: celestial
  alignment: chaotic good
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 12}
  hitPoints: {average: 59, dice: 7d10+21}
  speeds: {walk: 60, fly: 90}
  abilities: {str: 18, dex: 15, con: 16, int: 10, wis: 15, cha: 13}
  saves: {dex: 4, wis: 4, cha: 3}
  skills: {perception: 6}
  passivePerception: 16
  languages: understands Celestial, Common, Elvish, and Sylvan but can't speak
  attacks:
    Hooves: {toHit: 6, ability: str, reach: 5, damage: [2d6+4 bludgeoning]}

planetar:
  name: Planetar
  size: large
  type: celestial
  alignment: lawful good
  challenge: {rating: 16, xp: 15000, proficiency: 5}
  armorClass: {total: 19, natural: natural armor}
  hitPoints: {average: 200, dice: 16d10+112}
  speeds: {walk: 40, fly: 120}
  abilities: {str: 24, dex: 20, con: 24, int: 19, wis: 22, cha: 25}
  saves: {con: 12, wis: 11, cha: 12}
  skills: {perception: 11}
  resistances: {anything: [radiant], nonmagical: [bludgeoning, piercing, slashing]}
  conditionImmunities: [charmed, exhaustion, frightened]
  senses: {truesight: 120}
  passivePerception: 21
  languages: all, telepathy 120 ft.
  attacks:
    Greatsword: {toHit: 12, ability: str, reach: 5, weapon: greatsword, damage: [4d6+7 slashing, 5d8 radiant],
      potency: magic-weapon}
  multiattack:
    - {Greatsword: 2}
  spellcasting:
    ability: cha
    dc: 20
    innate:
      [Detect Evil and Good, {spell: Invisibility, selfOnly: true}, {spell: Blade Barrier, perDay: 3},
       {spell: Dispel Evil and Good, perDay: 3}, {spell: Flame Strike, perDay: 3}, {spell: Raise Dead, perDay: 3},
       {spell: Commune, perDay: 1}, {spell: Control Weather, perDay: 1}, {spell: Insect Plague, perDay: 1}]
  features:
    - name: Angelic Weapons
      use: included
      outcomes: {note: Its weapon attacks count as magical and add 5d8 radiant damage.}
    - Divine Awareness
    - Magic Resistance
    - name: Healing Touch
      use: action
      limit: {per-day: 4}
      magical: true
      affects: {picked: {within: 5, whom: allies}}
      outcomes: [heal: 6d8+3, cure: [poisoned, blinded, deafened]]

solar:
  name: Solar
  size: large
  type: celestial
  alignment: lawful good
  challenge: {rating: 21, xp: 33000, proficiency: 7}
  armorClass: {total: 21, natural: natural armor}
  hitPoints: {average: 243, dice: 18d10+144}
  speeds: {walk: 50, fly: 150}
  abilities: {str: 26, dex: 22, con: 26, int: 25, wis: 25, cha: 30}
  saves: {int: 14, wis: 14, cha: 17}
  skills: {perception: 14}
  resistances: {anything: [radiant], nonmagical: [bludgeoning, piercing, slashing]}
  immunities: {anything: [necrotic, poison]}
  conditionImmunities: [charmed, exhaustion, frightened, poisoned]
  senses: {truesight: 120}
  passivePerception: 24
  languages: all, telepathy 120 ft.
  attacks:
    Greatsword: {toHit: 15, ability: str, reach: 5, weapon: greatsword, damage: [4d6+8 slashing, 6d8 radiant],
      potency: magic-weapon}
    Slaying Longbow: {toHit: 13, ability: dex, range: 150/600, weapon: longbow, damage: [2d8+6 piercing, 6d8 radiant],
      potency: magic-weapon}
  multiattack:
    - {Greatsword: 2}
  spellcasting:
    ability: cha
    dc: 25
    innate:
      [Detect Evil and Good, {spell: Invisibility, selfOnly: true}, {spell: Blade Barrier, perDay: 3},
       {spell: Dispel Evil and Good, perDay: 3}, {spell: Resurrection, perDay: 3}, {spell: Commune, perDay: 1},
       {spell: Control Weather, perDay: 1}]
  features:
    - name: Angelic Weapons
      use: included
      outcomes: {note: Its weapon attacks count as magical and add 6d8 radiant damage.}
    - Divine Awareness
    - Magic Resistance
    - name: Slaying Longbow
      use: attack
      outcomes: {if: {requires: {target-hit-points: 100}, then: {save: {ability: con, dc: 15, failure: {fate: dies}}}}}
    - {name: Flying Sword, use: action, magical: true, outcomes: {effect: {name: Flying Sword, ends: {at: used-again}}}}
    - name: Flying Sword (Attack)
      use: bonus-action
      requires: {under: Flying Sword}
      outcomes: [note: "The sword flies up to 50 ft. first, and attacks from where it is.", attack: Greatsword]
    - name: Healing Touch
      use: action
      limit: {per-day: 4}
      magical: true
      affects: {picked: {within: 5, whom: allies}}
      outcomes: [heal: 8d8+4, cure: [poisoned, blinded, deafened]]
    - {name: Teleport, use: legendary-action, magical: true, outcomes: {teleport: 120}}
    - name: Searing Burst
      use: legendary-action
      cost: 2
      magical: true
      affects: {around: {within: 10, whom: enemies}}
      outcomes: {save: {ability: dex, dc: 23, damage: [4d6 fire, 4d6 radiant], halfOnSuccess: true}}
    - name: Blinding Gaze
      use: legendary-action
      cost: 3
      requires: [is: sees-target, is: target-sees-it]
      affects: {picked: 30}
      outcomes: {save: {ability: con, dc: 15, failure: {effect: {conditions: blinded}}}}

unicorn:
  name: Unicorn
  size: large
  type: celestial
  alignment: lawful good
  challenge: {rating: 5, xp: 1800, proficiency: 3}
  armorClass: {total: 12}
  hitPoints: {average: 67, dice: 9d10+18}
  speeds: {walk: 50}
  abilities: {str: 18, dex: 14, con: 15, int: 11, wis: 17, cha: 16}
  immunities: {anything: [poison]}
  conditionImmunities: [charmed, paralyzed, poisoned]
  senses: {darkvision: 60}
  passivePerception: 13
  languages: Celestial, Elvish, Sylvan, telepathy 60 ft.
  attacks:
    Hooves: {toHit: 7, ability: str, reach: 5, damage: [2d6+4 bludgeoning], potency: magic-weapon}
    Horn: {toHit: 7, ability: str, reach: 5, damage: [1d8+4 piercing], potency: magic-weapon}
  multiattack:
    - {Hooves: 1, Horn: 1}
  spellcasting:
    ability: cha
    dc: 14
    innate:
      [Detect Evil and Good, Druidcraft, Pass without Trace, {spell: Calm Emotions, perDay: 1},
       {spell: Dispel Evil and Good, perDay: 1}, {spell: Entangle, perDay: 1}]
  features:
    - name: Charge
      trigger: hit
      requires: [with: Horn, charged: 20]
      outcomes: [damage: 2d8 piercing, save: {ability: str, dc: 15, failure: {condition: prone}}]
    - Magic Resistance
    - Magic Weapons
    - name: Healing Touch
      use: action
      limit: {per-day: 3}
      magical: true
      affects: {picked: {within: 5, whom: allies}}
      outcomes: [heal: 2d8+2, cure: poisoned]
    - name: Teleport
      use: action
      limit: {per-day: 1}
      magical: true
      outcomes:
        note: It leaves for a place that it knows within a mile, with up to three willing creatures within 5 ft.
    - {name: Hooves Attack, use: legendary-action, outcomes: {attack: Hooves}}
    - name: Shimmering Shield
      use: legendary-action
      cost: 2
      magical: true
      affects: {picked: {within: 60, whom: itself-or-allies}}
      outcomes: {effect: {modifiers: {armor-class: 2}, ends: {at: end-of-its-next-turn}}}
    - {name: Heal Self, use: legendary-action, cost: 3, magical: true, outcomes: {heal: 2d8+2}}
