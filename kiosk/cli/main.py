"""Finds the subcommand, and turns a `Problem` into a plain message."""

import importlib
import os
import sys
from typing import Annotated

import typer

from kiosk.locale import Problem
from kiosk.locale.catalog import Translator, system_language

COMMANDS = (
    "play",
    "demo",
    "replay",
    "history",
    "arena",
    "buttons",
    "selftest",
    "doctor",
    "config",
    "dealer",
)


def main() -> None:
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in _OWN_OPTIONS):
        arguments.insert(0, "play")
    try:
        if arguments[0] in COMMANDS:
            _command(arguments[0])(arguments[1:], prog_name=f"gringo {arguments[0]}")
        else:
            _overview()(arguments, prog_name="gringo")
    except Problem as problem:
        sys.exit(f"gringo: {Translator(system_language())(problem.words)}")
    except BrokenPipeError:
        # Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)


_OWN_OPTIONS = ("--help", "--version")


def _command(name: str) -> typer.Typer:
    """Imported only when wanted, so that no command pays for another's libraries."""
    app: typer.Typer = importlib.import_module(f"kiosk.cli.{name}").app
    return app


def _overview() -> typer.Typer:
    app = typer.Typer(add_completion=False)

    @app.callback(invoke_without_command=True)
    def gringo(
        show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
    ) -> None:
        """A card table for Gringo and Eleven. With no command, it opens the table."""
        if show_version:
            from importlib.metadata import version

            print(f"gringo {version('gringo-kiosk')}")

    for name in COMMANDS:
        summary = importlib.import_module(f"kiosk.cli.{name}").__doc__
        app.command(name, help=summary)(lambda: None)
    return app
