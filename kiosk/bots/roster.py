"""Every bot, by game and name."""

from kiosk.bots import eleven, gringo
from kiosk.bots.bot import Bot, BotMaker
from kiosk.rules.actions import Seat
from kiosk.rules.game import Header

ROSTER: dict[str, dict[str, BotMaker]] = {"gringo": gringo.BOTS, "eleven": eleven.BOTS}
"""Each game has the table's `LEVELS`, and the arena's baselines `random` and `simple`."""


def make_bot(header: Header, seat: Seat, level: str) -> Bot:
    """A bot that has seen nothing yet. `level` is a name in the game's roster."""
    return ROSTER[header.game][level](seat, header)
