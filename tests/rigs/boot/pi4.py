"""QEMU's Raspberry Pi 4, with an arm64 guest's disk as its card.

It models the real GPIO controller's registers, but neither its pull-ups nor its interrupts.
"""

import json
import shlex
import shutil
import subprocess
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
    -M raspi4b -accel tcg,thread=single -display none -monitor none -no-reboot -serial stdio
    -initrd pi4.initrd -dtb pi4.dtb
"""


def selftest_on_a_pi_4(disk, folder, timeout_s):
    """The checks of the report."""
    build_initrd(folder / "pi4.initrd", "arm64", Path(__file__).with_suffix(".sh"), _MODULES)
    _write_device_tree(folder / "pi4.dtb")
    linux = "-kernel", kernel("arm64").image, "-append", _KERNEL_OPTIONS
    command = ["timeout", str(timeout_s), *qemu_for_arm(), *shlex.split(_OPTIONS), *linux]
    command += ["-drive", f"file={disk},if=sd,snapshot=on"]
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "errors": "replace"}
    with subprocess.Popen(command, cwd=folder, **pipes) as qemu:
        try:
            # This board cannot switch itself off.
            last = next((x for x in qemu.stdout if "report: " in x or "Kernel panic" in x), "")
        finally:
            qemu.terminate()
    assert "report: " in last, last or "The Pi 4 gave no report."
    return json.loads(last.partition("report: ")[2])["checks"]


def _write_device_tree(path):
    """The real board's, less the parts that QEMU lacks."""
    shutil.copy(next(kernel("arm64").root.glob("usr/lib/**/bcm2711-rpi-4-b.dtb")), path)
    tool("fdtput", "--delete", path, "/soc/mmc@7e300000", "mmc-pwrseq")
    tool("fdtput", "--delete", path, "/emmc2bus/mmc@7e340000", "vqmmc-supply", "vmmc-supply")
    tool("fdtput", "--remove", path, "/soc/serial@7e201000/bluetooth")
