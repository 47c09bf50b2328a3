"""A race's photo finish: a bar for each press, as long as it truly took."""

from kiosk.locale import Words, say, say_in
from kiosk.rules.game import Names
from kiosk.screen import theme
from kiosk.screen.board.portrait import seconds
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, Icon, Key, Picture, Pose
from kiosk.table.photo_finish import Lane, RaceTimes, photo_finish

_WIDTH, _LANE = 500, 452


def draw_finish(paint: Painter, pose: Pose, race: RaceTimes, names: Names) -> None:
    """`pose` is the middle of its top edge."""
    lanes = {lane.seat: lane for lane in photo_finish(race) if lane.seat in names}
    seats = dict.fromkeys([*race.first, *lanes])
    height = 76 + 62 * len(seats)
    paint.add(Box("finish", pose.at(0, -height / 2), _WIDTH, height, theme.WELL, 28, theme.GOLD))
    top = pose.at(-_LANE / 2, -34)
    heading = say("Photo finish")
    paint.text(("finish", "title"), top, heading, 28, theme.GOLD, bold=True, align="left")
    paint.add(Picture(("finish", "bolt"), top.at(_LANE - 24, 0), "prizes/bolt", 56))
    for place, seat in enumerate(seats):
        start, key, lane = top.at(0, -52 - 62 * place), ("finish", seat), lanes.get(seat)
        wins, head_start_ms = seat in race.first, race.head_start_ms.get(seat)
        colour, room = theme.GOLD if wins else theme.PAPER, 190 if head_start_ms else 280
        paint.text(
            (key, "name"), start, names[seat], 26, colour, bold=wins, align="left", width=room
        )
        end, time = start.at(_LANE, 0), _time(race, lane) if lane else say("not timed")
        paint.text((key, "time"), end, time, 26, colour, bold=wins, align="right", width=140)
        if head_start_ms:
            _draw_head_start(paint, (key, "head start"), start.at(250, 2), head_start_ms)
        if lane:
            length = max(12, _LANE * race.after_ms[seat] / max(1, *race.after_ms.values()))
            paint.add(
                Box((key, "bar"), start.at(length / 2, -25), length, 12, paint.colour_of(seat), 6)
            )


def _draw_head_start(paint: Painter, key: Key, pose: Pose, ms: int) -> None:
    paint.add(Box((key, "box"), pose, 116, 32, theme.MIST, 16))
    paint.add(Icon((key, "icon"), pose.at(-40, 0), "clock", 24, theme.INK))
    words = say("{seconds:.2f} s", seconds=ms / 1000)
    paint.text(key, pose.at(14, 0), words, theme.SMALL, theme.INK, bold=True)


def _time(race: RaceTimes, lane: Lane) -> Words:
    """Since the race opened. With real cards it has no opening, so since the first press."""
    words = say("{seconds} s", seconds=seconds(lane.time))
    if min(race.after_ms.values()):
        return words
    return (
        say("+{seconds}", seconds=words)
        if race.after_ms[lane.seat]
        else say_in("in a race", "first")
    )
