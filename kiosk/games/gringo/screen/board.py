"""Gringo's board, as a page."""

from collections.abc import Callable

from kiosk.controls.offer import PILE, STOCK, Tap
from kiosk.games.gringo.screen import motion
from kiosk.games.gringo.screen.panel import SeatPanel
from kiosk.games.gringo.screen.slots import Slots
from kiosk.locale import Words, say
from kiosk.rules.game import Event
from kiosk.rules.gringo import events as ev
from kiosk.rules.gringo.view import GringoView
from kiosk.rules.words import a_rank
from kiosk.screen.board import centre
from kiosk.screen.board.board import Board
from kiosk.screen.board.pad import Pads
from kiosk.screen.host import Host
from kiosk.screen.painter import Painter
from kiosk.table.snapshot import MatchState, Snapshot


class GringoBoard:
    def __init__(self, host: Host, match: MatchState) -> None:
        self._board = Board(host, match)
        self._pads = Pads(host)

    def draw(self, paint: Painter, snapshot: Snapshot) -> None:
        board = self._board
        news = board.update(paint, snapshot)
        view = board.match.view
        assert isinstance(view, GringoView)
        for event in news:
            motion.animate(board, view, event)
        panels = [SeatPanel(board, view, seat, self._pads) for seat in board.panels]
        slots = Slots(board, view, {p.seat: p.offer for p in panels})
        for panel in panels:
            panel.draw(paint, slots)
        centre.draw_stock(paint, board, self._touch(view, STOCK))
        under = motion.under_the_top(board.match.events)
        centre.draw_pile(paint, board, self._touch(view, PILE), under, "powers")
        is_penalty = any(isinstance(event, ev.Penalised) for event in self._latest())
        centre.draw_story(paint, board, self._advice(view), in_order=is_penalty)

    def _latest(self) -> list[Event]:
        """The last thing that was done. A turn's beginning has no line of its own."""
        return [e for e in self._board.match.events[-2:] if not isinstance(e, ev.TurnBegan)][-1:]

    def _touch(self, view: GringoView, tap: Tap) -> Callable[[], None] | None:
        """The screen cannot tell whose finger it is, so a pile answers to whoever it is for."""
        between_turns = view.phase not in ("draw", "hold", "opening")
        seat = (view.next if between_turns and tap == STOCK else None) or view.turn
        return self._board.tapper(seat, tap) if seat and self._board.is_person(seat) else None

    def _advice(self, view: GringoView) -> Words:
        names = self._board.names
        if view.phase == "race" and view.top:
            return say("Who has {rank}? GRINGO!", rank=a_rank(view.top))
        if view.phase == "opening":
            return say("The lowest total wins. Remember your two near cards!")
        if view.playing and view.blocker:
            return say("Last lap: {name} has blocked", name=names[view.blocker])
        return ""
