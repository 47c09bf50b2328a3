"""What the diagrams draw: the connections in pins.csv, and the Pi's 40-pin header."""

import csv
from pathlib import Path

SEATS = range(1, 7)

# The header from pin 1 to pin 40. A number is a GPIO's BCM number.
_ODD = "3V3 2 3 4 GND 17 27 22 3V3 10 9 11 GND 0 5 6 13 19 26 GND"
_EVEN = "5V 5V GND 14 15 18 GND 23 24 GND 25 8 7 1 GND 12 GND 16 20 21"
HEADER = {
    2 * row + column + 1: name
    for column, names in enumerate([_ODD, _EVEN])
    for row, name in enumerate(names.split())
}

with Path(__file__).with_suffix(".csv").open(encoding="utf-8") as _file:
    WIRES = {wire["signal"]: wire for wire in csv.DictReader(_file)}


def position(signal: str) -> int:
    """Where one of the Pi's signals, such as "lamp 3", is on the header."""
    return next(place for place, name in HEADER.items() if name == WIRES[signal]["pin"])


def pi_pin(signal: str) -> str:
    return f"GPIO{WIRES[signal]['pin']} (pin {position(signal)})"
