"""Reads one input device. Keys and axes go by the kernel's names, such as BTN_TRIGGER or ABS_X."""

import os
import time
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from kiosk.files import cause_of
from kiosk.locale import Problem, Words, say


class Packet(NamedTuple):
    """What the device said in one go. The kernel stamps it on the clock of `time.monotonic_ns`."""

    at_ns: int
    values: list[tuple[str, int]]
    is_state: bool = False
    """It says how everything stands now, and not when it came to be so."""


class Device:
    """Opening raises `Problem`, with the remedy. Reading raises `OSError` once it is unplugged."""

    def __init__(self, path: Path, name: str) -> None:
        self._library = _library()
        self._values: list[tuple[str, int]] = []
        try:
            self._file = os.fdopen(os.open(path, os.O_RDONLY | os.O_NONBLOCK), "rb", 0)
            self._device = self._library.Device(self._file)
            self._keys = [code for code in self._library.EV_KEY.codes if self._device.has(code)]
            self._axes = [code for code in self._library.EV_ABS.codes if self._device.has(code)]
            # Changing to the monotonic clock can look like an overflow, so the queue is emptied.
            deque(self.packets(), maxlen=0)
        except OSError as error:
            raise Problem(_explain(error, path, name)) from error
        limits = {code.name: self._device.absinfo[code] for code in self._axes}
        self.keys: set[str] = {code.name for code in self._keys}
        self.axes: dict[str, tuple[int, int]] = {
            code: (axis.minimum, axis.maximum) for code, axis in limits.items()
        }
        """The least and the most that each can be."""

    def fileno(self) -> int:
        return self._file.fileno()

    def close(self) -> None:
        self._file.close()

    def packets(self) -> Iterator[Packet]:
        """All that are waiting. If the kernel's queue overflowed, the last is the `state`."""
        try:
            for event in self._device.events():
                if event.code.name == "SYN_REPORT":
                    values, self._values = self._values, []
                    yield Packet(event.sec * 1_000_000_000 + event.usec * 1000, values)
                else:
                    self._values.append((event.code.name, event.value))
        except self._library.EventsDroppedException:
            self._values = []
            deque(self._device.sync(), maxlen=0)
            yield self.state()

    def state(self) -> Packet:
        device, slot_axis = self._device, self._library.ABS_MT_SLOT
        whole = [*self._keys, *(code for code in self._axes if code < slot_axis)]
        values = [(code.name, device.value[code]) for code in whole]
        if device.num_slots:
            for number, slot in enumerate(device.slots):
                values.append((slot_axis.name, number))
                values += [(code.name, slot[code]) for code in self._axes if code > slot_axis]
            values.append((slot_axis.name, device.current_slot))
        return Packet(time.monotonic_ns(), values, is_state=True)


def _library() -> Any:
    """It is slow to import, so that waits until there is a device to use it on."""
    try:
        import libevdev
    except OSError as error:
        words = say(
            "The library for USB buttons and touch is missing. Run “{command}”.",
            command="sudo apt-get install libevdev2",
        )
        raise Problem(words) from error
    return libevdev


def _explain(error: OSError, path: Path, name: str) -> Words:
    if isinstance(error, PermissionError):
        return say(
            "This user may not read {name}, at {path}. "
            "Run “sudo adduser $USER input”, and log in again.",
            name=name,
            path=str(path),
        )
    return say(
        "{name} does not answer ({cause}). Plug it in again.", name=name, cause=cause_of(error)
    )
