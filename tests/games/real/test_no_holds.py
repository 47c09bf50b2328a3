"""With real cards everything takes a hold, so for some people a tap and a yes."""

import pytest

from kiosk.rules.actions import Draw
from kiosk.table import inputs
from kiosk.table.helps import EASY
from tests.games.real.rig import dealt, header
from tests.soak.audit import Audit


@pytest.mark.parametrize("language", ["en", "pt"])
@pytest.mark.parametrize("seats", [(1, 4), (1, 2, 3, 4, 5, 6)])
def test_a_whole_deal_is_played_with_no_hold_and_in_large_print(seated, window, seats, language):
    at, audit = seated([header("gringo", seats)]), Audit(window.stage.measure)
    table, at.screen.stage.measure = at.table, window.stage.measure
    table.send(inputs.Choose({"language": language}), inputs.ChooseHelps(1, EASY))

    def agree(key):
        at.wait(1.5)
        assert not any(zone.hold for zone in at.scene.zones if zone.group in (0, 1))
        written = len(table.journal)
        at.tap(key, key)
        assert len(table.journal) == written
        audit.check(at.scene, language)
        at.tap((1, "yes"))

    table.ines.press()
    agree((1, "wrong"))
    agree((1, "undo"))
    agree((1, "right"))
    agree((1, "count"))
    at.tap((1, "key", "7"), (1, "ok"))
    for seat in seats[1:]:
        assert at.zone((seat, "enter")).hold
    assert [each["do"] for each in table.journal if each.get("seat") == 1 and "do" in each] == [
        "wrong", "undo", "right", "count", "tally",
    ]  # fmt: skip
    agree((1, "pause"))
    assert (table.match.paused, audit.faults) == (True, {})


def test_the_stock_takes_a_tap_only_in_the_turn_of_somebody_with_that_help(seated):
    at = seated(dealt("gringo", [1, 4]).journal)
    at.table.send(inputs.ChooseHelps(1, EASY))
    at.wait(1)
    assert (at.reads("Tap to draw"), at.reads("Hold to draw")) == (True, False)
    at.tap("stock", (1, "yes"))
    assert [each["seat"] for each in at.table.done("draw")] == [1]
    other = dealt("gringo", [1, 4])
    other.ines.does(Draw)
    other.lands()
    at = seated(other.journal)
    at.table.send(inputs.ChooseHelps(1, EASY))
    at.wait(1)
    assert at.zone("stock").hold
    assert at.reads("Hold to draw")


def test_a_narrow_button_says_that_it_needs_a_hold_only_to_those_who_hold(seated):
    at = seated([header("gringo", (1, 3))])
    at.table.send(inputs.ChooseHelps(3, EASY))
    at.wait(1)
    assert at.item(((1, "count"), "how")).text == "hold"
    assert at.item(((3, "count"), "label"))
    assert at.item(((3, "count"), "how")) is None
