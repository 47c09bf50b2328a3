"""What every game shows of a seat on a television: who it is, their score, and how they are."""

from kiosk.controls.names import points_of
from kiosk.rules.actions import Seat
from kiosk.screen import theme
from kiosk.screen.board.board import Board
from kiosk.screen.board.portrait import draw_emblem
from kiosk.screen.board.seat import draw_ground
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Key, Picture, Pose
from kiosk.screen.tv.layout import PanelParts


def draw_plate(
    paint: Painter,
    board: Board,
    seat: Seat,
    plate: PanelParts,
    *,
    lit: bool,
    has_score: bool = True,
) -> None:
    """A score is left out until somebody has one."""
    standings = board.match.standings
    has_score &= any(each.total != "0" for each in standings.values())
    score = points_of(standings[seat].total) if has_score else ""
    (pose, size), room = plate.emblem, plate.words_width
    draw_ground(paint, seat, plate.panel, lit=lit)
    draw_emblem(paint, board, seat, pose, size)
    lines = (
        ("name", plate.name, board.names[seat], size * 0.29, theme.PAPER),
        ("points", plate.score, score, size * 0.21, theme.GOLD),
    )
    for key, spot, words, text_size, ink in lines:
        if paint.can_write(words):
            paint.text(
                (seat, key),
                spot,
                words,
                min(text_size, 44),
                ink,
                bold=True,
                align="center" if plate.is_centred else "left",
                width=room,
            )
    _draw_mark(paint, board, seat, pose.at(size * 0.38, -size * 0.3), size * 0.44)


def draw_no_phone(paint: Painter, key: Key, pose: Pose, size: float) -> None:
    paint.emblem((key, "no phone"), pose, "moments/phone", theme.ALARM, size)
    cross = pose.at(size * 0.3, -size * 0.22)
    paint.add(Picture((key, "no phone", "cross"), cross, "moments/wrong", size * 0.55))


def _draw_mark(paint: Painter, board: Board, seat: Seat, pose: Pose, size: float) -> None:
    """That a person is leaving, has no phone, or is ready for the next deal."""
    match, key = board.match, (seat, "mark")
    is_ready = bool(match.awaited) and seat not in match.awaited
    if not board.is_person(seat):
        return
    if seat in match.going:
        paint.emblem(key, pose, "pages/house", theme.MIST, size)
    elif seat not in match.on_phone:
        draw_no_phone(paint, key, pose, size)
    elif is_ready:
        pop = board.since(key, match.view.deal).pop(0)
        paint.add(Picture(key, pose, "moments/right", size, tweens=pop))
