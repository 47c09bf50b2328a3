"""Two tables are dealt alike and given the same random taps, and must stay alike."""

from copy import deepcopy
from functools import partial
from random import Random

import pytest
from msgspec.structs import replace

from kiosk.controls.guard import Guard
from kiosk.controls.offer import ANYWAY, CANCEL, NEXT, PAUSE, PHONE, SHIELD, STOCK
from kiosk.rules.actions import Move
from kiosk.rules.game import Refused
from tests.games.eleven.screen.positions import full_table, record
from tests.games.real.rig import header
from tests.rules.eleven.rig import READY, Match
from tests.table.deals import stacked
from tests.table.seat.devices import SECOND_TAP_MS, Panels, Phones

OPENINGS = {
    "gringo": lambda: stacked({1: "", 3: "", 4: ""}, rules={"take_discard": True})[:1],
    "eleven": lambda: record(Match().deal(ines=f"{READY} JK", rui="KS KH KD 3D 4D 5D JK")),
    "eleven, all down": lambda: record(full_table()),
    "real gringo": lambda: [header("gringo", (1, 3, 4))],
    "real eleven": lambda: [header("eleven", (1, 2, 4, 5))],
}
MAY_BE_REPEATED = {"nudge", "key", "erase"}
_WEIGHTS = {"card": 2, "slot": 2, "key": 2, "block": 3, "count": 3}

every_opening = pytest.mark.parametrize("opening", OPENINGS)


def state(at):
    return at.actions, {seat: at.hand(seat).offer for seat in at.match.players}


def turns(tables, rng, steps):
    """Lets time pass and buttons race at each table alike, and yields a seat to tap at."""
    first, played = tables[0], len(tables[0].actions)
    for _ in range(steps):
        view, seats = first.match.view, list(first.match.players)
        pressers = rng.sample(seats, rng.choice([0] * 6 + [1, 1, 2]))
        seconds = 0 if view.asks else rng.choice([0, 4])
        for at in tables:
            at.table.show_card()
            at.table.presses(dict.fromkeys(pressers, 20))
            at.table.wait(seconds)
            at.settle()
        if first.match.view.over:
            break
        asked = list(first.match.view.asks)
        yield rng.choice(asked if asked and rng.random() < 0.85 else seats)
    assert len(first.actions) > played + 5, "hardly anything was played"


def any_of(taps, offer, rng):
    """Mostly one that takes the game on."""
    taps = [tap for tap in taps if tap not in (PAUSE, PHONE, SHIELD)]
    buttons = {choice.tap for choice in offer.choices}
    weights = [_WEIGHTS.get(tap[0], 20 if tap in buttons else 0.5) for tap in taps]
    return rng.choices(taps, weights)[0] if taps else None


def effect_of(at, seat, tap):
    """The legal move that it would make, or the tap itself if it picks something, or None."""
    if tap in (NEXT, ANYWAY, CANCEL):
        return tap
    play = at.table.table._play
    model = play._seats[seat]
    controls, situation = deepcopy(model._controls), model._secret.situation
    try:
        outcome = controls.tap(situation, tap)
        if isinstance(outcome, Move) and play.match.game.ahead(outcome) is None:
            deepcopy(play.match.game).apply(outcome)
    except Refused:
        return None
    return outcome if isinstance(outcome, Move) else tap


def offered(at, seat, taps):
    """A card is moved along by dragging on the panel, and by two arrows on a phone."""
    taps = [tap for tap in taps if tap[0] != "nudge"]
    if seat in at.match.kept:
        taps = [tap for tap in taps if tap != STOCK]  # It would only ask for the same card again.
    if ANYWAY in taps:
        # Only a warning's answers are compared. A touch on anything else drops the question.
        taps = [tap for tap in taps if tap in (ANYWAY, CANCEL)]
    return {effect_of(at, seat, tap) for tap in taps} - {None}


def compare_devices(opening, seed, steps):
    rng, entries = Random(seed), OPENINGS[opening]()
    panels, phones = tables = Panels(entries), Phones(entries)
    for seat in turns(tables, rng, steps):
        assert state(panels) == state(phones)
        on_panel, on_phone = panels.controls(seat), phones.controls(seat)
        moves = offered(panels, seat, on_panel), offered(phones, seat, on_phone)
        assert moves[0] == moves[1], "They offer different moves"
        if tap := any_of(
            [tap for tap in on_phone if tap in on_panel], phones.hand(seat).offer, rng
        ):
            to_phone = on_phone[tap].message
            if any(each.hold for each in phones.hand(seat).offer.choices if each.tap == tap):
                phones.table.send(to_phone)
                for at in tables:
                    at.settle()
                to_phone = replace(to_phone, taps=(ANYWAY,))
            panels.table.send(on_panel[tap].message)
            phones.table.send(to_phone)


def tap_twice(device, opening, seed, steps):
    rng, entries = Random(seed), OPENINGS[opening]()
    once, twice = tables = device(entries), device(entries)
    for seat in turns(tables, rng, steps):
        controls = once.controls(seat)
        if not (tap := any_of(controls, once.hand(seat).offer, rng)):
            continue
        place, message = controls[tap]
        message_too = replace(message, prompt=twice.match.prompts[seat])
        is_double, is_batch = tap[0] not in MAY_BE_REPEATED, rng.random() < 0.3
        once.table.send(message)
        twice.table.send(*[message_too] * (2 if is_double and is_batch else 1))
        for at in tables:
            at.table.show_card()
            at.table.wait(ms=SECOND_TAP_MS)
        if is_double and not is_batch and twice.match:
            twice.table.send(*twice.sent_from(seat, place))
        assert state(twice) == state(once), f"A double tap on {tap} did more than one"


@every_opening
def test_the_panel_and_the_phone_offer_the_same_moves(opening, times):
    for seed in range(times(1, 3)):
        compare_devices(opening, seed, times(50, 200))


@every_opening
@pytest.mark.parametrize("device", [Panels, Phones])
def test_no_double_tap_does_more_than_one_tap(device, opening, times):
    for seed in range(times(1, 3)):
        tap_twice(device, opening, seed, times(50, 200))


@every_opening
@pytest.mark.parametrize("device", [Panels, Phones])
def test_without_the_guard_a_double_tap_is_caught(device, opening, monkeypatch):
    monkeypatch.setattr(Guard, "admits", lambda guard, tap: True)
    with pytest.raises(AssertionError, match="A double tap"):
        list(map(partial(tap_twice, device, opening, steps=100), range(10)))


@every_opening
def test_a_button_that_a_phone_lacks_is_caught(opening, monkeypatch):
    page = Phones.page

    def without_a_button(phones, seat):
        whole = page(phones, seat)
        return replace(whole, layout=replace(whole.layout, buttons=whole.layout.buttons[:-1]))

    monkeypatch.setattr(Phones, "page", without_a_button)
    with pytest.raises(AssertionError, match="different moves"):
        compare_devices(opening, 0, 60)
