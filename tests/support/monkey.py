"""The random driver, which uses whatever page or dialog is in front."""

import random

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QApplication,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QPlainTextEdit,
    QSpinBox,
    QTabBar,
    QWidget,
)

from pig_qt.classroom.page import Tab
from pig_qt.classroom.part import Part
from pig_qt.game import VARIANTS, ClassGame
from pig_qt.models.wording.names import titled
from pig_qt.storage import history
from pig_qt.table.play_page import PlayPage
from pig_qt.table.stage.dice_tray import DiceTray
from pig_qt.table.stage.pig import PigView
from pig_qt.table.wording import moves
from pig_qt.ui.plot import Chart
from tests.support.classroom import paste_list
from tests.support.crowd import Crowd
from tests.support.games import CLASS, ODD_NAMES
from tests.support.seat import ring, settle

KEYS = [*"RRRRHHT123456", "Space", "Return", "Tab", "Left", "Right", "Q", "P", "Up", "Down"]
WAYS_IN = {
    "party": ("newGame", "bankPreset"),
    "dice": ("newGame", "moreOptions", "editDiceButton"),
    "challenge": ("challenges", "challenger1", "playChallenge"),
    "list": ("classroom", "newClassButton", "listText"),
    "new class": ("classroom", "newClassButton", "listText", "addListButton"),
    "pupils": ("classroom", "editClassButton"),
    "results": ("classroom", Tab.RESULTS),
    "strategies": ("classroom", Tab.STRATEGIES),
    "person": ("statistics", "addPersonButton"),
    "player": ("statistics", "playerList"),
    "fair dice": ("statistics", "fairDiceButton"),
}
"""Each way is a menu's action, followed by the widgets or the Classroom's tabs to use."""
LISTS = (
    "Class 5b\n\nNo.;Surname;First name\n1;Kim;Ada\n2;Orr;Bo\n3;Orr;Bo\nTotal;3",
    "Name,Hold at,Rolls\nAda,20,\nBo,,4\nCy,lots,\n=1+1,25 points,",
    "\n".join(ODD_NAMES),
    '"\0\t,,;',
)
USABLE = (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QSpinBox,
    QTabBar,
    Chart,
    DiceTray,
    PigView,
)


