"""The page in headless Chromium at a phone's size, against the real table and its real window."""

import os
import re
import shutil
import subprocess

import pytest
from playwright.sync_api import sync_playwright

from kiosk.screen import theme
from kiosk.screen.scene import Picture
from kiosk.settings import PhoneSettings
from kiosk.table import inputs
from kiosk.table.people import Person
from tests.app.family import sitting
from tests.games.eleven.screen.positions import full_table, record
from tests.games.real.rig import header
from tests.phones.rig import free_port
from tests.table.deals import all_ready, stacked

pytestmark = pytest.mark.rig

QUIET = "--disable-quic --disable-background-networking --disable-component-update --disable-sync"
BUTTONS = "[...document.querySelectorAll('button')].map(b => b.getBoundingClientRect().toJSON())"
ROWS_OF_MELDS = """[...document.querySelectorAll('#table .cards:has(.card)')]
    .map(meld => new Set([...meld.children].map(card => card.offsetTop)).size)"""
BADGES = """[...document.querySelectorAll('#seat, .badge')]
    .map(badge => [Number(badge.textContent), getComputedStyle(badge).backgroundColor])"""


def bottom(locator):
    box = locator.bounding_box()
    return box["y"] + box["height"]


def css(colour):
    return f"rgb{tuple(round(255 * part) for part in colour[:3])}"


def pictures(family):
    return [item.name for item in family.window.scene.items if isinstance(item, Picture)]


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        chromium = shutil.which("chromium")
        assert chromium, "Chromium is not installed"
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET.split())


class Thumb:
    """It finds things as a screen reader does: by role and name."""

    def __init__(self, browser, family, seat, tmp_path, locale="en-GB"):
        self.family, self.errors, self._tmp_path = family, [], tmp_path
        size = {"width": 360, "height": 640}
        context = browser.new_context(viewport=size, locale=locale, has_touch=True, is_mobile=True)
        context.add_init_script(
            "navigator.vibrate = () => { window.buzzes = (window.buzzes ?? 0) + 1 }"
        )
        self.page = context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note)
        self.page.goto(self._scan(seat))
        family.until(lambda: seat in family.snapshot.on_phone)

    def _scan(self, seat):
        """The address comes off the screen's own pixels."""
        family, picture = self.family, self._tmp_path / "table.png"
        family.use_tool(seat, "phone")
        family.until_reading("camera")
        family.shoot(picture)
        command = ["zbarimg", "--quiet", "--raw", "--nodbus", picture]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()

    def _note(self, message):
        if message.type == "error" and "net::ERR_" not in message.text:
            self.errors.append(message.text)

    def find(self, name, role="button", within=None):
        area = self.page.get_by_role("group", name=within) if within else self.page
        found = area.get_by_role(role, name=re.compile(f"^{name}")).first
        self.family.until(found.is_visible)
        return found

    def tap(self, name, within=None):
        found = self.find(name, within=within)
        self.page.wait_for_timeout(320)
        found.tap()

    def reads(self, text):
        self.family.until(self.page.get_by_text(text).first.is_visible)

    def check(self, name):
        """It fits the width, and a thumb can hit everything. PHONE_SHOTS names where to look."""
        assert self.page.evaluate("document.documentElement.scrollWidth") <= 360
        boxes = self.page.evaluate(BUTTONS)
        assert boxes
        assert all(min(box["width"], box["height"]) >= 40 for box in boxes)
        assert all(box["left"] >= 0 and box["right"] <= 360 for box in boxes)
        assert self.errors == []
        self.page.screenshot(path=f"{os.environ.get('PHONE_SHOTS', self._tmp_path)}/{name}.png")


def test_a_game_of_gringo_with_a_reload_in_mid_turn(browser, sit, tmp_path):
    entries = stacked({1: "7S 2H KH 9H", 4: "7D 5C AC 8C"}, "3D KS 7H 6D")
    family = sit(entries, speed=10)
    thumb = Thumb(browser, family, 1, tmp_path)
    thumb.find("Card 3: the King of hearts", "img")
    thumb.check("gringo-opening")
    thumb.tap("Ready")
    family.tap((4, "pad"))
    family.until(lambda: 4 not in family.match.unseen)
    family.tap((4, "choice", ("ready",)))
    family.until(lambda: not family.faces())

    thumb.tap("Draw")
    thumb.find("the 3 of diamonds", "img")
    thumb.page.reload()
    thumb.tap("Card 4", within="Your cards")
    thumb.find("Swap")
    thumb.check("gringo-swap")
    assert (family.faces(), family.has((1, "pad"))) == ([], False)
    thumb.tap("Swap")

    family.until(lambda: family.view.turn == 4)
    family.tap("stock")
    family.tap((4, "choice", ("discard",)))
    family.tap((4, "choice", ("pass",)))

    thumb.tap("Draw")
    thumb.tap("Discard")
    family.until_race()
    family.window.key("1", frame=False)
    family.window.key("4")
    thumb.find("paper")
    thumb.check("gringo-tie")
    thumb.tap("paper")
    family.tap((4, "throw", "rock"))
    thumb.tap("Card 1", within="Your cards")

    family.hold((4, "choice", ("block",)), until=lambda: family.view.blocker)
    thumb.tap("Draw")
    thumb.tap("Discard")
    thumb.reads("Inês won with the lowest sum: 2")
    thumb.reads("sum 21 · 0 points")
    thumb.check("gringo-end")
    assert thumb.page.evaluate("window.buzzes") >= 2
    thumb.tap("Next game")
    thumb.reads("Waiting for Zé")
    assert family.view.deal == 1
    family.tap((4, "choice", ("next",)))
    family.until(lambda: family.view.deal == 2)


