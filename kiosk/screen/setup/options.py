"""A step's options: large pictures side by side, with a tick on the chosen one."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from kiosk.locale import Words
from kiosk.screen import theme
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, Key, Picture, Pose, Zone

_ROOM, _WIDEST, _HEIGHT, _GAP = 920, 320, 340, 24


class SetupChoice(NamedTuple):
    key: Key
    picture: str
    label: Words
    choose: Callable[[], None]
    state: Literal["chosen", "offered", "broken"] = "offered"


def draw_hint(paint: Painter, middle: Pose, words: Words) -> None:
    """Above the options."""
    paint.text("hint", middle.at(0, 230), words, 30, theme.MIST, width=_ROOM)


def draw_options(
    paint: Painter, middle: Pose, options: Sequence[SetupChoice], gap: float = _GAP
) -> None:
    step = min(_WIDEST + gap, (_ROOM + gap) / len(options))
    for index, option in enumerate(options):
        _draw(paint, middle.at((index - (len(options) - 1) / 2) * step, 0), step - gap, option)


def _draw(paint: Painter, pose: Pose, width: float, option: SetupChoice) -> None:
    key, picture, label, choose, state = option
    rim = theme.GOLD if state == "chosen" else None
    paint.add(Box((key, "tile"), pose, width, _HEIGHT, theme.PAPER, 36, rim, 10, shadow=6))
    paint.add(Picture((key, "picture"), pose.at(0, 42), picture, min(206, width - 36)))
    paint.text(key, pose.at(0, -112), label, 32, theme.INK, bold=True, width=width - 32, lines=2)
    if state != "offered":
        mark = "moments/right" if state == "chosen" else "moments/wrong"
        paint.add(Picture((key, "mark"), pose.at(width / 2 - 18, _HEIGHT / 2 - 14), mark, 76))
    paint.zone(Zone(key, pose, width, _HEIGHT, tap=choose))
