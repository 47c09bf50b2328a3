"""Takes the pictures of the real program again: `.venv/bin/python -m docs.pictures.take`.

The phones picture joins those that `tests/rigs/browser` saves in the folder named by PHONE_SHOTS.
"""

import os
import tempfile
import time
from pathlib import Path

from PIL import Image

from kiosk.rules.gringo.view import Place
from kiosk.settings import RaceSettings
from kiosk.table.inputs import Name, SeatBot
from tests.app.family import sitting
from tests.games.eleven.screen.positions import SIX, record
from tests.rules.eleven import rig
from tests.screen.window import Window, xvfb
from tests.table.deals import all_ready, stacked

HERE = Path(__file__).parent
SIZE = 1280, 720


def lobby(window, data):
    with sitting(window, data, size=SIZE) as family:
        family.app.loop.send(Name(1, "Inês"), Name(2, "Avó Lurdes"), SeatBot(4, "normal"))
        family.until(lambda: len(family.snapshot.lobby) == 3)
        window.settle()
        window.pixels().save(HERE / "lobby.png", optimize=True)


def race(window, data):
    """Rui beats Eva to a seven. Each frame lasts as long as it did on the screen."""
    hands = {1: "", 2: "", 3: "2C 3C 7D 8C", 4: "", 5: "", 6: ""}
    entries = all_ready(stacked(hands, "7H", bots=[4]))
    frames, times = [], []

    def film(seconds):
        until = time.monotonic() + seconds
        while time.monotonic() < until:
            window.frame()
            frames.append(window.pixels())
            times.append(time.monotonic())
            time.sleep(0.03)

    with sitting(window, data, entries, size=SIZE, speed=1, race=RaceSettings()) as family:
        family.tap("stock")
        family.until(lambda: family.view.holding)
        window.settle()
        family.tap("pile")
        family.until(lambda: family.match.race)
        film(1.9)
        family.button(3).drive_low()
        time.sleep(0.043)
        family.button(5).drive_low()
        film(1.8)
        window.tap(*family.spot(Place(3, 3)))
        film(2)
    lengths = [
        round(1000 * (b - a)) for a, b in zip(times, [*times[1:], times[-1] + 1], strict=True)
    ]
    # It begins with the race open, because some viewers show only the first frame.
    start = next(index for index, at in enumerate(times) if at > times[0] + 1.3)
    frames, lengths = frames[start:] + frames[:start], lengths[start:] + lengths[:start]
    palette = frames[0].quantize(255, kmeans=1)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(HERE / "race.gif", save_all=True, append_images=rest, duration=lengths, loop=0)


def eleven(window, data):
    """Three are down, and João's discard is offered to Inês."""
    down = {
        3: ("6S 6H 6D", "9S 10S JS QS"),
        5: ("7H 7D 7C", "AS 2S JK 4S"),
        6: ("KH KS KD", "9H 10H JH QH"),
    }
    hands = {seat: " ".join(melds) for seat, melds in down.items()}
    hands[1] = "7S 8S 4H 8H 9C KC AD 2D 3D JD JK"
    match = rig.Match(SIX)
    match.do(rig.stacked(SIX, hands, "2H 3H 5H 5S 3S 4D"))
    for seat, melds in down.items():
        match.goes_down(seat, *melds)
        match.discard(seat)
    with sitting(window, data, record(match), size=SIZE) as family:
        family.until_race()
        family.tap((1, "hand"))
        family.tap((1, "shield"))
        until = time.monotonic() + 0.3
        family.until(lambda: time.monotonic() > until)
        window.pixels().save(HERE / "eleven.png", optimize=True)


def phones(folder):
    names = "gringo-opening", "gringo-exchange", "eleven-picking", "eleven-adding"
    sheet = Image.new("RGBA", (372 * len(names) - 12, 640))
    for index, name in enumerate(names):
        sheet.paste(Image.open(folder / f"{name}.png"), (372 * index, 0))
    sheet.save(HERE / "phones.png", optimize=True)


if __name__ == "__main__":
    with xvfb() as display, tempfile.TemporaryDirectory() as data:
        window = Window(display)
        lobby(window, Path(data, "lobby"))
        race(window, Path(data, "race"))
        eleven(window, Path(data, "eleven"))
    if "PHONE_SHOTS" in os.environ:
        phones(Path(os.environ["PHONE_SHOTS"]))
