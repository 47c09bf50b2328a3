"""A match on the screen: what has just happened, and each seat's way of answering."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from kiosk.controls.moment import Moment
from kiosk.controls.offer import Tap
from kiosk.rules.actions import Seat
from kiosk.rules.game import Event
from kiosk.screen import theme
from kiosk.screen.board.panels import seat_panels
from kiosk.screen.host import Host
from kiosk.screen.painter import Painter
from kiosk.screen.places import DEPTH
from kiosk.screen.scene import CENTRE, HEIGHT, WIDTH, Key, Pose, Tweens, Zone
from kiosk.screen.timeline import Timeline
from kiosk.screen.tv.layout import CAPTION, USUAL_DEPTH, tv_panels
from kiosk.table.emblems import emblem_of, picture_of, tune_of
from kiosk.table.helps import Helps
from kiosk.table.inputs import SkipMoment, Tapped
from kiosk.table.snapshot import MatchState, Snapshot
from kiosk.table.tallies import seat_of

Spot = tuple[Pose, float, float]
"""Where a card lies, its width and its height."""

_MOODS = dict.fromkeys(("call", "right", "claim", "lay", "block"), "glad") | {"wrong": "sorry"}
_LATE_NS = 150_000_000


class Board:
    """A game's board holds one of these, and calls `update` before it draws."""

    snapshot: Snapshot
    is_on_tv = False
    tv_depth: float = USUAL_DEPTH
    """The most that a panel takes on a television."""

    def __init__(self, host: Host, match: MatchState, depth: float = DEPTH) -> None:
        self.host, self.match = host, match
        self.panels = seat_panels(match.players, host.upright, depth)
        self.names: dict[Seat, str] = {}
        self.flights: dict[Key, Tweens] = {}
        """How each card last got to its place. Give it to that card's item."""
        self.menus: set[Seat] = set()
        """Whose menu is open."""
        self.turned_to: dict[tuple[Seat, str], int] = {}
        """The line of a lesson's note that each reader has at the top."""
        self.lit: tuple[Seat | None, Seat | None] = None, None
        """Where the light came from, and where it is."""
        self.now_ns = 0
        self._deal = match.view.deal
        self._told = match.events if any(map(seat_of, match.events)) else ()
        self._since: dict[Key, tuple[object, int]] = {}
        self._cued: dict[tuple[str, int], bool] = {}

    def update(self, paint: Painter, snapshot: Snapshot) -> tuple[Event, ...]:
        """Take in a snapshot. Returns the public events that are new since the last."""
        assert snapshot.match
        self.snapshot, self.match, self.now_ns = snapshot, snapshot.match, paint.now_ns
        match = self.match
        paint.has_four_colours = any(each.helps.four_colours for each in match.players.values())
        if snapshot.is_on_tv and not self.is_on_tv:
            self.is_on_tv, self.panels = True, tv_panels(match.players, self.tv_depth)
        self.names = {seat: paint.translate(name) for seat, name in match.names.items()}
        if match.view.deal != self._deal:
            self._deal, self._told, self.flights = match.view.deal, (), {}
        # A move may have been taken back, and another made in its place.
        told = min(len(self._told), len(match.events))
        told -= told > 0 and self._told[told - 1] is not match.events[told - 1]
        news, self._told = match.events[told:], match.events
        self._cued = {cue: done for cue, done in self._cued.items() if self._is_in_time(cue[1])}
        self._sound_the_seats()
        if match.moments:
            skip = partial(self.host.send, SkipMoment())
            paint.zone(Zone("skip", CENTRE, 2 * WIDTH, 2 * HEIGHT, tap=skip, discreet=True))
        return news

    # The seats

    def offer(self, seat: Seat) -> Any:
        return self.match.hand(seat).offer

    def is_person(self, seat: Seat | None) -> bool:
        return seat in self.match.players and not self.match.players[seat].bot

    def helps(self, seat: Seat) -> Helps:
        return self.match.players[seat].helps

    def print_size(self, seat: Seat) -> float:
        """What this seat's cards and words are enlarged by."""
        return self.helps(seat).print_size

    def tapper(self, seat: Seat, *taps: Tap) -> Callable[[], None]:
        """For a zone: the seat's answer to the prompt that it has now."""
        return partial(self.answer, seat, self.match.prompts[seat], *taps)

    def answer(self, seat: Seat, prompt: int, *taps: Tap) -> None:
        self.menus.discard(seat)
        self.host.send(Tapped(seat, taps, prompt))
        if self.match.moments:
            self.host.send(SkipMoment())
        self.host.sound("tap")

    @property
    def facings(self) -> list[Pose]:
        """The centre, once for each way up that somebody reads it."""
        angles = {self.panels[seat].pose.angle for seat in self.match.people}
        angles = angles or ({0} if self.host.upright else {0, 180})
        return [CENTRE.at(0, 0, angle) for angle in sorted(angles, key=lambda a: a % 360)]

    def beside_the_piles(self, reach: float) -> list[Pose]:
        """Where a moment shows whose it is: on each side, or on a television above them."""
        if self.is_on_tv:
            return [CAPTION[0]]
        return [CENTRE.at(x, 0, self.facings[-n].angle) for n, x in enumerate((-reach, reach))]

    def turned_to_read(self, seat: Seat, pose: Pose) -> Pose:
        """What is written at a robot's seat faces the people, if they all sit one way."""
        is_theirs = self.match.players[seat].is_a_persons or len(self.facings) > 1
        return pose if is_theirs else pose._replace(angle=self.facings[0].angle)

    def emblem(self, paint: Painter, key: Key, pose: Pose, seat: Seat, size: float) -> None:
        """A robot's face answers only to what everybody has seen."""
        match = self.match
        mood = "thinking" if match.view.asks.get(seat) else "calm"
        for moment in match.moments[:1]:
            mood = _MOODS.get(moment.name, mood) if seat in moment.seats[:1] else mood
        picture = picture_of(emblem_of(seat, match.players[seat]), mood)
        paint.emblem(key, pose, picture, paint.colour_of(seat), size)

    def tune(self, seat: Seat) -> str:
        return tune_of(emblem_of(seat, self.match.players[seat]))

    # Time

    @property
    def is_calm(self) -> bool:
        """No washes, no shaking and no confetti."""
        return self.snapshot.preferences.calm

    @property
    def now(self) -> Timeline:
        """For tweens that are made once, when their event is new, and then kept."""
        return Timeline(self.now_ns, self.snapshot.tempo)

    def moments(self, *names: str) -> Iterator[tuple[Moment, Timeline]]:
        """Those of these names that are showing or yet to come; with no name, all of them."""
        for moment in self.match.moments:
            if not names or moment.name in names:
                yield moment, Timeline(moment.span_ns[0], moment.tempo)

    def since(self, key: Key, value: object) -> Timeline:
        """From when the thing of this key came to have this value."""
        if key not in self._since or self._since[key][0] != value:
            self._since[key] = value, self.now_ns
        return Timeline(self._since[key][1], self.snapshot.tempo)

    def fly(
        self,
        key: Key,
        start: Spot,
        rest: Spot,
        delay_s: float = 0,
        *,
        turns_up: bool = True,
        seconds: float = theme.FLIGHT_S,
    ) -> None:
        """If it `turns_up` it travels face down, and shows any face that it has on landing."""
        flight = self.now.fly(start[0], rest[0], delay_s, seconds, start[1] / rest[1])
        self.flights[key] = flight + (self.now.turn_up(delay_s + seconds * 0.7) * turns_up)

    def cue(self, sound: str, timeline: Timeline, at: float = 0) -> None:
        """Call it in every scene: it sounds once, on time, unless its moment is skipped first."""
        cue = sound, timeline.ns(at)
        if self._cued.get(cue) or not self._is_in_time(cue[1]):
            return
        if cue[1] <= self.now_ns:
            self.host.sound(sound)
        elif cue not in self._cued:
            self.wake_at(cue[1])
        self._cued[cue] = cue[1] <= self.now_ns

    def wake_at(self, at_ns: int) -> None:
        self.host.stage.wake((at_ns - self.now_ns) / 1e9 + 0.002)

    def _is_in_time(self, at_ns: int) -> bool:
        return at_ns + _LATE_NS > self.now_ns

    def _sound_the_seats(self) -> None:
        match, race = self.match, self.match.race
        remarks = [each.remark for each in match.seats.values()]
        for remark in filter(None, remarks):
            self.cue("early", self.since(("remark", remarks.index(remark)), remark.serial))
        for seat in (seat for seat, state in match.seats.items() if state.is_nudged):
            self.cue(self.tune(seat), self.since((seat, "nudge"), match.prompts[seat]))
        if race and race.phase == "open":
            self.cue("race", self.since("race", (race.number, race.span_ns)))
