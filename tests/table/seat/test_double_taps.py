"""The second tap of two does nothing, whichever of the things that have just appeared it hits."""

import pytest

from kiosk.controls.offer import HINT, RECAP, STOCK
from kiosk.games.eleven.controls.offer import CLEAR, DISCARD, PROPOSE
from tests.games.eleven.screen.positions import full_table, record
from tests.rules.eleven.rig import Match
from tests.table.seat.devices import SECOND_TAP_MS, Panels, Phones
from tests.table.seat.test_eleven import MAKE, having_drawn, with_a_trio_aside
from tests.table.seat.test_gringo import INES, RUI, after_discarding, with_the_power_of


def a_name_after_a_king(device):
    return with_the_power_of("KS", device), ("player", RUI)


def a_card_after_a_call(device):
    """The call is right, and so the Queen's power is next, on the same cards."""
    at = after_discarding("QH", device, hands={INES: "QS 2H 3H 4H", RUI: ""})
    at.table.ines.press()
    return at, ("slot", INES, 1)


def discard_on_a_joker(device):
    at = having_drawn(device)
    at.pick(INES, "JK")
    return at, DISCARD


def show_me(device):
    return having_drawn(device), PROPOSE


def the_last_make_trio(device):
    at = having_drawn(device)
    at.pick(INES, "7H 8H 9H 10H")
    at.tap(INES, MAKE)
    at.pick(INES, "5S 5H 5D")
    return at, MAKE


def a_joker_when_down(device):
    return device(record(full_table())), ("card", "JK", 0)


def put_back(device):
    at = with_a_trio_aside(device)
    at.pick(INES, "5S 7H")
    return at, CLEAR


def the_bulb_with_hints_already_on(device):
    at = device(record(Match().deal()))
    at.tap(INES, HINT, STOCK)
    return at, HINT


def seen(at):
    return at.actions, at.hand(INES).offer, at.match.seats[INES].tools, at.match.paused


@pytest.mark.parametrize("device", [Panels, Phones])
@pytest.mark.parametrize(
    "story",
    [
        a_name_after_a_king,
        a_card_after_a_call,
        discard_on_a_joker,
        show_me,
        the_last_make_trio,
        a_joker_when_down,
        put_back,
        the_bulb_with_hints_already_on,
    ],
)
def test_a_double_tap_is_one_tap(story, device):
    at, tap = story(device)
    at.settle()
    before, first = seen(at), at.controls(INES)
    at.table.send(first[tap].message)
    at.table.wait(ms=SECOND_TAP_MS)
    after_one = seen(at)
    assert after_one != before or tap == HINT

    # On a phone, new buttons push all else up the page, so the finger may land on any of them.
    new = [control.message for each, control in at.controls(INES).items() if each not in first]
    for message in (*at.sent_from(INES, first[tap].place), *new):
        at.table.send(message)
        assert seen(at) == after_one, message


def test_the_tap_that_started_a_match_does_not_also_move_in_it():
    panels = Panels(record(Match().deal()))
    panels.table.wait(ms=SECOND_TAP_MS)
    panels.table.send(panels.controls(INES)[STOCK].message)
    assert panels.table.done("draw") == []


def test_the_tap_that_puts_a_recap_away_does_not_also_hit_the_button_under_it():
    panels = having_drawn(Panels)
    panels.pick(INES, "5S")
    panels.tap(INES, DISCARD)
    follower = panels.match.view.turn
    panels.tap(follower, RECAP, RECAP)
    panels.table.wait(ms=SECOND_TAP_MS)
    before = panels.actions
    panels.table.send(panels.controls(follower)[STOCK].message)
    assert panels.actions == before
    panels.tap(follower, STOCK)
    assert panels.actions != before


@pytest.mark.parametrize("device", [Panels, Phones])
def test_different_cards_can_be_picked_at_any_speed(device):
    at = having_drawn(device)
    at.settle()
    for card in ("5S", "5H", "5D"):
        at.table.send(at.controls(INES)["card", card, 0].message)
        at.table.wait(ms=SECOND_TAP_MS)
    assert sum(held.picked for held in at.hand(INES).offer.hand) == 3
