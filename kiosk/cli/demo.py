"""Watch robots play on the real screen."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from kiosk.cli.options import Record, Size, size_of

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.command()
def demo(
    game: Annotated[str, typer.Option(help="gringo or eleven.")] = "gringo",
    seats: Annotated[int, typer.Option(metavar="N", help="How many robots play.")] = 4,
    deals: Annotated[
        int | None, typer.Option(metavar="K", min=1, help="Exit after so many deals.")
    ] = None,
    speed: Annotated[
        float, typer.Option(metavar="X", help="How many times as fast, from 0.1 to 1000.")
    ] = 1,
    record: Record = None,
    shots: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Save a PNG each turn. Needs no display.")
    ] = None,
    size: Size = None,
) -> None:
    """Watch robots play on the real screen."""
    from kiosk.app import Options, run
    from kiosk.cli.demo_runner import DemoRunner
    from kiosk.games import GAMES
    from kiosk.settings import load
    from kiosk.table.lobby import bots_only

    if not 0.1 <= speed <= 1000:
        raise typer.BadParameter("give a number from 0.1 to 1000", param_hint="--speed")
    runner = DemoRunner(bots_only(GAMES[game], seats), deals, shots)
    with TemporaryDirectory(prefix="gringo-demo-") as data:
        options = Options(
            settings=load(None),
            data=Path(data),
            record=record,
            size=size_of(size),
            offscreen=shots is not None and not os.environ.get("DISPLAY"),
            hardware=False,
            speed=speed,
        )
        run(options, runner.attend)
    runner.sum_up()
