-- An invitation has its map and its order of play from the start.
ALTER TABLE games ADD COLUMN play_order BYTEA;
ALTER TABLE games ADD COLUMN rematch BIGINT REFERENCES games;
-- 1 if all seats but the creator's were set up as computers.
ALTER TABLE games ADD COLUMN solo INTEGER NOT NULL DEFAULT 0;
CREATE INDEX games_inviting_by_creator ON games (creator) WHERE status = -2;
CREATE INDEX games_solo_by_creator ON games (creator) WHERE status = 0 AND solo = 1;
