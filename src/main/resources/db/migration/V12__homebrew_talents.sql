-- A campaign's own races, subclasses, backgrounds, feats and features. The entry is JSON.
CREATE TABLE IF NOT EXISTS own_talent (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    campaign_id BIGINT NOT NULL,
    talent_key VARCHAR(60) NOT NULL,
    version BIGINT NOT NULL,
    entry LONGTEXT NOT NULL,
    UNIQUE (campaign_id, talent_key),
    FOREIGN KEY (campaign_id) REFERENCES campaign (id)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
