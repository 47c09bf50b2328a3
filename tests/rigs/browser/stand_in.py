"""The real server with no table behind it: a test tells the page what to show."""

import contextlib

from kiosk.phones.connection import SaidTap
from kiosk.phones.server import Server
from tests.phones.client import run, wait_for


class StandIn(contextlib.AbstractContextManager):
    def __init__(self):
        self.taps, self._phone = [], None
        run(self._listen())
        self.url = f"http://{self._server.host}/"

    def tell(self, **news):
        async def tell(phone):
            phone.tell(**news)

        run(tell(wait_for(lambda: self._phone)))

    def __exit__(self, *_):
        run(self._server.close())

    async def _listen(self):
        self._server = Server(self._talk)
        await self._server.listen("127.0.0.1", 0)

    async def _talk(self, phone, trust):
        self._phone = phone
        async for said in phone.said():
            self.taps += said.taps if isinstance(said, SaidTap) else ()
