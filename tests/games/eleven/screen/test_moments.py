"""Each moment tells what happened and to whom, and the count tells nothing too soon."""

import pytest

from kiosk.rules.actions import Draw
from kiosk.rules.eleven.actions import Discard
from kiosk.rules.eleven.levels import points
from kiosk.screen.board.edge import Area
from kiosk.screen.effects import Confetti, Rays
from kiosk.screen.scene import Picture, Ring, Text
from kiosk.table import inputs
from tests.games.eleven.screen.positions import record, sample
from tests.rules.eleven.rig import EVA, INES, READY, RUI, RUN, TRIO, ZE, Match
from tests.screen.overdraw import MOST_SCREENS
from tests.screen.test_clear_view import cards_under_confetti
from tests.soak.audit import Audit

PEOPLE = 1, 2, 3, 4, 6


def claimed(seated):
    table = seated(sample("claim"))
    table.open(1)
    table.drag((1, "card", "KD", 0), "pile")
    table.wait(2)
    table.wait(0.5)
    table.table.presses({4: 0, 3: 130})
    table.tap("stock")
    return table


def gone_out(seated):
    table = seated(sample("going-out"))
    table.open(1)
    table.drag((1, "card", "9C", 0), ("meld", 3))
    table.drag((1, "card", "JC", 0), "pile")
    return table


def laid_down(seated):
    match = Match().deal(ines=READY, stock="KH")
    match.draw(INES)
    table = seated(record(match))
    table.open(INES)
    table.choose(INES, "propose")
    table.choose(INES, "lay")
    return table


def at_a_last_card(seated):
    table = seated(sample("claim"))
    table.open(1)
    table.drag((1, "card", "KD", 0), "pile")
    return table


def moments(table):
    return [(each.name, each.seats) for each in table.table.match.moments]


def pictures(table):
    return [item.name for item in table.scene.items if isinstance(item, Picture)]


def test_a_claimed_card_flies_face_up_to_whoever_got_it_although_a_draw_follows(seated):
    table = claimed(seated)
    assert (table.view.counts[2], moments(table)) == (12, [("claim", (4,))])
    [card] = [card for card in table.cards() if card.key[0] == "claimed"]
    assert (card.face, card.pose[:2]) == ("KD", table.item((4, "count")).pose[:2])
    assert "turn" not in {tween.property for tween in card.tweens}


def test_everybody_is_told_of_a_claim_until_the_next_player_does_more_than_draw(seated):
    table = claimed(seated)
    table.wait(5)
    for seat in PEOPLE:
        assert table.item(((seat, "news", 0), "picture")).name == "emblems/tram"
    assert table.item((3, "tab")).text == "Rui claimed the King of diamonds."


def test_laid_melds_fan_out_one_card_after_another(seated):
    table = laid_down(seated)
    assert moments(table) == [("lay", (INES,))]
    laid = [card for card in table.cards() if card.key[0] == "laid"]
    assert len({card.tweens[-1].from_ns for card in laid}) == len(f"{TRIO} {RUN}".split())


def test_a_last_card_rings_a_bell_that_stays_at_its_seat(seated):
    table = at_a_last_card(seated)
    assert moments(table) == [("last card", (1,))]
    table.wait(2)
    assert [seat for seat in PEOPLE if table.item((seat, "bell"))] == [1]


def test_the_bell_covers_no_meld(seated):
    table = at_a_last_card(seated)
    bell, *trays = (table.item(key) for key in (("alarm", "ground"), ("tray", 1), ("tray", 2)))
    covered = Area.of(bell.pose, bell.width, bell.height)
    assert not any(covered.meets(Area.of(each.pose, each.width, each.height)) for each in trays)


