"""The stock, the pile and the deal, as both games have them."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from kiosk.locale import Phrase, Words, counted, listed, say
from kiosk.rules.actions import Action, Deal, Seat, Shuffle
from kiosk.rules.cards import Card
from kiosk.rules.game import Event, Refused, Secret, Shuffler


class Dealt(Event, frozen=True):
    deal: int
    """Its number in the match, from 1."""
    first: Seat


class Shuffled(Event, frozen=True):
    cards: int
    """How many the new stock holds."""


class Drew(Event, frozen=True):
    """From the stock. A `Got` tells the seat which card."""

    seat: Seat


class Got(Secret, frozen=True):
    card: Card


class Took(Event, frozen=True):
    """From the pile."""

    seat: Seat
    card: Card


class Centre:
    """The middle of the table. In both lists the top card is the last.

    `rebuilds` is how many more times the pile may become the stock; None for no limit.
    """

    def __init__(self, stock: Sequence[Card] = (), rebuilds: int | None = None) -> None:
        self.stock = list(reversed(stock))
        self.pile: list[Card] = []
        self.rebuilds = rebuilds

    @property
    def top(self) -> Card | None:
        return self.pile[-1] if self.pile else None

    @property
    def needs_shuffle(self) -> bool:
        return not self.stock and len(self.pile) > 1 and self.rebuilds != 0

    @property
    def has_run_out(self) -> bool:
        return not self.stock and not self.needs_shuffle

    def due_shuffle(self, shuffled: Shuffler) -> Shuffle | None:
        return Shuffle(tuple(shuffled(self.pile[:-1]))) if self.needs_shuffle else None

    def check_order(self, action: Action) -> None:
        """A shuffle that is due comes before any other action."""
        if self.needs_shuffle and not isinstance(action, Shuffle):
            raise Refused(say("The stock is empty: the pile must be shuffled first."))

    def shuffle(self, action: Shuffle) -> Shuffled:
        if not self.needs_shuffle:
            raise Refused(say("No shuffle is due."))
        if fault := _mismatch(action.stock, self.pile[:-1]):
            raise Refused(
                say("The new stock must be the pile less its top card: {fault}.", fault=fault)
            )
        self.stock = list(reversed(action.stock))
        del self.pile[:-1]
        if self.rebuilds is not None:
            self.rebuilds -= 1
        return Shuffled(len(self.stock))


def deal_out(cards: Sequence[Card], seats: Collection[Seat], each: int) -> Deal:
    """`cards` is the whole pack, already shuffled."""
    hands = {seat: tuple(cards[i * each : (i + 1) * each]) for i, seat in enumerate(seats)}
    return Deal(hands, tuple(cards[len(seats) * each :]))


def check_deal(deal: Deal, seats: Collection[Seat], each: int, pack: Sequence[Card]) -> None:
    if set(deal.hands) != set(seats):
        wanted = ", ".join(map(str, sorted(seats)))
        raise Refused(say("A deal needs a hand for each of seats {seats}.", seats=wanted))
    for seat, hand in deal.hands.items():
        if len(hand) != each:
            raise Refused(say("Seat {seat} must be dealt {each} cards.", seat=seat, each=each))
    dealt = [card for hand in (*deal.hands.values(), deal.stock) for card in hand]
    if fault := _mismatch(dealt, pack):
        raise Refused(say("The hands and the stock must be the whole pack: {fault}.", fault=fault))


def clockwise(seats: Iterable[Seat], start: Seat) -> list[Seat]:
    """The seats in the order of play, from `start` or else the first one after it."""
    return sorted(seats, key=lambda seat: (seat < start, seat))


def tell_shuffle(event: Shuffled) -> Phrase:
    return counted(
        "The pile became the new stock: {n} card.",
        "The pile was shuffled into a new stock of {n} cards.",
        event.cards,
    )


def _mismatch(given: Sequence[Card], wanted: Sequence[Card]) -> Words | None:
    if sorted(given) == sorted(wanted):
        return None
    missing, extra = list(Counter(wanted) - Counter(given)), list(Counter(given) - Counter(wanted))
    faults = [say("{card} is missing", card=card) for card in missing[:1]]
    # It may be any text at all, so it is cut short and its control characters are escaped.
    faults += [say("{card} is one too many", card=ascii(card[:8])[1:-1]) for card in extra[:1]]
    return listed(faults)
