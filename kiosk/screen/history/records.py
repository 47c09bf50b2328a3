"""The family's records. The quickest press has its photo finish, and each opens its match."""

from functools import partial

from kiosk.locale import Words, say
from kiosk.screen import theme
from kiosk.screen.history.deals import DealsPage
from kiosk.screen.history.finish import draw_finish
from kiosk.screen.history.loading import Loading
from kiosk.screen.history.sheet import STRIP, HistorySheet, seconds
from kiosk.screen.history.steps import race_pressed_in
from kiosk.screen.pages.faces import draw_face
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, Picture, Pose, Zone
from kiosk.table.archive import FamilyFigures, Measure, Record
from kiosk.table.past import names_of, title_of
from kiosk.table.photo_finish import RaceTimes
from kiosk.table.players import called

MEASURES: dict[Measure, tuple[Words, str]] = {
    "wins": (say("Most wins in a match"), "prizes/trophy"),
    "best_ms": (say("Quickest press"), "prizes/bolt"),
    "right_calls": (say("Most right calls in a match"), "prizes/target"),
}
_SIZE = 570, 860


def in_words(measure: Measure, value: float) -> Words:
    return seconds(value) if measure == "best_ms" else str(round(value))


class RecordsTab:
    def __init__(self, sheet: HistorySheet, family: FamilyFigures) -> None:
        self._sheet, self._family, archive = sheet, family, sheet.host.services.archive
        self._matches = {
            measure: match
            for measure, record in family.records.items()
            for match in archive.matches(1, before=record.match + 1)
            if match.id == record.match and not match.damaged
        }
        self._race = Loading[RaceTimes | None](sheet.host, self._find_the_race, None)

    def _find_the_race(self) -> RaceTimes | None:
        if not (record := self._family.records.get("best_ms")):
            return None
        entries = self._sheet.host.services.archive.finished_deals(record.match, self._sheet.books)
        return race_pressed_in(entries, record.seat, record.value)

    def draw(self, paint: Painter, sheet: Pose) -> None:
        for index, (measure, (title, picture)) in enumerate(MEASURES.items()):
            key, card = ("record", measure), sheet.at((index - 1) * (_SIZE[0] + 25), -34)
            paint.add(Box((key, "card"), card, *_SIZE, STRIP, 36))
            paint.text((key, "title"), card.at(0, 384), title, 32, bold=True, width=540)
            record = self._family.records.get(measure)
            race = self._race.poll() if measure == "best_ms" else None
            if record and measure in self._matches:
                self._draw_record(paint, card, measure, record, race)
            else:
                paint.add(Picture(key, card.at(0, 60), picture, 260, opacity=0.4))
                paint.text((key, "open"), card.at(0, -140), say("Who will it be?"), 32, theme.MIST)

    def _draw_record(
        self, paint: Painter, card: Pose, measure: Measure, record: Record, race: RaceTimes | None
    ) -> None:
        key, match = ("record", measure), self._matches[measure]
        value, holder = in_words(measure, record.value), card.at(0, 130)
        paint.text((key, "value"), card.at(0, 290), value, 104, theme.GOLD, bold=True)
        if person := self._sheet.everybody(self._family).get(record.holder):
            draw_face(paint, key, holder.at(-170, 0), person, 160)
            name, left = called(person), holder.at(-70, 24)
            paint.text((key, "name"), left, name, 44, bold=True, align="left", width=330)
        when = f"{paint.translate(title_of(match, self._sheet.books))} · {match.date}"
        paint.text(
            (key, "when"),
            holder.at(-70, -30),
            when,
            24,
            theme.MIST,
            align="left",
            width=330,
            lines=2,
        )
        if race:
            self._sheet.players(paint, match)
            draw_finish(paint, card.at(0, 30), race, names_of(match, paint.translate))
        if not race or len(race.after_ms) <= 3:
            spot, size = (card.at(0, -325), 170) if race else (card.at(0, -190), 320)
            paint.add(Picture(key, spot, MEASURES[measure][1], size))
        if match.deals:
            paint.zone(Zone(key, card, *_SIZE, tap=partial(self._open, measure)))

    def _open(self, measure: Measure) -> None:
        self._sheet.host.open(DealsPage(self._sheet, self._matches[measure]))
