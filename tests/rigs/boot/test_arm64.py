"""A deal on the real screen, with a Pi's own Python and wheels, as one emulated process."""

import sys
import zipfile

import pytest

from tests.rigs.boot.image import CHECKOUT, listed_packages, unpacked
from tests.rigs.boot.wheels import download_wheels
from tests.rigs.kernel.build import tool

pytestmark = [pytest.mark.rig, pytest.mark.timeout(900)]


def test_a_deal_is_played_and_drawn_on_arm64(tmp_path):
    root = unpacked(listed_packages(), "arm64")
    download_wheels("trixie", "arm64", tmp_path)
    for wheel in tmp_path.glob("*.whl"):
        with zipfile.ZipFile(wheel) as archive:
            archive.extractall(tmp_path / "packages")

    tool(
        *("env", f"PYTHONPATH={CHECKOUT}:packages", "LP_NUM_THREADS=0"),
        *("qemu-aarch64-static", "-cpu", "cortex-a72", "-L", root, root / "usr/bin/python3"),
        *("-m", "kiosk", "demo", "--deals", "1", "--seats", "2", "--speed", "1000"),
        *("--size", "320x320", "--shots", "shots", "--record", "deal.jsonl"),
        cwd=tmp_path,
    )

    assert len({shot.read_bytes() for shot in tmp_path.glob("shots/*.png")}) > 2
    assert "Gringo" in tool(sys.executable, "-m", "kiosk", "replay", tmp_path / "deal.jsonl")
