"""What a watchful player knows of this level, beyond what is still in sight."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import chain

from kiosk.games.eleven.bots.bag import Bag, bag_of
from kiosk.rules.actions import Seat
from kiosk.rules.cards import JOKER, Card, rank
from kiosk.rules.eleven.events import Added, Claimed, Discarded, Laid, Redeemed
from kiosk.rules.eleven.levels import Contract
from kiosk.rules.eleven.melds import CARD_AT
from kiosk.rules.eleven.view import ElevenView
from kiosk.rules.game import Event
from kiosk.rules.stock import Dealt, Shuffled, Took

_NEIGHBOURS = {
    (card, CARD_AT[suit, place + step])
    for (suit, place), card in CARD_AT.items()
    for step in (-2, -1, 1, 2)
    if (suit, place + step) in CARD_AT
}


class Memory:
    def __init__(self) -> None:
        self.pile: list[Card] = []
        self.holds: dict[Seat, list[Card]] = defaultdict(list)
        """The cards that each seat was seen to pick up, and has not put down."""

    def observe(self, event: Event) -> None:
        match event:
            case Discarded(seat, card):
                self._put_down(seat, [card])
                self.pile.append(card)
            case Took(seat, card) | Claimed(seat, card):
                self.holds[seat].append(card)
                del self.pile[-1:]
            case Added(seat, card):
                self._put_down(seat, [card])
            case Laid(seat, melds):
                self._put_down(seat, chain(*melds))
            case Redeemed(seat, card):
                self._put_down(seat, [card])
                self.holds[seat].append(JOKER)
            case Shuffled():
                del self.pile[:-1]
            case Dealt():
                self.pile.clear()
                self.holds.clear()

    def live(self, view: ElevenView) -> Bag:
        """The cards that may yet turn up: those not known to be anywhere."""
        held = (cards for seat, cards in self.holds.items() if seat != view.seat)
        seen = chain(view.hand, self.pile, *held, *(meld.cards for meld in view.melds))
        return bag_of(seen).rest_of_pack(view.house.jokers)

    def collectors(self, view: ElevenView, card: Card) -> int:
        """How many rivals who may still take a discard have picked up a card that goes with it."""
        return sum(
            any(_go_together(card, held, view.contract) for held in cards)
            for seat, cards in self.holds.items()
            if seat != view.seat and seat not in view.down
        )

    def _put_down(self, seat: Seat, cards: Iterable[Card]) -> None:
        for card in cards:
            if card in self.holds[seat]:
                self.holds[seat].remove(card)


def _go_together(card: Card, other: Card, contract: Contract) -> bool:
    if JOKER in (card, other):
        return False
    if contract.trios and rank(card) == rank(other):
        return True
    return contract.runs > 0 and (card, other) in _NEIGHBOURS
