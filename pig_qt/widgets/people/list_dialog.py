"""The preview of a class list or a league, before any of it comes in."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QSignalBlocker, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QComboBox,
    QGridLayout,
    QHBoxLayout,
    QHeaderView,
    QPlainTextEdit,
    QVBoxLayout,
    QWidget,
)

from pig_qt.game import clean_name
from pig_qt.game.people import Group, new_id
from pig_qt.models.list_preview import ListPreview
from pig_qt.models.people import People
from pig_qt.storage.lists import league, tables
from pig_qt.storage.lists.columns import EVERY
from pig_qt.storage.lists.headings import NUMBERS, Role
from pig_qt.storage.lists.league import LeagueEntry
from pig_qt.widgets.common import fields, file_dialogs
from pig_qt.widgets.common.dialog import ButtonRole, Dialog
from pig_qt.widgets.common.labels import Card, Paragraph
from pig_qt.widgets.common.rows_view import Rows, Ticks
from pig_qt.widgets.common.theme import outline_boxes
from pig_qt.wording.language import Context, from_storage

tr = Context("ListDialog")

_LONGEST_LINE = 20_000
"""Characters. Qt takes too long to lay out more, so such a text is read and not shown."""


def choose_list(parent: QWidget, then: Callable[[Path], None]) -> None:
    kinds = {"csv tsv txt xlsx ods": tr("Lists and spreadsheets")}
    file_dialogs.choose_file(parent, tr("Open a List"), None, kinds, then)


class _PasteBox(QPlainTextEdit):
    def __init__(self, take: Callable[[str], None]) -> None:
        super().__init__(tabChangesFocus=True, lineWrapMode=QPlainTextEdit.LineWrapMode.NoWrap)
        self.setObjectName("listText")
        self.setAccessibleName(tr("The list"))
        self.setPlaceholderText(tr("Paste or type the list here, or open a file."))
        self._take = take

    def insertFromMimeData(self, source: QMimeData) -> None:
        self._take(source.text())


class ListDialog(Dialog):
    """Only the ticked rows' chosen cells leave it."""

    opened = Signal(str)
    """With the name of the file."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        take: Callable[[list[LeagueEntry]], object],
        for_league: bool = False,
        known: Sequence[str] = (),
    ) -> None:
        """If `take` raises `GameFileError`, it says why and stays open."""
        super().__init__(parent, "listDialog", title)
        self._take, self._model = take, ListPreview(for_league, self)
        self._model.known = list(known)
        self._text, self._message = _PasteBox(self.paste), Card("listMessage")
        self._rows = Rows(self._model, "listPreview", tr("Preview"))
        titles = {Role.NAME: tr("Name"), Role.LAST: tr("Last name")}
        if for_league:
            titles |= zip(NUMBERS, map(from_storage, league.COLUMNS[1:]), strict=True)
        self._columns = {role: self._column_choice(role, text) for role, text in titles.items()}
        self._short = fields.check(
            "firstNames", tr("&First names, with an initial where needed"), False
        )
        self._later = fields.check("laterAnswers", tr("Keep only the &later answer"), False)
        self._ok = self.buttons.addButton("", ButtonRole.AcceptRole)
        self._ok.setObjectName("addListButton")
        self._ok.setDefault(True)
        self.add_dismissal(tr("Cancel"))
        self._lay_out()
        Ticks(self._rows, self._model.toggle)
        QShortcut(QKeySequence("Ctrl+Return"), self, self._ok.click)
        self._text.textChanged.connect(self._read_text)
        for box in (self._short, self._later):
            box.toggled.connect(self._on_options)
        self._model.changed.connect(self._follow)
        self._follow()

    @property
    def holds_work(self) -> bool:
        return self.isVisible() and bool(self._model.table)

    def paste(self, text: str) -> None:
        if len(text) <= tables.LIMIT:
            # Qt would take some characters that are no text for the end of a line.
            text = re.sub(" {4,}", "   ", re.sub(tables.NOT_TEXT, "", text))
        if len(text) > 10 * _LONGEST_LINE or max(map(len, text.split("\n"))) > _LONGEST_LINE:
            self._read(partial(tables.table_in, text))
        else:
            self._text.insertPlainText(text)

    def open_file(self, path: Path) -> None:
        self._read(partial(tables.read_table, path))
        self._text.setPlaceholderText(path.name)
        self.opened.emit(path.stem)
        self._rows.setFocus()

    def accept(self) -> None:
        with self.reporting():
            self._take(self._model.entries)
            super().accept()

    def _column_choice(self, role: Role, title: str) -> QComboBox:
        box = fields.choice(f"{role.name.lower()}Column", {}, "")
        box.setAccessibleName(title)
        box.setSizeAdjustPolicy(box.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        box.setMinimumContentsLength(4)
        box.currentIndexChanged.connect(lambda: self._model.use(role, box.currentData()))
        return box

    def _lay_out(self) -> None:
        self.source, preview, grid = QVBoxLayout(), QVBoxLayout(), QGridLayout()
        self.source.addWidget(self._text, 1)
        choose = partial(choose_list, self, self.open_file)
        self.source.addWidget(fields.button("openListButton", tr("&Open a File…"), choose))
        self.source.addWidget(Paragraph(tr("Only what the preview shows is kept.")))
        for number, box in enumerate(self._columns.values()):
            row, half = divmod(number, 2)
            grid.addWidget(fields.label_for(box, box.accessibleName()), row, 2 * half)
            grid.addWidget(box, row, 2 * half + 1)
            grid.setColumnStretch(2 * half + 1, 1)
        preview.addWidget(self._message)
        preview.addLayout(grid)
        for widget in (self._rows, self._short, self._later):
            preview.addWidget(widget)
        header = self._rows.horizontalHeader()
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Interactive)
        header.resizeSection(0, self.fontMetrics().height() * 11)
        header.setStretchLastSection(True)
        outline_boxes(self._rows)
        layout, sides = QVBoxLayout(self), QHBoxLayout()
        sides.addLayout(self.source, 1)
        sides.addLayout(preview, 2)
        layout.addLayout(sides, 1)
        layout.addWidget(self.buttons)
        self.resize_in_lines(58 if self._model.for_league else 48, 30)
        self._text.setFocus()

    def _read_text(self) -> None:
        self._model.read(partial(tables.table_in, self._text.toPlainText()))

    def _read(self, source: Callable[[], tables.Table]) -> None:
        """In place of what was pasted."""
        with QSignalBlocker(self._text):
            self._text.clear()
        self._model.read(source)

    def _on_options(self) -> None:
        self._model.choose(self._short.isChecked(), self._later.isChecked())

    def _follow(self) -> None:
        model, count = self._model, len(self._model.entries)
        titles = model.column_titles()
        for role, box in self._columns.items():
            with QSignalBlocker(box):
                box.clear()
                box.addItem(tr("(none)"))
                for place, title in enumerate(titles):
                    box.addItem(title, place)
                if role is Role.NAME and not model.for_league and len(titles) > 1:
                    box.addItem(tr("Every cell is a name"), EVERY)
                box.setCurrentIndex(max(0, box.findData(model.layout.columns.get(role))))
            box.setEnabled(bool(titles))
        self._message.say(model.message)
        self._later.setVisible(model.for_league and bool(model.repeated))
        self._ok.setText(tr("&Add %n", "so many names", count) if count else tr("&Add"))
        self._ok.setEnabled(count > 0)


def add_pupils(
    parent: QWidget, people: People, group: int | None, then: Callable[[int], object]
) -> None:
    """To this group, or to a new class. `then` is given the one that they came into."""

    def take(entries: list[LeagueEntry]) -> None:
        own = people.group(group) if group else Group(new_id(), clean_name(name.text()))
        people.enrol([entry.name for entry in entries], own)
        then(own.id)

    known = [person.name for person in people.members(group or 0)]
    dialog = ListDialog(
        parent, tr("Add from a List") if group else tr("New Class"), take, known=known
    )
    if not group:
        name = fields.player_name("className", "")
        name.setPlaceholderText(people.title(0))
        dialog.source.insertLayout(0, fields.row_of(tr("&Class:"), name))
        name.setFocus()
        dialog.opened.connect(lambda stem: name.setText(name.text() or stem))
        dialog.setTabOrder(name, dialog.findChildren(_PasteBox)[0])
    dialog.open()
