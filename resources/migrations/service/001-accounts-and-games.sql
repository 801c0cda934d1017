-- Types and syntax here are those that SQLite and PostgreSQL both accept. Times are UTC
-- milliseconds, and a BYTEA column that is no hash holds JSON.

CREATE TABLE service (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    epoch TEXT NOT NULL,
    -- The last time at which the service is known to have run while a game was in play.
    alive BIGINT NOT NULL
);

CREATE TABLE players (
    id BIGINT PRIMARY KEY,
    name TEXT NOT NULL,
    -- The name without case or Unicode form, and how it looks before and after that folding.
    folded TEXT NOT NULL,
    look TEXT NOT NULL UNIQUE,
    folded_look TEXT NOT NULL UNIQUE,
    created BIGINT NOT NULL
);

CREATE TABLE devices (
    secret_hash BYTEA PRIMARY KEY,
    player BIGINT NOT NULL REFERENCES players,
    created BIGINT NOT NULL
);

CREATE TABLE request_keys (
    player BIGINT NOT NULL REFERENCES players,
    request_key BYTEA NOT NULL,
    request_hash BYTEA NOT NULL,
    result BYTEA NOT NULL,
    created BIGINT NOT NULL,
    PRIMARY KEY (player, request_key)
);
CREATE INDEX request_keys_by_age ON request_keys (created);

CREATE TABLE pins (
    hash TEXT PRIMARY KEY,
    text TEXT NOT NULL
);

CREATE TABLE games (
    id BIGINT PRIMARY KEY,
    -- -1 searching, -2 inviting, -3 declined, -4 gathering, 0 playing, 1 finished
    status INTEGER NOT NULL,
    creator BIGINT NOT NULL REFERENCES players,
    capacity INTEGER NOT NULL,
    objective TEXT NOT NULL,
    turn_time BIGINT NOT NULL,
    revision BIGINT NOT NULL DEFAULT 0,
    updated BIGINT NOT NULL,
    turn INTEGER NOT NULL DEFAULT 0,
    round INTEGER NOT NULL DEFAULT 0,
    active INTEGER,
    deadline BIGINT,
    computer_on_turn INTEGER NOT NULL DEFAULT 0,
    -- The rest is null until play begins.
    map TEXT,
    content_pin TEXT REFERENCES pins,
    map_pin TEXT REFERENCES pins,
    state BYTEA
);
CREATE INDEX games_searching ON games (id, creator) WHERE status = -1;
CREATE INDEX games_searching_by_creator ON games (creator) WHERE status = -1;
CREATE INDEX games_playing ON games (id) WHERE status = 0;
CREATE INDEX games_awaiting_computer ON games (id) WHERE computer_on_turn = 1;

CREATE TABLE seats (
    game BIGINT NOT NULL REFERENCES games,
    seat INTEGER NOT NULL,
    player BIGINT REFERENCES players,
    bot TEXT,
    team INTEGER NOT NULL,
    answer TEXT NOT NULL,
    departure TEXT,
    result TEXT,
    -- The turns below this one have been seen.
    seen INTEGER NOT NULL DEFAULT 0,
    -- Counts the changes to all of this player's games; a cursor is one of these numbers.
    change_number BIGINT,
    party BYTEA NOT NULL,
    PRIMARY KEY (game, seat)
);
CREATE UNIQUE INDEX seats_by_change ON seats (player, change_number) WHERE player IS NOT NULL;

-- A game's history: the state before its first turn, then each turn's events, secrets included.
CREATE TABLE openings (
    game BIGINT PRIMARY KEY REFERENCES games,
    state BYTEA NOT NULL
);

CREATE TABLE turns (
    game BIGINT NOT NULL REFERENCES games,
    turn INTEGER NOT NULL,
    events BYTEA NOT NULL,
    PRIMARY KEY (game, turn)
);
