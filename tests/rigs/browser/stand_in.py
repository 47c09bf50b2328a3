"""The real server with no table behind it: a test tells the page what to show."""

import contextlib

from msgspec.structs import replace

from kiosk.phones.connection import Hello, SaidTap
from kiosk.phones.server import Server
from tests.phones.client import run, wait_for

_DRAWN = """
const [label, done] = arguments;
const isDrawn = () => document.getElementById("more").getAttribute("aria-label") === label;
const check = () => (isDrawn() ? document.fonts.ready.then(() => done()) : setTimeout(check, 2));
check();
"""


class StandIn(contextlib.AbstractContextManager):
    def __init__(self):
        self.taps, self.phone, self._connection, self._shown = [], None, None, 0
        run(self._listen())
        self.url = f"http://{self._server.host}/"

    def tell(self, **news):
        async def tell(connection):
            connection.tell(**news)

        run(tell(wait_for(lambda: self._connection)))

    def show(self, page, **changes):
        """It waits until `phone` has drawn it, which it knows by a word that is numbered."""
        self._shown += 1
        label = f"{page.words['more']} {self._shown}"
        self.tell(page=replace(page, words=page.words | {"more": label}, **changes))
        self.phone.driver.execute_async_script(_DRAWN, label)

    def __exit__(self, *_):
        run(self._server.close())

    async def _listen(self):
        self._server = Server(self._talk)
        await self._server.listen("127.0.0.1", 0)

    async def _talk(self, connection, trust):
        async for said in connection.said():
            if isinstance(said, Hello):
                self._connection = connection
            self.taps += said.taps if isinstance(said, SaidTap) else ()
