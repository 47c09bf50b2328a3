"""Record files: replaying one, and spelling one out."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from kiosk import files
from kiosk.locale import Problem, Words, say
from kiosk.rules.game import Event, Game, Header, Refused, Rulebook
from kiosk.rules.record import action_of, header_of
from kiosk.rules.rulebooks import Rulebooks
from kiosk.store import lines
from kiosk.table.journal import Entry, PackedEntries, is_note, standing

MAX_RECORD = 20 * files.MB


class Refusal(NamedTuple):
    line: int | None
    """None if it is the file as a whole."""
    reason: Words


class ReplayedMatch(NamedTuple):
    header: Header
    book: Rulebook
    game: Game


class Replay:
    """Iterate over it to play the file, a line at a time, up to its first refusal."""

    def __init__(self, path: Path, books: Rulebooks) -> None:
        self.path, self._books = path, books
        self.match: ReplayedMatch | None = None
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
        self.match = ReplayedMatch(header, self._books[header.game], game)
        return []

    def problem(self) -> Problem | None:
        if self.refusal is None:
            return None
        return Problem(files.located(self.path, *self.refusal))


def read_record(path: Path, books: Rulebooks) -> Sequence[Entry]:
    """The whole of a legal record, or a `Problem` with the file, the line and the cause."""
    replay = Replay(path, books)
    entries = PackedEntries.of(entry for entry, _ in replay)
    if problem := replay.problem():
        raise problem
    return entries


def record_of(entries: Sequence[Entry]) -> str:
    return "".join(f"{lines.spell(entry)}\n" for entry in standing(entries) if not is_note(entry))
