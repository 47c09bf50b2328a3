"""The whole real program in the real window, with gpiozero's mock pins for buttons and lamps.

A story finds things by their keys in the scene, and then touches the screen where they lie.
"""

import contextlib
import time
from random import Random

import pytest
from gpiozero.pins.mock import MockFactory

from kiosk.app import Options, assembled
from kiosk.controls.guard import STEADY_S
from kiosk.screen.scene import CardItem, Text
from kiosk.settings import DealerSettings, PhoneSettings, RaceSettings, ScreenSettings, Settings


class Family:
    def __init__(self, window, app, pins, settings, speed):
        self.speed, self._steady_s = speed, STEADY_S / speed
        self.window, self.app, self.pins, self.settings = window, app, pins, settings

    @property
    def snapshot(self):
        return self.app.screen.snapshot

    @property
    def match(self):
        return self.snapshot.match

    @property
    def view(self):
        return self.match.view

    def until(self, condition, timeout=20):
        """Wait until it is so, and until the screen shows that."""

        def holds():
            assert self.app.loop.failure is None, repr(self.app.loop.failure)
            return condition()

        value = self.window.until(holds, timeout)
        self.window.frame()
        return value

    def texts(self):
        return [item.text for item in self.window.scene.items if isinstance(item, Text)]

    def reads(self, part):
        return any(part in text for text in self.texts())

    def until_reading(self, part):
        self.until(lambda: self.reads(part))

    def faces(self):
        items = self.window.scene.items
        return [item.face for item in items if isinstance(item, CardItem) and item.face]

    def has(self, key):
        return any(zone.key == key for zone in self.window.scene.zones)

    def spot(self, key):
        self.until(lambda: self.has(key))
        return next(zone.pose[:2] for zone in self.window.scene.zones if zone.key == key)

    def tap(self, key):
        self._wait_until_steady(key)
        self.window.tap(*self.spot(key))

    def use_tool(self, seat, tool):
        self.tap((seat, "menu"))
        self.tap((seat, tool))

    def hold(self, key, until):
        self.window.touch_down("hold", *self.spot(key))
        self.until(until)
        self.window.touch_up("hold")

    def drag(self, key, onto):
        self._wait_until_steady(key)
        (x, y), (to_x, to_y) = self.spot(key), self.spot(onto)
        self.window.touch_down("drag", x, y)
        self.window.touch_move("drag", (x + to_x) / 2, (y + to_y) / 2)
        self.window.touch_move("drag", to_x, to_y)
        self.window.touch_up("drag")

    def button(self, seat):
        return self.pins.pin(self.settings.panel.buttons[seat - 1])

    def press(self, *seats):
        """Arcade buttons, in this order."""
        for seat in seats:
            self.button(seat).drive_low()
        time.sleep(0.04)
        for seat in seats:
            self.button(seat).drive_high()
        time.sleep(0.04)

    def lamps(self):
        pins = enumerate(self.settings.panel.lamps, 1)
        return {seat for seat, pin in pins if self.pins.pin(pin).state}

    def until_race(self, phase="open"):
        self.until(lambda: self.match.race and self.match.race.phase == phase)

    def shoot(self, path):
        self.window.settle()
        self.window.screenshot(path)

    def _wait_until_steady(self, key):
        """The table's own thread keeps real time, and ignores a tap on what has only just come."""
        self.spot(key)
        shown = None
        while shown != self._offered():
            shown, steady_at = self._offered(), time.monotonic() + self._steady_s
            self.until(lambda at=steady_at: time.monotonic() > at)

    def _offered(self):
        match = self.match
        people = [s for s, each in match.players.items() if not each.bot] if match else ()
        return [(match.prompts[seat], match.hand(seat).offer.choices) for seat in people]


@contextlib.contextmanager
def sitting(window, data, entries=None, *, size=(1024, 600), upright=False, pins=None, **options):
    """`options` are those of the app, and `language`, `race` and `dealer` of the settings."""
    settings = options.pop("settings", None) or Settings(
        language=options.pop("language", "en"),
        race=options.pop("race", RaceSettings(seconds=10)),
        screen=ScreenSettings(facing="upright" if upright else "edges", sound=False),
        phones=options.pop("phones", PhoneSettings("127.0.0.1", 0)),
        dealer=options.pop("dealer", DealerSettings(port="none")),
    )
    pins = pins or MockFactory()
    options = {"speed": 5, "rng": Random(1), "start_from": entries, "pin_factory": pins, **options}
    with assembled(window.stage, Options(settings=settings, data=data, **options)) as app:
        window.play(app.screen, size)
        family = Family(window, app, pins, settings, options["speed"])
        family.until(lambda: family.snapshot and (family.match or not entries))
        yield family


@pytest.fixture
def sit(window, tmp_path):
    """`family = sit(entries)` starts the program, from a record or else in the lobby."""
    with contextlib.ExitStack() as stack:
        yield lambda entries=None, **options: stack.enter_context(
            sitting(window, options.pop("data", tmp_path / "data"), entries, **options)
        )
