"""Eleven's bots: three levels for the table, and two baselines for the arena."""

from kiosk.bots.bot import BotMaker
from kiosk.bots.eleven.baselines import RandomBot, Simple
from kiosk.bots.eleven.expert import Expert
from kiosk.bots.eleven.plain import Easy, Normal

BOTS: dict[str, BotMaker] = {
    "easy": Easy,
    "normal": Normal,
    "expert": Expert,
    "random": RandomBot,
    "simple": Simple,
}
