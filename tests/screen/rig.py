"""The table and its scenes with no window: real touches on real zones, on a fake clock."""

from types import SimpleNamespace

import pytest

from kiosk.games import GAMES
from kiosk.screen.director import Screen
from kiosk.screen.host import Services
from kiosk.screen.scene import CardItem, Text
from kiosk.screen.stage.touch import Touches
from kiosk.settings import Settings
from kiosk.table import inputs
from kiosk.table.archive import FamilyFigures
from kiosk.table.effects import ShowSnapshot
from tests.table.rig import Rig

NO_HISTORY = SimpleNamespace(family=FamilyFigures)


class Stage:
    def wake(self, after_s=0):
        pass

    def play(self, sound, after_s=0, volume=1):
        pass

    def stop(self):
        pass

    def measure(self, text, size, bold=False):
        return len(text) * size * 0.5


class Seated:
    def __init__(self, entries, upright=False, remembered=None, archive=NO_HISTORY, language="en"):
        self.table, self.touches = Rig(remembered, Settings(language)), Touches()
        self.screen = Screen(Stage(), Services(self.table.send, archive, GAMES), upright=upright)
        self.table.wire()
        if entries:
            self.table.send(inputs.LoadRecord(entries))
        self.frame()

    @property
    def view(self):
        return self.table.view

    def frame(self):
        """Two scenes: what a touch sent reaches the table with the first."""
        for _ in range(2):
            self.screen.show(ShowSnapshot(self.table.snapshot, {}))
            self.scene = self.screen.scene(self.table.now)
        self.touches.lay_out(self.scene.zones)

    def wait(self, seconds):
        self.table.show_card()
        self.table.wait(seconds)
        self.frame()

    def zone(self, key):
        return next((zone for zone in self.scene.zones if zone.key == key), None)

    def item(self, key):
        return next((item for item in self.scene.items if item.key == key), None)

    def lift(self, key):
        self.wait(0.4)
        self.touches.begin(1, self.zone(key).pose, self.table.now)
        self.frame()

    def tap(self, *keys):
        for key in keys:
            self.lift(key)
            self.touches.end(1, self.table.now)
            self.frame()

    def drag(self, key, onto):
        self.lift(key)
        self.touches.move(1, self.zone(onto).pose)
        self.touches.end(1, self.table.now)
        self.frame()

    def open(self, seat):
        self.tap((seat, "hand"))

    def pick(self, seat, cards):
        self.tap(*((seat, "card", card, 0) for card in cards.split()))

    def choose(self, seat, *tap):
        self.tap((seat, "choice", tap))

    def hand(self, seat):
        """The faces that are drawn, in reading order."""
        ground = self.item((seat, "ground")).pose
        faces = [i for i in self.cards() if i.face and i.key[:2] == (seat, "card")]
        places = {item.key: ground.local(*item.pose[:2]) for item in faces}
        faces.sort(key=lambda item: (-round(places[item.key][1]), places[item.key][0]))
        return [item.face for item in faces]

    def cards(self):
        return [item for item in self.scene.items if isinstance(item, CardItem)]

    def reads(self, part):
        return any(part in item.text for item in self.scene.items if isinstance(item, Text))


@pytest.fixture
def seated():
    return Seated
