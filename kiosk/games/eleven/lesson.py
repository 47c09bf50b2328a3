"""The newcomer claims one card and takes another, lays down, adds, and goes out."""

from collections import Counter

from kiosk.games.eleven.pointing import narrowed
from kiosk.locale import say
from kiosk.rules.actions import Draw, Pass, Race, Seat, Take
from kiosk.rules.cards import DECK, JOKER
from kiosk.rules.eleven.actions import Add, Discard, Lay
from kiosk.table.lesson import Script, Step, stacked

_YOURS = ("9H", "9D", "9C"), ("2S", "3S", "4S", JOKER, "6S", "7S", "8S")
_THEIRS = ("QS", "QC", "QD"), ("7D", "8D", "9D", "10D")
_NOBODY = Step(Race(()))


def script(you: Seat) -> Script:
    a, b, c = ((you + step - 1) % 6 + 1 for step in (2, 3, 5))
    hands = {
        you: "9H 9D 3S 4S JK 7S 8S QH 6D KD 2C",
        a: "9C QS QC QD 7D 8D 9D 10D",
        b: "",
        c: "6S",
    }
    deal = stacked(DECK * 2 + (JOKER,) * 4, hands, "JH 2S 5H KH 3H JD 8H AD 4H", 11)
    steps = (*_collecting(you, a, b, c), *_going_out(you, a, b, c))
    farewell = say("That is Eleven! Cards left in a hand are points, and the most points loses.")
    return Script("eleven", you, c, {"levels": [1]}, deal, steps, farewell, narrowed)


def _collecting(you: Seat, a: Seat, b: Seat, c: Seat) -> tuple[Step, ...]:
    return (
        Step(
            Draw(c), say("Collect a trio, like 9-9-9, and a run: four or more in order, one suit.")
        ),
        Step(Discard(c, "JH")),
        Step(Pass(you), say("You need a trio and a run, and that Jack is no help. Tap Draw.")),
        _NOBODY,
        Step(Draw(you)),
        Step(
            Discard(you, "KD"),
            say("The 2 of spades helps your run. End each turn with a discard: choose the King."),
        ),
        Step(Pass(a), say("You have two 9s and want a third. Watch the discards!")),
        _NOBODY,
        Step(Draw(a)),
        Step(Discard(a, "9C")),
        Step(Pass(b), say("A 9! It is not your turn, so race for it: press your button.")),
        Step(Race((you,))),
        Step(Draw(b), say("It is yours, as the next player did not want it. You have a trio.")),
        Step(Discard(b, "KH")),
        Step(Pass(c), say("Now for the run: watch the discards for a spade that you lack.")),
        _NOBODY,
        Step(Draw(c)),
        Step(Discard(c, "6S")),
        Step(Take(you), say("You play next, so this one needs no race. Take the 6 of spades.")),
    )


def _going_out(you: Seat, a: Seat, b: Seat, c: Seat) -> tuple[Step, ...]:
    return (
        Step(
            Lay(you, _YOURS),
            say(
                "Your 9s and your spades, with the joker as the 5, will do. "
                "Tap Show me, then Lay down."
            ),
            fits=lambda lay: _cards(lay.melds) == _cards(_YOURS),
        ),
        Step(
            Discard(you, "2C"),
            say("Your trio and your run are melds, and they are down! Now discard the 2 of clubs."),
        ),
        Step(
            Pass(a), say("Once down you cannot pick up discards, but may add to anybody's melds.")
        ),
        _NOBODY,
        Step(Draw(a)),
        Step(Lay(a, _THEIRS)),
        Step(Discard(a, "JD")),
        Step(Pass(b)),
        _NOBODY,
        Step(Draw(b)),
        Step(Discard(b, "8H")),
        Step(Pass(c)),
        Step(Draw(c)),
        Step(Discard(c, "AD")),
        _NOBODY,
        Step(Draw(you), say("Your turn. Draw a card.")),
        Step(
            Add(you, "QH", 3),
            say("Your Queen fits the robot's trio. Tap her, and then where she goes."),
            fits=lambda add: add.card == "QH",
        ),
        Step(Add(you, "6D", 4, "low"), say("And your 6 of diamonds fits its run. Add that too.")),
        Step(Discard(you, "4H"), say("Discard your last card to end the level.")),
    )


def _cards(melds: tuple[tuple[str, ...], ...]) -> Counter[str]:
    return Counter(card for meld in melds for card in meld)
