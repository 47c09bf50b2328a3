"""What the phones may ask of the rest of the program, from their own thread."""

from collections.abc import Callable
from dataclasses import dataclass

from kiosk.table.archive import Archive
from kiosk.table.games import Games


@dataclass(frozen=True)
class PhoneServices:
    games: Games
    send: Callable[..., None]
    """Takes any number of inputs for the table, to be handled together."""
    archive: Archive
    stop: Callable[[], None]
    switches_off: bool = False
    """Whether `stop` switches the machine off, as on a kiosk."""
    speed: float = 1
    """Above 1 only in demos and tests."""
