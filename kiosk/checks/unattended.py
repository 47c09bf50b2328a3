"""What can be learned of the wiring with nobody there."""

from collections.abc import Iterator

from kiosk.checks.check import Check
from kiosk.checks.probe import Probe
from kiosk.rules.actions import Seat
from kiosk.table.contacts import LONGEST_BOUNCE_NS, RELEASE_NS, Contact
from kiosk.table.inputs import Input
from kiosk.table.presses import MS, Down
from kiosk.table.wire import Edge, Overflow

_LISTEN_NS = 1000 * MS
_SETTLE_NS = 30 * MS
_MOST_PRESSES = 2
"""Somebody may press a button while the table starts. More presses than this are a fault."""


def check_lines(probe: Probe) -> list[Check]:
    """One failure for each reason, since the table's service holds every pin for the same one."""
    seats = {pin: seat for pins in (probe.buttons, probe.lamps) for seat, pin in pins.items()}
    refused = probe.unavailable()
    if not refused:
        return [Check("line.claimed", "pass", f"All {len(seats)} lines can be claimed.")]
    reasons = list(refused.values())
    seat_of = {why: seats[pin] for pin, why in refused.items() if reasons.count(why) == 1}
    return [
        Check("line.claimed", "fail", why, seat=seat_of.get(why)) for why in dict.fromkeys(reasons)
    ]


def check_idle(probe: Probe) -> list[Check]:
    """Listen with the lamps dark, then blink each: a lamp's wire is the likeliest noise."""
    probe.watch(0)
    began_ns, closed = probe.now_ns(), dict(probe.closed)
    heard = probe.watch(_LISTEN_NS)
    jumpers = {seat: lamp for lamp in probe.lamps for seat in _following(probe, lamp, heard)}
    checks = []
    for seat, pin in probe.buttons.items():
        edges = [each for each in heard if isinstance(each, Edge) and each.seat == seat]
        if seat in jumpers:
            checks.append(_jumpered(seat, pin, probe.lamps[jumpers[seat]]))
        elif closed[seat] and probe.closed[seat] and not edges:
            checks.append(_stuck(seat, pin))
        elif _is_noisy(Contact(seat, closed[seat], began_ns), edges, probe.now_ns()):
            checks.append(_noisy(seat, pin, len(edges)))
    if any(isinstance(each, Overflow) for each in heard):
        found = "A button's line changes faster than it can be read."
        checks.append(Check("button.noisy", "fail", found, "Unplug the buttons one at a time."))
    return [*checks, *_passes({check.name for check in checks})]


def _following(probe: Probe, lamp: Seat, heard: list[Input]) -> set[Seat]:
    """The buttons that change each time that this lamp does."""
    seats = set(probe.buttons)
    for lit in ({lamp}, set(), {lamp}, set()):
        before = dict(probe.closed)
        probe.panel.light(lit)
        heard += probe.watch(_SETTLE_NS)
        seats = {seat for seat in seats if probe.closed[seat] != before[seat]}
    return seats


def _is_noisy(contact: Contact, edges: list[Edge], now_ns: int) -> bool:
    for edge in edges:
        contact.edge(edge.at_ns, edge.closed)
    changes = contact.advance(now_ns + RELEASE_NS)
    has_strays = any(
        all(abs(edge.at_ns - change.at_ns) > LONGEST_BOUNCE_NS for change in changes)
        for edge in edges
    )
    return has_strays or sum(isinstance(change, Down) for change in changes) > _MOST_PRESSES


def _jumpered(seat: Seat, pin: int, lamp_pin: int) -> Check:
    found = f"Seat {seat}'s button (GPIO {pin}) follows the lamp on GPIO {lamp_pin}."
    return Check("button.jumper", "fail", found, "Take out the loopback jumper.", seat)


def _stuck(seat: Seat, pin: int) -> Check:
    found = f"Seat {seat}'s button (GPIO {pin}) is stuck: it always reads as pressed."
    remedy = "Use the switch's NO tab, not NC, and see that its wire does not touch ground."
    return Check("button.stuck", "fail", found, remedy, seat)


def _noisy(seat: Seat, pin: int, edges: int) -> Check:
    found = f"Seat {seat}'s button (GPIO {pin}) is noisy: it changed {edges} times by itself."
    remedy = "Check its connector and pull-up resistor. Keep its wires from lamps and motors."
    return Check("button.noisy", "fail", found, remedy, seat, {"edges": edges})


def _passes(failed: set[str]) -> Iterator[Check]:
    for name, found in (
        ("button.stuck", "No button is stuck."),
        ("button.noisy", "No button is noisy."),
        ("button.jumper", "No loopback jumper was left in."),
    ):
        if name not in failed:
            yield Check(name, "pass", found)
