"""A race's photo finish: a bar for each press, as long as it took."""

from kiosk.locale import Words, say, say_in
from kiosk.rules.actions import Seat
from kiosk.rules.game import Names
from kiosk.screen import theme
from kiosk.screen.history.sheet import seconds
from kiosk.screen.history.steps import Finish
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, Picture, Pose

_WIDTH, _LANE = 500, 452


def draw_finish(paint: Painter, pose: Pose, finish: Finish, names: Names) -> None:
    """`pose` is the middle of its top edge."""
    height = 76 + 62 * len({*finish.ms, *finish.winners})
    paint.add(Box("finish", pose.at(0, -height / 2), _WIDTH, height, theme.WELL, 28, theme.GOLD))
    top = pose.at(-_LANE / 2, -34)
    heading = say("Photo finish")
    paint.text(("finish", "title"), top, heading, 28, theme.GOLD, bold=True, align="left")
    paint.add(Picture(("finish", "bolt"), top.at(_LANE - 24, 0), "prizes/bolt", 56))
    timed = sorted(finish.ms, key=finish.ms.__getitem__)
    untimed = [seat for seat in finish.winners if seat not in finish.ms]
    for place, seat in enumerate(untimed + timed):
        start, key = top.at(0, -52 - 62 * place), ("finish", seat)
        wins = seat in finish.winners
        colour = theme.GOLD if wins else theme.PAPER
        paint.text(
            (key, "name"), start, names[seat], 26, colour, bold=wins, align="left", width=280
        )
        end, time = start.at(_LANE, 0), _time(finish, seat)
        paint.text((key, "time"), end, time, 26, colour, bold=wins, align="right", width=165)
        if seat in finish.ms:
            length = max(12, _LANE * finish.ms[seat] / max(1, *finish.ms.values()))
            paint.add(Box((key, "bar"), start.at(length / 2, -25), length, 12, theme.SEAT[seat], 6))


def _time(finish: Finish, seat: Seat) -> Words:
    """Since the race opened. With real cards it has no opening, so since the first press."""
    if seat not in finish.ms:
        return say("not timed")
    if min(finish.ms.values()):
        return seconds(finish.ms[seat])
    if finish.ms[seat]:
        return say("+{seconds:.3f} s", seconds=finish.ms[seat] / 1000)
    return say_in("in a race", "first")
