"""Keeps a stand-in's wins and calls out of the history of the person whose seat it plays."""

from msgspec.structs import replace

from kiosk.rules.actions import Seat
from kiosk.rules.game import Game, Standing


class StandIns:
    """A game counts by the deal, so all of a deal in which a stand-in moved is left out."""

    def __init__(self) -> None:
        self._own_before: dict[Seat, Standing] = {}
        """As this deal began, for each seat at which a stand-in has moved in it."""
        self._not_own: dict[Seat, Standing] = {}
        """Over the earlier deals."""

    def will_move(self, seat: Seat, game: Game) -> None:
        if seat not in self._own_before:
            self._own_before[seat] = self.own(game)[seat]

    def dealt(self, game: Game) -> None:
        for seat, own in self._own_before.items():
            self._not_own[seat] = less(game.standings()[seat], own)
        self._own_before = {}

    def own(self, game: Game) -> dict[Seat, Standing]:
        """The score stays the seat's, whoever earned it."""
        standings = {**game.standings()}
        for seat, not_own in self._not_own.items():
            standings[seat] = less(standings[seat], not_own)
        for seat, own in self._own_before.items():
            standings[seat] = replace(own, total=standings[seat].total, leads=standings[seat].leads)
        return standings


def less(whole: Standing, part: Standing) -> Standing:
    return replace(
        whole,
        wins=whole.wins - part.wins,
        right_calls=whole.right_calls - part.right_calls,
        wrong_calls=whole.wrong_calls - part.wrong_calls,
    )
