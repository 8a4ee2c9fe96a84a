"""The winner dialog."""

import math
from collections import Counter

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, QSize, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QPushButton, QVBoxLayout, QWidget

from pig_qt.game import Record
from pig_qt.models.preferences.pace import GUARD, one_shot
from pig_qt.widgets.kit import colours, drawing
from pig_qt.widgets.kit.dialog import ButtonRole, Dialog
from pig_qt.widgets.kit.labels import Line, Picture
from pig_qt.wording import moves
from pig_qt.wording.language import Context, isolated
from pig_qt.wording.names import name_of

tr = Context("Winner")


class _Crown(Picture):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("A crown"))

    def sizeHint(self) -> QSize:
        return QSize(24, 7) * self.fontMetrics().height()

    def paintEvent(self, event: QPaintEvent) -> None:
        centre, height = QRectF(self.rect()).center(), self.height()
        with drawing.painting(self) as painter:
            for piece in range(30):
                # Steps of the golden angle scatter the confetti evenly.
                angle, reach = piece * 2.39996, 0.56 + 0.4 * (piece * 0.37 % 1)
                at = QPointF(math.cos(angle) * self.width(), math.sin(angle) * height) * reach / 2.1
                if abs(at.x()) > height * 0.55:
                    box = drawing.square(centre + at, height * (0.05 + 0.015 * (piece % 3)))
                    drawing.draw_token(painter, box, piece % 4, self.palette())
            box = drawing.square(centre, height * 0.82)
            drawing.draw_crown(painter, box)
            band = box.adjusted(box.width() * 0.14, box.height() * 0.73, 0, 0)
            band.setSize(QSize(72, 5).toSizeF() * box.width() / 100)
            drawing.fill_rounded(painter, band, band.height() / 2, colours.CROWN_EDGE)


class WinnerDialog(Dialog):
    """The result, and what to do next. The buttons wake late, out of the last click's way."""

    rematch = Signal()
    new_game = Signal()
    review = Signal()

    def __init__(self, record: Record, wins: Counter[int], parent: QWidget) -> None:
        super().__init__(parent, "winnerDialog", tr("Game Over"))
        heading = Line(2, bold=True, name="winnerHeading")
        heading.say(moves.heading(record), record.mover.colour)
        self.setAccessibleDescription(heading.text())
        following = Line()
        following.say(tr("In a rematch, {name} starts.").format(name=name_of(record.players[1])))
        layout = QVBoxLayout(self)
        layout.addWidget(_Crown())
        layout.addWidget(heading)
        layout.addLayout(self._standings(record, wins))
        layout.addWidget(following)
        layout.addWidget(self.buttons)
        self._add_buttons()
        self.buttons.setEnabled(False)
        one_shot(self, self._wake).start(GUARD)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return isinstance(event, QKeyEvent) and event.isAutoRepeat()

    def _standings(self, record: Record, wins: Counter[int]) -> QGridLayout:
        grid, line = QGridLayout(), self.fontMetrics().height()
        grid.setContentsMargins(line * 2, line // 2, line * 2, line // 2)
        for row, seat in enumerate(record.standings):
            player = record.players[seat]
            name = Line(1.25, row == 0, drawing.LEFT, f"standing{row + 1}")
            name.say(f"{row + 1}.  {isolated(player.name)}", player.colour)
            score = Line(1.25, True, drawing.RIGHT)
            score.say(str(record.state.scores[seat]))
            tally = Line(align=drawing.RIGHT, name=f"tally{row + 1}")
            tally.say(tr("%n win(s)", "", wins[player.colour]))
            for column, (cell, share) in enumerate(((name, 9), (score, 3), (tally, 4))):
                grid.addWidget(cell, row, column)
                grid.setColumnStretch(column, share)
        return grid

    def _add_buttons(self) -> None:
        self._rematch = self.buttons.addButton(tr("&Rematch"), ButtonRole.AcceptRole)
        self._rematch.setObjectName("rematchButton")
        self._rematch.setDefault(True)
        new_game = self.buttons.addButton(tr("&New Game…"), ButtonRole.AcceptRole)
        new_game.setObjectName("newGameButton")
        review = self.buttons.addButton(tr("Was It &Luck?"), ButtonRole.AcceptRole)
        review.setObjectName("reviewButton")
        self.add_dismissal()
        self._rematch.installEventFilter(self)
        self._signals = {self._rematch: self.rematch, new_game: self.new_game, review: self.review}
        self.buttons.clicked.connect(self._choose)

    def _choose(self, button: QPushButton) -> None:
        # Closed first, so that what follows opens over the table and not over this.
        self.close()
        if button in self._signals:
            self._signals[button].emit()

    def _wake(self) -> None:
        self.buttons.setEnabled(True)
        self._rematch.setFocus()
