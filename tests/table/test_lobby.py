import pytest

from kiosk.settings import RaceSettings, Settings
from kiosk.table import inputs
from kiosk.table.people import Person
from tests.table.rig import Rig


def test_a_press_joins_and_lights_that_seat(table):
    table.rui.press()
    table.send(inputs.Press(5, table.now), inputs.Join(1))
    assert set(table.snapshot.lobby) == table.lamps == {1, 3, 5}


def test_one_person_gets_the_bots_that_the_game_needs_as_far_away_as_can_be(table):
    table.send(inputs.Join(1), inputs.Start(1))
    assert {seat: player.bot for seat, player in table.match.players.items()} == {
        1: None,
        4: "normal",
    }
    table.send(inputs.EndMatch(), inputs.Choose({"game": "eleven"}), inputs.Start(1))
    assert len(table.match.players) == 4


def test_the_youngest_starts(table):
    table.send(inputs.Join(1), inputs.Join(3), inputs.Start(3))
    assert table.journal[0]["first"] == 3


def test_a_button_answers_who_is_youngest_but_a_latecomers_only_joins(table):
    table.send(inputs.Join(1), inputs.Join(3), inputs.AskAge(True))
    table.eva.press()
    table.rui.press()
    assert (list(table.match.players), table.match.header.first) == ([1, 3, 5], 3)


def test_a_name_is_remembered_for_its_seat(table):
    table.send(inputs.Sit(3, Person("  Rui \n\x1b")))
    again = Rig(table.remembered)
    again.send(inputs.Join(3))
    assert again.seated == {3: "Rui"}


def test_a_name_moves_with_its_owner(table):
    table.send(inputs.Sit(3, Person("Rui")), inputs.Sit(5, Person("Rui")))
    assert table.seated == {5: "Rui"}


def test_a_deleted_player_is_forgotten(table):
    table.send(inputs.Sit(3, Person("Rui")), inputs.Rename(Person("Rui"), None))
    assert "Rui" not in repr(table.remembered) + repr(table.snapshot)


def test_house_rules_are_remembered_and_fixed_once_a_match_starts(table):
    chosen = {"house_rules": {"gringo": {"target": 3}}, "seconds": 5, "tie_ms": 50}
    table.send(inputs.Choose(chosen))
    again = Rig(table.remembered)
    again.send(inputs.Join(1), inputs.Start(1), inputs.Choose({"house_rules": {}, "seconds": 1}))
    match = again.restarted().match
    assert (match.header.rules, match.race_seconds, match.tie_ms) == ({"target": 3}, 5, 50)


def test_a_choice_on_the_screen_holds_until_the_settings_file_changes_that_key(table):
    table.send(inputs.Choose({"language": "pt", "seconds": 5}))
    chosen = Rig(table.remembered, Settings("en", RaceSettings(seconds=8))).snapshot.preferences
    assert (chosen.language, chosen.seconds) == ("pt", 8)


def test_remembered_choices_that_make_no_sense_give_way_to_the_defaults():
    nonsense = [
        {"game": "chess"},
        {"level": "wizard"},
        {"pace": 3},
        {"seconds": 0},
        {"house_rules": {"gringo": {"x": 1}}},
    ]
    for remembered in nonsense:
        table = Rig(remembered)
        table.send(inputs.Join(1), inputs.Start(1))
        assert table.view.playing, remembered


def test_ending_a_match_marks_it_finished_and_keeps_everybody_seated(table):
    table.send(
        inputs.Sit(1, Person("Inês")),
        inputs.Start(1),
        inputs.TakeOver(1, "easy"),
        inputs.EndMatch(),
    )
    assert table.summary.finished
    assert [(p.name, p.bot) for p in table.snapshot.lobby.values()] == [
        ("Inês", None),
        ("Zé", "normal"),
    ]


def test_set_aside_the_buttons_are_only_counted(table):
    table.send(inputs.OverrideLamps(frozenset({2})))
    table.rui.press()
    assert (table.snapshot.lobby, table.snapshot.buttons[3].presses, table.lamps) == ({}, 1, {2})


@pytest.mark.parametrize("gone", [(), (1,), (3,), (1, 3)])
def test_joining_two_spellings_leaves_the_name_on_one_seat(table, gone):
    table.send(
        inputs.Sit(1, Person("Ines")), inputs.Sit(3, Person("Inês")), *map(inputs.Leave, gone)
    )
    table.send(inputs.Rename(Person("Ines"), Person("Inês")), inputs.Join(1), inputs.Join(3))
    assert sorted(player.name for player in table.snapshot.lobby.values()) == ["", "Inês"]
    assert [person["name"] for person in table.remembered["people"]] == ["Inês"]
