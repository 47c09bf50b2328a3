"""HTTP: the page, the socket, and the limits on who may connect."""

import asyncio
import errno
import logging
from collections.abc import Awaitable, Callable

from aiohttp import web

from kiosk.locale import Problem, say
from kiosk.phones.served import served_files

MAX_CONNECTIONS = 100
MAX_MESSAGE = 1024

Talk = Callable[[web.WebSocketResponse, Callable[[], None]], Awaitable[None]]
"""Given a socket, and what to call once the phone on it has shown a good code or token."""


class _Limited(web.Server):
    """When it is full the oldest stranger goes, so strangers cannot keep a player out."""

    def __init__(self, handle: Callable[[web.BaseRequest], Awaitable[web.StreamResponse]]) -> None:
        # A stranger's malformed request is answered, but must not be able to fill the log.
        super().__init__(handle, access_log=None, logger=logging.Logger("phones", logging.CRITICAL))
        self.known: set[web.RequestHandler] = set()

    def connection_made(self, handler: web.RequestHandler, transport: asyncio.Transport) -> None:
        super().connection_made(handler, transport)
        live = {
            c: c.transport for c in self.connections if c.transport and not c.transport.is_closing()
        }
        if len(live) > MAX_CONNECTIONS:
            next(link for each, link in live.items() if each not in self.known).abort()


class Server:
    def __init__(self, talk: Talk) -> None:
        self.host = ""
        """As a browser names it, with the port. Empty while not listening."""
        self._talk = talk
        self._files = served_files()
        self._address = ""
        self._listener: asyncio.Server | None = None
        self._http = _Limited(self._handle)

    async def listen(self, address: str, port: int) -> None:
        if self._listener and address == self._address:
            return
        await self.close()
        try:
            self._listener = await asyncio.get_running_loop().create_server(
                self._http, address, port
            )
        except OSError as error:
            raise _cannot_listen(address, port, error) from error
        port = self._listener.sockets[0].getsockname()[1]
        name = f"[{address}]" if ":" in address else address.lower()
        self._address, self.host = address, name if port == 80 else f"{name}:{port}"

    async def close(self) -> None:
        if self._listener:
            self._listener.close()
            self._listener, self.host = None, ""
        for connection in self._http.connections:
            if connection.transport:
                connection.transport.abort()

    async def _handle(self, request: web.BaseRequest) -> web.StreamResponse:
        # Another name for this address is how a web page would reach in: DNS rebinding.
        if request.headers.get("Host") != self.host:
            return self._answer(421, b"Scan the code on the table.")
        if request.method not in ("GET", "HEAD"):
            return self._answer(405, b"Only GET.")
        if request.path == "/hand":
            return await self._socket(request)
        if file := self._files.get(request.path):
            return self._answer(200, file.path.read_bytes(), file.kind)
        return self._answer(404, b"Not found.")

    async def _socket(self, request: web.BaseRequest) -> web.StreamResponse:
        if request.headers.get("Origin") != f"http://{self.host}":
            return self._answer(403, b"Only the table's own page may connect.")
        socket = web.WebSocketResponse(timeout=1, max_msg_size=MAX_MESSAGE, compress=False)
        if not socket.can_prepare(request):
            return self._answer(400, b"This is a WebSocket.")
        await socket.prepare(request)
        try:
            await self._talk(socket, lambda: self._http.known.add(request.protocol))
        finally:
            self._http.known.discard(request.protocol)
        return socket

    def _answer(self, status: int, body: bytes, kind: str = "text/plain") -> web.Response:
        policy = (
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
            f"font-src 'self'; media-src 'self'; connect-src ws://{self.host}; base-uri 'none'; "
            "form-action 'none'; frame-ancestors 'none'"
        )
        headers = {
            "Content-Security-Policy": policy,
            "Cache-Control": "no-store",
            "Referrer-Policy": "no-referrer",
            "X-Content-Type-Options": "nosniff",
            "Server": "gringo",
        }
        return web.Response(
            status=status, body=body, content_type=kind, charset="utf-8", headers=headers
        )


def _cannot_listen(address: str, port: int, error: OSError) -> Problem:
    if error.errno == errno.EADDRINUSE:
        return Problem(
            say(
                "Another program is using port {port}. "
                "Close it, or change phones.port in the settings.",
                port=port,
            )
        )
    return Problem(
        say(
            "Phones cannot reach the table at {address}, port {port}. "
            "Check its network, and [phones] in the settings.",
            address=address,
            port=port,
        )
    )
