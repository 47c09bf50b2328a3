"""Small charts of a person's last matches, the latest at the right."""

from collections.abc import Sequence
from itertools import pairwise

from kiosk.screen import theme
from kiosk.screen.effects import Line
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, Colour, Key, Picture, Pose
from kiosk.table.archive import CHARTED, Outing

WIDTH, HEIGHT = 240, 84
_STEP = WIDTH / CHARTED


def _foot(pose: Pose, index: int, count: int) -> Pose:
    return pose.at(WIDTH / 2 - (count - index - 0.5) * _STEP, -HEIGHT / 2)


def draw_wins(
    paint: Painter, key: Key, pose: Pose, outings: Sequence[Outing], most: int, colour: Colour
) -> None:
    """A bar for each match, on everybody's one scale. A match that they led has a crown."""
    for index, outing in enumerate(outings):
        foot, tall = _foot(pose, index, len(outings)), 6 + (HEIGHT - 24) * outing.wins / most
        fill = colour if outing.wins else theme.OUTLINE
        paint.add(Box((key, index), foot.at(0, tall / 2), _STEP - 5, tall, fill, 3))
        if outing.leads and outing.wins:
            paint.add(Picture((key, index, "led"), foot.at(0, tall + 11), "prizes/crown", 20))


def draw_times(
    paint: Painter, key: Key, pose: Pose, outings: Sequence[Outing], colour: Colour
) -> None:
    """The quickest press of each match. Quicker is higher, and the best is golden."""
    times = {index: outing.best_ms for index, outing in enumerate(outings) if outing.best_ms}
    best, worst = min(times.values(), default=0), max(times.values(), default=0)
    rises = {i: (worst - ms) / (worst - best) if worst > best else 0.5 for i, ms in times.items()}
    spots = {i: _foot(pose, i, len(outings)).at(0, 10 + (HEIGHT - 20) * rises[i]) for i in times}
    for one, other in pairwise(spots):
        paint.add(Line((key, "line", one), spots[one], spots[other], 4, colour))
    for index, spot in spots.items():
        size, fill = (18, theme.GOLD) if times[index] == best else (10, colour)
        paint.add(Box((key, index), spot, size, size, fill, size / 2))
