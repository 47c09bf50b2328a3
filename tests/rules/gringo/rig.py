"""A game of Gringo to tell short stories at."""

from kiosk.games import RULEBOOKS
from kiosk.rules.actions import EVERYONE, Deal, Draw, Pass, Race
from kiosk.rules.cards import DECK
from kiosk.rules.game import Header
from kiosk.rules.gringo.actions import Block, Discard, Ready, Show
from tests.rules.harness import refused

INES, RUI, EVA = 1, 2, 4
NAMES = {1: "Inês", 2: "Rui", 3: "Ana", 4: "Eva", 5: "Zé", 6: "Avó"}
HANDS = {INES: "AS 7S KD 10C", RUI: "7D 2H QC 9D", EVA: "7C 3H 3C 8D"}
LOW = {INES: "AS 2S 3S 4S", RUI: "9D 9H 9C 9S"}
SHEDS_LOW = "AH 2H 3H 4H"
"""A stock with which Inês can shed all of her `LOW` hand."""


class Table:
    """`stock` gives its top cards. The rest of the deck follows them, in order."""

    def __init__(self, stock="", hands=HANDS, first=INES, *, ready=True, **rules):
        seats = {seat: NAMES[seat] for seat in hands}
        self.header = Header(format=1, game="gringo", seats=seats, first=first, rules=rules)
        self.game = RULEBOOKS.start(self.header)
        self.events = []
        self.deal(stock, hands, ready=ready)

    def deal(self, stock="", hands=HANDS, *, ready=True):
        self.play(stacked(stock, hands))
        if ready:
            self.play(*map(Ready, hands))

    def play(self, *actions):
        told = [event for action in actions for event in self.game.apply(action)]
        self.events += told
        return told

    def refuses(self, action):
        return refused(self.game, action)

    def view(self, seat=EVERYONE):
        return self.game.view(seat)

    def hand(self, seat):
        return " ".join(card or "-" for card in self.game.position().hands[seat])

    def discard(self):
        """Whoever has the turn draws and discards."""
        self.play(Draw(self.view().turn), Discard(self.view().turn))

    def call(self, seat, slot):
        return self.play(Race((seat,)), Show(seat, slot))

    def nobody_calls(self):
        return self.play(Race(()))

    def quiet_turn(self):
        """A discard that nobody calls, and no power."""
        self.discard()
        if self.view().phase == "race":
            self.nobody_calls()
        if self.view().phase == "power":
            self.play(Pass(self.view().turn))

    def block_and_finish(self):
        self.play(Block(self.view().turn))
        while self.view().playing:
            self.quiet_turn()

    def shed_all(self, seat):
        """The next four cards of the stock must match the seat's, slot by slot."""
        for slot in (1, 2, 3, 4):
            self.discard()
            self.call(seat, slot)


def stacked(stock="", hands=HANDS):
    dealt = {seat: tuple(hand.split()) for seat, hand in hands.items()}
    named = " ".join([stock, *hands.values()]).split()
    return Deal(dealt, (*stock.split(), *(card for card in DECK if card not in named)))
