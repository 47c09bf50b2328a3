import contextlib

import pytest

from tests.phones.rig import Home


@pytest.fixture
def home(tmp_path, caplog):
    """`home(entries)` starts a table. Anything that asyncio or aiohttp logs fails the test."""
    with contextlib.ExitStack() as stack:
        yield lambda entries=None, **options: stack.enter_context(
            Home(tmp_path, entries, **options)
        )
    assert [record.getMessage() for record in caplog.get_records("call")] == []
