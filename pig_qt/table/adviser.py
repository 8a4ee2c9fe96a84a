"""The interface through which the game screen gets hints and win chances from the coach."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from pig_qt.game import Player
from pig_qt.game.players import Help


class Hint(NamedTuple):
    hold: bool
    """Whether Hold is the better choice."""
    near_tie: bool
    if_roll: str
    if_hold: str
    reason: str


class Adviser(QObject):
    """The interface for hints and win chances. This base class provides none.

    The coach feature overrides it to provide them.
    """

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.hint: Hint | None = None
        self.chances: list[str] = []
        """Each seat's chance to win, as text for the scoreboard, or nothing."""

    @property
    def needs_odds(self) -> bool:
        return False

    @property
    def note(self) -> str:
        """The coach's comment on the current player's last costly mistake, or an empty string."""
        return ""

    def players_with(self, kind: Help) -> list[Player]:
        """Return the players who get this kind of help, such as hints before each choice.

        The game screen reserves space for the help if there are any such players.
        """
        return []

    def give_hint(self) -> None:
        """Show a hint on whether to roll or hold in the position that is on the screen."""
