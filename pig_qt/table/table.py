"""The `Table`, which owns the objects that run a game on screen: animation, input and sound."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QObject

from pig_qt.game.rules import Way
from pig_qt.models.autosave import Autosave
from pig_qt.models.game_model import GameModel
from pig_qt.models.odds_provider import OddsProvider, SolverPool
from pig_qt.models.settings import Settings
from pig_qt.table.adviser import Adviser
from pig_qt.table.at_once.presenter import AtOncePresenter
from pig_qt.table.computers import Computers
from pig_qt.table.keyboard import Keyboard
from pig_qt.table.party.presenter import PartyPresenter
from pig_qt.table.presenter import Presenter
from pig_qt.table.scene import Beat
from pig_qt.table.seats import Seats
from pig_qt.table.sound import Sound
from pig_qt.table.status import Status
from pig_qt.table.talk import Talk
from pig_qt.table.timeline import Timeline
from pig_qt.table.turns.presenter import TurnsPresenter

MakePresenter = Callable[["Table"], Presenter[Any]]

PRESENTERS: dict[Way, MakePresenter] = {
    Way.IN_TURNS: TurnsPresenter,
    Way.PARTY: PartyPresenter,
    Way.CLASS: AtOncePresenter,
}
"""The default presenter class for each kind of game. A feature can replace any of them."""


class Table(QObject):
    """Creates the objects that run a game on screen, and chooses the presenter for each game."""

    def __init__(
        self,
        game: GameModel,
        settings: Settings,
        autosave: Autosave,
        solvers: SolverPool,
        make_adviser: Callable[["Table"], Adviser] | None = None,
        presenters: Mapping[Way, MakePresenter] | None = None,
    ) -> None:
        super().__init__(game.parent())
        self.game = game
        # This comes before the timeline's connection, which updates the views.
        game.jumped.connect(self._on_jumped)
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
        self._makers = {**PRESENTERS, **(presenters or {})}
        self._presenters: dict[Way, Presenter[Any]] = {}
        self.presenter: Presenter[Any] | None = None
        """The presenter of the game on the table, or None if the table is empty."""
        self._choose_presenter()
        self.computers.on_started()
        game.starting.connect(self._choose_presenter)
        self.scene.beat_changed.connect(self.keyboard.changed)
        timeline.began.connect(self._on_beat)
        self.seats.changed.connect(lambda: self.scene.show_entered(self.seats.faces))
        self.keyboard.hint_wanted.connect(self.adviser.give_hint)
        game.jumped.connect(self._order_odds)
        settings.changed.connect(self._order_odds)

    def close(self) -> None:
        self.computers.pause(True)
        self.sound.close()

    def _choose_presenter(self) -> None:
        """Switch to the presenter for this kind of game, creating it on first use."""
        self.presenter = None
        if record := self.game.record:
            way = record.rules.way
            if way not in self._presenters:
                self._presenters[way] = self._makers[way](self)
            self.presenter = self._presenters[way]
        self.seats.begin(self.presenter)
        self.timeline.begin(self.presenter)
        if self.presenter:
            self.presenter.start()

    def _on_beat(self, beat: Beat) -> None:
        self.sound.accompany(self.scene)
        if self.presenter:
            self.presenter.on_beat(beat)

    def _on_jumped(self) -> None:
        if self.presenter:
            self.presenter.on_jump()

    def _order_odds(self) -> None:
        """Start computing the game's win chances, if a computer player or the coach needs them.

        If nobody needs them, stop the solver. Any finished results for the current rules are kept
        for a rematch.
        """
        rules = self.presenter.rules_to_solve if self.presenter else None
        if self.computers.need_odds or self.adviser.needs_odds:
            self.provider.ask(rules)
        elif self.provider.solving or self.provider.rules != rules:
            self.provider.release()
