"""Snap on the screen, made of the parts that every board has. It only draws."""

from kiosk.controls.offer import STOCK
from kiosk.rules.actions import Seat
from kiosk.screen import theme
from kiosk.screen.board import centre, portrait
from kiosk.screen.board import seat as parts
from kiosk.screen.board.board import Board
from kiosk.screen.board.verdicts import draw_verdict
from kiosk.screen.host import Host
from kiosk.screen.painter import Painter
from kiosk.screen.scene import CENTRE, CardItem, Picture, Tag
from kiosk.table.snapshot import MatchState, Snapshot

from .rules import Snapped, SnapView, Turned

_CARD = 190, 190 * theme.CARD_SHAPE
_STOCK, _UNDER, _PILE = ((CENTRE.at(x, 0), *_CARD) for x in (-255, -45, 240))
_WON, _BUTTON = (110, 110 * theme.CARD_SHAPE), (210, 84)


class SnapBoard:
    def __init__(self, host: Host, match: MatchState) -> None:
        self._board = Board(host, match, depth=290)

    def draw(self, paint: Painter, snapshot: Snapshot) -> None:
        board = self._board
        for event in board.update(paint, snapshot):
            if isinstance(event, Turned):
                board.fly("pile", _STOCK, _PILE)
                board.fly("under", _PILE, _UNDER, turns_up=False)
            elif isinstance(event, Snapped) and event.is_right:
                won = board.panels[event.seat].pose, *_WON
                board.fly((event.seat, "won"), _PILE, won, turns_up=False)
        view = board.match.view
        assert isinstance(view, SnapView)
        parts.draw_light(paint, board, next(iter(view.asks), None))
        for seat in board.panels:
            self._draw_panel(paint, view, seat)
        draw = board.tapper(view.turn, STOCK) if view.turn else None
        centre.draw_stock(paint, board, _STOCK, draw)
        if view.under:
            paint.add(CardItem("under", *_UNDER, view.under, tweens=board.flights.get("under", ())))
        centre.draw_pile(paint, board, _PILE, None)
        centre.draw_note(paint, board, board.facings[0].at(0, -190), (620, 60))
        for moment, timeline in board.moments():
            draw_verdict(paint, board, moment, timeline)

    def _draw_panel(self, paint: Painter, view: SnapView, seat: Seat) -> None:
        board, panel = self._board, self._board.panels[seat]
        has_won, step = board.match.standings[seat].leads, panel.width * 0.29
        left, right = panel.pose.at(-step, -10), panel.pose.at(step - 10, -10)
        parts.draw_ground(paint, seat, panel, lit=seat in view.asks or has_won)
        portrait.draw_emblem(paint, board, seat, left.at(0, 26), 130)
        portrait.draw_name(paint, board, seat, left.at(0, -72), 200)
        if has_won:
            slam = board.since("crown", view.over).slam(0)
            paint.add(Picture((seat, "crown"), left.at(0, 100), "prizes/crown", 90, tweens=slam))
        if count := view.won[seat]:
            key, tag = (seat, "won"), Tag(count, theme.INK, theme.PAPER)
            paint.add(CardItem(key, panel.pose, *_WON, tag=tag, tweens=board.flights.get(key, ())))
        offer = board.offer(seat)
        parts.draw_choices(paint, board, seat, offer.choices, [right.at(0, 50)], _BUTTON)
        if view.playing:
            parts.draw_race_button(paint, board, seat, right.at(0, -50), _BUTTON, "SNAP!")
        parts.draw_tab(paint, board, seat, offer.prompt)
        parts.draw_menu(paint, board, seat, panel.pose.at(44 - panel.width / 2, 96), 1)
