"""What `screen` measures, one in each process. Each prints its figures as a line of JSON.

"empty" is a bare Kivy app. The others run a real `gringo` command.
"""

import json
import os
import resource
import sys
import threading
import time
from collections import defaultdict
from dataclasses import replace

SETTLING_S = 2
ON_CONSOLE = "DISPLAY" not in os.environ


class Watch:
    """Counts frames and processor time for some seconds, once start-up has died down."""

    def __init__(self, seconds, stop):
        self.figures, self._seconds, self._stop, self._frames = {}, seconds, stop, 0

    def frame(self, *_):
        self._frames += 1
        if not self.figures:
            self.figures["first_frame"] = time.monotonic()
            threading.Thread(target=self._watch).start()

    def _watch(self):
        if self._seconds:
            time.sleep(SETTLING_S)
            frames, cpu, began = self._frames, time.process_time(), time.monotonic()
            time.sleep(self._seconds)
            frames, seconds = self._frames - frames, time.monotonic() - began
            cpu = 100 * (time.process_time() - cpu) / seconds
            self.figures |= {"frames": frames, "fps": frames / seconds, "cpu": cpu}
        self._stop()


def empty(seconds):
    quiet = ("KIVY_NO_ARGS", "KIVY_NO_CONFIG", "KIVY_NO_FILELOG", "KIVY_NO_CONSOLELOG")
    os.environ.update(dict.fromkeys(quiet, "1"), KIVY_LOG_MODE="PYTHON")
    from kivy.config import Config

    Config.setall("graphics", {"width": 1920, "height": 1080, "multisamples": 0})
    if ON_CONSOLE:
        os.environ["SDL_VIDEODRIVER"] = "kmsdrm"
        Config.set("graphics", "fullscreen", "auto")
    from kivy.app import App
    from kivy.clock import Clock
    from kivy.core.window import Window

    app = App()
    watch = Watch(seconds, lambda: Clock.schedule_once(app.stop))
    # A handler of `on_flip` would be called before the frame is put up.
    Window.flip = lambda flip=Window.flip: (flip(), watch.frame())
    app.run()
    return watch.figures


def _command(arguments, run):
    """Runs `gringo`, handing `run` its stage, its director and the real way to play them."""
    from kiosk.cli.main import main
    from kiosk.screen.stage import window

    def open_window(options, real=window.open_window):
        stage = real(replace(options, fullscreen=ON_CONSOLE))
        stage.run = lambda director, real=stage.run: run(stage, director, real)
        return stage

    window.open_window = open_window
    sys.argv = ["gringo", *arguments]
    try:
        main()
    except SystemExit as ending:
        if ending.code:
            raise


def waiting(seconds, *arguments):
    stages = []
    watch = Watch(seconds, lambda: stages[0].stop())

    def run(stage, director, play):
        stages.append(stage)
        # The lobby answers from the first frame that has something to touch.
        stage.on_frame.append(lambda _: stage.scene.zones and watch.frame())
        play(director)

    _command(arguments, run)
    return watch.figures


def playing(rounds, game, *arguments):
    """After each round bare Kivy draws its frames again, so the machine's load falls on both."""
    from tests.bench.screen_rehearsal import Rehearsal
    from tests.screen.overdraw import screens_blended

    acts = defaultdict(lambda: {"ours": [], "bare": [], "screens": []})

    def run(stage, director, play):
        from tests.bench.screen_replay import replay  # It imports Kivy, so the window comes first.

        for seed in range(int(rounds)):
            rehearsal = Rehearsal(stage, director, game, seed)
            rehearsal.play(play)
            for act, frames in rehearsal.frames.items():
                times, drawings = zip(*frames, strict=True)
                acts[act]["ours"] += times
                acts[act]["bare"] += replay(stage, drawings)
                acts[act]["screens"] += [screens_blended(stage, each) for each in drawings]

    _command(arguments, run)
    return {"acts": acts}


def growing(rounds, game, *arguments):
    """The same play for its memory alone, with no frames kept."""
    from tests.bench.screen_rehearsal import Rehearsal

    def run(stage, director, play):
        stage.on_frame.append(lambda _: rehearsal.frames.clear())
        for seed in range(int(rounds)):
            rehearsal = Rehearsal(stage, director, game, seed)
            rehearsal.play(play)

    _command(arguments, run)
    return {}


SUBJECTS = {subject.__name__: subject for subject in (empty, waiting, playing, growing)}

if __name__ == "__main__":
    result = SUBJECTS[sys.argv[1]](float(sys.argv[2]), *sys.argv[3:])
    memory_mb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(json.dumps(result | {"memory_mb": memory_mb}))
