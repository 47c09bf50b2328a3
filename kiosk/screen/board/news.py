"""The last move, told in pictures: who, what, and to whom."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from kiosk.rules.actions import Seat
from kiosk.rules.cards import Card
from kiosk.rules.game import Event
from kiosk.screen import theme
from kiosk.screen.board.board import Board
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, CardItem, Icon, Picture, Pose


class Who(NamedTuple):
    seat: Seat


class What(NamedTuple):
    """A card, face down if it has no face."""

    face: Card | None = None


class Sign(NamedTuple):
    """A symbol's name, or a picture's."""

    name: str


News: TypeAlias = Sequence[Who | What | Sign]


def latest(board: Board, pictures: Callable[[Event], News]) -> News:
    """Nothing is told that the table has yet to show."""
    match = board.match
    if match.card_is_coming or match.keeps_a_secret:
        return ()
    return next(filter(None, map(pictures, reversed(match.events))), ())


def draw_news(
    paint: Painter,
    board: Board,
    seat: Seat,
    news: News,
    pose: Pose,
    size: tuple[float, float],
    name: str = "news",
) -> None:
    if not news:
        return
    step = min(size[1] - 8, (size[0] - 8) / len(news))
    with paint.together(pose, board.since((seat, name), news).pulse(0, 0.25, 1.12)):
        paint.add(Box((seat, name), pose, *size, theme.WELL, 20))
        for index, part in enumerate(news):
            key, spot = (seat, name, index), pose.at((index - (len(news) - 1) / 2) * step, 0)
            if isinstance(part, Who):
                board.emblem(paint, key, spot, part.seat, step)
            elif isinstance(part, What):
                height = min(size[1] - 12, step * 1.2)
                paint.add(CardItem((key, part), spot, height / 1.4, height, part.face, "tile"))
            elif "/" in part.name:
                paint.add(Picture((key, "picture"), spot, part.name, step * 0.86))
            else:
                paint.add(Icon((key, "icon"), spot, part.name, step * 0.66, theme.MIST))
