"""Opening and closing the window, each time in a process of its own."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from tests.screen.samples import Still
from tests.screen.window import xvfb

ROOT = Path(__file__).parents[3]
PROGRAM = """
import sys
from kiosk.locale import Problem
from kiosk.locale.catalog import Translator
from kiosk.screen.scene import *
from kiosk.screen.stage.window import WindowOptions, open_window
from tests.screen.samples import Still
try:
    stage = open_window(WindowOptions({options}))
except Problem as problem:
    sys.exit(Translator("en")(problem.words))
{then}
stage.run(Still(Box("box", CENTRE, 99, 99, (1, 0, 0, 1))))
print("stopped")
"""


@pytest.fixture
def start(tmp_path):
    started = []

    def start(options="", then="", **environment):
        program = PROGRAM.format(options=options, then=then)
        environment |= {"HOME": str(tmp_path), "PYTHONPATH": str(ROOT), "PATH": os.environ["PATH"]}
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        command = [sys.executable, "-u", "-c", program, "--not-for-kivy"]
        started.append(subprocess.Popen(command, env=environment, cwd=tmp_path, **pipes))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.wait()


def test_with_no_display_it_says_what_can_be_tried(start):
    process = start()
    _, said = process.communicate()
    assert process.returncode == 1
    assert said.startswith("There is no display")
    for command in ("--shots", "replay", "arena", "selftest --simulate", "buttons --simulate"):
        assert command in said


def test_offscreen_it_takes_a_screenshot_with_no_display(start, tmp_path):
    then = "stage.on_frame.append(lambda _: (stage.screenshot('shot.png'), stage.stop()))"
    assert start("(640, 360), offscreen=True", then).communicate() == ("stopped\n", "")
    shot = Image.open(tmp_path / "shot.png")
    assert (shot.size, shot.getpixel((320, 180))[:3]) == ((640, 360), (255, 0, 0))


@pytest.mark.parametrize(
    ("options", "size", "stopper", "audio"),
    [
        ("", "720 405", signal.SIGTERM, "alsa"),
        ("fullscreen=True", "800 600", signal.SIGINT, "dummy"),
    ],
)
def test_it_fits_the_desktop_says_nothing_and_stops_on_a_signal(
    start, tmp_path, options, size, stopper, audio
):
    then = "stage.play('win'); stage.on_frame.append(lambda _: print(*stage.pixels()[:2]))"
    with xvfb("800x600") as display:
        process = start(options, then, DISPLAY=display, SDL_AUDIODRIVER=audio)
        assert process.stdout.readline() == size + "\n"
        process.send_signal(stopper)
        printed, chatter = process.communicate()
    assert (process.returncode, printed.split()[-1], chatter) == (0, "stopped", "")
    assert not (tmp_path / ".kivy").exists()


def test_the_close_button_stops_the_stage(window):
    class Closing(Still):
        def scene(self, now_ns):
            window.kivy.dispatch("on_request_close")
            return super().scene(now_ns)

    window.play(Still())
    director, before = Closing(), window.stage.heartbeat_ns
    window.stage.run(director)
    assert director.asked == 1
    assert window.stage.heartbeat_ns > before


def test_a_sound_is_played_when_it_is_due_at_its_volume(start, tmp_path):
    then = """
from kiosk.screen.stage.sounds import Sounds
import array, os, time
sounds = Sounds(); sounds.start()
while not os.path.exists("out.raw"):
    time.sleep(0.05)
def peak():
    return max(array.array("h", open("out.raw", "rb").read()), default=0)
sounds.add("win", at=5, volume=0.25); sounds.play_due(4); time.sleep(0.3)
assert peak() == 0
sounds.play_due(5)
while peak() < 1500:
    time.sleep(0.05)
assert peak() < 32767 / 3 / 4
sounds.stop(30)
stage.stop()
"""
    to_a_file = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(tmp_path / "out.raw")}
    process = start("(64, 36), offscreen=True", then, **to_a_file)
    assert process.communicate(timeout=60)[0] == "stopped\n"


def test_a_complaint_from_alsa_after_python_has_ended_is_silent_and_no_crash(start):
    then = """
import ctypes
from kiosk.screen.stage.sounds import Sounds
sounds = Sounds(); sounds.start(); sounds.stop(30)
ctypes.CDLL(None).__cxa_atexit(ctypes.CDLL("libasound.so.2").snd_config_update, None, None)
stage.stop()
"""
    process = start("(64, 36), offscreen=True", then, ALSA_CONFIG_PATH="missing.conf")
    assert (*process.communicate(), process.returncode) == ("stopped\n", "", 0)
