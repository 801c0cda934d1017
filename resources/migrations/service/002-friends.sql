ALTER TABLE players ADD COLUMN avatar TEXT NOT NULL DEFAULT 'courier';
-- Rises with each change to the player's list of friends.
ALTER TABLE players ADD COLUMN friends_revision BIGINT NOT NULL DEFAULT 0;
CREATE INDEX players_by_name ON players (folded);

-- One row for each side. The two are added together and never deleted.
CREATE TABLE friendships (
    player BIGINT NOT NULL REFERENCES players,
    other BIGINT NOT NULL REFERENCES players,
    -- 1 yes, -1 undecided, 0 no
    word INTEGER NOT NULL,
    asked INTEGER NOT NULL,
    blocks INTEGER NOT NULL,
    -- The one game to which this side has invited the other before they were friends.
    invitation BIGINT REFERENCES games,
    PRIMARY KEY (player, other)
);
