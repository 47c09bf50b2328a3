"""Checks the computer round the table. What only a Pi kiosk needs does not fail a laptop."""

import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from kiosk.checks.check import Check, Status
from kiosk.checks.computer import Computer
from kiosk.checks.sound import check_sound
from kiosk.checks.usb import check_usb
from kiosk.evdev import Nodes
from kiosk.files import MB
from kiosk.locale import Problem
from kiosk.panel import NoChip
from kiosk.panel.chip import chip_label, find_chip
from kiosk.settings import Settings

_GROUPS = ("gpio", "video", "render", "input", "audio", "dialout")
_SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "swrast")
_NO_PANEL = 'Plug in the screen\'s USB lead. For a television, set screen.facing to "tv".'
_LEAST_MB, _ENOUGH_MB = 20, 200
_LOW_NOW, _LOW_SINCE_BOOT = 1 << 0, 1 << 16


def check_computer(computer: Computer, settings: Settings, data: Path) -> Iterator[Check]:
    yield _groups(computer)
    yield _chip(computer, settings.panel.chip)
    yield from _usb(settings)
    yield _renderer(computer)
    yield _touch(computer, settings)
    yield check_sound(computer, settings.screen.speaker)
    # The folder is made when it is first needed, inside the nearest one that exists.
    nearest = next(p for p in (data.absolute(), *data.absolute().parents) if os.path.lexists(p))
    yield (folder := _folder(computer, data, nearest))
    if folder.status == "pass":
        yield _disk(computer, nearest)
    yield _power(computer)


def _on_a_pi(computer: Computer, elsewhere: Status) -> Status:
    return "fail" if computer.is_pi else elsewhere


def _groups(computer: Computer) -> Check:
    if not computer.is_pi:
        return Check("user.groups", "skip", "This is not a Pi, so no groups are needed.")
    if missing := ",".join(filter(computer.lacks_group, _GROUPS)):
        remedy = f"Run “sudo usermod -aG {missing} $USER”, and log in again."
        return Check("user.groups", "fail", f"This user is not in the groups {missing}.", remedy)
    return Check("user.groups", "pass", "This user may use the table's devices.")


def _chip(computer: Computer, setting: str) -> Check:
    try:
        path = find_chip(setting)
        return Check("chip.found", "pass", f"The GPIO chip is {path} ({chip_label(path)}).")
    except NoChip as problem:
        if computer.is_pi:
            remedy = "Find the header's chip with “gpiodetect”, and set panel.chip to its path."
            return Check("chip.found", "fail", "No GPIO chip has a header's label.", remedy)
        return Check("chip.found", "skip", problem.words, "Keys 1 to 6 are the buttons.")
    except Problem as problem:
        return Check("chip.found", "fail", problem.words)


def _renderer(computer: Computer) -> Check:
    worked, text = computer.run(sys.executable, "-m", "kiosk.checks.renderer")
    if not worked:
        remedy = "Run “sudo apt-get install libgl1 libegl1 libgles2 libgl1-mesa-dri”."
        return Check("screen.renderer", "fail", f"OpenGL does not start: {text}.", remedy)
    if not any(name in text.lower() for name in _SOFTWARE_RENDERERS):
        return Check("screen.renderer", "pass", f"OpenGL is drawn by {text}.")
    found = f"OpenGL is drawn in software, by {text}, so cards may move jerkily."
    remedy = (
        "Join the group render, and keep dtoverlay=vc4-kms-v3d in /boot/firmware/config.txt."
        if computer.is_pi
        else "Install this computer's graphics driver, or use a smaller window."
    )
    return Check("screen.renderer", _on_a_pi(computer, "warn"), found, remedy)


def _touch(computer: Computer, settings: Settings) -> Check:
    if settings.screen.facing == "tv":
        return Check("screen.touch", "skip", "A television needs no touchscreen.")
    panel = next((node for node in Nodes().scan() if node.is_touch_panel), None)
    if panel is None:
        remedy = _NO_PANEL if computer.is_pi else "A mouse works too."
        return Check("screen.touch", _on_a_pi(computer, "skip"), "There is no touchscreen.", remedy)
    try:
        panel.open().close()
    except Problem as problem:
        found = f"The touchscreen {panel.name} cannot be read."
        return Check("screen.touch", _on_a_pi(computer, "warn"), found, problem.words)
    return Check("screen.touch", "pass", f"The touchscreen is {panel.name}, at {panel.path}.")


def _usb(settings: Settings) -> list[Check]:
    remedy = "To set some up, run “gringo buttons --learn”."
    return [*check_usb(settings.usb.by_seat)] or [
        Check("usb.found", "skip", "No seat has a USB button.", remedy)
    ]


def _folder(computer: Computer, data: Path, nearest: Path) -> Check:
    if nearest.is_dir() and computer.may(nearest, os.W_OK | os.X_OK):
        return Check("data.folder", "pass", f"Matches can be kept in {data}.")
    found = f"Matches cannot be kept in {data}: {nearest} is not a folder that this user can write."
    return Check("data.folder", "fail", found, "Change its owner, or choose another with --data.")


def _disk(computer: Computer, folder: Path) -> Check:
    free_mb = computer.free_bytes(folder) // MB
    found = f"Its disk has {free_mb:,} MB free."
    if free_mb >= _ENOUGH_MB:
        return Check("data.disk", "pass", found)
    remedy = "Make room, as with “sudo apt-get clean”. On a full disk no match is kept."
    return Check("data.disk", "fail" if free_mb < _LEAST_MB else "warn", found, remedy)


def _power(computer: Computer) -> Check:
    flags = _power_flags(computer) if computer.is_pi else None
    if flags is None:
        return Check("power.voltage", "skip", "This computer does not report its voltage.")
    if not flags & (_LOW_NOW | _LOW_SINCE_BOOT):
        return Check("power.voltage", "pass", "No under-voltage is reported.")
    when = "is too low" if flags & _LOW_NOW else "has dipped since the Pi started"
    remedy = "Use the official power supply, and give lamps and motors their own."
    return Check("power.voltage", "fail", f"Under-voltage: the supply {when}.", remedy)


def _power_flags(computer: Computer) -> int | None:
    """The firmware remembers a dip. The kernel's sensor, which anybody may read, does not."""
    worked, text = computer.run("vcgencmd", "get_throttled")
    if worked and (flags := re.fullmatch(r"throttled=(0x[0-9a-f]+)", text)):
        return int(flags[1], 16)
    for sensor in computer.root.glob("sys/class/hwmon/*"):
        if computer.read(sensor / "name").strip() == "rpi_volt":
            return _LOW_NOW if computer.read(sensor / "in0_lcrit_alarm").strip() == "1" else 0
    return None
