"""What the table shows of itself. Only a `Hand` ever holds a secret."""

from typing import Literal, TypeAlias

import msgspec

from kiosk.controls.moment import Moment
from kiosk.controls.offer import Choice, Offer
from kiosk.locale import Words
from kiosk.rules.actions import Move, Seat
from kiosk.rules.game import Event, Header, Standing, View
from kiosk.table.archive import Measure
from kiosk.table.dealing import DealerState, Outcome
from kiosk.table.ending import Ending
from kiosk.table.modes import Coaching
from kiosk.table.photo_finish import RaceTimes
from kiosk.table.players import Player
from kiosk.table.preferences import Preferences
from kiosk.table.racers import HeadStart

RacePhase: TypeAlias = Literal["coming", "countdown", "open", "latched", "closed"]


class Remark(msgspec.Struct, frozen=True):
    """Said to one seat for a few seconds: why a tap was refused, or a press did not count."""

    serial: int
    words: Words
    until_ns: int
    picture: str = ""
    """Says the same to a child who cannot read."""


class SeatState(msgspec.Struct, frozen=True):
    """All that is public of a seat."""

    status: Words
    offer: Offer
    tools: tuple[Choice, ...]
    tip: Words
    remark: Remark | None
    shielded: bool
    is_nudged: bool
    """It has kept the others waiting."""
    recap: tuple[Event, ...]
    """The last lap, while it has asked what it missed."""


class Hand(msgspec.Struct, frozen=True):
    """All that is secret of a seat."""

    view: View
    offer: Offer
    """It takes the place of the public one."""
    hint: Words | None = None
    remark: Remark | None = None


class RaceState(RaceTimes, frozen=True, kw_only=True):
    """The race that is on, or else the last one of this deal."""

    number: int
    phase: RacePhase
    entitled: frozenset[Seat]
    waiting_on: Seat | None
    span_ns: tuple[int, int] | None
    """From and until when the countdown, or the open race, runs."""
    spoiled: bool = False
    """Presses were lost in the kernel, so it is being run again."""
    leading: tuple[Seat, ...] = ()
    """Who is ahead, while the race is open and a head start may still beat them."""
    out: frozenset[Seat] = frozenset()
    """Who tapped too often before the card, and cannot win this one."""


class MatchState(msgspec.Struct, frozen=True, kw_only=True):
    serial: int
    """Different for each match since start-up."""
    key: str
    """Random, and the same for this match after a restart. Empty if it is not stored."""
    header: Header
    players: dict[Seat, Player]
    names: dict[Seat, Words]
    view: View
    events: tuple[Event, ...]
    """The public ones of this deal."""
    standings: dict[Seat, Standing]
    measures: dict[Measure, dict[Seat, float]]
    """What each seat has done in this match that could be a record."""
    prompts: dict[Seat, int]
    moments: tuple[Moment, ...]
    """The one that is showing, and those that follow it."""
    story: tuple[Words, ...] = ()
    """The last moves, the latest first."""
    seats: dict[Seat, SeatState] = {}
    hands: dict[Seat, Hand] = {}
    """Those that are open on the screen."""
    on_phone: frozenset[Seat]
    """Whose hands are on their phones instead."""
    alone: Seat | None
    """The one person among bots, whose hand needs no cupping."""
    unseen: frozenset[Seat]
    """Who is entitled to a look now, and has not had it."""
    spent: frozenset[Seat]
    """Who had used their look before a restart, and does not get it again."""
    kept: frozenset[Seat]
    """Whose early draw is waiting for its turn."""
    awaited: frozenset[Seat]
    """Who has yet to say that the next deal may begin."""
    vacant: frozenset[Seat]
    """Where somebody may join, or is about to."""
    coming: dict[Seat, Player]
    """Who joins when the next deal begins."""
    going: frozenset[Seat]
    """Who leaves then."""
    slip: Move | None
    """The last move, while it can be taken back."""
    race: RaceState | None
    race_seconds: float
    tie_ms: float
    advised: frozenset[Seat]
    """Who has been given advice on their present move."""
    has_dealer: bool
    paused: bool
    paused_by: Seat | None
    coaching: Coaching | None
    """None outside a lesson."""
    leave: Words
    """What ending the match is called."""
    has_stand_ins: bool

    @property
    def people(self) -> list[Seat]:
        """Whose seats are a person's, though a robot may be standing in."""
        return [seat for seat, player in self.players.items() if player.is_a_persons]

    @property
    def everybody(self) -> dict[Seat, Player]:
        """The players, and whoever is coming."""
        return self.players | self.coming

    @property
    def is_a_demo(self) -> bool:
        """Robots are playing by themselves while the table is idle."""
        return not self.key and self.coaching is None

    @property
    def keeps_a_secret(self) -> bool:
        """A moment is showing whose outcome nothing else may tell."""
        return any(moment.keeps_a_secret for moment in self.moments)

    def hand(self, seat: Seat) -> Hand:
        """The seat's own while it is open on the screen, and otherwise what everybody sees."""
        return self.hands.get(seat) or Hand(self.view, self.seats[seat].offer)

    @property
    def card_is_coming(self) -> bool:
        """Until a discard has turned over on the table, nothing may give away what it is."""
        return self.race is not None and self.race.phase == "coming"


