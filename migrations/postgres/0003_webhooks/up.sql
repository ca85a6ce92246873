CREATE TABLE webhooks (
    id BYTEA NOT NULL PRIMARY KEY,
    club_id BYTEA NOT NULL REFERENCES clubs,
    secret BYTEA NOT NULL,
    active BOOLEAN NOT NULL,
    gathered BIGINT NOT NULL,
    claimed_until BIGINT NOT NULL,
    retry_at BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    settings TEXT NOT NULL
);
CREATE INDEX webhooks_by_club ON webhooks (club_id, id);

CREATE TABLE deliveries (
    id BYTEA NOT NULL PRIMARY KEY,
    webhook_id BYTEA NOT NULL REFERENCES webhooks ON DELETE CASCADE,
    status TEXT NOT NULL,
    first_change BIGINT NOT NULL,
    last_change BIGINT NOT NULL,
    failures INTEGER NOT NULL,
    created_at BIGINT NOT NULL,
    attempts TEXT NOT NULL
);
CREATE INDEX deliveries_by_webhook ON deliveries (webhook_id, id);
CREATE INDEX deliveries_by_status ON deliveries (webhook_id, status, id);
CREATE INDEX deliveries_by_age ON deliveries (created_at);
