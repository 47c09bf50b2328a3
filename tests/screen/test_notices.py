"""A notice is there to be read, and must not stop the game."""

import errno

import pytest

from kiosk.dealer.states import unopened
from kiosk.rules.actions import SEATS
from kiosk.screen.pages.notices import SHOWN_S
from kiosk.screen.scene import Scene, Stamp, Text
from kiosk.table import inputs
from tests.soak.audit import Audit
from tests.table.evenings import header

FULL = "The disk is full."


def troubled(seated, game, seats, upright=False):
    table = seated([header(game, seats)], upright)
    table.table.send(inputs.Notify("store", FULL))
    table.frame()
    assert table.reads(FULL)
    table.wait(SHOWN_S + 1)
    return table


@pytest.mark.parametrize("upright", [False, True])
@pytest.mark.parametrize("game", ["gringo", "eleven"])
def test_at_a_full_table_it_gives_way_and_the_pause_shows_it_again(seated, game, upright):
    table = troubled(seated, game, SEATS, upright)
    assert not table.reads(FULL)
    assert not table.zone(("notice", 1))
    table.table.send(inputs.Pause(True))
    table.frame()
    assert table.reads(FULL)


def test_a_new_one_is_shown_after_the_last_gave_way(seated):
    table = troubled(seated, "gringo", SEATS)
    table.table.send(inputs.Notify("dealer", "The dealer is unplugged."))
    table.frame()
    assert table.reads("The dealer is unplugged.")


def test_where_there_is_room_it_stays(seated):
    assert troubled(seated, "gringo", (1, 3)).reads(FULL)


def test_a_key_that_is_let_go_while_a_name_is_typed_is_not_stuck(seated):
    table = seated(None)
    table.screen.key("4", True, Stamp(table.table.now, 0))
    table.frame()
    table.screen.typist = lambda text: None
    table.screen.key("4", False, Stamp(table.table.now, 0))
    table.frame()
    table.wait(20)
    assert not table.reads("stuck")


def test_nor_is_one_whose_seat_loses_its_usb_button_in_mid_press(seated):
    table = seated(None)
    table.table.ze.push("key")
    table.table.ze.push("usb")
    table.table.ze.let_go("key")
    table.table.send(inputs.Unplugged(4))
    table.wait(20)
    assert not table.reads("stuck")


def test_a_long_path_is_whole_on_the_page_of_notices(seated, window):
    port = "/dev/serial/by-id/usb-Arduino__www.arduino.cc__0043_85739313137351F06191-if00-port0"
    table, audit = seated(None), Audit(window.stage.measure)
    table.screen.stage.measure = window.stage.measure
    table.table.send(inputs.Notify("dealer", unopened(port, OSError(errno.ENOENT, "")).words))
    table.tap(("notice", 1))
    lines = [item for item in table.scene.items if type(item) is Text and item.align == "left"]
    audit.check(Scene(lines), "en")
    assert port in "".join(line.text for line in lines)
    assert audit.faults == {}
