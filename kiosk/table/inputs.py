"""Everything that can be said to the table."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import msgspec

from kiosk.controls.offer import Arrangement, Tap
from kiosk.locale import Words
from kiosk.rules.actions import Move, Seat
from kiosk.table.dealing import Report
from kiosk.table.helps import Helps
from kiosk.table.journal import Entry, Unfinished
from kiosk.table.people import Person
from kiosk.table.presses import SCREEN, Kind, Source
from kiosk.table.racers import HeadStartChoice
from kiosk.table.snapshot import Invitation
from kiosk.table.wire import WireMessage

OPEN_S = 12
"""How long a hand that is being played from stays open after the last touch."""


class Message(msgspec.Struct, frozen=True):
    pass


class LobbyInput(Message, frozen=True):
    """Ignored during a match, but for `Join`, `Sit` and `Leave`: they count from the next deal."""


class Join(LobbyInput, frozen=True):
    """As whoever sat there last, or else as a guest."""

    seat: Seat


class Sit(LobbyInput, frozen=True):
    """As somebody who is known, as a guest, or as a newcomer, who is known from then on."""

    seat: Seat
    person: Person


class TakeSeat(Sit, frozen=True):
    """With a phone, if that seat holds no cards. The snapshot gives the answer, with the ticket."""

    ticket: int


class Leave(LobbyInput, frozen=True):
    seat: Seat


class SeatBot(LobbyInput, frozen=True):
    seat: Seat
    level: str


class AskAge(LobbyInput, frozen=True):
    """While it is asked, a seated person's press means "I am the youngest"."""

    asking: bool


class Start(LobbyInput, frozen=True):
    """Bots fill the seats that the game still needs."""

    youngest: Seat


class LoadRecord(LobbyInput, frozen=True):
    """Go on from the end of a record, as a new match."""

    entries: Sequence[Entry]
    last_deal: int | None = None
    """Bots alone deal again and again, unless it would be past this."""
    is_for_those_seated: bool = False
    """Its seats are the lobby's, so guests and the nameless keep who they are."""


class PlayDemo(LobbyInput, frozen=True):
    """Play from the end of a record, but store nothing: the idle table's demo."""

    entries: Sequence[Entry]


class Learn(LobbyInput, frozen=True):
    """A guided deal for all who are seated, or else for a guest here. Nothing is stored."""

    game: str
    seat: Seat


class OfferToResume(LobbyInput, frozen=True):
    match: Unfinished


class Resume(LobbyInput, frozen=True):
    """Go on with the match on offer."""

    paused: bool = False


class PodiumInput(LobbyInput, frozen=True):
    """Ignored unless a match's ending is up, and ready."""


class Rematch(PodiumInput, frozen=True):
    """The same players, game and rules."""


class LeavePodium(PodiumInput, frozen=True):
    pass


class MatchInput(Message, frozen=True):
    """Ignored in the lobby."""


class Tapped(MatchInput, frozen=True):
    """The seat model turns it into other inputs. A drag is several taps in one."""

    seat: Seat
    taps: tuple[Tap, ...]
    prompt: int
    by_phone: bool = False


class LookSeen(MatchInput, frozen=True):
    """The seat's phone has shown the look that it was sent with this prompt."""

    seat: Seat
    prompt: int


class SkipMoment(MatchInput, frozen=True):
    """The table was touched during a moment."""


class Act(MatchInput, frozen=True):
    move: Move
    prompt: int


class Arrange(MatchInput, frozen=True):
    seat: Seat
    arrangement: Arrangement


class OpenHand(MatchInput, frozen=True):
    """For so long, or else until `CloseHand`. Each replaces the one before.

    Nobody need be covering a hand that is open for a time, so a newer secret closes it unseen.
    """

    seat: Seat
    seconds: float | None = None
    with_draws: bool = False
    """The hand is being played from: only a new deal closes it, not a card that the seat gets."""


def open_to_play(seat: Seat, *, shielded: bool) -> OpenHand:
    """Behind a shield it stays open."""
    return OpenHand(seat, None if shielded else OPEN_S, with_draws=True)


