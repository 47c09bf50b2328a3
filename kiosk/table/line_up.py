"""Who is coming and who is going. It takes effect when the next deal begins."""

from collections.abc import Mapping

from kiosk.rules.actions import Seat
from kiosk.table import notes
from kiosk.table.people import Person
from kiosk.table.players import Player, player_for


class LineUp:
    def __init__(self, seats: frozenset[Seat], least: int) -> None:
        self._seats, self._least = seats, least
        self.coming: dict[Seat, Player] = {}
        self.going: frozenset[Seat] = frozenset()
        self.gone: dict[int, Person] = {}
        """The looks of those who left before, by their number in the earlier deals."""

    @property
    def changes(self) -> bool:
        return bool(self.coming or self.going)

    @property
    def has_one_to_spare(self) -> bool:
        return self._count > self._least

    def staying(self, players: Mapping[Seat, Player]) -> dict[Seat, Player]:
        return {seat: each for seat, each in players.items() if seat not in self.going}

    def next_players(self, players: Mapping[Seat, Player]) -> dict[Seat, Player]:
        return dict(sorted((self.staying(players) | self.coming).items()))

    def take_note(self, note: notes.LineUpNote) -> None:
        """Each of coming and going calls the other off."""
        match note:
            case notes.Gone(number, person):
                self.gone[number] = person
            case notes.Coming(seat) if seat in self._seats:
                self.going -= {seat}
            case notes.Coming(seat, person):
                self.coming[seat] = player_for(person)
            case notes.Going(seat) if seat in self._seats:
                self.going |= {seat}
            case notes.Going(seat):
                self.coming.pop(seat, None)
        if self._count < self._least:  # Whoever was to take their place is not coming after all.
            self.going = frozenset()

    @property
    def _count(self) -> int:
        return len(self._seats) - len(self.going) + len(self.coming)
