"""Both games with real cards: the table knows none, and keeps the calls, the turn and the score.

docs/real-cards.md says what it follows, and what it leaves to the players.
"""

from collections.abc import Callable

from kiosk.locale import say
from kiosk.rules import eleven, gringo
from kiosk.rules.actions import Action
from kiosk.rules.game import Header, Rulebook
from kiosk.rules.real.actions import ELEVEN_ACTIONS, GRINGO_ACTIONS
from kiosk.rules.real.game import RealGame
from kiosk.rules.real.telling import tell
from kiosk.rules.real.ways import ElevenWays, GringoWays, Ways


def _real(
    book: Rulebook, ways: Callable[[Header], Ways], actions: tuple[type[Action], ...]
) -> Rulebook:
    return Rulebook(
        name=f"{book.name}-real",
        title=say("{game} with real cards", game=book.title),
        players=book.players,
        house_rules=book.house_rules,
        actions=actions,
        start=lambda header: RealGame(header, ways(header)),
        tell=tell,
        on_screen=False,
    )


RULEBOOKS = (
    _real(gringo.RULEBOOK, GringoWays, GRINGO_ACTIONS),
    _real(eleven.RULEBOOK, ElevenWays, ELEVEN_ACTIONS),
)
