"""Makes an unticked box show on a dark ground, where the Fusion style draws it dark on dark."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QApplication, QProxyStyle, QStyle, QStyleOption, QWidget

from pig_qt.widgets.kit import colours, drawing


class _Outlining(QProxyStyle):
    def drawPrimitive(
        self,
        element: QStyle.PrimitiveElement,
        option: QStyleOption,
        painter: QPainter,
        widget: QWidget | None = None,
    ) -> None:
        super().drawPrimitive(element, option, painter, widget)
        if element == QStyle.PrimitiveElement.PE_IndicatorCheckBox:
            with drawing.saved(painter):
                painter.setPen(QPen(colours.quiet(QApplication.palette()), 1))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5))


def outline_boxes(widget: QWidget) -> None:
    """For a check box or a menu, as it is about to be shown. A light theme needs nothing."""
    needed = QApplication.style().name() == "fusion" and colours.is_dark(QApplication.palette())
    style = widget.findChild(_Outlining)
    if needed and style is None:
        style = _Outlining("fusion")
        style.setParent(widget)
    if style:
        widget.setStyle(style if needed else None)  # type: ignore[arg-type]
