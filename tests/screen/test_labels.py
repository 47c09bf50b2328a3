"""Every button of a game can be read, in the narrowest place that it is ever given."""

import ast
from pathlib import Path
from types import SimpleNamespace

import pytest

from kiosk.controls.offer import CANCEL, STOCK, Choice
from kiosk.games.gringo import controls
from kiosk.games.gringo.screen.layout import Layout, depth_for
from kiosk.locale import say, say_in
from kiosk.locale.catalog import Translator
from kiosk.screen.board.panels import seat_panels
from kiosk.screen.board.seat import draw_choices
from kiosk.screen.painter import Painter
from kiosk.screen.scene import CENTRE
from kiosk.table import seat
from kiosk.table.helps import LARGE_PRINT
from tests.soak.audit import Audit

pytestmark = [
    pytest.mark.parametrize("language", ["pt", "en"]),
    pytest.mark.parametrize("scale", [1, LARGE_PRINT]),
]


def cut_short(window, choices, size, language, scale):
    audit = Audit(window.stage.measure)
    host = SimpleNamespace(stage=window.stage)
    board = SimpleNamespace(
        host=host, is_on_tv=False, print_size=lambda _: scale, tapper=lambda *_: None
    )
    paint = Painter(Translator(language), 0)
    draw_choices(paint, board, 1, choices, [CENTRE] * len(choices), size)
    audit.check(paint.scene, language)
    return list(audit.faults.values())


def test_gringos_buttons_fit_beside_a_long_hand(window, language, scale):
    sources = "".join(Path(module.__file__).read_text() for module in (controls, seat))
    calls = ast.walk(ast.parse(sources))
    labels = {
        call.args[0].args[0].value: "hold=True" in ast.unparse(call)
        for call in calls
        if isinstance(call, ast.Call) and ast.unparse(call).startswith("Choice(say(")
    }
    assert {"Take the discard", "Unblock", "Do not wait"} < labels.keys()
    choices = [Choice(say(label), (*CANCEL, label), hold=hold) for label, hold in labels.items()]
    panels = seat_panels(range(1, 7), False, depth_for(6)).values()
    size = min(Layout(panel, slot_count=10).button_size for panel in panels)
    assert cut_short(window, choices, size, language, scale) == []


def test_a_low_button_gives_up_large_print_to_keep_its_two_lines(window, language, scale):
    draw = Choice(say_in("or take the discard", "Draw"), STOCK)
    assert cut_short(window, [draw], (150, 54), language, scale) == []
