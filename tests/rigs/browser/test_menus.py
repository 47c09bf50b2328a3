"""A menu, drawn in place of the hand."""

import pytest
from msgspec.structs import replace

from kiosk.phones.menu import Menu, MenuItem, Section
from tests.phones import scenes

pytestmark = pytest.mark.rig

FIELD = "document.getElementById('field')"


@pytest.fixture
def page():
    return scenes.page("menu_of_every_part")


def test_its_items_and_buttons_send_their_taps(stand_in, page):
    stand_in.show(page)
    for name in ("Slow", "Large print", "Lighthouse", "Sit down"):
        stand_in.phone.touch(stand_in.phone.find(name))
    stand_in.phone.until(lambda: len(stand_in.taps) == 4)
    assert stand_in.taps == [("pace", "Slow"), ("large",), ("emblem", "lighthouse"), ("sit",)]


def test_what_is_being_typed_survives_a_new_page(stand_in, page):
    phone = stand_in.phone
    stand_in.show(page)
    phone.type("Av", "Your name")
    stand_in.show(page, menu=replace(page.menu, text="", sections=page.menu.sections[1:]))
    assert phone.evaluate(f"document.activeElement === {FIELD}")
    phone.type("o", "Your name")
    phone.touch(phone.find("OK"))
    assert phone.until(lambda: stand_in.taps) == [("name", "Avo")]
    stand_in.show(page, menu=replace(page.menu, field=replace(page.menu.field, value="Rui")))
    assert phone.evaluate(f"{FIELD}.value") == "Rui"


def test_it_keeps_its_place_until_it_is_another_menu(stand_in, page):
    scrolled = "document.getElementById('menu').scrollTop"
    stand_in.show(page)
    stand_in.phone.evaluate(f"{scrolled} = 200")
    stand_in.show(page, menu=replace(page.menu, title="Still you?"))
    assert stand_in.phone.evaluate(scrolled) == 200
    stand_in.show(page, menu=replace(page.menu, name="another"))
    assert stand_in.phone.evaluate(scrolled) == 0


def test_it_hides_the_hand_and_a_disabled_item_does_nothing(stand_in):
    items = [MenuItem("<b>Start", ("start",), disabled=True), MenuItem("Go on", ("go on",))]
    menu = Menu("pause", "<img src=x>", sections=[Section("", items)])
    phone = stand_in.phone
    stand_in.show(scenes.page("opening_look"), menu=menu)
    assert (phone.all(role="img"), len(phone.all()), "<img src=x>" in phone.text()) == ([], 2, True)
    for name in ("<b>Start", "Go on"):
        phone.touch(phone.find(name))
    assert phone.until(lambda: stand_in.taps) == [("go on",)]
