"""The models of one running app, wired together."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from pig_qt.game import Mark, Player
from pig_qt.models.play.dice import Dice
from pig_qt.models.play.game_model import GameModel
from pig_qt.models.play.series import Series
from pig_qt.models.preferences.pace import Pace
from pig_qt.models.preferences.settings import Settings
from pig_qt.models.preferences.setup import Setup
from pig_qt.models.records.autosave import Keeper
from pig_qt.models.seats.computers import Computers
from pig_qt.models.seats.person import Controls
from pig_qt.models.seats.real_dice import FaceEntry
from pig_qt.models.stage.presenter import Presenter
from pig_qt.models.stage.sound import Sound
from pig_qt.models.study.coach import Coach
from pig_qt.models.study.oracle import Oracle, Workshop
from pig_qt.storage.database import Database
from pig_qt.storage.history import player_key
from pig_qt.wording.language import tr
from pig_qt.wording.names import mark_names


class Session(QObject):
    changed = Signal()
    """Something that the main window shows may have changed."""

    def __init__(self, folder: Path, dice: Dice, pace: Pace | None = None) -> None:
        """`pace` overrides the preference for this run, until the player chooses another."""
        super().__init__()
        self._pace = pace
        self.settings = Settings(folder, self)
        self.database = Database(folder / "history.sqlite")
        self.workshop = Workshop(folder / "cache")
        self.game = game = GameModel(dice, self)
        self.keeper = Keeper(game, self.database, self)
        self.presenter = presenter = Presenter(game, self.pace, self)
        self.scene = presenter.scene
        self.controls = Controls(game, presenter, self)
        self.series = Series(game, self)
        self.oracle = Oracle(self.workshop, self)
        self.computers = Computers(game, presenter, self.oracle, self)
        self.faces = FaceEntry(game, self.controls, self.computers, self)
        self.coach = Coach(game, presenter, self.oracle, self.settings, self)
        self._sound = Sound(self.settings, self)
        presenter.shown.connect(self._sound.accompany)
        game.jumped.connect(self._order_odds)
        self.settings.changed.connect(self._order_odds)
        # `faces` passes on the changes of the controls and of the computers.
        for part in (self.faces, self.coach, self.keeper, self.settings):
            part.changed.connect(self.changed)
        self.oracle.progressed.connect(self.changed)
        game.marked.connect(self.changed)

    @property
    def status(self) -> str:
        """What is going on behind the table, if anything."""
        parts = [
            ", ".join(mark_names(self.game.record.marks - {Mark.REAL_DICE})),
            tr("Paused: press P to go on.") if self.computers.paused else "",
            tr("Not saved yet.") if self.keeper.failing else "",
            self.oracle.status if self.computers.need_odds or self.coach.needs_odds else "",
            tr("Your unfinished game is kept in History.") if self.keeper.displaced else "",
        ]
        return " · ".join(filter(None, parts))

    def pace(self) -> Pace:
        return self._pace or self.settings.pace

    def choose_pace(self, pace: Pace) -> None:
        self._pace = None
        self.settings.pace = pace

    def new_game(self, setup: Setup) -> None:
        self.settings.setup = setup
        self.keeper.leave()
        self.game.start(setup.record())

    @property
    def can_hold(self) -> bool:
        """Not while a throw of real dice is half entered."""
        return self.controls.can_hold and not self.faces.faces

    @property
    def can_undo(self) -> bool:
        return bool(self.faces.faces) or self.game.can_undo

    def undo(self) -> None:
        if self.faces.faces:
            self.faces.clear()
        else:
            self.game.undo()

    def rename(self, key: str, name: str) -> None:
        """Rename a person everywhere, the next setup included. Raises `HistoryError`."""
        self.keeper.rename(key, name)
        setup = self.settings.setup
        names = [
            name if player_key(Player(setup.name(seat), kind)) == key else typed
            for seat, (typed, kind) in enumerate(zip(setup.names, setup.kinds, strict=True))
        ]
        self.settings.setup = replace(setup, names=tuple(names))

    def close(self) -> None:
        self.computers.pause(True)
        self.workshop.close()
        self.keeper.close()
        self._sound.close()
        self.settings.close()
        self.deleteLater()

    def _order_odds(self) -> None:
        """Solve only for those who need it. Odds that are ready stay, for a rematch."""
        rules = self.game.record.rules
        if self.computers.need_odds or self.coach.needs_odds:
            self.oracle.ask(rules)
        elif self.oracle.solving or self.oracle.rules != rules:
            self.oracle.release()
