"""A game's rules as a player reads them: the written page, and the house rules in force."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Literal

from kiosk.locale import say
from kiosk.locale.catalog import Translator
from kiosk.rules.header import in_force
from kiosk.table.games import Games
from kiosk.table.lobby import house_rules
from kiosk.table.options import race_rules_of
from kiosk.table.snapshot import Snapshot


def rules_text(games: Games, snapshot: Snapshot, put: Translator) -> str:
    """Of the match that is on, or else of the next."""
    match, chosen = snapshot.match, snapshot.preferences
    game = games[match.header.game if match else chosen.game]
    book = game.rules
    values = in_force(match.header.rules if match else house_rules(chosen), book.house_rules)
    race = (match.race_seconds, match.tie_ms) if match else (chosen.seconds, chosen.tie_ms)
    every = {**values, "seconds": race[0], "tie_ms": race[1]}
    title = say("{game}: the house rules in force", game=book.title)
    lines = [
        f"- {put(rule.title)}: {put(rule.describe(every[rule.key]))}"
        for rule in (*book.house_rules, *race_rules_of(book))
    ]
    parts = [_written(game.folder, put.language), "\n".join([f"# {put(title)}", *lines])]
    # A newcomer wants the game first, unless the family plays it otherwise.
    is_changed = any(values[rule.key] != rule.values[0] for rule in book.house_rules)
    return "\n\n".join(reversed(parts) if is_changed else parts)


def blocks(text: str) -> Iterator[tuple[Literal["heading", "bullet", "paragraph"], str]]:
    """Each heading (#), bullet (-) and paragraph, as one line."""
    for block in re.split(r"\n\s*\n|\n(?=[-#])", text.strip()):
        line = " ".join(block.split())
        mark, _, rest = line.partition(" ")
        if mark.startswith("#"):
            yield "heading", rest
        elif mark == "-":
            yield "bullet", rest
        else:
            yield "paragraph", line


@cache
def _written(folder: Path, language: str) -> str:
    return (folder / f"rules.{language}.md").read_text("utf-8")
