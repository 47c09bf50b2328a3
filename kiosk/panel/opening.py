"""Claims the pins. gpiozero is slow to import, so that waits until there is a chip to use it on."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from kiosk.locale import Problem
from kiosk.panel.chip import explain, find_chip, unavailable
from kiosk.rules.actions import SEATS, Seat
from kiosk.settings import PanelSettings

if TYPE_CHECKING:
    from gpiozero import Factory

    from kiosk.panel.panel import ButtonPanel, Send
    from kiosk.panel.pins import LineFactory


def open_panel(
    settings: PanelSettings, send: "Send", factory: "Factory | None" = None
) -> "ButtonPanel":
    """Claim the pins and send `Wired`, or raise `Problem`: `NoChip` if there is no header.

    `send` is called from any thread, and must only enqueue. `factory` takes the place of the chip.
    """
    buttons, lamps = by_seat(settings.buttons), by_seat(settings.lamps)
    if factory is not None:
        from kiosk.panel.panel import ButtonPanel

        return ButtonPanel(buttons, lamps, send, factory)
    lines = _claim(find_chip(settings.chip), list(buttons.values()), list(lamps.values()))
    from kiosk.panel.panel import ButtonPanel

    try:
        return ButtonPanel(buttons, lamps, send, lines)
    except OSError as error:
        lines.close()
        raise Problem(explain(error, lines.path)) from error


def put_out_lamps(settings: PanelSettings) -> None:
    """For after a crash: a Pi keeps an output's level when its process dies."""
    _claim(find_chip(settings.chip), [], list(by_seat(settings.lamps).values())).close()


def by_seat(pins: Sequence[int | None]) -> dict[Seat, int]:
    return {seat: pin for seat, pin in zip(SEATS, pins, strict=False) if pin is not None}


def _claim(path: str, inputs: list[int], outputs: list[int]) -> "LineFactory":
    from kiosk.panel.pins import LineFactory

    for reason in unavailable(path, inputs + outputs).values():
        raise Problem(reason)
    try:
        return LineFactory(path, inputs, outputs)
    except OSError as error:
        raise Problem(explain(error, path)) from error
