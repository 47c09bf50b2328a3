"""The moment of a call: a wave of the caller's colour, their emblem, and the photo finish."""

import math

from kiosk.controls.moment import Moment
from kiosk.rules.actions import Seat
from kiosk.screen import theme
from kiosk.screen.board.board import Board
from kiosk.screen.board.portrait import time_of
from kiosk.screen.effects import Confetti, Rays
from kiosk.screen.painter import Painter
from kiosk.screen.places import Panel
from kiosk.screen.scene import CENTRE, WIDTH, Box, Key, Picture, Pose, Tweens
from kiosk.screen.timeline import Timeline
from kiosk.table.photo_finish import photo_finish

_LANE, _MARGIN = 230, 24
_REACH, _SPREAD_S, _PASSES_S = 2050, 0.45, 0.74


def draw_wave(paint: Painter, board: Board, seat: Seat, timeline: Timeline) -> None:
    """It spreads from the seat, and passes on. Draw that seat's panel after it."""
    if board.is_calm:
        return
    colour, edge = paint.colour_of(seat), _source(board, seat)
    spread = timeline.appear(0) + timeline.tween("scale", 0.1, 1, 0, _SPREAD_S, "out_quad")
    spread += timeline.tween("part", 1, 0, _PASSES_S, 1 - _PASSES_S, "in_quad")
    paint.add(
        Rays("wave", edge, _REACH, colour, theme.deepened(colour), theme.PAPER, tweens=spread)
    )
    burst = timeline.progress(_SPREAD_S / 2, 0.7)
    paint.add(Confetti("call confetti", CENTRE, "burst", 1000, seat, tweens=burst))


def under_the_wave(board: Board, seat: Seat, name: str = "call") -> Tweens:
    """A panel is not drawn while a wave covers it, which spares a Pi much blending."""
    for moment, timeline in () if board.is_calm else board.moments(name):
        (caller,), (pose, width, depth, *_) = moment.seats, board.panels[seat]
        if caller == seat:
            continue
        outline = (pose.at(x * width / 2, y * depth / 2) for x in (-1, 0, 1) for y in (-1, 0, 1))
        reached = [math.dist(each[:2], _source(board, caller)[:2]) / _REACH for each in outline]
        if board.now_ns >= timeline.ns(_SPREAD_S):
            return timeline.appear(_PASSES_S + (1 - _PASSES_S) * math.sqrt(min(reached)) - 0.02)
        board.wake_at(timeline.ns(_SPREAD_S))
        return timeline.vanish(_SPREAD_S * (1 - math.sqrt(max(0, 1 - max(reached)) / 0.9)))
    return ()


def _source(board: Board, seat: Seat) -> Pose:
    panel = board.panels[seat]
    return panel.pose.at(0, -panel.inward * panel.depth / 2)


def draw_call(paint: Painter, board: Board, moment: Moment, timeline: Timeline, word: str) -> None:
    """`word` is a picture. The long sides read it, and the ends get the emblem their way up."""
    (seat,), leave = moment.seats, timeline.shrink(0.72, 0.16)
    board.cue("call", timeline)
    board.cue(board.tune(seat), timeline, 0.12)
    along = [side for side in board.facings if side.angle % 180 == 0]
    ends = [side for side in board.facings if side.angle % 180]
    for side in along or ends:
        key, slam = ("call", side.angle), timeline.slam(0.08, scale=1.4) + leave
        x, room = _beside(board.panels[seat], side) if along else (0, 700)
        to_word, to_bar = (256, 452) if along else (352, 506)
        paint.add(Picture(key, side.at(x, -to_word), word, min(880, room), tweens=slam))
        with paint.together(bar := side.at(x, -to_bar), timeline.pop(0.2) + leave):
            _draw_photo_finish(paint, board, key, bar, room)
    for index, (way, spot) in enumerate(zip((-1, 1), board.beside_the_piles(430), strict=False)):
        reader = next((e for e in ends if e.at(0, -1).x * way > CENTRE.x * way), None)
        angle = (reader or (along or ends)[-index]).angle
        pose = spot._replace(angle=angle) if along else CENTRE.at(0, 310 * way, angle)
        with paint.together(pose, timeline.pop(0.12) + leave):
            board.emblem(paint, ("caller", index), pose, seat, 250)


def _beside(caller: Panel, side: Pose) -> tuple[float, float]:
    """The middle and the width of the room on a long side. The caller's panel must stay in view."""
    x, y = side.local(caller.pose.x, caller.pose.y)
    if not caller.inward:
        return 0, 2 * abs(x) - caller.width
    if caller.pose.angle % 180 or y > 0:
        return 0, 4 * _LANE + _MARGIN
    near = caller.width / 2 - abs(x) + _MARGIN
    room = min(4 * _LANE + _MARGIN, WIDTH / 2 - _MARGIN - near)
    return -math.copysign(max(0, near + room / 2), x), room


def _draw_photo_finish(paint: Painter, board: Board, key: Key, pose: Pose, room: float) -> None:
    """A call that was won by hand, after a tie, has none."""
    race = board.match.race
    lanes = photo_finish(race)[: int((room - _MARGIN) // _LANE)] if race else ()
    if not lanes or sum(lane.won for lane in lanes) > 1:
        return
    paint.add(Box((key, "bar"), pose, len(lanes) * _LANE + _MARGIN, 100, theme.INK, 50, shadow=5))
    for index, lane in enumerate(lanes):
        left = pose.at((index - len(lanes) / 2) * _LANE, 0)
        board.emblem(paint, (key, lane.seat), left.at(40, 0), lane.seat, 80 if lane.won else 64)
        colour, spot = theme.GOLD if lane.won else theme.PAPER, left.at(88, 0)
        words = time_of(lane)
        paint.text((key, index), spot, words, 34, colour, bold=True, align="left", width=146)
