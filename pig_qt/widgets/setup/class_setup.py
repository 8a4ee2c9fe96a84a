"""Sets a class game up, or opens a past one."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QPlainTextEdit,
    QPushButton,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from pig_qt.game import FACES, distinct_names
from pig_qt.game.class_game import MOST_NAMES, ROUNDS, ClassRules
from pig_qt.models.class_setup import GREEDY_PIG, SKUNK, ClassSetup, list_text
from pig_qt.models.classroom import class_play
from pig_qt.models.classroom.class_rows import PastGames
from pig_qt.models.settings import Settings
from pig_qt.models.write_queue import WriteQueue
from pig_qt.storage import class_games
from pig_qt.storage.class_games import ClassEntry
from pig_qt.storage.database import Database
from pig_qt.storage.errors import HistoryError
from pig_qt.widgets.common import drawing, fields, messages
from pig_qt.widgets.common.dialog import ButtonRole, Dialog
from pig_qt.widgets.common.labels import Card, Paragraph
from pig_qt.widgets.common.rows_view import Rows
from pig_qt.widgets.setup.presets import PresetButton
from pig_qt.wording import class_game as class_text
from pig_qt.wording import figures
from pig_qt.wording.language import Context, explain

tr = Context("ClassSetup")


class SetupPage(QWidget):
    changed = Signal()

    def __init__(self, last: ClassSetup) -> None:
        super().__init__()
        self._presets = {
            GREEDY_PIG: PresetButton("greedy", tr("&Greedy Pig\nOne die"), "roll"),
            SKUNK: PresetButton("skunk", tr("S&KUNK\nTwo dice"), "classic"),
        }
        self._rounds = fields.number("classRounds", ROUNDS, last.rules.rounds)
        self._dice = fields.number("classDice", range(1, 3), last.rules.dice)
        self._bust = fields.number("classBust", FACES, last.rules.bust)
        self._real = fields.check("classRealDice", tr("We thro&w real dice"), last.real_dice)
        self._paper = fields.check(
            "classOnPaper", tr("No names: they s&core on paper"), last.on_paper
        )
        self._names = QPlainTextEdit(tabChangesFocus=True)
        self._names.setPlainText(last.pasted)
        self._names.setObjectName("classNames")
        self._names.setPlaceholderText(tr("Paste a list, or a column of a spreadsheet."))
        self._how, self._count = Paragraph(), Paragraph(name="classCount")
        self.setFocusProxy(self._names)
        self._lay_out()
        for rules, button in self._presets.items():
            button.clicked.connect(partial(self._choose, rules))
        for box in (self._rounds, self._dice, self._bust):
            box.valueChanged.connect(self._follow)
        self._paper.toggled.connect(self._follow)
        self._names.textChanged.connect(self._follow)
        self._follow()

    @property
    def setup(self) -> ClassSetup:
        rules = ClassRules(self._rounds.value(), self._dice.value(), self._bust.value())
        return ClassSetup(
            rules, self._names.toPlainText(), self._real.isChecked(), self._paper.isChecked()
        )

    def set_names(self, names: list[str]) -> None:
        """The cursor stays, since the teacher may be typing just then."""
        place, text = self._names.textCursor().position(), list_text(names)
        on_new_line = self._names.toPlainText().endswith("\n") and self._names.textCursor().atEnd()
        self._names.setPlainText(f"{text}\n" if on_new_line else text)
        cursor, end = self._names.textCursor(), self._names.document().characterCount() - 1
        cursor.setPosition(end if on_new_line else min(place, end))
        self._names.setTextCursor(cursor)

    def _lay_out(self) -> None:
        form, presets, names = QFormLayout(), QHBoxLayout(), QVBoxLayout()
        for button in self._presets.values():
            presets.addWidget(button)
        form.addRow(presets)
        form.addRow(tr("&Rounds:"), self._rounds)
        form.addRow(tr("&Dice:"), self._dice)
        form.addRow(tr("&Bust face:"), self._bust)
        form.addRow(self._real)
        form.addRow(self._paper)
        self._how.setAlignment(drawing.TOP)
        form.addRow(self._how)
        label = QLabel(tr("N&ames, one on each line:"))
        label.setBuddy(self._names)
        for widget in (label, self._names, self._count):
            names.addWidget(widget)
        sides = QHBoxLayout(self)
        sides.setSpacing(self.fontMetrics().height())
        for side in (form, names):
            sides.addLayout(side, 1)

    def _choose(self, rules: ClassRules) -> None:
        self._rounds.setValue(rules.rounds)
        self._dice.setValue(rules.dice)
        self._bust.setValue(rules.bust)
        self._follow()

    def _follow(self) -> None:
        rules, count = self.setup.rules, len(self.setup.names)
        for preset, button in self._presets.items():
            button.setChecked(preset == rules)
        self._how.setText(class_text.how_it_goes(rules))
        text = tr("%n pupil(s).", "", count)
        self._names.setEnabled(not self.setup.on_paper)
        if not count or self.setup.on_paper:
            text = tr("With no names, the pupils keep their scores on paper.")
        elif count > MOST_NAMES:
            text = tr("That is %n name(s). The most is {most}.", "", count).format(most=MOST_NAMES)
        self._count.setText(text)
        self.changed.emit()


class ClassSetupDialog(Dialog):
    chosen = Signal(ClassEntry)
    people_changed = Signal()
    invite = Signal()

    def __init__(
        self, settings: Settings, database: Database, write_queue: WriteQueue, parent: QWidget
    ) -> None:
        super().__init__(parent, "classSetupDialog", tr("Class Game"))
        self._settings, self._database, self._write_queue = settings, database, write_queue
        self._page = SetupPage(ClassSetup.parse(settings.class_setup))
        self._past = PastGames(database, self)
        self._rows = Rows(self._past, "pastClassGames", tr("Past games"))
        self._tabs, self._card = QTabWidget(), Card("classNote")
        self._tabs.setObjectName("classPages")
        self._go_on = QPushButton(tr("Go O&n"), autoDefault=False)
        self._go_on.setObjectName("goOnButton")
        self._card.row.addWidget(self._go_on)
        self.add_button("inviteButton", tr("&Invite Phones…"), self.invite.emit).setAutoDefault(
            False
        )
        self._delete = self.add_button("deleteButton", tr("De&lete…"), self._ask_to_delete)
        self._delete.setAutoDefault(False)
        self._start = self.buttons.addButton("", ButtonRole.AcceptRole)
        self._start.setObjectName("startButton")
        self._start.setDefault(True)
        self.add_dismissal(tr("Cancel"))
        self._lay_out()

        self._go_on.clicked.connect(partial(self._open, 0))
        self._rows.doubleClicked.connect(self._start.click)
        QShortcut(QKeySequence("Ctrl+Return"), self, self._start.click)
        self._tabs.currentChanged.connect(self._follow)
        self._page.changed.connect(self._follow)
        self._page.changed.connect(self.people_changed)
        self.finished.connect(self._remember)
        self._reload()

    def people(self) -> dict[int, str]:
        setup = self._page.setup
        return dict(enumerate(() if setup.on_paper else distinct_names(setup.names[:MOST_NAMES])))

    def add_person(self, name: str, held: frozenset[int]) -> int | None:
        if self._page.setup.on_paper:
            return None
        self._page.set_names([*self._page.setup.names, name])
        return len(self._page.setup.names) - 1

    def rename_person(self, seat: int, name: str) -> None:
        names = self._page.setup.names
        self._page.set_names([*names[:seat], name, *names[seat + 1 :]])

    def accept(self) -> None:
        if self._tabs.currentWidget() is self._rows:
            self._open(self._rows.currentIndex().row())
        else:
            self._leave_with(ClassEntry(self._page.setup.game(), self._page.setup.real_dice))

    def _lay_out(self) -> None:
        self._tabs.addTab(self._page, tr("N&ew Game"))
        self._tabs.addTab(self._rows, tr("&Past Games"))
        layout = QVBoxLayout(self)
        for widget in (self._card, self._tabs, self.buttons):
            layout.addWidget(widget)
        self.resize_in_lines(41, 31)
        self._page.setFocus()

    def _reload(self) -> None:
        note = ""
        try:
            self._past.reload()
        except HistoryError as error:
            note = explain(error)
        latest = self._past.entry(0) if self._past.ids else None
        waiting = latest is not None and bool(latest.game.moves) and not latest.game.over
        if latest and waiting:
            note = tr("The game of {time} is not finished.").format(
                time=figures.moment(latest.played)
            )
        self._go_on.setVisible(waiting)
        self._card.say(note)
        self._rows.choose(0)
        self._follow()

    def _follow(self) -> None:
        past = self._tabs.currentWidget() is self._rows
        self._start.setText(tr("&Open") if past else tr("&Start Game"))
        fits = self._page.setup.on_paper or len(self._page.setup.names) <= MOST_NAMES
        self._start.setEnabled(bool(self._past.ids) if past else fits)
        self._delete.setVisible(past)
        self._delete.setEnabled(bool(self._past.ids))

    def _remember(self) -> None:
        self._settings.class_setup = str(self._page.setup)

    def _open(self, row: int) -> None:
        with self.reporting():
            self._leave_with(
                class_play.latest(self._write_queue, self._database, self._past.ids[row])
            )

    def _leave_with(self, entry: ClassEntry) -> None:
        super().accept()
        self.chosen.emit(entry)

    def _ask_to_delete(self) -> None:
        number = self._past.ids[self._rows.currentIndex().row()]
        text, detail = tr("Delete this class game?"), tr("This cannot be undone.")
        messages.confirm(self, text, detail, tr("Delete"), partial(self._delete_game, number))

    def _delete_game(self, number: int) -> None:
        with self.reporting():
            class_games.delete(self._database, [number])
        self._reload()
