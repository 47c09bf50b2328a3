"""Where the store lives, and who may write there."""

import fcntl
import os
import re
from pathlib import Path

import platformdirs

from kiosk import files

_STORE_NAME = re.compile(r"gringo(?:-([1-9][0-9]*))?\.sqlite")


def data_folder(path: Path | None = None) -> Path:
    """The given folder, or else the user's own. It need not exist yet."""
    return path or platformdirs.user_data_path("gringo")


def store_in(folder: Path) -> Path:
    """gringo.sqlite, or the last of its successors. It need not exist yet."""
    found = [path for path in folder.glob("gringo*.sqlite") if _STORE_NAME.fullmatch(path.name)]
    return max(found, key=_generation, default=folder / "gringo.sqlite")


def successor(path: Path) -> Path:
    """A damaged store is left exactly where and as it is, and this one takes over."""
    return path.with_name(f"gringo-{_generation(path) + 1}.sqlite")


def _generation(path: Path) -> int:
    return int(path.stem.partition("-")[2] or 1)


def lock(folder: Path) -> int:
    """Makes the folder ours until the descriptor is closed, or the process dies.

    Raises `BlockingIOError` if another copy has it. The lock is on the folder itself, so that it
    needs no room on the disk and leaves nothing stale behind.
    """
    missing = [path for path in (folder, *folder.parents) if not path.exists()]
    folder.mkdir(parents=True, exist_ok=True)
    for path in missing:
        files.sync_folder(path.parent)
    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError:
        os.close(descriptor)
        raise
    return descriptor


def is_at(descriptor: int, folder: Path) -> bool:
    """False once the folder that was locked has been deleted or moved."""
    return folder.exists() and os.path.samestat(os.fstat(descriptor), folder.stat())
