"""Eleven, as the shared random-play checks see it."""

from kiosk.rules.actions import Draw, Pass, Take
from kiosk.rules.cards import DECK, JOKER
from kiosk.rules.eleven.actions import Add, Discard, Lay, Redeem
from kiosk.rules.eleven.finder import find_lay
from tests.rules.harness import Subject


def legal(view, rng):
    seat, asks = view.seat, view.asks[view.seat]
    if "discard" not in asks:
        return rng.choice([Take, Pass, Pass])(seat) if "take" in asks else Draw(seat)
    moves = []
    if "lay" in asks and (melds := find_lay(view.hand, view.contract)):
        moves.append(Lay(seat, melds))
    for number, meld in enumerate(view.melds if "add" in asks else (), 1):
        for card in view.hand:
            moves += [Add(seat, card, number, end) for end in meld.fits(card)]
            if "redeem" in asks and meld.joker_for(card) is not None:
                moves.append(Redeem(seat, card, number))
    if moves and rng.random() < 0.9:
        return rng.choice(moves)
    return Discard(seat, rng.choice(view.hand))


def wild(view, rng):
    def card():
        return rng.choice([*view.hand, *view.hand, rng.choice(DECK), JOKER, "", "1X"])

    seat, number = view.seat, rng.randint(-1, len(view.melds) + 1)
    melds = tuple(tuple(card() for _ in range(rng.randint(0, 4))) for _ in range(rng.randint(0, 3)))
    add = Add(seat, card(), number, rng.choice(["low", "high", None]))
    simple = [Draw(seat), Take(seat), Pass(seat), Discard(seat, card())]
    return rng.choice([*simple, Lay(seat, melds), add, Redeem(seat, card(), number)])


def cards(game):
    position, centre = game.position(), game._level.centre
    rows = (*position.hands.values(), *position.melds, centre.stock, centre.pile)
    return [card for row in rows for card in row]


def glimpses(seat, step):
    return step.after.hands.get(seat, ())


ELEVEN = Subject("eleven", legal, wild, cards, glimpses)
