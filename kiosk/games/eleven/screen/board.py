"""Eleven's board, as a page."""

import time
from collections.abc import Callable

from kiosk.controls.offer import PILE, STOCK, Tap
from kiosk.games.eleven.controls import ElevenControls
from kiosk.games.eleven.controls.offer import MeldChoice
from kiosk.games.eleven.screen import motion
from kiosk.games.eleven.screen.choices import Choices
from kiosk.games.eleven.screen.hand import Hands
from kiosk.games.eleven.screen.layout import REACH, Layout, laid_out
from kiosk.games.eleven.screen.melds import draw_melds, meld_spots
from kiosk.games.eleven.screen.opening import Opening
from kiosk.games.eleven.screen.panel import SeatPanel, Shared
from kiosk.games.eleven.screen.sheet import draw_sheet
from kiosk.locale import Words, listed, say
from kiosk.rules.actions import Seat
from kiosk.rules.eleven import events as ev
from kiosk.rules.eleven.telling import level_name
from kiosk.rules.eleven.view import ElevenView
from kiosk.rules.game import Event
from kiosk.screen import theme
from kiosk.screen.board import centre
from kiosk.screen.board.board import Board
from kiosk.screen.host import Host
from kiosk.screen.painter import Painter
from kiosk.table.snapshot import MatchState, Snapshot


class ElevenBoard:
    def __init__(self, host: Host, match: MatchState) -> None:
        self._board = board = Board(host, match, ElevenControls, REACH)
        opening = Opening(host)
        self._shared = Shared(board, opening, Hands(board, opening), Choices(board))
        self._sheet_s = 0.0
        """When the score sheet may cover the piles: once the last card has been seen to land."""
        self._offered: tuple[Seat, int] | None = None
        """Who has priority, and how often their arcade button had been pressed."""

    def draw(self, paint: Painter, snapshot: Snapshot) -> None:
        board = self._board
        news = board.update(paint, snapshot)
        view = board.match.view
        assert isinstance(view, ElevenView)
        self._answer_needless_press(view, snapshot)
        layouts = {seat: self._layout(view, seat) for seat in board.panels}
        melds = meld_spots(view, layouts)
        for event in news:
            motion.animate(board, view, layouts, melds, event)
            self._note(event)
        shows_sheet = bool(view.sheet) and not view.playing and time.monotonic() >= self._sheet_s
        panels = [
            SeatPanel(self._shared, view, seat, layout, shows_sheet)
            for seat, layout in layouts.items()
        ]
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
        player, is_alone = board.match.players[seat], seat == board.match.alone
        # Whoever left a robot in their place still needs the button that ends the match.
        is_person = board.is_person(seat) or (view.over and player.away)
        return laid_out(board.panels[seat], view.counts[seat], is_person, laid, is_alone)

    def _draw_centre(self, paint: Painter, view: ElevenView) -> None:
        board = self._board
        centre.draw_stock(paint, board, self._touch(view, STOCK))
        under = motion.under_the_top(board.match.events)
        is_dead = view.playing and not view.live
        centre.draw_pile(paint, board, self._touch(view, PILE), under, dim=is_dead)
        centre.draw_story(paint, board, self._advice(view))

    def _answer_needless_press(self, view: ElevenView, snapshot: Snapshot) -> None:
        """The player with priority is not in the race, so their button would seem broken."""
        before, seat = self._offered, view.turn if view.phase == "offer" else None
        self._offered = (seat, snapshot.buttons[seat].presses) if seat else None
        has_pressed = before and before[0] == seat and before != self._offered
        if seat and has_pressed and self._board.is_person(seat):
            self._board.inform(seat, say("You have priority: tap the discard if you want it"))

    def _note(self, event: Event) -> None:
        match event:
            case ev.Discarded(seat) if self._board.is_person(seat):
                self._shared.opening.end_turn(seat)
            case ev.Scored():
                seconds = 3 * theme.FLIGHT_S * self._board.snapshot.tempo
                self._sheet_s = time.monotonic() + seconds
                self._board.host.stage.wake(seconds + 0.02)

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
            first = listed(board.names[seat] for seat in race.first)
            return say("{first} pressed first · waiting on {name}", first=first, name=name)
        if view.phase == "offer":
            return say("{name} has priority · {level}", name=name, level=level)
        if not view.rebuilds and view.stock < 2 * len(view.counts):
            return say("The level ends when this stock runs out")
        # Until the first draw, the line above names the level.
        return "" if view.phase == "draw" and not view.discarder else level

    def _was_just_claimed(self) -> bool:
        """The draw may follow a claim at once, so the claim keeps the second line."""
        return [type(event) for event in self._board.match.events[-2:-1]] == [ev.Claimed]
