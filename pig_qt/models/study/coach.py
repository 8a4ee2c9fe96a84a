"""Help during play: the hint, live win chances, and a note after a costly choice."""

from __future__ import annotations

from PySide6.QtCore import QObject, Signal

from pig_qt import strategy
from pig_qt.game import Record
from pig_qt.models.game_model import GameModel
from pig_qt.models.settings import Settings
from pig_qt.models.study.odds_provider import OddsProvider
from pig_qt.models.timeline import Timeline
from pig_qt.strategy.odds import Odds
from pig_qt.wording import advice, figures


class Coach(QObject):
    """Works out whatever help is asked for, from the scene, so it knows no more than a player."""

    changed = Signal()

    def __init__(
        self,
        game: GameModel,
        timeline: Timeline,
        provider: OddsProvider,
        settings: Settings,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._game, self._provider = game, provider
        self._scene, self._settings = timeline.scene, settings
        self.hint: advice.Hint | None = None
        self.chances: list[str] = []
        self.note = ""
        self._noted_seat: int | None = None
        self._hint_wanted = False
        self._scene.changed.connect(self._drop_hint)
        timeline.thrown.connect(self._drop_hint)
        timeline.shown.connect(self._judge)
        game.jumped.connect(self._drop_note)
        provider.changed.connect(self._advise)
        settings.changed.connect(self._advise)

    @property
    def needs_odds(self) -> bool:
        wanted = self._hint_wanted or self._settings.win_chances or self._settings.coach
        return wanted and self._game.seated and isinstance(self._game.record, Record)

    @property
    def odds(self) -> Odds | None:
        """Without them, no help is in view."""
        return self._provider.odds if self._provider.rules == self._scene.record.rules else None

    def give_hint(self) -> None:
        self._hint_wanted = True
        self._advise()

    def _drop_hint(self) -> None:
        if self.needs_odds or self._hint_wanted or self.chances:
            self._hint_wanted = False
            self._advise()

    def _drop_note(self) -> None:
        self.note = ""
        self.changed.emit()

    def _advise(self) -> None:
        if self.needs_odds:
            self._provider.ask(self._game.state.rules)
        record, odds, state = self._scene.in_turns, self.odds, self._scene.in_turns.state
        self.hint = advice.hint(record, odds) if odds and self._hint_wanted else None
        self.chances = []
        if self._settings.win_chances and self.needs_odds:
            self.chances = ["…"] * len(record.players)
            if odds:
                over = state.winner is not None
                chances = odds.win_chances(state)
                self.chances = [figures.percent(c, odds.exact, decided=over) for c in chances]
        if not self._settings.coach:
            self.note = ""
        self.changed.emit()

    def _judge(self) -> None:
        record, odds = self._scene.in_turns, self.odds
        if not (odds and self._settings.coach and (step := record.last_step)):
            return
        if not (player := record.players[step.seat]).is_person:
            return
        move = strategy.judge(step, odds)
        if move.grade:
            self._noted_seat = step.seat
            self.note = advice.coach_note(player, move, odds.exact)
        elif step.seat == self._noted_seat and step.before.between_turns:
            self.note = ""
        self.changed.emit()
