import pytest

from kiosk.games import GAMES, RULEBOOKS
from kiosk.rules.actions import SEATS, Draw, Move, Race
from kiosk.rules.gringo.actions import Block, Ready
from kiosk.table import inputs

HOUSE_RULES_ONLY = {"gringo": {"take"}, "eleven": {"redeem"}}
READING_S = 5


def is_racing(race, seat):
    return race and race.phase == "open" and seat in race.entitled


def follow(table, script):
    """Do as the coach says, taking a few seconds over each step."""
    you = script.learner
    for step in script.steps:
        action = step.action
        if isinstance(action, Move) and action.seat == you:
            table.run_until(lambda: table.view.asks.get(you))
            table.show_card()
            table.wait(READING_S)
            table.send(inputs.Act(action, table.match.prompts[you]))
            assert table.match.seats[you].remark is None, step
        elif isinstance(action, Race) and you in action.seats:
            table.run_until(lambda: is_racing(table.match.race, you))
            table.presses({you: READING_S * 1000})
    table.run_until(lambda: table.view.over and not table.match.moments)


@pytest.mark.parametrize("seat", SEATS)
@pytest.mark.parametrize("game", [game.name for game in GAMES.listed])
def test_the_newcomer_wins_the_lesson_in_a_few_minutes_and_nothing_is_stored(table, game, seat):
    started = table.now
    table.send(inputs.Learn(game, seat))
    follow(table, GAMES[game].lesson(seat))
    assert table.match.standings[seat].leads
    assert 90 < (table.now - started) / 1e9 < 240
    assert str(table.match.coaching).startswith("That is")
    assert table.journal == []


@pytest.mark.parametrize("game", [game.name for game in GAMES.listed])
def test_the_newcomer_makes_every_kind_of_move(game):
    def spelled(kinds):
        return {kind.__name__.lower() for kind in kinds if issubclass(kind, Move)}

    made = {
        type(s.action) for s in GAMES[game].lesson(1).steps if getattr(s.action, "seat", 0) == 1
    }
    assert spelled(made) == spelled(RULEBOOKS[game].actions) - HOUSE_RULES_ONLY[game]


def test_a_move_off_the_script_is_turned_down_and_the_lesson_waits(table):
    table.send(inputs.Learn("gringo", 1))
    table.ines.does(Ready)
    table.run_until(lambda: table.view.phase == "draw")
    table.ines.does(Block)
    assert "follow the yellow note" in table.ines.remark
    table.send(inputs.TakeOver(1, "easy"))
    table.wait(600)
    table.ines.does(Draw)
    assert table.view.holding
