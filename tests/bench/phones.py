"""From a tap on one phone until all six have their new page, on loopback, with the real store.

The baseline is the least that any such server must do: aiohttp alone takes a message, syncs one
line to the same disk, and sends a page of the same size to six streams.
"""

import asyncio
import contextlib
import os
import socket
import statistics
import sys
import tempfile
import time
from pathlib import Path
from urllib.parse import urlsplit

from aiohttp import web

from kiosk.app import SWITCH_INTERVAL_S
from kiosk.table import inputs
from tests.phones.client import Phone, run, wait_for
from tests.phones.rig import Home
from tests.table.deals import stacked

TARGET_MS = 50
TAPS = 500
IDLE = 60
SEATS = range(1, 7)


def timed(phones, tap):
    start = time.perf_counter()
    tap()
    wait_for(lambda: all(phone.heard_s > start for phone in phones))
    return (max(phone.heard_s for phone in phones) - start) * 1000


def table_times(folder, idle):
    """Six people at Eleven draw and discard, which changes every phone's page."""
    entries = stacked(dict.fromkeys(SEATS, ""), game="eleven")
    with Home(folder, entries, speed=200) as home:
        phones = {seat: home.pair(seat) for seat in SEATS}
        address = "127.0.0.1", urlsplit(phones[1].home).port
        for _ in range(idle):
            home.enter_context(socket.create_connection(address))
        times = []
        while len(times) < TAPS:
            time.sleep(0.04)
            view = (match := home.match).view
            if not view.playing:
                home.send(inputs.EndMatch(), inputs.LoadRecord(entries))
                continue
            phone, tap = phones[view.turn], ("stock",)
            if view.turn in match.kept or phone.page["prompt"] != match.prompts[view.turn]:
                continue
            if view.phase == "play":
                card = next(card for card in phone.faces() if card != "JK")
                tap = "drop", card, 0, "pile"
            phone.wait_until_steady()
            times.append(timed(phones.values(), lambda p=phone, t=tap: p.tap(*t)))
            wait_for(lambda before=view: home.match.view != before or home.match.kept)
        refusals = [each for phone in phones.values() for each in phone.refusals]
        assert not refusals, refusals
        return times, len(phones[1].received[-1])


def bare_times(folder, size):
    streams, page = [], b'data: {"page":{"filling":"%s"}}\n\n' % (b"x" * size)

    async def talk(request):
        if request.method == "GET":
            streams.append(stream := web.StreamResponse())
            await stream.prepare(request)
            await stream.write(b'data: {"link":"any"}\n\n')
            await asyncio.Event().wait()
        journal.write(await request.read())
        os.fsync(journal.fileno())
        for stream in streams:
            await stream.write(page)
        return web.Response(status=204)

    async def serve():
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()

    async def make():
        return web.ServerRunner(web.Server(talk, handler_cancellation=True))

    runner = run(make())
    with (folder / "bare").open("wb", buffering=0) as journal, contextlib.ExitStack() as stack:
        run(serve())
        phones = [Phone(f"http://127.0.0.1:{runner.addresses[0][1]}/", hello=False) for _ in SEATS]
        for phone in phones:
            stack.callback(phone.close)
        return [timed(phones, lambda: phones[0].say(say="ping")) for _ in range(TAPS)]


def main():
    sys.setswitchinterval(SWITCH_INTERVAL_S)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        six, size = table_times(folder / "six", 0)
        rows = {
            "aiohttp alone": bare_times(folder, size),
            "six phones": six,
            f"and {IDLE} idle connections": table_times(folder / "idle", IDLE)[0],
        }
    p99 = {name: statistics.quantiles(times, n=100)[98] for name, times in rows.items()}
    print(f"{TAPS} taps each, pages of {size} bytes.")
    print(f"Target: at most {TARGET_MS} ms at the 99th percentile.")
    for name, times in rows.items():
        ratio = p99[name] / p99["aiohttp alone"]
        median = statistics.median(times)
        print(f"{name:26} median {median:5.1f} ms   p99 {p99[name]:5.1f} ms   {ratio:4.1f}x")
    del p99["aiohttp alone"]
    sys.exit(0 if max(p99.values()) <= TARGET_MS else 1)


if __name__ == "__main__":
    main()
