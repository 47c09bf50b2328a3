"""What history shows, and what it asks of whoever keeps past matches."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import Protocol, TypeVar

import msgspec

from kiosk.rules.actions import Seat
from kiosk.rules.game import Standing
from kiosk.rules.rulebooks import Rulebooks
from kiosk.table.journal import Entry

T = TypeVar("T")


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


class PlayerFigures(msgspec.Struct, frozen=True):
    """A person's figures over every stored match. Bots and unnamed seats have none."""

    name: str
    matches: int
    wins: int
    right_calls: int
    wrong_calls: int
    best_ms: float | None


class Archive(Protocol):
    """Called from the screen's thread. No call waits for the disk to sync.

    A read raises `Problem` if the store is damaged; so does the result of a change that failed.
    """

    def matches(self, limit: int, before: int | None = None) -> list[PastMatch]:
        """The latest first. For the next page, `before` is the last id of this one."""

    def players(self) -> list[PlayerFigures]:
        """Most wins first."""

    def finished_deals(self, match_id: int, books: Rulebooks) -> Sequence[Entry]:
        """Its entries, notes too, less the secrets of a deal in play. Call it `in_background`."""

    def in_background(self, work: Callable[[], T]) -> Future[T]:
        """For work that grows with a match's length, and so could keep a frame waiting."""

    def rename(self, name: str, new_name: str) -> Future[None]:
        """In every match. If somebody already has the new name, their figures are joined."""

    def delete(self, name: str) -> Future[None]:
        """Forget the name and its figures. The matches stay, with that seat unnamed."""
