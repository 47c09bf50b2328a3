"""Eleven's bots: three levels for the table, and two baselines for the arena."""

from kiosk.bots.bot import BotMaker
from kiosk.games.eleven.bots.baselines import RandomBot, Simple
from kiosk.games.eleven.bots.expert import Expert
from kiosk.games.eleven.bots.plain import Easy, Normal

BOTS: dict[str, BotMaker] = {
    "easy": Easy,
    "normal": Normal,
    "expert": Expert,
    "random": RandomBot,
    "simple": Simple,
}
