"""The page's colours, a person's helps, and the moments."""

import contextlib
import io

import pytest
from PIL import Image

from kiosk.screen import theme
from tests.phones import scenes

pytestmark = pytest.mark.rig

in_chromium = pytest.mark.parametrize("engine", ["chromium"])
MOTIONS = """[...document.querySelectorAll("body *")]
  .filter((node) => node.checkVisibility())
  .map((node) => getComputedStyle(node))
  .filter((style) => parseFloat(style.animationDuration))
  .flatMap((style) => style.animationName.split(", "))"""
SEEK = """document.getAnimations().forEach((each) => {
  each.pause();
  each.currentTime = arguments[0];
})"""
SEEN = """[...document.querySelectorAll(arguments[0])]
  .filter((node) => getComputedStyle(node).visibility === "visible").length"""


def css(colour):
    return f"rgb{tuple(round(255 * part) for part in colour[:3])}"


def style(phone, selector, name):
    element = phone.select(selector)
    return phone.evaluate("getComputedStyle(arguments[0])[arguments[1]]", element, name)


@contextlib.contextmanager
def emulating(phone, command, **options):
    phone.driver.execute_cdp_cmd(f"Emulation.{command}", options)
    try:
        yield
    finally:
        phone.driver.execute_cdp_cmd(f"Emulation.{command}", {})


def reduced_motion(phone):
    features = [{"name": "prefers-reduced-motion", "value": "reduce"}]
    return emulating(phone, "setEmulatedMedia", features=features)


@in_chromium
@pytest.mark.parametrize(("preferred", "is_refused"), [("dark", True), ("light", False)])
def test_a_forced_dark_mode_leaves_the_cards_their_colours(stand_in, preferred, is_refused):
    """Chromium lets a page refuse it only on a phone that prefers dark pages."""
    phone, features = stand_in.phone, [{"name": "prefers-color-scheme", "value": preferred}]
    stand_in.show(scenes.page("trio_picked"))
    card = phone.find("the Queen of spades")

    def colours(element):
        phone.evaluate("document.getAnimations().forEach((each) => each.finish())")
        picture = Image.open(io.BytesIO(element.screenshot_as_png)).convert("RGB")
        return [f"rgb{colour}" for _, colour in sorted(picture.getcolors(10_000), reverse=True)]

    with (
        emulating(phone, "setAutoDarkModeOverride", enabled=True),
        emulating(phone, "setEmulatedMedia", features=features),
    ):
        phone.until(lambda: colours(card)[:2] == [css(theme.PAPER), css(theme.INK)])
        assert (css(theme.INK) in colours(phone.find("Make trio"))[:3]) == is_refused


def test_the_colours_are_the_tables(stand_in):
    page, phone = scenes.page("trio_picked"), stand_in.phone
    for number, colour in theme.SEAT.items():
        stand_in.show(page, colours=page.colours | {1: number})
        assert style(phone, "#buttons .main", "backgroundColor") == css(colour)
    two = theme.INK, theme.RED, theme.RED, theme.INK
    for inks in two, (theme.INK, theme.RED, theme.ORANGE, theme.GREEN):
        stand_in.show(page, four_colours=inks != two)
        assert [style(phone, f".suit{suit}", "color") for suit in "SHDC"] == list(map(css, inks))


def test_large_print_is_larger(stand_in):
    phone, sizes = stand_in.phone, []
    phone.resize(360, 520)
    for is_large in (False, True):
        stand_in.show(scenes.page("thirty_cards_and_three_drafts"), large_print=is_large)
        parts = "#buttons .label", "#status", "#hand .loose .card"
        sizes += [[float(style(phone, part, "fontSize")[:-2]) for part in parts]]
    assert all(1.2 < large / usual < 1.35 for usual, large in zip(*sizes, strict=True)), sizes


def test_a_duel_shows_fists_until_the_tables_clash(stand_in):
    page, phone = scenes.page("duel"), stand_in.phone
    stand_in.show(page)
    for offset_ms, seen in (-10, [2, 0]), (10, [0, 2]):
        phone.evaluate(SEEK, page.layout.moment.clash_ms + offset_ms)
        assert [phone.evaluate(SEEN, each) for each in (".fist", ".thrown")] == seen


@in_chromium
@pytest.mark.parametrize("motion", [contextlib.nullcontext, reduced_motion])
def test_in_the_count_each_card_waits_for_the_tables(stand_in, motion):
    page, phone = scenes.page("count"), stand_in.phone
    groups = *page.layout.table, *page.layout.hand
    turns = sorted(tile.turns_ms for group in groups for tile in group.tiles)
    with motion(phone):
        stand_in.show(page)
        for turned in (11, 9):
            phone.evaluate(SEEK, turns[turned] - 10)
            assert phone.evaluate(SEEN, "#table .front, #hand .front") == turned


@in_chromium
def test_calm_stops_the_wash_and_the_shaking_and_reduced_motion_stops_all(stand_in):
    phone = stand_in.phone

    def motions(**changes):
        found = set()
        for name in ("call", "wrong_call", "podium"):
            stand_in.show(scenes.page(name), **changes)
            found |= set(phone.evaluate(MOTIONS))
        return found

    lively = {"wash", "shake", "fall"}
    assert lively <= motions()
    assert lively & motions(calm=True) == set()
    with reduced_motion(phone):
        assert motions() == set()
