"""A person takes their look and their helps to any seat."""

from random import Random

import pytest

from kiosk.rules.actions import SEATS
from kiosk.table import inputs, lobby
from kiosk.table.helps import Helps
from kiosk.table.people import COLOURS, EMBLEMS, GUEST, Person
from kiosk.table.racers import HeadStart
from tests.table.rig import Rig

AVO, CAT = Person("Avó", "sun", 2), Person("", "cat", 6)
LARGE = Helps(large_print=True)


def looks(players):
    return {seat: (player.emblem, player.colour) for seat, player in players.items()}


@pytest.mark.parametrize("person", [AVO, CAT])
def test_all_that_is_theirs_comes_to_another_seat_on_another_day(table, person):
    table.send(inputs.Sit(1, person), inputs.ChooseHelps(1, LARGE), inputs.ChooseHeadStart(1, 300))
    again = Rig(table.remembered)
    again.send(inputs.Sit(4, person), inputs.Start(4))
    again = again.restarted()
    assert looks(again.match.players)[4] == (person.emblem, person.colour)
    assert (again.match.players[4].helps, again.snapshot.colours[4]) == (LARGE, person.colour)
    assert again.snapshot.head_starts == {4: HeadStart(300)}


def test_somebody_with_no_name_is_called_by_their_emblem(table):
    table.send(inputs.Sit(1, CAT), inputs.Start(1))
    assert str(table.match.names[1]) == "Cat"


def test_a_guest_leaves_no_trace_but_outlasts_a_restart(table):
    table.send(inputs.Sit(1, Person(emblem="dog", is_guest=True)), inputs.ChooseHeadStart(1, 300))
    table.send(inputs.Start(1), inputs.ChooseHelps(1, LARGE))
    again = table.restarted()
    assert (again.match.players[1].emblem, again.match.players[1].helps) == ("dog", LARGE)
    again.send(inputs.EndMatch())
    assert again.snapshot.preferences.people == ()


def test_a_help_chosen_in_a_match_is_remembered(table):
    table.send(inputs.Sit(1, AVO), inputs.Start(1), inputs.ChooseHelps(1, LARGE))
    assert table.match.players[1].helps == LARGE
    assert Rig(table.remembered).snapshot.preferences.people[0].helps == LARGE


def test_no_two_at_a_table_look_alike_and_the_match_looks_like_the_lobby():
    rng = Random(1)
    for _ in range(40):
        table = Rig()
        for seat in rng.sample(SEATS, rng.randint(2, 6)):
            look = rng.choice(EMBLEMS[:3]), rng.choice(COLOURS[:3])
            person = rng.choice([GUEST, Person(f"P{seat}", *look), Person("", *look, True)])
            table.send(rng.choice([inputs.Sit(seat, person)] * 3 + [inputs.SeatBot(seat, "easy")]))
        before = looks(table.snapshot.lobby)
        emblems = [emblem for emblem, _ in before.values() if emblem]
        assert len(set(emblems)) == len(emblems)
        assert sorted(table.snapshot.colours.values()) == list(COLOURS)
        table.send(inputs.Start(min(before)))
        assert looks(table.restarted().match.players) == before


def test_a_guest_does_not_wear_the_emblem_of_somebody_who_is_away(table):
    table.send(inputs.Sit(2, Person("Inês", "sardine")), inputs.Leave(2), inputs.Join(1))
    assert table.snapshot.lobby[1].emblem != "sardine"


def test_who_is_youngest_is_asked_only_once(table):
    table.send(inputs.Sit(1, AVO), inputs.Sit(3, CAT))
    assert lobby.youngest(table.snapshot.lobby) == []
    table.send(inputs.Start(3))
    again = Rig(table.remembered)
    again.send(inputs.Sit(2, CAT), inputs.Sit(5, AVO))
    assert lobby.youngest(again.snapshot.lobby) == [2]


def test_a_deleted_person_with_no_name_goes_on_as_a_guest(table):
    table.send(inputs.Sit(1, CAT), inputs.Start(1))
    table.remembered["people"] = []
    again = table.restarted()
    assert again.match.players[1].person.is_guest
    assert again.snapshot.preferences.people == ()


def test_one_nonsensical_choice_or_person_costs_nobody_else():
    table = Rig({"pace": 3, "people": [{"emblem": "dragon"}, {"name": "Rui", "emblem": "cat"}]})
    assert [person.name for person in table.snapshot.preferences.people] == ["Rui"]
