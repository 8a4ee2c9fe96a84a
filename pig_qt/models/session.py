"""The models of one running app, wired together."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from pig_qt.game.ways import EMPTY_TABLE, group_of
from pig_qt.models.autosave import Autosave
from pig_qt.models.game_loader import GameLoader
from pig_qt.models.game_model import Dice, GameModel
from pig_qt.models.pace import Pace
from pig_qt.models.people import People
from pig_qt.models.series import Series
from pig_qt.models.settings import Settings
from pig_qt.models.study.odds_provider import SolverPool
from pig_qt.storage.database import Database

if TYPE_CHECKING:
    from pig_qt.models.table import Table


class Session(QObject):
    """Makes each model, and owns it. Only the window's wiring sees this whole."""

    closing = Signal()

    def __init__(
        self,
        folder: Path,
        dice: Dice,
        pace: Pace | None = None,
        may_write: Callable[[], bool] = lambda: True,
    ) -> None:
        """`pace` overrides the preference for this run, until the player chooses another.

        `may_write` says whether the folder is this copy's own.
        """
        super().__init__()
        self.settings = settings = Settings(folder, self)
        settings.pace_for_this_run = pace
        self.database = Database(folder / "history.sqlite")
        settings.may_write = self.database.may_write = may_write
        self.solvers = SolverPool(folder / "cache")
        self.game = game = GameModel(dice, self)
        self.series = Series(game, self)
        self.autosave = Autosave(game, self.database, self.series, self)
        self.people = people = People(self.database, self.autosave.write_queue, self)
        self.loader = GameLoader(game, self.autosave, self.series, settings, people, self)
        game.identify = people.identify
        people.changed.connect(game.follow_people)
        people.deleted.connect(self._on_deleted)
        if settings.is_old:
            from pig_qt.models.old_settings import migrate

            migrate(settings, people)

    @cached_property
    def table(self) -> "Table":
        """The first screen does without it."""
        from pig_qt.models.table import Table

        table = Table(self.game, self.settings, self.autosave, self.database, self.solvers)
        self.closing.connect(table.close)
        return table

    def _on_deleted(self, gone: tuple[set[int], set[int]]) -> None:
        """Their next move would store them again, and a table from an older Pig has their name."""
        (people, groups), record = gone, self.game.record
        if group_of(record) in groups or any(player.person in people for player in record.players):
            self.game.start(EMPTY_TABLE)
        self.settings.setup = self.settings.setup.without_strangers(self.people)

    def close(self) -> None:
        self.closing.emit()
        self.solvers.close()
        self.autosave.write_queue.close()
        self.settings.close()
        self.deleteLater()
