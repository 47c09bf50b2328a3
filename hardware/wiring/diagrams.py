"""Draws the wiring diagrams. Every signal pin in them comes from pins.csv."""

from collections.abc import Callable
from itertools import pairwise
from pathlib import Path

import schemdraw
from schemdraw import Drawing
from schemdraw import elements as elm
from schemdraw.types import Halign

from hardware.sheet import AMBER, BLUE, FONT, GREY, INK, RED, Point
from hardware.wiring.pins import SEATS, WIRES, pi_pin

Pins = dict[str, float]
"""The names along one side of a module, each with its y."""


def text(
    page: Drawing, at: Point, words: str, align: Halign = "left", colour: str = INK, size: int = 11
) -> None:
    """Centres one line vertically on `at`."""
    label = elm.Label().at((at[0], at[1] - size / 100)).right()
    page.add(
        label.label(words, ofst=(0, 0), halign=align, valign="base", color=colour, fontsize=size)
    )


def wire(page: Drawing, *points: Point, colour: str = INK) -> None:
    for start, end in pairwise(points):
        page.add(elm.Line().endpoints(start, end).color(colour))


def module(
    page: Drawing, title: str, corners: tuple[Point, Point], left: Pins, right: Pins
) -> None:
    (x0, y0), (x1, y1) = corners
    wire(page, (x0, y0), (x1, y0), (x1, y1), (x0, y1), (x0, y0))
    text(page, ((x0 + x1) / 2, y0 + 0.35), title, "center", size=12)
    for name, y in left.items():
        text(page, (x0 + 0.15, y), name)
    for name, y in right.items():
        text(page, (x1 - 0.15, y), name, "right")


def net(page: Drawing, at: Point, name: str, reach: float = 0.7) -> None:
    """A stub that joins every other stub of the same name. A negative reach points left."""
    colour = {"GND": INK, "12 V": RED, "5 V": AMBER}[name]
    end = at[0] + reach, at[1]
    wire(page, at, end, colour=colour)
    page.add(elm.Dot(open=True).at(end).color(colour))
    gap = 0.2 if reach > 0 else -0.3
    text(page, (end[0] + gap, end[1]), name, "left" if reach > 0 else "right", colour)


def supply(page: Drawing, at: Point, title: str, fuse: str) -> None:
    x, y = at
    module(page, title, ((x, y + 0.5), (x + 3, y - 1.5)), {}, {"+": y, "−": y - 1})
    page.add(elm.Fuse().endpoints((x + 3, y), (x + 6, y)).label(fuse).color(RED))
    net(page, (x + 6, y), "12 V")
    net(page, (x + 3, y - 1), "GND", 3.7)


def buttons(page: Drawing) -> None:
    text(page, (-2.5, 4.8), "A button's circuit: build six, all alike", size=15)
    page.add(elm.Dot(open=True).at((0, 0)).label("to the GPIO", loc="left"))
    page.add(elm.Resistor().endpoints((0, 0), (3, 0)).label("1 kΩ").dot())
    page.add(elm.Resistor().endpoints((3, 0), (3, 2.6)).label("3.3 kΩ", loc="bottom"))
    page.add(elm.Vdd().at((3, 2.6)).right().label("3.3 V (pin 1 or 17), never 5 V").color(RED))
    page.add(elm.Capacitor().endpoints((3, 0), (3, -2.4)).label("10 nF", loc="bottom").dot())
    page.add(elm.Ground().at((3, -2.4)).right())
    page.add(elm.Resistor().endpoints((3, 0), (7, 0)).label("220 Ω").dot(open=True))
    wire(page, (7.1, 0), (12, 0))
    page.add(elm.Button().endpoints((12, 0), (12, -2.4)))
    wire(page, (12, -2.4), (7, -2.4), (0, -2.4))
    page.add(elm.Dot(open=True).at((7, -2.4)))
    page.add(elm.Dot(open=True).at((0, -2.4)).label("to ground (pin 39)", loc="left"))
    for y, words in [(-0.3, "NO"), (-2.1, "COM")]:
        text(page, (12.3, y), words)
    text(page, (9.4, -1.2), "one twisted pair", "center", GREY)
    for x, words in [(3, "on the board, beside the Pi"), (12, "in the table")]:
        text(page, (x, -3.7), words, "center", GREY)
    for seat in SEATS:
        line = f"button {seat}: {pi_pin(f'button {seat}')}"
        text(page, (8.5, 4.5 - 0.55 * seat), line, colour=BLUE)


