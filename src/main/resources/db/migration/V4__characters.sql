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
    FOREIGN KEY (campaign_id) REFERENCES campaign (id),
    FOREIGN KEY (player_account_id) REFERENCES account (id)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
