CREATE TABLE IF NOT EXISTS encounter (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    campaign_id BIGINT NOT NULL,
    name VARCHAR(80) NOT NULL,
    lower_name VARCHAR(160) NOT NULL,
    notes LONGTEXT NOT NULL,
    version BIGINT NOT NULL,
    last_group_id INT NOT NULL,
    party_surprised BOOLEAN NOT NULL,
    map_layout LONGTEXT,
    map_image VARCHAR(32),
    loot LONGTEXT NOT NULL,
    UNIQUE (campaign_id, lower_name),
    FOREIGN KEY (campaign_id) REFERENCES campaign (id)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;

CREATE TABLE IF NOT EXISTS encounter_group (
    encounter_id BIGINT NOT NULL,
    group_id INT NOT NULL,
    creature VARCHAR(100) NOT NULL,
    headcount INT NOT NULL,
    side VARCHAR(10) NOT NULL,
    hidden BOOLEAN NOT NULL,
    shown_as VARCHAR(60) NOT NULL,
    wave VARCHAR(40) NOT NULL,
    surprised BOOLEAN NOT NULL,
    shares_initiative BOOLEAN NOT NULL,
    picks VARCHAR(4000) NOT NULL,
    PRIMARY KEY (encounter_id, group_id),
    FOREIGN KEY (encounter_id) REFERENCES encounter (id)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;

CREATE TABLE IF NOT EXISTS encounter_absence (
    encounter_id BIGINT NOT NULL,
    character_id BIGINT NOT NULL,
    PRIMARY KEY (encounter_id, character_id),
    FOREIGN KEY (encounter_id) REFERENCES encounter (id),
    FOREIGN KEY (character_id) REFERENCES player_character (id) ON DELETE CASCADE
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
