-- Markdown that an import attached to a spell or an item, in one campaign.
CREATE TABLE IF NOT EXISTS attached_text (
    campaign_id BIGINT NOT NULL,
    subject VARCHAR(20) NOT NULL,
    subject_key VARCHAR(200) NOT NULL,
    markdown LONGTEXT NOT NULL,
    PRIMARY KEY (campaign_id, subject, subject_key),
    FOREIGN KEY (campaign_id) REFERENCES campaign (id)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
