"""Lessons, hints and the idle table, in the real app."""

import time

from kiosk.rules.gringo.view import Place
from kiosk.settings import DealerSettings, ScreenSettings, Settings
from tests.table.deals import all_ready, stacked

HANDS = {1: "7S 2H 3H QH", 3: ""}


def choose(family, *tap):
    family.tap((1, "choice", tap))


def test_the_gringo_lesson_is_played_with_the_real_buttons(sit):
    family = sit(speed=20)
    family.tap(("learn", 1))
    family.until_reading("Cover the eye")
    family.hold((1, "pad"), until=lambda: family.faces() == ["7S", "10H"])
    choose(family, "ready")
    family.until_reading("Tap Draw")
    choose(family, "stock")
    family.until_reading("Tap the lit card")
    assert not family.has((1, "choice", ("discard",)))
    family.tap(Place(1, 4))
    choose(family, "confirm")
    family.until_reading("Press your button to call Gringo")
    family.until_race()
    family.press(1)
    family.until_reading("Show your 7")


def test_the_eleven_lesson_can_be_followed_to_its_end(sit):
    family = sit(speed=30)
    family.tap(("eleven", "tile"))
    family.until(lambda: family.snapshot.preferences.game == "eleven")
    family.tap(("learn", 1))

    def key_of(tap):
        keys = [zone.key for zone in family.window.scene.zones]
        if tap[0] == "card":
            return next((key for key in keys if key[:3] == (1, *tap)), None)
        return next((key for key in keys if key[:2] == (1, "choice") and key[2][0] == tap[0]), None)

    def when(words, *taps):
        family.until_reading(words)
        for tap in taps:
            family.tap(family.until(lambda tap=tap: key_of(tap)))

    when("Tap Draw", ("stock",))
    when("the 5 of hearts", ("card", "5H"), ("discard",))
    when("so race")
    family.until_race()
    family.press(1)
    when("Take the 6", ("pile",))
    when("Tap Show me", ("propose",), ("lay",))
    when("Now discard the 2", ("card", "2C"), ("discard",))
    when("Once down", ("stock",))
    when("Your Queen fits", ("card", "QH"), ("meld",))
    when("6 of diamonds fits", ("card", "6D"), ("meld",))
    when("Discard your last card", ("card", "4H"), ("discard",))
    family.until(lambda: family.view.over)
    assert family.view.winners == (1,)


def test_hints_say_what_can_be_done_and_advice_shows_only_with_the_cards(sit):
    family = sit(all_ready(stacked(HANDS, "AH")))
    family.use_tool(1, "hint")
    family.until_reading("Block only when")
    family.tap("stock")
    family.until(lambda: family.view.holding)
    family.use_tool(1, "hint")
    family.window.touch_down("look", *family.spot((1, "pad")))
    advice = family.until(lambda: 1 in family.match.hands and family.match.hands[1].hint)
    assert family.reads(str(advice))
    family.window.touch_up("look")
    family.until(lambda: not family.match.hands)
    assert not family.reads(str(advice))


def idling(sit, entries=None):
    screen = ScreenSettings(facing="edges", sound=False, idle_minutes=0.01)
    return sit(entries, settings=Settings("en", screen=screen, dealer=DealerSettings(port="none")))


def test_an_idle_table_plays_a_demo_then_dims_and_a_touch_only_wakes_it(sit, window):
    family = idling(sit)
    x, y = family.spot((1, "join"))
    family.until(lambda: family.match and not family.match.key)
    family.until(lambda: family.match is None and len(family.texts()) == 2)
    assert max(window.colour_at(x, y)) < 16
    window.tap(x, y)
    family.until(lambda: family.has((1, "join")))
    assert (family.snapshot.lobby, family.app.store.matches(10)) == ({}, [])


def test_a_button_ends_the_demo_and_joins_nobody(sit):
    family = idling(sit)
    family.until(lambda: family.match and not family.match.key)
    family.press(2)
    family.until(lambda: family.snapshot.buttons[2].presses and family.has((2, "join")))
    assert family.snapshot.lobby == {}


def test_a_forgotten_match_is_paused_and_dimmed_and_never_replaced_by_a_demo(sit, window):
    family = idling(sit, stacked(HANDS))
    family.until_reading("Touch the table")
    family.until(lambda: family.match.paused)
    window.key("1")
    family.until_reading("Paused")
    assert family.match.key


def test_a_match_with_real_cards_never_goes_to_sleep(sit):
    header = {"format": 1, "game": "gringo-real", "seats": {"1": "", "3": ""}, "first": 1}
    family = idling(sit, [header])
    long_enough = time.monotonic() + 2.5
    family.until(lambda: time.monotonic() > long_enough)
    assert not family.match.paused
