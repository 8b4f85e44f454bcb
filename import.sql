-- The built-in equipment catalog. It is applied again at the next start whenever this file changes.
-- Costs are in copper pieces, weights in pounds, ranges in feet. A Strength requirement is a score; 0 means none.
-- Lists are separated by a comma and a space. offered_under, replaced_under and made_under list add-ons and
-- topic=option choices, of which one must be in force.
-- docs/equipment.md explains each column, says which figures no rule document gives, and credits SRD 5.1 (CC-BY-4.0).

-- Weapons. The speeds, Strength scores and support are for the Speed Variant.
INSERT INTO item (
  category, slug, name, cost_copper, weight_pounds, martial, ranged, damage_dice, damage_type, versatile_dice,
  normal_range, long_range, speed, versatile_speed, ranged_speed, mounted_speed, minimum_strength, optimal_strength,
  loading_strength, supportable, properties, description)
VALUES
  ('weapon', 'club',           'Club',            10,   2,    FALSE, FALSE, '1d4',  'bludgeoning', NULL,   NULL, NULL, 4, NULL, NULL, NULL, 5,  8,  0,  FALSE, 'light', NULL),
  ('weapon', 'dagger',         'Dagger',          200,  1,    FALSE, FALSE, '1d4',  'piercing',    NULL,   20,   60,   4, NULL, 4,    NULL, 0,  0,  0,  FALSE, 'finesse, light, thrown', NULL),
  ('weapon', 'greatclub',      'Greatclub',       20,   10,   FALSE, FALSE, '1d8',  'bludgeoning', NULL,   NULL, NULL, 1, NULL, NULL, NULL, 10, 13, 0,  FALSE, 'two-handed', NULL),
  ('weapon', 'handaxe',        'Handaxe',         500,  2,    FALSE, FALSE, '1d6',  'slashing',    NULL,   20,   60,   4, NULL, 4,    NULL, 7,  10, 0,  FALSE, 'light, thrown', NULL),
  ('weapon', 'javelin',        'Javelin',         50,   2,    FALSE, FALSE, '1d6',  'piercing',    NULL,   30,   120,  3, NULL, 3,    NULL, 7,  10, 0,  FALSE, 'thrown', NULL),
  ('weapon', 'light-hammer',   'Light hammer',    200,  2,    FALSE, FALSE, '1d4',  'bludgeoning', NULL,   20,   60,   4, NULL, 4,    NULL, 7,  10, 0,  FALSE, 'light, thrown', NULL),
  ('weapon', 'mace',           'Mace',            500,  4,    FALSE, FALSE, '1d6',  'bludgeoning', NULL,   NULL, NULL, 3, NULL, NULL, NULL, 8,  11, 0,  FALSE, '', NULL),
  ('weapon', 'quarterstaff',   'Quarterstaff',    20,   4,    FALSE, FALSE, '1d6',  'bludgeoning', '1d8',  NULL, NULL, 2, 3,    NULL, NULL, 5,  8,  0,  FALSE, 'versatile', NULL),
  ('weapon', 'sickle',         'Sickle',          100,  2,    FALSE, FALSE, '1d4',  'slashing',    NULL,   NULL, NULL, 4, NULL, NULL, NULL, 5,  8,  0,  FALSE, 'light', NULL),
  ('weapon', 'spear',          'Spear',           100,  3,    FALSE, FALSE, '1d6',  'piercing',    '1d8',  20,   60,   2, 3,    2,    NULL, 7,  10, 0,  FALSE, 'thrown, versatile', NULL),
  ('weapon', 'crossbow-light', 'Crossbow, light', 2500, 5,    FALSE, TRUE,  '1d8',  'piercing',    NULL,   80,   320,  4, NULL, 4,    NULL, 7,  9,  9,  TRUE,  'ammunition, loading, two-handed', NULL),
  ('weapon', 'dart',           'Dart',            5,    0.25, FALSE, TRUE,  '1d4',  'piercing',    NULL,   20,   60,   4, NULL, 4,    NULL, 0,  0,  0,  FALSE, 'finesse, thrown', NULL),
  ('weapon', 'shortbow',       'Shortbow',        2500, 2,    FALSE, TRUE,  '1d6',  'piercing',    NULL,   80,   320,  4, NULL, 4,    NULL, 7,  10, 0,  FALSE, 'ammunition, two-handed', NULL),
  ('weapon', 'sling',          'Sling',           10,   0,    FALSE, TRUE,  '1d4',  'bludgeoning', NULL,   30,   120,  4, NULL, 4,    NULL, 0,  0,  0,  FALSE, 'ammunition', NULL),
  ('weapon', 'battleaxe',      'Battleaxe',       1000, 4,    TRUE,  FALSE, '1d8',  'slashing',    '1d10', NULL, NULL, 2, 3,    NULL, NULL, 10, 13, 0,  FALSE, 'versatile', NULL),
  ('weapon', 'flail',          'Flail',           1000, 2,    TRUE,  FALSE, '1d8',  'bludgeoning', NULL,   NULL, NULL, 3, NULL, NULL, NULL, 10, 13, 0,  FALSE, '', NULL),
  ('weapon', 'glaive',         'Glaive',          2000, 6,    TRUE,  FALSE, '1d10', 'slashing',    NULL,   NULL, NULL, 0, NULL, NULL, NULL, 12, 15, 0,  FALSE, 'heavy, reach, two-handed', NULL),
  ('weapon', 'greataxe',       'Greataxe',        3000, 7,    TRUE,  FALSE, '1d12', 'slashing',    NULL,   NULL, NULL, 0, NULL, NULL, NULL, 13, 15, 0,  FALSE, 'heavy, two-handed', NULL),
  ('weapon', 'greatsword',     'Greatsword',      5000, 6,    TRUE,  FALSE, '2d6',  'slashing',    NULL,   NULL, NULL, 0, NULL, NULL, NULL, 13, 15, 0,  FALSE, 'heavy, two-handed', NULL),
  ('weapon', 'halberd',        'Halberd',         2000, 6,    TRUE,  FALSE, '1d10', 'slashing',    NULL,   NULL, NULL, 0, NULL, NULL, NULL, 12, 15, 0,  FALSE, 'heavy, reach, two-handed', NULL),
  ('weapon', 'lance',          'Lance',           1000, 6,    TRUE,  FALSE, '1d12', 'piercing',    NULL,   NULL, NULL, 1, NULL, NULL, 3,    12, 15, 0,  FALSE, 'reach, special',
     'Attacks on a target within 5 feet have disadvantage. It takes two hands unless you are mounted.'),
  ('weapon', 'longsword',      'Longsword',       1500, 3,    TRUE,  FALSE, '1d8',  'slashing',    '1d10', NULL, NULL, 2, 3,    NULL, NULL, 10, 13, 0,  FALSE, 'versatile', NULL),
  ('weapon', 'maul',           'Maul',            1000, 10,   TRUE,  FALSE, '2d6',  'bludgeoning', NULL,   NULL, NULL, 0, NULL, NULL, NULL, 13, 15, 0,  FALSE, 'heavy, two-handed', NULL),
  ('weapon', 'morningstar',    'Morningstar',     1500, 4,    TRUE,  FALSE, '1d8',  'piercing',    NULL,   NULL, NULL, 3, NULL, NULL, NULL, 10, 13, 0,  FALSE, '', NULL),
  ('weapon', 'pike',           'Pike',            500,  18,   TRUE,  FALSE, '1d10', 'piercing',    NULL,   NULL, NULL, 0, NULL, NULL, NULL, 12, 15, 0,  FALSE, 'heavy, reach, two-handed', NULL),
  ('weapon', 'rapier',         'Rapier',          2500, 2,    TRUE,  FALSE, '1d8',  'piercing',    NULL,   NULL, NULL, 3, NULL, NULL, NULL, 7,  10, 0,  FALSE, 'finesse', NULL),
  ('weapon', 'scimitar',       'Scimitar',        2500, 3,    TRUE,  FALSE, '1d6',  'slashing',    NULL,   NULL, NULL, 4, NULL, NULL, NULL, 7,  10, 0,  FALSE, 'finesse, light', NULL),
  ('weapon', 'shortsword',     'Shortsword',      1000, 2,    TRUE,  FALSE, '1d6',  'piercing',    NULL,   NULL, NULL, 4, NULL, NULL, NULL, 5,  8,  0,  FALSE, 'finesse, light', NULL),
  ('weapon', 'trident',        'Trident',         500,  4,    TRUE,  FALSE, '1d6',  'piercing',    '1d8',  20,   60,   2, 3,    2,    NULL, 9,  12, 0,  FALSE, 'thrown, versatile', NULL),
  ('weapon', 'war-pick',       'War pick',        500,  2,    TRUE,  FALSE, '1d8',  'piercing',    NULL,   NULL, NULL, 3, NULL, NULL, NULL, 10, 13, 0,  FALSE, '', NULL),
  ('weapon', 'warhammer',      'Warhammer',       1500, 2,    TRUE,  FALSE, '1d8',  'bludgeoning', '1d10', NULL, NULL, 2, 3,    NULL, NULL, 10, 13, 0,  FALSE, 'versatile', NULL),
  ('weapon', 'whip',           'Whip',            200,  3,    TRUE,  FALSE, '1d4',  'slashing',    NULL,   NULL, NULL, 3, NULL, NULL, NULL, 5,  8,  0,  FALSE, 'finesse, reach', NULL),
  ('weapon', 'blowgun',        'Blowgun',         1000, 1,    TRUE,  TRUE,  '1',    'piercing',    NULL,   25,   100,  4, NULL, 4,    NULL, 0,  0,  0,  FALSE, 'ammunition, loading', NULL),
  ('weapon', 'crossbow-hand',  'Crossbow, hand',  7500, 3,    TRUE,  TRUE,  '1d6',  'piercing',    NULL,   30,   120,  4, NULL, 4,    NULL, 5,  8,  0,  FALSE, 'ammunition, light, loading', NULL),
  ('weapon', 'crossbow-heavy', 'Crossbow, heavy', 5000, 18,   TRUE,  TRUE,  '1d10', 'piercing',    NULL,   100,  400,  4, NULL, 4,    NULL, 11, 13, 13, TRUE,  'ammunition, heavy, loading, two-handed', NULL),
  ('weapon', 'longbow',        'Longbow',         5000, 2,    TRUE,  TRUE,  '1d8',  'piercing',    NULL,   150,  600,  4, NULL, 4,    NULL, 10, 13, 0,  FALSE, 'ammunition, heavy, two-handed', NULL),
  ('weapon', 'net',            'Net',             100,  3,    TRUE,  TRUE,  NULL,   NULL,          NULL,   5,    15,   4, NULL, 4,    NULL, 7,  10, 0,  FALSE, 'special, thrown',
     'A Large or smaller creature that it hits is restrained until a DC 10 Strength check, or 5 slashing damage against AC 10, frees it.')
