"""The base class for the widgets, such as the scoreboard, that surround the pig and the dice."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from pig_qt.game.tally import Tally
from pig_qt.table.turns.scoreboard import Scoreboard


class AfterGameButton(NamedTuple):
    """An extra button that is shown beside Rematch once the game is over.

    The play page enables `action` only while it shows the `Board` that added the button.
    """

    name: str
    text: str
    action: QAction


class Board(QObject):
    """The widgets that one kind of game adds to the play page, such as a scoreboard or turn log.

    Each has a fixed place on the page, and any of them may be None.
    """

    pressed = Signal()
    """The mouse was pressed on a player, so the focus should go back to Roll."""

    shows_status = False
    """Whether the board shows the status text itself, in place of the page's status line."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.over_stage: Scoreboard | None = None
        self.under_stage: QWidget | None = None
        self.under_buttons: QWidget | None = None
        self.turn_log: QWidget | None = None
        self.after_game: list[AfterGameButton] = []

    @property
    def widgets(self) -> list[QWidget]:
        places = (self.over_stage, self.under_stage, self.under_buttons, self.turn_log)
        return [widget for widget in places if widget is not None]

    @property
    def share(self) -> int:
        """The percentage of the stage's height that is given to the `under_stage` widget."""
        return 0

    def refresh(self, tally: Tally, status: str) -> None:
        """Update the widgets to show the current game, the tally of wins and the status text."""

    def focus_result(self) -> None:
        """Move the focus to the result. This is called if the game has no winner dialog."""
