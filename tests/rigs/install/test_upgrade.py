"""The first release is installed and played on, and then upgraded, with the real Python and pip."""

import configparser
import os
import re

import pytest

from tests.rigs.install.first_release import PLAY, unpack_release
from tests.rigs.kernel.build import tool
from tests.systemd.scratch import CHECKOUT, Scratch

pytestmark = pytest.mark.long

SETTINGS = "etc/gringo/gringo.toml"
PROFILE = "etc/NetworkManager/system-connections/gringo-hotspot.nmconnection"


def test_an_upgrade_keeps_the_settings_the_matches_and_the_hotspot(tmp_path):
    release, pi = unpack_release(tmp_path / "release"), Scratch(tmp_path, real_python=True)
    for_pip = {name: value for name, value in os.environ.items() if name != "PATH"}

    def run(program, *arguments, cwd=tmp_path):
        folders = f"XDG_CONFIG_HOME={pi.root}/etc", f"XDG_DATA_HOME={pi.root}/var/lib"
        return tool(
            "env", *folders, f"{pi.root}/opt/gringo/current/bin/{program}", *arguments, cwd=cwd
        )

    def kept():
        records = [run("gringo", "history", "export", number) for number in (1, 2)]
        return (pi.root / SETTINGS).read_text(), run("gringo", "history", "--json"), records

    def profile():
        parsed = configparser.ConfigParser()
        parsed.read(pi.root / PROFILE)
        return {(part, key): value for part in parsed for key, value in parsed[part].items()}

    pi.install("--hotspot", checkout=release, **for_pip)
    run("python", "-c", PLAY, cwd=release)
    before, hotspot = kept(), profile()

    assert "upgraded" in pi.install(ACTIVE="gringo.service", **for_pip)

    assert kept() == before
    assert profile() == hotspot | {("wifi-security", "pmf"): "1"}
    assert hotspot["wifi", "ssid"] in (in_force := run("gringo", "config"))
    assert "setup = false" in in_force
    assert "to :8123;" in (pi.root / "etc/systemd/system/gringo-hotspot.service").read_text()
    installed = run("python", "-m", "pip", "freeze", "--exclude", "gringo-kiosk").lower()
    pins = re.findall(r"^\S+==\S+", (CHECKOUT / "constraints.txt").read_text(), re.MULTILINE)
    assert {"kivy", "hatchling"} <= set(re.findall(r"^\w+", installed, re.MULTILINE))
    assert set(installed.replace("_", "-").split()) <= set(pins)
