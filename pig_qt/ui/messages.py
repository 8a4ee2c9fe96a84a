"""Message boxes that show plain text and never block the event loop."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QDialogButtonBox,
    QGridLayout,
    QMessageBox,
    QWidget,
)

from pig_qt.models.wording.language import Context, explain
from pig_qt.storage.errors import ReadableError

tr = Context("Messages")


def message_box(
    parent: QWidget | None, icon: QMessageBox.Icon, text: str, detail: str
) -> QMessageBox:
    # The format also applies to the informative text.
    box = QMessageBox(parent, textFormat=Qt.TextFormat.PlainText, icon=icon, text=text)
    box.setInformativeText(detail)
    box.setWindowTitle(QApplication.applicationDisplayName())
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box


def warn(parent: QWidget, text: str, detail: str) -> QMessageBox:
    box = message_box(parent, QMessageBox.Icon.Warning, text, detail)
    box.open()
    return box


def confirm(
    parent: QWidget,
    text: str,
    detail: str,
    verb: str,
    then: Callable[[], None],
    options: Sequence[QCheckBox] = (),
) -> QMessageBox:
    """Ask a question, and call `then` if the user presses the button labelled `verb`.

    Cancel is the default button.
    """
    box = message_box(parent, QMessageBox.Icon.Question, text, detail)
    box.addButton(verb, QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    if sys.platform == "darwin":
        # In the native macOS alert, Escape no longer triggers Cancel once it is the default button.
        box.setOption(QMessageBox.Option.DontUseNativeDialog)
    if options:
        _add_options(box, options)
    box.accepted.connect(then)
    box.open()
    return box


@contextmanager
def reporting(parent: QWidget) -> Iterator[None]:
    """Catch a `ReadableError` raised within the block, and show it in a warning box."""
    try:
        yield
    except ReadableError as error:
        warn(parent, tr("That did not work."), explain(error))


def _add_options(box: QMessageBox, options: Sequence[QCheckBox]) -> None:
    """Put check boxes above the buttons. `QMessageBox.setCheckBox` takes only one."""
    box.setOption(QMessageBox.Option.DontUseNativeDialog)
    grid, buttons = box.layout(), box.findChild(QDialogButtonBox)
    assert isinstance(grid, QGridLayout)
    assert buttons is not None
    grid.removeWidget(buttons)
    for option in options:
        grid.addWidget(option, grid.rowCount(), grid.columnCount() - 1)
    grid.addWidget(buttons, grid.rowCount(), 0, 1, grid.columnCount())
