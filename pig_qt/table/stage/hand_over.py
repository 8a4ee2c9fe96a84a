"""The button that the next player clicks to confirm that they now have the mouse.

The stage places the button far from Roll and from the dice.
"""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton

from pig_qt.game import Player
from pig_qt.models.wording.language import Context
from pig_qt.models.wording.names import full_name
from pig_qt.table.stage import felt
from pig_qt.table.stage.lettering import fitted
from pig_qt.ui import colours, drawing, portraits

tr = Context("HandOver")


class HandOver(QAbstractButton):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("handOver")
        self.setText(tr("My turn!"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        # Take the focus only by Tab, so that repeated key presses cannot trigger this button.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.player: Player | None = None

    def wait_for(self, player: Player) -> None:
        self.player = player
        self.setAccessibleName(tr("Start {name}’s turn").format(name=full_name(player)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.player is None:
            return
        side = min(self.width(), self.height() / 1.25)
        card = QRectF(0, 0, side * 0.96, side * 1.2)
        card.moveCenter(QRectF(self.rect()).center())
        with drawing.painting(self) as painter:
            painter.setPen(QPen(QColor("white") if self.hasFocus() else colours.CROWN, side / 28))
            painter.setBrush(felt.IVORY.darker(110 if self.isDown() else 100))
            painter.drawRoundedRect(card, side / 8, side / 8)
            middle = QPointF(card.center().x(), card.top() + side * 0.48)
            portraits.draw(painter, drawing.square(middle, side * 0.8), self.player)
            words = QRectF(
                card.left() + side * 0.05, card.top() + side * 0.9, side * 0.86, side * 0.24
            )
            font, ink = (
                fitted(self.font(), self.text(), words, bold=True),
                felt.on_ivory(self.player.colour),
            )
            drawing.draw_text(painter, words, self.text(), font, ink, drawing.CENTRE)
