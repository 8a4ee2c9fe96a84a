"""The models that only a game on the table needs."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from pig_qt.models.autosave import Autosave
from pig_qt.models.game_model import GameModel
from pig_qt.models.odds_provider import OddsProvider, SolverPool
from pig_qt.models.settings import Settings
from pig_qt.table.adviser import Adviser
from pig_qt.table.computers import Computers
from pig_qt.table.keyboard import Keyboard
from pig_qt.table.seats import Seats
from pig_qt.table.sound import Sound
from pig_qt.table.status import Status
from pig_qt.table.talk import Talk
from pig_qt.table.timeline import Timeline


class Table(QObject):
    """Makes each of them, and owns it."""

    def __init__(
        self,
        game: GameModel,
        settings: Settings,
        autosave: Autosave,
        solvers: SolverPool,
        make_adviser: Callable[["Table"], Adviser] | None = None,
    ) -> None:
        super().__init__(game.parent())
        self._game = game
        self.timeline = timeline = Timeline(game, lambda: settings.pace_now, self)
        self.scene = timeline.scene
        self.provider = OddsProvider(solvers, self)
        self.seats = Seats(game, self)
        self.keyboard = Keyboard(self.seats, timeline)
        self.computers = Computers(self.seats, timeline, self.provider)
        self.adviser = (make_adviser or Adviser)(self)
        self.status = Status(game, self.computers, autosave)
        self.sound = Sound(settings, self)
        self.talk = Talk(game, timeline, settings, self)
        self.scene.beat_changed.connect(self.keyboard.changed)
        timeline.began.connect(lambda: self.sound.accompany(self.scene))
        self.seats.changed.connect(lambda: self.scene.show_entered(self.seats.faces))
        self.keyboard.hint_wanted.connect(self.adviser.give_hint)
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
        if self.computers.need_odds or self.adviser.needs_odds:
            self.provider.ask(rules)
        elif self.provider.solving or self.provider.rules != rules:
            self.provider.release()
