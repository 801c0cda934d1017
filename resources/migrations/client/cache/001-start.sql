CREATE TABLE notes (
    name TEXT PRIMARY KEY,
    value BLOB NOT NULL
);
CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    revision BIGINT NOT NULL,
    list_group INTEGER NOT NULL,
    updated BIGINT NOT NULL,
    body BLOB NOT NULL
);
CREATE INDEX games_in_list_order ON games (list_group, updated DESC, id DESC);
CREATE TABLE boards (
    game INTEGER PRIMARY KEY,
    revision BIGINT NOT NULL,
    seen INTEGER NOT NULL DEFAULT 0,
    body BLOB NOT NULL
);
CREATE TABLE pins (
    hash TEXT PRIMARY KEY,
    text TEXT NOT NULL
);