ON DUPLICATE KEY UPDATE
  category = VALUES(category), name = VALUES(name), cost_copper = VALUES(cost_copper),
  weight_pounds = VALUES(weight_pounds), martial = VALUES(martial), ranged = VALUES(ranged),
  damage_dice = VALUES(damage_dice), damage_type = VALUES(damage_type), versatile_dice = VALUES(versatile_dice),
  normal_range = VALUES(normal_range), long_range = VALUES(long_range), speed = VALUES(speed),
  versatile_speed = VALUES(versatile_speed), ranged_speed = VALUES(ranged_speed),
  mounted_speed = VALUES(mounted_speed), minimum_strength = VALUES(minimum_strength),
  optimal_strength = VALUES(optimal_strength), loading_strength = VALUES(loading_strength),
  supportable = VALUES(supportable), properties = VALUES(properties), description = VALUES(description);

-- The weapons that 5E Revised adds.
INSERT INTO item (
  category, slug, name, cost_copper, weight_pounds, martial, ranged, damage_dice, damage_type, damage_types,
  normal_range, long_range, speed, minimum_strength, optimal_strength, properties, offered_under, description)
VALUES
  ('weapon', 'polearm',       'Polearm',       2000, 6, TRUE,  FALSE, '1d10', 'piercing', 'piercing, slashing', NULL, NULL, 0, 12, 15, 'heavy, reach, two-handed', 'weapon-properties=revised',
     'Its buyer picks the two damage types of its head.'),
  ('weapon', 'spear-thrower', 'Spear-thrower', 100,  1, FALSE, TRUE,  '1d8',  'piercing', NULL,                 60,   180,  4, 7,  10, 'ammunition',               'revised-gear',
     'A hooked lever that hurls war darts.')
ON DUPLICATE KEY UPDATE
  category = VALUES(category), name = VALUES(name), cost_copper = VALUES(cost_copper),
  weight_pounds = VALUES(weight_pounds), martial = VALUES(martial), ranged = VALUES(ranged),
  damage_dice = VALUES(damage_dice), damage_type = VALUES(damage_type), damage_types = VALUES(damage_types),
  normal_range = VALUES(normal_range), long_range = VALUES(long_range), speed = VALUES(speed),
  minimum_strength = VALUES(minimum_strength), optimal_strength = VALUES(optimal_strength),
  properties = VALUES(properties), offered_under = VALUES(offered_under), description = VALUES(description);

-- Armor. standard_strength is plain 5e's requirement and minimum_strength the Speed Variant's.
INSERT INTO item (
  category, slug, name, cost_copper, weight_pounds, armor_weight, armor_class, standard_strength,
  stealth_disadvantage, damage_reduction, minimum_strength)
