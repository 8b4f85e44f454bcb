CREATE TABLE IF NOT EXISTS downtime_request (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    campaign_id BIGINT NOT NULL,
    character_id BIGINT NOT NULL,
    status VARCHAR(16) NOT NULL,
    version BIGINT NOT NULL,
    place BIGINT NOT NULL,
    closed_at BIGINT NOT NULL,
    approved_on BIGINT NOT NULL,
    awaited VARCHAR(400) NOT NULL,
    scene_id BIGINT,
    petition LONGTEXT NOT NULL,
    progress LONGTEXT NOT NULL,
    FOREIGN KEY (campaign_id) REFERENCES campaign (id),
    FOREIGN KEY (character_id) REFERENCES player_character (id)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;

CREATE INDEX IF NOT EXISTS downtime_request_by_status ON downtime_request (campaign_id, status);

CREATE TABLE IF NOT EXISTS downtime_agenda (
    character_id BIGINT PRIMARY KEY,
    campaign_id BIGINT NOT NULL,
    holder_id BIGINT NOT NULL,
    reserved_copper BIGINT NOT NULL,
    free_days LONGTEXT NOT NULL,
    UNIQUE (holder_id),
    FOREIGN KEY (campaign_id) REFERENCES campaign (id),
    FOREIGN KEY (character_id) REFERENCES player_character (id)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;

CREATE TABLE IF NOT EXISTS downtime_step (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    campaign_id BIGINT NOT NULL,
    character_id BIGINT,
    change_made LONGTEXT NOT NULL,
    FOREIGN KEY (campaign_id) REFERENCES campaign (id),
    FOREIGN KEY (character_id) REFERENCES player_character (id)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;

CREATE TABLE IF NOT EXISTS downtime_activity (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    campaign_id BIGINT NOT NULL,
    definition LONGTEXT NOT NULL,
    FOREIGN KEY (campaign_id) REFERENCES campaign (id)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
