"""Every case that the simulator passes, on the real firmware."""

import pytest

from tests.dealer.test_conversation import *  # noqa: F403
from tests.dealer.test_link import *  # noqa: F403
from tests.dealer.test_protocol import *  # noqa: F403

pytestmark = pytest.mark.rig
