"""The models of one running app, wired together."""

from pathlib import Path

from PySide6.QtCore import QObject

from pig_qt.models.controls import Controls
from pig_qt.models.dice import Dice
from pig_qt.models.game_model import GameModel
from pig_qt.models.pace import Pace
from pig_qt.models.presenter import Presenter
from pig_qt.models.series import Series
from pig_qt.models.settings import Settings


class Session(QObject):
    def __init__(self, folder: Path, dice: Dice, pace: Pace | None = None) -> None:
        """`pace` overrides the preference for this run, until the player chooses another."""
        super().__init__()
        self._pace = pace
        self.settings = Settings(folder, self)
        self.game = GameModel(dice, self)
        self.presenter = Presenter(self.game, self.pace, self)
        self.scene = self.presenter.scene
        self.controls = Controls(self.game, self.presenter, self)
        self.series = Series(self.game, self)

    def pace(self) -> Pace:
        return self._pace or self.settings.pace

    def choose_pace(self, pace: Pace) -> None:
        self._pace = None
        self.settings.pace = pace

    def close(self) -> None:
        self.settings.close()
        self.deleteLater()
