"""Play bots against bots, with no screen, and say who wins how often."""

import json
import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import typer

from kiosk.bots.arena import Played, Results, play_deal
from kiosk.cli.entrants import described, find_bot
from kiosk.files import cause_of
from kiosk.games import GAMES
from kiosk.locale import Problem
from kiosk.rules.record import entry_of

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

MAX_DEALS = 1_000_000
_BATCH = 20
_WITH_BOTS = [name for name, game in GAMES.items() if game.bots]


@app.command(help=__doc__)
def arena(
    game: Annotated[str, typer.Option(metavar="G", help=" or ".join(_WITH_BOTS))],
    bots: Annotated[
        str,
        typer.Option(
            metavar="A,B,…",
            help="One for each seat: easy, normal, expert, simple, random, "
            "or your own as path.py:Name or module:Name.",
        ),
    ],
    deals: Annotated[int, typer.Option(metavar="N", min=1, max=MAX_DEALS)] = 1000,
    seed: Annotated[int, typer.Option(metavar="S", help="The same seed, the same deals.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
    records: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write each deal's record there.")
    ] = None,
) -> None:
    contest = _Contest(game, tuple(name.strip() for name in bots.split(",")), seed, records)
    contest.check()
    all_results = [Results() for _ in contest.names]
    for points in _with_progress(contest, deals):
        for results, own in zip(all_results, points, strict=True):
            results.add(own, points)
    (_print_json if as_json else _print_table)(contest, all_results)


@dataclass(frozen=True)
class _Contest:
    """Holds names and not bots, because it is sent to other processes."""

    game: str
    names: tuple[str, ...]
    seed: int
    records: Path | None

    def check(self) -> None:
        if self.game not in _WITH_BOTS:
            raise Problem(f"There are no bots for {self.game!r}. Choose {' or '.join(_WITH_BOTS)}.")
        players = GAMES[self.game].rules.players
        if len(self.names) not in players:
            raise Problem(
                f"{self.game} needs {players[0]} to {players[-1]} bots, and --bots names "
                f"{len(self.names)}. Give one for each seat, with commas between."
            )
        for name in self.names:
            find_bot(self.game, name)

    def play_all(self, numbers: range) -> list[list[int]]:
        return [self.play(number) for number in numbers]

    def play(self, number: int) -> list[int]:
        entrants = [(name, find_bot(self.game, name)) for name in self.names]
        try:
            played = play_deal(GAMES[self.game].rules, entrants, self.seed, number)
        except Problem:
            raise
        except BaseException as error:  # Even `sys.exit` is only this bot's failure.
            raise Problem(f"A bot failed in deal {number + 1}: {described(error)}") from None
        if self.records:
            _write(self.records / f"{self.game}-{self.seed}-{number + 1:06}.jsonl", played)
        return played.points


def _write(path: Path, played: Played) -> None:
    entries = [entry_of(played.header), *map(entry_of, played.actions)]
    lines = (json.dumps(entry) + "\n" for entry in entries)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("".join(lines), encoding="utf-8")
    except OSError as error:
        raise Problem(
            f"{path} cannot be written: {cause_of(error)}. Give --records another folder."
        ) from None


def _with_progress(contest: _Contest, deals: int) -> Iterator[list[int]]:
    from rich.console import Console
    from rich.progress import track

    console = Console(stderr=True)
    cores = min(len(os.sched_getaffinity(0)), -(-deals // _BATCH))
    pool = ProcessPoolExecutor(cores, initializer=_follow_parent)
    try:
        starts = range(0, deals, _BATCH)
        batches = [pool.submit(contest.play_all, range(deals)[at : at + _BATCH]) for at in starts]
        every_deal = (points for batch in batches for points in batch.result())
        yield from track(
            every_deal,
            "Dealing",
            deals,
            console=console,
            transient=True,
            disable=not console.is_terminal,
        )
    except BrokenProcessPool:
        raise Problem("A process of the arena died. Does a bot exit, or fill the memory?") from None
    except KeyboardInterrupt:
        console.print("gringo: Stopped before the last deal, so there is no result.")
        raise
    finally:
        # A bot that hangs would never finish its batch.
        for worker in multiprocessing.active_children():
            worker.kill()
        pool.shutdown()


def _follow_parent() -> None:
    """A worker leaves Ctrl-C to the process that started it, and ends if that one is killed."""

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()


def _print_json(contest: _Contest, all_results: list[Results]) -> None:
    bots = [
        {
            "name": name,
            "win_share": results.win_share,
            "mean_points": results.mean_points,
            "win_interval": results.win_interval(),
            "points_margin": results.points_margin(),
        }
        for name, results in zip(contest.names, all_results, strict=True)
    ]
    print(json.dumps({"bots": bots}))


def _print_table(contest: _Contest, all_results: list[Results]) -> None:
    width = max(map(len, ("Bot", *contest.names)))
    print(f"Seat  {'Bot':{width}}    Wins    95% interval  Mean points")
    for seat, (name, results) in enumerate(zip(contest.names, all_results, strict=True), 1):
        interval = "{:.1%} to {:.1%}".format(*results.win_interval())
        margin = results.points_margin()
        points = f"{results.mean_points:5.1f}" + ("" if margin is None else f" ± {margin:.1f}")
        print(f"{seat:4}  {name:{width}}  {results.win_share:6.1%}  {interval:>14}  {points}")
    deals = len(all_results[0].points)
    print(f"Deals: {deals}. Seed: {contest.seed}. An even share is {1 / len(all_results):.1%}.")
