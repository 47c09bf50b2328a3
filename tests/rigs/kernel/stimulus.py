"""Plans what fingers and wires do, and has drive.c play it in the guest."""

import signal
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from kiosk.panel.opening import by_seat
from kiosk.panel.simulator import MICROSWITCH_US
from kiosk.settings import PanelSettings

US, MS, SECOND = 1000, 1_000_000, 1_000_000_000
BUTTONS, LAMPS = by_seat(PanelSettings().buttons), by_seat(PanelSettings().lamps)
CLEAN = (0,)
MICROSWITCH = tuple(us * US for us in MICROSWITCH_US)
_SIGNAL = -1


def bounce(rng):
    """The measured microswitch, or a switch with 2 or 4 more edges within 1 to 5 ms."""
    if rng.random() < 0.25:
        return MICROSWITCH
    length_ns = rng.randrange(1 * MS, 5 * MS)
    return (0, *sorted(rng.sample(range(US, length_ns), rng.choice((2, 4)))))


class Script:
    """Times count from the start of the play."""

    def __init__(self):
        self.rows = []

    def close(self, seat, at_ns, edges=CLEAN):
        self.rows += [(at_ns + ns, BUTTONS[seat], n % 2) for n, ns in enumerate(edges)]

    def release(self, seat, at_ns, edges=CLEAN):
        self.rows += [(at_ns + ns, BUTTONS[seat], 1 - n % 2) for n, ns in enumerate(edges)]

    def press(self, seat, at_ns, hold_ns=15 * MS, rng=None):
        """With an `rng` it bounces, both ways."""
        self.close(seat, at_ns, bounce(rng) if rng else CLEAN)
        self.release(seat, at_ns + hold_ns, bounce(rng) if rng else CLEAN)

    def write(self, gadget, at_ns, data):
        self.rows.append((at_ns, -gadget.fd, data.hex()))

    def tap(self, gadget, switch, at_ns, hold_ns=15 * MS):
        self.write(gadget, at_ns, gadget.report({switch: True}))
        self.write(gadget, at_ns + hold_ns, gadget.report({switch: False}))

    def spike(self, seat, at_ns):
        self.press(seat, at_ns, hold_ns=20 * US)

    def stop_the_process(self, at_ns, length_ns):
        self.rows.append((at_ns, _SIGNAL, signal.SIGSTOP))
        self.rows.append((at_ns + length_ns, _SIGNAL, signal.SIGCONT))

    def flood(self, seat, at_ns, edges):
        """Spikes that are slow enough for the kernel to queue every edge."""
        for number in range(edges // 2):
            self.press(seat, at_ns + number * 600 * US, hold_ns=300 * US)

    def start(self):
        return Playing(sorted(self.rows))

    def play(self):
        return self.start().finish()


class Playing:
    def __init__(self, rows):
        self._rows = rows
        self._folder = tempfile.TemporaryDirectory()
        plan, self._log = Path(self._folder.name, "plan"), Path(self._folder.name, "log")
        plan.write_text("".join(f"{at_ns} {pin} {value}\n" for at_ns, pin, value in rows))
        gadgets = {-pin for _, pin, _ in rows if pin < _SIGNAL}
        with plan.open() as source, self._log.open("w") as log:
            self._driver = subprocess.Popen(
                ["/tmp/drive"], stdin=source, stdout=log, pass_fds=gadgets
            )

    @property
    def is_over(self):
        return self._driver.poll() is not None

    def finish(self):
        assert self._driver.wait() == 0
        with self._folder:
            start, *lines = self._log.read_text().splitlines()
        ends_ns = (int(line.split()[1]) - int(start) for line in lines)
        rows = zip(self._rows, ends_ns, strict=True)
        return Played(int(start), [(at, pin, end_ns - at) for (at, pin, _), end_ns in rows])


@dataclass
class Played:
    start_ns: int
    late_ns: list[tuple[int, int, int]]
    """For each row, its planned time, its pin, and how much later the driver had finished it."""
