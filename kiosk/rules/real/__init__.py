"""A game with real cards: the table knows none, and keeps the calls, the turn and the score.

docs/real-cards.md says what it follows, and what it leaves to the players.
"""

from collections.abc import Callable
from dataclasses import replace

from kiosk.locale import say
from kiosk.rules.actions import Action
from kiosk.rules.game import Header, Rulebook
from kiosk.rules.real.game import RealGame
from kiosk.rules.real.profile import Profile
from kiosk.rules.real.telling import tell


def with_real_cards(
    book: Rulebook, profile: Callable[[Header], Profile], actions: tuple[type[Action], ...]
) -> Rulebook:
    return replace(
        book,
        name=f"{book.name}-real",
        title=say("{game} with real cards", game=book.title),
        actions=actions,
        start=lambda header: RealGame(header, profile(header)),
        tell=tell,
        on_screen=False,
    )
