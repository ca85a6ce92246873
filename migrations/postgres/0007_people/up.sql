CREATE TABLE branches (
    id BYTEA NOT NULL PRIMARY KEY,
    club_id BYTEA NOT NULL REFERENCES clubs,
    name TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX branches_by_club ON branches (club_id, id);

-- The public things of a club that exists already were found only by link, and stay so.
ALTER TABLE clubs ADD COLUMN public_site BOOLEAN NOT NULL DEFAULT FALSE;

ALTER TABLE players ADD COLUMN branch_id BYTEA REFERENCES branches;
ALTER TABLE players ADD COLUMN number_key TEXT;
ALTER TABLE players ADD COLUMN membership TEXT NOT NULL DEFAULT 'member';
ALTER TABLE players ADD COLUMN self_made BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE players ADD COLUMN hidden BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE players ADD COLUMN added_by BYTEA;
CREATE INDEX players_by_branch ON players (branch_id, search_key, id) WHERE branch_id IS NOT NULL;
CREATE UNIQUE INDEX players_by_number ON players (club_id, number_key) WHERE number_key IS NOT NULL;
CREATE INDEX players_by_host ON players (added_by, created_at) WHERE added_by IS NOT NULL;

ALTER TABLE keys ADD COLUMN branch_id BYTEA REFERENCES branches;
ALTER TABLE keys ADD COLUMN player_id BYTEA REFERENCES players ON DELETE CASCADE;
CREATE INDEX keys_by_branch ON keys (branch_id, id) WHERE branch_id IS NOT NULL;
CREATE INDEX keys_by_player ON keys (player_id, id) WHERE player_id IS NOT NULL;

ALTER TABLE tournaments ADD COLUMN branch_id BYTEA REFERENCES branches;
CREATE INDEX tournaments_by_branch ON tournaments (branch_id, id) WHERE branch_id IS NOT NULL;
CREATE INDEX tournaments_in_public ON tournaments (club_id, public, finished, played_at);

ALTER TABLE leagues ADD COLUMN branch_id BYTEA REFERENCES branches;

ALTER TABLE entries ADD COLUMN waiting_since BIGINT;

ALTER TABLE matches ADD COLUMN branch_id BYTEA REFERENCES branches;
ALTER TABLE matches ADD COLUMN name TEXT;
ALTER TABLE matches ADD COLUMN public BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE matches ADD COLUMN started_by BYTEA;
CREATE INDEX matches_by_age ON matches (club_id, created_at, id);
CREATE INDEX matches_outside_tournaments ON matches (club_id, created_at, id) WHERE tournament_id IS NULL;
CREATE INDEX matches_in_public ON matches (club_id, created_at, id) WHERE public;
CREATE INDEX matches_by_branch ON matches (branch_id, id) WHERE branch_id IS NOT NULL;
CREATE INDEX matches_by_starter ON matches (started_by, created_at) WHERE started_by IS NOT NULL;
