-- When to look whether the game has been abandoned. Turns leave it alone, so it may be early.
ALTER TABLE games ADD COLUMN review BIGINT NOT NULL DEFAULT 0;
CREATE INDEX games_by_review ON games (review) WHERE status IN (0, -2);
DROP INDEX games_playing;
-- While the player on turn is away, the deadline is null and this is what remained of it.
ALTER TABLE games ADD COLUMN time_left BIGINT;

ALTER TABLE players ADD COLUMN away_until BIGINT;
-- When the vacation allowance will have grown back in full.
ALTER TABLE players ADD COLUMN rested BIGINT NOT NULL DEFAULT 0;
CREATE INDEX players_away ON players (away_until) WHERE away_until IS NOT NULL;
