"""The moments of a tie: who are in it, and then rock, paper, scissors."""

import math
from collections.abc import Collection, Mapping

from kiosk.controls.moment import Moment
from kiosk.locale import say
from kiosk.rules.actions import Seat
from kiosk.screen import theme
from kiosk.screen.board.board import Board
from kiosk.screen.effects import Rays
from kiosk.screen.painter import Painter
from kiosk.screen.scene import CENTRE, Box, Picture, Pose, Text, Tweens
from kiosk.screen.timeline import Timeline

_BEAT_S = 0.46
_WHY = {
    "rock": say("Rock breaks scissors!"),
    "paper": say("Paper wraps rock!"),
    "scissors": say("Scissors cut paper!"),
}


def draw_tie(paint: Painter, board: Board, moment: Moment, timeline: Timeline) -> None:
    """Their emblems rush together."""
    board.cue("tie", timeline)
    leave = timeline.shrink(0.8)
    paint.add(Picture("tie", CENTRE, "moments/clash", 420, tweens=timeline.pop(0.22) + leave))
    for seat, side in _sides(board, moment.seats).items():
        pose = side.at(0, 120 + 22 * len(moment.seats))._replace(angle=_angle(board, seat))
        rush = timeline.appear(0) + timeline.move(board.panels[seat].pose, pose, 0, 0.3, "out_back")
        with paint.together(pose, rush + leave):
            board.emblem(paint, ("tie", seat), pose, seat, 220)


def draw_duel(
    paint: Painter,
    board: Board,
    timeline: Timeline,
    shapes: Mapping[Seat, str],
    left: Collection[Seat],
    clash_s: float,
) -> None:
    """Three beats, and then the clash. Those `left` have won it, or must throw again."""
    whole, sides = timeline.during(0, 3, 0.15), _sides(board, shapes)
    if board.is_calm:
        paint.add(Box("duel", CENTRE, 1920, 1080, theme.VEIL, tweens=whole))
    for seat, side in {} if board.is_calm else sides.items():
        colour, share = paint.colour_of(seat), 360 / len(sides)
        deep = theme.deepened(colour)
        paint.add(Rays(("duel", seat), side, 1200, colour, deep, sector=share, tweens=whole))
    for beat in range(3):
        board.cue("beat", timeline, 0.1 + beat * _BEAT_S)
    board.cue("clash", timeline, clash_s)
    with paint.together(CENTRE, timeline.pop(0.1, 0.2) + timeline.shrink(2.7, 0.16)):
        paint.add(Picture("clash", CENTRE, "moments/clash", 400, tweens=timeline.slam(clash_s)))
        for seat, side in sides.items():
            fate = 1 if len(left) == len(shapes) else 1.2 if seat in left else 0.7
            _draw_thrower(paint, board, timeline, seat, side, shapes[seat], fate, clash_s)
        words = say("Again!") if len(left) == len(shapes) else _WHY[shapes[min(left)]]
        for side in [each for each in board.facings if each.angle % 180 == 0] or board.facings:
            pose, key = side.at(0, -440 if side.angle % 180 == 0 else -880), ("why", side.angle)
            with paint.together(pose, timeline.pop(clash_s + 0.3)):
                paint.add(Box((key, "box"), pose, 780, 110, theme.INK, 55, shadow=6))
                paint.text(key, pose, words, 56, bold=True, width=720)
    if len(left) == 1:
        board.cue(board.tune(*left), timeline, clash_s + 0.5)


def under_a_duel(board: Board) -> Tweens:
    """The table is not drawn while a duel covers it, which spares a Pi much blending."""
    for _, timeline in board.moments("duel"):
        if board.now_ns >= timeline.ns(1):
            return timeline.appear(2.87)
        board.wake_at(timeline.ns(1))
        return timeline.vanish(0.12)
    return ()


def _draw_thrower(
    paint: Painter,
    board: Board,
    timeline: Timeline,
    seat: Seat,
    side: Pose,
    shape: str,
    fate: float,
    clash_s: float,
) -> None:
    """`fate` is what their size is multiplied by, once the shapes have met."""
    key, is_wide = ("thrower", seat), abs(math.sin(math.radians(side.angle))) > 0.8
    size, angle = 380 if is_wide else 250, _angle(board, seat)
    pose = side.at(0, size * 0.62 + 50)._replace(angle=angle)
    beats = sum((timeline.pulse(0.1 + n * _BEAT_S, 0.3, 1.25) for n in range(3)), ())
    verdict = timeline.tween("scale", 1, fate, clash_s + 0.4, 0.3, "out_back")
    with paint.together(pose, beats + timeline.pulse(clash_s, 0.2, 1.3) + verdict):
        paint.add(Box((key, "disc"), pose, size, size, theme.PAPER, size / 2, theme.INK, 10))
        hidden, shown = timeline.vanish(clash_s), timeline.appear(clash_s)
        paint.add(Text((key, "hidden"), pose, "?", size * 0.5, theme.INK, True, tweens=hidden))
        paint.add(Picture((key, "shape"), pose, f"hands/{shape}", size * 0.8, tweens=shown))
    who = (side.at(0, 700) if is_wide else side.at(-330, 330))._replace(angle=angle)
    with paint.together(who, timeline.pop(0.05) + verdict):
        board.emblem(paint, (key, "who"), who, seat, 200)
    if fate > 1:
        crown = timeline.slam(clash_s + 0.5)
        paint.add(Picture((key, "crown"), who.at(0, 150), "prizes/crown", 130, tweens=crown))


def _angle(board: Board, seat: Seat) -> float:
    return board.turned_to_read(seat, board.panels[seat].pose).angle


def _sides(board: Board, seats: Collection[Seat]) -> dict[Seat, Pose]:
    """The centre, with its top towards each one's equal share of the table."""

    def bearing(seat: Seat) -> float:
        x, y, _ = board.panels[seat].pose
        return math.degrees(math.atan2(CENTRE.x - x, y - CENTRE.y))

    if len(seats) == 2:
        left, right = sorted(seats, key=lambda seat: board.panels[seat].pose[:2])
        return {left: CENTRE.at(0, 0, 84), right: CENTRE.at(0, 0, -96)}
    order = sorted(seats, key=bearing)
    share = 360 / len(order)
    first = sum(bearing(seat) - n * share for n, seat in enumerate(order)) / len(order)
    return {seat: CENTRE.at(0, 0, first + n * share) for n, seat in enumerate(order)}
