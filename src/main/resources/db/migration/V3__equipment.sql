-- The built-in catalog, filled by import.sql. An item leaves empty the columns that do not apply to it.
CREATE TABLE IF NOT EXISTS item (
  slug                 VARCHAR(80)    NOT NULL PRIMARY KEY,
  category             VARCHAR(20)    NOT NULL,
  kind                 VARCHAR(40),
  name                 VARCHAR(120)   NOT NULL,
  cost_copper          BIGINT         NOT NULL,
  weight_pounds        DECIMAL(12, 4),
  bundle               INT,
  description          VARCHAR(2000),
  offered_under        VARCHAR(200),
  replaced_under       VARCHAR(200),
  slot                 VARCHAR(20),
  uses                 INT,
  ammunition_for       VARCHAR(200),

  -- Containers, mounts, vehicles and packs
  capacity_pounds      DECIMAL(12, 4),
  holds                VARCHAR(500),
  weightless           BOOLEAN,
  contents             VARCHAR(1000),

  -- Weapons, armor and shields
  minimum_strength     INT,
  speed                INT,
  armor_class          INT,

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
  mounted_speed        INT,
  optimal_strength     INT,
  loading_strength     INT,
  supportable          BOOLEAN,
  properties           VARCHAR(200),
  damage_types         VARCHAR(200),

  -- Armor
  armor_weight         VARCHAR(10),
  standard_strength    INT,
  stealth_disadvantage BOOLEAN,
  damage_reduction     INT,

  -- Shields
  block_dice           VARCHAR(40),
  finesse              BOOLEAN,
  deploy_hit_points    INT,

  -- Magic items
  rarity               VARCHAR(20),
  looks_like           VARCHAR(120),
  base                 VARCHAR(80),
  fits                 VARCHAR(200),
  powers               LONGTEXT
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;

-- What a house rule changes about a built-in item. Also filled by import.sql.
CREATE TABLE IF NOT EXISTS item_change (
  slug          VARCHAR(80)  NOT NULL,
  made_under    VARCHAR(200) NOT NULL,
  cost_copper   BIGINT,
  weight_pounds DECIMAL(12, 4),
  bundle        INT,
  holds         VARCHAR(500),
  description   VARCHAR(2000),
  PRIMARY KEY (slug, made_under)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;

-- A campaign's changes to a built-in item or a variant, or an item of its own. Rows are never deleted.
CREATE TABLE IF NOT EXISTS campaign_item (
  id          BIGINT AUTO_INCREMENT PRIMARY KEY,
  campaign_id BIGINT       NOT NULL,
  item_key    VARCHAR(200) NOT NULL,
  version     BIGINT       NOT NULL,
  listing     VARCHAR(20)  NOT NULL,
  figures     LONGTEXT     NOT NULL,
  UNIQUE (campaign_id, item_key),
  FOREIGN KEY (campaign_id) REFERENCES campaign (id)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;

-- Changes with every write to a campaign's rows of campaign_item.
CREATE TABLE IF NOT EXISTS catalog_stamp (
  campaign_id BIGINT      NOT NULL PRIMARY KEY,
  stamp       VARCHAR(36) NOT NULL,
  FOREIGN KEY (campaign_id) REFERENCES campaign (id)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
