"""What a finger sees of its own touch: a button sinks, a card rises, and a hold fills a bar."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from kiosk.screen import theme
from kiosk.screen.scene import Box, CardItem, Item, Key, Pose, Property, Scene, Tween, Tweens, Zone
from kiosk.screen.stage.touch import Touches, is_inside

PRESSED = theme.rgb(0x000000, 0.16)
SINK = 12
"""A pressed control gets narrower by so much."""
BAR = 12
LONGEST_BAR = 320
LARGEST_CONTROL = 700 * 500
"""A larger zone is a backdrop, as in "tap anywhere", and shows nothing."""


class Feedback(NamedTuple):
    tweens: dict[Key, Tweens]
    """For the scene's items."""
    items: list[Item]
    """To be drawn over them."""


def feedback(scene: Scene, touches: Touches, now_ns: int) -> Feedback:
    shown = Feedback({}, [])
    # Reversed, so that of two fingers on one zone the older is shown.
    pressed = {zone.key: progress for zone, progress in reversed(list(touches.pressed(now_ns)))}
    for zone in scene.zones if pressed else ():
        if zone.key not in pressed or zone.discreet:
            continue
        if zone.width * zone.height <= LARGEST_CONTROL:
            _press(scene, zone, shown)
        if (progress := pressed[zone.key]) is not None:
            shown.items.extend(_bar(zone, progress))
    for key, (x, y) in touches.drags().items():
        shown.tweens[key] = _held(Pose(0, 0), {"x": x, "y": y, "lift": 0.7})
    return shown


def _press(scene: Scene, zone: Zone, shown: Feedback) -> None:
    """A control is the topmost box or card that fills the zone, with what is drawn on it."""
    key, size = (zone.key, "pressed"), (zone.width, zone.height)
    for index in reversed(range(len(scene.items))):
        base = scene.items[index]
        if not isinstance(base, Box | CardItem) or not _fills(base, zone):
            continue
        if isinstance(base, CardItem):
            shown.tweens[base.key] = _held(None, {"lift": 0.35})
            return
        sunk = _held(zone.pose, {"scale": max(0.9, 1 - SINK / base.width)})
        parts = takewhile(lambda item: is_inside(zone, item.pose), scene.items[index:])
        shown.tweens.update({item.key: sunk for item in parts})
        size = base.width, base.height
        shown.items.append(Box(key, base.pose, *size, PRESSED, base.radius, tweens=sunk))
        return
    shown.items.append(Box(key, zone.pose, *size, theme.QUIET, radius=16))


def _fills(item: Box | CardItem, zone: Zone) -> bool:
    x, y = zone.pose.local(item.pose.x, item.pose.y)
    is_centred = abs(x) < zone.width / 4 and abs(y) < zone.height / 4
    return is_centred and 0.6 < item.width / zone.width < 1.2 and item.height > zone.height / 2


def _held(about: Pose | None, values: dict[Property, float]) -> Tweens:
    return tuple(Tween(name, value, value, 0, 0, about=about) for name, value in values.items())


def _bar(zone: Zone, progress: float) -> Iterator[Box]:
    """Beyond the zone's far edge, where the finger does not cover it."""
    pose, length = zone.pose.at(0, zone.height / 2 + BAR + 2), min(zone.width, LONGEST_BAR)
    done = BAR + (length - BAR) * progress
    yield Box((zone.key, "track"), pose, length + 6, BAR + 6, theme.INK, radius=BAR)
    yield Box((zone.key, "bar"), pose.at((done - length) / 2, 0), done, BAR, theme.GOLD, radius=BAR)
