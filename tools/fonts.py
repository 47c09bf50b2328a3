"""Cuts Inter down to what the table writes.

With fontTools and Debian's fonts-inter installed: `python -m tools.fonts`.
"""

from importlib import import_module
from pathlib import Path

from kiosk.screen.assets import FOLDER

INTER = Path("/usr/share/fonts/opentype/inter")
LATIN = "20-7E,A0-24F,300-30C,323,327,328,1E00-1EFF"
SIGNS = "2010-2027,2039,203A,2044,20AC,2150-215F,2190-2195,2212,2248,2264,2265,2713"


def cut_down(weight: str) -> None:
    # Kerning only: Inter's other features would redraw a name such as "A->B".
    options = [f"--unicodes={LATIN},{SIGNS}", "--layout-features=kern,mark", "--name-IDs=*"]
    name = f"Inter-{weight}.otf"
    import_module("fontTools.subset").main(
        [str(INTER / name), *options, "--notdef-outline", f"--output-file={FOLDER / name}"]
    )


if __name__ == "__main__":
    cut_down("Regular")
    cut_down("Bold")
