"""Check a settings file, and print the settings in force."""

from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.command()
def config(
    file: Annotated[
        Path | None,
        typer.Argument(
            metavar="FILE", help="Left out: your own file, or else /etc/gringo/gringo.toml."
        ),
    ] = None,
    named: Annotated[
        Path | None, typer.Option("--config", metavar="FILE", help="The same, as other commands.")
    ] = None,
) -> None:
    """Check a settings file, and print the settings in force as TOML."""
    from kiosk.files import printable
    from kiosk.settings import load, path_in_force
    from kiosk.settings.keys import as_toml

    file = file or named
    settings = load(file)
    if file is None:
        source = path_in_force() or "no file, so these are the defaults"
        typer.echo(f"Read from {printable(source)}.", err=True)
    typer.echo(as_toml(settings).encode(), nl=False)
