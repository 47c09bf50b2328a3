"""Takes a seat's score, as a total or card by card. A hold opens it, and then it takes taps."""

from collections.abc import Callable, Mapping
from functools import partial

from kiosk.controls.offer import Tap
from kiosk.locale import Words, say
from kiosk.rules.actions import Seat
from kiosk.rules.cards import JOKER
from kiosk.rules.real.profile import RED_KING, Worth
from kiosk.screen import theme
from kiosk.screen.painter import Painter
from kiosk.screen.places import Panel
from kiosk.screen.scene import Box

_MINUS = "−"
_DIGITS = 3
_KEY_HEIGHT, _GAP = 66, 6
_RANKS: dict[str, Words] = {RED_KING: say("red K"), JOKER: say("Joker")}


def spelled(points: int) -> str:
    return str(points).replace("-", _MINUS)


class Keypad:
    def __init__(self, seat: Seat, pack: Mapping[str, Worth]) -> None:
        self._seat, self._pack = seat, pack
        self.is_open = False
        self._by_cards = True
        self._ranks: list[str] = []
        self._typed = ""

    def open(self) -> None:
        """Empty, and of the kind that this player last used."""
        self.is_open, self._ranks, self._typed = True, [], ""

    def close(self) -> None:
        self.is_open = False

    def draw(self, paint: Painter, panel: Panel, submit: Callable[[Tap], None]) -> None:
        width = panel.width - 24
        self._draw_display(paint, panel, width)
        keys = self._rank_keys() if self._by_cards else self._digit_keys()
        columns = (len(keys) + 1) // 2
        step = (width + _GAP) / columns
        for index, (key, label, action) in enumerate(keys):
            row, column = divmod(index, columns)
            paint.button(
                (self._seat, "key", key),
                panel.pose.at((column + 0.5 - columns / 2) * step, 36 - row * (_KEY_HEIGHT + _GAP)),
                (step - _GAP, _KEY_HEIGHT),
                label,
                action,
                colour=theme.ALARM if key == RED_KING and action else None,
                group=self._seat,
                text_size=theme.SMALL if key in _RANKS else theme.LARGE,
            )
        self._draw_foot(paint, panel, width, submit)

    def _draw_display(self, paint: Painter, panel: Panel, width: float) -> None:
        seat, row = self._seat, panel.pose.at(0, 108)
        paint.add(Box((seat, "display"), row.at(-45, 0), width - 90, 62, theme.WELL, 16))
        entered: Words = say("Type your sum")
        total = self._typed
        if self._by_cards:
            names = [paint.translate(_RANKS.get(rank, rank)) for rank in self._ranks]
            entered = " + ".join(names[-12:]) or say("Tap each card that you have left")
            entered = f"… + {entered}" if len(names) > 12 else entered
            total = spelled(sum(self._pack[rank].points for rank in self._ranks))
        left, right, room = row.at(14 - width / 2, 0), row.at(width / 2 - 104, 0), width - 200
        paint.text((seat, "entered"), left, entered, 22, align="left", width=room, lines=2)
        paint.text((seat, "sum"), right, total, 40, theme.GOLD, bold=True, align="right")
        erase, spot = self._erase, row.at(width / 2 - 42, 0)
        paint.button((seat, "erase"), spot, (84, 62), "", erase, icon="backspace", group=seat)

    def _draw_foot(
        self, paint: Painter, panel: Panel, width: float, submit: Callable[[Tap], None]
    ) -> None:
        seat, row = self._seat, panel.pose.at(0, -110)
        spot = row.at(42 - width / 2, 0)
        paint.button((seat, "shut"), spot, (84, 62), "", self.close, icon="close", group=seat)
        other = say("Type a sum") if self._by_cards else say("Tap my cards")
        size = (width - 96) / 2, 62
        paint.button(
            (seat, "kind"), row.at(90 + (size[0] - width) / 2, 0), size, other, self._switch
        )
        tap = self._answer()
        paint.button(
            (seat, "ok"),
            row.at((width - size[0]) / 2, 0),
            size,
            say("No cards left") if tap == ("tally",) else "OK",
            partial(submit, tap) if tap else None,
            colour=theme.SEAT[seat] if tap and tap != ("tally",) else None,
            group=seat,
        )

    def _rank_keys(self) -> list[tuple[str, Words, Callable[[], None] | None]]:
        return [
            (rank, _RANKS.get(rank, rank), partial(self._add, rank) if self._has(rank) else None)
            for rank in self._pack
        ]

    def _digit_keys(self) -> list[tuple[str, Words, Callable[[], None] | None]]:
        has_minus = any(worth.points < 0 for worth in self._pack.values())
        keys = f"12345{_MINUS * has_minus}67890"
        return [(key, key, partial(self._type, key)) for key in keys]

    def _has(self, rank: str) -> bool:
        return self._ranks.count(rank) < self._pack[rank].copies

    def _add(self, rank: str) -> None:
        self._ranks.append(rank)

    def _type(self, key: str) -> None:
        digits = self._typed.removeprefix(_MINUS)
        sign = self._typed.removesuffix(digits)
        if key == _MINUS:
            self._typed = digits if sign else _MINUS + digits
        elif len(digits) < _DIGITS:
            self._typed = sign + str(int(digits + key))

    def _erase(self) -> None:
        if self._by_cards:
            del self._ranks[-1:]
        else:
            self._typed = self._typed[:-1]

    def _switch(self) -> None:
        self._by_cards = not self._by_cards

    def _answer(self) -> Tap | None:
        if self._by_cards:
            return ("tally", *self._ranks)
        if self._typed.removeprefix(_MINUS):
            return ("score", int(self._typed.replace(_MINUS, "-")))
        return None
