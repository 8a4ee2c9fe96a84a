"""The models that only a game on the table needs."""

from PySide6.QtCore import QObject

from pig_qt.models.play.game_model import GameModel
from pig_qt.models.preferences.settings import Settings
from pig_qt.models.records.autosave import Autosave
from pig_qt.models.records.help_marks import HelpMarks
from pig_qt.models.seats.computers import Computers
from pig_qt.models.seats.drivers import Seats
from pig_qt.models.seats.person import Person
from pig_qt.models.stage.sound import Sound
from pig_qt.models.stage.timeline import Timeline
from pig_qt.models.status import Status
from pig_qt.models.study.coach import Coach
from pig_qt.models.study.oracle import Oracle, Workshop
from pig_qt.storage.database import Database


class Table(QObject):
    """Makes each of them, and owns it.

    It is made while the first game starts, so each part begins from the game as it finds it.
    """

    def __init__(
        self,
        game: GameModel,
        settings: Settings,
        autosave: Autosave,
        database: Database,
        workshop: Workshop,
    ) -> None:
        super().__init__(game.parent())
        self._game = game
        self.timeline = timeline = Timeline(game, lambda: settings.pace_now, self)
        self.scene = timeline.scene
        self.oracle = Oracle(workshop, self)
        self.seats = Seats(game, self)
        self.person = Person(self.seats, timeline)
        self.computers = Computers(self.seats, timeline, self.oracle)
        self.coach = Coach(game, timeline, self.oracle, settings, self)
        self.help_marks = HelpMarks(game, self.coach, settings, autosave, database)
        self.status = Status(game, self.computers, self.coach, self.oracle, autosave)
        self.sound = Sound(settings, self)
        self.scene.beat_changed.connect(self.person.changed)
        timeline.began.connect(lambda: self.sound.accompany(self.scene))
        self.person.hint_wanted.connect(self.coach.give_hint)
        game.jumped.connect(self._order_odds)
        settings.changed.connect(self._order_odds)

    def close(self) -> None:
        self.computers.pause(True)
        self.sound.close()

    def _order_odds(self) -> None:
        """Solve only for those who need it. Odds that are ready stay, for a rematch."""
        rules = self._game.record.rules
        if self.computers.need_odds or self.coach.needs_odds:
            self.oracle.ask(rules)
        elif self.oracle.solving or self.oracle.rules != rules:
            self.oracle.release()
