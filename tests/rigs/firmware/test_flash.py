"""`gringo dealer flash`, with the real avrdude, to a bootloader played on a pseudo-terminal."""

import os
import threading
import tty
from contextlib import suppress

import pytest

from tests.rigs.firmware.board import run

pytestmark = pytest.mark.rig

ATMEGA328P, ATMEGA168 = b"\x1e\x95\x0f", b"\x1e\x94\x06"
ARGUMENT_SIZES = {b"A": 1, b"B": 20, b"E": 5, b"U": 2, b"V": 4, b"d": 3, b"t": 3}


class Bootloader:
    """As much of STK500 as Optiboot speaks."""

    def __init__(self, signature):
        self._near, self._far = os.openpty()
        tty.setraw(self._far)
        self.port = os.ttyname(self._far)
        self.flash = bytearray(b"\xff" * 32768)
        self._signature, self._address = signature, 0
        self._thread = threading.Thread(target=self._serve, daemon=True)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        os.close(self._far)
        self._thread.join()

    def _serve(self):
        with os.fdopen(self._near, "rb") as line, suppress(OSError):
            while command := line.read(1):
                answer = self._answer(command, line.read(ARGUMENT_SIZES.get(command, 0)), line)
                line.read(1)
                os.write(self._near, b"\x14" + answer + b"\x10")

    def _answer(self, command, arguments, line):
        size = int.from_bytes(arguments[:2])
        page = slice(self._address, self._address + size)
        if command == b"U":
            self._address = 2 * int.from_bytes(arguments, "little")
        elif command == b"d":
            self.flash[page] = line.read(size)
        answers = {b"A": b"\x04", b"V": b"\0", b"u": self._signature, b"t": self.flash[page]}
        return answers.get(command, b"")


def test_flash_builds_the_firmware_and_writes_it(gringo, firmware, tmp_path):
    with Bootloader(ATMEGA328P) as board:
        done = gringo("dealer", "flash", "--port", board.port)
    assert done.returncode == 0, done.stderr
    run("avr-objcopy", "-I", "ihex", "-O", "binary", firmware(), tmp_path / "image")
    assert board.flash.rstrip(b"\xff") == (tmp_path / "image").read_bytes().rstrip(b"\xff")


def test_another_chip_is_left_as_it_was(gringo):
    with Bootloader(ATMEGA168) as board:
        done = gringo("dealer", "flash", "--port", board.port)
    assert done.returncode == 1
    assert "It must be an Uno or a Nano" in done.stderr
    assert set(board.flash) == {0xFF}


def test_a_dealer_in_use_is_not_flashed(gringo, plug, connect):
    dealer = plug()
    table = connect(dealer.port).until("ready")
    assert "Another program" in gringo("dealer", "flash", "--port", dealer.port).stderr
    assert table.throw(1) == "dealt"


def test_missing_tools_are_named(gringo, tmp_path):
    done = gringo("dealer", "flash", "--port", tmp_path / "port", env={"PATH": str(tmp_path)})
    assert "Flashing needs make, avr-gcc and avrdude" in done.stderr
