"""The bulb: a tap turns hints on, the next asks the expert, and a hold turns them off."""

from functools import partial

from kiosk.locale import say
from kiosk.rules.actions import Seat
from kiosk.screen import theme
from kiosk.screen.board.board import Board
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Pose, Zone
from kiosk.table.inputs import AskHint, OpenHand


def draw_bulb(
    paint: Painter, board: Board, seat: Seat, pose: Pose, size: float, has_pad: bool
) -> None:
    """Unless the seat `has_pad` to open its hand with just now, asking opens it."""
    key, is_on, tap = (seat, "hints"), seat in board.hinted, partial(_tap, board, seat, has_pad)
    colour = theme.GOLD if is_on else None
    off = partial(board.hinted.discard, seat) if is_on else None
    paint.button(key, pose, (size, size), "", None, colour=colour, icon="bulb", greyed=False)
    paint.zone(Zone(key, pose, size, size, tap=board.steadied(seat, tap), hold=off, group=seat))


def _tap(board: Board, seat: Seat, has_pad: bool) -> None:
    if seat not in board.hinted:
        board.hinted.add(seat)
        board.inform(seat, say("Tap the bulb again for advice. Hold it to stop hints"))
    elif not board.match.view.asks.get(seat):
        board.inform(seat, say("Ask for advice when it is your move"))
    else:
        board.host.send(AskHint(seat))
        if not has_pad:
            board.host.send(OpenHand(seat, 2 * theme.CLICKED_LOOK_S))
        elif seat not in board.match.hands:
            board.inform(seat, say("The advice is secret: look at your cards to see it"))
