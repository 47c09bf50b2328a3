"""The page against the real table, by touch."""

import subprocess

import pytest

from tests.games.eleven.screen.positions import full_table, record
from tests.games.real.rig import header
from tests.table.deals import all_ready, stacked

pytestmark = pytest.mark.rig

SPEED = 10
in_chromium = pytest.mark.parametrize("engine", ["chromium"])
in_webkit = pytest.mark.parametrize("engine", ["webkit"])


@pytest.fixture
def sit_with(home, open_phone):
    """A table, and a phone at its seat 1."""
    phones = []

    def sit_with(entries, language="en-GB", **options):
        table = home(entries, speed=SPEED)
        phones.append(open_phone(table.invite(1).url, language, **options))
        phones[-1].steady_s = 0.12
        phones[-1].until(lambda: table.match.on_phone)
        return table, phones[-1]

    yield sit_with
    assert [phone.errors for phone in phones] == [[]]


def hand(phone):
    cards = "[...document.querySelectorAll('[data-grip]')]"
    return phone.evaluate(f"{cards}.map((card) => JSON.parse(card.dataset.grip)[0])")


def still(phone, name, role="button"):
    """Once it has stopped gliding."""
    found = phone.find(name, role)
    phone.until(lambda: not phone.evaluate("document.getAnimations().length"))
    return found


def pick(phone, name):
    card = still(phone, name)
    phone.tap(name)
    phone.until(lambda: card.get_dom_attribute("aria-pressed") == "true")


@in_chromium
def test_the_code_on_the_screen_opens_a_hand_and_a_hold_takes_it_back(sit, open_phone, tmp_path):
    family = sit(stacked({1: "7S 2H KH 9H", 4: ""}, seats={"1": "<b>Inês", "4": "<img src=x>"}))
    family.use_tool(1, "phone")
    family.until_reading("camera")
    family.shoot(tmp_path / "table.png")
    command = ["zbarimg", "--quiet", "--raw", "--nodbus", tmp_path / "table.png"]
    url = subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()
    phone = open_phone(url, until=family.until)
    phone.until(lambda: phone.all("Card 3: the King of hearts", "img"))
    assert ("<b>Inês" in phone.text(), "<img src=x>" in phone.text()) == (True, True)
    assert (family.faces(), family.has((1, "pad"))) == ([], False)
    family.tap((1, "menu"))
    family.hold((1, "phone"), until=lambda: not family.snapshot.on_phone)
    phone.reads("Your cards are back on the table")
    assert (phone.all(role="img"), phone.errors) == ([], [])


@in_chromium
def test_a_game_of_gringo(sit_with):
    table, phone = sit_with(stacked({1: "7S 2H KH 9H", 4: "7D 5C AC 8C"}, "3D KS 6D 6H"))
    ze = table.pair(4)
    phone.evaluate("void (navigator.vibrate = () => { window.buzzes = (window.buzzes ?? 0) + 1 })")
    phone.tap("Ready")
    ze.tap("ready")
    phone.tap("Stock")
    phone.tap("Card 4", within="Your cards")
    phone.tap("Swap")
    phone.until(lambda: table.match.view.asks.get(4))
    phone.until(lambda: ["block"] in ze.taps())
    ze.tap("block")
    phone.until(lambda: ["anyway"] in ze.taps())
    ze.tap("anyway")
    phone.reads("blocker")
    phone.tap("Draw")
    phone.tap("Discard")
    phone.reads("Inês won with the lowest sum: 9")
    phone.reads("sum 21 · 0 points")
    assert phone.evaluate("window.buzzes") >= 1
    phone.tap("Next game")
    phone.reads("Waiting for Zé")


