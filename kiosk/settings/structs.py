"""The table of settings. Each has a type, a check, a comment for the sample and a default."""

from collections.abc import Iterator
from typing import Annotated, Literal

import msgspec

from kiosk.locale import Phrase, say
from kiosk.locale.catalog import Language, system_language
from kiosk.settings.kinds import choice, ipv4, number, pins, six, spelled, text, word_or_path
from kiosk.settings.limits import LEAST_STRENGTH, MOST_STRENGTH
from kiosk.settings.usb import UsbButton, usb_button


class RaceSettings(msgspec.Struct, frozen=True):
    seconds: Annotated[float, number(1, 10), "How long a race stays open with no press"] = 3
    tie_ms: Annotated[float, number(0, 250), "Presses this close to the first are a tie"] = 1


class PanelSettings(msgspec.Struct, frozen=True):
    chip: Annotated[str, word_or_path("auto"), "The GPIO chip; auto finds it by its label"] = "auto"
    buttons: Annotated[
        tuple[int | None, ...], pins(empty=(None,) * 6), "The buttons' BCM numbers, seats 1 to 6"
    ] = (5, 6, 16, 17, 22, 23)
    lamps: Annotated[
        tuple[int | None, ...], pins(empty=()), "The lamps' BCM numbers, seats 1 to 6"
    ] = (12, 13, 24, 25, 26, 27)


class UsbSettings(msgspec.Struct, frozen=True):
    seat1: Annotated[UsbButton | None, usb_button(), "Seat 1's USB button"] = None
    seat2: Annotated[UsbButton | None, usb_button(), "Seat 2's USB button"] = None
    seat3: Annotated[UsbButton | None, usb_button(), "Seat 3's USB button"] = None
    seat4: Annotated[UsbButton | None, usb_button(), "Seat 4's USB button"] = None
    seat5: Annotated[UsbButton | None, usb_button(), "Seat 5's USB button"] = None
    seat6: Annotated[UsbButton | None, usb_button(), "Seat 6's USB button"] = None

    @property
    def by_seat(self) -> dict[int, UsbButton]:
        buttons = enumerate(msgspec.structs.astuple(self), start=1)
        return {seat: button for seat, button in buttons if button}


class ScreenSettings(msgspec.Struct, frozen=True):
    facing: Annotated[
        Literal["auto", "edges", "upright", "tv"],
        choice("auto", "edges", "upright", "tv"),
        "Which way the panels read: auto is upright only in a window, and tv is played from phones",
    ] = "auto"
    rotate: Annotated[
        Literal[0, 90, 180, 270], choice(0, 90, 180, 270), "Turns the picture, in degrees"
    ] = 0
    sound: Annotated[bool, choice(True, False), "Whether the table makes sounds"] = True
    speaker: Annotated[
        str, text(1, 32), "A kiosk's sound card, as doctor names it; auto is USB, or else HDMI"
    ] = "auto"
    setup: Annotated[
        bool, choice(True, False), "Whether a kiosk starts with the steps that set it up"
    ] = False
    idle_minutes: Annotated[
        float, number(0, 1440), "How long until an untouched table rests; 0 is never"
    ] = 5


class DealerSettings(msgspec.Struct, frozen=True):
    port: Annotated[
        str, word_or_path("auto", "none"), "The dealer's serial port; none never looks for one"
    ] = "auto"
    angles: Annotated[
        tuple[float, ...], six(0, 345), "Where seats 1 to 6 are, in degrees clockwise from home"
    ] = (74, 88, 116, 126, 27, 45)
    strengths: Annotated[
        tuple[int, ...],
        six(LEAST_STRENGTH, MOST_STRENGTH, whole=True),
        "How hard it throws to seats 1 to 6, in per cent",
    ] = (55, 60, 50, 20, 30, 40)


class PhoneSettings(msgspec.Struct, frozen=True):
    address: Annotated[
        str, ipv4(), "Where phones connect; auto is the home network's or the hotspot's"
    ] = "auto"
    port: Annotated[
        int, number(0, 65535, whole=True), "The port that phones connect to; 0 is any free one"
    ] = 8011
    hotspot_name: Annotated[str, text(1, 32), "The table's own Wi-Fi network, if it has one"] = ""
    hotspot_password: Annotated[str, text(8, 63, secret=True), "That network's password"] = ""


class Settings(msgspec.Struct, frozen=True):
    language: Annotated[
        Language, choice("pt", "en"), "The language; left out, it follows the system's"
    ] = msgspec.field(default_factory=system_language)
    race: RaceSettings = RaceSettings()
    panel: PanelSettings = PanelSettings()
    usb: UsbSettings = UsbSettings()
    screen: ScreenSettings = ScreenSettings()
    dealer: DealerSettings = DealerSettings()
    phones: PhoneSettings = PhoneSettings()

    def conflicts(self) -> Iterator[tuple[tuple[str, ...], Phrase]]:
        """Values that are each allowed but cannot go together: their keys, and what is wrong."""
        used = [pin for pin in (*self.panel.buttons, *self.panel.lamps) if pin is not None]
        for pin in sorted({pin for pin in used if used.count(pin) > 1}):
            cause = say(
                "Pin {pin} is used twice. Give each its own: the buttons are now {buttons},"
                " and the lamps {lamps}.",
                pin=pin,
                buttons=spelled(self.panel.buttons),
                lamps=spelled(self.panel.lamps),
            )
            yield ("panel.buttons", "panel.lamps"), cause
        owners: dict[UsbButton, int] = {}
        for seat, button in self.usb.by_seat.items():
            if (first := owners.setdefault(button, seat)) != seat:
                cause = say(
                    "Seats {first} and {second} have the same button. Give each its own.",
                    first=first,
                    second=seat,
                )
                yield (f"usb.seat{first}", f"usb.seat{seat}"), cause
