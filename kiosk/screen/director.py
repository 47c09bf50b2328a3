"""Chooses what is on the screen: the lobby or a match, and the pages that are open over it."""

from collections.abc import Callable
from pkgutil import resolve_name

from kiosk.locale.catalog import Translator
from kiosk.rules.actions import SEATS
from kiosk.screen.board.empty_seats import EmptySeats
from kiosk.screen.board.phone import SeatCodes
from kiosk.screen.confirming import Confirmations, tapping_groups
from kiosk.screen.host import Page, Services
from kiosk.screen.idle import Idle
from kiosk.screen.pages.lobby import LobbyPage
from kiosk.screen.pages.new_record import NewRecords
from kiosk.screen.pages.notices import NoticesInPlay
from kiosk.screen.pages.pause import PausePage
from kiosk.screen.pages.podium import PodiumPage
from kiosk.screen.painter import Painter
from kiosk.screen.pressing import press
from kiosk.screen.scene import Pose, Scene, Stage, Stamp
from kiosk.screen.tv.television import Television
from kiosk.table.effects import ShowSnapshot
from kiosk.table.inputs import AskAge, Input, OverrideLamps, Pause, Release
from kiosk.table.snapshot import Snapshot

_SEAT_KEYS = {str(seat): seat for seat in SEATS}
_TYPED_KEYS = {"backspace": "\b", "enter": "\n", "escape": "\n"}


class Screen:
    """Meets both `Director`, for the stage, and `Host`, for the pages."""

    def __init__(
        self, stage: Stage, services: Services, *, upright: bool, idle_s: float = 0
    ) -> None:
        self.stage, self.services, self.upright = stage, services, upright
        self.games = services.games
        self.typist: Callable[[str], None] | None = None
        self.fingers: dict[int, tuple[float, float]] | None = None
        self.snapshot: Snapshot | None = None
        """The latest, which the next scene will show."""
        self.before_scene: Callable[[int], None] = lambda now_ns: None
        self._outbox: list[Input] = []
        self._base: Page = LobbyPage(self)
        self._podium = PodiumPage(self)
        self._match = 0
        self._pages: list[Page] = []
        self._paused = False
        self._empty_seats = EmptySeats(self)
        self._invitations = SeatCodes(self)
        self._notices = NoticesInPlay(self)
        self._confirmations = Confirmations()
        self._records = NewRecords(self)
        self._idle = Idle(self, idle_s)
        self._television = Television(self)

    def show(self, show: ShowSnapshot) -> None:
        """From any thread."""
        self.snapshot = show.snapshot
        self.stage.wake()

    def scene(self, now_ns: int) -> Scene:
        self.before_scene(now_ns)
        snapshot = self.snapshot
        if snapshot is None:
            return Scene()
        self._follow(snapshot)
        paint = Painter(Translator(snapshot.preferences.language), now_ns, snapshot.colours)
        paint.tapping = tapping_groups(snapshot)
        self._idle.follow(snapshot, now_ns / 1e9)
        if snapshot.is_on_tv and not self._pages:
            self._television.draw(paint, snapshot, self._base, self._idle.state)
        else:
            self._draw_table(paint, snapshot)
        self._flush()
        return paint.scene

    def _draw_table(self, paint: Painter, snapshot: Snapshot) -> None:
        if self._idle.state != "dim":
            base = self._podium if snapshot.ending else self._base
            (self._pages[-1] if self._pages else base).draw(paint, snapshot)
        if self._idle.state != "awake":
            self._idle.draw(paint, snapshot)
        elif not self._pages:
            self._invitations.draw(paint, snapshot)
            self._notices.draw(paint, snapshot)
            self._empty_seats.draw(paint, snapshot)
            self._records.draw(paint, snapshot)
        self._confirmations.draw(paint)

    def key(self, name: str, down: bool, stamp: Stamp) -> None:
        self._idle.note_activity()
        if name in _SEAT_KEYS and not down:  # Whatever has opened since it went down.
            self.send(Release(_SEAT_KEYS[name], stamp.at_ns))
        elif self._idle.state != "awake":
            self._idle.wake()
        elif self.typist:
            if down and name in _TYPED_KEYS:
                self.typist(_TYPED_KEYS[name])
        elif name in _SEAT_KEYS:
            self.send(press(_SEAT_KEYS[name], stamp, held=True))
        elif down and name == "escape":
            self._escape()

    def typed(self, text: str) -> None:
        if self.typist:
            self.typist(text)

    def contact(self, finger: int, at: Pose | None) -> None:
        self._idle.note_activity()
        if self.fingers is None:
            return
        self.fingers.pop(finger, None)
        if at:
            self.fingers[finger] = at.x, at.y
        self.stage.wake()

    def send(self, message: Input) -> None:
        self._outbox.append(message)
        self.stage.wake()

    def sound(self, name: str, after_s: float = 0) -> None:
        if self.snapshot and self.snapshot.preferences.gain and self._idle.state == "awake":
            self.stage.play(name, after_s, self.snapshot.preferences.gain)

    def open(self, page: Page) -> None:
        self._pages.append(page)

    def close(self) -> None:
        self._stop_listening()
        self.send(OverrideLamps(None))
        del self._pages[-1:]

    def _follow(self, snapshot: Snapshot) -> None:
        match = snapshot.match
        serial, paused = (match.serial, match.paused) if match else (0, False)
        if serial != self._match and match:
            game = self.games[match.header.game]
            board = game.tv_board if snapshot.is_on_tv and game.tv_board else game.board
            self._base = resolve_name(board)(self, match)
        elif serial != self._match:
            self._base = LobbyPage(self)
        if serial != self._match or (self._paused and not paused):
            self._pages = []
            self._stop_listening()
        if match and paused and not (self._pages or snapshot.is_on_tv):
            self.open(PausePage(self, match.paused_by))
        self._match, self._paused = serial, paused

    def _stop_listening(self) -> None:
        """Whatever a page asked to be told of ends with that page."""
        self.typist = self.fingers = None
        if self.services.buttons:
            self.services.buttons.listen(None)

    def _escape(self) -> None:
        if self._match and len(self._pages) <= 1:
            self.send(Pause(not self._paused))
        else:
            self.send(AskAge(False))
            self.close()

    def _flush(self) -> None:
        if self._outbox:
            messages, self._outbox = self._outbox, []
            self.services.send(*messages)
