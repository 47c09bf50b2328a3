"""Builds the disk of a fresh Debian, which holds nothing of the table.

It has what Raspberry Pi OS Lite starts with: systemd, udev, D-Bus, Python and NetworkManager. The
guest has no network, so the packages that the installer asks for lie in a repository on its disk.
"""

import fcntl
import hashlib
import os
import re
import tempfile
from pathlib import Path

from tests.rigs.kernel.build import tool

CHECKOUT = Path(__file__).resolve().parents[3]
CACHE = Path.home() / ".cache" / "gringo-tests" / "boot"
BASE = "systemd-sysv udev dbus kmod procps python3 network-manager wpasupplicant"
FOR_THE_HOTSPOT = "dnsmasq-base"

_STOCK_THE_REPOSITORY = """
mkdir -p "$1/srv/debs/partial" && cd "$1/srv/debs"
APT_CONFIG=$MMDEBSTRAP_APT_CONFIG apt-get install -qy --download-only \
    -o Dir::Cache::archives="$PWD" {packages}
apt-ftparchive packages . >Packages
"""


def fresh_debian(suite):
    """The path of an ext4 image, built on first use. It must not be written to."""
    listed = re.sub("#.*", "", (CHECKOUT / "systemd/apt-packages.txt").read_text())
    offered = " ".join([*listed.split(), FOR_THE_HOTSPOT])
    digest = hashlib.sha256(f"{BASE} {offered}".encode()).hexdigest()[:8]
    image = CACHE / f"{suite}-{digest}.ext4"
    CACHE.mkdir(parents=True, exist_ok=True)
    with (CACHE / f"{suite}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not image.exists():
            with tempfile.TemporaryDirectory(dir=CACHE) as work:
                _build(suite, offered, Path(work)).rename(image)
    return image


def _build(suite, offered, work):
    assert os.geteuid() == 0, "Only root can build the guest's disk."
    root, image = work / "root", work / "image"
    tool(
        *("mmdebstrap", "--mode=root", "--variant=apt", f"--include={BASE}"),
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
