"""Check this computer, and give a remedy for each failure."""

import typer

from kiosk.cli.options import Config, Data

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.command()
def doctor(config: Config = None, data: Data = None) -> None:
    """Check this computer, and give a remedy for each failure."""
    from kiosk.checks import report
    from kiosk.checks.check import Check
    from kiosk.checks.computer import Computer
    from kiosk.checks.dealer import check_dealer
    from kiosk.checks.doctor import check_computer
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
    checks += check_computer(Computer(), settings, data_folder(data))
    checks += check_dealer(settings.dealer, table_may_run=True)
    typer.echo(report.as_page(checks))
    raise typer.Exit(0 if report.is_sound(checks) else 1)
