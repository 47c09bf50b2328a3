"""The compiled firmware in simavr, as a `Chip` for the product's own simulated mechanism.

simavr's `uart_pty` runs free on a thread of its own. Stepping the chip from here instead gives the
tests a fake clock, and `Simulator` still puts it on a pseudo-terminal for pyserial.
"""

import ctypes
import subprocess
from collections import deque
from pathlib import Path

from kiosk.dealer.flash import sources
from kiosk.dealer.simulator.mechanism import Motors

HERE = Path(__file__).parent
FIRST_RELEASE = HERE / "76989e6.hex"
"""The image that release 76989e6 wrote to its dealers."""
BYTES_PER_MS = 3


def run(*command):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def build_firmware(folder, version=None):
    defines = "" if version is None else f"-DPROTOCOL_VERSION={version}"
    run("make", "-C", sources(), f"BUILD={folder}", f"DEFINES={defines}")
    return folder / "dealer.hex"


def build_emulator(folder):
    path = folder / "board.so"
    flags = ["-O2", "-Wall", "-Werror", "-shared", "-fPIC", "-isystem", "/usr/include/simavr"]
    run("gcc", *flags, "-I", sources(), HERE / "board.c", "-o", path, "-lsimavr")
    library = ctypes.PyDLL(str(path))
    library.board_new.restype = ctypes.c_void_p
    return library


class Board:
    def __init__(self, library, firmware):
        self._library = library
        self._board = ctypes.c_void_p(library.board_new(bytes(firmware)))
        assert self._board
        self._line = deque()
        self.seen = (ctypes.c_int * 5)()
        """The `Seen` of seen.h."""
        self._said = ctypes.create_string_buffer(256)

    def reset(self):
        self._line.clear()
        self.seen[:] = [0] * 5
        self._library.board_reset(self._board)

    def receive(self, data):
        self._line.extend(data)

    def transmit(self):
        size = self._library.board_transmit(self._board, self._said)
        return self._said.raw[:size]

    def tick(self, sensors):
        for _ in range(min(BYTES_PER_MS, len(self._line))):
            self._library.board_receive(self._board, self._line.popleft())
        assert self._library.board_tick(self._board, sensors, self.seen), "the chip crashed"
        return Motors(*self.seen[:4])

    def stop_ticks(self):
        self._library.board_stop_ticks(self._board)

    @property
    def baud(self):
        return self._library.board_baud(self._board)

    @property
    def stack_bytes(self):
        """The deepest that the stack has been."""
        return self._library.board_stack_bytes(self._board)
