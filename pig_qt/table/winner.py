"""The winner dialog."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialogButtonBox, QPushButton, QVBoxLayout, QWidget

from pig_qt.game.tally import Tally
from pig_qt.game.ways import Game
from pig_qt.models.wording.language import Context, sentences
from pig_qt.table.presenter import Result
from pig_qt.table.standings import MOST_SHOWN, Place, Standings
from pig_qt.ui import art, drawing
from pig_qt.ui.dialog import Dialog
from pig_qt.ui.labels import Paragraph

tr = Context("Winner")

MOST_NEWS = 2
WIDEST = 38
"""The dialog's greatest width, in line heights."""


class WinnerDialog(Dialog):
    """Shows the result, with buttons for what to do next.

    The buttons are disabled until `wake()` is called. A screen reader reads the labels by itself
    when the dialog opens, so only text that is added later needs to be announced.
    """

    rematch = Signal()
    new_game = Signal()
    left = Signal()
    """Emitted when a button such as Rematch, or a shortcut, closes the dialog.

    It is not emitted when the dialog is simply dismissed.
    """

    def __init__(
        self, record: Game, game_id: int | None, result: Result, tally: Tally, parent: QWidget
    ) -> None:
        """`game_id` is the game's id in the history, or None if it could not be stored."""
        # Qt drops "[*]" from a title unless it is doubled, and a name may contain it.
        super().__init__(parent, "winnerDialog", result.heading.replace("[*]", "[*][*]"))
        self.record, self.game_id = record, game_id
        self._result = result
        self._match_goes_on = tally.to_win > 0 and not tally.decided
        self.has_offer = False
        self._start_another: Callable[[], object] = self.new_game.emit
        self._news: list[str] = []
        self._words = Paragraph(name="closingWords")
        what_next = Paragraph(sentences(_left_out(result), result.what_next), name="whatNext")
        self._standings = Standings(_places(record, result, tally))
        self._panels, self._more_buttons = QVBoxLayout(), QDialogButtonBox(centerButtons=True)
        layout = QVBoxLayout(self)
        layout.addWidget(self._standings, 1)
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
        """Add a sentence, such as a new record, under the result. At most `MOST_NEWS` are shown."""
        self._news.append(sentence)
        self._show_words()

    def add_panel(self, panel: QWidget) -> None:
        """Add a widget under the result. The standings shrink to make room for it."""
        self._panels.addWidget(panel)

    def add_exit(self, name: str, text: str, then: Callable[[], object]) -> QPushButton:
        """Add a button that closes the dialog and then calls `then`."""
        return self.add_button(name, text, lambda: self._leave(then))

    def offer_next_game(self, name: str, text: str, start: Callable[[], object]) -> None:
        """Relabel the New Game button as `text`, and make it call `start` instead.

        `name` becomes the button's object name. Nothing changes if a match is still in progress.
        """
        if not self._match_goes_on:
            self.has_offer = True
            self._new_game.setObjectName(name)
            self._new_game.setText(text)
            self._start_another = start

    def favour_next_game(self) -> None:
        """Recommend the button that `offer_next_game` set up, by adding an arrow to it.

        It also becomes the default button, but only if the buttons are still disabled. Once they
        are enabled, the user may be about to press Enter for the old default.
        """
        self._new_game.setIcon(art.icon("next"))
        if not self.buttons.isEnabled():
            self._favourite: QPushButton = self._new_game
            self._favourite.setDefault(True)

    def wake(self) -> None:
        self._enable(True)
        self._favourite.setFocus()

    def fit_into(self, room: QSize) -> None:
        """Resize the dialog to fill `room`, up to the largest size that its contents can use.

        If `room` is narrow, the buttons go into two rows. The dialog exceeds `room` only if its
        contents cannot be made to fit.
        """
        if self.minimumSizeHint().width() > room.width() and self._more_buttons.isHidden():
            for button in (self._new_game, self._dismissal):
                role = self.buttons.buttonRole(button)
                self.buttons.removeButton(button)
                self._more_buttons.addButton(button, role)
            self._more_buttons.rejected.connect(self.reject)
            self._more_buttons.show()
            self.buttons.updateGeometry()
        width = min(room.width(), self.fontMetrics().height() * WIDEST)
        width = max(self.minimumSizeHint().width(), width)
        least = max(self.heightForWidth(width), self.minimumSizeHint().height())
        most = least + self._standings.roomy_height - self._standings.minimumSizeHint().height()
        self.resize(width, max(least, min(most, room.height())))

    @property
    def is_cramped(self) -> bool:
        """Whether the dialog is too short to show the players as cards with large portraits."""
        spare = self.height() - self.heightForWidth(self.width())
        return spare + self._standings.minimumSizeHint().height() < self._standings.card_height

    def answer_to(self, key: QKeySequence, then: Callable[[], object]) -> None:
        """Call `then` when `key` is pressed, even while the dialog's buttons are disabled.

        This keeps a menu's shortcut working, which a modal dialog would otherwise block.
        """
        self.shortcuts.add(key, partial(self._leave, then))

    def _enable(self, enabled: bool) -> None:
        for box in (self.buttons, self._more_buttons):
            box.setEnabled(enabled)

    def _show_words(self) -> None:
        lines = [self._result.closing_words, *self._news[:MOST_NEWS]]
        self._words.setText("\n".join(filter(None, lines)))
        self._words.setVisible(bool(self._words.text()))

    def _add_buttons(self) -> None:
        again = tr("Ne&xt Game") if self._match_goes_on else tr("&Rematch")
        self._favourite = self.add_exit("rematchButton", again, self.rematch.emit)
        self._favourite.setDefault(True)
        self._new_game: QPushButton = self.add_exit(
            "newGameButton", tr("&New Game…"), lambda: self._start_another()
        )
        self._dismissal = self.add_dismissal()
        self._dismissal.setAutoDefault(True)

    def _leave(self, then: Callable[[], object]) -> None:
        # Close this dialog first, so that the next one opens over the game screen.
        self.close()
        self.left.emit()
        then()


def _places(record: Game, result: Result, tally: Tally) -> list[Place]:
    places = []
    for seat, place in result.places.items():
        player = record.players[seat]
        wins = tr("%n win(s)", "", tally.wins[player.colour]) if result.shows_wins else ""
        places.append(Place(player, place, record.scores[seat], wins))
    return places


def _left_out(result: Result) -> str:
    """Return a note that says how to see the remaining scores, if there are too many to list.

    Return "" if the dialog lists all the players.
    """
    if len(result.places) <= MOST_SHOWN:
        return ""
    return tr("Close this window to see all {count} scores.").format(count=len(result.places))
