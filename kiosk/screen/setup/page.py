"""Walks through the language, which way is up, the sound and the buttons. Any can be skipped."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from kiosk.locale import Words, say
from kiosk.locale.catalog import LANGUAGES
from kiosk.screen import theme
from kiosk.screen.equipment import Equipment
from kiosk.screen.host import Host
from kiosk.screen.pages.sheet import Heading, draw_sheet
from kiosk.screen.painter import Painter
from kiosk.screen.scene import CENTRE, Box, Icon, Zone
from kiosk.screen.service.learning import LearningPage
from kiosk.screen.setup.options import SetupChoice, draw_hint, draw_options
from kiosk.screen.setup.speakers import draw_speakers
from kiosk.screen.tv.learning import TvLearningPage
from kiosk.settings.learning import AnyButton
from kiosk.table.inputs import Choose, UseTv
from kiosk.table.snapshot import Snapshot

_SIZE, _BUTTON = (1000, 720), (230, 84)
_FOOT = CENTRE.at(0, -280)
_LOOK_AGAIN_S = 1
"""For a touch panel that comes late."""
PATIENCE_NS = 60_000_000_000
"""With no touch panel and no answer for so long, the screen is taken for a television."""


class _Step(NamedTuple):
    icon: str
    title: Words
    draw: Callable[[Painter, Snapshot], None]


class SetupPage:
    def __init__(self, host: Host, equipment: Equipment) -> None:
        self._host, self._equipment = host, equipment
        self._index, self._is_pressed = 0, False
        self._since_ns: int | None = None
        if host.services.buttons:
            host.services.buttons.listen(self._hear)
        self._steps = (
            _Step("globe", "Olá! Hello!", self._draw_languages),
            _Step("turn", say("Which way is up?"), self._draw_mounting),
            _Step("sound", say("Where is the sound?"), self._draw_speakers),
            _Step("gamepad", say("Are there buttons?"), self._draw_buttons),
        )

    def draw(self, paint: Painter, snapshot: Snapshot) -> None:
        self._since_ns = self._since_ns or paint.now_ns
        step = self._steps[self._index]
        draw_sheet(paint, CENTRE, _SIZE, Heading("setup", step.title, "emblems/rooster"), self._end)
        step.draw(paint, snapshot)
        self._draw_foot(paint)
        if not self._equipment.can_be_touched:
            self._wait_for_a_touch(paint, snapshot, paint.now_ns - self._since_ns)

    def _wait_for_a_touch(self, paint: Painter, snapshot: Snapshot, waited_ns: int) -> None:
        """Past the first step, somebody has a mouse."""
        words = say("A television? Press any button or key, or just wait a minute.")
        paint.text("no touch", CENTRE.at(0, -420), words, theme.LARGE, theme.GOLD, bold=True)
        self._host.stage.wake(_LOOK_AGAIN_S)
        is_unanswered = not self._index and (snapshot.is_on_tv or waited_ns >= PATIENCE_NS)
        if self._is_pressed or is_unanswered:
            self._stand("tv")
            self._end()
            if self._host.services.buttons and (self._is_pressed or snapshot.is_on_tv):
                self._host.open(TvLearningPage(self._host, 1))

    def _draw_foot(self, paint: Painter) -> None:
        last = len(self._steps) - 1
        paint.add(Box("steps", _FOOT, 96 * len(self._steps), 96, theme.WELL, 48))
        for index, step in enumerate(self._steps):
            spot, go = _FOOT.at((index - last / 2) * 96, 0), partial(self._go, index)
            colour = theme.PAPER if index == self._index else None
            paint.button(("step", step.icon), spot, (76, 76), "", go, icon=step.icon, colour=colour)
        if self._index:
            back = partial(self._go, self._index - 1)
            paint.button("back", _FOOT.at(-345, 0), _BUTTON, say("Back"), back, icon="back")
        label, icon = (say("Play"), "play") if self._index == last else (say("Next"), "next")
        on = self._end if self._index == last else partial(self._go, self._index + 1)
        paint.button("next", _FOOT.at(345, 0), _BUTTON, label, on, icon=icon, colour=theme.GOLD)

    def _draw_languages(self, paint: Painter, snapshot: Snapshot) -> None:
        options = [
            SetupChoice(
                ("language", code),
                f"setup/{code}",
                name,
                partial(self._speak, code),
                "chosen" if code == snapshot.preferences.language else "offered",
            )
            for code, name in LANGUAGES.items()
        ]
        draw_options(paint, CENTRE, options, gap=60)

    def _draw_mounting(self, paint: Painter, snapshot: Snapshot) -> None:
        now = "tv" if snapshot.is_on_tv else "upright" if self._host.upright else "edges"
        ways = ("edges", "flat", say("Flat, as a table")), ("upright", "upright", say("Upright"))
        options = [
            SetupChoice(
                name,
                f"setup/{name}",
                label,
                partial(self._stand, facing),
                "chosen" if facing == now else "offered",
            )
            for facing, name, label in ways
        ]
        draw_hint(paint, CENTRE.at(0, 14), say("Turn the picture until it faces you"))
        draw_options(paint, CENTRE.at(0, 30), options, gap=280)
        label, choose = say("A television, played from phones"), partial(self._stand, "tv")
        colour, icon = (theme.GOLD, "check") if now == "tv" else (None, "phone")
        paint.button("tv", CENTRE.at(0, -187), (600, 56), label, choose, colour=colour, icon=icon)
        # At the very centre, it stays under the finger as the picture turns.
        paint.add(Box("turn", CENTRE, 190, 190, theme.GOLD, 95, shadow=6))
        paint.add(Icon(("turn", "icon"), CENTRE, "turn", 120, theme.INK))
        paint.zone(Zone("turn", CENTRE, 190, 190, tap=self._equipment.turn))

    def _draw_speakers(self, paint: Painter, snapshot: Snapshot) -> None:
        draw_speakers(paint, CENTRE, self._host, self._equipment, snapshot)

    def _draw_buttons(self, paint: Painter, snapshot: Snapshot) -> None:
        yes = SetupChoice("learn", "moments/button", say("Yes: press each one"), self._learn)
        no = SetupChoice("no buttons", "moments/hand", say("No: we touch the screen"), self._end)
        draw_options(paint, CENTRE, [yes, no] if self._host.services.buttons else [no], gap=60)

    def _speak(self, language: str) -> None:
        self._host.send(Choose({"language": language}))
        self._go(1)

    def _stand(self, facing: str) -> None:
        self._host.upright = facing != "edges"
        self._host.send(UseTv(facing == "tv"))
        self._equipment.keep(facing=facing)

    def _learn(self) -> None:
        self._end()
        self._host.open(LearningPage(self._host, 1))

    def _hear(self, button: AnyButton) -> None:
        self._is_pressed = not self._equipment.can_be_touched
        self._host.stage.wake()

    def _go(self, index: int) -> None:
        self._index = index

    def _end(self) -> None:
        self._equipment.keep(setup=False)
        self._host.close()
