"""The service screen, in the real app."""

import pytest

from kiosk.screen.service import ServicePage
from kiosk.table.inputs import EndMatch
from tests.table.deals import all_ready, stacked


def open_service(family):
    family.app.screen.open(ServicePage(family.app.screen, 1))
    family.app.stage.wake()
    family.until_reading("Buttons and lamps")
    return family


@pytest.fixture
def family(sit):
    return open_service(sit())


def text(family, key):
    return next(item.text for item in family.window.scene.items if item.key == key)


def test_a_button_shows_its_state_and_its_count_and_joins_nobody(family):
    family.tap(("lamp", 6))
    family.until(lambda: family.lamps() == {6})
    family.button(2).drive_low()
    family.until(lambda: text(family, ("state", 2)) == "Pressed" and family.lamps() == {2, 6})
    family.button(2).drive_high()
    family.until(lambda: text(family, ("state", 2)) == "Released" and family.lamps() == {6})
    assert [text(family, ("presses", seat)) for seat in (1, 2)] == ["0", "1"]
    assert family.snapshot.lobby == {}


def test_the_lamp_test_outlasts_the_touch_test_and_ends_with_the_page(family):
    family.tap("lamps")
    family.tap("touch test")
    family.window.touch_down("one", 100, 900)
    family.window.touch_down("two", 1800, 900)
    family.window.touch_up("one")
    family.until_reading("Fingers: 1. Most at once: 2.")
    family.window.touch_up("two")
    family.tap("touch close")
    family.until(lambda: family.has("lamps") and family.lamps() == {1, 2, 3, 4, 5, 6})
    family.tap(("service", "close"))
    family.until(lambda: family.lamps() == set())
    family.press(4)
    family.until(lambda: 4 in family.snapshot.lobby)


def test_the_last_race_and_each_seats_share_of_wins_are_shown(sit):
    turn = [{"seat": 1, "do": "draw"}, {"seat": 1, "do": "discard"}]
    family = sit(all_ready(stacked({1: "", 3: ""}, "7H")) + turn)
    family.until_race()
    family.press(3)
    family.press(1)
    family.until(lambda: len(family.match.race.after_ms) == 2)
    family.app.loop.send(EndMatch())
    family.until(lambda: family.match is None)
    open_service(family)
    (race,) = family.snapshot.finishes
    assert [text(family, ("share", seat)) for seat in (1, 3)] == ["0 (0%)", "1 (100%)"]
    gap = race.after_ms[1] - race.after_ms[3]
    assert text(family, ("race", 0, 1)) == (f"+{gap / 1e3:.3f}" if gap >= 0.5 else "+ <0.001")
