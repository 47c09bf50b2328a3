"""The melds on the table, each on a tray of its owner's colour, and those that a level asks for."""

from collections.abc import Mapping

from kiosk.controls.offer import Tap
from kiosk.games.eleven.controls.offer import MeldChoice
from kiosk.games.eleven.screen.spots import Spots
from kiosk.rules.actions import Seat
from kiosk.rules.eleven.actions import ENDS
from kiosk.rules.eleven.levels import Contract
from kiosk.rules.eleven.melds import MIN_RUN, MIN_TRIO, Meld
from kiosk.rules.eleven.view import ElevenView
from kiosk.screen import theme
from kiosk.screen.board.board import Board, Spot
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, CardItem, Icon, Key, Pose, Zone

_SIGN = 40


def card_key(number: int, meld: Meld, index: int) -> Key:
    """It stays the same when a run grows at its low end."""
    return "laid", number, meld.low + index


def draw_melds(
    paint: Painter, board: Board, view: ElevenView, spots: Spots, marks: Mapping[Key, Seat]
) -> None:
    """`marks` are the cards that were added lately, and by whom.

    Where a picked card fits tells what it is, so that is lit only for one person among robots.
    """
    choices = board.offer(board.match.alone).choices if board.match.alone else ()
    places = [choice for choice in choices if isinstance(choice, MeldChoice)]
    for number, meld in enumerate(view.melds, 1):
        whole, is_lit = spots.melds[number], any(place.meld == number for place in places)
        fill = theme.WHITE if is_lit else paint.colour_of(meld.owner)
        tweens = board.flights.get(("tray", number), ())
        paint.add(Box(("tray", number), *whole, fill, 12, tweens=tweens))
        for index, (card, spot) in enumerate(zip(meld.cards, spots.laid(number), strict=True)):
            key = card_key(number, meld, index)
            mark = paint.colour_of(marks[key]) if key in marks else None
            paint.add(CardItem(key, *spot, card, "tile", mark, tweens=board.flights.get(key, ())))
        if view.phase == "play" and view.turn and board.is_person(view.turn):
            _add_zones(paint, board, view.turn, number, meld, whole)
    # On a television they lie on their owner's own panel.
    for number, meld in () if board.is_on_tv else enumerate(view.melds, 1):
        (pose, width, height), key = spots.melds[number], ("owner", number)
        with paint.together(pose, board.flights.get(("tray", number), ())):
            board.emblem(paint, key, pose.at(12 - width / 2, 6 - height / 2), meld.owner, 36)
    for place in places:
        _draw_sign(paint, place, spots.melds[place.meld])


def draw_contract(
    paint: Painter, key: Key, contract: Contract, pose: Pose, width: float, widest: float = 32
) -> None:
    """As empty cards: a trio's lie level, and a run's climb like stairs."""
    sizes = [MIN_TRIO] * contract.trios + [MIN_RUN] * contract.runs
    length = sum(sizes) + (len(sizes) - 1) / 2
    step = min(widest, width / length)
    x = (1 - length) / 2
    for meld, size in enumerate(sizes):
        for index in range(size):
            spot = pose.at((x + index) * step, (index - 1.5) * step / 8 if size == MIN_RUN else 0)
            shape = step - 3, step * 1.3
            paint.add(Box((key, meld, index), spot, *shape, theme.WELL, 5, theme.GOLD, 2.5))
        x += size + 0.5


def _draw_sign(paint: Painter, place: MeldChoice, meld: Spot) -> None:
    pose, width, height = meld
    side = -1 if place.end == "low" else 1
    spot = pose.at(0, height / 2) if place.redeems else pose.at(side * width / 2, 0)
    icon = "exchange" if place.redeems else "plus"
    paint.add(
        Box(("sign", place.tap, "disc"), spot, _SIGN, _SIGN, theme.GOLD, _SIGN / 2, theme.INK)
    )
    paint.add(Icon(("sign", place.tap), spot, icon, _SIGN - 8, theme.INK))


def _add_zones(
    paint: Painter, board: Board, seat: Seat, number: int, meld: Meld, whole: Spot
) -> None:
    """A zone's key is its tap. A run has one for each half, to say where a joker goes."""
    pose, width, height = whole
    tap: Tap = "meld", number
    if meld.kind == "trio":
        paint.zone(Zone(tap, *whole, tap=board.tapper(seat, tap)))
        return
    for end, side in zip(ENDS, (-1, 1), strict=True):
        half, at_end = pose.at(side * width / 4, 0), (*tap, end)
        paint.zone(Zone(at_end, half, width / 2, height, tap=board.tapper(seat, at_end)))
