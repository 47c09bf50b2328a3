"""Eleven's board, as a page."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from kiosk.controls.offer import PILE, STOCK, Tap
from kiosk.games.eleven.moments import count_of, crowned
from kiosk.games.eleven.screen.hand import HandOnPanel
from kiosk.games.eleven.screen.layout import depth_for
from kiosk.games.eleven.screen.melds import draw_melds
from kiosk.games.eleven.screen.moments import draw_moment
from kiosk.games.eleven.screen.motion import Motion, marked, under_the_top
from kiosk.games.eleven.screen.panel import SeatPanel
from kiosk.games.eleven.screen.sheet import draw_sheet
from kiosk.games.eleven.screen.spots import Spots
from kiosk.locale import say
from kiosk.rules.eleven import events as ev
from kiosk.rules.eleven.view import ElevenView
from kiosk.screen import theme
from kiosk.screen.board import centre
from kiosk.screen.board.board import Board, Spot
from kiosk.screen.board.coaching import draw_coaching
from kiosk.screen.board.count import Counting
from kiosk.screen.board.seat import draw_light
from kiosk.screen.host import Host
from kiosk.screen.painter import Painter
from kiosk.screen.scene import HEIGHT, Box
from kiosk.table.inputs import CloseHand
from kiosk.table.snapshot import MatchState, Snapshot


class ElevenBoard:
    def __init__(self, host: Host, match: MatchState) -> None:
        self._board = board = Board(host, match)
        self._hands = {seat: HandOnPanel(board, seat) for seat in match.players}
        self._motion = Motion(board)

    def draw(self, paint: Painter, snapshot: Snapshot) -> None:
        board = self._board
        news = board.update(paint, snapshot)
        view = board.match.view
        assert isinstance(view, ElevenView)
        counting = Counting(board, count_of(view), crowned(view)) if view.shown else None
        counting = counting if counting and counting.has_begun else None
        spots = self.spots(view, shows_all=counting is not None)
        board.panels = {seat: layout.panel for seat, layout in spots.layouts.items()}
        for event in news:
            self._motion.show(view, spots, event)
            if isinstance(event, ev.Discarded) and not board.match.seats[event.seat].shielded:
                board.host.send(CloseHand(event.seat))
        draw_light(paint, board, view.turn)
        self.draw_table(paint, view, spots, counting)
        for moment, timeline in board.moments():
            draw_moment(paint, board, spots, moment, timeline)

    def spots(self, view: ElevenView, *, shows_all: bool) -> Spots:
        return Spots(self._board, view, shows_all=shows_all)

    def draw_table(
        self, paint: Painter, view: ElevenView, spots: Spots, counting: Counting | None
    ) -> None:
        board, note = self._board, self._note_spot()
        if not counting:
            self._draw_cards(paint, view, spots)
            self._draw_who_wants_it(paint, spots.pile)
        elif board.match.moments:
            room = HEIGHT - 2 * depth_for(is_alone=False)
            counting.draw_ranking(paint, view.sheet[-1].points, room)
        elif not board.match.coaching:
            draw_sheet(paint, board, view)
        for seat, layout in spots.layouts.items():
            SeatPanel(board, view, seat, layout).draw(paint, self._hands[seat], counting)
        self._motion.draw(paint)
        draw_coaching(paint, board, spots.notes)
        centre.draw_note(paint, board, note[0], note[1:])

    def _draw_cards(self, paint: Painter, view: ElevenView, spots: Spots) -> None:
        board, events = self._board, self._board.match.events
        greyed = partial(replace, dim=view.playing and not view.live)
        centre.draw_stock(paint, board, spots.stock, self._touch(view, STOCK))
        tap = self._touch(view, PILE)
        centre.draw_pile(paint, board, spots.pile, tap, under_the_top(events), greyed)
        draw_melds(paint, board, view, spots, marked(view, events))

    def _draw_who_wants_it(self, paint: Painter, pile: Spot) -> None:
        """Whoever pressed first waits beside the discard, until the next player has chosen."""
        board, race = self._board, self._board.match.race
        seats = (race.first or race.leading) if race and race.phase in ("open", "latched") else ()
        for index, seat in enumerate(seats):
            spot = pile[0].at(pile[1] * 0.93 + 50, ((len(seats) - 1) / 2 - index) * 150)
            pose, key = spot._replace(angle=board.facings[0].angle), ("wants", seat)
            since = board.since(key, race and race.number)
            rush = since.move(board.panels[seat].pose, pose, 0, 0.35, "out_back")
            with paint.together(pose, rush):
                board.emblem(paint, key, pose.at(0, 16), seat, 116)
                label, colour = pose.at(0, -50), paint.colour_of(seat)
                paint.add(Box((key, "box"), label, 136, 38, colour, 19, shadow=4))
                paint.text(key, label, say("I want it!"), 24, theme.INK, bold=True, width=126)

    def _note_spot(self) -> Spot:
        side = self._board.facings[0]
        if side.angle % 180:
            return side.at(0, 440), 700, 170
        return side._replace(x=side.x + 550), 440, 290

    def _touch(self, view: ElevenView, tap: Tap) -> Callable[[], None] | None:
        """The screen cannot tell whose finger it is, so a pile answers to whose turn it is."""
        seat = view.turn
        return self._board.tapper(seat, tap) if seat and self._board.is_person(seat) else None
