"""A machine on which the table is installed, as a builder and a player meet it."""

import re

from PIL import ImageChops, ImageStat

from kiosk.screen.scene import HEIGHT, WIDTH
from tests.rigs.boot.machine import Machine

RIG = "/srv/host/checkout/tests/rigs/boot"
_WAV_HEADER = 44


class Kiosk(Machine):
    def unit(self, name):
        return self.run(f"systemctl show --value --property {name} gringo.service")

    def until_running(self, other_than="0"):
        def pid():
            state = self.run("systemctl show -p MainPID -p SubState gringo.service")
            found = re.search(r"MainPID=(\d+)", state)[1]
            return "SubState=running" in state and found != other_than and found

        return self.until(pid, "the table")

    def journal(self):
        return self.run("journalctl --boot --unit gringo.service --output cat")

    def until_logged(self, text, times=1):
        self.until(lambda: self.journal().count(text) >= times, f"the journal to say {text!r}")

    def as_builder(self, command):
        return self.run(f"runuser -u builder -- /usr/local/bin/gringo {command}")

    def touch(self, spot, seconds=0.05):
        """On a panel that is plugged in only now, and unplugged again."""
        x, y = spot[0] / WIDTH, 1 - spot[1] / HEIGHT
        finger = f"flock /run/finger python3 {RIG}/finger.py"
        self.run(f"{finger} {self.unit('MainPID')} {x} {y} {seconds} >/dev/console 2>&1 &")

    def plug_in_a_keyboard(self):
        self.monitor("device_add", driver="usb-kbd", id="keyboard", port="1")

    def played(self, card):
        """How many bytes of sound, silence apart, have come out of "built-in" or "usb"."""
        path = self.folder / f"{card}.wav"
        samples = path.read_bytes()[_WAV_HEADER:] if path.exists() else b""
        return len(samples) - samples.count(0)

    def until_showing(self, name, expected):
        """A label or two differ on a kiosk, so the pictures need only be alike."""

        def is_alike():
            difference = ImageChops.difference(self.screenshot(name).reduce(4), expected.reduce(4))
            unlike = difference.convert("L").point(lambda level: level > 40)
            return ImageStat.Stat(unlike).mean[0] < 0.005

        self.until(is_alike, f"the display to show {name}")
