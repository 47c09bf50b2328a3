"""One phone's socket: what it may say, how often, and only ever the latest page back."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Annotated, Any, TypeAlias

import msgspec
from aiohttp import WSMsgType, web

from kiosk.locale import Words, say
from kiosk.locale.catalog import Translator

PER_SECOND, BURST = 20, 40
SILENCE_S = 30
"""The page pings every few seconds, so a socket that is quiet for this long is dead."""
_CLOSING_S = 1


class _Said(msgspec.Struct, tag_field="say", tag=str.lower, forbid_unknown_fields=True):
    pass


class Hello(_Said):
    code: str = ""
    token: str = ""
    language: str = ""


class SaidTap(_Said, tag="tap"):
    """It names no seat: a connection can only ever act for its own."""

    tap: Annotated[tuple[str | int, ...], msgspec.Meta(min_length=1, max_length=8)]
    prompt: int


class SaidSeen(_Said, tag="seen"):
    """A page with a look on it has been drawn, and was in view."""

    prompt: int


class Ping(_Said):
    pass


Said: TypeAlias = Hello | SaidTap | SaidSeen | Ping
_DECODER = msgspec.json.Decoder(Said)


class Connection:
    def __init__(self, socket: web.WebSocketResponse) -> None:
        self.translate = Translator("en")
        self._socket = socket
        self._unsent: dict[str, Any] = {}
        self._has_news = asyncio.Event()
        self._allowance, self._allowed_s = float(BURST), time.monotonic()
        self._writer = asyncio.create_task(self._write())

    def tell(self, **news: Any) -> None:
        """Never waits. For a slow phone, each key keeps only its latest value."""
        self._unsent |= news
        self._has_news.set()

    def refuse(self, words: Words) -> None:
        self.tell(refused=self.translate(words))

    def dismiss(self, words: Words) -> None:
        """For good: the page does not try again."""
        self._unsent = {}
        self.tell(dismissed=self.translate(words))

    async def said(self) -> AsyncIterator[Said]:
        """Until the phone leaves, goes quiet, says too much, or is dismissed."""
        with suppress(TimeoutError):
            while (message := await self._socket.receive(SILENCE_S)).type in _DATA:
                if not self._is_allowed():
                    self.refuse(say("Too many taps at once. Wait a moment."))
                    if self._allowance < -BURST:
                        return
                    continue
                try:
                    yield _DECODER.decode(message.data)
                except (msgspec.DecodeError, UnicodeError, RecursionError):
                    self.refuse(say("The table did not understand that. Reload the page."))

    async def close(self) -> None:
        await asyncio.sleep(0)  # The writer's turn, for any last words.
        self._writer.cancel()
        await self._hang_up()

    def _is_allowed(self) -> bool:
        now_s = time.monotonic()
        self._allowance = min(BURST, self._allowance + (now_s - self._allowed_s) * PER_SECOND) - 1
        self._allowed_s = now_s
        return self._allowance >= 0

    async def _write(self) -> None:
        with suppress(ConnectionError):
            while await self._has_news.wait():
                self._has_news.clear()
                news, self._unsent = self._unsent, {}
                await self._socket.send_str(msgspec.json.encode(news).decode())
                if "dismissed" in news:
                    await self._hang_up()
                    return

    async def _hang_up(self) -> None:
        with suppress(TimeoutError, ConnectionError):
            await asyncio.wait_for(self._socket.close(), _CLOSING_S)


_DATA = WSMsgType.TEXT, WSMsgType.BINARY
