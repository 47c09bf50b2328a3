"""The one protocol through which everything else knows a game."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeAlias, runtime_checkable

import msgspec

from kiosk.locale import Phrase, Problem, Words, counted, say
from kiosk.rules.actions import Action, Move, Seat
from kiosk.rules.cards import Card

Shuffler: TypeAlias = Callable[[Sequence[Card]], list[Card]]
Names: TypeAlias = Mapping[Seat, Words]
RuleValue: TypeAlias = bool | int | str | tuple[int, ...]


class Refused(Problem):
    """An action or a header is against the rules. Nothing has changed."""


class Header(msgspec.Struct, frozen=True, kw_only=True):
    """The first line of a record. `rules` holds the house rules that differ from the default."""

    format: int
    game: str
    seats: dict[Seat, str]
    first: Seat
    rules: dict[str, Any] = {}
    earlier_deals: tuple[dict[Seat, int], ...] = ()
    """The points of those played before somebody came or went. From 7 up, of people who left."""


class Event(msgspec.Struct, frozen=True, tag_field="event", tag=str.lower):
    """Something that happened. Everybody may know of it, unless it is a `Secret`."""

    def is_for(self, seat: Seat) -> bool:
        return True


class Secret(Event, frozen=True):
    """Something that only `seat` may know of."""

    seat: Seat

    def is_for(self, seat: Seat) -> bool:
        return seat == self.seat


class View(msgspec.Struct, frozen=True, kw_only=True):
    """What one seat may see now. Each game adds its fields, and builds it field by field."""

    seat: Seat
    deal: int
    """How many deals have begun."""
    playing: bool
    """False before the first deal, and once a deal has ended."""
    over: bool
    turn: Seat | None
    asks: dict[Seat, tuple[str, ...]]
    """The `do` of each move that a seat may try now. Public: it never depends on a hand."""
    stock: int
    top: Card | None
    totals: dict[Seat, str]


class Position(msgspec.Struct, frozen=True):
    """The whole truth, as `gringo replay --json` prints it. No seat is ever given it."""

    hands: dict[Seat, list[Card | None]]
    melds: list[list[Card]]
    stock: int
    top: Card | None
    deals: list[dict[Seat, int]]
    totals: dict[Seat, str]
    over: bool


class Standing(msgspec.Struct, frozen=True):
    """How a seat has done over the finished deals of a match."""

    total: str = "0"
    leads: bool = False
    wins: int = 0
    right_calls: int = 0
    wrong_calls: int = 0


class RaceTerms(msgspec.Struct, frozen=True):
    """The race that is on. A `Race` action closes it."""

    number: int
    """Different for each race of the match."""
    entitled: frozenset[Seat]
    waiting_on: Seat | None = None
    """A seat with priority. The race runs, but cannot close until that seat has chosen."""
    on_screen: bool = True
    """False with real cards: no card has to show before it opens, and it has no time limit."""
    timed: bool = True
    """False in a lesson, which waits for the newcomer."""
    withdrawn: frozenset[Seat] = frozenset()
    """These have just taken back their presses in the last race. Other presses still count."""


class Game(Protocol):
    """One match, from before its first deal."""

    def apply(self, action: Action) -> list[Event]:
        """Play an action, or raise `Refused` and change nothing."""

    def chance(self, shuffled: Shuffler) -> Action | None:
        """The `Deal` or `Shuffle` that is due, if any. Changes nothing."""

    def race(self) -> RaceTerms | None:
        """The race that is on, also while a shuffle is due before it."""

    def ahead(self, move: Move) -> tuple[Move, ...] | None:
        """For the next player's early draw: what to play now, so that it can be kept for later.

        None for any move that should be played, or refused, at once.
        """

    def question(self, seat: Seat) -> Hashable:
        """Equal for as long as the seat faces the same decision, from public facts alone.

        It stays equal from when a move may be made `ahead` until it may be made outright.
        """

    def is_looking(self, seat: Seat) -> bool:
        """Whether the seat's view holds a look that is given only once."""

    def view(self, seat: Seat) -> View: ...

    def position(self) -> Position: ...

    def standings(self) -> dict[Seat, Standing]: ...


@runtime_checkable
class Joinable(Protocol):
    """A game that can go on from a header's `earlier_deals`, so that people can come and go."""

    def next_first(self) -> Seat:
        """Who starts the next deal."""


@dataclass(frozen=True)
class HouseRule:
    """A point on which families differ. The first of `values` is the default."""

    key: str
    title: Phrase
    values: tuple[RuleValue, ...]
    describe: Callable[[Any], Words]
    """A value, in the plain words of the lobby and the rules page."""
    subset: bool = False
    """The value is a selection from the default's items, so the lobby offers a switch for each."""


_NEXT_GAME = say("Next game")


def _game_name(number: int, rules: Mapping[str, Any]) -> Phrase:
    return say("Game {number}", number=number)


def count_games(count: int) -> Phrase:
    return counted("{n} game", "{n} games", count)


@dataclass(frozen=True)
class Rulebook:
    """What is known of a game before a match of it starts."""

    name: str
    title: Words
    players: range
    house_rules: tuple[HouseRule, ...]
    actions: tuple[type[Action], ...]
    start: Callable[[Header], Game]
    """Takes a header that `kiosk.rules.header.check` has passed."""
    tell: Callable[[Event, Names], Phrase | None]
    """One line that says who did what to whom; None for an event that needs none."""
    on_screen: bool = True
    """False with real cards, where a race has no time limit and times nobody's reactions."""
    name_deal: Callable[[int, Mapping[str, Any]], Phrase] = _game_name
    """From its number in the match, and the header's house rules."""
    count_deals: Callable[[int], Phrase] = count_games
    next_deal: Phrase = _NEXT_GAME
    has_slots: bool = False
    """Each card of a hand has its place, and no melds are laid."""
