"""One newcomer sheds every card, uses every power, and beats a robot with a red King."""

from collections.abc import Iterator, Sequence

from kiosk.games.gringo.lesson import turns
from kiosk.locale import Phrase, say
from kiosk.rules.actions import Deal, Draw, Race, Seat
from kiosk.rules.cards import DECK
from kiosk.rules.gringo.actions import Discard, Keep, Shape, Show, Throw
from kiosk.table.script import NOBODY_RACES, Learners, Step, stacked

FAREWELL = say(
    "That is Gringo! With other people, cover the eye with your other hand when you look."
)
_LOSES_TO: dict[Shape, Shape] = {"rock": "scissors", "paper": "rock", "scissors": "paper"}


def deal(seats: Sequence[Seat]) -> Deal:
    hands = dict(zip(seats, ("9C 10D 7S 10H", "8S 6C AS 5C"), strict=True))
    return stacked(DECK, hands, "2H 7D QH 9D JS 4D 8H KS AH 2D 3C KD 4H 6H")


def steps(learners: Learners) -> Iterator[Step]:
    you, robot = learners.seats
    look = turns.how_to_look(learners, you)
    yield from (turns.opening(learners), Step(Draw(you), turns.FIRST_DRAW))
    yield from (turns.swap(you, look, "2", "10"), NOBODY_RACES)
    yield from (*_turn(robot), *turns.call(you, "7"))
    yield Step(Draw(you), say("Right: one card fewer! Now draw again."))
    yield from (*turns.queen(you, look), *_turn(robot), *_tie(you, robot))
    yield from (Step(Draw(you), turns.DRAW), *turns.jack(you, look, robot, 1))
    yield from (*_turn(robot), Step(Race((robot,))), Step(Show(robot, 2)))
    yield Step(Draw(you), say("The robot called wrong, and got an extra card. Your turn: draw."))
    yield from (*turns.king(you, look, robot, 3), *_turn(robot), *_ending(you, robot, look))


def _turn(robot: Seat) -> tuple[Step, ...]:
    return Step(Draw(robot)), Step(Discard(robot))


def _tie(you: Seat, robot: Seat) -> Iterator[Step]:
    yield Step(Race((you, robot)), say("A 9! Press your button."))
    words = say("You both pressed at once. Choose rock, paper or scissors.")
    yield Step(Throw(you, "rock"), words, fits=lambda throw: True)
    yield Step(
        Throw(robot, "rock"),
        fits=lambda throw: True,
        answer=lambda yours: Throw(robot, _LOSES_TO[yours.shape]),
    )
    yield Step(Show(you, 1), say("You won the tie. Show your 9."))


def _ending(you: Seat, robot: Seat, look: Phrase) -> Iterator[Step]:
    yield Step(Race((you,)), say("An Ace! Press your button."))
    yield Step(Show(you, 2), say("Show your Ace."))
    yield Step(Draw(you), say("You have one card left, a 2. Draw."))
    words = say("{look}: another 2! You may call your own discard, so discard it.", look=look)
    yield Step(Discard(you), words)
    yield Step(Race((you,)), say("Now press your button."))
    yield Step(Show(you, 4), say("Show your last card."))
    yield from (*_turn(robot), NOBODY_RACES)
    yield Step(Draw(you), say("No cards left! But a game goes on until somebody blocks. Draw."))
    words = say("{look}: a red King! It counts −3, better than nothing. Keep it.", look=look)
    yield Step(Keep(you), words)
    yield from (*_turn(robot), NOBODY_RACES, turns.block(you), *_turn(robot), NOBODY_RACES)
