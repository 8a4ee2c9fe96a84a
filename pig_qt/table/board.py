"""The widgets that one way to play adds around the stage."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from pig_qt.game.tally import Tally
from pig_qt.table.turns.scoreboard import Scoreboard


class AfterGameButton(NamedTuple):
    """A button beside Rematch. The page enables its action while the board is in use."""

    name: str
    text: str
    action: QAction


class Board(QObject):
    """A presenter's widgets. Each has a fixed place on the page, and any of them may be None."""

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
        """The percentage of the height that `under_stage` takes from the stage."""
        return 0

    def refresh(self, tally: Tally, status: str) -> None:
        """Bring the widgets up to date with the scene."""

    def focus_result(self) -> None:
        """Move the focus to the result. This is called if the game has no winner dialog."""
