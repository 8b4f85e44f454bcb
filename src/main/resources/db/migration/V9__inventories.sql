CREATE TABLE IF NOT EXISTS holder (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    campaign_id BIGINT NOT NULL,
    kind VARCHAR(20) NOT NULL,
    name VARCHAR(200) NOT NULL,
    shared BOOLEAN NOT NULL,
    item_key VARCHAR(200) NOT NULL,
    coins VARCHAR(100) NOT NULL,
    closed BOOLEAN NOT NULL,
    FOREIGN KEY (campaign_id) REFERENCES campaign (id)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;

CREATE TABLE IF NOT EXISTS stack (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    holder_id BIGINT NOT NULL,
    inside BIGINT,
    goods VARCHAR(1200) NOT NULL,
    quantity INT NOT NULL,
    held_as VARCHAR(20) NOT NULL,
    attuned BOOLEAN NOT NULL,
    FOREIGN KEY (holder_id) REFERENCES holder (id)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;

CREATE TABLE IF NOT EXISTS ledger_line (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    campaign_id BIGINT NOT NULL,
    account_id BIGINT,
    written_at DATETIME(6) NOT NULL,
    reason VARCHAR(400) NOT NULL,
    reverses BIGINT,
    reversed BOOLEAN NOT NULL
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;

CREATE INDEX IF NOT EXISTS ledger_line_by_campaign ON ledger_line (campaign_id, id);

CREATE TABLE IF NOT EXISTS posting (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    line_id BIGINT NOT NULL,
    giver BIGINT,
    receiver BIGINT,
    coins VARCHAR(100) NOT NULL,
    change_given VARCHAR(100) NOT NULL,
    handed VARCHAR(100) NOT NULL,
    goods VARCHAR(1200),
    quantity INT NOT NULL,
    seen_name VARCHAR(800) NOT NULL,
    true_name VARCHAR(800) NOT NULL,
    from_stack BIGINT,
    from_inside BIGINT,
    to_stack BIGINT,
    FOREIGN KEY (line_id) REFERENCES ledger_line (id),
    FOREIGN KEY (giver) REFERENCES holder (id),
    FOREIGN KEY (receiver) REFERENCES holder (id)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
