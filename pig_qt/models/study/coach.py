"""Help during play: the hint, live win chances, and a note after a costly choice."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from pig_qt import strategy
from pig_qt.game import Mark, Move, Step
from pig_qt.models.play.game_model import GameModel
from pig_qt.models.preferences.settings import Settings
from pig_qt.models.stage.presenter import Presenter
from pig_qt.models.study.oracle import Oracle
from pig_qt.wording import advice, figures
from pig_qt.wording.language import tr
from pig_qt.wording.names import name_of

if TYPE_CHECKING:
    from pig_qt.strategy.odds import Odds


class Coach(QObject):
    """It speaks of the scene, so it never knows more than the player sees."""

    changed = Signal()

    def __init__(
        self,
        game: GameModel,
        presenter: Presenter,
        oracle: Oracle,
        settings: Settings,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._game, self._presenter, self._oracle = game, presenter, oracle
        self._scene, self._settings = presenter.scene, settings
        self.hint: advice.Hint | None = None
        self.chances: list[str] = []
        self.note = ""
        self._noted_seat: int | None = None
        self._hint_wanted = False
        self._untouched: tuple[Move, ...] | None = None
        """The moves that the game arrived with, while help is on only from an earlier game."""
        game.started.connect(self._on_started)
        self._scene.changed.connect(self._drop_hint)
        presenter.thrown.connect(self._drop_hint)
        presenter.shown.connect(self._judge)
        game.jumped.connect(self._drop_note)
        oracle.changed.connect(self._refresh)
        settings.changed.connect(self._on_settings)

    @property
    def needs_odds(self) -> bool:
        wanted = self._hint_wanted or self._settings.win_chances or self._settings.coach
        return wanted and self._game.seated

    def ask_for_hint(self) -> None:
        self._presenter.land()
        self._hint_wanted = self._game.playing and self._game.record.mover.is_person
        self._refresh()

    def note_help(self) -> None:
        """Mark the game on the table as helped, if a person is playing it."""
        if self._game.record.has_person:
            self._game.mark(Mark.HELPED)

    @property
    def _odds(self) -> Odds | None:
        return self._oracle.odds if self._oracle.rules == self._scene.record.rules else None

    def _on_started(self) -> None:
        on = self._settings.win_chances or self._settings.coach
        self._untouched = self._game.record.moves if on else None

    def _on_settings(self) -> None:
        if not (self._settings.win_chances or self._settings.coach):
            self._untouched = None
        self._refresh()

    def _drop_hint(self) -> None:
        if self.needs_odds:
            self._hint_wanted = False
            self._refresh()

    def _drop_note(self) -> None:
        self.note = ""
        self.changed.emit()

    def _refresh(self) -> None:
        if self.needs_odds:
            self._oracle.ask(self._game.record.rules)
        record, odds, state = self._scene.record, self._odds, self._scene.record.state
        self.hint = advice.hint(record, odds) if odds and self._hint_wanted else None
        self.chances = []
        if self._settings.win_chances and self._game.seated:
            self.chances = ["…"] * len(record.players)
            if odds:
                over = state.winner is not None
                chances = odds.win_chances(state)
                self.chances = [figures.percent(c, odds.exact, decided=over) for c in chances]
        if not self._settings.coach:
            self.note = ""
        # Even the coach's silence tells a player something.
        standing = (self.chances or self._settings.coach) and record.moves != self._untouched
        if odds and (self.hint or standing or (self.chances and record.moves)):
            self.note_help()
        self.changed.emit()

    def _judge(self, step: Step) -> None:
        player, odds = self._scene.record.players[step.seat], self._odds
        if not (odds and self._settings.coach and player.is_person):
            return
        move = strategy.judge(step, odds)
        if move.grade:
            self._noted_seat = step.seat
            # From the figures as shown, so that a child's subtraction comes out right.
            best, got = move.before[step.seat], move.chosen[step.seat]
            text = tr("{grade}, {name}. {advice} That gave away {points} percentage points.")
            self.note = text.format(
                grade=advice.grade_name(move.grade),
                name=name_of(player, widest=6.5),
                advice=advice.better_choice(move, odds.exact),
                points=figures.points(round(best, 3) - round(got, 3), odds.exact),
            )
        elif step.seat == self._noted_seat and not step.before.turn_total:
            self.note = ""
        self.changed.emit()
