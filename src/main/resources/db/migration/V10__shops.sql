CREATE TABLE IF NOT EXISTS shop (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    campaign_id BIGINT NOT NULL,
    holder_id BIGINT NOT NULL,
    name VARCHAR(80) NOT NULL,
    opened BOOLEAN NOT NULL,
    markup INT NOT NULL,
    buy_back INT NOT NULL,
    UNIQUE (holder_id),
    FOREIGN KEY (campaign_id) REFERENCES campaign (id),
    FOREIGN KEY (holder_id) REFERENCES holder (id)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;

CREATE TABLE IF NOT EXISTS shop_ware (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    shop_id BIGINT NOT NULL,
    goods VARCHAR(1200) NOT NULL,
    unlimited BOOLEAN NOT NULL,
    hidden BOOLEAN,
    price_copper BIGINT,
    FOREIGN KEY (shop_id) REFERENCES shop (id)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
