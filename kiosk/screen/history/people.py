"""The champion of the month, and a row for each person: their charts, and whom they beat."""

from collections.abc import Callable
from functools import partial

from kiosk.locale import Words, counted, say
from kiosk.screen import theme
from kiosk.screen.effects import Rays
from kiosk.screen.history import charts
from kiosk.screen.history.player import PlayerPage
from kiosk.screen.history.sheet import (
    LEFT,
    RIGHT,
    STRIP,
    HistorySheet,
    draw_message,
    draw_pager,
    seconds,
)
from kiosk.screen.pages.faces import draw_face
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, Icon, Key, Picture, Pose, Zone
from kiosk.table.archive import FamilyFigures, PlayerFigures
from kiosk.table.people import Person
from kiosk.table.players import called

_CARD, _ROWS, _ROW, _RIVALS = 380, 6, 126, 3
_START = LEFT + _CARD + 20
_WINS, _TIMES, _BEATS = _START + 500, _START + 780, _START + 1100
_HEADINGS = {
    _WINS: say("Wins"),
    _TIMES + 50: say("Quickest press"),
    _BEATS + 72: say("Who beats whom"),
}
_MOST_NAMED = 3
_MEDALS = "moments/medal-gold", "moments/medal-silver", "moments/medal-bronze"


