"""Draws the dimensioned plan, one unit to the millimetre."""

import json
import math
from pathlib import Path

from hardware.drafting import CASE, DASHED, WOOD, draw_chain, draw_list, flip
from hardware.measures import TABLES, Measures
from hardware.sheet import AMBER, BLUE, GREEN, INK, RED, Point, Sheet


def turned(size: Point, turn: float) -> Point:
    return (size[1], size[0]) if turn % 180 else (size[0], size[1])


def draw_top(sheet: Sheet, table: Measures) -> None:
    (left, bottom), (right, top) = table["cut_out"]
    sheet.box((0, 0), table["top"], rx=table["corner"], fill=WOOD, stroke_width=2)
    centre = flip(((left + right) / 2, (bottom + top) / 2))
    sheet.box(centre, (right - left, top - bottom), fill=CASE, stroke_width=2)
    sheet.box((0, 0), table["picture"], fill="#dcefe6", stroke=GREEN)
    width, height = table["picture"]
    words = f"{table['inches']}-inch picture, {width:.0f} × {height:.0f}"
    sheet.text((20 - width / 2, 24 - height / 2), words, 15, "start", GREEN)
    for name, key in [("pile", "pile_at"), ("stock", "stock_at")]:
        sheet.box(flip(table[key]), table["card"], rx=4, fill="white")
        sheet.text(flip(table[key]), name)


def draw_seat(sheet: Sheet, table: Measures, index: int) -> None:
    turn = table["turns"][index]
    button, mat, shield = (flip(table[key][index]) for key in ("buttons", "mats", "shields"))
    sheet.box(mat, turned(table["mat"], turn), rx=8, stroke=BLUE, **DASHED)
    sheet.box(shield, turned(table["shield"], turn), fill="#e4d7f5")
    sheet.text(shield, "shield", 13)
    sheet.disc(button, table["button_bezel"], fill="white", stroke_width=2)
    sheet.text(button, str(index + 1), 18)


def draw_dealer(sheet: Sheet, table: Measures) -> None:
    x, y = flip(table["dealer_at"])
    for landing in map(flip, table["landings"]):
        sheet.line((x, y), landing, stroke=RED, stroke_opacity=0.1, stroke_width=table["card"][0])
        sheet.line((x, y), landing, stroke=RED)
    for landing, angle in zip(map(flip, table["landings"]), table["angles"], strict=True):
        sheet.disc(landing, 46, fill="white", stroke=RED)
        sheet.text(landing, f"{angle:.0f}°", fill=RED)
    sweep, home = table["dealer_sweep"], math.radians(table["home"])
    sheet.disc((x, y), 2 * sweep, fill="#ffe3b3", stroke=AMBER)
    tip = x + (sweep + 25) * math.cos(home), y - (sweep + 25) * math.sin(home)
    sheet.line((x, y), tip, stroke=AMBER, stroke_width=2)
    sheet.text((tip[0] + 6, tip[1] + 10), "home, 0°", fill=AMBER)
    sheet.disc((x, y), table["motor_hole"], fill="white", stroke_width=2)
    sheet.text((x, y), f"Ø{table['motor_hole']}")
    sheet.text((x, y - 56), f"dealer, Ø{2 * sweep}")
    for name, pilot in zip("ABC", map(flip, table["pilots"]), strict=True):
        sheet.disc(pilot, 2 * table["pilot_hole"], fill=INK)
        sheet.text((pilot[0] + (12 if pilot[0] > x else -12), pilot[1]), name, 13)
    cable = flip(table["cable_at"])
    sheet.disc(cable, table["cable_hole"], fill="white", stroke_width=2)
    sheet.text((cable[0], cable[1] - 20), f"cable, Ø{table['cable_hole']}", 12)


def draw_dimensions(sheet: Sheet, table: Measures) -> None:
    """Chains from edge to edge: to the cut-out, to the buttons' centres and to the dealer's."""
    x, y = table["top"][0] / 2, table["top"][1] / 2
    (left, bottom), (right, top) = table["cut_out"]
    button_xs, button_ys = (sorted(set(axis)) for axis in zip(*table["buttons"], strict=True))
    dealer_x, dealer_y = table["dealer_at"]
    level = {y + 35: button_xs, y + 70: [left, right], y + 105: [], -y - 25: [dealer_x]}
    upright = {-x - 20: button_ys, -x - 70: [bottom, top], -x - 120: [], x + 55: [dealer_y]}
    for row, stops in level.items():
        draw_chain(sheet, [-x, *stops, x], y=row)
    for column, stops in upright.items():
        draw_chain(sheet, [-y, *sorted(-stop for stop in stops), y], x=column)


def dealers_holes(table: Measures) -> list[list[str]]:
    """Rows of a list, since these lie too close together for chains."""
    holes = [
        ("Stepper", table["motor_hole"], table["dealer_at"]),
        ("Cable", table["cable_hole"], table["cable_at"]),
        *(
            (f"Pilot {name}", table["pilot_hole"], at)
            for name, at in zip("ABC", table["pilots"], strict=True)
        ),
    ]
    right, top = table["top"][0] / 2, table["top"][1] / 2
    return [
        ["The dealer's holes", "Ø", "From the right edge", "From the top edge"],
        *([name, str(size), f"{right - x:.1f}", f"{top - y:.1f}"] for name, size, (x, y) in holes),
    ]


def main() -> None:
    table = json.loads(TABLES.read_text(encoding="utf-8"))[0]
    width, height = table["top"]
    left, top = round(-width / 2 - 180), round(-height / 2 - 100)
    sheet = Sheet(round(width + 260), round(height + 500), (left, top))
    draw_top(sheet, table)
    draw_dealer(sheet, table)
    for index in range(len(table["buttons"])):
        draw_seat(sheet, table, index)
    draw_dimensions(sheet, table)
    sheet.text((-width / 2, top + 28), "The table from above, in millimetres", 22, "start")
    notes = [
        "The chains run to the buttons' centres, the cut-out and the dealer's axis. "
        f"Button holes are Ø{table['button_hole']}; the rim is {table['rim']} from the picture.",
        f"Dashed: each seat's real cards, {table['mat'][0]} × {table['mat'][1]}. "
        "Red: the throws, one card wide, in degrees clockwise from home.",
        f"The home line runs from the dealer's axis through pilot A, at {90 + table['home']}° "
        "to the right edge.",
    ]
    for row, note in enumerate(notes):
        sheet.text((-width / 2, height / 2 + 145 + 24 * row), note, 14, "start")
    lists = height / 2 + 240
    draw_list(sheet, (-width / 2, lists), dealers_holes(table), [200, 380, 550])
    sheet.save(Path(__file__).with_suffix(".svg"))


if __name__ == "__main__":
    main()
