"""Puts words and buttons into a scene."""

from collections.abc import Callable
from typing import Literal

from kiosk.locale import Words, say
from kiosk.locale.catalog import Translator
from kiosk.screen import theme
from kiosk.screen.scene import (
    CENTRE,
    HEIGHT,
    WIDTH,
    Box,
    Colour,
    Icon,
    Item,
    Key,
    Pose,
    Scene,
    Text,
    Veil,
    Zone,
)


class Painter:
    def __init__(self, translate: Translator, now_ns: int) -> None:
        self.scene = Scene()
        self.translate = translate
        self.now_ns = now_ns
        """The only time that a page knows."""

    def add(self, *items: Item) -> None:
        self.scene.items += items

    def zone(self, zone: Zone) -> None:
        self.scene.zones.append(zone)

    def text(
        self,
        key: Key,
        pose: Pose,
        words: Words,
        size: float = theme.BODY,
        colour: Colour = theme.PAPER,
        *,
        bold: bool = False,
        align: Literal["left", "center", "right"] = "center",
        width: float = WIDTH,
        lines: int = 1,
    ) -> None:
        if text := self.translate(words):
            self.add(Text(key, pose, text, size, colour, bold, align, width, lines))

    def button(
        self,
        key: Key,
        pose: Pose,
        size: tuple[float, float],
        label: Words,
        action: Callable[[], None] | None,
        *,
        colour: Colour | None = None,
        icon: str = "",
        hold: bool = False,
        group: int = 0,
        text_size: float = theme.BODY,
        greyed: bool = True,
    ) -> None:
        """With a `colour` it stands out; with no `action` it is `greyed`, and has no zone."""
        width, height = size
        ink = theme.INK if colour else theme.OUTLINE if greyed and not action else theme.PAPER
        self.add(Box((key, "box"), pose, width, height, colour or theme.QUIET, min(height / 2, 26)))
        room = 38 if icon and label else 0
        if icon:
            spot = pose.at(30 - width / 2, 0) if label else pose
            self.add(Icon((key, "icon"), spot, icon, min(30, height * 0.62), ink))
        middle, inner = pose.at(room / 2, 9 if hold and label else 0), width - 20 - room
        lines = 2 if height >= 56 and not hold else 1
        self.text(
            (key, "label"), middle, label, text_size, ink, bold=True, width=inner, lines=lines
        )
        if hold and label:
            self.text((key, "how"), middle.at(0, -24), say("press and hold"), 17, ink, width=inner)
        if action:
            tap, held = (None, action) if hold else (action, None)
            self.zone(Zone(key, pose, width, height, tap=tap, hold=held, group=group))

    def badge(self, key: Key, pose: Pose, seat: int, size: float = 40) -> None:
        """A seat's number on its colour."""
        self.add(Box((key, "disc"), pose, size, size, theme.SEAT[seat], size / 2))
        self.text((key, "number"), pose, str(seat), size * 0.6, theme.INK, bold=True)
        if seat == 6:
            self.add(Box((key, "foot"), pose.at(0, -0.31 * size), 0.34 * size, 2, theme.INK))

    def veil(self, key: Key, fill: Colour = theme.VEIL) -> None:
        """Dim all that is drawn so far, and stop it from being touched."""
        self.add(Veil((key, "veil"), CENTRE, fill))
        self.scene.zones[:] = [Zone((key, "veil"), CENTRE, 2 * WIDTH, 2 * HEIGHT)]

    def sheet(
        self,
        key: Key,
        pose: Pose,
        size: tuple[float, float],
        title: Words,
        close: Callable[[], None] | None,
    ) -> None:
        """A dialogue, over a veil if anything lies under it. Its title takes the top 90."""
        width, height = size
        if self.scene.items:
            self.veil(key)
        self.add(Box((key, "sheet"), pose, width, height, theme.SHEET, 28, theme.OUTLINE, 2))
        left = pose.at(36 - width / 2, height / 2 - 48)
        self.text((key, "title"), left, title, 38, bold=True, align="left", width=width - 150)
        if close:
            corner = pose.at(width / 2 - 50, height / 2 - 48)
            self.button((key, "close"), corner, (56, 56), "", close, icon="close")
