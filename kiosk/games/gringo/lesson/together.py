"""Everybody swaps a card and calls Gringo. Then they share out the powers, the block and a tie."""

from collections.abc import Iterator, Sequence
from itertools import cycle

from kiosk.games.gringo.lesson import turns
from kiosk.locale import say
from kiosk.rules.actions import EVERYONE, Deal, Draw, Race, Seat
from kiosk.rules.cards import DECK, Card
from kiosk.rules.gringo.actions import Discard, Show, Throw
from kiosk.table.script import NOBODY_RACES, Learners, Step, stacked

FAREWELL = say("That is Gringo! The lowest total wins, and a red King counts −3.")

# Each of these goes clockwise, from the first player.
_IN_SLOT_1 = "AH", "AS", "AD", "AC", "4H", "4S"
_IN_SLOT_2 = "9D", "8D", "7D", "6D", "5D", "4D"
_DRAWN = "2H", "2S", "3H", "3S", "3D", "3C"
_SWAPPED_OUT = "10", "9", "8", "7", "6", "5"
"""The next player has one of that rank too."""

_QUEEN, _JACK, _KING, _TWO, _TEN = "QH", "JS", "KS", "2D", "10C"


def deal(seats: Sequence[Seat]) -> Deal:
    ranks = _SWAPPED_OUT[: len(seats)]
    hands = {
        seat: f"{_IN_SLOT_1[index]} {_IN_SLOT_2[index]} {ranks[index - 1]}S {ranks[index]}H"
        for index, seat in enumerate(seats)
    }
    stock = *_DRAWN[: len(seats)], *filter(None, _later_draws(len(seats)))
    return stacked(DECK, hands, " ".join(stock))


def steps(learners: Learners) -> Iterator[Step]:
    seats = learners.seats
    yield turns.opening(learners)
    for index, (seat, drawn, rank) in enumerate(zip(seats, _DRAWN, _SWAPPED_OUT, strict=False)):
        yield Step(Draw(seat), turns.DRAW if index else turns.FIRST_DRAW)
        yield turns.swap(seat, turns.how_to_look(learners, seat), drawn[0], rank)
        yield from turns.call(seats[(index + 1) % len(seats)], rank)
    blocker = None
    for card, seat in zip(_later_draws(len(seats)), cycle(seats)):
        if card is None:
            blocker = seat
            yield turns.block(seat)
        else:
            yield Step(Draw(seat), say("Your last turn: draw a card") if blocker else turns.DRAW)
            yield from _discarding(learners, seat, card, blocker)


def _later_draws(players: int) -> list[Card | None]:
    """One for each turn after the first lap. None is the block, a lap before the end."""
    draws: list[Card | None] = [*[_TEN] * (players == 6), _QUEEN, _JACK, _KING, _TWO]
    draws.insert(1 - players, None)
    return draws


def _discarding(learners: Learners, seat: Seat, card: Card, blocker: Seat | None) -> Iterator[Step]:
    look = turns.how_to_look(learners, seat)
    others = (each for each in learners.seats if each not in (seat, blocker))
    if card == _QUEEN:
        yield from turns.queen(seat, look)
    elif card == _JACK:
        yield from turns.jack(seat, look, next(others), 2)
    elif card == _KING:
        yield from turns.king(seat, look, next(others), 1)
    else:
        yield Step(Discard(seat), say("{look}. This time, just discard it.", look=look))
        yield from _tie(learners.seats[:2]) if card == _TWO else [NOBODY_RACES]


def _tie(seats: tuple[Seat, ...]) -> Iterator[Step]:
    """The throws are their own, so either may win."""
    yield Step(Race(seats), say("You each have a 2! Press your buttons together."))
    words = say("Let us call it a tie. In secret, choose rock, paper or scissors.")
    yield Step(Throw(EVERYONE, "rock"), words, fits=lambda throw: True)
    yield Step(Show(EVERYONE, 4), say("You won the tie. Show your 2."))