def lamps(page: Drawing) -> None:
    text(page, (-6.5, 1.6), "The lamp driver", size=15)
    rows = {seat: -1.4 * seat + 0.8 for seat in SEATS}
    inputs = {f"{seat}  {WIRES[f'lamp {seat}']['goes_to']}": y for seat, y in rows.items()}
    outputs = {f"OUT{seat}  {19 - seat}": y for seat, y in rows.items()}
    corners = (0, 0), (4.5, -9.6)
    module(page, "ULN2803A", corners, inputs | {"9  GND": -9}, outputs | {"COM  10": -9})
    for seat, y in rows.items():
        wire(page, (-1.2, y), (0, y), colour=AMBER)
        text(page, (-1.4, y), f"lamp {seat}: {pi_pin(f'lamp {seat}')}", "right", AMBER)
        page.add(elm.LED().endpoints((8, y), (4.5, y)))
        net(page, (8, y), "12 V")
    text(page, (7, 0.9), "12 V LED lamps, each", "center", GREY)
    text(page, (7, 0.45), "with its own resistor", "center", GREY)
    net(page, (0, -9), "GND", -1.2)
    net(page, (4.5, -9), "12 V", 4.2)
    supply(page, (-6, -11.6), "Lamp supply, 12 V 1 A", "fuse, 0.5 A")
    text(page, (3, -11.6), "Stubs of one name are joined.", colour=GREY)
    text(page, (3, -12.6), "GND also goes to the Pi's pin 34.", colour=GREY)


def loopback(page: Drawing) -> None:
    text(page, (-5.2, 1.2), "Loopback: six jumpers, on the bare header", size=15)
    for seat in SEATS:
        y = 1 - 1.2 * seat
        jumper = elm.Resistor().endpoints((0, y), (3.5, y)).label("1 kΩ")
        page.add(jumper.idot(open=True).dot(open=True))
        text(page, (-0.3, y), f"lamp {seat}: {pi_pin(f'lamp {seat}')}", "right", AMBER)
        text(page, (3.8, y), f"button {seat}: {pi_pin(f'button {seat}')}", colour=BLUE)
    text(page, (-5.2, -7.3), "Switch off and unplug the ribbon cable first.", colour=GREY)


def from_nano(page: Drawing, signals: Pins) -> Pins:
    """Wires each signal from the Nano to a module, and returns that module's pins."""
    for signal, y in signals.items():
        wire(page, (3, y), (11, y), colour=BLUE)
        text(page, (2.85, y), f"{WIRES[signal]['pin']}: {signal}", "right", BLUE)
    return {WIRES[signal]["goes_to"]: y for signal, y in signals.items()}


def pull(page: Drawing, y: float, name: str) -> None:
    """Holds a driver off while the Nano's pins float."""
    page.add(elm.Dot().at((7.6, y)).color(BLUE))
    wire(page, (7.6, y), (7.6, y - 0.8))
    page.add(elm.Resistor().endpoints((7.6, y - 0.8), (5.4, y - 0.8)))
    text(page, (6.5, y - 1.4), "10 kΩ", "center")
    net(page, (5.4, y - 0.8), name, -0.3)


def motor_power(page: Drawing, y: float) -> None:
    capacitor = elm.Capacitor2(polar=True).endpoints((16.4, y), (16.4, y - 1.4))
    page.add(capacitor.label("100 µF, 35 V", loc="bottom").idot().dot())
    net(page, (15, y), "12 V", 4)
    net(page, (15, y - 1.4), "GND", 4)


def turret_driver(page: Drawing) -> None:
    signals = from_nano(page, {"TURRET_STEP": -0.5, "TURRET_DIR": -1.2, "TURRET_OFF": -1.9})
    logic = {"VDD, MS1, MS2": -3.3, "GND, MS3": -4, "/RESET": -4.7, "/SLEEP": -5.4}
    coils = {"1A": -2.9, "1B": -3.9, "2A": -4.4, "2B": -5.4}
    power = {"VMOT": -0.5, "GND": -1.9}
    module(page, "A4988", ((11, 0), (15, -5.9)), signals | logic, power | coils)
    pull(page, -1.9, "5 V")
    net(page, (11, -3.3), "5 V", -0.7)
    net(page, (11, -4), "GND", -0.7)
    wire(page, (11, -4.7), (10.3, -4.7), (10.3, -5.4), (11, -5.4))
    motor_power(page, -0.5)
    for y in (-2.9, -4.4):
        wire(page, (15, y), (16.4, y))
        page.add(elm.Inductor().endpoints((16.4, y), (16.4, y - 1)))
        wire(page, (16.4, y - 1), (15, y - 1))
    text(page, (17, -4.15), "turret: NEMA 17")


