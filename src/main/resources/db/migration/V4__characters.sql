CREATE TABLE player_character (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    campaign_id BIGINT NOT NULL,
    player_account_id BIGINT,
    facts LONGTEXT NOT NULL,
    facts_version BIGINT NOT NULL,
    vitals LONGTEXT NOT NULL,
    full_hit_points INT NOT NULL,
    experience INT NOT NULL,
    fight_id BIGINT,
    holder_id BIGINT NOT NULL UNIQUE,
    counts_ammunition BOOLEAN NOT NULL,
    FOREIGN KEY (campaign_id) REFERENCES campaign (id),
    FOREIGN KEY (player_account_id) REFERENCES account (id)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;

CREATE TABLE character_pack (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    character_id BIGINT NOT NULL,
    fight_id BIGINT NOT NULL,
    pack LONGTEXT NOT NULL,
    UNIQUE (character_id, fight_id),
    FOREIGN KEY (character_id) REFERENCES player_character (id) ON DELETE CASCADE
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
