"""The lobby, the pause, the codes, and all that comes and goes by itself on a television."""

from types import SimpleNamespace

import pytest

from kiosk.games import GAMES
from kiosk.locale import say
from kiosk.screen.board.edge import Area
from kiosk.screen.scene import Bitmap, CardItem, Stamp, Text
from kiosk.table import inputs
from kiosk.table.archive import FamilyFigures
from kiosk.table.journal import Unfinished
from kiosk.table.options import match_options
from kiosk.table.people import Person
from tests.screen.overdraw import MOST_SCREENS
from tests.screen.tv.eyes import faults_of
from tests.screen.tv.sofa import NO_NETWORK, Sofa, invitation
from tests.table.deals import all_ready, stacked

EVERYBODYS = invitation().code
languages = pytest.mark.parametrize("language", ["en", "pt"])


def at_the_end_of_a_deal(sofa):
    while sofa.match.view.playing or sofa.match.moments:
        sofa.step()


def invite(sofa, seat, code):
    sofa.table.send(inputs.OnPhone(seat, False), inputs.AskPhone(seat), inputs.Invite(seat, code))


@languages
@pytest.mark.parametrize("shared", [invitation(), invitation(hotspot=True), NO_NETWORK])
def test_everybodys_code_shows_whenever_no_deal_is_being_played(shared, language):
    sofa = Sofa(language)
    sofa.table.send(inputs.InviteAll(shared))

    def check():
        assert sofa.codes() == [code for code in (shared.wifi_code, shared.code) if code]
        assert faults_of(sofa.scene()) == set()
        assert not sofa.reads("everybody")

    check()
    assert sofa.reads(shared.wifi or "Wi-Fi")
    sofa.start("gringo", 4)
    assert sofa.codes() == []
    sofa.table.send(inputs.Pause(True, by=1))
    check()
    assert sofa.reads(sofa.translate(say("{name} paused the game", name="Inês")))
    sofa.table.send(inputs.Pause(False))
    at_the_end_of_a_deal(sofa)
    check()
    sofa.table.send(inputs.EndMatch())
    assert sofa.table.snapshot.ending
    check()


@languages
@pytest.mark.parametrize("game", GAMES)
def test_the_lobby_shows_who_is_seated_and_every_option_in_turn(game, language):
    sofa, told = Sofa(language), []
    sofa.sit([1, 2, 3, 4, 5], [6], game)
    for index in range(len(match_options(GAMES[game].rules, sofa.table.snapshot.preferences))):
        option = match_options(GAMES[game].rules, sofa.table.snapshot.preferences)[index]
        value = next(each for each in reversed(option.values) if each != option.value)
        sofa.table.send(option.choose(value))
        told += sofa.translate(option.rule.describe(value)).split()
    read = set()
    for _ in range(8):
        scene = sofa.scene()
        assert faults_of(scene) == set()
        read |= {word for i in scene.items if isinstance(i, Text) for word in i.text.split()}
        sofa.table.wait(10)
    assert {*told, "Inês", "Lurdes", "Eva"} <= read
    assert ("Juca" in read) == bool(GAMES[game].levels)
    sofa.table.send(inputs.AskAge(True))
    assert sofa.reads(sofa.translate(say("Who is the youngest?")))
    assert faults_of(sofa.scene()) == set()


@languages
def test_the_lobby_names_the_match_that_can_be_gone_on_with(language):
    sofa = Sofa(language)
    sofa.table.send(inputs.OfferToResume(Unfinished(1, stacked(dict.fromkeys(range(1, 7), "")))))
    assert sofa.reads("Gringo: Inês, Avó Lurdes, Rui")
    assert faults_of(sofa.scene()) == set()


@languages
@pytest.mark.parametrize("game", ["gringo", "eleven"])
@pytest.mark.parametrize("code", [invitation("rui"), invitation("rui", hotspot=True)])
def test_a_seats_code_says_whose_it_is_and_hides_no_card(game, code, language):
    sofa = Sofa(language)
    sofa.start(game, 6)
    invite(sofa, 3, code)
    scene = sofa.scene()
    assert sofa.codes() == [rows for rows in (code.wifi_code, code.code) if rows]
    assert any(i.key[0] == (3, "invitation") and "Rui" in i.text for i in texts_of(scene))
    box = next(item for item in scene.items if item.key == ((3, "invitation"), "box"))
    cards = [Area.of(i.pose, i.width, i.height) for i in scene.items if isinstance(i, CardItem)]
    assert not any(map(Area.of(box.pose, box.width, box.height).meets, cards))
    assert faults_of(scene) == set()
    sofa.table.send(inputs.Pause(True))
    large = max((i for i in sofa.scene().items if isinstance(i, Bitmap)), key=lambda i: i.size)
    assert (large.rows, sofa.codes()[-1]) == (code.wifi_code or code.code, EVERYBODYS)
    assert faults_of(sofa.scene()) == set()


def texts_of(scene):
    return [item for item in scene.items if isinstance(item, Text)]


def test_two_seats_codes_take_turns():
    sofa, codes = Sofa(), {1: invitation("one"), 2: invitation("two")}
    sofa.sit([1, 2])
    for seat, code in codes.items():
        invite(sofa, seat, code)
    for seat in 1, 2, 1:
        assert sofa.codes() == [EVERYBODYS, codes[seat].code]
        sofa.table.wait(10)


