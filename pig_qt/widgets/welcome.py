"""What the window shows before anybody has sat down."""

from PySide6.QtCore import QRect, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QApplication, QHBoxLayout, QVBoxLayout

from pig_qt.models.language import tr
from pig_qt.widgets import drawing
from pig_qt.widgets.buttons import BigButton, ButtonRow
from pig_qt.widgets.labels import Line, Picture


class _Logo(Picture):
    def paintEvent(self, event: QPaintEvent) -> None:
        with drawing.painting(self) as painter:
            QApplication.windowIcon().paint(painter, QRect(self.rect()))


class Welcome(ButtonRow):
    new_game = Signal()

    def __init__(self) -> None:
        super().__init__()
        title, motto = Line(3, bold=True), Line(1.3)
        title.say(tr("Pig"))
        motto.say(tr("Roll as often as you dare. Hold to bank your points."))
        button = BigButton(tr("New Game…"), "welcomeButton")
        button.clicked.connect(self.new_game)
        self.setFocusProxy(button)
        row = QHBoxLayout()
        row.addStretch(1)
        row.addWidget(button, 1)
        row.addStretch(1)
        layout = QVBoxLayout(self)
        layout.addStretch(3)
        layout.addWidget(_Logo(), 7)
        layout.addWidget(title)
        layout.addWidget(motto)
        layout.addStretch(1)
        layout.addLayout(row)
        layout.addStretch(3)
