"""A computer in QEMU, with a display, a Pi 5's GPIO chip, sound and USB, and no network."""

import contextlib
import json
import shlex
import shutil
import socket
import subprocess
import time
import uuid
from pathlib import Path

from PIL import Image

from tests.rigs.boot.image import CHECKOUT, qemu_for_arm
from tests.rigs.boot.initrd import build_initrd
from tests.rigs.boot.wheels import download_wheels
from tests.rigs.kernel.build import kernel, tool

HERE = Path(__file__).resolve().parent
SIZE = 960, 540
PATIENCE_S = 900
_MODULES = ("virtio_blk", "crc32c_generic", "ext4", "9pnet_virtio", "9p", "gpio-sim")
_KERNEL_OPTIONS = (
    "quiet panic=-1 mitigations=off tsc=reliable cryptomgr.notests "
    "systemd.default_timeout_start_sec=600 systemd.mask=ldconfig.service "
    "systemd.mask=systemd-hwdb-update.service systemd.mask=timers.target"
)
# An emulated processor is tens of times slower than a Pi's, so the time limits are lengthened.
_SLOW = "[Service]\nTimeoutStartSec=900\nTimeoutStopSec=300\n"
_GUEST_FILES = {
    "etc/pip.conf": "[global]\nno-index = true\nfind-links = /srv/host/wheels\ncompile = false\n",
    # As on Raspberry Pi OS.
    "etc/systemd/journald.conf.d/40-volatile.conf": "[Journal]\nStorage=volatile\n",
    "etc/modules-load.d/rig.conf": "uinput\nmac80211_hwsim\n",
    "etc/modprobe.d/rig.conf": "options mac80211_hwsim radios=2\n",
    "etc/systemd/system/agent@.service": (
        "[Service]\nStandardOutput=file:/dev/console\n"
        "ExecStart=python3 /srv/host/checkout/tests/rigs/boot/agent.py /dev/%I\n"
    ),
    "etc/systemd/system/gringo.service.d/slow.conf": f"{_SLOW}WatchdogSec=90\n",
    "etc/systemd/system/gringo-selftest.service.d/slow.conf": (
        f"{_SLOW}ExecStartPre=+udevadm settle --timeout=600\n"
    ),
}


def checkout_files(*within):
    names = tool("git", "ls-files", "-co", "--exclude-standard", *within, cwd=CHECKOUT)
    return sorted(name for name in names.splitlines() if (CHECKOUT / name).is_file())


class Machine:
    def __init__(self, folder, suite, architecture):
        self.folder, self.suite, self.architecture = folder, suite, architecture
        self.qemu = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        """Pulls the plug. A guest that still answers first leaves its log."""
        if self.qemu and self.qemu.poll() is None:
            with contextlib.suppress(OSError):
                (self.folder / "journal").write_text(self.attempt("journalctl --boot", 120)[1])
            self.qemu.kill()
            self.qemu.wait()

    def build(self, image):
        """A disk that begins as this image, and a copy of the checkout in /srv/host."""
        self.folder.mkdir(exist_ok=True)
        kind = "qcow2" if image.suffix == ".qcow2" else "raw"
        tool("qemu-img", "create", "-f", "qcow2", "-F", kind, "-b", image, self.folder / "disk")
        self.share_files()
        build_initrd(self.folder / "initrd", self.architecture, HERE / "init.sh", _MODULES)

    def offer_wheels(self, checkout=CHECKOUT):
        """Those that pip would download."""
        download_wheels(self.suite, self.architecture, self.folder / "host/wheels", checkout)

    def share_files(self):
        host = self.folder / "host"
        for name in checkout_files():
            (host / "checkout" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CHECKOUT / name, host / "checkout" / name)
        for name, text in _GUEST_FILES.items():
            (host / name).parent.mkdir(parents=True, exist_ok=True)
            (host / name).write_text(text)

    def switch_on(self, size=SIZE):
        """What its sound card plays goes to built-in.wav, and a USB speaker's to usb.wav."""
        linux = kernel(self.architecture)
        shares = {"modules": (linux.root / "lib/modules").resolve(), "host": "host"}
        options = f"""
            -accel tcg -m 1536 -nodefaults -nic none -display none -no-reboot
            -qmp unix:qmp,server=on,wait=off -serial file:console
            -chardev socket,id=agent,path=agent,server=on,wait=off -device pci-serial,chardev=agent
            -drive file=disk,if=virtio,cache=unsafe -initrd initrd
            -device virtio-gpu-pci,xres={size[0]},yres={size[1]} -device qemu-xhci
            -audiodev wav,id=built-in,path=built-in.wav -audiodev wav,id=usb,path=usb.wav
            -device intel-hda -device hda-output,audiodev=built-in,mixer=off
            -chardev null,id=dealer
        """
        qemu, console, agent = self._board()
        ports = f"console={console} systemd.mask=serial-getty@{console}.service"
        arguments = [*qemu, *shlex.split(options), "-kernel", linux.image]
        arguments += ["-append", f"{_KERNEL_OPTIONS} {ports} systemd.wants=agent@{agent}.service"]
        for tag, path in shares.items():
            share = f"local,mount_tag={tag},path={path},security_model=none,readonly=on"
            arguments += ["-virtfs", share]
        (self.folder / "console").write_text("")
        self.qemu = subprocess.Popen(arguments, cwd=self.folder, stdin=subprocess.DEVNULL)
        self.until(lambda: "The agent is listening." in self.console(), "the boot")

    def console(self):
        return (self.folder / "console").read_text(errors="replace")

    def wait_until_off(self):
        assert self.qemu.wait(PATIENCE_S) == 0

    def shut_down(self):
        self.run("systemd-run --on-active=1 --timer-property=AccuracySec=1 systemctl poweroff")
        self.wait_until_off()

    def run(self, command, timeout_s=PATIENCE_S):
        """As root. It must succeed; returns what it printed."""
        status, text = self.attempt(command, timeout_s)
        assert status == 0, f"{command}\n{text}"
        return text.strip()

    def attempt(self, command, timeout_s=PATIENCE_S):
        serial = uuid.uuid4().hex
        with self._connected("agent", timeout_s) as (reader, writer):
            print(json.dumps([serial, command]), file=writer, flush=True)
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

    def _board(self):
        """QEMU's command, and the guest's names for the console's and the agent's serial ports."""
        if self.architecture == "arm64":
            return [*qemu_for_arm(), "-M", "virt", "-cpu", "cortex-a72"], "ttyAMA0", "ttyS0"
        return (
            ["qemu-system-x86_64", "-cpu", "qemu64,+popcnt,+ssse3,+sse4.1,+sse4.2"],
            "ttyS0",
            "ttyS1",
        )

    @contextlib.contextmanager
    def _connected(self, name, timeout_s):
        # By a relative path, because a socket's may have only 107 bytes.
        with socket.socket(socket.AF_UNIX) as link:
            link.settimeout(timeout_s)
            with contextlib.chdir(self.folder):
                link.connect(name)
            with link.makefile("r", errors="replace") as reader, link.makefile("w") as writer:
                yield reader, writer
