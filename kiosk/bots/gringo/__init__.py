"""Gringo's bots: three levels for the table, and two baselines for the arena."""

from kiosk.bots.bot import BotMaker
from kiosk.bots.gringo.baselines import AtRandom, Simple
from kiosk.bots.gringo.expert import Expert
from kiosk.bots.gringo.plain import Easy, Normal

BOTS: dict[str, BotMaker] = {
    "easy": Easy,
    "normal": Normal,
    "expert": Expert,
    "random": AtRandom,
    "simple": Simple,
}
