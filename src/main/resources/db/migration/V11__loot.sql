CREATE TABLE IF NOT EXISTS haul (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    campaign_id BIGINT NOT NULL,
    fight_id BIGINT,
    name VARCHAR(200) NOT NULL,
    prepared LONGTEXT NOT NULL,
    holder_id BIGINT,
    gear LONGTEXT NOT NULL,
    revealed BOOLEAN NOT NULL,
    emptied BOOLEAN NOT NULL,
    UNIQUE (fight_id),
    UNIQUE (holder_id),
    FOREIGN KEY (campaign_id) REFERENCES campaign (id),
    FOREIGN KEY (fight_id) REFERENCES fight (id),
    FOREIGN KEY (holder_id) REFERENCES holder (id)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;

CREATE TABLE IF NOT EXISTS haul_absence (
    haul_id BIGINT NOT NULL,
    holder_id BIGINT NOT NULL,
    PRIMARY KEY (haul_id, holder_id),
    FOREIGN KEY (haul_id) REFERENCES haul (id),
    FOREIGN KEY (holder_id) REFERENCES holder (id)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
