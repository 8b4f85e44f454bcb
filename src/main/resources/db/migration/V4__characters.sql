CREATE TABLE IF NOT EXISTS player_character (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    campaign_id BIGINT NOT NULL,
    player_account_id BIGINT,
    facts LONGTEXT NOT NULL,
    facts_version BIGINT NOT NULL,
    vitals LONGTEXT NOT NULL,
    full_hit_points INT NOT NULL,
    experience INT NOT NULL,
    awarded_level INT NOT NULL,
    status VARCHAR(20) NOT NULL,
    fight_id BIGINT,
    holder_id BIGINT NOT NULL UNIQUE,
    counts_ammunition BOOLEAN NOT NULL,
    FOREIGN KEY (campaign_id) REFERENCES campaign (id),
    FOREIGN KEY (player_account_id) REFERENCES account (id)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;

CREATE TABLE IF NOT EXISTS character_pack (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    character_id BIGINT NOT NULL,
    fight_id BIGINT NOT NULL,
    pack LONGTEXT NOT NULL,
    UNIQUE (character_id, fight_id),
    FOREIGN KEY (character_id) REFERENCES player_character (id) ON DELETE CASCADE
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;

CREATE TABLE IF NOT EXISTS history_entry (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    campaign_id BIGINT NOT NULL,
    account_id BIGINT,
    author VARCHAR(200) NOT NULL,
    about VARCHAR(200) NOT NULL,
    title VARCHAR(200) NOT NULL,
    state VARCHAR(20) NOT NULL,
    reversible VARCHAR(20) NOT NULL,
    secret BOOLEAN NOT NULL,
    happened VARCHAR(200) NOT NULL,
    told LONGTEXT NOT NULL,
    questions LONGTEXT NOT NULL,
    scene LONGTEXT,
    FOREIGN KEY (campaign_id) REFERENCES campaign (id)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;

CREATE INDEX IF NOT EXISTS history_entry_state ON history_entry (campaign_id, state);

CREATE TABLE IF NOT EXISTS history_part (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    entry_id BIGINT NOT NULL,
    character_id BIGINT NOT NULL,
    was LONGTEXT,
    became LONGTEXT,
    UNIQUE (character_id, entry_id),
    FOREIGN KEY (entry_id) REFERENCES history_entry (id),
    FOREIGN KEY (character_id) REFERENCES player_character (id)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
