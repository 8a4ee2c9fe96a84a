"""The signals and callbacks through which features, such as the coach, extend the window."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from pig_qt.game.rules import Way
from pig_qt.game.ways import Playable

if TYPE_CHECKING:
    from pig_qt.table.adviser import Adviser
    from pig_qt.table.table import MakePresenter, Table


class Hooks(QObject):
    launched = Signal()
    """Pig has started and resumed any game."""
    closing = Signal()
    setup_opened = Signal(object)
    """Emitted with a `SetupScreen`, such as New Game, just before it is shown."""
    waiting_guests_changed = Signal()
    table_created = Signal(object)
    """Emitted with the `TableFlow` when the first game starts."""
    home_refreshed = Signal(object)
    """Emitted with the `Home` each time that it comes to the front."""
    winner_opening = Signal(object)
    """Emitted with the `WinnerDialog` just before it is shown."""
    luck_measured = Signal()
    """`describe_luck` has an answer for a game about which it could not tell before."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.make_adviser: Callable[[Table], Adviser] | None = None
        """Makes the object that gives hints during a game."""
        self.describe_luck: Callable[[Playable, int], str] | None = None
        """Says how lucky a seat was in a finished game. It returns "" if it cannot tell."""
        self.name_challenge: Callable[[str], str] = lambda key: ""
        """Names the challenge with this key. It returns "" if there is none."""
        self.presenters: dict[Way, MakePresenter] = {}
        """For each kind of game whose presenter a feature replaces, a function to create it."""
        self.setup_dialogs: dict[str, Callable[[], None]] = {}
        """The functions that show each setup dialog, by the name that the settings store."""
        self.waiting_guests: list[int] = []
        """The ids of the players who have joined by phone while no game is open."""

    def set_waiting_guests(self, people: list[int]) -> None:
        self.waiting_guests = people
        self.waiting_guests_changed.emit()
