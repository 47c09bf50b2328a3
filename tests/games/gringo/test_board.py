"""Gringo's board: its sizes, its ways up, and what its moments cost."""

from itertools import combinations
from pathlib import Path

import pytest

from kiosk.controls.offer import UNDO
from kiosk.games import RULEBOOKS
from kiosk.games.gringo.screen.layout import Layout, depth_for
from kiosk.rules.actions import SEATS, Draw
from kiosk.rules.gringo.actions import Block, Discard, Show
from kiosk.rules.gringo.view import Place
from kiosk.screen import theme
from kiosk.screen.board.panels import seat_panels
from kiosk.screen.effects import Confetti, Glow, Rays
from kiosk.screen.scene import HEIGHT, WIDTH, Text
from kiosk.store.records import read_record
from kiosk.table import inputs
from kiosk.table.lobby import BOT_NAMES
from tests.games.gringo.test_moments import HANDS, called, play_every_moment
from tests.screen.overdraw import MOST_SCREENS, screens_blended
from tests.screen.samples import Still
from tests.soak.audit import Audit
from tests.table.deals import all_ready, stacked
from tests.table.rig import Player

LAST_TURN = Path(__file__).parents[2] / "samples/faults/gringo-last-turn.jsonl"
LINE_UPS = [seats for count in range(2, 7) for seats in combinations(SEATS, count)]


def bounds(pose, width, height):
    across, up = (height, width) if pose.angle % 180 else (width, height)
    return pose.x - across / 2, pose.y - up / 2, pose.x + across / 2, pose.y + up / 2


def overlap(a, b):
    return a[0] < b[2] - 1 and b[0] < a[2] - 1 and a[1] < b[3] - 1 and b[1] < a[3] - 1


@pytest.mark.parametrize("upright", [False, True])
def test_cards_are_large_and_nothing_lies_on_anything_else(seated, upright):
    for seats in LINE_UPS:
        table = seated(all_ready(stacked(dict.fromkeys(seats, ""))), upright)
        hand, stock = (120, 170) if len(seats) <= 4 else (96, 130)
        assert min(table.item(Place(seat, 1)).width for seat in seats) >= hand - 0.01, seats
        assert min(table.item("stock").width, table.item("no pile").width) >= stock
        panels = seat_panels(seats, upright, depth_for(len(seats))).values()
        things = [bounds(*panel[:3]) for panel in panels]
        things += [bounds(i.pose, i.width, i.height) for i in map(table.item, ("stock", "no pile"))]
        assert not any(overlap(a, b) for a, b in combinations(things, 2)), seats
        assert all(min(x, y) > -1 and r < WIDTH + 1 and t < HEIGHT + 1 for x, y, r, t in things)


@pytest.mark.parametrize("upright", [False, True])
@pytest.mark.parametrize("language", ["pt", "en"])
def test_a_block_among_robots_can_be_read_in_every_line_up(seated, window, language, upright):
    audit = Audit(window.stage.measure)
    for seats in LINE_UPS:
        entries = all_ready(stacked(dict.fromkeys(seats, ""), bots=seats[2:]))
        entries[0]["seats"] |= {str(seat): BOT_NAMES[seat] for seat in seats[2:]}
        screen = seated(entries, upright)
        screen.screen.stage.measure = window.stage.measure
        screen.table.send(inputs.Choose({"language": language}))
        Player(screen.table, seats[0]).does(Block)
        screen.wait(1.5)
        assert screen.zone((seats[0], "choice", UNDO))
        audit.check(screen.scene, language)
    assert audit.faults == {}


@pytest.mark.parametrize("reader", SEATS)
def test_playing_alone_every_word_is_ones_own_way_up(seated, reader):
    seats = dict.fromkeys(SEATS, "")
    table = seated(all_ready(stacked(seats, bots=set(SEATS) - {reader})))
    angles = {item.pose.angle % 360 for item in table.scene.items if isinstance(item, Text)}
    assert angles == {table.item((reader, "ground")).pose.angle % 360}


def test_the_last_move_is_told_at_each_seat_its_own_way_up(seated):
    table = seated(all_ready(stacked({1: "", 2: "", 5: ""}, "9H")))
    table.table.ines.draw_and_discard()
    table.frame()
    for seat in (1, 2, 5):
        told = [card for card in table.cards() if card.face and card.key[0][:2] == (seat, "news")]
        way_up = table.item((seat, "ground")).pose.angle
        assert [(card.face, card.pose.angle) for card in told] == [("9H", way_up)]


