"""What a finger sees of its own touch: a pressed control, and the bar of a hold."""

from collections.abc import Iterable, Iterator

from kiosk.screen import theme
from kiosk.screen.scene import Box, Item, Scene, Zone

PRESSED = theme.rgb(0x000000, 0.2)
BAR = 12
LONGEST_BAR = 320
LARGEST_CONTROL = 700 * 400
"""A larger zone is a backdrop, as in "tap anywhere", and does not flash."""


def feedback(scene: Scene, pressed: Iterable[tuple[Zone, float | None]]) -> Iterator[Item]:
    # Reversed, so that of two fingers on one zone the older is shown.
    touched = {zone.key: progress for zone, progress in reversed(list(pressed))}
    for zone in scene.zones if touched else ():
        if zone.key not in touched or zone.discreet:
            continue
        if zone.width * zone.height <= LARGEST_CONTROL:
            yield _shade(scene, zone)
        if (progress := touched[zone.key]) is not None:
            yield from _bar(zone, progress)


def _shade(scene: Scene, zone: Zone) -> Box:
    """It takes the shape of the box that is drawn there, if there is one."""
    key = (zone.key, "pressed")
    for item in scene.items:
        if item.pose == zone.pose and isinstance(item, Box) and 0.7 < item.width / zone.width < 1.1:
            return Box(key, item.pose, item.width, item.height, PRESSED, item.radius)
    return Box(key, zone.pose, zone.width, zone.height, PRESSED, radius=10)


def _bar(zone: Zone, progress: float) -> Iterator[Box]:
    """Beyond the zone's far edge, where the finger does not cover it."""
    pose, length = zone.pose.at(0, zone.height / 2 + BAR + 2), min(zone.width, LONGEST_BAR)
    done = BAR + (length - BAR) * progress
    yield Box((zone.key, "track"), pose, length + 6, BAR + 6, theme.INK, radius=BAR)
    yield Box((zone.key, "bar"), pose.at((done - length) / 2, 0), done, BAR, theme.GOLD, radius=BAR)
