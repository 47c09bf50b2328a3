"""A match on the screen: what has just happened, and each seat's way of answering."""

from collections.abc import Callable
from functools import partial
from typing import Any

from kiosk.controls.offer import Tap
from kiosk.locale import Words
from kiosk.rules.actions import Seat
from kiosk.rules.game import Event
from kiosk.screen import theme
from kiosk.screen.host import Host
from kiosk.screen.painter import Painter
from kiosk.screen.places import DEPTH, arrange
from kiosk.screen.scene import Colour, Flight, Key, Pose
from kiosk.table.inputs import Tapped
from kiosk.table.snapshot import MatchState, Snapshot

Spot = tuple[Pose, float, float]
"""Where a card lies, its width and its height."""


class Board:
    """A game's board holds one of these, and calls `update` before it draws."""

    snapshot: Snapshot

    def __init__(self, host: Host, match: MatchState, depth: float = DEPTH) -> None:
        self.host, self.match = host, match
        self.panels = arrange(match.players, host.upright, depth)
        self.names: dict[Seat, str] = {}
        self.flights: dict[Key, Flight] = {}
        """How each card last got to its place. Give it to that card's item."""
        self.now_ns = 0
        self._flown = 0
        self._deal = match.view.deal
        self._told = len(match.events) if len(match.events) > 1 else 0
        self._remarked = 0
        self._heard: object = None
        self._race_news_ns = 0

    def update(self, paint: Painter, snapshot: Snapshot) -> tuple[Event, ...]:
        """Take in a snapshot. Returns the public events that are new since the last."""
        assert snapshot.match
        before, match = self.match, snapshot.match
        self.snapshot, self.match, self.now_ns = snapshot, match, paint.now_ns
        self.names = {seat: paint.translate(name) for seat, name in match.names.items()}
        if match.view.deal != self._deal:
            self._deal, self._told, self.flights = match.view.deal, 0, {}
        news, self._told = match.events[self._told :], len(match.events)
        self._sound_remarks(match)
        self._sound_the_race(match)
        if match.race and len(match.race.after_ms) > 1 and match.race != before.race:
            self._race_news_ns = self.now_ns + round(theme.MARGINS_S * 1e9)
            self.host.stage.wake(theme.MARGINS_S + 0.02)
        return news

    def offer(self, seat: Seat) -> Any:
        return self.match.hand(seat).offer

    def is_person(self, seat: Seat | None) -> bool:
        return seat in self.match.players and not self.match.players[seat].bot

    def tapper(self, seat: Seat, *taps: Tap) -> Callable[[], None]:
        """For a zone: the seat's answer to the prompt that it has now."""
        return partial(self.answer, seat, self.match.prompts[seat], *taps)

    def answer(self, seat: Seat, prompt: int, *taps: Tap) -> None:
        self.host.send(Tapped(seat, taps, prompt))
        self.host.sound("tap")

    def fly(
        self,
        key: Key,
        start: Spot,
        delay_s: float = 0,
        *,
        face_down: bool = True,
        slow: bool = False,
    ) -> None:
        """The card with this key comes to its place from there."""
        self._flown += 1
        tempo = self.snapshot.tempo
        seconds, delay_s = theme.FLIGHT_S * tempo * (2 if slow else 1), delay_s * tempo
        serial = self.match.serial, self._flown
        self.flights[key] = Flight(serial, *start, seconds, delay_s, face_down)

    @property
    def card_is_coming(self) -> bool:
        return self.match.card_is_coming

    @property
    def race_is_news(self) -> bool:
        """For a few seconds after the last press that it noted."""
        return self.now_ns < self._race_news_ns

    def turn_tip(self) -> Words:
        """For the seat that must act, whose own line is taken by its prompt."""
        return next(filter(None, (self.match.seats[s].tip for s in self.match.view.asks)), "")

    def draw_headline(
        self,
        paint: Painter,
        key: Key,
        pose: Pose,
        words: Words,
        size: float,
        width: float,
        colour: Colour = theme.PAPER,
    ) -> None:
        """One bold line, or two small ones if it is too long even to shrink into one."""
        fits = self.host.stage.measure(paint.translate(words), 0.75 * size, True) <= width
        size, lines = (size, 1) if fits else (size * 2 / 3, 2)
        paint.text(key, pose, words, size, colour, bold=True, width=width, lines=lines)

    def _sound_remarks(self, match: MatchState) -> None:
        remarks = [each.remark for each in match.seats.values()]
        remarks += [each.remark for each in match.hands.values()]
        latest = max((remark.serial for remark in remarks if remark), default=0)
        if latest > self._remarked:
            self._remarked = latest
            self.host.sound("early")

    def _sound_the_race(self, match: MatchState) -> None:
        race = match.race
        heard = race and (race.number, race.phase == "open", race.first)
        if race and heard != self._heard:
            if race.phase == "open":
                self.host.sound("race")
            elif race.first:
                self.host.sound("tie" if len(race.first) > 1 else "win")
        self._heard = heard
