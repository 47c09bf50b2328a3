"""`gringo selftest --loopback`, as `pytest -m hardware`. Fit the jumpers first."""

import pytest

from kiosk.checks.probe import RealProbe
from kiosk.checks.report import as_text
from kiosk.checks.selftest import check_panel
from kiosk.settings import load

pytestmark = pytest.mark.hardware


@pytest.fixture(scope="module")
def checks():
    """A module's fixture runs before the user's own settings are hidden from the tests."""
    return list(check_panel(RealProbe(load().panel), ["loopback"], offer=lambda _: False))


@pytest.mark.parametrize(
    "name", ["chip.found", "line.claimed", "loopback.jumper", "loopback.order", "loopback.spread"]
)
def test_this_pi(name, checks):
    statuses = {check.status for check in checks if check.name == name}
    assert statuses in ({"pass"}, {"warn"}), "\n".join(map(as_text, checks))