VALUES
  ('armor', 'padded-armor',          'Padded Armor',          500,    8,  'light',  11, 0,  TRUE,  1, 0),
  ('armor', 'leather-armor',         'Leather Armor',         1000,   10, 'light',  11, 0,  FALSE, 1, 0),
  ('armor', 'studded-leather-armor', 'Studded Leather Armor', 4500,   13, 'light',  12, 0,  FALSE, 2, 8),
  ('armor', 'hide-armor',            'Hide Armor',            1000,   12, 'medium', 12, 0,  FALSE, 2, 9),
  ('armor', 'chain-shirt',           'Chain Shirt',           5000,   20, 'medium', 13, 0,  FALSE, 3, 10),
  ('armor', 'scale-mail',            'Scale Mail',            5000,   45, 'medium', 14, 0,  TRUE,  4, 11),
  ('armor', 'breastplate',           'Breastplate',           40000,  20, 'medium', 14, 0,  FALSE, 4, 11),
  ('armor', 'half-plate-armor',      'Half Plate Armor',      75000,  40, 'medium', 15, 0,  TRUE,  5, 12),
  ('armor', 'ring-mail',             'Ring Mail',             3000,   40, 'heavy',  14, 0,  TRUE,  4, 12),
  ('armor', 'chain-mail',            'Chain Mail',            7500,   55, 'heavy',  16, 13, TRUE,  6, 13),
  ('armor', 'splint-armor',          'Splint Armor',          20000,  60, 'heavy',  17, 15, TRUE,  7, 15),
  ('armor', 'plate-armor',           'Plate Armor',           150000, 65, 'heavy',  18, 15, TRUE,  8, 15)
ON DUPLICATE KEY UPDATE
  category = VALUES(category), name = VALUES(name), cost_copper = VALUES(cost_copper),
  weight_pounds = VALUES(weight_pounds), armor_weight = VALUES(armor_weight), armor_class = VALUES(armor_class),
  standard_strength = VALUES(standard_strength), stealth_disadvantage = VALUES(stealth_disadvantage),
  damage_reduction = VALUES(damage_reduction), minimum_strength = VALUES(minimum_strength);

-- Shields. armor_class is a bonus here. Plain 5e has only the second, which the Speed Variant calls medium.
INSERT INTO item (
  category, slug, name, cost_copper, weight_pounds, armor_class, speed, block_dice, minimum_strength, finesse,
  deploy_hit_points, offered_under)
VALUES
  ('shield', 'buckler',      'Buckler',      800,  3,  1, 5, '1d6',  0,  TRUE,  0,  'shields=speed, shields=acless, block-pool'),
  ('shield', 'shield',       'Shield',       1000, 6,  2, 4, '1d8',  10, FALSE, 0,  NULL),
  ('shield', 'pavise',       'Pavise',       2000, 12, 2, 3, '1d10', 12, FALSE, 20, 'shields=speed, block-pool'),
  ('shield', 'heavy-shield', 'Heavy Shield', 2500, 12, 2, 2, '1d12', 14, FALSE, 0,  'shields=speed, block-pool'),
  ('shield', 'tower-shield', 'Tower Shield', 4000, 20, 2, 1, '2d8',  15, FALSE, 32, 'shields=speed, shields=acless, block-pool')
ON DUPLICATE KEY UPDATE
  category = VALUES(category), name = VALUES(name), cost_copper = VALUES(cost_copper),
  weight_pounds = VALUES(weight_pounds), armor_class = VALUES(armor_class), speed = VALUES(speed),
  block_dice = VALUES(block_dice), minimum_strength = VALUES(minimum_strength), finesse = VALUES(finesse),
  deploy_hit_points = VALUES(deploy_hit_points), offered_under = VALUES(offered_under);

-- Ammunition. Cost and weight are for the bundle.
INSERT INTO item (
  category, slug, name, cost_copper, weight_pounds, bundle, ammunition_for, offered_under, replaced_under,
  description)
VALUES
  ('ammunition', 'arrow',          'Arrow',           100, 1,   20, 'shortbow, longbow',                             NULL,           'revised-gear', NULL),
  ('ammunition', 'crossbow-bolt',  'Crossbow bolt',   100, 1.5, 20, 'crossbow-hand, crossbow-light, crossbow-heavy', NULL,           'revised-gear', NULL),
  ('ammunition', 'blowgun-needle', 'Blowgun needle',  100, 1,   50, 'blowgun',                                       NULL,           NULL, NULL),
  ('ammunition', 'sling-bullet',   'Sling bullet',    4,   1.5, 20, 'sling',                                         NULL,           NULL, NULL),
  ('ammunition', 'arrow-longbow',  'Arrow, longbow',  100, 1,   6,  'longbow',                                       'revised-gear', NULL, NULL),
  ('ammunition', 'arrow-shortbow', 'Arrow, shortbow', 100, 1,   10, 'shortbow',                                      'revised-gear', NULL, NULL),
  ('ammunition', 'bolt-hand',      'Bolt, hand',      200, 1,   12, 'crossbow-hand',                                 'revised-gear', NULL, NULL),
  ('ammunition', 'bolt-light',     'Bolt, light',     100, 1,   8,  'crossbow-light',                                'revised-gear', NULL, NULL),
  ('ammunition', 'bolt-heavy',     'Bolt, heavy',     100, 1,   4,  'crossbow-heavy',                                'revised-gear', NULL, NULL),
  ('ammunition', 'blowgun-pellet', 'Blowgun pellet',  100, 1,   30, 'blowgun',                                       'revised-gear', NULL,
     'Deals 1 bludgeoning damage and carries no poison.'),
  ('ammunition', 'sling-stone',    'Sling stone',     1,   1.5, 6,  'sling',                                         'revised-gear', NULL,
     'Deals 1 less damage than a bullet, and at least 1.'),
  ('ammunition', 'war-dart',       'War dart',        50,  1,   1,  'spear-thrower',                                 'revised-gear', NULL, NULL)
ON DUPLICATE KEY UPDATE
  category = VALUES(category), name = VALUES(name), cost_copper = VALUES(cost_copper),
  weight_pounds = VALUES(weight_pounds), bundle = VALUES(bundle), ammunition_for = VALUES(ammunition_for),
  offered_under = VALUES(offered_under), replaced_under = VALUES(replaced_under), description = VALUES(description);

-- Containers. For an item that "holds" names, the count is the limit and not the weight.
INSERT INTO item (
  category, slug, name, cost_copper, weight_pounds, capacity_pounds, holds, description)
VALUES
  ('container', 'backpack',           'Backpack',            200, 5,   30,   NULL,
     'A bedroll or a coil of rope can be strapped to the outside.'),
  ('container', 'barrel',             'Barrel',              200, 70,  330,  NULL,
     'Takes 40 gallons, or 4 cubic feet of dry goods.'),
  ('container', 'basket',             'Basket',              40,  2,   40,   NULL, NULL),
  ('container', 'bucket',             'Bucket',              5,   2,   25,   NULL,
     'Takes 3 gallons, or half a cubic foot of dry goods.'),
  ('container', 'case-crossbow-bolt', 'Case, crossbow bolt', 100, 1,   NULL, '20 crossbow-bolt', NULL),
  ('container', 'case-map-or-scroll', 'Case, map or scroll', 100, 1,   0.5,  '10 paper-one-sheet, 5 parchment-one-sheet', NULL),
  ('container', 'chest',              'Chest',               500, 25,  300,  NULL, NULL),
  ('container', 'pouch',              'Pouch',               50,  1,   6,    '20 sling-bullet, 50 blowgun-needle', NULL),
  ('container', 'quiver',             'Quiver',              100, 1,   NULL, '20 arrow', NULL),
  ('container', 'sack',               'Sack',                1,   0.5, 30,   NULL, NULL),
  ('container', 'saddlebags',         'Saddlebags',          400, 8,   60,   NULL,
     'A pair, each the size of a backpack.')
