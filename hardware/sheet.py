"""A white sheet to draw on, with y pointing down."""

from pathlib import Path

import drawsvg as svg

INK, GREY, RED, BLUE, AMBER, GREEN = (
    "#14202b",
    "#77808a",
    "#c81e2e",
    "#1f4e9e",
    "#a85f00",
    "#1b6b4f",
)
FONT = "DejaVu Sans, Verdana, sans-serif"

Point = tuple[float, float]


class Sheet:
    def __init__(self, width: float, height: float, origin: Point = (0, 0)) -> None:
        self.drawing = svg.Drawing(width, height, origin=origin, font_family=FONT)
        self.drawing.append(svg.Rectangle(*origin, width, height, fill="white"))

    def text(
        self, at: Point, words: str, size: float = 14, align: str = "middle", fill: str = INK
    ) -> None:
        """Centres one line vertically on `at`."""
        x, y = _rounded(at[0], at[1] + 0.35 * size)
        self.drawing.append(svg.Text(words, size, x, y, text_anchor=align, fill=fill))

    def line(self, *points: Point, **style: object) -> None:
        flat = _rounded(*(number for point in points for number in point))
        self.drawing.append(svg.Lines(*flat, **{"stroke": INK, "fill": "none", **style}))

    def box(self, centre: Point, size: Point, **style: object) -> None:
        corner = centre[0] - size[0] / 2, centre[1] - size[1] / 2
        style = {"stroke": INK, "fill": "none", **style}
        self.drawing.append(svg.Rectangle(*_rounded(*corner, *size), **style))

    def disc(self, centre: Point, diameter: float, **style: object) -> None:
        style = {"stroke": INK, "fill": "none", **style}
        self.drawing.append(svg.Circle(*_rounded(*centre, diameter / 2), **style))

    def save(self, path: Path) -> None:
        self.drawing.save_svg(str(path))


def _rounded(*numbers: float) -> list[float]:
    return [round(number, 1) for number in numbers]
