"""Gringo's bots: three levels for the table, and two baselines for the arena."""

from kiosk.bots.bot import BotMaker
from kiosk.bots.gringo.baselines import AtRandom, Simple
from kiosk.bots.gringo.plain import Easy, Normal

BOTS: dict[str, BotMaker] = {
    "easy": Easy,
    "normal": Normal,
    "expert": Normal,
    "random": AtRandom,
    "simple": Simple,
}
