"""Sitting down, the helps and a record that falls, by touch on the fake clock."""

from contextlib import closing
from types import SimpleNamespace

import pytest

from kiosk.rules.actions import SEATS
from kiosk.screen import theme
from kiosk.screen.scene import Text
from kiosk.screen.stage.faces import Face, front
from kiosk.store import open_store
from kiosk.table import inputs
from kiosk.table.archive import FamilyFigures, Record
from kiosk.table.helps import EASY, LARGE_PRINT, SMALL_CHILD, Helps
from kiosk.table.racers import HeadStart
from tests.games.eleven.screen.positions import full_table, hand_of, record
from tests.rules.eleven.rig import INES, READY, Match
from tests.screen.test_clear_view import area
from tests.soak.audit import Audit
from tests.store.matches import keep, sample
from tests.table.deals import all_ready, stacked

FOUR = {"known_names": ["Inês", "Rui", "Avó", "Eva"]}
HANDS = {1: "7S 2H 3H 4H", 3: "7D 5C 6C 8C"}


def helped(seated, entries, **helps):
    table = seated(entries)
    table.table.send(inputs.ChooseHelps(1, Helps(**helps)))
    table.wait(5)
    return table


def test_four_known_people_are_playing_after_one_tap_each_and_one_more(seated):
    table = seated(None, remembered=FOUR)
    table.tap((1, "face", "eva"), (2, "face", "avó"), (4, "face", "inês"), (6, "face", "rui"))
    table.tap((4, "play"))
    assert table.table.match.header.seats == {1: "Eva", 2: "Avó", 4: "Inês", 6: "Rui"}
    assert table.table.match.header.first == 4


def test_no_face_moves_when_somebody_else_sits_down(seated):
    table = seated(None, remembered=FOUR)
    before = table.zone((2, "face", "rui")).pose
    table.tap((1, "face", "eva"))
    assert (table.zone((2, "face", "rui")).pose, table.zone((2, "face", "eva"))) == (before, None)


def test_faces_whose_names_begin_alike_are_told_apart(seated):
    table = seated(None, remembered={"known_names": ["Avó Bia", "avó Eva", "Rui Silva"]})
    labels = {item.text for item in table.scene.items if type(item) is Text and "face" in item.key}
    assert labels == {"Avó Bia", "avó Eva", "Rui"}


def test_a_large_family_turns_pages(seated):
    table = seated(None, remembered={"known_names": list("ABCDEFG")})
    table.tap((1, "more faces"), (1, "face", "g"))
    assert table.table.seated == {1: "G"}


def test_dots_tell_which_page_of_faces_is_in_view(seated):
    table = seated(None, remembered={"known_names": list("ABCDEFG")})
    for fills in [theme.PAPER, theme.OUTLINE], [theme.OUTLINE, theme.PAPER]:
        dots = [item for item in table.scene.items if item.key[:2] == ((1, "faces"), "dot")]
        assert [dot.fill for dot in dots] == fills
        table.tap((1, "more faces"))


def test_a_page_of_faces_with_nobody_to_choose_is_passed_over(seated):
    table = seated(None, remembered={"known_names": list("ABCDEFG")})
    table.tap(*((seat, "face", name) for seat, name in enumerate("abcde", 1)))
    assert table.zone((6, "face", "f"))
    table.tap((6, "more faces"), (6, "face", "g"))
    assert table.table.seated[6] == "G"


@pytest.mark.parametrize("upright", [False, True])
def test_every_name_under_a_face_is_whole_on_some_page(seated, window, upright):
    names = ["Conceição", "Zé", "Guilherme", "Margarida", "Rui", "Francisco", "Bartolomeu", "Eva"]
    table, audit = seated(None, upright, {"known_names": names}), Audit(window.stage.measure)
    table.screen.stage.measure = window.stage.measure
    for seat in SEATS:
        read, arrows = set(), set()
        for _ in names:
            table.tap((seat, "more faces"))
            audit.check(table.scene, "en")
            labels = (table.item((seat, "face", name.lower())) for name in names)
            read.update(label.text for label in labels if label)
            arrows.add(table.zone((seat, "more faces")).pose)
        assert (read, len(arrows)) == (set(names), 1)
    assert audit.faults == {}


@pytest.mark.parametrize("language", ["en", "pt"])
@pytest.mark.parametrize("upright", [False, True])
def test_the_champion_is_told_so_at_any_seat(seated, window, language, upright):
    archive = SimpleNamespace(family=lambda: FamilyFigures(month_wins={"eva": 1}))
    audit = Audit(window.stage.measure)
    for seat in SEATS:
        table = seated(None, upright, FOUR, archive, language)
        table.tap((seat, "face", "eva"))
        assert table.item((seat, "wins"))
        audit.check(table.scene, language)
    assert audit.faults == {}


