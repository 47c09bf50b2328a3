"""The board of both games with real cards, as a page."""

from kiosk.games.real import motion
from kiosk.games.real.headline import Headline, footer, headline
from kiosk.games.real.middle import Middle
from kiosk.games.real.moments import count_of
from kiosk.games.real.panel import SeatPanel, emblem_spot
from kiosk.locale import Words
from kiosk.rules.actions import Seat
from kiosk.rules.game import Event
from kiosk.rules.real import events as ev
from kiosk.rules.real.view import RealView
from kiosk.screen.board.board import Board
from kiosk.screen.board.call import draw_wave, under_the_wave
from kiosk.screen.board.count import Counting
from kiosk.screen.board.countdown import countdown
from kiosk.screen.board.seat import draw_light
from kiosk.screen.board.verdicts import draw_last_lap, draw_wash
from kiosk.screen.host import Host
from kiosk.screen.painter import Painter
from kiosk.screen.places import DEPTH
from kiosk.screen.scene import CENTRE, HEIGHT, Pose
from kiosk.screen.timeline import Timeline
from kiosk.table.snapshot import MatchState, Snapshot

_SOUNDS = {"load": "deal", "count": "turn"}


class RealBoard:
    def __init__(self, host: Host, match: MatchState) -> None:
        self._board = Board(host, match)
        self._sent: dict[Seat, Timeline] = {}
        """When the dealer last sent a card to each seat."""

    def draw(self, paint: Painter, snapshot: Snapshot) -> None:
        board = self._board
        for event in board.update(paint, snapshot):
            self._note(event)
        view = board.match.view
        assert isinstance(view, RealView)
        words = headline(view, snapshot, board.names)
        words = words._replace(hint=countdown(board) or words.hint)
        has_ended = view.phase == "ended"
        counting = Counting(board, count_of(view), view.winners[-1]) if has_ended else None
        draw_wash(paint, board)
        is_clear = all(moment.name == "turn" for moment in board.match.moments)
        for _, timeline in board.moments("block"):
            draw_last_lap(paint, board, timeline)
        if is_clear and not view.callers and view.phase != "dealing":
            draw_light(paint, board, view.served)
        if counting and board.match.keeps_a_secret:
            self.draw_ranking(paint, view, counting)
        elif is_clear:
            self.draw_middle(paint, view, words)
        story = footer(view, snapshot, board.names, words) or words.hint or words.title
        self._draw_panels(paint, view, story, counting)
        for seat, timeline in self._sent.items():
            motion.draw_card_to(paint, ("sent", seat), self.stock(view), self.home(seat), timeline)
        for moment, timeline in board.moments():
            motion.draw_moment(paint, board, moment, timeline, self.home(moment.seats[0]))

    def stock(self, view: RealView) -> Pose:
        return Middle(self._board, view).stock

    def home(self, seat: Seat) -> Pose:
        """Its emblem."""
        return emblem_spot(self._board.panels[seat])

    def draw_ranking(self, paint: Painter, view: RealView, counting: Counting) -> None:
        counting.draw_ranking(paint, view.points, HEIGHT - 2 * DEPTH)

    def draw_middle(self, paint: Painter, view: RealView, words: Headline) -> None:
        Middle(self._board, view).draw(paint, words)

    def draw_seat(
        self, paint: Painter, view: RealView, seat: Seat, story: Words, counting: Counting | None
    ) -> None:
        SeatPanel(self._board, view, seat).draw(paint, story, counting)

    def _draw_panels(
        self, paint: Painter, view: RealView, story: Words, counting: Counting | None
    ) -> None:
        """The wave of a call or a claim covers all but that player's."""
        board, name = self._board, "claim" if view.levels else "call"
        waves = {moment.seats[0]: line for moment, line in board.moments(name)}
        for seat in sorted(board.panels, key=waves.__contains__):
            if seat in waves:
                draw_wave(paint, board, seat, waves[seat])
            with paint.together(CENTRE, under_the_wave(board, seat, name)):
                self.draw_seat(paint, view, seat, story, counting)

    def _note(self, event: Event) -> None:
        board = self._board
        match event:
            case ev.Sent(seat):
                self._sent[seat] = board.now
                board.host.sound("card")
            case ev.Failed():
                board.host.sound("early")
            case ev.Did(_, do) if do in _SOUNDS:
                board.host.sound(_SOUNDS[do])
