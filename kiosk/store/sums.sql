-- What lets the family's page read only a few rows. sums.py keeps these two tables.

CREATE TABLE player (
    month       TEXT NOT NULL,     -- as 2026-12, or '' for all time
    person      TEXT NOT NULL,
    matches     INTEGER NOT NULL,
    wins        INTEGER NOT NULL,
    right_calls INTEGER NOT NULL,
    wrong_calls INTEGER NOT NULL,
    PRIMARY KEY (month, person)
) WITHOUT ROWID;

-- The matches that one person led and the other, who played too, did not.
CREATE TABLE rivalry (
    winner  TEXT NOT NULL,
    loser   TEXT NOT NULL,
    matches INTEGER NOT NULL,
    PRIMARY KEY (winner, loser)
) WITHOUT ROWID;

CREATE INDEX seat_by_person ON seat (person, match) WHERE person != '';
CREATE INDEX seat_by_own_time ON seat (person, best_ms) WHERE person != '';
CREATE INDEX seat_by_time ON seat (best_ms, match) WHERE person != '';
CREATE INDEX seat_by_wins ON seat (wins + coalesce(earlier_wins, 0) DESC, match) WHERE person != '';
CREATE INDEX seat_by_calls ON seat (right_calls DESC, match) WHERE person != '';
