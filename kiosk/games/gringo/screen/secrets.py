"""The look pad: the one place where a player among others sees a card or makes a throw."""

from kiosk.games.gringo.screen.layout import Layout
from kiosk.games.gringo.screen.spots import printed
from kiosk.locale import say
from kiosk.rules.actions import Seat
from kiosk.rules.gringo.actions import SHAPES
from kiosk.rules.gringo.view import GringoView
from kiosk.screen import theme
from kiosk.screen.board.board import Board
from kiosk.screen.board.pad import Pads
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, CardItem, Icon, Picture, Zone

FINGER, CARD = 44, 82
"""An open pad's room for the finger that holds it, and its cards. Both fit under a shield."""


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
    (pose, width, height), key, colour = layout.pad, (seat, "pad"), theme.SEAT[seat]
    if on_the_emblem:
        pose, width, height = layout.emblem[0], layout.emblem[1], layout.emblem[1]
    is_on_phone = seat in board.match.on_phone
    with paint.together(pose, board.since(key, board.match.prompts[seat]).pulse(0.3, 0.5, 1.1)):
        fill = theme.mixed(theme.SHEET, colour, 0.25)
        paint.add(Box((key, "box"), pose, width, height, fill, 28, colour, 4))
        how = say("click to look") if board.host.upright else say("cover, and hold")
        icon, how = ("phone", say("on your phone")) if is_on_phone else ("eye", how)
        paint.add(Icon((key, "icon"), pose.at(0, height / 2 - 32), icon, 56, theme.PAPER))
        spot = pose.at(0, 28 - height / 2 + (height - 110) / 2)
        paint.text((key, "how"), spot, how, theme.SMALL, width=width - 10, lines=2)
    if not is_on_phone:
        paint.zone(pads.zone(seat, pose, width + 12, height + 12))
    if seat in board.match.hands:
        _draw_open(paint, board, seat, layout)


def _draw_open(paint: Painter, board: Board, seat: Seat, layout: Layout) -> None:
    """The cards lie just beyond the finger, and any advice beyond them."""
    hand, (pose, width, height) = board.match.hand(seat), layout.cover
    assert isinstance(hand.view, GringoView)
    faces = [hand.view.drawn] if hand.view.drawn else [seen.card for seen in hand.view.seen]
    card, foot = 72 if hand.hint else CARD, pose.at(0, -height / 2)
    cards_end = FINGER + (card * theme.CARD_SHAPE + 10 if faces else 0)
    high = height if hand.hint else cards_end
    paint.add(
        Box((seat, "open"), foot.at(0, high / 2), width, high, theme.INK, 22, theme.SEAT[seat])
    )
    paint.add(Icon((seat, "open", "eye"), foot.at(0, FINGER / 2), "eye", 40, theme.SEAT[seat]))
    for index, face in enumerate(faces):
        spot = foot.at((index - (len(faces) - 1) / 2) * (card + 8), FINGER + card * 0.7)
        paint.add(printed(CardItem((seat, "secret", index), spot, card, card * 1.4, face)))
    if hand.hint:
        spot, lines = foot.at(0, (cards_end + height) / 2), int((height - cards_end) // 24)
        paint.text((seat, "advice"), spot, hand.hint, theme.SMALL, width=width - 14, lines=lines)


def draw_shapes(paint: Painter, board: Board, seat: Seat, layout: Layout) -> None:
    """Close together under one hand. A choice leaves no trace on the screen."""
    pose, width, height = layout.cover
    pose, step = pose.at(0, 66 - height / 2), (width - 8) / len(SHAPES)
    paint.add(Box((seat, "pad", "box"), pose, width, 132, theme.INK, 22, theme.SEAT[seat], 4))
    paint.text((seat, "cover"), pose.at(0, 42), say("cover it, and tap"), 22, width=width - 12)
    for index, shape in enumerate(SHAPES):
        key, spot = (seat, "throw", shape), pose.at((index - 1) * step, -18)
        paint.add(Box((key, "box"), spot, step - 4, step - 4, theme.PAPER, step / 2))
        paint.add(Picture((key, "shape"), spot, f"hands/{shape}", step * 0.8))
        choose = board.tapper(seat, ("throw", shape))
        paint.zone(Zone(key, spot, step, step + 10, tap=choose, group=seat, discreet=True))
