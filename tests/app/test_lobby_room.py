"""The lobby has room for what it says of a full table."""

import pytest
from msgspec.structs import replace

from kiosk.rules.actions import SEATS
from kiosk.rules.game import Standing
from kiosk.table.effects import Show
from kiosk.table.lobby import bot_for
from kiosk.table.snapshot import Result
from tests.soak.audit import Audit


@pytest.mark.parametrize("which", ["last", "unfinished"])
def test_all_six_scores_of_a_match_can_be_read(sit, which):
    family = sit(language="pt")
    family.until(lambda: family.snapshot.dealer.state)
    players = {seat: bot_for(seat, "easy") for seat in SEATS}
    result = Result("eleven", players, dict.fromkeys(SEATS, Standing("288")))
    family.app.screen.show(Show(replace(family.snapshot, **{which: result}), {}))
    family.until_reading("Faísca 288")
    audit = Audit(family.window.stage.measure)
    audit.check(family.window.scene, "pt")
    assert audit.faults == {}
