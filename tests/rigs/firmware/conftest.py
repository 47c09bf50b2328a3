from functools import cache

import pytest

from tests.dealer.fixtures import *  # noqa: F403
from tests.rigs.firmware.board import FIRST_RELEASE, Board, build_emulator, build_firmware


@pytest.fixture(scope="session")
def firmware(tmp_path_factory):
    """`firmware()` is the path of the image; `firmware(0)` claims another version."""
    return cache(lambda version=None: build_firmware(tmp_path_factory.mktemp("firmware"), version))


@pytest.fixture(scope="session")
def emulator(tmp_path_factory):
    return build_emulator(tmp_path_factory.mktemp("emulator"))


@pytest.fixture(scope="session")
def new_chip(emulator, firmware):
    return lambda version=None: Board(emulator, firmware(version))


@pytest.fixture
def old_chip(emulator):
    return Board(emulator, FIRST_RELEASE)
