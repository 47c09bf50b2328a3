"""What `screen` measures, one in each process. Each prints its figures as a line of JSON.

"empty" and "cards" are bare Kivy apps. The others run a real `gringo` command.
"""

import json
import math
import os
import resource
import sys
import threading
import time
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


def bare(seconds, sizes=None):
    """With sizes, the table's felt and a textured card of each size, all of them moving."""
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
    if sizes:
        Clock.schedule_interval(_add_cards(Window.canvas, json.loads(sizes)), 0)
    app.run()
    return watch.figures


def _add_cards(canvas, sizes):
    """The felt is the table's own shader, which is quicker to draw than a picture of it."""
    from kiosk.screen.stage.felt import felt
    from kivy.graphics import Rectangle
    from kivy.graphics.texture import Texture

    texture = Texture.create(size=(90, 126))
    texture.blit_buffer(b"\xc8" * 90 * 126 * 4, colorfmt="rgba")
    canvas.add(felt(1920, 1080).group)
    with canvas:
        cards = [Rectangle(texture=texture, size=size) for size in sizes]

    def move(_):
        now = time.monotonic()
        for n, card in enumerate(cards):
            card.pos = 900 + 800 * math.sin(now + n), 480 + 400 * math.cos(now + 2 * n)

    return move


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


def dealing(seconds, *arguments):
    from tests.bench.screen_rehearsal import Dealing

    directors, stages = [], []
    watch = Watch(seconds, lambda: stages[0].stop())

    def run(stage, director, play):
        stages.append(stage)
        directors.append(Dealing(stage, director))
        stage.on_frame.append(watch.frame)
        play(directors[0])

    _command(arguments, run)
    return watch.figures | {"cards": directors[0].sizes}


def playing(rounds, game, *arguments):
    from tests.bench.screen_rehearsal import Players

    figures = {}

    def run(stage, director, play):
        players = Players(stage, director, game, int(rounds))
        play(director)
        figures.update(players.figures())

    _command(arguments, run)
    return figures


SUBJECTS = {
    "empty": bare,
    "cards": bare,
    "waiting": waiting,
    "dealing": dealing,
    "playing": playing,
}

if __name__ == "__main__":
    result = SUBJECTS[sys.argv[1]](float(sys.argv[2]), *sys.argv[3:])
    memory_mb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(json.dumps(result | {"memory_mb": memory_mb}))
