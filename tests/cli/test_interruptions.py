"""A command that is interrupted, or whose output or child fails, ends cleanly."""

import os
import signal
import subprocess
import sys

import pytest

from tests.store.matches import RECORDS

GRINGO = [sys.executable, "-m", "kiosk"]
ARENA = ["arena", "--game", "gringo", "--deals", "40"]
HANGING = """
from kiosk.games.gringo.bots.baselines import AtRandom
class Bot(AtRandom):
    def decide(self, view, rng):
        print("stuck", flush=True)
        while True:
            pass
"""
CTRL_C_AT_IMPORT = """
import runpy, signal, sys
def hook(event, details):
    if event == "import" and details[0] == "{module}":
        signal.raise_signal(signal.SIGINT)
sys.addaudithook(hook)
runpy.run_module("kiosk", run_name="__main__")
"""


def run(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, check=False, **options)


@pytest.mark.parametrize("module", ["typer", "msgspec", "kiosk.cli.options", "kiosk.app"])
def test_ctrl_c_during_start_up_is_quiet(module):
    done = run(sys.executable, "-c", CTRL_C_AT_IMPORT.format(module=module))
    assert (done.returncode, done.stderr.strip()) == (130, "")


@pytest.mark.parametrize(
    ("stop", "status", "said"),
    [(signal.SIGINT, 130, "Stopped before the last deal"), (signal.SIGKILL, -9, "")],
)
def test_an_arena_whose_bot_hangs_can_be_stopped_and_leaves_no_process(
    tmp_path, stop, status, said
):
    (tmp_path / "mine.py").write_text(HANGING)
    command = [*GRINGO, *ARENA, "--bots", "easy,mine.py:Bot"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=tmp_path, start_new_session=True, **pipes) as arena:
        assert arena.stdout.readline().startswith("stuck")
        arena.send_signal(stop)
        try:
            # The workers share these pipes, which therefore end only when all of them have.
            _, errors = arena.communicate(timeout=60)
        except subprocess.TimeoutExpired:
            os.killpg(arena.pid, signal.SIGKILL)
            raise
    assert (arena.returncode, said in errors, "Traceback" in errors) == (status, True, False)


COMMANDS = [
    ["--help"],
    ["arena", "--help"],
    ["config"],
    ["history"],
    ["replay", str(RECORDS / "gringo-tie.jsonl")],
    [*ARENA, "--bots", "simple,simple"],
]


@pytest.mark.parametrize("arguments", COMMANDS, ids=lambda arguments: arguments[0])
def test_output_may_be_ascii_only(gringo, arguments):
    done = gringo(*arguments, env={"PYTHONIOENCODING": "ascii", "LANGUAGE": "pt"})
    assert (done.returncode, bool(done.stdout)) == (0, True)


@pytest.mark.parametrize("arguments", COMMANDS, ids=lambda arguments: arguments[0])
def test_output_may_be_closed(arguments):
    assert run("sh", "-c", '"$@" >&- 2>&-', "sh", *GRINGO, *arguments).returncode == 0


def test_output_that_is_open_only_for_reading_is_said():
    done = run("sh", "-c", '"$@" 1</dev/null', "sh", *GRINGO, "config")
    assert done.returncode == 1
    assert done.stderr.splitlines()[-1].startswith("gringo: The output cannot be written")
