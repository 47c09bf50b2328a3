"""The phones' side of the table. It costs nothing until somebody wants a phone."""

import threading
from collections.abc import Callable
from pathlib import Path
from queue import SimpleQueue
from typing import TYPE_CHECKING

from kiosk.phones.announcers import Announcers
from kiosk.phones.pairings import Pairings
from kiosk.phones.services import PhoneServices
from kiosk.settings import PhoneSettings
from kiosk.table.effects import ShowSnapshot
from kiosk.table.inputs import OnPhone

if TYPE_CHECKING:
    from kiosk.phones.hosting import Hosting


class Phones:
    def __init__(
        self,
        services: PhoneServices,
        settings: PhoneSettings,
        data: Path | None,
        announcers: Announcers,
    ) -> None:
        self.failure: BaseException | None = None
        self.when_failed: Callable[[], None] = lambda: None
        self._services, self._settings, self._announcers = services, settings, announcers
        self._pairings = Pairings(data / "phones.json" if data else None)
        self._thread = threading.Thread(target=self._run, name="phones", daemon=True)
        self._shows: SimpleQueue[ShowSnapshot | None] = SimpleQueue()
        self._hosting: Hosting | None = None
        services.send(*(OnPhone(seat, True) for seat in self._pairings.seats))

    def show(self, show: ShowSnapshot) -> None:
        """From the writer's thread. It never waits for a phone."""
        if self._thread.ident is not None:
            self._enqueue(show)
            return
        if not (show.snapshot.match or show.snapshot.unfinished):
            self._drop_old_pairings()
        is_asked = show.snapshot.invitations or show.snapshot.is_on_tv or self._announcers.seats
        # A phone joins a hotspot that it knows by itself, and must be answered at once to stay.
        if is_asked or self._pairings.seats or self._settings.hotspot_name:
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
            self._services.send(OnPhone(seat, False))

    def _enqueue(self, show: ShowSnapshot | None) -> None:
        self._shows.put(show)
        if self._hosting:
            self._hosting.nudge()

    def _run(self) -> None:
        try:
            from kiosk.phones.hosting import Hosting

            hosting = Hosting(self._services, self._settings, self._pairings, self._announcers)
            self._hosting = hosting
            hosting.run(self._shows)
        except BaseException as failure:
            self.failure = failure
            self.when_failed()
