"""The winner dialog."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QGridLayout, QPushButton, QVBoxLayout, QWidget

from pig_qt.game import Kind, Record
from pig_qt.game.tally import Tally
from pig_qt.game.ways import Game
from pig_qt.models.records.achievements import Climb
from pig_qt.widgets.common import drawing
from pig_qt.widgets.common.dialog import ButtonRole, Dialog
from pig_qt.widgets.common.labels import MeasuredLine, Paragraph
from pig_qt.widgets.common.portraits import Portrait
from pig_qt.wording import results
from pig_qt.wording.language import Context, sentences
from pig_qt.wording.names import full_name, kind_name

tr = Context("Winner")

MOST_BESTS = 2
ROWS = 4
"""More players than this stand in two columns, so that the dialog stays under the scoreboard."""


class WinnerDialog(Dialog):
    """The result, and what to do next. It takes no click until it is woken."""

    rematch = Signal()
    new_game = Signal()
    review = Signal()
    next_level = Signal()
    left = Signal()
    """It has closed for something else, which comes next. It was not dismissed."""

    def __init__(
        self,
        record: Game,
        tally: Tally,
        bests: Sequence[str],
        parent: QWidget,
        climb: Climb | None = None,
    ) -> None:
        super().__init__(parent, "winnerDialog", tr("Game Over"))
        heading = MeasuredLine(1.6, bold=True, name="winnerHeading")
        winner = record.players[record.standings[0]]
        heading.say(results.heading(record, tally), winner.colour)
        if climb:
            bests = [results.first_win(winner, climb.beaten), *bests]
        words = Paragraph(name="closingWords")
        words.setText("\n".join(filter(None, [results.closing_words(record), *bests[:MOST_BESTS]])))
        words.setAlignment(drawing.CENTRE)
        self.setAccessibleDescription(sentences(heading.text(), words.text()))
        following = Paragraph(results.what_next(record, tally), name="whatNext")
        following.setAlignment(drawing.CENTRE)
        layout = QVBoxLayout(self)
        for widget in (heading, words):
            layout.addWidget(widget)
        words.setVisible(bool(words.text()))
        layout.addLayout(self._standings(record, tally))
        layout.addWidget(following)
        following.setVisible(bool(following.text()))
        layout.addWidget(self.buttons)
        self.buttons.setCenterButtons(True)
        self._add_buttons(tally, climb.following if climb else None)
        self._review.setVisible(isinstance(record, Record))
        self.buttons.setEnabled(False)

    def wake(self) -> None:
        self.buttons.setEnabled(True)
        self._rematch.setFocus()

    def fit_into(self, width: int) -> None:
        """As wide as the names need. Where room is short, they are cut, and Close is a cross."""
        if self.minimumSizeHint().width() > width:
            close = self._dismissal
            close.setAccessibleName(close.text())
            close.setToolTip(close.text())
            close.setText("\N{MULTIPLICATION SIGN}")
            close.setFixedWidth(close.sizeHint().height())
            self.buttons.updateGeometry()
        width = max(self.minimumSizeHint().width(), min(self.sizeHint().width(), width))
        self.resize(width, max(self.heightForWidth(width), self.minimumSizeHint().height()))

    def answer_to(self, key: QKeySequence, then: Callable[[], object]) -> None:
        """A menu's key, which a modal dialog would keep from the window. It needs no waking."""
        self.add_key(key, partial(self._leave, then))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return isinstance(event, QKeyEvent) and event.isAutoRepeat()

    def _standings(self, record: Game, tally: Tally) -> QGridLayout:
        """Of a large party, the best. The table under it has them all."""
        places = list(results.places(record).items())[: 2 * ROWS]
        grid, line, players = QGridLayout(), self.fontMetrics().height(), len(places)
        rows, size = (players, 1.25) if players <= ROWS else ((players + 1) // 2, 1)
        grid.setContentsMargins(
            line if rows == players else 0, 0, line if rows == players else 0, 0
        )
        grid.setVerticalSpacing(0)
        grid.setHorizontalSpacing(line // 2)
        for number, (seat, place) in enumerate(places):
            player = record.players[seat]
            name = MeasuredLine(size, number == 0, drawing.LEFT, f"standing{number + 1}")
            name.say(f"{place}.  {full_name(player)}", player.colour)
            score = MeasuredLine(size, True, drawing.RIGHT, f"score{number + 1}", whole=True)
            score.say(str(record.scores[seat]))
            wins = MeasuredLine(align=drawing.RIGHT, name=f"tally{number + 1}", whole=True)
            wins.say(
                tr("%n win(s)", "", tally.wins[player.colour]) if isinstance(record, Record) else ""
            )
            half, row = divmod(number, rows)
            for column, cell in enumerate(
                (Portrait(player, size * 1.15), name, score, wins), 5 * half
            ):
                grid.addWidget(cell, row, column)
            if rows < players:
                # The two halves share the room in proportion to their longest names.
                need = max(grid.columnStretch(5 * half + 1), name.sizeHint().width())
                grid.setColumnStretch(5 * half + 1, need)
        grid.setColumnMinimumWidth(4, 0 if rows == players else line // 3)
        return grid

    def _add_buttons(self, tally: Tally, following: Kind | None) -> None:
        going_on = tally.to_win and not tally.decided
        self._rematch = self.buttons.addButton(
            tr("Ne&xt Game") if going_on else tr("&Rematch"), ButtonRole.AcceptRole
        )
        self._rematch.setObjectName("rematchButton")
        self._rematch.setDefault(True)
        new_game = self.buttons.addButton(tr("&New Game…"), ButtonRole.AcceptRole)
        new_game.setObjectName("newGameButton")
        self._review = review = self.buttons.addButton(tr("Was It &Luck?"), ButtonRole.AcceptRole)
        review.setObjectName("reviewButton")
        self._dismissal = self.add_dismissal()
        self._dismissal.setAutoDefault(True)
        self._rematch.installEventFilter(self)
        self._signals = {self._rematch: self.rematch, new_game: self.new_game, review: self.review}
        if following and not going_on:
            # In place of New Game, so that the dialog still fits beside the pig.
            new_game.setText(tr("&Play {level}").format(level=kind_name(following)))
            new_game.setObjectName("nextLevelButton")
            self._signals[new_game] = self.next_level
        self.buttons.clicked.connect(self._choose)

    def _choose(self, button: QPushButton) -> None:
        if button in self._signals:
            self._leave(self._signals[button].emit)

    def _leave(self, then: Callable[[], object]) -> None:
        # Closed first, so that what follows opens over the table and not over this.
        self.close()
        self.left.emit()
        then()
