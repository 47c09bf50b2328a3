"""Draws Eleven's moments, over the panels."""

from kiosk.controls.moment import Moment
from kiosk.games.eleven.screen.spots import Spots
from kiosk.rules.actions import Seat
from kiosk.rules.cards import Card
from kiosk.rules.eleven import events as ev
from kiosk.screen import theme
from kiosk.screen.board.board import Board
from kiosk.screen.effects import Confetti, Line, Rays
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, CardItem, Picture, Pose, Ring
from kiosk.screen.timeline import Timeline


def draw_moment(
    paint: Painter, board: Board, spots: Spots, moment: Moment, timeline: Timeline
) -> None:
    seat = moment.seats[0]
    if isinstance(moment.event, ev.Claimed):
        _draw_claim(paint, board, spots, seat, moment.event.card, timeline)
    elif moment.name == "last card":
        _draw_alarm(paint, board, spots, seat, timeline)
    elif moment.name in ("lay", "out"):
        _draw_cheer(paint, board, spots, moment, timeline)


def _draw_claim(
    paint: Painter, board: Board, spots: Spots, seat: Seat, card: Card, timeline: Timeline
) -> None:
    """The card rises from the pile, and flies face up along a line of the claimer's colour."""
    board.cue("claim", timeline)
    board.cue(board.tune(seat), timeline, 0.2)
    (pile, width, height), (hand, small, _) = spots.pile, spots.layouts[seat].hand_card
    drawn = timeline.progress(0, 0.3, "out_quad") + timeline.during(0, 1, 0.1)
    rest = board.turned_to_read(seat, hand)
    near = _before(board, spots, seat)._replace(angle=rest.angle)
    paint.add(Line(("claim", "edge"), pile, near, 30, theme.INK, tweens=drawn))
    paint.add(Line(("claim", "line"), pile, near, 20, paint.colour_of(seat), tweens=drawn))
    _draw_hero(paint, board, seat, pile, "prizes/magnet", timeline.after(0.2), 0.8)
    tweens = timeline.during(0, 1) + timeline.pulse(0, 0.4, 1.3)
    tweens += timeline.fly(pile, near, 0.15, 0.5) + timeline.move(near, rest, 0.8, 0.2)
    tweens += timeline.tween("scale", 1, small / width, 0.8, 0.2, "out_cubic")
    key, mark = ("claimed", timeline), paint.colour_of(seat)
    paint.add(CardItem(key, rest, width, height, card, mark=mark, tweens=tweens))


def _draw_alarm(paint: Painter, board: Board, spots: Spots, seat: Seat, timeline: Timeline) -> None:
    """A bell rings where no meld lies, and rings spread from its one card."""
    board.cue("alarm", timeline, 0.15)
    layout = spots.layouts[seat]
    for index in () if board.is_calm else range(3):
        at, pose = index * 0.34, layout.hand_card[0]
        spread = timeline.tween("scale", 0.15, 1, at, 0.5, "out_quad") + timeline.appear(at)
        spread += timeline.vanish(at + 0.2, 0.3)
        paint.add(Ring(("alarm", index), pose, 420, 26, theme.GOLD, tweens=spread))
    pose, width, depth, *_ = layout.kept_clear
    turned, fit = board.turned_to_read(seat, pose), min(1, width / 590, depth / 240)
    pose = pose if (turned.angle - pose.angle) % 180 else turned
    fitted = timeline.tween("scale", fit, fit, 0, 0)
    with paint.together(pose, timeline.pop(0) + timeline.shrink(1.02, 0.18) + fitted):
        swing = () if board.is_calm else timeline.tween("angle", 0, 28, 0.15, 0.85, "shake")
        paint.add(Box(("alarm", "ground"), pose, 580, 220, theme.INK, 110, theme.GOLD, 8, shadow=8))
        board.emblem(paint, ("alarm", "who"), pose.at(-170, 0), seat, 170)
        paint.add(Picture(("alarm", "bell"), pose.at(20, 0), "moments/bell", 240, tweens=swing))
        paint.add(CardItem(("alarm", "card"), card := pose.at(195, 0, -8), 100, 140))
        paint.add(Box(("alarm", "disc"), card, 72, 72, theme.GOLD, 36))
        paint.text(("alarm", "one"), pose.at(195, 0), "1", 56, theme.INK, bold=True)


def _draw_cheer(
    paint: Painter, board: Board, spots: Spots, moment: Moment, timeline: Timeline
) -> None:
    """For laying down, and for going out. The piles are still, so it may cover the stock."""
    (seat,), is_out = moment.seats, moment.name == "out"
    board.cue("win" if is_out else "lay", timeline, 0.1)
    board.cue(board.tune(seat), timeline, 0.5)
    if not board.is_calm:
        colour, pose = paint.colour_of(seat), spots.stock[0]
        light = timeline.pop(0) + timeline.tween("angle", 0, 30, 0, 1.2) + timeline.vanish(0.9, 0.3)
        inner, outer = theme.faded(colour, 0.9), theme.faded(colour, 0)
        burst = timeline.progress(0.3, 0.9)
        paint.behind(
            Rays("cheer", pose, 440, inner, outer, tweens=light),
            Confetti("cheer confetti", pose, "burst", 800, seat, tiles=0.1, tweens=burst),
        )
    picture = "moments/flag" if is_out else "moments/right"
    _draw_hero(paint, board, seat, spots.stock[0], picture, timeline, 1.2)


def _draw_hero(
    paint: Painter,
    board: Board,
    seat: Seat,
    where: Pose,
    picture: str,
    timeline: Timeline,
    seconds: float,
) -> None:
    """Whose moment it is, with a picture of what they did."""
    angle = board.panels[seat].pose.angle
    pose, key = board.turned_to_read(seat, where._replace(angle=angle)), "hero"
    with paint.together(pose, timeline.pop(0) + timeline.shrink(seconds - 0.16, 0.16)):
        board.emblem(paint, (key, timeline), pose, seat, 292)
        stamp = timeline.slam(0.1)
        paint.add(Picture((key, timeline, picture), pose.at(104, -76), picture, 150, tweens=stamp))


def _before(board: Board, spots: Spots, seat: Seat) -> Pose:
    """On the table, just beyond the seat's panel."""
    panel = spots.layouts[seat].panel
    return board.turned_to_read(seat, panel.pose.at(0, panel.inward * (panel.depth / 2 + 40)))
