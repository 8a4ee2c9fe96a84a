"""The driver for the people at this computer's keyboard and mouse."""

from collections import deque

from PySide6.QtCore import Qt, Signal

from pig_qt.game import Kind
from pig_qt.table.seats import Driver, Seats
from pig_qt.table.timeline import Timeline


class Keyboard(Driver):
    """Decides when a click or a key may act, and passes it to the game's presenter.

    It judges by what is in view, so that a disabled button never gives a roll away.
    """

    hint_wanted = Signal()

    def __init__(self, seats: Seats, timeline: Timeline) -> None:
        super().__init__(seats, [Kind.HUMAN])
        self._timeline, self._scene = timeline, timeline.scene
        self.typed_ahead: deque[int] = deque()
        """Faces of real dice that were typed before the table wanted them."""
        self._game.jumped.connect(self._drop_typed_faces)
        timeline.rested.connect(self._enter_waiting, Qt.ConnectionType.QueuedConnection)
        seats.changed.connect(self._enter_waiting, Qt.ConnectionType.QueuedConnection)

    @property
    def awaited(self) -> int | None:
        """The seat whose player must take the mouse before play goes on, if any."""
        return self._presenter.awaited if self._game.seated else None

    def hand_over(self) -> None:
        if self.awaited is not None:
            self._presenter.hand_over()
            self.changed.emit()

    @property
    def is_open(self) -> bool:
        """Whether the table takes any move now."""
        return self._game.seated and not self._scene.over and not self._timeline.guarding

    @property
    def over(self) -> bool:
        """Whether the game is decided, and a click can no longer be meant for it."""
        return self._scene.over and self._timeline.settled

    @property
    def can_choose(self) -> bool:
        return self.is_open and self.has_turn(self._scene.record) and self.awaited is None

    @property
    def can_roll(self) -> bool:
        return self.can_choose and not (self._seats.by_hand or self._presenter.delays_roll)

    @property
    def can_hold(self) -> bool:
        """Whether Hold is enabled. It is not while a roll of real dice is half entered."""
        return self.can_choose and self._presenter.can_hold and not self._seats.faces

    @property
    def can_enter(self) -> bool:
        """Whether a face of real dice can be clicked. People roll for the computers too."""
        return self.is_open and self._seats.wants_face and self.awaited is None

    @property
    def can_type(self) -> bool:
        """Whether a face can be typed. Unlike a click, typing is allowed while a turn ends."""
        return self._seats.by_hand and self._game.playing

    @property
    def can_undo(self) -> bool:
        return bool(self.typed_ahead or self._seats.faces) or self._game.can_undo

    def roll(self) -> None:
        if self.can_choose:
            self._presenter.roll()

    def hold(self) -> None:
        if self.can_choose:
            self._presenter.hold()

    def press_seat_key(self, seat: int) -> None:
        if self.can_choose:
            self._presenter.choose_seat(seat)

    def settle(self) -> bool:
        """Land any roll that is in the air, and return whether the keyboard may still move."""
        if self.can_choose:
            self._timeline.hurry()
        return self.can_choose

    def ask_for_hint(self) -> None:
        if self.settle():
            self.hint_wanted.emit()

    def enter(self, face: int) -> None:
        if self.can_type:
            self.typed_ahead.append(face)
            self._enter_waiting()
            self.changed.emit()

    def undo(self) -> None:
        if self.typed_ahead:
            self.typed_ahead.pop()
            self.changed.emit()
        elif self._seats.faces:
            self._seats.clear_faces()
        elif self._game.seated:
            self._presenter.undo()

    def _drop_typed_faces(self) -> None:
        self.typed_ahead.clear()

    def _enter_waiting(self) -> None:
        while self.typed_ahead and self._seats.wants_face:
            self._timeline.finish()
            self.hand_over()
            self._seats.enter(self.typed_ahead.popleft())
        if not self._game.playing:
            self.typed_ahead.clear()
