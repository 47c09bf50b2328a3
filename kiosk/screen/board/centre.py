"""The middle of the table: the two piles, the race's ring, and a note for everybody."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from kiosk.rules.cards import Card
from kiosk.screen import theme
from kiosk.screen.board.board import Board, Spot
from kiosk.screen.board.countdown import countdown
from kiosk.screen.painter import Painter
from kiosk.screen.scene import CENTRE, HEIGHT, Box, CardItem, Pose, Ring, Tag, Zone
from kiosk.screen.tv.caption import draw_caption, draw_last_move, usual_caption
from kiosk.table.inputs import Shown


class Piles(NamedTuple):
    width: float = 170

    @property
    def stock(self) -> Spot:
        return CENTRE.at(-self.width * 0.82, 0), self.width, self.width * theme.CARD_SHAPE

    @property
    def pile(self) -> Spot:
        return CENTRE.at(self.width * 0.7, 0), *self.stock[1:]


def draw_stock(paint: Painter, board: Board, spot: Spot, tap: Callable[[], None] | None) -> None:
    """Its keys, as a card and as a zone, are "stock"."""
    (pose, width, height), count = spot, board.match.view.stock
    pose = pose._replace(angle=180 if board.facings[0].angle == 180 else 0)
    for depth in range(min(3, count // 8), 0, -1):
        paint.add(CardItem(("stock", depth), pose.at(-4 * depth, -4 * depth), width, height))
    if count:
        tag, flight = Tag(count, theme.INK, theme.PAPER), board.flights.get("stock", ())
        paint.add(CardItem("stock", pose, width, height, tag=tag, tweens=flight))
    else:
        paint.add(Box("no stock", *spot, None, 14, theme.OUTLINE, 3, dashed=True))
    # Dragging from the stock is as good as tapping it.
    drop = (lambda _onto: tap()) if tap else None
    drags = "stock" if tap and count else None
    if tap or not board.match.moments:
        paint.zone(Zone("stock", pose, width + 20, height + 20, tap=tap, drags=drags, drop=drop))


def draw_pile(
    paint: Painter,
    board: Board,
    spot: Spot,
    tap: Callable[[], None] | None,
    under: Card | None = None,
    printed: Callable[[CardItem], CardItem] = lambda card: card,
) -> None:
    """Its keys are "pile". `printed` adds to a card whatever the game shows on its face."""
    (pose, width, height), match, race = spot, board.match, board.match.race
    if race and race.span_ns:
        colour, radius = theme.GOLD if race.phase == "open" else theme.MIST, width * 0.93
        paint.add(Ring("ring track", pose, radius, 13, theme.QUIET))
        if race.phase != "latched":
            paint.add(Ring("ring", pose, radius, 13, colour, race.span_ns))
    if under and match.view.top:
        card = CardItem("pile under", pose.at(-5, 0, 7), width, height, under)
        paint.add(printed(card))
    else:
        paint.add(Box("no pile", *spot, None, 14, theme.OUTLINE, 3, dashed=True))
    # No race opens under a moment: its card waits, face down.
    waits = match.card_is_coming and bool(match.moments)
    if match.view.top:
        top = printed(CardItem("pile", *spot, match.view.top, tweens=board.flights.get("pile", ())))
        paint.add(replace(top, face=None, badge="", symbols=()) if waits else top)
    if race and match.card_is_coming and not waits:
        paint.scene.shown["pile"] = partial(_shown, board, race.number)
    if tap or not match.moments:
        paint.zone(Zone("pile", pose, width + 40, height + 20, tap=tap))


def draw_note(paint: Painter, board: Board, pose: Pose, size: tuple[float, float]) -> None:
    """The countdown of a race that is run again, or a hint. A television has its caption."""
    match = board.match
    if board.is_on_tv:
        draw_caption(paint, board, "", usual_caption(board))
        draw_last_move(paint, board, ())
        return
    tips = () if match.moments else (match.seats[seat].tip for seat in match.view.asks)
    if words := countdown(board) or next(filter(None, tips), ""):
        width, height = size
        letters = len(paint.translate(words))
        text_size = max(theme.SMALL, min(34, math.sqrt(width * height / letters)))
        with paint.together(pose, board.since("note", words).pulse(0, 0.25, 1.05)):
            paint.add(Box(("note", "box"), pose, width, height, theme.GOLD, 28, shadow=6))
            room, lines = width - 28, int((height - 16) // (text_size * 1.1))
            paint.text(
                "note", pose, words, text_size, theme.INK, bold=True, width=room, lines=lines
            )


def beside_the_stock(board: Board, stock: Spot) -> tuple[Pose, tuple[float, float]]:
    """Room for a note, clear of the panels, and facing the person who must act."""
    panels, match = board.panels, board.match
    depth = max(panel.depth for panel in panels.values())
    has_an_end = 2 in panels and not board.host.upright
    left, right = (depth if has_an_end else 0) + 44, stock[0].x - stock[1] / 2 - 28
    has_a_side = any(panel.pose.angle % 180 == 0 for panel in panels.values())
    size = min(600, right - left), min(340, HEIGHT - 2 * depth - 64) if has_a_side else 600
    reader = next((seat for seat in match.view.asks if seat in match.people), None)
    angle = panels[reader].pose.angle if reader else board.facings[0].angle
    return Pose(right - size[0] / 2, CENTRE.y, angle), size[::-1] if angle % 180 else size


def _shown(board: Board, race: int, at_ns: int) -> None:
    board.host.send(Shown(race, at_ns))
