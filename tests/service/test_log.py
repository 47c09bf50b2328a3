"""The journal names no card, whatever goes wrong."""

import logging
import subprocess
import sys

import pytest

from kiosk.locale import say
from kiosk.service.log import MatchLog
from kiosk.table.effects import ShowSnapshot
from kiosk.table.inputs import EndMatch, LoadRecord, Notify
from tests.systemd.cards import cards_named
from tests.table.deals import stacked

CRASHES = """
import logging, threading
from kiosk.locale import Problem
from kiosk.rules.game import Refused
from kiosk.service.log import logging_to_the_journal

def look_up():
    return {}["7H"]

def in_a_thread():
    thread = threading.Thread(target=look_up)
    thread.start()
    thread.join()

def in_a_library():
    logging.getLogger("asyncio").error("A task failed: KeyError('7H')")
    logging.getLogger("aiohttp.server").warning("Could not send %s", "7H")

class InAFinaliser:
    def __del__(self):
        look_up()

def refused():
    try:
        look_up()
    except KeyError as error:
        raise Refused("You hold no 7H.") from error

with logging_to_the_journal():
    in_a_thread()
    in_a_library()
    InAFinaliser()
    refused()
"""


def test_a_crash_is_logged_by_its_kind_and_place_alone(tmp_path):
    (tmp_path / "crashes.py").write_text(CRASHES)
    done = subprocess.run(
        [sys.executable, tmp_path / "crashes.py"], capture_output=True, text=True, check=False
    )
    assert cards_named(CRASHES)
    assert (done.returncode, cards_named(done.stderr)) == (1, [])
    assert done.stderr.count("crashes.py:8, in look_up") == 3
    for words in ("<3>A thread failed", "<3>asyncio", "<4>aiohttp", "<3>After KeyError, raised"):
        assert words in done.stderr


@pytest.fixture
def logged(table, caplog):
    """All that the journal would hold of this table so far."""

    def read():
        caplog.set_level(logging.INFO, "gringo")
        diary = MatchLog()
        for effect in table.effects:
            if isinstance(effect, ShowSnapshot):
                diary(effect)
        return caplog.messages

    return read


@pytest.mark.parametrize("game", ["gringo", "eleven"])
def test_of_a_match_it_logs_only_the_start_and_the_end(table, logged, game):
    seats = [1, 2, 4, 5]
    table.send(LoadRecord(stacked(dict.fromkeys(seats, ""), game=game, bots=seats)))
    table.run_until(lambda: len(table.done("draw")) >= 3)
    table.send(EndMatch())
    assert logged() == [f"Playing {game}, at seats {seats}.", "Back in the lobby."]


def test_a_notice_is_quoted_only_if_it_is_about_the_machine(table, logged):
    table.send(Notify("store", say("the disk is full")))
    table.send(Notify("start", "7H is dealt twice."))
    table.send(Notify("start", None))
    assert logged() == ["On the table: the disk is full", "On the table: a notice about start."]
