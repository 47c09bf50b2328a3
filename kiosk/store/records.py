"""Record files: replaying one, and writing one as a match is played."""

import os
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from kiosk import files
from kiosk.locale import Problem, Words, say
from kiosk.rules.game import Event, Game, Header, Refused, Rulebook
from kiosk.rules.record import action_of, header_of
from kiosk.rules.rulebooks import Rulebooks
from kiosk.store import lines
from kiosk.table.journal import Entry, Summary, Unfinished, is_note

MAX_RECORD = 20 * files.MB


class Refusal(NamedTuple):
    line: int | None
    """None if it is the file as a whole."""
    reason: Words


class Match(NamedTuple):
    header: Header
    book: Rulebook
    game: Game


class Replay:
    """Iterate over it to play the file, a line at a time, up to its first refusal."""

    def __init__(self, path: Path, books: Rulebooks) -> None:
        self.path, self._books = path, books
        self.match: Match | None = None
        """None until the header has been accepted."""
        self.refusal: Refusal | None = None

    def __iter__(self) -> Iterator[tuple[Entry, list[Event]]]:
        try:
            text = files.read(self.path, MAX_RECORD)
        except Problem as problem:
            self.refusal = Refusal(None, problem.words)
            return
        for number, line in files.filled_lines(text):
            try:
                entry = lines.parse(line)
                yield entry, self._play(entry)
            except Refused as refused:
                self.refusal = Refusal(number, refused.words)
                return
        if self.match is None:
            self.refusal = Refusal(None, say("The file is empty."))

    def _play(self, entry: Entry) -> list[Event]:
        if self.match:
            return self.match.game.apply(action_of(entry, self.match.book))
        header = header_of(entry)
        game = self._books.start(header)
        self.match = Match(header, self._books[header.game], game)
        return []

    def problem(self) -> Problem | None:
        if self.refusal is None:
            return None
        return Problem(files.located(self.path, *self.refusal))


def read_record(path: Path, books: Rulebooks) -> list[Entry]:
    """The whole of a legal record, or a `Problem` with the file, the line and the cause."""
    replay = Replay(path, books)
    entries = [entry for entry, _ in replay]
    if problem := replay.problem():
        raise problem
    return entries


def record_of(entries: Sequence[Entry]) -> str:
    return "".join(f"{lines.spell(entry)}\n" for entry in entries if not is_note(entry))


class RecordFile:
    """A `Journal` that writes records: the first match to `path`, the next to "name-2.jsonl".

    A file that is in the way is kept as "name-old-1.jsonl", unless the match goes on from it.
    `unfinished` is the stored match that may be reopened.
    """

    def __init__(self, path: Path, books: Rulebooks, unfinished: Unfinished | None = None) -> None:
        self.trouble: Words | None = None
        self._path, self._books = path, books
        self._unfinished = unfinished
        self._matches = 0
        self._target = path
        self._opening: list[Entry] | None = None
        self._unwritten = b""
        self._length = 0
        self._check()

    def begin(self, entries: Sequence[Entry], summary: Summary | None = None) -> None:
        self._matches += 1
        if self._matches > 1 and not self._is_stream():
            self._target = self._free_sibling("", 2)
        self._opening = [entry for entry in entries if not is_note(entry)]
        self._unwritten, self._length = b"", 0
        self.append(entries)

    def reopen(self, match_id: int) -> None:
        if self._unfinished is None or self._unfinished.match_id != match_id:
            raise LookupError(f"match {match_id} was not given to this RecordFile")
        self.begin(self._unfinished.entries)

    def append(self, entries: Sequence[Entry], summary: Summary | None = None) -> None:
        self._unwritten += record_of(entries).encode()
        try:
            if self._unwritten:
                self._write()
        except OSError as error:
            self.trouble = files.unwritable(self._target, error).words
            raise Problem(self.trouble) from error
        self.trouble = None
        self._length += len(self._unwritten)
        self._opening, self._unwritten = None, b""

    def remember(self, preferences: dict[str, Any]) -> None:
        """A record holds no preferences."""

    def _check(self) -> None:
        """A wrong path is said at the start, not after the family has played."""
        try:
            if not self._path.exists():
                self._path.touch()
                self._path.resolve().unlink()
            elif self._path.is_dir() or self._path.is_file():
                self._path.open("ab").close()
        except OSError as error:
            raise files.unwritable(self._path, error) from error

    def _write(self) -> None:
        if self._is_stream():
            with self._target.open("ab") as stream:
                stream.write(self._unwritten)
        elif self._opening is not None:
            if self._is_in_the_way(self._opening):
                self._target.rename(self._free_sibling("old-", 1))
            files.replace(self._target, self._unwritten)
        else:
            self._extend()

    def _extend(self) -> None:
        try:
            with self._target.open("ab") as file:
                file.write(self._unwritten)
                file.flush()
                os.fsync(file.fileno())
        except OSError:
            os.truncate(self._target, self._length)  # Half a line would spoil the record.
            raise

    def _is_stream(self) -> bool:
        """Such as /dev/stdout, which must be written to and never replaced."""
        is_descriptor = self._path.absolute().parent in (Path("/dev"), Path("/dev/fd"))
        return self._path.exists() and (is_descriptor or not self._path.is_file())

    def _is_in_the_way(self, opening: list[Entry]) -> bool:
        if not self._target.exists() or self._target.stat().st_size == 0:
            return False
        try:
            old = read_record(self._target, self._books)
        except Problem:
            return True
        pairs = zip(old, opening, strict=False)
        return len(old) > len(opening) or not all(a.items() <= b.items() for a, b in pairs)

    def _free_sibling(self, label: str, first: int) -> Path:
        names = (self._path.with_stem(f"{self._path.stem}-{label}{n}") for n in count(first))
        return next(name for name in names if not os.path.lexists(name))
