from contextlib import ExitStack, closing

import pytest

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
