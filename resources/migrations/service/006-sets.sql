-- The core set is everyone's, and has no rows.
CREATE TABLE owned_sets (
    player BIGINT NOT NULL REFERENCES players,
    hero_set TEXT NOT NULL,
    PRIMARY KEY (player, hero_set)
);
