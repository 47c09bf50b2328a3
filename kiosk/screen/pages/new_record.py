"""A family record that falls is celebrated at once, beside the board and stopping nobody."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from kiosk.locale import say
from kiosk.rules.actions import Seat
from kiosk.screen import theme
from kiosk.screen.board.edge import Area
from kiosk.screen.effects import Confetti
from kiosk.screen.figures import Figures
from kiosk.screen.history.records import MEASURES, in_words
from kiosk.screen.host import Host
from kiosk.screen.painter import Painter
from kiosk.screen.places import notice_spots
from kiosk.screen.scene import CENTRE, HEIGHT, Box, CardItem, Pose, Scene
from kiosk.screen.timeline import Timeline
from kiosk.table.archive import Measure
from kiosk.table.emblems import emblem_of, picture_of
from kiosk.table.snapshot import MatchState, Snapshot

SECONDS = 7
_SIZE = 304, 176
_PLACES = [(x, y) for x in range(162, 1759, 57) for y in (98, CENTRE.y, HEIGHT - 98)]


class Fallen(NamedTuple):
    measure: Measure
    seat: Seat
    value: float
    line: Timeline


def _free_spots(scene: Scene, wished: Iterable[Pose]) -> list[Pose]:
    """The nearest to each that is clear of panels and cards. On a full table, just one."""
    taken = [
        Area.of(item.pose, item.width + 8, item.height + 8)
        for item in scene.items
        if isinstance(item, CardItem) or (isinstance(item, Box) and _is_a_panel(item))
    ]
    spots: list[Pose] = []
    for wish in wished:
        places = sorted(_PLACES, key=lambda place: math.dist(place, wish[:2]))
        met = {
            Pose(*p, wish.angle): sum(map(Area.of(Pose(*p), *_SIZE).meets, taken)) for p in places
        }
        best = min(met, key=met.__getitem__)
        if not (met[best] and spots):
            spots.append(best)
            taken.append(Area.of(best, *_SIZE))
    return spots


def _is_a_panel(box: Box) -> bool:
    return isinstance(box.key, tuple) and box.key[-1] == "ground"


class NewRecords:
    def __init__(self, host: Host) -> None:
        self._host, self._figures = host, Figures(host)
        self._serial = 0
        self._to_beat: dict[Measure, float] = {}
        self._fallen: Fallen | None = None
        self._spots: dict[Fallen, list[Pose]] = {}

    def draw(self, paint: Painter, snapshot: Snapshot) -> None:
        """It lies in a free place, and behind the board, so that it can hide nothing."""
        if not ((fallen := self.follow(snapshot, paint.now_ns)) and (match := snapshot.match)):
            return
        if fallen not in self._spots:
            wished = notice_spots(match.players, self._host.upright)
            self._spots = {fallen: _free_spots(paint.scene, wished)}
        cards = Painter(paint.translate, paint.now_ns, paint.colours)
        for index, pose in enumerate(self._spots[fallen]):
            self._draw_card(cards, snapshot, match, index, pose, fallen)
        paint.behind(*cards.scene.items)

    def follow(self, snapshot: Snapshot, now_ns: int) -> Fallen | None:
        """The one that is being celebrated."""
        match = snapshot.match
        if not match or not match.key:  # A lesson and a demo are not stored.
            return None
        if match.serial != self._serial:
            records = self._figures.as_of(match.serial).records
            self._serial, self._fallen = match.serial, None
            self._to_beat = {measure: record.value for measure, record in records.items()}
        if self._fallen and self._fallen.line.ns(SECONDS) <= now_ns:
            self._fallen = None
        if not self._fallen and not match.keeps_a_secret:
            self._look_for_one(match, now_ns)
        return self._fallen

    def _look_for_one(self, match: MatchState, now_ns: int) -> None:
        """A guest holds no record. A count that goes on rising is celebrated only once."""
        for measure, to_beat in self._to_beat.items():
            sign = -1 if measure == "best_ms" else 1
            known = {
                s: v for s, v in match.measures[measure].items() if match.players[s].person.key
            }
            seat = max(known, key=lambda each: sign * known[each], default=None)
            if seat and sign * known[seat] > sign * to_beat:
                self._fallen = Fallen(measure, seat, known[seat], Timeline(now_ns))
                self._to_beat[measure] = known[seat] if measure == "best_ms" else float("inf")
                self._host.sound("end", 0.9)
                self._host.stage.wake(SECONDS + 0.01)
                return

    def _draw_card(
        self,
        paint: Painter,
        snapshot: Snapshot,
        match: MatchState,
        index: int,
        pose: Pose,
        fallen: Fallen,
    ) -> None:
        (measure, seat, value, line), key = fallen, ("new record", index)
        if not snapshot.preferences.calm:
            paint.add(
                Confetti(
                    (key, "confetti"), pose, "burst", 300, count=30, tweens=line.progress(0.9, 1.6)
                )
            )
        with paint.together(pose, line.pop(0.9) + line.vanish(SECONDS - 0.4, 0.3)):
            paint.add(Box((key, "box"), pose, *_SIZE, theme.GOLD, 28, theme.PAPER, 5, shadow=5))
            paint.text(key, pose.at(0, 58), say("New record!"), 32, theme.INK, bold=True, width=284)
            picture = picture_of(emblem_of(seat, match.players[seat]))
            paint.emblem((key, "who"), pose.at(-92, -24), picture, paint.colour_of(seat), 100)
            paint.emblem((key, "measure"), pose.at(-56, -56), MEASURES[measure][1], theme.PAPER, 56)
            words, spot = in_words(measure, value), pose.at(54, 8)
            paint.text((key, "value"), spot, words, 42, theme.INK, bold=True, width=180)
            title = MEASURES[measure][0]
            paint.text((key, "title"), spot.at(4, -56), title, 22, theme.INK, width=176, lines=2)
