-- Whether the row only says that a correction has changed a later hand's line. A newer such row replaces it.
ALTER TABLE changes ADD COLUMN rescored BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX changes_rescored ON changes (resource_id, number) WHERE rescored;

-- Changes are numbered club by club, so that a large import does not hold up another club's events.
DROP INDEX changes_unnumbered;
CREATE INDEX changes_unnumbered ON changes (club_id, arrival) WHERE seq IS NULL;
