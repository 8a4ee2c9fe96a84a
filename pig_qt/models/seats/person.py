"""Lets a person's clicks and keys through to the game, when they are meant."""

from PySide6.QtCore import QObject, Signal

from pig_qt.game import Record, Step
from pig_qt.models.play.game_model import GameModel
from pig_qt.models.preferences.pace import GUARD, one_shot
from pig_qt.models.stage.presenter import Presenter


class Controls(QObject):
    """Judges by what is in view, so that a disabled button never gives a roll away."""

    changed = Signal()

    def __init__(self, game: GameModel, presenter: Presenter, parent: QObject) -> None:
        super().__init__(parent)
        self._game = game
        self._presenter = presenter
        self._guard = one_shot(self, self.changed.emit)
        presenter.scene.changed.connect(self.changed)
        presenter.thrown.connect(self.changed)
        presenter.shown.connect(self._on_shown)
        game.started.connect(self._guard.stop)

    @property
    def open(self) -> bool:
        """Whether the table takes any move now."""
        undecided = self._shown.state.winner is None
        return self._game.seated and undecided and not self._guard.isActive()

    @property
    def over(self) -> bool:
        """Whether the game is decided, and a click can no longer be meant for it."""
        return self._shown.state.winner is not None and not self._guard.isActive()

    @property
    def can_choose(self) -> bool:
        return self.open and self._shown.mover.is_person

    @property
    def can_roll(self) -> bool:
        return self.can_choose and not self._shown.real_dice

    @property
    def can_hold(self) -> bool:
        return self.can_choose and (self._shown.state.can_hold or self._presenter.tumbling)

    def roll(self) -> None:
        if self._settle():
            self._game.roll()

    def hold(self) -> None:
        if self._settle():
            self._game.hold()

    @property
    def _shown(self) -> Record:
        return self._presenter.scene.record

    def _settle(self) -> bool:
        """Land the person's own roll first: if it ends their turn, the guard stops the click."""
        if self.can_choose:
            self._presenter.land()
        return self.can_choose

    def _on_shown(self, step: Step) -> None:
        if step.ends_turn:
            # After the last move, the table rests until the winner dialog has opened.
            applause = 0 if step.after.winner is None else self._presenter.pace().pause
            self._guard.start(GUARD + applause)
            self.changed.emit()
