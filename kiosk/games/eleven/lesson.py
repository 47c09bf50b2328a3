"""Everybody claims a card for a trio. Two lay down, and the first of them adds and goes out."""

from collections import Counter
from collections.abc import Iterator, Sequence

from kiosk.games.eleven.pointing import narrowed
from kiosk.locale import Phrase, say
from kiosk.rules.actions import Draw, Pass, Race, Seat, Take
from kiosk.rules.cards import DECK, JOKER, Card
from kiosk.rules.eleven.actions import Add, Discard, Lay
from kiosk.rules.words import card_name
from kiosk.table.script import NOBODY_RACES, Learners, Script, Step, stacked

# Each of these goes clockwise, from the player who will go out.
_HANDS = (
    "9H 9D 3S 4S JK 7S 8S QH 6D 2C",
    "QS QC 7D 8D 9D 10D 2H 4C 6H KD",
    "5C 5D 2S 3C 4H 6C 7S QD KH AD",
    "JS JC 2H 4S 5S 6H 7D 8D 10H AH",
    "KS KC 2C 3S 4D 5H 6D 8H 10H JD",
    "AS AC 2D 3H 4C 5S 7H 9S 10D KS",
)
_CLAIMED = "9C", "QD", "5H", "JH", "KH", "AH"
_DRAWN_FIRST = "2S", "3H", "8C", "10S", "7H", "2D"
_DRAWN_NEXT = "4H", "8H", "10C", "3D", "7C", "JD"

_FIRST_MELDS = ("9H", "9D", "9C"), ("2S", "3S", "4S", JOKER, "6S", "7S", "8S")
_SECOND_MELDS = ("QS", "QC", "QD"), ("7D", "8D", "9D", "10D")
_DRAW = say("That card is no help to you. Tap Draw.")


def script(learners: Learners) -> Script:
    seats, count = learners.seats, len(learners.seats)
    # A player's first discard is claimed by the one after next.
    spares = {seat: _CLAIMED[(index + 2) % count] for index, seat in enumerate(seats)}
    hands = {seat: f"{spares[seat]} {hand}" for seat, hand in zip(seats, _HANDS, strict=False)}
    # The last player holds the card that completes the first one's run.
    hands[seats[-1]] = hands[seats[-1]].rpartition(" ")[0] + " 6S"
    stock = "4D", *_DRAWN_FIRST[:count], *_DRAWN_NEXT[1:count], _DRAWN_NEXT[0]
    deal = stacked(DECK * 2 + (JOKER,) * 4, hands, " ".join(stock))
    steps = (*_collecting(learners, spares), *_laying_down(seats), *_going_out(seats[0]))
    farewell = say("That is Eleven! Cards left in a hand are points, and the most points loses.")
    return Script(seats[-1], {"levels": [1]}, deal, steps, farewell, narrowed)


def _collecting(learners: Learners, spares: dict[Seat, Card]) -> Iterator[Step]:
    seats = learners.seats
    aim = say("Collect a trio, like 9-9-9, and a run: four or more of a suit, in order. Tap Draw.")
    yield Step(Draw(seats[-1]), aim)
    for index, seat in enumerate(seats):
        before, after = seats[index - 1], seats[(index + 1) % len(seats)]
        yield Step(Discard(before, spares[before]), _first_discard(learners, before, spares))
        yield Step(Pass(seat), aim if index == 0 and before not in learners.people else _DRAW)
        race = say("That card makes you a trio! It is not your turn, so race: press your button.")
        yield Step(Race((after,)), race)
        yield Step(Draw(seat))
    yield _discard(seats[-1], "6S")


def _first_discard(learners: Learners, seat: Seat, spares: dict[Seat, Card]) -> Phrase:
    card = card_name(spares[seat])
    if len(learners.people) == 1 or seat in learners.on_phone:
        return say("A turn ends with a discard. Choose {card}, and tap Discard.", card=card)
    return say("Cover your cards, and touch them to look. Discard {card}.", card=card)


def _laying_down(seats: Sequence[Seat]) -> Iterator[Step]:
    first, second, *others = seats
    yield Step(Take(first), say("You play next, so this one needs no race. Take the 6 of spades."))
    words = say("You have three 9s, and a run with the joker as a 5. Tap Show me, then Lay down.")
    yield _lay(first, _FIRST_MELDS, words)
    words = say("Your trio and your run are melds, and they are down! Now discard the 2 of clubs.")
    yield Step(Discard(first, "2C"), words)
    yield from (Step(Pass(second), _DRAW), NOBODY_RACES, Step(Draw(second)))
    words = say("You have three Queens, and a run of diamonds. Tap Show me, then Lay down.")
    yield _lay(second, _SECOND_MELDS, words)
    yield _discard(second, _DRAWN_NEXT[1])
    for seat, card in zip(others, _DRAWN_NEXT[2:], strict=False):
        yield Step(Pass(seat), _DRAW)
        # Of four, only those who are down are left to race for the third's discard.
        yield from [NOBODY_RACES] * (seat == others[0] or len(others) > 2)
        yield from (Step(Draw(seat)), _discard(seat, card))
    yield NOBODY_RACES


def _going_out(seat: Seat) -> Iterator[Step]:
    words = say("Once down you cannot take discards, but may add to anybody's melds. Tap Draw.")
    yield Step(Draw(seat), words)
    words = say("Your Queen fits the other trio. Tap her, and then where she goes.")
    yield Step(Add(seat, "QH", 3), words, fits=lambda add: add.card == "QH")
    words = say("And your 6 of diamonds fits the other run. Add that too.")
    yield Step(Add(seat, "6D", 4, "low"), words, fits=lambda add: add.card == "6D")
    yield Step(Discard(seat, _DRAWN_NEXT[0]), say("Discard your last card to end the level."))


def _discard(seat: Seat, card: Card) -> Step:
    words = say("You do not need {card}. Discard that.", card=card_name(card))
    return Step(Discard(seat, card), words)


def _lay(seat: Seat, melds: tuple[tuple[Card, ...], ...], words: Phrase) -> Step:
    return Step(Lay(seat, melds), words, fits=lambda lay: _cards(lay.melds) == _cards(melds))


def _cards(melds: tuple[tuple[Card, ...], ...]) -> Counter[Card]:
    return Counter(card for meld in melds for card in meld)
