"""A match of Eleven whose cards a test chooses."""

from collections import Counter
from contextlib import contextmanager

import pytest

from kiosk.rules.actions import Deal, Draw, Pass, Race, Take
from kiosk.rules.cards import DECK, JOKER
from kiosk.rules.eleven import RULEBOOK
from kiosk.rules.eleven.actions import Add, Discard, Lay, Redeem
from kiosk.rules.game import Header, Refused
from kiosk.rules.header import check

NAMES = {1: "Inês", 2: "Rui", 3: "Eva", 4: "Zé", 5: "Avó", 6: "João"}
INES, RUI, EVA, ZE = 1, 2, 3, 4
TRIO, RUN = "5S 5H 5D", "7H 8H 9H 10H"
READY = f"{TRIO} {RUN}"
"""What level 1 needs."""


def cards(text):
    return tuple(text.split())


def header(seats=(1, 2, 3, 4), first=None, **rules):
    seated = {seat: NAMES[seat] for seat in seats}
    return Header(format=1, game="eleven", seats=seated, first=first or seats[0], rules=rules)


def stacked(seats, hands, stock="", jokers=4):
    """A deal with those cards at the front of each hand and the stock. Clubs fill up first."""
    named = Counter(cards(" ".join([*hands.values(), stock])))
    pack = Counter(DECK * 2 + (JOKER,) * jokers)
    assert not named - pack
    rest = sorted((pack - named).elements(), key=lambda card: "CDSHK".index(card[-1]))
    dealt = {}
    for seat in seats:
        hand = cards(hands.get(seat, ""))
        dealt[seat], rest = (*hand, *rest[: 11 - len(hand)]), rest[11 - len(hand) :]
    return Deal(dealt, (*cards(stock), *rest))


class Match:
    def __init__(self, seats=(1, 2, 3, 4), first=None, **rules):
        self.header = header(seats, first, **rules)
        check(self.header, RULEBOOK)
        self.game = RULEBOOK.start(self.header)
        self.actions, self.events = [], []

    def do(self, action):
        self.events += self.game.apply(action)
        self.actions.append(action)

    def deal(self, ines="", rui="", eva="", ze="", stock=""):
        hands = {INES: ines, RUI: rui, EVA: eva, ZE: ze}
        self.do(stacked(self.header.seats, hands, stock, self.header.rules.get("jokers", 4)))
        return self

    def view(self, seat=0):
        return self.game.view(seat)

    def hand(self, seat):
        return self.view(seat).hand

    def meld(self, number):
        return " ".join(self.view().melds[number - 1].cards)

    def draw(self, seat):
        self.do(Draw(seat))

    def take(self, seat):
        self.do(Take(seat))

    def passes(self, seat):
        self.do(Pass(seat))

    def race(self, *seats):
        self.do(Race(seats))

    def discard(self, seat, card=None):
        """The newest card, unless one is named."""
        self.do(Discard(seat, card or self.hand(seat)[-1]))

    def lay(self, seat, *melds):
        self.do(Lay(seat, tuple(map(cards, melds))))

    def add(self, seat, card, meld, end=None):
        self.do(Add(seat, card, meld, end))

    def redeem(self, seat, card, meld):
        self.do(Redeem(seat, card, meld))

    def shuffle(self):
        if self.view().playing and (due := self.game.chance(list)):
            self.do(due)

    def decline(self):
        """Nobody wants the discard."""
        self.shuffle()
        if self.view().phase == "offer":
            self.passes(self.view().turn)
        if self.view().phase == "race":
            self.race()

    def idle_turn(self):
        """The next player draws and discards that card, unless the level ends first."""
        self.decline()
        if seat := self.view().turn:
            self.draw(seat)
            self.shuffle()
            self.discard(seat)

    def idle_until(self, is_there):
        while not is_there(self.view()):
            assert self.view().playing
            self.idle_turn()

    def reach(self, seat):
        """Play on until that seat has drawn."""
        self.idle_until(lambda view: view.turn == seat)
        self.decline()
        self.draw(seat)

    def goes_down(self, seat, *melds):
        self.reach(seat)
        self.lay(seat, *melds or (TRIO, RUN))

    def run_out(self):
        self.idle_until(lambda view: not view.playing)

    @contextmanager
    def refuses(self, reason):
        before = self._everything()
        with pytest.raises(Refused) as refused:
            yield
        assert reason in str(refused.value.words)
        assert self._everything() == before

    def _everything(self):
        return self.game.position(), self.game.race(), [self.view(seat) for seat in range(7)]
