"""The models that only a game on the table needs."""

from PySide6.QtCore import QObject

from pig_qt.models.autosave import Autosave
from pig_qt.models.computers import Computers
from pig_qt.models.game_model import GameModel
from pig_qt.models.help_marks import HelpMarks
from pig_qt.models.keyboard import Keyboard
from pig_qt.models.seats import Seats
from pig_qt.models.settings import Settings
from pig_qt.models.sound import Sound
from pig_qt.models.status import Status
from pig_qt.models.study.coach import Coach
from pig_qt.models.study.odds_provider import OddsProvider, SolverPool
from pig_qt.models.talk import Talk
from pig_qt.models.timeline import Timeline
from pig_qt.storage.database import Database


class Table(QObject):
    """Makes each of them, and owns it."""

    def __init__(
        self,
        game: GameModel,
        settings: Settings,
        autosave: Autosave,
        database: Database,
        solvers: SolverPool,
    ) -> None:
        super().__init__(game.parent())
        self._game = game
        self.timeline = timeline = Timeline(game, lambda: settings.pace_now, self)
        self.scene = timeline.scene
        self.provider = OddsProvider(solvers, self)
        self.seats = Seats(game, self)
        self.keyboard = Keyboard(self.seats, timeline)
        self.computers = Computers(self.seats, timeline, self.provider)
        self.coach = Coach(game, timeline, self.provider, settings, self)
        self.help_marks = HelpMarks(game, self.coach, self.scene, autosave, database)
        self.status = Status(game, self.computers, self.coach, self.provider, autosave)
        self.sound = Sound(settings, self)
        self.talk = Talk(game, timeline, settings, self)
        self.scene.beat_changed.connect(self.keyboard.changed)
        timeline.began.connect(lambda: self.sound.accompany(self.scene))
        self.seats.changed.connect(lambda: self.scene.show_entered(self.seats.faces))
        game.jumped.connect(self._order_odds)
        settings.changed.connect(self._order_odds)
        settings.changed.connect(lambda: self.scene.hide_total(settings.class_total_hidden))
        self.scene.hide_total(settings.class_total_hidden)

    def close(self) -> None:
        self.computers.pause(True)
        self.sound.close()

    def _order_odds(self) -> None:
        """Solve only for those who need it. Odds that are ready stay, for a rematch."""
        rules = self._game.state.rules
        if self.computers.need_odds or self.coach.needs_odds:
            self.provider.ask(rules)
        elif self.provider.solving or self.provider.rules != rules:
            self.provider.release()
