"""A seat's choices, in one row that is turned like a page when they do not all fit."""

from collections.abc import Sequence
from functools import partial

from kiosk.controls.offer import PILE, Choice, Tap
from kiosk.games.eleven.controls.offer import MeldChoice
from kiosk.games.eleven.screen.layout import BUTTON_HEIGHT
from kiosk.rules.actions import Seat
from kiosk.rules.cards import JOKER, Card
from kiosk.rules.eleven.melds import Meld
from kiosk.rules.eleven.view import ElevenView
from kiosk.screen import theme
from kiosk.screen.board.board import Board
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, CardItem, Icon, Pose, Zone

GAP = 8
_NARROWEST, _WIDEST = 104, 220
_MORE = 72
_TILE = 28


def fit_in(width: float) -> int:
    """How many choices fit side by side."""
    return int((width + GAP) // (_NARROWEST + GAP))


class Choices:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._pages: dict[Seat, tuple[list[Tap], int]] = {}
        """What was on offer when a seat last turned the page, and to which."""

    def draw(
        self,
        paint: Painter,
        seat: Seat,
        choices: Sequence[Choice],
        end: Pose,
        side: int,
        width: float,
    ) -> None:
        """The last choice lies at `end`, on every page. `side` is 1 if that is the right end."""
        if len(choices) > fit_in(width):
            choices = self._page(paint, seat, choices, end.at(side * (_MORE / 2 - width), 0), width)
            width -= _MORE + GAP
        widths, size = self._fit(paint, choices, width - GAP * (len(choices) - 1))
        for choice, each in zip(choices[::-1], widths[::-1], strict=True):
            self._draw_one(paint, seat, choice, end.at(-side * each / 2, 0), each, size)
            end = end.at(-side * (each + GAP), 0)

    def _fit(
        self, paint: Painter, choices: Sequence[Choice], room: float
    ) -> tuple[list[float], float]:
        """Equal widths, unless a label needs more than its share; and one size of type."""
        measure, share = self._board.host.stage.measure, min(_WIDEST, room / len(choices))
        for size in (theme.BODY, theme.SMALL):
            needs = [
                _NARROWEST
                if isinstance(choice, MeldChoice)
                else measure(paint.translate(choice.label), size, True) + 32
                for choice in choices
            ]
            long = [need for need in needs if need > share]
            rest = min(share, (room - sum(long)) / max(1, len(needs) - len(long)))
            widths = [max(need, rest) for need in needs]
            if sum(widths) <= room + 1:
                return widths, size
        return [need * room / sum(needs) for need in needs], theme.SMALL

    def _page(
        self, paint: Painter, seat: Seat, choices: Sequence[Choice], more: Pose, width: float
    ) -> list[Choice]:
        *rest, last = choices
        size = max(1, fit_in(width - _MORE - GAP) - 1)
        pages = [rest[start : start + size] for start in range(0, len(rest), size)]
        taps = [choice.tap for choice in choices]
        turned_at, page = self._pages.get(seat, (taps, 0))
        page = page % len(pages) if turned_at == taps else 0
        paint.button(
            (seat, "more"),
            more,
            (_MORE, BUTTON_HEIGHT),
            f"{page + 1}/{len(pages)} ›",
            partial(self._pages.__setitem__, seat, (taps, page + 1)),
            group=seat,
            text_size=theme.SMALL,
        )
        return [*pages[page], last]

    def _draw_one(
        self, paint: Painter, seat: Seat, choice: Choice, pose: Pose, width: float, size: float
    ) -> None:
        key, tap = (seat, "choice", choice.tap), self._board.tapper(seat, choice.tap)
        if isinstance(choice, MeldChoice):
            self._draw_place(paint, seat, choice, pose, width)
            paint.zone(Zone(key, pose, width, BUTTON_HEIGHT, tap=tap, group=seat))
            return
        bright = theme.PAPER if choice.tap == PILE else theme.SEAT[seat]
        colour = bright if choice.main else None
        shape = width, BUTTON_HEIGHT
        paint.button(key, pose, shape, choice.label, tap, colour=colour, group=seat, text_size=size)

    def _draw_place(
        self, paint: Painter, seat: Seat, place: MeldChoice, pose: Pose, width: float
    ) -> None:
        """A small picture of the meld's end, with whose it is, so that nobody has to reach."""
        view = self._board.match.view
        assert isinstance(view, ElevenView)
        meld, key = view.melds[place.meld - 1], (seat, "place", place.tap)
        paint.add(Box((key, "box"), pose, width, BUTTON_HEIGHT, theme.WELL, 12, theme.GOLD, 3))
        parts = _picture(meld, place, 1 if width < 140 else 2 if width < 176 else 3)
        left = -(len(parts) + 1) * (_TILE + 2) / 2
        paint.badge((key, "owner"), pose.at(left + _TILE / 2 - 2, 0), meld.owner, _TILE)
        for index, part in enumerate(parts, 1):
            spot = pose.at(left + (index + 0.5) * (_TILE + 2) + 2, 0)
            if part:
                paint.add(CardItem((key, index), spot, _TILE, 40, part, "tile"))
                continue
            paint.add(Box((key, "gap"), spot, _TILE, 40, theme.GOLD, 4))
            icon = "exchange" if place.redeems else "plus"
            paint.add(Icon((key, "sign"), spot, icon, 24, theme.INK))


def _picture(meld: Meld, place: MeldChoice, cards: int) -> list[Card | None]:
    """The cards next to the place, which is None."""
    if place.redeems:
        return [JOKER, None]
    if place.end == "low":
        return [None, *meld.cards[:cards]]
    return [*meld.cards[-cards:], None]
