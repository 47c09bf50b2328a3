"""Draws the moments with real cards, and tells each move in pictures."""

from kiosk.controls.moment import Moment
from kiosk.games.real.moments import PENALTY_S
from kiosk.rules.actions import Seat
from kiosk.rules.game import Event
from kiosk.rules.gringo.events import Blocked, Raced
from kiosk.rules.real import events as ev
from kiosk.screen import theme
from kiosk.screen.board.board import Board
from kiosk.screen.board.call import draw_call
from kiosk.screen.board.duel import draw_tie
from kiosk.screen.board.news import LastMove, News, Sign, Somebody, What, of_a_draw
from kiosk.screen.board.verdicts import draw_padlock, draw_verdict
from kiosk.screen.painter import Painter
from kiosk.screen.scene import CENTRE, CardItem, Key, Picture, Pose
from kiosk.screen.timeline import Timeline

CARD = 150, 150 * theme.CARD_SHAPE
_SIGNS = {
    "take": "take",
    "skip": "pass",
    "win": "prizes/bolt",
    "right": "moments/right",
    "wrong": "moments/wrong",
    "accident": "close",
    "penalty": "draw",
}


def draw_moment(
    paint: Painter, board: Board, moment: Moment, timeline: Timeline, home: Pose
) -> None:
    """`home` is the emblem of the seat to which it happened."""
    seat = moment.seats[0]
    match moment.name:
        case "call":
            draw_call(paint, board, moment, timeline, "words/gringo")
        case "tie":
            draw_tie(paint, board, moment, timeline)
        case "claim":
            _draw_claim(paint, board, seat, timeline, home)
        case "right":
            slam = timeline.fly(home, CENTRE, 0, 0.3, 0.4) + timeline.shrink(0.64, 0.16)
            paint.add(CardItem("shed", CENTRE, *CARD, tweens=slam))
            draw_verdict(paint, board, moment, timeline)
        case "wrong":
            draw_verdict(paint, board, moment, timeline)
            draw_card_to(paint, "penalty", CENTRE, home, timeline.after(PENALTY_S))
            board.cue("thud", timeline, PENALTY_S + 0.36)
        case "block":
            draw_padlock(paint, board, seat, timeline, home)


def draw_card_to(paint: Painter, key: Key, start: Pose, home: Pose, timeline: Timeline) -> None:
    """It flies to an emblem, and is gone: the real one is in that player's hand."""
    flight = timeline.fly(start, home, 0, scale=2) + timeline.shrink(0.5)
    paint.add(CardItem(key, home, CARD[0] / 2, CARD[1] / 2, tweens=flight))


def _draw_claim(paint: Painter, board: Board, seat: Seat, timeline: Timeline, home: Pose) -> None:
    board.cue("claim", timeline)
    board.cue(board.tune(seat), timeline, 0.15)
    for index, pose in enumerate(board.beside_the_piles(400)):
        key = "claim", index
        with paint.together(pose, timeline.pop(0.05) + timeline.shrink(0.8)):
            board.emblem(paint, key, pose.at(-40, 20), seat, 260)
            paint.add(Picture(key, pose.at(110, -70), "prizes/magnet", 170))
    draw_card_to(paint, "claimed", CENTRE, home, timeline.after(0.28))


def pictures(event: Event) -> News:
    match event:
        case Raced((seat,)):
            return Somebody(seat), Sign("prizes/bolt")
        case ev.Claimed((seat,)):
            return Somebody(seat), Sign("prizes/magnet"), What()
        case Raced((one, other, *_)) | ev.Claimed((one, other, *_)):
            return Somebody(one), Sign("moments/clash"), Somebody(other)
        case ev.Did(seat, do) if do in _SIGNS:
            return Somebody(seat), Sign(_SIGNS[do])
        case Blocked(seat):
            return Somebody(seat), Sign("prizes/padlock")
        case ev.Undid(what):
            return Sign("undo"), *pictures(what)[:2]
    return of_a_draw(event)


LAST_MOVE = LastMove(pictures)
