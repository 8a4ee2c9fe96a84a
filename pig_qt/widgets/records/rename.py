"""Asks for a player's new name."""

from collections.abc import Callable

from PySide6.QtWidgets import QFormLayout, QWidget

from pig_qt.game import clean_name
from pig_qt.widgets.kit import fields
from pig_qt.widgets.kit.dialog import ButtonRole, Dialog
from pig_qt.widgets.kit.labels import Paragraph
from pig_qt.wording.language import Context

tr = Context("Rename")


class RenameDialog(Dialog):
    def __init__(self, name: str, rename: Callable[[str], None], parent: QWidget) -> None:
        super().__init__(parent, "renameDialog", tr("Rename Player"))
        self._rename = rename
        self._name = fields.player_name("newName", name)
        self._name.selectAll()
        self._name.textChanged.connect(self._follow)
        self._ok = self.buttons.addButton(tr("&Rename"), ButtonRole.AcceptRole)
        self.add_dismissal(tr("Cancel"))
        form = QFormLayout(self)
        form.addRow(tr("&Name:"), self._name)
        text = tr("The name changes in every game. Taking another player’s name joins the two.")
        form.addRow(Paragraph(text))
        form.addRow(self.buttons)
        self.setMinimumWidth(self.fontMetrics().height() * 22)
        self._name.setFocus()

    def accept(self) -> None:
        with self.reporting():
            self._rename(clean_name(self._name.text()))
            super().accept()

    def _follow(self) -> None:
        self._ok.setEnabled(bool(clean_name(self._name.text())))
