"""Spares window tests the repaints that nobody looks at."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject


class PutOffPainting(QObject):
    """Keeps a window from repainting itself after each step, until `stop` is called.

    Reading a widget's pixels still paints it. Qt remembers which parts are out of date.
    """

    def __init__(self, window):
        super().__init__(window)
        self._window = window
        window.installEventFilter(self)

    def eventFilter(self, watched, event):
        return event.type() == QEvent.Type.UpdateRequest

    def stop(self):
        self._window.removeEventFilter(self)
        QCoreApplication.sendEvent(self._window, QEvent(QEvent.Type.UpdateRequest))
