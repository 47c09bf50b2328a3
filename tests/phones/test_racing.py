"""When a phone is the button, and what it shows in a race. The real table and server."""

import time

import pytest

from kiosk.table import inputs
from kiosk.table.presses import Source
from kiosk.table.wire import Edge, Wired
from tests.games.real.rig import header
from tests.phones.client import wait_for
from tests.table.deals import all_ready, stacked

GRINGO = all_ready(
    stacked({1: "7S 2H 3H 4H", 3: "7D 5C 6C 8C"}, "7H", race={"seconds": 10, "tie_ms": 1})
)


def label(phone):
    return phone.button and phone.button["label"]


def press(phone):
    time.sleep(0.03)  # Nobody is quicker, and an unread clock may date a press 20 ms early.
    phone.say(say="press", touched_ms=time.monotonic() * 1000)


def until_open(table):
    wait_for(lambda: table.match.race and table.match.race.phase == "open")


def test_the_button_is_there_before_the_card_which_only_the_table_shows(home):
    table = home(GRINGO)
    ines, rui = table.pair(1), table.pair(3)
    wait_for(lambda: (label(ines), label(rui)) == ("", "GRINGO!"))
    ines.tap("stock")
    wait_for(lambda: label(ines) == "GRINGO!")
    ines.tap("discard")
    wait_for(lambda: rui.page["status"] == "Look at the screen!")
    assert not [text for text in rui.received if "7H" in text or "7 of hearts" in text]
    press(rui)
    wait_for(lambda: table.match.view.asks.get(3) and label(rui) == "")
    assert rui.page["layout"]["top"]["face"] == "7H"


def test_hammering_a_phone_puts_it_out_of_the_race(home):
    table = home(GRINGO, shows_cards=False)
    ines, rui = table.pair(1), table.pair(3)
    ines.tap("stock")
    wait_for(ines.faces)
    ines.tap("discard")
    wait_for(lambda: table.match.card_is_coming)
    for _ in range(3):
        press(rui)
    table.send(inputs.Shown(table.match.race.number, time.monotonic_ns()))
    wait_for(lambda: "Too many presses! Wait for the next card." in rui.refusals)
    assert table.match.race.out == {3}


def test_a_discard_is_claimed_in_eleven(home):
    entries = stacked({1: "2D", 2: "", 3: "", 4: ""}, game="eleven")
    table = home(entries)
    phones = {seat: table.pair(seat) for seat in (1, 2, 3)}
    phones[1].tap("stock")
    wait_for(lambda: len(phones[1].faces()) == 12)
    phones[1].drag(("drop", "2D", 0, "pile"))
    wait_for(lambda: table.match.view.turn == 2)
    until_open(table)
    racer, turn = 3, 2
    wait_for(lambda: (label(phones[racer]), label(phones[turn])) == ("I want it!", ""))
    press(phones[racer])
    wait_for(lambda: table.match.race.first == (racer,))


def test_a_call_is_made_with_real_cards(home):
    table = home([header("gringo", (1, 3))])
    rui = table.pair(3)
    wait_for(lambda: label(rui) == "GRINGO!")
    press(rui)
    wait_for(lambda: table.match.view.callers == (3,) and label(rui) == "")


@pytest.mark.parametrize("real", ["gpio", "usb"])
def test_a_phone_gives_way_to_a_button_that_is_known_to_be_there(home, real):
    table = home(GRINGO)
    table.send(Wired({3: False}, time.monotonic_ns()))
    wait_for(lambda: table.snapshot.buttons[3].wired)
    rui = table.pair(3)
    wait_for(lambda: label(rui))
    proof = {"gpio": Edge(3, time.monotonic_ns(), True), "usb": inputs.Plugged(3, Source("usb"))}
    table.send(proof[real])
    wait_for(lambda: rui.button is None)
