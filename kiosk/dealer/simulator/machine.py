"""A chip wired to a mechanism, on a clock that the caller moves."""

from typing import Protocol

from kiosk.dealer.simulator.mechanism import Mechanism, Motors

BOOTLOADER_MS = 1000


class Chip(Protocol):
    """The twin; or, in the tests, the real firmware in an emulator."""

    def reset(self) -> None: ...

    def receive(self, data: bytes) -> None: ...

    def transmit(self) -> bytes:
        """What it has said since the last call."""

    def tick(self, sensors: int) -> Motors:
        """Lets one millisecond pass."""


class Machine:
    def __init__(self, chip: Chip, mechanism: Mechanism) -> None:
        self.chip = chip
        self.mechanism = mechanism
        self.motors = Motors()
        self._bootloader_ms = 0

    @property
    def is_in_bootloader(self) -> bool:
        return self._bootloader_ms > 0

    def reset(self) -> None:
        """As on a real board, a bootloader then swallows a second's worth of bytes."""
        self.chip.reset()
        self.motors = Motors()
        self._bootloader_ms = BOOTLOADER_MS

    def run(self, milliseconds: int, heard: bytes = b"") -> bytes:
        """Returns what it said meanwhile."""
        if heard and not self.is_in_bootloader:
            self.chip.receive(heard)
        for _ in range(milliseconds):
            if self._bootloader_ms:
                self._bootloader_ms -= 1
            else:
                self.motors = self.chip.tick(self.mechanism.sense())
            self.mechanism.drive(self.motors)
        return self.chip.transmit()
