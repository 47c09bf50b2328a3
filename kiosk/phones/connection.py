"""One phone's link: what it may say, how often, and only ever the latest page back."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from typing import Annotated, Any, TypeAlias

import msgspec

from kiosk.locale import Words, say
from kiosk.locale.catalog import Translator

PER_SECOND, BURST = 20, 40
SILENCE_S = 30
"""The page pings every few seconds, so a phone that is quiet for this long has gone."""
_CLOSING_S = 1

_Tap: TypeAlias = Annotated[tuple[str | int, ...], msgspec.Meta(min_length=1, max_length=8)]
_PhoneMs: TypeAlias = Annotated[float, msgspec.Meta(ge=0, le=1e12)]
"""A time on the phone's own clock."""


class _Said(msgspec.Struct, tag_field="say", tag=str.lower, forbid_unknown_fields=True):
    pass


class Hello(_Said):
    code: str = ""
    token: str = ""
    language: str = ""


class SaidTap(_Said, tag="tap"):
    """A drag is several taps in one. It names no seat: a phone can only act for its own."""

    taps: Annotated[tuple[_Tap, ...], msgspec.Meta(min_length=1, max_length=8)]
    prompt: int


class SaidSeen(_Said, tag="seen"):
    """A page with a look on it has been drawn, and was in view."""

    prompt: int


class SaidClock(_Said, tag="clock"):
    """When this was sent; and the number of the table's last tick, with when that was heard."""

    sent_ms: _PhoneMs
    tick: int = 0
    heard_ms: _PhoneMs = 0


class SaidPress(_Said, tag="press"):
    touched_ms: _PhoneMs


class _Ping(_Said, tag="ping"):
    pass


Said: TypeAlias = Hello | SaidTap | SaidSeen | SaidClock | SaidPress
_DECODER = msgspec.json.Decoder(Said | _Ping)


class Connection:
    def __init__(self, write: Callable[[bytes], Awaitable[None]]) -> None:
        """`write` sends the phone one piece of news, as JSON."""
        self.translate = Translator("en")
        self._unsent: dict[str, Any] = {}
        self._has_news = asyncio.Event()
        self._heard: asyncio.Queue[Said | _Ping | None] = asyncio.Queue()
        self._is_ending = False
        self._allowance, self._allowed_s = float(BURST), time.monotonic()
        self._writer = asyncio.create_task(self._write(write))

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
        self.end()

    def end(self) -> None:
        """Nothing more is heard from the phone."""
        self._is_ending = True
        self._heard.put_nowait(None)

    def hear(self, message: bytes) -> int:
        """Gives the HTTP status with which to answer it."""
        if not self._is_allowed():
            self.refuse(say("Too many taps at once. Wait a moment."))
            if self._allowance < -BURST:
                self.end()
            return 429
        try:
            self._heard.put_nowait(_DECODER.decode(message))
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            self.refuse(say("The table did not understand that. Reload the page."))
            return 400
        return 204

    async def said(self) -> AsyncIterator[Said]:
        """Until the phone leaves, goes quiet, says too much, or is dismissed."""
        while (said := await self._next()) and not self._is_ending:
            if isinstance(said, _Ping):
                self.tell(pong=True)
            else:
                yield said

    async def close(self) -> None:
        """What is still unsent has a moment in which to go."""
        self.end()
        self._has_news.set()
        await asyncio.wait([self._writer], timeout=_CLOSING_S)
        self._writer.cancel()

    async def _next(self) -> Said | _Ping | None:
        with suppress(TimeoutError):
            async with asyncio.timeout(SILENCE_S):
                return await self._heard.get()
        return None

    def _is_allowed(self) -> bool:
        now_s = time.monotonic()
        self._allowance = min(BURST, self._allowance + (now_s - self._allowed_s) * PER_SECOND) - 1
        self._allowed_s = now_s
        return self._allowance >= 0

    async def _write(self, write: Callable[[bytes], Awaitable[None]]) -> None:
        with suppress(ConnectionError):
            while self._unsent or not self._is_ending:
                await self._has_news.wait()
                self._has_news.clear()
                news, self._unsent = self._unsent, {}
                if news:
                    await write(msgspec.json.encode(news))
        self.end()
