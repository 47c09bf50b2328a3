"""In the guest: input devices made with uhid and uinput. The kernel's own drivers bind to them.

Working one gives the bytes to write to its descriptor, so that drive.c can play them on time.
"""

import os
import select
import struct
import threading
import time
from contextlib import suppress

import libevdev

from kiosk.evdev import Nodes
from kiosk.settings import UsbButton

# From linux/uhid.h.
_DESTROY, _CREATE, _INPUT, _SET_REPORT, _SET_REPORT_REPLY = 1, 11, 12, 13, 14
_BUS_USB = 3


def _joystick(buttons):
    """A HID descriptor: a byte each for X and Y, 24 bits for the buttons, and 7 bytes of output."""
    stick = "05 01 09 04 A1 01 A1 02 15 00 26 FF 00 75 08 95 02 09 30 09 31 81 02"
    keys = f"05 09 19 01 29 {buttons:02X} 25 01 75 01 95 {buttons:02X} 81 02"
    padding = f"95 {24 - buttons:02X} 81 01"
    output = "A1 02 06 00 FF 09 02 26 FF 00 75 08 95 07 91 02 C0"
    return bytes.fromhex(f"{stick} {keys} {padding} C0 {output} C0")


class Gadget:
    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def button(self, switch):
        return UsbButton(switch, self.node.model, self.node.port)

    def tap(self, switch):
        for down in (True, False):
            os.write(self.fd, self.report({switch: down}))
            time.sleep(0.03)

    def _wait_for_node(self, before):
        for _ in range(100):
            time.sleep(0.1)
            new = [node for node in Nodes().scan() if node.folder not in before]
            if new and new[0].path.exists():
                self.node = new[0]
                return
        self.close()
        raise AssertionError("No driver took the device.")


class Hid(Gadget):
    UNPLUG = struct.pack("I", _DESTROY)

    def __init__(self, port):
        self.fd, self.output = os.open("/dev/uhid", os.O_RDWR), b""
        self._down, self._stop = set(), os.eventfd(0)
        self._answering = threading.Thread(target=self._answer)
        self._answering.start()
        before, descriptor = {node.folder for node in Nodes().scan()}, _joystick(len(self.KEYS))
        about = self.NAME.encode(), port.encode(), b"", len(descriptor), _BUS_USB, *self.IDS, 0, 0
        os.write(self.fd, struct.pack("=I128s64s64sHH4I", _CREATE, *about) + descriptor)
        self._wait_for_node(before)

    def report(self, changes):
        self._down = {s for s in (*self._down, *changes) if changes.get(s, True)}
        x = 0 if "ABS_X-" in self._down else 127
        keys = sum(1 << bit for bit, key in enumerate(self.KEYS) if key in self._down)
        return struct.pack("=IHBB", _INPUT, 5, x, 127) + keys.to_bytes(3, "little")

    def close(self):
        with suppress(OSError):  # A script may have unplugged it.
            os.write(self.fd, self.UNPLUG)
        os.eventfd_write(self._stop, 1)
        self._answering.join()
        os.close(self.fd)
        os.close(self._stop)

    def _answer(self):
        """Takes what the driver sends to the device, as its firmware would."""
        while self._stop not in select.select([self.fd, self._stop], [], [])[0]:
            event = os.read(self.fd, 4400)
            kind, number, _, _, size = struct.unpack_from("=IIBBH", event)
            if kind == _SET_REPORT:
                self.output = event[12 : 12 + size]
                with suppress(OSError):
                    os.write(self.fd, struct.pack("=IIH", _SET_REPORT_REPLY, number, 0))


class Encoder(Hid):
    """The common "zero delay" arcade encoder, for the driver hid-dr."""

    NAME, IDS = "DragonRise Inc.   Generic   USB  Joystick  ", (0x0079, 0x0006)
    KEYS = ("BTN_TRIGGER", "BTN_THUMB", "BTN_THUMB2", "BTN_TOP")


class Buzz(Hid):
    """A wired set of four handsets, for the driver hid-sony."""

    NAME, IDS = "Logitech Buzz(tm) Controller V1", (0x054C, 0x0002)
    KEYS = tuple(f"BTN_TRIGGER_HAPPY{number}" for number in range(1, 21))
    RED = KEYS[::5]

    def lit(self):
        """The handsets that the driver has told the device to light."""
        time.sleep(0.1)
        return {handset for handset, level in enumerate(self.output[-6:-2], 1) if level}


class Uinput(Gadget):
    def __init__(self, name, codes):
        device, before = libevdev.Device(), {node.folder for node in Nodes().scan()}
        device.name = name
        for code, limits in codes.items():
            device.enable(getattr(libevdev, code), limits and libevdev.InputAbsInfo(*limits))
        self._file = os.fdopen(os.open("/dev/uinput", os.O_RDWR), "r+b", 0)
        self.fd, self._made = self._file.fileno(), device.create_uinput_device(self._file)
        self._wait_for_node(before)

    def report(self, changes):
        codes = [(getattr(libevdev, name), value) for name, value in changes.items()]
        events = [*((code.type.value, code.value, value) for code, value in codes), (0, 0, 0)]
        return b"".join(struct.pack("2l2Hi", 0, 0, *event) for event in events)

    def close(self):
        self._file.close()


def keyboard():
    return Uinput("Keyboard", {"KEY_A": None, "KEY_1": None})


def touch_panel():
    axes = {"SLOT": 9, "TRACKING_ID": 999, "POSITION_X": 1000, "POSITION_Y": 1000, "TOOL_TYPE": 2}
    codes = {f"ABS_MT_{axis}": (0, most) for axis, most in axes.items()}
    return Uinput("Touch panel", codes | {"INPUT_PROP_DIRECT": None})
