-- A player has a row from the first game that counts.
CREATE TABLE records (
    player BIGINT PRIMARY KEY REFERENCES players,
    mu DOUBLE PRECISION NOT NULL,
    sigma DOUBLE PRECISION NOT NULL,
    rated_games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    draws INTEGER NOT NULL
);

CREATE TABLE past_ratings (
    player BIGINT NOT NULL REFERENCES players,
    rated_games INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    PRIMARY KEY (player, rated_games)
);

CREATE TABLE hero_uses (
    player BIGINT NOT NULL REFERENCES players,
    hero TEXT NOT NULL,
    games INTEGER NOT NULL,
    PRIMARY KEY (player, hero)
);

-- A player's losses to an opponent are the wins of the opposite row.
CREATE TABLE rivalries (
    player BIGINT NOT NULL REFERENCES players,
    opponent BIGINT NOT NULL REFERENCES players,
    wins INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    -- The wins, each counting for less with age, as of the last of them.
    recent_wins DOUBLE PRECISION NOT NULL,
    last_win BIGINT NOT NULL,
    PRIMARY KEY (player, opponent)
);

-- The leaderboard: see service/store/ladder.cpp.
CREATE TABLE ladder (
    place BIGINT PRIMARY KEY
);

CREATE TABLE ladder_counts (
    shift INTEGER NOT NULL,
    prefix BIGINT NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (shift, prefix)
);

ALTER TABLE seats ADD COLUMN rating_change INTEGER;

-- For pairing: whom a player last met in a duel, and the rating of a request's creator.
ALTER TABLE players ADD COLUMN last_opponent BIGINT REFERENCES players;
ALTER TABLE games ADD COLUMN rating INTEGER NOT NULL DEFAULT 0;
CREATE INDEX games_searching_by_rating ON games (rating, id) WHERE status = -1;
