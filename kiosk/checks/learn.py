"""`gringo buttons --learn`: asks for each seat's button in the terminal."""

import json
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue

from kiosk.buttons import AllButtons
from kiosk.files import printable
from kiosk.locale import Problem
from kiosk.panel import NoChip
from kiosk.rules.actions import Seat
from kiosk.settings import Settings, UsbButton
from kiosk.settings.learning import AnyButton, Learning

_LAST_LAMP_S = 0.5
"""Long enough to see the last lamp light, and to let go of its button before the races begin."""


def learn(
    settings: Settings, config: Path | None, seats: Sequence[Seat], as_json: bool
) -> Settings:
    """Nothing is saved until every one of `seats` has answered."""
    learning = Learning(settings, seats)
    presses: SimpleQueue[AnyButton] = SimpleQueue()
    with AllButtons(settings, config, lambda message: None) as buttons:
        with suppress(NoChip):
            buttons.claim_pins()
        buttons.listen(presses.put)
        buttons.usb.scan()
        _check_there_are_some(buttons)
        if not as_json:
            print("Ctrl-C stops, and saves nothing. For only some seats, add --seat 1 --seat 3.")
        while seat := learning.asked:
            prompt = json.dumps({"press": seat}, separators=(",", ":"))
            print(prompt if as_json else f"Seat {seat}: press its button.", flush=True)
            button = _next_new(presses, learning)
            learning.answer(button)
            buttons.use(learning.settings)
            buttons.light({*learning.learned})
            if not as_json:
                print(f"  That is {button if isinstance(button, UsbButton) else f'GPIO {button}'}.")
        print(f"Saved in {printable(buttons.save())}.", file=sys.stderr)
        time.sleep(_LAST_LAMP_S)
    return learning.settings


def _check_there_are_some(buttons: AllButtons) -> None:
    if not (buttons.has_pins or buttons.usb.is_reading):
        nothing = "There are no buttons to learn. Plug in an encoder, a gamepad or a keyboard."
        raise Problem(next(iter(buttons.troubles), nothing))
    for trouble in buttons.troubles:
        print(trouble, file=sys.stderr, flush=True)


def _next_new(presses: SimpleQueue[AnyButton], learning: Learning) -> AnyButton:
    while owner := learning.owner(button := presses.get()):
        if isinstance(button, UsbButton):  # A wired button's bounce would say this many times.
            print(f"That is seat {owner}'s button. Press another.", file=sys.stderr, flush=True)
    return button
