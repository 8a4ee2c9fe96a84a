"""The class that the teacher is teaching now."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from pig_qt.game.people import FAMILY, Person
from pig_qt.game.players import NOBODY
from pig_qt.models.game_loader import GameLoader
from pig_qt.models.game_model import GameModel
from pig_qt.models.people import People


def is_class(group: int) -> bool:
    return group not in (NOBODY, FAMILY)


class ChosenClass(QObject):
    """Tracks which school class the teacher is teaching.

    The teacher chooses a class by picking it from a list, or by starting a game with it. The choice
    is not stored, because another class may be in the room when Pig next starts.
    """

    chosen = Signal(object, bool)
    """Emitted with the arguments of `choose`, even if nothing has changed."""
    changed = Signal()
    """Emitted after `chosen`. The invitation for phones is therefore updated before the views."""

    def __init__(
        self, game: GameModel, loader: GameLoader, people: People, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._game, self._loader = game, loader
        self.group = NOBODY
        """The id of the class, or `NOBODY` if none is chosen."""
        game.started.connect(self._on_started)
        game.moved.connect(self._on_moved)
        people.deleted.connect(self._on_deleted)

    def switch_to(self, group: int, then: Callable[[], None] = lambda: None) -> None:
        """Make `group` the current class, and then call `then`.

        If another group has a class game open, that game is closed. If another group's phones are
        connected, Pig asks the user before disconnecting them. If the user refuses, nothing changes
        and `then` is not called.
        """

        def switch() -> None:
            self.choose(group)
            then()

        self._loader.make_way_for(group, switch)

    def choose(self, group: int, only_looking: bool = False) -> None:
        """Make `group` the current class. Pass `FAMILY` or `NOBODY` to choose no class.

        This never closes a game or disconnects a phone. Set `only_looking` if the teacher is just
        viewing the class. If another class has been invited to join by phone, its invitation then
        stays open, even if nobody has joined yet.
        """
        self.group = group if is_class(group) else NOBODY
        self.chosen.emit(group, only_looking)
        self.changed.emit()

    def _on_started(self) -> None:
        """Choose the class that plays the new game, unless the game is only being viewed."""
        if self._game.record and not self._game.is_copy:
            self.choose(self._game.record.player_group or FAMILY)

    def _on_moved(self) -> None:
        if (self._game.current.player_group or FAMILY) != (self.group or FAMILY):
            self._on_started()

    def _on_deleted(self, gone: tuple[list[Person], set[int]]) -> None:
        if self.group in gone[1]:
            self.choose(NOBODY, only_looking=True)