def roller_driver(page: Drawing) -> None:
    names = "FEED_OUT", "FEED_BACK", "FLYWHEEL_OUT", "FLYWHEEL_BACK", "FLYWHEEL_PWM", "MOTORS_ON"
    signals = from_nano(page, {name: -7.7 - 0.7 * row for row, name in enumerate(names)})
    logic = {"VCC": -12.6, "PWMA": -13.3}
    right = {"VM": -7.7, "GND": -9.1, "AO1": -9.9, "AO2": -11.3, "BO1": -11.9, "BO2": -13.3}
    module(page, "TB6612FNG", ((11, -7.2), (15, -13.8)), signals | logic, right)
    pull(page, -11.2, "GND")
    for y in logic.values():
        net(page, (11, y), "5 V", -0.7)
    motor_power(page, -7.7)
    for y, name in [(-9.9, "feed: N20, 100 rpm"), (-11.9, "flywheel: N20, 3000 rpm")]:
        wire(page, (15, y), (16.4, y))
        page.add(elm.Source().endpoints((16.4, y), (16.4, y - 1.4)))
        wire(page, (16.4, y - 1.4), (15, y - 1.4))
        text(page, (16.4, y - 0.7), "M", "center")
        text(page, (17.2, y - 0.7), name)


def sensors(page: Drawing) -> None:
    for y, signal, title, supplies in [
        (-15.5, "HOME", "Home microswitch", {"COM": "GND"}),
        (-17.6, "BARRIER", "Light barrier, both halves", {"+": "5 V", "−": "GND"}),
        (-20.2, "HOPPER", "TCRT5000 module", {"VCC": "5 V", "GND": "GND"}),
    ]:
        right = {name: y - 0.6 * row for row, name in enumerate(supplies)}
        corners = (11, y + 0.4), (15, min(right.values()) - 0.4)
        module(page, title, corners, from_nano(page, {signal: y}), right)
        for name, rail in supplies.items():
            net(page, (15, right[name]), rail)


def dealer(page: Drawing) -> None:
    text(page, (-3.5, 1.6), "The dealer", size=15)
    left = {"USB": -3.3, "5V": -4.7, "GND": -5.4}
    module(page, "Arduino Nano or Uno", ((-1.5, 0), (3, -21.2)), left, {})
    wire(page, (-1.5, -3.3), (-2.2, -3.3))
    text(page, (-2.4, -3.3), "the Pi", "right")
    net(page, (-1.5, -4.7), "5 V", -0.7)
    net(page, (-1.5, -5.4), "GND", -0.7)
    turret_driver(page)
    roller_driver(page)
    sensors(page)
    supply(page, (-1.5, -23), "Motor supply, 12 V 2 A", "fuse, 2 A slow")
    text(page, (8, -23), "Stubs of one name are joined. 12 V never goes to the Nano.", colour=GREY)
    text(page, (8, -24), "Solder 100 nF across each N20's terminals.", colour=GREY)


def save(draw: Callable[[Drawing], None]) -> None:
    page = Drawing(canvas="svg", show=False)
    page.config(font=FONT, fontsize=11, color=INK, lw=1.4, margin=0.9)
    draw(page)
    # Some viewers ignore a background that is only a style, and some pages are dark.
    head, _, body = page.get_imagedata("svg").decode().partition(">")
    paper = '<rect x="-1000" y="-1000" width="3000" height="3000" fill="white"/>'
    path = Path(__file__).with_name(f"{draw.__name__}.svg")
    path.write_text(f"{head}>{paper}{body}\n", encoding="utf-8")


if __name__ == "__main__":
    schemdraw.svgconfig.text = "text"
    schemdraw.svgconfig.useBatik = True  # text then sits alike in every viewer
    for diagram in (buttons, lamps, loopback, dealer):
        save(diagram)
