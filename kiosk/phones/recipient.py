"""Whom a game lays out a page for, and the parts of a page that every game makes alike."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from kiosk.controls.moment import CountTimes, Moment
from kiosk.controls.names import points_of
from kiosk.controls.offer import PILE, STOCK, Choice, Offer, Tap
from kiosk.controls.symbols import symbol_of
from kiosk.locale import Phrase, Words, say
from kiosk.locale.catalog import Translator
from kiosk.phones.model import PhoneButton, SmallMoment, Tile
from kiosk.rules.actions import Seat
from kiosk.rules.cards import Card
from kiosk.rules.words import card_name
from kiosk.table.snapshot import MatchState, Snapshot

_MOMENTS = {
    "call": "words/gringo",
    "claim": "prizes/magnet",
    "tie": "moments/clash",
    "duel": "moments/clash",
    "right": "moments/right",
    "wrong": "moments/wrong",
    "look": "moments/eye",
    "exchange": "moments/exchange",
    "block": "prizes/padlock",
    "lay": "moments/right",
    "last card": "moments/bell",
    "out": "moments/flag",
}


class Recipient(NamedTuple):
    seat: Seat
    put: Translator
    match: MatchState
    snapshot: Snapshot

    @property
    def hides_the_discard(self) -> bool:
        """A card that is raced for shows only on the table, where all see it at once."""
        race = self.match.race
        is_racing = race and race.phase in ("countdown", "open") and self.seat in race.entitled
        return self.match.card_is_coming or bool(is_racing and self.match.view.top)

    def lines(self, lines: Iterable[Words | None]) -> list[str]:
        """Less any that names a discard that is hidden."""
        told, top = [self.put(line) for line in lines if line], self.match.view.top
        if not (top and self.hides_the_discard):
            return told
        return [line for line in told if self.put(card_name(top)) not in line]

    def name(self, seat: Seat) -> str:
        return self.put(self.match.names[seat])

    def points(self, seat: Seat) -> Phrase:
        """As they may be told: during the count, as they were before it."""
        return points_of(self.match.standings[seat].total)

    def button(self, choice: Choice) -> PhoneButton:
        label, is_pale = self.put(choice.label), choice.tap == PILE
        button = PhoneButton(label, choice.tap, choice.main, is_pale, not choice.enabled)
        match choice.tap:
            case ("player", int(seat)):
                return replace(button, seat=seat)
            case ("throw", shape):
                return replace(button, picture=f"hands/{shape}")
        symbol = symbol_of(choice.tap)
        return replace(button, picture=symbol and f"symbols/{symbol}")

    def tile(self, card: Card) -> Tile:
        return Tile(self.put(card_name(card)), card)

    def stock(self, offer: Offer) -> Tile:
        count = self.match.view.stock
        label, tap = self.put(say("Stock: {n}", n=count)), offered(offer, STOCK)
        return Tile(label, gap=not count, number=str(count), tap=tap)

    def top(self, tap: Tap | None = None, *, is_dead: bool = False) -> Tile | None:
        card, what = self.match.view.top, say("face down")
        if not card:
            return None
        if self.hides_the_discard:
            card, is_dead = None, False
        else:
            what = say("{card}, out of play", card=card_name(card)) if is_dead else card_name(card)
        return Tile(self.put(say("Top discard: {card}", card=what)), card, tap=tap, dead=is_dead)

    def in_the_count(self, card: Card, count: CountTimes, seat: Seat, index: int) -> Tile:
        """It turns up when the table's does. A screen reader is told once the count is over."""
        hidden = Tile(self.put(say("face down")))
        if not self.match.keeps_a_secret:
            return self.tile(card)
        if (moment := self.match.moments[0]).name != "count":
            return hidden
        return replace(hidden, face=card, turns_ms=ms_into(moment, count.card_s(seat, index)))

    def moment(self) -> SmallMoment | None:
        """A game may add to it the card, or the hands, that the table shows."""
        moment = next(iter(self.match.moments), None)
        if moment is None or moment.name not in _MOMENTS:
            return None
        began_ms, ms = moment.span_ns[0] // 1_000_000, ms_into(moment, moment.seconds)
        seats = tuple(dict.fromkeys(moment.seats))
        return SmallMoment(moment.name, began_ms, ms, seats, _MOMENTS[moment.name])


def ms_into(moment: Moment, seconds: float) -> int:
    """At the table's pace."""
    return max(1, round(seconds * moment.tempo * 1000))


def offered(offer: Offer, *taps: Tap) -> Tap | None:
    """Whichever of these is a button now."""
    return next((choice.tap for choice in offer.choices if choice.tap in taps), None)
