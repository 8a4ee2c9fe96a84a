"""What the lab's three pages have in common."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QWidget

from pig_qt.game import Rules
from pig_qt.widgets.kit.page import Page
from pig_qt.widgets.kit.saving import Sheet


class LabPage(QWidget):
    """One question. A change to what is asked drops its answer, so the two always agree."""

    changed = Signal()

    def __init__(self, title: str) -> None:
        super().__init__()
        self.title, self.rules = title, Rules()

    def set_rules(self, rules: Rules) -> None:
        self.rules = rules
        self.reset()

    @property
    def progress(self) -> float | None:
        """None unless it is at work."""
        raise NotImplementedError

    @property
    def answered(self) -> bool:
        raise NotImplementedError

    def reset(self) -> None:
        raise NotImplementedError

    def stop(self) -> None:
        self.reset()

    def fill(self, page: Page) -> None:
        raise NotImplementedError

    def sheet(self) -> Sheet:
        raise NotImplementedError


def button(name: str, text: str) -> QPushButton:
    made = QPushButton(text, autoDefault=False)
    made.setObjectName(name)
    return made


def row_of(*parts: QWidget | str | None) -> QHBoxLayout:
    """A text labels the field after it, and None is the spare room."""
    row = QHBoxLayout()
    for part, following in zip(parts, (*parts[1:], None), strict=True):
        if isinstance(part, str):
            row.addWidget(label := QLabel(part))
            if isinstance(following, QWidget):
                label.setBuddy(following)
        elif part is None:
            row.addStretch()
        else:
            row.addWidget(part)
    return row
