- name: Druid
  kind: class
  text: A priest of the wilds, who commands the elements and takes the shapes of beasts.
  needs: {scores: {wis: 13}}
  gives:
    - hit-die: 8
    - favors: [wis, con, dex, int, cha, str]
    - armor: [light, medium, shields]
    - first:
        - weapons: [club, dagger, dart, javelin, mace, quarterstaff, scimitar, sickle, sling, spear]
        - tools: herbalism-kit
        - saves: [int, wis]
        - choose:
            kind: skill
            count: 2
            from: [animal-handling, arcana, insight, medicine, nature, perception, religion, survival]
            usual: [perception, nature, survival]
        - choose-gear: [shield, "simple:sling"]
        - choose-gear: [scimitar, "simple-melee:quarterstaff"]
        - choose-gear: [sprig-of-mistletoe, totem, wooden-staff, yew-wand]
        - gear: [leather-armor, explorers-pack]
  levels:
    1: [spellcasting-druid, druidic]
    2: [wild-shape, druid-circle]
    4: ability-score-improvement
    8: ability-score-improvement
    12: ability-score-improvement
    16: ability-score-improvement
    18: [druid-timeless-body, beast-spells]
    19: ability-score-improvement
    20: archdruid

- key: spellcasting-druid
  name: Spellcasting
  columns: {cantrips: {1: 2, 4: 3, 10: 4}}
  text: After each long rest you prepare $(cast+level atleast 1) druid spells, and can cast their rituals.
  gives: {casting: {ability: wis, progression: full, cantrips: $(cantrips), prepared: $(cast+level atleast 1)}}

- name: Druidic
  text: You know the druids' secret tongue, and spot the messages left in it.
  gives: {languages: druidic}

- name: Wild Shape
  columns: {beasts: {2: "1/4 that neither swim nor fly", 4: "1/2 that do not fly", 8: "1"}}
  text: >-
    As an action, twice between rests, become a beast that you know, from those of challenge up to $(beasts). You have its
    body and hit points and your own mind, and cannot cast. Damage beyond its hit points is yours. It lasts up to $(level/2*60) minutes, and a bonus action ends it.
  gives:
    - choose:
        kind: form
        key: first-shapes
        label: Beast shapes
        count: 4
        from:
          [axe-beak, baboon, badger, boar, camel, cat, deer, draft-horse, elk, giant-badger, giant-centipede,
           giant-fire-beetle, giant-lizard, giant-rat, giant-weasel, giant-wolf-spider, goat, hyena, jackal, lizard,
           mastiff, mule, panther, pony, rat, riding-horse, scorpion, spider, weasel, wolf]
        usual: [wolf, panther, giant-badger, cat]
    - from:
        level: 4
        gives:
          choose:
            kind: form
            key: swimming-shapes
            label: Beast shapes from level 4
            count: 3
            from:
              [ape, axe-beak, baboon, badger, black-bear, boar, camel, cat, constrictor-snake, crab, crocodile, deer,
               draft-horse, elk, frog, giant-badger, giant-centipede, giant-crab, giant-fire-beetle, giant-frog,
               giant-goat, giant-lizard, giant-poisonous-snake, giant-rat, giant-sea-horse, giant-weasel,
               giant-wolf-spider, goat, hyena, jackal, lizard, mastiff, mule, octopus, panther, poisonous-snake, pony,
               quipper, rat, reef-shark, riding-horse, scorpion, sea-horse, spider, warhorse, weasel, wolf]
            usual: [black-bear, crocodile, ape]
    - from:
        level: 8
        gives:
          choose:
            kind: form
            key: flying-shapes
            label: Beast shapes from level 8
            count: 3
            from:
              [ape, axe-beak, baboon, badger, bat, black-bear, blood-hawk, boar, brown-bear, camel, cat,
               constrictor-snake, crab, crocodile, deer, dire-wolf, draft-horse, eagle, elk, flying-snake, frog,
               giant-badger, giant-bat, giant-centipede, giant-crab, giant-eagle, giant-fire-beetle, giant-frog,
               giant-goat, giant-hyena, giant-lizard, giant-octopus, giant-owl, giant-poisonous-snake, giant-rat,
               giant-sea-horse, giant-spider, giant-toad, giant-vulture, giant-wasp, giant-weasel, giant-wolf-spider,
               goat, hawk, hyena, jackal, lion, lizard, mastiff, mule, octopus, owl, panther, poisonous-snake, pony,
               quipper, rat, raven, reef-shark, riding-horse, scorpion, sea-horse, spider, stirge, tiger, vulture,
               warhorse, weasel, wolf]
            usual: [brown-bear, giant-eagle, dire-wolf]
  features: {name: Wild Shape, limit: {per-rest: 2}}

- name: Druid Circle
  gives: {choose: subclass}

- key: druid-timeless-body
  name: Timeless Body
  text: You age one year in ten.

- name: Beast Spells
  text: You can cast in a beast's shape, if the spell needs no materials.