class Button(msgspec.Struct, frozen=True):
    """A seat's arcade button."""

    wired: bool = False
    """Its pin, or its USB device, is being read."""
    down: bool = False
    stuck: bool = False
    presses: int = 0
    wins: int = 0
    usb: bool = False

    @property
    def proven(self) -> bool:
        """An unwired pin looks like an idle button, so only a press shows that there is one."""
        return self.presses > 0 and not self.stuck


class Result(msgspec.Struct, frozen=True):
    """How a match stood when it was left."""

    game: str
    players: dict[Seat, Player]
    standings: dict[Seat, Standing]


class Dealer(msgspec.Struct, frozen=True):
    state: DealerState | None = None
    angles: tuple[float, ...] = ()
    strengths: tuple[int, ...] = ()
    trial: Outcome | Literal["flying"] | None = None
    """How the last test throw fared."""

    @property
    def is_ready(self) -> bool:
        return self.state is not None and self.state.status == "ready"


class Invitation(msgspec.Struct, frozen=True):
    """For a seat that has asked for a phone. It is empty while it is being made."""

    url: str = ""
    code: tuple[bytes, ...] = ()
    """The rows of its QR code."""
    wifi: str = ""
    """The name of the table's own hotspot, which must be joined first."""
    wifi_code: tuple[bytes, ...] = ()
    trouble: Words | None = None


class Snapshot(msgspec.Struct, frozen=True):
    preferences: Preferences
    tempo: float
    lobby: dict[Seat, Player]
    colours: dict[Seat, int]
    """The number of each seat's colour, in the match or else in the lobby."""
    asking_age: bool
    unfinished: Result | None
    ending: Ending | None
    """Of the last match, while its podium is up in place of the lobby."""
    match: MatchState | None
    buttons: dict[Seat, Button]
    head_starts: dict[Seat, HeadStart]
    """Of the seats that have one, in the lobby or the match: a badge for each."""
    finishes: tuple[RaceTimes, ...]
    """The last races that anybody pressed in, the latest last."""
    on_phone: frozenset[Seat]
    invitations: dict[Seat, Invitation]
    notices: dict[str, Words]
    dealer: Dealer = Dealer()
    is_on_tv: bool = False
    """The screen cannot be touched and is seen by all, so phones do everything."""
    shared_invitation: Invitation | None = None
    """With a television: the one code with which anybody may take a free seat."""
    phone_uses: int = 0
    """Counts each `PhoneUsed`."""
    seat_answers: dict[Seat, tuple[int, bool]] = {}
    """The ticket of the last `TakeSeat` for each seat, and whether it was granted."""

    @property
    def family_match(self) -> MatchState | None:
        """The one that is on, unless it is the idle table's demo."""
        return None if self.match is None or self.match.is_a_demo else self.match
