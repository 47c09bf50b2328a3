"""The table under a screen that everybody sees and nobody touches."""

import re

import pytest

from kiosk.games import GAMES
from kiosk.table import inputs, lobby
from kiosk.table.people import Person
from tests.games import pupils
from tests.table.rig import BUTTONS, Rig


@pytest.fixture
def tv():
    rig = Rig(is_on_tv=True)
    rig.wire()
    return rig


def check_that_nothing_was_shown(tv):
    assert (tv.match.hands, tv.match.alone) == ({}, None)
    assert 1 in tv.match.unseen
    assert [entry for entry in tv.journal if entry.get("note") == "looked"] == []


@pytest.mark.parametrize("button", BUTTONS)
def test_a_held_button_opens_no_hand(tv, button):
    tv.deal({1: "", 3: ""}, ready=False)
    tv.ines.push(button)
    tv.wait(2)
    check_that_nothing_was_shown(tv)
    tv.wait(60)
    assert tv.ines.remark is None


def test_nor_does_asking_for_it_or_losing_the_phone(tv):
    tv.deal({1: "", 3: ""}, ready=False)
    tv.send(inputs.OnPhone(1, True), inputs.OpenHand(1), inputs.OpenHand(3, 10))
    assert len(tv.phones[1].view.seen) == 2
    tv.send(inputs.OnPhone(1, False))
    check_that_nothing_was_shown(tv)


def test_nor_does_playing_alone_with_robots(tv):
    tv.send(inputs.Join(1), inputs.Start(1))
    tv.wait(5)
    check_that_nothing_was_shown(tv)


@pytest.mark.parametrize("game", ["gringo", "eleven"])
@pytest.mark.parametrize("seats", [(1,), (1, 3, 4)])
def test_a_lesson_is_finished_from_phones_and_never_speaks_of_the_table(tv, game, seats):
    tv.send(*map(inputs.Join, seats), inputs.Learn(game, 1))
    tv.send(*(inputs.OnPhone(seat, True) for seat in seats))
    notes = [str(note.words) for note in pupils.notes(tv)]
    assert [note for note in notes if re.search(r"(?i)\b(eye|cover|touch|hold)\b", note)] == []
    tv.wait(15)
    pupils.tap_what_is_bright(tv, 1)
    assert tv.match is None


def test_sitting_down_from_a_phone_ends_the_demo(tv):
    tv.send(inputs.PlayDemo([lobby.bots_only(GAMES["gringo"], 4)]))
    assert tv.match.is_a_demo
    tv.send(inputs.Sit(1, Person("Inês")))
    assert (tv.match, tv.seated) == (None, {1: "Inês"})


def test_the_set_up_can_make_a_table_a_television_and_back():
    table = Rig()
    table.send(inputs.UseTv(True))
    assert table.snapshot.is_on_tv
    table.send(inputs.UseTv(False), inputs.InviteAll(inputs.Invitation("too late")))
    assert (table.snapshot.is_on_tv, table.snapshot.shared_invitation) == (False, None)
