"""The expert's reasons, each in one line. Every one is a fact that the seat can check."""

from kiosk.games.eleven.bots.judgement import Judgement
from kiosk.games.eleven.bots.player import brings_closer, distance
from kiosk.games.eleven.bots.shedding import joker_bridge
from kiosk.locale import Phrase, counted, say
from kiosk.rules.actions import Move, Pass, Take
from kiosk.rules.cards import JOKER, Card
from kiosk.rules.eleven.actions import Add, Discard, Lay, Redeem
from kiosk.rules.eleven.levels import points
from kiosk.rules.eleven.view import ElevenView
from kiosk.rules.words import card_name

_HIGH = 8
"""From how many points a card is called high."""


def hint(judged: Judgement, move: Move) -> Phrase:
    top = judged.view.top
    match move:
        case Take() if top:
            return _take(judged, top)
        case Pass() if top:
            return say("Draw from the stock: {card} would not help enough.", card=card_name(top))
        case Lay():
            return _lay(judged)
        case Add():
            return _add(judged.view, move)
        case Redeem(card=card):
            return say("Swap {card} for the joker: it fits on any run.", card=card_name(card))
        case Discard(card=card):
            return _discard(judged, card)
    return say("Draw from the stock: there is no discard for you.")


def _take(judged: Judgement, card: Card) -> Phrase:
    name = card_name(card)
    if card == JOKER:
        return say("Take the joker: it fills any gap in a run.")
    if judged.is_ready:
        return say("Take {card}: it can go down with your other cards.", card=name)
    if not brings_closer(judged.view, card):
        return say("Take {card}: it gives you more ways to lay down.", card=name)
    if lacks := distance(judged.view, judged.hand.plus(card)):
        return counted(
            "Take {card}: then you need only {n} more card.",
            "Take {card}: then you need {n} more cards.",
            lacks,
            card=name,
        )
    return say("Take {card}: with it you have all that this level needs.", card=name)


def _lay(judged: Judgement) -> Phrase:
    if len(judged.leftover().cards) <= 1:
        return say("Lay down: you can go out this turn.")
    return say("Lay down now: this level may soon end.")


def _add(view: ElevenView, move: Add) -> Phrase:
    name, meld = card_name(move.card), view.melds[move.meld - 1]
    if meld.kind == "trio":
        return say(
            "Add {card} to the trio at seat {seat}: one card fewer.", card=name, seat=meld.owner
        )
    if move.card == JOKER and move.end and move == joker_bridge(view.seat, view.hand, view.melds):
        return say(
            "Add the joker as {card} at seat {seat}: it makes way for another card.",
            card=card_name(meld.wants(move.end) or JOKER),
            seat=meld.owner,
        )
    return say("Add {card} to the run at seat {seat}: one card fewer.", card=name, seat=meld.owner)


def _discard(judged: Judgement, card: Card) -> Phrase:
    name = card_name(card)
    if len(judged.view.hand) == 1:
        return say("Discard {card}, and you are out!", card=name)
    if card == JOKER and not judged.view.contract.runs:
        return say("Discard the joker: this level has no runs for it.")
    if judged.waits():
        return say("Discard {card}, and wait to lay down: you can still take discards.", card=name)
    if judged.is_down:
        return say("Discard {card}: it fits nowhere, and counts {n}.", card=name, n=points([card]))
    if judged.in_danger and points([card]) >= _HIGH:
        return say("Discard {card}: it is high, and someone is nearly out.", card=name)
    return say("Discard {card}: it is the card that you can best spare.", card=name)
