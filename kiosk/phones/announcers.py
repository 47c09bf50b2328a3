"""Whoever is to be told the phones' addresses, as a terminal is."""

from collections.abc import Callable
from typing import NamedTuple

from kiosk.locale import Words
from kiosk.rules.actions import Seat


class Announcers(NamedTuple):
    seats: Callable[[dict[Seat, str]], None] | None = None
    """Is told once, of each seat that has no phone. The server then listens from the start."""
    shared: Callable[[str], None] = lambda url: None
    """Is told each new address that a television shows."""
    trouble: Callable[[Words], None] = lambda words: None
    """Is told why an address that is due cannot be given."""
