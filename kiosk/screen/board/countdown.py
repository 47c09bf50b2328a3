"""The words that count down to a race that is run again."""

import math

from kiosk.locale import Words, say
from kiosk.screen.board.board import Board


def countdown(board: Board) -> Words:
    race = board.match.race
    if not (race and race.phase == "countdown" and race.span_ns):
        return ""
    left_s = max(0.01, (race.span_ns[1] - board.now_ns) / 1e9)
    board.host.stage.wake(left_s % 1 + 0.01)
    if race.spoiled:
        return say("Some presses were lost. Again in {n}…", n=math.ceil(left_s))
    return say("Get ready to press: {n}…", n=math.ceil(left_s))
