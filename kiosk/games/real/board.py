"""The board of both games with real cards, as a page."""

from kiosk.games.real.headline import Headline, footer, headline
from kiosk.games.real.panel import SeatPanel, card_spot
from kiosk.games.real.sheet import Lists
from kiosk.locale import Words, say
from kiosk.rules.actions import Seat
from kiosk.rules.game import Event
from kiosk.rules.real import events as ev
from kiosk.rules.real.view import RealView
from kiosk.screen import theme
from kiosk.screen.board.board import Board, Spot
from kiosk.screen.board.centre import race_words
from kiosk.screen.host import Host
from kiosk.screen.painter import Painter
from kiosk.screen.places import sides
from kiosk.screen.scene import CENTRE, Box, CardItem, Key, Pose, Zone
from kiosk.table.snapshot import MatchState, RaceState, Snapshot

_HEIGHT = 368
_STOCK = 136, 136 * theme.CARD_SHAPE
_STOCK_ROOM = 176
_LONG_HINT = 100
_SOUNDS = {"right": "right", "wrong": "wrong", "load": "deal", "count": "turn"}


class RealBoard:
    def __init__(self, host: Host, match: MatchState) -> None:
        self._board = Board(host, match)
        self._sent: Seat | None = None
        """Who got the dealer's last card."""
        self._presses: tuple[RaceState, float] | None = None
        """The last race, and until when it is shown once the buttons are armed again."""
        self._was_counting = False

    def draw(self, paint: Painter, snapshot: Snapshot) -> None:
        board = self._board
        news = board.update(paint, snapshot)
        # Next to nothing moves here, and half of a new board would contradict the other half.
        view = board.match.view
        assert isinstance(view, RealView)
        for event in news:
            self._note(event)
        self._follow(view, paint.now_ns / 1e9)
        for seat in board.panels:
            SeatPanel(board, view, seat).draw(paint)
        self._draw_middle(paint, view)
        if view.hopper:
            self._draw_stock(paint, view)

    def _note(self, event: Event) -> None:
        board = self._board
        match event:
            case ev.Sent(seat):
                self._sent = seat
                board.fly(("sent", seat), self._stock_spot())
                board.host.sound("card")
            case ev.Undid():
                self._sent = None
            case ev.Failed():
                board.host.sound("early")
            case ev.Did(_, do) if do in _SOUNDS:
                board.host.sound(_SOUNDS[do])

    def _follow(self, view: RealView, now_s: float) -> None:
        race, is_counting = self._board.match.race, view.phase in ("count", "ended")
        if self._was_counting and not is_counting:
            self._sent = None
        self._was_counting = is_counting
        if view.callers and race and race.first:
            self._presses = race, float("inf")
        elif self._presses and not view.callers and self._presses[1] == float("inf"):
            # A claim asks no question, so a close one stays up for a little longer.
            seconds = (
                theme.MARGINS_S / 2 if view.levels and len(self._presses[0].after_ms) > 1 else 0
            )
            self._presses = self._presses[0], now_s + seconds
            self._board.host.stage.wake(seconds + 0.02)
        if self._presses and (is_counting or self._presses[1] <= now_s):
            self._presses = None

    def _stock_spot(self) -> Spot:
        return CENTRE.at(280 if self._board.host.upright else 0, 0), *_STOCK

    def _draw_middle(self, paint: Painter, view: RealView) -> None:
        """One copy for each long side, to the left of the stock."""
        board, room = self._board, _STOCK_ROOM if view.hopper else 0
        words = headline(view, board.snapshot, board.names)
        if board.match.race and board.match.race.phase == "countdown":
            words = words._replace(hint=race_words(board))
        for index, side in enumerate(sides(board.host.upright)):
            if board.host.upright:
                width, pose = 724.0 - room, side.at(-room / 2, 0)
            else:
                width = 604 - max(6, room / 2)
                pose = side.at(width / 2 - 604, 0)
            self._draw_card(paint, view, ("middle", index), pose, width, words)

    def _draw_card(
        self, paint: Painter, view: RealView, key: Key, pose: Pose, width: float, words: Headline
    ) -> None:
        line, inner = theme.ALARM if words.trouble else theme.OUTLINE, width - 32
        colour = theme.SEAT[view.callers[0]] if len(view.callers) == 1 else theme.PAPER
        paint.add(Box((key, "box"), pose, width, _HEIGHT, theme.SHEET, 24, line, 2))
        top = pose.at(0, 152)
        self._board.draw_headline(paint, (key, "title"), top, words.title, 36, inner, colour)
        self._draw_hint(paint, (key, "hint"), pose.at(0, 104), words.hint, inner)
        lists = Lists(paint, key, pose.at(0, 72), inner, self._board.names)
        if words.trouble or words.put_back:
            _draw_tasks(paint, key, pose, inner, words)
        elif self._presses:
            lists.draw_presses(self._presses[0])
        else:
            lists.draw_scores(view)
        story = paint.translate(footer(view, self._board.snapshot, self._board.names, words))
        size = 20 if self._board.host.stage.measure(story, 20) < inner else 18
        paint.text((key, "story"), pose.at(0, -156), story, size, width=inner, lines=2)

    def _draw_hint(self, paint: Painter, key: Key, pose: Pose, hint: Words, width: float) -> None:
        """Smaller when it wraps, to keep clear of the heads of the columns below."""
        text = paint.translate(hint)
        size, lines = (20, 2) if len(text) < _LONG_HINT else (18, 3)
        if self._board.host.stage.measure(text, 23) < width:
            size = 23
        paint.text(key, pose, text, size, theme.GOLD, width=width, lines=lines)

    def _draw_stock(self, paint: Painter, view: RealView) -> None:
        board, spot = self._board, self._stock_spot()
        pose, turn, served = spot[0], view.turn, view.served
        if view.stock:
            paint.add(CardItem("stock under", pose.at(-5, -5), *_STOCK))
            paint.add(CardItem("stock", *spot, mark=theme.SEAT[served] if served else None))
        else:
            paint.add(Box("no stock", *spot, None, 10, theme.OUTLINE, 2, dashed=True))
        count = f"≈ {view.stock}" if view.hopper and view.hopper.rebuilds else str(view.stock)
        can_draw = turn is not None and "draw" in view.moves[turn]
        for index, side in enumerate([pose] if board.host.upright else sides(upright=False)):
            middle = side if board.host.upright else side.at(0, -42)
            paint.add(Box(("count", index, "box"), middle, 92, 48, theme.INK, 24))
            paint.text(("count", index), middle, count, theme.LARGE, bold=True, width=84)
            if can_draw:
                how, below = say("Hold to draw"), side.at(0, -140)
                paint.text(("how", index), below, how, 20, theme.MIST, width=160, lines=2)
        if turn and can_draw:
            draw = board.tapper(turn, ("draw",))
            paint.zone(Zone("stock", pose, _STOCK[0] + 24, _STOCK[1] + 24, hold=draw))
        if self._sent:
            key = "sent", self._sent
            landing = card_spot(board.panels[self._sent])
            paint.add(CardItem(key, *landing, flight=board.flights.get(key)))


def _draw_tasks(paint: Painter, key: Key, pose: Pose, width: float, words: Headline) -> None:
    """What must be done to the dealer. Cards to put back come first, on a band of their own."""
    is_shared = bool(words.put_back and words.trouble)
    if words.put_back:
        y, height, size, lines = (26, 80, 28, 2) if is_shared else (-30, 180, 38, 3)
        band, text, inner = pose.at(0, y), words.put_back, width - 24
        paint.add(Box((key, "put back", "box"), band, width, height, theme.GOLD, 16))
        paint.text(
            (key, "put back"), band, text, size, theme.INK, bold=True, width=inner, lines=lines
        )
    y, size, lines = (-74, 22, 4) if is_shared else (-30, 30, 5)
    spot, ink = pose.at(0, y), theme.ALARM
    paint.text((key, "help"), spot, words.trouble, size, ink, bold=True, width=width, lines=lines)
