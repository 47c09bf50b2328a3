"""Keeps the sums of sums.sql equal to the matches, within the caller's transaction."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

_PLAYERS = """
INSERT INTO player
SELECT substr(date, 1, :letters) AS month, person,
    :sign * count(DISTINCT id) FILTER (WHERE earlier_wins IS NULL),
    :sign * sum(wins), :sign * sum(right_calls), :sign * sum(wrong_calls)
FROM match JOIN seat ON seat.match = id
WHERE id BETWEEN :first AND :last AND +person != '' GROUP BY month, +person
ON CONFLICT DO UPDATE SET
    matches = matches + excluded.matches,
    wins = wins + excluded.wins,
    right_calls = right_calls + excluded.right_calls,
    wrong_calls = wrong_calls + excluded.wrong_calls
"""
_RIVALRIES = """
INSERT INTO rivalry
SELECT one.person, other.person, :sign * count(*)
FROM match JOIN seat AS one ON one.match = id JOIN seat AS other ON other.match = id
WHERE id BETWEEN :first AND :last AND deals AND one.leads = 1 AND other.leads = 0
    AND '' NOT IN (one.person, other.person) AND one.person != other.person
GROUP BY +one.person, +other.person
ON CONFLICT DO UPDATE SET matches = matches + excluded.matches
"""
"""A plus sign keeps SQLite from walking an index of every match, to add up only one."""


@contextmanager
def changing(store: sqlite3.Connection, match_id: int) -> Iterator[None]:
    """The match is taken out of the sums, and put back as it then is."""
    _add(store, -1, match_id, match_id)
    yield
    _add(store, 1, match_id, match_id)


def work_out_afresh(store: sqlite3.Connection) -> None:
    store.execute("DELETE FROM player")
    store.execute("DELETE FROM rivalry")
    _add(store, 1, 0, 2**63 - 1)


def _add(store: sqlite3.Connection, sign: int, first: int, last: int) -> None:
    values = {"sign": sign, "first": first, "last": last}
    for letters in (0, len("2026-12")):
        store.execute(_PLAYERS, values | {"letters": letters})
    store.execute(_RIVALRIES, values)
