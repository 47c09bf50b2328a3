"""What can happen with real cards. A `Deal` names no card, and only begins the next deal."""

from typing import Literal, TypeAlias

from kiosk.rules.actions import Action, Deal, Draw, Move, Race, Take
from kiosk.rules.gringo.actions import Block

Landing: TypeAlias = Literal["dealt", "empty", "jam", "no_home", "absent", "unknown"]


class Launch(Action, frozen=True):
    """The dealer is about to be told to throw the next card that is owed."""


class Land(Action, frozen=True):
    outcome: Landing


class Rearm(Action, frozen=True):
    """A claim has been shown for long enough."""


class Load(Move, frozen=True):
    """The pack is in the dealer, which may deal the hands."""


class Stop(Move, frozen=True):
    """The dealer is to throw no more for now."""


class Retry(Move, frozen=True):
    """The dealer is to go on. If it was in doubt, the card did not come out."""


class Arrived(Move, frozen=True):
    """The card in doubt did come out."""


class Give(Move, frozen=True):
    """The cards that were owed have been given by hand."""


class Manual(Move, frozen=True):
    """The rest of this deal is played without the dealer."""


class Skip(Move, frozen=True):
    """Whoever's turn it is gets no card. Anybody may say so."""


class Win(Move, frozen=True):
    """Rock, paper, scissors, which is played with real hands too."""


class Right(Move, frozen=True):
    pass


class Wrong(Move, frozen=True):
    pass


class Accident(Move, frozen=True):
    pass


class Penalty(Move, frozen=True):
    """The claimer got the discard, and so is owed a card from the stock."""


class Count(Move, frozen=True):
    """Play is over, and the points are to be entered."""


class Score(Move, frozen=True):
    points: int


class Tally(Move, frozen=True):
    """A score, given as the cards that are left."""

    ranks: tuple[str, ...]


class Undo(Move, frozen=True):
    pass


_SHARED = (
    *(Deal, Race, Launch, Land),
    *(Load, Stop, Retry, Arrived, Give, Manual, Draw, Take, Skip),
    *(Accident, Count, Score, Tally, Undo),
)
GRINGO_ACTIONS: tuple[type[Action], ...] = (*_SHARED, Block, Win, Right, Wrong)
ELEVEN_ACTIONS: tuple[type[Action], ...] = (*_SHARED, Rearm, Penalty)


def do_of(action: Action | type[Action]) -> str:
    return str(action.__struct_config__.tag)
