"""Run race after race on the real buttons, with no screen."""

import os
import signal
from contextlib import suppress
from typing import Annotated

import typer

from kiosk.cli.options import Config
from kiosk.locale import Problem

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.command()
def buttons(
    config: Config = None,
    learning: Annotated[
        bool, typer.Option("--learn", help="First ask for each seat's button, and save them.")
    ] = False,
    seats: Annotated[
        list[int] | None,
        typer.Option("--seat", min=1, max=6, metavar="N", help="Learn only this seat. Repeatable."),
    ] = None,
    simulate: Annotated[
        bool, typer.Option("--simulate", help="Watch simulated players run a few races.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON line a race.")] = False,
    lamps_off: Annotated[
        bool, typer.Option("--lamps-off", help="Only put out lamps that a crash left lit.")
    ] = False,
) -> None:
    """Run race after race on the real buttons, with no screen, until Ctrl-C.

    Each race closes 0.5 s after its first press, and the next opens at once.
    """
    from kiosk.checks.commentary import commentate
    from kiosk.checks.learn import learn
    from kiosk.panel import NoChip, put_out_lamps
    from kiosk.rules.actions import SEATS
    from kiosk.settings import Settings, load
    from kiosk.usb.lamps import put_out_buzzers

    if learning and (simulate or lamps_off):
        raise Problem("--learn needs real presses. Leave out --simulate and --lamps-off.")
    if seats and not learning:
        raise Problem("--seat says which seats to learn. Add --learn.")
    is_new = learning and config and not os.path.lexists(config)
    settings = Settings() if is_new else load(config)
    if lamps_off:
        with suppress(NoChip):
            if not simulate:
                put_out_buzzers(settings.usb.by_seat)
                put_out_lamps(settings.panel)
        return
    # So that the lamps go out however it is stopped.
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        if learning:
            settings = learn(settings, config, seats or SEATS, as_json)
        commentate(settings, simulate=simulate, as_json=as_json)
