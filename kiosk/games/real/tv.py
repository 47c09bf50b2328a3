"""Real cards on a television, which is then a referee and a score sheet for the whole room."""

from fractions import Fraction

from kiosk.controls.names import written_total
from kiosk.games.real.board import RealBoard
from kiosk.games.real.headline import Headline, footer
from kiosk.games.real.moments import steps_to
from kiosk.games.real.motion import CARD, LAST_MOVE
from kiosk.games.real.sheet import margin
from kiosk.locale import Words, say
from kiosk.rules.actions import Seat
from kiosk.rules.real.view import RealView
from kiosk.rules.words import signed
from kiosk.screen import theme
from kiosk.screen.board.count import Counting
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, CardItem, Picture, Pose, Tag
from kiosk.screen.tv import layout as tv
from kiosk.screen.tv.caption import Caption, draw_caption, draw_last_move
from kiosk.screen.tv.plate import draw_plate
from kiosk.screen.tv.scores import MOST_COLUMNS, Row, draw_ranking, draw_scores
from kiosk.table.photo_finish import photo_finish


class RealTvBoard(RealBoard):
    def stock(self, view: RealView) -> Pose:
        return tv.OVERLAY[0].at((CARD[0] - tv.OVERLAY[1]) / 2 + 12, 0)

    def home(self, seat: Seat) -> Pose:
        return self._plate(seat).emblem[0]

    def draw_ranking(self, paint: Painter, view: RealView, counting: Counting) -> None:
        draw_ranking(paint, self._board, counting, view.points)

    def draw_middle(self, paint: Painter, view: RealView, words: Headline) -> None:
        board, race = self._board, self._board.match.race
        seats = view.callers or (view.winners[-1] if view.phase == "ended" else ())
        if seats or not words.hint:
            draw_caption(paint, board, words.hint, Caption(words.title, seats))
        else:
            served = [view.served] if view.served and view.playing else []
            draw_caption(paint, board, words.title, Caption(words.hint, served))
        if words.trouble or words.put_back:
            _draw_tasks(paint, words)
        elif view.callers and race and race.first:
            lanes = photo_finish(race)
            rows = [Row(lane.seat, margin(lane, lanes), lane.won) for lane in lanes]
            draw_scores(paint, board, rows, total_width=320)
        else:
            self._draw_scores(paint, view)
        story, (pose, width, height) = footer(view, board.snapshot, board.names, words), tv.OVERLAY
        taken = CARD[0] + 24 if view.hopper else 0
        spot = pose.at(taken / 2, 0), width - taken, height
        draw_last_move(paint, board, LAST_MOVE.news(board) if story else (), story, spot)
        if view.hopper:
            tag, mark = Tag(view.stock, theme.INK, theme.PAPER), view.served
            colour = paint.colour_of(mark) if mark else None
            paint.add(CardItem("stock", self.stock(view), *CARD, mark=colour, tag=tag))

    def draw_seat(
        self, paint: Painter, view: RealView, seat: Seat, story: Words, counting: Counting | None
    ) -> None:
        board, plate = self._board, self._plate(seat)
        is_lit = seat in view.asks or (seat == view.served and not view.callers)
        is_lit = counting.is_lit(seat) if counting else is_lit
        draw_plate(paint, board, seat, plate, lit=is_lit)
        pose, size = plate.side[0], plate.side[1]
        if counting:
            counting.draw_sum(paint, seat, steps_to(view.points[seat]), pose, size)
        elif view.phase == "dealing" and view.hopper:
            got = Tag(view.hand - view.hopper.owed.count(seat), theme.INK, theme.PAPER)
            paint.add(CardItem((seat, "got"), pose, size * 0.8, size * 1.12, tag=got))
        elif view.phase == "count":
            name = "moments/right" if seat in view.points else "moments/hourglass"
            paint.add(Picture((seat, "counted"), pose, name, size))
        elif seat in view.callers:
            paint.add(Picture((seat, "caller"), pose, "prizes/bolt", size))
        elif seat == view.blocker and not any(board.moments("block")):
            paint.add(Picture((seat, "blocker"), pose, "prizes/padlock", size))

    def _plate(self, seat: Seat) -> tv.PanelParts:
        return tv.player_alone(self._board.panels[seat])

    def _draw_scores(self, paint: Painter, view: RealView) -> None:
        """The last few deals, and the totals."""
        deals, order = range(len(view.sheet))[-MOST_COLUMNS:], 1 if view.levels else -1
        rows = [
            Row(
                seat,
                written_total(view.totals[seat]),
                bool(view.sheet) and seat in view.leaders,
                [signed(view.sheet[n][seat]) if seat in view.sheet[n] else "·" for n in deals],
            )
            for seat in sorted(view.totals, key=lambda seat: order * Fraction(view.totals[seat]))
        ]
        heads = [str(view.levels[n] if view.levels else n + 1) for n in deals]
        total = say("Total") if view.levels else say("Points")
        draw_scores(paint, self._board, rows, [*heads, total])


def _draw_tasks(paint: Painter, words: Headline) -> None:
    """What must be done to the dealer. Cards to put back come first."""
    (pose, width, _), tasks = tv.MIDDLE, filter(None, (words.put_back, words.trouble))
    text, fill = (
        "\n".join(map(paint.translate, tasks)),
        theme.ALARM if words.trouble else theme.GOLD,
    )
    paint.add(Box(("tasks", "box"), *tv.MIDDLE, fill, 40, shadow=6))
    size, lines = (44, 7) if len(text) < 130 else (theme.SOFA, 9)
    paint.text("tasks", pose, text, size, theme.INK, bold=True, width=width - 40, lines=lines)