def test_a_newcomer_needs_no_name_and_a_guest_is_not_remembered(seated):
    table = seated(None)
    table.tap((1, "new"), (1, "colour", 4), (1, "pick", "dog"), (1, "done"), (3, "new"))
    assert table.zone((3, "pick", "dog")) is None
    table.tap((3, "guest"), (3, "pick", "sun"))
    snapshot = table.table.snapshot
    assert [player.emblem for player in snapshot.lobby.values()] == ["dog", "sun"]
    assert [(each.emblem, each.colour) for each in snapshot.preferences.people] == [("dog", 4)]


def test_a_name_that_is_changed_in_the_lobby_keeps_its_matches(seated, tmp_path):
    with closing(open_store(tmp_path)) as store:
        keep(store, sample())
        table = seated(None, remembered=FOUR, archive=store)
        table.tap((1, "face", "rui"), (1, "write"), ((1, "key"), "z"), (1, "done"))
        store.in_background(lambda: None).result()
        assert table.table.seated == {1: "Ruiz"}
        assert "Ruiz" in store.matches(1)[0].seats.values()


@pytest.mark.parametrize(("preset", "helps"), [("child", SMALL_CHILD), ("easy", EASY)])
def test_a_preset_takes_one_tap_in_mid_match_for_whoever_is_chosen(seated, preset, helps):
    table = seated(all_ready(stacked(HANDS)))
    table.tap((1, "menu"), (1, "pause"), "helps", ("helps of", 3), ("preset", preset))
    assert [each.helps for each in table.table.match.players.values()] == [Helps(), helps]
    assert table.table.snapshot.head_starts == {3: HeadStart(0, True)}


def test_a_tap_and_a_yes_take_the_place_of_every_hold(seated):
    table, block = (
        helped(seated, all_ready(stacked(HANDS)), no_holds=True),
        (1, "choice", ("block",)),
    )
    table.tap(block, block, (1, "no"))
    assert (table.view.blocker, table.zone((1, "yes"))) == (None, None)
    table.tap(block, (1, "yes"))
    assert table.view.blocker == 1
    table.wait(5)
    table.tap((1, "menu"), (1, "pause"))
    assert not any(zone.hold for zone in table.scene.zones)
    table.tap("end", (0, "yes"))
    assert table.table.match is None


def test_somebody_who_is_away_keeps_the_menu_by_which_to_come_back(seated):
    table = seated(all_ready(stacked(HANDS)))
    table.table.send(inputs.TakeOver(3, "easy"))
    table.tap((3, "menu"), (3, "pause"))
    assert table.table.match.paused_by == 3


def test_a_recap_can_be_read_with_its_menu_open(seated, window):
    table, audit = helped(seated, record(full_table())), Audit(window.stage.measure)
    table.tap((INES, "menu"), (INES, "recap"))
    table.screen.stage.measure = window.stage.measure
    table.tap(*[(INES, "menu")] * (not table.zone((INES, "tray"))))
    audit.check(table.scene, "en")
    assert table.zone((INES, "missed"))
    assert audit.faults == {}


def test_another_look_is_a_badge_and_stays_under_cover(seated):
    table = helped(seated, all_ready(stacked(HANDS)), memory=True, no_holds=True)
    assert table.item(((1, "memory"), "picture"))
    assert (table.zone((3, "pad")), "3H" in repr(table.table.snapshot)) == (None, False)
    table.tap((1, "pad"))
    assert [card.face for card in table.cards() if card.face] == ["3H", "4H"]
    table.tap((1, "pad"))
    assert not any(card.face for card in table.cards())


def test_a_look_that_was_opened_by_a_tap_ends_with_the_move(seated):
    table = helped(seated, all_ready(stacked(HANDS, "9D")), memory=True, no_holds=True)
    table.tap("stock", (1, "pad"))
    assert [card.face for card in table.cards() if card.face] == ["9D"]
    table.tap("pile")
    assert table.table.match.hands == {}


def eleven():
    match = Match().deal(ines=READY, stock="KH QH")
    match.draw(INES)
    return record(match)


@pytest.mark.parametrize("hints", [True, False])
def test_hints_and_show_me_can_be_switched_off(seated, hints):
    table = helped(seated, eleven(), hints=hints)
    table.open(INES)
    table.tap((INES, "menu"))
    assert (table.reads("Show me"), bool(table.zone((INES, "hint")))) == (hints, hints)


