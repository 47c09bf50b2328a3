-- Format 1 of the store. docs/formats.md describes it.

CREATE TABLE match (
    id       INTEGER PRIMARY KEY,  -- the only order there is
    game     TEXT NOT NULL,
    date     TEXT NOT NULL,        -- shown, never compared
    deals    INTEGER NOT NULL,
    finished INTEGER NOT NULL
);

CREATE TABLE entry (
    match  INTEGER NOT NULL REFERENCES match,
    number INTEGER NOT NULL,       -- from 0, which is the header
    json   TEXT NOT NULL,          -- the header's "seats" is empty: names are in seat
    crc    INTEGER NOT NULL,       -- SQLite itself does not notice a changed byte
    PRIMARY KEY (match, number)
) WITHOUT ROWID;

CREATE TABLE seat (
    match       INTEGER NOT NULL REFERENCES match,
    seat        INTEGER NOT NULL,
    name        TEXT NOT NULL,
    is_bot      INTEGER NOT NULL,
    total       TEXT NOT NULL DEFAULT '0',
    leads       INTEGER NOT NULL DEFAULT 0,
    wins        INTEGER NOT NULL DEFAULT 0,
    right_calls INTEGER NOT NULL DEFAULT 0,
    wrong_calls INTEGER NOT NULL DEFAULT 0,
    best_ms     REAL,
    PRIMARY KEY (match, seat)
) WITHOUT ROWID;

CREATE TABLE preferences (
    id   INTEGER PRIMARY KEY CHECK (id = 1),
    json TEXT NOT NULL
);

-- The sums of seat by name. Only the triggers write here.
CREATE TABLE player (
    name        TEXT PRIMARY KEY,
    matches     INTEGER NOT NULL,
    wins        INTEGER NOT NULL DEFAULT 0,
    right_calls INTEGER NOT NULL DEFAULT 0,
    wrong_calls INTEGER NOT NULL DEFAULT 0,
    best_ms     REAL
) WITHOUT ROWID;

CREATE TRIGGER seat_taken AFTER INSERT ON seat WHEN new.name != '' AND NOT new.is_bot
BEGIN
    INSERT INTO player (name, matches) VALUES (new.name, 1)
    ON CONFLICT (name) DO UPDATE SET matches = matches + 1;
END;

CREATE TRIGGER seat_changed AFTER UPDATE ON seat WHEN NOT new.is_bot
BEGIN
    INSERT INTO player
    SELECT new.name, 1, new.wins, new.right_calls, new.wrong_calls, new.best_ms WHERE new.name != ''
    ON CONFLICT (name) DO UPDATE SET
        matches = matches + 1,
        wins = wins + new.wins,
        right_calls = right_calls + new.right_calls,
        wrong_calls = wrong_calls + new.wrong_calls,
        best_ms = coalesce(min(best_ms, new.best_ms), best_ms, new.best_ms);
    UPDATE player SET
        matches = matches - 1,
        wins = wins - old.wins,
        right_calls = right_calls - old.right_calls,
        wrong_calls = wrong_calls - old.wrong_calls
    WHERE name = old.name;
    DELETE FROM player WHERE name = old.name AND matches = 0;
END;