ON DUPLICATE KEY UPDATE
  category = VALUES(category), name = VALUES(name), cost_copper = VALUES(cost_copper),
  weight_pounds = VALUES(weight_pounds), capacity_pounds = VALUES(capacity_pounds), holds = VALUES(holds),
  description = VALUES(description);

-- Clothes.
INSERT INTO item (
  category, kind, slot, slug, name, cost_copper, weight_pounds, description)
VALUES
  ('gear', 'Clothing', 'clothes', 'clothes-common',    'Clothes, common',      50,   3,
     'Everyday wear: a loose shirt with breeches or a skirt, and rags bound round the feet.'),
  ('gear', 'Clothing', 'clothes', 'clothes-costume',   'Clothes, costume',     500,  4,
     'Dress for playing a part before an audience.'),
  ('gear', 'Clothing', 'clothes', 'clothes-fine',      'Clothes, fine',        1500, 6,
     'Tailored to the fashion of the court, sometimes set with gems, and meant to look as dear as it is.'),
  ('gear', 'Clothing', 'clothes', 'clothes-travelers', 'Clothes, traveler''s', 200,  4,
     'Boots, warm wool, a stout belt and a hooded cloak.'),
  ('gear', 'Clothing', 'clothes', 'robes',             'Robes',                100,  4, NULL),
  ('gear', 'Clothing', 'clothes', 'vestments',         'Vestments',            0,    0,
     'It comes in a pack, and has no listed price of its own.')
ON DUPLICATE KEY UPDATE
  category = VALUES(category), kind = VALUES(kind), slot = VALUES(slot), name = VALUES(name),
  cost_copper = VALUES(cost_copper), weight_pounds = VALUES(weight_pounds), description = VALUES(description);

-- Gear that is sold in bundles.
INSERT INTO item (
  category, slug, name, cost_copper, weight_pounds, bundle, description)
VALUES
  ('gear', 'caltrops',   'Caltrops',    100, 2, 20,
     'An action spreads 20 over a 5-foot square. Entering it at more than half speed takes a DC 15 Dexterity save; on a failure the creature stops, takes 1 piercing damage and is 10 feet slower until healed.'),
  ('gear', 'spike-iron', 'Spike, iron', 100, 5, 10, NULL)
ON DUPLICATE KEY UPDATE
  category = VALUES(category), name = VALUES(name), cost_copper = VALUES(cost_copper),
  weight_pounds = VALUES(weight_pounds), bundle = VALUES(bundle), description = VALUES(description);

-- Adventuring gear.
INSERT INTO item (
  category, slug, name, cost_copper, weight_pounds, description)
