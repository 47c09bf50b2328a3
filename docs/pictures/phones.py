"""Takes the picture of the phones, in Chromium: `.venv/bin/python -m docs.pictures.phones`."""

import io
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tests.games.eleven.screen.positions import record
from tests.phones import scenes
from tests.rigs.browser.browsers import Chromium
from tests.rigs.browser.phone import Phone
from tests.rigs.browser.stand_in import StandIn
from tests.rules.eleven import rig
from tests.table.seat.devices import Phones

SIZE, GAP = (375, 720), 16


def adding():
    """Inês is down, and has picked a card that fits on two melds."""
    down = {2: ("8S 8C 8D", "9S 10S JS QS"), 3: ("KH KS KD", "4H JK 6H 7H")}
    down[1] = "5S 5D 5C", "AC 2C 3C 4C"
    hands = {seat: " ".join(melds) for seat, melds in down.items()}
    hands[1] += " 8H QD 2S JK"
    match = rig.Match()
    match.do(rig.stacked((1, 2, 3, 4), hands))
    for seat in (2, 3):
        match.goes_down(seat, *down[seat])
        match.discard(seat)
    match.goes_down(1, *down[1])
    phones = Phones(record(match))
    phones.pick(1, "8H")
    return scenes.page_of(phones)


def take():
    racing = scenes.page_of(scenes.raced_by(), seat=4)
    pages = scenes.page("lobby"), scenes.page("opening_look"), racing, adding()
    step = SIZE[0] + GAP
    sheet = Image.new("RGB", (step * len(pages) + GAP, SIZE[1] + 2 * GAP), "black")
    with TemporaryDirectory() as folder, Chromium(folder, "en-GB") as browser, StandIn() as table:
        table.phone = Phone(browser, table.url, SIZE, folder)
        for index, page in enumerate(pages):
            table.tell(button={"label": "GRINGO!"} if page is racing else None)
            table.show(page)
            table.phone.wait(1.5)
            shot = Image.open(io.BytesIO(browser.driver.get_screenshot_as_png()))
            sheet.paste(shot, (step * index + GAP, GAP))
    sheet.quantize(255, kmeans=2).save(Path(__file__).with_name("phones.png"), optimize=True)


if __name__ == "__main__":
    take()
