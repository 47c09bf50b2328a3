"""A match on the screen: what has just happened, and each seat's way of answering."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

from kiosk.controls.offer import Arranged, Controls, Tap
from kiosk.controls.tips import tip
from kiosk.locale import Words
from kiosk.rules.actions import Move, Seat
from kiosk.rules.game import Event, Refused
from kiosk.screen import theme
from kiosk.screen.host import Host
from kiosk.screen.painter import Painter
from kiosk.screen.places import DEPTH, arrange
from kiosk.screen.scene import Colour, Flight, Key, Pose
from kiosk.table.inputs import Act, Arrange
from kiosk.table.players import name_of
from kiosk.table.snapshot import Hand, MatchState, Snapshot
from kiosk.table.story import story

Spot = tuple[Pose, float, float]
"""Where a card lies, its width and its height."""


class Board:
    """A game's board holds one of these, and calls `update` before it draws."""

    snapshot: Snapshot

    def __init__(
        self,
        host: Host,
        match: MatchState,
        controls: Callable[[Seat], Controls],
        depth: float = DEPTH,
    ) -> None:
        self.host, self.match = host, match
        self.rules = host.games[match.header.game].rules
        self.panels = arrange(match.players, host.upright, depth)
        self.controls = {seat: controls(seat) for seat in match.players}
        self.names: dict[Seat, str] = {}
        self.flights: dict[Key, Flight] = {}
        """How each card last got to its place. Give it to that card's item."""
        self.hinted: set[Seat] = set()
        """The seats that have turned hints on."""
        self._flown = 0
        self._deal = match.view.deal
        self._told = len(match.events) if len(match.events) > 1 else 0
        self._remarks: dict[Seat, tuple[Words, float]] = {}
        self._remarked = {seat: remark.serial for seat, remark in match.remarks.items()}
        self._moved_s: dict[Seat, float] = {}
        self._heard: object = None
        self._race_news_s = 0.0

    def update(self, paint: Painter, snapshot: Snapshot) -> tuple[Event, ...]:
        """Take in a snapshot. Returns the public events that are new since the last."""
        assert snapshot.match
        before, match = self.match, snapshot.match
        self.snapshot, self.match = snapshot, match
        # Who won a race is told whole, in the very next frame.
        paint.scene.gradual = not _first(match) or _first(match) == _first(before)
        self.names = {s: paint.translate(name_of(s, player)) for s, player in match.players.items()}
        if match.view.deal != self._deal:
            self._deal, self._told, self.flights = match.view.deal, 0, {}
        news, self._told = match.events[self._told :], len(match.events)
        self._take_remarks(before, match)
        self._sound_the_race(match)
        if match.race and len(match.race.after_ms) > 1 and match.race != before.race:
            self._race_news_s = time.monotonic() + theme.MARGINS_S
            self.host.stage.wake(theme.MARGINS_S + 0.02)
        return news

    def hand(self, seat: Seat) -> Hand:
        """The seat's own while it is open, and otherwise what everybody sees."""
        return self.match.hands.get(seat) or Hand(self.match.view)

    def offer(self, seat: Seat) -> Any:
        hand = self.hand(seat)
        return self.controls[seat].offer(hand.view, hand.order)

    def is_person(self, seat: Seat | None) -> bool:
        return seat in self.match.players and not self.match.players[seat].bot

    def tapper(self, seat: Seat, *taps: Tap) -> Callable[[], None]:
        """For a zone: the seat's answer to the prompt that it has now."""
        return partial(self.answer, seat, self.match.prompts[seat], *taps)

    def steadied(self, seat: Seat, action: Callable[[], None]) -> Callable[[], None]:
        """For a tool, which a move may slide under the finger that made it."""
        return lambda: None if self._has_just_moved(seat) else action()

    def answer(self, seat: Seat, prompt: int, *taps: Tap) -> None:
        if self._has_just_moved(seat) or not self.is_person(seat):
            return
        self._remarks.pop(seat, None)
        hand = self.hand(seat)
        try:
            for tap in taps:
                match self.controls[seat].tap(hand.view, hand.order, tap):
                    case Move() as move:
                        self._moved_s[seat] = time.monotonic()
                        self.host.send(Act(move, prompt))
                        break
                    case Arranged(order):
                        self.host.send(Arrange(seat, order))
            self.host.sound("tap")
        except Refused as refusal:
            self.remark(seat, refusal.words)

    def remark(self, seat: Seat, words: Words) -> None:
        """Say why something was refused."""
        self.inform(seat, words)
        self.host.sound("early")

    def inform(self, seat: Seat, words: Words) -> None:
        """Say something at a seat, for a few seconds."""
        self._remarks[seat] = words, time.monotonic() + theme.REMARK_S
        self.host.stage.wake(theme.REMARK_S + 0.02)

    def remark_at(self, seat: Seat) -> Words | None:
        words, until_s = self._remarks.get(seat, (None, 0))
        return words if time.monotonic() < until_s else None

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
        return time.monotonic() < self._race_news_s

    def tip(self, seat: Seat) -> Words:
        """Empty unless the seat has hints on."""
        is_wanted = seat in self.hinted and self.is_person(seat) and not self.card_is_coming
        return tip(self.match.view, seat) if is_wanted else ""

    def turn_tip(self) -> Words:
        """For the seat that must act, whose own line is taken by its prompt."""
        return next(filter(None, map(self.tip, self.match.view.asks)), "")

    def story(self, lines: int) -> list[Words]:
        return story(self.match, self.rules, self.names, lines)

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

    def _has_just_moved(self, seat: Seat) -> bool:
        """The second half of a double tap would land on whatever has taken the button's place."""
        since_s = time.monotonic() - self._moved_s.get(seat, -1e9)
        return since_s < theme.DOUBLE_TAP_S * min(1, self.snapshot.tempo)

    def _take_remarks(self, before: MatchState, match: MatchState) -> None:
        for seat in match.players:
            remark = match.remarks.get(seat)
            if remark and remark.serial != self._remarked.get(seat):
                self._remarked[seat] = remark.serial
                self.remark(seat, remark.words)
            elif not remark and (
                seat in before.remarks or before.prompts[seat] != match.prompts[seat]
            ):
                self._remarks.pop(seat, None)

    def _sound_the_race(self, match: MatchState) -> None:
        race = match.race
        heard = race and (race.number, race.phase == "open", race.first)
        if race and heard != self._heard:
            if race.phase == "open":
                self.host.sound("race")
            elif race.first:
                self.host.sound("tie" if len(race.first) > 1 else "win")
        self._heard = heard


def _first(match: MatchState) -> tuple[Seat, ...]:
    return match.race.first if match.race else ()
