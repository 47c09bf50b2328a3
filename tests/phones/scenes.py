"""The pages that are hardest to fit, each played up to on a table with a fake clock."""

from functools import cache

from msgspec.structs import replace

from kiosk.controls.offer import HINT, RECAP, STOCK
from kiosk.games.eleven.controls.offer import PROPOSE
from kiosk.locale.catalog import Translator
from kiosk.phones.drawing import page_for
from kiosk.phones.menu import Field, Menu, MenuItem, Section
from kiosk.table.effects import ShowSnapshot
from kiosk.table.people import EMBLEMS
from tests.games import pupils
from tests.games.eleven.screen.positions import SIX, full_table, hand_of, record
from tests.games.real import rig as real
from tests.phones.test_menus import Handset, seated
from tests.rules.eleven.rig import Match
from tests.table.deals import all_ready, stacked
from tests.table.rig import Rig
from tests.table.seat.devices import Phones

LONG_NAMES = {str(seat): f"Maria da Conceição {seat}" for seat in SIX}
SCENES = {}


def scene(make):
    SCENES[make.__name__] = make
    return make


def page_of(device, seat=1, language="en"):
    show = ShowSnapshot(device.table.snapshot, device.table.phones)
    return page_for(device.table.games, show, seat, Translator(language))


@cache
def page(name, language="en"):
    made = SCENES[name]()
    if isinstance(made, Menu):
        return replace(page_of(Handset(Rig()), 0, language), menu=made)
    if isinstance(made, Handset):
        made.put = Translator(language)
        return replace(page_of(made, made.seat, language), menu=made.menu)
    return page_of(made, language=language)


def with_the_power_of(card, hands, **header):
    entries = all_ready(stacked(hands, card, **header))
    entries += [{"seat": 1, "do": "draw"}, {"seat": 1, "do": "discard"}]
    return Phones([*entries, {"do": "race", "seats": []}])


@scene
def opening_look():
    return Phones(stacked({1: "7S 2H KH 9H", 3: "", 4: ""}))


@scene
def drawn_card():
    phones = Phones(all_ready(stacked({1: "", 3: "", 4: ""}, "QS")))
    phones.tap(1, STOCK, HINT, ("slot", 1, 2))
    return phones


@scene
def king_at_six():
    return with_the_power_of("KS", dict.fromkeys(SIX, ""), seats=LONG_NAMES)


@scene
def jack_aimed():
    phones = with_the_power_of("JS", dict.fromkeys(SIX, ""))
    phones.tap(1, ("slot", 6, 2), ("slot", 1, 3))
    return phones


def raced_by(*seats):
    phones = Phones(all_ready(stacked({1: "7S", 3: "7D 5C", 4: ""}, "7H")))
    phones.tap(1, STOCK, ("discard",))
    phones.settle()
    phones.table.presses(dict.fromkeys(seats, 20))
    return phones


@scene
def call():
    return raced_by(3)


@scene
def wrong_call():
    phones = call()
    phones.tap(3, ("slot", 3, 2))
    return phones


@scene
def tie():
    phones = raced_by(1, 3)
    phones.table.wait(2)
    return phones


@scene
def duel():
    phones = tie()
    phones.tap(1, ("throw", "paper"))
    phones.tap(3, ("throw", "rock"))
    return phones


@scene
def count():
    phones = Phones(all_ready(stacked({1: "", 3: "", 4: ""}, "3D 4D")))
    phones.tap(1, ("block",), ("anyway",))
    for seat in (3, 4):
        phones.tap(seat, STOCK, ("discard",))
        phones.table.run_until(lambda: phones.match.view.phase != "race")
    return phones


@scene
def gringo_counted():
    phones = count()
    phones.settle()
    return phones


@scene
def trio_picked():
    phones = Phones(record(Match().deal(ines="4H 5H 6H 7H 9C 9S 9D JD 2C QS JK", stock="KS")))
    phones.tap(1, STOCK)
    phones.pick(1, "9C 9S 9D")
    return phones


@scene
def thirty_cards_and_three_drafts():
    phones = Phones(record(hand_of(30, levels=[5])))
    phones.tap(1, PROPOSE)
    return phones


@scene
def joker_at_a_full_table():
    phones = Phones(record(full_table()))
    phones.pick(1, "JK")
    return phones


@scene
def recap():
    phones = Phones(record(full_table()))
    phones.tap(1, RECAP)
    return phones


@scene
def eleven_counted():
    match = Match(SIX).deal()
    match.run_out()
    return Phones(record(match))


@scene
def longest_lesson_note():
    table, length = Rig(), lambda: len(Translator("pt")(table.match.coaching.words))
    pupils.begin(table, "eleven", (1, 3), on_phone=[1])
    longest = max(length() for _ in pupils.notes(table))
    table = Rig()
    pupils.begin(table, "eleven", (1, 3), on_phone=[1])
    next(note for note in pupils.notes(table) if length() == longest)
    return Phones(table=table)


@scene
def real_turn():
    return Phones(table=real.dealt("gringo", SIX))


@scene
def real_jam():
    phones = Phones(table=real.dealt("eleven", SIX))
    phones.tap(1, ("draw",))
    phones.table.lands("jam")
    return phones


@scene
def keypad():
    phones = Phones([real.header("gringo", (1, 4))])
    phones.tap(1, ("count",), ("key", "A"), ("key", "7"), ("key", "Q"))
    return phones


@scene
def digits():
    phones = keypad()
    phones.tap(1, ("kind",), ("key", "1"), ("key", "5"))
    return phones


@scene
def menu_of_every_part():
    emblems = [
        MenuItem(e.title(), ("emblem", e), f"emblems/{e}", chosen=e == "tram") for e in EMBLEMS
    ]
    paces = [MenuItem(pace, ("pace", pace), chosen=pace == "Normal") for pace in ("Slow", "Normal")]
    lines = [
        MenuItem("Inês", None, "emblems/sardine", 1, "The quickest hand", "3 points"),
        MenuItem("Large print", ("large",), "symbols/eye", note="For tired eyes", chosen=True),
        MenuItem("Target", ("target",), "symbols/star", value="5 points"),
        MenuItem("Each player has four cards, face down. The lowest sum wins. " * 2),
    ]
    return Menu(
        "sample",
        "Who are you?",
        "Choose a picture, and type your name if you like.",
        [Section("Pace", paces, "row"), Section("", lines), Section("Picture", emblems, "tiles")],
        Field("Your name", ("name",), "OK", 20),
        [MenuItem("Back", ("back",), "symbols/back"), MenuItem("Sit down", ("sit",), main=True)],
    )


@scene
def lobby():
    phone = seated(Rig(is_on_tv=True))
    phone.choose(*["Add a robot"] * 3)
    return phone


@scene
def helps():
    phone = lobby()
    phone.choose("Helps")
    return phone


@scene
def podium():
    rows = [
        MenuItem("Inês", None, "emblems/sardine", 1, "The quickest hand", "3 points", main=True),
        MenuItem("Maria da Conceição", None, "emblems/cat", 2, "An elephant's memory", "1 point"),
        MenuItem("Robot Pipa", None, "robots/glad", 3, value="0 points"),
    ]
    buttons = [
        MenuItem("Lobby", ("lobby",)),
        MenuItem("Rematch", ("again",), "symbols/rematch", main=True),
    ]
    return Menu("podium", "Inês wins!", "", [Section("", rows)], None, buttons, celebrates=True)
