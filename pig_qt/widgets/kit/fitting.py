"""Keeps a form that grows from pushing its dialog's buttons off the screen."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QFrame, QScrollArea, QVBoxLayout, QWidget

_FRAME = 64
"""Pixels of the screen that the title bar and the dialog's margins take."""


class Fitting(QScrollArea):
    """As large as `form` asks, and scrolling only where the screen is too low for that."""

    def __init__(self, parent: QWidget, buttons: QWidget) -> None:
        super().__init__(parent, widgetResizable=True)
        self._buttons = buttons
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.form = QVBoxLayout(content := QWidget())
        self.form.setContentsMargins(0, 0, 0, 0)
        self.setWidget(content)

    def sizeHint(self) -> QSize:
        width = self.form.sizeHint().width()
        height = max(self.form.heightForWidth(width), self.form.minimumSize().height())
        spare = _FRAME + self.fontMetrics().height() // 2 + self._buttons.sizeHint().height()
        room = self.screen().availableSize().height() - spare
        if height > room:
            return QSize(width + self.verticalScrollBar().sizeHint().width(), room)
        return QSize(width, height)

    def show_the_end(self) -> None:
        """Scroll there once the form has grown, if it has to scroll at all."""
        bar = self.verticalScrollBar()
        bar.rangeChanged.connect(
            lambda _, end: bar.setValue(end), Qt.ConnectionType.SingleShotConnection
        )

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().event(event)
