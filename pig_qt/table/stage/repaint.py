"""Repaints a stage widget only when its picture changes, and only in the affected area."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QRect
from PySide6.QtGui import QRegion
from PySide6.QtWidgets import QWidget

from pig_qt.table.scene import Scene


class Repainter(QObject):
    """Repaints a widget whenever a change in the scene affects the widget's picture.

    It takes two functions. `look()` returns all the values that the picture depends on, and the
    widget is repainted when they change. `reach()` returns the rectangle that the picture covers.
    """

    def __init__(
        self,
        widget: QWidget,
        scene: Scene,
        look: Callable[[], object],
        reach: Callable[[], QRect] | None = None,
    ) -> None:
        super().__init__(widget)
        self._widget, self._look, self._reach = widget, look, reach or widget.rect
        self._last_look: object = None
        self._covered = QRect()
        scene.beat_changed.connect(self.check)
        scene.advanced.connect(self.check)

    def check(self) -> None:
        if (look := self._look()) != self._last_look:
            self._last_look, reach = look, self._reach()
            self._widget.update(reach | self._covered)
            self._covered = reach

    def shows_in(self, region: QRegion) -> bool:
        """Return whether any of the picture lies in `region`.

        Call this from `paintEvent`. It also records where the picture is, since a resize may have
        moved it.
        """
        reach = self._reach()
        self._covered |= reach
        return region.intersects(reach)
