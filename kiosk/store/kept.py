"""One match in memory, and the writing of it to the store."""

import sqlite3
import zlib
from collections.abc import Sequence
from datetime import date

import msgspec

from kiosk.rules.actions import Seat
from kiosk.rules.record import header_of
from kiosk.store import sums
from kiosk.store.history import History
from kiosk.table import notes
from kiosk.table.journal import Entry, PackedEntries, Summary, is_note
from kiosk.table.people import GUEST, Person, name_key
from kiosk.table.players import Player, told_apart

PERSON_FIELD = b'"person"'


class KeptMatch:
    """Holds all of a match, so that a failed write can be tried again, even in another file."""

    def __init__(self, entries: Sequence[Entry], stored_as: int | None = None) -> None:
        self._bots = set(notes.extra(entries[0], "bots", dict[Seat, str], {}))
        seats = header_of(entries[0]).seats
        people = told_apart({s: Player(name) for s, name in seats.items() if s not in self._bots})
        self.names = seats | {seat: person.name for seat, person in people.items()}
        self.summary: Summary | None = None
        self._nameless: dict[Seat, str] = {}
        """Keys that have changed since the summary was made."""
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

    def rename(self, old: Person, new: Person | None) -> None:
        """As the store's own rows are, in case the match has to be written again."""
        keys = {seat: self._key_at(seat) for seat in self.names}
        is_free = new and new.key not in set(keys.values()) - {old.key}
        for seat in (seat for seat, key in keys.items() if key == old.key):
            self.names[seat] = new.name if new and is_free else ""
            self._nameless[seat] = new.key if new and is_free else ""
        self._lines = [with_changed_look(line, old, new) for line in self._lines]

    def _key_at(self, seat: Seat) -> str:
        if seat in self._bots:
            return ""
        nameless = (self.summary.nameless if self.summary else {}) | self._nameless
        return name_key(self.names[seat]) or nameless.get(seat, "")

    def start_over(self) -> None:
        """For a new file, which has none of it."""
        self._id, self._stored, self._stored_summary = None, 0, None

    def write(self, store: sqlite3.Connection) -> None:
        """One transaction. A commit that failed may yet have landed, so repeating one is safe."""
        with store:
            if self._id is None:
                (self._id,) = store.execute("SELECT coalesce(max(id), 0) + 1 FROM match").fetchone()
            if not self._stored and self.summary and self.summary.earlier_wins:
                _close(store, self._id - 1)
            if not self._stored or self.summary != self._stored_summary:
                with sums.changing(store, self._id):
                    if not self._stored:
                        self._write_header(store)
                    if self.summary:
                        self._write_summary(store, self.summary)
            lines = enumerate(self._lines[self._stored :], self._stored)
            store.executemany(
                "INSERT INTO entry VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
                ((self._id, number, line.decode(), zlib.crc32(line)) for number, line in lines),
            )
        self._stored, self._stored_summary = len(self._lines), self.summary

    def is_latest_in(self, history: History) -> bool:
        return [(match.id, match.seats) for match in history.matches(1)] == [(self._id, self.names)]

    def _write_header(self, store: sqlite3.Connection) -> None:
        earlier = self.summary.earlier_wins if self.summary else {}
        store.execute(
            "INSERT INTO match VALUES (?, ?, ?, 0, 0) ON CONFLICT DO NOTHING",
            (self._id, self._game, date.today().isoformat()),
        )
        store.executemany(
            "INSERT INTO seat (match, seat, name, is_bot, person, earlier_wins)"
            " VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
            [
                (self._id, s, name, s in self._bots, self._key_at(s), earlier.get(s))
                for s, name in self.names.items()
            ],
        )

    def _write_summary(self, store: sqlite3.Connection, summary: Summary) -> None:
        store.execute(
            "UPDATE match SET deals = ?, finished = ? WHERE id = ?",
            (summary.deals, summary.finished, self._id),
        )
        for seat, standing in summary.standings.items():
            place = {"match": self._id, "seat": seat, "best_ms": summary.best_ms.get(seat)}
            place |= {"leads": -1} if seat in summary.leaving else {}
            store.execute(
                "UPDATE seat SET total = :total, leads = :leads, wins = :wins, best_ms = :best_ms,"
                " right_calls = :right_calls, wrong_calls = :wrong_calls"
                " WHERE match = :match AND seat = :seat",
                msgspec.structs.asdict(standing) | place,
            )


def with_changed_look(line: bytes, old: Person, new: Person | None) -> bytes:
    """The line itself, unless it is a note that tells how they looked."""
    entry = msgspec.json.decode(line) if PERSON_FIELD in line else {}
    note = notes.note_of(entry) if is_note(entry) else None
    changed = note and notes.with_changed(note, old, new or GUEST)
    return line if changed == note else msgspec.json.encode(changed)


def _close(store: sqlite3.Connection, match_id: int) -> None:
    """It goes on with another line-up, so nobody has won it."""
    with sums.changing(store, match_id):
        store.execute("UPDATE match SET finished = 1 WHERE id = ?", (match_id,))
        store.execute("UPDATE seat SET leads = 0 WHERE match = ?", (match_id,))
