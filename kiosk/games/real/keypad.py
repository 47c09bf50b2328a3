"""Draws the keypad with which a seat enters its score."""

from kiosk.controls.offer import Choice
from kiosk.games.real.controls import RealOffer
from kiosk.rules.actions import Seat
from kiosk.rules.real.profile import RED_KING
from kiosk.screen import theme
from kiosk.screen.board.board import Board
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, Pose

_KEY_HEIGHT, _GAP = 66, 6
_ICONS: dict[str | int, str] = {"erase": "backspace", "shut": "close"}


def draw_keypad(paint: Painter, board: Board, seat: Seat, offer: RealOffer) -> None:
    def draw(choice: Choice, pose: Pose, size: tuple[float, float], text: float) -> None:
        icon, is_red = _ICONS.get(choice.tap[0], ""), choice.tap[-1] == RED_KING and choice.enabled
        paint.button(
            (seat, *choice.tap),
            pose,
            size,
            "" if icon else choice.label,
            board.tapper(seat, choice.tap) if choice.enabled else None,
            colour=theme.ALARM if is_red else theme.SEAT[seat] if choice.main else None,
            icon=icon,
            group=seat,
            text_size=text,
        )

    panel = board.panels[seat]
    width, top, foot = panel.width - 24, panel.pose.at(0, 108), panel.pose.at(0, -110)
    paint.add(Box((seat, "display"), top.at(-45, 0), width - 90, 62, theme.WELL, 16))
    left, right, room = top.at(14 - width / 2, 0), top.at(width / 2 - 104, 0), width - 200
    paint.text((seat, "entered"), left, offer.entered, 22, align="left", width=room, lines=2)
    paint.text((seat, "sum"), right, offer.total, 40, theme.GOLD, bold=True, align="right")
    *keys, erase, shut, kind, done = offer.choices
    columns = (len(keys) + 1) // 2
    step, half = (width + _GAP) / columns, (width - 96) / 2
    for index, key in enumerate(keys):
        row, column = divmod(index, columns)
        pose = panel.pose.at((column + 0.5 - columns / 2) * step, 36 - row * (_KEY_HEIGHT + _GAP))
        text = theme.LARGE if isinstance(key.label, str) else theme.SMALL
        draw(key, pose, (step - _GAP, _KEY_HEIGHT), text)
    draw(erase, top.at(width / 2 - 42, 0), (84, 62), theme.BODY)
    draw(shut, foot.at(42 - width / 2, 0), (84, 62), theme.BODY)
    draw(kind, foot.at(90 + (half - width) / 2, 0), (half, 62), theme.BODY)
    draw(done, foot.at((width - half) / 2, 0), (half, 62), theme.BODY)
