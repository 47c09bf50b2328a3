"""The real program in the real window, with mock pins and the simulated dealer on its port."""

import json

import pytest

from kiosk.dealer.simulator import Simulator, Twin
from kiosk.screen import theme
from kiosk.settings import DealerSettings, RaceSettings, load
from tests.app.family import sitting
from tests.games.real.rig import header

ANGLES = DealerSettings().angles


@pytest.fixture
def dealer():
    with Simulator(speed=50) as simulator:
        yield simulator


@pytest.fixture(autouse=True)
def short_holds(monkeypatch):
    monkeypatch.setattr(theme, "HOLD_S", 0.1)


def hold(family, seat, do):
    before = family.match.prompts
    family.hold((seat, do), lambda: family.match.prompts != before)


def go_on(family):
    for seat in sorted(family.match.players):
        family.hold((seat, "next"), lambda seat=seat: seat not in family.match.awaited)


def at_rest(family):
    family.until(lambda: not family.view.hopper.is_running)


def enter(family, seat, *keys):
    if not family.has((seat, "erase")):
        family.hold((seat, "enter"), lambda: family.has((seat, "erase")))
    for key in keys:
        # The table ignores a tap on a keypad that has only just changed, so each waits its turn.
        before = family.match.hand(seat).offer
        family.tap((seat, key) if key == "kind" else (seat, "key", key))
        family.until(lambda before=before: family.match.hand(seat).offer != before)
    family.tap((seat, "ok"))
    family.until(lambda: not family.has((seat, "erase")))


def seats_hit(dealer):
    """From where the cards really went."""
    thrown = dealer.mechanism.thrown
    return [next(s for s, at in enumerate(ANGLES, 1) if abs(at - angle) < 1) for angle in thrown]


def test_a_whole_game_of_gringo_with_the_dealer(sit, dealer, gringo, tmp_path):
    family = sit(dealer=DealerSettings(port=dealer.port))
    family.tap(("real", 1))
    family.press(1, 3)
    family.until(lambda: len(family.snapshot.lobby) == 2)
    family.tap((1, "play"))
    family.tap((1, "me"))
    family.until_reading("Shuffle all 52 cards")
    hold(family, 1, "load")
    family.until_reading("The next card is for Player 1")

    family.hold("stock", lambda: family.view.turn == 3)
    at_rest(family)
    family.press(3)
    family.press(1)
    family.until_reading("+0.0")
    assert family.lamps() == {3}
    hold(family, 3, "wrong")
    at_rest(family)

    dealer.mechanism.snags = 2
    hold(family, 3, "draw")
    family.until_reading("A card is stuck")
    hold(family, 1, "retry")
    at_rest(family)

    hold(family, 1, "block")
    family.until_reading("Last lap")
    dealer.mechanism.cards = 0
    hold(family, 3, "draw")
    family.until_reading("but 41 should be left")
    hold(family, 3, "retry")
    family.until_reading("Shuffle the discards")
    dealer.mechanism.cards = 2
    hold(family, 3, "retry")
    family.until_reading("This is the last turn")
    at_rest(family)
    assert seats_hit(dealer) == [1, 3] * 4 + [1, 3, 3, 3]

    hold(family, 1, "count")
    enter(family, 1, "A", "KR", "10")
    enter(family, 3, "kind", "−", "2")
    family.until_reading("Player 3 wins")
    assert family.view.sheet == ({1: 8, 3: -2},)
    assert {"Game 1", "Points", "−2"} <= set(family.texts())
    go_on(family)
    family.until_reading("Game 2: Player 3 starts.")
    listed = json.loads(gringo("history", "--json", "--data", tmp_path / "data").stdout)
    assert (listed["game"], listed["deals"]) == ("gringo-real", 1)


def test_a_whole_match_of_eleven_with_no_dealer(sit):
    family = sit([header("eleven", [1, 2, 4, 6], levels=[1, 3])], upright=True)
    assert not family.has((1, "load"))
    family.press(4)
    family.until_reading("Zé claimed the discard!")
    family.until_race("open")
    for scores in ("0", "25", "7", "110"), ("40", "0", "8", "9"):
        hold(family, 2, "count")
        for seat, total in zip((1, 2, 4, 6), scores, strict=True):
            enter(family, seat, *(["kind"] if family.view.deal == 1 else []), *total)
        family.until(lambda: not family.view.playing)
        if not family.view.over:
            go_on(family)
    family.until_reading("Zé has won the match!")
    assert family.view.totals == {1: "40", 2: "25", 4: "15", 6: "119"}
    hold(family, 1, "undo")
    assert family.app.store.unfinished()
    enter(family, 6, "1", "9")
    family.hold((1, "next"), lambda: family.match is None)
    (stored,) = family.app.store.matches(9)
    assert (stored.finished, stored.deals, stored.standings[6].total) == (True, 2, "129")
    assert sorted(player.wins for player in family.app.store.players()) == [0, 0, 1, 1]


