"""Gives each seat the button that is pressed for it. The screen and the terminal both use this."""

from collections.abc import Iterable
from typing import TypeAlias

from msgspec.structs import replace

from kiosk.rules.actions import SEATS, Seat
from kiosk.settings.structs import Settings, UsbSettings
from kiosk.settings.usb import UsbButton

AnyButton: TypeAlias = UsbButton | int
"""A wired button goes by its pin."""


class Learning:
    def __init__(self, settings: Settings, seats: Iterable[Seat] = SEATS) -> None:
        self.settings = settings
        """With all that has been learned so far."""
        self.learned: dict[Seat, AnyButton | None] = {}
        self._waiting = list(dict.fromkeys(seats))

    @property
    def asked(self) -> Seat | None:
        """The seat that the next press is for. None when all are done."""
        return self._waiting[0] if self._waiting else None

    def ask_from(self, seat: Seat) -> None:
        """Ask for this seat, and then for the later ones that have not been answered."""
        self.learned.pop(seat, None)
        self._waiting = [each for each in SEATS if each >= seat and each not in self.learned]

    def owner(self, button: AnyButton) -> Seat | None:
        """The seat that this button was pressed for a moment ago, if any."""
        return next((seat for seat, known in self.learned.items() if known == button), None)

    def answer(self, button: AnyButton | None) -> None:
        """None leaves the seat with no USB button. A second press of one button is ignored."""
        seat = self.asked
        if seat is None or (button is not None and self.owner(button)):
            return
        self.learned[self._waiting.pop(0)] = button
        usb = {s: b for s, b in self.settings.usb.by_seat.items() if s != seat and b != button}
        if isinstance(button, UsbButton):
            usb[seat] = button
        elif button is not None:
            self._move_pin(button, seat)
        named = {f"seat{each}": known for each, known in usb.items()}
        self.settings = replace(self.settings, usb=UsbSettings(**named))

    def _move_pin(self, pin: int, seat: Seat) -> None:
        """The two seats exchange their pins. A lamp is in its button, so it goes too."""
        panel = self.settings.panel
        here, there = seat - 1, panel.buttons.index(pin)

        def exchanged(pins: tuple[int | None, ...]) -> tuple[int | None, ...]:
            return tuple(pins[{here: there, there: here}.get(i, i)] for i in range(len(pins)))

        panel = replace(panel, buttons=exchanged(panel.buttons), lamps=exchanged(panel.lamps))
        self.settings = replace(self.settings, panel=panel)
