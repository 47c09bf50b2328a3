import os
import random
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.screen.window import xvfb
from tests.store.witness import Life

KILLS_A_MATCH = 10


def killed(folder, game, display, chance):
    with subprocess.Popen(
        [sys.executable, "-m", "tests.store.witness", folder, game, "window"],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"DISPLAY": display},
        stdout=subprocess.PIPE,
        text=True,
    ) as table:
        try:
            life = Life(table)
            life.watch(chance.randint(2, 20))
            time.sleep(chance.uniform(0, 0.02))  # Or it would always die just after a commit.
        finally:
            table.kill()
        life.watch()
    return life


@pytest.mark.parametrize("game", ["gringo", "eleven"])
def test_a_killed_table_comes_back_with_all_that_it_had_shown(game, tmp_path, times):
    chance = random.Random(game)
    with xvfb("1024x600") as display:
        for match in range(times(1, 100 // KILLS_A_MATCH)):
            last = killed(tmp_path / str(match), game, display, chance)
            for _ in range(times(1, KILLS_A_MATCH)):
                life = killed(tmp_path / str(match), game, display, chance)
                life.check_follows(last)
                last = life
