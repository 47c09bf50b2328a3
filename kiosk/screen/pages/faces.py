"""The faces of the people whom the table knows. One tap on your own sits you down."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from kiosk.rules.actions import Seat
from kiosk.screen import theme
from kiosk.screen.host import Host
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, Key, Pose, Zone
from kiosk.table.emblems import picture_of
from kiosk.table.people import EMBLEMS, People, Person, name_key
from kiosk.table.players import called
from kiosk.table.snapshot import Snapshot

_MOST, _SIZE, _ARROW = 6, 84, 64
_BETWEEN_NAMES = 12
_NARROWEST, _SPARE = 74, 50
"""A face's least width in the row, and the most that it gains where there is room."""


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


class _Place(NamedTuple):
    person: Person
    label: str
    width: float


def _paged(places: list[_Place], width: float) -> list[list[_Place]]:
    """If there is more than one page, each leaves room for the arrow."""
    if len(places) <= _MOST and sum(place.width for place in places) <= width:
        return [places]
    pages: list[list[_Place]] = []
    for place in places:
        is_full = not pages or len(pages[-1]) == _MOST - 1
        if is_full or sum(each.width for each in (*pages[-1], place)) > width - _NARROWEST:
            pages.append([])
        pages[-1].append(place)
    return pages


def _next_with_a_choice(pages: list[list[_Place]], first: int, present: set[str]) -> int:
    numbers = ((first + step) % len(pages) for step in range(len(pages)))
    return next((n for n in numbers if any(p.person.key not in present for p in pages[n])), 0)


class Faces:
    """A row 120 high. Whoever is seated stays in it, dimmed, so no face moves under a finger."""

    def __init__(self, host: Host) -> None:
        self._host = host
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
        pages = _paged(self._places(paint, snapshot.preferences.people, width), width)
        number = _next_with_a_choice(pages, self._pages.get(seat, 0), present)
        shown, has_more = pages[number], len(pages) > 1
        row = width - _NARROWEST * has_more
        taken = sum(place.width for place in shown)
        spare = min(_SPARE, (row - taken) / max(1, len(shown)))
        left = pose.at(-(taken + spare * len(shown) + width - row) / 2, 14)
        size = min(_SIZE, _NARROWEST + spare - 4)
        for person, label, needed in shown:
            key, step = (seat, "face", person.key), needed + spare
            spot, left = left.at(step / 2, 0), left.at(step, 0)
            draw_face(paint, key, spot, person, size)
            if person.key in present:
                dim(paint, key, spot, size)
                continue
            paint.text(key, spot.at(0, -56), label, theme.SMALL, bold=True, width=step - 2)
            paint.zone(Zone(key, spot.at(0, -14), step, 120, tap=partial(sit, person)))
        if has_more:  # It stays under the finger, whatever the page holds.
            spot, turn = pose.at(row / 2, 14), partial(self._pages.update, {seat: number + 1})
            paint.button((seat, "more faces"), spot, (_ARROW, _ARROW), "", turn, icon="next")
            paint.dots((seat, "faces"), spot.at(0, -56), _ARROW, number, len(pages))

    def _places(self, paint: Painter, people: People, row: float) -> list[_Place]:
        """Each is as wide as its name. Whoever had played last when the row appeared is first."""
        known = {person.key: person for person in people}
        self._order = [key for key in dict.fromkeys([*self._order, *known]) if key in known]
        places = []
        for person in map(known.__getitem__, self._order):
            name = paint.translate(called(person))
            label = _label(name, person, people) if paint.can_write(name) else ""
            needed = self._host.stage.measure(label, theme.SMALL, True) + _BETWEEN_NAMES
            places.append(_Place(person, label, min(max(_NARROWEST, needed), row - _NARROWEST)))
        return places
