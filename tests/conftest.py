import functools
import gc
import os
import sys
from contextlib import closing

import pytest
from hypothesis import HealthCheck, settings
from PySide6.QtCore import QLocale, QSettings, Qt
from PySide6.QtGui import QFont, QIcon
from PySide6.QtWidgets import QApplication

from pig_qt import strategy
from pig_qt.assets import resource
from pig_qt.models import garbage
from pig_qt.models.settings import Theme
from pig_qt.models.wording.language import translated
from pig_qt.phones.server import addresses
from pig_qt.storage.database import Database
from pig_qt.strategy import sizes
from pig_qt.table import sound
from pig_qt.ui.theme import apply_theme
from tests.support import shortcuts
from tests.support.phones import Party
from tests.support.seat import Seat

# No test asks the desktop to stay awake.
os.environ["WAKEPY_FAKE_SUCCESS"] = "yes"

settings.register_profile(
    "pig",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("pig")


LONGEST = (
    "tests/outside/",
    "tests/test_random_use.py",
    "tests/wording/test_translations.py",
    "tests/strategy/test_house_rules.py",
)
"""Where the longest tests are. They start first, so that parallel workers finish together."""


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: not item.nodeid.startswith(LONGEST))


def pytest_collection_finish():
    """The modules and the tests live to the end, so no garbage collection need look at them."""
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="session")
def qapp_args():
    if sys.platform == "win32":
        # The offscreen platform does not look for fonts where Windows has them.
        os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%WINDIR%\Fonts"))
    return ["pig-qt", "-platform", "offscreen"]


@pytest.fixture(scope="session")
def app(qapp, tmp_path_factory):
    QLocale.setDefault(QLocale("en_US"))
    qapp.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    qapp.setWindowIcon(QIcon(str(resource("icons/pig-qt.svg"))))
    qts_own = str(tmp_path_factory.mktemp("config"))
    QSettings.setPath(QSettings.Format.NativeFormat, QSettings.Scope.UserScope, qts_own)
    with translated("en"), garbage.collecting_in_this_thread():
        yield qapp


@pytest.fixture(autouse=True)
def collect_garbage():
    """Once `app` has taken over the collector, a test without an event loop would never collect."""
    yield
    garbage.collect_if_due()


@pytest.fixture
def launch(app, qtbot, tmp_path, monkeypatch):
    """Starts the app, by default on one data folder a test."""
    monkeypatch.setattr(sound, "PROGRAMS", ())
    # A test's invitation listens on this machine alone.
    monkeypatch.setattr(addresses, "found", lambda: [addresses.Address("127.0.0.1", "lo")])
    monkeypatch.setattr(addresses, "PORT", 0)
    if sys.platform == "win32":
        monkeypatch.setattr("ctypes.windll.winmm.mciSendStringW", lambda *_: None)
    shortcuts.solve_small_games_once(monkeypatch)
    shortcuts.never_wait_for_the_disk(monkeypatch)
    seats = []

    def launch(folder=tmp_path / "data", file=None, begin=True, repaints=False, **options):
        seats.append(Seat(folder, repaints=repaints, **options))
        if begin:
            seats[-1].window.begin(file)
        return seats[-1]

    yield launch
    for seat in seats:
        seat.close()
    apply_theme(Theme.SYSTEM)
    assert QApplication.activeModalWidget() is None


@pytest.fixture
def seat(launch):
    """A window with nobody at the table yet."""
    return launch(begin=False)


@pytest.fixture
def party(seat):
    with closing(Party(seat)) as party:
        yield party


@pytest.fixture
def spoken(monkeypatch):
    """What screen readers are told."""
    texts = []

    class Listener:
        @staticmethod
        def updateAccessibility(event):
            texts.append(event.message())

    monkeypatch.setattr("PySide6.QtGui.QAccessible", Listener)
    return texts


@pytest.fixture
def database(tmp_path):
    database = Database(tmp_path / "data" / "history.sqlite")
    yield database
    database.close()


@pytest.fixture(scope="session")
def solve():
    """Like `strategy.solve`, but it remembers every small game and the last few large ones."""
    small, large = functools.cache(strategy.solve), functools.lru_cache(8)(strategy.solve)
    return lambda rules: (small if sizes.solution_bytes(rules) <= shortcuts.SMALL else large)(rules)


@pytest.fixture
def live_in(app):
    """Sets the system's locale, as in `live_in("de_CH")`."""
    usual = QLocale()
    yield lambda place: QLocale.setDefault(QLocale(place))
    QLocale.setDefault(usual)


@pytest.fixture
def system_font(app):
    """Sets the system's font to so many points."""
    usual = app.font()
    yield lambda points: app.setFont(QFont(usual.family(), points))
    app.setFont(usual)
