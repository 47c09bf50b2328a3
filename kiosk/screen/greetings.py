"""Whoever has just sat down in the lobby hears their tune, and so learns it."""

from collections.abc import Mapping

from kiosk.rules.actions import Seat
from kiosk.screen.host import Host
from kiosk.screen.timeline import Timeline
from kiosk.table.emblems import emblem_of, tune_of
from kiosk.table.players import Player


class Greetings:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._emblems: dict[Seat, str] | None = None
        self._sat_ns: dict[Seat, int] = {}

    def follow(self, players: Mapping[Seat, Player], now_ns: int) -> None:
        emblems = {seat: emblem_of(seat, player) for seat, player in players.items()}
        for seat, emblem in emblems.items():
            if self._emblems is not None and self._emblems.get(seat) != emblem:
                self._sat_ns[seat] = now_ns
                self._host.sound(tune_of(emblem))
        self._emblems = emblems

    def since_sitting(self, seat: Seat) -> Timeline:
        return Timeline(self._sat_ns.get(seat, 0))
