"""`gringo play` and `gringo demo`, as real processes."""

import json
import os
import signal
import subprocess
import sys
import time

import pytest
from PIL import Image

from kiosk.cli.main import COMMANDS
from tests.screen.window import xvfb
from tests.table.deals import all_ready, stacked

NO_DISPLAY = {"DISPLAY": ""}


def test_the_help_names_every_command_and_loads_no_kivy(gringo):
    done = gringo("--help", env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert all(name in done.stdout for name in COMMANDS)
    assert "typer" in done.stderr
    assert "kivy" not in done.stderr


def test_with_no_display_it_says_what_can_be_tried(gringo):
    done = gringo(env=NO_DISPLAY)
    assert done.returncode == 1
    assert "no display" in done.stderr
    assert "gringo demo --shots" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["play", "--size", "big"], "1280x720"),
        (["play", "--from", "nowhere.jsonl"], "nowhere.jsonl"),
        (["--config", "nowhere.toml"], "nowhere.toml"),
        (["demo", "--game", "chess"], "gringo, eleven"),
        (["demo", "--game", "eleven", "--seats", "3"], "4 to 6 players"),
        (["demo", "--speed", "nan"], "0.1 to 1000"),
        (["demo", "--shots", "/dev/null/shots"], "/dev/null/shots"),
        (["shuffle"], "No such command"),
    ],
)
def test_a_mistake_gets_a_plain_message(gringo, arguments, said):
    done = gringo(*arguments, env=NO_DISPLAY | {"COLUMNS": "200"})
    assert done.returncode != 0
    assert said in done.stderr


def test_a_demo_with_no_display_saves_a_picture_each_turn_and_a_record(gringo, tmp_path):
    record, shots = tmp_path / "demo.jsonl", tmp_path / "shots"
    options = "--seats", 2, "--deals", 2, "--speed", 200, "--size", "480x320"
    done = gringo("demo", *options, "--record", record, "--shots", shots, env=NO_DISPLAY)
    assert done.returncode == 0
    position = json.loads(gringo("replay", "--json", record).stdout)
    assert (len(position["deals"]), position["refused"]) == (2, None)
    moves = [json.loads(line).get("do") for line in record.read_text().splitlines()]
    assert moves.count("deal") == 2
    pictures = sorted(shots.iterdir())
    assert len(pictures) == moves.count("draw") + moves.count("block") + 2
    assert Image.open(pictures[-1]).size == (480, 320)
    assert done.stderr.splitlines() == [
        f"Saving a picture of each turn in {shots}. Ctrl-C stops.",
        f"Saved {len(pictures)} pictures in {shots}.",
    ]


def test_real_clicks_and_keys_play_on_from_a_record(tmp_path):
    start, record = tmp_path / "start.jsonl", tmp_path / "record.jsonl"
    entries = all_ready(stacked({1: "", 3: ""}, "7H", race={"seconds": 10, "tie_ms": 1}))
    start.write_text("".join(json.dumps(entry) + "\n" for entry in entries))
    (tmp_path / "gringo.toml").write_text('[dealer]\nport = "none"\n[panel]\nchip = "/dev/null"\n')

    def repeat_until(do, *command):
        deadline = time.monotonic() + 60
        while not record.exists() or f'"do":"{do}"' not in record.read_text():
            assert table.poll() is None
            assert time.monotonic() < deadline
            subprocess.run(["xdotool", *command], env=env, check=True)
            time.sleep(0.5)

    with xvfb("960x540") as display:
        env = os.environ | {"DISPLAY": display}
        options = (
            "--from",
            start,
            "--record",
            record,
            "--size",
            "960x540",
            "--config",
            "gringo.toml",
        )
        table = subprocess.Popen([sys.executable, "-m", "kiosk", *options], env=env, cwd=tmp_path)
        try:
            repeat_until("draw", "mousemove", "424", "270", "click", "1")
            repeat_until("discard", "mousemove", "522", "270", "click", "1")
            repeat_until("race", "key", "3")
            title = subprocess.run(
                ["xdotool", "search", "--name", "^Gringo$"], env=env, check=False
            )
        finally:
            table.send_signal(signal.SIGTERM)
            status = table.wait(30)
    assert (status, title.returncode) == (0, 0)
    assert json.loads(record.read_text().splitlines()[-1])["seats"] == [3]
