"""Sets each seat's angle and strength with test throws, and saves them."""

from functools import partial
from typing import NamedTuple

from kiosk.locale import Words, say
from kiosk.rules.actions import SEATS, Seat
from kiosk.screen import theme
from kiosk.screen.host import Host
from kiosk.screen.pages.sheet import Heading, open_sheet
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, Colour, Pose
from kiosk.settings.limits import LEAST_STRENGTH, MOST_DEGREES, MOST_STRENGTH
from kiosk.table.dealing import advice
from kiosk.table.inputs import Calibrate, TryThrow
from kiosk.table.snapshot import Dealer, Snapshot

_SIZE = 1000, 900
_ROW, _KEY = 82, (66, 66)


class _Dial(NamedTuple):
    key: str
    x: float
    least: int
    most: int
    steps: tuple[int, ...]
    unit: str


_ANGLE = _Dial("angle", -170, 0, MOST_DEGREES, (1, 10), "°")
_STRENGTH = _Dial("strength", 160, LEAST_STRENGTH, MOST_STRENGTH, (5,), "%")


class DealerPage:
    def __init__(self, host: Host, seat: Seat) -> None:
        self._host, self._seat = host, seat
        self._edits: dict[tuple[_Dial, Seat], float] = {}
        self._has_thrown = self._has_saved = False

    def draw(self, paint: Painter, snapshot: Snapshot) -> None:
        heading = Heading("dealer", say("Calibrate the dealer"), "prizes/target")
        pose, dealer = open_sheet(paint, self._host, self._seat, _SIZE, heading), snapshot.dealer
        how = say("Throw a card to each seat, and adjust until it lands in front of the player.")
        paint.text("how", pose.at(0, 328), how, theme.SMALL, theme.MIST, width=928)
        for dial, title in ((_ANGLE, say("Angle, clockwise")), (_STRENGTH, say("Strength"))):
            paint.text(dial.key, pose.at(dial.x, 284), title, theme.SMALL, theme.MIST)
        for seat in SEATS if dealer.angles else ():
            self._draw_seat(paint, pose.at(0, 308 - seat * _ROW), seat, dealer)
        angles = tuple(self._value(dealer, _ANGLE, seat) for seat in SEATS if dealer.angles)
        strengths = tuple(int(self._value(dealer, _STRENGTH, s)) for s in SEATS if dealer.angles)
        is_saved = (angles, strengths) == (dealer.angles, dealer.strengths)
        words, colour = self._status(snapshot)
        paint.text("status", pose.at(0, -280), words, theme.BODY, colour, width=928, lines=3)
        paint.button(
            "save",
            pose.at(0, -384),
            (400, 76),
            say("Saved") if is_saved and self._has_saved else say("Save"),
            None if is_saved else partial(self._save, Calibrate(angles, strengths)),
            colour=None if is_saved else theme.GOLD,
            icon="check",
        )

    def _draw_seat(self, paint: Painter, row: Pose, seat: Seat, dealer: Dealer) -> None:
        paint.add(Box((seat, "strip"), row, 928, _ROW - 6, theme.WELL, 38))
        paint.badge((seat, "badge"), row.at(-426, 0), seat, 56)
        for dial in _ANGLE, _STRENGTH:
            value, middle = self._value(dealer, dial, seat), row.at(dial.x, 0)
            paint.text((seat, dial.key), middle, f"{value:g}{dial.unit}", 30, bold=True, width=96)
            for index, size in enumerate(dial.steps):
                for sign, label in ((-1, f"−{size}"), (1, f"+{size}")):
                    new = min(max(value + sign * size, dial.least), dial.most)
                    turn = partial(self._edits.__setitem__, (dial, seat), new)
                    key, spot = (
                        (seat, dial.key, sign * size),
                        middle.at(sign * (82 + 72 * index), 0),
                    )
                    paint.button(
                        key,
                        spot,
                        _KEY,
                        label,
                        turn if new != value else None,
                        text_size=theme.SMALL,
                    )
        angle, strength = self._value(dealer, _ANGLE, seat), self._value(dealer, _STRENGTH, seat)
        throw = partial(self._throw, TryThrow(seat, angle, int(strength)))
        can = dealer.is_ready and dealer.trial != "flying"
        paint.button(
            (seat, "throw"),
            row.at(378, 0),
            (160, 66),
            say("Test throw"),
            throw if can else None,
            colour=paint.colour_of(seat) if can else None,
        )

    def _value(self, dealer: Dealer, dial: _Dial, seat: Seat) -> float:
        saved = dealer.angles if dial is _ANGLE else dealer.strengths
        return self._edits.get((dial, seat), saved[seat - 1])

    def _status(self, snapshot: Snapshot) -> tuple[Words, Colour]:
        state, trial = snapshot.dealer.state, snapshot.dealer.trial
        if self._has_saved and "angles" in snapshot.notices:
            return snapshot.notices["angles"], theme.ALARM
        if state is None:
            return say("No dealer is plugged in. Plug it in, or deal by hand."), theme.ALARM
        if state.status != "ready":
            return state.words, theme.ALARM
        if self._has_thrown and trial and trial != "flying" and (words := advice(trial)):
            return words, theme.ALARM
        return state.words, theme.PAPER

    def _throw(self, message: TryThrow) -> None:
        self._has_thrown = True
        self._host.send(message)

    def _save(self, message: Calibrate) -> None:
        self._has_saved = True
        self._host.send(message)
