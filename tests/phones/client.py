"""A phone without a browser: it speaks to the table as the page does."""

import asyncio
import json
import threading
import time
from functools import cache
from urllib.parse import urlsplit

import aiohttp

from kiosk.controls.guard import STEADY_S


@cache
def _loop():
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="test phones", daemon=True).start()
    return loop


def run(coroutine):
    return asyncio.run_coroutine_threadsafe(coroutine, _loop()).result(30)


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
        self.refusals, self.received, self.heard_s = [], [], 0
        self.changed_s, self.steady_s = 0, STEADY_S / speed
        run(self._open(f"ws://{parts.netloc}/hand", headers or {"Origin": self.home[:-1]}))
        if hello:
            self.say(say="hello", code=parts.fragment, token=token, language=language)

    def send(self, text):
        run(self._socket.send_str(text))

    def say(self, **message):
        self.send(json.dumps(message))

    def wait_until_steady(self):
        """The table ignores a tap on what has only just come."""
        wait_for(lambda: time.perf_counter() > self.changed_s + self.steady_s)

    def tap(self, *tap, prompt=None):
        self.wait_until_steady()
        self.say(say="tap", tap=tap, prompt=prompt or self.page.get("prompt", 0))

    def taps(self):
        """All that the page offers now."""
        layout = self.page.get("layout", {})
        tiles = [t for part in ("table", "hand") for g in layout.get(part, ()) for t in g["tiles"]]
        parts = *layout.get("buttons", ()), *layout.get("tools", ()), *tiles
        return [part["tap"] for part in parts if "tap" in part and not part.get("disabled")]

    def faces(self):
        groups = self.page.get("layout", {}).get("hand", ())
        return [tile["face"] for group in groups for tile in group["tiles"] if "face" in tile]

    def close(self):
        run(self._session.close())

    async def _open(self, url, headers):
        self._session = aiohttp.ClientSession()
        try:
            self._socket = await self._session.ws_connect(url, headers=headers)
        except BaseException:
            await self._session.close()
            raise
        self._reader = asyncio.create_task(self._read())

    async def _read(self):
        async for message in self._socket:
            if message.type == aiohttp.WSMsgType.TEXT:
                self.received.append(message.data)
                news = json.loads(message.data)
                self.token = news.get("token", self.token)
                self.dismissed = news.get("dismissed")
                self.refusals += [news["refused"]] if "refused" in news else []
                if "page" in news:
                    self.heard_s = time.perf_counter()
                    if news["page"] != self.page:
                        self.changed_s, self.page = self.heard_s, news["page"]
                    if self.page.get("looking"):
                        await self._socket.send_json({"say": "seen", "prompt": self.page["prompt"]})
        self.is_closed = True
