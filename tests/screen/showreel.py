"""Every effect in a small scene, as a worked example and for the stage's own tests.

`python -m tests.screen.showreel FOLDER` films each into a sheet of frames.
"""

import sys
from pathlib import Path

from kiosk.locale.catalog import Translator
from kiosk.screen import theme
from kiosk.screen.effects import Confetti, Glow, Line, Number, Rays
from kiosk.screen.painter import Painter
from kiosk.screen.scene import CENTRE, Box, CardItem, Picture, Pose, Tag
from kiosk.screen.timeline import Timeline
from tests.screen.film import FULL_SIZE, studio
from tests.screen.samples import Still

SIDES = CENTRE, CENTRE.at(0, 0, 180)
SEATS = {1: Pose(660, 0), 2: Pose(0, 540, -90), 3: Pose(1260, 1080, 180), 5: Pose(1920, 540, 90)}
EMBLEMS = {1: "emblems/sardine", 2: "emblems/rooster", 3: "emblems/octopus", 5: "emblems/cat"}
STOCK, PILE = CENTRE.at(-130, 0), CENTRE.at(130, 0, -4)


def slot(seat, number):
    return SEATS[seat].at(-210 + 134 * number, 110)


def seats(paint, *numbers):
    for seat in numbers:
        edge, colour = SEATS[seat], theme.SEAT[seat]
        paint.add(Box((seat, "panel"), edge.at(40, 80), 780, 300, theme.SHEET, 56, colour))
        paint.emblem((seat, "emblem"), edge.at(-250, 120), EMBLEMS[seat], colour, 140)


def hands(paint, *numbers):
    for seat in numbers:
        for n in (1, 2, 3, 4):
            paint.add(
                CardItem((seat, n), slot(seat, n), 120, 168, tag=Tag(n, theme.INK, theme.PAPER))
            )


def call(paint, t):
    seats(paint, 1, 3, 5)
    hands(paint, 1, 3, 5)
    colour, deep = theme.SEAT[2], theme.deepened(theme.SEAT[2])
    spread = t.tween("scale", 0.1, 1, 0, 0.5, "out_quad") + t.tween("angle", 0, 14, 0, 1)
    passing = t.tween("part", 1, 0, 0.72, 0.28, "in_quad")
    paint.add(Rays("wave", SEATS[2], 2020, colour, deep, theme.PAPER, tweens=spread + passing))
    paint.add(Confetti("burst", CENTRE, "burst", 1000, count=110, tweens=t.progress(0.2, 0.8)))
    seats(paint, 2)
    hands(paint, 2)
    for n, side in enumerate(SIDES):
        word = t.slam(0.08, 0.14) + t.shrink(0.76, 0.16)
        paint.add(Picture(("word", n), side.at(0, -270, 2), "words/gringo", 920, tweens=word))
        with paint.together(side.at(-380, 0), t.pop(0.16) + t.shrink(0.72, 0.16)):
            paint.emblem(("caller", n), side.at(-380, 0), EMBLEMS[2], colour, 260)
        with paint.together(side.at(0, -460), t.pop(0.26) + t.shrink(0.72, 0.16)):
            paint.add(Box(("finish", n), side.at(0, -460), 330, 100, theme.INK, 50, shadow=6))
            paint.add(Picture(("bolt", n), side.at(-100, -460), "prizes/bolt", 76))
            paint.text(("time", n), side.at(36, -460), "0,84 s", 48, colour, bold=True)
    paint.add(CardItem("pile", CENTRE.at(0, 0, -4), 170, 238, "7S", tweens=t.pulse(0.2)))


