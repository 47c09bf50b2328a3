"""From a fresh Debian to a table that boots into the game, and back.

The screenshots and the console are left in the test's temporary folder.
"""

import re
import time

import pytest

from kiosk.screen.equipment import Equipment
from kiosk.screen.scene import HEIGHT, WIDTH
from kiosk.settings import DealerSettings, ScreenSettings, Settings
from kiosk.table.inputs import Pause
from tests.rigs.boot import hotspot
from tests.rigs.boot.installed import installed_debian
from tests.rigs.boot.kiosk import INSTALL, Kiosk
from tests.rigs.boot.machine import PATIENCE_S, SIZE
from tests.rigs.boot.pi4 import selftest_on_a_pi_4
from tests.systemd.cards import cards_named

pytestmark = pytest.mark.long

SYSTEMS = [("trixie", "arm64"), ("bookworm", "amd64")]
PINS = "/sys/devices/platform/gpio-sim.0/gpiochip?"
SEAT_3_BUTTON, SEAT_3_LAMP, SEAT_4_LAMP = 16, 24, 25


def rehearse(sit):
    """The same steps in a window here, to learn where to touch and what should be seen."""
    screen, dealer = ScreenSettings(setup=True), DealerSettings(port="none")
    family = sit(size=SIZE, kiosk=True, settings=Settings("en", screen=screen, dealer=dealer))
    pictures, spots = {}, {}

    def remember(name):
        family.window.settle()
        later = time.monotonic() + 2
        family.until(lambda: time.monotonic() > later)
        pictures[name] = family.window.pixels().convert("RGB")

    remember("setup")
    spots["skip"] = family.spot(("setup", "close"))
    family.tap(("setup", "close"))
    remember("lobby")
    family.press(3, 4, 5)
    spots["play"] = family.spot((3, "play"))
    remember("joined")
    family.tap((3, "play"))
    remember("youngest")
    family.press(3)
    family.until(lambda: family.match)
    family.app.loop.send(Pause(True))
    spots["leave"] = family.spot("leave")
    remember("paused")
    return pictures, spots


def test_the_selftest_claims_a_pi_4s_own_lines(tmp_path):
    disk = installed_debian("trixie", "arm64", tmp_path / "install")
    checks = {check["name"]: check for check in selftest_on_a_pi_4(disk, tmp_path, PATIENCE_S)}
    assert "pinctrl-bcm2711" in checks["chip.found"]["found"]
    assert checks["line.claimed"]["status"] == "pass"
    assert "12" in checks["line.claimed"]["found"]


@pytest.mark.parametrize(("suite", "architecture"), SYSTEMS)
def test_the_life_of_a_table(suite, architecture, sit, tmp_path, monkeypatch):
    monkeypatch.setattr(Equipment, "can_be_touched", True)
    pictures, spots = rehearse(sit)
    with Kiosk(tmp_path, suite, architecture) as kiosk:
        kiosk.build(installed_debian(suite, architecture, tmp_path / "install"))
        kiosk.switch_on()
        boots_into_the_setup_which_can_be_skipped(kiosk, pictures, spots)
        a_wired_button_joins_to_a_tune(kiosk)
        a_usb_button_joins_and_the_tune_is_on_a_late_usb_speaker(kiosk)
        a_late_buzzer_joins_and_is_lit(kiosk)
        a_touch_starts_a_match(kiosk, pictures, spots)
        the_match_outlives_a_crash_and_a_hang(kiosk, pictures)
        a_late_dealer_is_opened(kiosk)
        hotspot.is_up_and_its_password_private(kiosk)
        a_turned_table_switches_off_from_its_menu(kiosk, pictures, spots)
        kiosk.switch_on(size=(3840, 2160))
        the_log_is_still_there_and_a_4k_display_gets_1080_lines(kiosk)
        the_selftest_may_light_buzzers_and_its_failure_is_reported(kiosk)
        hotspot.a_phone_joins_and_any_name_leads_to_the_table(kiosk)
        undoing_keeps_the_match(kiosk)


def boots_into_the_setup_which_can_be_skipped(kiosk, pictures, spots):
    kiosk.plug_in_a_panel()
    pid = kiosk.until_running()
    kiosk.until_showing("setup", pictures["setup"])
    kiosk.plug_in_a_keyboard()
    kiosk.plug_in_buzzers()
    kiosk.touch(spots["skip"])
    kiosk.until_showing("lobby", pictures["lobby"])
    kiosk.until(lambda: "setup = false" in kiosk.run("cat /etc/gringo/gringo.toml"), "the saving")
    assert kiosk.run(f"ps -o user= {pid}") == "gringo"
    # At boot the USB buttons of seats 4 and 5 were not yet plugged in.
    assert kiosk.selftest("line.claimed") == ["pass"]
    assert kiosk.selftest("usb.found") == ["fail", "fail"]


