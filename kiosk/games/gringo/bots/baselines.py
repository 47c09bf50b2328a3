"""The arena's two fixed opponents. Figures are measured against them, so they must not improve."""

from random import Random

from kiosk.games.gringo.bots.player import GringoBot
from kiosk.rules.actions import Draw, Move, Seat
from kiosk.rules.cards import Card
from kiosk.rules.game import Event, Header
from kiosk.rules.gringo.actions import Block, Discard, Keep, Swap
from kiosk.rules.gringo.moves import legal_moves
from kiosk.rules.gringo.values import POINTS
from kiosk.rules.gringo.view import GringoView


class AtRandom:
    """Any legal move, except that it never races, and blocks one turn in ten."""

    def __init__(self, seat: Seat, header: Header) -> None:
        self.seat = seat

    def observe(self, event: Event) -> None:
        pass

    def decide(self, view: GringoView, rng: Random) -> Move:
        moves = legal_moves(view)
        block = Block(self.seat)
        if block in moves and rng.random() < 0.1:
            return block
        return rng.choice([move for move in moves if move != block])

    def presses(self, view: GringoView, rng: Random) -> bool:
        return False


class Simple(GringoBot):
    """Knows only its own cards that it has seen, and uses no power.

    It swaps out its highest card for a lower one, calls only on a known match, and blocks at an
    estimated 10 or less.
    """

    def observe(self, event: Event) -> None:
        super().observe(event)
        for place in [place for place in self.memory.cards if place.owner != self.seat]:
            del self.memory.cards[place]

    def presses(self, view: GringoView, rng: Random) -> bool:
        return self.match_for(view, view.top) is not None

    def begin_turn(self, view: GringoView, rng: Random) -> Move:
        blocks = "block" in view.asks[self.seat] and self.estimate(view) <= 10
        return Block(self.seat) if blocks else Draw(self.seat)

    def place(self, view: GringoView, card: Card, rng: Random) -> Move:
        slot = self.highest(view)
        if slot and (view.taken or POINTS[card] < self.worth(slot)):
            return Swap(self.seat, slot)
        return Keep(self.seat) if view.taken else Discard(self.seat)
