"""Gringo's board, as a page."""

from collections.abc import Callable

from kiosk.controls.offer import PILE, STOCK, Tap
from kiosk.games.gringo.moments import count_of
from kiosk.games.gringo.screen import motion
from kiosk.games.gringo.screen.layout import Layout, depth_for, piles_for
from kiosk.games.gringo.screen.moments import draw_moment
from kiosk.games.gringo.screen.panel import SeatPanel
from kiosk.games.gringo.screen.slots import Slots
from kiosk.games.gringo.screen.spots import Spots, printed
from kiosk.rules.actions import Seat
from kiosk.rules.gringo.view import GringoView
from kiosk.screen.board import centre
from kiosk.screen.board.board import Board
from kiosk.screen.board.call import draw_wave, under_the_wave
from kiosk.screen.board.coaching import draw_coaching, note_spots
from kiosk.screen.board.count import Counting
from kiosk.screen.board.duel import under_a_duel
from kiosk.screen.board.pad import Pads
from kiosk.screen.board.seat import draw_light
from kiosk.screen.board.verdicts import draw_last_lap, draw_wash
from kiosk.screen.host import Host
from kiosk.screen.painter import Painter
from kiosk.screen.scene import CENTRE, HEIGHT, Picture
from kiosk.table.snapshot import MatchState, Snapshot


class GringoBoard:
    def __init__(self, host: Host, match: MatchState) -> None:
        self._depth = depth_for(len(match.players), has_notes=bool(match.coaching))
        self._board = Board(host, match, self._depth)
        self._pads = Pads(host)

    def draw(self, paint: Painter, snapshot: Snapshot) -> None:
        board = self._board
        news = board.update(paint, snapshot)
        view = board.match.view
        assert isinstance(view, GringoView)
        spots = self.spots(view)
        for event in news:
            motion.animate(board, spots, event)
        counting = Counting(board, count_of(view), view.winners) if view.points else None
        draw_wash(paint, board)
        if view.blocker and view.playing and not any(board.moments("right", "wrong")):
            draw_last_lap(paint, board, board.since("last lap", view.deal))
        if not board.match.moments and len(view.asks) < 2:
            draw_light(paint, board, next(iter(view.asks), view.turn))
        with paint.together(CENTRE, under_a_duel(board)):
            self._draw_table(paint, view, spots, counting)
        self.draw_words(paint, view, spots)
        for moment, timeline in board.moments():
            draw_moment(paint, board, spots, moment, timeline)

    def spots(self, view: GringoView) -> Spots:
        board = self._board
        return Spots(board, view, piles_for(len(view.slots), has_notes=bool(board.match.coaching)))

    def draw_words(self, paint: Painter, view: GringoView, spots: Spots) -> None:
        board = self._board
        draw_coaching(paint, board, note_spots(board, board.panels))
        centre.draw_note(paint, board, *centre.beside_the_stock(board, spots.stock))

    def draw_ranking(self, paint: Painter, view: GringoView, counting: Counting) -> None:
        counting.draw_ranking(paint, view.points, HEIGHT - 2 * self._depth)

    def draw_seat(
        self, paint: Painter, view: GringoView, seat: Seat, slots: Slots, counting: Counting | None
    ) -> None:
        layout = Layout(self._board.panels[seat], len(view.slots[seat]))
        SeatPanel(self._board, view, seat, layout, self._pads).draw(paint, slots, counting)

    def _draw_table(
        self, paint: Painter, view: GringoView, spots: Spots, counting: Counting | None
    ) -> None:
        """A seat's line lies over the race's ring, but the piles lie over a call's wave."""
        board = self._board
        is_calling = any(board.moments("call"))
        if is_calling:
            self._draw_panels(paint, view, spots, counting)
        coaching = board.match.coaching
        if counting and counting.has_begun and not (coaching and coaching.words):
            self.draw_ranking(paint, view, counting)
        else:
            self._draw_piles(paint, view, spots)
        if not is_calling:
            self._draw_panels(paint, view, spots, counting)

    def _draw_panels(
        self, paint: Painter, view: GringoView, spots: Spots, counting: Counting | None
    ) -> None:
        """A call's wave covers all but the caller's."""
        board, slots = self._board, Slots(self._board, view, spots, counting)
        waves = {moment.seats[0]: timeline for moment, timeline in board.moments("call")}
        for seat in sorted(board.panels, key=waves.__contains__):
            if seat in waves:
                draw_wave(paint, board, seat, waves[seat])
            with paint.together(CENTRE, under_the_wave(board, seat)):
                self.draw_seat(paint, view, seat, slots, counting)

    def _draw_piles(self, paint: Painter, view: GringoView, spots: Spots) -> None:
        board, under = self._board, motion.under_the_top(self._board.match.events)
        centre.draw_stock(paint, board, spots.stock, self._touch(view, STOCK))
        centre.draw_pile(paint, board, spots.pile, self._touch(view, PILE), under, printed)
        if view.phase == "power" and view.turn and not (board.match.moments or board.is_on_tv):
            pose = spots.pile[0].at(
                210, 0, board.turned_to_read(view.turn, board.panels[view.turn].pose).angle
            )
            step = board.since("power", (view.deal, view.stock))
            tweens = step.pop(0) + step.move(spots.pile[0], pose, 0, 0.35, "out_back")
            paint.add(Picture("power", pose, f"moments/{view.power}", 220, tweens=tweens))

    def _touch(self, view: GringoView, tap: Tap) -> Callable[[], None] | None:
        """The screen cannot tell whose finger it is, so a pile answers to whoever it is for."""
        between_turns = view.phase not in ("draw", "hold", "opening")
        seat = (view.next if between_turns and tap == STOCK else None) or view.turn
        return self._board.tapper(seat, tap) if seat and self._board.is_person(seat) else None
