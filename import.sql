-- The built-in equipment catalog. It is applied again at the next start whenever this file changes.
-- Costs are in copper pieces, weights in pounds, ranges in feet. A Strength requirement is a score; 0 means none.
-- docs/content.md explains each column, says which figures no rule document gives, and credits SRD 5.1 (CC-BY-4.0).

-- Weapons. The speeds and Strength requirements are for the Speed Variant; the lance has its speed on foot.
INSERT INTO item (
  kind, slug, name, cost_copper, weight_pounds, martial, ranged, damage_dice, damage_type, versatile_dice,
  normal_range, long_range, speed, versatile_speed, ranged_speed, minimum_strength, optimal_strength,
  loading_strength, properties)
VALUES
  ('weapon', 'club',           'Club',            10,   2,    FALSE, FALSE, '1d4',  'bludgeoning', NULL,   NULL, NULL, 4, NULL, NULL, 5,  8,  0,  'light'),
  ('weapon', 'dagger',         'Dagger',          200,  1,    FALSE, FALSE, '1d4',  'piercing',    NULL,   20,   60,   4, NULL, 4,    0,  0,  0,  'finesse light thrown'),
  ('weapon', 'greatclub',      'Greatclub',       20,   10,   FALSE, FALSE, '1d8',  'bludgeoning', NULL,   NULL, NULL, 1, NULL, NULL, 10, 13, 0,  'two-handed'),
  ('weapon', 'handaxe',        'Handaxe',         500,  2,    FALSE, FALSE, '1d6',  'slashing',    NULL,   20,   60,   4, NULL, 4,    7,  10, 0,  'light thrown'),
  ('weapon', 'javelin',        'Javelin',         50,   2,    FALSE, FALSE, '1d6',  'piercing',    NULL,   30,   120,  3, NULL, 3,    7,  10, 0,  'thrown'),
  ('weapon', 'light-hammer',   'Light hammer',    200,  2,    FALSE, FALSE, '1d4',  'bludgeoning', NULL,   20,   60,   4, NULL, 4,    7,  10, 0,  'light thrown'),
  ('weapon', 'mace',           'Mace',            500,  4,    FALSE, FALSE, '1d6',  'bludgeoning', NULL,   NULL, NULL, 3, NULL, NULL, 8,  11, 0,  ''),
  ('weapon', 'quarterstaff',   'Quarterstaff',    20,   4,    FALSE, FALSE, '1d6',  'bludgeoning', '1d8',  NULL, NULL, 2, 3,    NULL, 5,  8,  0,  'versatile'),
  ('weapon', 'sickle',         'Sickle',          100,  2,    FALSE, FALSE, '1d4',  'slashing',    NULL,   NULL, NULL, 4, NULL, NULL, 5,  8,  0,  'light'),
  ('weapon', 'spear',          'Spear',           100,  3,    FALSE, FALSE, '1d6',  'piercing',    '1d8',  20,   60,   2, 3,    2,    7,  10, 0,  'thrown versatile'),
  ('weapon', 'crossbow-light', 'Crossbow, light', 2500, 5,    FALSE, TRUE,  '1d8',  'piercing',    NULL,   80,   320,  4, NULL, 4,    7,  9,  9,  'ammunition loading two-handed'),
  ('weapon', 'dart',           'Dart',            5,    0.25, FALSE, TRUE,  '1d4',  'piercing',    NULL,   20,   60,   4, NULL, 4,    0,  0,  0,  'finesse thrown'),
  ('weapon', 'shortbow',       'Shortbow',        2500, 2,    FALSE, TRUE,  '1d6',  'piercing',    NULL,   80,   320,  4, NULL, 4,    7,  10, 0,  'ammunition two-handed'),
  ('weapon', 'sling',          'Sling',           10,   0,    FALSE, TRUE,  '1d4',  'bludgeoning', NULL,   30,   120,  4, NULL, 4,    0,  0,  0,  'ammunition'),
  ('weapon', 'battleaxe',      'Battleaxe',       1000, 4,    TRUE,  FALSE, '1d8',  'slashing',    '1d10', NULL, NULL, 2, 3,    NULL, 10, 13, 0,  'versatile'),
  ('weapon', 'flail',          'Flail',           1000, 2,    TRUE,  FALSE, '1d8',  'bludgeoning', NULL,   NULL, NULL, 3, NULL, NULL, 10, 13, 0,  ''),
  ('weapon', 'glaive',         'Glaive',          2000, 6,    TRUE,  FALSE, '1d10', 'slashing',    NULL,   NULL, NULL, 0, NULL, NULL, 12, 15, 0,  'heavy reach two-handed'),
  ('weapon', 'greataxe',       'Greataxe',        3000, 7,    TRUE,  FALSE, '1d12', 'slashing',    NULL,   NULL, NULL, 0, NULL, NULL, 13, 15, 0,  'heavy two-handed'),
  ('weapon', 'greatsword',     'Greatsword',      5000, 6,    TRUE,  FALSE, '2d6',  'slashing',    NULL,   NULL, NULL, 0, NULL, NULL, 13, 15, 0,  'heavy two-handed'),
  ('weapon', 'halberd',        'Halberd',         2000, 6,    TRUE,  FALSE, '1d10', 'slashing',    NULL,   NULL, NULL, 0, NULL, NULL, 12, 15, 0,  'heavy reach two-handed'),
  ('weapon', 'lance',          'Lance',           1000, 6,    TRUE,  FALSE, '1d12', 'piercing',    NULL,   NULL, NULL, 1, NULL, NULL, 12, 15, 0,  'reach special'),
  ('weapon', 'longsword',      'Longsword',       1500, 3,    TRUE,  FALSE, '1d8',  'slashing',    '1d10', NULL, NULL, 2, 3,    NULL, 10, 13, 0,  'versatile'),
  ('weapon', 'maul',           'Maul',            1000, 10,   TRUE,  FALSE, '2d6',  'bludgeoning', NULL,   NULL, NULL, 0, NULL, NULL, 13, 15, 0,  'heavy two-handed'),
  ('weapon', 'morningstar',    'Morningstar',     1500, 4,    TRUE,  FALSE, '1d8',  'piercing',    NULL,   NULL, NULL, 3, NULL, NULL, 10, 13, 0,  ''),
  ('weapon', 'pike',           'Pike',            500,  18,   TRUE,  FALSE, '1d10', 'piercing',    NULL,   NULL, NULL, 0, NULL, NULL, 12, 15, 0,  'heavy reach two-handed'),
  ('weapon', 'rapier',         'Rapier',          2500, 2,    TRUE,  FALSE, '1d8',  'piercing',    NULL,   NULL, NULL, 3, NULL, NULL, 7,  10, 0,  'finesse'),
  ('weapon', 'scimitar',       'Scimitar',        2500, 3,    TRUE,  FALSE, '1d6',  'slashing',    NULL,   NULL, NULL, 4, NULL, NULL, 7,  10, 0,  'finesse light'),
  ('weapon', 'shortsword',     'Shortsword',      1000, 2,    TRUE,  FALSE, '1d6',  'piercing',    NULL,   NULL, NULL, 4, NULL, NULL, 5,  8,  0,  'finesse light'),
  ('weapon', 'trident',        'Trident',         500,  4,    TRUE,  FALSE, '1d6',  'piercing',    '1d8',  20,   60,   2, 3,    2,    9,  12, 0,  'thrown versatile'),
  ('weapon', 'war-pick',       'War pick',        500,  2,    TRUE,  FALSE, '1d8',  'piercing',    NULL,   NULL, NULL, 3, NULL, NULL, 10, 13, 0,  ''),
  ('weapon', 'warhammer',      'Warhammer',       1500, 2,    TRUE,  FALSE, '1d8',  'bludgeoning', '1d10', NULL, NULL, 2, 3,    NULL, 10, 13, 0,  'versatile'),
  ('weapon', 'whip',           'Whip',            200,  3,    TRUE,  FALSE, '1d4',  'slashing',    NULL,   NULL, NULL, 3, NULL, NULL, 5,  8,  0,  'finesse reach'),
  ('weapon', 'blowgun',        'Blowgun',         1000, 1,    TRUE,  TRUE,  '1',    'piercing',    NULL,   25,   100,  4, NULL, 4,    0,  0,  0,  'ammunition loading'),
  ('weapon', 'crossbow-hand',  'Crossbow, hand',  7500, 3,    TRUE,  TRUE,  '1d6',  'piercing',    NULL,   30,   120,  4, NULL, 4,    5,  8,  0,  'ammunition light loading'),
  ('weapon', 'crossbow-heavy', 'Crossbow, heavy', 5000, 18,   TRUE,  TRUE,  '1d10', 'piercing',    NULL,   100,  400,  4, NULL, 4,    11, 13, 13, 'ammunition heavy loading two-handed'),
  ('weapon', 'longbow',        'Longbow',         5000, 2,    TRUE,  TRUE,  '1d8',  'piercing',    NULL,   150,  600,  4, NULL, 4,    10, 13, 0,  'ammunition heavy two-handed'),
  ('weapon', 'net',            'Net',             100,  3,    TRUE,  TRUE,  NULL,   NULL,          NULL,   5,    15,   4, NULL, 4,    7,  10, 0,  'special thrown')