def test_the_alarm_does_not_ring_again_for_the_same_last_card(seated):
    table = at_a_last_card(seated).table
    table.send(*(inputs.TakeOver(seat, "easy") for seat in PEOPLE[1:]))
    table.run_until(lambda: table.view.asks.get(1) and table.view.turn == 1)
    table.ines.does(Draw)
    table.run_until(lambda: table.view.phase == "play" and not table.match.moments)
    table.send(inputs.OpenHand(1))
    table.ines.does(Discard, table.ines.hand.hand[0])
    assert (table.view.counts[1], table.match.moments) == (1, ())


def test_every_hand_is_counted_before_anything_names_the_winner(seated):
    table = gone_out(seated)
    assert moments(table) == [("out", (1,)), ("count", (2, 3, 4, 5, 6, 1))]
    table.wait(1.3)
    turns_ns = [
        next(tween.from_ns for tween in card.tweens if tween.property == "turn")
        for card in table.cards()
        if card.key[1] == "counted"
    ]
    assert len(turns_ns) == sum(table.view.counts.values())
    assert turns_ns == sorted(turns_ns)
    while table.table.now <= turns_ns[-1]:
        assert "prizes/crown" not in pictures(table)
        assert not table.reads("wins")
        assert not table.reads("Total")
        table.wait(0.25)
    table.wait(4)
    for seat, hand in table.view.shown.items():
        assert table.item((seat, "sum")).text == str(points(hand))
    assert table.item((3, "tab")).text == "Avó wins; Rui loses."


def test_the_sheet_faces_everybody_and_a_robot_is_called_one_once(seated):
    table = gone_out(seated)
    table.wait(14)
    copies = [angle for angle in (0, 90, 180, 270) if table.item((("sheet", angle), "box"))]
    assert copies == [0, 180, 270]
    assert table.item((5, "name")).text == "Robot Pipa"


def test_robots_names_and_melds_face_a_lone_player(seated):
    match = Match().deal(ines=READY, stock="KH")
    match.draw(INES)
    match.lay(INES, TRIO, RUN)
    table = seated(record(match, bots=(INES, EVA, ZE)))
    read = [item for item in table.scene.items if isinstance(item, Text) or item.key[0] == "laid"]
    assert {item.pose.angle for item in read} == {table.item((RUI, "ground")).pose.angle}


@pytest.mark.parametrize("happen", [laid_down, at_a_last_card, gone_out])
def test_calm_leaves_out_rays_rings_and_confetti(seated, happen):
    def lively(table):
        return [item for item in table.scene.items if isinstance(item, Rays | Confetti | Ring)]

    table = happen(seated)
    assert lively(table)
    assert cards_under_confetti(table.scene) == []
    table.table.send(inputs.Choose({"calm": True}))
    table.frame()
    assert moments(table)
    assert not lively(table)


def test_no_frame_of_a_moment_blends_more_than_three_screens_or_cuts_a_word(film):
    with film.table(sample("ready-hand"), size=(480, 270), language="pt") as family:
        audit = Audit(family.window.stage.measure)

        def watch(seconds):
            audit.check(family.window.scene, "pt")
            assert film.most_blended(seconds, every=0.2) <= MOST_SCREENS

        for seat in PEOPLE:
            family.tap((seat, "hand"))
            family.tap((seat, "shield"))
        family.tap("stock")
        family.tap((1, "choice", ("propose",)))
        family.tap((1, "choice", ("lay",)))
        watch(1.2)
    with film.table(sample("claim"), size=(480, 270), language="pt") as family:
        family.tap((1, "hand"))
        family.drag((1, "card", "KD", 0), "pile")
        watch(1.2)
        family.until_race()
        film.wait(0.4)
        film.press(4)
        family.tap("stock")
        watch(1)
    with film.table(sample("going-out"), size=(480, 270), language="pt") as family:
        family.tap((1, "hand"))
        family.drag((1, "card", "9C", 0), ("meld", 3))
        family.drag((1, "card", "JC", 0), "pile")
        for seconds in 1.2, 9, 3, 0.4:
            watch(seconds)
    assert audit.faults == {}
