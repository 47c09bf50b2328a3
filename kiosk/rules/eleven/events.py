"""Eleven's own events. `kiosk.rules.stock` has Dealt, Shuffled, Drew, Got and Took."""

from kiosk.rules.actions import Seat
from kiosk.rules.cards import Card
from kiosk.rules.eleven.actions import End
from kiosk.rules.eleven.melds import Cards, Kind
from kiosk.rules.game import Event


class Began(Event, frozen=True):
    """Follows `Dealt`."""

    level: int
    first: Seat


class Discarded(Event, frozen=True):
    seat: Seat
    card: Card


class Passed(Event, frozen=True):
    """The next player did not want the discard."""

    seat: Seat
    card: Card


class Claimed(Event, frozen=True):
    """The seat won the race for the discard."""

    seat: Seat
    card: Card
    tied: bool = False
    penalty: bool = False
    """It also got the top card of the stock. A `Got` tells the seat which."""


class Unclaimed(Event, frozen=True):
    card: Card


class Laid(Event, frozen=True):
    seat: Seat
    melds: tuple[Cards, ...]


class Added(Event, frozen=True):
    seat: Seat
    card: Card
    meld: int
    owner: Seat
    kind: Kind
    end: End | None


class Redeemed(Event, frozen=True):
    """The card lies where a joker did, and the joker is in the seat's hand."""

    seat: Seat
    card: Card
    meld: int
    owner: Seat


class Scored(Event, frozen=True):
    """A level has ended. It is also that level's row of the score sheet."""

    level: int
    out: Seat | None
    """Who had no cards left; None if the stock ran out."""
    points: dict[Seat, int]


class Finished(Event, frozen=True):
    """The match is over. If all are level, all win and nobody loses."""

    winners: tuple[Seat, ...]
    losers: tuple[Seat, ...]
