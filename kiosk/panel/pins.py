"""A gpiozero pin factory on libgpiod, which keeps the kernel's order across pins.

All the inputs share one request, so their edges share one queue and one clock. gpiozero's own
factories ask for each pin separately, and say nothing when they drop an edge.
"""

import os
import select
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from types import SimpleNamespace
from typing import Any

import gpiod
from gpiod.line import Bias, Direction, Edge, Value
from gpiozero import Factory, Pin

from kiosk.panel.chip import CONSUMER

BUFFER_EVENTS = 1024
"""The most that the kernel allows. When it is full, the oldest edge goes: the winner's."""

_INPUT = gpiod.LineSettings(direction=Direction.INPUT, bias=Bias.PULL_UP, edge_detection=Edge.BOTH)
_OUTPUT = gpiod.LineSettings(direction=Direction.OUTPUT, output_value=Value.INACTIVE)


class FixedPin(Pin):  # type: ignore[misc]
    """A pin whose direction and pull were fixed when it was claimed."""

    # Plain attributes take the place of gpiozero's properties.
    info: Any = None
    function = "input"
    pull = "up"
    edges = "both"
    when_changed: Callable[[float, int], None] | None = None

    def __init__(self, number: int) -> None:
        self.number = number
        self.info = SimpleNamespace(name=f"GPIO{number}")


class FixedFactory(Factory):  # type: ignore[misc]
    """Holds its pins from start to end, and so needs no description of the board."""

    def reserve_pins(self, requester: object, *names: object) -> None:
        pass

    def release_pins(self, reserver: object, *names: object) -> None:
        pass

    def ticks_diff(self, later: float, earlier: float) -> float:
        return later - earlier


class LinePin(FixedPin):
    def __init__(self, request: gpiod.LineRequest, number: int) -> None:
        super().__init__(number)
        self._request = request

    def _get_state(self) -> bool:
        return self._request.get_value(self.number) is Value.ACTIVE

    def _set_state(self, value: bool) -> None:
        self._request.set_value(self.number, Value.ACTIVE if value else Value.INACTIVE)


class LineFactory(FixedFactory):
    """Claims its lines at once, or raises `OSError`. Ticks are seconds of `time.monotonic`."""

    def __init__(self, path: str, inputs: Sequence[int], outputs: Sequence[int]) -> None:
        super().__init__()
        self.path = path
        self.when_overflowed: Callable[[], None] = lambda: None
        self._pins: dict[int, LinePin] = {}
        self._reading = threading.Lock()
        with ExitStack() as held:
            self._inputs = self._claim(held, inputs, _INPUT)
            self._claim(held, outputs, _OUTPUT)
            self._stop = os.eventfd(0)
            held.callback(os.close, self._stop)
            self._held = held.pop_all()

    def pin(self, name: int) -> LinePin:
        return self._pins[name]

    def ticks(self) -> float:
        return time.monotonic()

    def wait(self) -> bool:
        """Block until an edge is waiting. False once `stop` has been called."""
        watched = select.poll()
        watched.register(self._stop, select.POLLIN)
        if self._inputs:
            watched.register(self._inputs.fd, select.POLLIN)
        return self._stop not in dict(watched.poll())

    def stop(self) -> None:
        os.eventfd_write(self._stop, 1)

    def drain(self) -> None:
        """Deliver every edge that is waiting now, even if another thread has already read it."""
        with self._reading:
            if not self._inputs or not self._inputs.wait_edge_events(0):
                return
            events = self._inputs.read_edge_events(BUFFER_EVENTS)
            # Gaps in the sequence numbers prove nothing: ordinary bounce makes them.
            if len(events) == BUFFER_EVENTS:
                self.when_overflowed()
                return
            for event in events:
                if changed := self._pins[event.line_offset].when_changed:
                    changed(event.timestamp_ns / 1e9, event.event_type is event.Type.RISING_EDGE)

    def close(self) -> None:
        with self._reading:
            self._held.close()

    def _claim(
        self, held: ExitStack, numbers: Sequence[int], settings: gpiod.LineSettings
    ) -> gpiod.LineRequest | None:
        if not numbers:
            return None
        request = gpiod.request_lines(
            self.path, {tuple(numbers): settings}, CONSUMER, event_buffer_size=BUFFER_EVENTS
        )
        held.enter_context(request)
        self._pins |= {number: LinePin(request, number) for number in numbers}
        return request
