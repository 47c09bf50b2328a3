"""Downloads what pip would install on a guest, or on a Pi."""

import sys
import tomllib

from tests.rigs.boot.image import CHECKOUT
from tests.rigs.kernel.build import tool

SUITES = {"bookworm": ("3.11", 36), "trixie": ("3.13", 41)}
"""Each one's Python, and the minor version of its C library."""
_PROCESSORS = {"amd64": "x86_64", "arm64": "aarch64"}


def download_wheels(suite, architecture, folder, checkout=CHECKOUT):
    python, glibc = SUITES[suite]
    tags = ["manylinux2014", *(f"manylinux_2_{minor}" for minor in range(17, glibc + 1))]
    tool(
        *(sys.executable, "-m", "pip", "download", "--only-binary", ":all:", "--dest", folder),
        *("--constraint", CHECKOUT / "constraints.txt", "--python-version", python),
        *(f"--platform={tag}_{_PROCESSORS[architecture]}" for tag in tags),
        *requirements(checkout),
    )


def requirements(checkout=CHECKOUT):
    project = tomllib.loads((checkout / "pyproject.toml").read_text())
    return [*project["project"]["dependencies"], *project["build-system"]["requires"]]
