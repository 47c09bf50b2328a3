"""Each button's live state, count and share of wins, a lamp test, and the last races."""

from collections.abc import Callable, Sequence
from functools import partial

from kiosk.locale import Words, say, say_in
from kiosk.rules.actions import SEATS, Seat
from kiosk.screen import theme
from kiosk.screen.board.portrait import time_of
from kiosk.screen.host import Door, Host, Page
from kiosk.screen.pages.sheet import Heading, open_sheet
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, Colour, Pose
from kiosk.screen.service.learning import LearningPage, draw_learning_door
from kiosk.screen.service.touch import TouchPage
from kiosk.table.inputs import OverrideLamps
from kiosk.table.photo_finish import RaceTimes, photo_finish
from kiosk.table.snapshot import Button, Snapshot

_SIZE = 1000, 1000
_LEFT, _INNER = -464, 928
_ROW, _RACE_ROW, _RACES = 62, 50, 5
_STATE_X, _PRESSES_X, _WINS_X, _LAMP_X = -290, -100, 150, 404
_BAR = 300, 12


class ServicePage:
    """While it is open a press joins nobody to a game, and lights its own lamp."""

    def __init__(self, host: Host, seat: Seat, doors: Sequence[Door] = ()) -> None:
        """There is room for one of `doors`."""
        self._host, self._seat = host, seat
        self._doors = (("touch test", say("Touch test"), "eye", TouchPage), *doors)
        self._tested: frozenset[Seat] = frozenset()
        self._sent: frozenset[Seat] | None = None

    def draw(self, paint: Painter, snapshot: Snapshot) -> None:
        lit = self._tested | {seat for seat, button in snapshot.buttons.items() if button.down}
        if lit != self._sent:
            self._sent = lit
            self._host.send(OverrideLamps(lit))
        heading = Heading("service", say("Buttons and lamps"), "moments/button")
        pose = open_sheet(paint, self._host, self._seat, _SIZE, heading)
        learn = partial(self._enter, LearningPage)
        draw_learning_door(paint, self._host, pose.at(_SIZE[0] / 2, _SIZE[1] / 2), learn)
        self._draw_seats(paint, pose.at(0, 382), snapshot.buttons)
        _draw_races(paint, pose.at(0, -60), snapshot.finishes)
        self._draw_foot(paint, pose.at(0, -438))

    def _draw_seats(self, paint: Painter, top: Pose, buttons: dict[Seat, Button]) -> None:
        for x, heading in (
            (_STATE_X, say_in("service", "Button")),
            (_PRESSES_X, say_in("service", "Presses")),
            (_WINS_X, say_in("service", "Races won")),
            (_LAMP_X, say_in("service", "Lamp")),
        ):
            paint.text(("heading", x), top.at(x, 0), heading, theme.SMALL, theme.MIST)
        races = sum(button.wins for button in buttons.values())
        for seat, button in buttons.items():
            row, is_on = top.at(0, 10 - seat * _ROW), seat in self._tested
            _draw_button(paint, row, seat, button)
            _draw_share(paint, row.at(_WINS_X, 0), seat, button.wins, races)
            paint.button(
                ("lamp", seat),
                row.at(_LAMP_X, 0),
                (120, 54),
                "",
                partial(self._test, self._tested ^ {seat}),
                colour=paint.colour_of(seat) if is_on else None,
                icon="check" if is_on else "bulb",
            )

    def _draw_foot(self, paint: Painter, middle: Pose) -> None:
        step = (_INNER + 16) / (1 + len(self._doors))
        size, first = (step - 16, 72), middle.at(_LEFT + (step - 16) / 2, 0)
        label = say("Put the lamps out") if self._tested else say("Light every lamp")
        test = partial(self._test, frozenset(() if self._tested else SEATS))
        paint.button("lamps", first, size, label, test, icon="bulb")
        for index, (key, words, icon, page) in enumerate(self._doors, start=1):
            enter = partial(self._enter, page)
            paint.button(key, first.at(index * step, 0), size, words, enter, icon=icon)

    def _test(self, lamps: frozenset[Seat]) -> None:
        self._tested = lamps

    def _enter(self, page: Callable[[Host, Seat], Page]) -> None:
        # Closing that page hands the lamps back to the table, so they must be asked for again.
        self._sent = None
        self._host.open(page(self._host, self._seat))


def _draw_button(paint: Painter, row: Pose, seat: Seat, button: Button) -> None:
    words, colour = _state(seat, button)
    pose, ink = row.at(_STATE_X, 0), theme.INK if colour else theme.PAPER
    paint.badge(("seat", seat), row.at(_LEFT + 22, 0), seat, 44)
    paint.add(Box(("state box", seat), pose, 230, 44, colour or theme.WELL, 22))
    paint.text(("state", seat), pose, words, colour=ink, bold=bool(colour), width=210)
    paint.text(("presses", seat), row.at(_PRESSES_X, 0), str(button.presses), bold=True)


def _state(seat: Seat, button: Button) -> tuple[Words, Colour | None]:
    if not button.wired:
        return say_in("button", "Not wired"), None
    if button.stuck:
        return say_in("button", "Stuck"), theme.ALARM
    if button.down:
        return say_in("button", "Pressed"), theme.SEAT[seat]
    return say_in("button", "Released") if button.presses else say_in("button", "Not tried"), None


def _draw_share(paint: Painter, pose: Pose, seat: Seat, wins: int, races: int) -> None:
    (width, height), share, track = _BAR, wins / max(1, races), pose.at(0, -16)
    paint.add(Box(("share well", seat), track, width, height, theme.QUIET, height / 2))
    if wins:
        length = max(height, width * share)
        bar = track.at((length - width) / 2, 0)
        paint.add(Box(("share bar", seat), bar, length, height, paint.colour_of(seat), height / 2))
    paint.text(("share", seat), pose.at(0, 9), f"{wins} ({share:.0%})" if races else "0")


def _draw_races(paint: Painter, top: Pose, finishes: Sequence[RaceTimes]) -> None:
    title = say("The last races, newest first")
    paint.text("races", top.at(_LEFT, 0), title, colour=theme.GOLD, bold=True, align="left")
    height = _RACES * _RACE_ROW + 24
    well = top.at(0, -30 - height / 2)
    paint.add(Box("races well", well, _INNER, height, theme.WELL, 32))
    if not finishes:
        none = say("Nobody has raced since the table was switched on.")
        paint.text("no races", well, none, colour=theme.MIST, width=_INNER - 40)
    for index, race in enumerate(finishes[: -_RACES - 1 : -1]):
        row = top.at(_LEFT + 30, -67 - index * _RACE_ROW)
        for place, lane in enumerate(photo_finish(race)):
            key, spot = ("race", index, place), row.at(place * 152, 0)
            paint.badge(key, spot, lane.seat, 37)
            left, words = spot.at(24, 0), time_of(lane)
            paint.text(key, left, words, theme.SMALL, bold=lane.won, align="left", width=110)
