"""What all of Gringo's thinking bots share: which decision is due, and how to call."""

from abc import ABC, abstractmethod
from random import Random

from kiosk.games.gringo.bots.memory import Memory
from kiosk.rules.actions import Move, Pass, Seat
from kiosk.rules.cards import Card, rank
from kiosk.rules.game import Event, Header
from kiosk.rules.gringo.actions import SHAPES, Ready, Show, Slot, Throw
from kiosk.rules.gringo.values import POINTS
from kiosk.rules.gringo.view import GringoView, Place

UNKNOWN = 6.4
"""The mean of the deck."""
LAST_TURN = 15
"""A bot at the table blocks by this turn of its own, so that every game ends."""


class GringoBot(ABC):
    """Meets `kiosk.bots.bot.Bot`. It may take over a seat in any phase."""

    def __init__(self, seat: Seat, header: Header) -> None:
        self.seat = seat
        self.memory = Memory(seat)

    def observe(self, event: Event) -> None:
        self.memory.observe(event)

    def decide(self, view: GringoView, rng: Random) -> Move:
        match view.phase:
            case "opening":
                return Ready(self.seat)
            case "draw":
                return self.begin_turn(view, rng)
            case "hold" if view.drawn:
                return self.place(view, view.drawn, rng)
            case "throw":
                return Throw(self.seat, rng.choice(SHAPES))
            case "show":
                return self._show(view)
            case "power":
                return self.use_power(view, rng)
            case "look" if "trade" in view.asks[self.seat]:
                (seen,) = view.seen
                return self.after_king(view, Place(seen.owner, seen.slot), seen.card)
        return Pass(self.seat)

    def presses(self, view: GringoView, rng: Random) -> bool:
        """Only on a known match, and never to shed a red King."""
        slot = self.match_for(view, view.top)
        return slot is not None and self.worth(slot) > 0

    def _show(self, view: GringoView) -> Move:
        # A guess costs no more than giving up, and teaches the player a card.
        slot = self.match_for(view, view.top) or next(iter(self.unknown(view)), None)
        return Show(self.seat, slot) if slot else Pass(self.seat)

    @abstractmethod
    def begin_turn(self, view: GringoView, rng: Random) -> Move: ...

    @abstractmethod
    def place(self, view: GringoView, card: Card, rng: Random) -> Move:
        """What to do with the card that it holds."""

    def use_power(self, view: GringoView, rng: Random) -> Move:
        return Pass(self.seat)

    def after_king(self, view: GringoView, place: Place, card: Card) -> Move:
        return Pass(self.seat)

    # What it knows of its own cards

    def card(self, slot: Slot) -> Card | None:
        return self.memory.cards.get(Place(self.seat, slot))

    def worth(self, slot: Slot) -> float:
        card = self.card(slot)
        return POINTS[card] if card else UNKNOWN

    def estimate(self, view: GringoView) -> float:
        return sum(map(self.worth, view.filled(self.seat)))

    def highest(self, view: GringoView) -> Slot | None:
        return max(view.filled(self.seat), key=self.worth, default=None)

    def unknown(self, view: GringoView) -> list[Slot]:
        return [slot for slot in view.filled(self.seat) if not self.card(slot)]

    def match_for(self, view: GringoView, card: Card | None) -> Slot | None:
        """Its highest card that it knows to be of that rank."""
        known = ((slot, self.card(slot)) for slot in view.filled(self.seat))
        slots = (slot for slot, own in known if own and card and rank(own) == rank(card))
        return max(slots, key=self.worth, default=None)
