"""Who sits where between matches, and what they have chosen."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from kiosk.rules.actions import Seat
from kiosk.table import inputs, lobby, people
from kiosk.table.emblems import with_looks
from kiosk.table.games import Games
from kiosk.table.journal import Entry
from kiosk.table.people import GUEST, Person
from kiosk.table.players import Player, player_for, with_changed
from kiosk.table.preferences import Preferences


class Seating:
    def __init__(self, games: Games, chosen: Preferences) -> None:
        self._games, self.chosen = games, chosen
        self.players: dict[Seat, Player] = {}
        self.asking_age = False

    @property
    def peoples_seats(self) -> set[Seat]:
        return set(filter(self._has_a_person, self.players))

    def handle(self, message: inputs.LobbyInput) -> None:
        match message:
            case inputs.Join(seat) if not self._has_a_person(seat):
                self._sit(seat, self.usual_at(seat, self.players))
            case inputs.Sit(seat, person):
                self._sit(seat, person)
            case inputs.Leave(seat):
                self.players.pop(seat, None)
            case inputs.SeatBot(seat, level):
                self.players[seat] = lobby.bot_for(seat, level)
                self.choose({"level": level})
            case inputs.AskAge(asking):
                self.asking_age = asking
            case inputs.Start(youngest) if self._has_a_person(youngest):
                self._note_youngest(youngest)
        self.players = self.up_to_date(self.players)

    def meaning_of_press(self, seat: Seat) -> inputs.LobbyInput:
        answers = self.asking_age and self._has_a_person(seat)
        return inputs.Start(seat) if answers else inputs.Join(seat)

    def choose(self, changes: dict[str, Any]) -> None:
        self.chosen = replace(self.chosen, **changes)

    def usual_at(self, seat: Seat, players: Mapping[Seat, Player]) -> Person:
        """Who a bare press at this seat is taken to be: whoever sat there last, or a guest."""
        present = {player.person.key for player in players.values()}
        absent = (person for person in self.chosen.people if person.key not in present)
        return next((person for person in absent if person.seat == seat), GUEST)

    def welcome(self, seat: Seat, person: Person) -> Person:
        """Who they are as the table knows them. A newcomer is known from now on."""
        if person.is_guest:
            return replace(person, name="")
        known = self.chosen.people
        person = people.newcomer(known, person, seat)
        known = people.with_seated(known, people.find(known, person.key) or person, seat)
        self.choose({"people": known})
        return known[0]

    def change(self, old: Person, new: Person | None) -> None:
        """Of somebody who is known. None forgets them."""
        self.choose({"people": people.with_changed(self.chosen.people, old, new)})
        self.players = self.up_to_date(with_changed(self.players, old, new))

    def up_to_date(self, players: Mapping[Seat, Player]) -> dict[Seat, Player]:
        """Each as they are known now, and with a look of their own among these."""
        known = {person.key: person for person in self.chosen.people}
        current = {
            seat: replace(player, person=known.get(player.person.key, player.person))
            for seat, player in players.items()
        }
        return with_looks(current, self.chosen.people)

    def header(self, youngest: Seat) -> Entry:
        players = lobby.line_up(self.players, self.chosen, self._games[self.chosen.game])
        return lobby.header_entry(players, youngest, self.chosen)

    def keep(self, players: dict[Seat, Player]) -> None:
        """After a match everybody stays seated, and the bots that stood in get up."""
        self.players = {
            seat: replace(player, bot=None, away=False) if player.away else player
            for seat, player in players.items()
        }

    def _has_a_person(self, seat: Seat) -> bool:
        return seat in self.players and not self.players[seat].bot

    def _sit(self, seat: Seat, person: Person) -> None:
        """Somebody who was sitting elsewhere leaves that seat."""
        person = self.welcome(seat, person)
        others = self.players.items()
        self.players = {s: p for s, p in others if person.is_guest or p.person.key != person.key}
        self.players[seat] = player_for(person)

    def _note_youngest(self, youngest: Seat) -> None:
        """So that the same people need not be asked again."""
        known = {s: each.person for s, each in self.players.items() if not each.person.is_guest}
        others = max((max(p.youth, 1) for s, p in known.items() if s != youngest), default=0)
        for seat, person in known.items():
            youth = max(person.youth, others + 1 if seat == youngest else 1)
            self.change(person, replace(person, youth=youth))
