"""Gringo in the real app, by touches at screen positions and presses on mock pins."""

import pytest

from kiosk.games import RULEBOOKS
from kiosk.rules.gringo.view import Place
from kiosk.settings import DealerSettings, RaceSettings
from kiosk.store.records import read_record
from kiosk.table.inputs import EndMatch, Join, LoadRecord, Sit
from kiosk.table.people import Person
from tests.app.family import sitting
from tests.table.deals import all_ready, stacked

HANDS = {1: "7S 2H 3H 4H", 3: "7D 5C JD 8C", 5: "AC 9C JC 9H"}
WIDE_TIE = RaceSettings(seconds=10, tie_ms=250)


def choose(family, seat, *tap):
    family.tap((seat, "choice", tap))


def draw_and_discard(family, seat):
    family.until(lambda: (family.view.turn, family.view.phase) == (seat, "draw"))
    choose(family, seat, "stock")
    choose(family, seat, "discard")
    family.until_race()


def look(family, seat):
    family.window.touch_down("look", *family.spot((seat, "pad")))
    faces = family.until(lambda: [f for f in family.faces() if f not in public(family)])
    family.window.touch_up("look")
    family.until(lambda: seat not in family.match.hands)
    return faces


def public(family):
    return [getattr(event, "card", None) for event in family.match.events]


def test_a_whole_game(sit, tmp_path):
    record = tmp_path / "game.jsonl"
    family = sit(stacked(HANDS, "7H QS JS KH 6D 10D KD"), race=WIDE_TIE, record=record, speed=3)

    # The opening look.
    for seat, cards in HANDS.items():
        assert look(family, seat) == cards.split()[2:]
        choose(family, seat, "ready")
    family.until(lambda: family.lamps() == {1})

    # A right call.
    draw_and_discard(family, 1)
    family.press(3)
    family.until(lambda: family.view.caller == 3 and family.lamps() == {3})
    family.tap(Place(3, 1))
    family.until(lambda: family.view.filled(3) == [2, 3, 4])

    # A wrong call, and then the Queen.
    draw_and_discard(family, 3)
    family.press(5)
    family.until(lambda: family.view.caller == 5)
    family.tap(Place(5, 1))
    family.until(lambda: len(family.view.slots[5]) == 5)
    family.tap(Place(3, 2))
    assert look(family, 3) == ["5C"]
    choose(family, 3, "pass")

    # A tie on a King, which then looks and exchanges, all from Eva's own panel.
    draw_and_discard(family, 5)
    family.press(1, 3)
    family.tap((1, "throw", "rock"))
    family.tap((3, "throw", "paper"))
    choose(family, 3, "pass")
    family.tap((5, "opponent", 1))
    family.tap((5, "theirs", Place(1, 2)))
    assert look(family, 5) == ["2H"]
    family.tap(Place(5, 2))
    choose(family, 5, "confirm")
    family.until(lambda: "Eva exchanged card 2 for Inês's card 2" in str(family.match.story[0]))

    # A block needs a hold.
    choose(family, 1, "block")
    family.hold((1, "choice", ("block",)), until=lambda: family.view.blocker == 1)

    # The last lap: a swap by dragging, whose Jack exchanges by dragging.
    family.tap("stock")
    assert look(family, 3) == ["10D"]
    family.drag((3, "held"), Place(3, 3))
    family.until(lambda: family.view.phase == "power")
    family.drag(Place(3, 4), Place(5, 1))
    family.until(lambda: family.view.turn == 5)
    family.tap("stock")
    family.until(lambda: family.view.holding)
    family.tap(Place(5, 4))
    choose(family, 5, "confirm")

    family.until(lambda: not family.view.playing)
    assert family.view.points == {1: 23, 3: 22, 5: 29}
    family.until(lambda: ((3, "sum"), "crown") in [item.key for item in family.window.scene.items])
    for seat in (1, 3, 5):
        family.tap((seat, "choice", ("next",)))
    family.until(lambda: family.view.deal == 2)
    assert (family.view.turn, family.view.totals) == (3, {1: "0", 3: "1", 5: "0"})
    assert [entry["do"] for entry in read_record(record, RULEBOOKS)[1:]].count("deal") == 2


def test_one_person_is_dealt_in_two_taps(sit):
    family = sit()
    family.tap((1, "join"))
    family.tap((1, "play"))
    family.until(lambda: family.match and len(family.faces()) == 2)
    assert family.match.alone == 1


