"""Repaints a part of the stage only when its picture changes, and only where."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QRect
from PySide6.QtGui import QRegion
from PySide6.QtWidgets import QWidget

from pig_qt.table.scene import Scene


class Repainter(QObject):
    """`look` gives all that the widget's picture depends on, and `reach` all that it covers."""

    def __init__(
        self,
        widget: QWidget,
        scene: Scene,
        look: Callable[[], object],
        reach: Callable[[], QRect] | None = None,
    ) -> None:
        super().__init__(widget)
        self._widget, self._look, self._reach = widget, look, reach or widget.rect
        self._looked: object = None
        self._covered = QRect()
        scene.beat_changed.connect(self.check)
        scene.advanced.connect(self.check)

    def check(self) -> None:
        if (look := self._look()) != self._looked:
            self._looked, reach = look, self._reach()
            self._widget.update(reach | self._covered)
            self._covered = reach

    def shows_in(self, region: QRegion) -> bool:
        """For `paintEvent`: whether any of the picture is there. A resize may have moved it."""
        reach = self._reach()
        self._covered |= reach
        return region.intersects(reach)
