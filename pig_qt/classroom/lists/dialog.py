"""The dialog in which a teacher checks a class list or a league before it is imported."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from pig_qt.classroom.class_name import check_class_name
from pig_qt.classroom.lists.columns import ColumnChoices
from pig_qt.classroom.lists.doubts import DoubtCards
from pig_qt.classroom.lists.preview_table import PreviewTable
from pig_qt.classroom.lists.reading import ListReading
from pig_qt.classroom.lists.source import ListSource
from pig_qt.classroom.lists.view import PreviewView
from pig_qt.game import clean_name
from pig_qt.game.people import Group, new_id
from pig_qt.models.people import People
from pig_qt.models.wording.language import (
    Context,
    explain,
    from_storage,
    isolated,
    listed,
    sentences,
)
from pig_qt.storage.lists.files import ListFile
from pig_qt.storage.lists.league import LeagueEntry
from pig_qt.storage.lists.preview import Duplicate, Preview
from pig_qt.storage.lists.readers import NO_NAMES
from pig_qt.ui import fields, messages
from pig_qt.ui.dialog import ButtonRole, Dialog
from pig_qt.ui.labels import Card, Paragraph

tr = Context("ListDialog")

_MOST_NAMED = 3


class ListDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        title: str,
        take: Callable[[list[LeagueEntry]], object],
        for_league: bool = False,
        known: Sequence[str] = (),
    ) -> None:
        """Create the dialog. When the teacher presses Add, it calls `take` with the ticked entries.

        If `take` raises `GameFileError`, the dialog shows the error and stays open. `for_league` is
        true if the list gives a strategy for each name. `known` has the names of the pupils who are
        already in the class.
        """
        super().__init__(parent, "listDialog", title)
        self._take, self._problem = take, ""
        self._reading = ListReading(for_league, known, self)
        self._model = PreviewTable(Preview([], for_league), self)
        self.source = ListSource(self._reading, for_league, self)
        self._message, self._doubts = Card("listMessage"), DoubtCards(self._model)
        self.columns, self._view = ColumnChoices(self._model), PreviewView(self._model)
        self._remark = Paragraph(name="listRemark")
        self._first_names = fields.check(
            "firstNames", tr("Use &first names, with an initial where needed"), False
        )
        self._later = fields.check(
            "laterAnswers", tr("If a pupil answered twice, keep only the &latest answer"), False
        )
        self._add = self.buttons.addButton("", ButtonRole.AcceptRole)
        self._add.setObjectName("addListButton")
        self._add.setDefault(True)
        self.add_dismissal(tr("Cancel"))
        self._lay_out()
        self._connect()
        self._show_state()

    def paste(self, text: str) -> None:
        self.source.paste(text)

    def open_file(self, path: Path) -> None:
        self.source.open_file(path)

    @property
    def busy(self) -> bool:
        """Whether a list is still being read."""
        return self._reading.busy

    @property
    def holds_work(self) -> bool:
        return self.isVisible() and bool(self._model.preview.table)

    def accept(self) -> None:
        # Leaving a cell stores what is being typed in it, which may need checking too.
        self._view.setFocus()
        if self._add.isEnabled():
            with messages.reporting(self):
                self._take(self._model.preview.entries)
                super().accept()

    def _lay_out(self) -> None:
        source = self.source
        self.top_row = fields.row_of(source.open_button, source.text_button, None, source.sheet_row)
        preview, sides, layout = QVBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        preview.addWidget(self.columns)
        preview.addWidget(self._view, 1)
        sides.addWidget(source.text_box, 1)
        sides.addLayout(preview, 3)
        layout.addLayout(self.top_row)
        for widget in (source.encoding_row, self._message, self._doubts):
            layout.addWidget(widget)
        layout.addLayout(sides, 1)
        for widget in (self._remark, self._first_names, self._later, self.buttons):
            layout.addWidget(widget)
        self._view.setMinimumHeight(self.fontMetrics().height() * 4)
        self.resize_in_lines(52, 32)
        source.text_box.setFocus()

    def _connect(self) -> None:
        QShortcut(QKeySequence("Ctrl+Return"), self, self._add.click)
        self.finished.connect(self._reading.cancel)
        self.source.reading_started.connect(self._show_state)
        self._reading.finished.connect(self._show_list)
        self._model.changed.connect(self._show_state)
        self._view.file_column_clicked.connect(self.columns.toggle)
        self._doubts.answered.connect(self._focus_preview)
        self._first_names.toggled.connect(self._apply_options)
        self._later.toggled.connect(self._apply_options)

    def _show_list(self, file: ListFile, preview: Preview) -> None:
        self._problem = explain(file.problem) if file.problem else ""
        self._model.show(preview)
        if self._first_names.isChecked() or self._later.isChecked():
            self._apply_options()
        self._view.show_first_doubt()
        if self.focusWidget() in (None, self.source.open_button, self.source.text_button):
            self._view.setFocus()

    def _focus_preview(self) -> None:
        self._view.show_first_doubt()
        self._view.setFocus()

    def _apply_options(self) -> None:
        options = self._first_names.isChecked(), self._later.isChecked()
        self._model.change_rows(lambda: self._model.preview.choose_options(*options))

    def _show_state(self) -> None:
        preview, busy = self._model.preview, self.busy
        count, doubts = len(preview.entries), preview.doubts
        for widget in (self._doubts, self.columns, self._view):
            widget.setEnabled(bool(preview.table) and not busy)
        self._message.say("" if busy else self._problem)
        self._remark.setText(tr("Reading the list…") if busy else self._remarks())
        self._first_names.setVisible(preview.has_first_names)
        self._later.setVisible(preview.for_league and bool(preview.repeated_names))
        self._add.setText(tr("&Add %n", "so many names", count) if count else tr("&Add"))
        self._add.setEnabled(count > 0 and not doubts and not busy)

    def _remarks(self) -> str:
        """Return remarks about the list that need no answer from the teacher."""
        preview = self._model.preview
        known = sum(not e.ticked and e.duplicate is Duplicate.IN_CLASS for e in preview.lines)
        twice = [*map(isolated, preview.repeated_names)]
        names = listed([*twice[:_MOST_NAMED], "…"] if len(twice) > _MOST_NAMED else twice)
        has_no_rows = not any(map(preview.layout.is_in_body, preview.table))
        if has_no_rows and not self._problem and not self.source.text_box.isVisibleTo(self):
            return from_storage(NO_NAMES)
        return sentences(
            tr("%n name(s) already in this class will not be added again.", "", known)
            if known
            else "",
            tr("Listed more than once: {names}.").format(names=names) if twice else "",
            tr("Pig keeps only what is ticked. Double-click a name to edit it.")
            if preview.entries
            else "",
        )


def add_pupils(
    parent: QWidget, people: People, group: int | None, then: Callable[[int], object]
) -> None:
    """Open the dialog that imports pupils into the class `group`.

    If `group` is None, the pupils go into a new class. After the import, once the dialog has
    closed, `then` is called with the id of the class.
    """

    def take(entries: list[LeagueEntry]) -> None:
        own = people.group(group) if group else Group(new_id(), clean_name(name.text()))
        if not group:
            check_class_name(people, own.name, own.id)
        people.enrol([entry.name for entry in entries], own)
        dialog.accepted.connect(lambda: then(own.id))

    def name_after(path: Path) -> None:
        if not name.isModified():
            name.setText(path.stem)

    known = [person.name for person in people.members(group or 0)]
    title = tr("Add from a List") if group else tr("New Class")
    dialog = ListDialog(parent, title, take, known=known)
    if not group:
        name = fields.player_name("className", "")
        name.setPlaceholderText(people.title(0))
        dialog.top_row.insertLayout(0, fields.row_of(tr("&Class:"), name))
        dialog.source.file_opened.connect(name_after)
        dialog.setTabOrder(name, dialog.source.text_box)
        name.setFocus()
    dialog.open()
