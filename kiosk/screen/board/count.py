"""The count at the end of a deal: sums climb as the cards turn, and a ranking grows."""

from collections.abc import Collection, Mapping, Sequence

from kiosk.controls.moment import CountTimes
from kiosk.rules.actions import Seat
from kiosk.rules.words import signed
from kiosk.screen import theme
from kiosk.screen.board.board import Board
from kiosk.screen.effects import Confetti
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, Colour, Key, Picture, Pose, Tweens
from kiosk.screen.timeline import Timeline

_TICKS = 12
_GAP, _TABS = 16, 56
"""Between two places of the ranking; and what the seats' lines take of the room."""
_TURNING_S = 0.1
_LONG_AGO = Timeline(0, 0)


class Counting:
    """Once its moment is over, or skipped, all is drawn as it ends."""

    def __init__(self, board: Board, count: CountTimes, winners: Collection[Seat]) -> None:
        self._board, self._count, self._winners = board, count, winners
        self.timeline = next((line for _, line in board.moments("count")), _LONG_AGO)
        turned = [
            count.card_s(seat, n) for seat, cards in count.cards.items() for n in range(cards)
        ]
        for index, at in enumerate(turned):
            board.cue(f"tick-{index * _TICKS // len(turned)}", self.timeline, at + _TURNING_S)
        board.cue("end", self.timeline, count.verdict_s)

    @property
    def has_begun(self) -> bool:
        """Until then another moment is showing, and the table still looks as it did."""
        moments = self._board.match.moments
        return not moments or moments[0].name == "count"

    def is_lit(self, seat: Seat) -> bool:
        """The seat that is being counted, and then the winners."""
        line, count, now_ns = self.timeline, self._count, self._board.now_ns
        if now_ns >= line.ns(count.verdict_s):
            return seat in self._winners
        begun = [each for each, at in count.starts.items() if line.ns(at) <= now_ns]
        return begun[-1:] == [seat]

    def turn_up(self, seat: Seat, index: int) -> Tweens:
        """For the seat's card of this index, from 0."""
        at = self._count.card_s(seat, index)
        return self.timeline.turn_up(at) + self.timeline.pulse(at, 0.35, 1.2)

    def draw_sum(
        self, paint: Painter, seat: Seat, worths: Sequence[int], pose: Pose, size: float
    ) -> None:
        """`worths` are those of the seat's cards, in the order that they turn."""
        line, count, key = self.timeline, self._count, (seat, "sum")
        pose, start = self._board.turned_to_read(seat, pose), count.starts[seat]
        times = [count.card_s(seat, index) + _TURNING_S for index in range(len(worths))]
        shown = sum(line.ns(at) <= self._board.now_ns for at in times)
        bump = line.pulse(times[shown - 1], 0.25, 1.22) if shown else ()
        with paint.together(pose, line.pop(start - 0.25) + bump):
            fill = paint.colour_of(seat) if self.is_lit(seat) else theme.MIST
            paint.add(Box((key, "disc"), pose, size, size, fill, size / 2, shadow=6))
            _draw_number(paint, key, pose, sum(worths[:shown]), size * 0.5, theme.INK)
        if self._is_crowned(seat):
            crown, top = line.slam(count.verdict_s), pose.at(0, size * 0.56)
            paint.add(Picture((key, "crown"), top, "prizes/crown", size * 0.6, tweens=crown))
            if not self._board.is_calm:
                burst = line.progress(count.verdict_s, 1.5)
                paint.behind(Confetti((key, "joy"), pose, "burst", 620, seat, tweens=burst))

    def ranked(self, points: Mapping[Seat, int]) -> list[Seat]:
        """The lowest first, of the seats counted so far. Each is heard as it comes."""
        line, count, board = self.timeline, self._count, self._board
        done = [seat for seat in points if line.ns(count.done_s(seat)) <= board.now_ns]
        for seat in points:
            board.cue("card", line, count.done_s(seat))
        return sorted(done, key=points.__getitem__)

    def arrival(self, seat: Seat) -> Tweens:
        """Of a seat in the ranking."""
        return self.timeline.pop(self._count.done_s(seat))

    def draw_ranking(self, paint: Painter, points: Mapping[Seat, int], room: float) -> None:
        """A row for each long side, or else a column for each end. `room` lies between panels."""
        board, ranked = self._board, self.ranked(points)
        along = [side for side in board.facings if side.angle % 180 == 0]
        sides, edges = along or board.facings, {p.pose.angle % 180 for p in board.panels.values()}
        band = ((room if 0 in edges else 700) - _TABS) / len(sides)
        step = min(280 if along else 140, (1090 if 90 in edges else 1700) / len(points))
        wide, high = (step, band) if along else (band, step)
        size, aside = min(120, high - _GAP, (wide - _GAP) / 2.1), (1 - len(sides)) * band / 2
        for side in sides:
            for place, seat in enumerate(ranked):
                offset = (place - (len(ranked) - 1) / 2) * step
                pose = side.at(offset, aside) if along else side.at(aside, -offset)
                is_best = points[seat] == points[ranked[0]]
                with paint.together(pose, self.arrival(seat)):
                    self._draw_place(paint, seat, points[seat], pose, size, is_best=is_best)

    def _draw_place(
        self, paint: Painter, seat: Seat, points: int, pose: Pose, size: float, *, is_best: bool
    ) -> None:
        """On a strip of its own, so that no number is read as the next player's."""
        key, face = ("rank", pose.angle, seat), pose.at(-size * 0.55, 0)
        fill, ink = (theme.GOLD, theme.INK) if is_best else (theme.SHEET, theme.PAPER)
        paint.add(Box((key, "strip"), pose, size * 2.1, size * 0.84, fill, size, shadow=4))
        self._board.emblem(paint, key, face, seat, size)
        _draw_number(paint, key, pose.at(size * 0.46, 0), points, size * 0.54, ink)
        if self._is_crowned(seat):
            top, slam = (
                face.at(-size * 0.3, size * 0.44, 25),
                self.timeline.slam(self._count.verdict_s),
            )
            paint.add(Picture((key, "crown"), top, "prizes/crown", size * 0.6, tweens=slam))

    def _is_crowned(self, seat: Seat) -> bool:
        return seat in self._winners and self._board.now_ns >= self.timeline.ns(
            self._count.verdict_s
        )


def _draw_number(
    paint: Painter, key: Key, pose: Pose, number: int, size: float, ink: Colour
) -> None:
    """One that would read as another from across the table stands on a line."""
    words = signed(number)
    paint.text(key, pose, words, size, ink, bold=True, width=size * 1.64)
    if words in ("6", "9", "66", "68", "86", "89", "98", "99"):
        line = size * 0.55 * len(words), size * 0.07
        paint.add(Box((key, "line"), pose.at(0, -size * 0.5), *line, ink, size))
