"""HTTP: the page, each phone's link, and the limits on who may connect.

A link is an event stream down, and a POST for each message up. It is no WebSocket, because some
Safaris cannot open one to a bare address.
"""

import asyncio
import errno
import logging
import secrets
import socket
from collections.abc import Awaitable, Callable

from aiohttp import web

from kiosk.locale import Problem, say
from kiosk.phones.connection import Connection
from kiosk.phones.probes import PROBES
from kiosk.phones.served import served_files

MAX_CONNECTIONS = 100
MAX_MESSAGE = 1024
LINK_HEADER = "Gringo-Link"
"""It holds the key that came first down the stream, which says whose message this is."""
_READS = "GET", "HEAD"
_STREAM = "text/event-stream"
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        "font-src 'self'; media-src 'self'; connect-src 'self'; base-uri 'none'; "
        "form-action 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    # With "no-referrer", some browsers would send `Origin: null`.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Server": "gringo",
}

Talk = Callable[[Connection, Callable[[], None]], Awaitable[None]]
"""Given a phone, and what to call once it has shown a good code or token.

It is cancelled if the phone goes. Either way, the connection is closed afterwards.
"""


class _Limited(web.Server):
    """When it is full the oldest stranger goes, so strangers cannot keep a player out."""

    def __init__(self, handle: Callable[[web.BaseRequest], Awaitable[web.StreamResponse]]) -> None:
        super().__init__(
            handle,
            handler_cancellation=True,
            auto_decompress=False,
            access_log=None,
            # A stranger's malformed request is answered, but must not be able to fill the log.
            logger=logging.Logger("phones", logging.CRITICAL),
        )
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
        self._hosts: set[str] = set()
        self._links: dict[str, Connection] = {}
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
        suffix = "" if port == 80 else f":{port}"
        self._address, self.host = address, name + suffix
        self._hosts = {self.host, local_name() + suffix}

    async def close(self) -> None:
        if self._listener:
            self._listener.close()
            self._listener, self.host = None, ""
        for connection in self._http.connections:
            if connection.transport:
                connection.transport.abort()

    async def _handle(self, request: web.BaseRequest) -> web.StreamResponse:
        host = request.headers.get("Host")
        # Another name for this address is how a web page would reach in: DNS rebinding.
        if host not in self._hosts:
            return self._answer_another_name(request)
        # A browser names the page behind every POST, but behind a GET only another site's.
        origin = request.headers.get("Origin", f"http://{host}" if request.method in _READS else "")
        if origin != f"http://{host}":
            return _answer(403, b"Only the table's own page may connect.")
        if (request.method, request.path) == ("POST", "/say"):
            return await self._hear(request)
        if request.method not in _READS:
            return _answer(405, b"Only GET.")
        if (request.method, request.path) == ("GET", "/news"):
            return await self._stream(request)
        if file := self._files.get(request.path):
            return web.FileResponse(file.path, headers={**_HEADERS, "Content-Type": file.kind})
        return _answer(404, b"Not found.")

    def _answer_another_name(self, request: web.BaseRequest) -> web.Response:
        """On the hotspot every name leads here. Nothing of the table's is served under one."""
        if request.method in _READS and request.path in PROBES:
            return _answer(*PROBES[request.path])
        if request.method in _READS and request.path == "/":
            return web.Response(
                status=302, headers={**_HEADERS, "Location": f"http://{self.host}/"}
            )
        return _answer(421, b"Scan the code on the table.")

    async def _stream(self, request: web.BaseRequest) -> web.StreamResponse:
        if request.headers.get("Accept") != _STREAM:
            return _answer(406, b"This is an event stream.")
        stream = web.StreamResponse(headers={**_HEADERS, "Content-Type": _STREAM})
        stream.force_close()
        await stream.prepare(request)
        key = secrets.token_urlsafe(32)
        self._links[key] = phone = Connection(lambda news: stream.write(b"data: %s\n\n" % news))
        phone.tell(link=key)
        try:
            await self._talk(phone, lambda: self._http.known.add(request.protocol))
        finally:
            del self._links[key]
            self._http.known.discard(request.protocol)
            await phone.close()
        return stream

    async def _hear(self, request: web.BaseRequest) -> web.Response:
        phone = self._links.get(request.headers.get(LINK_HEADER, ""))
        if phone is None:
            return _answer(410, b"That link has ended.")
        if request.content_length is None or request.content_length > MAX_MESSAGE:
            phone.end()
            return _answer(413, b"Too long.")
        return _answer(phone.hear(await request.read()))


def _answer(status: int, body: bytes | None = None, kind: str = "text/plain") -> web.Response:
    return web.Response(
        status=status, body=body, content_type=kind, charset="utf-8", headers=_HEADERS
    )


def local_name() -> str:
    """What this computer is called over multicast DNS."""
    return f"{socket.gethostname().partition('.')[0].lower()}.local"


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
