"""What the table keeps, and what it asks of whoever keeps it."""

import json
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Protocol, TypeAlias, overload

import msgspec

from kiosk.locale import Words
from kiosk.rules.actions import Seat
from kiosk.rules.game import Standing

Entry: TypeAlias = dict[str, Any]
"""A JSON object: a line of the record, or a note of what the rules do not know.

The header also has "bots" (a level by seat) and "race" (its time, ties and head starts), and a race
has its presses' times: see docs/formats.md. A note has the key "note", never holds a name, and is
left out of records.
"""


def is_note(entry: Entry) -> bool:
    return "note" in entry and "do" not in entry and "game" not in entry


def takes_back(entry: Entry) -> bool:
    return is_note(entry) and entry["note"] == "takenback"


def standing(entries: Iterable[Entry]) -> Iterator[Entry]:
    """Without the moves that were taken back."""
    last: list[Entry] = []  # The last action, and the notes since.
    for entry in entries:
        if not is_note(entry):
            yield from last
            last = [entry]
        elif not takes_back(entry):
            last.append(entry)
        elif last and "do" in last[0]:
            del last[0]
    yield from last


class PackedEntries(Sequence[Entry]):
    """Entries kept as lines of JSON, in which a long match takes a fraction of the memory."""

    def __init__(self, lines: Iterable[bytes]) -> None:
        self.lines = list(lines)

    @classmethod
    def of(cls, entries: Iterable[Entry]) -> "PackedEntries":
        if isinstance(entries, PackedEntries):
            return cls(entries.lines)
        return cls(msgspec.json.Encoder().encode_lines(entries).splitlines())

    def __len__(self) -> int:
        return len(self.lines)

    def __iter__(self) -> Iterator[Entry]:
        return (json.loads(line.decode()) for line in self.lines)

    @overload
    def __getitem__(self, at: int) -> Entry: ...
    @overload
    def __getitem__(self, at: slice) -> "PackedEntries": ...
    def __getitem__(self, at: int | slice) -> "Entry | PackedEntries":
        found = self.lines[at]
        return json.loads(found) if isinstance(found, bytes) else PackedEntries(found)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)


class Summary(msgspec.Struct, frozen=True):
    """A match so far, so that history can be listed without replaying it."""

    deals: int
    """How many have finished, its earlier deals too."""
    standings: dict[Seat, Standing]
    """Without the wins and calls of deals in which a bot stood in, or of its earlier deals."""
    best_ms: dict[Seat, float]
    """Each person's quickest press that won a race, or would have but for a head start."""
    finished: bool
    """The match is over, or the players ended it."""
    nameless: dict[Seat, str] = {}
    """The key of each person whom the header does not name. A guest has none."""
    earlier_wins: dict[Seat, int] = {}
    """Of those who played its earlier deals. If there are any, it goes on from the last match."""
    leaving: frozenset[Seat] = frozenset()
    """They neither win nor lose it."""


class Unfinished(msgspec.Struct, frozen=True):
    match_id: int
    entries: Sequence[Entry]


class Journal(Protocol):
    """Called from one thread. A call returns once all of it is on disk, or raises `Problem`.

    After a `Problem` play goes on and the calls keep coming. What is stored must stay a whole
    prefix of the match.
    """

    @property
    def trouble(self) -> Words | None:
        """What the players should know, though the last call may have succeeded."""

    def begin(self, entries: Sequence[Entry], summary: Summary) -> None:
        """Start a new match, whose first entry is its header. Earlier matches are kept."""

    def reopen(self, match_id: int) -> None:
        """Go on with a stored match."""

    def append(self, entries: Sequence[Entry], summary: Summary) -> None:
        """Add to the match that was last begun or reopened."""

    def remember(self, preferences: dict[str, Any]) -> None:
        """Keep what the family last chose: `kiosk.table.preferences.Preferences`, as JSON."""
