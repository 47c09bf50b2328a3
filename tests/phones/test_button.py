"""Phones as buttons, on a fake clock: the real clock code and latch, and a made-up network."""

import heapq
from itertools import count
from random import Random

import pytest

from kiosk.games import GAMES
from kiosk.locale.catalog import Translator
from kiosk.phones.button import RaceButton
from kiosk.phones.connection import SaidClock, SaidPress
from kiosk.table import inputs
from kiosk.table.latch import Decided, Latch
from tests.phones.races import MS, Handset, Tally, Wifi
from tests.table.rig import Rig


class Air:
    """Does things in order of their time, and wakes the latch when it asks."""

    def __init__(self, seed=0):
        self.rng, self.now_ns, self.latch = Random(seed), 10**15, Latch(1 * MS)
        self.presses, self.decided, self.decided_ns = [], None, None
        self._planned, self._order = [], count()
        table = Rig()
        table.deal({1: "", 2: "", 3: ""})
        table.send(*(inputs.OnPhone(seat, True) for seat in (1, 2, 3)))
        self.phones = {seat: Phone(self, seat, table.snapshot) for seat in (1, 2, 3)}

    def at(self, at_ns, act):
        heapq.heappush(self._planned, (at_ns, next(self._order), act))

    def send(self, message):
        self.latch.feed(message, self.now_ns)
        self.presses += [message] if isinstance(message, inputs.Press) else []

    def wait(self, ms):
        until_ns = self.now_ns + ms * MS
        while (at_ns := min(self._planned[0][0], self.latch.due_ns or until_ns + 1)) <= until_ns:
            self.now_ns = max(at_ns, self.now_ns)
            if self._planned[0][0] <= self.now_ns:
                heapq.heappop(self._planned)[2]()
            for signal in self.latch.advance(self.now_ns):
                if isinstance(signal, Decided):
                    self.decided, self.decided_ns = signal, self.now_ns
        self.now_ns = until_ns

    def race(self, after_ms):
        self.presses, self.decided = [], None
        self.latch.arm(frozenset(self.phones))
        self.latch.open(self.now_ns, None)
        for seat, ms in after_ms.items():
            self.phones[seat].touch(self.now_ns + round((300 + ms) * MS))
        self.wait(1100)
        return self.decided.seats


class Phone:
    """It does what button.js does, and stands in for the `Connection`."""

    translate = Translator("en")

    def __init__(self, air, seat, snapshot):
        self.air, self.handset, self.last_tick = air, Handset(air.rng, air.now_ns), ()
        self.up_ns, self.down_ns = Wifi(air.rng).delay_ns, Wifi(air.rng).delay_ns
        self.button = RaceButton(GAMES, air.send, self, lambda: air.now_ns)
        self.button.follow(seat, snapshot)
        self._send_time()

    def tell(self, tick=0, button=None):
        if button:
            self.warning = button.warning
        if tick:
            heard_ns = self.air.now_ns + self.down_ns()
            heard = tick, self.handset.reads_ms(heard_ns)
            self.air.at(heard_ns, lambda: setattr(self, "last_tick", heard))

    def touch(self, finger_ns):
        noticed_ns = self.handset.notices_ns(finger_ns)
        self._say(noticed_ns, SaidPress(self.handset.reads_ms(noticed_ns)))

    def _say(self, at_ns, said):
        self.air.at(at_ns + self.up_ns(), lambda: self.button.hear(said))

    def _send_time(self):
        now_ns = self.air.now_ns
        self._say(now_ns, SaidClock(self.handset.reads_ms(now_ns), *self.last_tick))
        self.air.at(now_ns + 500 * MS, self._send_time)


@pytest.fixture
def air():
    air = Air()
    air.wait(6000)
    return air


def test_the_network_decides_no_race(times):
    tally = Tally()
    for seed in range(times(5, 200)):
        air = Air(seed)
        air.wait(3000)
        for _ in range(100):
            (first, second), gap_ms = air.rng.sample((1, 2, 3), 2), air.rng.uniform(0, 200)
            winners = air.race({first: 0, second: gap_ms})
            tally.add(gap_ms, first, winners, air.presses[0].seat)
            assert [phone.warning for phone in air.phones.values()] == [""] * 3
    print(dict(tally))
    assert (tally["wrong"], tally["wide_ties"]) == (0, 0)
    assert tally["wrong_by_arrival"] > tally["races"] / 100


def test_the_latch_waits_250_ms_for_a_phone_and_not_at_all_for_one_that_has_gone(air):
    air.race({1: 0})
    assert air.decided_ns - air.presses[0].at_ns == 250 * MS
    for phone in air.phones.values():
        phone.button.close()
    air.latch.arm(frozenset(air.phones))
    air.latch.open(air.now_ns, None)
    air.latch.tap(1, pressed_ns := air.now_ns)
    air.wait(300)
    assert air.decided_ns - pressed_ns == 4 * MS


def test_a_press_is_dated_at_most_250_ms_before_it_came_and_never_after(air):
    phone = air.phones[1]
    for off_ms in -1000, 1000:
        phone.button.hear(SaidPress(phone.handset.reads_ms(air.now_ns) + off_ms))
    long_ago, to_come = (air.now_ns - press.at_ns for press in air.presses)
    assert long_ago == 250 * MS
    assert 0 <= to_come <= 20 * MS


@pytest.mark.parametrize("way", ["up_ns", "down_ns"])
def test_a_phone_on_a_slow_link_is_told_and_gains_nothing_by_it(air, way):
    slow = air.phones[1]
    setattr(slow, way, lambda: 150 * MS)
    air.wait(120_000)
    assert (slow.warning, air.phones[2].warning) == ("Poor Wi-Fi: you may lose a close race.", "")
    assert {air.race({2: 0, 1: 90}) for _ in range(20)} == {(2,)}
    setattr(slow, way, lambda: 5 * MS)
    air.wait(2000)
    assert slow.warning == ""


def test_a_phone_whose_messages_come_too_late_for_the_latch_is_told(air):
    air.phones[1].up_ns = lambda: 300 * MS
    air.wait(1000)
    assert air.phones[1].warning


@pytest.mark.parametrize("jump_ms", [-60_000, -120, 120, 60_000])
def test_a_clock_that_jumps_is_soon_in_step_again(air, jump_ms):
    air.phones[1].handset.zero_ns += jump_ms * MS
    air.wait(2000)
    assert (air.race({1: 0, 2: 80}), air.race({2: 0, 1: 80})) == ((1,), (2,))