@pytest.mark.parametrize(("count", "pages"), [(12, 1), (20, 2)])
def test_a_hand_in_large_print_turns_pages_within_its_cover(seated, count, pages):
    def rank_size(table):
        faces = [card for card in table.cards() if card.face and card.key[:2] == (INES, "card")]
        cover = table.zone((INES, "hand"))
        for card in faces:
            x, y = cover.pose.local(*card.pose[:2])
            assert 2 * abs(x) + card.width <= cover.width
            assert 2 * abs(y) + card.height <= cover.height
        seven = front(Face("7H", faces[0].style), faces[0].width, faces[0].height)
        return next(item.size for item in seven if isinstance(item, Text))

    entries = record(hand_of(count))
    usual, large = (helped(seated, entries, large_print=on, hints=False) for on in (False, True))
    usual.open(INES)
    large.open(INES)
    assert rank_size(large) >= LARGE_PRINT * rank_size(usual)
    shown = large.hand(INES)
    for _ in range(pages - 1):
        large.tap((INES, "page"))
        shown += large.hand(INES)
    assert shown == usual.hand(INES)


@pytest.mark.parametrize("is_wanted", [False, True])
def test_a_suit_has_one_colour_all_over_the_table(seated, is_wanted):
    table = helped(seated, record(full_table()), four_colours=is_wanted)
    faces = [card for card in table.cards() if card.face]
    assert len(faces) > 75
    assert {card.four_colours for card in faces} == {is_wanted}


@pytest.mark.parametrize(("record_ms", "falls"), [(900, True), (300, False)])
def test_a_record_is_celebrated_as_it_falls(seated, record_ms, falls):
    records = {"best_ms": Record(record_ms, "eva", 1, 1)}
    archive = SimpleNamespace(family=lambda: FamilyFigures(records=records))
    table = seated(all_ready(stacked(HANDS, "5H")), archive=archive)
    table.wait(5)
    table.table.ines.draw_and_discard()
    table.table.rui.press(500)
    table.wait(1)
    assert table.reads("New record!") == falls
    table.wait(8)
    assert not table.reads("New record!")


@pytest.mark.parametrize("upright", [False, True])
@pytest.mark.parametrize("seats", [(1, 3), (1, 2, 5, 6), (1, 3, 4, 6), (1, 2, 3, 4, 5, 6)])
def test_a_records_card_lies_on_no_panel_and_no_card(seated, seats, upright):
    records = {"best_ms": Record(900, "eva", 1, 1)}
    archive = SimpleNamespace(family=lambda: FamilyFigures(records=records))
    table = seated(all_ready(stacked(dict.fromkeys(seats, ""), "5H")), upright, archive=archive)
    table.table.ines.draw_and_discard()
    table.table.ines.press(500)
    table.wait(0.1)
    table.wait(2)
    cards = [each for n in (0, 1) if (each := table.item((("new record", n), "box")))]
    others = [*(table.item((seat, "ground")) for seat in seats), *table.cards()]
    assert len(cards) == 2 - upright
    assert not any(area(card).meets(area(other)) for card in cards for other in others)


@pytest.mark.parametrize("language", ["en", "pt"])
@pytest.mark.parametrize("seats", [(1, 3), (1, 2, 3, 4, 5, 6)])
def test_with_every_help_on_nothing_is_cut_or_off_the_table(seated, window, language, seats):
    table = seated(all_ready(stacked(dict.fromkeys(seats, ""), "9D")))
    table.screen.stage.measure, audit = window.stage.measure, Audit(window.stage.measure)
    every = Helps(large_print=True, four_colours=True, memory=True, no_holds=True)
    table.table.send(inputs.Choose({"language": language}))
    table.table.send(*(inputs.ChooseHelps(seat, every) for seat in seats))
    table.wait(5)
    block, pause = (1, "choice", ("block",)), ((1, "menu"), (1, "pause"))
    for key in (3, "pad"), block, (1, "no"), "stock", (1, "pad"), *pause, "end", "helps":
        table.tap(key)
        audit.check(table.scene, language)
    assert audit.faults == {}


@pytest.mark.parametrize(
    ("how", "words"),
    [
        (inputs.ChooseHelps(1, Helps()), "Hold the eye."),
        (inputs.ChooseHelps(1, EASY), "Tap the eye."),
        (inputs.OnPhone(1, True), "Look at your phone."),
    ],
)
def test_each_person_is_told_to_look_in_the_way_that_they_do(table, how, words):
    table.deal(HANDS, ready=False)
    table.send(how)
    table.wait(1)
    table.send(inputs.Tapped(1, (("slot", 1, 3),), table.ines.prompt))
    assert table.ines.remark == f"The cards stay face down. {words}"
    table.send(inputs.Tapped(1, (("ready",),), table.ines.prompt))
    assert str(table.match.seats[1].offer.prompt) == f"You have not looked yet. {words}"
