ALTER TABLE players ADD COLUMN profile TEXT NOT NULL DEFAULT '{}';
ALTER TABLE entries ADD COLUMN profile TEXT NOT NULL DEFAULT '{}';
ALTER TABLE adjustments ADD COLUMN stage INTEGER NOT NULL DEFAULT 1;
ALTER TABLE league_tournaments ADD COLUMN terms TEXT NOT NULL DEFAULT '{}';
-- Only a round without tables has any.
ALTER TABLE rounds ADD COLUMN scores TEXT NOT NULL DEFAULT '[]';

CREATE TABLE round_revisions (
    tournament_id BLOB NOT NULL,
    round INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    event TEXT NOT NULL,
    PRIMARY KEY (tournament_id, round, revision),
    FOREIGN KEY (tournament_id, round) REFERENCES rounds (tournament_id, number) ON DELETE CASCADE
);
