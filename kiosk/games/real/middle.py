"""The middle of the table with real cards: the dealer's stock, and a sheet for each side."""

from kiosk.games.real.headline import Headline
from kiosk.games.real.motion import CARD
from kiosk.games.real.sheet import Lists
from kiosk.locale import say
from kiosk.rules.real.view import RealView
from kiosk.screen import theme
from kiosk.screen.board.board import Board
from kiosk.screen.large_print import enlarged
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, CardItem, Key, Pose, Zone
from kiosk.screen.wrap import lines_of
from kiosk.table.photo_finish import photo_finish

_HEIGHT = 364
_HALF = 612
"""From the centre to the panel at an end, less its tab."""
_STOCK_ROOM = 190


class Middle:
    def __init__(self, board: Board, view: RealView) -> None:
        self._board, self._view = board, view
        along = [side for side in board.facings if side.angle % 180 == 0]
        self._sides, self._are_ends = along or board.facings, not along
        self.stock = self._sides[0].at(400 if len(self._sides) == 1 else 0, 0)

    def draw(self, paint: Painter, words: Headline) -> None:
        room = _STOCK_ROOM if self._view.hopper else 12
        for side in self._sides:
            if self._are_ends:
                width, pose = 760.0, side.at(0, -_HEIGHT / 2 - (170 if self._view.hopper else 20))
            elif len(self._sides) == 1:
                width, pose = 760.0, side.at(-room / 2, 0)
            else:
                width = _HALF - room / 2
                pose = side.at(width / 2 - _HALF, 0)
            self._draw_sheet(paint, ("middle", side.angle), pose, width, words)
        if self._view.hopper:
            self._draw_stock(paint)

    def _draw_sheet(
        self, paint: Painter, key: Key, pose: Pose, width: float, words: Headline
    ) -> None:
        board, view, inner = self._board, self._view, width - 28
        colour = paint.colour_of(view.callers[0]) if len(view.callers) == 1 else theme.PAPER
        line = theme.ALARM if words.trouble else colour if view.callers else theme.OUTLINE
        paint.add(Box((key, "box"), pose, width, _HEIGHT, theme.SHEET, 32, line, 3, shadow=5))
        title, hint = (key, "title"), (key, "hint")
        is_long = board.host.stage.measure(paint.translate(words.title), 28, True) > inner
        size, lines = (theme.SMALL, 2) if is_long else (36, 1)  # A line shrinks by only a quarter.
        top, stage = pose.at(0, 148), board.host.stage
        readers = (s for s in board.match.people if board.panels[s].pose.angle == pose.angle)
        scale = max(map(board.print_size, readers), default=1)
        hint_lines = len(lines_of(stage, paint.translate(words.hint), 23, inner, bold=False))
        with enlarged(paint, stage, 1 if is_long else scale):
            paint.text(title, top, words.title, size, colour, bold=True, width=inner, lines=lines)
        with enlarged(paint, stage, scale if hint_lines < 3 else 1):
            spot, lines = pose.at(0, 84), 2 if scale > 1 and hint_lines < 3 else 3
            paint.text(hint, spot, words.hint, 23, theme.GOLD, width=inner, lines=lines)
        lists, race = Lists(paint, board, key, pose.at(0, 44), inner), board.match.race
        if words.trouble or words.put_back:
            _draw_tasks(paint, key, pose, inner, words)
        elif view.callers and race and race.first:
            lists.draw_presses(photo_finish(race))
        else:
            lists.draw_scores(view)

    def _draw_stock(self, paint: Painter) -> None:
        board, view, pose = self._board, self._view, self.stock
        turn, mark = view.turn, paint.colour_of(view.served) if view.served else None
        if view.stock:
            paint.add(CardItem("stock under", pose.at(-5, -5), *CARD))
            paint.add(CardItem("stock", pose, *CARD, mark=mark))
        else:
            paint.add(Box("no stock", pose, *CARD, None, 14, theme.OUTLINE, 3, dashed=True))
        count = f"≈ {view.stock}" if view.hopper and view.hopper.rebuilds else str(view.stock)
        can_draw = turn is not None and "draw" in view.moves[turn]
        for side in self._sides:
            key, side = ("count", side.angle), pose._replace(angle=side.angle)
            middle = side.at(0, -44 * (len(self._sides) - 1))
            paint.add(Box((key, "box"), middle, 108, 56, theme.INK, 28))
            paint.text(key, middle, count, theme.LARGE, bold=True, width=96)
            if can_draw:
                how = say("Tap to draw") if turn in paint.tapping else say("Hold to draw")
                below = side.at(0, -140)
                paint.text((key, "how"), below, how, theme.SMALL, theme.MIST, width=176, lines=2)
        if turn and can_draw:
            draw = board.tapper(turn, ("draw",))
            paint.zone(Zone("stock", pose, CARD[0] + 24, CARD[1] + 24, hold=draw, group=turn))


def _draw_tasks(paint: Painter, key: Key, pose: Pose, width: float, words: Headline) -> None:
    """What must be done to the dealer. Cards to put back come first, on a band of their own."""
    is_shared = bool(words.put_back and words.trouble)
    if words.put_back:
        y, height, size, lines = (0, 86, 22, 3) if is_shared else (-62, 200, 34, 4)
        band, text, inner = pose.at(0, y), words.put_back, width - 24
        paint.add(Box((key, "put back", "box"), band, width, height, theme.GOLD, 22))
        paint.text(
            (key, "put back"), band, text, size, theme.INK, bold=True, width=inner, lines=lines
        )
    y, size, lines = (-112, 22, 5) if is_shared else (-66, 28, 6)
    spot, ink = pose.at(0, y), theme.ALARM
    paint.text((key, "help"), spot, words.trouble, size, ink, bold=True, width=width, lines=lines)
