"""Tells the table what each seat's USB button does, and when it comes and goes."""

from collections.abc import Callable, Collection, Mapping
from typing import TypeAlias

from kiosk.evdev import Node, Packet
from kiosk.rules.actions import Seat
from kiosk.settings import UsbButton
from kiosk.table.inputs import Input, Plugged, Press, Release, Unplugged
from kiosk.table.presses import Source
from kiosk.table.wire import Overflow
from kiosk.usb.lamps import lamp_of, set_lamp

Send: TypeAlias = Callable[[Input], None]


class _SeatButton:
    def __init__(self, node: Node, switch: str) -> None:
        self.node, self.switch = node, switch
        self.source = Source("usb", node.late_ns)
        self.is_held = False
        self._lamp = lamp_of(node, switch)
        self._is_lit: bool | None = None

    def light(self, is_lit: bool) -> None:
        if self._lamp and is_lit != self._is_lit:
            self._is_lit = is_lit
            set_lamp(self._lamp, is_lit)


class SeatButtons:
    def __init__(self, send: Send) -> None:
        self._send = send
        self._buttons: dict[Seat, _SeatButton] = {}
        """It is replaced and never changed, so that any thread may ask for `switches`."""
        self._missed: set[Seat] = set()
        self._lit: Collection[Seat] = ()

    @property
    def switches(self) -> set[str]:
        return {button.switch for button in self._buttons.values()}

    def connect(
        self, learned: Mapping[Seat, UsbButton], found: Mapping[Seat, Node], working: set[Node]
    ) -> None:
        """A button is reported lost only if its device was not found, not if it will not open."""
        ready = {seat: (n, learned[seat].switch) for seat, n in found.items() if n in working}
        changed = {s for s, b in self._buttons.items() if ready.get(s) != (b.node, b.switch)}
        missed = learned.keys() - found.keys()
        for seat in sorted(changed | (missed ^ self._missed)):
            self._unplug(seat, is_missed=seat in missed)
        for seat in sorted(ready.keys() - self._buttons.keys()):
            self._buttons = self._buttons | {seat: _SeatButton(*ready[seat])}
            self._send(Plugged(seat, self._buttons[seat].source))
        self.light(self._lit)

    def miss_all_but(self, working: set[Node]) -> None:
        for seat, button in self._buttons.items():
            if button.node not in working:
                self._unplug(seat, is_missed=True)

    def hear(self, node: Node, packet: Packet, changes: Mapping[str, bool]) -> None:
        """A button that went down while events were lost has no time, so it is no press."""
        buttons = {seat: button for seat, button in self._buttons.items() if button.node == node}
        if packet.is_state and buttons:
            self._send(Overflow(packet.at_ns))
        for seat, button in buttons.items():
            is_down = changes.get(button.switch, button.is_held)
            if is_down and not (button.is_held or packet.is_state):
                button.is_held = True
                self._send(Press(seat, packet.at_ns, held=True, source=button.source))
            elif button.is_held and not is_down:
                button.is_held = False
                self._send(Release(seat, packet.at_ns, "usb"))

    def light(self, seats: Collection[Seat]) -> None:
        self._lit = seats
        for seat, button in self._buttons.items():
            button.light(seat in seats)

    def _unplug(self, seat: Seat, *, is_missed: bool) -> None:
        if seat in self._buttons:
            self._buttons[seat].light(False)
        self._buttons = {other: button for other, button in self._buttons.items() if other != seat}
        self._missed = self._missed | {seat} if is_missed else self._missed - {seat}
        self._send(Unplugged(seat, is_missed=is_missed))
