"""The winner dialog."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialogButtonBox, QGridLayout, QVBoxLayout, QWidget

from pig_qt.game import Kind, Record
from pig_qt.game.tally import Tally
from pig_qt.game.ways import Game
from pig_qt.models.records.achievements import RankNews
from pig_qt.strategy.teaching.rank import Rank
from pig_qt.widgets.common import drawing
from pig_qt.widgets.common.dialog import ButtonRole, Dialog
from pig_qt.widgets.common.labels import MeasuredLine, Paragraph, announce
from pig_qt.widgets.common.portraits import Portrait
from pig_qt.widgets.table.rank_bar import RankBar
from pig_qt.wording import results
from pig_qt.wording.ladder import RankChange, rank_news
from pig_qt.wording.language import Context, isolated, sentences
from pig_qt.wording.names import character_name, titled

tr = Context("Winner")

MOST_NEWS = 2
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
        news: Sequence[str],
        ranks: RankNews,
        following: Kind | None,
        parent: QWidget,
    ) -> None:
        """`following` is the level to offer next. The banner over the stage says who has won."""
        super().__init__(parent, "winnerDialog", tr("Game Over"))
        lines = [results.closing_words(record), *news[:MOST_NEWS]]
        words = Paragraph("\n".join(filter(None, lines)), name="closingWords")
        self.setAccessibleDescription(sentences(results.heading(record, tally), words.text()))
        self._ranks, self._bar = ranks, RankBar()
        self._rank_words = Paragraph(name="rankWords")
        what_next = Paragraph(results.what_next(record, tally), name="whatNext")
        self._more_buttons = QDialogButtonBox(centerButtons=True)
        layout = QVBoxLayout(self)
        layout.addLayout(self._standings(record, tally))
        for widget in (
            words,
            self._rank_words,
            self._bar,
            what_next,
            self.buttons,
            self._more_buttons,
        ):
            layout.addWidget(widget)
        self._bar.setVisible(len(ranks.players) == 1)
        self._more_buttons.hide()
        ranks.setParent(self)
        ranks.changed.connect(self._show_ranks)
        self.finished.connect(ranks.grades.stop)
        self._show_ranks()
        for label in (words, self._rank_words, what_next):
            label.setAlignment(drawing.CENTRE)
            label.setVisible(bool(label.text()))
        self.buttons.setCenterButtons(True)
        self._add_buttons(tally, following)
        self._review.setVisible(isinstance(record, Record))
        self._enable(False)

    def wake(self) -> None:
        self._enable(True)
        self._rematch.setFocus()

    def fit_into(self, width: int) -> None:
        """As wide as the names need. Where room is short they are cut, and the buttons wrap."""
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
        # Room for the ranks, which come later.
        longest = rank_news([RankChange(p, Rank(1), Rank(0.9)) for p in self._ranks.players])
        waiting = self._rank_words.text()
        self._rank_words.setText(longest)
        self._rank_words.setMinimumHeight(max(0, self._rank_words.heightForWidth(width * 9 // 10)))
        self._rank_words.setText(waiting)
        self.resize(width, max(self.heightForWidth(width), self.minimumSizeHint().height()))

    def answer_to(self, key: QKeySequence, then: Callable[[], object]) -> None:
        """A menu's key, which a modal dialog would keep from the window. It needs no waking."""
        self.add_key(key, partial(self._leave, then))

    def _enable(self, enabled: bool) -> None:
        for box in (self.buttons, self._more_buttons):
            box.setEnabled(enabled)

    def _show_ranks(self) -> None:
        if changes := self._ranks.changes:
            self._bar.show_rank(changes[0].before, changes[0].after)
            self._rank_words.setText(rank_news(changes))
            announce(self, self._rank_words.text())
        else:
            self._rank_words.setText(tr("Weighing the choices…") if self._ranks.grades.left else "")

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
            name = MeasuredLine(size, place == 1, drawing.LEFT, f"standing{number + 1}")
            name.say(f"{place}.  {isolated(titled(player))}", player.colour)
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
            tr("Ne&xt Game") if going_on else tr("&Rematch"), ButtonRole.ActionRole
        )
        self._rematch.setObjectName("rematchButton")
        self._rematch.setDefault(True)
        self._new_game = new_game = self.buttons.addButton(tr("&New Game…"), ButtonRole.ActionRole)
        new_game.setObjectName("newGameButton")
        self._review = review = self.buttons.addButton(tr("Was It &Luck?"), ButtonRole.ActionRole)
        review.setObjectName("reviewButton")
        self._dismissal = self.add_dismissal()
        self._dismissal.setAutoDefault(True)
        signals = {self._rematch: self.rematch, new_game: self.new_game, review: self.review}
        if following and not going_on:
            # In place of New Game, so that the dialog still fits beside the pig.
            new_game.setText(tr("&Play {level}").format(level=character_name(following)))
            new_game.setObjectName("nextLevelButton")
            signals[new_game] = self.next_level
        for button, signal in signals.items():
            button.clicked.connect(lambda _, signal=signal: self._leave(signal.emit))

    def _leave(self, then: Callable[[], object]) -> None:
        # Closed first, so that what follows opens over the table and not over this.
        self.close()
        self.left.emit()
        then()
