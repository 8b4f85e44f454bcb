CREATE TABLE campaign (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    name VARCHAR(80) NOT NULL,
    founder_id BIGINT NOT NULL,
    join_code VARCHAR(32) NOT NULL UNIQUE,
    rules LONGTEXT NOT NULL,
    rules_version BIGINT NOT NULL,
    FOREIGN KEY (founder_id) REFERENCES account (id)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;

CREATE TABLE campaign_member (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    campaign_id BIGINT NOT NULL,
    account_id BIGINT NOT NULL,
    role VARCHAR(10) NOT NULL,
    UNIQUE (campaign_id, account_id),
    FOREIGN KEY (campaign_id) REFERENCES campaign (id),
    FOREIGN KEY (account_id) REFERENCES account (id)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;

CREATE TABLE calendar_row (
    campaign_id BIGINT PRIMARY KEY,
    minutes BIGINT NOT NULL,
    almanac LONGTEXT NOT NULL,
    almanac_version BIGINT NOT NULL,
    FOREIGN KEY (campaign_id) REFERENCES campaign (id)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
