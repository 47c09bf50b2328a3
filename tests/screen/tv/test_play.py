"""Whatever is played, a television can be read from a sofa and gives nothing away."""

import json
import re
from random import Random

import msgspec
import pytest

from docs.snap import SNAP
from kiosk.dealer import states
from kiosk.games import GAMES
from kiosk.screen.scene import CardItem
from kiosk.screen.tv import television
from kiosk.screen.tv.layout import OVERLAY
from kiosk.table import inputs, lobby
from kiosk.table.games import Games
from kiosk.table.phone_seats import PhoneSeats
from tests.games import pupils
from tests.games.eleven.screen.positions import full_table, record
from tests.games.real.test_board import a_deal
from tests.screen.tv.eyes import Area, faults_of
from tests.screen.tv.sofa import SEATINGS, Sofa

CARD = re.compile(r'"((?:10|[2-9AJQK])[SHDC])"')
WITH_SNAP = Games(*GAMES.listed, SNAP)
languages = pytest.mark.parametrize("language", ["en", "pt"])


def tables(*names):
    """Each game at two, four and six seats, if it can be played by so many."""
    seats = {name: WITH_SNAP[name].rules.players for name in names}
    return [(name, n) for name, each in seats.items() for n in (2, 4, 6) if n in each]


def faults_in(scenes):
    return {fault for scene in scenes for fault in faults_of(scene)}


def podium_of(sofa):
    sofa.table.send(inputs.EndMatch())
    sofa.table.wait(8)
    return sofa.scene()


@languages
@pytest.mark.parametrize(
    ("game", "count"), tables("gringo", "eleven", "gringo-real", "eleven-real", "snap")
)
def test_every_scene_of_random_play_can_be_read(game, count, language, times):
    for seed in range(times(1, 6)):
        sofa = Sofa(language, seed + count + 100 * (language == "pt"), games=WITH_SNAP)
        sofa.start(game, count)
        assert faults_in(sofa.play(times(70, 900))) == set()
        assert sum("do" in entry for entry in sofa.table.journal) > 5
        assert faults_of(podium_of(sofa)) == set()


@languages
@pytest.mark.parametrize(
    ("game", "seats"), [(g, s) for g in ("gringo", "eleven") for s in ((1,), SEATINGS[4])]
)
def test_every_note_of_a_lesson_can_be_read(game, seats, language):
    sofa = Sofa(language)
    pupils.begin(sofa.table, game, seats, seats)
    for note in pupils.notes(sofa.table):
        sofa.table.wait(12 * bool(sofa.match.moments))
        assert faults_of(sofa.scene()) == set()
        assert sofa.reads(sofa.translate(note.words))


@languages
@pytest.mark.parametrize("game", ["gringo", "eleven"])
def test_so_can_all_that_the_dealer_has_to_say(game, language):
    sofa, found = None, set()
    for table in a_deal(game):
        table.send(inputs.UseTv(True), states.ready("a port", states.REVISION))
        sofa = sofa or Sofa(language, table=table)
        found |= faults_of(sofa.scene())
    assert found == set()


def test_six_seats_of_melds_can_be_read_and_no_code_would_hide_one():
    sofa = Sofa()
    sofa.table.send(inputs.LoadRecord(record(full_table())))
    scene = sofa.scene()
    faces = [item for item in scene.items if isinstance(item, CardItem) and "laid" in item.key]
    assert len(faces) == sum(len(meld.cards) for meld in sofa.match.view.melds) > 40
    assert min(min(card.height / 1.4, card.width * 1.1) * 0.62 for card in faces) >= 32
    assert not any(Area.of(*OVERLAY).meets(Area.of(c.pose, c.width, c.height)) for c in faces)
    assert faults_of(scene) == set()


def test_the_last_levels_and_a_full_score_sheet_can_be_read():
    sofa = Sofa("pt")
    sofa.table.send(inputs.LoadRecord([lobby.bots_only(GAMES["eleven"], 4)]))
    for level in range(1, 6):
        sofa.table.run_until(lambda n=level: len(sofa.match.view.sheet) == n)
        sofa.table.run_until(lambda: not sofa.match.moments)
        assert sofa.reads("Total")
        assert faults_of(sofa.scene()) == set()


def test_small_print_is_caught(monkeypatch):
    monkeypatch.setattr(television, "legible", lambda item: item)
    sofa = Sofa(games=WITH_SNAP)
    sofa.start("snap", 2)
    assert any(fault.endswith(" px") for fault in faults_of(sofa.scene()))


def with_hidden_cards_changed(table, rng):
    """The journal, in whose last deal the cards that nobody has been shown have changed places."""
    first = max(n for n, entry in enumerate(table.journal) if entry.get("do") == "deal")
    public = msgspec.json.encode([table.match.events, table.view]).decode()
    text = json.dumps(table.journal[first:])
    hidden = sorted({*CARD.findall(text)} - {*CARD.findall(public)})
    others = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
    changed = CARD.sub(lambda card: f'"{others.get(card[1], card[1])}"', text)
    return table.journal[:first] + json.loads(changed)


def scene_from(table, journal):
    """After a restart, with half the phones lost and everybody trying to look."""
    own, table.journal = table.journal, journal
    sofa, table.journal = Sofa(table=table.restarted()), own
    for seat in sofa.match.people:
        sofa.table.send(inputs.OnPhone(seat, seat > 3), inputs.OpenHand(seat))
        sofa.table.send(inputs.Press(seat, sofa.table.now, held=True))
    sofa.table.wait(0.5)
    return sofa.scene().items


def compare_twins(game, count, steps):
    sofa, rng, compared = Sofa(seed=count), Random(count), 0
    sofa.start(game, count)
    for step, _ in enumerate(sofa.play(steps)):
        # A robot's next move does depend on its cards.
        if step % 4 == 0 and sofa.match.view.asks.keys() & sofa.match.people:
            table, changed = sofa.table, with_hidden_cards_changed(sofa.table, rng)
            compared += changed != table.journal
            assert scene_from(table, table.journal) == scene_from(table, changed), "They differ"
    assert compared > 2


@pytest.mark.parametrize(("game", "count"), tables("gringo", "eleven"))
def test_changing_the_hidden_cards_changes_no_scene(game, count, times):
    compare_twins(game, count, times(60, 900))


@pytest.mark.parametrize("game", ["gringo", "eleven"])
def test_a_screen_that_shows_a_hand_is_caught(game, monkeypatch):
    monkeypatch.setattr(PhoneSeats, "is_on_tv", False)
    with pytest.raises(AssertionError, match="They differ"):
        compare_twins(game, 4, 60)
