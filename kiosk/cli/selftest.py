"""Test the buttons, the lamps and the dealer, with no screen."""

import signal
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kiosk.cli.options import Config
from kiosk.locale import Problem

if TYPE_CHECKING:
    from kiosk.checks.selftest import Part

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.command()
def selftest(
    guided: Annotated[
        bool, typer.Option("--guided", help="Light each lamp in turn, for you to press its button.")
    ] = False,
    loopback: Annotated[
        bool, typer.Option("--loopback", help="Time races, with lamp pins joined to button pins.")
    ] = False,
    simulate: Annotated[
        bool, typer.Option("--simulate", help="Use simulated hardware. Alone, run all three parts.")
    ] = False,
    fault: Annotated[
        list[str] | None, typer.Option(help="Put a fault into the simulation, such as stuck:3.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the report as JSON.")] = False,
    junit: Annotated[Path | None, typer.Option(metavar="FILE", help="Write JUnit XML too.")] = None,
    config: Config = None,
) -> None:
    """Test the buttons, the lamps and the dealer, with no screen. By default, unattended."""
    from kiosk.checks import report
    from kiosk.checks.dealer import check_dealer
    from kiosk.checks.probe import RealProbe, SimulatedProbe
    from kiosk.checks.selftest import check_panel
    from kiosk.checks.usb import check_usb
    from kiosk.panel.simulator import Fault
    from kiosk.settings import load

    if fault and not simulate:
        raise Problem("A --fault can only be put into simulated hardware. Add --simulate.")
    parts, settings = _parts(guided, loopback, simulate), load(config)
    faults = [Fault.parse(text) for text in fault or ()]
    probe = SimulatedProbe(settings.panel, faults) if simulate else RealProbe(settings.panel)
    # So that the lamps go out however it is stopped.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    on_usb = {} if simulate or loopback else settings.usb.by_seat
    checks = list(check_panel(probe, parts, partial(_offer, config, simulate), on_usb))
    checks += check_usb(on_usb)
    if "unattended" in parts:
        checks += check_dealer(settings.dealer, simulate)
    typer.echo(report.as_json(checks) if as_json else report.as_page(checks))
    if junit:
        _write(junit, report.as_junit(checks))
    raise typer.Exit(0 if report.is_sound(checks) else 1)


def _parts(guided: bool, loopback: bool, simulate: bool) -> "list[Part]":
    if guided and loopback:
        raise Problem("--loopback needs jumpers that --guided must not have. Run one at a time.")
    if guided or loopback:
        return ["guided" if guided else "loopback"]
    return ["unattended", "guided", "loopback"] if simulate else ["unattended"]


def _offer(config: Path | None, simulate: bool, changes: dict[str, list[int | None]]) -> bool:
    from kiosk.files import printable
    from kiosk.settings import save
    from kiosk.settings.kinds import spelled

    typer.echo("Some wires are crossed. These settings would put that right:", err=True)
    for key, pins in changes.items():
        typer.echo(f"  {key} = {spelled(pins)}", err=True)
    if simulate:
        typer.echo("The wires are simulated, so nothing is saved.", err=True)
        return False
    try:
        if typer.confirm("Save them?", err=True):
            typer.echo(f"Saved in {printable(save(config, changes))}.", err=True)
            return True
    except typer.Abort:
        typer.echo(err=True)
    except Problem as problem:
        typer.echo(f"{problem.words} Nothing was saved.", err=True)
    return False


def _write(path: Path, data: bytes) -> None:
    from kiosk.files import unwritable

    try:
        path.write_bytes(data)
    except OSError as error:
        raise unwritable(path, error) from error
