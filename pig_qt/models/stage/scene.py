"""What is in view."""

from PySide6.QtCore import QObject, Signal

from pig_qt.game import Record
from pig_qt.models.play.game_model import EMPTY_TABLE


class Scene(QObject):
    """The record that views draw: a game less the roll in the air, or one moment of a review."""

    changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.record = EMPTY_TABLE

    def show(self, record: Record) -> None:
        self.record = record
        self.changed.emit()
