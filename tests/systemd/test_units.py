"""The units as the installer lays them out, before systemd's own judges."""

import re
import shutil
import subprocess

import pytest

from kiosk.dealer import ports
from kiosk.service import SELFTEST_REPORT, SWITCH_OFF_STATUS
from tests.systemd.scratch import CHECKOUT, Scratch

UNITS = ("gringo.service", "gringo-selftest.service")


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    pi = Scratch(tmp_path_factory.mktemp("pi"))
    pi.install()
    shutil.copytree("/lib/systemd/system", pi.root / "lib/systemd/system", symlinks=True)
    (pi.root / "bin").mkdir()
    for program in ("sh", "udevadm"):
        (pi.root / "bin" / program).touch(0o755)
    return pi.root


def run(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, check=False, **options)


def source(name):
    return (CHECKOUT / "systemd" / name).read_text()


@pytest.mark.parametrize("unit", UNITS)
def test_systemd_has_no_complaint(root, unit):
    done = run("systemd-analyze", "verify", f"--root={root}", "--recursive-errors=no", unit)
    assert (done.returncode, done.stdout + done.stderr) == (0, "")


@pytest.mark.parametrize("unit", UNITS)
def test_the_exposure_is_3_or_lower(root, unit):
    done = run("systemd-analyze", "security", "--offline=true", f"--root={root}", unit)
    exposure = re.search(rf"exposure level for {unit}: ([\d.]+)", done.stdout)
    assert exposure, done.stderr
    assert float(exposure[1]) <= 3.0


def test_every_shell_script_passes_shellcheck():
    names = run("git", "ls-files", "-co", "--exclude-standard", cwd=CHECKOUT).stdout.splitlines()
    scripts = [name for name in names if is_shell(CHECKOUT / name)]
    assert {"run", "systemd/install", "systemd/gringo"} <= set(scripts)
    done = run("shellcheck", *scripts, cwd=CHECKOUT)
    assert done.returncode == 0, done.stdout


def is_shell(path):
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return path.suffix == ".sh" or bool(re.match(rb"#!.*\b(ba|da)?sh\b", file.readline(99)))


@pytest.mark.parametrize("status", [str(SWITCH_OFF_STATUS), "0", "1", "KILL", "ABRT", ""])
def test_only_the_menus_status_switches_the_computer_off(status, tmp_path):
    script = re.search(r"ExecStopPost=\+/bin/sh -c '(.*)'", source("gringo.service"))[1]
    (tmp_path / "systemctl").symlink_to("/bin/echo")
    environment = {"PATH": str(tmp_path), "EXIT_STATUS": status}
    done = run("/bin/sh", "-c", script.replace("$$", "$"), env=environment)
    assert done.returncode == 0
    assert ("poweroff" in done.stdout) == (status == str(SWITCH_OFF_STATUS))


def test_the_units_agree_with_the_program():
    assert f"\nRestartPreventExitStatus={SWITCH_OFF_STATUS}\n" in source("gringo.service")
    assert f"=truncate:{SELFTEST_REPORT}\n" in source("gringo-selftest.service")


def test_udev_knows_every_board_that_the_dealer_may_be():
    rules = re.findall(r'idVendor}=="(\w+)".*idProduct}=="([\w|]+)"', source("70-gringo.rules"))
    boards = {(int(vendor, 16), int(x, 16)) for vendor, ids in rules for x in ids.split("|")}
    assert boards == ports._BOARDS
