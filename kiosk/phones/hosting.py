"""The phones' thread: it takes the table's snapshots from a queue, and runs the server."""

import asyncio
from contextlib import suppress
from functools import partial
from queue import SimpleQueue

from kiosk.phones.announcers import Announcers
from kiosk.phones.invitations import Invitations
from kiosk.phones.pairings import Pairings
from kiosk.phones.server import Server
from kiosk.phones.services import PhoneServices
from kiosk.phones.sessions import Sessions
from kiosk.settings import PhoneSettings
from kiosk.table.effects import ShowSnapshot

_CHECK_S = 3
"""How often to look at the networks, which at boot come up one by one, and after the table."""


class Hosting:
    def __init__(
        self,
        services: PhoneServices,
        settings: PhoneSettings,
        pairings: Pairings,
        announcers: Announcers,
    ) -> None:
        self._runner = asyncio.Runner()
        self._loop = self._runner.get_loop()
        self._nudged = asyncio.Event()
        self._sessions = Sessions(services, pairings)
        self._invitations = partial(Invitations, settings, pairings, services.send, announcers)

    def run(self, shows: SimpleQueue[ShowSnapshot | None]) -> None:
        """Until it is given None. The queue holds a snapshot already."""
        with self._runner:
            self._runner.run(self._serve(shows))

    def nudge(self) -> None:
        """From any thread, when there is something in the queue."""
        with suppress(RuntimeError):  # The loop has already closed.
            self._loop.call_soon_threadsafe(self._nudged.set)

    async def _serve(self, shows: SimpleQueue[ShowSnapshot | None]) -> None:
        sessions, server = self._sessions, Server(self._sessions.talk)
        invitations = self._invitations(server)
        try:
            while True:
                self._nudged.clear()
                while not shows.empty():
                    if (show := shows.get()) is None:
                        return
                    sessions.follow(show)
                    await invitations.follow(show.snapshot, has_phones=sessions.has_phones)
                sessions.check()
                await invitations.keep_listening(has_phones=sessions.has_phones)
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._nudged.wait(), _CHECK_S)
        finally:
            await server.close()
