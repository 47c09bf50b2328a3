"""An on-screen keyboard for a name, which faces its player."""

import unicodedata
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from kiosk.screen import theme
from kiosk.screen.scene import Box, Icon, Key, Pose, Scene, Text, Zone

WIDTH, HEIGHT = 576, 296
FIELD_WIDTH, FIELD_HEIGHT = 438, 50
"""The typed text is at the top left, and leaves 130 by 50 beside it for the caller's button."""
ROWS = ("áàâãéêíóôõúü", "qwertyuiop", "asdfghjklç", "zxcvbnm-")
ROW_HEIGHT, GAP = 48, 5


class _Key(NamedTuple):
    name: str
    span: float
    action: Callable[[], None]


class Keyboard:
    def __init__(self, text: str, limit: int) -> None:
        self.text = text[:limit]
        self._limit = limit
        self._is_shifted = False

    @property
    def is_capital(self) -> bool:
        """A word begins with a capital. Shift does the opposite, for one letter."""
        return (self.text[-1:] in ("", " ", "-")) != self._is_shifted

    def type(self, text: str) -> None:
        """Add text as it is, but for control characters, needless spaces and what will not fit."""
        for letter in text:
            is_needless = letter == " " and self.text[-1:] in ("", " ")
            longer = unicodedata.normalize("NFC", self.text + letter)
            if letter.isprintable() and not is_needless and len(longer) <= self._limit:
                self.text = longer
        self._is_shifted = False

    def backspace(self) -> None:
        self.text, self._is_shifted = self.text[:-1], False

    def draw(self, scene: Scene, key_prefix: Key, pose: Pose, group: int = 0) -> None:
        """A zone's key is `(key_prefix, name)`: a small letter, "shift", "space", "backspace"."""
        self._draw_field(scene, key_prefix, pose)
        for row, keys in enumerate(self._rows()):
            unit, x = WIDTH / sum(key.span for key in keys), -WIDTH / 2
            y = (4.5 - row) * ROW_HEIGHT - HEIGHT / 2
            for name, span, action in keys:
                at, width = pose.at(x + span * unit / 2, y), span * unit
                self._draw_key(scene, key_prefix, name, at, width)
                zone = Zone((key_prefix, name), at, width, ROW_HEIGHT, tap=action, group=group)
                scene.zones.append(zone)
                x += width

    def _rows(self) -> Iterator[list[_Key]]:
        *upper, last = ([_Key(c, 1, partial(self._press, c)) for c in row] for row in ROWS)
        yield from upper
        yield [*last, _Key("'", 1, partial(self.type, "'")), _Key(".", 1, partial(self.type, "."))]
        yield [
            _Key("shift", 2, self._shift),
            _Key("space", 6, partial(self.type, " ")),
            _Key("backspace", 2, self.backspace),
        ]

    def _press(self, letter: str) -> None:
        self.type(letter.upper() if self.is_capital else letter)

    def _shift(self) -> None:
        self._is_shifted = not self._is_shifted

    def _draw_field(self, scene: Scene, prefix: Key, pose: Pose) -> None:
        at = pose.at((FIELD_WIDTH - WIDTH + GAP) / 2, (HEIGHT - FIELD_HEIGHT) / 2)
        start, room = at.at(20 - FIELD_WIDTH / 2, 0), FIELD_WIDTH - 40
        typed = self.text + ("|" if len(self.text) < self._limit else "")
        scene.items += [
            Box((prefix, "field"), at, FIELD_WIDTH, FIELD_HEIGHT, theme.PAPER, radius=25),
            Text((prefix, "typed"), start, typed, theme.LARGE, theme.INK, align="left", width=room),
        ]

    def _draw_key(self, scene: Scene, prefix: Key, name: str, at: Pose, width: float) -> None:
        is_lit = name == "shift" and self.is_capital
        fill, ink = (theme.GOLD, theme.INK) if is_lit else (theme.QUIET, theme.PAPER)
        scene.items.append(Box((prefix, name), at, width - GAP, ROW_HEIGHT - GAP, fill, radius=14))
        key = (prefix, name, "label")
        if name == "space":
            scene.items.append(Box(key, at.at(0, -6), 90, 3, ink, radius=1.5))
        elif len(name) > 1:
            scene.items.append(Icon(key, at, name, 28, ink))
        else:
            label = name.upper() if self.is_capital else name
            scene.items.append(Text(key, at, label, theme.BODY, ink, bold=True))
