-- An import that waits to be confirmed. Any server can make its preview again from the file and the changes.
CREATE TABLE IF NOT EXISTS import_preview (
    token VARCHAR(32) PRIMARY KEY,
    campaign_id BIGINT NOT NULL,
    account_id BIGINT NOT NULL,
    made_at DATETIME(6) NOT NULL,
    changes INT NOT NULL,
    -- JSON of what was saved, once it is confirmed.
    receipt LONGTEXT,
    FOREIGN KEY (campaign_id) REFERENCES campaign (id) ON DELETE CASCADE,
    FOREIGN KEY (account_id) REFERENCES account (id) ON DELETE CASCADE
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;

-- The file, in parts that each fit in one packet.
CREATE TABLE IF NOT EXISTS import_part (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    token VARCHAR(32) NOT NULL,
    deflated LONGBLOB NOT NULL,
    FOREIGN KEY (token) REFERENCES import_preview (token) ON DELETE CASCADE
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;

-- Choices, corrections and column mappings, as JSON, counted from 1.
CREATE TABLE IF NOT EXISTS import_change (
    token VARCHAR(32) NOT NULL,
    place INT NOT NULL,
    body LONGTEXT NOT NULL,
    PRIMARY KEY (token, place),
    FOREIGN KEY (token) REFERENCES import_preview (token) ON DELETE CASCADE
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;

-- It is written beside the import's own transaction, so it has no foreign key that would wait for that one.
CREATE TABLE IF NOT EXISTS import_progress (
    campaign_id BIGINT NOT NULL,
    account_id BIGINT NOT NULL,
    doing VARCHAR(40) NOT NULL,
    done INT NOT NULL,
    total INT NOT NULL,
    PRIMARY KEY (campaign_id, account_id)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
