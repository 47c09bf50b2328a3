"""The easy and the normal bot. They look at their hand and the table, and remember nothing."""

from random import Random

from kiosk.games.eleven.bots.bag import BIT, OF_RANK, WINDOWS, Bag, bag_of
from kiosk.games.eleven.bots.player import ElevenBot, brings_closer, but_wild, first_spare, is_wild
from kiosk.games.eleven.bots.shedding import fitting
from kiosk.rules.cards import DECK, JOKER, Card, rank
from kiosk.rules.eleven.levels import Contract, points
from kiosk.rules.eleven.view import ElevenView

_NOTICES = 0.6
"""How often the easy bot sees that a discard would help it."""
_SLIPS = 0.15
"""How often it discards without looking at what it needs."""

_WINDOWS_OF = {
    card: [window for suit in WINDOWS for window in suit if window & BIT[card]] for card in DECK
}


class Easy(ElevenBot):
    """Plays as a child does: it misses discards, and now and then throws away a card it needs."""

    def takes(self, view: ElevenView, card: Card, rng: Random) -> bool:
        return rng.random() < _NOTICES and brings_closer(view, card)

    def claims(self, view: ElevenView, card: Card, rng: Random) -> bool:
        return self.takes(view, card, rng)

    def discard(self, view: ElevenView, rng: Random) -> Card:
        cards = but_wild(view)
        rng.shuffle(cards)
        return cards[0] if rng.random() < _SLIPS else first_spare(view, cards)


class Normal(ElevenBot):
    """Collects for the level, and keeps the spare cards that have company or fit on the table."""

    def takes(self, view: ElevenView, card: Card, rng: Random) -> bool:
        return is_wild(view, card) or brings_closer(view, card)

    def claims(self, view: ElevenView, card: Card, rng: Random) -> bool:
        return self.takes(view, card, rng)

    def discard(self, view: ElevenView, rng: Random) -> Card:
        if self.seat in view.down:
            return max(view.hand, key=lambda card: points([card]))
        hand, fits = bag_of(view.hand), fitting(view.melds)

        def worth(card: Card) -> tuple[int, int]:
            company = _company(card, hand, view.contract) if card != JOKER else 0
            return company + 3 * (card in fits), -points([card])

        return first_spare(view, sorted(but_wild(view), key=worth))


def _company(card: Card, hand: Bag, contract: Contract) -> int:
    """How many other cards it shares a likely meld with."""
    in_trio = hand.copies(OF_RANK[rank(card)]) - 1 if contract.trios else 0
    if not contract.runs or hand.twice & BIT[card]:
        return in_trio
    return in_trio + max((hand.once & window).bit_count() for window in _WINDOWS_OF[card]) - 1
