"""The bot that counts cards, keeps pairs to shed, and blocks on its chance of winning."""

from collections.abc import Iterable, Mapping
from random import Random

from kiosk.games.gringo.bots.advice import Advice
from kiosk.games.gringo.bots.judge import Judge
from kiosk.games.gringo.bots.player import LAST_TURN, GringoBot
from kiosk.games.gringo.bots.reading import Reading
from kiosk.locale import Phrase, Words
from kiosk.rules.actions import Draw, Move, Pass, Seat, Take
from kiosk.rules.cards import Card
from kiosk.rules.game import Header
from kiosk.rules.gringo.actions import Block, Discard, Keep, Look, Swap, Trade
from kiosk.rules.gringo.house import house_of
from kiosk.rules.gringo.values import POINTS
from kiosk.rules.gringo.view import GringoView, Place

_SURE_ENOUGH = 0.6
"""The least chance of winning on which it blocks. Tuned in the arena."""


class Expert(GringoBot):
    """Meets `kiosk.bots.bot.Adviser`."""

    def __init__(self, seat: Seat, header: Header) -> None:
        super().__init__(seat, header)
        self.memory: Reading = Reading(seat)
        self._house = house_of(header)

    def explain(self, view: GringoView, move: Move, names: Mapping[Seat, Words]) -> Phrase:
        return Advice(self, self._judge(view), view, names).on(move)

    def begin_turn(self, view: GringoView, rng: Random) -> Move:
        asks, judge = view.asks[self.seat], self._judge(view)
        if "block" in asks:
            now, later = judge.chances()
            if self.memory.turns >= LAST_TURN or now >= max(later, _SURE_ENOUGH):
                return Block(self.seat)
        if "take" in asks and view.top and judge.beats_a_draw(POINTS[view.top]):
            return Take(self.seat)
        return Draw(self.seat)

    def place(self, view: GringoView, card: Card, rng: Random) -> Move:
        judge, value = self._judge(view), POINTS[card]
        hand = judge.hand
        if not hand:
            return Keep(self.seat) if view.taken or value < 0 else Discard(self.seat)
        costs: dict[Move, float] = {}
        if not view.taken:
            costs[Discard(self.seat)] = judge.cost_after(hand, value)
        for slot in hand:
            costs[Swap(self.seat, slot)] = judge.cost_after({**hand, slot: value}, hand[slot])
        return min(costs, key=costs.__getitem__)

    def use_power(self, view: GringoView, rng: Random) -> Move:
        judge = self._judge(view)
        if view.power == "king":
            return Look(self.seat, *max(view.targets(), key=judge.hope))
        if view.power == "jack":
            return self._best_trade(judge, view.targets())
        unknown = [Place(self.seat, slot) for slot in self.unknown(view)]
        if not unknown:
            return Pass(self.seat)
        return Look(self.seat, *max(unknown, key=judge.outlook.mean.__getitem__))

    def after_king(self, view: GringoView, place: Place, card: Card) -> Move:
        return self._best_trade(self._judge(view), [place])

    def _best_trade(self, judge: Judge, places: Iterable[Place]) -> Move:
        gains: dict[Move, float] = {Pass(self.seat): 0}
        for place in places:
            card = self.memory.cards.get(place)
            for slot, gain in judge.trade_gains(place, POINTS[card] if card else None).items():
                gains[Trade(self.seat, slot, *place)] = gain
        return max(gains, key=gains.__getitem__)

    def _judge(self, view: GringoView) -> Judge:
        return Judge(view, self.memory, self._house)
