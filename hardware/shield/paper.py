"""Draws two shields to fold, at true size on A4, to the measures of the printed one."""

import json
from pathlib import Path

from hardware.measures import TABLES
from hardware.sheet import BLUE, GREY, Sheet

A4 = 297, 210
TAB = 10
CUT = {"stroke_width": 0.4}
FOLD = {"stroke_width": 0.3, "stroke": BLUE, "stroke_dasharray": "2 1.5"}


def draw_net(sheet: Sheet, size: list[float], top: float) -> None:
    width, depth, height, roof = size
    eave, foot = top + roof, top + roof + height
    for side in (-1, 1):
        middle = A4[0] / 2
        edge = middle + side * width / 2
        tab = [(edge + side * TAB, top + 3), (edge + side * TAB, eave - 5), (edge, eave)]
        wing = [(edge + side * roof, eave), (edge + side * depth, foot - height / 2)]
        outline = [(middle, top), (edge, top), *tab, *wing, (edge + side * depth, foot)]
        sheet.line(*outline, (middle, foot), **CUT)
        sheet.line((edge, top), (edge, foot), **FOLD)
        sheet.line((edge, eave), (middle, eave), **FOLD)
        sheet.text((edge + side * TAB / 2, top + roof / 2 - 1), "glue", 3, fill=GREY)
    centre = eave + height / 2
    sheet.disc((A4[0] / 2 - 32, centre), 20, stroke=GREY, stroke_width=0.3)
    sheet.line((A4[0] / 2 - 16, centre + 8), (A4[0] / 2 + 42, centre + 8), stroke=GREY, **CUT)


def draw_page(size: list[float], name: str) -> None:
    sheet = Sheet(*A4)
    sheet.drawing.set_render_size(f"{A4[0]}mm", f"{A4[1]}mm")
    for top in (10, 16 + size[2] + size[3]):
        draw_net(sheet, size, top)
    notes = [
        "Print at 100% on card. Cut the solid lines, and fold the dashed ones away from you.",
        "Glue the tabs inside the wings. Write the seat in the ring and the name on the line.",
    ]
    for row, note in enumerate(notes):
        sheet.text((20, 190 + 6 * row), note, 3.6, "start")
    sheet.box((250, 195), (50, 2), fill=GREY, stroke="none")
    sheet.text((250, 190), "50 mm", 3.6)
    sheet.save(Path(__file__).with_name(name))


def main() -> None:
    tables = json.loads(TABLES.read_text(encoding="utf-8"))
    sizes = {table["inches"]: table["shield"] for table in tables}
    draw_page(sizes[24], "paper.svg")
    draw_page(sizes[27], "paper-large.svg")


if __name__ == "__main__":
    main()
