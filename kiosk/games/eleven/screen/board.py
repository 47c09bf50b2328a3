"""Eleven's board, as a page."""

from collections.abc import Callable

from kiosk.controls.offer import PILE, STOCK, Tap
from kiosk.games.eleven.controls.offer import MeldChoice
from kiosk.games.eleven.screen import motion
from kiosk.games.eleven.screen.choices import Choices
from kiosk.games.eleven.screen.hand import Hands
from kiosk.games.eleven.screen.layout import REACH, Layout, laid_out
from kiosk.games.eleven.screen.melds import draw_melds, meld_spots
from kiosk.games.eleven.screen.panel import SeatPanel, Shared
from kiosk.games.eleven.screen.sheet import draw_sheet
from kiosk.locale import Words, say
from kiosk.rules.actions import Seat
from kiosk.rules.eleven import events as ev
from kiosk.rules.eleven.telling import level_name
from kiosk.rules.eleven.view import ElevenView
from kiosk.rules.game import Event
from kiosk.screen.board import centre
from kiosk.screen.board.board import Board
from kiosk.screen.host import Host
from kiosk.screen.painter import Painter
from kiosk.table.inputs import CloseHand
from kiosk.table.snapshot import MatchState, Snapshot
from kiosk.table.story import who_is_awaited


class ElevenBoard:
    def __init__(self, host: Host, match: MatchState) -> None:
        self._board = board = Board(host, match, REACH)
        self._shared = Shared(board, Hands(board), Choices(board))

    def draw(self, paint: Painter, snapshot: Snapshot) -> None:
        board = self._board
        news = board.update(paint, snapshot)
        view = board.match.view
        assert isinstance(view, ElevenView)
        layouts = {seat: self._layout(view, seat) for seat in board.panels}
        melds = meld_spots(view, layouts)
        for event in news:
            motion.animate(board, view, layouts, melds, event)
            self._note(event)
        shows_sheet = bool(view.sheet) and not view.playing and not board.match.moments
        panels = [SeatPanel(self._shared, view, seat, layout) for seat, layout in layouts.items()]
        for panel in panels:
            panel.draw(paint)
        places = [c for panel in panels for c in panel.offer.choices if isinstance(c, MeldChoice)]
        draw_melds(paint, board, view, melds, places, motion.marked(view, board.match.events))
        if shows_sheet:
            draw_sheet(paint, board, view)
        else:
            self._draw_centre(paint, view)

    def _layout(self, view: ElevenView, seat: Seat) -> Layout:
        board = self._board
        laid = sum(len(meld.cards) for meld in view.melds if meld.owner == seat)
        has_buttons = board.is_person(seat) or bool(board.offer(seat).choices)
        is_alone = seat == board.match.alone
        return laid_out(board.panels[seat], view.counts[seat], has_buttons, laid, is_alone)

    def _draw_centre(self, paint: Painter, view: ElevenView) -> None:
        board = self._board
        centre.draw_stock(paint, board, self._touch(view, STOCK))
        under = motion.under_the_top(board.match.events)
        is_dead = view.playing and not view.live
        centre.draw_pile(paint, board, self._touch(view, PILE), under, dim=is_dead)
        centre.draw_story(paint, board, self._advice(view))

    def _note(self, event: Event) -> None:
        """A hand closes at the end of its turn, unless it is behind a shield."""
        if isinstance(event, ev.Discarded) and not self._board.match.seats[event.seat].shielded:
            self._board.host.send(CloseHand(event.seat))

    def _touch(self, view: ElevenView, tap: Tap) -> Callable[[], None] | None:
        """The screen cannot tell whose finger it is, so a pile answers to whose turn it is."""
        seat = view.turn
        return self._board.tapper(seat, tap) if seat and self._board.is_person(seat) else None

    def _advice(self, view: ElevenView) -> Words:
        board, level = self._board, level_name(view.level)
        race = board.match.race
        if not view.turn or self._was_just_claimed():
            return ""
        name = board.names[view.turn]
        if view.phase == "offer" and race and race.phase == "latched":
            return who_is_awaited(board.match)
        if view.phase == "offer":
            return say("{name} has priority · {level}", name=name, level=level)
        if not view.rebuilds and view.stock < 2 * len(view.counts):
            return say("The level ends when this stock runs out")
        # Until the first draw, the line above names the level.
        return "" if view.phase == "draw" and not view.discarder else level

    def _was_just_claimed(self) -> bool:
        """The draw may follow a claim at once, so the claim keeps the second line."""
        return [type(event) for event in self._board.match.events[-2:-1]] == [ev.Claimed]
