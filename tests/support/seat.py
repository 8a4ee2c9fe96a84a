"""The real window, used as a player would use it."""

import time
from collections import deque
from contextlib import ExitStack
from dataclasses import replace

from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, Qt, QTimer
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDialog,
    QFileDialog,
    QLineEdit,
    QMessageBox,
    QWidget,
)

from pig_qt.features import FEATURES
from pig_qt.game.people import FAMILY
from pig_qt.game.players import Help
from pig_qt.models.game_model import fair_dice
from pig_qt.models.garbage import collecting_in_this_thread
from pig_qt.models.pace import Pace
from pig_qt.models.session import Session
from pig_qt.phones.feature import Phones
from pig_qt.table.timeline import FRAME
from pig_qt.ui.key_guard import KeyGuard
from pig_qt.window.main_window import MainWindow
from tests.support.put_off_painting import PutOffPainting


def settle():
    for _ in range(2):
        QCoreApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def wait_until(condition, seconds=40, every_ms=1):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        # Not QTest.qWait, which keeps Python's lock from the solver's thread.
        loop = QEventLoop()
        QTimer.singleShot(every_ms, loop.quit)
        loop.exec()


def ring(owner):
    """Skip the wait: fire the running one-shot timers that `owner` has."""
    for timer in owner.findChildren(QTimer, options=Qt.FindChildOption.FindDirectChildrenOnly):
        if timer.isActive() and timer.isSingleShot():
            timer.stop()
            timer.timeout.emit()


