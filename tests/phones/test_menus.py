"""A phone does all that a seat does. These go from page to page on a fake clock."""

from concurrent.futures import Future
from random import Random
from types import SimpleNamespace

import pytest

from kiosk.games import GAMES
from kiosk.locale.catalog import Translator
from kiosk.phones import PhoneServices
from kiosk.phones.menus import Holder, Menus
from kiosk.phones.served import served_files
from kiosk.rules.game import Refused
from kiosk.table import inputs
from kiosk.table.archive import FamilyFigures
from kiosk.table.helps import EASY
from kiosk.table.people import Person
from tests.table.deals import all_ready, stacked

DEALT = all_ready(stacked({1: "7S 2H 3H 4H", 3: "7D 5C 6C 8C"}, "9H"))


def done(old, new):
    future = Future()
    future.set_result(None)
    return future


class Handset:
    def __init__(self, table, seat=0, language="en"):
        self.table, self.seat, self.put, self.stops = table, seat, Translator(language), []
        archive = SimpleNamespace(family=FamilyFigures, rename=done)
        self.menus = Menus(PhoneServices(GAMES, table.send, archive, lambda: self.stops.append(1)))

    @property
    def menu(self):
        snapshot = self.table.snapshot
        seat = self.seat if self.seat in snapshot.on_phone else 0
        holder = Holder(seat, False, True, snapshot.on_phone, self._take)
        return self.menus.show(snapshot, holder, self.put, self.table.now)

    @property
    def items(self):
        return [*(item for each in self.menu.sections for item in each.items), *self.menu.buttons]

    def tap(self, tap, after_s=0.4):
        assert self.menu
        self.table.wait(after_s)
        if self.menu:
            self.menus.tap(tap)

    def choose(self, *labels):
        for label in labels:
            self.tap(next(item.tap for item in self.items if item.label == label and item.tap))

    def type(self, text):
        self.tap((*self.menu.field.tap, text))

    def _take(self, seat, person):
        moving = [inputs.Leave(self.seat)] if self.seat not in (0, seat) else []
        self.table.send(inputs.TakeSeat(seat, person, 1), *moving)
        self.seat = seat


def seated(table, name="Ana"):
    phone = Handset(table)
    phone.choose("I am new", "Cat" if name == "Ana" else "Dog")
    phone.type(name)
    return phone


def in_a_match(table):
    table.send(inputs.LoadRecord(DEALT), inputs.OnPhone(1, True), inputs.Pause(True))
    return Handset(table, 1)


def test_the_tap_that_paused_does_not_also_go_on(table):
    table.send(inputs.LoadRecord(DEALT), inputs.OnPhone(1, True))
    phone = Handset(table, 1)
    assert phone.menu is None
    table.wait(1)
    table.send(inputs.Pause(True, by=1))
    phone.tap(("go on",), after_s=0.25)
    assert table.snapshot.match.paused
    phone.tap(("go on",))
    assert not table.snapshot.match.paused


def test_a_newcomer_picks_an_emblem_a_colour_and_a_name(table):
    phone = Handset(table)
    phone.choose("I am new", "Tram", "Green")
    phone.type("  <b>Inês</b> ")
    person = table.snapshot.lobby[1].person
    assert (person.name, person.emblem, person.colour) == ("<b>Inês</b>", "tram", 3)


def test_somebody_known_sits_down_with_one_tap_where_they_sat_last(table):
    table.send(inputs.Sit(5, Person("Rui", "sun")), inputs.Leave(5))
    phone = Handset(table)
    phone.choose("Rui")
    assert (table.snapshot.lobby[5].name, phone.menu.name) == ("Rui", "lobby")


def test_a_name_that_is_seated_already_is_refused(table):
    seated(table)
    phone = Handset(table)
    phone.choose("I am new", "Dog")
    with pytest.raises(Refused, match="Seat 1 already has this name"):
        phone.type("ana")


def test_somebody_whose_phone_has_gone_is_told_how_to_get_their_cards(table):
    seated(table).choose("Play with 1 robot")
    table.send(inputs.OnPhone(1, False))
    with pytest.raises(Refused, match="Ask somebody to pause, and to show a code for Ana"):
        Handset(table).choose("Ana")


