"""What a screen reader is given: Chromium's accessibility tree, and where the focus is."""

import pytest

from kiosk.controls.offer import STOCK
from kiosk.games.eleven.controls.offer import DISCARD
from tests.phones import scenes

pytestmark = [pytest.mark.rig, pytest.mark.parametrize("engine", ["chromium"])]


def tree(phone):
    """Each node's role, name and states, in the order of reading."""
    nodes = phone.driver.execute_cdp_cmd("Accessibility.getFullAXTree", {})["nodes"]
    by_id = {node["nodeId"]: node for node in nodes}

    def walk(node, live):
        states = {each["name"]: each["value"].get("value") for each in node.get("properties", ())}
        states["live"] = live = states.get("live", live)
        if not node["ignored"]:
            yield node["role"]["value"], node.get("name", {}).get("value", ""), states
        for child in node.get("childIds", ()):
            yield from walk(by_id[child], live) if child in by_id else ()

    return list(walk(nodes[0], None))


def named(phone, role):
    return {name: states for each, name, states in tree(phone) if each == role}


def focused(phone):
    return [name for _, name, states in tree(phone) if states.get("focused")][-1]


def press(phone, name):
    phone.find(name).send_keys(" ")


def test_every_control_card_and_group_has_a_name(stand_in):
    for name in scenes.SCENES:
        stand_in.show(scenes.page(name))
        parts = [
            (role, text)
            for role, text, _ in tree(stand_in.phone)
            if role in ("button", "image", "group", "textbox")
        ]
        assert parts
        assert [role for role, text in parts if not text.strip()] == [], name


def test_a_hand_is_read_card_by_card_with_what_is_picked(stand_in):
    stand_in.show(scenes.page("trio_picked"))
    buttons = named(stand_in.phone, "button")
    picked = {name for name, states in buttons.items() if states.get("pressed") == "true"}
    assert picked == {f"the 9 of {suit}" for suit in ("clubs", "spades", "diamonds")}
    assert buttons["the King of spades, new"]["pressed"] == "false"
    assert buttons["Move left"]["disabled"]
    assert {"Your cards", "On the table"} <= named(stand_in.phone, "region").keys()


def test_a_meld_is_named_by_its_owner_and_only_where_the_card_fits(stand_in):
    stand_in.show(page := scenes.page("joker_at_a_full_table"))
    places = [name for name in named(stand_in.phone, "button") if name.startswith("Add to")]
    assert "Add to Rui's run, below the 3 of hearts" in places
    assert len(places) == sum(len(meld.places) for meld in page.layout.table)


def test_what_changes_is_announced(stand_in):
    page = scenes.page("drawn_card")
    stand_in.show(page)
    stand_in.tell(refused="Wait for your turn.")
    stand_in.phone.reads("Wait for your turn.")
    live = {text: states["live"] for text, states in named(stand_in.phone, "StaticText").items()}
    told = page.status, page.instruction, page.hint, page.story.splitlines()[-1]
    assert [live[text] for text in told] == ["polite"] * 4
    assert live["Wait for your turn."] == "assertive"


def test_a_card_is_moved_without_dragging_and_the_focus_stays(stand_in):
    phones, phone = scenes.trio_picked(), stand_in.phone
    phones.pick(1, "9C 9S 9D QS")
    stand_in.show(scenes.page_of(phones))
    press(phone, "Move right")
    assert phone.until(lambda: stand_in.taps) == [("nudge", 1)]
    phones.tap(1, ("nudge", 1))
    stand_in.show(scenes.page_of(phones))
    assert focused(phone) == "Move right"

    press(phone, "the Queen of spades")
    phones.tap(1, ("sort", "rank"))
    stand_in.show(scenes.page_of(phones))
    assert focused(phone) == "the Queen of spades"


def test_when_a_button_goes_the_focus_moves_to_the_instruction(stand_in):
    phones = scenes.trio_picked()
    phones.pick(1, "9C 9S")
    stand_in.show(scenes.page_of(phones))
    press(stand_in.phone, "Discard")
    phones.tap(1, DISCARD)
    phones.tap(2, STOCK)
    stand_in.show(scenes.page_of(phones))
    assert stand_in.phone.evaluate("document.activeElement.id") == "instruction"


def test_a_menu_tells_what_is_chosen(stand_in):
    stand_in.show(scenes.page("menu_of_every_part"))
    buttons = named(stand_in.phone, "button")
    chosen = [name for name, states in buttons.items() if states.get("pressed") == "true"]
    assert chosen == ["Normal", "Large print For tired eyes", "Tram"]
    assert list(named(stand_in.phone, "heading")) == ["Who are you?", "Pace", "Picture"]
    assert list(named(stand_in.phone, "textbox")) == ["Your name"]
