"""How long each bot takes over a decision, beside the `simple` baseline of its game."""

import statistics
import sys
import time

from kiosk.bots.arena import play_deal
from kiosk.bots.bot import LEVELS
from kiosk.games import GAMES, RULEBOOKS

TARGET_MS = 50
DEALS = {"gringo": 300, "eleven": 60}


class Timed:
    """A decision's time includes the events that the bot took in since its last one."""

    def __init__(self, bot, took_ms):
        self._bot, self._took_ms, self._owed_ns = bot, took_ms, 0

    def observe(self, event):
        began = time.thread_time_ns()
        self._bot.observe(event)
        self._owed_ns += time.thread_time_ns() - began

    def decide(self, view, rng):
        return self._timed(self._bot.decide, view, rng)

    def presses(self, view, rng):
        return self._timed(self._bot.presses, view, rng)

    def _timed(self, ask, view, rng):
        began = time.thread_time_ns()
        answer = ask(view, rng)
        self._took_ms.append((time.thread_time_ns() - began + self._owed_ns) / 1e6)
        self._owed_ns = 0
        return answer


def decision_times_ms(game, name):
    """At a table of six of its kind, where there is most to think about."""
    took_ms = []

    def make(seat, header):
        return Timed(GAMES[game].bots[name](seat, header), took_ms)

    for number in range(DEALS[game]):
        play_deal(RULEBOOKS[game], [(name, make)] * 6, 0, number)
    return took_ms


def main():
    print(f"CPU time of a decision, in ms. Target: at most {TARGET_MS} at the 99th percentile.")
    slowest_ms = 0
    for game in [game.name for game in GAMES.listed]:
        baseline = None
        for name in ("simple", *LEVELS):
            took = decision_times_ms(game, name)
            p99 = statistics.quantiles(took, n=100)[-1]
            baseline, slowest_ms = baseline or p99, max(slowest_ms, p99)
            print(
                f"{game:7} {name:7} {len(took):6} decisions: median {statistics.median(took):6.3f},"
                f" worst {max(took):6.2f}, 99th percentile {p99:6.3f}"
                f" = {p99 / baseline:4.1f} x simple"
            )
    sys.exit(0 if slowest_ms <= TARGET_MS else 1)


if __name__ == "__main__":
    main()
