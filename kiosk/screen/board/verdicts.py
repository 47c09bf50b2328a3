"""The moments of a right call, a wrong one, and a block."""

from kiosk.controls.moment import Moment
from kiosk.rules.actions import Seat
from kiosk.screen import theme
from kiosk.screen.board.board import Board
from kiosk.screen.effects import Confetti, Glow
from kiosk.screen.painter import Painter
from kiosk.screen.scene import CENTRE, Picture, Pose
from kiosk.screen.timeline import Timeline

_WASHES = {"right": theme.rgb(0x2FD37A, 0.9), "wrong": theme.rgb(0xFF2438, 0.9)}


def draw_wash(paint: Painter, board: Board) -> None:
    """The table turns red, or green with a burst of tiles. Draw it first."""
    for moment, timeline in () if board.is_calm else board.moments(*_WASHES):
        wash, key = timeline.during(0.2, moment.seconds, 0.15), ("wash", timeline)
        paint.add(Glow(key, CENTRE, 1900, 1000, _WASHES[moment.name], tweens=wash))
        if moment.name == "right":
            burst, seed = timeline.progress(0.2, 0.6), moment.seats[0]
            paint.add(Confetti("tiles", CENTRE, "burst", 760, seed, 60, tiles=0.85, tweens=burst))


def draw_verdict(paint: Painter, board: Board, moment: Moment, timeline: Timeline) -> None:
    """The caller's emblem with a tick or a cross, beside the piles."""
    (seat,), is_right = moment.seats, moment.name == "right"
    at, leave = 0.2 if is_right else 0.3, timeline.shrink(moment.seconds - 0.16, 0.16)
    board.cue(moment.name, timeline, at)
    for index, pose in enumerate(board.beside_the_piles(410)):
        key = "verdict", index
        shake = () if is_right or board.is_calm else timeline.shake(at + 0.15)
        with paint.together(pose, timeline.pop(0, 0.2) + shake + leave):
            board.emblem(paint, key, pose.at(-30, 20), seat, 190)
            stamp, name = timeline.slam(at - 0.1), f"moments/{moment.name}"
            paint.add(Picture(key, pose.at(60, -40), name, 180, tweens=stamp))


def draw_padlock(paint: Painter, board: Board, seat: Seat, timeline: Timeline, home: Pose) -> None:
    """It shuts in the middle of the table, and then goes to the blocker's emblem."""
    pose, size = CENTRE.at(0, 0, board.facings[0].angle), 460
    board.cue("block", timeline, 0.25)
    x, y = pose.local(home.x, home.y)
    away = timeline.tween("x", 0, x, 0.85, 0.35, "in_quad")
    away += timeline.tween("y", 0, y, 0.85, 0.35, "in_quad")
    away += timeline.tween("scale", 1, 0.14, 0.85, 0.35) + timeline.vanish(1.2)
    with paint.together(pose, timeline.pop(0) + timeline.pulse(0.45, 0.2, 0.9) + away):
        shut = timeline.tween("y", size * 0.13, 0, 0.33, 0.12, "in_quad")
        paint.add(Picture("shackle", pose, "moments/padlock-shackle", size, tweens=shut))
        paint.add(Picture("padlock", pose, "moments/padlock-body", size))
        board.emblem(paint, "blocker", pose.at(-210, -120), seat, 200)


def draw_last_lap(paint: Painter, board: Board, timeline: Timeline) -> None:
    """After a block the table's light is another. Draw it first."""
    if not board.is_calm:
        colour = theme.rgb(0xB0309A, 0.62)
        paint.add(Glow("last lap", CENTRE, 1900, 1000, colour, tweens=timeline.appear(0.45, 0.4)))
