"""Crops pictures to their subject, and stores them smooth and small."""

import sys

from PIL import Image, ImageChops, ImageOps


def shrink(path: str) -> None:
    with Image.open(path) as original:
        picture = original.convert("RGB")
    background = picture.getpixel((0, 0))
    assert isinstance(background, tuple)
    subject = ImageChops.difference(picture, Image.new("RGB", picture.size, background)).getbbox()
    if subject is None:
        raise SystemExit(f"{path} is blank: OpenSCAD drew nothing.")
    framed = ImageOps.expand(picture.crop(subject), 40, background)
    framed.reduce(2).quantize(128, Image.Quantize.FASTOCTREE).save(path, optimize=True)


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        shrink(argument)
