"""From a fresh Debian to a table that boots into the game, and back.

The screenshots and the console are left in the test's temporary folder.
"""

import re
import tomllib

import pytest
from PIL import ImageChops, ImageStat

from kiosk.screen.scene import HEIGHT, WIDTH
from kiosk.table.inputs import Pause
from tests.rigs.boot.machine import PYTHONS, SIZE, Machine
from tests.systemd.cards import cards_named

pytestmark = pytest.mark.long

INSTALL = "SUDO_USER=builder /srv/host/checkout/systemd/install"
USED = "kiosk.app, kiosk.screen.stage.loop, kiosk.checks.selftest, kiosk.checks.report"
PINS = "/sys/devices/platform/gpio-sim.0/gpiochip0"
SEAT_3_BUTTON, SEAT_3_LAMP = 16, 24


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
        finger = "python3 /srv/host/checkout/tests/rigs/boot/finger.py"
        self.run(f"{finger} {self.unit('MainPID')} {x} {y} {seconds} >/dev/ttyS0 2>&1 &")

    def until_showing(self, name, expected):
        """A label or two differ on a kiosk, so the pictures need only be alike."""

        def is_alike():
            difference = ImageChops.difference(self.screenshot(name).reduce(4), expected.reduce(4))
            unlike = difference.convert("L").point(lambda level: level > 40)
            return ImageStat.Stat(unlike).mean[0] < 0.005

        self.until(is_alike, f"the display to show {name}")


def rehearse(sit):
    """The same steps in a window here, to learn where to touch and what should be seen."""
    family = sit(size=SIZE)
    pictures, spots = {}, {}

    def remember(name):
        family.window.settle()
        pictures[name] = family.window.pixels().convert("RGB")

    remember("lobby")
    family.press(3)
    spots["play"] = family.spot((3, "play"))
    remember("joined")
    family.tap((3, "play"))
    family.until(lambda: family.match)
    family.app.loop.send(Pause(True))
    spots["leave"] = family.spot("leave")
    remember("paused")
    return pictures, spots


@pytest.mark.parametrize("suite", PYTHONS)
def test_a_fresh_debian_becomes_the_table(suite, sit, tmp_path):
    pictures, spots = rehearse(sit)
    kiosk = Kiosk(tmp_path)
    kiosk.build(suite)
    try:
        kiosk.switch_on()
        install(kiosk)
        kiosk.switch_on()
        boots_into_the_lobby(kiosk, pictures)
        a_button_joins_and_a_late_panel_starts_a_match(kiosk, pictures, spots)
        the_match_outlives_a_crash_and_a_hang(kiosk, pictures)
        a_late_dealer_is_opened(kiosk)
        the_hotspot_is_up_and_its_password_private(kiosk)
        a_turned_table_switches_off_from_its_menu(kiosk, pictures, spots)
        kiosk.switch_on()
        a_failed_selftest_is_reported(kiosk)
        undoing_keeps_the_match(kiosk)
    finally:
        kiosk.pull_the_plug()


def install(kiosk):
    kiosk.run("useradd --create-home builder; useradd visitor")
    kiosk.until(lambda: "wifi" in kiosk.attempt("nmcli device")[1], "the Wi-Fi")
    assert "sudo reboot" in kiosk.run(f"{INSTALL} --hotspot", timeout_s=3000)
    # To save minutes, the guest's pip compiles nothing. Root now compiles only what will be used.
    kiosk.run(f"KIVY_NO_CONFIG=1 /opt/gringo/current/bin/python -c 'import {USED}'")
    kiosk.run("(sleep 1; systemctl reboot) >/dev/null 2>&1 &")
    kiosk.wait_until_off()


def boots_into_the_lobby(kiosk, pictures):
    pid = kiosk.until_running()
    kiosk.until_showing("lobby", pictures["lobby"])
    assert kiosk.run(f"ps -o user= {pid}") == "gringo"
    assert kiosk.run("systemctl is-active gringo-selftest.service") == "active"


def a_button_joins_and_a_late_panel_starts_a_match(kiosk, pictures, spots):
    button, lamp = f"{PINS}/sim_gpio{SEAT_3_BUTTON}/pull", f"{PINS}/sim_gpio{SEAT_3_LAMP}/value"
    assert kiosk.run(f"cat {lamp}") == "0"
    kiosk.run(f"echo pull-down >{button}; sleep 0.5; echo pull-up >{button}")
    kiosk.until(lambda: kiosk.run(f"cat {lamp}") == "1", "seat 3's lamp")
    kiosk.until_showing("joined", pictures["joined"])
    kiosk.touch(spots["play"])
    kiosk.until_logged("Playing gringo")
    kiosk.until(lambda: cards_named(kiosk.as_builder("history export 1")), "the deal")
    kiosk.screenshot("playing")