ON DUPLICATE KEY UPDATE
  kind = VALUES(kind), name = VALUES(name), cost_copper = VALUES(cost_copper), weight_pounds = VALUES(weight_pounds),
  martial = VALUES(martial), ranged = VALUES(ranged), damage_dice = VALUES(damage_dice),
  damage_type = VALUES(damage_type), versatile_dice = VALUES(versatile_dice), normal_range = VALUES(normal_range),
  long_range = VALUES(long_range), speed = VALUES(speed), versatile_speed = VALUES(versatile_speed),
  ranged_speed = VALUES(ranged_speed), minimum_strength = VALUES(minimum_strength),
  optimal_strength = VALUES(optimal_strength), loading_strength = VALUES(loading_strength),
  properties = VALUES(properties);

-- Armor. standard_strength is plain 5e's requirement and minimum_strength the Speed Variant's.
INSERT INTO item (
  kind, slug, name, cost_copper, weight_pounds, armor_weight, armor_class, standard_strength, stealth_disadvantage,
  damage_reduction, minimum_strength)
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
  kind = VALUES(kind), name = VALUES(name), cost_copper = VALUES(cost_copper), weight_pounds = VALUES(weight_pounds),
  armor_weight = VALUES(armor_weight), armor_class = VALUES(armor_class),
  standard_strength = VALUES(standard_strength), stealth_disadvantage = VALUES(stealth_disadvantage),
  damage_reduction = VALUES(damage_reduction), minimum_strength = VALUES(minimum_strength);

