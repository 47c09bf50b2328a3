-- Format 2 of the store, with sums.sql. docs/formats.md describes it.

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
    leads       INTEGER NOT NULL DEFAULT 0,  -- -1 for somebody who left as it ended
    wins        INTEGER NOT NULL DEFAULT 0,
    right_calls INTEGER NOT NULL DEFAULT 0,
    wrong_calls INTEGER NOT NULL DEFAULT 0,
    best_ms     REAL,
    person      TEXT NOT NULL DEFAULT '',  -- a Person's key; empty for a guest or a bot
    earlier_wins INTEGER,          -- before somebody came or went; NULL if this is their first part
    PRIMARY KEY (match, seat)
) WITHOUT ROWID;

CREATE TABLE preferences (
    id   INTEGER PRIMARY KEY CHECK (id = 1),
    json TEXT NOT NULL
);
