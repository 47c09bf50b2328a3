"""What `gringo buttons` prints. Results go to standard output, and warnings to standard error."""

import json
import sys
import time
from collections.abc import Iterator, Mapping
from random import Random

from kiosk.checks.probe import MixedProbe, Probe, SimulatedProbe
from kiosk.checks.races import Finish, Races, run_races
from kiosk.locale import Problem
from kiosk.panel import NoChip
from kiosk.rules.actions import Seat
from kiosk.settings import Settings, UsbButton
from kiosk.table.latch import Signal, Spoiled
from kiosk.table.presses import MS

_SIMULATED_RACES = 8
_SIMULATED_PACE_NS = 600 * MS


def commentate(settings: Settings, *, simulate: bool, as_json: bool) -> None:
    probe = SimulatedProbe(settings.panel) if simulate else MixedProbe(settings)
    usb = {} if simulate else settings.usb.by_seat
    if not (probe.buttons or usb):
        raise Problem("The settings name no buttons. Give pins in panel.buttons, or add --learn.")
    races = Races(round(settings.race.tie_ms * MS), probe.now_ns())
    try:
        panel = probe.open()
    except NoChip as problem:
        advice = "For USB buttons, add --learn. To try without a GPIO chip, add --simulate."
        raise Problem(f"{problem.words} {advice}") from problem
    with panel:
        print('{"ready":true}' if as_json else _greeting(probe, usb, simulate), flush=True)
        steps = run_races(probe, races)
        warned: list[str] = []
        for news in _staged(probe, steps) if isinstance(probe, SimulatedProbe) else steps:
            warnings = [*_warnings(races)]
            for warning in warnings:
                if warning not in warned:
                    _warn(warning)
            warned = warnings
            for item in news:
                if isinstance(item, Finish):
                    print(json_line(item) if as_json else sentence(item), flush=True)
                elif isinstance(item, Spoiled):
                    _warn("The kernel's buffer overflowed, so nobody wins. The race is run again.")


def json_line(finish: Finish) -> str:
    margins_ms = [round(ms, 2) or 0 for ms in _margins_ms(finish).values()]
    line = {"order": [*finish.pressed_ns], "margins_ms": margins_ms, "tie": len(finish.winners) > 1}
    return json.dumps(line, separators=(",", ":"))


def sentence(finish: Finish) -> str:
    names = " and ".join(map(str, finish.winners))
    result = f"Seats {names} tie." if len(finish.winners) > 1 else f"Seat {names} wins."
    margins = _margins_ms(finish).items()
    later = [f"seat {seat} +{ms:.2f} ms" for seat, ms in margins if seat not in finish.winners]
    return f"{result} Behind: {', '.join(later)}." if later else result


def _margins_ms(finish: Finish) -> dict[Seat, float]:
    first_ns = min(finish.pressed_ns.values())
    return {seat: (at_ns - first_ns) / MS for seat, at_ns in finish.pressed_ns.items()}


def _warnings(races: Races) -> Iterator[str]:
    for seat in sorted(races.latch.stuck):
        yield f"Seat {seat}'s button is stuck. It cannot race until it is released."
    for seat in sorted(races.latch.sources.lost):
        yield f"Seat {seat}'s button is unplugged. It can race as soon as it is plugged in again."
    if races.trouble:
        yield str(races.trouble)


def _greeting(probe: Probe, usb: Mapping[Seat, UsbButton], simulate: bool) -> str:
    places = {seat: f"GPIO {pin}" for seat, pin in probe.buttons.items()}
    places |= {seat: button.device_name for seat, button in usb.items()}
    pins = ", ".join(f"seat {seat} on {place}" for seat, place in sorted(places.items()))
    return f"Ready: {pins}.\n{'The players are simulated.' if simulate else 'Ctrl-C stops.'}"


def _warn(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def _staged(
    probe: SimulatedProbe, steps: Iterator[list[Finish | Signal]]
) -> Iterator[list[Finish | Signal]]:
    """Simulated players press, at a pace that can be read."""
    rng = Random()
    for _ in range(_SIMULATED_RACES):
        for seat in rng.sample(list(probe.buttons), min(3, len(probe.buttons))):
            probe.simulator.press(seat, after_ns=rng.randrange(200 * MS, 240 * MS))
        time.sleep(_SIMULATED_PACE_NS / 1e9)
        for news in steps:
            yield news
            if any(isinstance(item, Finish) for item in news):
                break
