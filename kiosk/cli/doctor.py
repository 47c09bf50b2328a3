"""Check this computer, and give a remedy for each failure."""

from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.command()
def doctor(
    config: Annotated[Path | None, typer.Option(metavar="FILE", help="The settings file.")] = None,
    data: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where matches are kept.")
    ] = None,
) -> None:
    """Check this computer, and give a remedy for each failure."""
    from kiosk.checks import report
    from kiosk.checks.check import Check
    from kiosk.checks.dealer import check_dealer
    from kiosk.checks.doctor import check_machine
    from kiosk.checks.machine import Machine
    from kiosk.locale import Problem
    from kiosk.settings import Settings, load, path_in_force
    from kiosk.store.folder import data_folder

    try:
        settings = load(config)
        found = f"The settings come from {path_in_force(config) or 'the defaults'}."
        checks = [Check("settings.file", "pass", found)]
    except Problem as problem:
        settings = Settings()
        remedy = "Put that right. The checks below use the defaults."
        checks = [Check("settings.file", "fail", problem.words, remedy)]
    checks += check_machine(Machine(), settings, data_folder(data))
    checks += check_dealer(settings.dealer, table_may_run=True)
    typer.echo("\n".join([*map(report.as_text, checks), report.summary(checks)]))
    raise typer.Exit(0 if report.is_sound(checks) else 1)
