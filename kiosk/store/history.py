"""Reads a store. No query here grows with the number of matches in it."""

import sqlite3
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from kiosk.locale import Problem, say
from kiosk.rules.actions import EVERYONE
from kiosk.rules.record import action_of, header_of
from kiosk.rules.rulebooks import Rulebooks
from kiosk.store.database import Damaged, reading
from kiosk.table.archive import PastMatch, PlayerFigures
from kiosk.table.journal import Entry, Unfinished, is_note

_LAST_ID = 2**63 - 1


class History:
    """Safe on any thread, and beside a running table. Every method may raise `Problem`."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def matches(self, limit: int, before: int | None = None) -> list[PastMatch]:
        with reading(self.path) as store:
            rows = _rows(
                store,
                "SELECT * FROM match WHERE id < ? ORDER BY id DESC LIMIT ?",
                _LAST_ID if before is None else before,
                limit,
            )
            return [_past_match(store, row) for row in rows]

    def players(self) -> list[PlayerFigures]:
        with reading(self.path) as store:
            rows = _rows(store, "SELECT * FROM player ORDER BY wins DESC, name")
            return msgspec.convert(list(rows), list[PlayerFigures])

    def entries(self, match_id: int) -> list[Entry]:
        """The whole match, notes too."""
        with reading(self.path) as store:
            query = "SELECT 1 FROM match WHERE id = ?"
            if not 0 < match_id < _LAST_ID or not store.execute(query, (match_id,)).fetchone():
                raise Problem(
                    say("There is no match {id}. To list them, run: gringo history", id=match_id)
                )
            query = "SELECT number, CAST(json AS BLOB), crc FROM entry WHERE match = ? ORDER BY 1"
            rows = store.execute(query, (match_id,)).fetchall()
            if not rows or not all(_is_whole(place, *row) for place, row in enumerate(rows)):
                raise Damaged(self.path)
            entries = [msgspec.json.decode(line, type=Entry) for _, line, _ in rows]
            query = "SELECT CAST(seat AS TEXT), name FROM seat WHERE match = ? ORDER BY seat"
            seats = dict(store.execute(query, (match_id,)))
            entries[0]["seats"] = msgspec.convert(seats, dict[str, str])
            return entries

    def finished_deals(self, match_id: int, books: Rulebooks) -> list[Entry]:
        entries = self.entries(match_id)
        header = header_of(entries[0])
        game = books.start(header)
        length = 1
        for number, entry in enumerate(entries[1:], 2):
            if not is_note(entry):
                game.apply(action_of(entry, books[header.game]))
            if not game.view(EVERYONE).playing:
                length = number
        return entries[:length]

    def unfinished(self) -> Unfinished | None:
        """The latest match, if it is not finished."""
        for match in self.matches(1):
            if not match.finished:
                return Unfinished(match.id, self.entries(match.id))
        return None

    def preferences(self) -> dict[str, Any]:
        with reading(self.path) as store:
            row = store.execute("SELECT CAST(json AS BLOB) FROM preferences").fetchone()
            return msgspec.json.decode(row[0] or b"", type=dict[str, Any]) if row else {}


def _is_whole(place: int, number: int, line: bytes | None, crc: int) -> bool:
    return number == place and line is not None and zlib.crc32(line) == crc


def _rows(store: sqlite3.Connection, query: str, *values: object) -> Iterator[dict[str, Any]]:
    cursor = store.execute(query, values)
    names = [column[0] for column in cursor.description]
    return (dict(zip(names, row, strict=True)) for row in cursor)


def _past_match(store: sqlite3.Connection, match: dict[str, Any]) -> PastMatch:
    query = "SELECT seat, name, is_bot, total, leads, wins, right_calls, wrong_calls FROM seat"
    seats = list(_rows(store, f"{query} WHERE match = ? ORDER BY seat", match.get("id")))
    match["seats"] = {row["seat"]: row["name"] for row in seats}
    match["bots"] = [row["seat"] for row in seats if row["is_bot"]]
    match["standings"] = {row["seat"]: row for row in seats}
    # Not strict, because SQLite keeps a bool as a number.
    return msgspec.convert(match, PastMatch, strict=False)