-- Shields. armor_class is a bonus here. Plain 5e has only the second, which the Speed Variant calls medium.
INSERT INTO item (
  kind, slug, name, cost_copper, weight_pounds, armor_class, speed, block_dice, minimum_strength, finesse,
  deploy_hit_points)
VALUES
  ('shield', 'buckler',      'Buckler',      800,  3,  1, 5, '1d6',  0,  TRUE,  0),
  ('shield', 'shield',       'Shield',       1000, 6,  2, 4, '1d8',  10, FALSE, 0),
  ('shield', 'pavise',       'Pavise',       2000, 12, 2, 3, '1d10', 12, FALSE, 20),
  ('shield', 'heavy-shield', 'Heavy Shield', 2500, 12, 2, 2, '1d12', 14, FALSE, 0),
  ('shield', 'tower-shield', 'Tower Shield', 4000, 20, 2, 1, '2d8',  15, FALSE, 32)
ON DUPLICATE KEY UPDATE
  kind = VALUES(kind), name = VALUES(name), cost_copper = VALUES(cost_copper), weight_pounds = VALUES(weight_pounds),
  armor_class = VALUES(armor_class), speed = VALUES(speed), block_dice = VALUES(block_dice),
  minimum_strength = VALUES(minimum_strength), finesse = VALUES(finesse),
  deploy_hit_points = VALUES(deploy_hit_points);
