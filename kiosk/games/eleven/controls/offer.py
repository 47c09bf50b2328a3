"""What Eleven's controls show, and the taps that they take.

Besides `STOCK`, `PILE` and the taps that an offer carries, three are for touching things directly:

    ("meld", number) or ("meld", number, end)   put the picked card there; `end` settles a doubt
    ("move", card, copy, other, other_copy)     move a card of the hand to where another is
    ("drop", card, copy, *tap)                  pick that card alone, then `PILE` or a meld
"""

from typing import Self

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


class Held(msgspec.Struct, frozen=True):
    """A card of the open hand. `copy` tells twins apart, from 0."""

    card: Card
    copy: int
    tap: Tap
    picked: bool = False
    new: bool = False
    fits: bool = False
    """It could be added to a meld, or swapped for a joker."""
    dim: bool = False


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
    nudges: tuple[Choice, ...] = ()
    """They move the picked card one place, for whoever cannot drag."""

    def is_unchanged(self, before: Self, tap: Tap) -> bool:
        """Cards can be picked one after another, and one can be nudged along, at any speed."""
        # More buttons than fit in a row would have moved the cards.
        is_level = abs(len(self.choices) - len(before.choices)) < 3
        if tap[0] == "nudge":
            return is_level and any(each.enabled for each in before.nudges)
        if tap[0] == "card":
            now, then = (
                [(h.tap, h.tap == tap and h.picked) for h in o.hand] for o in (self, before)
            )
            # Once every pick is put back its buttons go, and cards may lie where they did.
            has_picks, had_picks = (any(h.picked for h in o.hand) for o in (self, before))
            return is_level and now == then and (has_picks or not had_picks)
        return super().is_unchanged(before, tap)
