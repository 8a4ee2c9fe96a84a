"""Asks for a player's new name."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from pig_qt.widgets.kit.name_dialog import NameDialog
from pig_qt.wording.language import Context

tr = Context("Rename")


class RenameDialog(NameDialog):
    def __init__(self, name: str, rename: Callable[[str], None], parent: QWidget) -> None:
        note = tr("The name changes in every game. Taking another player’s name joins the two.")
        title = tr("Rename Player")
        super().__init__(parent, "renameDialog", title, tr("&Rename"), rename, name, note)
