"""Whole matches on a television, from an empty data folder, with a Chromium and a WebKit phone.

Nothing is ever sent to the table but what the two phones are tapped for.
"""

import json
import os
import subprocess
from collections import Counter
from pathlib import Path

import pytest

from kiosk.settings import RaceSettings

pytestmark = pytest.mark.rig

SPEED = 20
OFFERED = """[...document.querySelectorAll('[data-tap]:not([aria-disabled])')]
    .filter(node => node.offsetParent && (!arguments[0] || node.matches(arguments[0])))
    .map(node => node.dataset.tap)"""
TAPPED = """[...document.querySelectorAll('[data-tap]')]
    .findLast(node => node.offsetParent && node.dataset.tap === arguments[0])"""


class Room:
    def __init__(self, family, open_in, tmp_path):
        self.family, self._tmp_path = family, tmp_path
        url = self._scan()
        options = {"until": family.until, "speed": SPEED}
        self.ana, self.rui = (open_in(each, url, **options) for each in ("chromium", "webkit"))
        self._sit(self.ana, "Cat", "Ana")
        self._sit(self.rui, "Tram", "Rui")
        self.phones = {1: self.ana, 2: self.rui}

    def start(self):
        self.ana.tap("Play")
        self.rui.tap("Rui")
        self.family.until(lambda: self.family.match)

    def play(self, choose, until):
        """Whoever is asked taps what `choose` picks from their page."""
        family, tries = self.family, Counter()
        while (due := family.until(lambda: self._asked() or until(), 60)) and not until():
            seat, prompt = due
            phone = self.phones[seat]
            phone.wait(phone.steady_s)
            taps = [tuple(json.loads(each)) for each in phone.evaluate(OFFERED, "")]
            if tap := choose(seat, taps):
                self.tap(phone, tap)
            tries[step := (seat, prompt, tap)] += 1
            assert tries[step] < 10, f"{tap} of {taps} does nothing on: {phone.text()}"

    def tap(self, phone, tap):
        if node := phone.evaluate(TAPPED, json.dumps(tap, separators=(",", ":"))):
            phone.touch(node)

    def see_the_podium(self, name):
        self.family.until(lambda: self.family.snapshot.ending)
        for phone in self.phones.values():
            phone.reads("Your award")
            phone.find("Rematch")
            assert phone.errors == []
        self.shoot(name)

    def shoot(self, name):
        path = Path(os.environ.get("PHONE_SHOTS", self._tmp_path), f"{name}-television.png")
        self.family.shoot(path)
        return path

    def _asked(self):
        """A seat, and the number of its question."""
        if not (match := self.family.match) or match.moments:
            return None
        assert not match.hands
        due = self.phones if match.view.over else [*match.view.asks, *match.awaited]
        return next(((seat, match.prompts[seat]) for seat in due if seat in self.phones), None)

    def _scan(self):
        self.family.until(lambda: self.family.snapshot.shared_invitation.url)
        command = ["zbarimg", "--quiet", "--raw", "--nodbus", self.shoot("code")]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()

    def _sit(self, phone, emblem, name):
        phone.tap("I am new")
        phone.tap(emblem)
        phone.type(name)
        phone.tap("OK")
        phone.reads("What shall we play?")


@pytest.fixture
def room(sit, open_in, tmp_path):
    return Room(
        sit(tv=True, speed=SPEED, size=(640, 360), race=RaceSettings(seconds=3)), open_in, tmp_path
    )


def first_of(kinds, taps):
    return next((tap for kind in kinds for tap in taps if tap[0] == kind), None)


def test_a_match_of_gringo(room, times):
    family, deals, turns = room.family, times(1, 6), Counter()

    def choose(seat, taps):
        """Two turns each, and then somebody blocks."""
        view = family.view
        turns[view.deal, view.stock] = 1
        is_time = sum(deal == view.deal for deal, _ in turns) > 4
        kinds = "anyway", "ready", "next", "discard", "pass", "stock", "throw", "slot"
        return first_of((*["block"] * is_time, *kinds), taps)

    room.start()
    room.play(choose, until=lambda: family.view.deal == deals and not family.view.playing)
    family.until(lambda: not family.match.moments)
    for label in "More", "Pause", "End the match":
        room.rui.tap(label)
    room.rui.reads("are you sure?")
    room.rui.tap("End the match")
    room.see_the_podium("gringo")
    (match,) = family.app.store.matches(5)
    assert (match.game, match.seats, match.deals) == ("gringo", {1: "Ana", 2: "Rui"}, deals)


def test_a_match_of_eleven(room, times):
    family, levels = room.family, times(1, 5)

    def choose(seat, taps):
        """Lay down if the page offers to, add what fits, and else discard the loneliest card."""
        phone = room.phones[seat]
        places = [tuple(json.loads(each)) for each in phone.evaluate(OFFERED, ".lit, .lit *")]
        if tap := first_of(["anyway", "next", "stock", "pass", "lay", "propose"], taps) or first_of(
            ["meld", "redeem"], places
        ):
            return tap
        fitting = [tuple(json.loads(each)) for each in phone.evaluate(OFFERED, "#hand .marked")]
        cards = fitting or [tap for tap in taps if tap[0] == "card"]
        ranks = Counter(card[1][:-1] for card in cards)
        loneliest = min(
            cards, key=lambda card: (card[1] == "JK", ranks[card[1][:-1]]), default=None
        )
        return first_of(["discard"], taps) or loneliest

    for label in "Eleven", "Options", "Levels to play", *"2345"[levels - 1 :], "Back", "Back":
        room.ana.tap(label)
    room.start()
    room.play(choose, until=lambda: family.snapshot.ending)
    room.see_the_podium("eleven")
    (match,) = family.app.store.matches(5)
    assert (match.game, match.deals, match.finished) == ("eleven", levels, True)