def test_people_join_by_button_write_a_name_and_say_who_is_youngest(sit):
    family = sit(language="pt")
    family.press(3)
    family.window.key("6")
    family.tap((3, "write"))
    for letter in "joão":
        family.tap(((3, "key"), letter))
    family.tap((3, "done"))
    family.until(lambda: family.lamps() == {3, 6})
    family.tap((6, "play"))
    family.until_reading("Quem é mais novo?")
    family.tap((3, "me"))
    family.until(lambda: family.match and family.match.header.first == 3)


def test_the_lobby_says_when_there_are_no_arcade_buttons(sit):
    assert sit(hardware=False).reads("No arcade buttons found")


def test_the_lobby_says_that_a_configured_dealer_is_missing(sit, tmp_path):
    family = sit(dealer=DealerSettings(port=str(tmp_path / "dealer")))
    notice = family.until(lambda: family.snapshot.notices.get("dealer"))
    assert family.reads(str(notice))


def test_a_name_is_only_text(sit):
    entries = stacked({1: "", 3: ""}, seats={"1": "[b]{name}%s[/b]", "3": "<i>"})
    assert "[b]{name}%s[/b]" in sit(entries).texts()


def test_keys_and_on_screen_buttons_race_until_a_real_button_is_pressed(sit):
    family = sit(all_ready(stacked(HANDS, "7H")), speed=1)
    family.press(5)
    draw_and_discard(family, 1)
    assert [family.has((seat, "race")) for seat in HANDS] == [True, True, False]
    family.window.touch_down("a", *family.spot((1, "race")), frame=False)
    family.window.key("3")
    family.until(lambda: family.view.tied == (1, 3))


def test_a_late_press_is_told_its_margin(sit):
    family = sit(all_ready(stacked(HANDS, "7H")), speed=1)
    draw_and_discard(family, 1)
    family.press(3)
    family.press(1)
    family.until(lambda: any(text.startswith("+0.") for text in family.texts()))


def test_a_cupped_hand_makes_no_move(sit):
    family = sit(stacked(HANDS))
    look(family, 1)
    ready = family.spot((1, "choice", ("ready",)))
    family.window.touch_down("edge of the hand", *ready)
    family.window.touch_down("finger", *family.spot((1, "pad")))
    family.window.touch_up("edge of the hand")
    family.window.tap(*ready)
    choose(family, 3, "ready")
    choose(family, 3, "anyway")
    family.until(lambda: 3 not in family.view.unready)
    assert family.view.unready == (1, 5)


def test_one_holds_a_control_while_another_taps_it_and_it_fires_once(sit):
    family = sit(all_ready(stacked(HANDS)))
    family.window.touch_down("holder", *family.spot("stock"))
    family.tap("stock")
    family.until(lambda: family.view.holding)
    family.window.touch_up("holder")
    choose(family, 1, "discard")
    family.until_race()
    assert family.view.stock == 52 - 12 - 1


def test_a_double_tap_on_draw_does_not_discard(seated):
    table = seated(all_ready(stacked(HANDS)))
    table.choose(1, "stock")
    table.zone((1, "choice", ("discard",))).tap()
    table.frame()
    assert table.view.holding


def test_ready_with_no_look_is_asked_about(sit):
    family = sit(stacked(HANDS))
    choose(family, 1, "ready")
    family.until_reading("You have not looked yet")
    assert look(family, 1) == ["3H", "4H"]
    choose(family, 3, "ready")
    choose(family, 3, "anyway")
    family.until(lambda: family.view.unready == (1, 5))


def test_a_name_that_another_seat_has_is_refused(sit):
    family = sit()
    family.app.loop.send(Sit(1, Person("Rui")), Join(3))
    family.tap((3, "write"))
    family.until(lambda: family.has((3, "done")))
    family.window.type("Rui")
    family.until_reading("Seat 1 already has this name")
    assert not family.has((3, "done"))
    family.window.type(" Pedro")
    family.tap((3, "done"))
    family.until(lambda: [p.name for p in family.snapshot.lobby.values()] == ["Rui", "Rui Pedro"])


@pytest.mark.parametrize(("seat", "near", "far"), [(1, 1, 4), (6, 1, 4), (3, 4, 1), (4, 4, 1)])
def test_the_row_under_a_keyboard_gives_way(sit, seat, near, far):
    family = sit()
    family.tap((seat, "new"))
    family.tap((seat, "pick", "sun"))
    family.until(lambda: family.has((seat, "done")))
    assert not family.has(("options", near))
    assert family.has(("options", far))
    family.tap((seat, "done"))
    family.until(lambda: family.has(("options", near)))
    family.until(lambda: family.snapshot.lobby[seat].emblem == "sun")


