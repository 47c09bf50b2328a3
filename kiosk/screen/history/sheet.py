"""What the history pages share: one large sheet that can be turned to face the other side."""

from collections.abc import Callable

from kiosk.locale import Phrase, Words, say
from kiosk.rules.actions import Seat
from kiosk.screen import theme
from kiosk.screen.host import Host
from kiosk.screen.pages.sheet import Heading, draw_sheet
from kiosk.screen.painter import Painter
from kiosk.screen.scene import CENTRE, Box, Key, Picture, Pose
from kiosk.table.archive import FamilyFigures, PastMatch
from kiosk.table.emblems import colours_of, emblem_of, picture_of
from kiosk.table.past import players_of
from kiosk.table.people import People, Person, with_names
from kiosk.table.players import Player

WIDTH, HEIGHT = 1840, 1020
LEFT, RIGHT = 40 - WIDTH / 2, WIDTH / 2 - 40
FOOT = 62 - HEIGHT / 2
ROWS, ROW_HEIGHT = 7, 104
STRIP = theme.faded(theme.PAPER, 0.06)

Action = Callable[[], None]


class HistorySheet:
    def __init__(self, host: Host, *, turned: bool) -> None:
        self.host, self.books = host, host.games.rulebooks
        self._turned = turned and not host.upright
        self.people: People = ()

    @property
    def pose(self) -> Pose:
        return CENTRE.at(0, 0, 180 if self._turned else 0)

    def draw(self, paint: Painter, title: Words) -> Pose:
        """Returns its centre."""
        pose = self.pose
        heading = Heading("history", title, "prizes/trophy")
        draw_sheet(paint, pose, (WIDTH, HEIGHT), heading, self.host.close)
        if not self.host.upright:
            spot, label = pose.at(RIGHT - 190, HEIGHT / 2 - 48), say("Turn round")
            paint.button(("history", "turn"), spot, (250, 56), label, self._turn, icon="exchange")
        return pose

    def everybody(self, family: FamilyFigures) -> dict[str, Person]:
        """By key, most wins first. It includes any whom only the history knows."""
        people = with_names(self.people, ((each.name, 0) for each in family.players))
        known = {person.key: person for person in people}
        return {p.key: known[p.key] for p in family.players if p.key in known} | known

    def players(self, paint: Painter, match: PastMatch) -> dict[Seat, Player]:
        """From here on, each seat is painted in the colour of who sat there in that match."""
        players = players_of(match, self.people)
        paint.colours = colours_of(players)
        return players

    def _turn(self) -> None:
        self._turned = not self._turned


def draw_row(paint: Painter, key: Key, sheet: Pose, index: int) -> Pose:
    """The strip behind one row of a list. Returns its centre."""
    pose = sheet.at(0, 290 - index * ROW_HEIGHT)
    paint.add(Box((key, "strip"), pose, RIGHT - LEFT, ROW_HEIGHT - 10, STRIP, 32))
    return pose


def draw_pager(paint: Painter, sheet: Pose, back: Action | None, on: Action | None) -> None:
    if back or on:
        for x, icon, action in ((-110, "back", back), (110, "next", on)):
            paint.button(("pager", icon), sheet.at(x, FOOT), (200, 72), "", action, icon=icon)


def draw_message(paint: Painter, sheet: Pose, words: Words) -> None:
    paint.add(Picture(("message", "picture"), sheet.at(0, 130), "moments/hourglass", 240))
    paint.text("message", sheet.at(0, -90), words, theme.LARGE, width=1300, lines=4)


def draw_emblem(
    paint: Painter, key: Key, pose: Pose, seat: Seat, player: Player, size: float
) -> None:
    picture = picture_of(emblem_of(seat, player))
    paint.emblem((key, "emblem"), pose, picture, paint.colour_of(seat), size)


def seconds(ms: float) -> Phrase:
    return say("{seconds:.3f} s", seconds=ms / 1000)
