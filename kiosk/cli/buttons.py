"""Run race after race on the real buttons, with no screen."""

import signal
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.command()
def buttons(
    config: Annotated[Path | None, typer.Option(metavar="FILE", help="The settings file.")] = None,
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
    from kiosk.panel import NoChip, put_out_lamps
    from kiosk.settings import load

    settings = load(config)
    if lamps_off:
        with suppress(NoChip):
            if not simulate:
                put_out_lamps(settings.panel)
        return
    # So that the lamps go out however it is stopped.
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        commentate(settings, simulate=simulate, as_json=as_json)
