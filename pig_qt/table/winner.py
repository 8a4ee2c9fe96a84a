"""The winner dialog."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialogButtonBox, QGridLayout, QPushButton, QVBoxLayout, QWidget

from pig_qt.game.tally import Tally
from pig_qt.game.ways import Game
from pig_qt.models.wording.language import Context, isolated, sentences
from pig_qt.models.wording.names import titled
from pig_qt.table.presenter import Result
from pig_qt.ui import drawing
from pig_qt.ui.dialog import Dialog
from pig_qt.ui.labels import MeasuredLine, Paragraph
from pig_qt.ui.portraits import Portrait

tr = Context("Winner")

MOST_NEWS = 2
ROWS = 4
"""More players than this stand in two columns, so that the dialog stays under the scoreboard."""


class WinnerDialog(Dialog):
    """Shows the result and offers what to do next. Its buttons are disabled until `wake`."""

    rematch = Signal()
    new_game = Signal()
    left = Signal()
    """The dialog has closed to make way for something else, and was not simply dismissed."""

    def __init__(
        self, record: Game, game_id: int | None, result: Result, tally: Tally, parent: QWidget
    ) -> None:
        """`game_id` is the game's id in the history, or None if it could not be stored."""
        super().__init__(parent, "winnerDialog", tr("Game Over"))
        self.record, self.game_id = record, game_id
        self._result = result
        self._match_goes_on = tally.to_win > 0 and not tally.decided
        self.has_offer = False
        self._start_another: Callable[[], object] = self.new_game.emit
        self._news: list[str] = []
        self._words = Paragraph(name="closingWords")
        what_next = Paragraph(result.what_next, name="whatNext")
        self._panels, self._more_buttons = QVBoxLayout(), QDialogButtonBox(centerButtons=True)
        layout = QVBoxLayout(self)
        layout.addLayout(self._standings(record, tally))
        layout.addWidget(self._words)
        layout.addLayout(self._panels)
        for widget in (what_next, self.buttons, self._more_buttons):
            layout.addWidget(widget)
        self._more_buttons.hide()
        for label in (self._words, what_next):
            label.setAlignment(drawing.CENTRE)
        what_next.setVisible(bool(what_next.text()))
        self.buttons.setCenterButtons(True)
        self._add_buttons()
        self._show_words()
        self._enable(False)

    def add_news(self, sentence: str) -> None:
        """Add a line under the result. Only the first few are shown."""
        self._news.append(sentence)
        self._show_words()

    def add_panel(self, panel: QWidget) -> None:
        self._panels.addWidget(panel)

    def add_exit(self, name: str, text: str, then: Callable[[], object]) -> QPushButton:
        """Add a button that closes the dialog and then calls `then`."""
        return self.add_button(name, text, lambda: self._leave(then))

    def offer_next_game(self, name: str, text: str, start: Callable[[], object]) -> None:
        """Offer a particular game in place of New Game, unless a match goes on."""
        if not self._match_goes_on:
            self.has_offer = True
            self._new_game.setObjectName(name)
            self._new_game.setText(text)
            self._start_another = start

    def wake(self) -> None:
        self._enable(True)
        self._rematch.setFocus()

    def fit_into(self, width: int) -> None:
        """Size the dialog for the names, within `width`. If needed, cut names and wrap buttons."""
        if self.minimumSizeHint().width() > width:
            for button in (self._new_game, self._dismissal):
                role = self.buttons.buttonRole(button)
                self.buttons.removeButton(button)
                self._more_buttons.addButton(button, role)
            self._more_buttons.rejected.connect(self.reject)
            self._more_buttons.show()
            self.buttons.updateGeometry()
        wanted = max(self.sizeHint().width(), self.fontMetrics().height() * 22)
        width = max(self.minimumSizeHint().width(), min(wanted, width))
        self.resize(width, max(self.heightForWidth(width), self.minimumSizeHint().height()))

    def answer_to(self, key: QKeySequence, then: Callable[[], object]) -> None:
        """Make a menu's shortcut work while this modal dialog is open, even before `wake`."""
        self.shortcuts.add(key, partial(self._leave, then))

    def _enable(self, enabled: bool) -> None:
        for box in (self.buttons, self._more_buttons):
            box.setEnabled(enabled)

    def _show_words(self) -> None:
        lines = [self._result.closing_words, *self._news[:MOST_NEWS]]
        self._words.setText("\n".join(filter(None, lines)))
        self._words.setVisible(bool(self._words.text()))
        self.setAccessibleDescription(sentences(self._result.heading, self._words.text()))

    def _standings(self, record: Game, tally: Tally) -> QGridLayout:
        """Lay out the standings. A large party shows only its best, as the table has the rest."""
        places = list(self._result.places.items())[: 2 * ROWS]
        grid, line, players = QGridLayout(), self.fontMetrics().height(), len(places)
        rows, size = (players, 1.25) if players <= ROWS else ((players + 1) // 2, 1)
        grid.setContentsMargins(
            line if rows == players else 0, 0, line if rows == players else 0, 0
        )
        grid.setVerticalSpacing(0)
        grid.setHorizontalSpacing(line // 2)
        for number, (seat, place) in enumerate(places):
            player = record.players[seat]
            name = MeasuredLine(size, place == 1, drawing.LEFT, f"standing{number + 1}")
            name.say(f"{place}.  {isolated(titled(player))}", player.colour)
            score = MeasuredLine(size, True, drawing.RIGHT, f"score{number + 1}", whole=True)
            score.say(str(record.scores[seat]))
            wins = MeasuredLine(align=drawing.RIGHT, name=f"tally{number + 1}", whole=True)
            wins.say(
                tr("%n win(s)", "", tally.wins[player.colour]) if self._result.shows_wins else ""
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

    def _add_buttons(self) -> None:
        again = tr("Ne&xt Game") if self._match_goes_on else tr("&Rematch")
        self._rematch = self.add_exit("rematchButton", again, self.rematch.emit)
        self._rematch.setDefault(True)
        self._new_game = self.add_exit(
            "newGameButton", tr("&New Game…"), lambda: self._start_another()
        )
        self._dismissal = self.add_dismissal()
        self._dismissal.setAutoDefault(True)

    def _leave(self, then: Callable[[], object]) -> None:
        # Closed first, so that what follows opens over the table and not over this.
        self.close()
        self.left.emit()
        then()
