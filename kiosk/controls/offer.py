"""The words in which a game's controls and the seat model talk."""

from abc import ABC, abstractmethod
from typing import Any, NamedTuple, Self, TypeAlias

import msgspec

from kiosk.locale import Words
from kiosk.rules.actions import Move, Seat
from kiosk.rules.cards import Card
from kiosk.rules.game import Names

Tap: TypeAlias = tuple[str | int, ...]
"""Names what was touched, as ("stock",) or ("slot", 3, 1). A phone may send any value here."""

STOCK: Tap = ("stock",)
PILE: Tap = ("pile",)

# The seat model answers these itself, in every game.
NEXT: Tap = ("next",)
WITHOUT_THEM: Tap = ("without them",)
PAUSE: Tap = ("pause",)
HINT: Tap = ("hint",)
PHONE: Tap = ("phone",)
LEAVE: Tap = ("leave",)
STAY: Tap = ("stay",)
RECAP: Tap = ("recap",)
SHIELD: Tap = ("shield",)
SKIP_MOMENT: Tap = ("skip moment",)
ANYWAY: Tap = ("anyway",)
CANCEL: Tap = ("cancel",)

UNDO: Tap = ("take back",)


class Choice(msgspec.Struct, frozen=True):
    """A button."""

    label: Words
    tap: Tap
    main: bool = False
    hold: bool = False
    """It takes a hold on the table, and a confirmation on a phone."""
    enabled: bool = True
    """If not, it only keeps its place."""


class Offer(msgspec.Struct, frozen=True, kw_only=True):
    """Each game adds its cards, and what is picked. One made from the public view has no secret."""

    prompt: Words = ""
    warns: bool = False
    """The prompt says that something is wrong, or about to be."""
    choices: tuple[Choice, ...] = ()
    tip: Words = ""
    """For a seat with hints on: what it can do now, at more length. It is never secret."""

    @property
    def fills_the_seat(self) -> bool:
        """If so, the table adds no buttons of its own, such as Next."""
        return False

    def is_unchanged(self, before: Self, tap: Tap) -> bool:
        """Whether what this tap lands on lay in the same place in an earlier offer.

        A button keeps its place when others are added after it.
        """
        row, row_before = ([choice.tap for choice in each.choices] for each in (self, before))
        if tap in row:
            return tap in row_before and row[: len(row_before)] == row_before
        return self == before


class Arrangement(msgspec.Struct, frozen=True):
    """How a player has laid out their hand. The table keeps it for the rest of the deal."""

    order: tuple[Card, ...] = ()
    drafts: tuple[tuple[Card, ...], ...] = ()


class Slip(NamedTuple):
    """A move that can be taken back until somebody else acts, and the public view before it."""

    move: Move
    before: Any


class Instead(NamedTuple):
    """Take the slip back, and make this move in its place, if there is one."""

    move: Move | None


class Situation(NamedTuple):
    view: Any
    """The seat's own while its hand is open, and otherwise the public one."""
    names: Names
    arrangement: Arrangement = Arrangement()
    """Cards may have come and gone since it was made."""
    card_is_coming: bool = False
    """The top discard has not turned over yet, so nothing may name it."""
    race_is_won: bool = False
    has_dealer: bool = False
    slip: Slip | None = None
    """If it is this seat's."""
    wants_hints: bool = True
    how_to_look: Words = ""


class Caution(NamedTuple):
    """Asked before a move that wastes something."""

    words: Words
    anyway: Words
    cancel: Words


Outcome: TypeAlias = Move | Instead | Arrangement | None


class Controls(ABC):
    """One seat's half-made move."""

    def __init__(self, seat: Seat) -> None:
        self.seat = seat

    @abstractmethod
    def offer(self, now: Situation) -> Offer: ...

    @abstractmethod
    def tap(self, now: Situation, tap: Tap) -> Outcome:
        """None if it only changed the offer. Raises `Refused`, with the reason, for any other."""

    def caution(self, now: Situation, move: Move) -> Caution | None:
        return None

    def reset(self, after: Move | None) -> None:
        """The seat has made this move, or has thought better of one."""
        return
