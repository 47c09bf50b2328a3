"""The diagrams, the first page, the default settings and the firmware name the same pins."""

import re

import pytest
from gpiozero.pins.mock import MockFactory

from kiosk.settings import PanelSettings
from tests.hardware.files import ROOT, read, rows, words_in

PANEL = PanelSettings()
PINS = {"button": PANEL.buttons, "lamp": PANEL.lamps}
FIRMWARE = (ROOT / "firmware/pins.h").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def header():
    """What is on each pin of a Pi 5's header, according to gpiozero."""
    pins = MockFactory(revision="d04170").board_info.headers["J8"].pins
    return {position: pin.name for position, pin in pins.items()}


def position(header, gpio):
    return next(place for place, name in header.items() if name == f"GPIO{gpio}")


def firmware_pins():
    return dict(re.findall(r"^#define PIN_(\w+) +(\w+)", FIRMWARE, re.MULTILINE))


@pytest.mark.parametrize(
    ("diagram", "kinds"),
    [("buttons", ["button"]), ("lamps", ["lamp"]), ("loopback", ["lamp", "button"])],
)
def test_a_diagram_shows_the_default_pins_seat_by_seat(header, diagram, kinds):
    shown = [words for words in words_in(f"wiring/{diagram}.svg") if re.search(r"GPIO\d", words)]
    assert shown == [
        f"{kind} {index + 1}: GPIO{PINS[kind][index]} (pin {position(header, PINS[kind][index])})"
        for index in range(6)
        for kind in kinds
    ]


def test_the_picture_of_the_header_is_a_pis_header(header):
    numbers_and_labels = words_in("wiring/header.svg")[-80:]
    labels = dict(zip(map(int, numbers_and_labels[::2]), numbers_and_labels[1::2], strict=True))
    rails = {"ground": "GND", "3.3 V": "3V3", "5 V": "5V"}
    names = {place: re.split("[:,]", label)[0] for place, label in labels.items()}
    assert {place: rails.get(name, name) for place, name in names.items()} == header


def test_the_picture_of_the_header_marks_the_default_pins():
    marked = {words for words in words_in("wiring/header.svg") if re.match(r"GPIO\d+:", words)}
    assert marked == {
        f"GPIO{gpio}: {kind} {seat}" for kind in PINS for seat, gpio in enumerate(PINS[kind], 1)
    }


def test_the_first_page_lists_the_default_pins(header):
    listed = re.findall(r"^\| \d \| GPIO.*", read("README.md"), re.MULTILINE)
    assert listed == [
        f"| {seat} | GPIO{button} | {position(header, button)} "
        f"| GPIO{lamp} | {position(header, lamp)} |"
        for seat, (button, lamp) in enumerate(zip(PANEL.buttons, PANEL.lamps, strict=True), 1)
    ]


def test_the_two_wires_of_the_first_trial_go_to_seat_one_and_to_ground(header):
    places = re.findall(r"\*\*pin (\d+)\*\*", read("README.md"))
    assert [header[int(place)] for place in places] == [f"GPIO{PANEL.buttons[0]}", "GND"]


def test_no_lamp_is_on_a_pin_that_is_pulled_up_at_boot():
    assert min(PANEL.lamps) > 8


def test_the_dealers_diagram_shows_the_firmwares_pins():
    shown = {words for words in words_in("wiring/dealer.svg") if re.match(r"[AD]\d+: ", words)}
    assert shown == {f"{pin}: {signal}" for signal, pin in firmware_pins().items()}


def test_each_motor_signal_reaches_the_driver_input_that_the_firmware_names():
    named = dict(re.findall(r"^#define PIN_(\w+) +\w+ +/\* ([A-Z/][A-Z\d]+)[ ,:]", FIRMWARE, re.M))
    named.pop("HOPPER", None)  # its comment begins with a part's name, not an input's
    wired = {wire["signal"]: wire["goes_to"] for wire in rows("wiring/pins.csv")}
    assert len(named) >= 8
    assert {signal: wired[signal] for signal in named} == named
