"""Fires known orders through jumpers, to measure this very Pi.

Wiring: each lamp's pin is joined to its seat's button pin through 1 kΩ. A lit lamp's pin is high,
which reads as a released button, so putting the lamp out is a press.
"""

from itertools import permutations
from statistics import median, quantiles

from kiosk.checks.check import Check
from kiosk.checks.probe import Probe
from kiosk.rules.actions import Seat
from kiosk.table.latch import Decided, Latch
from kiosk.table.presses import MS
from kiosk.table.wire import Edge

_HEADER = "27 28 3 5 7 29 31 26 24 21 19 23 32 33 8 10 36 11 12 35 38 40 15 16 18 22 37 13"
_HEADER_PINS = dict(enumerate(_HEADER.split()))
"""Where each GPIO number, from 0, lies on the 40-pin header."""
_GAPS_NS = (3 * MS, 1 * MS)
_ROUNDS = 3
_SETTLE_NS = 15 * MS
_WIDEST_SPREAD_US = 1000
"""The default `tie_ms`. A wider spread could put presses in the wrong order."""


def check_loopback(probe: Probe, *, is_asked_for: bool = True) -> list[Check]:
    probe.fit_jumpers()
    wired = [seat for seat in probe.buttons if seat in probe.lamps]
    if len(wired) < 2:
        found = "The loopback test needs two seats that have both a button and a lamp."
        if not is_asked_for:
            return [Check("loopback.jumper", "skip", found)]
        return [Check("loopback.jumper", "fail", found, "Give their pins in the settings.")]
    missing = [_missing(probe, seat) for seat in wired if not _is_jumpered(probe, seat, wired)]
    if missing:
        return missing
    orders = [(o, gap) for gap in _GAPS_NS for o in permutations(wired, 2)] * _ROUNDS
    delays_us: list[float] = []
    wrong = [o for o, gap in orders if _fire(probe, wired, o, gap, delays_us) != o[:1]]
    return [
        Check("loopback.jumper", "pass", f"All {len(wired)} jumpers are in."),
        _order(wrong, len(orders)),
        _spread(delays_us),
    ]


def _is_jumpered(probe: Probe, seat: Seat, wired: list[Seat]) -> bool:
    levels = []
    for lit in (set(wired), set(wired) - {seat}):
        probe.panel.light(lit)
        probe.watch(_SETTLE_NS)
        levels.append(probe.closed[seat])
    return levels == [False, True]


def _fire(
    probe: Probe, wired: list[Seat], order: tuple[Seat, ...], gap_ns: int, delays_us: list[float]
) -> tuple[Seat, ...]:
    """One race, through the real latch. Returns its winners."""
    lit = set(wired)
    probe.panel.light(lit)
    probe.watch(_SETTLE_NS)
    latch = Latch(tie_ns=0)
    latch.arm(frozenset(wired))
    latch.open(probe.now_ns(), None)
    fired_ns, heard = {}, []
    for seat, wait_ns in zip(order, (gap_ns, _SETTLE_NS), strict=True):
        lit.remove(seat)
        fired_ns[seat] = probe.now_ns()
        probe.panel.light(lit)
        heard += probe.watch(wait_ns)
    for edge in heard:
        if isinstance(edge, Edge):
            latch.edge(edge.seat, edge.at_ns, edge.closed)
            if edge.seat in fired_ns:
                delays_us.append((edge.at_ns - fired_ns.pop(edge.seat)) / 1000)
    signals = latch.advance(probe.now_ns())
    return next((signal.seats for signal in signals if isinstance(signal, Decided)), ())


def _missing(probe: Probe, seat: Seat) -> Check:
    lamp, button = probe.lamps[seat], probe.buttons[seat]
    found = f"Seat {seat}'s button pin does not follow its lamp pin."
    remedy = f"Join {_named(lamp)} to {_named(button)}, through 1 kΩ."
    return Check("loopback.jumper", "fail", found, remedy, seat)


def _named(pin: int) -> str:
    return f"GPIO {pin} (header pin {_HEADER_PINS[pin]})" if pin in _HEADER_PINS else f"GPIO {pin}"


def _order(wrong: list[tuple[Seat, Seat]], races: int) -> Check:
    found = f"{len(wrong)} wrong winners in {races} races, 1 and 3 ms apart."
    figures: dict[str, float] = {"races": races, "wrong_winners": len(wrong)}
    if not wrong:
        return Check("loopback.order", "pass", found, figures=figures)
    robbed = [order[0] for order in wrong]
    seat = max(robbed, key=robbed.count)
    remedy = f"Seat {seat} lost most of them. Check its jumper, and take all else off its pins."
    return Check("loopback.order", "fail", found, remedy, seat, figures)


def _spread(delays_us: list[float]) -> Check:
    if len(delays_us) < 2:
        return Check("loopback.spread", "fail", "No edges came.", "Check the jumpers.")
    low, *_, high = quantiles(delays_us, n=100, method="inclusive")
    middle_us, spread_us = round(median(delays_us), 1), round(high - low, 1)
    found = (
        f"An edge is stamped {middle_us:.0f} µs after it is asked for, "
        f"and 98% fall within {spread_us:.0f} µs of each other."
    )
    figures = {"median_us": middle_us, "spread_us": spread_us}
    if spread_us <= _WIDEST_SPREAD_US:
        return Check("loopback.spread", "pass", found, figures=figures)
    remedy = "Stop other programs and try again. If it stays, set race.tie_ms above the spread."
    return Check("loopback.spread", "warn", found, remedy, figures=figures)
