"""The models of one running app, wired together."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject

from pig_qt import old_names
from pig_qt.game import Player
from pig_qt.models.arrivals import Arrivals
from pig_qt.models.play.dice import Dice
from pig_qt.models.play.game_model import GameModel
from pig_qt.models.play.series import Series
from pig_qt.models.preferences.pace import Pace
from pig_qt.models.preferences.settings import Settings
from pig_qt.models.records.autosave import Autosave
from pig_qt.models.records.help_marks import HelpMarks
from pig_qt.models.seats.computers import Computers
from pig_qt.models.seats.drivers import Seats
from pig_qt.models.seats.person import Person
from pig_qt.models.stage.presenter import Presenter
from pig_qt.models.stage.sound import Sound
from pig_qt.models.status import Status
from pig_qt.models.study.coach import Coach
from pig_qt.models.study.oracle import Oracle, Workshop
from pig_qt.storage.database import Database
from pig_qt.storage.history import player_key


class Session(QObject):
    """Makes each model, and owns it. Only the window's wiring sees this whole."""

    def __init__(self, folder: Path, dice: Dice, pace: Pace | None = None) -> None:
        """`pace` overrides the preference for this run, until the player chooses another."""
        super().__init__()
        self.settings = settings = Settings(folder, self)
        settings.pace_for_this_run = pace
        self.database = Database(folder / "history.sqlite")
        self.workshop = Workshop(folder / "cache")
        self.game = game = GameModel(dice, self)
        self.autosave = Autosave(game, self.database, self)
        self.arrivals = Arrivals(game, self.autosave, settings, self)
        self.series = Series(game, self)
        self.presenter = presenter = Presenter(game, lambda: settings.pace_now, self)
        self.scene = presenter.scene
        self.oracle = Oracle(self.workshop, self)
        self.seats = Seats(game, self)
        self.person = Person(self.seats, presenter)
        self.computers = Computers(self.seats, presenter, self.oracle)
        self.coach = Coach(game, presenter, self.oracle, settings, self)
        self.help_marks = HelpMarks(game, self.coach, settings, self.autosave, self.database)
        self.status = Status(game, self.computers, self.coach, self.oracle, self.autosave)
        self._sound = Sound(settings, self)
        presenter.shown.connect(self._sound.accompany)
        self.person.hint_wanted.connect(self.coach.give_hint)
        game.jumped.connect(self._order_odds)
        settings.changed.connect(self._order_odds)

    def rename(self, key: str, name: str) -> None:
        """Rename a person everywhere, the next setup included. Raises `HistoryError`."""
        self.autosave.rename(key, name)
        setup = self.settings.setup
        names = [
            name if player_key(Player(setup.name(seat), kind)) == key else typed
            for seat, (typed, kind) in enumerate(zip(setup.names, setup.kinds, strict=True))
        ]
        self.settings.setup = replace(setup, names=tuple(names))

    def close(self) -> None:
        self.computers.pause(True)
        self.workshop.close()
        self.autosave.backlog.close()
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


old_names.keep(__name__)
