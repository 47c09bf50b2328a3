"""A hand opens at its player's touch and closes by itself, unless it is behind a shield."""

from kiosk.rules.actions import Seat
from kiosk.screen.host import Host
from kiosk.table.inputs import CloseHand, OpenHand

OPEN_S = 12
"""How long a hand stays open after the last touch on its panel."""


class Opening:
    def __init__(self, host: Host) -> None:
        self._host = host
        self.shielded: set[Seat] = set()

    def touch(self, seat: Seat, at_ns: int = 0) -> None:
        seconds = None if seat in self.shielded else OPEN_S
        self._host.send(OpenHand(seat, seconds, with_draws=True))

    def close(self, seat: Seat) -> None:
        self._host.send(CloseHand(seat))

    def end_turn(self, seat: Seat) -> None:
        if seat not in self.shielded:
            self.close(seat)

    def toggle_shield(self, seat: Seat) -> None:
        self.shielded ^= {seat}
        self.touch(seat)
