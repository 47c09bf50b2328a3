"""Puts a machine on a pseudo-terminal, in real time or faster."""

import os
import tempfile
import threading
import time
import tty
from contextlib import suppress
from pathlib import Path
from typing import Self

from kiosk.dealer.simulator.machine import Chip, Machine
from kiosk.dealer.simulator.mechanism import Mechanism
from kiosk.dealer.simulator.twin import Twin

_SLICE_S = 0.01
_HASTE_MS = 600
"""How far it may run ahead of the host's last message, or the host would seem silent."""


class Simulator:
    """Use it in a `with`, and give `port` to the link. Opening the port resets it, as a real one.

    Faults of the cards and the turret are set on `mechanism`.
    """

    def __init__(
        self, mechanism: Mechanism | None = None, speed: float = 1, chip: Chip | None = None
    ) -> None:
        self.mechanism = mechanism or Mechanism()
        self.machine = Machine(chip or Twin(), self.mechanism)
        self._speed = speed
        self._folder = tempfile.TemporaryDirectory(prefix="gringo-dealer-")
        self.port = str(Path(self._folder.name, "port"))
        """A link to the pseudo-terminal, whose name outlasts an unplugging."""
        self._terminal: int | None = None
        self._is_open = False
        self._since_heard_ms = 0
        self._lock = threading.Lock()
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, name="simulated dealer", daemon=True)

    def __enter__(self) -> Self:
        self.plug_in()
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._closing.set()
        self._thread.join()
        self.unplug()
        self._folder.cleanup()

    def plug_in(self) -> None:
        with self._lock:
            if self._terminal is None:
                self._terminal, far_end = os.openpty()
                tty.setraw(far_end)
                os.set_blocking(self._terminal, False)
                name = os.ttyname(far_end)
                os.close(far_end)
                Path(self.port).symlink_to(name)

    def unplug(self) -> None:
        with self._lock:
            if self._terminal is not None:
                Path(self.port).unlink()
                os.close(self._terminal)
                self._terminal, self._is_open = None, False
                self.machine.reset()

    def reset(self) -> None:
        with self._lock:
            self.machine.reset()

    def _run(self) -> None:
        last_s = time.monotonic()
        while not self._closing.wait(_SLICE_S):
            now_s = time.monotonic()
            # After a stall it does not catch up: the host may have been stalled with it.
            elapsed_ms, last_s = min(50, round((now_s - last_s) * 1000)), now_s
            with self._lock:
                if self._terminal is not None:
                    self._serve(self._terminal, elapsed_ms)

    def _serve(self, terminal: int, elapsed_ms: int) -> None:
        heard = self._read(terminal)
        if heard or self.machine.is_in_bootloader:
            self._since_heard_ms = 0
        hasty_ms = min(round(elapsed_ms * self._speed), _HASTE_MS - self._since_heard_ms)
        milliseconds = max(elapsed_ms, hasty_ms)
        self._since_heard_ms += milliseconds
        said = self.machine.run(milliseconds, heard)
        if said and self._is_open:
            with suppress(OSError):  # nobody is reading, and a serial line would not care
                os.write(terminal, said)

    def _read(self, terminal: int) -> bytes:
        was_open, self._is_open, heard = self._is_open, True, b""
        try:
            heard = os.read(terminal, 4096)
        except BlockingIOError:
            pass
        except OSError:  # how a pseudo-terminal says that its far end is shut
            self._is_open = False
        if self._is_open and not was_open:
            self.machine.reset()
        return heard