VALUES
  ('gear', 'abacus',                    'Abacus',                       200,    2, NULL),
  ('gear', 'acid-vial',                 'Acid (vial)',                  2500,   1,
     'Thrown up to 20 feet as an improvised weapon, it deals 2d6 acid damage.'),
  ('gear', 'alchemists-fire-flask',     'Alchemist''s fire (flask)',    5000,   1,
     'Thrown up to 20 feet as an improvised weapon. The target burns for 1d4 fire damage as each of its turns starts, until an action and a DC 10 Dexterity check put it out.'),
  ('gear', 'alms-box',                  'Alms box',                     0,      0,
     'It comes in a pack, and has no listed price of its own.'),
  ('gear', 'antitoxin-vial',            'Antitoxin (vial)',             5000,   0,
     'Advantage on saves against poison for an hour. It does nothing for undead or constructs.'),
  ('gear', 'ball-bearings-bag-of-1000', 'Ball bearings (bag of 1,000)', 100,    2,
     'An action spreads them over a 10-foot square. Crossing it at more than half speed takes a DC 10 Dexterity save to stay upright.'),
  ('gear', 'bedroll',                   'Bedroll',                      100,    7, NULL),
  ('gear', 'bell',                      'Bell',                         100,    0, NULL),
  ('gear', 'blanket',                   'Blanket',                      50,     3, NULL),
  ('gear', 'block-and-tackle',          'Block and tackle',             100,    5,
     'Hoists four times what you could lift without it.'),
  ('gear', 'block-of-incense',          'Block of incense',             0,      0,
     'It comes in a pack, and has no listed price of its own.'),
  ('gear', 'book',                      'Book',                         2500,   5,
     'Poetry, history or lore. A book of spells is a spellbook.'),
  ('gear', 'bottle-glass',              'Bottle, glass',                200,    2,
     'Takes a pint and a half.'),
  ('gear', 'candle',                    'Candle',                       1,      0,
     'Bright light for 5 feet and dim for 5 more. Burns for an hour.'),
  ('gear', 'censer',                    'Censer',                       0,      0,
     'It comes in a pack, and has no listed price of its own.'),
  ('gear', 'chain-10-feet',             'Chain (10 feet)',              500,    10,
     '10 hit points; a DC 20 Strength check bursts it.'),
  ('gear', 'chalk-1-piece',             'Chalk (1 piece)',              1,      0, NULL),
  ('gear', 'component-pouch',           'Component pouch',              2500,   2,
     'Has every material component that has no listed cost.'),
  ('gear', 'crowbar',                   'Crowbar',                      200,    5,
     'Advantage on Strength checks where leverage helps.'),
  ('gear', 'fishing-tackle',            'Fishing tackle',               100,    4,
     'Rod, line, hooks, floats, sinkers, lures and a small net.'),
  ('gear', 'flask-or-tankard',          'Flask or tankard',             2,      1,
     'Takes a pint.'),
  ('gear', 'grappling-hook',            'Grappling hook',               200,    4, NULL),
  ('gear', 'hammer',                    'Hammer',                       100,    3, NULL),
  ('gear', 'hammer-sledge',             'Hammer, sledge',               200,    10, NULL),
  ('gear', 'holy-water-flask',          'Holy water (flask)',           2500,   1,
     'Thrown up to 20 feet as an improvised weapon, it deals 2d6 radiant damage to a fiend or undead.'),
  ('gear', 'hourglass',                 'Hourglass',                    2500,   1, NULL),
  ('gear', 'hunting-trap',              'Hunting trap',                 500,    25,
     'Whoever steps on it makes a DC 13 Dexterity save or takes 1d4 piercing damage and is held. An action and a DC 13 Strength check open it; each failure deals 1 more damage.'),
  ('gear', 'ink-1-ounce-bottle',        'Ink (1 ounce bottle)',         1000,   0, NULL),
  ('gear', 'ink-pen',                   'Ink pen',                      2,      0, NULL),
  ('gear', 'jug-or-pitcher',            'Jug or pitcher',               2,      4,
     'Takes a gallon.'),
  ('gear', 'ladder-10-foot',            'Ladder (10-foot)',             10,     25, NULL),
  ('gear', 'lamp',                      'Lamp',                         50,     1,
     'Bright light for 15 feet and dim for 30 more. A flask of oil lasts 6 hours.'),
  ('gear', 'lantern-bullseye',          'Lantern, bullseye',            1000,   2,
     'A 60-foot cone of bright light, dim for 60 more. A flask of oil lasts 6 hours.'),
  ('gear', 'lantern-hooded',            'Lantern, hooded',              500,    2,
     'Bright light for 30 feet and dim for 30 more, or 5 feet of dim light with the hood down. A flask of oil lasts 6 hours.'),
  ('gear', 'little-bag-of-sand',        'Little bag of sand',           0,      0,
     'It comes in a pack, and has no listed price of its own.'),
  ('gear', 'lock',                      'Lock',                         1000,   1,
     'Comes with a key. Picking it takes thieves'' tools and a DC 15 Dexterity check.'),
  ('gear', 'magnifying-glass',          'Magnifying glass',             10000,  0,
     'Advantage on checks to appraise or inspect fine detail. In sunlight it lights tinder in about 5 minutes.'),
  ('gear', 'manacles',                  'Manacles',                     200,    6,
     'Bind a Small or Medium creature: DC 20 to slip (Dexterity) or break (Strength), DC 15 to pick with thieves'' tools. 15 hit points.'),
  ('gear', 'mirror-steel',              'Mirror, steel',                500,    0.5, NULL),
  ('gear', 'oil-flask',                 'Oil (flask)',                  10,     1,
     'Thrown up to 20 feet, it makes the next fire damage within a minute deal 5 more. Poured over a 5-foot square and lit, it deals 5 fire damage a turn for 2 rounds.'),
  ('gear', 'paper-one-sheet',           'Paper (one sheet)',            20,     0, NULL),
  ('gear', 'parchment-one-sheet',       'Parchment (one sheet)',        10,     0, NULL),
  ('gear', 'perfume-vial',              'Perfume (vial)',               500,    0, NULL),
  ('gear', 'pick-miners',               'Pick, miner''s',               200,    10, NULL),
  ('gear', 'piton',                     'Piton',                        5,      0.25, NULL),
  ('gear', 'poison-basic-vial',         'Poison, basic (vial)',         10000,  0,
     'Coats one slashing or piercing weapon, or three pieces of ammunition, for a minute. A hit forces a DC 10 Constitution save against 1d4 poison damage.'),
  ('gear', 'pole-10-foot',              'Pole (10-foot)',               5,      7, NULL),
  ('gear', 'pot-iron',                  'Pot, iron',                    200,    10,
     'Takes a gallon.'),
  ('gear', 'ram-portable',              'Ram, portable',                400,    35,
     '+4 on Strength checks to break a door, with advantage if someone helps.'),
  ('gear', 'rations-1-day',             'Rations (1 day)',              50,     2,
     'Dried food that keeps on the road.'),
  ('gear', 'rope-hempen-50-feet',       'Rope, hempen (50 feet)',       100,    10,
     '2 hit points; a DC 17 Strength check bursts it.'),
  ('gear', 'rope-silk-50-feet',         'Rope, silk (50 feet)',         1000,   5,
     '2 hit points; a DC 17 Strength check bursts it.'),
  ('gear', 'scale-merchants',           'Scale, merchant''s',           500,    3,
     'Weighs small things of up to 2 pounds exactly.'),
  ('gear', 'sealing-wax',               'Sealing wax',                  50,     0, NULL),
  ('gear', 'shovel',                    'Shovel',                       200,    5, NULL),
  ('gear', 'signal-whistle',            'Signal whistle',               5,      0, NULL),
  ('gear', 'signet-ring',               'Signet ring',                  500,    0, NULL),
  ('gear', 'small-knife',               'Small knife',                  0,      0,
     'It comes in a pack, and has no listed price of its own.'),
  ('gear', 'soap',                      'Soap',                         2,      0, NULL),
  ('gear', 'spellbook',                 'Spellbook',                    5000,   3,
     '100 blank pages fit for spells.'),
  ('gear', 'spyglass',                  'Spyglass',                     100000, 1,
     'Makes things look twice their size.'),
  ('gear', 'string-10-feet',            'String (10 feet)',             0,      0,
     'It comes in a pack, and has no listed price of its own.'),
  ('gear', 'tent-two-person',           'Tent, two-person',             200,    20,
     'A canvas shelter for two.'),
  ('gear', 'tinderbox',                 'Tinderbox',                    50,     1,
     'Lights a torch as an action, or any other fire in a minute.'),
  ('gear', 'torch',                     'Torch',                        1,      1,
     'Bright light for 20 feet and dim for 20 more. Burns for an hour, and a hit with it deals 1 fire damage.'),
  ('gear', 'vial',                      'Vial',                         100,    0,
     'Takes 4 ounces.'),
  ('gear', 'waterskin',                 'Waterskin',                    20,     5,
     'Takes 4 pints. The weight is for a full one.'),
  ('gear', 'whetstone',                 'Whetstone',                    1,      1, NULL)
ON DUPLICATE KEY UPDATE
  category = VALUES(category), name = VALUES(name), cost_copper = VALUES(cost_copper),
  weight_pounds = VALUES(weight_pounds), description = VALUES(description);

-- Spellcasting focuses.
INSERT INTO item (
  category, kind, slug, name, cost_copper, weight_pounds)
VALUES
  ('gear', 'Arcane focus',  'crystal',            'Crystal',            1000, 1),
  ('gear', 'Arcane focus',  'orb',                'Orb',                2000, 3),
  ('gear', 'Arcane focus',  'rod',                'Rod',                1000, 2),
  ('gear', 'Arcane focus',  'staff',              'Staff',              500,  4),
  ('gear', 'Arcane focus',  'wand',               'Wand',               1000, 1),
  ('gear', 'Druidic focus', 'sprig-of-mistletoe', 'Sprig of mistletoe', 100,  0),
  ('gear', 'Druidic focus', 'totem',              'Totem',              100,  0),
  ('gear', 'Druidic focus', 'wooden-staff',       'Wooden staff',       500,  4),
  ('gear', 'Druidic focus', 'yew-wand',           'Yew wand',           1000, 1),
  ('gear', 'Holy symbol',   'amulet',             'Amulet',             500,  1),
  ('gear', 'Holy symbol',   'emblem',             'Emblem',             500,  0),
  ('gear', 'Holy symbol',   'reliquary',          'Reliquary',          500,  2)
