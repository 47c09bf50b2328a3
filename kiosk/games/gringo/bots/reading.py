"""Counts the cards, and reads the other players' from how they play."""

from collections.abc import Callable
from typing import TypeAlias

from kiosk.games.gringo.bots.memory import Memory
from kiosk.games.gringo.bots.player import UNKNOWN
from kiosk.rules.actions import Seat
from kiosk.rules.cards import Card
from kiosk.rules.game import Event
from kiosk.rules.gringo import events as ev
from kiosk.rules.gringo.state import NEAR_ROW
from kiosk.rules.gringo.values import POINTS
from kiosk.rules.gringo.view import Place
from kiosk.rules.stock import Dealt, Shuffled, Took

VALUES = sorted(set(POINTS.values()))
Odds: TypeAlias = dict[int, float]
"""A weight for each value that a card can have."""

_SLIP = 0.15
"""How likely a poor move is, beside a sound one. Nobody's play is taken as proof."""


def matches(one: int, other: int) -> bool:
    """Whether two values are of one rank."""
    return one == other or {one, other} == {-3, 13}


class Reading(Memory):
    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        self.pile: list[Card] = []
        self.minded: dict[Place, Odds] = {}
        """The cards that their owners have seen, and how well each value fits the owner's play."""
        self.called_this_lap = False
        self._starter = 0

    def observe(self, event: Event) -> None:
        super().observe(event)
        self._count(event)
        self._follow(event)
        self._read(event)

    def _count(self, event: Event) -> None:
        match event:
            case Dealt(_, first):
                self.pile, self._starter = [], first
            case Shuffled():
                del self.pile[:-1]
            case Took():
                self.pile.pop()
            case ev.Discarded(_, card) | ev.Swapped(_, _, card) | ev.Shed(_, _, card):
                self.pile.append(card)
            case ev.Raced(seats) if seats:
                self.called_this_lap = True
            case ev.TurnBegan(self._starter):
                self.called_this_lap = False

    def _follow(self, event: Event) -> None:
        match event:
            case Dealt():
                self.minded = {}
            case ev.Readied(seat):
                self.minded |= {Place(seat, slot): _even() for slot in NEAR_ROW}
            case ev.Kept(seat, slot) | ev.Miscalled(seat, slot):
                self.minded.setdefault(Place(seat, slot), _even())
            case ev.Looked(seat, owner, slot) if seat == owner:
                self.minded.setdefault(Place(seat, slot), _even())
            case ev.Shed(seat, slot):
                self.minded.pop(Place(seat, slot), None)
            case ev.Traded(seat, slot, owner, owner_slot):
                self.minded.pop(Place(seat, slot), None)
                odds = self.minded.pop(Place(owner, owner_slot), None)
                if POINTS[self.pile[-1]] in (-3, 13):  # A King's player has seen what they take.
                    self.minded[Place(seat, slot)] = odds or _even()
                    self._weigh(Place(seat, slot), lambda value: value < UNKNOWN)

    def _read(self, event: Event) -> None:
        match event:
            case ev.Discarded(seat, card):
                self._weigh_hand(seat, lambda value: value <= POINTS[card])
            case ev.Swapped(seat, slot, card):
                # They gave up what they took for their worst card, and for a better one.
                place = Place(seat, slot)
                worst = POINTS[card] if place in self.minded else UNKNOWN
                self.minded[place] = _even()
                self._weigh_hand(seat, lambda value: value <= worst)
                self._weigh(place, lambda value: value < worst)
            case ev.Raced(()):
                top = POINTS[self.pile[-1]]
                for place in self.minded:
                    self._weigh(place, lambda value: value < 0 or not matches(value, top))

    def _weigh_hand(self, seat: Seat, fits: Callable[[int], bool]) -> None:
        for place in self.minded:
            if place.owner == seat:
                self._weigh(place, fits)

    def _weigh(self, place: Place, fits: Callable[[int], bool]) -> None:
        odds = {
            v: weight if fits(v) else weight * _SLIP for v, weight in self.minded[place].items()
        }
        most = max(odds.values())
        self.minded[place] = {value: weight / most for value, weight in odds.items()}

    def unseen(self, held: Card | None) -> Odds:
        """How many cards of each value lie in the stock, or in a slot that it does not know."""
        counts = dict.fromkeys(VALUES, 0.0)
        for card in POINTS.keys() - {held, *self.pile, *self.cards.values()}:
            counts[POINTS[card]] += 1
        return counts


def _even() -> Odds:
    return dict.fromkeys(VALUES, 1.0)