class Seat:
    """The dice give the faces in `script`, and seeded ones when those run out.

    Unless `repaints` is true, the window repaints itself only once, just before it closes.
    """

    def __init__(
        self, folder, pace=Pace.INSTANT, seed=1, features=FEATURES, repaints=True, **options
    ):
        self.folder, self.script, rest = folder, deque(), fair_dice(seed)
        # As in `main`. The benchmarks use a seat without the tests' fixtures.
        self._collecting = ExitStack()
        self._collecting.enter_context(collecting_in_this_thread())
        self.session = Session(
            folder, lambda: self.script.popleft() if self.script else rest(), pace, **options
        )
        self.window = MainWindow(self.session, features)
        self.game = self.window.game
        self._put_off = None if repaints else PutOffPainting(self.window)
        self.window.show()
        self.closed = False
        settle()

    def close(self):
        if not self.closed:
            self.closed = True
            if self._put_off:
                self._put_off.stop()
            for dialog in reversed(self.window.findChildren(QDialog)):
                dialog.close()
            self.window.close()
            self.window.deleteLater()
            settle()
            self.session.close()
            settle()
            self._collecting.close()

    @property
    def table(self):
        return self.window.table

    @property
    def phones(self):
        return self.window.findChild(Phones)

    @property
    def page(self):
        """The page that covers the table, if one does."""
        settle()
        return self.window.pages.current

    @property
    def dialog(self):
        settle()
        return QApplication.activeModalWidget()

    @property
    def front(self):
        """The window that has the keyboard. Offscreen, nothing else would hand it over."""
        front = self.dialog or self.window
        if not front.isActiveWindow():
            front.activateWindow()
            settle()
        return front

    def find(self, name):
        front = self.front
        on_page = front is self.window and self.page and self.page.parent().findChild(QWidget, name)
        found = on_page or front.findChild(QWidget, name)
        assert found is not None, f"no {name} in {self.front.objectName() or self.front}"
        return found

    def text(self, name):
        return self.find(name).text()

    def cells(self, name):
        model = self.find(name).model()
        columns = range(model.columnCount())
        return [[model.index(r, c).data() for c in columns] for r in range(model.rowCount())]

    def click(self, name):
        QTest.mouseClick(self.find(name), Qt.MouseButton.LeftButton)
        settle()

    def press(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        front = self.front
        QTest.keyClick(front.focusWidget() or front, Qt.Key[f"Key_{key}"], modifier)
        settle()

    def repeat(self, key):
        """What a key that is held down sends."""
        front = self.front
        for kind in (QEvent.Type.KeyRelease, QEvent.Type.KeyPress):
            event = QKeyEvent(kind, Qt.Key[f"Key_{key}"], Qt.KeyboardModifier.NoModifier, "", True)
            QApplication.sendEvent(front.focusWidget() or front, event)
        settle()

    def action(self, name):
        return self.window.findChild(QAction, f"{name}Action")

    def menu(self, name):
        assert self.action(name).isEnabled(), f"{name} is disabled"
        self.action(name).trigger()
        settle()

    def answer(self, text):
        buttons = (self.dialog or self.page).findChildren(QAbstractButton)
        button = next(b for b in buttons if b.text().replace("&", "") == text)
        QTest.mouseClick(button, Qt.MouseButton.LeftButton)
        settle()

    def choose(self, name, data):
        box = self.find(name)
        assert box.findData(data) >= 0
        box.setCurrentIndex(box.findData(data))
        settle()

    def pick_file(self, path):
        assert isinstance(self.dialog, QFileDialog)
        self.dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        self.dialog.accept()
        settle()

    def message(self):
        assert isinstance(self.dialog, QMessageBox)
        return f"{self.dialog.text()} {self.dialog.informativeText()}"

    def set_up(
        self,
        names=(),
        kinds=(),
        target=None,
        variant=None,
        finish=False,
        real=False,
        match=0,
        head_starts=(),
    ):
        """Start a game through the setup dialog."""
        if self.dialog is None:
            self.menu("newGame")
        if isinstance(self.dialog, QMessageBox):
            self.answer("New Game")
        self.find("classicPreset").click()
        self.find("playerCount").setValue(count := max(2, len(names), len(kinds)))
        self.find("target").setValue(target or 100)
        if variant or finish or real or match or head_starts or self.dialog.setup.real_dice:
            self.more_options()
            self.choose("variant", variant or "pig")
            self.choose("ending", "finish-round" if finish else "target")
            self.choose("match", str(match))
            self.find("realDice").setChecked(real)
            self.find("headStarts").setChecked(bool(head_starts))
        for number in range(count):
            self.choose(f"playerKind{number + 1}", [*kinds, *["human"] * 8][number])
            self.find(f"playerName{number + 1}").setText([*names, *[""] * 8][number])
            if head_starts:
                self.find(f"headStart{number + 1}").setValue([*head_starts, *[0] * 8][number])
        self.press("Return")

    def more_options(self):
        self.find("moreOptions").setChecked(True)
        settle()

    def start(self, record):
        self.game.start(record)
        settle()

    def person(self, name):
        return self.session.people.named(name, FAMILY)

    def give(self, name, /, **details):
        """Change a person of the family, as in `give("Ann", help="coach")`. It makes a new one."""
        people = self.session.people
        if "help" in details:
            details["help"] = Help(details["help"])
        people.keep([replace(self.person(name) or people.newcomer(name, FAMILY), **details)])
        settle()

    def click_row(self, name, row):
        view = self.find(name)
        view.scrollTo(index := view.model().index(row, 0))
        QTest.mouseClick(
            view.viewport(), Qt.MouseButton.LeftButton, pos=view.visualRect(index).center()
        )
        settle()

    def let_guard_pass(self):
        self.table.timeline.finish()
        settle()

    def pause_typing(self):
        for guard in self.window.findChildren(KeyGuard):
            ring(guard)

    def begin_move(self, word):
        """A throw such as "5" or "3+4", or "hold", by a click. No time passes."""
        if word != "hold":
            self.script.extend(map(int, word.split("+")))
        self.find("holdButton" if word == "hold" else "rollButton").click()
        self.stop_the_clock()

    def stop_the_clock(self):
        self.table.timeline._timer.stop()

    def next_beat(self):
        self.table.timeline.next_beat()
        self.stop_the_clock()
        settle()

    def frames(self):
        """Runs the timeline by hand, and gives the scene at each frame until it has settled."""
        timeline = self.table.timeline
        while not timeline.settled:
            self.stop_the_clock()
            yield timeline.scene
            timeline.advance(FRAME)

    def double_click(self, name):
        """As the window system sends it."""
        widget = self.find(name)
        spot = widget.mapTo(self.window, widget.rect().center())
        QTest.mouseDClick(self.window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)
        settle()

    def play(self, *turns):
        """`play("5 3 hold", "1")`, by clicks."""
        for word in " ".join(turns).split():
            if word != "hold":
                self.script.extend(map(int, word.split("+")))
            self.click("holdButton" if word == "hold" else "rollButton")
            self.let_guard_pass()

    def winner_dialog(self):
        def opened():
            self.let_guard_pass()
            return self.dialog and self.dialog.objectName() == "winnerDialog"

        wait_until(opened)
        return self.dialog

    def banner(self):
        return self.window.findChild(QWidget, "heading").text()

    def wait_for_odds(self):
        wait_until(lambda: self.table.provider.odds and not self.table.provider.solving)
        settle()
