"""QEMU's Raspberry Pi 4, with an arm64 guest's disk as its card.

It models the real GPIO controller's registers, but neither its pull-ups nor its interrupts.
"""

import json
import re
import shlex
import shutil
from pathlib import Path

from tests.rigs.boot.image import qemu_for_arm
from tests.rigs.boot.initrd import build_initrd
from tests.rigs.kernel.build import kernel, tool

_MODULES = ("crc32c_generic", "ext4", "sdhci-iproc")
# The drivers that are left out would wait for hardware that QEMU does not have.
_KERNEL_OPTIONS = (
    "console=ttyAMA0 quiet panic=-1 maxcpus=1 mitigations=off "
    "initcall_blacklist=brcmstb_l2_driver_init,brcmstb_i2c_driver_init,clk_dvp_driver_init"
)
_OPTIONS = """
    -M raspi4b -accel tcg,thread=single -display none -monitor none -no-reboot -serial file:pi4.log
    -drive file=disk,if=sd,snapshot=on -initrd pi4.initrd -dtb pi4.dtb
"""


def selftest_on_a_pi_4(folder, timeout_s):
    """The checks of the report. `folder` holds the disk."""
    build_initrd(folder / "pi4.initrd", "arm64", Path(__file__).with_suffix(".sh"), _MODULES)
    _write_device_tree(folder / "pi4.dtb")
    linux = "-kernel", kernel("arm64").image, "-append", _KERNEL_OPTIONS
    tool(*qemu_for_arm(), *shlex.split(_OPTIONS), *linux, cwd=folder, timeout=timeout_s)
    console = (folder / "pi4.log").read_text(errors="replace")
    report = re.search(r"report: (\{.*\})", console)
    assert report, console
    return json.loads(report[1])["checks"]


def _write_device_tree(path):
    """The real board's, less the parts that QEMU lacks."""
    shutil.copy(next(kernel("arm64").root.glob("usr/lib/**/bcm2711-rpi-4-b.dtb")), path)
    tool("fdtput", "--delete", path, "/soc/mmc@7e300000", "mmc-pwrseq")
    tool("fdtput", "--delete", path, "/emmc2bus/mmc@7e340000", "vqmmc-supply", "vmmc-supply")
    tool("fdtput", "--remove", path, "/soc/serial@7e201000/bluetooth")
