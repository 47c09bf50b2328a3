"""List the stored matches, or print one as a record."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer
from msgspec.structs import replace

from kiosk.cli.language import translator
from kiosk.cli.options import Data, PlainUsage
from kiosk.files import printable
from kiosk.games import RULEBOOKS
from kiosk.locale import say
from kiosk.locale.catalog import Translator
from kiosk.store.database import explained
from kiosk.store.folder import data_folder, store_in
from kiosk.store.history import History
from kiosk.store.lines import spell
from kiosk.store.records import record_of
from kiosk.table.archive import PastMatch
from kiosk.table.past import length_of, names_of, title_of

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

_PAGE = 500


@app.callback(invoke_without_command=True)
def history(
    context: typer.Context,
    as_json: Annotated[bool, typer.Option("--json", help="One JSON line for each match.")] = False,
    data: Data = None,
) -> None:
    """List the stored matches, the latest first. It is safe while the table is running."""
    context.obj = data
    if context.invoked_subcommand:
        return
    text = translator()
    match = None
    for match in _all_matches(_history(data)):
        line = spell(replace(match, people={})) if as_json else printable(_line(match, text))
        typer.echo(line.encode())
    if match is None:
        typer.echo(text(say("No matches yet.")), err=as_json)


@app.command(cls=PlainUsage)
def export(
    context: typer.Context,
    match_id: Annotated[int, typer.Argument(metavar="ID")],
    data: Data = None,
) -> None:
    """Print a match's record, for `gringo replay` or `gringo play --from`."""
    entries = _history(data or context.obj).entries(match_id)
    typer.echo(record_of(entries).encode(), nl=False)


def _history(data: Path | None) -> History:
    folder = data_folder(data)
    with explained(folder):
        if data or folder.exists():
            next(folder.iterdir(), None)  # A folder that cannot be listed must not pass for empty.
        return History(store_in(folder))


def _all_matches(stored: History) -> Iterator[PastMatch]:
    before = None
    while page := stored.matches(_PAGE, before):
        yield from page
        before = page[-1].id


def _line(match: PastMatch, text: Translator) -> str:
    names = names_of(match, text)
    score = ", ".join(f"{name}: {match.standings[seat].total}" for seat, name in names.items())
    deals = length_of(match, RULEBOOKS)
    if not match.finished:
        deals = say("{deals}, unfinished", deals=deals)
    start = f"{match.id:>4}  {match.date:10}  {text(title_of(match, RULEBOOKS))}, {text(deals)}"
    return f"{start} · {score}" if score else start
