"""Unpacks Debian's kernel into the cache, and builds the GPIO simulator that Debian leaves out.

Needs Debian 12 on x86-64, but not root. Nothing is installed, and no module is loaded on the host.
"""

import fcntl
import os
import re
import shutil
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path

SERIES = "6.12"
"""The series that Raspberry Pi OS ships."""
CACHE = Path.home() / ".cache" / "gringo-tests" / "kernel"
_TOOL_PREFIXES = {"amd64": "x86_64-linux-gnu-", "arm64": "aarch64-linux-gnu-"}


@dataclass(frozen=True)
class Kernel:
    root: Path
    """Holds boot/ and lib/modules/, as a Debian system would, with gpio-sim among the modules."""
    release: str

    @property
    def image(self):
        return self.root / "boot" / f"vmlinuz-{self.release}"

    def modules(self, *names):
        """The files of these modules and of all that they need, in the order to load them."""
        lines = tool("modprobe", "-d", self.root, "-S", self.release, "-aD", *names).splitlines()
        return list(dict.fromkeys(Path(x.split()[1]) for x in lines if x.startswith("insmod")))


@cache
def kernel(architecture="amd64"):
    """Built on first use, once, however many processes ask."""
    CACHE.mkdir(parents=True, exist_ok=True)
    root = CACHE / f"{SERIES}-{architecture}"
    with (CACHE / f"{architecture}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not root.exists():
            with tempfile.TemporaryDirectory(dir=CACHE) as work:
                _build(Path(work), architecture).rename(root)
    return Kernel(root, next((root / "lib/modules").iterdir()).name)


def tool(*command, **options):
    """Run a host's tool, and return what it printed."""
    done = subprocess.run(
        list(map(str, command)),
        env={**os.environ, "PATH": os.environ["PATH"] + ":/usr/sbin:/sbin", "LC_ALL": "C"},
        capture_output=True,
        text=True,
        check=False,
        **options,
    )
    assert done.returncode == 0, f"{command} failed:\n{done.stdout}{done.stderr}"
    return done.stdout


def _build(work, architecture):
    release = _download(work, architecture)
    root, headers, sources = work / "root", work / "headers", work / "sources"
    sources.mkdir()
    # Unpacking the source takes longer than all the rest, so the rest goes on beside it.
    with ThreadPoolExecutor() as pool:
        extracting = pool.submit(tool, "sh", "-c", _EXTRACT, cwd=work)
        tool("dpkg", "-x", *work.glob("linux-image-*.deb"), root)
        for package in (*work.glob("linux-headers-*.deb"), *work.glob("linux-kbuild-*.deb")):
            tool("dpkg", "-x", package, headers)
        if not (root / "lib").exists():
            (root / "lib").symlink_to("usr/lib")
        extracting.result()
    _compile(sources, headers / "usr/src", release, _TOOL_PREFIXES[architecture])
    _install(sources, root, release)
    return root


_EXTRACT = f"""
dpkg --fsys-tarfile linux-source-*.deb | tar -xO ./usr/src/linux-source-{SERIES}.tar.xz |
    xz -dc -T0 | tar -x -C sources --occurrence --transform 's,.*/,,' \
    linux-source-{SERIES}/drivers/gpio/gpio-sim.c linux-source-{SERIES}/kernel/irq/irq_sim.c
"""


def _download(work, architecture):
    """With package lists of our own: the system's may be stale, and only root can refresh them."""
    (work / "lists/partial").mkdir(parents=True)
    own = ("-o", f"Dir::State::Lists={work}/lists", "-o", f"Dir::Cache={work}")
    own += ("-o", f"APT::Architectures={architecture}")
    tool("apt-get", *own, "update")
    depends = tool("apt-cache", *own, "depends", f"linux-image-{SERIES}-{architecture}")
    release = re.search(r"Depends: linux-image-([^\s:]+)", depends)[1]
    abi = release.rpartition("-")[0]
    packages = f"image-{release} headers-{release} headers-{abi}-common kbuild-{abi}"
    names = [f"linux-{name}" for name in (*packages.split(), f"source-{SERIES}")]
    tool("apt-get", *own, "download", *names, cwd=work)
    return release


def _compile(sources, headers, release, prefix):
    # irq_sim is meant to be built in: it calls a function that modules cannot, and has no licence.
    irq_sim = sources / "irq_sim.c"
    text = irq_sim.read_text().replace(
        "handle_simple_irq(irq_to_desc(irqnum));", "generic_handle_irq(irqnum);"
    )
    irq_sim.write_text(f'{text}\n#include <linux/module.h>\nMODULE_LICENSE("GPL");\n')
    (sources / "Kbuild").write_text("obj-m := irq_sim.o gpio-sim.o\n")
    tree = headers / f"linux-headers-{release}"
    common = headers / f"linux-headers-{release.rpartition('-')[0]}-common"
    # The packaged Makefile names /usr/src, and with a vmlinux present the build wants pahole.
    (tree / "Makefile").write_text(f"include {common}/Makefile\n")
    (tree / "vmlinux").unlink(missing_ok=True)
    tool("make", "-j2", "-C", tree, f"M={sources}", f"CROSS_COMPILE={prefix}", "modules")
    tool(f"{prefix}strip", "-g", *sources.glob("*.ko"))


def _install(sources, root, release):
    extra = root / "lib/modules" / release / "extra"
    extra.mkdir()
    for module in sources.glob("*.ko"):
        shutil.copy(module, extra)
    tool("depmod", "-b", root, release)
