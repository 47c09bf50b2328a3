"""The words of a match, said once for the whole room: whose move it is, and the last one."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from kiosk.locale import Words, say
from kiosk.rules.actions import Seat
from kiosk.screen import theme
from kiosk.screen.board.board import Board
from kiosk.screen.board.countdown import countdown
from kiosk.screen.board.news import News, Somebody, draw_news
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, Colour, Picture, Pose
from kiosk.screen.tv.layout import CAPTION, OVERLAY, Spot
from kiosk.table.story import who_is_awaited

_IN_ITS_PLACE = "call", "right", "wrong", "tie", "duel", "last card"
"""These moments are shown where the caption lies."""
_FACE, _INSET = 190, 20


class Caption(NamedTuple):
    words: Words
    seats: Sequence[Seat] = ()
    """Whose emblems go beside them."""
    picture: str = ""
    """It goes on the corner of the emblems, or in their place if there are none."""
    fill: Colour | None = None
    """The colour behind a note that must be read. The usual caption has none."""


def usual_caption(board: Board) -> Caption:
    match, race = board.match, board.match.race
    if race and race.phase == "latched" and race.waiting_on:
        return Caption(who_is_awaited(match), race.first)
    is_racing = race is not None and race.phase in ("coming", "open") and bool(race.entitled)
    if is_racing and not match.view.asks:
        return Caption(say("Who will press first?"), picture="moments/button")
    if match.keeps_a_secret:
        return Caption(say("Counting…"), picture="moments/hourglass")
    seats = [*match.view.asks] or sorted(match.awaited) or [*filter(None, [match.view.turn])]
    if len(seats) > 3:
        return Caption(say("Waiting for {n} players", n=len(seats)), seats)
    is_timed = is_racing and race is not None and race.span_ns is not None
    return Caption(who_is_awaited(match), seats, "moments/button" * is_timed)


def draw_caption(paint: Painter, board: Board, title: Words, usual: Caption) -> None:
    """`title` names the deal. A countdown, a remark or a lesson's note comes before the `usual`."""
    if any(board.moments(*_IN_ITS_PLACE)):
        return
    caption, (pose, width, height) = _note(board) or usual, CAPTION
    lines = 1 if board.host.stage.measure(paint.translate(title), theme.SOFA) <= width else 2
    above = 16 + 40 * lines
    with paint.together(pose, board.since("caption", caption).pulse(0, 0.25, 1.04)):
        if caption.fill:
            paint.add(Box(("caption", "box"), *CAPTION, caption.fill, 40, shadow=6))
            _draw_words(paint, board, caption, (pose, width - 2 * _INSET, height - _INSET))
        else:
            _draw_words(paint, board, caption, (pose.at(0, -above / 2), width, height - above))
    if not caption.fill:
        top, size = pose.at(0, (height - above) / 2), 42 if lines == 1 else theme.SOFA
        paint.text("deal", top, title, size, theme.MIST, width=width, lines=lines)


def draw_last_move(
    paint: Painter, board: Board, news: News, words: Words | None = None, spot: Spot = OVERLAY
) -> None:
    """In pictures, and in words that are the story's unless they are given."""
    (pose, width, height), story = spot, board.match.story
    words = next(iter(story), "") if words is None else words
    if news:
        # A slot's number would be too small here, and the words give it.
        news = [Somebody(part.seat) if isinstance(part, Somebody) else part for part in news]
        size = min(width - 2 * _INSET, 160 * len(news) + 16), 156
        draw_news(paint, board, 0, news, pose.at(0, height / 2 - 88), size)
    middle, lines = (pose.at(0, -78), 3) if news else (pose, 4)
    paint.text("story", middle, words, 38, width=width - 2 * _INSET, lines=lines)


def _note(board: Board) -> Caption | None:
    match = board.match
    if words := countdown(board):
        return Caption(words, picture="moments/button", fill=theme.GOLD)
    remarks = {each.remark.serial: seat for seat, each in match.seats.items() if each.remark}
    if remarks and (remark := match.seats[seat := remarks[max(remarks)]].remark):
        return Caption(remark.words, [seat], remark.picture, theme.ALARM)
    if match.coaching and match.coaching.words and not match.keeps_a_secret:
        return Caption(match.coaching.words, match.coaching.seats, fill=theme.GOLD)
    return None


def _draw_words(paint: Painter, board: Board, caption: Caption, spot: Spot) -> None:
    """Fewer words are drawn larger. The words and the faces are centred together."""
    (pose, width, height), text = spot, paint.translate(caption.words)
    length = board.host.stage.measure(text, 1, True)
    face = (_FACE if length < 28 else 120) if caption.seats or caption.picture else 0
    room = width - face - _INSET
    size = max(theme.SOFA, min(56, math.sqrt(room * height / (1.9 * max(1, length)))))
    left = pose.at(-(face + _INSET + min(room, length * size)) / 2, 0)
    _draw_faces(paint, board, caption.seats, faces := left.at(face / 2, 0), face, height)
    if caption.picture:
        corner = faces.at(face * 0.3, -face * 0.3), caption.picture, face * 0.55
        picture = corner if caption.seats else (faces, caption.picture, face)
        paint.add(Picture(("caption", "picture"), *picture))
    paint.text(
        "caption",
        left.at(face + _INSET, 0) if face else pose,
        text,
        size,
        theme.INK if caption.fill else theme.PAPER,
        bold=True,
        align="left" if face else "center",
        width=room,
        lines=int(height // (size * 1.22)),
    )


def _draw_faces(
    paint: Painter, board: Board, seats: Sequence[Seat], pose: Pose, width: float, height: float
) -> None:
    columns = 1 if len(seats) <= 2 else 2
    rows = max(1, -(-len(seats) // columns))
    step = min(width / columns, height / rows)
    for index, seat in enumerate(seats):
        row, column = divmod(index, columns)
        spot = pose.at((column - (columns - 1) / 2) * step, ((rows - 1) / 2 - row) * step)
        board.emblem(paint, ("caption", "face", seat), spot, seat, step)
