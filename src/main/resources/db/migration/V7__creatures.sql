-- A campaign's own creatures. The entry is JSON in the format that format_version names.
CREATE TABLE IF NOT EXISTS own_creature (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    campaign_id BIGINT NOT NULL,
    creature_key VARCHAR(60) NOT NULL,
    version BIGINT NOT NULL,
    format_version INT NOT NULL,
    name VARCHAR(200) NOT NULL,
    entry LONGTEXT NOT NULL,
    UNIQUE (campaign_id, creature_key),
    FOREIGN KEY (campaign_id) REFERENCES campaign (id)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;

-- The wording that an import brought for a built-in or own creature.
CREATE TABLE IF NOT EXISTS creature_text (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    campaign_id BIGINT NOT NULL,
    creature_key VARCHAR(60) NOT NULL,
    markdown LONGTEXT NOT NULL,
    UNIQUE (campaign_id, creature_key),
    FOREIGN KEY (campaign_id) REFERENCES campaign (id)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
