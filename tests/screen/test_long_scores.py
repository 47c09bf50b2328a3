"""Shared wins add up to awkward fractions, and every screen has room for them."""

import pytest

from kiosk.controls.names import points_of
from kiosk.locale.catalog import Translator
from kiosk.table import inputs
from tests.screen.tv.eyes import faults_of
from tests.screen.tv.sofa import MeasuringStage, Sofa
from tests.soak.audit import Audit
from tests.table.evenings import finish_deal, header

games = pytest.mark.parametrize("game", ["gringo", "gringo-real"])
tables = pytest.mark.parametrize("seats", [(1, 2, 3, 4, 5), (1, 2, 3, 4, 5, 6)])
languages = pytest.mark.parametrize("language", ["en", "pt"])


@pytest.mark.parametrize(
    ("total", "english", "portuguese"),
    [
        ("1", "1 point", "1 ponto"),
        ("1/3", "⅓ point", "⅓ ponto"),
        ("3/2", "1½ points", "1½ pontos"),
        ("1/5", "0.2 points", "0,2 pontos"),
        ("1247/60", "20.8 points", "20,8 pontos"),
    ],
)
def test_a_share_is_a_sign_or_else_a_decimal(total, english, portuguese):
    assert [Translator(each)(points_of(total)) for each in ("en", "pt")] == [english, portuguese]


def evening_of_ties(table, game, seats):
    """Inês wins 20 games alone, and a third, a quarter and a fifth of three more."""
    sharing = [*[1] * 20, 3, 4, 5]
    deals = [{str(seat): 9 * (seat > winners) for seat in seats} for winners in sharing]
    table.send(inputs.LoadRecord([header(game, seats) | {"earlier_deals": deals}]))
    table.wait(5)
    assert table.match.standings[1].total == "1247/60"
    yield
    finish_deal(table, {seat: 9 - seat for seat in seats})
    yield
    table.send(inputs.EndMatch())
    table.wait(10)
    assert table.snapshot.ending
    yield


@games
@tables
@languages
@pytest.mark.parametrize("upright", [False, True])
def test_on_the_table(seated, game, seats, language, upright):
    at, audit = seated(None, upright, language=language), Audit(MeasuringStage().measure)
    at.screen.stage.measure = MeasuringStage().measure
    for _ in evening_of_ties(at.table, game, seats):
        at.frame()
        audit.check(at.scene, language)
        assert at.reads({"en": "0.8", "pt": "0,8"}[language])
    assert audit.faults == {}


@games
@tables
@languages
def test_on_a_television(game, seats, language):
    sofa = Sofa(language)
    for _ in evening_of_ties(sofa.table, game, seats):
        assert faults_of(sofa.scene()) == set()
