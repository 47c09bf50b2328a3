"""What each level asks for, and what the cards left in a hand cost."""

from collections.abc import Iterable

import msgspec

from kiosk.locale import Words, listed, say
from kiosk.rules.cards import DECK, Card, rank

HAND_SIZE = 11
REBUILDS = 2
"""How often in a level the pile may become the stock."""

_TRIOS = {1: say("a trio"), 2: say("two trios"), 3: say("three trios")}
_RUNS = {1: say("a run"), 2: say("two runs")}
"""Spelt out, because they often follow a level's number."""


class Contract(msgspec.Struct, frozen=True):
    """Exactly the melds that must be laid down together."""

    trios: int
    runs: int

    def in_words(self) -> Words:
        """As in "two trios and a run"."""
        trios = [_TRIOS[self.trios]] if self.trios else []
        runs = [_RUNS[self.runs]] if self.runs else []
        return listed(runs + trios if self.runs > self.trios else trios + runs)


CONTRACTS = {
    1: Contract(trios=1, runs=1),
    2: Contract(trios=0, runs=2),
    3: Contract(trios=3, runs=0),
    4: Contract(trios=2, runs=1),
    5: Contract(trios=1, runs=2),
}

_FACE_VALUES = {card: int(rank(card)) for card in DECK if rank(card).isdigit()}


def points(cards: Iterable[Card]) -> int:
    """A King, Queen, Jack, ace or joker costs 10, and any other card its face value."""
    return sum(_FACE_VALUES.get(card, 10) for card in cards)
