"""The melds on the table, each before the seat that laid it and on a tray of its colour."""

from collections.abc import Mapping, Sequence

from kiosk.controls.offer import Tap
from kiosk.games.eleven.controls.offer import MeldChoice
from kiosk.games.eleven.screen.layout import MELD_GAP, TRAY, Layout
from kiosk.rules.actions import Seat
from kiosk.rules.eleven.actions import ENDS
from kiosk.rules.eleven.melds import Meld
from kiosk.rules.eleven.view import ElevenView
from kiosk.screen import theme
from kiosk.screen.board.board import Board, Spot
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, CardItem, Icon, Key, Zone

_SIGN = 24


def card_key(number: int, meld: Meld, index: int) -> Key:
    """It stays the same when a run grows at its low end."""
    return "laid", number, meld.low + index


def meld_spots(view: ElevenView, layouts: Mapping[Seat, Layout]) -> dict[int, Sequence[Spot]]:
    """By the meld's number."""
    spots: dict[int, Sequence[Spot]] = {}
    for seat in view.down:
        own = {n: len(meld.cards) for n, meld in enumerate(view.melds, 1) if meld.owner == seat}
        spots |= zip(own, layouts[seat].melds(tuple(own.values())), strict=True)
    return spots


def draw_melds(
    paint: Painter,
    board: Board,
    view: ElevenView,
    spots: Mapping[int, Sequence[Spot]],
    places: Sequence[MeldChoice],
    marks: Mapping[Key, Seat],
) -> None:
    """`places` are lit. `marks` are the cards that were added lately, and by whom."""
    for number, meld in enumerate(view.melds, 1):
        lit = [place for place in places if place.meld == number]
        pose, width, height = whole = _whole(spots[number])
        tray = theme.GOLD if lit else theme.faded(theme.SEAT[meld.owner], 0.4)
        paint.add(Box(("tray", number), pose, width + TRAY, height + TRAY, tray, 9))
        for index, (card, spot) in enumerate(zip(meld.cards, spots[number], strict=True)):
            key = card_key(number, meld, index)
            mark = theme.SEAT[marks[key]] if key in marks else None
            paint.add(CardItem(key, *spot, card, "tile", mark, flight=board.flights.get(key)))
        for place in lit:
            _draw_sign(paint, place, whole)
        if view.phase == "play" and view.turn and board.is_person(view.turn):
            _add_zones(paint, board, view.turn, number, meld, whole)


def _whole(spots: Sequence[Spot]) -> Spot:
    (first, width, height), last = spots[0], spots[-1][0]
    span = first.local(last.x, last.y)[0]
    return first.at(span / 2, 0), span + width, height


def _draw_sign(paint: Painter, place: MeldChoice, meld: Spot) -> None:
    pose, width, height = meld
    side = -1 if place.end == "low" else 1
    spot = pose.at(0, height / 2) if place.redeems else pose.at(side * (width / 2 + 5), 0)
    icon = "exchange" if place.redeems else "plus"
    paint.add(Box(("sign", place.tap, "disc"), spot, _SIGN, _SIGN, theme.GOLD, _SIGN / 2))
    paint.add(Icon(("sign", place.tap), spot, icon, _SIGN - 2, theme.INK))


def _add_zones(
    paint: Painter, board: Board, seat: Seat, number: int, meld: Meld, whole: Spot
) -> None:
    """A zone's key is its tap. A run has one for each half, to say where a joker goes."""
    pose, width, height = whole[0], whole[1] + MELD_GAP, whole[2] + TRAY
    tap: Tap = "meld", number
    if meld.kind == "trio":
        paint.zone(Zone(tap, pose, width, height, tap=board.tapper(seat, tap)))
        return
    for end, side in zip(ENDS, (-1, 1), strict=True):
        half, at_end = pose.at(side * width / 4, 0), (*tap, end)
        paint.zone(Zone(at_end, half, width / 2, height, tap=board.tapper(seat, at_end)))
