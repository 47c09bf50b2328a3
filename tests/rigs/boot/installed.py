"""The disk of a Debian on which the installer has been run, and which has not been booted since."""

import shutil
from functools import partial

from tests.rigs.boot.image import CACHE, CHECKOUT, cached, digest, fresh_debian
from tests.rigs.boot.kiosk import INSTALL, PYTHON, Kiosk
from tests.rigs.boot.machine import checkout_files

_INSTALLED = ("kiosk", "firmware", "systemd", "pyproject.toml", "constraints.txt")
_USED = "kiosk.app, kiosk.screen.stage.loop, kiosk.phones.hosting, kiosk.checks.selftest"
_SET_UP = """
from kiosk.evdev import Nodes
from kiosk.settings import save
[node] = [node for node in Nodes().scan() if "USB Keyboard" in node.name]
buzzer = "BTN_TRIGGER_HAPPY6 of 054c:0002 Logitech Buzz(tm) Controller V1 at usb-3/input0"
save(None, {"usb.seat4": f"KEY_A of {node.model} at {node.port}", "usb.seat5": buzzer})
# A slow guest would otherwise be resting, and take a press for no more than a call to wake.
save(None, {"screen.idle_minutes": 0})
"""


def installed_debian(suite, architecture, folder):
    """Kept until something changes that the installer uses. It must not be written to."""
    fresh = fresh_debian(suite, architecture)
    files = [*(CHECKOUT / name for name in checkout_files(*_INSTALLED)), CHECKOUT / __file__]
    name = f"{fresh.stem}-installed-{digest(str([file.read_bytes() for file in files]))}.qcow2"
    for older in {*CACHE.glob(f"{fresh.stem}-installed-*.qcow2")} - {CACHE / name}:
        older.unlink()
    return cached(name, partial(_build, Kiosk(folder, suite, architecture), fresh))


def _build(kiosk, fresh, work):
    kiosk.build(fresh)
    kiosk.offer_wheels()
    with kiosk:
        kiosk.switch_on()
        install(kiosk)
    shutil.move(kiosk.folder / "disk", work / "disk")
    return work / "disk"


def install(kiosk):
    kiosk.add_the_users()
    kiosk.plug_in_a_keyboard()
    assert "sudo reboot" in kiosk.install(f"{INSTALL} --hotspot")
    # To save minutes, the guest's pip compiles nothing. Root now compiles only what will be used.
    kiosk.run(f"cd /; KIVY_NO_CONFIG=1 {PYTHON} -c 'import {_USED}'")
    kiosk.run(f"runuser -u gringo -- {PYTHON} -c '{_SET_UP}'")
    kiosk.shut_down()