@in_webkit
def test_a_level_of_eleven_in_portuguese(sit_with):
    hands = {1: "5H 5D 5C 8S 9S JK JS QS 7S 6S 2D", 2: "", 4: "", 5: ""}
    table, phone = sit_with(stacked(hands, "KS", game="eleven", bots=[2, 4, 5]), "pt-PT")
    phone.tap("Tirar")
    phone.find("o Rei de espadas")
    for cards, make in ("o 5 de p,o 5 de c,o 5 de o", "trio"), ("o Val,o joker,o 8,o 9", "seq"):
        for card in cards.split(","):
            pick(phone, card)
        phone.tap(f"Fazer {make}")
        phone.until(lambda: not phone.all("Fazer"))
    phone.tap("Baixar")
    for card in ("a Dama", "o Rei", "o 7", "o 6"):
        phone.until(lambda: table.match.view.down and not phone.all("Juntar|Baixar"))
        pick(phone, card)
        phone.tap("Juntar à sequência de Inês")
    phone.until(lambda: hand(phone) == ["2D"])
    pick(phone, "o 2 de ouros")
    phone.tap("Descartar")
    phone.find("Nível seguinte")
    assert (table.match.view.sheet[0].out, len(phone.all(role="group"))) == (1, 4)


def test_a_card_is_dragged_along_the_hand_on_to_a_meld_and_on_to_the_pile(sit_with):
    table, phone = sit_with(record(full_table()), size=(390, 750))
    before = phone.until(lambda: hand(phone))
    phone.drag(still(phone, "the joker"), phone.find("the 2 of diamonds"))
    phone.until(lambda: hand(phone) == ["JK", *before[:-1]])
    assert phone.all("Discard") == [], "the drag also picked it"

    low_end = phone.all("the 3 of spades", "img", within="Inês")[0]
    phone.drag(still(phone, "the joker"), low_end)
    phone.until(lambda: "JK" not in hand(phone))
    assert table.match.view.melds[2].cards[:2] == ("JK", "3S")

    phone.drag(still(phone, "the 2 of diamonds"), phone.find("Top discard", "img"))
    phone.reads("That card fits on the table!")
    phone.tap("Discard")
    phone.until(lambda: table.match.view.top == "2D")


def test_a_meld_is_tapped_and_one_that_the_card_does_not_fit_says_why(sit_with):
    table, phone = sit_with(record(full_table()))
    pick(phone, "the 9 of diamonds")
    phone.find("Add to")
    assert phone.evaluate("document.getElementById('buttons').innerText").split() == ["Discard"]
    phone.wait(phone.steady_s)
    phone.touch(phone.all("the 3 of spades", "img", within="Inês")[0])
    phone.reads("That card does not continue that run.")
    phone.tap("Add to Eva's run, above the 8 of diamonds")
    phone.until(lambda: table.match.view.melds[8].cards[-1] == "9D")


@in_chromium
def test_a_king_is_aimed_by_name_or_by_card(sit_with):
    entries = all_ready(stacked({1: "2S", 2: "", 3: "", 4: "", 5: "", 6: "2H AD"}, "KS"))
    entries += [{"seat": 1, "do": "draw"}, {"seat": 1, "do": "discard"}]
    _, phone = sit_with([*entries, {"do": "race", "seats": []}])
    phone.tap("Rui")
    phone.find("Another player")
    phone.tap("Card 2", within="João")
    phone.find("Card 2: the Ace of diamonds", "img")
    phone.tap("Card 1", within="Your cards")
    phone.tap("Exchange")
    phone.reads("Inês exchanged card 1 for João's card 2")


@in_webkit
def test_real_cards_are_counted_on_the_keypad(sit_with):
    table, phone = sit_with([header("gringo", (1, 4))])
    phone.reads("Deal 4 cards each.")
    phone.tap("Count the points")
    for key in ("A", "7", "9", "Erase", "7"):
        phone.tap(f"{key}$")
    phone.reads("A + 7 + 7")
    phone.tap("OK")
    phone.until(lambda: table.match.view.points == {1: 15})
    phone.reads("Waiting for Zé")


@in_chromium
def test_the_tools_are_behind_one_button(sit_with):
    table, phone = sit_with(record(full_table()))
    phone.find("the joker")
    assert phone.all("Pause") == []
    phone.tap("More")
    phone.tap("What did I miss")
    phone.reads("Rui discarded")
    phone.tap("Back")
    phone.until(lambda: "Rui discarded" not in phone.text())
    phone.tap("More")
    phone.tap("Pause")
    phone.until(lambda: table.match.paused and not hand(phone))
