"""A Pi needs no compiler: pip finds a wheel of every dependency, for both systems' Pythons."""

import re
import struct
import sys
import tomllib
import zipfile

import pytest

from tests.rigs.boot.image import CHECKOUT
from tests.rigs.kernel.build import tool

pytestmark = [pytest.mark.rig, pytest.mark.timeout(900)]

AARCH64 = 183


@pytest.mark.parametrize(
    ("python", "glibc"), [("3.11", 36), ("3.13", 41)], ids=["bookworm", "trixie"]
)
def test_every_dependency_has_a_wheel_for_a_pi(python, glibc, tmp_path):
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())
    wanted = [*project["project"]["dependencies"], *project["build-system"]["requires"]]
    tags = ["manylinux2014", *(f"manylinux_2_{minor}" for minor in range(17, glibc + 1))]
    tool(
        *(sys.executable, "-m", "pip", "download", "--only-binary", ":all:", "--dest", tmp_path),
        *("--python-version", python, *(f"--platform={tag}_aarch64" for tag in tags), *wanted),
    )

    wheels = {path.name.split("-")[0].lower(): path for path in tmp_path.glob("*.whl")}
    assert {re.match(r"\w+", name)[0] for name in wanted} <= wheels.keys()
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
