"""Until somebody else acts, a block can be taken back, and an added card can go elsewhere."""

import json
import os
from pathlib import Path

import pytest

from kiosk.controls.offer import UNDO
from kiosk.rules.actions import Draw
from kiosk.rules.eleven.actions import Add
from kiosk.rules.gringo.actions import Block
from kiosk.store.record_file import RecordFile
from kiosk.store.records import record_of
from kiosk.table import inputs
from kiosk.table.effects import Append, Begin
from tests.games.eleven.screen.positions import record
from tests.rules.eleven.rig import INES, Match
from tests.table.test_going_on import HANDS, tap


def moves(text):
    return [json.loads(line).get("do") for line in text.splitlines()]


@pytest.fixture
def unblocked(table):
    table.deal(HANDS, "9H")
    table.ines.does(Block)
    tap(table, 1, UNDO)
    table.ines.does(Draw)
    return table


@pytest.fixture
def added(table):
    """Her six has gone on the trio, and would also go below the run."""
    match = Match().deal(ines="6S 6D 6C 7H 8H 9H 10H 6H", stock="KC")
    match.draw(INES)
    match.lay(INES, "6S 6D 6C", "7H 8H 9H 10H")
    table.send(inputs.LoadRecord(record(match)))
    table.ines.does(Add, "6H", 1)
    return table


def test_a_block_that_was_taken_back_is_in_no_export_and_no_restart(unblocked):
    assert (unblocked.view.blocker, unblocked.view.turn, unblocked.view.holding) == (None, 1, True)
    assert moves(record_of(unblocked.journal)) == [None, "deal", "ready", "ready", "draw"]
    assert unblocked.restarted().view == unblocked.view


def test_a_block_stands_once_somebody_else_has_acted(table):
    table.deal(HANDS, "9H")
    table.ines.does(Block)
    table.send(inputs.TakeBack(3, table.rui.prompt))
    table.rui.does(Draw)
    table.send(inputs.TakeBack(1, table.ines.prompt))
    assert (table.view.blocker, table.match.seats[1].offer.choices) == (1, ())
    assert table.ines.remark == "Too late: the game has moved on."


def test_a_robot_leaves_time_to_take_a_block_back(table):
    table.deal(HANDS, "9H", bots=[3])
    table.ines.does(Block)
    table.wait(4.5)
    tap(table, 1, UNDO)
    assert table.view.blocker is None


def test_a_robot_forgets_a_block_that_was_taken_back(table):
    table.deal(HANDS, "9H", bots=[3])
    table.ines.does(Block)
    tap(table, 1, UNDO)
    table.ines.draw_and_discard()
    table.run_until(lambda: table.view.turn == 1 and table.view.phase == "draw")
    assert table.view.playing


def test_an_added_card_goes_round_its_places_and_only_the_last_is_exported(added):
    tap(added, INES, UNDO)
    assert [len(meld.cards) for meld in added.view.melds] == [3, 5]
    adds = [line for line in record_of(added.journal).splitlines() if '"add"' in line]
    assert [json.loads(line)["meld"] for line in adds] == [2]
    assert added.restarted().view == added.view
    tap(added, INES, UNDO)
    assert [len(meld.cards) for meld in added.view.melds] == [4, 4]


@pytest.mark.parametrize("instead", [None, Add(INES, "KC", 1), Add(INES, "6H", 2, "high")])
def test_an_added_card_never_goes_back_to_the_hand(added, instead):
    view, journal = added.view, list(added.journal)
    added.send(inputs.TakeBack(INES, added.ines.prompt, instead))
    assert (added.view, added.journal) == (view, journal)
    assert added.ines.remark


def write(table, path):
    written = RecordFile(path, None)
    for effect in table.effects:
        if isinstance(effect, Begin | Append):
            (written.begin if isinstance(effect, Begin) else written.append)(effect.entries)


def test_a_record_file_loses_the_line(unblocked, tmp_path):
    write(unblocked, tmp_path / "match.jsonl")
    assert [path.read_text() for path in tmp_path.iterdir()] == [record_of(unblocked.journal)]


def test_a_pipe_is_sent_the_record_again(unblocked):
    reader, writer = os.pipe()
    with os.fdopen(reader) as pipe, os.fdopen(writer, "w"):
        write(unblocked, Path(f"/dev/fd/{writer}"))
        sent = os.read(pipe.fileno(), 60_000).decode()
    assert sent.endswith('"block"}\n' + record_of(unblocked.journal))