class Monkey:
    def __init__(self, seat, seed, files, favourites=()):
        """`favourites` are the actions, or keys of `WAYS_IN`, to come back to most often."""
        self.seat, self._chance, self._files = seat, random.Random(seed), files
        self._moves, self._favourites = (), favourites
        self.crowd, self.seen = Crowd(seat, self._chance), set()
        for number, text in enumerate(LISTS):
            (files / f"{number}.csv").write_text(text, ("utf-8", "utf-16")[seed % 2])

    def act(self):
        seat, luck = self.seat, self._chance.random()
        covered = seat.dialog or seat.page
        if isinstance(seat.dialog, QFileDialog):
            self._pick_file()
        elif self.crowd.invitation and self._chance.random() < 0.35:
            self.crowd.act()
        elif self._favourites and not covered and luck > 0.98:
            self.go_to(self._chance.choice(self._favourites))
        elif self._class and not covered and luck > 0.3:
            self._teach()
        elif covered and luck < 0.06:
            seat.press("Escape")
        elif covered and luck < 0.1:
            seat.press("Return")
        elif luck < (0.85 if covered else 0.3):
            self._use_a_widget()
        elif covered or luck < 0.7:
            seat.press(self._chance.choice(KEYS))
        elif luck < 0.73:
            actions = seat.window.menuBar().findChildren(QAction)
            usable = [a for a in actions if a.objectName() not in ("", "quitAction")]
            self._chance.choice(usable).trigger()
        if self._chance.random() < 0.7:
            self._let_time_pass()
        settle()

    def check(self):
        """The screen agrees with the record, and somebody can move."""
        self.crowd.check()
        front = self.seat.front
        self._note_what_is_in(self.seat.dialog or self.seat.page or front)
        # From here on no event is handled, or a computer could move between two readings.
        record, shown = self.seat.game.record, self.seat.table.scene.record
        if record is None:
            assert shown is None
            return
        assert shown.moves == record.moves[: len(shown.moves)]
        assert (
            self._class or len(record.moves) - len(shown.moves) == self.seat.table.timeline.tumbling
        )
        if record.moves and record.rules.scoring not in VARIANTS.values():
            self.seen.add("house rules")
        if record.moves and not self._class and record.challenge:
            self.seen.add("a move in a challenge")
        if record.moves and not self.seat.game.is_copy:
            self._check_stored()
        page = self.seat.window.findChild(PlayPage)

        def find(name):
            return page.findChild(QWidget, name)

        if self._class:
            self._check_class(self._tiles.model().tiles)
            return
        board, state = find("scoreboard").model(), shown.state
        assert [
            (board.index(n, 0).data(), board.index(n, 2).data()) for n in range(board.rowCount())
        ] == [
            (titled(player), str(score))
            for player, score in zip(record.players, state.scores, strict=True)
        ]
        assert (
            self.seat.table.scene.ending
            or shown.over
            or find("heading").text() == moves.heading(shown)
        )
        assert find("turnLog").model().rowCount() == len(shown.turns)
        assert not state.turn_total or find("turnTotal").text() == str(state.turn_total)
        assert not state.turn_total or find("dice").faces == shown.moves[-1]
        if self.seat.game.playing and not (
            front.isModal() or self.seat.window.pages.current or self.seat.table.computers.paused
        ):
            waiting = self.seat.table.provider.solving or any(
                timer.isActive()
                for timer in (
                    self.seat.table.computers._timer,
                    self.seat.table.timeline._timer,
                )
            )
            waiting = waiting or (
                self.crowd.invitation
                and state.current in self.crowd.invitation.seating.seats.values()
            )
            waiting = waiting or self.seat.table.keyboard.awaited is not None
            assert waiting or find("rollButton").isEnabled() or find("faceButton1").isEnabled()

    def go_to(self, place):
        """Trigger the action with this name, or follow one of `WAYS_IN`."""
        action, *steps = WAYS_IN.get(place, (place,))
        self.seat.menu(action)
        for step in steps:
            self._follow(step)

    @property
    def _class(self):
        return isinstance(self.seat.game.record, ClassGame)

    @property
    def _tiles(self):
        name = "partySeats" if self.seat.game.record.rules.party else "pupils"
        return self.seat.window.findChild(QWidget, name)

    def _note_what_is_in(self, place):
        self.seen.add(place.objectName())
        self.seen |= {part.objectName() for part in place.findChildren(Part) if part.isVisible()}
        preview = place.findChild(QAbstractItemView, "listPreview")
        if preview and preview.isVisible() and preview.model().rowCount():
            self.seen.add("a list's preview")

    def _follow(self, step):
        """Take one step of a way in, unless something else has come to the front."""
        is_tab = isinstance(step, Tab)
        widget = self.seat.front.findChild(QWidget, "classroomParts" if is_tab else step)
        if widget is None or not widget.isVisible():
            return
        if is_tab:
            widget.setCurrentIndex(step)
        elif step == "listText":
            paste_list(self.seat, "\n".join(["Name", *self._chance.sample(CLASS, 5)]))
        elif isinstance(widget, QAbstractItemView):
            self.seat.click_row(step, 0)
        else:
            widget.click()

    def _teach(self):
        if self._chance.random() < 0.6:
            self.seat.press(self._chance.choice("RRRR2345QPH"))
        else:
            self._click(self._tiles.viewport())

    def _check_class(self, pupils):
        table, game = self.seat.table, self.seat.game.record
        self.seen.add("party" if game.rules.party else "pupils")
        if table.timeline.settled:
            assert [pupil.name for pupil in pupils] == [*map(titled, game.players)]
            assert all(p.secret or p.score == game.scores[n] for n, p in enumerate(pupils))
            waiting = table.presenter.delays_roll or game.only_computers_stand
            assert game.over or waiting or table.keyboard.can_roll or table.keyboard.can_enter

    def _check_stored(self):
        session = self.seat.session
        # The monkey may have deleted it, but then the next move stores it again.
        moved, self._moves = self._moves != session.game.record.moves, session.game.record.moves
        if moved:
            assert (
                history.load(session.database, session.autosave.game_id).record
                == session.game.record
            )

    def _let_time_pass(self):
        table = self.seat.table
        timeline = table.timeline
        for _ in range(self._chance.randrange(4)):
            if not timeline.settled:
                timeline.advance(self._chance.choice([50, 5000, 5000]))
        ring(table.computers)
        if countdown := getattr(table.presenter, "countdown", None):
            countdown.setCurrentTime(countdown.duration())
        self.seat.pause_typing()

    def _pick_file(self):
        chance, dialog = self._chance, self.seat.dialog
        if dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
            self.seat.pick_file(self._files / f"{chance.getrandbits(48):x}")
        elif files := sorted(self._files.iterdir()):
            self.seat.pick_file(chance.choice(files))
        else:
            dialog.reject()

    def _use_a_widget(self):
        chance, front = self._chance, self.seat.front
        widgets = [
            widget
            for widget in front.findChildren(QWidget)
            if isinstance(widget, USABLE) and widget.isVisible() and widget.window() is front
        ]
        widget = chance.choice(widgets)
        if isinstance(widget, QComboBox):
            widget.setCurrentIndex(chance.randrange(max(1, widget.count())))
        elif isinstance(widget, QSpinBox | QAbstractSlider):
            highest = min(widget.maximum(), chance.choice([30, 30, 30, 60, 600]))
            widget.setValue(chance.randint(widget.minimum(), max(highest, widget.minimum())))
        elif isinstance(widget, QLineEdit):
            widget.setText(chance.choice(["", "", "Red", "red", *ODD_NAMES]))
        elif isinstance(widget, QPlainTextEdit):
            names = chance.choices([*CLASS, *ODD_NAMES], k=chance.choice([0, 1, 3, 3, 28, 70]))
            QApplication.clipboard().setText(chance.choice([*LISTS, "\n".join(names)]))
            widget.selectAll()
            widget.paste()
        else:
            self._click(widget.viewport() if isinstance(widget, QAbstractItemView) else widget)

    def _click(self, target):
        spot = QPoint(*(self._chance.randrange(max(1, side)) for side in target.size().toTuple()))
        QTest.mouseClick(target, Qt.MouseButton.LeftButton, pos=spot)