def the_match_outlives_a_crash_and_a_hang(kiosk, pictures):
    tracing = "/sys/kernel/tracing"
    kiosk.run(f"echo 1 >{tracing}/events/gpio/gpio_value/enable")
    for lives, (signal, result) in enumerate({"KILL": "signal", "STOP": "watchdog"}.items(), 2):
        record, old = kiosk.as_builder("history export 1"), kiosk.unit("MainPID")
        kiosk.run(f"echo >{tracing}/trace; kill -{signal} {old}")
        new = kiosk.until_running(other_than=old)
        kiosk.until_logged("Playing gringo", times=lives)
        kiosk.until_showing(f"after-{signal}", pictures["paused"])
        assert f"Failed with result '{result}'" in kiosk.journal()
        assert kiosk.as_builder("history export 1").startswith(record)
        assert len(kiosk.as_builder("history --json").splitlines()) == 1
        darkened = re.findall(r"-(\d+) +\[.* (\d+) set 0", kiosk.run(f"cat {tracing}/trace"))
        assert len({pin for pid, pin in darkened if int(old) < int(pid) < int(new)}) == 6
    assert kiosk.unit("NRestarts") == "2"
    assert cards_named(kiosk.journal()) == []


def a_late_dealer_is_opened(kiosk):
    """QEMU's USB serial port is an FT232R, as on a Nano. Nothing answers on it."""
    kiosk.monitor("device_add", driver="usb-serial", chardev="dealer", **{"always-plugged": True})
    kiosk.until_logged("The dealer's state: connecting")
    assert "ID_MM_DEVICE_IGNORE=1" in kiosk.run("udevadm info /dev/ttyUSB0")


def the_hotspot_is_up_and_its_password_private(kiosk):
    phones = tomllib.loads(kiosk.run("cat /etc/gringo/gringo.toml"))["phones"]
    fields = "802-11-wireless.ssid,802-11-wireless-security.psk,GENERAL.STATE"
    ask = f"nmcli --show-secrets --get-values {fields} connection show gringo-hotspot"
    expected = [phones["hotspot_name"], phones["hotspot_password"], "activated"]
    kiosk.until(lambda: kiosk.run(ask).split() == expected, "the hotspot")
    assert phones["hotspot_name"] in kiosk.as_builder("config")
    search = f"grep -rls {phones['hotspot_password']} /etc /var/log /var/lib/gringo /run"
    assert kiosk.attempt(f"runuser -u visitor -- {search}")[1] == ""


def a_turned_table_switches_off_from_its_menu(kiosk, pictures, spots):
    kiosk.run("sed -i 's/^rotate = 0/rotate = 180/' /etc/gringo/gringo.toml")
    kiosk.run("systemctl restart gringo.service")
    kiosk.until_showing("turned", pictures["paused"].rotate(180))
    kiosk.touch((WIDTH - spots["leave"][0], HEIGHT - spots["leave"][1]), seconds=30)
    kiosk.wait_until_off()
    assert "reboot: Power down" in (kiosk.folder / "console").read_text(errors="replace")


def a_failed_selftest_is_reported(kiosk):
    kiosk.until_running()
    kiosk.run("""printf '[dealer]\\nport = "/dev/ttyACM7"\\n' >>/etc/gringo/gringo.toml""")
    kiosk.run("systemctl stop gringo")
    assert kiosk.attempt("systemctl restart gringo-selftest")[0] != 0
    kiosk.run("systemctl start gringo")
    kiosk.until_logged("On the table: The dealer failed its test at start-up.")
    kiosk.until(lambda: kiosk.screenshot("selftest").getbbox(), "a frame that is not black")


def undoing_keeps_the_match(kiosk):
    kiosk.run(f"{INSTALL} --undo")
    assert kiosk.unit("LoadState") == "not-found"
    assert kiosk.attempt("pgrep --uid gringo") == [1, ""]
    kiosk.run("test -s /var/lib/gringo/gringo.sqlite; test ! -e /opt/gringo")
    kiosk.until(lambda: kiosk.attempt("systemctl is-active getty@tty1")[0] == 0, "a login prompt")
