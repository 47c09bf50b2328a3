"""A tab at each empty seat, which invites somebody in, and then says that they are in."""

from functools import partial

from msgspec.structs import replace

from kiosk.locale import say
from kiosk.rules.actions import Seat
from kiosk.screen import theme
from kiosk.screen.board.edge import Area, is_free, spots_for, taken_in
from kiosk.screen.host import Host
from kiosk.screen.pages.faces import Faces
from kiosk.screen.pages.introduction import Introduction
from kiosk.screen.painter import Painter
from kiosk.screen.scene import HEIGHT, WIDTH, Box, Icon, Pose, Zone
from kiosk.screen.timeline import Timeline
from kiosk.table.emblems import emblem_of, picture_of, tune_of
from kiosk.table.inputs import Join, Leave, Sit
from kiosk.table.people import GUEST, Person
from kiosk.table.players import Player
from kiosk.table.snapshot import MatchState, Snapshot

_Size = tuple[float, float]
_HEIGHT = 64
_SMALL, _INVITING, _TELLING = (_HEIGHT, _HEIGHT), (170, _HEIGHT), (230, _HEIGHT)
_CHOOSER = 660, 290


class EmptySeats:
    """Draw it after the board. A tab takes what room is left, and has no words if that is tight."""

    def __init__(self, host: Host) -> None:
        self._host, self._faces = host, Faces(host)
        self._spots: dict[tuple[Seat, _Size], Pose] = {}
        """A tab stays where it is for as long as that is free."""
        self._greeted: dict[Seat, tuple[str, Timeline]] = {}
        self._choosing: set[Seat] = set()
        self._introductions: dict[Seat, Introduction] = {}
        self._serial = 0

    def draw(self, paint: Painter, snapshot: Snapshot) -> None:
        match = snapshot.match
        if not match or not match.vacant:
            return
        self._follow(paint, snapshot, match)
        taken, spots = taken_in(paint.scene), {}
        for seat in sorted(match.vacant, key=lambda seat: (seat not in match.coming, seat)):
            if found := self._room_for(seat, match, taken):
                spots[seat], size = found
                taken.append(Area.of(spots[seat], size[0] + 16, size[1] + 16))
                if seat in match.coming:
                    self._draw_coming(paint, seat, match.coming[seat], *found)
                elif not match.moments:
                    self._draw_invitation(paint, match, seat, *found)
        for seat in sorted(self._choosing & spots.keys()):
            self._draw_chooser(paint, snapshot, seat, _on_the_screen(spots[seat]))
        for introduction in self._introductions.values():
            introduction.draw(paint, _with_those_in_play(snapshot))

    def _follow(self, paint: Painter, snapshot: Snapshot, match: MatchState) -> None:
        if match.serial != self._serial:
            self._serial, self._spots = match.serial, {}
        self._choosing.intersection_update(match.coming)
        for seat in self._introductions.keys() - match.coming:
            del self._introductions[seat]
        self._greeted = {seat: each for seat, each in self._greeted.items() if seat in match.coming}
        for seat, player in match.coming.items():
            emblem = emblem_of(seat, player)
            if seat not in self._greeted or self._greeted[seat][0] != emblem:
                self._greeted[seat] = emblem, Timeline(paint.now_ns, snapshot.tempo)
                self._host.sound(tune_of(emblem))

    def _room_for(
        self, seat: Seat, match: MatchState, taken: list[Area]
    ) -> tuple[Pose, _Size] | None:
        wanted = _TELLING if seat in match.coming else _SMALL if match.view.playing else _INVITING
        for size in dict.fromkeys((wanted, _SMALL)):
            spot = self._spots.get((seat, size))
            if not (spot and is_free(spot, size, taken)):
                spots = spots_for(seat, size, self._host.upright)
                spot = next((each for each in spots if is_free(each, size, taken)), None)
            if spot:
                self._spots[seat, size] = spot
                return spot, size
        return None

    def _draw_invitation(
        self, paint: Painter, match: MatchState, seat: Seat, pose: Pose, size: _Size
    ) -> None:
        """While real cards lie on the glass it takes a hold, as all else does."""
        key, colour, (width, height) = (seat, "join"), paint.colour_of(seat), size
        line = theme.faded(colour, 0.6) if size == _SMALL else colour
        paint.add(Box((key, "box"), pose, *size, theme.PANEL, height / 2, line))
        left = pose.at((height - width) / 2, 0)
        paint.add(Icon((key, "who"), left.at(-6, 0), "person", 32, colour))
        paint.add(Icon((key, "plus"), left.at(15, 8), "plus", 18, colour))
        if size != _SMALL:
            paint.text(key, pose.at(24, 0), say("Join in"), 26, bold=True, width=width - height)
        join = partial(self._host.send, Join(seat))
        if match.view.playing and not self._host.games[match.header.game].rules.on_screen:
            paint.zone(Zone(key, pose, *size, hold=join))
        else:
            paint.zone(Zone(key, pose, *size, tap=join))

    def _draw_coming(
        self, paint: Painter, seat: Seat, player: Player, pose: Pose, size: _Size
    ) -> None:
        key, colour, (width, height) = (seat, "coming"), theme.SEAT[player.colour], size
        emblem, greeted = self._greeted[seat]
        with paint.together(pose, greeted.pop(0)):
            paint.add(Box((key, "box"), pose, *size, colour, height / 2, shadow=4))
            paint.emblem(key, pose.at((height - width) / 2, 0), picture_of(emblem), colour, height)
            if size != _SMALL:
                words, spot, room = say("You are in the next deal"), pose.at(26, 0), width - 80
                paint.text(key, spot, words, theme.SMALL, theme.INK, bold=True, width=room, lines=2)
        paint.zone(Zone(key, pose, *size, tap=partial(self._choosing.add, seat)))

    def _draw_chooser(self, paint: Painter, snapshot: Snapshot, seat: Seat, pose: Pose) -> None:
        """For whoever was taken for somebody else, or has thought better of it."""
        key, (width, height) = (seat, "chooser"), _CHOOSER
        paint.add(Box((key, "box"), pose, *_CHOOSER, theme.SHEET, 32, theme.OUTLINE, shadow=6))
        paint.zone(Zone(key, pose, *_CHOOSER))
        paint.text(key, pose.at(0, height / 2 - 36), say("Who is joining?"), 28, bold=True)
        corner = pose.at(width / 2 - 44, height / 2 - 38)
        new = partial(self._introduce, snapshot, seat)
        paint.button((key, "new"), corner, (56, 56), "", new, colour=theme.GOLD, icon="plus")
        sit = partial(self._sit, seat)
        self._faces.draw(paint, snapshot, seat, pose.at(0, 18), width - 24, sit)
        buttons = {
            "close": (say("Not now"), partial(self._host.send, Leave(seat))),
            "person": (say("Guest"), partial(sit, GUEST)),
            "check": (say("That's me"), partial(self._choosing.discard, seat)),
        }
        for index, (icon, (label, action)) in enumerate(buttons.items()):
            spot = pose.at((index - 1) * 212, 46 - height / 2)
            colour = theme.GOLD if icon == "check" else None
            paint.button(
                (key, icon), spot, (202, 64), label, action, colour=colour, icon=icon, text_size=24
            )

    def _introduce(self, snapshot: Snapshot, seat: Seat) -> None:
        self._choosing.discard(seat)
        close, seated = partial(self._introductions.pop, seat, None), _with_those_in_play(snapshot)
        self._introductions[seat] = Introduction(self._host, seated, seat, close)

    def _sit(self, seat: Seat, person: Person) -> None:
        self._choosing.discard(seat)
        self._host.send(Sit(seat, person))


def _with_those_in_play(snapshot: Snapshot) -> Snapshot:
    """An introduction looks in the lobby for the names and emblems that are taken."""
    assert snapshot.match
    return replace(snapshot, lobby=dict(snapshot.match.players))


def _on_the_screen(tab: Pose) -> Pose:
    """Where the chooser lies: just beyond the tab, so that a second tap lands on no button."""
    inward = -1 if not tab.angle and tab.y > HEIGHT / 2 else 1
    pose = tab.at(0, inward * (_HEIGHT + _CHOOSER[1] + 12) / 2)
    area = Area.of(pose, _CHOOSER[0] + 12, _CHOOSER[1] + 12)
    x = pose.x - min(0, area.left) - max(0, area.right - WIDTH)
    return pose._replace(x=x, y=pose.y - min(0, area.bottom) - max(0, area.top - HEIGHT))
