-- Whether the row only says that a correction has changed a later hand's line. A newer such row replaces it.
ALTER TABLE changes ADD COLUMN rescored BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX changes_rescored ON changes (resource_id, number) WHERE rescored;

-- The writes that are being committed in slices. Until its row is gone, a write has not happened.
CREATE TABLE undo_writes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    club_id BLOB NOT NULL UNIQUE,
    touched_at BIGINT NOT NULL,
    abandoned BOOLEAN NOT NULL
);

-- The statements that take those writes back, to be run from the last to the first.
CREATE TABLE undo_steps (
    step INTEGER PRIMARY KEY,
    write_id BIGINT NOT NULL,
    freed_id BLOB,
    statement TEXT NOT NULL
);
CREATE INDEX undo_steps_by_write ON undo_steps (write_id);
CREATE INDEX undo_steps_by_freed_id ON undo_steps (freed_id) WHERE freed_id IS NOT NULL;
