"""Packs a script, and the kernel's modules that it needs to reach the disk."""

import lzma
import shutil

from tests.rigs.boot.image import busybox
from tests.rigs.kernel.build import kernel, tool


def build_initrd(path, architecture, script, modules):
    root = path.with_suffix(".d")
    for folder in ("busybox", "dev", "modules"):
        (root / folder).mkdir(parents=True)
    shutil.copy(busybox(architecture), root / "busybox")
    shutil.copy(script, root / "init")
    (root / "init").chmod(0o755)
    for number, module in enumerate(kernel(architecture).modules(*modules)):
        code = module.read_bytes()
        code = lzma.decompress(code) if module.suffix == ".xz" else code
        (root / f"modules/{number:02}.ko").write_bytes(code)
    names = "\n".join(str(file.relative_to(root)) for file in sorted(root.rglob("*")))
    tool("cpio", "-o", "-H", "newc", "-O", path, input=names, cwd=root)
