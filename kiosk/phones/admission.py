"""What a phone's code and token entitle it to, and what it is told when that is nothing."""

from typing import NamedTuple

from kiosk.locale import Words, say
from kiosk.phones.connection import Hello
from kiosk.phones.pairings import Pairings
from kiosk.rules.actions import Seat
from kiosk.table.snapshot import Snapshot


class Admission(NamedTuple):
    held: Seat = 0
    """The seat that its token is good for."""
    offered: Seat = 0
    """The seat that its one-use code may take."""
    may_sit: bool = False
    """It may take any free seat."""
    objection: Words = ""


def admit(hello: Hello, pairings: Pairings, snapshot: Snapshot, now_s: float) -> Admission:
    held, offered = pairings.seat_of(hello.token), pairings.seat_for(hello.code, now_s)
    is_playing = bool(held) and not pairings.is_from_before(held)
    is_shared = snapshot.is_on_tv and pairings.is_shared(hello.code)
    admission = Admission(held, may_sit=is_shared or (snapshot.is_on_tv and is_playing))
    objection: Words
    if offered and is_playing and offered != held:
        objection = say(
            "That code is for seat {other}, and this phone has seat {seat}. "
            "Each seat needs a phone of its own.",
            other=offered,
            seat=held,
        )
    elif offered:
        objection = _why_not(offered, snapshot)
        return admission._replace(offered=0 if objection else offered, objection=objection)
    elif is_shared or (held and not hello.code):
        return admission
    elif held:
        objection = say("That code is used or too old. This phone keeps seat {seat}.", seat=held)
    elif hello.code:
        objection = with_remedy(say("This code is used or too old."), snapshot)
    elif hello.token:
        objection = with_remedy(say("This phone no longer has a seat."), snapshot)
    else:
        objection = with_remedy(say("You have found the table."), snapshot)
    return admission._replace(objection=objection)


def with_remedy(what: Words, snapshot: Snapshot) -> Words:
    if snapshot.is_on_tv:
        return say("{what} To play, scan the code on the television.", what=what)
    return say(
        "{what} For a new code, tap the phone icon at your seat on the table. "
        "If it is lit, hold it first.",
        what=what,
    )


def _why_not(seat: Seat, snapshot: Snapshot) -> Words:
    match = snapshot.family_match
    if not match or seat in match.people or seat in match.vacant:
        return ""
    if seat in match.players:
        return say("A robot has seat {seat}. Use the code for another seat.", seat=seat)
    return say("Nobody can join at seat {seat} now. Try again after this match.", seat=seat)
