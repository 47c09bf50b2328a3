"""The instruction and the buttons are always in view, and only cards scroll."""

from itertools import product
from pathlib import Path

import pytest

from kiosk.controls.offer import SKIP_MOMENT
from tests.phones import scenes

pytestmark = pytest.mark.rig

SMALLEST = [(320, 520), (568, 280)]
LARGER = [(360, 560), (375, 660), (430, 840), (640, 300), (844, 340), (768, 950), (1024, 690)]
FAULTS = Path(__file__).with_name("faults.js").read_text()
MAY_RACE = "call", "drawn_card", "thirty_cards_and_three_drafts", "longest_lesson_note", "real_turn"


def faults(stand_in, names, sizes, languages, large_print=(False, True)):
    phone, found = stand_in.phone, []
    for size in sizes:
        phone.resize(*size)
        phone.until(lambda size=size: phone.evaluate("[innerWidth, innerHeight]") == list(size))
        for name, language, is_large in product(names, languages, large_print):
            stand_in.show(scenes.page(name, language), large_print=is_large)
            where = f"{name} at {size} in {language}{', large' * is_large}"
            found += [f"{where}: {fault}" for fault in phone.driver.execute_script(FAULTS)]
    return "\n".join(found)


def test_every_hard_page_fits_every_phone(stand_in, engine, times):
    sizes, languages = times(SMALLEST, SMALLEST + LARGER), times(["pt"], ["pt", "en"])
    large_print = times([engine == "webkit"], [False, True])
    assert faults(stand_in, scenes.SCENES, sizes, languages, large_print) == ""


def test_they_fit_beside_a_race_button_too(stand_in, times):
    stand_in.tell(button={"label": "I want it!"})
    stand_in.phone.find("I want it!")
    assert faults(stand_in, MAY_RACE, times(SMALLEST, SMALLEST + LARGER), ["pt"]) == ""


def test_a_button_that_falls_off_the_screen_is_caught(stand_in):
    stand_in.phone.evaluate("document.querySelector('footer').style.paddingTop = '400px'")
    assert "Ready is out of view" in faults(stand_in, ["opening_look"], SMALLEST[:1], ["en"])


def test_the_hardest_hand_is_what_its_name_says_and_every_card_can_be_reached(stand_in):
    phone, page = stand_in.phone, scenes.page("thirty_cards_and_three_drafts")
    *drafts, loose = page.layout.hand
    assert (len(drafts), sum(len(group.tiles) for group in page.layout.hand)) == (3, 30)
    phone.resize(*SMALLEST[1])
    stand_in.show(page)
    phone.touch(phone.all(loose.tiles[-1].label)[-1])
    assert phone.until(lambda: stand_in.taps) == [loose.tiles[-1].tap]


@pytest.mark.parametrize("engine", ["chromium"])  # WebKit's driver has a mouse, and no finger.
def test_a_finger_on_a_card_scrolls_a_long_hand(stand_in):
    phone = stand_in.phone
    phone.resize(*SMALLEST[0])
    stand_in.show(scenes.page("thirty_cards_and_three_drafts"), large_print=True)
    x, y = phone.middle(phone.select("[data-grip]"))
    phone.touch(*((x, y - 20 * step) for step in range(5)))
    assert phone.until(lambda: phone.evaluate("document.getElementById('hand').scrollTop")) > 20
    assert stand_in.taps == []


def test_a_touch_beside_the_buttons_skips_the_count(stand_in):
    stand_in.show(scenes.page_of(scenes.count()))
    stand_in.phone.touch(stand_in.phone.select("#status"))
    assert stand_in.phone.until(lambda: stand_in.taps) == [SKIP_MOMENT]


def test_the_cards_stay_still_while_they_are_picked(stand_in):
    phones, places = scenes.trio_picked(), []
    for card in ("9C", "9S", "9D", "QS", "2C"):
        phones.pick(1, card)
        stand_in.show(scenes.page_of(phones, language="pt"))
        cards = "[...document.querySelectorAll('[data-grip]')]"
        places += [stand_in.phone.evaluate(f"{cards}.map(c => [c.offsetLeft, c.offsetTop])")]
        places[-1] += [stand_in.phone.box(stand_in.phone.select("#hand"))]
    assert places == places[:1] * 5
