"""What the table and the arena ask of a bot."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any, Protocol, TypeAlias, runtime_checkable

from kiosk.locale import Phrase, Words
from kiosk.rules.actions import Move, Seat
from kiosk.rules.game import Event, Header

LEVELS = ("easy", "normal", "expert")


class Bot(Protocol):
    """Only `observe` changes a bot, so its seat's events are enough to rebuild its memory.

    `view` is its seat's view, of its own game's class.
    """

    def observe(self, event: Event) -> None: ...

    def decide(self, view: Any, rng: Random) -> Move:
        """A legal move. Asked only when the view asks one of its seat."""

    def presses(self, view: Any, rng: Random) -> bool:
        """Whether it wants the race that has just opened. Asked once, if it is entitled."""


@runtime_checkable
class Adviser(Bot, Protocol):
    """A bot that can give hints."""

    def explain(self, view: Any, move: Move, names: Mapping[Seat, Words]) -> Phrase:
        """What the move is and why it is good, in one line, to the player who would make it."""


BotMaker: TypeAlias = Callable[[Seat, Header], Bot]
