"""Turns, calls and scores. Each step is given only a move that `moves_of` offers."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from kiosk.locale import say
from kiosk.rules.actions import Draw, Move, Race, Take
from kiosk.rules.game import Event, Refused
from kiosk.rules.gringo.actions import Block
from kiosk.rules.gringo.events import Blocked, Raced
from kiosk.rules.real import actions as do
from kiosk.rules.real import dealing
from kiosk.rules.real import events as ev
from kiosk.rules.real.dealing import Step, did, discarded, owe
from kiosk.rules.real.profile import Profile
from kiosk.rules.real.state import State
from kiosk.rules.stock import Drew, clockwise
from kiosk.rules.words import signed, spelled

# Turns


def _draw(state: State, profile: Profile, move: Draw) -> Step:
    return _pass_on(discarded(owe(state, move.seat), 1), profile), [Drew(move.seat)]


def _take(state: State, profile: Profile, move: Take) -> Step:
    return _pass_on(state, profile), did(move)


def _skip(state: State, profile: Profile, move: do.Skip) -> Step:
    return _pass_on(state, profile), [ev.Did(state.turn or move.seat, "skip")]


def _block(state: State, profile: Profile, move: Block) -> Step:
    return _pass_on(replace(state, blocker=move.seat), profile), [Blocked(move.seat)]


def _pass_on(state: State, profile: Profile) -> State:
    """The turn of `state.turn` begins, so the next card is for the seat after."""
    assert state.turn
    following = profile.after(state.turn)
    return replace(
        _rearmed(state),
        turn=None if following == state.blocker else following,
        hushed=state.hushed and state.turn != state.first,
        claimer=None,
    )


# Calls and claims


def close_race(state: State, profile: Profile, race: Race) -> Step:
    if not state.is_armed:
        raise Refused(say("No race is open."))
    if not race.seats or sorted(race.seats) != [
        seat for seat in profile.seats if seat in race.seats
    ]:
        raise Refused(say("A race names one or more of the players, each once."))
    seats, tied = tuple(sorted(race.seats)), len(race.seats) > 1
    state = replace(state, withdrawn=frozenset())
    if profile.judges_calls:
        return replace(state, phase="tie" if tied else "call", callers=seats), [Raced(seats)]
    if state.turn:
        seats = (min(seats, key=clockwise(profile.seats, state.turn).index),)
    # The next player takes it in place of a draw, which costs nothing.
    claimer = seats[0] if profile.claim_penalty and state.turn not in (None, seats[0]) else None
    state = replace(discarded(state, -1), phase="claim", callers=seats, claimer=claimer)
    return state, [ev.Claimed(seats, tied)]


def rearm(state: State) -> Step:
    if state.phase != "claim":
        raise Refused(say("No claim is being shown."))
    return _rearmed(state), []


def _rearmed(state: State) -> State:
    return replace(state, phase="play", callers=())


def _win(state: State, profile: Profile, move: do.Win) -> Step:
    return replace(state, phase="call", callers=(move.seat,)), did(move)


def _judge(state: State, profile: Profile, move: do.Right | do.Wrong) -> Step:
    is_right = isinstance(move, do.Right)
    state = replace(
        _rearmed(discarded(state, 1) if is_right else owe(state, move.seat)),
        may_load=False,
        hushed=profile.one_call_a_lap and state.hopper is not None,
        calls=state.calls + Counter([(move.seat, is_right)]),
    )
    return state, did(move)


def _accident(state: State, profile: Profile, move: do.Accident) -> Step:
    state = replace(state, withdrawn=state.withdrawn | {move.seat})
    rest = tuple(seat for seat in state.callers if seat != move.seat)
    if not rest:
        state = discarded(state, 1) if state.phase == "claim" else state
        return replace(_rearmed(state), claimer=None), did(move)
    phase = "call" if state.phase == "tie" and len(rest) == 1 else state.phase
    return replace(state, phase=phase, callers=rest), did(move)


def _penalty(state: State, profile: Profile, move: do.Penalty) -> Step:
    return replace(_rearmed(owe(state, move.seat)), claimer=None), did(move)


# Scores


def _count(state: State, profile: Profile, move: do.Count) -> Step:
    state = replace(state, phase="count", may_load=False, hopper=None, turn=None)
    return replace(state, callers=(), claimer=None), did(move)


def _score(state: State, profile: Profile, move: do.Score) -> Step:
    sums = [worth.points * worth.copies for worth in profile.pack.values()]
    least, most = sum(min(0, each) for each in sums), sum(max(0, each) for each in sums)
    if not least <= move.points <= most:
        raise Refused(
            say("A hand's sum is from {least} to {most}.", least=signed(least), most=most)
        )
    state = replace(state, points=dict(sorted((state.points | {move.seat: move.points}).items())))
    events: list[Event] = [ev.Counted(move.seat, move.points)]
    if len(state.points) < len(profile.seats):
        return state, events
    sheet = profile.scoring.plus(state.past, state.points, state.calls)
    return replace(state, phase="ended", scored=sheet), events + profile.scoring.ending(sheet)


def _tally(state: State, profile: Profile, move: do.Tally) -> Step:
    for rank, copies in Counter(move.ranks).items():
        if rank not in profile.pack or copies > profile.pack[rank].copies:
            raise Refused(say("The pack does not have that many of {rank}.", rank=spelled(rank)))
    points = sum(profile.pack[rank].points for rank in move.ranks)
    return _score(state, profile, do.Score(move.seat, points))


STEPS: dict[type[Move], Callable[[State, Profile, Any], Step]] = {
    do.Load: dealing.load,
    do.Stop: dealing.stop,
    do.Retry: dealing.retry,
    do.Arrived: dealing.arrived,
    do.Give: dealing.give,
    do.Manual: dealing.manual,
    Draw: _draw,
    Take: _take,
    do.Skip: _skip,
    Block: _block,
    do.Win: _win,
    do.Right: _judge,
    do.Wrong: _judge,
    do.Accident: _accident,
    do.Penalty: _penalty,
    do.Count: _count,
    do.Score: _score,
    do.Tally: _tally,
}
