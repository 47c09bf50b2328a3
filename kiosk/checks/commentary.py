"""What `gringo buttons` prints. Results go to standard output, and warnings to standard error."""

import json
import sys
import time
from collections.abc import Iterator
from random import Random

from kiosk.checks.probe import Probe, RealProbe, SimulatedProbe
from kiosk.checks.races import Finish, Races, run_races
from kiosk.locale import Problem
from kiosk.panel import NoChip
from kiosk.rules.actions import Seat
from kiosk.settings import Settings
from kiosk.table.latch import Signal, Spoiled
from kiosk.table.presses import MS

_SIMULATED_RACES = 8
_SIMULATED_PACE_NS = 600 * MS


def commentate(settings: Settings, *, simulate: bool, as_json: bool) -> None:
    probe = SimulatedProbe(settings.panel) if simulate else RealProbe(settings.panel)
    if not probe.buttons:
        raise Problem("The settings name no buttons. Give their pins in panel.buttons.")
    races = Races(round(settings.race.tie_ms * MS), probe.now_ns())
    try:
        panel = probe.open()
    except NoChip as problem:
        raise Problem(f"{problem.words} To try without a GPIO chip, add --simulate.") from problem
    with panel:
        print('{"ready":true}' if as_json else _greeting(probe, simulate), flush=True)
        steps = run_races(probe, races)
        stuck: frozenset[Seat] = frozenset()
        for news in _staged(probe, steps) if isinstance(probe, SimulatedProbe) else steps:
            for seat in sorted(races.latch.stuck - stuck):
                _warn(f"Seat {seat}'s button is stuck. It cannot race until it is released.")
            stuck = races.latch.stuck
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


def _greeting(probe: Probe, simulate: bool) -> str:
    pins = ", ".join(f"seat {seat} on GPIO {pin}" for seat, pin in probe.buttons.items())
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
