"""A usage line in the usual notation."""

from typing import Any

from typer.core import TyperCommand


class PlainUsage(TyperCommand):
    """Typer puts braces round a required argument, which a newcomer may type."""

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        return [piece.strip("{}") for piece in super().collect_usage_pieces(ctx)]