- name: Archdruid
  text: Your Wild Shapes are no longer counted, and your druid spells need no words, gestures or costless materials.

- key: land
  name: Circle of the Land
  kind: subclass
  of: druid
  text: More magic, drawn from the country where you were initiated.
  levels: {2: [bonus-cantrip, natural-recovery, circle-of-the-land], 6: lands-stride, 10: natures-ward, 14: natures-sanctuary}

- name: Bonus Cantrip
  text: You know one more druid cantrip.
  gives: {choose-spells: {count: 1, lists: druid, level: 0}}

- name: Natural Recovery
  text: Once between long rests, a short rest gives back $((level+1)/2) levels of spell slots, none above level 5.
  features: {name: Natural Recovery, limit: {per-day: 1}}

- key: circle-of-the-land
  name: Circle Spells
  text: Your land gives you two spells at each of levels 3, 5, 7 and 9, which are always prepared.
  gives: {choose: {kind: option, label: Your land, usual: circle-of-the-land-forest}}

- key: circle-of-the-land-arctic
  name: Arctic
  kind: option
  of: circle-of-the-land
  gives:
    - from: {level: 3, gives: {spells: [hold-person, spike-growth]}}
    - from: {level: 5, gives: {spells: [sleet-storm, slow]}}
    - from: {level: 7, gives: {spells: [freedom-of-movement, ice-storm]}}
    - from: {level: 9, gives: {spells: [commune-with-nature, cone-of-cold]}}

- key: circle-of-the-land-coast
  name: Coast
  kind: option
  of: circle-of-the-land
  gives:
    - from: {level: 3, gives: {spells: [mirror-image, misty-step]}}
    - from: {level: 5, gives: {spells: [water-breathing, water-walk]}}
    - from: {level: 7, gives: {spells: [control-water, freedom-of-movement]}}
    - from: {level: 9, gives: {spells: [conjure-elemental, scrying]}}

- key: circle-of-the-land-desert
  name: Desert
  kind: option
  of: circle-of-the-land
  gives:
    - from: {level: 3, gives: {spells: [blur, silence]}}
    - from: {level: 5, gives: {spells: [create-food-and-water, protection-from-energy]}}
    - from: {level: 7, gives: {spells: [blight, hallucinatory-terrain]}}
    - from: {level: 9, gives: {spells: [insect-plague, wall-of-stone]}}

- key: circle-of-the-land-forest
  name: Forest
  kind: option
  of: circle-of-the-land
  gives:
    - from: {level: 3, gives: {spells: [barkskin, spider-climb]}}
    - from: {level: 5, gives: {spells: [call-lightning, plant-growth]}}
    - from: {level: 7, gives: {spells: [divination, freedom-of-movement]}}
    - from: {level: 9, gives: {spells: [commune-with-nature, tree-stride]}}

- key: circle-of-the-land-grassland
  name: Grassland
  kind: option
  of: circle-of-the-land
  gives:
    - from: {level: 3, gives: {spells: [invisibility, pass-without-trace]}}
    - from: {level: 5, gives: {spells: [daylight, haste]}}
    - from: {level: 7, gives: {spells: [divination, freedom-of-movement]}}
    - from: {level: 9, gives: {spells: [dream, insect-plague]}}

- key: circle-of-the-land-mountain
  name: Mountain
  kind: option
  of: circle-of-the-land
  gives:
    - from: {level: 3, gives: {spells: [spider-climb, spike-growth]}}
    - from: {level: 5, gives: {spells: [lightning-bolt, meld-into-stone]}}
    - from: {level: 7, gives: {spells: [stone-shape, stoneskin]}}
    - from: {level: 9, gives: {spells: [passwall, wall-of-stone]}}

- key: circle-of-the-land-swamp
  name: Swamp
  kind: option
  of: circle-of-the-land
  gives:
    - from: {level: 3, gives: {spells: [acid-arrow, darkness]}}
    - from: {level: 5, gives: {spells: [water-walk, stinking-cloud]}}
    - from: {level: 7, gives: {spells: [freedom-of-movement, locate-creature]}}
    - from: {level: 9, gives: {spells: [insect-plague, scrying]}}

- key: natures-ward
  name: Nature's Ward
  text: Poison and disease cannot touch you, and no elemental or fey can charm or frighten you.
  gives: [immune: poison, never: poisoned]
  features:
    name: Nature's Ward
    requires: [target-type: [elemental, fey], against: [charmed, frightened]]
    modifiers: {has: always-saves}

- key: natures-sanctuary
  name: Nature's Sanctuary
  text: A beast or plant that attacks you misses unless it makes a DC $(8+pb+cast) Wisdom save. One success is enough for the day.
  features:
    name: Nature's Sanctuary
    trigger: attacked
    requires: {target-type: [beast, plant]}
    outcomes: {save: {ability: wis, dc: $(8+pb+cast), immuneOnSuccess: true, failure: foil}}
