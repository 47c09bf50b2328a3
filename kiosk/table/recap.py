"""What a seat missed: the last lap's public events, for as long as it is looking them over."""

from kiosk.locale import say
from kiosk.rules.game import Event, Refused
from kiosk.rules.stock import Drew, Took
from kiosk.table.snapshot import MatchState


def last_lap(events: tuple[Event, ...], players: int) -> tuple[Event, ...]:
    """One turn each. A draw from the stock begins most turns, and is not worth telling."""
    turns = [index for index, event in enumerate(events) if isinstance(event, Drew | Took)]
    lap = events[turns[-players:][0] :] if turns else ()
    return tuple(event for event in lap if not isinstance(event, Drew))


class Recap:
    """One seat's. The game goes on meanwhile, and adds nothing to it."""

    def __init__(self) -> None:
        self.events: tuple[Event, ...] = ()
        self._shown: tuple[Event, ...] = ()
        """All that the table has shown, which a card still in the air is not."""
        self._players = 0
        self._was_looked_at = False

    def follow(self, state: MatchState, *, is_allowed: bool, is_uncovered: bool) -> None:
        """One that lies under cover is over when the hand that uncovered it closes."""
        self._players = len(state.players)
        if not (state.card_is_coming or state.keeps_a_secret):
            self._shown = state.events
        if not is_allowed or (self._was_looked_at and not is_uncovered):
            self.close()
        self._was_looked_at = bool(self.events) and is_uncovered

    def switch(self) -> None:
        if self.events:
            self.close()
        elif lap := last_lap(self._shown, self._players):
            self.events = lap
        else:
            raise Refused(say("Nobody has played yet."))

    def close(self) -> None:
        self.events = ()
