"""Carries each person's helps and head start to their match, and their reaction times back."""

from msgspec.structs import replace

from kiosk.rules.actions import Seat
from kiosk.table import notes, racers
from kiosk.table.helps import Helps
from kiosk.table.match import Match
from kiosk.table.people import GUEST, People, Person, find
from kiosk.table.players import racers_of
from kiosk.table.racers import LONGEST_MS, HeadStart, HeadStartChoice
from kiosk.table.seating import Seating


class PersonalChoices:
    """A `match` of None means the lobby."""

    def __init__(self, seating: Seating) -> None:
        self._seating = seating

    def recognise(self, match: Match) -> None:
        """A name in a record is a person. Somebody nameless who was deleted is now a guest."""
        for seat, player in match.players.items():
            if not player.person.is_guest and not find(self._people, player.person.key):
                is_new = player.name and match.mode.is_stored
                person = self._seating.welcome(seat, player.person) if is_new else GUEST
                match.players[seat] = replace(player, person=person)
        match.players = self._seating.up_to_date(match.players)

    def head_starts(self, match: Match | None) -> dict[Seat, HeadStart]:
        return match.head_starts if match else racers.head_starts(racers_of(self._seating.players))

    def choose_helps(self, seat: Seat, helps: Helps, match: Match | None) -> None:
        if person := self._person_at(seat, match):
            self._keep(seat, replace(person, helps=helps), match)

    def choose_head_start(self, seat: Seat, choice: HeadStartChoice, match: Match | None) -> None:
        if not (person := self._person_at(seat, match)):
            return
        choice = choice if choice == "automatic" else max(0, min(LONGEST_MS, round(choice)))
        self._keep(seat, replace(person, racer=replace(person.racer, choice=choice)), match)
        if match:
            _set(
                match, seat, _automatic(match, seat) if choice == "automatic" else HeadStart(choice)
            )

    def follow(self, match: Match) -> None:
        """When a deal has begun or the match has ended, learn from the deal before."""
        reactions_ms = match.races.take_reactions()
        if reactions_ms is None:
            return
        for seat, times in reactions_ms.items():
            person = match.players[seat].person
            self._keep(seat, replace(person, racer=person.racer.timed(times)), match)
        for seat, head_start in match.chosen_head_starts.items():
            if head_start.automatic and not match.ended:
                _set(match, seat, _automatic(match, seat))

    @property
    def _people(self) -> People:
        return self._seating.chosen.people

    def _person_at(self, seat: Seat, match: Match | None) -> Person | None:
        player = (match.players if match else self._seating.players).get(seat)
        return player.person if player and player.is_a_persons else None

    def _keep(self, seat: Seat, person: Person, match: Match | None) -> None:
        if not person.is_guest:
            self._seating.change(person, person)
        if match:
            match.introduce(seat, person)
        else:
            self._seating.players[seat] = replace(self._seating.players[seat], person=person)


def _automatic(match: Match, seat: Seat) -> HeadStart:
    return racers.automatic_head_start(racers_of(match.players), seat)


def _set(match: Match, seat: Seat, head_start: HeadStart) -> None:
    if head_start != match.chosen_head_starts.get(seat, HeadStart()):
        match.note(notes.NewHeadStart(seat, head_start.ms, head_start.automatic))
