"""Follows the fingers on every touch panel.

Kivy's own provider looks for panels only once, never ends its thread, leaves fingers down when a
panel is unplugged, and drops the kernel's timestamps.
"""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal, NamedTuple

from kiosk import evdev
from kiosk.locale import Problem
from kiosk.screen.scene import Stamp

RESCAN_S = 1
NO_FINGER = -1
MT_TOOL_PALM = 2


class Report(NamedTuple):
    """A contact, from 0 to 1 across and up the panel. It is "lost" if it was not seen to lift."""

    phase: Literal["begin", "update", "end", "lost"]
    contact: tuple[str, int]
    x: float
    y: float
    stamp: Stamp | None = None
    """When it began."""


@dataclass
class _Slot:
    x: float = 0
    y: float = 0
    is_palm: bool = False
    finger: int = NO_FINGER
    """The kernel's number for the contact that is in this slot."""
    seen: int = NO_FINGER
    """What `finger` was at the last packet."""
    is_followed: bool = False


class TouchPanel:
    """One open device. It keeps each contact in a numbered slot (the kernel's protocol B)."""

    def __init__(self, node: evdev.Node) -> None:
        self._node, self._device = node, node.open()
        self._slots: dict[int, _Slot] = defaultdict(_Slot)
        self._current = 0
        self._hear(self._device.state())

    def read(self) -> Iterator[Report]:
        with suppress(OSError):  # It was unplugged, and the next scan will close it.
            for packet in self._device.packets():
                yield from self._hear(packet)

    def close(self) -> Iterator[Report]:
        self._device.close()
        for number, slot in self._slots.items():
            if slot.is_followed:
                yield Report("lost", (str(self._node.path), number), slot.x, slot.y)

    def _hear(self, packet: evdev.Packet) -> list[Report]:
        changed = set()
        for code, value in packet.values:
            if code == "ABS_MT_SLOT":
                self._current = value
            elif self._take(self._slots[self._current], code, value):
                changed.add(self._current)
        return [each for number in sorted(changed) for each in self._follow(number, packet)]

    def _take(self, slot: _Slot, code: str, value: int) -> bool:
        match code:
            case "ABS_MT_TRACKING_ID":
                slot.finger = value
            case "ABS_MT_POSITION_X":
                slot.x = self._along(code, value)
            case "ABS_MT_POSITION_Y":
                slot.y = 1 - self._along(code, value)
            case "ABS_MT_TOOL_TYPE":
                slot.is_palm = value == MT_TOOL_PALM
            case _:
                return False
        return True

    def _along(self, code: str, value: int) -> float:
        least, most = self._device.axes[code]
        return (value - least) / max(1, most - least)

    def _follow(self, number: int, packet: evdev.Packet) -> Iterator[Report]:
        """A palm does nothing, and nor does a finger that came or went while events were lost."""
        slot, contact = self._slots[number], (str(self._node.path), number)
        is_new, slot.seen = slot.finger != slot.seen, slot.finger
        is_trusted = not (slot.is_palm or packet.is_state)
        if slot.is_followed and not (is_new or slot.is_palm):
            yield Report("update", contact, slot.x, slot.y)
        elif slot.is_followed:
            slot.is_followed = False
            has_lifted = is_trusted and slot.finger == NO_FINGER
            yield Report("end" if has_lifted else "lost", contact, slot.x, slot.y)
        if is_new and is_trusted and slot.finger != NO_FINGER:
            slot.is_followed = True
            yield Report("begin", contact, slot.x, slot.y, Stamp(packet.at_ns, self._node.late_ns))


class TouchPanels:
    """Every touch panel that is plugged in, whenever that happens."""

    def __init__(self) -> None:
        self._nodes = evdev.Nodes()
        self._open: dict[evdev.Node, TouchPanel] = {}
        self._scan_at = 0.0

    @property
    def names(self) -> list[str]:
        return [node.name for node in list(self._open)]

    def read(self, now: float) -> Iterator[Report]:
        if now >= self._scan_at:
            self._scan_at = now + RESCAN_S
            yield from self._scan()
        for panel in self._open.values():
            yield from panel.read()

    def _scan(self) -> Iterator[Report]:
        present = {node for node in self._nodes.scan() if node.is_touch_panel}
        for gone in self._open.keys() - present:
            yield from self._open.pop(gone).close()
        for node in present - self._open.keys():
            with suppress(Problem):  # The next scan tries again, and `gringo doctor` says why.
                self._open[node] = TouchPanel(node)
