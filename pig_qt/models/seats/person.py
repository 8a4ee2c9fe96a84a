"""The driver of the people at this keyboard. It lets a click or a key through when it is meant."""

from PySide6.QtCore import Signal

from pig_qt.game import Kind, Record, Step
from pig_qt.models.preferences.pace import GUARD, one_shot
from pig_qt.models.seats.drivers import Driver, Seats
from pig_qt.models.stage.presenter import Presenter


class Person(Driver):
    """Takes the input of whoever is at this keyboard.

    It judges by what is in view, so that a disabled button never gives a roll away.
    """

    hint_wanted = Signal()

    def __init__(self, seats: Seats, presenter: Presenter) -> None:
        super().__init__(seats, [Kind.HUMAN])
        self._presenter = presenter
        self._guard = one_shot(self, self.changed.emit)
        presenter.scene.changed.connect(self.changed)
        presenter.thrown.connect(self.changed)
        presenter.shown.connect(self._on_shown)
        self._game.started.connect(self._guard.stop)

    @property
    def over(self) -> bool:
        """Whether the game is decided, and a click can no longer be meant for it."""
        return self._shown.state.winner is not None and not self._guard.isActive()

    @property
    def can_choose(self) -> bool:
        return self._open and self.has_turn(self._shown)

    @property
    def can_roll(self) -> bool:
        return self.can_choose and not self._seats.dice.by_hand

    @property
    def can_hold(self) -> bool:
        """Not while a throw is half entered."""
        has_total = self._shown.state.can_hold or self._presenter.tumbling
        return self.can_choose and has_total and not self._seats.dice.faces

    @property
    def can_enter(self) -> bool:
        """A face, for any seat: people throw for the computer too."""
        return self._open and self._seats.dice.wants_face

    @property
    def can_undo(self) -> bool:
        return bool(self._seats.dice.faces) or self._game.can_undo

    def roll(self) -> None:
        if self._settle():
            self._roll(self._game.position)

    def hold(self) -> None:
        if self._settle() and self.can_hold:
            self._hold(self._game.position)

    def ask_for_hint(self) -> None:
        if self._settle():
            self.hint_wanted.emit()

    def enter(self, face: int) -> None:
        if self.can_enter:
            self._seats.dice.enter(face)

    def undo(self) -> None:
        if self._seats.dice.faces:
            self._seats.dice.clear()
        else:
            self._game.undo()

    @property
    def _shown(self) -> Record:
        return self._presenter.scene.record

    @property
    def _open(self) -> bool:
        """Whether the table takes any move now."""
        undecided = self._shown.state.winner is None
        return self._game.seated and undecided and not self._guard.isActive()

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
