"""The cards that the dealer owes, from the opening hands to a rebuilt stock."""

from collections import Counter
from typing import TypeAlias

from msgspec.structs import replace

from kiosk.locale import say
from kiosk.rules.actions import Move, Seat
from kiosk.rules.game import Event, Refused
from kiosk.rules.real import events as ev
from kiosk.rules.real.actions import Land, do_of
from kiosk.rules.real.profile import Profile
from kiosk.rules.real.state import Hopper, State
from kiosk.rules.stock import clockwise

Step: TypeAlias = tuple[State, list[Event]]

_MOST_FED_DOUBLE = 8
"""The barrier takes two cards for one, so a hopper may be empty this far ahead of its count."""


def did(move: Move) -> list[Event]:
    return [ev.Did(move.seat, do_of(move))]


def changed(state: State, **changes: object) -> State:
    """With these fields of its hopper changed."""
    return replace(state, hopper=replace(_hopper(state), **changes))


def owe(state: State, seat: Seat) -> State:
    """With no dealer the players see to it."""
    return changed(state, owed=(*state.hopper.owed, seat)) if state.hopper else state


def discarded(state: State, cards: int) -> State:
    hopper = state.hopper
    return changed(state, discards=max(0, hopper.discards + cards)) if hopper else state


def load(state: State, profile: Profile, move: Move) -> Step:
    owed = tuple(clockwise(profile.seats, state.first)) * profile.hand
    hopper = Hopper(sum(worth.copies for worth in profile.pack.values()), owed)
    return replace(state, phase="dealing", may_load=False, hopper=hopper, callers=()), did(move)


def launch(state: State) -> Step:
    if not state.hopper or state.hopper.flying or not state.hopper.is_running:
        raise Refused(say("The dealer has no card to throw now."))
    return changed(state, flying=True), []


def land(state: State, action: Land) -> Step:
    hopper = state.hopper
    if not hopper or not hopper.flying:
        raise Refused(say("No card is on its way."))
    seat, state = hopper.owed[0], changed(state, flying=False)
    if action.outcome == "dealt":
        return _settled(state, 1), [ev.Sent(seat)]
    if action.outcome == "empty" and state.phase != "dealing":
        state = _found_empty(state)
    failures = (*_hopper(state).failures, action.outcome)
    state = changed(state, trouble=action.outcome, failures=failures)
    return state, [ev.Failed(seat, action.outcome)]


def _found_empty(state: State) -> State:
    """An exact count of many cards yields only to a second report, with discards to go on with."""
    hopper = _hopper(state)
    if hopper.was_empty:
        return state
    is_against_the_count = not hopper.rebuilds and hopper.cards > _MOST_FED_DOUBLE
    if is_against_the_count and not (hopper.seemed_empty and hopper.spare_discards):
        return changed(state, seemed_empty=True)
    # The players are now asked for something else, so their tries are counted afresh.
    return changed(state, cards=0, was_empty=True, seemed_empty=False, failures=())


def stop(state: State, profile: Profile, move: Move) -> Step:
    return changed(state, trouble="stopped"), did(move)


def retry(state: State, profile: Profile, move: Move) -> Step:
    return changed(state, trouble=None), did(move)


def arrived(state: State, profile: Profile, move: Move) -> Step:
    seat = _hopper(state).owed[0]
    return _settled(changed(state, trouble=None), 1), [ev.Did(seat, do_of(move))]


def give(state: State, profile: Profile, move: Move) -> Step:
    return _settled(state, len(_hopper(state).owed)), did(move)


def manual(state: State, profile: Profile, move: Move) -> Step:
    owed = Counter(state.hopper.owed if state.hopper else ())
    state = replace(state, handed_out=state.handed_out + owed.total())
    state = replace(state, phase="play", may_load=False, hopper=None, turn=None, hushed=False)
    return replace(state, callers=(), claimer=None), [ev.ByHand(dict(sorted(owed.items())))]


def _settled(state: State, cards: int) -> State:
    """So many of the cards owed have reached their seats."""
    hopper, state = _hopper(state), replace(state, handed_out=state.handed_out + cards)
    if hopper.needs_discards:
        stock, rebuilds = hopper.spare_discards, hopper.rebuilds + 1
        hopper = replace(hopper, cards=stock, discards=2, rebuilds=rebuilds, was_empty=False)
    left = max(0, hopper.cards - cards)
    hopper = replace(hopper, cards=left, owed=hopper.owed[cards:], seemed_empty=False)
    hopper = replace(hopper, failures=(), has_pile=state.phase != "dealing")
    if hopper.owed:
        return replace(state, hopper=hopper)
    state = replace(state, hopper=replace(hopper, trouble=None))
    return replace(state, phase="play", turn=state.first) if state.phase == "dealing" else state


def _hopper(state: State) -> Hopper:
    assert state.hopper, "only the moves that `moves_of` offers get this far"
    return state.hopper
