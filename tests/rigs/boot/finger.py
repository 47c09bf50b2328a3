"""Runs in the guest: plugs in a touch panel, touches it once, and unplugs it.

Arguments: the table's process id; x and y, from 0 to 1 from the top left; the seconds to hold.
"""

import contextlib
import fcntl
import os
import struct
import sys
import time
from pathlib import Path

# From linux/input-event-codes.h and linux/uinput.h.
EV_SYN, EV_KEY, EV_ABS, BTN_TOUCH, PROP_DIRECT = 0, 1, 3, 0x14A, 1
SLOT, X, Y, TRACKING_ID = 0x2F, 0x35, 0x36, 0x39
SET_EVBIT, SET_KEYBIT, SET_PROPBIT = 0x40045564, 0x40045565, 0x4004556E
ABS_SETUP, DEV_SETUP, DEV_CREATE = 0x401C5504, 0x405C5503, 0x5501
RANGE = 4095


def plug_in():
    panel = os.open("/dev/uinput", os.O_WRONLY)
    for request, bit in (SET_EVBIT, EV_ABS), (SET_EVBIT, EV_KEY), (SET_KEYBIT, BTN_TOUCH):
        fcntl.ioctl(panel, request, bit)
    fcntl.ioctl(panel, SET_PROPBIT, PROP_DIRECT)
    for axis, most in {0: RANGE, 1: RANGE, SLOT: 9, X: RANGE, Y: RANGE, TRACKING_ID: 999}.items():
        fcntl.ioctl(panel, ABS_SETUP, struct.pack("H6i", axis, 0, 0, most, 0, 0, 0))
    fcntl.ioctl(panel, DEV_SETUP, struct.pack("4H80sI", 3, 1, 1, 1, b"Touch panel", 0))
    fcntl.ioctl(panel, DEV_CREATE)
    return panel


def is_read_by(pid):
    """SDL opens the panel too, but only the table's own reader loads libevdev."""
    names = Path("/sys/class/input").glob("event*/device/name")
    [node] = [f"/dev/input/{x.parts[-3]}" for x in names if x.read_text() == "Touch panel\n"]
    files = set()
    for descriptor in Path(f"/proc/{pid}/fd").iterdir():
        with contextlib.suppress(FileNotFoundError):
            files.add(str(descriptor.readlink()))
    return node in files and "libevdev" in Path(f"/proc/{pid}/maps").read_text()


def report(panel, *events):
    for event in (*events, (EV_SYN, 0, 0)):
        os.write(panel, struct.pack("2l2Hi", 0, 0, *event))


def main(pid, x, y, seconds):
    panel = plug_in()
    deadline = time.monotonic() + 300
    while not is_read_by(pid):
        assert time.monotonic() < deadline, "The table never opened the panel."
        time.sleep(1)
    time.sleep(5)
    place = (EV_ABS, X, round(float(x) * RANGE)), (EV_ABS, Y, round(float(y) * RANGE))
    report(panel, (EV_ABS, TRACKING_ID, 1), *place, (EV_KEY, BTN_TOUCH, 1))
    time.sleep(float(seconds))
    report(panel, (EV_ABS, TRACKING_ID, -1), (EV_KEY, BTN_TOUCH, 0))
    time.sleep(60)  # Unplugging drops what is unread, and an emulated frame can take many seconds.


if __name__ == "__main__":
    main(*sys.argv[1:])
