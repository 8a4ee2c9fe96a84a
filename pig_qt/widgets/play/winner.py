"""The winner dialog."""

from collections import Counter

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QPushButton, QVBoxLayout, QWidget

from pig_qt.game import Record
from pig_qt.widgets.kit import drawing
from pig_qt.widgets.kit.dialog import ButtonRole, Dialog
from pig_qt.widgets.kit.labels import Line, Paragraph
from pig_qt.wording import moves, results
from pig_qt.wording.language import Context, isolated, sentences
from pig_qt.wording.names import name_of

tr = Context("Winner")


class WinnerDialog(Dialog):
    """The result, and what to do next. It takes no click until it is woken."""

    rematch = Signal()
    new_game = Signal()
    review = Signal()

    def __init__(self, record: Record, wins: Counter[int], parent: QWidget) -> None:
        super().__init__(parent, "winnerDialog", tr("Game Over"))
        heading = Line(1.6, bold=True, name="winnerHeading")
        heading.say(moves.heading(record), record.mover.colour)
        words = Paragraph(results.closing_words(record), name="closingWords")
        words.setAlignment(drawing.CENTRE)
        self.setAccessibleDescription(sentences(heading.text(), words.text()))
        following = Line()
        following.say(tr("In a rematch, {name} starts.").format(name=name_of(record.players[1])))
        layout = QVBoxLayout(self)
        for widget in (heading, words):
            layout.addWidget(widget)
        words.setVisible(bool(words.text()))
        layout.addLayout(self._standings(record, wins))
        layout.addWidget(following)
        layout.addWidget(self.buttons)
        self._add_buttons()
        self.buttons.setEnabled(False)

    def wake(self) -> None:
        self.buttons.setEnabled(True)
        self._rematch.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return isinstance(event, QKeyEvent) and event.isAutoRepeat()

    def _standings(self, record: Record, wins: Counter[int]) -> QGridLayout:
        grid, line = QGridLayout(), self.fontMetrics().height()
        grid.setContentsMargins(line, 0, line, 0)
        grid.setVerticalSpacing(0)
        for row, (seat, place) in enumerate(results.places(record).items()):
            player = record.players[seat]
            name = Line(1.25, row == 0, drawing.LEFT, f"standing{row + 1}")
            name.say(f"{place}.  {isolated(player.name)}", player.colour)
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
