"""The vocabulary of a seat's controls."""

from typing import Any, Protocol, TypeAlias

import msgspec

from kiosk.locale import Words
from kiosk.rules.actions import Move
from kiosk.rules.cards import Card

Tap: TypeAlias = tuple[str | int, ...]
"""Names what was touched, as ("stock",) or ("slot", 3, 1). A phone may send any value here."""

STOCK: Tap = ("stock",)
PILE: Tap = ("pile",)


class Choice(msgspec.Struct, frozen=True):
    """A button."""

    label: Words
    tap: Tap
    main: bool = False
    hold: bool = False


class Offer(msgspec.Struct, frozen=True, kw_only=True):
    """Each game adds what is picked so far. One made from the public view holds no secret."""

    prompt: Words = ""
    choices: tuple[Choice, ...] = ()


class Arranged(msgspec.Struct, frozen=True):
    """The player has put their hand in this order, which the table should keep."""

    order: tuple[Card, ...]


Outcome: TypeAlias = Move | Arranged | None


class Controls(Protocol):
    """One seat's half-made move.

    `view` is the seat's own while its hand is open, and otherwise the public one. `order` is the
    last `Arranged` of this deal; cards may have come and gone since.
    """

    def offer(self, view: Any, order: tuple[Card, ...]) -> Offer: ...

    def tap(self, view: Any, order: tuple[Card, ...], tap: Tap) -> Outcome:
        """None if it only changed the offer. Raises `Refused`, with the reason, for any other."""
