"""Open the table."""

from pathlib import Path
from typing import Annotated

import typer

from kiosk.cli.window import Record, Size, size_of
from kiosk.locale import Problem, Words

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.command()
def play(
    start_from: Annotated[
        Path | None,
        typer.Option("--from", metavar="FILE", help="Go straight on from the end of a record."),
    ] = None,
    record: Record = None,
    size: Size = None,
    kiosk: Annotated[
        bool, typer.Option("--kiosk", help="Full screen, with no way out but its menu.")
    ] = False,
    config: Annotated[Path | None, typer.Option(metavar="FILE", help="The settings file.")] = None,
    data: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where matches are kept.")
    ] = None,
) -> None:
    """Open the table."""
    from kiosk.app import Options, run
    from kiosk.settings import Settings, load
    from kiosk.store.folder import data_folder
    from kiosk.store.records import read_record

    troubles: dict[str, Words] = {}
    try:
        settings = load(config)
    except Problem as problem:
        if not kiosk:
            raise
        settings, troubles["settings"] = Settings(), problem.words
    options = Options(
        settings=settings,
        data=data_folder(data),
        config=config,
        record=record,
        start_from=read_record(start_from) if start_from else None,
        size=size_of(size),
        kiosk=kiosk,
        # With a bad file the wiring is unknown, and a default lamp pin might be a button's.
        hardware=not troubles,
        troubles=troubles,
    )
    run(options)