ON DUPLICATE KEY UPDATE
  category = VALUES(category), kind = VALUES(kind), name = VALUES(name), cost_copper = VALUES(cost_copper),
  weight_pounds = VALUES(weight_pounds);

-- Kits and tools.
INSERT INTO item (
  category, kind, slug, name, cost_copper, weight_pounds, uses, description)
VALUES
  ('tool', 'Kit',                'climbers-kit',           'Climber''s Kit',           2500, 12, NULL,
     'An action anchors you: you then cannot fall or climb more than 25 feet from that point.'),
  ('tool', 'Kit',                'disguise-kit',           'Disguise Kit',             2500, 3,  NULL,
     'Paints, dyes and props for changing how someone looks.'),
  ('tool', 'Kit',                'forgery-kit',            'Forgery Kit',              1500, 5,  NULL,
     'Papers, inks and seals for faking documents.'),
  ('tool', 'Kit',                'healers-kit',            'Healer''s Kit',            500,  3,  10,
     'An action and one use stabilize a dying creature, with no check.'),
  ('tool', 'Kit',                'herbalism-kit',          'Herbalism Kit',            500,  3,  NULL,
     'For identifying and preparing herbs, and for making antitoxin and potions of healing.'),
  ('tool', 'Kit',                'mess-kit',               'Mess Kit',                 20,   1,  NULL,
     'A tin cup, cutlery, a pan and a plate.'),
  ('tool', 'Kit',                'poisoners-kit',          'Poisoner''s Kit',          5000, 2,  NULL,
     'Vials and chemicals for making and handling poisons.'),
  ('tool', 'Artisan''s tools',   'alchemists-supplies',    'Alchemist''s Supplies',    5000, 8,  NULL, NULL),
  ('tool', 'Artisan''s tools',   'brewers-supplies',       'Brewer''s Supplies',       2000, 9,  NULL, NULL),
  ('tool', 'Artisan''s tools',   'calligraphers-supplies', 'Calligrapher''s Supplies', 1000, 5,  NULL, NULL),
  ('tool', 'Artisan''s tools',   'carpenters-tools',       'Carpenter''s Tools',       800,  6,  NULL, NULL),
  ('tool', 'Artisan''s tools',   'cartographers-tools',    'Cartographer''s Tools',    1500, 6,  NULL, NULL),
  ('tool', 'Artisan''s tools',   'cobblers-tools',         'Cobbler''s Tools',         500,  5,  NULL, NULL),
  ('tool', 'Artisan''s tools',   'cooks-utensils',         'Cook''s utensils',         100,  8,  NULL, NULL),
  ('tool', 'Artisan''s tools',   'glassblowers-tools',     'Glassblower''s Tools',     3000, 5,  NULL, NULL),
  ('tool', 'Artisan''s tools',   'jewelers-tools',         'Jeweler''s Tools',         2500, 2,  NULL, NULL),
  ('tool', 'Artisan''s tools',   'leatherworkers-tools',   'Leatherworker''s Tools',   500,  5,  NULL, NULL),
  ('tool', 'Artisan''s tools',   'masons-tools',           'Mason''s Tools',           1000, 8,  NULL, NULL),
  ('tool', 'Artisan''s tools',   'painters-supplies',      'Painter''s Supplies',      1000, 5,  NULL, NULL),
  ('tool', 'Artisan''s tools',   'potters-tools',          'Potter''s Tools',          1000, 3,  NULL, NULL),
  ('tool', 'Artisan''s tools',   'smiths-tools',           'Smith''s Tools',           2000, 8,  NULL, NULL),
  ('tool', 'Artisan''s tools',   'tinkers-tools',          'Tinker''s Tools',          5000, 10, NULL, NULL),
  ('tool', 'Artisan''s tools',   'weavers-tools',          'Weaver''s Tools',          100,  5,  NULL, NULL),
  ('tool', 'Artisan''s tools',   'woodcarvers-tools',      'Woodcarver''s Tools',      100,  5,  NULL, NULL),
  ('tool', 'Gaming set',         'dice-set',               'Dice Set',                 10,   0,  NULL, NULL),
  ('tool', 'Gaming set',         'playing-card-set',       'Playing Card Set',         50,   0,  NULL, NULL),
  ('tool', 'Musical instrument', 'bagpipes',               'Bagpipes',                 3000, 6,  NULL, NULL),
  ('tool', 'Musical instrument', 'drum',                   'Drum',                     600,  3,  NULL, NULL),
  ('tool', 'Musical instrument', 'dulcimer',               'Dulcimer',                 2500, 10, NULL, NULL),
  ('tool', 'Musical instrument', 'flute',                  'Flute',                    200,  1,  NULL, NULL),
  ('tool', 'Musical instrument', 'horn',                   'Horn',                     300,  2,  NULL, NULL),
  ('tool', 'Musical instrument', 'lute',                   'Lute',                     3500, 2,  NULL, NULL),
  ('tool', 'Musical instrument', 'lyre',                   'Lyre',                     3000, 2,  NULL, NULL),
  ('tool', 'Musical instrument', 'pan-flute',              'Pan flute',                1200, 2,  NULL, NULL),
  ('tool', 'Musical instrument', 'shawm',                  'Shawm',                    200,  1,  NULL, NULL),
  ('tool', 'Musical instrument', 'viol',                   'Viol',                     3000, 1,  NULL, NULL),
  ('tool', NULL,                 'navigators-tools',       'Navigator''s Tools',       2500, 2,  NULL,
     'For plotting a ship''s course and keeping to it.'),
  ('tool', NULL,                 'thieves-tools',          'Thieves'' Tools',          2500, 1,  NULL,
     'Picks, a file, pliers and a mirror, for locks and traps.')
ON DUPLICATE KEY UPDATE
  category = VALUES(category), kind = VALUES(kind), name = VALUES(name), cost_copper = VALUES(cost_copper),
  weight_pounds = VALUES(weight_pounds), uses = VALUES(uses), description = VALUES(description);

-- The gear and tools that the house rules add.
INSERT INTO item (
  category, kind, slug, name, cost_copper, weight_pounds, offered_under, description)
VALUES
  ('gear', 'Crossbow gear',    'cranequin',     'Cranequin',      2500, 4, 'weapon-properties=speed',
     'A winding gear that loads a crossbow for someone who lacks the Strength.'),
  ('gear', 'Crossbow gear',    'tripod',        'Tripod',         500,  6, 'weapon-properties=speed',
     'A stand that supports a crossbow. Setting it up or packing it takes an action.'),
  ('gear', 'Crossbow gear',    'bipod',         'Bipod',          300,  2, 'weapon-properties=speed',
     'Short legs that support a heavy crossbow while you lie prone.'),
  ('tool', 'Kit',              'trappers-kit',  'Trapper''s Kit', 500,  5, 'revised-gear',
     'Snares and tripwires for prey of one size category. Each further size takes another kit.'),
  ('tool', 'Artisan''s tools', 'surgery-tools', 'Surgery Tools',  3000, 4, 'surgery, aimed-strikes',
     'Instruments and anesthetics for treating a disabled body part, used with Intelligence and either Sleight of Hand or Medicine.')
