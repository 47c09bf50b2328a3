"""Draws the keypad with which a seat enters its score."""

from kiosk.controls.offer import Choice
from kiosk.games.real.controls import RealOffer
from kiosk.rules.actions import Seat
from kiosk.rules.cards import JOKER
from kiosk.rules.real.profile import RED_KING
from kiosk.screen import theme
from kiosk.screen.board.board import Board
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, Picture, Pose

_KEY_HEIGHT, _GAP = 64, 6
_ICONS: dict[str | int, str] = {"erase": "backspace", "shut": "close"}
_FIGURES: dict[str | int, str] = {RED_KING: "suits/hearts", JOKER: "courts/joker"}


def draw_keypad(paint: Painter, board: Board, seat: Seat, offer: RealOffer) -> None:
    def draw(choice: Choice, pose: Pose, size: tuple[float, float], text: float) -> None:
        icon, figure = _ICONS.get(choice.tap[0], ""), _FIGURES.get(choice.tap[-1])
        is_key = choice.tap[0] == "key" and choice.enabled
        paint.button(
            (seat, *choice.tap),
            pose,
            size,
            "" if icon or figure else choice.label,
            board.tapper(seat, choice.tap) if choice.enabled else None,
            colour=theme.PAPER if is_key else paint.colour_of(seat) if choice.main else None,
            icon=icon,
            group=seat,
            text_size=text,
        )
        if choice.tap[-1] == RED_KING:
            paint.text((seat, "red king"), pose.at(-14, 0), "K", text, theme.RED, bold=True)
            pose, size = pose.at(16, 0), (30, 30)
        if figure:
            tint = theme.RED if choice.tap[-1] == RED_KING else theme.WHITE
            paint.add(Picture((seat, figure), pose, figure, min(size) - 6, tint))

    panel = board.panels[seat]
    width, top, foot = panel.width - 24, panel.pose.at(0, 104), panel.pose.at(0, -106)
    paint.add(Box((seat, "display"), top.at(-45, 0), width - 90, 68, theme.WELL, 16))
    left, right, room = top.at(14 - width / 2, 0), top.at(width / 2 - 104, 0), width - 200
    paint.text((seat, "entered"), left, offer.entered, 22, align="left", width=room, lines=2)
    paint.text(
        (seat, "sum"), right, offer.total, 40, theme.GOLD, bold=True, align="right", width=92
    )
    *keys, erase, shut, kind, done = offer.keypad
    columns = (len(keys) + 1) // 2
    step, half = (width + _GAP) / columns, (width - 96) / 2
    for index, key in enumerate(keys):
        row, column = divmod(index, columns)
        pose = panel.pose.at((column + 0.5 - columns / 2) * step, 34 - row * (_KEY_HEIGHT + _GAP))
        draw(key, pose, (step - _GAP, _KEY_HEIGHT), theme.LARGE)
    draw(erase, top.at(width / 2 - 42, 0), (84, 62), theme.BODY)
    draw(shut, foot.at(42 - width / 2, 0), (84, 62), theme.BODY)
    draw(kind, foot.at(90 + (half - width) / 2, 0), (half, 62), 28)
    draw(done, foot.at((width - half) / 2, 0), (half, 62), 28)
