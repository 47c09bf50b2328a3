"""What a seat has been shown of a deal."""

from kiosk.rules.actions import Seat
from kiosk.rules.cards import Card
from kiosk.rules.game import Event
from kiosk.rules.gringo import events as ev
from kiosk.rules.gringo.view import Place
from kiosk.rules.stock import Dealt, Drew, Got, Took


class Memory:
    """Follows every card that it has seen, through swaps and exchanges."""

    def __init__(self, seat: Seat) -> None:
        self.seat = seat
        self.cards: dict[Place, Card] = {}
        self.deal = 0
        self.turns = 0
        """How many of its own have begun in this deal."""
        self._held: Card | None = None

    def observe(self, event: Event) -> None:
        match event:
            case Dealt(deal):
                self.cards, self.deal, self.turns = {}, deal, 0
            case ev.TurnBegan(self.seat):
                self.turns += 1
            case Drew():
                self._held = None
            case Got(_, card) | Took(_, card):
                self._held = card
            case ev.Saw(_, owner, slot, card) | ev.Miscalled(owner, slot, card):
                self._note(Place(owner, slot), card)
            case ev.Swapped(owner, slot) | ev.Kept(owner, slot):
                self._note(Place(owner, slot), self._held)
            case ev.Shed(owner, slot):
                self._note(Place(owner, slot), None)
            case ev.Traded(seat, slot, owner, owner_slot):
                self.exchange(Place(seat, slot), Place(owner, owner_slot))

    def exchange(self, one: Place, other: Place) -> None:
        was_one, was_other = self.cards.get(one), self.cards.get(other)
        self._note(one, was_other)
        self._note(other, was_one)

    def _note(self, place: Place, card: Card | None) -> None:
        if card:
            self.cards[place] = card
        else:
            self.cards.pop(place, None)
