"""The combo box that shows and changes which class is being taught."""

from PySide6.QtCore import QSignalBlocker, QSize, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox

from pig_qt.game.players import NOBODY
from pig_qt.models.chosen_class import ChosenClass
from pig_qt.models.people import People
from pig_qt.models.wording.language import Context
from pig_qt.storage.searching import plain_form

tr = Context("ClassChoice")


class ClassChoice(QComboBox):
    picked = Signal(object)
    """Emitted with the id of the class that the teacher has picked, or `NOBODY`."""

    def __init__(self, people: People, chosen: ChosenClass) -> None:
        super().__init__()
        self.setObjectName("group")
        self.setAccessibleName(tr("Class"))
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setMinimumContentsLength(10)
        self._people, self._chosen = people, chosen
        self._items: list[tuple[int, str]] = []
        self._show_classes()
        people.changed.connect(self._show_classes)
        chosen.changed.connect(self._show_classes)
        self.currentIndexChanged.connect(self._report_pick)

    def sizeHint(self) -> QSize:
        """Return a size that fits the classes' names, but leaves room for the page's title."""
        hint = super().sizeHint()
        return QSize(min(hint.width(), self.window().width() // 5), hint.height())

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Ignore the mouse wheel, with which it is too easy to change the class by accident."""
        event.ignore()

    def _report_pick(self, index: int) -> None:
        self.picked.emit(self._items[index][0])
        # If Pig is asking a question first, the class has not changed yet.
        self._show_classes()

    def _show_classes(self) -> None:
        classes = [(each.id, self._people.title(each.id)) for each in self._people.classes]
        classes.sort(key=lambda item: plain_form(item[1]))
        items = [(NOBODY, tr("No class")), *classes]
        with QSignalBlocker(self):
            if items != self._items:
                self._items = items
                self.clear()
                for group, title in items:
                    self.addItem(title, str(group))
            self.setCurrentIndex(max(0, self.findData(str(self._chosen.group))))
        self.setEnabled(bool(classes))
