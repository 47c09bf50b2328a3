"""The look pad: a seat's hand is open while it is held, or for a moment after a click."""

from functools import partial

from kiosk.rules.actions import Seat
from kiosk.screen import theme
from kiosk.screen.host import Host
from kiosk.screen.scene import Pose, Zone
from kiosk.table.inputs import CloseHand, OpenHand

_TAPPED_LOOK_S = 10


class Pads:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._fingers: dict[Seat, int] = {}

    def zone(self, seat: Seat, pose: Pose, width: float, height: float) -> Zone:
        """While it is held, the rest of that panel ignores the cupped hand."""
        press, release = partial(self._press, seat), partial(self._release, seat)
        return Zone(
            (seat, "pad"),
            pose,
            width,
            height,
            press=press,
            release=release,
            group=seat,
            exclusive=True,
        )

    def switch(self, seat: Seat, pose: Pose, size: tuple[float, float], *, is_open: bool) -> Zone:
        """For somebody who cannot hold: one tap opens it for a while, and another closes it."""
        message = CloseHand(seat) if is_open else OpenHand(seat, _TAPPED_LOOK_S)
        return Zone((seat, "pad"), pose, *size, tap=partial(self._host.send, message), group=seat)

    def _press(self, seat: Seat, at_ns: int) -> None:
        self._fingers[seat] = self._fingers.get(seat, 0) + 1
        if self._fingers[seat] == 1:
            self._host.send(OpenHand(seat))

    def _release(self, seat: Seat) -> None:
        self._fingers[seat] -= 1
        if not self._fingers[seat]:
            self._host.send(CloseHand(seat, theme.CLICKED_LOOK_S))
