"""The order of a turn, which all the bots share."""

from abc import ABC, abstractmethod
from random import Random

from kiosk.games.eleven.bots.bag import Bag, bag_of
from kiosk.games.eleven.bots.distance import missing
from kiosk.games.eleven.bots.shedding import next_shed
from kiosk.rules.actions import Draw, Move, Pass, Seat, Take
from kiosk.rules.cards import JOKER, Card
from kiosk.rules.eleven.actions import Discard, Lay
from kiosk.rules.eleven.finder import find_lay
from kiosk.rules.eleven.view import ElevenView
from kiosk.rules.game import Event, Header


class ElevenBot(ABC):
    """Lays down as soon as it can and sheds all that it can. The choices are its subclass's."""

    def __init__(self, seat: Seat, header: Header) -> None:
        self.seat = seat

    def observe(self, event: Event) -> None:  # noqa: B027 - most play from the view alone
        pass

    def decide(self, view: ElevenView, rng: Random) -> Move:
        if view.phase == "draw":
            return Draw(self.seat)
        if view.phase == "offer":
            takes = view.top is not None and self.takes(view, view.top, rng)
            return Take(self.seat) if takes else Pass(self.seat)
        move = self.shed(view, rng) if self.seat in view.down else self.lay(view)
        return move or Discard(self.seat, self.discard(view, rng))

    def presses(self, view: ElevenView, rng: Random) -> bool:
        return view.top is not None and self.claims(view, view.top, rng)

    @abstractmethod
    def takes(self, view: ElevenView, card: Card, rng: Random) -> bool:
        """Whether it takes the discard in place of its draw."""

    @abstractmethod
    def claims(self, view: ElevenView, card: Card, rng: Random) -> bool:
        """Whether it races for the discard, as an extra card."""

    @abstractmethod
    def discard(self, view: ElevenView, rng: Random) -> Card: ...

    def lay(self, view: ElevenView) -> Lay | None:
        if distance(view, bag_of(view.hand)):
            return None
        melds = find_lay(view.hand, view.contract)
        return Lay(self.seat, melds) if melds else None

    def shed(self, view: ElevenView, rng: Random) -> Move | None:
        return next_shed(self.seat, view.hand, view.melds, view.house.joker_swap)


def distance(view: ElevenView, hand: Bag) -> int:
    """How many cards that hand lacks for this level."""
    return missing(hand, view.contract.trios, view.contract.runs)


def brings_closer(view: ElevenView, card: Card) -> bool:
    hand = bag_of(view.hand)
    return distance(view, hand.plus(card)) < distance(view, hand)


def first_spare(view: ElevenView, cards: list[Card]) -> Card:
    """The first that the contract can do without. A player who is down can spare any."""
    if view.seat in view.down:
        return cards[0]
    hand = bag_of(view.hand)
    now = distance(view, hand)
    return next((card for card in cards if distance(view, hand.minus(card)) == now), cards[0])


def is_wild(view: ElevenView, card: Card) -> bool:
    """On a level with no runs a joker fits nowhere, and is only ten points."""
    return card == JOKER and view.contract.runs > 0


def but_wild(view: ElevenView) -> list[Card]:
    """The cards of the hand that it makes any sense to discard."""
    return [card for card in view.hand if not is_wild(view, card)] or [JOKER]
