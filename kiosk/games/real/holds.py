"""A row of buttons that need a hold, each with a symbol for a child who cannot read."""

from collections.abc import Sequence

from kiosk.controls.offer import Choice
from kiosk.controls.symbols import symbol_of
from kiosk.locale import say, say_in
from kiosk.rules.actions import Seat
from kiosk.screen import theme
from kiosk.screen.board.board import Board
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, Icon, Picture, Pose, Zone

_HEIGHT, _LARGE_HEIGHT = 104, 122
_GAP, _NARROWEST_HOW, _LESSER, _WIDE = 8, 96, 230, 270
_PICTURES: dict[str | int, str] = {
    "right": "moments/right",
    "wrong": "moments/wrong",
    "win": "prizes/crown",
}


def draw_holds(
    paint: Painter, board: Board, seat: Seat, holds: Sequence[Choice], pose: Pose, width: float
) -> None:
    """The main ones take what room is left. The rest keep to the side, away from a wrist."""
    needs = [_on_two_lines(board, paint.translate(hold.label)) + 16 for hold in holds]
    room, right = width + _GAP, (width + _GAP) / 2
    widest = _LESSER * board.print_size(seat)
    steps = [min(widest, room * need / sum(needs)) for need in needs]
    spare = (room - sum(steps)) / max(1, sum(hold.main for hold in holds))
    for hold, least in reversed([*zip(holds, steps, strict=True)]):
        step = least + spare * hold.main
        _draw_hold(paint, board, seat, hold, pose.at(right - step / 2, 0), step - _GAP)
        right -= step


def _on_two_lines(board: Board, label: str) -> float:
    """The least width in which it fits."""
    words = label.split()
    halves = ((" ".join(words[:n]), " ".join(words[n:])) for n in range(len(words)))
    return min(max(_width_of(board, line) for line in lines) for lines in halves)


def _width_of(board: Board, line: str) -> float:
    return board.host.stage.measure(line, 24, True)


def _draw_hold(
    paint: Painter, board: Board, seat: Seat, hold: Choice, pose: Pose, width: float
) -> None:
    key, do = (seat, *hold.tap), hold.tap[0]
    fill, ink = (paint.colour_of(seat), theme.INK) if hold.main else (theme.QUIET, theme.PAPER)
    scale = board.print_size(seat)
    height = _LARGE_HEIGHT if scale > 1 else _HEIGHT
    paint.add(Box((key, "box"), pose, width, height, fill, 30, shadow=5 * hold.main))
    length, says_how = (
        _width_of(board, paint.translate(hold.label)) * scale,
        seat not in paint.tapping,
    )
    if width >= max(_WIDE, length + 90):
        how = say("press and hold") if says_how else ""
        symbol, size, room = pose.at(44 - width / 2, 0), 56, width - 90
        words = pose.at(32, 16 * scale if how else 0)
        paint.text((key, "label"), words, hold.label, 32, ink, bold=True, width=room)
        paint.text((key, "how"), words.at(0, -38 * scale), how, theme.SMALL, ink, width=room)
    else:
        symbol, size, words, room = pose.at(0, height / 2 - 24), 38, pose.at(0, -20), width - 4
        if says_how and max(length, _NARROWEST_HOW * scale) <= room:  # Its second line is free.
            how, words = say_in("a button", "hold"), words.at(0, 13 * scale)
            paint.text((key, "how"), words.at(0, -26 * scale), how, theme.SMALL, ink, width=room)
        paint.text((key, "label"), words, hold.label, 22, ink, bold=True, width=room, lines=2)
    if do in _PICTURES:
        paint.add(Picture((key, "picture"), symbol, _PICTURES[do], size * 1.2))
    elif icon := symbol_of(hold.tap):
        paint.add(Icon((key, "icon"), symbol, icon, size, ink))
    paint.zone(Zone(key, pose, width, height, hold=board.tapper(seat, hold.tap), group=seat))
