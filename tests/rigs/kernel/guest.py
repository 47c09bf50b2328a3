"""Runs a command under Debian's kernel in QEMU, with this checkout's code and a real GPIO chip.

The guest sees the host's /usr, this Python and the checkout, read-only and at their usual paths. It
has no network. /dev/gpiochip0 is the kernel's gpio-sim, labelled as a Pi 5's header; writing
"pull-down" to $GPIO_SIM/sim_gpio5/pull presses the button on GPIO 5.

It has one processor. With two under QEMU 7.2 the kernel can die with "Oops: int3", probably when
one runs code that the other has just patched.
"""

import compileall
import lzma
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tests.rigs.kernel.build import kernel, tool

HERE = Path(__file__).resolve().parent
CHECKOUT = HERE.parents[2]
_MODULES = ("virtio_pci", "9pnet_virtio", "9p", "gpio-sim")
_COUNTED_TIME = ("-icount", "shift=2,sleep=off")


@dataclass(frozen=True)
class Guest:
    command: Sequence[str]
    """Run as root in the checkout. `python` is this one; the host's and BusyBox's tools follow."""
    out: Path
    """A folder of the host's, which the guest can write as /out."""
    qemu: Sequence[str] = ()
    """More arguments for QEMU, such as a disk."""
    modules: Sequence[str] = ()
    """More modules to load, such as virtio_blk, crc32c_generic and ext4."""
    counted_time: bool = False
    """Its clock counts 4 ns an instruction and skips idle time.

    The host's load then cannot disturb the guest's timing. But time leaps while the guest waits
    for a file of the host's, so its timeouts mean little.
    """

    def run(self, timeout_s=240):
        """Return what the console printed. Fails unless the command's status is 0."""
        status = self.out / "status"
        status.unlink(missing_ok=True)
        with self.started() as qemu:
            try:
                console = qemu.communicate(timeout=timeout_s)[0]
            except subprocess.TimeoutExpired:
                qemu.kill()
                console = f"{qemu.communicate()[0]}\nStill running after {timeout_s} s."
        assert status.exists(), f"The guest did not finish:\n{console}"
        assert status.read_text().strip() == "0", f"The guest's command failed:\n{console}"
        return console

    @contextmanager
    def started(self):
        """QEMU's `Popen`, with the console as its `stdout`. Leaving the block cuts the power."""
        self.out.mkdir(parents=True, exist_ok=True)
        # The guest cannot keep what it compiles, and compiles very slowly.
        for folder in ("kiosk", "tests/rigs"):
            compileall.compile_dir(CHECKOUT / folder, quiet=2)
        with (
            tempfile.TemporaryDirectory() as work,
            subprocess.Popen(
                self._arguments(self._initrd(Path(work))),
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                text=True,
                errors="replace",
            ) as qemu,
        ):
            try:
                yield qemu
            finally:
                qemu.kill()

    def _arguments(self, initrd):
        shares = [_share(tag, folder) + ",readonly=on" for tag, folder in _shares().items()]
        return [
            *shlex.split(
                "qemu-system-x86_64 -accel tcg -cpu qemu64,+popcnt,+ssse3,+sse4.1,+sse4.2"
            ),
            *shlex.split("-m 512 -nic none -nodefaults -display none -serial stdio -no-reboot"),
            *(_COUNTED_TIME if self.counted_time else ()),
            *("-kernel", str(kernel().image), "-initrd", str(initrd)),
            *("-append", "console=ttyS0 quiet loglevel=3 panic=-1 mitigations=off tsc=reliable"),
            *(word for share in (*shares, _share("out", self.out)) for word in ("-virtfs", share)),
            *map(str, self.qemu),
        ]

    def _initrd(self, work):
        root = work / "root"
        for folder in ("busybox", "dev", "etc", "job/modules"):
            (root / folder).mkdir(parents=True)
        for name in ("bin", "sbin", "lib", "lib64"):
            (root / name).symlink_to(f"usr/{name}")
        shutil.copy("/bin/busybox", root / "busybox")
        shutil.copy(HERE / "init.sh", root / "init")
        for path in (root, root / "init"):
            path.chmod(0o755)
        for number, module in enumerate(kernel().modules(*_MODULES, *self.modules)):
            code = module.read_bytes()
            code = lzma.decompress(code) if module.suffix == ".xz" else code
            (root / f"job/modules/{number:02}.ko").write_bytes(code)
        (root / "job/shares").write_text("".join(f"{t} {f}\n" for t, f in _shares().items()))
        (root / "job/command").write_text(self._script())
        names = "\n".join([".", *(str(path.relative_to(root)) for path in sorted(root.rglob("*")))])
        tool("cpio", "-o", "-H", "newc", "-R", "0:0", "-O", work / "initrd", input=names, cwd=root)
        return work / "initrd"

    def _script(self):
        path = f"{Path(sys.executable).parent}:/usr/bin:/usr/sbin:/busybox"
        settings = ["HOME=/tmp", "LANG=C.UTF-8", "PYTHONUNBUFFERED=1", f"PATH={path}"]
        command = shlex.join(["env", *settings, *map(str, self.command)])
        return f"cd {shlex.quote(str(CHECKOUT))} && exec {command}\n"


def _shares():
    folders = {Path("/usr"), Path(sys.base_prefix), Path(sys.prefix), CHECKOUT}
    outermost = sorted(folder for folder in folders if folders.isdisjoint(folder.parents))
    return {f"share{number}": folder for number, folder in enumerate(outermost)}


def _share(tag, folder):
    path = str(folder).replace(",", ",,")
    return f"local,mount_tag={tag},path={path},security_model=none,multidevs=remap"
