"""In the guest: races among GPIO buttons, twin encoders, Buzz! buzzers and a keyboard.

A finger comes down at a planned time, and a USB device reports it at its next poll. Each race is
judged twice: by the kernel's stamps, for who should win or tie, and by the fingers.
"""

import ctypes
import json
import sys
from collections import Counter, defaultdict
from contextlib import ExitStack
from random import Random

from kiosk.rules.actions import SEATS
from kiosk.table.latch import Spoiled
from tests.rigs.kernel.gadgets import Buzz, Encoder, keyboard
from tests.rigs.kernel.session import listen_to_all
from tests.rigs.kernel.stimulus import MS, US, Script

PERIOD_NS, HOLD_NS, POLL_NS, TIE_NS = 160 * MS, 40 * MS, 8 * MS, 1 * MS
WITHIN_NS = 20 * MS
"""The three fingers of a race come down within this."""
STAMPED_NS = 1 * MS
"""A stamp must lie this soon after its report was due, or it is not the kernel's."""
BATCH = 50
MISTAKES = ("wrong", "robbed", "lost", "phantom", "misstamped", "reruns")
_MCL_CURRENT = 1


class Batch:
    """Races with one random seating of the buttons. None stands for a seat's GPIO button."""

    def __init__(self, buttons, races, rng):
        self.usb = {seat: b for seat, b in zip(SEATS, rng.sample(buttons, 6), strict=True) if b}
        self.script, self._rng = Script(), rng
        self._phases_ns = {gadget: rng.randrange(POLL_NS) for gadget, _ in self.usb.values()}
        self.fingers = [
            {s: race * PERIOD_NS + rng.randrange(WITHIN_NS) for s in rng.sample(SEATS, 3)}
            for race in range(races)
        ]
        for fingers in self.fingers:
            self._plan(fingers)

    def reported_ns(self, seat, at_ns):
        if seat not in self.usb:
            return at_ns
        return at_ns + (self._phases_ns[self.usb[seat][0]] - at_ns) % POLL_NS

    def _plan(self, fingers):
        reports = defaultdict(dict)
        for seat, at_ns in fingers.items():
            if seat not in self.usb:
                self.script.press(seat, at_ns, HOLD_NS, self._rng)
                continue
            gadget, switch = self.usb[seat]
            reports[self.reported_ns(seat, at_ns), gadget][switch] = True
            reports[self.reported_ns(seat, at_ns + HOLD_NS), gadget][switch] = False
        for at_ns, gadget in sorted(reports, key=lambda report: report[0]):
            self.script.write(gadget, at_ns, gadget.report(reports[at_ns, gadget]))

    def run(self):
        buttons = {seat: gadget.button(switch) for seat, (gadget, switch) in self.usb.items()}
        heard = listen_to_all(self.script, buttons)
        start_ns, stamps, winners = heard.played.start_ns, defaultdict(list), defaultdict(list)
        for down in heard.presses:
            stamps[(down.at_ns - start_ns) // PERIOD_NS].append((down.seat, down.at_ns - start_ns))
        for finish in heard.finishes:
            winners[(min(finish.pressed_ns.values()) - start_ns) // PERIOD_NS] += finish.winners
        tally = Counter(reruns=heard.news.count(Spoiled()))
        for race, fingers in enumerate(self.fingers):
            tally.update(self._judge(fingers, stamps[race], sorted(winners[race])))
        return tally

    def _judge(self, fingers, presses, winners):
        planned, seen, stamps = Counter([*fingers]), Counter(s for s, _ in presses), dict(presses)
        first_ns = min(stamps.values(), default=0)
        unbeaten = [
            seat
            for seat, at_ns in sorted(stamps.items())
            if at_ns - first_ns <= (POLL_NS if seat in self.usb else TIE_NS)
        ]
        delays_ns = [stamps[s] - self.reported_ns(s, fingers[s]) for s in fingers if s in stamps]
        return {
            "races": 1,
            "ties" if len(unbeaten) > 1 else "clear": 1,
            "mixed": 0 < len(fingers.keys() & self.usb.keys()) < len(fingers),
            "shared a report": len(set(stamps.values())) < len(stamps),
            "wrong": winners != unbeaten,
            "robbed": self._is_robbed(fingers, winners, max(delays_ns, default=0)),
            "lost": (planned - seen).total(),
            "phantom": (seen - planned).total(),
            "misstamped": sum(not -US <= ns <= STAMPED_NS for ns in delays_ns),
        }

    def _is_robbed(self, fingers, winners, slack_ns):
        """The first finger lost. `slack_ns` is how late the rig itself played a report."""
        first_ns = min(fingers.values())
        return not any(fingers.get(seat, sys.maxsize) <= first_ns + slack_ns for seat in winners)


def run(races):
    tally, rng = Counter(), Random(0)
    with ExitStack() as plugged:
        made = Encoder("usb-1/input0"), Encoder("usb-2/input0"), Buzz("usb-3/input0"), keyboard()
        left, right, buzz, keys = map(plugged.enter_context, made)
        buttons = [None] * 4 + [(left, "BTN_TRIGGER"), (left, "BTN_TOP"), (left, "ABS_X-")]
        buttons += [(right, "BTN_TRIGGER"), (buzz, Buzz.RED[0]), (buzz, Buzz.RED[3])]
        buttons += [(keys, "KEY_A")]
        for done in range(0, races, BATCH):
            tally.update(Batch(buttons, min(BATCH, races - done), rng).run())
    return tally


if __name__ == "__main__":
    # A page that had to come from the host in mid-race would stall the guest for seconds.
    ctypes.CDLL(None).mlockall(_MCL_CURRENT)
    tally = run(int(sys.argv[1]))
    print(json.dumps(tally))
    sys.exit(any(tally[mistake] for mistake in MISTAKES))
