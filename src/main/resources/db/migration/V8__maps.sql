CREATE TABLE IF NOT EXISTS map_image (
    id VARCHAR(32) PRIMARY KEY,
    campaign_id BIGINT NOT NULL,
    shown BOOLEAN NOT NULL,
    jpeg LONGBLOB NOT NULL,
    FOREIGN KEY (campaign_id) REFERENCES campaign (id)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;

ALTER TABLE encounter DROP CONSTRAINT IF EXISTS encounter_map_image;
ALTER TABLE encounter ADD CONSTRAINT encounter_map_image FOREIGN KEY (map_image) REFERENCES map_image (id);

CREATE TABLE IF NOT EXISTS tv_link (
    campaign_id BIGINT PRIMARY KEY,
    secret VARCHAR(32) NOT NULL UNIQUE,
    FOREIGN KEY (campaign_id) REFERENCES campaign (id)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
