"""Checks each seat's USB button. It can be done while the table is running."""

import os
from collections.abc import Iterator, Mapping
from contextlib import closing

from kiosk.checks.check import Check
from kiosk.evdev import Node, Nodes
from kiosk.locale import Problem
from kiosk.rules.actions import Seat
from kiosk.settings import UsbButton
from kiosk.table.presses import MS
from kiosk.usb.finder import Finder
from kiosk.usb.lamps import lamp_of
from kiosk.usb.switches import DeviceSwitches

_RELEARN = "Or give the seat another with “gringo buttons --learn --seat {seat}”."


def check_usb(buttons: Mapping[Seat, UsbButton]) -> Iterator[Check]:
    nodes = Finder(buttons).find(Nodes().scan())
    for seat, button in buttons.items():
        if node := nodes.get(seat):
            yield _check_button(seat, button, node)
            yield from _check_lamp(seat, button, node)
        else:
            found = f"Seat {seat}'s button is not plugged in: {button}."
            remedy = f"Plug it into that port. {_RELEARN.format(seat=seat)}"
            yield Check("usb.found", "fail", found, remedy, seat)


def _check_button(seat: Seat, button: UsbButton, node: Node) -> Check:
    try:
        with closing(node.open()) as device:
            switches = DeviceSwitches(device)
    except Problem as problem:
        return Check("usb.readable", "fail", problem.words, seat=seat)
    which = f"Seat {seat}'s button, {button.switch} of {node.name},"
    if button.switch not in switches.names:
        remedy = f"Check usb.seat{seat} in the settings. {_RELEARN.format(seat=seat)}"
        return Check("usb.found", "fail", f"{which} is not on that device.", remedy, seat)
    if button.switch in switches.down:
        remedy = "Free it, and use the switch's NO tab, not NC."
        return Check("usb.stuck", "fail", f"{which} reads as pressed.", remedy, seat)
    late_ms = node.late_ns / MS
    found = f"{which} is timed to within {late_ms:g} ms."
    return Check("usb.found", "pass", found, seat=seat, figures={"late_ms": late_ms})


def _check_lamp(seat: Seat, button: UsbButton, node: Node) -> Iterator[Check]:
    lamp = lamp_of(node, button.switch)
    if lamp and os.access(lamp, os.W_OK):
        yield Check("usb.lamp", "pass", f"Seat {seat}'s buzzer can be lit.", seat=seat)
    elif lamp:
        remedy = (
            "Copy systemd/70-gringo.rules to /etc/udev/rules.d, join the group input, "
            "and plug the buzzers in again."
        )
        yield Check(
            "usb.lamp", "warn", f"This user may not light seat {seat}'s buzzer.", remedy, seat
        )
