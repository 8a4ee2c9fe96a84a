from contextlib import ExitStack, closing

import pytest

from tests.support import browser
from tests.support.desktop import TOOLS, Desktop, Program, need


@pytest.fixture(scope="session")
def desktop():
    need(*TOOLS)
    with closing(Desktop()) as desktop:
        yield desktop


@pytest.fixture
def start(desktop, tmp_path):
    with ExitStack() as stack:
        yield lambda *flags: stack.enter_context(closing(Program(desktop, tmp_path, *flags)))


@pytest.fixture(scope="session")
def browser_pool():
    need(*browser.TOOLS)
    with closing(browser.BrowserPool()) as pool:
        yield pool


@pytest.fixture
def phones(browser_pool):
    """Each call gives another phone, as in `phones()` or `phones(568, 320, "de")`."""
    with ExitStack() as stack:
        yield lambda *kind, **options: stack.enter_context(browser_pool.lend(*kind, **options))