def test_an_unplugged_dealer_is_said_and_done_without(sit, dealer):
    family = sit([header("gringo", [2, 5])], dealer=DealerSettings(port=dealer.port))
    hold(family, 2, "load")
    family.until_reading("The next card is for")
    dealer.unplug()
    family.until(lambda: not family.snapshot.dealer.is_ready)
    hold(family, 2, "draw")
    family.until_reading("Check its cable, or deal by hand")
    hold(family, 5, "manual")
    family.until_reading("Give by hand: 1 card (Avó Lurdes).")
    family.press(5)
    family.until_reading("Eva called Gringo!")


def test_a_dealer_with_earlier_firmware_deals_and_the_table_says_there_is_newer(sit):
    with Simulator(speed=50, chip=Twin(revision=1)) as dealer:
        family = sit([header("gringo", [2, 5])], dealer=DealerSettings(port=dealer.port))
        family.until_reading("There is newer firmware for the dealer")
        hold(family, 2, "load")
        family.until_reading("The next card is for")
    assert seats_hit(dealer) == [2, 5] * 4


def test_a_card_to_put_back_is_asked_for_once(sit, dealer):
    family = sit([header("gringo", [1, 3])], dealer=DealerSettings(port=dealer.port), upright=True)

    def undo():
        at_rest(family)
        hold(family, 1, "undo")
        family.until_reading("Undone:")
        return [text for text in family.texts() if "Put the card back" in text]

    hold(family, 1, "load")
    family.until_reading("The next card is for")
    hold(family, 1, "draw")
    assert undo() == ["Put the card back in the dealer."]
    hold(family, 1, "draw")
    family.until_race("open")
    family.press(3)
    hold(family, 3, "wrong")
    assert undo() == ["Put the card back in the dealer."]


def test_a_settled_tie_is_told_to_both_and_the_board_is_drawn_whole(sit):
    family = sit([header("gringo", [1, 3])], race=RaceSettings(tie_ms=200))
    family.until_race("open")
    family.press(1, 3)
    family.until_reading("A tie!")
    hold(family, 3, "win")
    assert {"You won the tie!", "You lost the tie"} <= set(family.texts())


def test_a_card_in_flight_when_the_table_stopped_is_asked_about(window, dealer, tmp_path):
    moves = [{"do": "deal", "hands": {}, "stock": []}, {"seat": 1, "do": "load"}, {"do": "launch"}]
    port = DealerSettings(port=dealer.port)
    with sitting(window, tmp_path, [header("gringo", [1, 3]), *moves]):
        pass
    with sitting(window, tmp_path, dealer=port) as family:
        family.until(lambda: family.snapshot.dealer.is_ready)
        family.tap(("resume", 1))
        family.until_reading("Did the card come out?")
        hold(family, 3, "arrived")
        family.until_reading("The next card is for Inês")
    assert seats_hit(dealer) == [3, *[1, 3] * 3]


def test_nothing_but_a_race_button_answers_to_a_brush(sit, dealer):
    family = sit([header("gringo", [1, 3])], dealer=DealerSettings(port=dealer.port))

    def sensitive():
        family.until(lambda: not family.match.moments)
        return {
            zone.key[1] for zone in family.window.scene.zones if zone.tap or zone.press or zone.race
        }

    hold(family, 1, "load")
    family.until_reading("The next card is for")
    assert sensitive() == {"race"}
    hold(family, 1, "draw")
    family.until_race("open")
    family.press(1)
    family.until_reading("Inês called Gringo!")
    assert sensitive() == {"race"}
    hold(family, 1, "accident")
    hold(family, 1, "count")
    family.tap((1, "shut"))
    family.until(lambda: family.has((1, "enter")))
    assert sensitive() == set()


def open_calibration(family):
    for key in ("more", 1), "service", "dealer":
        family.tap(key)


def test_a_seat_is_calibrated_with_test_throws_and_saved(sit, dealer, tmp_path):
    config = tmp_path / "gringo.toml"
    config.write_text("# ours\n")
    family = sit(dealer=DealerSettings(port=dealer.port), config=config)
    open_calibration(family)
    for key in (2, "angle", 10), (2, "angle", -1), (2, "strength", 5), (2, "throw"):
        family.tap(key)
    family.until(lambda: family.snapshot.dealer.trial == "dealt")
    assert dealer.mechanism.thrown == [pytest.approx(ANGLES[1] + 9, abs=0.3)]
    family.tap("save")
    family.until_reading("Saved")
    saved = load(config).dealer
    assert saved.angles == (ANGLES[0], ANGLES[1] + 9, *ANGLES[2:])
    assert saved.strengths[1] == dealer.mechanism.strength == DealerSettings().strengths[1] + 5


def test_angles_that_cannot_be_saved_are_not_said_to_be(sit, tmp_path):
    config = tmp_path / "gringo.toml"
    config.write_text("[dealer\n")
    family = sit(config=config)
    open_calibration(family)
    family.tap((1, "angle", 1))
    family.tap("save")
    family.until_reading("gringo.toml")
    assert not family.reads("Saved")
    assert not family.has((1, "throw"))
