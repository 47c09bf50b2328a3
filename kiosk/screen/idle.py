"""An idle table plays a demo, and then dims. Whatever wakes it does nothing else."""

from typing import Literal, TypeAlias

from kiosk.locale import say
from kiosk.screen import theme
from kiosk.screen.host import Host
from kiosk.screen.painter import Painter
from kiosk.screen.places import SIDE_SEATS, notice_spots, sides
from kiosk.screen.scene import CENTRE, HEIGHT, WIDTH, Box, Icon, Picture, Zone
from kiosk.table import lobby
from kiosk.table.inputs import EndMatch, OverrideLamps, Pause, PlayDemo
from kiosk.table.snapshot import Snapshot

Rest: TypeAlias = Literal["awake", "demo", "dim"]
_PATIENCE_IN_A_MATCH = 3


class Idle:
    def __init__(self, host: Host, after_s: float) -> None:
        """With `after_s` 0 it is always awake."""
        self._host, self._after_s = host, after_s
        self.state: Rest = "awake"
        self._since_s: float | None = None
        """None if there has been activity since the last scene."""
        self._alarm_s = 0.0
        self._seen: Snapshot | None = None

    def note_activity(self) -> None:
        self._since_s = None

    def wake(self, at_ns: int = 0) -> None:
        self._end_the_demo()
        self._host.send(OverrideLamps(None))
        self.state = "awake"
        self.note_activity()

    def follow(self, snapshot: Snapshot, now_s: float) -> None:
        seen, self._seen = self._seen, snapshot
        if self.state == "awake" and snapshot is not seen:
            self.note_activity()
        elif seen and snapshot is not seen and _shows_life(seen, snapshot):
            self.wake()
        if not self._after_s or self.state == "dim":
            return
        match, self._since_s = snapshot.match, self._since_s or now_s
        in_play = self.state == "awake" and match is not None and not match.paused
        if match and in_play and not self._host.games[match.header.game].rules.on_screen:
            return  # With real cards, the next press must count however long it is in coming.
        due_s = self._since_s + self._after_s * (_PATIENCE_IN_A_MATCH if in_play else 1)
        if now_s >= due_s:
            self._start_demo_or_dim(snapshot)
            self._since_s = now_s
        elif not now_s < self._alarm_s <= due_s:
            self._alarm_s = due_s
            self._host.stage.wake(due_s - now_s + 0.01)

    def draw(self, paint: Painter, snapshot: Snapshot) -> None:
        invitation = say("Touch the table to play")
        if self.state == "dim":
            paint.veil("dim", theme.NIGHT)
            for index, side in enumerate(sides(self._host.upright)):
                paint.text(("dim", index), side.at(0, -110), invitation, theme.LARGE, theme.GREYED)
            paint.add(Icon("dim", CENTRE, "calm", 96, theme.GREYED))
        else:
            seats = snapshot.match.players if snapshot.match else ()
            for seat, pose in zip(
                SIDE_SEATS, notice_spots(seats, self._host.upright), strict=False
            ):
                key = "demo", seat
                paint.add(
                    Box((key, "box"), pose, 300, 160, theme.GOLD, 40, theme.PAPER, 6, shadow=6)
                )
                paint.add(Picture((key, "hand"), pose.at(-90, 0, -12), "moments/hand", 116))
                spot = pose.at(48, 0)
                paint.text(key, spot, invitation, 32, theme.INK, bold=True, width=176, lines=3)
        paint.scene.zones[:] = [Zone("wake", CENTRE, 2 * WIDTH, 2 * HEIGHT, press=self.wake)]

    def _start_demo_or_dim(self, snapshot: Snapshot) -> None:
        send = self._host.send
        send(OverrideLamps(frozenset()))
        game = self._host.games.base_of(snapshot.preferences.game)
        # On a television the phones of those seated would lose their menus to a demo.
        is_free = snapshot.match is None and not (snapshot.is_on_tv and snapshot.on_phone)
        if self.state == "awake" and is_free and game.levels:
            send(PlayDemo([lobby.bots_only(game, 4)]))
            self.state = "demo"
        else:
            self._end_the_demo()
            send(Pause(True))
            self.state = "dim"

    def _end_the_demo(self) -> None:
        """A phone may have ended it already, and begun a match."""
        match = self._seen and self._seen.match
        if self.state == "demo" and (not match or match.is_a_demo):
            self._host.send(EndMatch())


def _shows_life(before: Snapshot, now: Snapshot) -> bool:
    """A button was pressed, or the match goes on: a phone can resume it with no touch here."""
    goes_on = now.match is not None and not now.match.paused and not now.match.is_a_demo
    is_chosen = now.is_on_tv and _done_on_phones(now) != _done_on_phones(before)
    return goes_on or is_chosen or _presses(now) > _presses(before)


def _done_on_phones(snapshot: Snapshot) -> tuple[object, ...]:
    return snapshot.phone_uses, [*snapshot.invitations], snapshot.lobby, snapshot.preferences


def _presses(snapshot: Snapshot) -> int:
    return sum(button.presses for button in snapshot.buttons.values())
