"""The faces of the people whom the table knows. One tap on your own sits you down."""

from collections.abc import Callable
from functools import partial

from kiosk.rules.actions import Seat
from kiosk.screen import theme
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, Key, Pose, Zone
from kiosk.table.emblems import picture_of
from kiosk.table.people import EMBLEMS, People, Person, name_key
from kiosk.table.players import called
from kiosk.table.snapshot import Snapshot

_MOST, _SIZE, _WIDEST = 6, 84, 124


def draw_face(paint: Painter, key: Key, pose: Pose, person: Person, size: float) -> None:
    """Their own emblem in their own colour."""
    picture = picture_of(person.emblem or EMBLEMS[0])
    paint.emblem(key, pose, picture, theme.SEAT.get(person.colour, theme.MIST), size)


def dim(paint: Painter, key: Key, pose: Pose, size: float) -> None:
    paint.add(Box((key, "dim"), pose, size + 2, size + 2, theme.faded(theme.SHEET, 0.74), size))


def _label(name: str, person: Person, people: People) -> str:
    """The first word, unless somebody else's name begins with it too, as two grandmothers' do."""
    first = name.split()[0]
    others = (each.key.partition(" ")[0] for each in people if each != person)
    return name if name_key(first) in others else first


class Faces:
    """A row 120 high. Whoever is seated stays in it, dimmed, so no face moves under a finger."""

    def __init__(self) -> None:
        self._pages: dict[Seat, int] = {}
        self._order: list[str] = []

    def draw(
        self,
        paint: Painter,
        snapshot: Snapshot,
        seat: Seat,
        pose: Pose,
        width: float,
        sit: Callable[[Person], None],
    ) -> None:
        players = snapshot.match.players if snapshot.match else snapshot.lobby
        present = {player.person.key for player in players.values()}
        shown, has_more = self._page(snapshot, seat)
        step = min(_WIDEST, width / max(1, len(shown) + has_more))
        left, size = pose.at((1 - len(shown) - has_more) * step / 2, 14), min(_SIZE, step - 4)
        for index, person in enumerate(shown):
            key, spot = (seat, "face", person.key), left.at(index * step, 0)
            draw_face(paint, key, spot, person, size)
            if person.key in present:
                dim(paint, key, spot, size)
                continue
            if paint.can_write(name := called(person)):
                label = _label(paint.translate(name), person, snapshot.preferences.people)
                paint.text(key, spot.at(0, -56), label, theme.SMALL, bold=True, width=step - 2)
            paint.zone(Zone(key, spot.at(0, -14), step, 120, tap=partial(sit, person)))
        if has_more:
            spot, turn = left.at(len(shown) * step, 0), partial(self._turn, seat)
            paint.button((seat, "more faces"), spot, (size - 8, size - 8), "", turn, icon="next")

    def _page(self, snapshot: Snapshot, seat: Seat) -> tuple[list[Person], bool]:
        """Those who had played last when this row first appeared come first."""
        known = {person.key: person for person in snapshot.preferences.people}
        self._order = [key for key in dict.fromkeys([*self._order, *known]) if key in known]
        people = [known[key] for key in self._order]
        if len(people) <= _MOST:
            return people, False
        starts = range(0, len(people), _MOST - 1)
        first = starts[self._pages.get(seat, 0) % len(starts)]
        return people[first : first + _MOST - 1], True

    def _turn(self, seat: Seat) -> None:
        self._pages[seat] = self._pages.get(seat, 0) + 1
