"""Makes an unticked box show on a dark ground, where the Fusion style draws it dark on dark."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QWidget

from pig_qt.widgets.kit import colours

_NAME = "boxOutliner"


def outline_boxes(widget: QWidget) -> None:
    """For a check box or a menu, as it is about to be shown. A light theme needs nothing."""
    dark = colours.is_dark(QApplication.palette())
    if not dark and widget.findChild(QObject, _NAME) is None:
        return
    from pig_qt.widgets.kit.box_style import Outlining

    style = widget.findChild(Outlining) or Outlining("fusion")
    style.setObjectName(_NAME)
    style.setParent(widget)
    needed = dark and QApplication.style().name() == "fusion"
    widget.setStyle(style if needed else None)  # type: ignore[arg-type]
