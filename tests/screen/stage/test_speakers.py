"""Where a kiosk's sound goes, through the real SDL and ALSA."""

import contextlib
import os
import subprocess
import threading
import time
from functools import partial

import pytest

from kiosk.checks.computer import Computer
from kiosk.checks.sound import check_sound
from kiosk.screen.stage.mixer import Mixer
from kiosk.screen.stage.sounds import Sounds
from kiosk.screen.stage.speakers import AUTO, find_speakers
from tests.phones.client import wait_for
from tests.screen.sound_cards import HDMI_0, HDMI_1, JACK, USB


def order(cards, chosen=AUTO):
    return [speaker.card for speaker in find_speakers(chosen, cards.root)]


def test_usb_comes_first_then_the_connected_display_and_the_jack_last(cards):
    assert order(cards) == order(cards, USB) == [HDMI_1, JACK]
    cards.connect(display=1)
    cards.plug("Webcam", plays=False)
    assert order(cards) == [HDMI_0, JACK]
    cards.plug(USB)
    assert order(cards) == [USB, HDMI_0, JACK]
    assert order(cards, JACK) == [JACK, USB, HDMI_0]


def test_a_speaker_is_a_new_one_when_it_is_plugged_in_again_but_not_when_it_plays(cards):
    def found_after_touching(node):
        time.sleep(0.02)  # A file's time moves in steps.
        (cards.root / "dev/snd" / node).touch()
        return find_speakers(AUTO, cards.root)

    cards.plug(USB)
    before = find_speakers(AUTO, cards.root)
    assert found_after_touching("pcmC3D0p") == before
    assert found_after_touching("controlC3") != before


def test_no_thread_of_sdls_outlives_the_mixer(cards):
    def is_looking_for_cards():
        names = subprocess.run(["ps", "-T", "-o", "comm", str(os.getpid())], capture_output=True)
        return b"SDLHotplugALSA" in names.stdout

    with contextlib.closing(Mixer()) as mixer:
        mixer.open(JACK)
        wait_for(is_looking_for_cards)
    assert not is_looking_for_cards()


@pytest.fixture
def play(cards):
    """Waits until a speaker has been opened, once more, and plays a tune."""
    opened = threading.Semaphore(0)
    sounds = Sounds(opened.release)
    sounds.follow(partial(find_speakers, AUTO, cards.root))

    def play():
        sounds.start()
        assert opened.acquire(timeout=20)
        sounds.add("fanfare", at=0)
        sounds.play_due(0)

    yield play
    sounds.stop(timeout_s=20)


def test_the_sound_follows_a_speaker_that_comes_late_and_goes_again(cards, play):
    play()
    assert cards.until_heard(HDMI_1) == {HDMI_1}
    cards.plug(USB)
    play()
    assert cards.until_heard(USB) == {HDMI_1, USB}
    cards.spoil(HDMI_1)
    cards.unplug(USB)
    play()
    assert cards.until_heard(JACK) == {HDMI_1, USB, JACK}


def test_a_speaker_that_fails_once_it_is_open_is_opened_again(cards, play, caplog):
    (cards.root / HDMI_1).rename(cards.root / "where it cannot be written to")
    with caplog.at_level("INFO", "gringo"):
        play()
        play()
    assert caplog.messages[:2] == ["Sound goes to vc4-hdmi-1."] * 2


@pytest.fixture
def pi(cards):
    machine = Computer()
    machine.root = cards.root
    (cards.root / "proc/device-tree").mkdir()
    (cards.root / "proc/device-tree/model").write_text("Raspberry Pi 4 Model B")
    return machine


def test_the_doctor_names_the_speaker_and_fails_if_it_cannot_be_opened(cards, pi):
    check = check_sound(pi, AUTO)
    assert check.status == "pass"
    assert check.found.startswith("Sound goes to vc4-hdmi-1 (card vc4hdmi1).")
    assert check_sound(pi, USB).status == "warn"
    cards.spoil(HDMI_1)
    check = check_sound(pi, AUTO)
    assert check.status == "fail"
    assert check.found.startswith("vc4-hdmi-1 (card vc4hdmi1) cannot be opened: ALSA")
    assert check_sound(pi, JACK).status == "pass"


def test_a_speaker_that_the_running_table_holds_is_no_failure(pi):
    pi.run = lambda *_: (False, "ALSA: Couldn't open audio device: Device or resource busy")
    assert check_sound(pi, AUTO).status == "skip"
