"""The look pad: the one place where a player among others sees a card or makes a throw."""

from kiosk.games.gringo.screen.layout import PAD_HEIGHT, Layout
from kiosk.locale import Words, say
from kiosk.rules.actions import Seat
from kiosk.rules.gringo.actions import SHAPES
from kiosk.rules.gringo.telling import SHAPE_NAMES
from kiosk.rules.gringo.view import GringoView
from kiosk.screen import theme
from kiosk.screen.board.board import Board
from kiosk.screen.board.pad import Pads
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, CardItem, Icon, Zone

_CARD = 62


def has_a_secret(view: GringoView, seat: Seat) -> bool:
    """From the public view: whether this seat has something to look at or to hide now."""
    if view.phase in ("hold", "look"):
        return view.turn == seat and not view.taken
    return seat in view.unready or (seat in view.tied and seat not in view.thrown)


def draw_pad(paint: Painter, board: Board, seat: Seat, pads: Pads, *, throwing: bool) -> None:
    match, layout = board.match, Layout(board.panels[seat])
    assert isinstance(match.view, GringoView)
    if throwing and seat not in match.on_phone:
        _draw_shapes(paint, board, seat, layout)
        return
    if match.alone == seat and seat not in match.on_phone:
        return
    pose, width, colour = layout.pad, layout.pad_width, theme.SEAT[seat]
    is_open, wanted = seat in match.hands, has_a_secret(match.view, seat)
    line = colour if wanted or is_open else None
    fill = theme.faded(colour, 0.3) if wanted and not is_open else theme.WELL
    paint.add(Box((seat, "pad", "box"), pose, width, PAD_HEIGHT, fill, 16, line, 3))
    if seat in match.on_phone:
        _draw_caption(paint, seat, layout, "phone", say("on your phone"), lit=wanted)
        return
    paint.zone(pads.zone(seat, pose, width + 16, PAD_HEIGHT + 16))
    if is_open and wanted:
        _draw_cards(paint, board, seat, layout)
    elif is_open:
        _draw_caption(paint, seat, layout, "eye", say("nothing to see now"), lit=False)
    elif not wanted:
        paint.add(Icon((seat, "pad", "idle"), pose, "eye", 34, theme.QUIET))
    else:
        how = say("click to look") if board.host.upright else say("cover it, and hold here to look")
        _draw_caption(paint, seat, layout, "eye", how, lit=wanted)


def add_hint_pad(paint: Painter, board: Board, seat: Seat, pads: Pads) -> None:
    """While the pad is taken up by other things, the seat's name opens its advice."""
    layout = Layout(board.panels[seat])
    if seat in board.match.advised and board.match.alone != seat:
        paint.add(Icon((seat, "pad", "idle"), layout.by_pad(116).at(70, 0), "eye", 34, theme.GOLD))
        paint.zone(pads.zone(seat, layout.by_pad(116), layout.pad_width, 56))


def draw_hint(paint: Painter, board: Board, seat: Seat) -> None:
    """Small, and just beyond the pad, where the cupped hand hides it too."""
    hint, layout = board.match.hand(seat).hint, Layout(board.panels[seat])
    if hint and board.match.alone != seat:
        pose, width = layout.by_pad(30), layout.pad_width
        paint.add(Box((seat, "hint", "box"), pose, width, 108, theme.WELL, 12))
        paint.text((seat, "hint"), pose, hint, 17, theme.MIST, width=width - 10, lines=5)


def _draw_caption(
    paint: Painter, seat: Seat, layout: Layout, icon: str, words: Words, *, lit: bool
) -> None:
    ink = theme.PAPER if lit else theme.faded(theme.MIST, 0.5)
    paint.add(Icon((seat, "pad", "icon"), layout.pad.at(0, 32), icon, 34, ink))
    width = layout.pad_width - 16
    paint.text((seat, "pad", "how"), layout.pad.at(0, -20), words, 20, ink, width=width, lines=2)


def _draw_cards(paint: Painter, board: Board, seat: Seat, layout: Layout) -> None:
    """At the pad's outer end, which leaves the other for the finger that holds it."""
    view = board.match.hand(seat).view
    assert isinstance(view, GringoView)
    faces = [view.drawn] if view.drawn else [seen.card for seen in view.seen]
    outward, span = layout.panel.outward, len(faces) * (_CARD + 4)
    middle = layout.pad.at(outward * (layout.pad_width - span - 10) / 2, 0)
    for index, face in enumerate(faces):
        pose = middle.at((index + 0.5) * (_CARD + 4) - span / 2, 0)
        paint.add(CardItem((seat, "secret", index), pose, _CARD, _CARD * 1.4, face, "powers"))
    finger = layout.pad.at(-outward * (layout.pad_width / 2 - 26), 0)
    paint.add(Icon((seat, "pad", "open"), finger, "eye", 34, theme.SEAT[seat]))
    if not board.match.hand(seat).hint:
        paint.text((seat, "looking"), layout.by_pad(4), say("looking…"), 20, theme.SEAT[seat])


def _draw_shapes(paint: Painter, board: Board, seat: Seat, layout: Layout) -> None:
    """Close together under one hand. A choice leaves no trace on the screen."""
    pose, width = layout.pad, layout.pad_width
    paint.add(Box((seat, "pad", "box"), pose, width, PAD_HEIGHT, theme.WELL, 16, theme.SEAT[seat]))
    paint.text((seat, "cover"), pose.at(0, 40), say("cover it, and tap"), 20, width=width - 12)
    step = (width - 10) / len(SHAPES)
    for index, shape in enumerate(SHAPES):
        key, spot = (seat, "throw", shape), pose.at((index - 1) * step, -17)
        paint.add(Box((key, "box"), spot, step - 4, 70, theme.SEAT[seat], 12))
        paint.add(Icon((key, "icon"), spot.at(0, 9), shape, 40, theme.INK))
        paint.text(
            (key, "name"), spot.at(0, -23), SHAPE_NAMES[shape], 15, theme.INK, width=step - 6
        )
        choose = board.tapper(seat, ("throw", shape))
        paint.zone(Zone(key, spot, step, 74, tap=choose, group=seat, discreet=True))
