"""The choices that depend on a hand, in one row under its cards. If it is too short, it turns."""

from collections.abc import Callable, Sequence

from kiosk.controls.offer import Choice
from kiosk.games.eleven.controls.offer import MeldChoice
from kiosk.rules.actions import Seat
from kiosk.rules.cards import JOKER, Card
from kiosk.rules.eleven.melds import Meld
from kiosk.rules.eleven.view import ElevenView
from kiosk.screen import theme
from kiosk.screen.board.board import Board
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, CardItem, Icon, Pose, Zone

SIDE = theme.TOUCH
"""The width of a small button."""
GAP = 4
_PLACE, _TILE = 136, 31


def height_of(board: Board, seat: Seat) -> float:
    return theme.TOUCH * board.print_size(seat)


def draw_row(
    paint: Painter,
    board: Board,
    seat: Seat,
    choices: Sequence[Choice],
    row: tuple[Pose, float],
    page: int,
    turn_page: Callable[[], None],
) -> None:
    """`row` is its middle and its width."""
    (middle, room), measure = row, board.host.stage.measure
    scale = board.print_size(seat)
    needs = {
        choice: _PLACE * scale
        if isinstance(choice, MeldChoice)
        else measure(paint.translate(choice.label), theme.SMALL * scale, True) + 26
        for choice in choices
    }
    x, shown = -room / 2, list(choices)
    if sum(needs.values()) + GAP * (len(choices) - 1) > room:
        more, size = middle.at((room - SIDE) / 2, 0), (SIDE, height_of(board, seat))
        paint.button((seat, "more"), more, size, "", turn_page, icon="next", group=seat)
        room -= SIDE + GAP
        pages = _pages(needs, room)
        shown = pages[page % len(pages)]
    spare = room + GAP - sum(needs[choice] + GAP for choice in shown)
    for choice in shown:
        width = needs[choice] + spare / len(shown)
        _draw_one(paint, board, seat, choice, middle.at(x + width / 2, 0), width)
        x += width + GAP


def _pages(needs: dict[Choice, float], room: float) -> list[list[Choice]]:
    """The main choices come first."""
    pages: list[list[Choice]] = []
    for choice in sorted(needs, key=lambda choice: not choice.main):
        if not pages or sum(needs[each] + GAP for each in pages[-1]) + needs[choice] > room:
            pages.append([])
        pages[-1].append(choice)
    return pages


def _draw_one(
    paint: Painter, board: Board, seat: Seat, choice: Choice, pose: Pose, width: float
) -> None:
    key, tap = (seat, "choice", choice.tap), board.tapper(seat, choice.tap)
    height, text_size = height_of(board, seat), theme.SMALL * board.print_size(seat)
    if isinstance(choice, MeldChoice):
        _draw_place(paint, board, seat, choice, pose, width)
        paint.zone(Zone(key, pose, width, height, tap=tap, group=seat))
        return
    colour, size = theme.GOLD if choice.main else None, (width, height)
    paint.button(key, pose, size, choice.label, tap, colour=colour, group=seat, text_size=text_size)


def _draw_place(
    paint: Painter, board: Board, seat: Seat, place: MeldChoice, pose: Pose, width: float
) -> None:
    """A small picture of the meld's end, with whose it is, so that nobody has to reach."""
    view = board.match.view
    assert isinstance(view, ElevenView)
    meld, key = view.melds[place.meld - 1], (seat, "place", place.tap)
    scale, height = board.print_size(seat), height_of(board, seat)
    tile = _TILE * scale
    paint.add(Box((key, "box"), pose, width, height, theme.SHEET, 16, theme.GOLD, 3))
    parts = _picture(meld, place, min(3, int((width - 56) // tile) - 1))
    left = pose.at(-len(parts) * tile / 2, 0)
    board.emblem(paint, (key, "owner"), left, meld.owner, 40)
    for index, part in enumerate(parts):
        spot, size = left.at(22 + (index + 0.5) * tile, 0), (tile - 2, height - 8)
        if part:
            paint.add(CardItem((key, index), spot, *size, part, "tile", four_colours=True))
        else:
            icon = "exchange" if place.redeems else "plus"
            paint.add(Box((key, "gap"), spot, *size, theme.GOLD, 4))
            paint.add(Icon((key, "sign"), spot, icon, 24 * scale, theme.INK))


def _picture(meld: Meld, place: MeldChoice, cards: int) -> list[Card | None]:
    """The cards next to the place, which is None."""
    if place.redeems:
        return [JOKER, None]
    if place.end == "low":
        return [None, *meld.cards[:cards]]
    return [*meld.cards[-cards:], None]
