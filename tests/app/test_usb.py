"""USB buttons at the whole table."""

import pytest
from msgspec.structs import replace

from kiosk.settings import load
from tests.app.family import sitting
from tests.gadgets import BUZZ, ENCODER, KEYBOARD

SCANCODE_OF_1 = 30


@pytest.fixture
def config(tmp_path):
    return tmp_path / "gringo.toml"


def learn(family, *gadgets):
    family.tap(("options", 1))
    family.tap("learning")
    family.until_reading("Press the button for seat 1")
    family.until(lambda: all(gadget.readers for gadget in gadgets))


def test_buttons_are_set_up_by_pressing_and_remembered_after_a_restart(
    window, tmp_path, ports, config
):
    encoder, buzz = ports.plug(ENCODER), ports.plug(BUZZ, port="usb-2")
    with sitting(window, tmp_path / "data", config=config) as family:
        learn(family, encoder, buzz)
        encoder.tap("BTN_TOP")
        family.until_reading("for seat 2")
        buzz.tap("BTN_TRIGGER_HAPPY11")
        family.until(lambda: buzz.lamps() == {3})
        encoder.tap("BTN_TOP")
        family.until_reading("That one is seat 1's")
        family.press(6)
        family.until_reading("for seat 4")
        family.tap("no button")
        family.until_reading("for seat 5")
        family.tap("learned")
        assert not family.snapshot.lobby
        settings = family.settings
    saved = load(config)
    assert saved.panel.buttons == (5, 6, 23, 17, 22, 16)
    with sitting(window, tmp_path / "data", settings=replace(settings, usb=saved.usb)) as family:
        buzz.tap("BTN_TRIGGER_HAPPY11")
        family.until(lambda: set(family.snapshot.lobby) == {2} and buzz.lamps() == {3})


def test_a_wired_button_works_for_its_new_seat_at_once(sit, ports, config):
    family = sit(config=config)
    learn(family)
    family.press(6)
    family.until(config.exists)
    family.tap("learned")
    family.until(lambda: not family.lamps())
    family.press(6)
    family.until(lambda: set(family.snapshot.lobby) == {1})


def test_a_key_that_is_a_button_counts_once_until_it_is_unplugged(sit, ports, config):
    def strike_in_the_window():
        family.window.kivy.dispatch("on_key_down", ord("1"), SCANCODE_OF_1, None, [])
        family.window.key("1", down=False)

    keyboard, family = ports.plug(KEYBOARD), sit(config=config)
    learn(family, keyboard)
    family.tap(("place", 4))
    family.until_reading("for seat 4")
    keyboard.tap("KEY_1")
    family.until(lambda: family.snapshot.buttons[4].usb)
    family.tap("learned")
    family.tap(("options", "close"))
    strike_in_the_window()
    keyboard.tap("KEY_1")
    family.until(lambda: family.snapshot.buttons[4].proven)
    assert set(family.snapshot.lobby) == {4}

    ports.unplug(keyboard)
    family.until_reading("Button 4 is unplugged")
    assert not family.snapshot.buttons[4].proven
    strike_in_the_window()
    family.until(lambda: set(family.snapshot.lobby) == {1, 4})


def test_leaving_the_page_stops_the_listening_and_a_failure_to_save_is_said(sit, ports, config):
    config.mkdir()
    keyboard, encoder = ports.plug(KEYBOARD), ports.plug(ENCODER)
    family = sit(config=config)
    learn(family, keyboard, encoder)
    encoder.tap("BTN_TOP")
    family.until(lambda: "learning" in family.snapshot.notices)
    family.window.key("escape")
    family.window.key("escape", down=False)
    family.until(lambda: not keyboard.readers)
    assert family.snapshot.buttons[1].usb
