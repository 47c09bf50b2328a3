"""The files that a phone may fetch. A request names one of them, and never a path on disk."""

from pathlib import Path
from typing import NamedTuple

_PAGE = Path(__file__).with_name("page")
_ASSETS = Path(__file__).parents[1] / "screen" / "assets"
_KINDS = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".otf": "font/otf",
    ".mp4": "video/mp4",
}


class ServedFile(NamedTuple):
    path: Path
    kind: str


def served_files() -> dict[str, ServedFile]:
    """By address: the page's own files, the table's fonts, and its drawings under /art/."""
    paths = {f"/{path.name}": path for path in _PAGE.iterdir()}
    shared = *_ASSETS.glob("*.otf"), *_ASSETS.glob("art/*/*.svg")
    paths |= {f"/{path.relative_to(_ASSETS)}": path for path in shared}
    paths["/"] = paths.pop("/index.html")
    return {
        address: ServedFile(path, _KINDS[path.suffix])
        for address, path in paths.items()
        if path.suffix in _KINDS
    }
