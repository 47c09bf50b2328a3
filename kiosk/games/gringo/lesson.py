"""The newcomer sheds every card, uses every power, and wins with a red King."""

from kiosk.games.gringo.pointing import narrowed
from kiosk.locale import Phrase, say
from kiosk.rules.actions import Draw, Pass, Race, Seat
from kiosk.rules.cards import DECK
from kiosk.rules.gringo.actions import (
    Block,
    Discard,
    Keep,
    Look,
    Ready,
    Shape,
    Show,
    Swap,
    Throw,
    Trade,
)
from kiosk.table.lesson import Script, Step, stacked

_LOSES_TO: dict[Shape, Shape] = {"rock": "scissors", "paper": "rock", "scissors": "paper"}
_NOBODY = Step(Race(()))


def script(you: Seat) -> Script:
    bot = (you + 2) % 6 + 1
    hands = {you: "9C 10D 7S 10H", bot: "8S 6C AS 5C"}
    stock = "2H 7D QH 9D JS 4D 8H KS AH 2D 3C KD 4H 6H"
    steps = (*_swapping(you, bot), *_powers(you, bot), *_ending(you, bot))
    farewell = say(
        "That is Gringo! With other people, cover the eye with your other hand when you look."
    )
    return Script(
        "gringo",
        you,
        you,
        {"target": 1},
        stacked(DECK, hands, stock, 4),
        steps,
        farewell,
        narrowed,
        teaches_the_pad=True,
    )


def _turn(bot: Seat, words: Phrase | None = None) -> tuple[Step, ...]:
    return Step(Draw(bot), words or say("Now the robot plays. Watch what it discards.")), Step(
        Discard(bot)
    )


def _swapping(you: Seat, bot: Seat) -> tuple[Step, ...]:
    return (
        Step(
            Ready(you),
            say(
                "The lowest total wins. Hold the eye to see your two nearest cards, "
                "and then tap Ready."
            ),
        ),
        Step(Ready(bot), say("They are face down for good, so remember them: a 7 and a 10.")),
        Step(Draw(you), say("A turn begins with a card from the stock. Tap Draw.")),
        Step(
            Swap(you, 4),
            say(
                "Hold the eye: you drew a 2, which beats your 10. Tap the lit card, and then Swap."
            ),
        ),
        Step(Race(()), say("Each discard starts a race, for whoever has a card that matches it.")),
        *_turn(bot),
        Step(Race((you,)), say("A 7, and you have one! Press your button to call Gringo.")),
        Step(Show(you, 3), say("You were first. Show your 7: tap the lit card.")),
    )


def _powers(you: Seat, bot: Seat) -> tuple[Step, ...]:
    draw = Step(Draw(you), say("Your turn. Draw a card."))
    return (
        Step(Draw(you), say("Right: one card fewer! Now draw again.")),
        Step(
            Discard(you),
            say("You drew a Queen. She costs 12, but has a power if you discard her. Do that."),
        ),
        _NOBODY,
        Step(Look(you, you, 1), say("The Queen shows you one of your cards. Tap the lit one.")),
        Step(Pass(you), say("Hold the eye: it is a 9. Remember it, and put it back.")),
        *_turn(bot),
        Step(Race((you, bot)), say("A 9! Press your button.")),
        Step(
            Throw(you, "rock"),
            say("You both pressed at once. Choose rock, paper or scissors."),
            fits=lambda throw: True,
        ),
        Step(Throw(bot, "rock"), answer=lambda yours: Throw(bot, _LOSES_TO[yours.shape])),
        Step(Show(you, 1), say("You won the tie. Show your 9.")),
        draw,
        Step(Discard(you), say("You drew a Jack. It costs 11, and has a power too. Discard it.")),
        _NOBODY,
        Step(
            Trade(you, 2, bot, 1),
            say("The Jack exchanges two cards, with no peeking. Tap both lit cards, and Exchange."),
        ),
        *_turn(bot),
        Step(Race((bot,)), say("The robot thinks that it has a 4…")),
        Step(Show(bot, 2)),
        Step(Draw(you), say("A wrong call costs an extra card. Your turn: draw.")),
        Step(Discard(you), say("A black King! It costs 13, but has the best power. Discard it.")),
        _NOBODY,
        Step(Look(you, bot, 3), say("The King spies on another player. Tap the robot's lit card.")),
        Step(
            Trade(you, 2, bot, 3),
            say("Hold the eye: an Ace, worth only 1! To take it, tap your lit card, and Exchange."),
        ),
    )


def _ending(you: Seat, bot: Seat) -> tuple[Step, ...]:
    return (
        *_turn(bot),
        Step(Race((you,)), say("An Ace! Press your button.")),
        Step(Show(you, 2), say("Show your Ace.")),
        Step(Draw(you), say("You have one card left, a 2. Draw.")),
        Step(Discard(you), say("Another 2! You may call your own discard, so discard it.")),
        Step(Race((you,)), say("Now press your button.")),
        Step(Show(you, 4), say("Show your last card.")),
        *_turn(bot, say("No cards left! But a game goes on until somebody blocks.")),
        _NOBODY,
        Step(Draw(you), say("Your turn. Draw a card.")),
        Step(Keep(you), say("A red King! It counts −3, which is better than nothing. Keep it.")),
        *_turn(bot),
        _NOBODY,
        Step(Block(you), say("When you think that you are the lowest, block. Hold Block.")),
        *_turn(bot, say("Everybody else has one last turn, and then all cards are turned up.")),
        _NOBODY,
    )