ON DUPLICATE KEY UPDATE
  category = VALUES(category), kind = VALUES(kind), name = VALUES(name), cost_copper = VALUES(cost_copper),
  weight_pounds = VALUES(weight_pounds), offered_under = VALUES(offered_under), description = VALUES(description);

-- Packs. A pack weighs what its contents do.
INSERT INTO item (
  category, slug, name, cost_copper, contents)
VALUES
  ('pack', 'burglars-pack',     'Burglar''s Pack',     1600,
     'backpack, ball-bearings-bag-of-1000, string-10-feet, bell, 5 candle, crowbar, hammer, 10 piton, lantern-hooded, 2 oil-flask, 5 rations-1-day, tinderbox, waterskin, rope-hempen-50-feet'),
  ('pack', 'diplomats-pack',    'Diplomat''s Pack',    3900,
     'chest, 2 case-map-or-scroll, clothes-fine, ink-1-ounce-bottle, ink-pen, lamp, 2 oil-flask, 5 paper-one-sheet, perfume-vial, sealing-wax, soap'),
  ('pack', 'dungeoneers-pack',  'Dungeoneer''s Pack',  1200,
     'backpack, crowbar, hammer, 10 piton, 10 torch, tinderbox, 10 rations-1-day, waterskin, rope-hempen-50-feet'),
  ('pack', 'entertainers-pack', 'Entertainer''s Pack', 4000,
     'backpack, bedroll, 2 clothes-costume, 5 candle, 5 rations-1-day, waterskin, disguise-kit'),
  ('pack', 'explorers-pack',    'Explorer''s Pack',    1000,
     'backpack, bedroll, mess-kit, tinderbox, 10 torch, 10 rations-1-day, waterskin, rope-hempen-50-feet'),
  ('pack', 'priests-pack',      'Priest''s Pack',      1900,
     'backpack, blanket, 10 candle, tinderbox, 2 rations-1-day, waterskin, alms-box, 2 block-of-incense, censer, vestments'),
  ('pack', 'scholars-pack',     'Scholar''s Pack',     4000,
     'backpack, book, ink-1-ounce-bottle, ink-pen, 10 parchment-one-sheet, little-bag-of-sand, small-knife')
ON DUPLICATE KEY UPDATE
  category = VALUES(category), name = VALUES(name), cost_copper = VALUES(cost_copper), contents = VALUES(contents);

-- Mounts.
INSERT INTO item (
  category, slug, name, cost_copper, capacity_pounds, description)
VALUES
  ('mount', 'camel',        'Camel',         5000,  480,  'Speed 50 feet.'),
  ('mount', 'donkey',       'Donkey',        800,   420,  'Speed 40 feet.'),
  ('mount', 'elephant',     'Elephant',      20000, 1320, 'Speed 40 feet.'),
  ('mount', 'horse-draft',  'Horse, draft',  5000,  540,  'Speed 40 feet.'),
  ('mount', 'horse-riding', 'Horse, riding', 7500,  480,  'Speed 60 feet.'),
  ('mount', 'mastiff',      'Mastiff',       2500,  195,  'Speed 40 feet.'),
  ('mount', 'mule',         'Mule',          800,   420,  'Speed 40 feet.'),
  ('mount', 'pony',         'Pony',          3000,  225,  'Speed 40 feet.'),
  ('mount', 'warhorse',     'Warhorse',      40000, 540,  'Speed 60 feet.')
ON DUPLICATE KEY UPDATE
  category = VALUES(category), name = VALUES(name), cost_copper = VALUES(cost_copper),
  capacity_pounds = VALUES(capacity_pounds), description = VALUES(description);

-- Vehicles. An animal pulls five times what it carries, the vehicle included. SRD 5.1 gives no cargo for boats and
-- ships.
INSERT INTO item (
  category, kind, slug, name, cost_copper, weight_pounds, capacity_pounds, description)
VALUES
  ('vehicle', 'Drawn',      'carriage',     'Carriage',     10000,   600,  2100,   'Its load is what a draft horse can pull in it.'),
  ('vehicle', 'Drawn',      'cart',         'Cart',         1500,    200,  1900,   'Its load is what a mule can pull in it.'),
  ('vehicle', 'Drawn',      'chariot',      'Chariot',      25000,   100,  2600,   'Its load is what a warhorse can pull in it.'),
  ('vehicle', 'Drawn',      'sled',         'Sled',         2000,    300,  675,    'Its load is what a mastiff can pull in it.'),
  ('vehicle', 'Drawn',      'wagon',        'Wagon',        3500,    400,  2300,   'Its load is what a draft horse can pull in it.'),
  ('vehicle', 'Waterborne', 'galley',       'Galley',       3000000, NULL, 300000, 'Speed 4 mph.'),
  ('vehicle', 'Waterborne', 'keelboat',     'Keelboat',     300000,  NULL, 1000,   'Speed 1 mph.'),
  ('vehicle', 'Waterborne', 'longship',     'Longship',     1000000, NULL, 20000,  'Speed 3 mph.'),
  ('vehicle', 'Waterborne', 'rowboat',      'Rowboat',      5000,    NULL, 800,    'Speed 1.5 mph. It weighs 100 pounds when carried overland.'),
  ('vehicle', 'Waterborne', 'sailing-ship', 'Sailing ship', 1000000, NULL, 200000, 'Speed 2 mph.'),
  ('vehicle', 'Waterborne', 'warship',      'Warship',      2500000, NULL, 400000, 'Speed 2.5 mph.')
ON DUPLICATE KEY UPDATE
  category = VALUES(category), kind = VALUES(kind), name = VALUES(name), cost_copper = VALUES(cost_copper),
  weight_pounds = VALUES(weight_pounds), capacity_pounds = VALUES(capacity_pounds), description = VALUES(description);

-- Tack and upkeep. Barding costs four times what the armor does, and weighs twice as much.
INSERT INTO item (
  category, kind, slug, name, cost_copper, weight_pounds, description)
