"""Runs the parts of the self-test on one panel."""

from collections.abc import Callable, Collection, Iterator
from typing import Literal, TypeAlias

from msgspec.structs import replace

from kiosk.checks.check import Check
from kiosk.checks.guided import Survey
from kiosk.checks.loopback import check_loopback
from kiosk.checks.probe import Probe, chip_check
from kiosk.checks.unattended import check_idle, check_lines
from kiosk.locale import Problem
from kiosk.rules.actions import Seat

Part: TypeAlias = Literal["unattended", "guided", "loopback"]
AskToSave: TypeAlias = Callable[[dict[str, list[int | None]]], bool]
"""Given the settings that would put crossed wires right, says whether it saved them."""

_MENDS = {"button.swapped": "panel.buttons", "lamp.swapped": "panel.lamps"}


def check_panel(
    probe: Probe, parts: Collection[Part], offer: AskToSave, on_usb: Collection[Seat] = ()
) -> Iterator[Check]:
    """Never raises `Problem`: whatever stops the test is a failed check.

    The seats `on_usb` are not asked for a press, and with any of them a chip is not needed.
    """
    if not probe.buttons and not probe.lamps:
        yield Check("chip.found", "skip", "The settings name no buttons and no lamps.")
        return
    yield (chip := chip_check(probe, is_needed=not on_usb))
    if chip.status != "pass":
        return
    try:
        lines = check_lines(probe)
        yield from lines
        if all(check.status == "pass" for check in lines):
            with probe.open():
                yield from _check_parts(probe, parts, offer, on_usb)
    except Problem as problem:
        yield Check("chip.working", "fail", problem.words)


def _check_parts(
    probe: Probe, parts: Collection[Part], offer: AskToSave, on_usb: Collection[Seat]
) -> Iterator[Check]:
    idle = check_idle(probe) if "unattended" in parts or "guided" in parts else []
    yield from idle
    if "guided" in parts:
        useless = [c.seat for c in idle if c.name in ("button.stuck", "button.jumper")]
        survey = Survey(probe, [*useless, *on_usb])
        changes = survey.learned()
        saved = changes if changes and offer(changes) else {}
        for check in survey.checks():
            is_mended = _MENDS.get(check.name) in saved
            yield (
                replace(check, status="pass", remedy="The settings now say so.")
                if is_mended
                else check
            )
    if "loopback" in parts:
        yield from check_loopback(probe, is_asked_for=len(parts) == 1)
