"""What has just happened, for everybody."""

from kiosk.locale import Words
from kiosk.rules.game import Names
from kiosk.rules.games import GAMES
from kiosk.table.snapshot import MatchState


def story(match: MatchState, names: Names, lines: int) -> list[Words]:
    """The latest first."""
    tell, told = GAMES[match.header.game].tell, list[Words]()
    for event in reversed(match.events):
        if len(told) == lines:
            break
        if line := tell(event, names):
            told.append(line)
    return told
