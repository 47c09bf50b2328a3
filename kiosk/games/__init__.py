"""The one list of games. Each has a folder here, with all of it but its pure rules."""

from kiosk.games.eleven import ELEVEN
from kiosk.games.gringo import GRINGO
from kiosk.table.games import Games

GAMES = Games(GRINGO, ELEVEN)
RULEBOOKS = GAMES.rulebooks
