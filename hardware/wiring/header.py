"""Draws the Pi's header, with what the table puts on each pin."""

from pathlib import Path

from hardware.sheet import AMBER, BLUE, GREY, INK, RED, Sheet
from hardware.wiring.pins import HEADER, WIRES

MIDDLE, TOP, PITCH = 310, 100, 30
COLOURS = {"button": BLUE, "lamp": AMBER}


def describe(name: str) -> tuple[str, str | None]:
    """A pin's label, and its colour if the table uses it."""
    if name == "GND":
        return "ground", INK
    if name == "3V3":
        return "3.3 V, for the pull-ups", RED
    if name == "5V":
        return "5 V: leave free", None
    for signal, wire in WIRES.items():
        if wire["pin"] == name:
            return f"GPIO{name}: {signal}", COLOURS[signal.split()[0]]
    return f"GPIO{name}", None


def main() -> None:
    sheet = Sheet(2 * MIDDLE, 760)
    sheet.text((MIDDLE, 26), "The header of a Raspberry Pi 4 or 5, from above", 18)
    sheet.text((MIDDLE, 62), "SD card end. The board's edge is on the right.", fill=GREY)
    sheet.text((MIDDLE, 716), "USB and Ethernet end", fill=GREY)
    sheet.box((MIDDLE, TOP + 9.5 * PITCH), (72, 20 * PITCH + 8), fill="#e9ecef", rx=6)
    for position, name in HEADER.items():
        side = -1 if position % 2 else 1
        x, y = MIDDLE + 16 * side, TOP + (position - 1) // 2 * PITCH
        label, colour = describe(name)
        sheet.box((x, y), (25, 25), rx=0 if position == 1 else 12.5, fill=colour or "white")
        sheet.text((x, y), str(position), 12, fill="white" if colour else GREY)
        sheet.text((x + 32 * side, y), label, 15, "end" if side < 0 else "start", colour or GREY)
    sheet.save(Path(__file__).with_suffix(".svg"))


if __name__ == "__main__":
    main()
