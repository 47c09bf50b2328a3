"""A lesson's note. Each person has a copy beyond their panel, with the emblems of who must act."""

from collections.abc import Sequence
from functools import partial

from kiosk.rules.actions import Seat
from kiosk.screen import theme
from kiosk.screen.board.board import Board, Spot
from kiosk.screen.painter import Painter
from kiosk.screen.places import Panel
from kiosk.screen.scene import HEIGHT, WIDTH, Box, Icon, Pose, Zone
from kiosk.screen.wrap import lines_of

_DEPTH, _DEPTH_AT_AN_END = 112, 164
_ON_THE_RIM = 10
_GAP, _MARGIN, _FACES, _ARROW = 8, 12, 72, 56
_SIZES = 30, 26, 24, theme.SMALL
_LINE = 1.22
_PALE = theme.mixed(theme.GOLD, theme.PAPER, 0.7)


def note_spots(board: Board, panels: dict[Seat, Panel]) -> dict[Seat, Spot]:
    """Empty outside a lesson. An end's note lies between the long sides, and theirs give way."""
    people = board.match.people if board.match.coaching else []
    sides = [panel for panel in panels.values() if panel.pose.angle % 180 == 0]
    low = max((each.depth for each in sides if each.pose.y < HEIGHT / 2), default=0)
    high = HEIGHT - max((each.depth for each in sides if each.pose.y > HEIGHT / 2), default=0)
    spots: dict[Seat, Spot] = {}
    left, right = 0.0, float(WIDTH)
    for seat in (seat for seat in people if panels[seat] not in sides):
        pose = _beyond(panels[seat], _DEPTH_AT_AN_END)._replace(y=(low + high) / 2)
        spots[seat] = pose, min(panels[seat].width, high - low) - 2 * _GAP, _DEPTH_AT_AN_END
        reach = panels[seat].depth + _DEPTH_AT_AN_END
        left, right = (reach, right) if pose.x < WIDTH / 2 else (left, WIDTH - reach)
    for seat in (seat for seat in people if panels[seat] in sides):
        pose, half = _beyond(panels[seat], _DEPTH), panels[seat].width / 2
        start, end = max(left, pose.x - half), min(right, pose.x + half)
        spots[seat] = pose._replace(x=(start + end) / 2), end - start, _DEPTH
    return spots


def draw_coaching(paint: Painter, board: Board, spots: dict[Seat, Spot]) -> None:
    """It is bright for whoever must act, and pale for the others."""
    coaching = board.match.coaching
    if not (coaching and coaching.words):
        return
    text = paint.translate(coaching.words)
    for seat, (pose, width, height) in spots.items():
        key, is_theirs = (seat, "note"), seat in coaching.seats
        with paint.together(pose, board.since(key, text).pulse(0, 0.25, 1.05) * is_theirs):
            fill = theme.GOLD if is_theirs else _PALE
            paint.add(Box((key, "box"), pose, width, height, fill, 24, shadow=6))
            faces = pose.at(_MARGIN + (_FACES - width) / 2, 0)
            _draw_faces(paint, board, seat, faces, coaching.seats)
            _draw_words(paint, board, seat, text, (pose, width, height))


def _draw_words(paint: Painter, board: Board, seat: Seat, text: str, note: Spot) -> None:
    """The note has no room to grow, so large print turns pages, and only at a touch."""
    (pose, width, height), key = note, (seat, "note")
    middle, room = pose.at((_FACES + _MARGIN) / 2, 0), width - _FACES - 3 * _MARGIN
    size = _largest_size(board, text, room, height - _MARGIN) * board.print_size(seat)
    lines = int(height // (size * _LINE))
    if board.helps(seat).large_print and len(_lines(board, text, size, room)) > lines:
        middle, room = middle.at(-_ARROW / 2, 0), room - _ARROW
        wrapped, first = _lines(board, text, size, room), board.turned_to.get((seat, text), 0)
        following = first + lines if first + lines < len(wrapped) else 0
        turn = partial(board.turned_to.update, {(seat, text): following})
        arrow, icon = pose.at((width - _ARROW) / 2 - _GAP, 0), "next" if following else "undo"
        paint.add(Box((key, "disc"), arrow, _ARROW, _ARROW, theme.INK, _ARROW / 2))
        paint.add(Icon((key, "arrow"), arrow, icon, _ARROW * 0.6, theme.PAPER))
        paint.zone(Zone(key, *note, tap=turn, group=seat))
        text = "\n".join(wrapped[first : first + lines])
    paint.text(key, middle, text, size, theme.INK, bold=True, width=room, lines=lines)


def _beyond(panel: Panel, depth: float) -> Pose:
    return panel.pose.at(0, panel.inward * ((panel.depth + depth) / 2 - _ON_THE_RIM))


def _largest_size(board: Board, text: str, width: float, height: float) -> float:
    fitting = (s for s in _SIZES if len(_lines(board, text, s, width)) * s * _LINE <= height)
    return next(fitting, _SIZES[-1])


def _lines(board: Board, text: str, size: float, width: float) -> list[str]:
    return lines_of(board.host.stage, text, size, width, bold=True)


def _draw_faces(
    paint: Painter, board: Board, reader: Seat, pose: Pose, seats: Sequence[Seat]
) -> None:
    columns = 1 if len(seats) <= 2 else 2
    rows = -(-len(seats) // columns)
    step = min(_FACES / columns, (_DEPTH - _GAP) / rows)
    for index, seat in enumerate(seats):
        row, column = divmod(index, columns)
        spot = pose.at((column - (columns - 1) / 2) * step, ((rows - 1) / 2 - row) * step)
        board.emblem(paint, (reader, "note", "face", seat), spot, seat, step)
