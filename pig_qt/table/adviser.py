"""The help that the table shows during a game. The coach provides it."""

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
    """This base class gives no help at all, so the table also works without the coach."""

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
        """A remark on the last costly choice of the player whose turn it is."""
        return ""

    def players_with(self, kind: Help) -> list[Player]:
        """Return the players who get this help, for which the table keeps room."""
        return []

    def give_hint(self) -> None:
        """Show a hint for the choice that is in view."""
