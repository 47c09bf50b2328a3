"""Draws Gringo's moments, over the panels."""

import math

from kiosk.controls.moment import Moment
from kiosk.games.gringo.moments import CLASH_S
from kiosk.games.gringo.screen.motion import PENALTY_S
from kiosk.games.gringo.screen.spots import Spots
from kiosk.rules.gringo import events as ev
from kiosk.screen import theme
from kiosk.screen.board.board import Board
from kiosk.screen.board.call import draw_call
from kiosk.screen.board.duel import draw_duel, draw_tie
from kiosk.screen.board.verdicts import draw_padlock, draw_verdict
from kiosk.screen.effects import Line
from kiosk.screen.painter import Painter
from kiosk.screen.scene import CENTRE, HEIGHT, WIDTH, Picture, Pose
from kiosk.screen.timeline import Timeline

_FIGURE = 240


def draw_moment(
    paint: Painter, board: Board, spots: Spots, moment: Moment, timeline: Timeline
) -> None:
    seat = moment.seats[0]
    match moment.event:
        case ev.Raced((_,)):
            draw_call(paint, board, moment, timeline, "words/gringo")
        case ev.Raced():
            draw_tie(paint, board, moment, timeline)
        case ev.ThrowsShown(shapes, left):
            draw_duel(paint, board, timeline, shapes, left, CLASH_S)
        case ev.Shed() | ev.Miscalled() | ev.GaveUp():
            draw_verdict(paint, board, moment, timeline)
            if moment.name == "wrong":
                board.cue("thud", timeline, moment.seconds - PENALTY_S + 0.36)
        case ev.Blocked():
            draw_padlock(paint, board, seat, timeline, spots.layouts[seat].emblem[0])
        case ev.Looked(_, owner, slot):
            figure, card = "queen" if owner == seat else "king", spots.slot(owner, slot)[0]
            _join(paint, timeline, seat, spots.layouts[seat].emblem[0], card)
            _step_out(paint, board, spots, timeline, figure, card)
            board.cue("power", timeline)
        case ev.Traded(_, slot, owner, owner_slot):
            one, other = spots.slot(seat, slot)[0], spots.slot(owner, owner_slot)[0]
            _join(paint, timeline, seat, one, other)
            was_seen = any(isinstance(each, ev.Looked) for each in board.match.events[-3:])
            figure = "king" if was_seen else "jack"
            _step_out(paint, board, spots, timeline, figure, _beside(one, other))
            board.cue("exchange", timeline)


def _beside(one: Pose, other: Pose) -> Pose:
    """Clear of where two cards cross, on the side of the table's middle."""
    along = math.degrees(math.atan2(other.y - one.y, other.x - one.x))
    middle = Pose((one.x + other.x) / 2, (one.y + other.y) / 2, along)
    away = 210 + 0.11 * math.dist(one[:2], other[:2])  # A longer flight bows out further.
    return middle.at(0, math.copysign(away, middle.local(CENTRE.x, CENTRE.y)[1]))


def _join(paint: Painter, timeline: Timeline, seat: int, start: Pose, end: Pose) -> None:
    drawn = timeline.progress(0, 0.25, "out_quad") + timeline.during(0, 1, 0.1)
    paint.add(Line(("join", timeline, "edge"), start, end, 26, theme.INK, tweens=drawn))
    paint.add(Line(("join", timeline), start, end, 16, paint.colour_of(seat), tweens=drawn))


def _step_out(
    paint: Painter, board: Board, spots: Spots, timeline: Timeline, figure: str, to: Pose
) -> None:
    """The power's figure leaves its card, but not the screen."""
    half = _FIGURE / 2
    x, y = min(max(half, to.x), WIDTH - half), min(max(half, to.y), HEIGHT - half)
    pose = Pose(x, y, board.facings[0].angle)
    step = timeline.pop(0, 0.25) + timeline.move(spots.pile[0], pose, 0.15, 0.4, "out_back")
    name, tweens = f"moments/{figure}", step + timeline.shrink(0.82, 0.18)
    paint.add(Picture(("figure", timeline), pose, name, _FIGURE, tweens=tweens))
