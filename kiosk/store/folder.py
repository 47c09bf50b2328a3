"""Where the store lives."""

from pathlib import Path

import platformdirs


def data_folder(path: Path | None = None) -> Path:
    """The given folder, or else the user's own. It need not exist yet."""
    return path or platformdirs.user_data_path("gringo")
