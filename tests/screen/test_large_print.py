"""One person's large print reaches every screen on which they have something to read."""

import pytest

from kiosk.table import inputs
from kiosk.table.helps import LARGE_PRINT, Helps
from kiosk.table.people import Person
from tests.games.real.rig import header
from tests.rules.eleven.rig import INES
from tests.screen.test_people import eleven
from tests.screen.test_podium import one_deal
from tests.soak.audit import Audit


@pytest.fixture
def both(seated, window):
    """Two like tables, with the real font. At the second, seat 1 has large print."""

    def start(entries, *messages, language="en"):
        tables = seated(entries), seated(entries)
        for at, is_large in zip(tables, (False, True), strict=True):
            at.screen.stage.measure = window.stage.measure
            at.table.send(inputs.Choose({"language": language}))
            at.table.send(
                *[inputs.Sit(1, Person("Inês")), inputs.Sit(4, Person("Zé"))] * (not entries)
            )
            at.table.send(inputs.ChooseHelps(1, Helps(large_print=is_large)), *messages)
            at.wait(5)
        return tables

    return start


def growth(tables, key):
    usual, large = (at.item(key).size for at in tables)
    return round(large / usual, 2)


def test_with_real_cards_it_reaches_that_panel_and_its_keypad_and_no_other(both):
    tables = both([header("gringo", [1, 4])])
    for name in "name", "points":
        assert [growth(tables, (seat, name)) for seat in (1, 4)] == [LARGE_PRINT, 1]
    for name in "race", "count":
        assert [growth(tables, ((seat, name), "label")) for seat in (1, 4)] == [LARGE_PRINT, 1]
    assert [growth(tables, (("middle", up), "title")) for up in (0, 180)] == [LARGE_PRINT, 1]
    for at in tables:
        at.table.send(inputs.Tapped(1, (("count",),), at.table.ines.prompt))
        at.wait(1)
    for key in ((1, "key", "10"), "label"), ((1, "ok"), "label"), (1, "entered"), (1, "sum"):
        assert growth(tables, key) == LARGE_PRINT


def test_it_reaches_that_persons_award_and_buttons_on_the_podium(both):
    tables = both(one_deal([1, 4]), inputs.EndMatch())
    for key in (1, "title"), (1, "reason"), ((1, "rematch"), "label"):
        assert growth(tables, key) == LARGE_PRINT
    assert growth(tables, (4, "title")) == 1


def test_it_reaches_the_buttons_in_elevens_cover(both):
    tables = both(eleven())
    for at in tables:
        at.open(INES)
    for key in (INES, "choice", ("propose",)), (INES, "why"):
        assert growth(tables, (key, "label")) == LARGE_PRINT


@pytest.mark.parametrize("language", ["en", "pt"])
@pytest.mark.parametrize("game", ["gringo", "eleven"])
def test_a_lessons_note_turns_pages_at_a_touch_and_loses_no_word(both, window, game, language):
    tables = usual, large = both(None, inputs.Learn(game, 1), language=language)
    for at in tables:
        at.table.run_until(lambda at=at: at.table.match.coaching.words)
        at.frame()
    assert [growth(tables, (seat, "note")) for seat in (1, 4)] == [LARGE_PRINT, 1]
    audit, pages = Audit(window.stage.measure), []
    while (page := large.item((1, "note")).text) not in pages:
        audit.check(large.scene, language)
        pages.append(page)
        large.wait(30)
        assert large.item((1, "note")).text == page
        large.tap(*[(1, "note")] * bool(large.zone((1, "note"))))
    assert " ".join(pages).split() == usual.item((1, "note")).text.split()
    assert audit.faults == {}
