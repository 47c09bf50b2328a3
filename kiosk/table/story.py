"""What has just happened, for everybody."""

from kiosk.locale import Words
from kiosk.rules.game import Names, Rulebook
from kiosk.table.snapshot import MatchState


def story(match: MatchState, book: Rulebook, names: Names, lines: int) -> list[Words]:
    """The latest first."""
    tell, told = book.tell, list[Words]()
    for event in reversed(match.events):
        if len(told) == lines:
            break
        if line := tell(event, names):
            told.append(line)
    return told
