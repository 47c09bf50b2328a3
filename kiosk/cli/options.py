"""What the commands share: some options, and a usage line."""

import re
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

Config = Annotated[Path | None, typer.Option(metavar="FILE", help="The settings file.")]
Data = Annotated[Path | None, typer.Option(metavar="DIR", help="The data folder, if not your own.")]
Size = Annotated[
    str | None, typer.Option("--size", metavar="WxH", help="The window's size, as 1280x720.")
]
Record = Annotated[
    Path | None,
    typer.Option("--record", metavar="FILE", help="Also write the record there, line by line."),
]
_LEAST, _MOST = 320, 7680


class PlainUsage(TyperCommand):
    """Typer puts braces round a required argument, which a newcomer may type."""

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        return [piece.strip("{}") for piece in super().collect_usage_pieces(ctx)]


def size_of(text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    found = re.fullmatch(r"\s*([0-9]{1,5})\s*[xX×]\s*([0-9]{1,5})\s*", text)
    if not found or not all(_LEAST <= int(side) <= _MOST for side in found.groups()):
        advice = f"give a width and a height from {_LEAST} to {_MOST}, as in 1280x720"
        raise typer.BadParameter(advice, param_hint="--size")
    return int(found[1]), int(found[2])
