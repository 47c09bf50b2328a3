"""A computer in QEMU, with a disk, a display, a Pi 5's GPIO chip and USB, and with no network."""

import contextlib
import json
import lzma
import shlex
import shutil
import socket
import subprocess
import sys
import time
import uuid
from pathlib import Path

from PIL import Image

from tests.rigs.boot.image import CHECKOUT, fresh_debian
from tests.rigs.kernel.build import kernel, tool

HERE = Path(__file__).resolve().parent
SIZE = 960, 540
PYTHONS = {"bookworm": "3.11", "trixie": "3.13"}
PATIENCE_S = 900
_MODULES = ("virtio_blk", "crc32c_generic", "ext4", "9pnet_virtio", "9p", "gpio-sim")
_KERNEL_OPTIONS = (
    "console=ttyS0 quiet panic=-1 mitigations=off tsc=reliable systemd.wants=agent.service "
    "systemd.mask=serial-getty@ttyS0.service systemd.default_timeout_start_sec=600"
)
# An emulated processor is tens of times slower than a Pi's, so the time limits are lengthened.
_SLOW = "[Service]\nTimeoutStartSec=900\nTimeoutStopSec=300\n"
_GUEST_FILES = {
    "etc/pip.conf": "[global]\nno-index = true\nfind-links = /srv/host/wheels\ncompile = false\n",
    "etc/modules-load.d/rig.conf": "uinput\nmac80211_hwsim\n",
    "etc/modprobe.d/rig.conf": "options mac80211_hwsim radios=1\n",
    "etc/systemd/system/agent.service": (
        "[Service]\nExecStart=python3 /srv/host/checkout/tests/rigs/boot/agent.py\n"
    ),
    "etc/systemd/system/gringo.service.d/slow.conf": f"{_SLOW}WatchdogSec=60\n",
    "etc/systemd/system/gringo-selftest.service.d/slow.conf": _SLOW,
}


class Machine:
    def __init__(self, folder):
        self.folder = folder
        self.qemu = None

    def build(self, suite):
        """A new disk; and in /srv/host, the checkout and the wheels that pip would download."""
        disk = self.folder / "disk"
        tool("qemu-img", "create", "-f", "qcow2", "-F", "raw", "-b", fresh_debian(suite), disk)
        self.share_files()
        tool(
            *(sys.executable, "-m", "pip", "download", "--only-binary", ":all:"),
            *("--python-version", PYTHONS[suite], "--dest", self.folder / "host/wheels"),
            *("hatchling", self.folder / "host/checkout"),
        )
        self._build_initrd()

    def share_files(self):
        host = self.folder / "host"
        for name in tool("git", "ls-files", "-co", "--exclude-standard", cwd=CHECKOUT).splitlines():
            if (CHECKOUT / name).is_file():
                (host / "checkout" / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(CHECKOUT / name, host / "checkout" / name)
        for name, text in _GUEST_FILES.items():
            (host / name).parent.mkdir(parents=True, exist_ok=True)
            (host / name).write_text(text)

    def switch_on(self):
        shares = {"modules": (kernel().root / "lib/modules").resolve(), "host": "host"}
        options = f"""
            -accel tcg -cpu qemu64,+popcnt,+ssse3,+sse4.1,+sse4.2 -smp 2 -m 1536
            -nodefaults -nic none -display none -no-reboot -qmp unix:qmp,server=on,wait=off
            -serial file:console -serial unix:agent,server=on,wait=off
            -drive file=disk,if=virtio,cache=unsafe -initrd initrd
            -device virtio-gpu-pci,xres={SIZE[0]},yres={SIZE[1]} -device qemu-xhci
            -chardev null,id=dealer
        """
        arguments = ["qemu-system-x86_64", *shlex.split(options), "-kernel", kernel().image]
        arguments += ["-append", _KERNEL_OPTIONS]
        for tag, path in shares.items():
            share = f"local,mount_tag={tag},path={path},security_model=none,readonly=on"
            arguments += ["-virtfs", share]
        self.qemu = subprocess.Popen(arguments, cwd=self.folder, stdin=subprocess.DEVNULL)
        self.until(self._answers, "the boot")

    def wait_until_off(self):
        assert self.qemu.wait(PATIENCE_S) == 0

    def pull_the_plug(self):
        if self.qemu:
            self.qemu.kill()
            self.qemu.wait()

    def run(self, command, timeout_s=PATIENCE_S):
        """As root. It must succeed; returns what it printed."""
        status, text = self.attempt(command, timeout_s)
        assert status == 0, f"{command}\n{text}"
        return text.strip()

    def attempt(self, command, timeout_s=PATIENCE_S):
        serial = uuid.uuid4().hex
        with self._connected("agent", timeout_s) as (reader, writer):
            print(f"\n{json.dumps([serial, command])}", file=writer, flush=True)
            for line in reader:
                if line.startswith(f'["{serial}", ') and len(reply := json.loads(line)) == 3:
                    return reply[1:]
        raise ConnectionError(f"The guest went off during: {command}")

    def until(self, condition, what):
        deadline = time.monotonic() + PATIENCE_S
        while not (value := condition()):
            assert time.monotonic() < deadline, f"Gave up waiting for {what}. See {self.folder}."
            assert not self.qemu or self.qemu.poll() is None, f"QEMU ended before {what}."
            time.sleep(2)
        return value

    def screenshot(self, name):
        self.monitor("screendump", filename="screen.ppm")
        with Image.open(self.folder / "screen.ppm") as picture:
            picture.save(self.folder / f"{name}.png")
            return picture.convert("RGB")

    def monitor(self, command, **arguments):
        with self._connected("qmp", PATIENCE_S) as (reader, writer):
            for name, given in ("qmp_capabilities", {}), (command, arguments):
                print(json.dumps({"execute": name, "arguments": given}), file=writer, flush=True)
                reply = next(x for x in map(json.loads, reader) if {"return", "error"} & x.keys())
                assert "error" not in reply, reply

    def _answers(self):
        with contextlib.suppress(OSError):
            return self.attempt("true", timeout_s=5)

    @contextlib.contextmanager
    def _connected(self, name, timeout_s):
        # By a relative path, because a socket's may have only 107 bytes.
        with socket.socket(socket.AF_UNIX) as link:
            link.settimeout(timeout_s)
            with contextlib.chdir(self.folder):
                link.connect(name)
            with link.makefile("r", errors="replace") as reader, link.makefile("w") as writer:
                yield reader, writer

    def _build_initrd(self):
        root = self.folder / "initrd.d"
        for folder in ("busybox", "dev", "modules"):
            (root / folder).mkdir(parents=True)
        shutil.copy("/bin/busybox", root / "busybox")
        shutil.copy(HERE / "init.sh", root / "init")
        (root / "init").chmod(0o755)
        for number, module in enumerate(kernel().modules(*_MODULES)):
            code = module.read_bytes()
            code = lzma.decompress(code) if module.suffix == ".xz" else code
            (root / f"modules/{number:02}.ko").write_bytes(code)
        names = "\n".join(str(path.relative_to(root)) for path in sorted(root.rglob("*")))
        tool("cpio", "-o", "-H", "newc", "-O", self.folder / "initrd", input=names, cwd=root)
