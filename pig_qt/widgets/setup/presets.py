"""The games that one click sets up."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QPaintEvent, QPen
from PySide6.QtWidgets import QPushButton

from pig_qt.widgets.common import art, drawing
from pig_qt.wording.language import Context
from pig_qt.wording.names import CROWN_TARGET

tr = Context("Presets")


class Preset(NamedTuple):
    name: str
    text: str
    players: range
    target: int
    computer: bool | None
    """Whether the second seat is a computer's. None leaves that open."""


def presets() -> list[Preset]:
    two, crown = range(2, 3), tr("Take the Cro&wn\n2 to 4 players, to 50")
    return [
        Preset("classic", tr("&Classic Pig\n2 players, to 100"), two, 100, False),
        Preset("computer", tr("Play the Co&mputer\n1 player, to 100"), two, 100, True),
        Preset("crown", crown, range(2, 5), CROWN_TARGET, None),
    ]


class PresetButton(QPushButton):
    """A preset's picture over its name. A ring marks it when chosen: in Dark, little else does."""

    def __init__(self, name: str, text: str, picture: str = "") -> None:
        # The empty lines leave room for the picture.
        super().__init__(f"\n\n\n{text}", autoDefault=False)
        self.setAccessibleName(" ".join(text.replace("&", "").split()))
        self.setObjectName(f"{name}Preset")
        self.setCheckable(True)
        self._picture = picture or name

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), round(self.fontMetrics().height() * 5.8))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        line = self.fontMetrics().height()
        with drawing.painting(self) as painter:
            picture = drawing.square(QPointF(self.width() / 2, line * 1.85), line * 2.9)
            art.draw(painter, picture, f"icons/{self._picture}")
            if self.isChecked():
                painter.setPen(QPen(self.palette().accent().color(), 2))
                painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), 3, 3)
