"""Finds touch panels, and reads the kernel's multi-touch events from them.

Kivy's own provider looks for panels only once, never ends its thread, and leaves fingers down when
a panel is unplugged; so only its binding to libmtdev is used.
"""

import os
import struct
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, NamedTuple

# From linux/input-event-codes.h.
EV_SYN, EV_ABS = 0, 3
SLOT, POSITION_X, POSITION_Y, TRACKING_ID = 0x2F, 0x35, 0x36, 0x39
PROP_DIRECT = 1
FIRST_MT_AXIS = 0x30
RESCAN_S = 1


class Report(NamedTuple):
    """A contact, from 0 to 1 across and up the panel. It is "lost" if it was not seen to lift."""

    phase: Literal["begin", "update", "end", "lost"]
    contact: tuple[str, int]
    x: float
    y: float


@dataclass
class _Slot:
    x: float = 0
    y: float = 0
    tracked: int = -1
    reported: int = -1


class Panel:
    """One open device. libmtdev gives every kind of panel as slots (the kernel's protocol B)."""

    def __init__(self, node: str, name: str, device: Any) -> None:
        self.name, self._node, self._device = name, node, device
        self._axes = {c: device.get_abs(c - FIRST_MT_AXIS) for c in (POSITION_X, POSITION_Y)}
        self._slots: dict[int, _Slot] = {}
        self._changed: set[int] = set()
        self._current = 0

    def read(self) -> Iterator[Report]:
        while (event := self._device.get()) is not None:
            if event.type == EV_ABS:
                self._take(event.code, event.value)
            elif event.type == EV_SYN:
                for number in sorted(self._changed):
                    yield from self._report(number, "end")
                self._changed.clear()

    def close(self) -> Iterator[Report]:
        self._device.close()
        for number, slot in self._slots.items():
            slot.tracked = -1
            yield from self._report(number, "lost")

    def _take(self, code: int, value: int) -> None:
        if code == SLOT:
            self._current = value
            return
        slot = self._slots.setdefault(self._current, _Slot())
        if code == TRACKING_ID:
            slot.tracked = value
        elif code == POSITION_X:
            slot.x = self._along(code, value)
        elif code == POSITION_Y:
            slot.y = 1 - self._along(code, value)
        else:
            return
        self._changed.add(self._current)

    def _along(self, code: int, value: int) -> float:
        axis = self._axes[code]
        return float((value - axis.minimum) / max(1, axis.maximum - axis.minimum))

    def _report(self, number: int, ending: Literal["end", "lost"]) -> Iterator[Report]:
        slot, contact = self._slots[number], (self._node, number)
        is_same = slot.tracked == slot.reported
        if slot.tracked >= 0:
            # A new finger has taken the slot, so where the old one lifted is not known.
            ending = "lost"
        if slot.reported >= 0:
            yield Report("update" if is_same else ending, contact, slot.x, slot.y)
        if slot.tracked >= 0 and not is_same:
            yield Report("begin", contact, slot.x, slot.y)
        slot.reported = slot.tracked


class Panels:
    """Every touch panel that is plugged in, whenever that happens."""

    def __init__(self, open_device: Callable[[str], Any], root: Path = Path("/")) -> None:
        self._open_device, self._root = open_device, root
        self._open: dict[Path, Panel] = {}
        self._others: set[Path] = set()
        self._scan_at = 0.0

    @property
    def names(self) -> list[str]:
        return [panel.name for panel in list(self._open.values())]

    def read(self, now: float) -> Iterator[Report]:
        if now >= self._scan_at:
            self._scan_at = now + RESCAN_S
            yield from self._scan()
        for panel in self._open.values():
            yield from panel.read()

    def _scan(self) -> Iterator[Report]:
        # A replugged panel may get its old node back, but never its old place under /sys/devices.
        present = {link.resolve() for link in self._root.glob("sys/class/input/event*")}
        for gone in self._open.keys() - present:
            yield from self._open.pop(gone).close()
        self._others &= present
        for place in present - self._open.keys() - self._others:
            try:
                self._try(place)
            except Exception:
                # Kivy raises a bare Exception if a device will not open. The next scan retries.
                continue

    def _try(self, place: Path) -> None:
        about, node = place / "device", self._root / "dev/input" / place.name
        bitmaps = ((about / name).read_text() for name in ("properties", "capabilities/abs"))
        if not is_touch_panel(*bitmaps):
            self._others.add(place)
        elif os.access(node, os.R_OK):
            name = (about / "name").read_text(errors="replace").strip()
            self._open[place] = Panel(str(node), name, self._open_device(str(node)))


def is_touch_panel(properties: str, axes: str) -> bool:
    """From two of a device's bitmaps. A touchpad has the axes, but is not direct."""
    return _has_bit(properties, PROP_DIRECT) and _has_bit(axes, POSITION_X)


def _has_bit(bitmap: str, bit: int) -> bool:
    """The kernel writes a bitmap as words in hexadecimal, the highest first."""
    word, bit = divmod(bit, 8 * struct.calcsize("l"))
    words = bitmap.split()[::-1]
    return word < len(words) and bool(int(words[word], 16) >> bit & 1)
