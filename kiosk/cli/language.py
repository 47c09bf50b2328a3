"""The language of the commands that only read: `replay` and `history`."""

import typer

from kiosk.locale import Problem
from kiosk.locale.catalog import Translator, system_language
from kiosk.settings import load


def translator(*, quiet: bool = False) -> Translator:
    """In the settings' language. A wrong setting is mentioned unless `quiet`, and stops nothing."""
    try:
        return Translator(load().language)
    except Problem as problem:
        text = Translator(system_language())
        if not quiet:
            typer.echo(f"gringo: {text(problem.words)}", err=True)
        return text
