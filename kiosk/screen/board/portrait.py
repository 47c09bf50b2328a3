"""Who sits at a seat: their emblem, their name, their score, and how they race."""

from fractions import Fraction

from kiosk.controls.names import written_total
from kiosk.locale import Words, say, say_in
from kiosk.rules.actions import Seat
from kiosk.screen import theme
from kiosk.screen.board.board import Board
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, Colour, Key, Picture, Pose
from kiosk.table.photo_finish import Lane, Seconds, photo_finish

_MOST_CROWNS = 3
_BADGE = 32
"""Its height. A small emblem has cards just below it, so its badge lies on it."""


def seconds(time: Seconds) -> Words:
    return say("{seconds:.{decimals}f}", seconds=time.value, decimals=time.decimals)


def time_of(lane: Lane) -> Words:
    """A winner's time, or a loser's margin."""
    if lane.behind is None and not lane.time.value:
        return say_in("in a race", "first")  # With real cards, the times count from this press.
    if lane.behind is None:
        return say("{seconds} s", seconds=seconds(lane.time))
    least = Seconds(10.0**-lane.behind.decimals, lane.behind.decimals)
    if not lane.behind.value:
        return say("+ <{seconds}", seconds=seconds(least))
    return say("+{seconds}", seconds=seconds(lane.behind))


def draw_emblem(paint: Painter, board: Board, seat: Seat, pose: Pose, size: float) -> None:
    """With a badge on its foot: the last race's time for a while, or else a head start."""
    match, pose = board.match, board.turned_to_read(seat, pose)
    is_asked = bool(match.view.asks.get(seat))
    with paint.together(pose, board.since((seat, "asked"), is_asked).pulse(0.1) * is_asked):
        board.emblem(paint, (seat, "emblem"), pose, seat, size)
    if match.seats[seat].is_nudged:
        nudged = board.since((seat, "nudge"), match.prompts[seat])
        wave = nudged.pop(0) + sum((nudged.pulse(n * 0.5, 0.5) for n in (1, 2, 3)), ())
        corner = pose.at(-size * 0.46, -size * 0.2)
        paint.add(Picture((seat, "nudge"), corner, "moments/hourglass", size * 0.6, tweens=wave))
    if match.players[seat].away:
        corner = pose.at(-size * 0.4, size * 0.36)
        paint.emblem((seat, "stand-in"), corner, "robots/calm", theme.MIST, size * 0.46)
    if board.helps(seat).memory and board.host.games[match.header.game].reminded:
        corner = pose.at(-size * 0.42, -size * 0.26)
        paint.emblem((seat, "memory"), corner, "prizes/elephant", theme.GOLD, max(40, size * 0.4))
    foot, race = pose.at(0, 10 - size / 2 if size > 2 * _BADGE else -8), match.race
    lane = next((each for each in photo_finish(race) if each.seat == seat), None) if race else None
    # With real cards, those who tied have no time, and none of them was first.
    if race and lane and match.view.playing and (lane.time.value or len(race.first) == 1):
        shown = board.since((seat, "lane"), (race.number, lane))
        with paint.together(foot, shown.pop(0) + shown.vanish(theme.MARGINS_S, 0.3)):
            fill = theme.GOLD if lane.won else theme.PAPER
            _draw_badge(paint, board, (seat, "lane"), foot, time_of(lane), fill)
    if start := board.snapshot.head_starts.get(seat):
        words = say("+{seconds:.1f} s", seconds=start.ms / 1000) if start.ms else say("Auto")
        top = pose.at(0, size / 2 - 6)
        _draw_badge(paint, board, (seat, "head start"), top, words, paint.colour_of(seat))


def draw_name(
    paint: Painter, board: Board, seat: Seat, pose: Pose, width: float, size: float = 30
) -> None:
    """If the font cannot write it, the emblem stands alone."""
    if paint.can_write(name := board.names[seat]):
        paint.text((seat, "name"), pose, name, size, bold=True, width=width)


def draw_crowns(paint: Painter, board: Board, seat: Seat, pose: Pose) -> None:
    """One for each point, or one and a number."""
    total = board.match.standings[seat].total
    points, won = Fraction(total), board.since((seat, "crowns"), total)
    is_few = points.denominator == 1 and points <= _MOST_CROWNS
    count = int(points) if is_few else 1
    for index in range(count):
        spot = pose.at((index - (count - 1) / 2) * 38 if is_few else -26, 0)
        pop = won.pulse(0, 0.5, 1.8) * (index == count - 1)
        paint.add(Picture((seat, "crown", index), spot, "prizes/crown", 36, tweens=pop))
    if not is_few:
        spot, words = pose.at(-2, 0), written_total(total)
        paint.text((seat, "points"), spot, words, theme.BODY, theme.GOLD, bold=True, align="left")


def _draw_badge(
    paint: Painter, board: Board, key: Key, pose: Pose, words: Words, fill: Colour
) -> None:
    size = theme.SOFA if board.is_on_tv else theme.SMALL
    width = board.host.stage.measure(paint.translate(words), size, True) + 22
    paint.add(Box((key, "box"), pose, width, size + 10, fill, size, shadow=3))
    paint.text(key, pose, words, size, theme.INK, bold=True)
