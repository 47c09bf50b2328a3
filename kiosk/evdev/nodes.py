"""Lists the input devices that are plugged in, from /sys. That needs no permission."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from kiosk.evdev.device import Device
from kiosk.files import printable

ROOT = Path("/")
UNKNOWN_POLLING_NS = 8_000_000
_MICROFRAME_NS = 125_000
# From linux/input.h and linux/input-event-codes.h.
_BUS_USB = "0003"
_PROP_DIRECT, _PROP_ACCELEROMETER = 1 << 1, 1 << 6
_ABS_MT_SLOT = 1 << 0x2F


@dataclass(frozen=True)
class Node:
    """One /dev/input/event* file. A device that is plugged in again is a new node."""

    path: Path
    folder: Path
    """Its place under /sys/devices. Unlike its path, that is never used again."""
    name: str
    model: str
    """The maker's and the product's numbers, and the name."""
    port: str
    """Tells devices of one model apart, and is the same after a restart."""
    late_ns: int
    """How long a press may wait in the device before the computer asks for it."""
    is_touch_panel: bool
    is_motion_sensor: bool

    def open(self) -> Device:
        return Device(self.path, self.name)


class Nodes:
    def __init__(self) -> None:
        self._known: dict[Path, Node] = {}

    def scan(self) -> list[Node]:
        """Those that are there now, oldest first."""
        links: set[Path] = set()
        for link in ROOT.glob("sys/class/input/event*"):
            with suppress(OSError):  # Here and below: it was unplugged a moment ago.
                links.add(link.parent / link.readlink())
        self._known = {link: node for link, node in self._known.items() if link in links}
        for link in sorted(links - self._known.keys(), key=_age):
            with suppress(OSError):
                self._known[link] = self._describe(link.resolve())
        return list(self._known.values())

    def _describe(self, folder: Path) -> Node:
        def read(name: str) -> str:
            return _text(folder.parent / name)

        name, properties = read("name"), _bits(read("properties"))
        model = f"{read('id/vendor')}:{read('id/product')} {name}".strip()
        port = "/".join(filter(None, [*read("phys").split(), *read("uniq").split()])) or "no-port"
        has_fingers = _bits(read("capabilities/abs")) & _ABS_MT_SLOT
        return Node(
            path=ROOT / "dev/input" / folder.name,
            folder=folder,
            name=name,
            model=model,
            port=_unused(port, (n.port for n in self._known.values() if n.model == model)),
            late_ns=_polling_ns(folder) if read("id/bustype") == _BUS_USB else UNKNOWN_POLLING_NS,
            is_touch_panel=bool(properties & _PROP_DIRECT and has_fingers),
            is_motion_sensor=bool(properties & _PROP_ACCELEROMETER),
        )


def _age(link: Path) -> int:
    """The kernel numbers its inputs as they come."""
    return int(link.parent.name.removeprefix("input"))


def _text(path: Path) -> str:
    """A device chooses its own name, so that is made fit for a terminal and a settings file."""
    return printable(" ".join(path.read_text(errors="replace").split()))[:100]


def _bits(bitmap: str) -> int:
    """One of up to 64 bits, which the kernel writes as one or two words in hexadecimal."""
    return int("".join(word.zfill(8) for word in bitmap.split()), 16)


def _unused(port: str, used: Iterable[str]) -> str:
    """An encoder for two players is two like devices on one port."""
    taken = set(used)
    return next(p for n in count(1) if (p := f"{port}#{n}" if n > 1 else port) not in taken)


def _polling_ns(folder: Path) -> int:
    """What the USB endpoint asks for, rounded down as the host does: 10 ms becomes 8."""
    interface = next((each for each in folder.parents if (each / "bNumEndpoints").exists()), None)
    for endpoint in sorted(interface.glob("ep_8*")) if interface else ():
        if asked := re.fullmatch(r"([1-9]\d*)(ms|us)", _text(endpoint / "interval")):
            asked_ns = int(asked[1]) * (1_000_000 if asked[2] == "ms" else 1000)
            return _MICROFRAME_NS << (asked_ns // _MICROFRAME_NS).bit_length() - 1
    return UNKNOWN_POLLING_NS
