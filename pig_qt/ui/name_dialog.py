"""Asks for a person's name."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QFormLayout, QWidget

from pig_qt.game import clean_name
from pig_qt.models.wording.language import Context
from pig_qt.ui import fields, messages
from pig_qt.ui.dialog import ButtonRole, Dialog

tr = Context("NameDialog")


class NameDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        name: str,
        title: str,
        verb: str,
        take: Callable[[str], object],
        offered: str = "",
    ) -> None:
        """Create a dialog that passes the name to `take` when the button labelled `verb` is
        pressed.

        If `take` raises `HistoryError`, the dialog shows the reason and stays open.
        """
        super().__init__(parent, name, title)
        self._take = take
        self._name = fields.player_name("newName", offered)
        self._name.selectAll()
        self._name.textChanged.connect(self._update_ok_button)
        self._ok = self.buttons.addButton(verb, ButtonRole.AcceptRole)
        self.add_dismissal(tr("Cancel"))
        self._form = form = QFormLayout(self)
        fields.add_row(form, tr("&Name:"), self._name)
        form.addRow(self.buttons)
        self.setMinimumWidth(self.fontMetrics().height() * 22)
        self._name.setFocus()
        self._update_ok_button()

    def suggest(self, names: Sequence[str]) -> None:
        """Offer `names` in a drop-down list. The user can still type any other name."""
        if names:
            box = fields.choice("suggestions", {name: name for name in names}, "")
            box.setPlaceholderText(tr("Choose a pupil who was absent"))
            fields.name_choice(box, box.placeholderText())
            box.setCurrentIndex(-1)
            box.currentTextChanged.connect(self._name.setText)
            self._form.insertRow(1, "", box)

    def accept(self) -> None:
        with messages.reporting(self):
            self._take(clean_name(self._name.text()))
            super().accept()

    def _update_ok_button(self) -> None:
        self._ok.setEnabled(bool(clean_name(self._name.text())))
