"""Notes that never block play."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from pig_qt.widgets.kit import colours, drawing
from pig_qt.widgets.kit.labels import Paragraph
from pig_qt.widgets.kit.speech import announce
from pig_qt.wording.language import Context

tr = Context("Card")


class Card(QWidget):
    """Text on a tinted ground, hidden while there is none."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.text = Paragraph(name=name)
        self.row = QHBoxLayout(self)
        self.row.addWidget(self.text, 1)
        self.hide()

    def say(self, text: str) -> None:
        if text != self.text.text():
            self.text.setText(text)
            self.setVisible(bool(text))
            announce(self, text)

    def paintEvent(self, event: QPaintEvent) -> None:
        with drawing.painting(self) as painter:
            ground = colours.tint(colours.CROWN, 0.22, self.palette())
            drawing.fill_rounded(
                painter, QRectF(self.rect()), self.fontMetrics().height() / 3, ground
            )


class Notice(Card):
    """Trouble that the player should know of. It stays until it is dismissed."""

    def __init__(self) -> None:
        super().__init__("notice")
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        dismiss = QPushButton(tr("&Dismiss"))
        dismiss.setObjectName("dismissButton")
        dismiss.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        dismiss.clicked.connect(self._dismiss)
        self.row.addWidget(dismiss)

    def add(self, text: str) -> None:
        earlier = self.text.text().splitlines()[-1:]
        self.say("\n".join(dict.fromkeys([*earlier, text])))

    def withdraw(self, text: str) -> None:
        self.say("\n".join(line for line in self.text.text().splitlines() if line != text))

    def _dismiss(self) -> None:
        self.say("")
