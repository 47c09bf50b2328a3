"""Writes a record as its match is played, for `--record`."""

import os
import select
from collections.abc import Callable, Sequence
from itertools import count, takewhile
from pathlib import Path
from typing import Any

from kiosk import files
from kiosk.locale import Problem, Words, say
from kiosk.store import lines
from kiosk.store.records import MAX_RECORD, record_of
from kiosk.table.journal import Entry, Summary, is_note, takes_back

_SLOW_READER_S = 1


class RecordFile:
    """A `Journal` that writes records: the first match to `path`, the next to "name-2.jsonl".

    `stored` gives the entries of a match that is reopened, with its players' present names.
    """

    def __init__(self, path: Path, stored: Callable[[int], Sequence[Entry]]) -> None:
        self.trouble: Words | None = None
        self._path, self._stored = path, stored
        self._output: _File | _Stream | None = None
        try:
            _check(path)
        except OSError as error:
            raise files.unwritable(path, error) from error

    def begin(self, entries: Sequence[Entry], summary: Summary | None = None) -> None:
        if self._output is None:
            self._output = _Stream(self._path) if _is_stream(self._path) else _File(self._path)
        elif isinstance(self._output, _File):
            self._output = _File(_free_sibling(self._path, "", 2))
        else:
            self._output.whole.clear()
        self.append(entries)

    def reopen(self, match_id: int) -> None:
        self.begin(self._stored(match_id))

    def append(self, entries: Sequence[Entry], summary: Summary | None = None) -> None:
        if self._output is None:
            raise Problem(say("This match is not being saved."))
        try:
            if any(map(takes_back, takewhile(is_note, entries))):
                self._output.take_back()
            self._output.add(record_of(entries).encode())
        except OSError as error:
            self.trouble = files.unwritable(self._output.path, error).words
            raise Problem(self.trouble) from error
        self.trouble = None

    def remember(self, preferences: dict[str, Any]) -> None:
        """A record holds no preferences."""


class _File:
    """Holds all of the record, and writes it again if the file is deleted, moved or changed.

    A file that is in the way is kept as "name-old-1.jsonl", unless the match goes on from it.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._whole = bytearray()
        self._written = 0

    def add(self, data: bytes) -> None:
        self._whole += data
        size = self.path.stat().st_size if self.path.exists() else 0
        if not size or size != self._written:
            if size and not self._goes_on_from_file():
                self.path.rename(_free_sibling(self.path, "old-", 1))
            files.replace(self.path, bytes(self._whole))
        elif size < len(self._whole):
            self._extend()
        self._written = len(self._whole)

    def take_back(self) -> None:
        """Its last line goes."""
        _drop_last_line(self._whole)
        if self.path.exists() and self.path.stat().st_size == self._written > len(self._whole):
            os.truncate(self.path, len(self._whole))
            self._written = len(self._whole)

    def _extend(self) -> None:
        try:
            with self.path.open("ab") as file:
                file.write(self._whole[self._written :])
                file.flush()
                os.fsync(file.fileno())
        except OSError:
            os.truncate(self.path, self._written)  # Half a line would spoil the record.
            raise

    def _goes_on_from_file(self) -> bool:
        ours = (lines.parse(line) for _, line in files.filled_lines(self._whole.decode()))
        try:
            theirs = files.filled_lines(files.read(self.path, MAX_RECORD))
            return all(lines.parse(line).items() <= next(ours, {}).items() for _, line in theirs)
        except Problem:
            return False


class _Stream:
    """A pipe or a device. What its reader has not taken waits here, so that play need not."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._unwritten = bytearray()
        self._descriptor: int | None = None
        self.whole = bytearray()
        """Of the present match."""

    def take_back(self) -> None:
        """What was sent cannot be called back, so the record is sent again from its header."""
        _drop_last_line(self.whole)
        self._unwritten += self.whole

    def add(self, data: bytes) -> None:
        patience_s = 0 if self._unwritten else _SLOW_READER_S
        self._unwritten += data
        self.whole += data
        if self._descriptor is None:
            self._descriptor = os.open(self.path, os.O_WRONLY | os.O_APPEND | os.O_NONBLOCK)
        while self._unwritten:
            select.select([], [self._descriptor], [], patience_s)
            del self._unwritten[: os.write(self._descriptor, self._unwritten)]


def _drop_last_line(record: bytearray) -> None:
    del record[record.rfind(b"\n", 0, -1) + 1 :]


def _check(path: Path) -> None:
    """A wrong path is said at the start, not after the family has played."""
    if not path.exists():
        path.touch()
        path.resolve().unlink()
    elif path.is_dir() or path.is_file():
        path.open("ab").close()


def _is_stream(path: Path) -> bool:
    """Such as /dev/stdout, which must be written to and never replaced."""
    is_descriptor = path.absolute().parent in (Path("/dev"), Path("/dev/fd"))
    return os.access(path, os.F_OK) and (is_descriptor or not path.is_file())


def _free_sibling(path: Path, label: str, first: int) -> Path:
    names = (path.with_stem(f"{path.stem}-{label}{n}") for n in count(first))
    return next(name for name in names if not os.path.lexists(name))