def cards(paint, t):
    paint.add(Glow("turn", SEATS[1].at(40, 60), 1400, 900, theme.faded(theme.SEAT[1], 0.55)))
    seats(paint, 1, 3)
    paint.add(
        CardItem("stock", STOCK, 170, 238), CardItem("under", PILE.at(0, 0, 9), 170, 238, "KH")
    )
    for n, face in enumerate(("3S", "QH", "9C", "10D"), 1):
        dealt = t.fly(STOCK, slot(3, n), 0.08 * n, scale=170 / 120)
        paint.add(CardItem((3, n), slot(3, n), 120, 168, tweens=dealt))
        shown = t.turn_up(0.15 * n) + (t.shake(0.5) if n == 1 else ())
        paint.add(CardItem((1, n), slot(1, n), 120, 168, face, tweens=shown))
    paint.add(Line("swap", slot(1, 4), slot(3, 1), 12, theme.GOLD, tweens=t.progress(0.5, 0.3)))
    paint.add(Confetti("tiles", PILE, "burst", 380, 3, 30, 1, tweens=t.progress(0.36, 0.6)))
    thrown = t.fly(SEATS[5], PILE, 0, scale=0.7)
    paint.add(CardItem("pile", PILE, 170, 238, "KD", badge="−3", tweens=thrown))
    paint.add(Box("disc", Pose(1250, 120), 170, 170, theme.SEAT[1], 85, tweens=t.pulse(0.8, 0.2)))
    paint.add(Number("sum", Pose(1250, 120), 0, 34, 96, theme.INK, tweens=t.progress(0.2, 0.6)))


def duel(paint, t):
    edge, colours = CENTRE.at(0, 0, 75), {2: theme.SEAT[2], 5: theme.SEAT[4]}
    for seat, side in ((2, edge), (5, edge.at(0, 0, 180))):
        sweep = t.move(side.at(0, 1200), side, 0, 0.25)
        paint.add(Rays((seat, "field"), side, 1300, colours[seat], sector=180, tweens=sweep))
    paint.add(Line("edge", edge.at(-700, 0), edge.at(700, 0), 12, theme.INK, tweens=t.appear(0.2)))
    for seat, x, hand in ((2, -270, "hands/rock"), (5, 270, "hands/scissors")):
        paint.emblem((seat, "emblem"), SEATS[seat].at(0, 150), EMBLEMS[seat], colours[seat], 220)
        spot = CENTRE.at(x, 0)
        with paint.together(
            spot, t.pop(0.1) + t.move(spot.at(x / 2, 0), spot, 0.3, 0.15, "in_back")
        ):
            paint.emblem((seat, "hand"), spot, hand, theme.INK, 400)
    paint.add(Picture("clash", CENTRE, "moments/clash", 320, tweens=t.pop(0.45, 0.2)))


def podium(paint, t):
    light, clear = theme.faded(theme.GOLD, 0.85), theme.faded(theme.GOLD, 0)
    turning = t.pop(0, 0.5) + t.tween("angle", 0, 30, 0, 1, "out_quad")
    paint.add(Rays("rays", CENTRE, 1150, light, clear, tweens=turning))
    paint.add(Confetti("rain", CENTRE, "rain", 1000, count=220, tweens=t.progress(0, 1)))
    seats(paint, *SEATS)
    with paint.together(CENTRE, t.slam(0.1)):
        paint.emblem("trophy", CENTRE, "prizes/trophy", theme.GOLD, 300)
    for n, side in enumerate(SIDES):
        with paint.together(side.at(0, -230), t.pop(0.3)):
            paint.add(Box(("banner", n), side.at(0, -230), 740, 120, theme.GOLD, 60, shadow=7))
            paint.emblem(("winner", n), side.at(-320, -230), EMBLEMS[2], theme.GOLD, 150)
            paint.text(("won", n), side.at(60, -230), "Ganhou a Avó!", 72, theme.INK, bold=True)


REEL = call, cards, duel, podium
"""Each lasts a second."""


def play(film, draw, size=FULL_SIZE):
    paint = Painter(Translator("en"), film.now_ns)
    draw(paint, Timeline(paint.now_ns))
    film.window.play(Still(*paint.scene.items), size)


if __name__ == "__main__":
    with studio() as film:
        for draw in REEL:
            play(film, draw)
            film.shoot(at=[0.05, 0.1, 0.15, 0.2, 0.27, 0.35, 0.45, 0.55, 0.65, 0.8, 0.9, 1])
            film.shots[7].image.save(Path(sys.argv[1], f"{draw.__name__}-frame.png"))
            film.save_sheet(Path(sys.argv[1], f"{draw.__name__}.png"))
