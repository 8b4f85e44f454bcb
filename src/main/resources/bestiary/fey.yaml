# Figures from SRD 5.1 (CC-BY-4.0). docs/reference/content.md has the format and the full credit.

blink-dog:
  name: Blink Dog
  size: medium
  type: fey
  alignment: lawful good
  challenge: {rating: 1/4, xp: 50, proficiency: 2}
  armorClass: {total: 13}
  hitPoints: {average: 22, dice: 4d8+4}
  speeds: {walk: 40}
  abilities: {str: 12, dex: 17, con: 12, int: 10, wis: 13, cha: 11}
  skills: {perception: 3, stealth: 5}
  passivePerception: 10
  languages: Blink Dog, understands Sylvan but can't speak it
  attacks:
    Bite: {toHit: 3, ability: str, reach: 5, damage: [1d6+1 piercing]}
  features:
    - Keen Hearing and Smell
    - {name: Teleport, use: action, limit: {recharge: 4}, magical: true, outcomes: [teleport: 40, attack: Bite]}

dryad:
  name: Dryad
  size: medium
  type: fey
  alignment: neutral
  challenge: {rating: 1, xp: 200, proficiency: 2}
  armorClass: {total: 11}
  hitPoints: {average: 22, dice: 5d8}
  speeds: {walk: 30}
  abilities: {str: 10, dex: 12, con: 11, int: 14, wis: 15, cha: 18}
  skills: {perception: 4, stealth: 5}
  senses: {darkvision: 60}
  passivePerception: 14
  languages: Elvish, Sylvan
  attacks:
    Club: {toHit: 2, ability: str, reach: 5, weapon: club, damage: [1d4 bludgeoning]}
  spellcasting:
    ability: cha
    dc: 14
    innate:
      [Druidcraft, {spell: Entangle, perDay: 3}, {spell: Goodberry, perDay: 3}, {spell: Barkskin, perDay: 1},
       {spell: Pass without Trace, perDay: 1}, {spell: Shillelagh, perDay: 1}]
  features:
    - Magic Resistance
    - {name: Speak with Beasts and Plants, use: flavor, outcomes: {note: Talks with animals and plants.}}
    - name: Tree Stride
      use: free
      limit: once-a-turn
      magical: true
      requires: {while: among trees}
      outcomes: [note: "It steps from a large living tree in reach to another, for 10 ft. of movement.", teleport: 60]
    - name: Fey Charm
      use: action
      magical: true
      requires: [target-type: [humanoid, beast], is: sees-target, is: target-sees-it]
      affects: {picked: 30}
      outcomes:
        save:
          ability: wis
          dc: 14
          failure: {effect: {conditions: charmed, ends: [save: {whenDamaged: true}, at: it-dies, rounds: 14400]}}
          immuneOnSuccess: true

green-hag:
  name: Green Hag
  size: medium
  type: fey
  alignment: neutral evil
  challenge: {rating: 3, xp: 700, proficiency: 2}
  armorClass: {total: 17, natural: natural armor}
  hitPoints: {average: 82, dice: 11d8+33}
  speeds: {walk: 30}
  abilities: {str: 18, dex: 12, con: 16, int: 13, wis: 14, cha: 14}
  skills: {arcana: 3, deception: 4, perception: 4, stealth: 3}
  senses: {darkvision: 60}
  passivePerception: 14
  languages: Common, Draconic, Sylvan
  attacks:
    Claws: {toHit: 6, ability: str, reach: 5, damage: [2d8+4 slashing]}
  spellcasting:
    ability: cha
    dc: 12
    innate: [Dancing Lights, Minor Illusion, Vicious Mockery]
  features:
    - Amphibious
    - {name: Mimicry, use: flavor, outcomes: {note: Imitates sounds and voices. DC 14 Insight sees through it.}}
    - name: Illusory Appearance
      use: flavor
      outcomes:
        note: An action disguises it as another humanoid shape. Touch, or DC 20 Investigation, gives it away.
    - name: Invisible Passage
      use: action
      magical: true
      outcomes: {effect: {conditions: invisible, ends: [at: target-attacks, concentration]}}

