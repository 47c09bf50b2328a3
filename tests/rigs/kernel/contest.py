"""In the guest: the latch and two plain gpiozero baselines judge the same races, side by side.

Each has six lines of its own, which get the same edges a few milliseconds apart. They share one
process, so they also share its load. tests/bench/latch.py runs this.
"""

import ctypes
import json
import sys
import time
from collections import Counter, defaultdict
from contextlib import ExitStack, nullcontext
from functools import partial
from pathlib import Path
from random import Random

from gpiozero import Button
from gpiozero.pins.lgpio import LGPIOFactory

from kiosk.rules.actions import SEATS
from kiosk.table.latch import Spoiled
from tests.rigs.kernel.session import compute_elsewhere, hogged_interpreter, listen
from tests.rigs.kernel.stimulus import BUTTONS, MS, SECOND, US, Script, bounce

PERIOD_NS, HOLD_NS = 60 * MS, 25 * MS
LATEST_NS = 250 * US
"""A race with an edge later than this was not played as planned."""
PATIENCE_S = 5
"""Time for the baselines to make the calls that they are behind with."""
_MCL_CURRENT = 1


class Header(LGPIOFactory):
    def _get_revision(self):
        return 0xA02082


class Ours:
    name, pins, offset_ns = "latch", BUTTONS, 0

    def verdicts(self, heard):
        """When each press was, and when each race was won and by whom."""
        presses = [(down.at_ns, down.seat) for down in heard.presses]
        return presses, [(min(f.pressed_ns.values()), f.winners) for f in heard.finishes]


class Plain:
    """The first call of `when_pressed` wins. A call's time only says which race it belongs to."""

    def __init__(self, name, pins, offset_ns, bounce_time):
        self.name, self.offset_ns, self._bounce_time = name, offset_ns, bounce_time
        self.pins = dict(zip(SEATS, pins, strict=True))
        self._calls = []

    def attach(self, factory, stack):
        for seat, pin in self.pins.items():
            button = Button(pin, bounce_time=self._bounce_time, pin_factory=factory)
            # `active_time` is the public way, but it reads the clock, so a stall would falsify it.
            button.when_pressed = lambda b, seat=seat: self._calls.append((b._last_changed, seat))
            stack.enter_context(button)

    def verdicts(self, _heard):
        presses = [(round(ticks * SECOND), seat) for ticks, seat in self._calls]
        self._calls.clear()
        return presses, [(at_ns, (seat,)) for at_ns, seat in presses]


JUDGES = (
    Ours(),
    Plain("when_pressed", (4, 7, 8, 9, 10, 11), 12 * MS, None),
    Plain("when_pressed, bounce_time 10 ms", (14, 15, 18, 19, 20, 21), 37 * MS, 0.010),
)


def plan(judges, orders, gap_ns, rng):
    one, script = Script(), Script()
    for number, order in enumerate(orders):
        for place, seat in enumerate(order):
            at_ns = number * PERIOD_NS + place * gap_ns
            one.close(seat, at_ns, bounce(rng))
            one.release(seat, at_ns + HOLD_NS, bounce(rng))
    for judge in judges:
        moved = {BUTTONS[seat]: pin for seat, pin in judge.pins.items()}
        script.rows += [(at_ns + judge.offset_ns, moved[pin], v) for at_ns, pin, v in one.rows]
    return script


def score(judge, orders, heard):
    def by_race(stamped, zero_ns):
        races = defaultdict(list)
        for at_ns, what in stamped:
            races[(at_ns - zero_ns - judge.offset_ns) // PERIOD_NS].append(what)
        return races

    presses, wins = (by_race(each, heard.played.start_ns) for each in judge.verdicts(heard))
    pins = set(judge.pins.values())
    late = by_race(((at, pin) for at, pin, ns in heard.played.late_ns if ns > LATEST_NS), 0)
    tally = Counter(reruns=heard.news.count(Spoiled()) if isinstance(judge, Ours) else 0)
    for number, order in enumerate(orders):
        winners = wins[number][0] if wins[number] else ()
        is_wrong = order[0] not in winners
        if not pins.isdisjoint(late[number]):
            tally.update(misplayed=1, misplayed_wrong=is_wrong)
            continue
        planned, seen = Counter(order), Counter(presses[number])
        tally.update(races=1, wrong=is_wrong, ties=len(winners) > 1)
        tally.update(lost=(planned - seen).total(), phantom=(seen - planned).total())
    return tally


def contest(judges, seed, races, gap_ms, tie_ms, is_loaded):
    rng = Random(seed)
    orders = [rng.sample(SEATS, 3) for _ in range(races)]
    load = partial(hogged_interpreter, compute_elsewhere) if is_loaded else nullcontext
    heard = listen(plan(judges, orders, gap_ms * MS, rng), tie_ms * MS, load)
    time.sleep(PATIENCE_S if judges[1:] else 0)
    return {judge.name: score(judge, orders, heard) for judge in judges}


def main():
    judges = JUDGES[:1] if "--alone" in sys.argv else JUDGES
    with ExitStack() as stack:
        factory = Header(chip=0)
        stack.callback(factory.close)
        for judge in judges[1:]:
            judge.attach(factory, stack)
        # A page that had to come from the host in mid-race would stall the guest for seconds.
        ctypes.CDLL(None).mlockall(_MCL_CURRENT)
        for seed, terms in enumerate(json.loads(Path("/out/batches.json").read_text())):
            print(json.dumps({"terms": terms, "tallies": contest(judges, seed, **terms)}))


if __name__ == "__main__":
    main()
