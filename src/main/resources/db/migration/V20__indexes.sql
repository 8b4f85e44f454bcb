-- The newest lines of one holder's ledger, however long the campaign's is.
CREATE INDEX IF NOT EXISTS posting_by_giver ON posting (giver, line_id);
CREATE INDEX IF NOT EXISTS posting_by_receiver ON posting (receiver, line_id);

-- Whether a campaign's creatures have changed, without reading their rows.
CREATE INDEX IF NOT EXISTS own_creature_versions ON own_creature (campaign_id, id, version);
