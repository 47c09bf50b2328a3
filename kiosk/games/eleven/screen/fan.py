"""A closed hand: a fan of backs, with how many there are."""

from kiosk.games.eleven.screen.layout import Layout
from kiosk.rules.actions import Seat
from kiosk.screen import theme
from kiosk.screen.board.board import Board, Spot
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, CardItem, Key, Pose

_MOST_BACKS = 14


def backs(seat: Seat, layout: Layout, count: int) -> dict[Key, Spot]:
    """Keyed by position alone, so that no movement of a closed hand says anything."""
    (middle, width, height), shown = layout.fan, min(count, _MOST_BACKS)
    turn, radius = min(5, 30 / max(1, shown)), width * (5.4 if layout.is_robot else 5)
    pivot = middle.at(0, 4 - radius)

    def pose(index: int) -> Pose:
        return pivot.at(0, 0, ((shown - 1) / 2 - index) * turn).at(0, radius)

    return {(seat, "back", index): (pose(index), width, height) for index in range(shown)}


def draw_fan(paint: Painter, board: Board, seat: Seat, layout: Layout, count: int) -> None:
    for key, spot in backs(seat, layout, count).items():
        paint.add(CardItem(key, *spot, tweens=board.flights.get(key, ())))
    if not count:
        return
    key, pose = (seat, "count"), board.turned_to_read(seat, layout.fan[0])
    fill, ink = (theme.GOLD, theme.INK) if count == 1 else (theme.INK, theme.PAPER)
    dealt = board.since("dealt", board.match.view.deal).appear(0.4 + 0.06 * seat, 0.2)
    with paint.together(pose, dealt + board.since(key, count).pulse(0.35, 0.3, 1.35)):
        size = max(58, layout.fan[1] * 0.7) if board.is_on_tv else 48
        paint.add(Box((key, "disc"), pose, size, size, fill, size / 2, theme.GOLD, 2))
        paint.text(key, pose, str(count), size * 0.58, ink, bold=True)
