"""What did I miss?"""

import pytest

from kiosk.controls.offer import RECAP
from kiosk.games.gringo.screen.layout import Layout, depth_for
from kiosk.rules.actions import EVERYONE, Draw, Pass
from kiosk.rules.eleven.actions import Discard
from kiosk.rules.gringo.actions import Discard as DiscardDrawn
from kiosk.rules.gringo.actions import Swap
from kiosk.screen.board.panels import seat_panels
from kiosk.screen.board.recap import MOVE_S
from kiosk.screen.scene import Box
from kiosk.table import inputs
from kiosk.table.helps import Helps
from tests.table.deals import all_ready, stacked
from tests.table.seat.devices import Phones

GRINGO = all_ready(stacked({1: "AS 2S 3S 4S", 3: "", 5: ""}, "5H 6H 7H 8H 9H"))


def play_gringo(table, *seats):
    for seat in seats:
        for kind in Draw, DiscardDrawn:
            table.send(inputs.Act(kind(seat), table.match.prompts[seat]))
        table.run_until(lambda: table.view.phase == "draw")
    table.wait(5)


@pytest.fixture
def gringo(seated):
    """Four turns have been played, and seat 1 has the memory help."""
    at = seated(GRINGO)
    at.table.send(inputs.ChooseHelps(1, Helps(memory=True)))
    play_gringo(at.table, 1, 3, 5, 1)
    at.frame()
    return at


def ask(at, seat):
    at.tap((seat, "menu"), (seat, *RECAP))


def faces_missed(at, seat):
    return [card.face for card in at.cards() if str(card.key).startswith(f"(({seat}, 'missed'")]


def watch(at, seat, moves):
    faces = []
    for _ in range(moves):
        faces += faces_missed(at, seat)
        at.wait(MOVE_S + 0.01)
    return faces


def test_gringo_offers_it_only_with_the_memory_help(gringo):
    seats = gringo.table.match.seats
    assert [seat for seat in seats if RECAP in (tool.tap for tool in seats[seat].tools)] == [1]
    gringo.table.send(inputs.Tapped(3, (RECAP,), gringo.table.match.prompts[3]))
    assert gringo.table.match.seats[3].recap == ()


def test_in_gringo_it_plays_the_last_lap_under_cover_and_nothing_else_changes(gringo):
    def outside_the_cover():
        cover = Layout(seat_panels((1, 3, 5), False, depth_for(3))[1]).cover
        return [item for item in gringo.scene.items if not lies_in(item, *cover)]

    before = outside_the_cover()
    ask(gringo, 1)
    assert (outside_the_cover(), faces_missed(gringo, 1)) == (before, [])
    gringo.lift((1, "pad"))
    faces = []
    for _ in range(4):
        assert outside_the_cover() == before
        faces += watch(gringo, 1, 1)
    assert faces == ["6H", "7H", "8H", "6H"]
    gringo.touches.end(1, gringo.table.now)
    gringo.frame()
    assert (gringo.table.match.seats[1].recap, faces_missed(gringo, 1)) == ((), [])


def lies_in(item, pose, width, height):
    x, y = pose.local(*item.pose[:2])
    wide, high = (item.width, item.height) if isinstance(item, Box) else (0, 0)
    return abs(x) + wide / 2 <= width / 2 + 1 and abs(y) + high / 2 <= height / 2 + 1


def test_it_stops_nobody_and_its_own_seat_can_still_race(gringo):
    ask(gringo, 1)
    gringo.tap("stock", "pile")
    gringo.wait(0.5)
    gringo.tap((1, "race"))
    gringo.wait(1)
    assert gringo.table.done("race")[-1]["seats"] == [1]


def test_it_tells_only_what_the_table_has_shown(gringo):
    table = gringo.table
    for kind in Draw, DiscardDrawn:
        table.send(inputs.Act(kind(3), table.match.prompts[3]))
    table.wait(1)
    table.send(inputs.Tapped(1, (RECAP,), table.match.prompts[1]))
    recap = table.match.seats[1].recap
    assert table.match.card_is_coming
    assert all(event.is_for(EVERYONE) for event in recap)
    assert [event.card for event in recap if hasattr(event, "card")] == ["7H", "8H"]


def test_a_phone_tells_it_in_words():
    phones = Phones(GRINGO)
    phones.table.send(inputs.ChooseHelps(1, Helps(memory=True)))
    play_gringo(phones.table, 1, 3, 5, 1)
    phones.tap(1, RECAP)
    told = [f"the {n} of hearts" in " ".join(phones.page(1).recap) for n in (5, 6, 7, 8)]
    assert told == [False, True, True, True]
    assert "the 6 of hearts" not in phones.page(3).story


def test_in_eleven_anybody_may_ask_and_a_tap_puts_it_away(seated):
    hands = {1: "5H", 3: "6H", 4: "", 6: ""}
    at = seated(stacked(hands, game="eleven"))
    table = at.table
    ask(at, 4)
    assert table.ze.remark == "Nobody has played yet."
    table.ines.does(Draw)
    table.ines.does(Discard, "5H")
    table.rui.does(Pass)
    table.run_until(lambda: table.view.phase == "draw")
    table.rui.does(Draw)
    table.rui.does(Discard, "6H")
    ask(at, 6)
    assert watch(at, 6, 2) == ["5H", "6H"]
    at.tap((6, "missed"))
    assert faces_missed(at, 6) == []


def test_it_shows_which_slot_was_swapped(gringo):
    gringo.table.rui.does(Draw)
    gringo.table.rui.does(Swap, 4)
    gringo.table.run_until(lambda: gringo.table.view.phase == "draw")
    ask(gringo, 1)
    gringo.lift((1, "pad"))
    assert gringo.item(((1, "missed", 0), "slot")) is None
    watch(gringo, 1, 2)
    assert gringo.item(((1, "missed", 0), "slot")).tag.number == 4
