"""A match on its way to the disk."""

import sqlite3
import zlib
from collections.abc import Sequence
from datetime import date

import msgspec

from kiosk.rules.actions import Seat
from kiosk.rules.record import header_of
from kiosk.store.history import History
from kiosk.table import notes
from kiosk.table.journal import Entry, PackedEntries, Summary
from kiosk.table.players import Player, renamed, told_apart


class KeptMatch:
    """Holds all of a match, so that a failed write can be tried again, even in another file."""

    def __init__(self, entries: Sequence[Entry], stored_as: int | None = None) -> None:
        self._bots = set(notes.extra(entries[0], "bots", dict[Seat, str], {}))
        seats = header_of(entries[0]).seats
        people = told_apart({s: Player(name) for s, name in seats.items() if s not in self._bots})
        self.names = seats | {seat: person.name for seat, person in people.items()}
        self.summary: Summary | None = None
        self._game = entries[0]["game"]
        self._lines = PackedEntries.of(entries).lines
        self._lines[0] = msgspec.json.encode(entries[0] | {"seats": {}})
        self._id = stored_as
        self._stored = len(entries) if stored_as else 0
        self._stored_summary: Summary | None = None

    @property
    def is_new(self) -> bool:
        return not self._stored

    def extend(self, entries: Sequence[Entry]) -> None:
        self._lines += PackedEntries.of(entries).lines

    def rename(self, old: str, new: str) -> None:
        people = {seat: name for seat, name in self.names.items() if seat not in self._bots}
        self.names |= renamed(people, old, new)

    def start_over(self) -> None:
        """For a new file, which has none of it."""
        self._id, self._stored, self._stored_summary = None, 0, None

    def write(self, store: sqlite3.Connection) -> None:
        """One transaction. A commit that failed may yet have landed, so repeating one is safe."""
        with store:
            if not self._stored:
                self._write_header(store)
            lines = enumerate(self._lines[self._stored :], self._stored)
            store.executemany(
                "INSERT INTO entry VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
                ((self._id, number, line.decode(), zlib.crc32(line)) for number, line in lines),
            )
            if self.summary and self.summary != self._stored_summary:
                self._write_summary(store, self.summary)
        self._stored, self._stored_summary = len(self._lines), self.summary

    def is_latest_in(self, history: History) -> bool:
        return [(match.id, match.seats) for match in history.matches(1)] == [(self._id, self.names)]

    def _write_header(self, store: sqlite3.Connection) -> None:
        if self._id is None:
            (self._id,) = store.execute("SELECT coalesce(max(id), 0) + 1 FROM match").fetchone()
        store.execute(
            "INSERT INTO match VALUES (?, ?, ?, 0, 0) ON CONFLICT DO NOTHING",
            (self._id, self._game, date.today().isoformat()),
        )
        store.executemany(
            "INSERT INTO seat (match, seat, name, is_bot) VALUES (?, ?, ?, ?)"
            " ON CONFLICT DO NOTHING",
            [(self._id, seat, name, seat in self._bots) for seat, name in self.names.items()],
        )

    def _write_summary(self, store: sqlite3.Connection, summary: Summary) -> None:
        store.execute(
            "UPDATE match SET deals = ?, finished = ? WHERE id = ?",
            (summary.deals, summary.finished, self._id),
        )
        for seat, standing in summary.standings.items():
            place = {"match": self._id, "seat": seat, "best_ms": summary.best_ms.get(seat)}
            store.execute(
                "UPDATE seat SET total = :total, leads = :leads, wins = :wins, best_ms = :best_ms,"
                " right_calls = :right_calls, wrong_calls = :wrong_calls"
                " WHERE match = :match AND seat = :seat",
                msgspec.structs.asdict(standing) | place,
            )
