CREATE TABLE IF NOT EXISTS campaign (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    name VARCHAR(80) NOT NULL,
    founder_id BIGINT NOT NULL,
    join_code VARCHAR(32) NOT NULL UNIQUE,
    rules LONGTEXT NOT NULL,
    rules_version BIGINT NOT NULL,
    FOREIGN KEY (founder_id) REFERENCES account (id)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;

CREATE TABLE IF NOT EXISTS campaign_member (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    campaign_id BIGINT NOT NULL,
    account_id BIGINT NOT NULL,
    role VARCHAR(10) NOT NULL,
    UNIQUE (campaign_id, account_id),
    FOREIGN KEY (campaign_id) REFERENCES campaign (id),
    FOREIGN KEY (account_id) REFERENCES account (id)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;

CREATE TABLE IF NOT EXISTS calendar_row (
    campaign_id BIGINT PRIMARY KEY,
    minutes BIGINT NOT NULL,
    almanac LONGTEXT NOT NULL,
    almanac_version BIGINT NOT NULL,
    passed_from BIGINT,
    FOREIGN KEY (campaign_id) REFERENCES campaign (id)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;

CREATE TABLE IF NOT EXISTS journal_note (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    campaign_id BIGINT NOT NULL,
    note_key VARCHAR(32) NOT NULL UNIQUE,
    title VARCHAR(120) NOT NULL,
    subject VARCHAR(10) NOT NULL,
    game_day BIGINT NOT NULL,
    markdown LONGTEXT NOT NULL,
    shared BOOLEAN NOT NULL,
    version BIGINT NOT NULL,
    FOREIGN KEY (campaign_id) REFERENCES campaign (id)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
CREATE INDEX IF NOT EXISTS journal_note_by_day ON journal_note (campaign_id, game_day, id);
