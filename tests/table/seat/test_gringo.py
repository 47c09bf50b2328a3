"""What a seat is told and offered in Gringo, mostly as its phone draws it."""

import pytest

from kiosk.controls.offer import ANYWAY, CANCEL, HINT, STOCK
from kiosk.table import inputs
from tests.table.deals import all_ready, stacked
from tests.table.seat.devices import Panels, Phones

INES, RUI, ZE = 1, 3, 4
HANDS = {INES: "7S 2H 3H 4H", RUI: "7D 5C 6C 8C", ZE: "9D 9C 2D 3D"}
DISCARD, PASS, READY = ("discard",), ("pass",), ("ready",)


def after_discarding(card, device=Phones, hands=HANDS, **header):
    """Inês has discarded it, and its race is open."""
    at = device(all_ready(stacked(hands, f"{card} AS", **header)))
    at.tap(INES, STOCK, DISCARD)
    at.settle()
    return at


def with_the_power_of(card, device=Phones):
    at = after_discarding(card, device)
    at.table.wait(4)
    return at


def test_an_early_draw_is_acknowledged_and_leaves_a_caller_their_controls():
    phones = after_discarding("7H")
    phones.tap(RUI, STOCK)
    assert phones.page(RUI).instruction == "Your card comes as soon as it is your turn"
    phones.table.rui.press()
    page = phones.page(RUI)
    assert (page.status, page.instruction) == ("Your turn", "Show a 7: tap your card")
    assert phones.buttons(RUI) == ["Give up (+1\u00a0card)"]
    phones.tap(RUI, ("slot", RUI, 1))
    assert phones.faces(RUI)["You drew"] == ["AS"]


def test_a_caller_with_an_early_draw_and_no_cards_can_give_up():
    entries = all_ready(stacked({INES: "", RUI: "2S 3S 4S 5S"}, "2H 3H 4H 5H 6H AS"))
    for slot, seat in enumerate([INES, RUI] * 2, 1):
        entries += [{"seat": seat, "do": "draw"}, {"seat": seat, "do": "discard"}]
        entries += [{"do": "race", "seats": [RUI]}, {"seat": RUI, "do": "show", "slot": slot}]
    phones = Phones(entries)
    phones.tap(INES, STOCK, DISCARD)
    phones.tap(RUI, STOCK)
    phones.table.rui.press()
    assert not phones.match.view.filled(RUI)
    phones.tap(RUI, PASS)
    assert {"seat": RUI, "do": "pass"} in phones.actions


def test_a_wrong_card_is_shown_on_every_phone_for_a_moment():
    phones = after_discarding("7H")
    phones.table.rui.press()
    phones.tap(RUI, ("slot", RUI, 2))
    assert phones.faces(RUI) == {"Your cards": ["5C"]}
    assert [t.face for g in phones.page(ZE).layout.table for t in g.tiles if t.face] == ["5C"]
    assert "the 5 of clubs" in phones.page(RUI).story
    phones.table.wait(3)
    assert phones.faces(RUI) == {"Your cards": []}


def test_a_phone_names_who_is_not_ready():
    phones = Phones(stacked(HANDS))
    phones.tap(INES, READY)
    assert phones.page(INES).status == "Waiting for Rui and Zé"
    phones.tap(RUI, READY)
    assert phones.page(INES).status == "Waiting for Zé"


def test_a_phone_names_the_caller_who_is_awaited():
    phones = after_discarding("7H")
    phones.table.ze.press()
    assert {phones.page(seat).status for seat in (INES, RUI)} == {"Waiting for Zé"}


def test_a_discard_that_was_taken_is_not_said_to_be_drawn():
    phones = after_discarding("7H", rules={"take_discard": True})
    phones.table.wait(4)
    phones.tap(RUI, ("take",))
    assert phones.faces(RUI) == {"Your cards": [], "You took": ["7H"]}