def test_a_jacks_exchange_is_still_told_after_the_next_players_draw(seated):
    table = seated(all_ready(stacked({1: "", 2: "", 5: ""}, "JH 3C")))
    table.table.ines.draw_and_discard()
    table.wait(6)
    table.drag(Place(1, 1), Place(5, 2))
    table.tap("stock")
    table.wait(3)
    assert (table.view.turn, table.view.holding) == (2, True)
    assert table.item(((5, "news", 1), "picture")).name == "moments/exchange"


@pytest.mark.parametrize("name", ["李明", "ليلى", "🙂"])
def test_a_name_that_the_font_lacks_leaves_the_emblem_alone(seated, name):
    table = seated(stacked(HANDS, seats={"1": name, "3": "Rui"}))
    assert table.item((1, "name")) is None
    assert table.item(((1, "emblem"), "picture")).name == "emblems/sardine"


def test_the_cards_turn_before_the_winner_lights_up(seated):
    table = seated(read_record(LAST_TURN, RULEBOOKS))
    table.table.send(
        inputs.Act(Discard(table.view.turn), table.table.match.prompts[table.view.turn])
    )
    table.wait(3.1)
    (winner,), crowned_ns = table.view.winners, None
    last_card_ns = max(t.until_ns for c in table.cards() for t in c.tweens if t.property == "turn")
    while table.table.match.moments and not crowned_ns:
        crowned_ns = table.item(((winner, "sum"), "crown")) and table.table.now
        assert table.item((winner, "crown", 0)) is None
        table.wait(0.05)
    assert crowned_ns > last_card_ns


def test_nothing_outside_the_cover_depends_on_a_card_or_on_its_advice(seated):
    def outside(drawn):
        table = seated(all_ready(stacked(HANDS, drawn)))
        table.table.ines.does(Draw)
        table.table.send(inputs.AskHint(1), inputs.OpenHand(1))
        table.frame()
        pose, width, height = Layout(seat_panels(HANDS, False, depth_for(2))[1]).cover
        places = [(item, pose.local(*item.pose[:2])) for item in table.scene.items]
        beyond = [item for item, (x, y) in places if abs(x) > width / 2 or abs(y) > height / 2]
        return beyond, table.scene.items

    low, high = outside("AH"), outside("KS")
    assert low[0] == high[0]
    assert low[1] != high[1]


def test_calm_has_no_wash_no_shaking_and_no_confetti(seated):
    def effects(calm):
        screen, found = seated(None), set()
        screen.table.send(inputs.Choose({"calm": calm}))
        for _ in play_every_moment(screen.table):
            while screen.table.match.moments:
                screen.frame()
                items = screen.scene.items
                found |= {type(item) for item in items} & {Rays, Glow, Confetti}
                found |= {tween.easing for item in items for tween in item.tweens} & {"shake"}
                screen.table.wait(0.5)
        return found

    assert (effects(True), effects(False)) == (set(), {Rays, Glow, Confetti, "shake"})


def test_a_call_plays_the_callers_own_tune_once(seated):
    screen, played = seated(None), []
    screen.screen.stage.play = lambda sound, after_s, volume: played.append(sound)
    called(screen.table)
    screen.frame()
    for _ in range(30):
        screen.wait(0.05)
    screen.table.rui.does(Show, 1)
    for _ in range(30):
        screen.wait(0.05)
    assert [sound for sound in played if sound in ("call", "tune-octopus", "right")] == [
        "call",
        "tune-octopus",
        "right",
    ]


@pytest.mark.parametrize("language", ["pt", "en"])
@pytest.mark.parametrize("seats", [(1, 3), (1, 2, 3, 6), SEATS])
def test_every_moment_can_be_read_blends_little_and_then_is_still(seated, window, seats, language):
    """The table and the screen on the fake clock, drawn by the real stage."""
    screen, audit = seated(None), Audit(window.stage.measure)
    table, layer = screen.table, window.stage.layer
    screen.screen.stage.measure = window.stage.measure
    table.send(inputs.Choose({"language": language}))
    window.play(Still())
    for _ in play_every_moment(table, seats):
        while True:
            screen.frame()
            audit.check(screen.scene, language)
            assert min(i.size for i in screen.scene.items if isinstance(i, Text)) >= theme.SMALL
            layer.show(screen.scene.items, table.now)
            layer.paint(window.stage.view, table.now)
            assert screens_blended(window.stage) <= MOST_SCREENS, table.match.moments
            if not table.match.moments:
                break
            table.wait(0.2)
    assert audit.faults == {}
    table.wait(2)
    screen.frame()
    assert all(t.until_ns <= table.now for item in screen.scene.items for t in item.tweens)
