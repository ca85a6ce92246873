ALTER TABLE players ADD COLUMN other_names TEXT NOT NULL DEFAULT '{}';
ALTER TABLE entries ADD COLUMN members TEXT NOT NULL DEFAULT '[]';
-- A date that is stored already stays, whether or not it was given.
ALTER TABLE tournaments ADD COLUMN dated BOOLEAN NOT NULL DEFAULT TRUE;
