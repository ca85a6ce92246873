-- Ids are UUIDs as 16 bytes. Times are microseconds since 1970, UTC. `src/store` describes the JSON columns.

CREATE TABLE clubs (
    id BLOB NOT NULL PRIMARY KEY,
    name TEXT NOT NULL,
    public_ratings BOOLEAN NOT NULL,
    created_at BIGINT NOT NULL
);

CREATE TABLE players (
    id BLOB NOT NULL PRIMARY KEY,
    club_id BLOB NOT NULL REFERENCES clubs,
    name TEXT NOT NULL,
    search_key TEXT NOT NULL,
    deleted BOOLEAN NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX players_by_club ON players (club_id, id);
CREATE INDEX players_by_name ON players (club_id, search_key, id);

CREATE TABLE tournaments (
    id BLOB NOT NULL PRIMARY KEY,
    club_id BLOB NOT NULL REFERENCES clubs,
    name TEXT NOT NULL,
    game TEXT NOT NULL,
    public BOOLEAN NOT NULL,
    finished BOOLEAN NOT NULL,
    rounds_seated INTEGER NOT NULL,
    played_at BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    settings TEXT NOT NULL
);
CREATE INDEX tournaments_by_club ON tournaments (club_id, id);

CREATE TABLE entries (
    id BLOB NOT NULL PRIMARY KEY,
    tournament_id BLOB NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number INTEGER NOT NULL,
    status TEXT NOT NULL,
    players TEXT NOT NULL,
    wishes TEXT NOT NULL,
    UNIQUE (tournament_id, number)
);

CREATE TABLE entry_players (
    player_id BLOB NOT NULL REFERENCES players,
    tournament_id BLOB NOT NULL,
    entry_id BLOB NOT NULL REFERENCES entries ON DELETE CASCADE,
    PRIMARY KEY (player_id, tournament_id)
);
CREATE INDEX entry_players_by_entry ON entry_players (entry_id);

CREATE TABLE rounds (
    tournament_id BLOB NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seated_at BIGINT NOT NULL,
    draw TEXT NOT NULL,
    PRIMARY KEY (tournament_id, number)
);

CREATE TABLE adjustments (
    id BLOB NOT NULL PRIMARY KEY,
    tournament_id BLOB NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    entry_id BLOB NOT NULL REFERENCES entries ON DELETE CASCADE,
    points TEXT NOT NULL,
    reason TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX adjustments_by_tournament ON adjustments (tournament_id, id);
CREATE INDEX adjustments_by_entry ON adjustments (entry_id);

CREATE TABLE leagues (
    id BLOB NOT NULL PRIMARY KEY,
    club_id BLOB NOT NULL REFERENCES clubs,
    name TEXT NOT NULL,
    public BOOLEAN NOT NULL,
    created_at BIGINT NOT NULL,
    settings TEXT NOT NULL
);
CREATE INDEX leagues_by_club ON leagues (club_id, id);

CREATE TABLE league_tournaments (
    league_id BLOB NOT NULL REFERENCES leagues ON DELETE CASCADE,
    tournament_id BLOB NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    PRIMARY KEY (league_id, tournament_id)
);
CREATE INDEX league_tournaments_by_tournament ON league_tournaments (tournament_id);

CREATE TABLE matches (
    id BLOB NOT NULL PRIMARY KEY,
    club_id BLOB NOT NULL REFERENCES clubs,
    game TEXT NOT NULL,
    tournament_id BLOB REFERENCES tournaments ON DELETE CASCADE,
    round INTEGER,
    table_number INTEGER,
    status TEXT NOT NULL,
    played_at BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    version INTEGER NOT NULL,
    rated_version BIGINT NOT NULL,
    hand_count INTEGER NOT NULL,
    lineup TEXT NOT NULL,
    decisions TEXT NOT NULL,
    tally TEXT NOT NULL,
    setup TEXT NOT NULL,
    state TEXT NOT NULL,
    saved TEXT NOT NULL,
    UNIQUE (tournament_id, round, table_number)
);
CREATE INDEX matches_by_club ON matches (club_id, id);
CREATE INDEX matches_by_status ON matches (club_id, status, id);
CREATE INDEX matches_by_game ON matches (club_id, game, id);
CREATE INDEX matches_by_status_and_game ON matches (club_id, status, game);
CREATE INDEX matches_by_tournament ON matches (tournament_id, id);
CREATE INDEX matches_by_rated_version ON matches (club_id, game, rated_version);

CREATE TABLE match_players (
    player_id BLOB NOT NULL REFERENCES players,
    match_id BLOB NOT NULL REFERENCES matches ON DELETE CASCADE,
    PRIMARY KEY (player_id, match_id)
);
CREATE INDEX match_players_by_match ON match_players (match_id);

CREATE TABLE hands (
    match_id BLOB NOT NULL REFERENCES matches ON DELETE CASCADE,
    number INTEGER NOT NULL,
    client_id BLOB,
    revision INTEGER NOT NULL,
    dealer INTEGER NOT NULL,
    struck BOOLEAN NOT NULL,
    size INTEGER NOT NULL,
    contract TEXT,
    line TEXT,
    context TEXT,
    authorship TEXT NOT NULL,
    submitted TEXT NOT NULL,
    PRIMARY KEY (match_id, number)
);
CREATE UNIQUE INDEX hands_by_client_id ON hands (match_id, client_id) WHERE client_id IS NOT NULL;

CREATE TABLE revisions (
    match_id BLOB NOT NULL REFERENCES matches ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    size INTEGER NOT NULL,
    event TEXT NOT NULL,
    PRIMARY KEY (match_id, revision)
);

CREATE TABLE keys (
    id BLOB NOT NULL PRIMARY KEY,
    club_id BLOB NOT NULL REFERENCES clubs,
    hash BLOB NOT NULL UNIQUE,
    name TEXT NOT NULL,
    role TEXT NOT NULL,
    admin BOOLEAN NOT NULL,
    match_id BLOB REFERENCES matches ON DELETE CASCADE,
    seat INTEGER,
    created_at BIGINT NOT NULL
);
CREATE INDEX keys_by_club ON keys (club_id, id) WHERE match_id IS NULL;
CREATE INDEX keys_by_match ON keys (match_id, id) WHERE match_id IS NOT NULL;

CREATE TABLE first_answers (
    key_id BLOB NOT NULL,
    idempotency_key TEXT NOT NULL,
    fingerprint BLOB NOT NULL,
    created_at BIGINT NOT NULL,
    location TEXT,
    answer TEXT,
    PRIMARY KEY (key_id, idempotency_key)
);
CREATE INDEX first_answers_by_age ON first_answers (created_at);
CREATE INDEX first_answers_by_location ON first_answers (location);

CREATE TABLE versions (
    owner BLOB NOT NULL,
    topic TEXT NOT NULL,
    version BIGINT NOT NULL,
    PRIMARY KEY (owner, topic)
);

-- One writer commits in order, so a row has its number from the start.
CREATE TABLE changes (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    club_id BLOB NOT NULL,
    kind TEXT NOT NULL,
    resource_id BLOB NOT NULL,
    number INTEGER,
    tournament_id BLOB,
    deleted BOOLEAN NOT NULL,
    changed_at BIGINT NOT NULL
);
CREATE INDEX changes_by_club ON changes (club_id, seq);
