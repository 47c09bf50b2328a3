"""Draws the button box from above and cut through, at two units to the millimetre."""

import json
from pathlib import Path

from hardware.drafting import DASHED, SAWN, WOOD, draw_chain, draw_list, flip
from hardware.measures import BOX, Measures
from hardware.sheet import GREEN, GREY, Point, Sheet

SCALE = 2


def scaled(point: Point) -> Point:
    return SCALE * point[0], SCALE * point[1]


def draw_top(sheet: Sheet, box: Measures) -> None:
    x, y = box["size"][0] / 2, box["size"][1] / 2
    sheet.box((0, 0), scaled(box["size"]), fill=WOOD, stroke_width=2)
    sheet.box((0, 0), scaled(box["inside"]), stroke=GREY, **DASHED)
    sheet.box((0, 0), scaled(box["encoder"]), stroke=GREEN, **DASHED)
    sheet.text((0, 0), "USB encoder", fill=GREEN)
    notch = scaled((0, box["wall"][0] / 2 - y))
    sheet.box(notch, scaled((box["notch"][0], box["wall"][0])), stroke=GREY, **DASHED)
    sheet.text((16, notch[1]), "notch, {} × {}, for the lead".format(*box["notch"]), 14, "start")
    for seat, at in enumerate(box["buttons"], 1):
        sheet.disc(scaled(flip(at)), SCALE * box["button_hole"], fill="white", stroke_width=2)
        sheet.text(scaled(flip(at)), str(seat), 22)
    xs, ys = (sorted(set(axis)) for axis in zip(*box["buttons"], strict=True))
    draw_chain(sheet, [-x, *xs, x], y=SCALE * y + 35, scale=SCALE)
    draw_chain(sheet, [-x, x], y=SCALE * y + 70, scale=SCALE)
    draw_chain(sheet, [-y, *ys, y], x=-SCALE * x - 20, scale=SCALE)
    draw_chain(sheet, [-y, y], x=-SCALE * x - 65, scale=SCALE)


def draw_section(sheet: Sheet, box: Measures, surface: float) -> None:
    """Through buttons 2 and 5. `surface` is where the top's upper face lies, in millimetres."""

    def piece(x: float, depth: float, size: Point, **style: object) -> None:
        sheet.box(scaled((x, surface + depth + size[1] / 2)), scaled(size), **style)

    length, ply, (thickness, height) = box["size"][0], box["sheet"], box["wall"]
    for depth in 0, ply + height:
        piece(0, depth, (length, ply), fill=WOOD)
    for side, (x, _) in (-1, box["buttons"][1]), (1, box["buttons"][4]):
        piece(side * (length - thickness) / 2, ply, box["wall"], fill=SAWN)
        piece(x, -box["button_height"], (box["button_bezel"], box["button_height"]), fill="white")
        piece(x, 0, (box["button_hole"], box["button_depth"]), fill="white")
        sheet.text(scaled((x, surface + box["button_depth"] / 2)), "button", 13)
    encoder_length, _, encoder_height = box["encoder"]
    piece(0, ply + height - encoder_height, (encoder_length, encoder_height), stroke=GREEN)
    sheet.text(scaled((0, surface + ply + height - encoder_height / 2)), "USB encoder", fill=GREEN)
    stops = [surface + depth for depth in (0, ply, ply + height, 2 * ply + height)]
    draw_chain(sheet, stops, x=-SCALE * length / 2 - 20, scale=SCALE)


def cut_list(box: Measures) -> list[list[str]]:
    (length, width), timber = box["size"], "{} × {}".format(*box["wall"])
    return [
        ["To cut", "From", "Pieces", "Size"],
        ["Top and bottom", f"Plywood, {box['sheet']}", "2", f"{length} × {width}"],
        ["Long walls", f"Timber, {timber}", "2", str(length)],
        ["End walls", f"Timber, {timber}", "2", str(box["inside"][1])],
    ]


def main() -> None:
    box = json.loads(BOX.read_text(encoding="utf-8"))
    x, y = scaled((box["size"][0] / 2, box["size"][1] / 2))
    sheet = Sheet(2 * x + 160, 2 * y + 570, (-x - 125, -y - 70))
    title = f"The box from above, in millimetres. The holes are Ø{box['button_hole']}"
    sheet.text((-x, -y - 35), title, 22, "start")
    draw_top(sheet, box)
    sheet.text((-x, y + 120), "Cut through buttons 2 and 5", 22, "start")
    draw_section(sheet, box, (y + 175) / SCALE)
    draw_list(sheet, (-x, y + 390), cut_list(box), [330, 430, 560])
    sheet.save(Path(__file__).with_suffix(".svg"))


if __name__ == "__main__":
    main()
