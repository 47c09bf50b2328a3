"""Draws the frame and the cradle from above and cut through, one unit to the millimetre."""

import json
from pathlib import Path

from hardware.drafting import CASE, DASHED, SAWN, WOOD, draw_chain, draw_list, flip
from hardware.measures import TABLES, Measures
from hardware.sheet import BLUE, GREY, INK, Point, Sheet

BATTEN = "#cfe0fa"


def draw_timber(sheet: Sheet, table: Measures) -> None:
    (length, width), (thickness, height) = table["frame"], table["timber"]
    between = width - 2 * thickness
    for side in -1, 1:
        sheet.box((0, side * (width - thickness) / 2), (length, thickness), fill=SAWN)
        sheet.box((side * (length - thickness) / 2, 0), (thickness, between), fill=SAWN)
        sheet.box((side * table["batten_x"], 0), (height, between), fill=BATTEN)
        sheet.text((side * table["batten_x"], width / 3), "batten", fill=BLUE)
    sheet.text((0, (width - thickness) / 2), "long rail")
    sheet.text((thickness + 8 - length / 2, width / 8), "end rail", align="start")


def draw_brackets(sheet: Sheet, table: Measures) -> None:
    (length, width), leaf = table["frame"], table["bracket_leaf"]
    x, y = (side / 2 - table["timber"][0] - leaf / 2 for side in table["frame"])
    for across, along in (-1, -1), (-1, 1), (1, -1), (1, 1):
        sheet.box((across * length / 4, along * y), (16, leaf), fill=GREY)
        sheet.box((across * x, along * width / 4), (leaf, 16), fill=GREY)
    sheet.text((-length / 4 - 16, -y), "bracket", align="end")


def draw_what_lies_on_it(sheet: Sheet, table: Measures) -> None:
    (left, bottom), (right, top) = table["cut_out"]
    sheet.box((0, 0), table["top"], rx=table["corner"], **DASHED)
    middle = flip(((left + right) / 2, (bottom + top) / 2))
    sheet.box(middle, (right - left, top - bottom), **DASHED)
    sheet.text(middle, "monitor")
    for seat, at in enumerate(map(flip, table["buttons"]), 1):
        sheet.disc(at, table["button_bezel"], **DASHED)
        sheet.text(at, str(seat), 16)
    sheet.disc(flip(table["dealer_at"]), table["motor_hole"], **DASHED)
    sheet.text(flip(table["dealer_at"]), "stepper", 13)


def draw_dimensions(sheet: Sheet, table: Measures) -> None:
    (x, y), (thickness, height) = (side / 2 for side in table["frame"]), table["timber"]
    near, far = table["batten_x"] - height / 2, table["batten_x"] + height / 2
    draw_chain(sheet, [-x, -far, -near, near, far, x], y=y + 45)
    draw_chain(sheet, [-x, x], y=y + 80)
    draw_chain(sheet, [-y, thickness - y, y - thickness, y], x=-x - 30)
    draw_chain(sheet, [-y, y], x=-x - 80)


def draw_section(sheet: Sheet, table: Measures, surface: float) -> None:
    """Along the table's middle. `surface` is where its upper face lies on the sheet."""

    def piece(x: float, depth: float, size: Point, fill: str) -> None:
        sheet.box((x, surface + depth + size[1] / 2), size, fill=fill)

    (left, _), (right, _) = table["cut_out"]
    (thickness, height), ply, cradle = table["timber"], table["thickness"], table["cradle_depth"]
    end, edge, monitor = table["frame"][0] / 2, table["top"][0] / 2, table["monitor_thickness"]
    piece((left + right) / 2, 0, (right - left, monitor), CASE)
    sheet.text(
        ((left + right) / 2, surface + monitor / 2), f"monitor, {monitor} thick, glass flush"
    )
    for side, start in (-1, -left), (1, right):
        piece(side * (start + edge) / 2, 0, (edge - start, ply), WOOD)
        piece(side * (end - thickness / 2), ply, (thickness, height), SAWN)
        piece(side * table["batten_x"], monitor, (height, cradle - monitor), INK)
        piece(side * table["batten_x"], cradle, (height, thickness), BATTEN)
    sheet.text((0, surface + cradle + 38), "battens, with foam tape on them", fill=BLUE)
    draw_chain(sheet, [surface, surface + ply, surface + ply + height], x=-edge - 20)
    draw_chain(sheet, [surface, surface + cradle, surface + cradle + thickness], x=edge + 45)


def cut_list(table: Measures) -> list[list[str]]:
    (length, width), (thickness, height) = table["frame"], table["timber"]
    between = f"{width - 2 * thickness:.0f}"
    return [
        [f"Timber, {thickness} × {height}", "Pieces", "Length"],
        ["Long rails", "2", f"{length:.0f}"],
        ["End rails", "2", between],
        ["Cradle battens", "2", between],
    ]


def main() -> None:
    table = json.loads(TABLES.read_text(encoding="utf-8"))[0]
    x, y = (round(side / 2) for side in table["top"])
    sheet = Sheet(2 * x + 210, 2 * y + 470, (-x - 130, -y - 70))
    title = "The frame from above, in millimetres. Dashed: the top, and what hangs through it"
    sheet.text((-x, -y - 35), title, 22, "start")
    draw_timber(sheet, table)
    draw_brackets(sheet, table)
    draw_what_lies_on_it(sheet, table)
    draw_dimensions(sheet, table)
    sheet.text((-x, y + 120), "Cut along the middle", 22, "start")
    draw_section(sheet, table, y + 155)
    draw_list(sheet, (-x, y + 290), cut_list(table), [230, 320])
    sheet.save(Path(__file__).with_suffix(".svg"))


if __name__ == "__main__":
    main()
