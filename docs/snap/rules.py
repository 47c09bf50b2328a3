"""Snap's rules. Like every game's, they have no clock, no randomness and no I/O."""

from collections import Counter
from collections.abc import Hashable

from kiosk.locale import Phrase, listed, say
from kiosk.rules.actions import Action, Deal, Draw, Move, Race, Seat
from kiosk.rules.cards import DECK, Card, rank
from kiosk.rules.game import (
    Event,
    Header,
    Names,
    Position,
    RaceTerms,
    Refused,
    Rulebook,
    Shuffler,
    Standing,
    View,
)
from kiosk.rules.stock import Centre, check_deal, clockwise, deal_out
from kiosk.rules.words import card_name

PACK = tuple(card for card in DECK if rank(card) in ("J", "Q", "K", "A"))


class Turned(Event, frozen=True):
    seat: Seat
    card: Card


class Snapped(Event, frozen=True):
    seat: Seat
    is_right: bool


class Won(Event, frozen=True):
    seats: tuple[Seat, ...]


class SnapView(View, frozen=True, kw_only=True):
    """Nobody has a secret, so every seat gets the same."""

    under: Card | None
    won: dict[Seat, int]


class Snap:
    """A match is one deal. It meets `kiosk.rules.game.Game`."""

    def __init__(self, header: Header) -> None:
        self._won: dict[Seat, list[Card]] = {seat: [] for seat in sorted(header.seats)}
        self._turn, self._centre = header.first, Centre()
        self._calls: Counter[Snapped] = Counter()
        self._is_dealt = self._is_racing = False

    def apply(self, action: Action) -> list[Event]:
        match action:
            case Deal() if not self._is_dealt:
                check_deal(action, self._won, 0, PACK)
                self._centre, self._is_dealt = Centre(action.stock), True
                return []
            case Draw(seat) if seat in self._asks:
                return [self._turn_a_card(seat)]
            case Race(seats) if self._is_racing and self._won.keys() >= set(seats):
                self._is_racing = False
                # A tie goes to whoever plays sooner.
                calls = [self._call(seat) for seat in clockwise(seats, self._turn)[:1]]
                return [*calls, Won(self._winners)] if self._is_over else [*calls]
        raise Refused(say("That cannot be done now."))

    def chance(self, shuffled: Shuffler) -> Action | None:
        return None if self._is_dealt else deal_out(shuffled(PACK), self._won, 0)

    def race(self) -> RaceTerms | None:
        turned = len(PACK) - len(self._centre.stock)
        return RaceTerms(turned, frozenset(self._won)) if self._is_racing else None

    def ahead(self, move: Move) -> None:
        """No move can be made early."""

    def question(self, seat: Seat) -> Hashable:
        return seat in self._asks

    def is_looking(self, seat: Seat) -> bool:
        return False

    def view(self, seat: Seat) -> SnapView:
        pile, playing = self._centre.pile, self._is_dealt and not self._is_over
        return SnapView(
            seat=seat,
            deal=int(self._is_dealt),
            playing=playing,
            over=self._is_over,
            turn=self._turn if playing else None,
            asks=self._asks,
            stock=len(self._centre.stock),
            top=self._centre.top,
            under=pile[-2] if len(pile) > 1 else None,
            won=self._counts,
            totals={each: str(count) for each, count in self._counts.items()},
        )

    def position(self) -> Position:
        view, deals = self.view(0), [self._counts] if self._is_over else []
        hands = {seat: list[Card | None](cards) for seat, cards in self._won.items()}
        return Position(hands, [], view.stock, view.top, deals, view.totals, view.over)

    def standings(self) -> dict[Seat, Standing]:
        def standing(seat: Seat) -> Standing:
            right, wrong = (self._calls[Snapped(seat, each)] for each in (True, False))
            has_won = seat in self._winners
            return Standing(str(self._counts[seat]), has_won, int(has_won), right, wrong)

        return {seat: standing(seat) if self._is_over else Standing() for seat in self._won}

    @property
    def _asks(self) -> dict[Seat, tuple[str, ...]]:
        return {self._turn: ("draw",)} if self._centre.stock and not self._is_racing else {}

    @property
    def _is_over(self) -> bool:
        return self._is_dealt and not self._centre.stock and not self._is_racing

    @property
    def _counts(self) -> dict[Seat, int]:
        return {seat: len(cards) for seat, cards in self._won.items()}

    @property
    def _winners(self) -> tuple[Seat, ...]:
        return tuple(s for s, count in self._counts.items() if count == max(self._counts.values()))

    def _turn_a_card(self, seat: Seat) -> Turned:
        self._centre.pile.append(card := self._centre.stock.pop())
        self._turn, self._is_racing = clockwise(self._won, seat + 1)[0], True
        return Turned(seat, card)

    def _call(self, seat: Seat) -> Snapped:
        pile, won = self._centre.pile, self._won[seat]
        call = Snapped(seat, len(pile) > 1 and rank(pile[-1]) == rank(pile[-2]))
        if call.is_right:
            won += pile
            pile.clear()
        elif won:
            pile.insert(0, won.pop())
        self._calls[call] += 1
        return call


def tell(event: Event, names: Names) -> Phrase | None:
    match event:
        case Turned(seat, card):
            return say("{name} turned over {card}.", name=names[seat], card=card_name(card))
        case Snapped(seat, True):
            return say("Snap! {name} won the pile.", name=names[seat])
        case Snapped(seat):
            return say("{name} pressed, but it was no pair.", name=names[seat])
        case Won(seats):
            return say("The most cards: {names}.", names=listed(names[seat] for seat in seats))
    return None


RULEBOOK = Rulebook("snap", "Snap", range(2, 7), (), (Deal, Draw, Race), Snap, tell)
