"""Renders each drawing in `assets/art` to a PNG in `assets/pictures`: `python -m tools.pictures`.

Each PNG carries a fingerprint of its drawing and width, by which a test finds a stale one.
"""

import hashlib
import io
import re
from pathlib import Path

import resvg_py
from PIL import Image, ImageChops
from PIL.PngImagePlugin import PngInfo

from kiosk.screen.assets import FOLDER

ART, PICTURES = FOLDER / "art", FOLDER / "pictures"

# The widest that a picture, or else its group, is shown on a 1920x1080 screen, in pixels.
WIDTHS = {
    "courts": 256,
    "emblems": 256,
    "hands": 400,
    "moments": 256,
    "ornaments/back": 250,
    "ornaments/icon": 128,
    "ornaments/medallion": 1024,
    "ornaments/tile": 128,
    "pages": 160,
    "prizes": 160,
    "prizes/crown": 256,
    "prizes/padlock": 256,
    "prizes/trophy": 256,
    "robots": 256,
    "setup": 256,
    "suits": 128,
    "symbols": 96,
    "words": 960,
}


def names(folder: Path) -> list[str]:
    """Every picture in the folder, as "group/name"."""
    return sorted(f"{path.parent.name}/{path.stem}" for path in folder.glob("*/*"))


def width(name: str) -> int:
    return WIDTHS.get(name) or WIDTHS[name.split("/")[0]]


def fingerprint(name: str) -> str:
    """It also covers the other drawings that this one includes."""
    drawing = (ART / f"{name}.svg").read_text("utf-8")
    included = map(fingerprint, re.findall(r'href="\.\./(.+?)\.svg"', drawing))
    return hashlib.sha256(f"{width(name)}{drawing}{''.join(included)}".encode()).hexdigest()


def is_fresh(name: str) -> bool:
    path = PICTURES / f"{name}.png"
    if not path.exists():
        return False
    with Image.open(path) as picture:
        return picture.info.get("Source") == fingerprint(name)


def bled(picture: Image.Image) -> Image.Image:
    """Gives clear pixels a nearby colour, so that shrinking the picture leaves no dark fringe."""
    alpha = picture.getchannel("A")
    spread = picture.copy()
    spread.putalpha(alpha.point(lambda level: 255 * (level >= 32)))
    for step in (2**power for power in range(max(picture.size).bit_length())):
        for shift in (step, 0), (-step, 0), (0, step), (0, -step):
            spread = Image.alpha_composite(ImageChops.offset(spread, *shift), spread)
    spread.putalpha(alpha)
    return spread


def render(name: str) -> None:
    svg = ART / f"{name}.svg"
    png = resvg_py.svg_to_bytes(
        svg_path=str(svg), resources_dir=str(svg.parent), width=width(name), skip_system_fonts=True
    )
    notes = PngInfo()
    notes.add_text("Source", fingerprint(name))
    path = PICTURES / f"{name}.png"
    path.parent.mkdir(parents=True, exist_ok=True)
    bled(Image.open(io.BytesIO(png)).convert("RGBA")).save(path, optimize=True, pnginfo=notes)


def main() -> None:
    for name in set(names(PICTURES)) - set(names(ART)):
        (PICTURES / f"{name}.png").unlink()
    for name in names(ART):
        if not is_fresh(name):
            render(name)


if __name__ == "__main__":
    main()
