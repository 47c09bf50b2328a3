"""`./run test rigs` runs two groups side by side, each in its own order."""

import pytest

IN_QEMU = {"kernel", "power"}
"""These count their own time or keep none, so the other rigs cannot disturb them."""


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.get_closest_marker("rig"):
            group = "qemu" if item.path.parent.name in IN_QEMU else "host"
            item.add_marker(pytest.mark.xdist_group(group))
