"""Sees a device as switches that are down or up: its keys, and each end of its sticks and hats.

Some encoders report four of their buttons as a stick. Its ends are named as ABS_X- and ABS_X+.
"""

import re
from collections.abc import Iterator

from kiosk.evdev import Device, Packet

_POINTER_KEY = re.compile(r"BTN_(LEFT|RIGHT|MIDDLE|TOUCH|TOOL_.*|STYLUS.*)")
_STICK = re.compile(r"ABS_(R?[XY]|HAT\d[XY])")
_TRIGGER = re.compile(r"ABS_(R?Z|GAS|BRAKE)")
"""It rests at its low end, so only its high end is a switch."""
_DOWN, _UP = 0.6, 0.4
"""How far from its middle an axis goes down, and comes up again. The gap absorbs a tremble."""


class DeviceSwitches:
    def __init__(self, device: Device) -> None:
        self.down: set[str] = set()
        self._keys = {key for key in device.keys if not _POINTER_KEY.fullmatch(key)}
        # A mouse, a pen or a finger is for working the screen, and its place is no switch.
        self._axes = device.axes if self._keys == device.keys else {}
        self.names = self._keys | {axis + end for axis in self._axes for end in _ends(axis)}
        self._pressed: set[str] = set()
        """Those of `down` that were seen to go down."""
        self.hear(device.state())

    def hear(self, packet: Packet) -> dict[str, bool]:
        """The switches that have changed, and whether each is now down."""
        levels = dict(level for code, value in packet.values for level in self._levels(code, value))
        changes = {name: down for name, down in levels.items() if down != (name in self.down)}
        self.down ^= changes.keys()
        self._pressed &= self.down
        if not packet.is_state:
            self._pressed |= self.down & changes.keys()
        return changes

    def meant(self, changes: dict[str, bool]) -> str | None:
        """The one switch that somebody meant to press. A trigger may be both a key and an axis."""
        pressed = sorted(self._pressed & changes.keys())
        keys = [name for name in pressed if name in self._keys]
        return next(iter(keys or (pressed if len(self._pressed) == 1 else ())), None)

    def _levels(self, code: str, value: int) -> Iterator[tuple[str, bool]]:
        if code in self._keys:
            yield code, value != 0  # A key that repeats says 2.
        elif code in self._axes:
            least, most = self._axes[code]
            lean = (2 * value - least - most) / max(1, most - least)
            for end in _ends(code):
                threshold = _UP if code + end in self.down else _DOWN
                yield code + end, (lean if end == "+" else -lean) > threshold


def _ends(axis: str) -> str:
    return "+-" if _STICK.fullmatch(axis) else "+" if _TRIGGER.fullmatch(axis) else ""
