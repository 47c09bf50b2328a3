"""The events of a match with real cards, in one line each."""

from collections.abc import Mapping

from kiosk.locale import Phrase, Words, counted, listed, say
from kiosk.rules.actions import Seat
from kiosk.rules.eleven import telling as eleven
from kiosk.rules.game import Event, Names
from kiosk.rules.gringo import telling as gringo
from kiosk.rules.real import events as ev
from kiosk.rules.words import signed


def tell(event: Event, names: Names) -> Phrase | None:
    match event:
        case ev.Did(seat, do):
            return _did(do, names[seat])
        case ev.Failed(seat, "unknown"):
            return say("The dealer was cut off over a card for {name}.", name=names[seat])
        case ev.Failed(seat):
            return say("The dealer could not send a card to {name}.", name=names[seat])
        case ev.ByHand(owed) if owed:
            return say("Give by hand: {cards}.", cards=cards_owed(owed, names))
        case ev.ByHand():
            return say("The cards are dealt by hand.")
        case ev.Claimed():
            return _claimed(event, names)
        case ev.Counted(seat, points):
            return say("{name} has a sum of {sum}.", name=names[seat], sum=signed(points))
        case ev.Undid():
            return _undid(event, names)
    return gringo.tell(event, names) or eleven.tell(event, names)


def cards_owed(owed: Mapping[Seat, int], names: Names) -> Words:
    """Grouped by how many. A crowd that is all the rest of the table goes unnamed."""
    groups = {n: [seat for seat in owed if owed[seat] == n] for n in sorted(set(owed.values()))}
    parts: list[Words] = []
    for n, seats in sorted(groups.items(), key=lambda group: len(group[1])):
        cards = counted("{n} card each", "{n} cards each", n)
        if len(seats) == len(names):
            return cards
        if len(seats) == 1:
            cards = counted("{n} card", "{n} cards", n)
        is_the_rest = len(owed) == len(names) and len(parts) == len(groups) - 1 and len(seats) > 2
        who = say("the others") if is_the_rest else listed(names[seat] for seat in seats)
        parts.append(say("{cards} ({names})", cards=cards, names=who))
    return listed(parts)


def put_back(undid: ev.Undid) -> Phrase | None:
    cards = undid.cards
    sure = counted("Put the card back in the dealer.", "Put {n} cards back in the dealer.", cards)
    if not undid.in_doubt:
        return sure if cards else None
    maybe = say("If the card in doubt came out, put it back in the dealer.")
    return say("{line} {more}", line=sure, more=maybe) if cards else maybe


def _did(do: str, name: Words) -> Phrase:
    return {
        "load": say("The dealer began to deal."),
        "stop": say("{name} stopped the dealer.", name=name),
        "retry": say("The dealer went on."),
        "arrived": say("The card did reach {name}.", name=name),
        "give": say("What the dealer owed was given by hand."),
        "take": say("{name} took the discard.", name=name),
        "skip": say("{name} was skipped.", name=name),
        "win": say("{name} won the tie, and got the call.", name=name),
        "right": say("Right! {name} got rid of a card.", name=name),
        "wrong": say("Wrong! {name} got a penalty card.", name=name),
        "accident": say("{name} pressed by accident.", name=name),
        "penalty": say("{name} also got a card from the stock.", name=name),
        "count": say("It is time to count the points."),
    }[do]


def _claimed(event: ev.Claimed, names: Names) -> Phrase:
    named = listed(names[seat] for seat in event.seats)
    if len(event.seats) > 1:
        return say("{names} tied: it goes to who plays sooner.", names=named)
    line = say("{name} claimed the discard!", name=named)
    return say("A tie goes to who plays sooner. {line}", line=line) if event.tied else line


def _undid(event: ev.Undid, names: Names) -> Phrase:
    line = say("Undone: {line}", line=tell(event.what, names) or "")
    return say("{line} {more}", line=line, more=more) if (more := put_back(event)) else line
