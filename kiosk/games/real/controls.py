"""What a seat is offered and told. Each choice needs a hold: hands and cards brush the screen."""

from typing import Self

from kiosk.controls.offer import Choice, Controls, Offer, Situation, Tap
from kiosk.games.real.score_entry import ScoreEntry
from kiosk.locale import Words, say
from kiosk.rules.actions import Move, Seat
from kiosk.rules.game import Refused
from kiosk.rules.real.actions import ELEVEN_ACTIONS, GRINGO_ACTIONS, Count, do_of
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
    "count": say("Count the points"),
    "undo": say("Undo"),
}
_GO_ON: dict[str | None, Words] = {
    "unknown": say("It did not come out"),
    "empty": say("The cards are in"),
    "stopped": say("Go on"),
}


class RealOffer(Offer, frozen=True, kw_only=True):
    entered: Words = ""
    """On the keypad, while that is open. Its keys are then the choices."""
    total: str = ""

    @property
    def keypad(self) -> list[Choice]:
        """The table withholds every choice during the count."""
        return [*self.choices] if self.entered else []

    @property
    def fills_the_seat(self) -> bool:
        return bool(self.entered)

    def is_unchanged(self, before: Self, tap: Tap) -> bool:
        """A key may be tapped twice, as for 11. Another keypad moves every button."""
        return len(self.choices) == len(before.choices) and super().is_unchanged(before, tap)


class RealControls(Controls):
    """A tap is the `do` of a move, or one of the keypad's."""

    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        self._entry = ScoreEntry(seat)

    def offer(self, now: Situation) -> RealOffer:
        view: RealView = now.view
        moves = view.moves[self.seat]
        self._entry.is_open &= "score" in moves
        if self._entry.is_open:
            entered, total = self._entry.display(view.pack)
            prompt, keys = say("What are your cards worth?"), self._entry.choices(view.pack)
            return RealOffer(prompt=prompt, choices=keys, entered=entered, total=total)
        if "load" in view.moves[view.first] and not now.has_dealer:
            # With no dealer to choose, nobody is asked whether to use it.
            moves = tuple(do for do in moves if do not in ("load", "manual"))
        choices = [
            Choice(_label(view, self.seat, do), (do,), do in _MAIN, hold=True)
            for do in moves
            if do in _LABELS
        ]
        if "score" in moves:
            is_due = self.seat not in view.points
            label = say("Enter my sum") if is_due else say("Change my sum")
            choices.append(Choice(label, ("enter",), is_due, hold=True))
        return RealOffer(prompt=self._prompt(view, moves), choices=tuple(choices))

    def tap(self, now: Situation, tap: Tap) -> Move | None:
        if tap == ("enter",):
            self._entry.open()
            return None
        if self._entry.is_open:
            return self._entry.tap(now.view.pack, tap)
        if len(tap) == 1 and tap[0] in _LABELS:
            return _MOVES[str(tap[0])](self.seat)
        raise Refused(say("That cannot be done now."))

    def reset(self, after: Move | None) -> None:
        self._entry.is_open = False
        if isinstance(after, Count):
            self._entry.open()

    def _prompt(self, view: RealView, moves: tuple[str, ...]) -> Words:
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
        if "score" in view.asks.get(self.seat, ()):
            return say("What are your cards worth?")
        return ""


def _label(view: RealView, seat: Seat, do: str) -> Words:
    if do == "skip" and view.turn and view.turn != seat:
        return say("Skip their turn")
    if do == "retry" and view.hopper and not _doubts_the_sensor(view.hopper):
        return _GO_ON.get(view.hopper.trouble, _LABELS[do])
    return _LABELS[do]


def _doubts_the_sensor(hopper: Hopper) -> bool:
    return hopper.trouble == "empty" and hopper.seemed_empty
