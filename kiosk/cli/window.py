"""The options that the commands with a window share."""

import re
from pathlib import Path
from typing import Annotated

import typer

Size = Annotated[
    str | None, typer.Option("--size", metavar="WxH", help="The window's size, as 1280x720.")
]
Record = Annotated[
    Path | None,
    typer.Option("--record", metavar="FILE", help="Also write the record there, line by line."),
]
_LEAST, _MOST = 320, 7680


def size_of(text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    found = re.fullmatch(r"\s*([0-9]{1,5})\s*[xX×]\s*([0-9]{1,5})\s*", text)
    if not found or not all(_LEAST <= int(side) <= _MOST for side in found.groups()):
        advice = f"give a width and a height from {_LEAST} to {_MOST}, as in 1280x720"
        raise typer.BadParameter(advice, param_hint="--size")
    return int(found[1]), int(found[2])
