"""Why a move is not being asked for, in words for the player who tried it."""

from kiosk.locale import Phrase, say
from kiosk.rules.actions import Draw, Move, Take
from kiosk.rules.gringo.actions import Block, Discard, Keep, Look, Ready, Show, Swap, Throw, Trade
from kiosk.rules.gringo.state import State


def why_not(state: State, move: Move) -> Phrase:
    if state.phase == "waiting":
        return say("The cards have not been dealt yet.")
    if state.phase == "ended":
        return say("This game has ended.")
    if isinstance(move, Ready):
        return say("You have already said that you are ready.")
    if move.seat in state.asks():
        return _instead(state, move)
    if isinstance(move, Throw) and move.seat in state.throws:
        return say("You have already chosen. Wait for the others.")
    if isinstance(move, Show) and state.phase != "opening":
        return say("Only whoever wins the race shows a card.")
    return _WAIT.get(state.phase) or say("It is not your turn.")


_WAIT = {
    "opening": say("Wait until everybody is ready."),
    "race": say("Wait for the race to end."),
    "throw": say("Wait: a tie is being settled."),
    "show": say("Wait: the caller must show a card."),
}


def _instead(state: State, move: Move) -> Phrase:
    match state.phase:
        case "opening":
            return say("Look at your two near cards, then say that you are ready.")
        case "draw":
            return _at_the_start(state, move)
        case "hold":
            return _while_holding(state, move)
        case "throw":
            return say("It is a tie: choose rock, paper or scissors.")
        case "show" if state.hands[move.seat]:
            return say("You called Gringo: show a card, or give up.")
        case "show":
            return say("You have no card to show, so you must give up.")
    return _with_a_power(state, move)


def _at_the_start(state: State, move: Move) -> Phrase:
    if isinstance(move, Block):
        return say("Somebody has already blocked. This is your last turn.")
    if isinstance(move, Take):
        if state.house.take_discard:
            return say("There is no discard to take.")
        return say("Draw from the stock: the discard cannot be taken.")
    return say("Begin your turn by drawing a card.")


def _while_holding(state: State, move: Move) -> Phrase:
    match move:
        case Draw() | Take():
            return say("You already hold a card.")
        case Block():
            return say("You can only block instead of drawing.")
        case Discard():
            return say("A card taken from the pile must go into your hand.")
        case Keep():
            return say("You can only keep a card when you have none. Swap it for one of yours.")
        case Swap():
            return say("You have no card to swap it for, but you can keep it.")
    return say("First decide what to do with the card that you hold.")


def _with_a_power(state: State, move: Move) -> Phrase:
    if state.phase == "power":
        return {
            "jack": say("A Jack exchanges two cards, unseen. Choose them, or pass."),
            "queen": say("A Queen lets you look at one of your cards. Choose it, or pass."),
            "king": say("A King first looks at another player's card. Choose it, or pass."),
        }[state.power or ""]
    if isinstance(move, Look):
        return say("You can look at only one card.")
    if isinstance(move, Trade) and state.power == "king":
        return say("You have no card to give in exchange.")
    if state.power == "king" and state.hands[move.seat]:
        return say("Exchange the card that you saw, or put it back.")
    return say("Put back the card that you saw.")
