"""From format 1, whose players were only names, to format 2, whose players are people."""

import sqlite3
from importlib.resources import files as resources
from typing import Any

import msgspec

from kiosk.store import sums
from kiosk.table.people import name_key, with_names
from kiosk.table.preferences import people_of

_RESHAPE = """
DROP TRIGGER seat_taken;
DROP TRIGGER seat_changed;
DROP TABLE player;
ALTER TABLE seat ADD COLUMN person TEXT NOT NULL DEFAULT '';
ALTER TABLE seat ADD COLUMN earlier_wins INTEGER;
UPDATE seat SET person = name_key(CAST(name AS BLOB)) WHERE NOT is_bot;
"""
_SPELLINGS = """
SELECT CAST(name AS BLOB) FROM seat WHERE person != '' GROUP BY name ORDER BY count(*) DESC, name
"""


def script(name: str) -> str:
    return (resources("kiosk.store") / f"{name}.sql").read_text("utf-8")


def to_format_2(store: sqlite3.Connection) -> None:
    """One transaction, the version included, so a power cut leaves one format or the other."""
    store.create_function("name_key", 1, lambda name: name_key(_legible(name)))
    with store:
        store.executescript(f"BEGIN IMMEDIATE; {_RESHAPE} {script('sums')}")
        sums.work_out_afresh(store)
        _make_people(store)
        store.execute("PRAGMA user_version = 2")


def _legible(name: bytes | None) -> str:
    """One damaged name must not cost the family its whole history."""
    return (name or b"").decode(errors="replace")


def _make_people(store: sqlite3.Connection) -> None:
    """Of those who played, and of those who only gave a name."""
    row = store.execute("SELECT CAST(json AS BLOB) FROM preferences").fetchone()
    stored = msgspec.json.decode(row[0], type=dict[str, Any]) if row else {}
    played = [(_legible(name), 0) for (name,) in store.execute(_SPELLINGS)]
    kept = {key: each for key, each in stored.items() if key not in ("seat_names", "known_names")}
    text = msgspec.json.encode(kept | {"people": with_names(people_of(stored), played)}).decode()
    store.execute("INSERT OR REPLACE INTO preferences VALUES (1, ?)", (text,))
