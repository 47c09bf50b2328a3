"""A pretend machine's /sys and /dev, with input devices that can be plugged in and worked.

tests/rigs/kernel does the same with the real kernel and the real libevdev.
"""

import errno
import os
import time
from collections import deque
from itertools import count

import pytest

from kiosk.evdev import Packet, nodes
from kiosk.evdev.device import _explain
from kiosk.locale import Problem

ENCODER = {
    "name": "DragonRise Inc.   Generic   USB  Joystick  ",
    "ids": "0079:0006",
    "keys": {"BTN_TRIGGER", "BTN_THUMB", "BTN_TOP", "BTN_TL2"},
    "axes": {"ABS_X": (0, 255), "ABS_Z": (0, 255), "ABS_HAT0Y": (-1, 1)},
}
BUZZ = {"name": "Buzz", "ids": "054c:0002", "keys": {f"BTN_TRIGGER_HAPPY{n}" for n in range(1, 21)}}
KEYBOARD = {"name": "Keyboard", "keys": {"KEY_1", "KEY_A", "KEY_ESC"}}
MOUSE = {"name": "Mouse", "keys": {"BTN_LEFT"}, "axes": {"ABS_X": (0, 255)}}
PANEL = {
    "name": "Panel",
    "axes": {"ABS_MT_POSITION_X": (0, 1000), "ABS_MT_POSITION_Y": (0, 1000)},
    "properties": "2",
    "bitmap": "260800000000003",
}


class Gadget:
    """What is plugged in. As in the kernel, its events go only to those who have it open."""

    def __init__(self, folder, keys, axes):
        self.folder, self.keys, self.axes = folder, keys, axes
        self.is_forbidden = self.is_gone = False
        self.readers, self.values, self._fingers = [], {}, count()

    def send(self, *values, at_ns=None, is_state=False):
        self.values |= dict(values)
        for reader in self.readers:
            reader.add(Packet(at_ns or time.monotonic_ns(), list(values), is_state))

    def tap(self, *keys):
        self.send(*((key, 1) for key in keys))
        self.send(*((key, 0) for key in keys))

    def down(self, slot, x, y, *more, **options):
        finger = ("ABS_MT_SLOT", slot), ("ABS_MT_TRACKING_ID", next(self._fingers))
        self.send(*finger, ("ABS_MT_POSITION_X", x), ("ABS_MT_POSITION_Y", y), *more, **options)

    def up(self, slot, **options):
        self.send(("ABS_MT_SLOT", slot), ("ABS_MT_TRACKING_ID", -1), **options)

    def lamps(self):
        files = self.folder.parents[2].glob("leds/*/brightness")
        return {int(file.parent.name[-1]) for file in files if file.read_text() == "1"}


class OpenGadget:
    """Stands in for `kiosk.evdev.Device`."""

    def __init__(self, gadget):
        self.keys, self.axes, self._gadget = gadget.keys, gadget.axes, gadget
        self._waiting, self._signal = deque(), os.eventfd(0, os.EFD_SEMAPHORE)
        gadget.readers.append(self)

    def add(self, packet):
        self._waiting.append(packet)
        os.eventfd_write(self._signal, 1)

    def packets(self):
        if self._gadget.is_gone:
            raise OSError(errno.ENODEV, "No such device")
        while self._waiting:
            os.eventfd_read(self._signal)
            yield self._waiting.popleft()

    def state(self):
        return Packet(time.monotonic_ns(), [*self._gadget.values.items()], is_state=True)

    def fileno(self):
        return self._signal

    def close(self):
        self._gadget.readers.remove(self)
        os.close(self._signal)


class Ports:
    def __init__(self, root):
        self._root, self._gadgets, self._inputs = root, {}, count()
        (root / "sys/class/input").mkdir(parents=True)

    def plug(self, kind, port="usb-1/input0", interval=None, **changes):
        """With an `interval`, such as "10ms", it has a USB endpoint that asks for that."""
        kind, number = kind | changes, next(self._inputs)
        event = next(f"event{n}" for n in count() if f"event{n}" not in self._gadgets)
        folder = self._root / f"sys/devices/usb{number}/hid/input/input{number}" / event
        vendor, product = kind.get("ids", "0001:0001").split(":")
        files = {"name": kind["name"], "phys": port, "uniq": "", "id/bustype": "0003"}
        files |= {"id/vendor": vendor, "id/product": product}
        files |= {
            "properties": kind.get("properties", 0),
            "capabilities/abs": kind.get("bitmap", 0),
        }
        if interval:
            files |= {"../../../bNumEndpoints": "01", "../../../ep_81/interval": interval}
        if kind["name"] == "Buzz":
            files |= {f"../../leds/hid::buzz{n}/brightness": 0 for n in range(1, 5)}
        folder.mkdir(parents=True)
        for name, text in files.items():
            (folder.parent / name).parent.mkdir(parents=True, exist_ok=True)
            (folder.parent / name).write_text(f"{text}\n")
        self._gadgets[event] = Gadget(folder, kind.get("keys", set()), kind.get("axes", {}))
        (self._root / "sys/class/input" / event).symlink_to(folder)
        return self._gadgets[event]

    def unplug(self, gadget):
        (self._root / "sys/class/input" / gadget.folder.name).unlink()
        # All at once, as in sysfs. A lamp that is being lit would make its file again in a removal.
        device = gadget.folder.parents[3]
        device.rename(self._root / f"unplugged-{device.name}")
        gadget.is_gone = True
        gadget.send()
        del self._gadgets[gadget.folder.name]

    def open(self, path, name):
        gadget = self._gadgets.get(path.name)
        if gadget is None or gadget.is_forbidden:
            raise Problem(
                _explain(PermissionError() if gadget else FileNotFoundError(), path, name)
            )
        return OpenGadget(gadget)


@pytest.fixture
def ports(tmp_path_factory, monkeypatch):
    root = tmp_path_factory.mktemp("machine")
    ports = Ports(root)
    monkeypatch.setattr(nodes, "ROOT", root)
    monkeypatch.setattr(nodes, "Device", ports.open)
    return ports
