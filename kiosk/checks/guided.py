"""Lights each lamp in turn, and learns the wiring from the button that the builder presses.

A *channel* is a seat's entry in the settings. With crossed wires it leads to another seat.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import pairwise

from kiosk.checks.check import Check
from kiosk.checks.probe import Probe
from kiosk.rules.actions import SEATS, Seat
from kiosk.table.contacts import RELEASE_NS
from kiosk.table.latch import Down, Latch, Up
from kiosk.table.presses import MS
from kiosk.table.wire import Edge

_PATIENCE_NS = 15_000 * MS
_TOGETHER_NS = 2 * MS
"""Two lines that close within this of each other are one wire."""
_WORN_MS = 10


@dataclass(frozen=True)
class _Press:
    channels: frozenset[Seat]
    bounce_ms: float


class Survey:
    """Making one asks for the presses. It asks none of the seats that are `left_out`."""

    def __init__(self, probe: Probe, left_out: Collection[Seat | None] = ()) -> None:
        self._probe = probe
        self._seats = [seat for seat in probe.buttons if seat not in left_out]
        self._by_lamp = {s: self._ask(s, lit=True) for s in self._seats if s in probe.lamps}
        # A wrong press may come of a crossed lamp or a crossed button. Asking unlit tells which.
        self._by_seat = {
            seat: lit if lit and seat in lit.channels else self._ask(seat, lit=False) or lit
            for seat in self._seats
            for lit in [self._by_lamp.get(seat)]
        }

    def checks(self) -> list[Check]:
        return [check for s in self._seats for check in (*self._button(s), *self._lamp(s))]

    def learned(self) -> dict[str, list[int | None]]:
        """The settings that would put crossed wires right; none if that is not certain."""
        changes = {}
        for key, pins, channel_of in (
            ("panel.buttons", self._probe.buttons, self._button_channel),
            ("panel.lamps", self._probe.lamps, self._lamp_channel),
        ):
            found = {seat: pins[channel_of(seat) or seat] for seat in pins}
            if found != pins and len(set(found.values())) == len(pins):
                changes[key] = [found.get(seat) for seat in SEATS]
        return changes

    def _button_channel(self, seat: Seat) -> Seat | None:
        press = self._by_seat.get(seat)
        return min(press.channels) if press and len(press.channels) == 1 else None

    def _lamp_channel(self, seat: Seat) -> Seat | None:
        """The channel whose lamp made the builder press this seat's button."""
        own = self._by_seat.get(seat)
        lamps = [
            s for s, lit in self._by_lamp.items() if own and lit and own.channels == lit.channels
        ]
        return seat if seat in lamps else min(lamps, default=None)

    def _button(self, seat: Seat) -> Iterator[Check]:
        press, pins = self._by_seat[seat], self._probe.buttons
        subject = f"Seat {seat}'s button"
        if press is None:
            found = f"{subject} is dead: nothing came on GPIO {pins[seat]}."
            yield Check("button.dead", "fail", found, "Check both its wires, and the switch.", seat)
            return
        reached = " and ".join(f"GPIO {pins[channel]}" for channel in sorted(press.channels))
        if len(press.channels) > 1:
            found = f"{subject} is shorted to another: it closes {reached}."
            yield Check("button.shorted", "fail", found, "Find where those wires touch.", seat)
        elif seat not in press.channels:
            found = f"{subject} is swapped: it is on {reached}, not GPIO {pins[seat]}."
            yield Check("button.swapped", "fail", found, _UNCROSS, seat)
        found = f"{subject} bounces for {press.bounce_ms:.2f} ms."
        figures = {"bounce_ms": press.bounce_ms}
        if press.bounce_ms > _WORN_MS:
            remedy = "It is worn, and its lamp will light late. Change the switch."
            yield Check("button.bounce", "warn", found, remedy, seat, figures)
        else:
            yield Check("button.bounce", "pass", found, "", seat, figures)

    def _lamp(self, seat: Seat) -> Iterator[Check]:
        pins, channel = self._probe.lamps, self._lamp_channel(seat)
        if seat not in pins or self._button_channel(seat) is None:
            return
        if channel is None:
            found = f"Seat {seat}'s lamp seems dead: no lamp led you to that button."
            remedy = "Check its polarity, its driver and the lamps' power supply."
            yield Check("lamp.dead", "fail", found, remedy, seat)
        elif channel != seat:
            found = f"Seat {seat}'s lamp is swapped: it is on GPIO {pins[channel]}"
            yield Check("lamp.swapped", "fail", f"{found}, not GPIO {pins[seat]}.", _UNCROSS, seat)

    def _ask(self, seat: Seat, *, lit: bool) -> _Press | None:
        probe = self._probe
        probe.watch(0)
        probe.panel.light({seat} if lit else ())
        probe.ask_for_press(seat, lit=lit)
        downs, edges = self._listen()
        probe.panel.light(())
        if not downs:
            return None
        first = downs[0]
        channels = frozenset(d.seat for d in downs if d.at_ns - first.at_ns < _TOGETHER_NS)
        times_ns = sorted(e.at_ns for e in edges if e.seat == first.seat and e.at_ns >= first.at_ns)
        return _Press(channels, round(_longest_burst_ns(times_ns) / MS, 3))

    def _listen(self) -> tuple[list[Down], list[Edge]]:
        """Until a button has been pressed and released."""
        probe, latch = self._probe, Latch(0)
        now_ns = probe.now_ns()
        latch.wired(probe.closed, now_ns)
        until_ns = now_ns + _PATIENCE_NS
        downs: list[Down] = []
        edges: list[Edge] = []
        while now_ns < until_ns:
            messages, now_ns = probe.collect(min(until_ns, latch.due_ns or until_ns))
            for edge in messages:
                if isinstance(edge, Edge):
                    latch.edge(edge.seat, edge.at_ns, edge.closed)
                    edges.append(edge)
            for signal in latch.advance(now_ns):
                if isinstance(signal, Down):
                    downs.append(signal)
                elif isinstance(signal, Up) and downs and signal.seat == downs[0].seat:
                    return downs, edges
        return downs, edges


_UNCROSS = "Save the order that was learned, or move the wires."


def _longest_burst_ns(times_ns: list[int]) -> int:
    longest_ns = length_ns = 0
    for before_ns, at_ns in pairwise(times_ns):
        length_ns = length_ns + at_ns - before_ns if at_ns - before_ns < RELEASE_NS else 0
        longest_ns = max(longest_ns, length_ns)
    return longest_ns
