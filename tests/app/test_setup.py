"""A new kiosk's first power-on, in the real app."""

import contextlib
import shutil
from functools import partial
from pathlib import Path

import pytest
from msgspec.structs import replace

from kiosk.screen import equipment
from kiosk.screen.setup import page
from kiosk.screen.stage.sounds import Sounds
from kiosk.screen.stage.speakers import find_speakers
from kiosk.screen.tv import learning
from kiosk.settings import DealerSettings, PhoneSettings, load
from tests.app.family import sitting
from tests.app.test_pages import check_readable
from tests.screen.sound_cards import HDMI_1, JACK, USB
from tests.screen.tv.eyes import faults_of


@pytest.fixture
def config(tmp_path):
    return Path(shutil.copy(Path(__file__).parents[2] / "systemd/gringo.toml", tmp_path))


@pytest.fixture
def power_on(window, cards, config, tmp_path, monkeypatch):
    monkeypatch.setattr(equipment, "find_speakers", partial(find_speakers, root=cards.root))

    @contextlib.contextmanager
    def power_on(**options):
        stage, phones = window.stage, PhoneSettings("127.0.0.1", 0)
        settings = replace(load(config), dealer=DealerSettings(port="none"), phones=phones)
        monkeypatch.setattr(stage, "sounds", Sounds(stage.wake))
        options |= {"settings": settings, "config": config, "kiosk": True}
        try:
            with sitting(window, tmp_path / "data", **options) as family:
                stage.sounds.start()
                yield family
        finally:
            stage.sounds.stop(timeout_s=20)
            stage.rotate(0)

    return power_on


def test_each_answer_takes_effect_at_once_and_is_kept(power_on, cards, config):
    with power_on() as family:
        family.tap(("language", "pt"))
        family.until_reading("Como está o ecrã?")
        family.tap("turn")
        family.tap("turn")
        assert family.window.stage.view.rotate == 180
        family.tap("upright")
        family.tap("next")
        family.tap(("speaker", JACK))
        assert cards.until_heard(JACK) == {JACK}
        family.tap("next")
        family.tap("no buttons")
        family.until(lambda: family.has(("more", 1)))
        assert family.app.screen.upright

    screen = load(config).screen
    assert (screen.rotate, screen.facing, screen.speaker) == (180, "upright", JACK)
    with power_on() as family:
        assert family.has(("more", 1))
        assert family.snapshot.preferences.language == "pt"


@pytest.mark.parametrize("taps", [[("setup", "close")], ["next"] * 4])
def test_skipping_changes_nothing_and_is_not_asked_again(power_on, config, taps):
    before = config.read_text()
    with power_on() as family:
        for key in taps:
            family.tap(key)
        family.until(lambda: family.has(("more", 1)))
    assert config.read_text() == before.replace("setup = true", "setup = false")


def test_the_last_step_learns_the_buttons_and_ends_in_the_lobby(power_on, config):
    with power_on() as family:
        family.tap(("step", "gamepad"))
        family.tap("learn")
        family.until_reading("for seat 1")
        family.press(6)
        family.until_reading("for seat 2")
        family.tap("learned")
        family.until(lambda: family.has(("more", 1)))
    saved = load(config)
    assert (saved.panel.buttons[0], saved.screen.setup) == (23, False)


def test_a_television_is_set_up_with_buttons_alone(power_on, config):
    with power_on() as family:
        family.until_reading("A television?")
        family.press(1)
        family.until_reading("for seat 1")
        family.button(1).drive_low()
        until_the_lobby_of_a_television(family)
    screen = load(config).screen
    assert (screen.facing, screen.setup) == ("tv", False)


def until_the_lobby_of_a_television(family):
    family.until_reading("Seat 6")
    assert family.snapshot.is_on_tv


def test_a_television_with_no_buttons_sets_itself_up(power_on, config, monkeypatch):
    monkeypatch.setattr(page, "PATIENCE_NS", 1)
    with power_on() as family:
        until_the_lobby_of_a_television(family)
    screen = load(config).screen
    assert (screen.facing, screen.setup) == ("tv", False)


def test_one_that_the_installer_chose_asks_only_for_buttons(power_on, config, monkeypatch):
    with power_on(tv=True) as family:
        family.until_reading("for seat 1")
        assert faults_of(family.window.scene) == set()
        monkeypatch.setattr(learning, "WAIT_NS", 1)
        until_the_lobby_of_a_television(family)
    assert not load(config).screen.setup


def test_a_touch_panel_can_choose_a_television_and_come_back(power_on, config, monkeypatch):
    monkeypatch.setattr(equipment.Equipment, "can_be_touched", True)
    with power_on() as family:
        for key in "next", "tv", ("setup", "close"):
            family.tap(key)
        until_the_lobby_of_a_television(family)
        for key in "setup", "next", "flat", ("setup", "close"):
            family.tap(key)
        family.until(lambda: family.has(("more", 1)))
    assert load(config).screen.facing == "edges"


def test_choosing_the_screen_leaves_room_for_a_later_usb_speaker(power_on, cards, config):
    config.write_text(f'[screen]\nspeaker = "{JACK}"\n')
    with power_on() as family:
        for key in ("more", 1), "setup", ("step", "sound"), ("speaker", HDMI_1):
            family.tap(key)
        cards.until_heard(HDMI_1)
        cards.plug(USB)
        family.until(lambda: family.has(("speaker", USB)))
        assert family.window.stage.sounds.in_use.card == USB


def test_settings_that_cannot_be_saved_are_told_of(power_on, config):
    with power_on() as family:
        config.write_text("langage = 1\n")
        family.tap(("setup", "close"))
        family.until(lambda: "settings" in family.snapshot.notices)
    assert config.read_text() == "langage = 1\n"


@pytest.mark.parametrize("language", ["pt", "en"])
def test_every_step_can_be_read(power_on, cards, language):
    cards.plug(USB)
    with power_on() as family:
        for key in ("language", language), "next", "next", ("step", "globe"):
            family.tap(key)
            family.until(lambda: family.snapshot.preferences.language == language)
            check_readable(family)
