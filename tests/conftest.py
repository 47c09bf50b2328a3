"""Chooses which tests run, and keeps them away from the real user's files."""

import os
import subprocess
import sys

import pytest
from hypothesis import settings

pytest_plugins = [
    "tests.screen.window",
    "tests.table.rig",
    "tests.screen.rig",
    "tests.app.family",
    "tests.screen.film",
    "tests.screen.sound_cards",
    "tests.gadgets",
]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--rigs", action="store_true", help="run the tests marked rig")
    parser.addoption("--long", action="store_true", help="run the full counts and the soaks")


def pytest_xdist_auto_num_workers(config):
    """Only the whole usual run is spread out: rigs keep time, and real pins have one owner."""
    option = config.option
    if option.rigs or option.long or option.markexpr or option.file_or_dir:
        return 0
    return min(4, (os.cpu_count() or 1) + 1)


def pytest_collection_modifyitems(config, items):
    if config.option.markexpr:
        return
    wanted = [item for item in items if _is_wanted(item, config.option)]
    config.hook.pytest_deselected(items=[item for item in items if item not in wanted])
    items[:] = wanted
    if config.option.long:
        for item in items:
            item.add_marker(pytest.mark.timeout(3600), append=False)


def _is_wanted(item, option):
    marks = {mark.name for mark in item.iter_markers()}
    if "hardware" in marks:
        return False
    if option.long:
        return "long" in marks or "times" in item.fixturenames
    return "long" not in marks and ("rig" in marks) == option.rigs


@pytest.fixture(scope="session")
def times(request):
    """`times(20, 5000)` is the small count, or the full one under `./run test long`."""
    return lambda small, full: full if request.config.option.long else small


@pytest.fixture(autouse=True)
def own_folders(tmp_path_factory, monkeypatch):
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(home / "config"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.getbasetemp() / "cache"))
    monkeypatch.setenv("XDG_DATA_HOME", str(home / "data"))
    monkeypatch.setenv("LANGUAGE", "en")


@pytest.fixture
def gringo():
    """Runs the real command, and fails on a traceback."""

    def run(*arguments, env=None, **options):
        done = subprocess.run(
            [sys.executable, "-m", "kiosk", *map(str, arguments)],
            capture_output=True,
            text=True,
            env={**os.environ, **(env or {})},
            check=False,
            **options,
        )
        assert "Traceback" not in done.stderr, done.stderr
        return done

    return run
