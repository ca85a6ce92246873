ALTER TABLE players ADD COLUMN external_id TEXT;
CREATE INDEX players_by_external_id ON players (club_id, external_id, search_key, id) WHERE external_id IS NOT NULL;

ALTER TABLE matches ADD COLUMN external_id TEXT;
ALTER TABLE matches ADD COLUMN metadata TEXT;
CREATE INDEX matches_by_external_id ON matches (club_id, external_id, id) WHERE external_id IS NOT NULL;

ALTER TABLE webhooks ADD COLUMN old_secrets TEXT NOT NULL DEFAULT '[]';
