"""Cuts Inter down to what the table writes, and copies out the outlines that cards are ranked in.

With fontTools and Debian's fonts-inter installed: `python -m tools.fonts`.
"""

import json
from importlib import import_module
from pathlib import Path

from kiosk.screen.assets import FOLDER

INTER = Path("/usr/share/fonts/opentype/inter")
LATIN = "20-7E,A0-24F,300-30C,323,327,328,1E00-1EFF"
SIGNS = "2010-2027,2039,203A,2044,20AC,2150-215F,2190-2195,2212,2248,2264,2265,2713"
RANK_LETTERS = "0123456789AJQK−"


def cut_down(weight: str) -> None:
    # Kerning only: Inter's other features would redraw a name such as "A->B".
    options = [f"--unicodes={LATIN},{SIGNS}", "--layout-features=kern,mark", "--name-IDs=*"]
    name = f"Inter-{weight}.otf"
    import_module("fontTools.subset").main(
        [str(INTER / name), *options, "--notdef-outline", f"--output-file={FOLDER / name}"]
    )


def copy_outlines() -> None:
    """Each letter's advance and SVG path, with y down and a capital's height as 100."""
    font = import_module("fontTools.ttLib").TTFont(INTER / "Inter-Bold.otf")
    glyphs, scale = font.getGlyphSet(), 100 / font["OS/2"].sCapHeight
    outlines = {}
    for letter in RANK_LETTERS:
        glyph = glyphs[font.getBestCmap()[ord(letter)]]
        pen = import_module("fontTools.pens.svgPathPen").SVGPathPen(glyphs, "{:.1f}".format)
        transform = import_module("fontTools.pens.transformPen").TransformPen
        glyph.draw(transform(pen, (scale, 0, 0, -scale, 0, 50)))
        outlines[letter] = round(glyph.width * scale, 1), pen.getCommands()
    (FOLDER / "ranks.json").write_text(json.dumps(outlines, indent=1) + "\n")


if __name__ == "__main__":
    cut_down("Regular")
    cut_down("Bold")
    copy_outlines()
