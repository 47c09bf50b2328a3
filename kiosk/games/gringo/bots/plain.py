"""The bots that play by rules of thumb."""

from random import Random

from kiosk.games.gringo.bots.player import LAST_TURN, UNKNOWN, GringoBot
from kiosk.rules.actions import Draw, Move, Pass, Take
from kiosk.rules.cards import Card
from kiosk.rules.game import Event
from kiosk.rules.gringo.actions import Block, Discard, Keep, Look, Swap, Trade
from kiosk.rules.gringo.events import Miscalled, TurnBegan
from kiosk.rules.gringo.values import POINTS
from kiosk.rules.gringo.view import GringoView, Place


class Normal(GringoBot):
    """Remembers all that it sees and uses the powers, but counts no cards and reads nobody."""

    blocks_at = 8.0
    takes_at = 4
    """The least that a discard must save it, to be better than a draw."""

    def begin_turn(self, view: GringoView, rng: Random) -> Move:
        asks = view.asks[self.seat]
        if "block" in asks and (
            self.memory.turns >= LAST_TURN or self.estimate(view) <= self.blocks_at
        ):
            return Block(self.seat)
        if "take" in asks and view.top and POINTS[view.top] <= 4:
            slot = self.highest(view)
            if (self.worth(slot) if slot else 0) - POINTS[view.top] >= self.takes_at:
                return Take(self.seat)
        return Draw(self.seat)

    def place(self, view: GringoView, card: Card, rng: Random) -> Move:
        slot = self.highest(view)
        if not slot:
            return Keep(self.seat) if view.taken or POINTS[card] < 0 else Discard(self.seat)
        match = self.match_for(view, card)
        by_calling = max(self.worth(match), 0) if match else 0
        if view.taken or self.worth(slot) - POINTS[card] > by_calling:
            return Swap(self.seat, slot)
        return Discard(self.seat)

    def use_power(self, view: GringoView, rng: Random) -> Move:
        if view.power == "queen":
            unknown = self.unknown(view)
            return Look(self.seat, self.seat, unknown[0]) if unknown else Pass(self.seat)
        targets = view.targets()
        target = min(rng.sample(targets, len(targets)), key=self._worth_of)
        if view.power == "king":
            return Look(self.seat, *target)
        slot = self.highest(view)
        if slot and self.worth(slot) > self._worth_of(target) + 1:
            return Trade(self.seat, slot, *target)
        return Pass(self.seat)

    def after_king(self, view: GringoView, place: Place, card: Card) -> Move:
        slot = self.highest(view)
        if slot and POINTS[card] < self.worth(slot):
            return Trade(self.seat, slot, *place)
        return Pass(self.seat)

    def _worth_of(self, place: Place) -> float:
        card = self.memory.cards.get(place)
        return POINTS[card] if card else UNKNOWN


class Easy(Normal):
    """Forgets as a child does: cards slip its mind, and it mixes up its slots.

    So it sometimes calls with the wrong card. It is also dreamy in a race, and blocks hopefully.
    """

    blocks_at = 12.0
    forgets = 0.15
    muddles = 0.15
    notices = 0.7

    def observe(self, event: Event) -> None:
        super().observe(event)
        match event:
            case TurnBegan(self.seat):
                self._daydream()
            case Miscalled(self.seat, slot):
                # It no longer trusts its memory, so it cannot make the same call again.
                self.memory.cards = {Place(self.seat, slot): event.card}

    def presses(self, view: GringoView, rng: Random) -> bool:
        return super().presses(view, rng) and rng.random() < self.notices

    def _daydream(self) -> None:
        memory = self.memory
        # Seeded by what it knows, so that the same events rebuild the same memory.
        whim = Random(f"{self.seat} {memory.deal} {memory.turns} {sorted(memory.cards.items())}")
        for place in sorted(memory.cards):
            if whim.random() < self.forgets:
                del memory.cards[place]
        own = [place for place in sorted(memory.cards) if place.owner == self.seat]
        if len(own) > 1 and whim.random() < self.muddles:
            memory.exchange(*whim.sample(own, 2))
