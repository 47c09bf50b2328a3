"""Reads the family's figures. No query here grows with the number of matches."""

import sqlite3

import msgspec

from kiosk.table.archive import CHARTED, FamilyFigures, Measure, Outing, PlayerFigures, Record

_PLAYERS = """
SELECT
    (SELECT CAST(name AS BLOB) FROM seat
        WHERE person = player.person AND person != '' ORDER BY match DESC),
    matches, wins, right_calls, wrong_calls,
    (SELECT min(best_ms) FROM seat WHERE person = player.person AND person != ''),
    person
FROM player WHERE month = '' ORDER BY wins DESC, person
"""
_OUTINGS = """
SELECT sum(wins), max(leads) > 0, min(best_ms) FROM (
    SELECT *, sum(earlier_wins IS NULL) OVER (ORDER BY match) AS evening FROM (
        SELECT * FROM seat WHERE person = ? AND person != '' ORDER BY match DESC LIMIT ?
    )
) GROUP BY evening ORDER BY evening DESC
"""
_MONTH = "SELECT substr(date, 1, 7) FROM match ORDER BY id DESC LIMIT 1"
_MONTH_WINS = "SELECT person, wins FROM player WHERE month = ? AND wins > 0"
_BEST: dict[Measure, tuple[str, str]] = {
    "best_ms": ("best_ms", "ASC"),
    "wins": ("wins + coalesce(earlier_wins, 0)", "DESC"),
    "right_calls": ("right_calls", "DESC"),
}


def players(store: sqlite3.Connection) -> list[PlayerFigures]:
    rows = [
        ((name or b"").decode(errors="replace"), *rest) for name, *rest in store.execute(_PLAYERS)
    ]
    return msgspec.convert(rows, list[PlayerFigures])


def records(store: sqlite3.Connection) -> dict[Measure, Record]:
    """Of equals, the first to do it holds the record."""
    found = {
        measure: store.execute(
            f"SELECT {value}, person, match, seat FROM seat WHERE person != '' AND {value} > 0"
            f" ORDER BY {value} {order}, match LIMIT 1"
        ).fetchone()
        for measure, (value, order) in _BEST.items()
    }
    return msgspec.convert(
        {measure: row for measure, row in found.items() if row}, dict[Measure, Record]
    )


def figures(store: sqlite3.Connection) -> FamilyFigures:
    everybody = players(store)
    (month,) = msgspec.convert(store.execute(_MONTH).fetchone() or ("",), tuple[str])
    outings = {p.key: store.execute(_OUTINGS, (p.key, CHARTED)).fetchall()[::-1] for p in everybody}
    rivalries = store.execute("SELECT winner, loser, matches FROM rivalry").fetchall()
    return FamilyFigures(
        players=everybody,
        month_wins=msgspec.convert(dict(store.execute(_MONTH_WINS, (month,))), dict[str, int]),
        outings=msgspec.convert(outings, dict[str, list[Outing]], strict=False),
        beaten={(a, b): n for a, b, n in msgspec.convert(rivalries, list[tuple[str, str, int]])},
        records=records(store),
    )
