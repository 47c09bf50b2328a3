"""Says what the expert would do and why, from what the seat has seen."""

from collections.abc import Mapping
from dataclasses import dataclass

from kiosk.games.gringo.bots.judge import Judge
from kiosk.games.gringo.bots.player import LAST_TURN, GringoBot
from kiosk.locale import Phrase, Words, say
from kiosk.rules.actions import Move, Seat, Take
from kiosk.rules.cards import Card, rank
from kiosk.rules.gringo.actions import Block, Keep, Look, Show, Swap, Trade
from kiosk.rules.gringo.values import POINTS
from kiosk.rules.gringo.view import GringoView, Place
from kiosk.rules.words import a_rank

_MIDDLING = 6
"""An unknown card is likely to be lower than one above this."""


@dataclass
class Advice:
    player: GringoBot
    judge: Judge
    view: GringoView
    names: Mapping[Seat, Words]

    def on(self, move: Move) -> Phrase:
        match self.view.phase:
            case "opening":
                return say("Remember your two near cards: you will not see them again.")
            case "draw":
                return self._on_beginning(move)
            case "hold" if self.view.drawn:
                return self._on_placing(move, self.view.drawn)
            case "throw":
                return say("Choose any shape: none is better than another.")
            case "show":
                return self._on_showing(move)
        return self._on_a_power(move)

    def _on_beginning(self, move: Move) -> Phrase:
        if isinstance(move, Take):
            return say("Take the discard: it saves you more than a draw is likely to.")
        if self.view.blocker:
            return say("Draw: it is your last chance to lower your total.")
        if not isinstance(move, Block):
            return say("Draw: it is too soon to block.")
        if self.player.memory.turns >= LAST_TURN:
            return say("Block: this game has gone on long enough.")
        tenths = min(round(self.judge.chances()[0] * 10), 9)
        return say("Block: you would win about {tenths} times in 10.", tenths=tenths)

    def _on_placing(self, move: Move, drawn: Card) -> Phrase:
        if isinstance(move, Swap):
            return self._on_swapping(move, drawn)
        if isinstance(move, Keep):
            if POINTS[drawn] < 0:
                return say("Keep it: a red King is better than no cards.")
            return say("Keep it: a card from the pile cannot be discarded.")
        slot = self.player.match_for(self.view, drawn)
        if slot and self.player.worth(slot) > 0 and self.judge.is_race_due:
            return say("Discard it, and call Gringo with your card {slot}.", slot=slot)
        return say("Discard it: no swap would help you.")

    def _on_swapping(self, move: Swap, drawn: Card) -> Phrase:
        slot, out = move.slot, self.player.card(move.slot)
        if not out and POINTS[drawn] > _MIDDLING:
            return say("Swap it for card {slot}: a card you know can go in a Gringo.", slot=slot)
        if not out:
            return say("Swap it for card {slot}: then you will know what is there.", slot=slot)
        after = {s: self.player.card(s) for s in self.judge.hand} | {slot: drawn}
        twins = [s for s, c in after.items() if c and rank(c) == rank(out) and POINTS[c] > 0]
        if twins and self.judge.is_race_due:
            return say(
                "Swap it for card {slot}, and call Gringo with card {twin}.",
                slot=slot,
                twin=twins[0],
            )
        if POINTS[drawn] < POINTS[out]:
            return say(
                "Swap it for card {slot}: it is lower than {rank}.", slot=slot, rank=a_rank(out)
            )
        return say("Swap it for card {slot}: that is best for the calls to come.", slot=slot)

    def _on_showing(self, move: Move) -> Phrase:
        if not isinstance(move, Show):
            return say("Give up: none of your cards matches.")
        if card := self.player.card(move.slot):
            return say("Show card {slot}: it is {rank}.", slot=move.slot, rank=a_rank(card))
        return say("Try card {slot}: a guess costs no more than giving up.", slot=move.slot)

    def _on_a_power(self, move: Move) -> Phrase:
        if isinstance(move, Trade):
            return self._on_trading(move)
        if isinstance(move, Look) and move.owner == move.seat:
            return say("Look at card {slot}: you do not know it yet.", slot=move.owner_slot)
        if isinstance(move, Look):
            return say(
                "Look at {owner}'s card {slot}: it is the most promising.",
                owner=self.names[move.owner],
                slot=move.owner_slot,
            )
        if self.view.phase == "look":
            if self.view.power == "king":
                return say("Put it back: no exchange would help you.")
            return say("Remember the card, and put it back.")
        if self.view.power == "queen":
            return say("Pass: you have already seen all your cards.")
        return say("Pass: no exchange is likely to help you.")

    def _on_trading(self, move: Trade) -> Phrase:
        theirs, mean = Place(move.owner, move.owner_slot), self.judge.outlook.mean
        if mean[theirs] >= mean[Place(move.seat, move.slot)]:
            why = say("it helps you more than them")
        elif card := self.player.memory.cards.get(theirs):
            why = say("it is {rank}", rank=a_rank(card))
        else:
            why = say("it is probably lower")
        return say(
            "Give card {slot} for {owner}'s card {owner_slot}: {why}.",
            slot=move.slot,
            owner=self.names[move.owner],
            owner_slot=move.owner_slot,
            why=why,
        )
