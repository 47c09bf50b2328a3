"""The manual's example: a third game works at the table with nothing of it in `kiosk`."""

from pathlib import Path
from random import Random

import pytest
from babel.messages import extract

from docs.snap import SNAP
from docs.snap.rules import PACK
from kiosk.controls.offer import HINT, NEXT, STOCK
from kiosk.games import GAMES
from kiosk.locale.catalog import catalog
from kiosk.rules.actions import Deal, Draw, Race
from kiosk.rules.game import Refused
from kiosk.rules.record import header_of
from kiosk.table import inputs
from kiosk.table.games import Games
from tests.app.family import sitting
from tests.phones.client import Phone
from tests.table.seat.devices import Panels, Phones

ONLY_SNAP = Games(SNAP)
HEADER = {"format": 1, "game": "snap", "seats": {"1": "Inês", "4": "Zé"}, "first": 1}
STOCK_CARDS = ["KS", "KH", *(card for card in PACK if card not in ("KS", "KH"))]
DEALT = [HEADER, {"do": "deal", "hands": {"1": [], "4": []}, "stock": STOCK_CARDS}]


def turn(at, presser=None):
    at.tap(at.match.view.turn, STOCK)
    at.table.show_card()
    at.table.presses({presser: 300} if presser else {})
    at.table.wait(5)


@pytest.mark.parametrize("device", [Panels, Phones])
def test_a_whole_match_with_a_right_call_a_wrong_one_and_a_restart(device):
    at = device(DEALT, games=ONLY_SNAP)
    turn(at)
    turn(at, presser=4)
    assert (at.match.view.won, at.match.view.top) == ({1: 0, 4: 2}, None)
    at = device(table=at.table.restarted(), games=ONLY_SNAP)
    turn(at, presser=4)
    assert at.match.view.won == {1: 0, 4: 1}
    while at.match.view.playing:
        turn(at)
    assert str(at.match.story[0]) == "The most cards: Zé."
    at.tap(1, NEXT)
    ze = at.table.summary.standings[4]
    assert (ze.total, ze.wins, ze.right_calls, ze.wrong_calls) == ("1", 1, 1, 1)


def test_in_the_real_program_on_the_screen_and_a_phone_then_resumed_and_in_the_history(
    window, tmp_path
):
    options = {"games": ONLY_SNAP, "speed": 50}
    with sitting(window, tmp_path, DEALT, **options) as family:
        family.app.loop.send(inputs.AskPhone(4))
        url = family.until(lambda: getattr(family.snapshot.invitations.get(4), "url", ""))
        phone = Phone(url, speed=50)
        family.tap("stock")
        family.until(lambda: phone.page and phone.page.get("asked"))
        phone.tap(*STOCK)
        family.until(lambda: phone.faces() == ["KS", "KH"] and 1 in family.view.asks)
        phone.close()
    with sitting(window, tmp_path, **options) as family:
        family.tap(("resume", 1))
        family.until(lambda: family.match and sorted(family.faces()) == ["KH", "KS"])
        while left := family.view.stock:
            family.until(lambda: family.view.asks)
            family.tap("stock")
            family.until(lambda left=left: family.view.stock < left)
        family.tap((1, "choice", NEXT))
        family.until(lambda: not family.match)
        family.tap((1, "another"))
        family.tap(("family", 1))
        family.tap(("tab", "matches"))
        family.until_reading("Snap")
        assert family.reads("Inês")


def test_the_lobby_starts_it_and_offers_no_lesson_no_robot_and_no_real_cards(sit):
    family = sit(games=ONLY_SNAP)
    family.press(1, 4)
    family.until(lambda: len(family.snapshot.lobby) == 2)
    assert [part for part in ("Learn", "robot", "Robot", "Real cards") if family.reads(part)] == []
    family.app.loop.send(inputs.Start(1))
    assert family.until(lambda: family.match).view.stock == len(PACK)


def test_the_shipped_table_knows_nothing_of_it():
    assert "snap" not in GAMES
    sources = (Path(__file__).parents[1] / "kiosk").rglob("*.py")
    assert [path for path in sources if "docs.snap" in path.read_text("utf-8")] == []


def test_with_no_robot_to_advise_the_bulb_only_switches_the_tips():
    phones = Phones(DEALT, games=ONLY_SNAP)
    phones.tap(1, HINT)
    assert "Press your button" in phones.page(1).hint
    phones.tap(1, HINT)
    assert not phones.page(1).hint


def test_in_random_play_no_card_is_lost_and_a_refusal_changes_nothing():
    rng = Random(0)
    for _ in range(20):
        game = SNAP.rules.start(header_of(HEADER))
        game.apply(game.chance(lambda cards: rng.sample(cards, len(cards))))
        while not (before := game.position()).over:
            races = [Race(seats) for seats in ((), (1,), (4,), (1, 4), (2,))]
            try:
                game.apply(rng.choice([Draw(1), Draw(4), Draw(2), Deal({}, ()), *races]))
            except Refused:
                assert game.position() == before
            held = [card for hand in game.position().hands.values() for card in hand]
            assert sorted(held + game._centre.stock + game._centre.pile) == sorted(PACK)


def test_all_that_it_says_is_in_portuguese_too():
    found = extract.extract_from_dir(SNAP.folder, keywords={"say": None})
    texts = [text for _, _, text, _, _ in found]
    assert len(texts) > 5
    assert [text for text in texts if catalog("pt").gettext(text) == text] == []