class CloseHand(MatchInput, frozen=True):
    seat: Seat
    after_a_click_s: float = 0
    """How long it stays open if it was opened only an instant ago."""


class Shown(MatchInput, frozen=True):
    """The frame that shows this race's card has been put up."""

    race: int
    at_ns: int


class TakeBack(MatchInput, frozen=True):
    """The seat's last move, if nobody has acted since."""

    seat: Seat
    prompt: int
    instead: Move | None = None


class ReadyToGoOn(MatchInput, frozen=True):
    seat: Seat


class NextDeal(MatchInput, frozen=True):
    """Without waiting for whoever is not ready."""

    after: int
    """The deal that has ended, so that a double tap deals once."""


class Pause(MatchInput, frozen=True):
    paused: bool
    by: Seat | None = None


class TakeOver(MatchInput, frozen=True):
    """A bot plays for a person; with no `level` it gives the seat back."""

    seat: Seat
    level: str | None


class AskHint(MatchInput, frozen=True):
    seat: Seat


class EndMatch(Message, frozen=True):
    pass


class ButtonInput(Message, frozen=True):
    """From any button but a GPIO one. Times are on the clock of `time.monotonic_ns`."""

    seat: Seat


class Press(ButtonInput, frozen=True):
    """A key or a USB button is `held` until its `Release`. An on-screen button is not."""

    at_ns: int
    held: bool = False
    source: Source = SCREEN


class Release(ButtonInput, frozen=True):
    at_ns: int
    kind: Kind = "screen"


class Plugged(ButtonInput, frozen=True):
    """The seat has such a button, so races wait for it. It replaces the last of its kind."""

    source: Source


class Unplugged(ButtonInput, frozen=True):
    kind: Kind = "usb"
    is_missed: bool = True
    """If a USB button is, the table says so until it hears otherwise."""


class Choose(Message, frozen=True):
    """Fields of `Preferences`. A match keeps the rules that it started with."""

    changes: dict[str, Any]


class ChooseHeadStart(Message, frozen=True):
    """For the person at this seat, in ms; 0 is none. In a match it counts from the next race."""

    seat: Seat
    choice: HeadStartChoice


class ChooseHelps(Message, frozen=True):
    """For the person at this seat, in the lobby or in a match."""

    seat: Seat
    helps: Helps


class Rename(Message, frozen=True):
    """A person's name or look was changed in the history. With None they were deleted."""

    old: Person
    new: Person | None


class PhoneInput(Message, frozen=True):
    seat: Seat


class AskPhone(PhoneInput, frozen=True):
    pass


class Invite(PhoneInput, frozen=True):
    invitation: Invitation


class OnPhone(PhoneInput, frozen=True):
    """Either way, the seat's invitation is at an end."""

    on: bool


class InviteAll(Message, frozen=True):
    """The code that a television shows. It replaces the last one."""

    invitation: Invitation


class PhoneUsed(Message, frozen=True):
    """Somebody has opened a phone's page, or tapped in its menus. A resting television wakes."""


class UseTv(Message, frozen=True):
    """A kiosk's set-up has chosen a television, or a table again."""

    on: bool


class OverrideLamps(Message, frozen=True):
    """While `lamps` is not None they are the ones lit, and presses are only counted."""

    lamps: frozenset[Seat] | None


class Notify(Message, frozen=True):
    """Say something to everybody until it is withdrawn, with None."""

    topic: str
    words: Words | None


class DealerInput(Message, frozen=True):
    pass


class TryThrow(DealerInput, frozen=True):
    """One card, while calibrating. Ignored while another is on its way."""

    seat: Seat
    angle: float
    strength: int


class Calibrate(DealerInput, frozen=True):
    """Use and save these, for seats 1 to 6."""

    angles: tuple[float, ...]
    strengths: tuple[int, ...]


class Calibrated(DealerInput, frozen=True):
    """These are the ones that are saved."""

    angles: tuple[float, ...]
    strengths: tuple[int, ...]


Input: TypeAlias = Message | WireMessage | Report
