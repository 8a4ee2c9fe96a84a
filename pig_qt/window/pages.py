"""The stack of pages, such as History, that are shown in place of the game or the home screen."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from pig_qt.models.wording.language import Context
from pig_qt.ui import drawing, fields
from pig_qt.ui.labels import Line, announce
from pig_qt.ui.page import Page
from pig_qt.ui.stack import Stack
from pig_qt.ui.zoom import WindowZoom

tr = Context("Pages")

_ARROW = "\N{SINGLE LEFT-POINTING ANGLE QUOTATION MARK}"


class _Frame(WindowZoom):
    """Shows one page under its title and a Back button, with text that grows with the window."""

    back = Signal()

    def __init__(self, page: Page) -> None:
        super().__init__(*page.roomy_size)
        self.page = page
        back = tr("Back")
        # A text arrow takes the text's colour and size, and is mirrored in Arabic. The style's own
        # arrow stays black on a dark ground.
        self.back_button = fields.button("backButton", f"{_ARROW} {back}", self.back.emit)
        self.back_button.setAccessibleName(back)
        self.back_button.setToolTip(tr("Go back (Esc)"))
        title = Line(1.5, bold=True, align=drawing.LEFT, name="pageTitle")
        title.say(page.windowTitle())
        page.windowTitleChanged.connect(title.say)
        self.addWidget(content := QWidget())
        layout, top = QVBoxLayout(content), QHBoxLayout()
        top.addWidget(self.back_button)
        top.addSpacing(self.fontMetrics().height() // 3)
        top.addWidget(title, 1)
        for control in page.beside_title:
            top.addWidget(control)
        layout.addLayout(top)
        layout.addWidget(page, 1)
        if own := page.layout():
            own.setContentsMargins(0, 0, 0, 0)

    def restore_focus(self) -> None:
        """Give the focus back to the control that had it before another page covered this one.

        If that control is gone, focus the Back button. Qt does not restore the focus while a dialog
        is in front, so the Escape key would not reach this page.
        """
        focus = self.focusWidget()
        (focus if focus and focus.isVisible() else self.back_button).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        # The page takes Enter for its own controls, so any button here is in the title's row.
        button = self.back_button if event.key() == Qt.Key.Key_Escape else None
        if is_enter and isinstance(focus := self.focusWidget(), QPushButton):
            button = focus
        if button is None:
            event.ignore()
        elif not event.isAutoRepeat():
            button.click()


class Pages(Stack):
    changed = Signal()
    """A page has opened or closed."""
    title_changed = Signal()

    def __init__(self, base: QWidget) -> None:
        """Create an empty stack of pages. The widget `base` is shown while no page is open."""
        super().__init__()
        self._frames: list[_Frame] = []
        self.addWidget(base)

    @property
    def current(self) -> Page | None:
        return self._frames[-1].page if self._frames else None

    def open(self, page: Page) -> None:
        """Show this page and close all the other pages. Menu items open pages this way."""
        earlier = list(self._frames)
        self.push(page)
        for frame in earlier:
            self._remove(frame)

    def push(self, page: Page) -> None:
        """Show the page on top of the current page, to which Back then returns."""
        # Qt forgets where a widget's focus is when the widget gets a new parent.
        focus = page.focusWidget()
        frame = _Frame(page)
        frame.back.connect(self.back)
        page.windowTitleChanged.connect(self.title_changed)
        self._frames.append(frame)
        self.addWidget(frame)
        self.setCurrentWidget(frame)
        (focus or frame.back_button).setFocus()
        self.changed.emit()
        announce(self, page.windowTitle())

    def back(self) -> None:
        if self._frames:
            self.setCurrentIndex(len(self._frames) - 1)
            self._remove(self._frames[-1])
            if self._frames:
                self._frames[-1].restore_focus()
            self.changed.emit()

    def close_all(self) -> None:
        while self._frames:
            self.back()

    def _remove(self, frame: _Frame) -> None:
        self._frames.remove(frame)
        frame.page.closed.emit()
        self.removeWidget(frame)
        frame.hide()
        frame.deleteLater()