def test_a_seats_code_does_not_keep_everybodys_off_the_screen_between_deals():
    sofa, code = Sofa(), invitation("rui")
    sofa.start("gringo", 2)
    at_the_end_of_a_deal(sofa)
    invite(sofa, 1, code)
    for rows in code.code, EVERYBODYS, code.code:
        assert sofa.codes() == [rows]
        sofa.table.wait(10)


def test_a_long_notice_is_read_out_page_by_page_and_goes_by_itself():
    sofa, words, read = Sofa(), [f"word{n}" for n in range(60)], set()
    sofa.table.deal({1: "", 3: ""})
    sofa.table.send(inputs.Notify("settings", " ".join(words)))
    for _ in range(4):
        scene = sofa.scene()
        assert faults_of(scene) == set()
        read |= {word for item in texts_of(scene) for word in item.text.split()}
        sofa.table.wait(10)
    assert read >= {*words}
    assert not sofa.reads("word")
    sofa.table.send(inputs.Pause(True))
    assert sofa.reads("word0")


@languages
def test_an_arrival_is_greeted_and_then_shown_in_the_pause(language):
    sofa = Sofa(language)
    sofa.table.deal({1: "", 3: ""})
    sofa.table.send(inputs.Join(5))
    greeting = sofa.translate(say("You are in the next deal"))
    assert sofa.reads(greeting)
    assert faults_of(sofa.scene()) == set()
    sofa.table.wait(6)
    assert not sofa.reads(greeting)
    sofa.table.send(inputs.Pause(True))
    assert sofa.reads(sofa.translate(say("Next deal")))
    assert faults_of(sofa.scene()) == set()


def test_the_longest_names_are_cut_short_and_push_nothing_out_of_place():
    sofa = Sofa("pt")
    sofa.table.send(
        *(inputs.Sit(seat, Person(f"{seat} Maria Wanda Magalhães")) for seat in range(1, 7))
    )
    scenes = [sofa.scene()]
    sofa.table.send(*(inputs.OnPhone(seat, True) for seat in range(1, 7)), inputs.Start(1))
    scenes += sofa.play(60)
    faults = {fault for scene in scenes for fault in faults_of(scene)}
    assert faults
    assert [fault for fault in faults if "is cut short" not in fault] == []


@languages
def test_a_record_that_falls_is_celebrated(language):
    figures = FamilyFigures(records={"best_ms": SimpleNamespace(value=900)})
    sofa = Sofa(language, archive=SimpleNamespace(family=lambda: figures))
    sofa.table.deal({1: "", 3: ""}, "7S")
    sofa.table.ines.draw_and_discard()
    sofa.table.rui.press(after_ms=400)
    sofa.table.wait(2)
    assert sofa.reads(sofa.translate(say("New record!")))
    assert faults_of(sofa.scene()) == set()


def test_a_key_still_races():
    sofa = Sofa()
    sofa.table.deal({1: "", 3: ""}, "7S")
    sofa.table.ines.draw_and_discard()
    sofa.table.wait(0.4)
    sofa.screen.key("3", True, Stamp(sofa.table.now))
    sofa.scene()
    sofa.table.wait(0.5)
    assert sofa.match.view.caller == 3


def rest(sofa, seconds=61):
    sofa.scene()
    sofa.table.wait(seconds)
    sofa.scene()
    sofa.scene()


@pytest.mark.parametrize("message", [inputs.PhoneUsed(), inputs.Sit(2, Person("Eva"))])
def test_the_code_stays_up_while_it_rests_and_a_phone_wakes_it(message):
    sofa = Sofa(idle_s=60)
    for rests in 1, 2:
        for _ in range(rests):
            rest(sofa)
        assert (sofa.codes(), sofa.reads("Seat 6")) == ([EVERYBODYS], False)
        assert bool(sofa.match) == (rests == 1)
        assert faults_of(sofa.scene()) == set()
        sofa.table.send(message, *[inputs.Leave(2)] * (rests == 2))
        sofa.scene()
        assert sofa.reads("Seat 6")


def test_a_dim_television_moves_its_code_about_and_plays_no_demo_to_those_seated():
    sofa, places = Sofa(idle_s=60), set()
    sofa.sit([1])
    for _ in range(3):
        rest(sofa)
        assert sofa.match is None
        places |= {item.pose for item in sofa.scene().items if isinstance(item, Bitmap)}
    assert len(places) == 3


def test_a_match_that_is_started_during_the_demo_is_not_ended_with_it():
    sofa = Sofa(idle_s=60)
    rest(sofa)
    sofa.table.send(inputs.Sit(1, Person("Inês")), inputs.Start(1))
    rest(sofa, 1)
    assert sofa.match.people == [1]


def test_in_the_real_window_a_race_opens_and_no_moment_blends_too_much(film):
    moves = [{"seat": 1, "do": "draw"}, {"seat": 1, "do": "discard"}]
    entries = all_ready(stacked(dict.fromkeys(range(1, 7), ""), "7S")) + moves
    with film.table(entries, size=(1024, 600), tv=True) as family:
        family.until_race()
        film.wait(0.3)
        film.press(3)
        film.wait(0.2)
        assert family.view.caller == 3
        assert film.most_blended(1.2, every=0.1) <= MOST_SCREENS
        assert faults_of(family.window.scene) == set()
