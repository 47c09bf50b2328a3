"""The course of one deal. Each step checks all that it needs before it changes anything."""

from collections.abc import Callable
from typing import Any

from kiosk.locale import say
from kiosk.rules.actions import Draw, Move, Pass, Race, Seat, Take
from kiosk.rules.cards import Card, rank
from kiosk.rules.game import Event, Refused
from kiosk.rules.gringo import events as ev
from kiosk.rules.gringo.actions import (
    SHAPES,
    Block,
    Discard,
    Keep,
    Look,
    Ready,
    Shape,
    Show,
    Slot,
    Swap,
    Throw,
    Trade,
)
from kiosk.rules.gringo.refusals import why_not
from kiosk.rules.gringo.state import State
from kiosk.rules.gringo.values import power_of
from kiosk.rules.gringo.view import Place
from kiosk.rules.stock import Drew, Got, Took

_BEATS: dict[Shape, Shape] = {"rock": "scissors", "paper": "rock", "scissors": "paper"}


def play(state: State, move: Move) -> list[Event]:
    _check_seated(state, move.seat)
    step = _STEPS.get(type(move))
    if not step or move.__struct_config__.tag not in state.asks().get(move.seat, ()):
        raise Refused(why_not(state, move))
    return step(state, move)


def close_race(state: State, race: Race) -> list[Event]:
    if state.phase != "race":
        raise Refused(say("No race is open."))
    for seat in race.seats:
        _check_seated(state, seat)
    if len(set(race.seats)) < len(race.seats):
        raise Refused(say("A race names each seat once."))
    seats = tuple(sorted(race.seats))
    if not seats:
        return [ev.Raced(()), *_offer_power(state)]
    _narrow_to(state, seats)
    return [ev.Raced(seats)]


# Turns


def _ready(state: State, move: Ready) -> list[Event]:
    state.unready = tuple(seat for seat in state.unready if seat != move.seat)
    return [ev.Readied(move.seat), *([] if state.unready else _begin_turn(state, state.starter))]


def _begin_turn(state: State, seat: Seat) -> list[Event]:
    state.turn, state.phase = seat, "draw"
    state.turns += 1
    if seat == state.starter:
        state.called_this_lap = False
    return [ev.TurnBegan(seat)]


def _end_turn(state: State) -> list[Event]:
    state.power = state.looking_at = None
    if state.next and not state.centre.has_run_out:
        return _begin_turn(state, state.next)
    state.phase = "ended"
    hands = {seat: tuple(hand.slots) for seat, hand in state.hands.items()}
    return [ev.Ended(hands, state.points(), state.winners())]


def _block(state: State, move: Block) -> list[Event]:
    state.blocker = move.seat
    return [ev.Blocked(move.seat), *_end_turn(state)]


def _draw(state: State, move: Draw) -> list[Event]:
    card = state.centre.stock.pop()
    state.held, state.phase = card, "hold"
    return [Drew(move.seat), Got(move.seat, card)]


def _take(state: State, move: Take) -> list[Event]:
    card = state.centre.pile.pop()
    state.held, state.taken, state.phase = card, True, "hold"
    return [Took(move.seat, card)]


def _let_go(state: State) -> Card:
    card, state.held, state.taken = state.held, None, False
    assert card
    return card


def _discard(state: State, move: Discard) -> list[Event]:
    card = _let_go(state)
    return [ev.Discarded(move.seat, card), *_onto_the_pile(state, card, has_power=True)]


def _swap(state: State, move: Swap) -> list[Event]:
    card = _card_in(state, move.seat, move.slot)
    state.hands[move.seat].put(move.slot, _let_go(state))
    then = _onto_the_pile(state, card, has_power=state.house.powers == "any")
    return [ev.Swapped(move.seat, move.slot, card), *then]


def _keep(state: State, move: Keep) -> list[Event]:
    slot = state.hands[move.seat].add(_let_go(state))
    return [ev.Kept(move.seat, slot), *_end_turn(state)]


def _onto_the_pile(state: State, card: Card, *, has_power: bool) -> list[Event]:
    state.centre.pile.append(card)
    state.power = power_of(card) if has_power else None
    if state.house.calls == "lap" and state.called_this_lap:
        return _offer_power(state)
    state.phase = "race"
    return []


# Calls


