"""Puts words, buttons and emblems into a scene."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Literal

from msgspec.structs import replace

from kiosk.locale import Words, say_in
from kiosk.locale.catalog import Translator
from kiosk.screen import letters, theme
from kiosk.screen.scene import (
    CENTRE,
    HEIGHT,
    WIDTH,
    Box,
    CardItem,
    Colour,
    Icon,
    Item,
    Key,
    Picture,
    Pose,
    Scene,
    Text,
    Tweens,
    Veil,
    Zone,
)

PADDING = 24
"""Of a button's width, what its words cannot have."""


def holds_two_lines(height: float, text_size: float) -> bool:
    return height >= 2.3 * text_size


def _in_four_colours(item: Item) -> Item:
    return replace(item, four_colours=True) if isinstance(item, CardItem) else item


class Painter:
    def __init__(self, translate: Translator, now_ns: int, colours: Mapping[int, int] = {}) -> None:
        self.colours = colours
        self.tapping: frozenset[int] = frozenset()
        """The groups of zones in which a tap and a yes take the place of a hold."""
        self.has_four_colours = False
        """Every card has them if anybody wants them, so that a suit has one colour everywhere."""
        self.scene = Scene()
        self.translate = translate
        self.now_ns = now_ns
        """The only time that a page knows."""

    def colour_of(self, seat: int) -> Colour:
        """That of whoever sits there."""
        return theme.SEAT[self.colours.get(seat, seat)]

    def add(self, *items: Item) -> None:
        self.scene.items += map(_in_four_colours, items) if self.has_four_colours else items

    def behind(self, *items: Item) -> None:
        """Under all that is drawn so far, where it can hide no card."""
        self.scene.items[:0] = items

    def zone(self, zone: Zone) -> None:
        self.scene.zones.append(zone)

    @contextmanager
    def together(self, about: Pose, tweens: Tweens) -> Iterator[None]:
        """All that is drawn inside moves as one thing, whose centre is `about`. Zones stay put."""
        items, first = self.scene.items, len(self.scene.items)
        yield
        shared = tuple(tween._replace(about=about) for tween in tweens)
        items[first:] = [replace(item, tweens=item.tweens + shared) for item in items[first:]]

    def can_write(self, words: Words) -> bool:
        """Whether the font has every letter. If a name fails this, let its emblem stand alone."""
        return letters.can_write(self.translate(words))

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
    ) -> None:
        """A pill. With a `colour` it stands out; with no `action` it is greyed, with no zone."""
        width, height = size
        says_hold = hold and group not in self.tapping
        ink = theme.INK if colour else theme.PAPER if action else theme.GREYED
        fill, shadow = (colour, 5) if colour else (theme.QUIET, 0)
        self.add(Box((key, "box"), pose, width, height, fill, min(height / 2, 48), shadow=shadow))
        icon_size = min(height * 0.56, text_size * 1.3 if label else 56)
        room = icon_size + 8 if icon and label else 0
        if icon:
            spot = pose.at(18 + (icon_size - width) / 2, 0) if label else pose
            self.add(Icon((key, "icon"), spot, icon, icon_size, ink))
        middle, inner = pose.at(room / 2, 12 if says_hold and label else 0), width - PADDING - room
        inner += 16 * says_hold  # The label has one line, and a pill is nearly as wide there.
        lines = 2 if holds_two_lines(height, text_size) and not says_hold else 1
        self.text(
            (key, "label"), middle, label, text_size, ink, bold=True, width=inner, lines=lines
        )
        if says_hold and label:
            how = say_in("a button", "hold")
            self.text((key, "how"), middle.at(0, -26), how, theme.SMALL, ink, width=inner)
        if action:
            tap, held = (None, action) if hold else (action, None)
            self.zone(Zone(key, pose, width, height, tap=tap, hold=held, group=group))

    def emblem(self, key: Key, pose: Pose, name: str, colour: Colour, size: float = 120) -> None:
        """A picture, such as "emblems/cat", on a cream disc in a ring. `size` is the whole."""
        inner, ring = size - 2 * max(2, size * 0.018), max(3, size * 0.07)
        self.add(
            Box((key, "edge"), pose, size, size, theme.INK, size / 2, shadow=size * 0.03),
            Box((key, "disc"), pose, inner, inner, theme.PAPER, inner / 2, colour, ring),
            Picture((key, "picture"), pose, name, size * 0.74),
        )

    def badge(self, key: Key, pose: Pose, seat: int, size: float = 40) -> None:
        """A seat's number on its colour."""
        self.add(Box((key, "disc"), pose, size, size, self.colour_of(seat), size / 2))
        self.text((key, "number"), pose, str(seat), size * 0.6, theme.INK, bold=True)
        if seat == 6:
            self.add(Box((key, "foot"), pose.at(0, -0.31 * size), 0.34 * size, 2, theme.INK))

    def dots(self, key: Key, pose: Pose, width: float, now: int, count: int) -> None:
        """One for each page, and that of the page in view is bright."""
        step = min(20, width / count)
        for page in range(count):
            spot, size = pose.at((page - (count - 1) / 2) * step, 0), step * 0.6
            fill = theme.PAPER if page == now else theme.OUTLINE
            self.add(Box((key, "dot", page), spot, size, size, fill, size / 2))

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
        self.add(Box((key, "sheet"), pose, width, height, theme.SHEET, 44, theme.OUTLINE, 3))
        left = pose.at(36 - width / 2, height / 2 - 48)
        self.text((key, "title"), left, title, 38, bold=True, align="left", width=width - 150)
        if close:
            corner = pose.at(width / 2 - 50, height / 2 - 48)
            self.button((key, "close"), corner, (56, 56), "", close, icon="close")