def test_a_queens_look_is_not_given_up_unseen_without_a_warning():
    panels = with_the_power_of("QH", Panels)
    panels.look = lambda: None
    panels.table.send(inputs.CloseHand(INES))
    panels.tap(INES, ("slot", INES, 1), PASS)
    offer = panels.hand(INES).offer
    assert (str(offer.prompt), offer.warns) == ("You have not looked yet. Hold the eye.", True)
    assert [choice.tap for choice in offer.choices if choice.main] == [CANCEL]
    assert panels.match.view.phase == "look"

    panels.table.send(inputs.OpenHand(INES))
    assert [seen.card for seen in panels.hand(INES).view.seen] == ["7S"]
    panels.tap(INES, PASS)
    assert panels.match.view.turn == RUI


@pytest.mark.parametrize(("answer", "unready"), [(ANYWAY, False), (CANCEL, True)])
def test_ready_without_a_look_asks_first(answer, unready):
    panels = Panels(stacked(HANDS))
    panels.look = lambda: None
    panels.tap(INES, READY, answer)
    assert (INES in panels.match.view.unready) == unready


def test_after_a_restart_a_phone_says_why_there_is_no_look():
    phones = with_the_power_of("QH")
    phones.tap(INES, ("slot", INES, 1))
    phones.look()
    assert phones.faces(INES) == {"Your cards": ["7S"]}
    phones = Phones(table=phones.table.restarted())
    assert phones.page(INES).instruction == "You had this look before the table restarted"
    assert phones.faces(INES) == {"Your cards": []}
    phones.tap(INES, PASS)
    assert phones.match.view.turn == RUI


def test_a_phone_that_was_offline_at_the_deal_has_its_look_after_a_restart():
    phones = Phones(table=Phones(stacked(HANDS)).table.restarted())
    assert phones.faces(INES) == {"Your cards": ["3H", "4H"]}


def test_ready_on_the_table_does_not_spend_the_look_of_an_offline_phone():
    phones = Phones(stacked(HANDS))
    panels = Panels(table=phones.table)
    panels.tap(INES, READY)
    assert panels.hand(INES).offer.warns
    assert phones.faces(INES) == {"Your cards": ["3H", "4H"]}


def test_a_hold_is_a_confirmation_on_a_phone():
    phones = Phones(all_ready(stacked(HANDS)))
    phones.tap(INES, ("block",))
    assert (phones.page(INES).instruction, phones.match.view.blocker) == (
        "Block: are you sure?",
        None,
    )
    phones.tap(INES, ANYWAY)
    assert phones.match.view.blocker == INES


def hints(phones):
    is_on = any(tool.main for tool in phones.page(INES).layout.tools if tool.tap == HINT)
    return is_on, bool(phones.hand(INES).hint)


def test_one_tap_on_the_bulb_advises_and_turns_hints_on_and_another_turns_them_off():
    phones = Phones(all_ready(stacked(HANDS)))
    phones.tap(INES, HINT)
    assert hints(phones) == (True, True)
    phones.tap(INES, HINT)
    assert not hints(phones)[0]


def test_hints_can_be_turned_off_when_there_is_no_advice_to_give():
    phones = with_the_power_of("QH")
    phones.tap(INES, ("slot", INES, 1))
    phones.look()
    phones = Phones(table=phones.table.restarted())
    phones.tap(INES, HINT, HINT)
    assert hints(phones) == (False, False)


def test_the_next_player_can_draw_early_while_a_power_is_used():
    phones = with_the_power_of("QH")
    phones.tap(RUI, STOCK)
    phones.tap(INES, PASS)
    assert phones.faces(RUI)["You drew"] == ["AS"]


def test_a_phone_does_not_tell_who_won_a_duel_before_the_table_has_shown_it():
    phones = after_discarding("7H")
    phones.table.presses({INES: 20, RUI: 20})
    phones.table.wait(1)
    phones.tap(INES, ("throw", "rock"))
    phones.tap(RUI, ("throw", "paper"))
    winner, loser = phones.page(RUI), phones.page(INES)
    assert (winner.status, winner.instruction) == (loser.status, loser.instruction)
    assert phones.buttons(RUI) == []
    phones.settle()
    assert phones.page(RUI).status == "Your turn"
