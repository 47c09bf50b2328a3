"""The look pad: the one place where a player among others sees a card or makes a throw."""

from kiosk.games.gringo.screen import looks
from kiosk.games.gringo.screen.layout import Layout
from kiosk.games.gringo.screen.motion import pictures
from kiosk.locale import say
from kiosk.rules.actions import Seat
from kiosk.rules.gringo.actions import SHAPES
from kiosk.rules.gringo.view import GringoView
from kiosk.screen import theme
from kiosk.screen.board.board import Board, Spot
from kiosk.screen.board.pad import Pads
from kiosk.screen.board.recap import draw_recap, is_recapping
from kiosk.screen.large_print import enlarged
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, Icon, Picture, Pose, Zone

FINGER, CARD = 44, 82
"""An open pad's room for the finger that holds it, and its cards. Both fit under a shield."""
_PAGE_NS = 2_500_000_000


def wants_the_pad(board: Board, seat: Seat) -> bool:
    """From public facts: whether this seat has something to look at that it must hide."""
    match, view = board.match, board.match.view
    assert isinstance(view, GringoView)
    has_a_card = view.phase in ("hold", "look") and view.turn == seat and not view.taken
    has_a_secret = has_a_card or seat in view.unready or seat in match.advised
    return has_a_secret and (match.alone != seat or seat in match.on_phone)


def draw_pad(
    paint: Painter, board: Board, seat: Seat, layout: Layout, pads: Pads, *, on_the_emblem: bool
) -> None:
    pose, width, height = layout.pad
    if on_the_emblem:
        pose, width, height = layout.emblem[0], layout.emblem[1], layout.emblem[1]
    _draw_face_of_pad(paint, board, seat, (pose, width, height), "eye")
    if seat not in board.match.on_phone:
        _draw_way_in(paint, board, seat, layout, pads, (pose, width + 12, height + 12))


def _draw_face_of_pad(paint: Painter, board: Board, seat: Seat, spot: Spot, icon: str) -> None:
    (pose, width, height), key, colour = spot, (seat, "pad"), paint.colour_of(seat)
    how = say("click to look") if board.host.upright else say("cover, and hold")
    how = say("cover, and tap") if board.helps(seat).no_holds else how
    if seat in board.match.on_phone:
        icon, how = "phone", say("on your phone")
    with paint.together(pose, board.since(key, board.match.prompts[seat]).pulse(0.3, 0.5, 1.1)):
        fill = theme.mixed(theme.SHEET, colour, 0.25)
        paint.add(Box((key, "box"), pose, width, height, fill, 28, colour, 4))
        # On a tall pad they lie low, where a finger hides nothing.
        foot, high = pose.at(0, -height / 2), min(height, 124)
        paint.add(Icon((key, "icon"), foot.at(0, high - 32), icon, 56, theme.PAPER))
        with enlarged(paint, board.host.stage, board.print_size(seat) if width > 180 else 1):
            below = foot.at(0, high / 2 - 27)
            paint.text((key, "how"), below, how, theme.SMALL, width=width - 10, lines=2)


def may_look_again(board: Board, seat: Seat) -> bool:
    """With the memory help, when the pad is not there already. This too is public."""
    match = board.match
    is_hidden = match.alone != seat and seat not in match.on_phone and match.view.playing
    return board.helps(seat).memory and is_hidden and not wants_the_pad(board, seat)


def draw_reminder(paint: Painter, board: Board, seat: Seat, layout: Layout, pads: Pads) -> None:
    """The emblem is the pad, so that the race button keeps its place."""
    pose, size = layout.emblem
    if is_recapping(board, seat):
        _draw_face_of_pad(paint, board, seat, layout.recap_pad, "history")
        _draw_way_in(paint, board, seat, layout, pads, layout.recap_pad)
        return
    eye = pose.at(size * 0.42, -size * 0.26)
    paint.add(Box((seat, "again"), eye, 44, 44, paint.colour_of(seat), 22, shadow=3))
    paint.add(Icon((seat, "again", "eye"), eye, "eye", 32, theme.INK))
    _draw_way_in(paint, board, seat, layout, pads, (pose, size + 12, size))


def _draw_way_in(
    paint: Painter, board: Board, seat: Seat, layout: Layout, pads: Pads, spot: Spot
) -> None:
    is_open = seat in board.match.hands
    if board.helps(seat).no_holds:
        paint.zone(pads.switch(seat, spot[0], spot[1:], is_open=is_open))
    else:
        paint.zone(pads.zone(seat, *spot))
    board.since((seat, "page"), is_open)
    if is_open and is_recapping(board, seat) and not wants_the_pad(board, seat):
        draw_recap(paint, board, seat, pictures, layout.recap)
    elif is_open:
        _draw_open(paint, board, seat, layout)


def _draw_open(paint: Painter, board: Board, seat: Seat, layout: Layout) -> None:
    """The cards lie just beyond the finger, and any advice beyond them."""
    hand, (pose, width, height) = board.match.hand(seat), layout.cover
    assert isinstance(hand.view, GringoView)
    card, foot, colour = 72 if hand.hint else CARD, pose.at(0, -height / 2), paint.colour_of(seat)
    room = foot.at(0, FINGER + card * 0.7), width - 10, card * theme.CARD_SHAPE
    pages = looks.pages(hand.view, board.helps(seat), room)
    cards_end = FINGER + (room[2] + 10 if pages else 0)
    high = height if hand.hint else cards_end
    paint.add(Box((seat, "open"), foot.at(0, high / 2), width, high, theme.INK, 22, colour))
    paint.add(Icon((seat, "open", "eye"), foot.at(0, FINGER / 2), "eye", 40, colour))
    if pages:
        paint.add(*pages[_page_now(paint, board, seat, len(pages), foot.at(70, FINGER / 2))])
    if hand.hint:
        size = theme.SMALL * board.print_size(seat)
        spot, lines = foot.at(0, (cards_end + height) / 2), int((height - cards_end) // 24)
        paint.text((seat, "advice"), spot, hand.hint, size, width=width - 14, lines=lines)


def _page_now(paint: Painter, board: Board, seat: Seat, count: int, dots: Pose) -> int:
    """The pages turn by themselves, since the finger is busy."""
    if count == 1:
        return 0
    opened = board.since((seat, "page"), True).ns(0)
    turns = (board.now_ns - opened) // _PAGE_NS
    board.wake_at(opened + (turns + 1) * _PAGE_NS)
    paint.dots((seat, "open"), dots, 80, turns % count, count)
    return turns % count


def draw_shapes(paint: Painter, board: Board, seat: Seat, layout: Layout) -> None:
    """Close together under one hand. A choice leaves no trace on the screen."""
    pose, width, height = layout.cover
    pose, step = pose.at(0, 66 - height / 2), (width - 8) / len(SHAPES)
    paint.add(Box((seat, "pad", "box"), pose, width, 132, theme.INK, 22, paint.colour_of(seat), 4))
    paint.text((seat, "cover"), pose.at(0, 42), say("cover it, and tap"), 22, width=width - 12)
    for index, shape in enumerate(SHAPES):
        key, spot = (seat, "throw", shape), pose.at((index - 1) * step, -18)
        paint.add(Box((key, "box"), spot, step - 4, step - 4, theme.PAPER, step / 2))
        paint.add(Picture((key, "shape"), spot, f"hands/{shape}", step * 0.8))
        choose = board.tapper(seat, ("throw", shape))
        paint.zone(Zone(key, spot, step, step + 10, tap=choose, group=seat, discreet=True))
