"""A Pi needs no compiler, and gets tested versions, with either system's Python."""

import re
import struct
import zipfile

import pytest
from packaging.utils import parse_wheel_filename

from tests.rigs.boot.image import CHECKOUT
from tests.rigs.boot.wheels import SUITES, download_wheels, requirements

pytestmark = [pytest.mark.rig, pytest.mark.timeout(900)]

AARCH64 = 183


@pytest.mark.parametrize("suite", SUITES)
def test_every_dependency_is_pinned_and_has_a_wheel_for_a_pi(suite, tmp_path):
    download_wheels(suite, "arm64", tmp_path)

    wheels = {path.name.split("-")[0].lower(): path for path in tmp_path.glob("*.whl")}
    wanted = {re.match(r"[\w-]+", name)[0].replace("-", "_") for name in requirements()}
    assert wanted <= wheels.keys()
    pins = set(re.findall(r"^\S+==\S+", (CHECKOUT / "constraints.txt").read_text(), re.MULTILINE))
    got = {"{}=={}".format(*parse_wheel_filename(path.name)) for path in wheels.values()}
    assert got - pins == set(), "These are not in constraints.txt. Run: ./run pin"
    machines = {name: set(machines_in(path)) for name, path in wheels.items()}
    assert {name for name, found in machines.items() if found - {AARCH64}} == set()
    assert machines["kivy"] == machines["gpiod"] == machines["msgspec"] == {AARCH64}
    with zipfile.ZipFile(wheels["kivy"]) as kivy:
        [sdl] = [name for name in kivy.namelist() if "/libSDL2-" in name]
        assert b"KMSDRM" in kivy.read(sdl)


def machines_in(wheel):
    """The processor that each compiled library says it is for."""
    with zipfile.ZipFile(wheel) as archive:
        for name in archive.namelist():
            with archive.open(name) as file:
                head = file.read(20)
            if head.startswith(b"\x7fELF"):
                yield struct.unpack_from("<H", head, 18)[0]
