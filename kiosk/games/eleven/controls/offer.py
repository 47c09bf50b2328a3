"""What Eleven's controls show, and the taps that they take.

Besides `STOCK`, `PILE` and the taps that an offer carries, three are for touching things directly:

    ("meld", number) or ("meld", number, end)   put the picked card there; `end` settles a doubt
    ("move", card, copy, other, other_copy)     move a card of the hand to where another is
    ("drop", card, copy, *tap)                  pick that card alone, then `PILE` or a meld
"""

import msgspec

from kiosk.controls.offer import Choice, Offer, Tap
from kiosk.locale import Words
from kiosk.rules.cards import Card
from kiosk.rules.eleven.actions import End

BY_RANK: Tap = ("sort", "rank")
BY_SUIT: Tap = ("sort", "suit")
CLEAR: Tap = ("clear",)
PROPOSE: Tap = ("propose",)
TAKE_BACK: Tap = ("back",)
LAY: Tap = ("lay",)
DISCARD: Tap = ("discard",)
ANYWAY: Tap = ("anyway",)


class Held(msgspec.Struct, frozen=True):
    """A card of the open hand. `copy` tells twins apart, from 0."""

    card: Card
    copy: int
    tap: Tap
    picked: bool = False
    new: bool = False
    fits: bool = False
    """It could be added to a meld, or swapped for a joker."""


class Draft(msgspec.Struct, frozen=True):
    """A meld that is put aside but not yet laid. Its tap takes it back."""

    cards: tuple[Held, ...]
    tap: Tap


class MeldChoice(Choice, frozen=True, kw_only=True):
    """Somewhere on the table that the picked card can go."""

    meld: int
    end: End | None = None
    redeems: bool = False


class ElevenOffer(Offer, frozen=True, kw_only=True):
    """`choices` has every `MeldChoice` too. With the hand closed, all but `needs` are empty."""

    needs: Words = ""
    """The level, and what it asks for."""
    hand: tuple[Held, ...] = ()
    """In the player's order, without the cards of the drafts."""
    drafts: tuple[Draft, ...] = ()
    sorts: tuple[Choice, ...] = ()
    warns: bool = False
    """The prompt says that something is wrong, or about to be."""
