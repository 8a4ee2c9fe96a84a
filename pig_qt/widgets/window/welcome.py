"""What the window shows before anybody has sat down."""

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QFontMetricsF, QPaintEvent
from PySide6.QtWidgets import QApplication, QGridLayout

from pig_qt.game import FACES
from pig_qt.widgets.kit import colours, drawing
from pig_qt.widgets.kit.buttons import BigButton, ButtonRow
from pig_qt.widgets.kit.labels import Line, Picture
from pig_qt.wording.language import Context

tr = Context("Welcome")


class _Title(Picture):
    def paintEvent(self, event: QPaintEvent) -> None:
        font, side = drawing.sized(self.font(), 3, bold=True), self.height() * 0.9
        width = QFontMetricsF(font).horizontalAdvance(self.accessibleName())
        logo = QRectF((self.width() - width - side * 1.2) / 2, side * 0.1, side, side)
        words = QRectF(logo.right() + side * 0.2, logo.top(), width, side)
        with drawing.painting(self) as painter:
            QApplication.windowIcon().paint(painter, logo.toRect())
            ink = colours.ink(self.palette())
            drawing.draw_text(painter, words, self.accessibleName(), font, ink)


class _Dice(Picture):
    def paintEvent(self, event: QPaintEvent) -> None:
        side, palette = self.height() * 0.55, self.palette()
        with drawing.painting(self) as painter:
            for face in FACES:
                colour = colours.player_colour((face - 2) % 4, palette)
                body = colours.ink(palette, 0.78) if face == 1 else colour
                with drawing.saved(painter):
                    painter.translate(QRectF(self.rect()).center())
                    painter.translate((face - 3.5) * side * 1.45, 0)
                    painter.rotate(8 if face % 2 else -6)
                    box = drawing.square(QPointF(), side)
                    drawing.draw_die(painter, box, face, body, palette.base().color())


class Welcome(ButtonRow):
    """Only the button is in the middle, where the setup dialog opens."""

    new_game = Signal()

    def __init__(self) -> None:
        super().__init__()
        title, motto = _Title(), Line(1.3)
        title.setAccessibleName(tr("Pig"))
        motto.say(tr("Roll as often as you dare. Hold to bank your points."))
        button = BigButton(tr("New Game…"), "welcomeButton")
        button.clicked.connect(self.new_game)
        self.setFocusProxy(button)
        grid = QGridLayout(self)
        grid.addWidget(title, 0, 0, 1, 3)
        grid.addWidget(button, 2, 1)
        grid.addWidget(motto, 4, 0, 1, 3)
        grid.addWidget(_Dice(), 5, 0, 1, 3)
        for row, share in enumerate((3, 5, 0, 5, 0, 3)):
            grid.setRowStretch(row, share)
        for column in range(3):
            grid.setColumnStretch(column, 1)
