"""A phone shows the table's moments, and tells nothing before the table does."""

import re
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from kiosk.controls.offer import HINT, STOCK
from kiosk.games import GAMES
from kiosk.games.eleven.controls.offer import DISCARD
from kiosk.phones.button import RaceButton
from kiosk.phones.served import served_files
from kiosk.table import inputs
from kiosk.table.helps import Helps
from kiosk.table.snapshot import Button
from tests.games.eleven.screen.positions import sample
from tests.games.real.rig import by_hand
from tests.phones import scenes
from tests.table.deals import stacked
from tests.table.seat.devices import Phones
from tests.table.seat.test_eleven import having_drawn


def groups(page):
    return [*page.layout.scores, *page.layout.table, *page.layout.hand]


def as_seen(page):
    return replace(page, view=None, prompt=0)


def test_a_duel_looks_the_same_whoever_wins_but_for_the_hands():
    pages = []
    for shape in ("paper", "scissors"):
        phones = scenes.tie()
        phones.tap(1, HINT, ("throw", shape))
        phones.tap(3, ("throw", "rock"))
        page = phones.page(1)
        assert page.layout.moment.hands == {1: f"hands/{shape}", 3: "hands/rock"}
        pages.append(as_seen(replace(page, layout=replace(page.layout, moment=None))))
    assert pages[0] == pages[1]


def test_no_race_button_stays_to_tell_who_has_lost_a_duel():
    snapshot, told = scenes.duel().table.snapshot, []
    phone = SimpleNamespace(translate=str, tell=lambda button: told.append(button.label))
    for seat in (1, 3):
        RaceButton(GAMES, print, phone).follow(seat, replace(snapshot, buttons={seat: Button()}))
    assert told == ["", ""]


def going_out():
    phones = Phones(sample("going-out"))
    seat, offer = phones.match.view.turn, lambda: phones.hand(phones.match.view.turn).offer
    phones.pick(seat, "9C")
    phones.tap(seat, offer().choices[0].tap)
    phones.tap(seat, offer().hand[0].tap, DISCARD)
    return phones


def real_count():
    phones = Phones(table=by_hand("gringo", (1, 3)))
    phones.table.score({1: 3, 3: 20})
    return phones


@pytest.mark.parametrize("counted", [scenes.count, going_out, real_count])
def test_a_touch_on_a_phone_skips_the_count(counted):
    phones = counted()
    phones.table.run_until(lambda: phones.match.moments[0].name == "count")
    phones.table.wait(1)
    page = phones.page(min(phones.match.on_phone))
    phones.table.send(inputs.Tapped(page.seat, (page.skips,), page.prompt, by_phone=True))
    assert (phones.match.keeps_a_secret, phones.page(page.seat).skips) == (False, None)


@pytest.mark.parametrize("counted", [scenes.count, going_out, real_count])
def test_no_sum_crown_or_score_is_told_until_the_count_is_over(counted):
    phones = counted()
    seats, before = sorted(phones.match.on_phone), set()
    while phones.match.keeps_a_secret:
        for page in map(phones.page, seats):
            assert (page.status, page.story, page.score) == ("Look at the screen!", "", "0 points")
            before |= {(group.picture, group.note) for group in groups(page)}
            assert all("face down" in tile.label for group in groups(page) for tile in group.tiles)
        phones.table.wait(0.5)
    assert before
    assert {note.removesuffix(" · blocker") for _, note in before} <= {"", "0 points"}
    assert "prizes/crown" not in dict(before)
    assert "prizes/crown" in [group.picture for group in groups(phones.page(seats[0]))]


def test_eleven_turns_no_card_up_while_going_out_is_still_showing():
    phones = going_out()
    page = phones.page(1)
    assert page.layout.moment.name == "out"
    assert {tile.face for group in groups(page) for tile in group.tiles} == {None}


def test_a_claim_shows_its_card_and_who_got_it():
    phones = having_drawn()
    phones.pick(1, "KD")
    phones.tap(1, DISCARD)
    phones.settle()
    phones.table.ze.press()
    phones.tap(2, STOCK)
    moment = phones.page(1).layout.moment
    assert (moment.name, moment.seats, moment.card.face) == ("claim", (4,), "KD")


def test_only_a_person_with_the_memory_help_still_sees_their_cards():
    phones = Phones(stacked({1: "7S 2H 3H 4H", 3: ""}))
    phones.table.send(inputs.ChooseHelps(1, Helps(large_print=True, memory=True, hints=False)))
    for seat in (1, 3):
        phones.tap(seat, ("ready",))
    assert [phones.faces(seat)["Your cards"] for seat in (1, 3)] == [["3H", "4H"], []]
    assert [phones.page(seat).large_print for seat in (1, 3)] == [True, False]
    assert [HINT in phones.controls(seat) for seat in (1, 3)] == [False, True]


def test_every_picture_that_a_page_names_is_served():
    named = re.findall(r"'([a-z]+/[a-z-]+)'", repr([*map(scenes.page, scenes.SCENES)]))
    assert len(set(named)) > 30
    assert {f"/art/{name}.svg" for name in named} <= served_files().keys()
