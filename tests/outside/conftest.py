import os
import shutil
from contextlib import ExitStack, closing

import pytest

from tests.support.desktop import TOOLS, Desktop, Program


@pytest.fixture(scope="session")
def desktop():
    if missing := [tool for tool in TOOLS if not shutil.which(tool)]:
        required = os.environ.get("PIG_TEST_DESKTOP") or os.environ.get("PIG_COMMAND")
        (pytest.fail if required else pytest.skip)(f"needs {', '.join(missing)}")
    with closing(Desktop()) as desktop:
        yield desktop


@pytest.fixture
def start(desktop, tmp_path):
    with ExitStack() as stack:
        yield lambda *flags: stack.enter_context(closing(Program(desktop, tmp_path, *flags)))
