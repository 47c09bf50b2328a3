"""Races between phones, through a proxy that plays a bad Wi-Fi, on the real table and server.

Each table plays Gringo with real cards, where a race is always open. The baseline is the order in
which the presses leave the proxy. On a machine that is short of processors, give fewer tables:
the phones and the proxy would otherwise run late, on top of their delays.
"""

import argparse
import asyncio
import contextlib
import json
import os
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import chain, repeat
from multiprocessing import get_context
from pathlib import Path
from random import Random
from urllib.parse import urlsplit

from kiosk.app import SWITCH_INTERVAL_S
from kiosk.rules.real.actions import Right, Win
from kiosk.table import inputs
from tests.games.real.rig import header
from tests.phones.client import Phone, run, wait_for
from tests.phones.races import MS, Handset, Tally, Wifi
from tests.phones.rig import Home

SEATS = 1, 3, 5


async def sleep_until(at_ns):
    await asyncio.sleep((at_ns - time.monotonic_ns()) / 1e9)


class Proxy:
    """For one phone. As in TCP, a packet that is held up holds up those behind it."""

    def __init__(self, port, rng):
        self._port, self._up, self._down = port, Wifi(rng), Wifi(rng)
        self._joining, self.pressed_ns = set(), 0
        self._server = run(asyncio.start_server(self._join, "127.0.0.1", 0))
        self.port = self._server.sockets[0].getsockname()[1]

    async def close(self):
        self._server.close()
        await asyncio.gather(*self._joining)

    async def _join(self, from_phone, to_phone):
        self._joining.add(asyncio.current_task())
        from_table, to_table = await asyncio.open_connection("127.0.0.1", self._port)
        up, down = asyncio.Queue(), asyncio.Queue()
        await asyncio.gather(
            *(self._take(from_phone, self._up, up), self._give(up, to_table)),
            *(self._take(from_table, self._down, down), self._give(down, to_phone)),
        )

    async def _take(self, reader, wifi, packets):
        with contextlib.suppress(ConnectionError):
            while packet := await reader.read(65536):
                packets.put_nowait((time.monotonic_ns() + wifi.delay_ns(), packet))
        packets.put_nowait(None)

    async def _give(self, packets, writer):
        while held := await packets.get():
            due_ns, packet = held
            await sleep_until(due_ns)
            if b'"say": "press"' in packet:
                self.pressed_ns = time.monotonic_ns()
            writer.write(packet)
        writer.close()


class Racer(Phone):
    """It does what button.js does."""

    def __init__(self, home, seat, rng):
        address = urlsplit(home.invite(seat).url)
        self.handset, self.last_tick = Handset(rng, time.monotonic_ns()), {}
        self.proxy = Proxy(address.port, Random(rng.random()))
        home.callback(lambda: run(self.proxy.close()))
        headers = {"Host": address.netloc, "Origin": f"http://{address.netloc}"}
        super().__init__(f"http://127.0.0.1:{self.proxy.port}/#{address.fragment}", headers=headers)
        home.callback(self.close)
        run(self._start())

    def hear(self, news):
        if "tick" in news:
            self.last_tick = {"tick": news["tick"], "heard_ms": self._now_ms()}
        super().hear(news)

    async def touch(self, finger_ns):
        await sleep_until(noticed_ns := self.handset.notices_ns(finger_ns))
        await self.post(
            json.dumps({"say": "press", "touched_ms": self.handset.reads_ms(noticed_ns)})
        )

    def _now_ms(self):
        return self.handset.reads_ms(time.monotonic_ns())

    async def _start(self):
        self._timekeeper = asyncio.create_task(self._keep_time())

    async def _keep_time(self):
        while True:
            message = json.dumps({"say": "clock", **self.last_tick, "sent_ms": self._now_ms()})
            await asyncio.gather(self.post(message), asyncio.sleep(0.5))

    async def _close(self):
        self._timekeeper.cancel()
        await super()._close()


async def together(*touches):
    await asyncio.gather(*touches)


def until(condition):
    """More idly than `wait_for`, which would take the processor from the other tables."""
    wait_for(lambda: condition() or time.sleep(0.02))


def race_at_one_table(folder, seed, races):
    rng = Random(seed)
    with Home(folder, [header("gringo", SEATS)], speed=20) as home:
        phones = {seat: Racer(home, seat, rng) for seat in SEATS}
        until(lambda: all(phone.last_tick.get("tick", 0) > 5 for phone in phones.values()))
        for _ in range(races):
            until(lambda: home.match.race.phase == "open")
            (first, second), gap_ms = rng.sample(SEATS, 2), rng.uniform(0, 200)
            at_ns = time.monotonic_ns() + 50 * MS
            later_ns = at_ns + round(gap_ms * MS)
            run(together(phones[first].touch(at_ns), phones[second].touch(later_ns)))
            until(lambda: home.match.view.callers)
            winners = home.match.view.callers
            yield (
                gap_ms,
                first,
                winners,
                min(first, second, key=lambda s: phones[s].proxy.pressed_ns),
            )
            settle(home, winners)


def settle(home, winners):
    seat = winners[0]
    if len(winners) > 1:
        home.send(inputs.Act(Win(seat), home.match.prompts[seat]))
        until(lambda: len(home.match.view.callers) == 1)
    home.send(inputs.Act(Right(seat), home.match.prompts[seat]))
    until(lambda: not home.match.view.callers)


def one_table(seed, races):
    sys.setswitchinterval(SWITCH_INTERVAL_S)
    with tempfile.TemporaryDirectory() as name:
        return list(race_at_one_table(Path(name), seed, races))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=int, default=2000)
    parser.add_argument("--tables", type=int, default=5)
    asked, tally = parser.parse_args(), Tally()
    # A process for each table, or they would all wait for one interpreter.
    with ProcessPoolExecutor(asked.tables, get_context("spawn")) as pool:
        each = repeat(asked.races // asked.tables)
        for race in chain.from_iterable(pool.map(one_table, range(asked.tables), each)):
            tally.add(*race)
    print(f"{tally['races']} races, 0 to 200 ms apart. Load: {os.getloadavg()[1]:.1f}.")
    print(f"By the latch: {tally['wrong']} wrong winners, and {tally['ties']} ties.")
    print(f"From 80 ms up: {tally['wide_ties']} ties. The widest was {tally['widest_tie_ms']} ms.")
    print(f"By order of arrival: {tally['wrong_by_arrival']} wrong winners.")
    sys.exit(1 if tally["wrong"] or tally["wide_ties"] else 0)


if __name__ == "__main__":
    main()
