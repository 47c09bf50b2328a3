"""The page on which each game is played."""

from collections.abc import Callable

from kiosk.screen.eleven.board import ElevenBoard
from kiosk.screen.gringo.board import GringoBoard
from kiosk.screen.host import Host, Page
from kiosk.screen.real.board import RealBoard
from kiosk.table.snapshot import MatchState

BOARDS: dict[str, Callable[[Host, MatchState], Page]] = {
    "gringo": GringoBoard,
    "eleven": ElevenBoard,
    "gringo-real": RealBoard,
    "eleven-real": RealBoard,
}
