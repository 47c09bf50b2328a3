import pytest

from kiosk.games import GAMES, RULEBOOKS
from kiosk.locale.catalog import Translator
from kiosk.phones.drawing import page_for
from kiosk.rules.actions import Draw, Move
from kiosk.rules.gringo.actions import Block, Ready
from kiosk.screen import wrap
from kiosk.screen.scene import Box
from kiosk.table import inputs
from kiosk.table.effects import ShowSnapshot
from kiosk.table.script import Learners
from tests.games.pupils import SEATINGS, begin, notes

HOUSE_RULES_ONLY = {"gringo": {"take"}, "eleven": {"redeem"}}
READING_S = 5
both_games = pytest.mark.parametrize("game", ["gringo", "eleven"])


def who(table, *kinds):
    return {event.seat for event in table.match.events if type(event).__name__ in kinds}


@pytest.mark.parametrize("seats", SEATINGS, ids=str)
@both_games
def test_everybody_has_a_part_in_a_lesson_of_a_few_minutes_and_nothing_is_stored(
    table, game, seats
):
    begin(table, game, seats)
    started = table.now
    assert len(table.match.players) == max(len(seats), RULEBOOKS[game].players.start)
    for _ in notes(table):
        table.wait(READING_S)
    assert who(table, "Drew") >= set(seats)
    assert who(table, "Discarded", "Swapped") >= set(seats)
    assert who(table, "Shed", "Claimed") >= set(seats)
    assert any(table.match.standings[seat].leads for seat in seats)
    assert 90 < (table.now - started) / 1e9 < 360
    assert str(table.match.coaching.words).startswith("That is")
    assert table.journal == []


@pytest.mark.parametrize("seats", [(1,), (2, 3, 5)], ids=str)
@both_games
def test_no_note_goes_away_by_itself(table, game, seats):
    begin(table, game, seats)
    for note in notes(table):
        table.wait(600)
        assert table.match.coaching == note


@both_games
def test_a_seat_with_a_phone_learns_on_it_and_the_others_cover_their_cards(table, game):
    begin(table, game, (1, 3, 4), on_phone=[3])
    for note in notes(table):
        page = page_for(GAMES, ShowSnapshot(table.snapshot, table.phones), 3, Translator("en"))
        assert page.note_for == list(note.seats)
        if note.seats and 3 not in note.seats:
            assert page.note.startswith("Now watch ")
        else:
            assert page.note == str(note.words)
        assert table.match.hands == {}
        assert note.seats != (3,) or not any(w in page.note for w in ("the eye", "Cover"))
    assert 3 in who(table, "Shed", "Claimed")


@pytest.mark.parametrize("seats", SEATINGS, ids=str)
@both_games
def test_each_person_has_the_note_their_own_way_up_and_clear_of_the_others(seated, game, seats):
    at = seated(None)
    begin(at.table, game, seats)
    note = next(notes(at.table))
    at.frame()
    boxes = [at.item(((seat, "note"), "box")) for seat in seats]
    for seat in seats:
        text = at.item((seat, "note"))
        assert (text.text, text.pose.angle) == (str(note.words), at.item((seat, "ground")).pose[2])
        keys = str([item.key for item in at.scene.items])
        assert all(str((seat, "note", "face", each)) in keys for each in note.seats)
    assert not any(overlap(one, other) for one in boxes for other in boxes if one is not other)


def overlap(one: Box, other: Box):
    sizes = [
        (b.height, b.width) if b.pose.angle % 180 else (b.width, b.height) for b in (one, other)
    ]
    gaps = (abs(one.pose[n] - other.pose[n]) - (sizes[0][n] + sizes[1][n]) / 2 for n in (0, 1))
    return all(gap < 0 for gap in gaps)


@both_games
def test_a_newcomer_alone_makes_every_kind_of_move(game):
    def spelled(kinds):
        return {kind.__name__.lower() for kind in kinds if issubclass(kind, Move)}

    seats = (1, 2, 3, 4)[: RULEBOOKS[game].players.start]
    steps = GAMES[game].lesson(Learners((1,), seats)).steps
    made = {type(step.action) for step in steps if getattr(step.action, "seat", None) in (0, 1)}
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


@pytest.mark.parametrize("language", ["en", "pt"])
@both_games
def test_no_note_is_cut_even_where_six_people_leave_the_least_room(window, seated, game, language):
    at = seated(None)
    at.screen.stage.measure = measure = window.stage.measure
    at.table.send(inputs.Choose({"language": language}))
    begin(at.table, game, SEATINGS[-1], on_phone=[6])
    for _ in notes(at.table):
        at.frame()
        for text in (at.item((seat, "note")) for seat in SEATINGS[-1]):
            room = text.size, text.width, text.lines
            lines, _ = wrap.fit(text.text, *room, lambda line: measure(line, 1, True))
            assert " ".join(lines) == text.text
