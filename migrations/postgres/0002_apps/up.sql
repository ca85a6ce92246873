-- The number of the last change that has expired. One row.
CREATE TABLE change_horizon (
    seq BIGINT NOT NULL PRIMARY KEY
);
INSERT INTO change_horizon VALUES (0);

-- A hand that is being played move by move. A match has at most one.
CREATE TABLE plays (
    match_id BYTEA NOT NULL PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    id BYTEA NOT NULL,
    number INTEGER NOT NULL,
    move_count INTEGER NOT NULL,
    stamp BYTEA NOT NULL,
    opening TEXT NOT NULL
);

CREATE TABLE moves (
    match_id BYTEA NOT NULL REFERENCES plays ON DELETE CASCADE,
    number INTEGER NOT NULL,
    made TEXT NOT NULL,
    PRIMARY KEY (match_id, number)
);
