"""What history shows, and what it asks of whoever keeps past matches."""

from concurrent.futures import Future
from typing import Protocol

import msgspec

from kiosk.rules.actions import Seat
from kiosk.rules.game import Standing
from kiosk.rules.rulebooks import Rulebooks
from kiosk.table.journal import Entry


class PastMatch(msgspec.Struct, frozen=True):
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

    def finished_deals(self, match_id: int, books: Rulebooks) -> list[Entry]:
        """Its entries, notes too, cut after its last finished deal so that they hold no secret."""

    def rename(self, name: str, new_name: str) -> Future[None]:
        """In every match. If somebody already has the new name, their figures are joined."""

    def delete(self, name: str) -> Future[None]:
        """Forget the name and its figures. The matches stay, with that seat unnamed."""
