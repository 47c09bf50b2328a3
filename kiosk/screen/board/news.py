"""The last move, told in pictures: who, what, and to whom."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import NamedTuple, TypeAlias

from kiosk.locale import Words
from kiosk.rules.actions import Seat
from kiosk.rules.cards import Card
from kiosk.rules.game import Event
from kiosk.rules.stock import Drew, Took
from kiosk.screen import theme
from kiosk.screen.board.board import Board
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, CardItem, Icon, Picture, Pose, Tag

_ROOM_FOR_A_SLOT = 110


class Somebody(NamedTuple):
    seat: Seat
    slot: int | None = None
    """Which of their cards. It is shown where there is room, as in a recap."""


class What(NamedTuple):
    """A card, face down if it has no face."""

    face: Card | None = None


class Sign(NamedTuple):
    """A symbol's name, or a picture's."""

    name: str


News: TypeAlias = Sequence[Somebody | What | Sign]


def of_a_draw(event: Event) -> News:
    """The pictures of what every game has, and none for any other event."""
    match event:
        case Drew(seat):
            return Somebody(seat), Sign("back"), What()
        case Took(seat, card):
            return Somebody(seat), Sign("back"), What(card)
    return ()


class LastMove(NamedTuple):
    """How one game tells it."""

    pictures: Callable[[Event], News]
    lasting: type | None = None
    """A kind of move that stays through the next player's draw, which often follows at once."""

    def news(self, board: Board) -> News:
        """Nothing is told that the table has yet to show."""
        match = board.match
        if match.card_is_coming or match.keeps_a_secret:
            return ()
        events = [move] if (move := self._lasting_move(board)) else match.events
        return next(filter(None, map(self.pictures, reversed(events))), ())

    def lasting_words(self, board: Board) -> Words | None:
        """For as long as such a move is the news."""
        match, move = board.match, self._lasting_move(board)
        return board.host.games[match.header.game].rules.tell(move, match.names) if move else None

    def _lasting_move(self, board: Board) -> Event | None:
        events = reversed(board.match.events) if board.match.view.playing else ()
        last = next((e for e in events if self.pictures(e) and not isinstance(e, Drew)), None)
        return last if type(last) is self.lasting else None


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
    shares = [_share(part) for part in news]
    unit = min(size[1] - 4, (size[0] - 6) / sum(shares))
    spare = min(unit / 4, (size[0] - 6 - unit * sum(shares)) / len(news))
    ends = accumulate(share * unit + spare for share in shares)
    left = pose.at(-(unit * sum(shares) + spare * len(news)) / 2, 0)
    with paint.together(pose, board.since((seat, name), news).pulse(0, 0.25, 1.12)):
        paint.add(Box((seat, name), pose, *size, theme.WELL, 20))
        for index, (part, share, end) in enumerate(zip(news, shares, ends, strict=True)):
            key, spot = (seat, name, index), left.at(end - (share * unit + spare) / 2, 0)
            if isinstance(part, Somebody) and part.slot and size[1] >= _ROOM_FOR_A_SLOT:
                small, tag = min(unit, size[1] * 0.6), Tag(part.slot, theme.GOLD, theme.INK)
                board.emblem(paint, key, spot.at(0, (size[1] - small) / 2), part.seat, small)
                paint.add(CardItem((key, "slot"), spot.at(0, 34 - size[1] / 2), 48, 64, tag=tag))
            elif isinstance(part, Somebody):
                board.emblem(paint, key, spot, part.seat, unit)
            elif isinstance(part, What):
                height = min(size[1] - 6, unit * 1.05)
                paint.add(CardItem((key, part), spot, height / 1.4, height, part.face, "tile"))
            elif "/" in part.name:
                paint.add(Picture((key, "picture"), spot, part.name, unit * share))
            else:
                paint.add(Icon((key, "icon"), spot, part.name, unit * 0.6, theme.MIST))


def _share(part: Somebody | What | Sign) -> float:
    """Of the width, beside an emblem's. An arrow needs little, which leaves more for the rest."""
    if isinstance(part, Sign) and "/" not in part.name:
        return 0.4 if part.name in ("back", "next") else 0.7
    return 1 if isinstance(part, Somebody) else 0.8
