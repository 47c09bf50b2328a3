"""Who sits where between matches, and what they have chosen."""

from typing import Any

from msgspec.structs import replace

from kiosk.rules.actions import Seat
from kiosk.table import inputs, lobby
from kiosk.table.games import Games
from kiosk.table.journal import Entry
from kiosk.table.players import Player, name_key, with_renamed
from kiosk.table.preferences import Preferences


class Seating:
    def __init__(self, games: Games, chosen: Preferences) -> None:
        self._games, self.chosen = games, chosen
        self.players: dict[Seat, Player] = {}
        self.asking_age = False

    def handle(self, message: inputs.LobbyInput) -> None:
        match message:
            case inputs.Join(seat) if not self._has_a_person(seat):
                usual = self.chosen.seat_names.get(seat, "")
                taken = {name_key(each.name) for each in self.players.values() if not each.bot}
                self.players[seat] = Player("" if name_key(usual) in taken else usual)
            case inputs.Leave(seat):
                self.players.pop(seat, None)
            case inputs.SeatBot(seat, level):
                self.players[seat] = lobby.bot_for(seat, level)
                self.choose({"level": level})
            case inputs.Name(seat, name):
                self._name(seat, lobby.tidy(name))
            case inputs.AskAge(asking):
                self.asking_age = asking

    def meaning_of_press(self, seat: Seat) -> inputs.LobbyInput:
        answers = self.asking_age and self._has_a_person(seat)
        return inputs.Start(seat) if answers else inputs.Join(seat)

    def choose(self, changes: dict[str, Any]) -> None:
        self.chosen = replace(self.chosen, **changes)

    def rename(self, old: str, new: str) -> None:
        self.chosen = self.chosen.renamed(old, new)
        self.players = with_renamed(self.players, old, new)

    def header(self, youngest: Seat) -> Entry:
        players = lobby.line_up(self.players, self.chosen, self._games[self.chosen.game])
        return lobby.header_entry(players, youngest, self.chosen)

    def keep(self, players: dict[Seat, Player]) -> None:
        """After a match everybody stays seated, and the bots that stood in get up."""
        self.players = {seat: Player(p.name) if p.away else p for seat, p in players.items()}

    def _has_a_person(self, seat: Seat) -> bool:
        return seat in self.players and not self.players[seat].bot

    def _name(self, seat: Seat, name: str) -> None:
        """A name belongs to one seat, so that history can tell the players apart."""
        self.players = with_renamed(self.players, name, "")
        self.players[seat] = Player(name)
        self.chosen = self.chosen.with_name(seat, name)