def _narrow_to(state: State, seats: tuple[Seat, ...]) -> None:
    state.throws = {}
    if len(seats) > 1:
        state.tied, state.phase = seats, "throw"
    else:
        state.tied, state.caller, state.phase = (), seats[0], "show"


def _throw(state: State, move: Throw) -> list[Event]:
    if move.shape not in SHAPES:
        raise Refused(say("It is a tie: choose rock, paper or scissors."))
    state.throws[move.seat] = move.shape
    if len(state.throws) < len(state.tied):
        return [ev.Threw(move.seat)]
    shapes = {seat: state.throws[seat] for seat in state.tied}
    beaten = {_BEATS[shape] for shape in shapes.values()}
    # With three shapes all are beaten, and so all stay.
    left = tuple(seat for seat in shapes if shapes[seat] not in beaten) or state.tied
    _narrow_to(state, left)
    state.rethrows.update(state.tied)
    return [ev.Threw(move.seat), ev.ThrowsShown(shapes, left)]


def _show(state: State, move: Show) -> list[Event]:
    card = _card_in(state, move.seat, move.slot)
    if rank(card) != rank(state.centre.pile[-1]):
        return [ev.Miscalled(move.seat, move.slot, card), *_penalise(state, move.seat)]
    state.hands[move.seat].put(move.slot, None)
    state.centre.pile.append(card)
    state.calls[move.seat, True] += 1
    return [ev.Shed(move.seat, move.slot, card), *_end_call(state)]


def _penalise(state: State, seat: Seat) -> list[Event]:
    state.calls[seat, False] += 1
    if not state.centre.stock:
        return _end_call(state)
    slot = state.hands[seat].add(state.centre.stock.pop())
    return [ev.Penalised(seat, slot), *_end_call(state)]


def _end_call(state: State) -> list[Event]:
    state.caller, state.called_this_lap = None, True
    return _offer_power(state)


# Powers


def _offer_power(state: State) -> list[Event]:
    if not state.power_has_a_target():
        return _end_turn(state)
    state.phase = "power"
    return []


def _look(state: State, move: Look) -> list[Event]:
    if state.power == "king":
        _check_target(state, move.owner)
    elif move.owner != move.seat:
        raise Refused(say("A Queen looks only at one of your own cards."))
    card = _card_in(state, move.owner, move.owner_slot)
    state.looking_at, state.phase = Place(move.owner, move.owner_slot), "look"
    return [ev.Looked(move.seat, *state.looking_at), ev.Saw(move.seat, *state.looking_at, card)]


def _trade(state: State, move: Trade) -> list[Event]:
    _check_target(state, move.owner)
    if state.looking_at not in (None, (move.owner, move.owner_slot)):
        raise Refused(say("A King exchanges only the card that you looked at."))
    given = _card_in(state, move.seat, move.slot)
    got = _card_in(state, move.owner, move.owner_slot)
    state.hands[move.seat].put(move.slot, got)
    state.hands[move.owner].put(move.owner_slot, given)
    return [ev.Traded(move.seat, move.slot, move.owner, move.owner_slot), *_end_turn(state)]


def _pass(state: State, move: Pass) -> list[Event]:
    if state.phase == "show":
        return [ev.GaveUp(move.seat), *_penalise(state, move.seat)]
    if state.looking_at:
        return [ev.PutBack(move.seat, *state.looking_at), *_end_turn(state)]
    assert state.power
    return [ev.Declined(move.seat, state.power), *_end_turn(state)]


# Checks


def _check_seated(state: State, seat: Seat) -> None:
    if seat not in state.hands:
        raise Refused(say("Nobody sits at seat {seat}.", seat=seat))


def _check_target(state: State, owner: Seat) -> None:
    _check_seated(state, owner)
    if owner == state.turn:
        raise Refused(say("Choose a card of another player."))
    if owner == state.blocker:
        raise Refused(say("The blocker's cards are safe from Jacks and Kings."))


def _card_in(state: State, owner: Seat, slot: Slot) -> Card:
    card = state.hands[owner].at(slot)
    if not card:
        raise Refused(say("There is no card in slot {slot}.", slot=slot))
    return card


_STEPS: dict[type[Move], Callable[[State, Any], list[Event]]] = {
    Ready: _ready,
    Block: _block,
    Draw: _draw,
    Take: _take,
    Discard: _discard,
    Swap: _swap,
    Keep: _keep,
    Throw: _throw,
    Show: _show,
    Look: _look,
    Trade: _trade,
    Pass: _pass,
}
