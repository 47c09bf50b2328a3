"""The phones' side of the table. It costs nothing until somebody wants a phone."""

import threading
from collections.abc import Callable
from pathlib import Path
from queue import SimpleQueue
from typing import TYPE_CHECKING

from kiosk.locale import Words
from kiosk.phones.pairings import Pairings
from kiosk.rules.actions import Seat
from kiosk.settings import PhoneSettings
from kiosk.table.effects import Show
from kiosk.table.games import Games
from kiosk.table.inputs import OnPhone

if TYPE_CHECKING:
    from kiosk.phones.sessions import Sessions


class Phones:
    def __init__(
        self,
        games: Games,
        settings: PhoneSettings,
        data: Path | None,
        send: Callable[..., None],
        announce: Callable[[dict[Seat, str] | Words], None] | None = None,
    ) -> None:
        """With `announce` it listens at once, and gives that the pairing addresses, or why not."""
        self.failure: BaseException | None = None
        self.when_failed: Callable[[], None] = lambda: None
        self._settings, self._send, self._announce = settings, send, announce
        self._games = games
        self._pairings = Pairings(data / "phones.json" if data else None)
        self._thread = threading.Thread(target=self._run, name="phones", daemon=True)
        self._shows: SimpleQueue[Show | None] = SimpleQueue()
        self._sessions: Sessions | None = None
        send(*(OnPhone(seat, True) for seat in self._pairings.seats))

    def show(self, show: Show) -> None:
        """From the writer's thread. It never waits for a phone."""
        if self._thread.ident is not None:
            self._enqueue(show)
            return
        if not (show.snapshot.match or show.snapshot.unfinished):
            self._drop_old_pairings()
        if self._announce or self._pairings.seats or show.snapshot.invitations:
            self._enqueue(show)
            self._thread.start()

    def close(self) -> None:
        if self._thread.ident is not None:
            self._enqueue(None)
            self._thread.join()

    def _drop_old_pairings(self) -> None:
        """After a restart a token is good only for its own match, and that one is over."""
        for seat in self._pairings.seats:
            self._pairings.revoke(seat)
            self._send(OnPhone(seat, False))

    def _enqueue(self, show: Show | None) -> None:
        self._shows.put(show)
        if self._sessions:
            self._sessions.nudge()

    def _run(self) -> None:
        try:
            from kiosk.phones.sessions import Sessions

            self._sessions = Sessions(
                self._games, self._settings, self._pairings, self._send, self._announce
            )
            self._sessions.run(self._shows)
        except BaseException as failure:
            self.failure = failure
            self.when_failed()
