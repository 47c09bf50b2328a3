"""The table on a fake clock, with a journal in memory, for tests that read as stories."""

import json
from random import Random

import pytest

from kiosk.games import GAMES
from kiosk.rules.actions import SEATS, Draw
from kiosk.rules.gringo.actions import Discard
from kiosk.settings import Settings
from kiosk.table import inputs
from kiosk.table.effects import Append, Begin, Light, Remember, ShowSnapshot
from kiosk.table.journal import Unfinished
from kiosk.table.preferences import recall
from kiosk.table.presses import Source
from kiosk.table.table import Table
from kiosk.table.wire import Edge, Wired
from tests.table.deals import all_ready, stacked

MS = 1_000_000
USB = Source("usb", late_ns=8 * MS)
WINDOW = Source("screen", late_ns=17 * MS)
BUTTONS = ("gpio", "usb", "key", "on-screen")


class Player:
    def __init__(self, rig, seat):
        self.rig, self.seat = rig, seat

    @property
    def prompt(self):
        return self.rig.match.prompts[self.seat]

    @property
    def remark(self):
        remark = self.rig.match.seats[self.seat].remark
        return remark and str(remark.words)

    @property
    def hand(self):
        """Its view, if its hand is open on the screen."""
        hand = self.rig.match.hands.get(self.seat)
        return hand and hand.view

    def does(self, kind, *fields, prompt=None):
        self.rig.send(inputs.Act(kind(self.seat, *fields), prompt or self.prompt))

    def draw_and_discard(self):
        self.does(Draw)
        self.does(Discard)
        self.rig.show_card()

    def hold_button(self):
        self.rig.send(Edge(self.seat, self.rig.now, True))
        self.rig.wait(ms=50)

    def release_button(self):
        self.rig.send(Edge(self.seat, self.rig.now, False))
        self.rig.wait(ms=50)

    def push(self, button, for_ms=None):
        """One of `BUTTONS` goes down now, and up so much later, if at all."""
        rig, seat = self.rig, self.seat
        if button == "gpio":
            rig.send(Edge(seat, rig.now, True))
        else:
            source = USB if button == "usb" else WINDOW
            rig.send(inputs.Press(seat, rig.now, button != "on-screen", source))
        if for_ms is not None:
            rig.wait(ms=for_ms)
            self.let_go(button)

    def let_go(self, button):
        if button == "gpio":
            self.rig.send(Edge(self.seat, self.rig.now, False))
        elif button != "on-screen":
            kind = "usb" if button == "usb" else "screen"
            self.rig.send(inputs.Release(self.seat, self.rig.now, kind))

    def press(self, after_ms=0):
        self.rig.presses({self.seat: after_ms})


class Rig:
    def __init__(self, remembered=None, settings=None, seed=0, games=GAMES, is_on_tv=False):
        self.now, self.games = 1000 * MS, games
        self.table = Table(
            games,
            recall(remembered or {}, settings or Settings("en"), games.rulebooks),
            Random(seed),
            is_on_tv=is_on_tv,
        )
        self.journal, self.effects, self.lamps, self.remembered = [], [], set(), remembered
        self.ines, self.lurdes, self.rui, self.ze, self.eva, self.joao = (
            Player(self, seat) for seat in SEATS
        )
        self.send()

    @property
    def match(self):
        return self.snapshot.match

    @property
    def view(self):
        return self.match.view

    @property
    def seated(self):
        """The names in the lobby."""
        return {seat: player.name for seat, player in self.snapshot.lobby.items()}

    def done(self, do):
        return [entry for entry in self.journal if entry.get("do") == do]

    def send(self, *messages):
        for effect in [*self.table.decide(messages, self.now), *self.table.report(self.now)]:
            self.effects.append(effect)
            match effect:
                case Light(seats):
                    self.lamps = set(seats)
                case Begin(entries):
                    self.journal = list(entries)
                case Append(entries):
                    self.journal += entries
                case Remember(preferences):
                    self.remembered = json.loads(json.dumps(preferences))
                case ShowSnapshot(snapshot, phones):
                    self.snapshot, self.phones = snapshot, phones
            if isinstance(effect, Begin | Append):
                self.summary = effect.summary

    def wait(self, seconds=0, ms=0):
        until = self.now + round((seconds * 1000 + ms) * MS)
        while (due := self.table.due_ns) is not None and due <= until:
            self.now = max(self.now, due)
            self.send()
        self.now = until
        self.send()

    def run_until(self, condition):
        """Let the bots play, with a screen that shows each discard at once."""
        while not condition():
            if self.match.race and self.match.race.phase == "coming":
                self.show_card()
                continue
            assert self.table.due_ns is not None, "the table is waiting for a person"
            self.now = max(self.now, self.table.due_ns)
            self.send()

    def wire(self, stuck=()):
        self.send(Wired({seat: seat in stuck for seat in SEATS}, self.now))
        self.wait(ms=100)

    def deal(self, hands, stock="", *, ready=True, **header):
        entries = stacked(hands, stock, **header)
        self.send(inputs.LoadRecord(all_ready(entries) if ready else entries))

    def show_card(self):
        if self.match and self.match.card_is_coming:
            self.send(inputs.Shown(self.match.race.number, self.now))

    def presses(self, after_ms):
        """Each seat's arcade button goes down so long from now, and up 60 ms later."""
        start = self.now
        edges = [(ms, seat, True) for seat, ms in after_ms.items()]
        edges += [(ms + 60, seat, False) for seat, ms in after_ms.items()]
        for ms, seat, closed in sorted(edges):
            self.wait(ms=(start - self.now) / MS + ms)
            self.send(Edge(seat, self.now, closed))
        self.wait(ms=50)

    def restarted(self, paused=False):
        """The plug is pulled, and put back."""
        rig = Rig(self.remembered, games=self.games, is_on_tv=self.snapshot.is_on_tv)
        rig.journal = json.loads(json.dumps(self.journal))
        rig.send(inputs.OfferToResume(Unfinished(1, list(rig.journal))), inputs.Resume(paused))
        return rig


@pytest.fixture
def table():
    rig = Rig()
    rig.wire()
    return rig