class PeopleTab:
    def __init__(
        self, sheet: HistorySheet, family: FamilyFigures, refresh: Callable[[], None]
    ) -> None:
        self._sheet, self._family, self._refresh = sheet, family, refresh
        self._first = 0

    def draw(self, paint: Painter, sheet: Pose) -> None:
        family, first = self._family, self._first
        self._people = self._sheet.everybody(family)
        if not self._people:
            draw_message(paint, sheet, say("Pick an emblem before a match, and you will be here."))
            return
        self._draw_month(paint, sheet.at(LEFT + _CARD / 2, -34))
        for x, heading in _HEADINGS.items():
            paint.text(("heading", x), sheet.at(x, 384), heading, 24, theme.MIST, width=300)
        figures = {each.key: each for each in family.players}
        for index, person in enumerate(list(self._people.values())[first : first + _ROWS]):
            row = sheet.at(0, 300 - index * _ROW)
            self._draw_person(paint, row, person, figures.get(person.key))
        back = partial(self._turn_to, first - _ROWS) if first else None
        on = partial(self._turn_to, first + _ROWS) if first + _ROWS < len(self._people) else None
        draw_pager(paint, sheet, back, on)

    def _turn_to(self, first: int) -> None:
        self._first = first

    def _draw_month(self, paint: Painter, card: Pose) -> None:
        """Those who tie for the most wins share the crown."""
        wins, face = self._family.month_wins, card.at(0, 140)
        champions = [
            person for key, person in self._people.items() if key in self._family.champions
        ]
        paint.add(Box(("month", "card"), card, _CARD, 860, theme.WELL, 36, theme.GOLD, 4))
        title = say("Champion of the month")
        paint.text("month", card.at(0, 372), title, 32, theme.GOLD, bold=True, width=340, lines=2)
        glow, clear = theme.faded(theme.GOLD, 0.55), theme.faded(theme.GOLD, 0)
        paint.add(Rays(("month", "rays"), face, _CARD / 2 - 6, glow, clear))
        if not champions:
            paint.add(Picture(("month", "trophy"), face, "prizes/trophy", 220))
            paint.text(("month", "open"), card.at(0, -70), say("Who will it be?"), 32, width=340)
            return
        size = min(220, 350 / len(champions))
        for index, person in enumerate(champions):
            spot = face.at((index - (len(champions) - 1) / 2) * size, 0)
            draw_face(paint, ("champion", index), spot, person, size)
            crown = spot.at(-size * 0.16, size * 0.56, 14)
            paint.add(Picture(("champion", index, "crown"), crown, "prizes/crown", size * 0.55))
        names = ", ".join(paint.translate(called(person)) for person in champions)
        print_size, lines = (26, 2) if 1 < len(champions) <= _MOST_NAMED else (44, 1)
        words, spot = names if len(champions) <= _MOST_NAMED else say("A tie!"), card.at(0, -26)
        paint.text(("month", "name"), spot, words, print_size, bold=True, width=350, lines=lines)
        most = wins[champions[0].key]
        paint.text(("month", "wins"), card.at(0, -82), wins_in_words(most), 30, theme.GOLD)
        others = [p for key, p in self._people.items() if 0 < wins.get(key, 0) < most]
        for index, person in enumerate(sorted(others, key=lambda p: -wins[p.key])[:3]):
            self._draw_runner_up(paint, card.at(0, -182 - 88 * index), person)

    def _draw_runner_up(self, paint: Painter, row: Pose, person: Person) -> None:
        key, wins = ("runner-up", person.key), self._family.month_wins
        ahead = sum(each > wins[person.key] for each in wins.values())
        if ahead < len(_MEDALS):
            paint.add(Picture((key, "medal"), row.at(-146, 0), _MEDALS[ahead], 60))
        draw_face(paint, key, row.at(-82, 0), person, 68)
        paint.text(key, row.at(-38, 0), called(person), bold=True, align="left", width=150)
        total = str(wins[person.key])
        paint.text((key, "wins"), row.at(164, 0), total, 30, theme.GOLD, bold=True, align="right")

    def _draw_person(
        self, paint: Painter, row: Pose, person: Person, figures: PlayerFigures | None
    ) -> None:
        key, colour = ("player", person.name or person.key), theme.SEAT[person.colour]
        middle, size = row.at((_START + RIGHT) / 2, 0), (RIGHT - _START, _ROW - 10)
        paint.add(Box((key, "strip"), middle, *size, STRIP, 32))
        draw_face(paint, key, row.at(_START + 62, 0), person, 100)
        left = row.at(_START + 126, 0)
        paint.text(key, left.at(0, 30), called(person), 32, bold=True, align="left", width=240)
        played = counted("{n} match", "{n} matches", figures.matches if figures else 0)
        lines = (wins_in_words(figures.wins if figures else 0), theme.GOLD), (played, theme.MIST)
        for index, (words, ink) in enumerate(lines):
            paint.text((key, index), left.at(0, -6 - 28 * index), words, 24, ink, align="left")
        everybodys = self._family.outings
        outings = everybodys.get(person.key, [])
        most = max((each.wins for many in everybodys.values() for each in many), default=0)
        charts.draw_wins(paint, (key, "wins"), row.at(_WINS, 0), outings, most or 1, colour)
        charts.draw_times(paint, (key, "times"), row.at(_TIMES, 0), outings, colour)
        if figures and figures.best_ms:
            spot = row.at(_TIMES + charts.WIDTH / 2 + 62, 0)
            paint.text((key, "best"), spot, seconds(figures.best_ms), 26, theme.GOLD, bold=True)
        self._draw_rivals(paint, key, row.at(_BEATS - 28, 0), person)
        paint.add(Icon((key, "edit"), row.at(RIGHT - 32, 0), "pencil", 30, theme.MIST))
        paint.zone(Zone(key, middle, *size, tap=partial(self._edit, person)))

    def _draw_rivals(self, paint: Painter, key: Key, first: Pose, person: Person) -> None:
        """Those whom they have met most, with the score in matches. It is golden when ahead."""
        beaten, own = self._family.beaten, person.key
        scores = {k: (beaten.get((own, k), 0), beaten.get((k, own), 0)) for k in self._people}
        rivals = sorted((k for k in scores if any(scores[k])), key=lambda k: -sum(scores[k]))
        for index, rival in enumerate(rivals[:_RIVALS]):
            (won, lost), spot = scores[rival], first.at(index * 92, 0)
            draw_face(paint, (key, "rival", index), spot.at(0, 16), self._people[rival], 62)
            ink, score = theme.GOLD if won > lost else theme.MIST, f"{won}–{lost}"
            paint.text(
                (key, "score", index), spot.at(0, -36), score, 24, ink, bold=won > lost, width=92
            )

    def _edit(self, person: Person) -> None:
        self._sheet.host.open(PlayerPage(self._sheet, person, self._people, self._refresh))


def wins_in_words(wins: int) -> Words:
    return counted("{n} win", "{n} wins", wins)
