"""Finds the subcommand, and turns a `Problem` into a plain message."""

import errno
import importlib
import os
import sys
from io import TextIOWrapper
from pathlib import Path
from typing import Annotated, NoReturn, cast

import typer

from kiosk.files import cause_of
from kiosk.locale import Problem, Words, say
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
    _prepare_output()
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in _OWN_OPTIONS):
        arguments.insert(0, "play")
    try:
        _run(arguments)
    except Problem as problem:
        _fail(arguments[0], problem.words)
    except BrokenPipeError:
        _drop_output()
        sys.exit(1)
    except OSError as error:
        # A command explains the files that it opens, so one with no name is the output.
        if error.errno not in _NO_OUTPUT or error.filename:
            raise
        _drop_output()
        _fail(arguments[0], say("The output cannot be written: {cause}.", cause=cause_of(error)))


_OWN_OPTIONS = ("--help", "--version")
_NO_OUTPUT = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EBADF, errno.EIO)
_IN_THE_SETTINGS_LANGUAGE = ("replay", "history")


def _prepare_output() -> None:
    """What goes to a closed stream is dropped. A letter that the terminal lacks becomes "?"."""
    sys.stdout = sys.stdout or Path(os.devnull).open("w")  # noqa: SIM115
    sys.stderr = sys.stderr or Path(os.devnull).open("w")  # noqa: SIM115
    cast(TextIOWrapper, sys.stdout).reconfigure(errors="replace")


def _run(arguments: list[str]) -> None:
    try:
        if arguments[0] in COMMANDS:
            _command(arguments[0])(arguments[1:], prog_name=f"gringo {arguments[0]}")
        else:
            _overview()(arguments, prog_name="gringo")
    finally:
        sys.stdout.flush()  # At exit it would be too late to explain a failure.


def _drop_output() -> None:
    """Python would complain again when it flushes at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _fail(command: str, words: Words) -> NoReturn:
    text = Translator(system_language())
    if command in _IN_THE_SETTINGS_LANGUAGE:
        from kiosk.cli.language import translator

        text = translator(quiet=True)
    sys.exit(f"gringo: {text(words)}")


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
