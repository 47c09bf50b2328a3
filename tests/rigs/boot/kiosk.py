"""A machine on which the table is installed, as a builder and a player meet it."""

import json
import re

from PIL import ImageChops, ImageStat

from kiosk.screen.scene import HEIGHT, WIDTH
from tests.rigs.boot.machine import Machine

RIG = "/srv/host/checkout/tests/rigs/boot"
INSTALL = "/srv/host/checkout/systemd/install"
PYTHON = "/opt/gringo/current/bin/python"
_WAV_HEADER = 44


class Kiosk(Machine):
    def add_the_users(self):
        self.run("useradd --create-home builder; useradd visitor")

    def install(self, command):
        """As sudo would run it. What it prints is also on the console as it goes."""
        self.until(lambda: "wifi" in self.attempt("nmcli device")[1], "the Wi-Fi")
        shown = f"set -o pipefail; SUDO_USER=builder {command} 2>&1 | tee /dev/console"
        return self.run(shown, timeout_s=3000)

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

    def until_reading(self, device):
        """The table has taken up the USB buttons with this in their name."""

        def is_polled():
            pid = self.unit("MainPID")
            polled = re.findall(r"^tfd: +(\d+)", self.attempt(f"cat /proc/{pid}/fdinfo/*")[1], re.M)
            return set(polled) & self._descriptors(device)

        self.until(is_polled, f"the table to read {device}")

    def plug_in_a_panel(self):
        self.run(f"systemd-run python3 {RIG}/panel.py")

    def touch(self, spot, is_held=False):
        # SDL opens the panel as well as the table's own reader, which first empties its queue.
        self.until(
            lambda: len(self._descriptors("Touch panel")) == 2, "the table to open the panel"
        )
        x, y = spot[0] / WIDTH, 1 - spot[1] / HEIGHT
        self.run(f"sleep 5; echo {x} {y} {'hold' if is_held else 'tap'} >/run/panel")

    def plug_in_a_keyboard(self):
        self.monitor("device_add", driver="usb-kbd", id="keyboard", port="1")

    def plug_in_buzzers(self):
        self.run(f"systemd-run --unit buzzers {PYTHON} -I {RIG}/buzzers.py")
        self.until(lambda: self.attempt("cat /run/buzzers")[1] == "lit: []", "the buzzers")

    def selftest(self, name):
        """The status of each check of this name, in the report of the selftest's unit."""
        checks = json.loads(self.run("cat /run/gringo-selftest.json"))["checks"]
        return [check["status"] for check in checks if check["name"] == name]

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

    def _descriptors(self, device):
        """The table's own, for the input device with this in its name."""
        node = f"$(grep -l '{device}' /sys/class/input/event*/device/name | cut -d/ -f5)"
        search = f"find /proc/{self.unit('MainPID')}/fd -lname /dev/input/{node} -printf '%f '"
        return set(self.attempt(f"{search} 2>/dev/null")[1].split())
