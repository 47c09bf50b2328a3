"""Eleven on a television: each seat's panel holds its closed hand, and then its melds."""

from collections.abc import Sequence
from itertools import count

from kiosk.games.eleven.screen.board import ElevenBoard
from kiosk.games.eleven.screen.fan import draw_fan
from kiosk.games.eleven.screen.layout import Layout, cells, tile
from kiosk.games.eleven.screen.melds import draw_contract
from kiosk.games.eleven.screen.news import LAST_MOVE, is_running_out, next_level
from kiosk.games.eleven.screen.packing import BETWEEN_CARDS, TRAY
from kiosk.games.eleven.screen.spots import Spots
from kiosk.locale import Words, say
from kiosk.rules.actions import Seat
from kiosk.rules.eleven.levels import points
from kiosk.rules.eleven.telling import level_name
from kiosk.rules.eleven.view import ElevenView
from kiosk.screen import theme
from kiosk.screen.board.board import Board, Spot
from kiosk.screen.board.centre import Piles
from kiosk.screen.board.count import Counting
from kiosk.screen.host import Host
from kiosk.screen.painter import Painter
from kiosk.screen.places import Panel
from kiosk.screen.scene import CardItem, Picture
from kiosk.screen.tv import layout as tv
from kiosk.screen.tv.caption import draw_caption, draw_last_move, usual_caption
from kiosk.screen.tv.plate import draw_plate
from kiosk.screen.tv.scores import Row, draw_ranking, draw_scores
from kiosk.table.snapshot import MatchState

_SIDE, _SMALL_FAN, _LARGEST_FAN = 156, 48, 146
_LARGEST_CARD, _APART = 128, 8


class TvLayout(Layout):
    """It `is_open` once melds or counted cards take the room, and the hand is small."""

    @property
    def panel(self) -> Panel:
        return self.room

    @property
    def kept_clear(self) -> Panel:
        """Melds lie on the panel itself, so an alarm rings in the caption's place."""
        return Panel(*tv.CAPTION, self.room.outward, 0)

    @property
    def plate(self) -> tv.PanelParts:
        return tv.player_above(self.room, _SIDE * self.is_open)

    @property
    def fan(self) -> Spot:
        pose, _, height = self.plate.side if self.is_open else self.plate.room
        width = _SMALL_FAN if self.is_open else min(_LARGEST_FAN, height * 0.39)
        return pose.at(0, 0 if self.is_open else height * 0.21), width, width * theme.CARD_SHAPE

    @property
    def hand_card(self) -> Spot:
        return self.fan


class TvSpots(Spots):
    def __init__(self, board: Board, view: ElevenView, *, shows_all: bool) -> None:
        piles, self._view = Piles(tv.PILE_WIDTH), view
        self.stock, self.pile, self.melds = piles.stock, piles.pile, {}
        self.layouts = {
            seat: TvLayout(panel, is_open=shows_all or seat in view.down)
            for seat, panel in board.panels.items()
        }
        for seat in view.down:
            numbers, room = self.numbers(seat), tv.player_above(board.panels[seat]).room
            sizes = [len(view.melds[number - 1].cards) for number in numbers]
            self.melds |= zip(numbers, in_rows(sizes, room), strict=True)


def in_rows(sizes: Sequence[int], room: Spot) -> list[Spot]:
    """The whole of each meld, in reading order and as large as they can be."""
    pose, width, height = room
    for step in count():
        card, rows = _LARGEST_CARD * 0.96**step, [list[float]()]
        for size in sizes:
            length = size * (card + BETWEEN_CARDS) - BETWEEN_CARDS + TRAY + _APART
            if rows[-1] and sum(rows[-1]) + length > width + _APART:
                rows.append([])
            rows[-1].append(length)
        high = min(card * 1.4 + TRAY + _APART, (height + _APART) / len(rows))
        if high - TRAY - _APART >= card * 1.15 and max(map(sum, rows)) <= width + _APART:
            break
    return [
        (
            pose.at(
                sum(row[:index]) + (length - sum(row)) / 2, ((len(rows) - 1) / 2 - line) * high
            ),
            length - _APART,
            high - _APART,
        )
        for line, row in enumerate(rows)
        for index, length in enumerate(row)
    ]


class ElevenTvBoard(ElevenBoard):
    def __init__(self, host: Host, match: MatchState) -> None:
        super().__init__(host, match)
        self._board.tv_depth = tv.DEEPEST

    def spots(self, view: ElevenView, *, shows_all: bool) -> Spots:
        return TvSpots(self._board, view, shows_all=shows_all)

    def draw_table(
        self, paint: Painter, view: ElevenView, spots: Spots, counting: Counting | None
    ) -> None:
        board = self._board
        for seat, layout in spots.layouts.items():
            self._draw_seat(paint, view, seat, TvLayout(*layout), counting)
        draw_caption(paint, board, self._title(view), usual_caption(board))
        news = () if counting else LAST_MOVE.news(board)
        draw_last_move(paint, board, news, LAST_MOVE.lasting_words(board))
        if not counting:
            self._draw_cards(paint, view, spots)
        elif board.match.moments:
            draw_ranking(paint, board, counting, view.sheet[-1].points)
        else:
            self._draw_sheet(paint, view)
        self._motion.draw(paint)

    def _title(self, view: ElevenView) -> Words:
        if not (view.playing or view.over or self._board.match.moments):
            return next_level(view)
        if view.playing and is_running_out(view):
            return say("The stock is running out")
        return level_name(view.level)

    def _draw_seat(
        self,
        paint: Painter,
        view: ElevenView,
        seat: Seat,
        layout: TvLayout,
        counting: Counting | None,
    ) -> None:
        board, plate = self._board, layout.plate
        is_lit = counting.is_lit(seat) if counting else seat == view.turn
        draw_plate(paint, board, seat, plate, lit=is_lit)
        if counting:
            cards, (side, _, size) = view.shown[seat], plate.side
            for index, cell in enumerate(cells(plate.room, len(cards), widest=_LARGEST_CARD)):
                key, turn_up = (seat, "counted", index), counting.turn_up(seat, index)
                paint.add(CardItem(key, *tile(cell), cards[index], "tile", tweens=turn_up))
            if not cards:
                flag, pop = plate.room[2] * 0.8, counting.arrival(seat)
                paint.add(Picture((seat, "out"), plate.room[0], "moments/flag", flag, tweens=pop))
            worths = [points([card]) for card in cards]
            counting.draw_sum(paint, seat, worths, side.at(10, -10), min(120, size))
            return
        draw_fan(paint, board, seat, layout, view.counts[seat])
        if not layout.is_open:
            pose, width, height = plate.room
            foot, widest = pose.at(0, -height * 0.36), height * 0.18
            draw_contract(paint, (seat, "needs"), view.contract, foot, width - 20, widest)
        if view.playing and view.counts[seat] == 1:
            paint.add(Picture((seat, "bell"), layout.fan[0].at(54, 0), "moments/bell", 68))

    def _draw_sheet(self, paint: Painter, view: ElevenView) -> None:
        ranked = sorted(view.totals, key=lambda seat: int(view.totals[seat]))
        best, pop = view.totals[ranked[0]], self._board.since("sheet", view.deal).appear(0, 0.2)
        rows = [
            Row(
                s,
                view.totals[s],
                view.totals[s] == best,
                [str(r.points[s]) for r in view.sheet],
                pop,
            )
            for s in ranked
        ]
        draw_scores(paint, self._board, rows, [*(str(r.level) for r in view.sheet), say("Total")])
