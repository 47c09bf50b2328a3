"""What the expert makes of one position. Its moves and its hints both come from here.

The weights were tuned against three normal bots, for few points as well as for deals won.
"""

from functools import cached_property

from msgspec.structs import replace

from kiosk.games.eleven.bots.bag import BIT, Bag, bag_of
from kiosk.games.eleven.bots.memory import Memory
from kiosk.games.eleven.bots.outlook import Outlook, outlook
from kiosk.games.eleven.bots.player import brings_closer, but_wild, distance, first_spare, is_wild
from kiosk.games.eleven.bots.shedding import Leftover, fitting, leftover, nearly_fitting, redeeming
from kiosk.rules.cards import JOKER, Card
from kiosk.rules.eleven.levels import points
from kiosk.rules.eleven.view import ElevenView

# What a card is worth keeping for, where 1 is a sure place in the player's own melds.
_FITS = 0.6
_NEARLY_FITS = 0.1
_FEEDS_A_RIVAL = 0.2
_A_POINT = 0.025
_A_POINT_IN_DANGER = 0.1

_SOON = 6
"""What it is worth, in points, that a card may soon fit on a run."""
_WORTH_TAKING = 0.5
"""The chance of using a discard that beats a draw from the stock."""
_WORTH_CLAIMING = 1.6
"""A claim is one more card to shed. To pay for that, a card that brings the contract no closer
must multiply the hand's promise by this."""

_DANGER = 3
"""A rival who is down with this many cards may well go out within a turn or two."""


class Judgement:
    def __init__(self, view: ElevenView, memory: Memory) -> None:
        self.view = view
        self.memory = memory
        self.hand = bag_of(view.hand)
        self.is_down = view.seat in view.down
        self.is_ready = not self.is_down and not distance(view, self.hand)
        """It could lay down."""
        rivals_down = [view.counts[seat] for seat in view.down if seat != view.seat]
        self.in_danger = any(count <= _DANGER for count in rivals_down)

    def takes(self, card: Card) -> bool:
        if card == JOKER:
            return is_wild(self.view, card)
        if self.is_ready:
            return len(self.leftover(card).cards) <= len(self.leftover().cards)
        view = self.view
        after = Judgement(replace(view, hand=(*view.hand, card)), self.memory)
        # A card that is taken only to be thrown back could go round the table for ever.
        return after.is_ready or (after.use(card) > _WORTH_TAKING and after.discard() != card)

    def claims(self, card: Card) -> bool:
        if card == JOKER:
            return is_wild(self.view, card)
        if self.is_ready:
            return False
        if brings_closer(self.view, card):
            return True
        is_costly = self.view.house.claim_penalty or self.in_danger
        return not is_costly and self._gain(card) > _WORTH_CLAIMING

    def waits(self) -> bool:
        """Whether a hand that could lay down does better not to.

        Until it is down it may still take discards, and no rival can add to its melds.
        """
        is_ending = self.in_danger or not self.view.rebuilds
        return self.is_ready and not is_ending and len(self.leftover().cards) > 1

    def discard(self) -> Card:
        if self.is_down:
            return self._dead_weight(Leftover(self.view.hand, self.view.melds))
        if self.is_ready:
            return self._dead_weight(self.leftover())
        view = self.view
        fits, nearly = self.fitting(), nearly_fitting(view.melds)
        a_point = _A_POINT_IN_DANGER if self.in_danger else _A_POINT

        def worth(card: Card) -> float:
            use = self.use(card)
            unused = _FITS * (card in fits) + _NEARLY_FITS * (card in nearly)
            unused -= a_point * points([card])
            return use + (1 - use) * unused + _FEEDS_A_RIVAL * self.memory.collectors(view, card)

        return first_spare(view, sorted(but_wild(view), key=worth))

    def use(self, card: Card) -> float:
        """The chance that a card of the hand ends up in its own melds."""
        if card == JOKER:
            return float(is_wild(self.view, card))
        return self._outlook(self.hand).use(card, self.hand.copies(BIT[card]))

    def fitting(self) -> set[Card]:
        """The cards that could go on the table as it is."""
        view = self.view
        return fitting(view.melds).union(redeeming(view.melds) if view.house.joker_swap else ())

    def leftover(self, *extra: Card) -> Leftover:
        view = self.view
        return leftover((*view.hand, *extra), view.contract, view.melds, view.house.joker_swap)

    def _dead_weight(self, left: Leftover) -> Card:
        """The costliest card that fits nowhere; but one that soon may is kept."""
        nearly = nearly_fitting(left.melds)
        return max(left.cards, key=lambda card: points([card]) - _SOON * (card in nearly))

    def _gain(self, card: Card) -> float:
        return self._outlook(self.hand.plus(card)).promise / self._outlook(self.hand).promise

    def _outlook(self, hand: Bag) -> Outlook:
        contract = self.view.contract
        return outlook(hand, self._live, contract.trios, contract.runs)

    @cached_property
    def _live(self) -> Bag:
        return self.memory.live(self.view)
