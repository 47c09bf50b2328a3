"""Whatever happens with real cards, the board is legible and can be touched."""

import pytest

from kiosk.games.real.board import RealBoard
from kiosk.locale.catalog import Translator
from kiosk.rules.actions import Draw
from kiosk.rules.gringo.actions import Block
from kiosk.rules.real.actions import Count, Give, Load, Retry, Right, Score, Undo, Win, Wrong
from kiosk.screen import theme
from kiosk.screen.pages.podium import PodiumPage
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Text
from kiosk.screen.wrap import fit
from kiosk.table import inputs
from tests.games.real.rig import RealRig, dealt
from tests.screen.overdraw import MOST_SCREENS

SEATS = [1, 2, 3, 4, 5, 6]


class Host:
    def __init__(self, stage, upright):
        self.stage, self.upright, self.sounds = stage, upright, []

    def send(self, message):
        pass

    def sound(self, name, after_s=0):
        self.sounds.append(name)


def a_deal(game, **rules):
    """Stops at each thing that there is to see."""
    table = RealRig(dealer=True).start(game, SEATS, **rules)
    steps = [lambda: None, lambda: table.ines.does(Load), lambda: table.lands("jam")]
    steps += [lambda: table.ines.does(Give), lambda: table.ines.does(Undo)]
    steps += [lambda: table.ines.does(Retry), table.all_land, lambda: table.ines.does(Draw)]
    for fault in "unknown", "empty", "empty":
        steps += [lambda fault=fault: table.lands(fault), lambda: table.ines.does(Retry)]
    steps += [table.lands, lambda: table.presses({2: 500, 3: 500, 6: 600})]
    if game == "gringo":
        steps += [lambda: table.lurdes.does(Win), lambda: table.lurdes.does(Wrong), table.lands]
        steps += [lambda: table.lurdes.does(Block)]
    steps += [lambda: table.ines.does(Count)]
    steps += [lambda seat=seat: table.player(seat).does(Score, seat * 20) for seat in SEATS]
    for step in (*steps, lambda: table.wait(seconds=12), lambda: table.send(inputs.EndMatch())):
        step()
        for _ in range(3):
            yield table
            table.wait(seconds=0.8)


@pytest.mark.parametrize("language", ["en", "pt"])
@pytest.mark.parametrize("upright", [False, True])
@pytest.mark.parametrize("game", ["gringo", "eleven"])
def test_no_text_is_small_or_cut_and_no_target_is_small(window, game, upright, language):
    host, board, cut = Host(window.stage, upright), None, set()
    for table in a_deal(game, **({"take_discard": True} if game == "gringo" else {})):
        board = board or RealBoard(host, table.match)
        paint = Painter(Translator(language), table.now)
        (board if table.match else PodiumPage(host)).draw(paint, table.snapshot)
        assert len({item.key for item in paint.scene.items}) == len(paint.scene.items)
        assert min(min(zone.width, zone.height) for zone in paint.scene.zones) >= theme.TOUCH
        for text in (item for item in paint.scene.items if isinstance(item, Text)):

            def measure(line, bold=text.bold):
                return window.stage.measure(line, 22, bold) / 22

            lines, size = fit(text.text, text.size, text.width, text.lines, measure)
            if size < theme.SMALL or "".join(lines).count("…") > text.text.count("…"):
                cut.add(text.text)
    assert cut == set()
    assert {"deal", "card", "turn", "early", "fanfare"} <= set(host.sounds)


def test_no_moment_blends_too_much(film):
    table = dealt("gringo", SEATS)
    table.ines.does(Draw)
    table.lands()
    with film.table(table.journal, size=(1024, 600)) as family:
        for move in Block(2), None, Right(3):
            if move:
                family.app.loop.send(inputs.Act(move, family.match.prompts[move.seat]))
            else:
                film.press(3)
            film.wait(0.1)
            assert family.match.moments
            assert film.most_blended(1.3, every=0.1) <= MOST_SCREENS
