"""Eleven's bots: three levels for the table, and two baselines for the arena."""

from kiosk.bots.bot import BotMaker
from kiosk.bots.eleven.baselines import RandomBot, Simple
from kiosk.bots.eleven.plain import Easy, Normal

BOTS: dict[str, BotMaker] = {
    "easy": Easy,
    "normal": Normal,
    "random": RandomBot,
    "simple": Simple,
}
