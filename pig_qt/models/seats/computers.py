"""Makes the computer players' moves, through the same calls as a person's."""

from PySide6.QtCore import QObject, Signal

from pig_qt import strategy
from pig_qt.game import Kind
from pig_qt.models.play.game_model import GameModel
from pig_qt.models.preferences.pace import one_shot
from pig_qt.models.stage.presenter import Presenter
from pig_qt.models.study.oracle import Oracle


class Computers(QObject):
    """No move is ever queued: the one timer restarts on each change, and decides when it fires."""

    changed = Signal()

    def __init__(
        self, game: GameModel, presenter: Presenter, oracle: Oracle, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._game, self._presenter, self._oracle = game, presenter, oracle
        self.paused = False
        self._behind_dialog = False
        self._timer = one_shot(self, self._move)
        game.started.connect(self._on_started)
        presenter.scene.changed.connect(self._schedule)
        oracle.changed.connect(self._schedule)

    @property
    def seated(self) -> bool:
        return self._game.playing and not all(p.is_person for p in self._game.record.players)

    @property
    def need_odds(self) -> bool:
        return self.seated and any(p.kind is Kind.PERFECT for p in self._game.record.players)

    @property
    def wants_throw(self) -> bool:
        """Whether a computer has chosen to roll, and waits for somebody to throw real dice."""
        return self._game.record.real_dice and self._to_move() and not self._holds()

    def pause(self, paused: bool) -> None:
        self.paused = paused
        self._schedule()

    def wait_for_dialog(self, waiting: bool) -> None:
        self._behind_dialog = waiting
        self._schedule()

    def _on_started(self) -> None:
        self._timer.stop()
        # A game that is only being looked at must not run off by itself.
        self.paused = self._game.is_copy and self.seated and not self._game.record.mover.is_person

    def _to_move(self) -> bool:
        record, oracle = self._game.record, self._oracle
        if not self._game.playing or record.mover.is_person or self._presenter.tumbling:
            return False
        if record.mover.kind is Kind.PERFECT:
            return oracle.rules == record.rules and (oracle.odds is not None or not oracle.solving)
        return True

    def _holds(self) -> bool:
        kind, odds = self._game.record.mover.kind, self._oracle.odds
        if kind is Kind.PERFECT and odds is None:
            kind = Kind.SHARP
        return strategy.holds(kind, self._game.state, odds)

    def _schedule(self) -> None:
        self._timer.stop()
        if self._to_move() and not (self.paused or self._behind_dialog or self.wants_throw):
            # Longer at the start of a turn, to leave time for reading how the last one ended.
            beats = 1 if self._game.state.turn_total else 1.6
            self._timer.start(round(self._presenter.pace().pause * beats))
        self.changed.emit()

    def _move(self) -> None:
        if self._holds():
            self._game.hold()
        else:
            self._game.roll()
