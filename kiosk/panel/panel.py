"""The six buttons and their lamps, as gpiozero devices.

Wiring: each button lies between its pin and ground, and the pin is pulled up. Each lamp's pin is
high to light it, through a driver.
"""

import threading
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Self, TypeAlias

from gpiozero import LED, Factory, InputDevice

from kiosk.panel.chip import explain
from kiosk.panel.pins import LineFactory
from kiosk.rules.actions import Seat
from kiosk.table.wire import Edge, Overflow, Wired, WireLost, WireMessage

Send: TypeAlias = Callable[[WireMessage], None]


class ButtonPanel:
    """If the chip fails, it sends `WireLost` once, and its methods then do nothing."""

    def __init__(
        self, buttons: dict[Seat, int], lamps: dict[Seat, int], send: Send, factory: Factory
    ) -> None:
        self._send = send
        self._ticks = factory.ticks
        self._is_working = True
        self._lit: frozenset[Seat] = frozenset()
        self._lighting = threading.Lock()
        self._lamps = {seat: LED(pin, pin_factory=factory) for seat, pin in lamps.items()}
        self._buttons = [_Button(seat, pin, factory, send) for seat, pin in buttons.items()]
        self._send_levels()
        for button in self._buttons:
            button.listen()
        # Mock pins call back by themselves, so they need no reader.
        self._lines = factory if isinstance(factory, LineFactory) else None
        self._reader = threading.Thread(target=self._read, name="buttons", daemon=True)
        if self._lines:
            self._lines.when_overflowed = self._overflowed
            self._reader.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def alive(self) -> bool:
        return self._is_working and (self._lines is None or self._reader.is_alive())

    def drain(self) -> None:
        """Send every edge that is waiting in the kernel, before returning."""
        if self._lines and self._is_working:
            try:
                self._lines.drain()
            except OSError as error:
                self._lose(error)

    def light(self, seats: Collection[Seat]) -> None:
        """Light these seats' lamps, and put out the others."""
        with self._lighting:
            if self._is_working:
                try:
                    self._switch(frozenset(seats))
                except OSError as error:
                    self._lose(error)

    def close(self) -> None:
        """Put out the lamps and give back the pins. It may be called twice."""
        with self._lighting:
            self._is_working = False
            with suppress(OSError):
                self._switch(frozenset())
            lamps, self._lamps = self._lamps, {}
        lines, self._lines = self._lines, None
        if lines:
            lines.stop()
            self._reader.join()
            lines.close()
        for device in (*lamps.values(), *(button.device for button in self._buttons)):
            device.close()

    def _switch(self, seats: frozenset[Seat]) -> None:
        # Lighting comes first, because somebody is waiting to see it.
        for seat in (*(seats - self._lit), *(self._lit - seats)):
            if seat in self._lamps:
                self._lamps[seat].value = seat in seats
        self._lit = seats

    def _read(self) -> None:
        lines = self._lines
        while lines and self._is_working and lines.wait():
            self.drain()

    def _send_levels(self) -> None:
        at_ns = _ns(self._ticks())
        self._send(Wired({each.seat: each.device.is_active for each in self._buttons}, at_ns))

    def _overflowed(self) -> None:
        self._send(Overflow(_ns(self._ticks())))
        self._send_levels()

    def _lose(self, error: OSError) -> None:
        was_working, self._is_working = self._is_working, False
        if was_working:
            self._send(WireLost(explain(error, self._lines.path if self._lines else "GPIO")))


class _Button:
    """Not a `gpiozero.Button`: that hides the timestamp, and drops an edge that is mislabelled."""

    def __init__(self, seat: Seat, pin: int, factory: Factory, send: Send) -> None:
        self.seat = seat
        self.device = InputDevice(pin, pull_up=True, pin_factory=factory)
        self._send = send

    def listen(self) -> None:
        self.device.pin.edges = "both"
        self.device.pin.when_changed = self._changed

    def _changed(self, ticks: float, state: int) -> None:
        self._send(Edge(self.seat, _ns(ticks), closed=not state))


def _ns(ticks: float) -> int:
    return round(ticks * 1e9)
