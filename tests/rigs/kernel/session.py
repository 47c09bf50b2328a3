"""In the guest: the product's panel and latch, listening while a script is played."""

import ctypes
import os
import threading
from contextlib import contextmanager, nullcontext
from pathlib import Path

from kiosk.checks.probe import MixedProbe, RealProbe
from kiosk.checks.races import Finish, Races, run_races
from kiosk.settings import PanelSettings, Settings
from kiosk.settings.structs import UsbSettings
from kiosk.table.latch import Down
from tests.rigs.kernel.stimulus import LAMPS, MS

RACE_NS = 20 * MS
"""Races close this soon after their first press, so that many fit into a test."""
USB_RACE_NS = 60 * MS
_LIBC_HOLDING_THE_INTERPRETER = ctypes.PyDLL(None)


class Heard:
    def __init__(self, news, played):
        self.news, self.played = news, played
        self.finishes = [item for item in news if isinstance(item, Finish)]
        self.winners = [finish.winners for finish in self.finishes]
        self.orders = [tuple(finish.pressed_ns) for finish in self.finishes]
        self.presses = [item for item in news if isinstance(item, Down)]


def listen(script, tie_ns=1 * MS, load=nullcontext):
    """`load` is a context manager, which lasts while the script plays."""
    return _listen(RealProbe(PanelSettings()), script, tie_ns, RACE_NS, load)


def with_usb(buttons):
    return Settings(usb=UsbSettings(**{f"seat{seat}": each for seat, each in buttons.items()}))


def listen_to_all(script, usb_buttons):
    return _listen(MixedProbe(with_usb(usb_buttons)), script, 1 * MS, USB_RACE_NS, nullcontext)


def _listen(probe, script, tie_ns, race_ns, load):
    news = []
    with probe.open():
        steps = run_races(probe, Races(tie_ns, probe.now_ns(), race_ns))
        playing, until_ns = script.start(), None
        with load():
            while until_ns is None or probe.now_ns() < until_ns:
                news += next(steps)
                if until_ns is None and playing.is_over:
                    until_ns = probe.now_ns() + 2 * race_ns
            news += next(steps)
    return Heard(news, playing.finish())


def lit_lamps():
    """As the simulated chip has them."""
    chip = Path(os.environ["GPIO_SIM"])
    return {s for s, pin in LAMPS.items() if (chip / f"sim_gpio{pin}/value").read_text() == "1\n"}


def compute():
    sum(number * number for number in range(1000))


def compute_elsewhere():
    """Holds the interpreter but not the guest's one processor, like work on another core."""
    _LIBC_HOLDING_THE_INTERPRETER.usleep(5000)


@contextmanager
def hogged_interpreter(work=compute):
    stop = threading.Event()

    def hog():
        while not stop.is_set():
            work()

    thread = threading.Thread(target=hog)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()
