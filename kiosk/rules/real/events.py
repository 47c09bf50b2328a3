"""What happens with real cards. None of it is secret."""

from kiosk.rules.actions import Seat
from kiosk.rules.game import Event
from kiosk.rules.real.actions import Landing


class Did(Event, frozen=True):
    """A move that needs no more telling than its `do`, and whom it is about."""

    seat: Seat
    do: str


class Sent(Event, frozen=True):
    """A card has left the dealer."""

    seat: Seat


class Failed(Event, frozen=True):
    seat: Seat
    outcome: Landing


class ByHand(Event, frozen=True):
    """The dealer is left out, and these cards are still to be given."""

    owed: dict[Seat, int]


class Claimed(Event, frozen=True):
    seats: tuple[Seat, ...]
    """More than one only if they tied, and the table does not know whose turn it is."""
    tied: bool


class Counted(Event, frozen=True):
    seat: Seat
    points: int


class Undid(Event, frozen=True):
    what: Event
    cards: int
    """How many have been thrown or given by hand since, which must go back into the dealer."""
    in_doubt: bool = False
    """One more may have come out, and nobody has said."""
