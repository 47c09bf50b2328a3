"""What one seat may see of Gringo."""

from typing import Literal, NamedTuple, TypeAlias

from kiosk.rules.actions import Seat
from kiosk.rules.cards import Card
from kiosk.rules.game import View
from kiosk.rules.gringo.actions import Slot
from kiosk.rules.gringo.values import Power

Phase: TypeAlias = Literal[
    "waiting",  # for the first deal
    "opening",  # each looks at the near row, and says ready
    "draw",  # a turn begins: draw, take or block
    "hold",  # discard, swap or keep
    "race",
    "throw",  # rock, paper, scissors among those who tied
    "show",  # the caller shows a card, or gives up
    "power",  # use it or decline it
    "look",  # at the card that a Queen or a King shows
    "ended",
]


class Place(NamedTuple):
    owner: Seat
    slot: Slot


class Seen(NamedTuple):
    owner: Seat
    slot: Slot
    card: Card


class GringoView(View, frozen=True, kw_only=True):
    """Only `seen` and `drawn` differ from seat to seat."""

    phase: Phase
    slots: dict[Seat, tuple[bool, ...]]
    """Whether each slot holds a card, from slot 1. A slot stays listed for the rest of its deal."""
    seen: tuple[Seen, ...]
    """The cards in slots that this seat may see now: all of them, once the deal has ended."""
    holding: bool
    """The turn's player holds a card that is in no slot yet."""
    taken: bool
    """That card came from the pile."""
    drawn: Card | None
    """That card: for its holder, or for everyone if it was taken."""
    pile: int
    next: Seat | None
    """Who has the turn after this one. None if this is the last."""
    blocker: Seat | None
    caller: Seat | None
    tied: tuple[Seat, ...]
    thrown: tuple[Seat, ...]
    """Those of `tied` who have thrown in this round."""
    power: Power | None
    """Of this turn's discard, from then on. After the race it is offered if it has a target."""
    looking_at: Place | None
    unready: tuple[Seat, ...]
    points: dict[Seat, int]
    """Each hand's sum, once the deal has ended."""
    winners: tuple[Seat, ...]

    def filled(self, owner: Seat) -> list[Slot]:
        """The slots in which `owner` has a card."""
        return [slot for slot, holds in enumerate(self.slots[owner], 1) if holds]

    def targets(self) -> list[Place]:
        """The cards of other players that this turn's Jack or King may aim at."""
        owners = (owner for owner in self.slots if owner not in (self.turn, self.blocker))
        return [Place(owner, slot) for owner in owners for slot in self.filled(owner)]
