"""The table's own store: one writer, which never lets a bad disk stop the game."""

import contextlib
import os
import sqlite3
import threading
import zlib
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from kiosk import files
from kiosk.locale import Phrase, Problem, say
from kiosk.rules.rulebooks import Rulebooks
from kiosk.store import database, folder, sums
from kiosk.store.database import Damaged, Newer
from kiosk.store.history import History
from kiosk.store.kept import PERSON_FIELD, KeptMatch, with_changed_look
from kiosk.table.archive import FamilyFigures, PastMatch, PlayerFigures
from kiosk.table.journal import Entry, Summary, Unfinished
from kiosk.table.people import GUEST, Person

T = TypeVar("T")

_RENAME = """
UPDATE seat SET (name, person) = (
    SELECT iif(count(*), '', :name), iif(count(*), '', :new) FROM seat AS other
    WHERE other.match = seat.match AND other.person = :new AND :new != :old
)
WHERE person = :old AND person != ''
"""
"""In each match, as `kiosk.table.players.with_changed` does."""


class InUse(Problem):
    def __init__(self) -> None:
        super().__init__(say("Another Gringo is already running. Close it, and start this again."))


def open_store(path: Path) -> "Store":
    """Never raises: see `Store.trouble`."""
    return Store(path)


def _change_looks(store: sqlite3.Connection, old: Person, new: Person | None) -> None:
    """A damaged line is left as it is, or its new checksum would hide that."""
    query = "SELECT match, number, CAST(json AS BLOB) AS line, crc FROM entry WHERE instr(line, ?)"
    for match, number, line, crc in store.execute(query, (PERSON_FIELD,)).fetchall():
        if zlib.crc32(line) == crc and (changed := with_changed_look(line, old, new)) != line:
            store.execute(
                "UPDATE entry SET json = ?, crc = ? WHERE match = ? AND number = ?",
                (changed.decode(), zlib.crc32(changed), match, number),
            )


