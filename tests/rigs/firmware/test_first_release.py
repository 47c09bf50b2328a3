"""A dealer that still has the firmware of release 76989e6."""

import pytest

pytestmark = pytest.mark.rig

NEWS = "There is newer firmware for the dealer. Close the table and run: gringo dealer flash"


def test_it_still_deals(old_chip, plug, connect):
    dealer = plug(old_chip)
    table = connect(dealer.port).until("ready")
    assert [table.throw(seat) for seat in (1, 4)] == ["dealt", "dealt"]
    assert len(dealer.mechanism.thrown) == 2


def test_status_says_that_there_is_newer_firmware(gringo, old_chip, plug):
    done = gringo("dealer", "status", "--port", plug(old_chip).port)
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, NEWS)
