"""A container that shows one of its widgets at a time."""

from PySide6.QtWidgets import QStackedLayout, QWidget


class Stack(QWidget):
    """Use this in place of `QStackedWidget`, which Orca reads out as "layered pane, 0 items"."""

    def __init__(self) -> None:
        super().__init__()
        self._layers = QStackedLayout(self)

    def addWidget(self, widget: QWidget) -> None:
        self._layers.addWidget(widget)

    def removeWidget(self, widget: QWidget) -> None:
        self._layers.removeWidget(widget)

    def setCurrentWidget(self, widget: QWidget) -> None:
        self._layers.setCurrentWidget(widget)

    def setCurrentIndex(self, index: int) -> None:
        self._layers.setCurrentIndex(index)
