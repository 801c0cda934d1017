-- The player's own maps, finished or not, in the format of docs/maps.md.
CREATE TABLE maps (
    id INTEGER PRIMARY KEY,
    text TEXT NOT NULL
);
