"""The dialog that combines two entries for the same player."""

import difflib

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QVBoxLayout, QWidget

from pig_qt.game.people import Person
from pig_qt.models.people import People
from pig_qt.models.wording.language import Context, explain, isolated, sentences
from pig_qt.setup.people_rows import PeopleModel, by_name
from pig_qt.storage.errors import HistoryError
from pig_qt.storage.searching import plain_form
from pig_qt.ui import messages
from pig_qt.ui.dialog import ButtonRole, Dialog
from pig_qt.ui.labels import Paragraph, announce
from pig_qt.ui.rows_view import Rows

tr = Context("MergeDialog")

_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class MergeDialog(Dialog):
    def __init__(self, parent: QWidget, people: People, person: Person) -> None:
        """Offer to merge another player of the same family or class into `person`."""
        super().__init__(parent, "mergeDialog", tr("Merge"))
        self._people, self._person = people, person
        members = people.members(person.group, unnamed=True)
        self._others = by_name([each for each in members if each.id != person.id])
        self._search = QLineEdit(placeholderText=tr("Search by name"))
        self._search.setObjectName("mergeSearch")
        self._search.setAccessibleName(self._search.placeholderText())
        self._model = PeopleModel(self)
        self._rows = Rows(self._model, "mergeInto", tr("Merge with"))
        self._rows.horizontalHeader().hide()
        self._explanation = Paragraph(name="mergeWords", lines=4)
        self._ok = self.buttons.addButton(tr("&Merge"), ButtonRole.AcceptRole)
        self._ok.setAutoDefault(False)
        self.add_dismissal(tr("Cancel")).setDefault(True)
        question = tr("Who is the same person as {name}?")
        layout = QVBoxLayout(self)
        layout.addWidget(Paragraph(question.format(name=isolated(person.name))))
        layout.addWidget(self._search)
        layout.addWidget(self._rows, 1)
        layout.addWidget(self._explanation)
        layout.addWidget(self.buttons)
        self.resize_in_lines(25, 22)
        self._search.textChanged.connect(self._list_matches)
        self._rows.selectionModel().selectionChanged.connect(self._explain_merge)
        self._list_matches()
        self.setTabOrder(self._search, self._rows)
        self._search.setFocus()

    @property
    def _gone_and_kept(self) -> tuple[Person, Person] | None:
        """The two players to merge, as (removed, kept), or None if no row is selected.

        Normally the selected player is removed, and the dialog's own player is kept. The two are
        swapped if only the dialog's own player has a default name, such as "Red".
        """
        if not (rows := self._rows.selectionModel().selectedRows()):
            return None
        own, other = self._person, self._model.people[rows[0].row()]
        return (own, other) if own.unnamed and not other.unnamed else (other, own)

    def accept(self) -> None:
        if pair := self._gone_and_kept:
            with messages.reporting(self):
                self._people.merge(*pair)
                super().accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        focus = self.focusWidget()
        if focus is self._search and event.key() in _STEPS:
            row = self._rows.currentIndex().row() + _STEPS[event.key()]
            if row in range(self._model.length()):
                self._rows.choose(row)
        elif is_enter and focus in (self._search, self._rows):
            # A merge cannot be undone, so the first Enter only moves to the button.
            self._ok.setFocus()
        elif is_enter and focus is self._ok and not event.isAutoRepeat():
            self._ok.click()
        else:
            super().keyPressEvent(event)

    def _list_matches(self) -> None:
        """List the names that contain the search text, and select the best match."""
        typed = plain_form(self._search.text().strip())
        matches = [each for each in self._others if typed in plain_form(each.name)]
        self._model.show(matches)
        names = [plain_form(each.name) for each in matches]
        if typed:
            likeliest = [name for name in names if name.startswith(typed)] or names
        else:
            likeliest = difflib.get_close_matches(plain_form(self._person.name), names, n=1)
        self._rows.choose(names.index(likeliest[0]) if likeliest else -1)
        self._explain_merge()

    def _explain_merge(self) -> None:
        possible = False
        text = "" if self._model.people else tr("Nobody else has that name.")
        if pair := self._gone_and_kept:
            try:
                self._people.check_merge(*pair)
                text, possible = _outcome(*pair), True
            except HistoryError as error:
                text = explain(error)
        self._ok.setEnabled(possible)
        self._ok.setAccessibleDescription(text)
        if text != self._explanation.text():
            self._explanation.setText(text)
            announce(self, text)


def _outcome(gone: Person, kept: Person) -> str:
    text = tr("{kept} will get all of {gone}’s games, and {gone} will be removed.")
    text = text.format(gone=isolated(gone.name), kept=isolated(kept.name))
    return sentences(text, tr("This cannot be undone."))
