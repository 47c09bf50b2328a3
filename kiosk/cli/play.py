"""Open the table."""

import gc
import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from kiosk.cli.options import Record, Size, size_of
from kiosk.locale import Problem, Words
from kiosk.phones.announcers import Announcers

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
    tv: Annotated[
        bool, typer.Option("--tv", help="On a television: it shows a code, and phones do the rest.")
    ] = False,
    phones: Annotated[
        bool, typer.Option("--phones", help="Print each seat's address for pairing a phone.")
    ] = False,
    config: Annotated[Path | None, typer.Option(metavar="FILE", help="The settings file.")] = None,
    data: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where matches are kept.")
    ] = None,
) -> None:
    """Open the table."""
    # Start-up makes next to no garbage. The stage turns collection on again when it runs.
    gc.disable()

    from kiosk.app import Options, run
    from kiosk.games import RULEBOOKS
    from kiosk.service import find_service
    from kiosk.service.log import logging_to_the_journal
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
    service = find_service()
    options = Options(
        settings=settings,
        data=data_folder(data),
        config=config,
        record=record,
        start_from=read_record(start_from, RULEBOOKS) if start_from else None,
        size=size_of(size),
        kiosk=kiosk,
        tv=tv or settings.screen.facing == "tv",
        # A service's output goes to the journal, which is no place for a code.
        announcers=Announcers() if service and not phones else _announcers(of_seats=phones),
        # With a bad file the wiring is unknown, and a default lamp pin might be a button's.
        hardware=not troubles,
        troubles=troubles,
        service=service,
    )
    with logging_to_the_journal() if service else nullcontext():
        run(options)
    raise typer.Exit(service.exit_status if service else 0)


def _announcers(*, of_seats: bool) -> Announcers:
    return Announcers(
        _print_seats if of_seats else None,
        lambda url: print(f"everybody: {url}", flush=True),
        lambda words: print(f"gringo: {words}", file=sys.stderr),
    )


def _print_seats(addresses: dict[int, str]) -> None:
    print(*(f"seat {seat}: {url}" for seat, url in addresses.items()), sep="\n", flush=True)
