"""The history pages over a real store, touched by the keys of their zones."""

from random import Random
from types import SimpleNamespace

from kiosk.games import GAMES, RULEBOOKS
from kiosk.screen.director import Screen
from kiosk.screen.history import HistoryPage
from kiosk.screen.host import Services
from kiosk.screen.scene import CardItem, Text
from kiosk.settings import Settings
from kiosk.table.inputs import Rename
from kiosk.table.preferences import recall
from kiosk.table.table import Table

_NO_STAGE = SimpleNamespace(wake=lambda *_: None, play=lambda *_: None, measure=lambda *_, **__: 0)


class Browser:
    def __init__(self, store, stage=_NO_STAGE, language="en", upright=True, tab="matches"):
        self._sent = []
        services = Services(lambda *messages: self._sent.extend(messages), store, GAMES)
        self.screen = Screen(stage, services, upright=upright)
        preferences = recall({}, Settings(language=language), RULEBOOKS)
        self.screen.show(Table(GAMES, preferences, Random(1)).report(0)[-1])
        self.screen.open(HistoryPage(self.screen))
        self.tap(("tab", tab))

    @property
    def renames(self):
        return [message for message in self._sent if isinstance(message, Rename)]

    @property
    def zones(self):
        return {zone.key: zone for zone in self.screen.scene(0).zones}

    @property
    def texts(self):
        return [item.text for item in self.screen.scene(0).items if isinstance(item, Text)]

    @property
    def cards(self):
        return [item for item in self.screen.scene(0).items if isinstance(item, CardItem)]

    def keys(self, kind):
        return [key for key in self.zones if key[0] == kind and key[1] != "close"]

    def tap(self, *keys):
        for key in keys:
            self.zones[key].tap()
            self.screen.scene(0)
            self.screen.services.archive.in_background(lambda: None).result()
