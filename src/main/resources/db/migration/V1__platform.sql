CREATE TABLE IF NOT EXISTS account (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    name VARCHAR(40) NOT NULL,
    -- The name without letter case or compatibility forms, which can be longer than the name.
    name_key VARCHAR(720) NOT NULL UNIQUE,
    password_hash VARCHAR(100) NOT NULL,
    -- TRUE or NULL, so that the unique index allows one owner and any number of others.
    owner BOOLEAN UNIQUE
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;

CREATE TABLE IF NOT EXISTS credential (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    account_id BIGINT NOT NULL,
    kind VARCHAR(10) NOT NULL,
    label VARCHAR(60) NOT NULL,
    secret_hash VARCHAR(64) NOT NULL UNIQUE,
    created_at DATETIME(6) NOT NULL,
    expires_at DATETIME(6),
    FOREIGN KEY (account_id) REFERENCES account (id)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;

CREATE TABLE IF NOT EXISTS one_time_link (
    secret_hash VARCHAR(64) PRIMARY KEY,
    -- NULL in a set-up link, whose account does not exist yet.
    account_id BIGINT,
    expires_at DATETIME(6) NOT NULL,
    FOREIGN KEY (account_id) REFERENCES account (id)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;

CREATE TABLE IF NOT EXISTS command_key (
    key_hash VARCHAR(64) PRIMARY KEY,
    request_hash VARCHAR(64) NOT NULL,
    result BIGINT,
    used_at DATETIME(6) NOT NULL
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;

CREATE TABLE IF NOT EXISTS live_channel (
    name VARCHAR(100) PRIMARY KEY,
    revision BIGINT NOT NULL
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
