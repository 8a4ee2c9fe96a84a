"""The models of one running app, wired together."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from pig_qt.game import Player
from pig_qt.models.autosave import Autosave
from pig_qt.models.game_loader import GameLoader
from pig_qt.models.game_model import Dice, GameModel
from pig_qt.models.pace import Pace
from pig_qt.models.series import Series
from pig_qt.models.settings import Settings
from pig_qt.models.study.odds_provider import SolverPool
from pig_qt.storage.database import Database
from pig_qt.storage.seats import player_key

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
        self.loader = GameLoader(game, self.autosave, self.series, settings, self)
        self.autosave.renamed.connect(self._rename_in_setup)

    @cached_property
    def table(self) -> "Table":
        """The first screen does without it."""
        from pig_qt.models.table import Table

        table = Table(self.game, self.settings, self.autosave, self.database, self.solvers)
        self.closing.connect(table.close)
        return table

    def _rename_in_setup(self, key: str, name: str) -> None:
        setup = self.settings.setup
        names = [
            name if player_key(Player(setup.name(seat), kind)) == key else typed
            for seat, (typed, kind) in enumerate(zip(setup.names, setup.kinds, strict=True))
        ]
        self.settings.setup = replace(setup, names=tuple(names))

    def close(self) -> None:
        self.closing.emit()
        self.solvers.close()
        self.autosave.write_queue.close()
        self.settings.close()
        self.deleteLater()
