"""Finds the GPIO chip, and puts into words why it cannot be used."""

import errno
from collections.abc import Iterable
from pathlib import Path

import gpiod

from kiosk.locale import Phrase, Problem, say

CONSUMER = "gringo"
"""The name under which the kernel lists the lines that we hold."""
HEADER_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")
"""The chip behind the 40-pin header of a Pi 5, 4 and 3. Its number changes with the kernel."""
DEVICES = Path("/dev")


class NoChip(Problem):
    """This computer has no Raspberry Pi header, which is normal for a laptop."""


def find_chip(setting: str) -> str:
    """The path of a chip that can be opened: the one that is named, or the header's for "auto"."""
    if setting != "auto":
        chip_label(setting)
        return setting
    refusal = None
    for path in sorted(map(str, DEVICES.glob("gpiochip*"))):
        try:
            if chip_label(path) in HEADER_LABELS:
                return path
        except Problem as problem:
            refusal = refusal or problem
    if refusal:
        # Many laptops have a chip of their own that only root may open.
        raise refusal if _has_header() else NoChip(refusal.words)
    raise no_chip()


def no_chip() -> NoChip:
    return NoChip(say("This computer has no Raspberry Pi pins for buttons."))


def table_is_running() -> Phrase:
    return say(
        "The buttons are busy: the table is already running. Close it, or stop its service "
        "with “sudo systemctl stop gringo.service”."
    )


def chip_label(path: str) -> str:
    try:
        with gpiod.Chip(path) as chip:
            return chip.get_info().label
    except OSError as error:
        is_other = error.errno in (errno.ENOTTY, errno.ENODEV, errno.EISDIR)
        raise Problem(_not_a_chip(path) if is_other else explain(error, path)) from error
    except ValueError as error:
        raise Problem(_not_a_chip(path)) from error


def unavailable(path: str, pins: Iterable[int]) -> dict[int, Phrase]:
    """The pins that cannot be claimed now, each with the reason."""
    try:
        with gpiod.Chip(path) as chip:
            reasons = {pin: _why_not(chip, pin) for pin in pins}
    except OSError as error:
        raise Problem(explain(error, path)) from error
    return {pin: reason for pin, reason in reasons.items() if reason}


def explain(error: OSError, path: str) -> Phrase:
    if error.errno == errno.ENOENT:
        return say("The GPIO chip {path} is missing. Check panel.chip in the settings.", path=path)
    if error.errno in (errno.EACCES, errno.EPERM):
        return say(
            "This user may not use the buttons at {path}. "
            "Run “sudo adduser $USER gpio”, and log in again.",
            path=path,
        )
    return say(
        "The buttons at {path} do not answer ({cause}). Restart the table.",
        path=path,
        cause=error.strerror or str(error),
    )


def _not_a_chip(path: str) -> Phrase:
    return say("{path} is not a GPIO chip. Check panel.chip in the settings.", path=path)


def _why_not(chip: gpiod.Chip, pin: int) -> Phrase | None:
    if pin >= chip.get_info().num_lines:
        return say("This chip has no GPIO {pin}. Check the pins in the settings.", pin=pin)
    line = chip.get_line_info(pin)
    if not line.used:
        return None
    if line.consumer == CONSUMER:
        return table_is_running()
    return say(
        "GPIO {pin} is busy: “{holder}” is using it. Stop that, or choose another pin in the "
        "settings.",
        pin=pin,
        holder=line.consumer or "kernel",
    )


def _has_header() -> bool:
    """Whether a Pi's pin driver is at work. Anybody may read this, unlike a chip's label."""
    drivers = Path("/sys/bus/platform/drivers")
    return any(any((drivers / label).glob("*.gpio")) for label in HEADER_LABELS)
