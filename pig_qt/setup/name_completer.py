"""Completes a player's name while it is typed."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QCompleter

from pig_qt.storage.searching import plain_form


class NameCompleter(QCompleter):
    """A completer that ignores letter case and accents, as the search in History does."""

    def __init__(self, names: Sequence[str], parent: QObject) -> None:
        super().__init__(parent)
        model = QStandardItemModel(self)
        for name in names:
            item = QStandardItem(name)
            item.setData(plain_form(name), Qt.ItemDataRole.UserRole)
            model.appendRow(item)
        self.setModel(model)
        self.setCompletionRole(Qt.ItemDataRole.UserRole)

    def splitPath(self, path: str) -> list[str]:
        """Return the form of the typed text that is compared with the names."""
        return [plain_form(path)]

    def pathFromIndex(self, index: QModelIndex | QPersistentModelIndex) -> str:
        """Return the text that goes into the field when a name is chosen."""
        return str(index.data() or "")
