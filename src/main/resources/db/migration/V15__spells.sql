-- A campaign's own spells. The entry is JSON in the format that format_version names.
CREATE TABLE IF NOT EXISTS own_spell (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    campaign_id BIGINT NOT NULL,
    spell_key VARCHAR(60) NOT NULL,
    version BIGINT NOT NULL,
    format_version INT NOT NULL,
    entry LONGTEXT NOT NULL,
    UNIQUE (campaign_id, spell_key),
    FOREIGN KEY (campaign_id) REFERENCES campaign (id)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
