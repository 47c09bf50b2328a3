"""The standings of a finished match, as steps with a player on each."""

from kiosk.controls.names import written_total
from kiosk.locale import say
from kiosk.screen import theme
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, Key, Picture, Pose
from kiosk.screen.timeline import Timeline
from kiosk.table.emblems import emblem_of, picture_of
from kiosk.table.ending import Ending, Finisher

_MEDALS = {1: "moments/medal-gold", 2: "moments/medal-silver", 3: "moments/medal-bronze"}
_LOWEST = 76


def draw_finisher(
    paint: Painter, key: Key, pose: Pose, who: Finisher, size: float, medal: Timeline | None = None
) -> None:
    """With `medal`, one that was earned drops on to it then."""
    picture = picture_of(emblem_of(who.seat, who.player), "glad" if who.place == 1 else "calm")
    paint.emblem(key, pose, picture, paint.colour_of(who.seat), size)
    if medal and who.place in _MEDALS:
        corner = pose.at(size * 0.36, -size * 0.34)
        paint.add(
            Picture((key, "medal"), corner, _MEDALS[who.place], size * 0.6, tweens=medal.slam(0))
        )


def draw_steps(
    paint: Painter,
    key: Key,
    foot: Pose,
    size: tuple[float, float],
    ending: Ending,
    line: Timeline,
    zoom: float = 1,
) -> None:
    """The winner stands in the middle. They come up from the last, and the first at `line`'s 0."""
    finishers, last = ending.finishers, ending.finishers[-1].place
    row = [*finishers[1::2][::-1], *finishers[::2]]
    step = min(150 * zoom, size[0] / len(row), size[1] * 0.42)
    lowest, tallest = _LOWEST * zoom, size[1] - step * 1.25
    for index, who in enumerate(row):
        rank = (last - who.place) / (last - 1) if last > 1 else 1
        height, mine = lowest + rank * (tallest - lowest), (key, who.seat)
        base, at = foot.at((index - (len(row) - 1) / 2) * step, 0), -1.3 * (1 - rank) - 0.1
        block, top = base.at(0, height / 2), base.at(0, height + step * 0.46)
        with paint.together(base, line.pop(at)):
            fill = theme.GOLD if who.place == 1 else theme.MIST
            paint.add(
                Box((mine, "step"), block, step - 4, height, fill, 12, theme.INK, 3, shadow=4)
            )
            place = base.at(0, height - 26 * zoom)
            paint.text(mine, place, str(who.place), 40 * zoom, theme.INK, bold=True)
            total = say("{points} pt", points=written_total(who.total))
            paint.text(
                (mine, "total"), base.at(0, 19 * zoom), total, 22 * zoom, theme.INK, width=step + 4
            )
            draw_finisher(paint, mine, top, who, step * 0.94)
        if who.place == 1:
            crown = top.at(0, step * 0.58)
            drop = line.slam(0.2)
            paint.add(Picture((mine, "crown"), crown, "prizes/crown", step * 0.6, tweens=drop))
