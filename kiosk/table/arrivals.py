"""People come and go between deals. A new line-up is a new match, which carries the scores."""

from itertools import count

from msgspec.structs import replace

from kiosk.rules.actions import SEATS, Seat
from kiosk.rules.game import Joinable
from kiosk.rules.stock import clockwise
from kiosk.table import inputs, lobby, notes
from kiosk.table.journal import Entry
from kiosk.table.match import Match
from kiosk.table.people import GUEST, Person
from kiosk.table.players import Player, player_for, racers_of
from kiosk.table.racers import head_starts
from kiosk.table.seating import Seating


class Arrivals:
    def __init__(self, seating: Seating) -> None:
        self._seating = seating

    def handle(self, message: inputs.Join | inputs.Sit | inputs.Leave, match: Match) -> None:
        line_up = match.line_up
        match message:
            case inputs.Join(seat) if seat in line_up.going:
                match.note(notes.Coming(seat))
            case inputs.Join(seat) if seat not in line_up.coming:
                self._come(seat, self._seating.usual_at(seat, _everybody(match)), match)
            case inputs.Sit(seat, person):
                self._come(seat, person, match)
            case inputs.Leave(seat) if seat in line_up.coming or match.may_leave(seat):
                match.note(notes.Going(seat))

    def recognise(self, match: Match) -> None:
        """After a restart, all that is known of somebody who is coming is their look."""
        present = {player.person.key for player in match.players.values()}
        for seat, player in match.line_up.coming.items():
            absent = (each for each in self._seating.chosen.people if each.key not in present)
            person = next((each for each in absent if notes.look_of(each) == player.person), GUEST)
            match.line_up.coming[seat] = player if player.person.is_guest else player_for(person)
            present.add(person.key)
        self._give_looks(match)

    def next_match(self, match: Match) -> tuple[Entry, list[notes.Note]]:
        """Its header, and what that cannot say."""
        assert isinstance(match.game, Joinable)
        players = match.line_up.next_players(match.players)
        first = clockwise(players, match.game.next_first())[0]
        numbers, gone = _renumbered(match)
        earlier = [{str(numbers.get(s, s)): n for s, n in d.items()} for d in match.played_deals]
        own = {s: replace(p, bot=None) if p.away else p for s, p in players.items()}
        starts = {
            s: h for s, h in head_starts(racers_of(players)).items() if s not in match.players
        }
        starts |= {s: each for s, each in match.chosen_head_starts.items() if s in players}
        header = lobby.header_like(match.header, own, first, match.race_rules, starts)
        stand_ins = (notes.Bot(seat, each.bot) for seat, each in players.items() if each.away)
        return header | {"earlier_deals": earlier}, [*gone, *stand_ins, match.deeds(numbers)]

    def _come(self, seat: Seat, person: Person, match: Match) -> None:
        others = {each.person.key for s, each in _everybody(match).items() if s != seat}
        if seat in match.vacant and (person.is_guest or person.key not in others):
            person = self._seating.welcome(seat, person)
            match.note(notes.Coming(seat, person if person.is_guest else notes.look_of(person)))
            match.line_up.coming[seat] = player_for(person)
            self._give_looks(match)

    def _give_looks(self, match: Match) -> None:
        players = self._seating.up_to_date(match.line_up.next_players(match.players))
        match.line_up.coming = {seat: players[seat] for seat in match.line_up.coming}


def _everybody(match: Match) -> dict[Seat, Player]:
    return match.players | match.line_up.coming


def _renumbered(match: Match) -> tuple[dict[int, int], list[notes.Gone]]:
    """Whoever leaves takes their points to a number past the seats, and gets them on returning.

    Gives the new number for each that changes, and who is behind those past the seats.
    """
    line_up, used = match.line_up, {number for deal in match.played_deals for number in deal}
    free = (number for number in count(len(SEATS) + 1) if number not in used)
    staying = line_up.staying(match.players)
    numbers = {seat: next(free) for seat in SEATS if seat in used and seat not in staying}
    leavers = {numbers[s]: match.players[s].person for s in line_up.going if s in numbers}
    gone = {**line_up.gone}
    for seat, player in line_up.coming.items():
        theirs = (n for n, look in gone.items() if look == notes.look_of(player.person))
        if not player.person.is_guest and (number := next(theirs, None)):
            numbers[number] = seat
            del gone[number]
    gone |= {
        number: notes.look_of(person) for number, person in leavers.items() if not person.is_guest
    }
    return numbers, [notes.Gone(number, look) for number, look in gone.items()]
