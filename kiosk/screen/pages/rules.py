"""A game's rules as the table shows them: the written page, and the house rules in force."""

from functools import cache, partial
from pathlib import Path

from kiosk.locale import say
from kiosk.rules.actions import Seat
from kiosk.rules.header import in_force
from kiosk.screen.host import Host
from kiosk.screen.pages.options import describe_seconds, describe_tie
from kiosk.screen.pages.reader import Reader
from kiosk.screen.pages.sheet import Heading
from kiosk.screen.painter import Painter
from kiosk.table.games import Games
from kiosk.table.lobby import house_rules
from kiosk.table.snapshot import Snapshot


def rules_page(host: Host, seat: Seat) -> Reader:
    return Reader(
        host, seat, Heading("reader", say("Rules"), "pages/book"), partial(_text, host.games)
    )


def _text(games: Games, paint: Painter, snapshot: Snapshot) -> str:
    match, chosen, put = snapshot.match, snapshot.preferences, paint.translate
    game = match.header.game if match else chosen.game
    book = games[game].rules
    values = in_force(match.header.rules if match else house_rules(chosen), book.house_rules)
    seconds = match.race_seconds if match else chosen.seconds
    title = say("{game}: the house rules in force", game=book.title)
    rows = [(rule.title, rule.describe(values[rule.key])) for rule in book.house_rules]
    if book.on_screen:
        rows.append((say("Time to press"), describe_seconds(seconds)))
    rows.append((say("It is a tie"), describe_tie(match.tie_ms if match else chosen.tie_ms)))
    lines = [f"# {put(title)}", *(f"- {put(name)}: {put(value)}" for name, value in rows)]
    parts = [_written(games[game].folder, chosen.language), "\n".join(lines)]
    # A newcomer wants the game first, unless the family plays it otherwise.
    is_changed = any(values[rule.key] != rule.values[0] for rule in book.house_rules)
    return "\n\n".join(reversed(parts) if is_changed else parts)


@cache
def _written(folder: Path, language: str) -> str:
    return (folder / f"rules.{language}.md").read_text("utf-8")
