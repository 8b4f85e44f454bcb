-- The built-in catalog, filled by import.sql. An item leaves the columns of the other kinds empty.
CREATE TABLE item (
  slug                 VARCHAR(80)    NOT NULL PRIMARY KEY,
  kind                 VARCHAR(31)    NOT NULL,
  name                 VARCHAR(120)   NOT NULL,
  cost_copper          BIGINT         NOT NULL,
  weight_pounds        DECIMAL(12, 4) NOT NULL,
  minimum_strength     INT            NOT NULL DEFAULT 0,

  -- Weapons and shields
  speed                INT,

  -- Weapons
  martial              BOOLEAN,
  ranged               BOOLEAN,
  damage_dice          VARCHAR(40),
  damage_type          VARCHAR(20),
  versatile_dice       VARCHAR(40),
  normal_range         INT,
  long_range           INT,
  versatile_speed      INT,
  ranged_speed         INT,
  optimal_strength     INT,
  loading_strength     INT,
  properties           VARCHAR(200),

  -- Armor and shields
  armor_class          INT,

  -- Armor
  armor_weight         VARCHAR(10),
  standard_strength    INT,
  stealth_disadvantage BOOLEAN,
  damage_reduction     INT,

  -- Shields
  block_dice           VARCHAR(40),
  finesse              BOOLEAN,
  deploy_hit_points    INT
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