def test_a_level_of_eleven_in_portuguese_with_a_reload_in_mid_turn(browser, sit, tmp_path):
    hands = {1: "5H 5D 5C 8S 9S JK JS QS 7S 6S 2D", 2: "", 4: "", 5: ""}
    seats = {"1": "Inês", "2": "Tico", "4": "Zé", "5": "Pipa"}
    family = sit(stacked(hands, "KS", game="eleven", bots=[2, 4, 5], seats=seats), speed=10)
    thumb = Thumb(browser, family, 1, tmp_path, "pt-PT")
    thumb.tap("Tirar")
    thumb.tap("Por naipe")
    thumb.tap("o 2 de ouros")
    thumb.tap("Mover para a esquerda")
    thumb.tap("o 2 de ouros")
    for card in ("o 5 de paus", "o 5 de copas", "o 5 de ouros"):
        thumb.tap(card)
    thumb.check("eleven-picking")
    thumb.page.locator("#buttons .main").tap()
    thumb.reads("De parte")
    thumb.page.reload()
    thumb.reads("De parte")
    for card in ("o Valete", "o joker", "o 8", "o 9"):
        thumb.tap(card)
    thumb.page.wait_for_timeout(320)
    thumb.page.locator("#buttons .main").tap()
    thumb.find("Baixar")
    thumb.check("eleven-drafts")
    thumb.tap("Baixar")
    family.until(lambda: family.view.down)
    for card in ("a Dama", "o Rei", "o 7", "o 6"):
        thumb.tap(card)
        thumb.find("Lugar 1")
        thumb.check("eleven-adding")
        left = family.view.counts[1]
        thumb.tap("Lugar 1")
        family.until(lambda left=left: family.view.counts[1] < left)
    thumb.tap("o 2 de ouros")
    thumb.tap("Descartar")
    family.until(lambda: not family.view.playing)
    assert family.view.sheet[0].out == 1
    thumb.find("Nível seguinte")
    thumb.reads("À espera de Inês")
    thumb.check("eleven-scores")
    scores = thumb.page.locator("#scores")
    assert scores.get_by_role("group").count() == 4
    assert bottom(scores) <= bottom(thumb.page.locator("main"))


def test_a_crowded_table_says_that_it_scrolls_and_no_meld_wraps(browser, sit, tmp_path):
    thumb = Thumb(browser, sit(record(full_table())), 1, tmp_path, "pt-PT")
    thumb.reads("Mais em baixo")
    thumb.reads("Descarte")
    thumb.check("eleven-crowded")
    assert thumb.page.evaluate(ROWS_OF_MELDS) == [1] * 18
    card = thumb.page.locator("#hand .card", has_text="serve").first
    assert bottom(card.locator("small")) <= bottom(card)
    thumb.page.evaluate("document.querySelector('main').scrollTop = 10_000")
    thumb.page.get_by_text("Mais em baixo").wait_for(state="hidden")


def test_a_king_looks_at_the_card_that_is_tapped(browser, sit, tmp_path):
    entries = all_ready(stacked({1: "2S", 3: "", 4: "", 6: "2H AD"}, "KS"))
    entries += [{"seat": 1, "do": "draw"}, {"seat": 1, "do": "discard"}]
    thumb = Thumb(browser, sit([*entries, {"do": "race", "seats": []}]), 1, tmp_path)
    thumb.find("João")
    thumb.check("gringo-king-of-four")
    thumb.tap("Card 2", within="João")
    thumb.find("Card 2: the Ace of diamonds", "img")


def test_a_king_at_six_seats_is_aimed_within_a_thumbs_reach(browser, sit, tmp_path):
    entries = all_ready(stacked({1: "2S", 2: "", 3: "", 4: "", 5: "", 6: "2H AD"}, "KS"))
    entries += [
        {"seat": 1, "do": "draw"},
        {"seat": 1, "do": "discard"},
        {"do": "race", "seats": []},
    ]
    family = sit(entries)
    thumb = Thumb(browser, family, 1, tmp_path)
    assert thumb.find("João").bounding_box()["y"] > 400
    thumb.check("gringo-king")
    thumb.tap("João")
    thumb.page.locator("#hand").get_by_role("button", name="Card 2").tap()
    thumb.find("Card 2: the Ace of diamonds", "img")
    thumb.tap("Card 1", within="Your cards")
    thumb.find("Exchange")
    thumb.check("gringo-exchange")
    thumb.tap("Exchange")
    thumb.reads("Inês exchanged card 1 for João's card 2")
    family.until(lambda: "moments/exchange" in pictures(family))


