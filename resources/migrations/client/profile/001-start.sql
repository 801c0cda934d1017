CREATE TABLE preferences (
    name TEXT PRIMARY KEY,
    value BLOB NOT NULL
);
-- One for each service that this profile has joined, or tried to.
CREATE TABLE accounts (
    service TEXT PRIMARY KEY,
    secret TEXT NOT NULL,
    player BLOB,
    epoch TEXT NOT NULL
);
CREATE TABLE drafts (
    service TEXT NOT NULL,
    game BIGINT NOT NULL,
    turn INTEGER NOT NULL,
    actions BLOB NOT NULL,
    PRIMARY KEY (service, game)
);
CREATE TABLE outbox (
    position INTEGER PRIMARY KEY,
    service TEXT NOT NULL,
    key TEXT NOT NULL UNIQUE,
    method TEXT NOT NULL,
    parameters BLOB NOT NULL,
    game BIGINT,
    refusal BLOB
);
