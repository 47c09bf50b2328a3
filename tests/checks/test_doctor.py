import pytest

from kiosk.checks import doctor
from kiosk.checks.computer import Computer
from kiosk.panel import chip
from kiosk.settings import ScreenSettings, Settings
from tests.gadgets import PANEL


class Pi(Computer):
    """A sound one, until a test spoils it."""

    def __init__(self, root, ports):
        self.root, self.ports = root, ports
        self.missing = set()
        self.free_mb = 9000
        self.renderer = True, "V3D 7.1"
        self.throttled = True, "throttled=0x0"
        self.write("proc/device-tree/model", "Raspberry Pi 5 Model B Rev 1.0\0")
        ports.plug(PANEL, name="Touchpad", properties="5")
        self.panel = ports.plug(PANEL)
        self.write("proc/asound/cards", " 0 [vc4hdmi0       ]: vc4-hdmi - vc4-hdmi-0\n")
        self.write("dev/snd/pcmC0D0p", "")
        self.write("dev/snd/controlC0", "")
        self.write("sys/class/drm/card1-HDMI-A-1/status", "connected\n")
        self.write("dev/gpiochip0", "pinctrl-rp1")

    def write(self, path, text):
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_text(text)

    def run(self, *command):
        if "kiosk.checks.sound" in command:
            return True, ""
        return self.throttled if command[0] == "vcgencmd" else self.renderer

    def lacks_group(self, name):
        return name in self.missing

    def may(self, path, mode):
        return path.name not in self.missing

    def free_bytes(self, folder):
        return self.free_mb * 2**20

    def troubles(self, **settings):
        checks = doctor.check_computer(
            self, Settings(**settings), self.root / "proc/asound/new/gringo"
        )
        return {check.name: check for check in checks if check.status in ("fail", "warn")}


@pytest.fixture
def pi(tmp_path, ports, monkeypatch):
    machine = Pi(tmp_path, ports)
    monkeypatch.setattr(chip, "DEVICES", tmp_path / "dev")
    for module in (chip, doctor):
        monkeypatch.setattr(module, "chip_label", machine.read)
    return machine


def sensor_only(pi):
    pi.throttled = False, "no such command"
    pi.write("sys/class/hwmon/hwmon2/name", "rpi_volt\n")
    pi.write("sys/class/hwmon/hwmon2/in0_lcrit_alarm", "1\n")


def test_a_sound_pi_has_no_trouble(pi):
    assert pi.troubles() == {}


@pytest.mark.parametrize(
    ("name", "status", "remedy", "spoil"),
    [
        (
            "user.groups",
            "fail",
            "-aG gpio,render",
            lambda pi: pi.missing.update({"render", "gpio"}),
        ),
        ("chip.found", "fail", "panel.chip", lambda pi: pi.write("dev/gpiochip0", "other")),
        ("screen.renderer", "fail", "vc4", lambda pi: setattr(pi, "renderer", (True, "llvmpipe"))),
        ("screen.renderer", "fail", "libegl1", lambda pi: setattr(pi, "renderer", (False, "no"))),
        ("screen.touch", "fail", "USB", lambda pi: pi.ports.unplug(pi.panel)),
        ("screen.touch", "fail", "$USER input", lambda pi: setattr(pi.panel, "is_forbidden", True)),
        ("sound.device", "warn", "speaker", lambda pi: pi.write("proc/asound/cards", "--- no ---")),
        ("data.folder", "fail", "--data", lambda pi: pi.missing.add("asound")),
        ("data.folder", "fail", "--data", lambda pi: pi.write("proc/asound/new", "a file")),
        ("data.disk", "warn", "Make room", lambda pi: setattr(pi, "free_mb", 100)),
        ("data.disk", "fail", "Make room", lambda pi: setattr(pi, "free_mb", 5)),
        ("power.voltage", "fail", "supply", sensor_only),
        (
            "power.voltage",
            "fail",
            "supply",
            lambda pi: setattr(pi, "throttled", (True, "throttled=0x50000")),
        ),
    ],
)
def test_each_trouble_is_named_with_its_remedy(pi, name, status, remedy, spoil):
    spoil(pi)
    (check,) = pi.troubles().values()
    assert (check.name, check.status) == (name, status)
    assert remedy in str(check.remedy)


def test_a_television_does_not_fail_for_having_no_touch_panel(pi):
    pi.ports.unplug(pi.panel)
    assert pi.troubles(screen=ScreenSettings(facing="tv")) == {}


def test_a_laptop_does_not_fail_for_being_no_kiosk(pi):
    for path in ("proc/device-tree/model", "dev/gpiochip0"):
        (pi.root / path).unlink()
    pi.ports.unplug(pi.panel)
    pi.missing.add("gpio")
    assert pi.troubles() == {}


def test_the_doctor_names_the_real_renderer_and_a_bad_setting_without_kivy(gringo, tmp_path):
    config = tmp_path / "gringo.toml"
    config.write_text("[race]\nseconds = 99\n")
    done = gringo("doctor", "--config", config, env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert done.returncode == 1
    assert "FAIL  settings.file" in done.stdout
    assert "OpenGL is drawn" in done.stdout
    assert "kivy" not in done.stderr
