"""A button that shows or hides more of a dialog, such as "More options"."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QToolButton

from pig_qt.ui import drawing


class FoldButton(QToolButton):
    """A checkable button with an arrow before its text. The arrow points down while it is checked.

    The arrow is painted over a blank icon, because in right-to-left languages Qt draws the arrow of
    `setArrowType` on top of the text. `QStyle` could draw it, but is slow to load at launch.
    """

    def __init__(self, name: str, text: str) -> None:
        super().__init__(autoRaise=True)
        self.setObjectName(name)
        self.setText(text)
        self.setCheckable(True)
        self.setIcon(drawing.clear_picture(self.iconSize(), 1))
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        side = self.iconSize().width()
        middle = 4 + side / 2
        arrow = drawing.POINTER
        if self.isRightToLeft():
            middle, arrow = self.width() - middle, [(1 - x, y) for x, y in arrow]
        if self.isChecked():
            arrow = [(y, x) for x, y in drawing.POINTER]
        box = drawing.square(QPointF(middle, self.height() / 2), side / 2)
        with drawing.painting(self) as painter:
            drawing.draw_shape(painter, box, arrow, self.palette().buttonText().color())