def test_real_cards_are_counted_on_the_phones_keypad(browser, sit, tmp_path):
    family = sit(stacked({1: "", 4: ""}))
    thumb = Thumb(browser, family, 1, tmp_path)
    family.app.loop.send(inputs.EndMatch(), inputs.Load([header("gringo", (1, 4))]))
    thumb.tap("Count the points")
    thumb.reads("are you sure?")
    thumb.check("real-sure")
    thumb.tap("Count the points")
    for key in ("A", "7", "7"):
        thumb.tap(f"{key}$")
    thumb.reads("A + 7 + 7")
    thumb.check("real-keypad")
    assert thumb.page.inner_text("#stock") == ""
    assert bottom(thumb.find("OK")) <= 640
    thumb.tap("OK")
    family.until(lambda: family.view.points == {1: 15})


def test_a_name_is_only_text(browser, sit, tmp_path):
    family = sit(stacked({1: "", 4: ""}, seats={"1": "<b>Inês", "4": "<img src=x>"}))
    thumb = Thumb(browser, family, 1, tmp_path)
    thumb.reads("<img src=x>")
    assert (thumb.page.inner_text("h1"), thumb.page.locator("img").count()) == ("<b>Inês", 0)


def test_the_page_finds_the_table_again_after_a_restart(browser, window, tmp_path):
    phones = PhoneSettings("127.0.0.1", free_port())
    with sitting(
        window, tmp_path, all_ready(stacked({1: "", 4: ""}, "3D")), phones=phones
    ) as family:
        thumb = Thumb(browser, family, 1, tmp_path)
        thumb.tap("Draw")
        thumb.find("the 3 of diamonds", "img")
    thumb.page.get_by_text("Looking for the table").wait_for()
    with sitting(window, tmp_path, phones=phones) as thumb.family:
        thumb.family.tap(("resume", 1))
        thumb.find("the 3 of diamonds", "img")
        thumb.family.tap((1, "menu"))
        thumb.family.hold((1, "phone"), until=lambda: not thumb.family.snapshot.on_phone)
        thumb.reads("Your cards are back on the table")
        assert "#" not in thumb.page.url
        assert (thumb.page.get_by_role("img").count(), thumb.errors) == (0, [])


def test_a_lesson_is_read_and_played_on_a_phone(browser, sit, tmp_path):
    family = sit(stacked({1: "", 4: ""}), speed=10)
    thumb = Thumb(browser, family, 1, tmp_path)
    family.app.loop.send(inputs.EndMatch())
    family.app.loop.send(inputs.Learn("gringo", 1))
    thumb.reads("The lowest total wins")
    thumb.find("Card 4: the 10 of hearts", "img")
    thumb.check("lesson")
    thumb.tap("Ready")
    family.until(lambda: family.match.coaching.seats == (4,))


def test_a_recap_is_read_on_a_phone(browser, sit, tmp_path):
    thumb = Thumb(browser, sit(record(full_table())), 1, tmp_path, "pt-PT")
    thumb.tap("O que perdi")
    thumb.reads("Rui descartou")
    thumb.check("eleven-recap")


def test_a_player_leaves_between_games_and_thinks_better_of_it(browser, sit, tmp_path):
    entries = [*all_ready(stacked({1: "", 3: "", 4: ""}, "3D 4D")), {"seat": 1, "do": "block"}]
    for seat in (3, 4):
        entries += [{"seat": seat, "do": "draw"}, {"seat": seat, "do": "discard"}]
        entries += [{"do": "race", "seats": []}]
    family = sit(entries)
    thumb = Thumb(browser, family, 1, tmp_path)
    thumb.find("Leave")
    thumb.check("gringo-leave")
    thumb.tap("Leave")
    family.until(lambda: 1 in family.match.going)
    thumb.tap("Stay")
    family.until(lambda: not family.match.going)


def test_players_wear_their_own_colours_as_on_the_table(browser, sit, tmp_path):
    family = sit()
    people = {1: Person("Inês", colour=4), 2: Person("Rui", colour=6)}
    family.app.loop.send(*(inputs.Sit(seat, person) for seat, person in people.items()))
    family.app.loop.send(inputs.Load(record(full_table())))
    family.until(lambda: family.match)
    thumb = Thumb(browser, family, 1, tmp_path)
    thumb.reads("Top discard")
    colours = family.snapshot.colours
    assert (colours[1], colours[2]) == (4, 6)
    worn = {seat: css(theme.SEAT[colour]) for seat, colour in colours.items()}
    assert {tuple(each) for each in thumb.page.evaluate(BADGES)} == set(worn.items())
