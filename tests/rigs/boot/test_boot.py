"""From a fresh Debian to a table that boots into the game, and back.

The screenshots and the console are left in the test's temporary folder.
"""

import re
import time
import tomllib

import pytest

from kiosk.screen.scene import HEIGHT, WIDTH
from kiosk.settings import DealerSettings, ScreenSettings, Settings
from kiosk.table.inputs import Pause
from tests.rigs.boot.kiosk import RIG, Kiosk
from tests.rigs.boot.machine import PATIENCE_S, SIZE
from tests.rigs.boot.pi4 import selftest_on_a_pi_4
from tests.systemd.cards import cards_named

pytestmark = pytest.mark.long

INSTALL = "SUDO_USER=builder /srv/host/checkout/systemd/install"
USED = "kiosk.app, kiosk.screen.stage.loop, kiosk.checks.selftest, kiosk.checks.report"
PINS = "/sys/devices/platform/gpio-sim.0/gpiochip?"
SEAT_3_BUTTON, SEAT_3_LAMP, SEAT_4_LAMP = 16, 24, 25
GIVE_SEAT_4_A_KEY = """
from kiosk.evdev import Nodes
from kiosk.settings import save
[node] = [node for node in Nodes().scan() if "USB Keyboard" in node.name]
save(None, {"usb.seat4": f"KEY_A of {node.model} at {node.port}"})
"""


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
    family.press(3, 4)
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


@pytest.mark.parametrize(("suite", "architecture"), [("trixie", "arm64"), ("bookworm", "amd64")])
def test_a_fresh_debian_becomes_the_table(suite, architecture, sit, tmp_path):
    pictures, spots = rehearse(sit)
    kiosk = Kiosk(tmp_path, suite, architecture)
    kiosk.build()
    try:
        kiosk.switch_on()
        install(kiosk)
        if architecture == "arm64":
            the_selftest_claims_a_pi_4s_own_lines(kiosk)
        kiosk.switch_on()
        boots_into_the_setup_which_can_be_skipped(kiosk, pictures, spots)
        a_wired_button_joins_to_a_tune(kiosk)
        a_usb_button_joins_and_the_tune_is_on_a_late_usb_speaker(kiosk)
        a_late_panel_starts_a_match(kiosk, pictures, spots)
        the_match_outlives_a_crash_and_a_hang(kiosk, pictures)
        a_late_dealer_is_opened(kiosk)
        the_hotspot_is_up_and_its_password_private(kiosk)
        a_turned_table_switches_off_from_its_menu(kiosk, pictures, spots)
        kiosk.switch_on(size=(3840, 2160))
        the_log_is_still_there_and_a_4k_display_gets_1080_lines(kiosk)
        a_failed_selftest_is_reported(kiosk)
        a_phone_joins_and_any_name_leads_to_the_tables_port(kiosk)
        undoing_keeps_the_match(kiosk)
    finally:
        kiosk.pull_the_plug()


def install(kiosk):
    kiosk.run("useradd --create-home builder; useradd visitor")
    kiosk.until(lambda: "wifi" in kiosk.attempt("nmcli device")[1], "the Wi-Fi")
    kiosk.plug_in_a_keyboard()
    assert "sudo reboot" in kiosk.run(f"{INSTALL} --hotspot", timeout_s=3000)
    # To save minutes, the guest's pip compiles nothing. Root now compiles only what will be used.
    kiosk.run(f"KIVY_NO_CONFIG=1 /opt/gringo/current/bin/python -c 'import {USED}'")
    kiosk.run(f"runuser -u gringo -- /opt/gringo/current/bin/python -c '{GIVE_SEAT_4_A_KEY}'")
    kiosk.run("(sleep 1; systemctl reboot) >/dev/null 2>&1 &")
    kiosk.wait_until_off()


def the_selftest_claims_a_pi_4s_own_lines(kiosk):
    checks = {check["name"]: check for check in selftest_on_a_pi_4(kiosk.folder, PATIENCE_S)}
    assert "pinctrl-bcm2711" in checks["chip.found"]["found"]
    assert checks["line.claimed"]["status"] == "pass"
    assert "12" in checks["line.claimed"]["found"]


