"""The settings that several pages offer: the language, the pace, the volume, calm, and leaving."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from kiosk.locale import Words, say
from kiosk.locale.catalog import LANGUAGES
from kiosk.screen import theme
from kiosk.screen.host import Host
from kiosk.screen.pages.sheet import MARGIN, Size
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, Key, Pose, Zone
from kiosk.table.inputs import Choose
from kiosk.table.options import EFFECTS, PACES
from kiosk.table.preferences import LOUDEST, Preferences

ROW = 82
CONTROL = 620, 66
"""The room for a setting's buttons, at the right of its row."""

_Value = TypeVar("_Value")


class Comforts:
    """Three rows, for what may be changed in mid-match: the pace, the effects and the volume."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._gain: float | None = None

    def draw(self, paint: Painter, chosen: Preferences, first_row: Pose, width: float) -> None:
        pace = draw_row(paint, "pace", first_row, width, say("Pace"))
        draw_choice(paint, "pace", pace, PACES, chosen.pace, partial(self._choose, "pace"))
        calm = draw_row(paint, "calm", first_row.at(0, -ROW), width, say("Effects"))
        draw_choice(paint, "calm", calm, EFFECTS, chosen.calm, partial(self._choose, "calm"))
        volume = draw_row(paint, "volume", first_row.at(0, -2 * ROW), width, say("Sound"))
        self._draw_volume(paint, chosen, volume)
        if self._gain not in (None, chosen.gain):
            self._host.sound("confirm")  # So that the new volume is heard at once.
        self._gain = chosen.gain

    def _choose(self, key: str, value: object) -> None:
        self._host.send(Choose({key: value}))

    def _draw_volume(self, paint: Painter, chosen: Preferences, pose: Pose) -> None:
        (width, height), step = CONTROL, CONTROL[0] / (LOUDEST + 1)
        draw_track(paint, "volume", pose)
        paint.button(
            "sound",
            pose.at((step - width) / 2, 0),
            (step, height),
            "",
            partial(self._choose, "sound", not chosen.sound),
            colour=None if chosen.sound else theme.ALARM,
            icon="sound" if chosen.sound else "mute",
        )
        for volume in range(1, LOUDEST + 1):
            key, spot = ("volume", volume), pose.at((volume + 0.48) * step - width / 2, 0)
            fill = theme.GOLD if chosen.sound and volume <= chosen.volume else theme.OUTLINE
            tall = 6 + 8 * volume
            paint.add(Box(key, spot, step - 26, tall, fill, tall / 2))
            choose = partial(self._host.send, Choose({"sound": True, "volume": volume}))
            paint.zone(Zone(key, spot, step, height, tap=choose))


def draw_row(paint: Painter, key: Key, middle: Pose, width: float, title: Words) -> Pose:
    """Writes a setting's title on a sheet so wide. Returns the centre of its `CONTROL`."""
    left, room = middle.at(MARGIN - width / 2, 0), width - 2 * MARGIN - CONTROL[0] - 16
    paint.text((key, "title"), left, title, bold=True, align="left", width=room, lines=2)
    return middle.at((width - CONTROL[0]) / 2 - MARGIN, 0)


def draw_track(paint: Painter, key: Key, pose: Pose, size: Size = CONTROL) -> None:
    paint.add(Box((key, "track"), pose, *size, theme.WELL, size[1] / 2))


def draw_choice(
    paint: Painter,
    key: Key,
    pose: Pose,
    labels: Mapping[_Value, Words],
    chosen: _Value,
    choose: Callable[[_Value], None],
    size: Size = CONTROL,
) -> None:
    """One of a few, side by side on a track. The chosen one is a pill."""
    (width, height), step = size, size[0] / len(labels)
    draw_track(paint, key, pose, size)
    for index, (value, label) in enumerate(labels.items()):
        spot = pose.at((index + 0.5) * step - width / 2, 0)
        if value == chosen:
            paint.add(Box((key, "chosen"), spot, step, height, theme.PAPER, height / 2))
        ink = theme.INK if value == chosen else theme.PAPER
        paint.text((key, value, "label"), spot, label, colour=ink, bold=True, width=step - 16)
        paint.zone(Zone((key, value), spot, step, height, tap=partial(choose, value)))


def draw_language(
    paint: Painter, host: Host, chosen: Preferences, key: Key, pose: Pose, size: Size
) -> None:
    """It names the other language, for somebody who cannot read this one."""
    other = next(language for language in LANGUAGES if language != chosen.language)
    label = LANGUAGES[other] if size[0] > 160 else other.upper()
    choose = partial(host.send, Choose({"language": other}))
    paint.button(key, pose, size, label, choose, icon="globe")


def draw_leave(paint: Painter, host: Host, pose: Pose, size: Size) -> None:
    power_off = host.services.power_off
    label = say("Switch off") if power_off else say("Quit")
    paint.button("leave", pose, size, label, power_off or host.stage.stop, icon="power", hold=True)
