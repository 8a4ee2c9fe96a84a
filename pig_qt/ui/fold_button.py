"""A button that shows or hides more of a dialog, such as "More options"."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QStyle, QStyleOption, QToolButton

from pig_qt.ui import drawing

_Arrow = QStyle.PrimitiveElement


class FoldButton(QToolButton):
    """A checkable button with an arrow before its text. The arrow points down while it is checked.

    The arrow is painted over a blank icon, because in right-to-left languages Qt draws the arrow of
    `setArrowType` on top of the text.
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
        rtl, option = self.isRightToLeft(), QStyleOption()
        onward = _Arrow.PE_IndicatorArrowLeft if rtl else _Arrow.PE_IndicatorArrowRight
        option.initFrom(self)
        place = QRect(4, 0, self.iconSize().width(), self.height())
        option.rect = QStyle.visualRect(self.layoutDirection(), self.rect(), place)
        with drawing.painting(self) as painter:
            arrow = _Arrow.PE_IndicatorArrowDown if self.isChecked() else onward
            self.style().drawPrimitive(arrow, option, painter, self)
