import ast
import importlib.util
import logging
import subprocess
import sys
import threading

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMainWindow, QPushButton

from pig_qt import __version__, flags
from pig_qt.app import main
from pig_qt.models.game_model import fair_dice
from pig_qt.models.pace import Pace
from pig_qt.window.crash import LOG_LIMIT, CrashReporter
from tests.support.desktop import ROOT
from tests.support.seat import settle


@pytest.fixture
def run(launch, tmp_path):
    """Runs `main`, calls `visit` with its window, and quits."""

    def run(visit, *arguments):
        results = []

        def visit_and_quit():
            shown = [w for w in QApplication.topLevelWidgets() if w.isVisible()]
            try:
                results.append(visit(next((w for w in shown if isinstance(w, QMainWindow)), None)))
            finally:
                QApplication.closeAllWindows()

        QTimer.singleShot(0, visit_and_quit)
        status = main(["--data-dir", str(tmp_path / "däta #1"), "--pace", "instant", *arguments])
        return status, *results

    return run


@pytest.mark.parametrize(
    "arguments",
    [
        ["--nope"],
        ["--seed", "x"],
        ["--pace", "warp"],
        ["--seed"],
        ["--language", "xx"],
        ["--invite", "127.0.0.1"],
        ["--invite", ":80"],
        ["--invite", "127.0.0.1:70000"],
        ["a", "b\nc"],
        ["--data-dir", __file__],
    ],
)
def test_a_bad_flag_gets_one_line_and_status_2(arguments, capsys):
    assert main(arguments) == 2
    out, error = capsys.readouterr()
    assert (out, error.count("\n")) == ("", 1)
    assert error.startswith("pig-qt: error: ")


def test_a_tilde_that_names_no_user_is_part_of_the_folders_name():
    assert flags.parse(["--data-dir", "~no-such-pig/data"]).data_dir.name == "data"


def test_version_and_help(capsys):
    assert main(["--version"]) == main(["--help"]) == 0
    assert capsys.readouterr().out.startswith(f"pig-qt {__version__}\nusage: pig-qt")
    assert tuple(Pace) == flags.PACES


def test_a_seeded_game_from_the_command_line_writes_only_to_its_folder(run, tmp_path):
    def roll(window):
        QTest.keyClick(QApplication.activeModalWidget(), Qt.Key.Key_Return)
        window.findChild(QPushButton, "rollButton").click()
        return window.game.record.moves

    hook = sys.excepthook
    assert run(roll, "--seed", "7") == (0, ((fair_dice(7)(),),))
    assert {path.name for path in (tmp_path / "däta #1").iterdir()} == {
        "history.sqlite",
        "settings.ini",
    }
    assert sys.excepthook is hook
    assert not [w for w in QApplication.topLevelWidgets() if isinstance(w, QMainWindow)]


def test_an_unexpected_exception_gets_a_dialog_and_a_log(run, tmp_path):
    def fail(window):
        window.menus.about.triggered.connect(lambda: 1 / 0)
        window.menus.about.trigger()
        settle()
        return QApplication.activeModalWidget().informativeText()

    log = tmp_path / "däta #1" / "pig-errors.log"
    assert run(fail) == (0, f"The details are in {log}")
    assert "ZeroDivisionError" in log.read_text("utf-8")


def test_a_failed_start_is_not_silent(run, monkeypatch):
    monkeypatch.setattr("pig_qt.app.MainWindow", lambda session: 1 / 0)
    assert run(lambda window: QApplication.activeModalWidget().objectName()) == (1, "errorDialog")


def test_an_exception_in_a_thread_gets_the_dialog_too(run):
    def fail(window):
        thread = threading.Thread(target=lambda: 1 / 0)
        thread.start()
        thread.join()
        settle()
        return QApplication.activeModalWidget().objectName()

    assert run(fail) == (0, "errorDialog")


def test_the_log_keeps_the_latest_and_stays_small(tmp_path):
    with CrashReporter(tmp_path):
        for number in range(400):
            logging.getLogger("pig_qt.any").error("%d %s", number, "x" * 9000)
    sizes = {path.name: path.stat().st_size for path in tmp_path.iterdir()}
    assert sizes.keys() == {"pig-errors.log", "pig-errors.log.1"}
    assert max(sizes.values()) <= LOG_LIMIT
    assert "pig_qt.any: 399 x" in (tmp_path / "pig-errors.log").read_text()


def test_a_game_among_people_loads_nothing_that_it_does_not_show(tmp_path):
    code = """
import sys, pathlib, pig_qt.app
from tests.support.seat import QApplication, Seat
app = QApplication(["pig-qt", "-platform", "offscreen"])
seat = Seat(pathlib.Path(sys.argv[1]))
seat.window.begin()
seat.set_up(target=10)
seat.play("6 6 hold")
seat.winner_dialog()
print(*sys.modules)
seat.close()
"""
    loaded = subprocess.check_output([sys.executable, "-c", code, tmp_path], cwd=ROOT, text=True)
    subjects = (
        "pig_qt.classroom.page",
        "pig_qt.records.history_page",
        "pig_qt.records.players_page",
        "pig_qt.coach.review_page",
        "pig_qt.coach.map_page",
        "pig_qt.solo.puzzles.page",
        "pig_qt.phones.host",
    )
    assert all(map(importlib.util.find_spec, subjects))
    assert "pig_qt.table.play_page" in loaded.split()
    assert {"numpy", "aiohttp", "chardet", *subjects}.isdisjoint(loaded.split())


def test_only_what_opens_later_is_imported_inside_a_function():
    features = ("classroom", "coach", "phones", "records", "solo")
    later = (
        *(f"pig_qt.{feature}." for feature in features),
        "pig_qt.window.",
        "pig_qt.table.",
        "pig_qt.setup.",
        "pig_qt.ui.dark_boxes",
        "pig_qt.ui.file_dialogs",
        "pig_qt.models.old_settings",
        "pig_qt.strategy.maths.",
        "pig_qt.strategy.background",
        "asyncio",
        "ctypes",
        "resource",
        "logging.handlers",
        "PySide6.QtGui",
    )
    found = [
        getattr(node, "module", None) or node.names[0].name
        for path in (ROOT / "pig_qt").rglob("*.py")
        for function in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(function, ast.FunctionDef)
        for node in ast.walk(function)
        if isinstance(node, ast.Import | ast.ImportFrom)
    ]
    assert found
    assert [name for name in found if not name.startswith(later)] == []
