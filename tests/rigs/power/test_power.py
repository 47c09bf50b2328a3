"""The store on ext4 under a real kernel, whose unsynced writes are lost when QEMU is killed."""

import random
import time

import pytest

from tests.rigs.kernel.build import tool
from tests.rigs.kernel.guest import Guest
from tests.store.witness import Life

pytestmark = pytest.mark.rig


@pytest.fixture
def guest(tmp_path):
    disk = tmp_path / "disk.img"
    tool("mkfs.ext4", "-q", disk, "32M")
    return lambda module: Guest(
        [
            "sh",
            "-c",
            f"mkdir -p /mnt && /busybox/mount -t ext4 /dev/vda /mnt && python -m {module}",
        ],
        out=tmp_path / "out",
        qemu=["-drive", f"file={disk},format=raw,if=virtio"],
        modules=["virtio_blk", "crc32c_generic", "ext4"],
    )


def cut(guest, chance):
    with guest("tests.store.witness /mnt/data gringo headless").started() as qemu:
        life = Life(qemu)
        life.watch(chance.randint(2, 20))
        time.sleep(chance.uniform(0, 0.2))
        qemu.kill()
        life.watch()
    return life


def test_a_power_cut_loses_nothing_that_was_shown(guest, times):
    chance = random.Random(1)
    last = cut(guest, chance)
    for _ in range(times(1, 20)):
        life = cut(guest, chance)
        life.check_follows(last)
        last = life


def test_a_disk_that_is_really_full_or_read_only_loses_nothing(guest):
    assert "Nothing was lost." in guest("tests.rigs.power.bad_disk").run()
