"""With a television, a seat with no phone cannot play. This sees that nobody is stranded."""

from kiosk.locale import Words, say
from kiosk.phones.services import PhoneServices
from kiosk.rules.actions import Seat
from kiosk.table.inputs import AskPhone, Notify, OnPhone
from kiosk.table.snapshot import MatchState, Snapshot

GRACE_S = 10
"""A phone that is away for less than this is only changing networks, or reloading."""


class Absences:
    def __init__(self, services: PhoneServices) -> None:
        self._games, self._send = services.games, services.send
        self._since_s: dict[Seat, float] = {}
        self._invited: set[Seat] = set()
        self._notice: Words | None = None

    def follow(self, snapshot: Snapshot, connected: frozenset[Seat], now_s: float) -> list[Words]:
        """Gives what every phone is to be told."""
        match = snapshot.family_match if snapshot.is_on_tv else None
        playing = self._playing(match) if match else set()
        absent = playing & snapshot.on_phone - connected
        self._since_s = {seat: self._since_s.get(seat, now_s) for seat in sorted(absent)}
        late = [seat for seat, since_s in self._since_s.items() if now_s - since_s >= GRACE_S]
        is_due = match and late and not (match.paused or snapshot.invitations)
        self._notify(_notice(match.names[late[0]]) if match and is_due else None)
        invited = {seat for seat in snapshot.invitations if match and seat in match.players}
        new, self._invited = invited - self._invited, invited
        for seat in playing - snapshot.on_phone - invited:
            self._send(AskPhone(seat))
        for seat in invited & snapshot.on_phone & connected:  # It has come back.
            self._send(OnPhone(seat, True))
        names = [match.names[seat] for seat in sorted(new)] if match else []
        return [say("A code for {name} is on the television.", name=name) for name in names]

    def _playing(self, match: MatchState) -> set[Seat]:
        """Those who need a phone. With real cards an arcade button is enough."""
        if not self._games[match.header.game].rules.on_screen:
            return set()
        return {seat for seat, player in match.players.items() if not player.bot}

    def _notify(self, words: Words | None) -> None:
        if words != self._notice:
            self._notice = words
            self._send(Notify("absent phone", words))


def _notice(name: Words) -> Words:
    return say("{name}'s phone has gone. Pause, to let a robot play or to use another.", name=name)
