-- At most one row, which every restore of a backup replaces. Instances watch it.
CREATE TABLE IF NOT EXISTS last_restore (
    stamp VARCHAR(32) PRIMARY KEY
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;

-- Scenes and lasting effects name a character by this, which stays when an import gives its row another id.
ALTER TABLE player_character ADD COLUMN IF NOT EXISTS combatant_id VARCHAR(40) NOT NULL DEFAULT '';
UPDATE player_character SET combatant_id = id WHERE combatant_id = '';

-- Somebody who was in an imported campaign and has not come back yet. Until then, minus this id stands for their account.
CREATE TABLE IF NOT EXISTS vacant_seat (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    campaign_id BIGINT NOT NULL,
    name VARCHAR(40) NOT NULL,
    dm BOOLEAN NOT NULL,
    FOREIGN KEY (campaign_id) REFERENCES campaign (id)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;

CREATE TABLE IF NOT EXISTS vacant_seat_character (
    character_id BIGINT PRIMARY KEY,
    seat_id BIGINT NOT NULL,
    FOREIGN KEY (character_id) REFERENCES player_character (id),
    FOREIGN KEY (seat_id) REFERENCES vacant_seat (id)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
