"""What the commands that only print say when they fail."""

import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from kiosk.store import open_store
from kiosk.store.folder import data_folder
from tests.store.matches import keep, sample


@pytest.mark.parametrize("command", ["config", "history export 1", "history", "--version"])
def test_output_to_a_full_disk_is_said_plainly(command):
    with closing(open_store(data_folder(None))) as store:
        keep(store, sample())
    with Path("/dev/full").open("wb") as full:
        arguments = [sys.executable, "-m", "kiosk", *command.split()]
        done = subprocess.run(
            arguments, stdout=full, stderr=subprocess.PIPE, text=True, check=False
        )
    assert (done.returncode, "Error" in done.stderr) == (1, False)
    assert done.stderr.endswith("gringo: The output cannot be written: the disk is full.\n")


def test_an_error_of_history_is_in_the_language_of_the_settings(gringo):
    settings = Path(os.environ["XDG_CONFIG_HOME"], "gringo", "gringo.toml")
    settings.parent.mkdir(parents=True)
    settings.write_text('language = "pt"')
    assert "partida" in gringo("history", "export", 7).stderr
