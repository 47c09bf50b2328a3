"""What history shows, and what it asks of whoever keeps past matches."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import Literal, Protocol, TypeAlias, TypeVar

import msgspec

from kiosk.rules.actions import Seat
from kiosk.rules.game import Standing
from kiosk.rules.rulebooks import Rulebooks
from kiosk.table.journal import Entry
from kiosk.table.people import Person

T = TypeVar("T")
CHARTED = 12
"""How many of each person's matches are charted."""


class PastMatch(msgspec.Struct, frozen=True, omit_defaults=True):
    id: int
    """Later matches have higher numbers."""
    game: str
    seats: dict[Seat, str]
    """An unnamed seat has the name ""."""
    bots: tuple[Seat, ...]
    deals: int
    """How many have finished."""
    standings: dict[Seat, Standing]
    finished: bool
    date: str
    """The day it began, as the machine believed. It is only ever shown: a Pi has no clock."""
    damaged: bool = False
    """Then only its id is known."""
    people: dict[Seat, str] = {}
    """The key of each seat's person. A guest and a bot have none."""


class PlayerFigures(msgspec.Struct, frozen=True, array_like=True):
    """A person's figures over every stored match. Bots and guests have none."""

    name: str
    matches: int
    wins: int
    right_calls: int
    wrong_calls: int
    best_ms: float | None
    key: str


class Outing(msgspec.Struct, frozen=True, array_like=True):
    """How a person did in one match."""

    wins: int
    leads: bool
    best_ms: float | None


Measure: TypeAlias = Literal["best_ms", "wins", "right_calls"]
"""The quickest press that was first; the most wins, and the most right calls, in one match."""


class Record(msgspec.Struct, frozen=True, array_like=True):
    value: float
    holder: str
    match: int
    seat: Seat


class FamilyFigures(msgspec.Struct, frozen=True):
    """Each person is given by their key."""

    players: list[PlayerFigures] = []
    """Most wins first."""
    month_wins: dict[str, int] = {}
    """In the month of the latest match."""
    outings: dict[str, list[Outing]] = {}
    """The last few, the latest last."""
    beaten: dict[tuple[str, str], int] = {}
    """In how many matches the first led and the second did not."""
    records: dict[Measure, Record] = {}

    @property
    def champions(self) -> list[str]:
        most = max(self.month_wins.values(), default=0)
        return [key for key, wins in self.month_wins.items() if wins == most]


class Archive(Protocol):
    """Called from the screen's thread. No call waits for the disk to sync.

    A read raises `Problem` if the store is damaged; so does the result of a change that failed.
    """

    def matches(self, limit: int, before: int | None = None) -> list[PastMatch]:
        """The latest first. For the next page, `before` is the last id of this one."""

    def family(self) -> FamilyFigures: ...

    def finished_deals(self, match_id: int, books: Rulebooks) -> Sequence[Entry]:
        """Its entries, notes too, less the secrets of a deal in play. Call it `in_background`."""

    def in_background(self, work: Callable[[], T]) -> Future[T]:
        """For work that grows with a match's length, and so could keep a frame waiting."""

    def rename(self, old: Person, new: Person | None) -> Future[None]:
        """In every match. If `new` is somebody who has played, their figures are joined.

        None forgets the name and the figures. The matches stay, with a guest at that seat.
        """
