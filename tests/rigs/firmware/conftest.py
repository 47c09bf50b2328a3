from functools import cache

import pytest

from tests.dealer.fixtures import *  # noqa: F403
from tests.rigs.firmware.board import Board, build_emulator, build_firmware


@pytest.fixture(scope="session")
def firmware(tmp_path_factory):
    """`firmware()` is the path of the image; `firmware(0)` claims another version."""
    return cache(lambda version=None: build_firmware(tmp_path_factory.mktemp("firmware"), version))


@pytest.fixture(scope="session")
def new_chip(tmp_path_factory, firmware):
    library = build_emulator(tmp_path_factory.mktemp("emulator"))
    return lambda version=None: Board(library, firmware(version))
