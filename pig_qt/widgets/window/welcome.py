"""What the window shows before anybody has sat down."""

from PySide6.QtCore import QEvent, QObject, QRect, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from pig_qt.widgets.kit.buttons import BigButton, ButtonRow
from pig_qt.wording.language import Context

tr = Context("Welcome")


class Welcome(ButtonRow):
    """A button in the middle, and a picture round it, or round the setup dialog."""

    new_game = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Pig"))
        self._dialog: QWidget | None = None
        self._button = BigButton(tr("New Game…"), "welcomeButton")
        self._button.clicked.connect(self.new_game)
        self.setFocusProxy(self._button)
        grid = QGridLayout(self)
        grid.addWidget(self._button, 1, 1)
        for line in range(3):
            grid.setColumnStretch(line, 1)
            grid.setRowStretch(line, 1)

    def keep_clear_of(self, dialog: QWidget) -> None:
        self._dialog = dialog
        dialog.installEventFilter(self)
        self._button.hide()
        self.update()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Hide:
            self._dialog = None
            self._button.show()
            if self.isVisible():
                self._button.setFocus()
        if event.type() in (QEvent.Type.Move, QEvent.Type.Resize, QEvent.Type.Hide):
            self.update()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        # Only now, since the window and its dialog can be on their way to the screen without it.
        from pig_qt.widgets.stage.poster import draw_poster

        middle = self._button.geometry()
        if self._dialog:
            frame = self._dialog.frameGeometry()
            middle = QRect(self.mapFromGlobal(frame.topLeft()), frame.size())
        draw_poster(
            self, middle, tr("Pig"), tr("Roll as often as you dare. Hold to bank your points.")
        )
