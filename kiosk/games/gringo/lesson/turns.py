"""The steps that both of Gringo's scripts have."""

from collections.abc import Iterator

from kiosk.controls import names
from kiosk.locale import Phrase, say
from kiosk.rules.actions import EVERYONE, Pass, Race, Seat
from kiosk.rules.gringo.actions import Block, Discard, Look, Ready, Show, Swap, Trade
from kiosk.table.script import NOBODY_RACES, Learners, Step

DRAW = say("Your turn. Draw a card.")
FIRST_DRAW = say("A turn begins with a card from the stock. Tap Draw.")


def how_to_look(learners: Learners, seat: Seat) -> Phrase:
    is_on_phone, is_tapping = seat in learners.on_phone, seat in learners.tapping
    return names.how_to_look(is_on_phone=is_on_phone, is_tapping=is_tapping)


def opening(learners: Learners) -> Step:
    look = say("Cover the eye, and hold it")
    if (learners.on_phone | learners.tapping).intersection(learners.people):
        look = say("Look, in secret")
    words = say("The lowest total wins. {look}: remember your two cards, and tap Ready.", look=look)
    return Step(Ready(EVERYONE), words)


def swap(seat: Seat, look: Phrase, drawn: str, held: str) -> Step:
    words = say(
        "{look}: this {drawn} beats your {held}. Tap the lit card, and then Swap.",
        look=look,
        drawn=drawn,
        held=held,
    )
    return Step(Swap(seat, 4), words)


def call(seat: Seat, rank: str) -> Iterator[Step]:
    words = say("That matches your {rank}! Press your button to call Gringo.", rank=rank)
    yield Step(Race((seat,)), words)
    words = say("Show your {rank}: tap the lit card. A wrong one would cost a card.", rank=rank)
    yield Step(Show(seat, 3), words)


def queen(seat: Seat, look: Phrase) -> Iterator[Step]:
    words = say("{look}: a Queen! She costs 12, but has a power if you discard her.", look=look)
    yield from (Step(Discard(seat), words), NOBODY_RACES)
    yield Step(Look(seat, seat, 1), say("The Queen shows you one of your cards. Tap the lit one."))
    yield Step(Pass(seat), say("{look}, remember the card, and put it back.", look=look))


def jack(seat: Seat, look: Phrase, other: Seat, slot: int) -> Iterator[Step]:
    words = say("{look}: a Jack! It costs 11, and has a power too. Discard it.", look=look)
    yield from (Step(Discard(seat), words), NOBODY_RACES)
    words = say("The Jack exchanges two cards, with no peeking. Tap both lit cards, and Exchange.")
    yield Step(Trade(seat, 2, other, slot), words)


def king(seat: Seat, look: Phrase, other: Seat, slot: int) -> Iterator[Step]:
    """There is an Ace in the other's slot."""
    words = say("{look}: a black King! It costs 13, but has the best power. Discard it.", look=look)
    yield from (Step(Discard(seat), words), NOBODY_RACES)
    yield Step(
        Look(seat, other, slot), say("The King spies on another player. Tap their lit card.")
    )
    words = say("{look}: an Ace, worth only 1! Tap your lit card, and Exchange.", look=look)
    yield Step(Trade(seat, 2, other, slot), words)


def block(seat: Seat) -> Step:
    return Step(
        Block(seat), say("Think you are the lowest? Block: the others then get one last turn.")
    )
