"""The middle of the table: the two piles, the race's ring, and what has just happened."""

import math
from collections.abc import Callable
from functools import partial
from typing import Literal

from kiosk.locale import Words, listed, say
from kiosk.rules.cards import Card
from kiosk.screen import theme
from kiosk.screen.board.board import Board, Spot
from kiosk.screen.painter import Painter
from kiosk.screen.places import sides
from kiosk.screen.scene import CENTRE, Box, CardItem, Ring, Zone
from kiosk.table.inputs import Shown
from kiosk.table.snapshot import RaceState

_WIDTH = 112
_HEIGHT = _WIDTH * theme.CARD_SHAPE
STOCK_SPOT: Spot = CENTRE.at(-112, 0), _WIDTH, _HEIGHT
PILE_SPOT: Spot = CENTRE.at(84, 0), _WIDTH, _HEIGHT


def draw_stock(paint: Painter, board: Board, tap: Callable[[], None] | None) -> None:
    """Its keys, as a card and as a zone, are "stock"."""
    pose, count = STOCK_SPOT[0], board.match.view.stock
    if count > 1:
        paint.add(CardItem("stock under", pose.at(-5, -5), _WIDTH, _HEIGHT))
    if count:
        paint.add(CardItem("stock", *STOCK_SPOT, flight=board.flights.get("stock")))
    else:
        paint.add(Box("no stock", *STOCK_SPOT, None, 10, theme.OUTLINE, 2, dashed=True))
    spots = [pose] if board.host.upright else [pose.at(0, -40), pose.at(0, 40, 180)]
    for index, spot in enumerate(spots):
        paint.add(Box(("count", index, "box"), spot, 56, 36, theme.INK, 18))
        paint.text(("count", index), spot, str(count), 22, bold=True)
    # Dragging from the stock is as good as tapping it.
    drop = (lambda _onto: tap()) if tap else None
    drags = "stock" if tap and count else None
    paint.zone(Zone("stock", pose, _WIDTH + 30, _HEIGHT + 30, tap=tap, drags=drags, drop=drop))


def draw_pile(
    paint: Painter,
    board: Board,
    tap: Callable[[], None] | None,
    under: Card | None = None,
    style: Literal["plain", "powers"] = "plain",
    *,
    dim: bool = False,
) -> None:
    """Its keys are "pile". `under` shows while the top card is on its way, and opens no race."""
    pose, top, race = PILE_SPOT[0], board.match.view.top, board.match.race
    if under and top:
        paint.add(CardItem("pile under", *PILE_SPOT, under, style))
    else:
        paint.add(Box("no pile", *PILE_SPOT, None, 10, theme.OUTLINE, 2, dashed=True))
    if race and race.span_ns:
        colour = theme.GOLD if race.phase == "open" else theme.MIST
        paint.add(Ring("ring track", pose, 108, 9, theme.QUIET))
        if race.phase != "latched":
            paint.add(Ring("ring", pose, 108, 9, colour, race.span_ns))
    if top:
        flight = board.flights.get("pile")
        paint.add(CardItem("pile", *PILE_SPOT, top, style, dim=dim, flight=flight))
    if race and race.phase == "coming":
        paint.scene.shown["pile"] = partial(_shown, board, race.number)
    paint.zone(Zone("pile", pose, _WIDTH + 50, _HEIGHT + 50, tap=tap))


def draw_story(
    paint: Painter, board: Board, advice: Words = "", *, below: float = 136, in_order: bool = False
) -> None:
    """Two lines for each long side: what happened, then `advice` or what came before.

    With `in_order`, the last two lines are one piece of news, and are read as they happened.
    """
    if board.card_is_coming:
        return
    if board.match.coaching:
        _draw_coaching(paint, board, below)
        return
    latest, *earlier = board.match.story[:: -1 if in_order else 1] or [""]
    second = race_words(board) or ("" if in_order else board.turn_tip() or advice)
    if board.match.race and board.match.race.phase == "countdown":
        latest, second = second, latest
    colour = theme.GOLD if second else theme.MIST
    second = second or (earlier[0] if earlier else "")
    width = _room(board)
    for index, side in enumerate(sides(board.host.upright)):
        pose = side.at(0, -below)
        board.draw_headline(paint, ("story", index), pose, latest, theme.LARGE, width)
        paint.text(
            ("advice", index),
            pose.at(0, -32),
            second,
            22,
            colour,
            bold=colour == theme.GOLD,
            width=width,
        )


def _draw_coaching(paint: Painter, board: Board, below: float) -> None:
    """A lesson has one reader, so the far side's lines make way for the coach."""
    side = sides(board.host.upright)[-1 if board.is_person(3) or board.is_person(4) else 0]
    pose, width = side.at(0, 168), min(860, _room(board))
    paint.add(Box("coach box", pose, width, 92, theme.GOLD, 18))
    words = board.match.coaching
    paint.text("coach", pose, words, 28, theme.INK, bold=True, width=width - 32, lines=2)
    for index, line in enumerate(board.match.story):
        size, colour = (22, theme.MIST) if index else (theme.LARGE, theme.PAPER)
        pose = side.at(0, -below - 32 * index)
        paint.text(("story", index), pose, line, size, colour, bold=not index, width=_room(board))


def _room(board: Board) -> float:
    return 720 if board.host.upright and {2, 5} & set(board.panels) else 1160


def race_words(board: Board) -> Words:
    """A countdown, or the margins of a race for as long as they are news."""
    race = board.match.race
    if race and race.phase == "countdown" and race.span_ns:
        left_s = max(0.01, (race.span_ns[1] - board.now_ns) / 1e9)
        board.host.stage.wake(left_s % 1 + 0.01)
        if race.spoiled:
            return say("Some presses were lost. Again in {n}…", n=math.ceil(left_s))
        return say("Get ready to press: {n}…", n=math.ceil(left_s))
    # While a race waits on the next player, the news is who pressed first.
    return margins(board, race) if race and board.race_is_news and not race.waiting_on else ""


def margins(board: Board, race: RaceState) -> Words:
    if not race.first:
        return ""
    won_ms = min(race.after_ms.values())
    behind = [(s, (ms - won_ms) / 1000) for s, ms in race.after_ms.items() if s not in race.first]
    return listed(
        say("{name} was {gap:.3f} s behind", name=board.names[seat], gap=max(0.001, gap))
        for seat, gap in behind[:2]
    )


def _shown(board: Board, race: int, at_ns: int) -> None:
    board.host.send(Shown(race, at_ns))
