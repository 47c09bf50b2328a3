"""Names that read alike are one name."""

import pytest

from kiosk.table import inputs
from kiosk.table.people import Person, name_key
from kiosk.table.players import Player, told_apart
from tests.table.deals import stacked
from tests.table.rig import Rig

ALIKE = [
    "ZÉ MANEL",
    "Ze\u0301 Manel",
    " zé \u00a0 manel",
    "Zé\u200b Man\u00adel\ufe0f",
    "Ｚé Manel\u3164",
]


@pytest.mark.parametrize("typed", ALIKE)
def test_a_name_moves_however_it_is_typed(table, typed):
    table.send(inputs.Sit(3, Person("Zé Manel")), inputs.Sit(5, Person(typed)))
    assert table.seated == {5: "Zé Manel"}
    assert len(table.snapshot.preferences.people) == 1


def test_an_accent_or_a_space_that_shows_makes_another_name():
    assert len(set(map(name_key, ["Avó", "Avô", "Avo", "A vo"]))) == 4


def test_a_name_that_shows_nothing_is_no_name(table):
    table.send(inputs.Sit(3, Person("\u3164\u200b")))
    assert (table.snapshot.lobby[3].name, table.snapshot.lobby[3].person.name) == ("", "")


def test_a_deleted_name_goes_in_every_spelling(table):
    table.send(inputs.Sit(3, Person("rui")), inputs.Rename(Person("Rui"), None))
    assert "rui" not in repr(table.remembered) + repr(table.snapshot)


def test_two_remembered_spellings_do_not_both_sit_down():
    table = Rig({"seat_names": {"1": "Rui", "3": "rui"}})
    table.send(inputs.Join(1), inputs.Join(3))
    assert [player.name for player in table.snapshot.lobby.values()] == ["Rui", ""]


def test_a_record_with_one_name_twice_opens_with_its_seats_told_apart(table):
    header, *rest = stacked({1: "7S", 3: "7D"}, "5H")
    table.send(inputs.LoadRecord([header | {"seats": {"1": "Rui", "3": "rui"}}, *rest]))
    assert [player.name for player in table.match.players.values()] == ["Rui", "rui 2"]


def test_a_numbered_name_is_free_and_fits_and_a_robot_needs_none():
    names = ["Rui", "Rui", "Rui 2", "x" * 24, "X" * 24]
    players = {seat: Player(name) for seat, name in enumerate(names, 1)} | {
        6: Player("Rui", "easy")
    }
    assert [player.name for player in told_apart(players).values()] == [
        *("Rui", "Rui 3", "Rui 2"),
        *("x" * 24, "X" * 22 + " 2", "Rui"),
    ]