def test_in_the_last_lap_each_seat_shows_whether_it_still_has_a_turn(seated):
    def signs():
        pictures = {seat: table.item(((seat, "lap"), "picture")) for seat in HANDS}
        return {seat: picture.name for seat, picture in pictures.items() if picture}

    table = seated([*all_ready(stacked(HANDS, "6H 2S")), {"seat": 1, "do": "block"}])
    assert signs() == {1: "prizes/padlock", 3: "moments/flag", 5: "moments/flag"}
    table.table.rui.draw_and_discard()
    table.wait(3.1)
    assert signs() == {1: "prizes/padlock", 5: "moments/flag"}


def test_nothing_costly_takes_the_place_of_draw_and_a_penalty_shifts_no_card(sit):
    family = sit(all_ready(stacked({1: "7S", 4: "2C"}, "7H")), speed=2)
    draw, first = family.spot((1, "choice", ("stock",))), family.spot(Place(4, 1))
    choose(family, 1, "stock")
    assert family.spot((1, "choice", ("discard",))) != draw
    choose(family, 1, "discard")
    family.until_race()
    early_draw = family.spot((4, "choice", ("stock",)))
    family.press(4)
    assert family.spot((4, "choice", ("pass",))) != early_draw
    family.tap(Place(4, 1))
    assert family.spot(Place(4, 5)) != family.spot(Place(4, 1)) == first
    assert family.spot((4, "choice", ("stock",))) == early_draw


def test_a_refused_tap_says_why(sit):
    family = sit(all_ready(stacked(HANDS)))
    family.tap(Place(3, 1))
    family.until_reading("Wait for your turn.")


def test_the_pause_hides_every_card_and_has_the_rules_the_language_and_a_stand_in(sit):
    family = sit(stacked(HANDS, rules={"target": 3}))
    family.window.touch_down("look", *family.spot((1, "pad")))
    family.until(family.faces)
    family.use_tool(3, "pause")
    family.until(lambda: family.match.paused)
    assert family.faces() == []
    family.window.touch_up("look")
    family.tap(("takeover", 5))
    family.tap("language")
    family.tap("rules")
    family.until_reading("Ganha quem chegar a 3 pontos")
    family.tap(("reader", "close"))
    family.tap(("go on", 1))
    family.until(lambda: family.view.unready == (1, 3))
    family.use_tool(1, "pause")
    family.hold("end", until=lambda: family.match is None)


@pytest.mark.parametrize("seat", [1, 2])
def test_a_paused_table_still_says_what_is_wrong(sit, seat):
    family = sit(stacked({1: "", 2: ""}), troubles={"selftest": "A wire is loose."})
    family.use_tool(seat, "pause")
    family.until_reading("Paused")
    assert family.texts().count("A wire is loose.") == (2 if seat == 1 else 1)


def test_house_rules_are_chosen_in_the_lobby(sit):
    family = sit()
    family.tap(("options", 1))
    for key in ("target", "take_discard", "seconds"):
        family.tap((key, "next"))
        family.until(
            lambda key=key: key in repr(family.snapshot.preferences.house_rules) + "seconds"
        )
    family.tap(("options", "close"))
    family.tap((1, "join"))
    family.tap((1, "play"))
    family.until(lambda: family.match)
    assert family.match.header.rules == {"target": 1, "take_discard": True}
    assert family.match.race_seconds == 1


@pytest.mark.parametrize("kiosk", [False, True])
def test_the_match_is_there_after_a_restart_and_the_lamps_were_put_out(window, tmp_path, kiosk):
    with sitting(window, tmp_path, all_ready(stacked(HANDS))) as family:
        family.tap("stock")
        family.until(lambda: family.view.holding and family.lamps())
        view = family.view
    assert family.lamps() == set()
    with sitting(window, tmp_path, kiosk=kiosk) as family:
        if not kiosk:
            family.tap(("resume", 1))
        family.until(lambda: family.match)
        assert (family.view, family.match.paused) == (view, kiosk)


def test_the_cards_of_a_second_match_are_seen_to_be_dealt_too(sit):
    family = sit(speed=1)
    for _ in range(2):
        family.app.loop.send(LoadRecord(stacked(HANDS, "7H")))
        family.until(lambda: family.match and family.has(Place(5, 4)))
        assert family.window.stage.has_moving_cards
        family.app.loop.send(EndMatch())
        family.until(lambda: not family.match and not family.has(Place(5, 4)))