def press_seat_3s_button(kiosk):
    button = f"{PINS}/sim_gpio{SEAT_3_BUTTON}/pull"
    kiosk.run(f"echo pull-down >{button}; sleep 0.5; echo pull-up >{button}")


def a_wired_button_joins_to_a_tune(kiosk):
    kiosk.until_logged("Sound goes to HDA Intel")
    before = kiosk.played("built-in")
    lamp = f"{PINS}/sim_gpio{SEAT_3_LAMP}/value"
    assert kiosk.run(f"cat {lamp}") == "0"
    press_seat_3s_button(kiosk)
    kiosk.until(lambda: kiosk.run(f"cat {lamp}") == "1", "seat 3's lamp")
    kiosk.until(lambda: kiosk.played("built-in") > before, "seat 3's tune")


def a_usb_button_joins_and_the_tune_is_on_a_late_usb_speaker(kiosk):
    kiosk.monitor("device_add", driver="usb-audio", audiodev="usb")
    kiosk.until_logged("Sound goes to QEMU USB Audio")
    before = kiosk.played("built-in")
    assert kiosk.played("usb") == 0
    kiosk.until_reading("USB Keyboard")
    kiosk.monitor("send-key", keys=[{"type": "qcode", "data": "a"}], **{"hold-time": 500})
    kiosk.until(lambda: kiosk.run(f"cat {PINS}/sim_gpio{SEAT_4_LAMP}/value") == "1", "its lamp")
    kiosk.until(lambda: kiosk.played("usb"), "seat 4's tune")
    doctor = kiosk.attempt("runuser -u builder -- /usr/local/bin/gringo doctor")[1]
    assert "Sound goes to QEMU USB Audio" in doctor
    assert kiosk.played("built-in") == before
    # It may be found just before udev lets the table open it, and then once more.
    assert kiosk.journal().count("Sound goes to QEMU USB Audio") <= 2


def a_late_buzzer_joins_and_is_lit(kiosk):
    """That takes the udev rule, and the unit's leave to write under /sys."""
    kiosk.until_reading("Buzz")
    kiosk.run("systemctl kill --signal USR1 buzzers")
    kiosk.until(lambda: kiosk.run("cat /run/buzzers") == "lit: [2]", "seat 5's buzzer")


def a_touch_starts_a_match(kiosk, pictures, spots):
    kiosk.until_showing("joined", pictures["joined"])
    kiosk.touch(spots["play"])
    kiosk.until_showing("youngest", pictures["youngest"])
    press_seat_3s_button(kiosk)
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


def a_turned_table_switches_off_from_its_menu(kiosk, pictures, spots):
    kiosk.run("sed -i 's/^rotate = 0/rotate = 180/' /etc/gringo/gringo.toml")
    kiosk.run("systemctl restart gringo.service")
    kiosk.until_showing("turned", pictures["paused"].rotate(180))
    kiosk.touch((WIDTH - spots["leave"][0], HEIGHT - spots["leave"][1]), is_held=True)
    kiosk.wait_until_off()
    assert "reboot: Power down" in kiosk.console()


def the_log_is_still_there_and_a_4k_display_gets_1080_lines(kiosk):
    kiosk.until_running()
    assert "Playing gringo" in kiosk.run("journalctl --boot -1 --unit gringo.service")
    assert kiosk.run("head -n1 /sys/class/drm/card*-Virtual-1/modes") == "3840x2160"

    def is_lit_to_the_far_corner():
        picture = kiosk.screenshot("4k")
        return picture.size == (1920, 1080) and picture.getbbox() == (0, 0, 1920, 1080)

    kiosk.until(is_lit_to_the_far_corner, "a picture of 1920x1080")


def the_selftest_may_light_buzzers_and_its_failure_is_reported(kiosk):
    kiosk.plug_in_buzzers()
    kiosk.run("""printf '[dealer]\\nport = "/dev/ttyACM7"\\n' >>/etc/gringo/gringo.toml""")
    kiosk.run("systemctl stop gringo")
    assert kiosk.attempt("systemctl restart gringo-selftest")[0] != 0
    assert kiosk.selftest("usb.lamp") == ["pass"]
    kiosk.run("systemctl start gringo")
    kiosk.until_logged("On the table: The dealer failed its test at start-up.")
    kiosk.until(lambda: kiosk.screenshot("selftest").getbbox(), "a frame that is not black")


def undoing_keeps_the_match(kiosk):
    kiosk.run(f"{INSTALL} --undo")
    assert kiosk.unit("LoadState") == "not-found"
    assert kiosk.attempt("pgrep --uid gringo") == [1, ""]
    kiosk.run("test -s /var/lib/gringo/gringo.sqlite; test ! -e /opt/gringo")
    kiosk.until(lambda: kiosk.attempt("systemctl is-active getty@tty1")[0] == 0, "a login prompt")
