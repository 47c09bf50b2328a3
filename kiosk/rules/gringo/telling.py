"""Gringo's events, in one line each. No line tells a `Secret`."""

from collections.abc import Iterable

from kiosk.locale import Phrase, Words, counted, listed, say
from kiosk.rules.actions import Seat
from kiosk.rules.game import Event, Names
from kiosk.rules.gringo import events as ev
from kiosk.rules.gringo.actions import Shape
from kiosk.rules.stock import Dealt, Drew, Shuffled, Took, tell_shuffle
from kiosk.rules.words import card_name, signed

SHAPE_NAMES: dict[Shape, Phrase] = {
    "rock": say("rock"),
    "paper": say("paper"),
    "scissors": say("scissors"),
}


def tell(event: Event, names: Names) -> Phrase | None:
    for part in (_of_the_deal, _of_a_turn, _of_a_call, _of_a_power):
        if line := part(event, names):
            return line
    return None


def _of_the_deal(event: Event, names: Names) -> Phrase | None:
    match event:
        case Dealt(deal, first):
            return say("Game {number}: {name} starts.", number=deal, name=names[first])
        case Shuffled():
            return tell_shuffle(event)
        case ev.Ended(_, points, (winner,)):
            lowest = signed(points[winner])
            return say("{name} won with the lowest sum: {sum}.", name=names[winner], sum=lowest)
        case ev.Ended(_, points, winners):
            return say(
                "{names} shared the lowest sum: {sum}.",
                names=_named(winners, names),
                sum=signed(points[winners[0]]),
            )
        case ev.MatchWon(winners):
            return counted(
                "{names} has won the match!",
                "{names} have won the match!",
                len(winners),
                names=_named(winners, names),
            )
    return None


def _of_a_turn(event: Event, names: Names) -> Phrase | None:
    match event:
        case ev.Blocked(seat):
            return say("{name} blocked! Everyone else has one more turn.", name=names[seat])
        case Drew(seat):
            return say("{name} drew from the stock.", name=names[seat])
        case Took(seat, card):
            return say("{name} took {card}.", name=names[seat], card=card_name(card))
        case ev.Discarded(seat, card):
            return say("{name} discarded {card}.", name=names[seat], card=card_name(card))
        case ev.Swapped(seat, slot, card):
            return say(
                "{name} swapped card {slot}, and discarded {card}.",
                name=names[seat],
                slot=slot,
                card=card_name(card),
            )
        case ev.Kept(seat):
            return say("{name} kept the card.", name=names[seat])
    return None


def _of_a_call(event: Event, names: Names) -> Phrase | None:
    match event:
        case ev.Raced((seat,)):
            return say("{name} called Gringo!", name=names[seat])
        case ev.Raced(seats) if seats:
            return say("{names} tied: rock, paper, scissors!", names=_named(seats, names))
        case ev.ThrowsShown():
            return _of_the_throws(event, names)
        case ev.Shed(seat, slot, card):
            return say(
                "Right! {name} got rid of card {slot}, {card}.",
                name=names[seat],
                slot=slot,
                card=card_name(card),
            )
        case ev.Miscalled(seat, slot, card):
            return say(
                "Wrong! {name} showed card {slot}, {card}.",
                name=names[seat],
                slot=slot,
                card=card_name(card),
            )
        case ev.GaveUp(seat):
            return say("{name} gave up the call.", name=names[seat])
        case ev.Penalised(seat, slot):
            return say("{name} got a penalty card in slot {slot}.", name=names[seat], slot=slot)
    return None


def _of_the_throws(event: ev.ThrowsShown, names: Names) -> Phrase:
    throws = listed(
        say("{name} ({shape})", name=names[seat], shape=SHAPE_NAMES[shape])
        for seat, shape in event.shapes.items()
    )
    return counted(
        "{throws}: {names} got the call.",
        "{throws}: {names} go again.",
        len(event.left),
        throws=throws,
        names=_named(event.left, names),
    )


def _of_a_power(event: Event, names: Names) -> Phrase | None:
    match event:
        case ev.Looked(seat, owner, slot) if owner == seat:
            return say("{name} looked at their own card {slot}.", name=names[seat], slot=slot)
        case ev.Looked(seat, owner, slot):
            return say(
                "{name} looked at {owner}'s card {slot}.",
                name=names[seat],
                owner=names[owner],
                slot=slot,
            )
        case ev.Traded(seat, slot, owner, owner_slot):
            return say(
                "{name} exchanged card {slot} for {owner}'s card {owner_slot}.",
                name=names[seat],
                slot=slot,
                owner=names[owner],
                owner_slot=owner_slot,
            )
        case ev.PutBack(seat, owner) if owner != seat:
            return say("{name} left it with {owner}.", name=names[seat], owner=names[owner])
        case ev.Declined(seat):
            return say("{name} did not use the power.", name=names[seat])
    return None


def _named(seats: Iterable[Seat], names: Names) -> Words:
    return listed(names[seat] for seat in seats)