def test_a_person_changes_their_name_and_then_their_seat(table):
    phone = seated(table)
    phone.choose("Ana", "Change my name or look", "Cat")
    phone.type("Anita")
    phone.choose("Anita", "4")
    assert {seat: each.name for seat, each in table.snapshot.lobby.items()} == {4: "Anita"}


def test_the_game_its_options_and_its_robots_are_chosen_and_played(table):
    phone = seated(table)
    phone.choose("Eleven", "Add a robot", "Robot Zé", "expert", "Back")
    phone.choose("Options", "Quick", "Time to press", "5 seconds", "Back", "Back")
    phone.choose(phone.menu.buttons[-1].label)
    match = table.snapshot.match
    assert (match.header.game, match.players[4].bot, match.race_seconds) == ("eleven", "expert", 5)
    assert (table.snapshot.preferences.pace, phone.menu) == ("quick", None)


def test_two_newcomers_are_asked_who_is_the_youngest(table):
    ana, rui = seated(table), seated(table, "Rui")
    ana.choose("Play")
    rui.choose("Rui")
    assert table.snapshot.match.header.first == 2


def test_real_cards_need_a_second_person(table):
    phone = seated(table)
    phone.choose("Real cards")
    play = phone.menu.buttons[-1]
    assert (play.label, play.disabled) == ("1 more player is needed", True)


def test_helps_are_changed_from_the_pause(table):
    phone = in_a_match(table)
    phone.choose("Helps", "Take it easy", "0.4 s", "Back", "Go on")
    match = table.snapshot.match
    assert (match.players[1].helps, table.snapshot.head_starts[1].ms) == (EASY, 400)
    assert not match.paused


def test_ending_the_match_and_quitting_each_take_a_confirmation(table):
    phone = in_a_match(table)
    phone.choose("End the match", "Back", "Quit", "Back")
    assert (bool(table.snapshot.match), phone.stops) == (True, [])
    phone.choose("Quit", "Quit", "End the match", "End the match")
    assert (table.snapshot.match, phone.stops) == (None, [1])


def test_the_podium_gives_an_award_and_a_rematch(table):
    phone = seated(table)
    phone.choose("Play with 1 robot")
    table.send(inputs.TakeOver(1, "easy"))
    table.run_until(lambda: table.snapshot.match.paused)
    phone.choose("End the match", "End the match")
    assert [len(section.items) for section in phone.menu.sections] == [1, 2]
    assert [button.disabled for button in phone.menu.buttons] == [True, True]
    table.wait(3)
    phone.choose("Rematch")
    assert table.snapshot.match.view.deal == 1


def test_a_person_is_deleted_from_the_familys_page(table):
    table.send(inputs.Sit(5, Person("Rui", "sun")), inputs.Leave(5))
    seated(table).choose("Family", "Delete a player", "Rui", "Delete Rui")
    assert [person.name for person in table.snapshot.preferences.people] == ["Ana"]


@pytest.mark.parametrize("language", ["en", "pt"])
def test_tapping_at_random_draws_real_pictures_and_a_double_tap_is_one(table, times, language):
    rng, files, seen = Random(language), served_files(), set()
    phones = [Handset(table, language=language) for _ in range(3)]
    for _ in range(times(400, 5000)):
        phone = rng.choice(phones)
        if not phone.menu:
            table.send(inputs.Pause(True))
        menu, items = phone.menu, phone.items
        seen.add(menu.name.split()[0])
        assert [
            i.picture for i in items if i.picture and f"/art/{i.picture}.svg" not in files
        ] == []
        taps = [item.tap for item in items if item.tap and not item.disabled]
        assert len(set(taps)) == len(taps)
        if taps := taps + ([("typed", rng.choice(["Ana", "Rui", ""]))] if menu.field else []):
            tap = rng.choice(taps)
            try:
                phone.tap(tap)
            except Refused:
                continue
            after, chosen = phone.menu, table.snapshot.preferences
            if after:
                phone.tap(tap, after_s=0.15)
                assert (phone.menu, table.snapshot.preferences) == (after, chosen)
    assert {"arrival", "lobby", "pause", "helps", "rules", "options", "you"} <= seen
