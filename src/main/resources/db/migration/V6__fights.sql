CREATE TABLE IF NOT EXISTS fight (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    campaign_id BIGINT NOT NULL,
    name VARCHAR(200) NOT NULL,
    started_at DATETIME(6) NOT NULL,
    format_version INT NOT NULL,
    result VARCHAR(10),
    roster_key VARCHAR(36) NOT NULL,
    progress LONGTEXT NOT NULL,
    FOREIGN KEY (campaign_id) REFERENCES campaign (id)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;

CREATE TABLE IF NOT EXISTS fight_roster (
    id VARCHAR(36) PRIMARY KEY,
    fight_id BIGINT NOT NULL,
    roster LONGTEXT NOT NULL,
    FOREIGN KEY (fight_id) REFERENCES fight (id)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;

CREATE TABLE IF NOT EXISTS fight_entry (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    fight_id BIGINT NOT NULL,
    round_number INT NOT NULL,
    cause VARCHAR(10) NOT NULL,
    format_version INT NOT NULL,
    state_before LONGTEXT,
    log_lines LONGTEXT NOT NULL,
    line_count INT NOT NULL,
    public_line_count INT NOT NULL,
    undone BOOLEAN NOT NULL
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;

-- The log is read from its newest entry back. The index comes first so that the foreign key uses it too.
CREATE INDEX IF NOT EXISTS fight_entry_newest ON fight_entry (fight_id DESC, id DESC);
ALTER TABLE fight_entry DROP CONSTRAINT IF EXISTS fight_entry_of_fight;
ALTER TABLE fight_entry ADD CONSTRAINT fight_entry_of_fight FOREIGN KEY (fight_id) REFERENCES fight (id);

-- No key to the character: a fight outlives the characters that were in it.
CREATE TABLE IF NOT EXISTS fight_character (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    fight_id BIGINT NOT NULL,
    combatant_id VARCHAR(16) NOT NULL,
    character_id BIGINT NOT NULL,
    UNIQUE (fight_id, character_id),
    FOREIGN KEY (fight_id) REFERENCES fight (id)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;

CREATE TABLE IF NOT EXISTS fight_habit (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    campaign_id BIGINT NOT NULL,
    holder BIGINT NOT NULL,
    habits LONGTEXT NOT NULL,
    FOREIGN KEY (campaign_id) REFERENCES campaign (id)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
