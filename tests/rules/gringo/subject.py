"""Gringo, as the random-play harness knows it."""

from kiosk.rules.actions import Deal, Draw, Pass, Take
from kiosk.rules.gringo.actions import (
    SHAPES,
    Block,
    Discard,
    Keep,
    Look,
    Ready,
    Show,
    Swap,
    Throw,
    Trade,
)
from kiosk.rules.gringo.moves import legal_moves
from tests.rules.harness import Subject


def legal(view, rng):
    """Seldom a block, so that the stock gets to run out."""
    moves = legal_moves(view)
    return rng.choices(moves, [0.03 if isinstance(move, Block) else 1 for move in moves])[0]


def wild(view, rng):
    seat, (slot, owner, other) = view.seat, (rng.randrange(-1, 8) for _ in range(3))
    bare = [kind(seat) for kind in (Ready, Draw, Take, Discard, Keep, Pass)]
    aimed = [Swap(seat, slot), Show(seat, slot), Look(seat, owner, other)]
    rest = [Trade(seat, slot, owner, other), Throw(seat, rng.choice([*SHAPES, "well"]))]
    return rng.choice([*bare, *aimed, *rest, *[Block(seat)] * (rng.random() < 0.2)])


def cards(game):
    state = game._state
    held = [card for hand in state.hands.values() for card in hand.slots]
    return [card for card in (*held, state.held, *state.centre.stock, *state.centre.pile) if card]


def glimpses(seat, step):
    match step.action:
        case Deal(hands):
            return hands.get(seat, ())[2:]
        case Draw(drawer) if drawer == seat:
            return step.stock[:1]
        case Look(looker, owner, slot) if looker == seat:
            return [step.before.hands[owner][slot - 1]]
        case Show(caller, slot):
            return [step.before.hands[caller][slot - 1]]
    return []


GRINGO = Subject("gringo", legal, wild, cards, glimpses)
