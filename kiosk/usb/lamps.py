"""The lamps of Buzz! quiz buzzers. A set has four handsets, each with five buttons and a lamp."""

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from kiosk.evdev import Node, Nodes
from kiosk.rules.actions import Seat
from kiosk.settings import UsbButton
from kiosk.usb.finder import Finder

_BUTTONS_A_HANDSET = 5


def lamp_of(node: Node, switch: str) -> Path | None:
    """The file that lights the handset that this button is on, if it is on one."""
    button = re.fullmatch(r"BTN_TRIGGER_HAPPY(\d+)", switch)
    if button is None:
        return None
    handset = (int(button[1]) - 1) // _BUTTONS_A_HANDSET + 1
    # The driver's folder holds both input/inputN/eventN and leds/.
    return next(node.folder.parents[2].glob(f"leds/*::buzz{handset}/brightness"), None)


def set_lamp(lamp: Path, is_lit: bool) -> None:
    """A button works without its lamp. `gringo doctor` tells of one that may not be lit."""
    with suppress(OSError):
        lamp.write_bytes(b"1" if is_lit else b"0")


def put_out_buzzers(buttons: Mapping[Seat, UsbButton]) -> None:
    """For after a crash: a lamp stays as it was left."""
    for seat, node in Finder(buttons).find(Nodes().scan()).items():
        if lamp := lamp_of(node, buttons[seat].switch):
            set_lamp(lamp, False)
