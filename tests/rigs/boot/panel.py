"""Runs in the guest: plugs in a touch panel, and works it by the lines written to /run/panel.

A line has x and y, from 0 to 1 from the top left, and then "tap" or "hold".
"""

import fcntl
import os
import struct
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


def report(panel, *events):
    for event in (*events, (EV_SYN, 0, 0)):
        os.write(panel, struct.pack("2l2Hi", 0, 0, *event))


def main():
    os.mkfifo("/run/panel")
    panel = plug_in()
    while True:
        x, y, how = Path("/run/panel").read_text().split()
        place = (EV_ABS, X, round(float(x) * RANGE)), (EV_ABS, Y, round(float(y) * RANGE))
        report(panel, (EV_ABS, TRACKING_ID, 1), *place, (EV_KEY, BTN_TOUCH, 1))
        if how == "tap":
            report(panel, (EV_ABS, TRACKING_ID, -1), (EV_KEY, BTN_TOUCH, 0))


if __name__ == "__main__":
    main()
