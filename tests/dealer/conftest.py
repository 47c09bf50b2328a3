import pytest

from kiosk.dealer.simulator import Twin
from tests.dealer.fixtures import *  # noqa: F403


@pytest.fixture
def new_chip():
    """The firmware's rig runs these same tests with the real firmware in place of the twin."""
    return Twin