VALUES
  ('tack', NULL,      'animal-feed-1-day',       'Animal Feed (1 day)',      5,      10, NULL),
  ('tack', 'Barding', 'barding-breastplate',     'Barding: Breastplate',     160000, 40, NULL),
  ('tack', 'Barding', 'barding-chain-mail',      'Barding: Chain mail',      30000,  110, NULL),
  ('tack', 'Barding', 'barding-chain-shirt',     'Barding: Chain shirt',     20000,  40, NULL),
  ('tack', 'Barding', 'barding-half-plate',      'Barding: Half plate',      300000, 80, NULL),
  ('tack', 'Barding', 'barding-hide',            'Barding: Hide',            4000,   24, NULL),
  ('tack', 'Barding', 'barding-leather',         'Barding: Leather',         4000,   20, NULL),
  ('tack', 'Barding', 'barding-padded',          'Barding: Padded',          2000,   16, NULL),
  ('tack', 'Barding', 'barding-plate',           'Barding: Plate',           600000, 130, NULL),
  ('tack', 'Barding', 'barding-ring-mail',       'Barding: Ring mail',       12000,  80, NULL),
  ('tack', 'Barding', 'barding-scale-mail',      'Barding: Scale mail',      20000,  90, NULL),
  ('tack', 'Barding', 'barding-splint',          'Barding: Splint',          80000,  120, NULL),
  ('tack', 'Barding', 'barding-studded-leather', 'Barding: Studded Leather', 18000,  26, NULL),
  ('tack', NULL,      'bit-and-bridle',          'Bit and bridle',           200,    1, NULL),
  ('tack', 'Saddle',  'saddle-exotic',           'Saddle, Exotic',           6000,   50,
     'Needed to ride a mount that swims or flies.'),
  ('tack', 'Saddle',  'saddle-military',         'Saddle, Military',         2000,   30,
     'Advantage on checks to stay mounted.'),
  ('tack', 'Saddle',  'saddle-pack',             'Saddle, Pack',             500,    15, NULL),
  ('tack', 'Saddle',  'saddle-riding',           'Saddle, Riding',           1000,   25, NULL),
  ('tack', NULL,      'stabling-1-day',          'Stabling (1 day)',         50,     0, NULL)
ON DUPLICATE KEY UPDATE
  category = VALUES(category), kind = VALUES(kind), name = VALUES(name), cost_copper = VALUES(cost_copper),
  weight_pounds = VALUES(weight_pounds), description = VALUES(description);

-- What house rules change about the items above. NULL leaves a figure as it is.
INSERT INTO item_change (
  slug, made_under, cost_copper, weight_pounds, bundle, holds, description)
VALUES
  ('heavy-shield',        'shields=acless', 1000, 6,    NULL, NULL, NULL),
  ('tower-shield',        'shields=acless', 2000, 12,   NULL, NULL, NULL),
  ('sling-bullet',        'revised-gear',   10,   1.5,  8,    NULL, NULL),
  ('quiver',              'revised-gear',   NULL, NULL, NULL, '24 arrow-shortbow, 16 arrow-longbow, 20 arrow', NULL),
  ('case-crossbow-bolt',  'revised-gear',   NULL, NULL, NULL, '24 bolt-hand, 16 bolt-light, 8 bolt-heavy, 20 crossbow-bolt', NULL),
  ('pouch',               'revised-gear',   NULL, NULL, NULL, '32 sling-bullet, 24 sling-stone', NULL),
  ('healers-kit',         'revised-gear',   NULL, NULL, NULL, NULL,
     'One use and a DC 10 Wisdom (Medicine) check stabilize a dying creature. Once between a patient''s rests, one use and a DC 15 check heal 1d6 hit points, or 6 if you are proficient with the kit.'),
  ('rope-hempen-50-feet', 'revised-gear',   NULL, NULL, NULL, NULL,
     'Bears 800 pounds. For each further 800 pounds or part of it, roll 1d10 when the load is put on: any 1 snaps it.'),
  ('rope-silk-50-feet',   'revised-gear',   NULL, NULL, NULL, NULL,
     'Bears 800 pounds. For each further 800 pounds or part of it, roll 1d10 when the load is put on: any 1 snaps it.'),
  ('spyglass',            'revised-gear',   NULL, NULL, NULL, NULL,
     'Magnifies up to 10 times, and gives advantage on Perception checks made through it.')
ON DUPLICATE KEY UPDATE
  cost_copper = VALUES(cost_copper), weight_pounds = VALUES(weight_pounds), bundle = VALUES(bundle),
  holds = VALUES(holds), description = VALUES(description);

-- Magic that is made on a base of the DM's choice, out of those that "fits" names. The cost adds to that of the base.
INSERT INTO item (
  category, slug, name, cost_copper, rarity, fits, powers, description)
VALUES
  ('weapon',     'weapon-1',     'Weapon, +1',     40000,    'uncommon',  'weapon',     '{bonus: 1}', '+1 to attack and damage rolls.'),
  ('weapon',     'weapon-2',     'Weapon, +2',     400000,   'rare',      'weapon',     '{bonus: 2}', '+2 to attack and damage rolls.'),
  ('weapon',     'weapon-3',     'Weapon, +3',     4000000,  'very-rare', 'weapon',     '{bonus: 3}', '+3 to attack and damage rolls.'),
  ('ammunition', 'ammunition-1', 'Ammunition, +1', 2000,     'uncommon',  'ammunition', '{bonus: 1}', '+1 to the attack and damage rolls made with it. A hit spends its magic.'),
  ('ammunition', 'ammunition-2', 'Ammunition, +2', 20000,    'rare',      'ammunition', '{bonus: 2}', '+2 to the attack and damage rolls made with it. A hit spends its magic.'),
  ('ammunition', 'ammunition-3', 'Ammunition, +3', 200000,   'very-rare', 'ammunition', '{bonus: 3}', '+3 to the attack and damage rolls made with it. A hit spends its magic.'),
  ('armor',      'armor-1',      'Armor, +1',      400000,   'rare',      'armor',      '{bonus: 1}', '+1 to Armor Class, or to what takes its place.'),
  ('armor',      'armor-2',      'Armor, +2',      4000000,  'very-rare', 'armor',      '{bonus: 2}', '+2 to Armor Class, or to what takes its place.'),
  ('armor',      'armor-3',      'Armor, +3',      20000000, 'legendary', 'armor',      '{bonus: 3}', '+3 to Armor Class, or to what takes its place.'),
  ('shield',     'shield-1',     'Shield, +1',     40000,    'uncommon',  'shield',     '{bonus: 1}', '+1 to Armor Class, or to what takes its place.'),
  ('shield',     'shield-2',     'Shield, +2',     400000,   'rare',      'shield',     '{bonus: 2}', '+2 to Armor Class, or to what takes its place.'),
  ('shield',     'shield-3',     'Shield, +3',     4000000,  'very-rare', 'shield',     '{bonus: 3}', '+3 to Armor Class, or to what takes its place.')
ON DUPLICATE KEY UPDATE
  category = VALUES(category), name = VALUES(name), cost_copper = VALUES(cost_copper), rarity = VALUES(rarity),
  fits = VALUES(fits), powers = VALUES(powers), description = VALUES(description);

-- Magic armor.
INSERT INTO item (
  category, slug, name, cost_copper, rarity, fits, powers, description)
VALUES
  ('armor', 'adamantine-armor', 'Adamantine Armor', 40000, 'uncommon', 'chain-shirt, scale-mail, breastplate, half-plate-armor, heavy', NULL,
     'A critical hit on its wearer counts as a normal hit.')
ON DUPLICATE KEY UPDATE
  category = VALUES(category), name = VALUES(name), cost_copper = VALUES(cost_copper), rarity = VALUES(rarity),
  fits = VALUES(fits), powers = VALUES(powers), description = VALUES(description);
