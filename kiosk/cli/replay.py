"""Tell a recorded match move by move, or print where it ended."""

from pathlib import Path
from typing import Annotated

import msgspec
import typer

from kiosk.cli.language import translator
from kiosk.cli.options import PlainUsage
from kiosk.files import printable
from kiosk.games import RULEBOOKS
from kiosk.locale import Problem, Words, listed, say
from kiosk.locale.catalog import Translator
from kiosk.rules.actions import EVERYONE, Deal
from kiosk.rules.record import action_of
from kiosk.store.lines import spell
from kiosk.store.records import Replay, ReplayedMatch
from kiosk.table.players import Player, name_of, told_apart

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.command(cls=PlainUsage)
def replay(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", readable=False)],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print the last position, one line for each file.")
    ] = False,
    seat: Annotated[
        int | None,
        typer.Option(min=0, max=6, help="Print this seat's view instead; 0 is everyone's."),
    ] = None,
) -> None:
    """Tell a recorded match move by move. The status is 1 if any line is refused."""
    text = translator()
    refused = False
    for path in files:
        played = Replay(path, RULEBOOKS)
        try:
            if as_json or seat is not None:
                _print_end(played, seat, text)
            else:
                _tell(played, text)
            problem = played.problem()
        except Problem as absent:
            problem = absent
        if problem:
            refused = True
            typer.echo(f"gringo: {printable(text(problem.words))}", err=True)
    raise typer.Exit(int(refused))


def _print_end(played: Replay, seat: int | None, text: Translator) -> None:
    for _ in played:
        pass
    match, refusal = played.match, played.refusal
    refused = {"line": refusal.line or 1, "reason": text(refusal.reason)} if refusal else None
    end: object
    if match is None:
        end = {"refused": refused}
    elif seat is None:
        end = {**msgspec.structs.asdict(match.game.position()), "refused": refused}
    elif seat == EVERYONE or seat in match.header.seats:
        end = match.game.view(seat)
    else:
        cause = say("Nobody sits at seat {seat} in this match.", seat=seat)
        typer.echo(spell({"refused": {"line": None, "reason": text(cause)}}).encode())
        raise Problem(say("{file}: {cause}", file=str(played.path), cause=cause))
    typer.echo(spell(end).encode())


def _tell(played: Replay, text: Translator) -> None:
    def show(words: Words) -> None:
        typer.echo(printable(text(words)).encode())

    names: dict[int, str] = {}
    for entry, events in played:
        assert played.match
        if not names:
            names = _names(played.match, text)
            players = listed(f"{name} ({seat})" for seat, name in names.items())
            show(say("{game}: {players}", game=played.match.book.title, players=players))
        for event in events:
            if line := played.match.book.tell(event, names):
                show(line)
        if entry.get("do") == "deal" and "format" not in entry:
            dealt = action_of(entry, played.match.book)
            for seat, cards in sorted(dealt.hands.items()) if isinstance(dealt, Deal) else ():
                show(f"  {names[seat]}: {' '.join(cards)}")
    if played.match:
        totals = played.match.game.position().totals
        score = ", ".join(f"{name}: {totals[seat]}" for seat, name in names.items())
        show(say("Score · {score}", score=score))


def _names(match: ReplayedMatch, text: Translator) -> dict[int, str]:
    players = told_apart({seat: Player(name) for seat, name in match.header.seats.items()})
    return {seat: text(name_of(seat, player)) for seat, player in players.items()}
