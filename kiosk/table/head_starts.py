"""Carries head starts from the remembered people to a match, and reaction times back."""

from msgspec.structs import replace

from kiosk.rules.actions import Seat
from kiosk.table import notes, racers
from kiosk.table.match import Match
from kiosk.table.players import Player
from kiosk.table.racers import LONGEST_MS, HeadStart, HeadStartChoice, Racer
from kiosk.table.seating import Seating


class HeadStarts:
    """A `match` of None means the lobby."""

    def __init__(self, seating: Seating) -> None:
        self._seating = seating

    def shown(self, match: Match | None) -> dict[Seat, HeadStart]:
        if match:
            return match.head_starts
        return racers.head_starts(self._seating.chosen.racers, self._seating.players)

    def choose(self, seat: Seat, choice: HeadStartChoice, match: Match | None) -> None:
        player = (match.players if match else self._seating.players).get(seat)
        if player is None or not player.is_a_persons:
            return
        choice = choice if choice == "automatic" else max(0, min(LONGEST_MS, round(choice)))
        self._remember(seat, player, replace(self._racer(seat, player), choice=choice))
        if match:
            now = self._automatic(match, seat) if choice == "automatic" else HeadStart(choice)
            self._set(match, seat, now)

    def follow(self, match: Match) -> None:
        """When a deal has begun or the match has ended, learn from the deal before."""
        reactions_ms = match.races.take_reactions()
        if reactions_ms is None:
            return
        for seat, times in reactions_ms.items():
            player = match.players[seat]
            self._remember(seat, player, self._racer(seat, player).timed(times))
        for seat, head_start in match.chosen_head_starts.items():
            if head_start.automatic and not match.ended:
                self._set(match, seat, self._automatic(match, seat))

    def _racer(self, seat: Seat, player: Player) -> Racer:
        return racers.racer_at(self._seating.chosen.racers, seat, player)

    def _remember(self, seat: Seat, player: Player, racer: Racer) -> None:
        known = self._seating.chosen.racers
        self._seating.choose({"racers": racers.with_racer(known, seat, player, racer)})

    def _automatic(self, match: Match, seat: Seat) -> HeadStart:
        return racers.automatic_head_start(self._seating.chosen.racers, match.players, seat)

    def _set(self, match: Match, seat: Seat, head_start: HeadStart) -> None:
        if head_start != match.chosen_head_starts.get(seat, HeadStart()):
            match.note(notes.NewHeadStart(seat, head_start.ms, head_start.automatic))