def boots_into_the_setup_which_can_be_skipped(kiosk, pictures, spots):
    pid = kiosk.until_running()
    kiosk.until_showing("setup", pictures["setup"])
    kiosk.touch(spots["skip"])
    kiosk.until_showing("lobby", pictures["lobby"])
    kiosk.until(lambda: "setup = false" in kiosk.run("cat /etc/gringo/gringo.toml"), "the saving")
    assert kiosk.run(f"ps -o user= {pid}") == "gringo"
    assert kiosk.run("systemctl is-active gringo-selftest.service") == "active"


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
    def press_until_lit():
        kiosk.monitor("send-key", keys=[{"type": "qcode", "data": "a"}], **{"hold-time": 500})
        return kiosk.run(f"sleep 10; cat {PINS}/sim_gpio{SEAT_4_LAMP}/value") == "1"

    kiosk.plug_in_a_keyboard()
    kiosk.monitor("device_add", driver="usb-audio", audiodev="usb")
    kiosk.until_logged("Sound goes to QEMU USB Audio")
    before = kiosk.played("built-in")
    assert kiosk.played("usb") == 0
    kiosk.until(press_until_lit, "seat 4's lamp")
    kiosk.until(lambda: kiosk.played("usb"), "seat 4's tune")
    doctor = kiosk.attempt("runuser -u builder -- /usr/local/bin/gringo doctor")[1]
    assert "Sound goes to QEMU USB Audio" in doctor
    assert kiosk.played("built-in") == before


def a_late_panel_starts_a_match(kiosk, pictures, spots):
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
    assert "reboot: Power down" in kiosk.console()


def the_log_is_still_there_and_a_4k_display_gets_1080_lines(kiosk):
    kiosk.until_running()
    assert "Playing gringo" in kiosk.run("journalctl --boot -1 --unit gringo.service")
    assert kiosk.run("head -n1 /sys/class/drm/card*-Virtual-1/modes") == "3840x2160"

    def is_lit_to_the_far_corner():
        picture = kiosk.screenshot("4k")
        return picture.size == (1920, 1080) and picture.getbbox() == (0, 0, 1920, 1080)

    kiosk.until(is_lit_to_the_far_corner, "a picture of 1920x1080")


def a_failed_selftest_is_reported(kiosk):
    kiosk.run("""printf '[dealer]\\nport = "/dev/ttyACM7"\\n' >>/etc/gringo/gringo.toml""")
    kiosk.run("systemctl stop gringo")
    assert kiosk.attempt("systemctl restart gringo-selftest")[0] != 0
    kiosk.run("systemctl start gringo")
    kiosk.until_logged("On the table: The dealer failed its test at start-up.")
    kiosk.until(lambda: kiosk.screenshot("selftest").getbbox(), "a frame that is not black")


def a_phone_joins_and_any_name_leads_to_the_tables_port(kiosk):
    """A plain web server stands in for the table's, and gives the phone /etc/hostname."""
    phones = tomllib.loads(kiosk.run("cat /etc/gringo/gringo.toml"))["phones"]
    port = Settings().phones.port
    kiosk.run("systemctl stop gringo")
    kiosk.run(f"systemd-run python3 -m http.server --bind 10.42.0.1 --directory /etc {port}")
    kiosk.until(lambda: kiosk.run(f"ss -Hltn sport = {port}"), "the web server")
    seen = kiosk.run(f"{RIG}/phone.sh {phones['hotspot_name']} {phones['hotspot_password']}")
    assert "Capabilities:" in seen
    assert "MFP" not in seen, "Protected management frames are on offer."
    assert seen.endswith("table")
    kiosk.run("systemctl start gringo")


def undoing_keeps_the_match(kiosk):
    kiosk.run(f"{INSTALL} --undo")
    assert kiosk.unit("LoadState") == "not-found"
    assert kiosk.attempt("pgrep --uid gringo") == [1, ""]
    kiosk.run("test -s /var/lib/gringo/gringo.sqlite; test ! -e /opt/gringo")
    kiosk.until(lambda: kiosk.attempt("systemctl is-active getty@tty1")[0] == 0, "a login prompt")
