"""Reads a store. No query here grows with the number of matches in it."""

import re
import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import Any

import msgspec

from kiosk.locale import Problem, say
from kiosk.rules.actions import EVERYONE, SEATS, Deal
from kiosk.rules.record import action_of, header_of
from kiosk.rules.rulebooks import Rulebooks
from kiosk.store import family
from kiosk.store.database import Damaged, explained, reading
from kiosk.table.archive import FamilyFigures, PastMatch, PlayerFigures
from kiosk.table.journal import Entry, PackedEntries, Unfinished, is_note, standing

_LAST_ID = 2**63 - 1
_TOTAL = re.compile(r"-?[0-9]{1,18}(/[1-9][0-9]{0,17}|\.[0-9]{1,18})?")
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")


class History:
    """Safe on any thread, and beside a running table. Every method may raise `Problem`."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def matches(self, limit: int, before: int | None = None) -> list[PastMatch]:
        with reading(self.path) as store:
            before = _LAST_ID if before is None else before
            query = "SELECT id FROM match WHERE id < ? ORDER BY id DESC LIMIT ?"
            rows = store.execute(query, (before, limit))
            ids = msgspec.convert([row[0] for row in rows], list[int])
            if any(later <= earlier for later, earlier in pairwise([before, *ids])):
                raise Damaged(self.path)  # Paging through these would never end.
            return [self._listed(store, match_id) for match_id in ids]

    def _listed(self, store: sqlite3.Connection, match_id: int) -> PastMatch:
        """One damaged match does not hide the others."""
        with suppress(Damaged), explained(self.path):
            header = msgspec.json.decode(next(self._lines(store, match_id), b""))
            for row in _rows(store, "SELECT * FROM match WHERE id = ?", match_id):
                if _is_sound(match := _past_match(store, row)) and match.game == header["game"]:
                    return match
        return PastMatch(match_id, "", {}, (), 0, {}, True, "?", damaged=True)

    def players(self) -> list[PlayerFigures]:
        with reading(self.path, oldest=2) as store:
            return family.players(store)

    def family(self) -> FamilyFigures:
        with reading(self.path, oldest=2) as store:
            return family.figures(store)

    def entries(self, match_id: int) -> Sequence[Entry]:
        """The whole match, notes too."""
        with reading(self.path) as store:
            query = "SELECT 1 FROM match WHERE id = ?"
            if not 0 < match_id < _LAST_ID or not store.execute(query, (match_id,)).fetchone():
                raise Problem(
                    say("There is no match {id}. To list them, run: gringo history", id=match_id)
                )
            entries = PackedEntries(self._lines(store, match_id))
            query = "SELECT CAST(seat AS TEXT), name FROM seat WHERE match = ? ORDER BY seat"
            seats = msgspec.convert(dict(store.execute(query, (match_id,))), dict[str, str])
            if not entries or not seats or not seats.keys() <= set(map(str, SEATS)):
                raise Damaged(self.path)
            entries.lines[0] = msgspec.json.encode(entries[0] | {"seats": seats})
            return entries

    def _lines(self, store: sqlite3.Connection, match_id: int) -> Iterator[bytes]:
        query = "SELECT number, CAST(json AS BLOB), crc FROM entry WHERE match = ? ORDER BY 1"
        for place, (number, line, crc) in enumerate(store.execute(query, (match_id,))):
            if number != place or not line or zlib.crc32(line) != crc:
                raise Damaged(self.path)
            yield line

    def finished_deals(self, match_id: int, books: Rulebooks) -> Sequence[Entry]:
        """Real cards have no secrets to cut, and a later line may undo an earlier deal's score."""
        entries = PackedEntries.of(standing(self.entries(match_id)))
        header = header_of(entries[0])
        game, book = books.start(header), books[header.game]
        last_deal = 1
        for number, entry in enumerate(entries[1:], 1):
            if not is_note(entry):
                game.apply(action := action_of(entry, book))
                last_deal = number if isinstance(action, Deal) else last_deal
        return entries[:last_deal] if book.on_screen and game.view(EVERYONE).playing else entries

    def unfinished(self) -> Unfinished | None:
        """The latest match, if it is not finished. Going on with it writes its figures afresh."""
        with reading(self.path) as store:
            query = "SELECT id, finished FROM match ORDER BY id DESC LIMIT 1"
            latest = store.execute(query).fetchone() or (0, True)
            match_id, finished = msgspec.convert(latest, tuple[int, bool], strict=False)
        return None if finished else Unfinished(match_id, self.entries(match_id))

    def preferences(self) -> dict[str, Any]:
        with reading(self.path) as store:
            row = store.execute("SELECT CAST(json AS BLOB) FROM preferences").fetchone()
            return msgspec.json.decode(row[0] or b"", type=dict[str, Any]) if row else {}


def _rows(store: sqlite3.Connection, query: str, *values: object) -> Iterator[dict[str, Any]]:
    cursor = store.execute(query, values)
    names = [column[0].lower() for column in cursor.description]
    return (dict(zip(names, row, strict=True)) for row in cursor)


def _past_match(store: sqlite3.Connection, match: dict[str, Any]) -> PastMatch:
    figures = "total, max(leads, 0) AS leads, wins, right_calls, wrong_calls"
    query = f"SELECT *, seat, name, is_bot, {figures} FROM seat"
    seats = list(_rows(store, f"{query} WHERE match = ? ORDER BY seat", match.get("id")))
    match["people"] = {row["seat"]: row["person"] for row in seats if row.get("person")}
    match["seats"] = {row["seat"]: row["name"] for row in seats}
    match["bots"] = [row["seat"] for row in seats if row["is_bot"]]
    match["standings"] = {row["seat"]: row for row in seats}
    # Not strict, because SQLite keeps a bool as a number.
    return msgspec.convert(match, PastMatch, strict=False)


def _is_sound(match: PastMatch) -> bool:
    """These columns have no checksum, so each is held to the form in which it was written."""
    return (
        bool(match.seats and _DATE.fullmatch(match.date))
        and match.seats.keys() <= set(SEATS)
        and match.deals >= 0
        and all(_TOTAL.fullmatch(standing.total) for standing in match.standings.values())
    )