class Store:
    """A `Journal` and an `Archive`.

    What a full or read-only disk refuses is kept in memory, and tried again with each later call.
    A damaged file is left alone, and its successor takes the match. With a newer store or a
    second copy, nothing is ever written. If the file is deleted or moved, the match in play is
    written again, whole.
    """

    def __init__(self, path: Path) -> None:
        self._folder = path
        self._history = History(path / "gringo.sqlite")
        self._writing = threading.Lock()
        self._worker = ThreadPoolExecutor(1, "store")
        self._lock: int | None = None
        self._connection: sqlite3.Connection | None = None
        self._inodes: database.Inodes | None = None
        self._matches: list[KeptMatch] = []
        """Those not yet wholly stored, and always the current one last."""
        self._current: KeptMatch | None = None
        self._preferences: dict[str, Any] | None = None
        self._preferences_stored = True
        self._has_dropped_a_name = False
        """The preferences lose a name only after the matches do, so they need scrubbing too."""
        self._barred: Problem | None = None
        self._failure: Phrase | None = None
        self._notice: Phrase | None = None
        with contextlib.suppress(Problem):
            self._flush()

    @property
    def trouble(self) -> Phrase | None:
        """What the table should say. A full disk's message goes away with the next good write."""
        return self._failure or self._notice

    @property
    def own_folder(self) -> Path | None:
        """None if it is another copy's or a newer version's, so that nothing may write there."""
        return None if self._barred else self._folder

    def preferences(self) -> dict[str, Any]:
        with contextlib.suppress(Problem):
            return self._preferences or self._history.preferences()
        return {}

    def unfinished(self) -> Unfinished | None:
        """The latest match, if it is not finished and no other copy is playing it."""
        with contextlib.suppress(Problem):
            return None if self._barred else self._history.unfinished()
        return None

    def begin(self, entries: Sequence[Entry], summary: Summary) -> None:
        with self._writing:
            self._current = KeptMatch(entries)
            self._matches.append(self._current)
        self.append([], summary)

    def reopen(self, match_id: int) -> None:
        with self._writing:
            self._current = None  # If the read fails, what follows must not join another match.
            self._current = KeptMatch(self._history.entries(match_id), match_id)
            self._matches.append(self._current)

    def append(self, entries: Sequence[Entry], summary: Summary) -> None:
        with self._writing:
            if self._current is None:
                raise Problem(say("This match is not being saved."))
            self._current.extend(entries)
            self._current.summary = summary
            self._flush()

    def remember(self, preferences: dict[str, Any]) -> None:
        with self._writing:
            self._preferences, self._preferences_stored = preferences, False
            self._flush()

    def matches(self, limit: int, before: int | None = None) -> list[PastMatch]:
        return self._history.matches(limit, before)

    def players(self) -> list[PlayerFigures]:
        return self._history.players()

    def family(self) -> FamilyFigures:
        return self._history.family()

    def entries(self, match_id: int) -> Sequence[Entry]:
        return self._history.entries(match_id)

    def finished_deals(self, match_id: int, books: Rulebooks) -> Sequence[Entry]:
        return self._history.finished_deals(match_id, books)

    def in_background(self, work: Callable[[], T]) -> Future[T]:
        return self._worker.submit(work)

    def rename(self, old: Person, new: Person | None) -> Future[None]:
        return self._worker.submit(self._rename, old, new)

    def close(self) -> None:
        """Tries once more to store what a full disk refused."""
        self._worker.shutdown()
        with self._writing:
            if self._failure:
                with contextlib.suppress(Problem):
                    self._flush()
            self._barred = self._barred or Problem(say("This match is not being saved."))
            self._disconnect()
            self._unlock()

    def _rename(self, old: Person, new: Person | None) -> None:
        with self._writing:
            self._flush()
            with database.explained(self._history.path), self._connected() as store:
                now = new or GUEST
                store.execute(_RENAME, {"old": old.key, "new": now.key, "name": now.name})
                _change_looks(store, old, new)
                sums.work_out_afresh(store)
            for match in self._matches:
                match.rename(old, new)
            self._has_dropped_a_name = True
            self._scrub()

    def _scrub(self) -> None:
        # The change itself is stored, so the players are not told of a failure here.
        with contextlib.suppress(sqlite3.Error):
            database.scrub(self._connected())

    def _flush(self) -> None:
        try:
            try:
                self._write()
            except Damaged:
                self._succeed()
                self._write()
        except Problem as problem:
            if isinstance(problem, Newer | InUse):
                self._barred = problem
            if self._barred:
                del self._matches[:-1]
            self._failure = say(
                "Nothing is being saved, but you can play. {cause}", cause=problem.words
            )
            raise Problem(self._failure) from problem
        self._failure = None

    def _write(self) -> None:
        if self._barred:
            raise self._barred.with_traceback(None)
        with database.explained(self._folder):
            self._follow_files()
            self._claim_folder()
        with database.explained(self._history.path):
            store = self._connected()
            while len(self._matches) > 1:
                self._write_match(self._matches[0])
                del self._matches[0]
            for match in self._matches:
                self._write_match(match)
            if not self._preferences_stored:
                with store:
                    text = msgspec.json.encode(self._preferences).decode()
                    store.execute("INSERT OR REPLACE INTO preferences VALUES (1, ?)", (text,))
                self._preferences_stored = True
                if self._has_dropped_a_name:
                    self._scrub()

    def _write_match(self, match: KeptMatch) -> None:
        """A damaged file may take a new match without complaint, and then not give it back."""
        is_new = match.is_new
        match.write(self._connected())
        if is_new and not match.is_latest_in(self._history):
            raise Damaged(self._history.path)

    def _follow_files(self) -> None:
        """Lets go of what has been deleted or moved. Closing folds a deleted log into its file."""
        now = database.Inodes.at(self._history.path)
        if self._inodes and now != self._inodes:
            self._disconnect()
            if now.file != self._inodes.file:
                self._start_over()
            self._inodes = None
        if self._lock is not None and not folder.is_at(self._lock, self._folder):
            self._unlock()

    def _claim_folder(self) -> None:
        if self._lock is None:
            self._history = History(folder.store_in(self._folder))
            try:
                self._lock = folder.lock(self._folder)
            except BlockingIOError as error:
                raise InUse from error

    def _connected(self) -> sqlite3.Connection:
        if self._connection is None:
            while database.is_orphaned(self._history.path):
                self._history = History(folder.successor(self._history.path))
            # Read first, because opening a file to write can already change it. Checking all of
            # it would make start-up slower with every match, so this checks what start-up uses.
            self._history.preferences()
            self._history.unfinished()
            self._connection = database.writer(self._history.path)
            self._inodes = database.Inodes.at(self._history.path)
            if self._preferences is None:
                self._preferences = self._history.preferences()  # Opening may have migrated them.
        return self._connection

    def _succeed(self) -> None:
        damaged = self._history.path
        self._notice = say(
            "The history was damaged, so a new one begins. The old file was kept: {file}",
            file=files.printable(damaged),
        )
        self._preferences = self.preferences()
        self._disconnect()
        self._history, self._inodes = History(folder.successor(damaged)), None
        self._start_over()

    def _start_over(self) -> None:
        self._preferences_stored = False
        for match in self._matches:
            match.start_over()

    def _unlock(self) -> None:
        if self._lock is not None:
            os.close(self._lock)
            self._lock = None

    def _disconnect(self) -> None:
        if self._connection:
            with contextlib.suppress(sqlite3.Error):
                self._connection.close()
            self._connection = None
