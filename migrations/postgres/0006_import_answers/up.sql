CREATE TABLE import_answers (
    club_id BYTEA NOT NULL REFERENCES clubs (id) ON DELETE CASCADE,
    -- A hash of a table's headers, which may be people's names.
    fingerprint BYTEA NOT NULL,
    answers TEXT NOT NULL,
    given_at BIGINT NOT NULL,
    PRIMARY KEY (club_id, fingerprint)
);
