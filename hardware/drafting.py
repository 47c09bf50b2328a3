"""What the dimensioned drawings share: colours, chains of lengths, and lists."""

from itertools import pairwise

from hardware.sheet import GREY, Point, Sheet

DASHED = {"stroke_dasharray": "6 4"}
WOOD, SAWN, CASE = "#f6ead6", "#e5c79a", "#c9ced3"


def flip(point: Point) -> Point:
    """The layout's y points up, and the sheet's down."""
    return point[0], -point[1]


def dimension(sheet: Sheet, start: Point, end: Point, length: int) -> None:
    """A level or upright line between two ticks, with its length beside it."""
    is_level = start[1] == end[1]
    dx, dy = (0, 6) if is_level else (6, 0)
    sheet.line(start, end, stroke=GREY)
    for x, y in (start, end):
        sheet.line((x - dx, y - dy), (x + dx, y + dy), stroke=GREY)
    x, y = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
    if is_level:
        sheet.text((x, y - 11), str(length), 15)
    else:
        sheet.text((x - 6, y), str(length), 15, "end")


def draw_chain(
    sheet: Sheet, stops: list[float], x: float | None = None, y: float = 0, scale: float = 1
) -> None:
    """Upright at `x`, or else level at `y`. The stops are rounded, so that the lengths add up."""
    for start, end in pairwise(stops):
        length = round(end - stops[0]) - round(start - stops[0])
        one, other = ((scale * at, y) if x is None else (x, scale * at) for at in (start, end))
        dimension(sheet, one, other, length)


def draw_list(sheet: Sheet, corner: Point, rows: list[list[str]], ends: list[float]) -> None:
    """A column of names, and then columns of figures whose right sides are at `ends`."""
    x, y = corner
    sheet.line((x, y + 13), (x + ends[-1], y + 13), stroke=GREY)
    for row, (name, *figures) in enumerate(rows):
        sheet.text((x, y + 26 * row), name, 15, "start")
        for end, figure in zip(ends, figures, strict=True):
            sheet.text((x + end, y + 26 * row), figure, 15, "end")
