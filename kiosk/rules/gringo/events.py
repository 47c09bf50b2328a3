"""What happens in Gringo, besides the events of `kiosk.rules.stock`.

Together they are enough to animate a deal, and to remember all that a seat was shown of it.
"""

from kiosk.rules.actions import Seat
from kiosk.rules.cards import Card
from kiosk.rules.game import Event, Secret
from kiosk.rules.gringo.actions import Shape, Slot
from kiosk.rules.gringo.values import Power


class Saw(Secret, frozen=True):
    """The card of an opening look, a Queen's or a King's."""

    owner: Seat
    slot: Slot
    card: Card


class Readied(Event, frozen=True):
    seat: Seat


class TurnBegan(Event, frozen=True):
    seat: Seat


class Blocked(Event, frozen=True):
    seat: Seat


class Discarded(Event, frozen=True):
    """The drawn card went straight to the pile."""

    seat: Seat
    card: Card


class Swapped(Event, frozen=True):
    """The held card went into `slot`, and `card` from there to the pile."""

    seat: Seat
    slot: Slot
    card: Card


class Kept(Event, frozen=True):
    seat: Seat
    slot: Slot


class Raced(Event, frozen=True):
    """The race has closed, with nobody, a caller, or those who tied."""

    seats: tuple[Seat, ...]


class Threw(Event, frozen=True):
    """Its shape is told to nobody until all have thrown."""

    seat: Seat


class ThrowsShown(Event, frozen=True):
    shapes: dict[Seat, Shape]
    left: tuple[Seat, ...]
    """The caller, or those who throw again."""


class Shed(Event, frozen=True):
    """A right call: the card went from `slot` to the pile."""

    seat: Seat
    slot: Slot
    card: Card


class Miscalled(Event, frozen=True):
    """A wrong call: everybody saw the card, and it stays in `slot`."""

    seat: Seat
    slot: Slot
    card: Card


class GaveUp(Event, frozen=True):
    seat: Seat


class Penalised(Event, frozen=True):
    """The top card of the stock went into `slot`, unseen."""

    seat: Seat
    slot: Slot


class Looked(Event, frozen=True):
    """A `Saw` tells the seat which card."""

    seat: Seat
    owner: Seat
    slot: Slot


class Traded(Event, frozen=True):
    seat: Seat
    slot: Slot
    owner: Seat
    owner_slot: Slot


class PutBack(Event, frozen=True):
    """The card that was looked at stays where it was."""

    seat: Seat
    owner: Seat
    slot: Slot


class Declined(Event, frozen=True):
    seat: Seat
    power: Power


class Ended(Event, frozen=True):
    """All the cards are turned up."""

    hands: dict[Seat, tuple[Card | None, ...]]
    points: dict[Seat, int]
    winners: tuple[Seat, ...]


class MatchWon(Event, frozen=True):
    """Somebody has reached the house's target. These seats have the most points."""

    winners: tuple[Seat, ...]
