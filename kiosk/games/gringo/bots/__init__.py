"""Gringo's bots: three levels for the table, and two baselines for the arena."""

from kiosk.bots.bot import BotMaker
from kiosk.games.gringo.bots.baselines import AtRandom, Simple
from kiosk.games.gringo.bots.expert import Expert
from kiosk.games.gringo.bots.plain import Easy, Normal

BOTS: dict[str, BotMaker] = {
    "easy": Easy,
    "normal": Normal,
    "expert": Expert,
    "random": AtRandom,
    "simple": Simple,
}
