"""What a seat is offered and told. Each choice needs a hold: hands and cards brush the screen."""

from kiosk.controls.offer import Choice, Offer, Tap
from kiosk.locale import Words, say
from kiosk.rules.actions import Move, Seat
from kiosk.rules.cards import Card
from kiosk.rules.real.actions import ELEVEN_ACTIONS, GRINGO_ACTIONS, Score, Tally, do_of
from kiosk.rules.real.state import Hopper
from kiosk.rules.real.view import RealView

_MOVES = {do_of(kind): kind for kind in GRINGO_ACTIONS + ELEVEN_ACTIONS if issubclass(kind, Move)}
_MAIN = {"load", "draw", "win", "right", "retry", "arrived", "penalty"}
_LABELS: dict[str, Words] = {
    "load": say("Deal the cards"),
    "stop": say("Stop the dealer"),
    "retry": say("Try again"),
    "arrived": say("It came out"),
    "give": say("Given by hand"),
    "manual": say("Play without the dealer"),
    "draw": say("Draw"),
    "take": say("Take the discard"),
    "block": say("Block"),
    "skip": say("Skip this turn"),
    "win": say("I won"),
    "right": say("Right"),
    "wrong": say("Wrong"),
    "accident": say("An accident"),
    "penalty": say("Penalty card"),
}
_GO_ON: dict[str | None, Words] = {
    "unknown": say("It did not come out"),
    "empty": say("The cards are in"),
    "stopped": say("Go on"),
}


class RealControls:
    """A tap is the `do` of a move, and then its points or its ranks."""

    def __init__(self, seat: Seat) -> None:
        self._seat = seat

    def offer(self, view: RealView, order: tuple[Card, ...]) -> Offer:
        moves = [do for do in view.moves[self._seat] if do in _LABELS]
        choices = (Choice(_label(view, do), (do,), do in _MAIN, hold=True) for do in moves)
        return Offer(prompt=self._prompt(view, moves), choices=tuple(choices))

    def tap(self, view: RealView, order: tuple[Card, ...], tap: Tap) -> Move:
        match tap:
            case ("score", int(points)):
                return Score(self._seat, points)
            case ("tally", *ranks):
                return Tally(self._seat, tuple(map(str, ranks)))
        return _MOVES[str(tap[0])](self._seat)

    def _prompt(self, view: RealView, moves: list[str]) -> Words:
        if "win" in moves:
            return say("Play rock, paper, scissors with your hands")
        if "right" in moves:
            return say("Show your card: right, wrong or an accident?")
        if "penalty" in moves:
            return say("Got the discard? Then take your penalty card")
        if "arrived" in moves:
            return say("Did the card come out?")
        if "give" in moves:
            return say("The dealer needs help")
        if "draw" in moves:
            return say("The next card is yours")
        if "score" in view.asks.get(self._seat, ()):
            return say("What are your cards worth?")
        return ""


def _label(view: RealView, do: str) -> Words:
    if do == "retry" and view.hopper and not _doubts_the_sensor(view.hopper):
        return _GO_ON.get(view.hopper.trouble, _LABELS[do])
    return _LABELS[do]


def _doubts_the_sensor(hopper: Hopper) -> bool:
    return hopper.trouble == "empty" and hopper.seemed_empty
