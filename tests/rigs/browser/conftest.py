import contextlib
from collections import defaultdict

import pytest

from tests.phones.conftest import home
from tests.rigs.browser.browsers import ENGINES
from tests.rigs.browser.phone import Phone
from tests.rigs.browser.stand_in import StandIn

__all__ = ["home"]


@pytest.fixture(scope="session")
def borrow_browser(tmp_path_factory):
    """A browser takes seconds to start, so each is lent again once a test has done with it."""
    idle = defaultdict(list)

    @contextlib.contextmanager
    def borrow(engine, language):
        spare = idle[engine, language]
        if not spare:
            spare += [
                stack.enter_context(ENGINES[engine](tmp_path_factory.mktemp(engine), language))
            ]
        yield (browser := spare.pop())
        spare.append(browser)

    with contextlib.ExitStack() as stack:
        yield borrow


@pytest.fixture(params=ENGINES)
def engine(request):
    return request.param


@pytest.fixture
def open_in(borrow_browser, tmp_path):
    """`open_in("webkit", url)` gives a `Phone`, in a browser of its own."""

    def open_in(engine, url, language="en-GB", size=(360, 640), **options):
        browser = stack.enter_context(borrow_browser(engine, language))
        phone = Phone(browser, url, size, tmp_path, **options)
        stack.callback(phone.put_away)
        return phone

    with contextlib.ExitStack() as stack:
        yield open_in


@pytest.fixture
def open_phone(open_in, engine):
    """`open_phone(url)`. A test that uses it runs once in each engine."""
    return lambda url, *arguments, **options: open_in(engine, url, *arguments, **options)


@pytest.fixture
def stand_in(open_phone):
    """A phone with no table. For one engine only, parametrize `engine`."""
    with StandIn() as stand_in:
        stand_in.phone = open_phone(stand_in.url)
        yield stand_in
        assert stand_in.phone.errors == []
