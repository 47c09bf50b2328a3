"""A phone without a browser: it speaks to the table as the page does."""

import asyncio
import contextlib
import json
import threading
import time
from urllib.parse import urlsplit

import aiohttp

from kiosk.controls.guard import STEADY_S
from kiosk.phones.server import LINK_HEADER

_LOOP = asyncio.new_event_loop()
threading.Thread(target=_LOOP.run_forever, name="test phones", daemon=True).start()


def run(coroutine):
    return asyncio.run_coroutine_threadsafe(coroutine, _LOOP).result(30)


def wait_for(condition, timeout=15):
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline, f"not so after {timeout} s"
        time.sleep(0.001)
    return value


class Phone:
    def __init__(self, url, *, token="", language="en", hello=True, headers=None, speed=1):
        """`url` is a pairing address, or only the table's with a `token`."""
        parts = urlsplit(url)
        assert parts.hostname == "127.0.0.1"
        self.home = f"http://{parts.netloc}/"
        self.token, self.page, self.dismissed, self.is_closed = token, None, None, False
        self.refusals, self.received, self.heard_s, self.button = [], [], 0, None
        self.changed_s, self.steady_s = 0, STEADY_S / speed
        run(self._open(headers or {"Origin": self.home[:-1]}))
        if hello:
            self.say(say="hello", code=parts.fragment, token=token, language=language)

    def send(self, text, **headers):
        return run(self.post(text, **headers))

    def say(self, **message):
        return self.send(json.dumps(message))

    def wait_until_steady(self):
        """The table ignores a tap on what has only just come."""
        wait_for(lambda: time.perf_counter() > self.changed_s + self.steady_s)

    def tap(self, *tap, prompt=None):
        self.drag(tap, prompt=prompt)

    def drag(self, *taps, prompt=None):
        self.wait_until_steady()
        self.say(say="tap", taps=taps, prompt=prompt or self.page.get("prompt", 0))

    def taps(self):
        """All that the page offers now."""
        layout = self.page.get("layout", {})
        groups = *layout.get("table", ()), *layout.get("hand", ())
        parts = [each for row in ("buttons", "tools", "sorters") for each in layout.get(row, ())]
        parts += [each for group in groups for each in (*group["tiles"], *group.get("places", ()))]
        parts += layout.get("keypad", {}).get("keys", ())
        return [part["tap"] for part in parts if "tap" in part and not part.get("disabled")]

    @property
    def menu(self):
        """The name of the one that is showing."""
        return (self.page or {}).get("menu", {}).get("name")

    def items(self):
        """The menu's lines and buttons, by label."""
        menu = (self.page or {}).get("menu", {})
        items = [item for section in menu.get("sections", ()) for item in section["items"]]
        return {item["label"]: item for item in (*items, *menu.get("buttons", ()))}

    def choose(self, *labels):
        for label in labels:
            item = wait_for(lambda label=label: self.items().get(label))
            self.tap(*item["tap"])

    def faces(self):
        groups = self.page.get("layout", {}).get("hand", ())
        return [tile["face"] for group in groups for tile in group["tiles"] if "face" in tile]

    def close(self):
        run(self._close())

    def hear(self, news):
        self.token = news.get("token", self.token)
        self.dismissed = news.get("dismissed", self.dismissed)
        self.button = news.get("button", self.button)
        self.refusals += [news["refused"]] if "refused" in news else []
        if "page" in news:
            self.heard_s = time.perf_counter()
            if news["page"] != self.page:
                self.changed_s, self.page = self.heard_s, news["page"]

    async def post(self, text, **headers):
        async with self._session.post("/say", data=text, headers=headers) as answer:
            return answer.status

    async def _open(self, headers):
        self._session = aiohttp.ClientSession(self.home, headers=headers)
        try:
            accept = {"Accept": "text/event-stream"}
            stream = await self._session.get(
                "/news", headers=accept, raise_for_status=True, timeout=None, read_bufsize=2**20
            )
            first = json.loads((await stream.content.readline()).removeprefix(b"data: "))
        except BaseException:
            await self._session.close()
            raise
        self._session.headers[LINK_HEADER] = first["link"]
        self._stream, self._reader = stream, asyncio.create_task(self._read(stream))

    async def _read(self, stream):
        with contextlib.suppress(aiohttp.ClientError):
            async for line in stream.content:
                if text := line.removeprefix(b"data: ").decode().strip():
                    self.received.append(text)
                    self.hear(news := json.loads(text))
                    if news.get("page", {}).get("looking"):
                        await self.post(json.dumps({"say": "seen", "prompt": self.page["prompt"]}))
        self.is_closed = True

    async def _close(self):
        self._reader.cancel()
        self._stream.close()
        await self._session.close()
