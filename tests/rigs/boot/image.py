"""Builds the disk of a fresh Debian, which holds nothing of the table.

It has what Raspberry Pi OS Lite starts with: systemd, udev, D-Bus, Python and NetworkManager. The
guest has no network, so the packages that the installer asks for lie in a repository on its disk.
"""

import fcntl
import hashlib
import os
import re
import tempfile
from functools import partial
from pathlib import Path

from tests.rigs.kernel.build import tool

CHECKOUT = Path(__file__).resolve().parents[3]
CACHE = Path.home() / ".cache" / "gringo-tests" / "boot"
BASE = "systemd-sysv udev dbus kmod procps python3 network-manager wpasupplicant iw iproute2"
FOR_THE_HOTSPOT = "dnsmasq-base nftables"

_STOCK_THE_REPOSITORY = """
mkdir -p "$1/srv/debs/partial" && cd "$1/srv/debs"
APT_CONFIG=$MMDEBSTRAP_APT_CONFIG apt-get install -qy --download-only \
    -o Dir::Cache::archives="$PWD" {packages}
apt-ftparchive packages . >Packages
"""


def listed_packages():
    return " ".join(re.sub("#.*", "", (CHECKOUT / "systemd/apt-packages.txt").read_text()).split())


def fresh_debian(suite, architecture, also_offered=""):
    """The path of an ext4 image, built on first use. It must not be written to."""
    offered = f"{listed_packages()} {FOR_THE_HOTSPOT} {also_offered}".strip()
    name = f"{suite}-{architecture}-{digest(f'{BASE} {offered}')}.ext4"
    return cached(name, partial(_build, suite, architecture, offered))


def qemu_for_arm():
    """The command of Trixie's QEMU, unpacked but not installed. Bookworm's has no Pi 4."""
    root = unpacked("qemu-system-arm", "amd64")
    libraries = root / "usr/lib/x86_64-linux-gnu"
    loader = libraries / "ld-linux-x86-64.so.2", "--library-path", libraries
    return [
        "env",
        f"QEMU_MODULE_DIR={libraries}/qemu",
        *loader,
        root / "usr/bin/qemu-system-aarch64",
    ]


def busybox(architecture):
    return unpacked("busybox-static", architecture) / "usr/bin/busybox"


def unpacked(packages, architecture):
    """A folder with the files of these packages of Trixie's, and of all that they need."""
    name = f"unpacked-{architecture}-{digest(packages)}"
    return cached(name, partial(_unpack, packages, architecture))


def digest(text):
    return hashlib.sha256(text.encode()).hexdigest()[:8]


def cached(name, build):
    CACHE.mkdir(parents=True, exist_ok=True)
    with (CACHE / f"{name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (CACHE / name).exists():
            with tempfile.TemporaryDirectory(dir=CACHE) as work:
                build(Path(work)).rename(CACHE / name)
    return CACHE / name


def _unpack(packages, architecture, work):
    wanted = f"--include={packages}", f"--architectures={architecture}"
    tool("mmdebstrap", "--variant=extract", *wanted, "trixie", work / "root")
    # A program names its loader in /lib, a link that only an installed system has.
    if not (work / "root/lib").exists():
        (work / "root/lib").symlink_to("usr/lib")
    return work / "root"


def _build(suite, architecture, offered, work):
    assert os.geteuid() == 0, "Only root can build the guest's disk."
    if architecture == "arm64":
        # The packages' own scripts are arm64 programs, which this lets the host run.
        tool("update-binfmts", "--enable", "qemu-aarch64")
    root, image = work / "root", work / "image"
    tool(
        # QEMU's default processor signs every pointer, which makes Trixie several times slower.
        *("env", "QEMU_CPU=cortex-a72"),
        *("mmdebstrap", "--mode=root", "--variant=apt", f"--include={BASE}"),
        f"--architectures={architecture}",
        "--dpkgopt=force-unsafe-io",
        "--dpkgopt=path-exclude=/usr/share/doc/*",
        "--dpkgopt=path-exclude=/usr/share/locale/*",
        f"--customize-hook={_STOCK_THE_REPOSITORY.format(packages=offered)}",
        *(suite, root),
    )
    for source in (root / "etc/apt/sources.list.d").iterdir():
        source.unlink()
    (root / "etc/apt/sources.list").write_text("deb [trusted=yes] file:/srv/debs ./\n")
    (root / "etc/hostname").write_text("table\n")
    (root / "etc/resolv.conf").write_text("")
    tool("mkfs.ext4", "-q", "-d", root, image, "4G")
    return image