satyr:
  name: Satyr
  size: medium
  type: fey
  alignment: chaotic neutral
  challenge: {rating: 1/2, xp: 100, proficiency: 2}
  armorClass: {total: 14, armor: leather-armor}
  hitPoints: {average: 31, dice: 7d8}
  speeds: {walk: 40}
  abilities: {str: 12, dex: 16, con: 11, int: 12, wis: 10, cha: 14}
  skills: {perception: 2, performance: 6, stealth: 5}
  passivePerception: 12
  languages: Common, Elvish, Sylvan
  attacks:
    Ram: {toHit: 3, ability: str, reach: 5, damage: [2d4+1 bludgeoning]}
    Shortsword: {toHit: 5, ability: dex, reach: 5, weapon: shortsword, damage: [1d6+3 piercing]}
    Shortbow: {toHit: 5, ability: dex, range: 80/320, weapon: shortbow, damage: [1d6+3 piercing]}
  features: [Magic Resistance]

sea-hag:
  name: Sea Hag
  size: medium
  type: fey
  alignment: chaotic evil
  challenge: {rating: 2, xp: 450, proficiency: 2}
  armorClass: {total: 14, natural: natural armor}
  hitPoints: {average: 52, dice: 7d8+21}
  speeds: {walk: 30, swim: 40}
  abilities: {str: 16, dex: 13, con: 16, int: 12, wis: 12, cha: 13}
  senses: {darkvision: 60}
  passivePerception: 11
  languages: Aquan, Common, Giant
  attacks:
    Claws: {toHit: 5, ability: str, reach: 5, damage: [2d6+3 slashing]}
  features:
    - Amphibious
    - name: Horrific Appearance
      trigger: others-turn-start
      requires: [within: 30, target-type: humanoid, is: target-sees-it]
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
                ability: wis
                dc: 11
                failure: {effect: {conditions: frightened, ends: [save: {disadvantage: true}, rounds: 10]}}
                immuneAfter: true
    - name: Death Glare
      use: action
      magical: true
      requires: [target-has: frightened, is: sees-target, is: target-sees-it]
      affects: {picked: 30}
      outcomes: {save: {ability: wis, dc: 11, failure: {fate: drops-to-zero}}}
    - name: Illusory Appearance
      use: flavor
      outcomes:
        note: An action disguises it as another humanoid shape. Touch, or DC 16 Investigation, gives it away.

sprite:
  name: Sprite
  size: tiny
  type: fey
  alignment: neutral good
  challenge: {rating: 1/4, xp: 50, proficiency: 2}
  armorClass: {total: 15, armor: leather-armor}
  hitPoints: {average: 2, dice: 1d4}
  speeds: {walk: 10, fly: 40}
  movesBy: fly
  abilities: {str: 3, dex: 18, con: 10, int: 14, wis: 13, cha: 11}
  skills: {perception: 3, stealth: 8}
  passivePerception: 13
  languages: Common, Elvish, Sylvan
  attacks:
    Longsword: {toHit: 2, ability: str, reach: 5, weapon: longsword, damage: [1 slashing]}
    Shortbow: {toHit: 6, ability: dex, range: 40/160, weapon: shortbow, damage: [1 piercing]}
  features:
    - name: Shortbow
      use: attack
      outcomes:
        save:
          ability: con
          dc: 10
          failure: {effect: {conditions: poisoned, ends: {rounds: 10}}}
          badFailure: {effect: {conditions: unconscious, ends: [rounds: 10, at: target-is-damaged, action]}}
    - name: Heart Sight
      use: flavor
      outcomes: {note: "A touch tells it how a creature feels and, on a failed DC 10 CHA save, its alignment."}
    - name: Invisibility
      use: action
      magical: true
      outcomes: {effect: {conditions: invisible, ends: [at: target-attacks, concentration]}}
